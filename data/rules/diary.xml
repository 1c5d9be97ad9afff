<?xml version="1.0" encoding="UTF-8"?>
<!-- The lines of the soldiers' diaries and of the debriefing, and the epitaphs of the memorial.
     A line states only what the comment before its group says is known, and uses no pronoun for a soldier.
     {name} is the soldier, who is alive except in "fell" and the epitaphs; {place} is a city near the battle. -->
<rules>
  <!-- It was the soldier's first battle, and the soldier lived, perhaps wounded. -->
  <diary-line id="first-battle-1" of="first-battle" text="{name} has been in a battle, and need never again wonder what one is like."/>
  <diary-line id="first-battle-2" of="first-battle" text="A first battle for {name}, who had been given advice by the whole base and found a use for some of it."/>
  <diary-line id="first-battle-3" of="first-battle" text="Until now, {name} had the war at second hand."/>
  <diary-line id="first-battle-4" of="first-battle" text="{name} fought for the first time, near {place}, and will always notice that name on a map."/>
  <diary-line id="first-battle-5" of="first-battle" text="We worry most about the ones who have never fought before. {name} is alive."/>
  <diary-line id="first-battle-6" of="first-battle" text="Asked how a first battle compared with the training, {name} was polite about the training."/>
  <diary-line id="first-battle-7" of="first-battle" text="{name} went in untried. That can be done only once, and it is done."/>
  <diary-line id="first-battle-8" of="first-battle" text="The recruiting leaflet leaves certain things out. After one battle, {name} knows which."/>
  <diary-line id="first-battle-9" of="first-battle" text="Before this first fight, {name} was seen to tie the same bootlace three times."/>
  <diary-line id="first-battle-10" of="first-battle" text="{name} has one battle to look back on, which is one more than most of us here."/>
  <diary-line id="first-battle-11" of="first-battle" text="Is it always like that? {name}, new to battle, would like to know."/>
  <diary-line id="first-battle-12" of="first-battle" text="This is where the fighting began for {name}. May the pages that follow be many and dull."/>
  <diary-line id="first-battle-13" of="first-battle" text="{name} had imagined the first battle in several different ways. It was none of them."/>
  <diary-line id="first-battle-14" of="first-battle" text="One battle, survived. {name} could hardly have a better proportion."/>
  <diary-line id="first-battle-15" of="first-battle" text="There is no gentle way to be introduced to this work. {name} was introduced outside {place}."/>
  <diary-line id="first-battle-16" of="first-battle" text="{name} was new to all this, and frightened, and went."/>
  <diary-line id="first-battle-17" of="first-battle" text="Some day a recruit will ask {name} what the first time was like. This was it."/>
  <diary-line id="first-battle-18" of="first-battle" text="The letter home about a first battle is a hard one. {name} has got as far as &quot;Do not worry&quot;."/>
  <diary-line id="first-battle-19" of="first-battle" text="{name} had never been in a fight with the aliens, and would have been within reason to keep it that way."/>
  <diary-line id="first-battle-20" of="first-battle" text="First time in action for {name}, whose aunt still believes that it is a desk job."/>

  <!-- The soldier's first kill ever. {enemy} is the species killed. -->
  <diary-line id="first-kill-1" of="first-kill" text="{name} killed the {enemy}, and had never killed an alien before."/>
  <diary-line id="first-kill-2" of="first-kill" text="A first kill for {name}: one {enemy}. Congratulations seem not quite the thing."/>
  <diary-line id="first-kill-3" of="first-kill" text="{name} had been assured that the aliens can die, and has now checked."/>
  <diary-line id="first-kill-4" of="first-kill" text="The {enemy} came a very long way to be the first that {name} killed."/>
  <diary-line id="first-kill-5" of="first-kill" text="However many follow, {name} will remember this {enemy}. It was the first."/>
  <diary-line id="first-kill-6" of="first-kill" text="{name} had wondered whether it would be possible to kill, when it came to it. It was."/>
  <diary-line id="first-kill-7" of="first-kill" text="One {enemy}, near {place}. That opens the account for {name}."/>
  <diary-line id="first-kill-8" of="first-kill" text="{name} expected a first kill to feel like more, or else like less."/>
  <diary-line id="first-kill-9" of="first-kill" text="It is customary to stand a soldier dinner for a first kill. {name} is owed one, for the {enemy}."/>
  <diary-line id="first-kill-10" of="first-kill" text="Practice targets can be stood up again. The {enemy} is the first that {name} has put down for good."/>
  <diary-line id="first-kill-11" of="first-kill" text="{name} has killed for the first time. The chaplain is a good listener, and does not insist on religion."/>
  <diary-line id="first-kill-12" of="first-kill" text="What did the {enemy} want? {name}, who had not killed until then, would have liked to ask."/>
  <diary-line id="first-kill-13" of="first-kill" text="In the arithmetic of the war it is not much, one {enemy}. For {name} it is the first."/>
  <diary-line id="first-kill-14" of="first-kill" text="The tally beside {name} stood at nought until the {enemy}."/>
  <diary-line id="first-kill-15" of="first-kill" text="{name} made a first kill outside {place}, and was not brought up to do such things. Few of us were."/>
  <diary-line id="first-kill-16" of="first-kill" text="We taught {name} to kill, and the {enemy} is the first result. Some of the responsibility is ours."/>
  <diary-line id="first-kill-17" of="first-kill" text="&quot;So that is that,&quot; said {name}, of a first kill."/>
  <diary-line id="first-kill-18" of="first-kill" text="{name} had got this far in life without a kill. Then came the {enemy}."/>
  <diary-line id="first-kill-19" of="first-kill" text="{name} is not sorry about that first kill, and is a little troubled not to be."/>
  <diary-line id="first-kill-20" of="first-kill" text="Earth has one {enemy} fewer, and in {name} one more soldier who has killed."/>

  <!-- The soldier killed {count} aliens, four or more, in this battle. -->
  <diary-line id="many-kills-1" of="many-kills" text="{name} killed {count} aliens. We counted twice."/>
  <diary-line id="many-kills-2" of="many-kills" text="The aliens lost {count} to {name} alone."/>
  <diary-line id="many-kills-3" of="many-kills" text="{name} accounted for {count} of the enemy, and would prefer to talk about something else."/>
  <diary-line id="many-kills-4" of="many-kills" text="If the enemy keeps diaries too, {name} is in {count} of them, on the last page."/>
  <diary-line id="many-kills-5" of="many-kills" text="Near {place}, {name} killed {count}. The people there will probably never hear who it was."/>
  <diary-line id="many-kills-6" of="many-kills" text="Our planners allow for about one kill a soldier. {name} has spoiled the graph with {count}."/>
  <diary-line id="many-kills-7" of="many-kills" text="{name} killed {count} of the enemy. By the time the canteen has finished with the story it will be twice that."/>
  <diary-line id="many-kills-8" of="many-kills" text="Luck might explain one or two. {name} killed {count}."/>
  <diary-line id="many-kills-9" of="many-kills" text="{name} put {count} aliens past frightening anyone."/>
  <diary-line id="many-kills-10" of="many-kills" text="{name} was not counting kills. It was {count}."/>
  <diary-line id="many-kills-11" of="many-kills" text="Pressed for a method after {count} kills, {name} offered: &quot;One thing led to another.&quot;"/>
  <diary-line id="many-kills-12" of="many-kills" text="It is tiring to kill {count} of anything. Let {name} sleep."/>
  <diary-line id="many-kills-13" of="many-kills" text="{name}, who is so mild at breakfast, killed {count} aliens."/>
  <diary-line id="many-kills-14" of="many-kills" text="Whoever sends the aliens must now find {count} more, on account of {name}."/>
  <diary-line id="many-kills-15" of="many-kills" text="With {count} kills in one battle, {name} is in some danger of being made an example to others."/>
  <diary-line id="many-kills-16" of="many-kills" text="{name} killed {count}. We are glad, and a little shy of saying so."/>
  <diary-line id="many-kills-17" of="many-kills" text="The instructors would like some credit for the {count} that {name} killed. It is being considered."/>
  <diary-line id="many-kills-18" of="many-kills" text="{name} met the invasion outside {place} and reduced it by {count}."/>
  <diary-line id="many-kills-19" of="many-kills" text="A newspaper would call {name} a hero for killing {count}, and get the spelling wrong."/>
  <diary-line id="many-kills-20" of="many-kills" text="To us, {count} kills is a figure. {name} had to be there."/>
  <diary-line id="many-kills-21" of="many-kills" text="For {count} of the aliens, the conquest of Earth got as far as {name}."/>
  <diary-line id="many-kills-22" of="many-kills" text="Kills, {count}. Remarks by {name}, none."/>

  <!-- The soldier killed the {enemy} from {count} metres. -->
  <diary-line id="long-shot-1" of="long-shot" text="{name} killed the {enemy} from {count} metres, which is as near as anyone should have to go."/>
  <diary-line id="long-shot-2" of="long-shot" text="The {enemy} may have thought {count} metres a safe distance from {name}."/>
  <diary-line id="long-shot-3" of="long-shot" text="{name} killed the {enemy} at {count} metres. Pace it out some time."/>
  <diary-line id="long-shot-4" of="long-shot" text="{name} and the {enemy} were {count} metres apart, and the acquaintance went no further."/>
  <diary-line id="long-shot-5" of="long-shot" text="A kill at {count} metres. {name} maintains that it was meant."/>
  <diary-line id="long-shot-6" of="long-shot" text="There is plenty of room for error in {count} metres. {name} killed the {enemy} regardless."/>
  <diary-line id="long-shot-7" of="long-shot" text="{name} killed the {enemy} from where it was convenient, and saved a walk of {count} metres."/>
  <diary-line id="long-shot-8" of="long-shot" text="The mathematicians can explain how {name} killed at {count} metres. Not one of them could do it."/>
  <diary-line id="long-shot-9" of="long-shot" text="Money is already being laid on whether {name} can repeat that kill from {count} metres."/>
  <diary-line id="long-shot-10" of="long-shot" text="Outside {place}, one {enemy} died of a decision taken {count} metres away by {name}."/>
  <diary-line id="long-shot-11" of="long-shot" text="When {name} tells of killing the {enemy} at {count} metres, please believe it."/>
  <diary-line id="long-shot-12" of="long-shot" text="Does it weigh less, killing from {count} metres? {name} thinks not much."/>

  <!-- The soldier killed the {enemy} from within about three metres. -->
  <diary-line id="close-kill-1" of="close-kill" text="{name} killed the {enemy} at about the distance of a conversation."/>
  <diary-line id="close-kill-2" of="close-kill" text="The manual advises keeping well back. {name} killed the {enemy} from a few paces, and knows what the manual advises."/>
  <diary-line id="close-kill-3" of="close-kill" text="{name} can tell the biologists what the {enemy} smells like, having been that near when killing it."/>
  <diary-line id="close-kill-4" of="close-kill" text="There would scarcely have been room to park a car between {name} and the {enemy}. It was the {enemy} that died."/>
  <diary-line id="close-kill-5" of="close-kill" text="{name} killed one {enemy} at close quarters. Our hearts are not up to much of this."/>
  <diary-line id="close-kill-6" of="close-kill" text="{name} made a kill at a range that is best measured with a tape."/>
  <diary-line id="close-kill-7" of="close-kill" text="{name} saw the {enemy} in more detail than anyone would wish, and killed it."/>
  <diary-line id="close-kill-8" of="close-kill" text="So near to the {enemy}, it might have gone either way. It went the way of {name}."/>
  <diary-line id="close-kill-9" of="close-kill" text="{name} killed the {enemy} from a few steps away, and wants a wash."/>
  <diary-line id="close-kill-10" of="close-kill" text="Some kills can be thought of as geometry. The one that {name} made near {place} was too close for that."/>
  <diary-line id="close-kill-11" of="close-kill" text="Having crossed the space between the stars, the {enemy} came within a few paces of {name}, and was killed for it."/>
  <diary-line id="close-kill-12" of="close-kill" text="&quot;I could nearly have touched it,&quot; says {name} of the {enemy}, which is dead."/>

  <!-- The soldier dealt the killing blow to the {enemy}, the most dangerous thing on the field. -->
  <diary-line id="great-kill-1" of="great-kill" text="The worst thing on that field was the {enemy}, until {name} killed it."/>
  <diary-line id="great-kill-2" of="great-kill" text="{name} finished the {enemy}. Several of us at the radio found that we had stood up."/>
  <diary-line id="great-kill-3" of="great-kill" text="Given the choice of one enemy to be rid of, we should have picked the {enemy}. {name} obliged."/>
  <diary-line id="great-kill-4" of="great-kill" text="{name} killed the {enemy}, and is entitled to be tiresome about it for life."/>
  <diary-line id="great-kill-5" of="great-kill" text="Nothing near {place} was more to be feared than the {enemy}. It might have said the same of {name}, had it lived."/>
  <diary-line id="great-kill-6" of="great-kill" text="The last blow that the {enemy} ever took came from {name}. There was no greater danger out there."/>
  <diary-line id="great-kill-7" of="great-kill" text="What that {enemy} would have done next, we are spared knowing. {name} killed it."/>
  <diary-line id="great-kill-8" of="great-kill" text="Old stories have a monster, and a person who puts an end to it. Here, the {enemy} and {name}."/>

  <!-- The soldier stopped the bleeding of {other}, who was down and would have died, and who came home. -->
  <diary-line id="saved-mate-1" of="saved-mate" text="{name} got to {other} in time. Neither has mentioned it."/>
  <diary-line id="saved-mate-2" of="saved-mate" text="{other} was bleeding to death, and {name} would not have it."/>
  <diary-line id="saved-mate-3" of="saved-mate" text="Every birthday that {other} has from here on is partly the work of {name}."/>
  <diary-line id="saved-mate-4" of="saved-mate" text="{name} stopped the bleeding, and {other} came home. This is our favourite kind of entry."/>
  <diary-line id="saved-mate-5" of="saved-mate" text="The surgeons have looked at what {name} did for {other}. It is untidy, and it is why there is a patient."/>
  <diary-line id="saved-mate-6" of="saved-mate" text="There is a letter that we need not write to the family of {other}. {name} saw to that."/>
  <diary-line id="saved-mate-7" of="saved-mate" text="{name} kept {other} alive, talking nonsense throughout."/>
  <diary-line id="saved-mate-8" of="saved-mate" text="Near {place}, {name} broke off from the war to save the life of {other}."/>
  <diary-line id="saved-mate-9" of="saved-mate" text="{other} lost a good deal of blood. {name} kept the rest where it was needed."/>
  <diary-line id="saved-mate-10" of="saved-mate" text="Thanked for saving {other}, {name} looked for somewhere else to be."/>
  <diary-line id="saved-mate-11" of="saved-mate" text="{name} saved {other}, and is trying not to think how narrowly."/>
  <diary-line id="saved-mate-12" of="saved-mate" text="First aid is the lecture that everybody sleeps through. {other} is alive because {name} did not."/>
  <diary-line id="saved-mate-13" of="saved-mate" text="{name} told {other} that it was going to be all right, and then made it true."/>
  <diary-line id="saved-mate-14" of="saved-mate" text="Those hands were quite steady while {name} was saving {other}. The shaking came later."/>
  <diary-line id="saved-mate-15" of="saved-mate" text="One more came home than would have without {name}. It was {other}."/>
  <diary-line id="saved-mate-16" of="saved-mate" text="According to {name}, anyone would have saved {other}. Perhaps, but we know who did."/>
  <diary-line id="saved-mate-17" of="saved-mate" text="We teach a great many ways to end a life and a few to keep one. {name} used one of the few on {other}."/>
  <diary-line id="saved-mate-18" of="saved-mate" text="{name} stanched the wound that was killing {other}, and will not hear of a debt."/>

  <!-- The soldier was down and bleeding to death, and {other} stopped the bleeding. {other} may have died later in
       the battle. -->
  <diary-line id="was-saved-1" of="was-saved" text="{name} was bleeding to death. {other} stopped it."/>
  <diary-line id="was-saved-2" of="was-saved" text="This diary would have ended here, but {other} reached {name}."/>
  <diary-line id="was-saved-3" of="was-saved" text="{name} remembers very little, except that the voice belonged to {other} and the bleeding stopped."/>
  <diary-line id="was-saved-4" of="was-saved" text="Whatever {name} goes on to do, {other} made it possible."/>
  <diary-line id="was-saved-5" of="was-saved" text="{name} owes a life to {other}. There is no known way of paying that."/>
  <diary-line id="was-saved-6" of="was-saved" text="Outside {place}, {name} lay dying, and {other} came."/>
  <diary-line id="was-saved-7" of="was-saved" text="The wound was enough to kill {name}. It was not given the chance, thanks to {other}."/>
  <diary-line id="was-saved-8" of="was-saved" text="{name} has a pulse. We put that down to {other}."/>
  <diary-line id="was-saved-9" of="was-saved" text="If {name} lives to be old, there will be children who know the name of {other}."/>
  <diary-line id="was-saved-10" of="was-saved" text="{other} had other things to think about, and chose to stop {name} from bleeding to death."/>
  <diary-line id="was-saved-11" of="was-saved" text="We very nearly lost {name}. The &quot;nearly&quot; was {other}."/>
  <diary-line id="was-saved-12" of="was-saved" text="{name} was running out of blood when {other} got to work."/>
  <diary-line id="was-saved-13" of="was-saved" text="It will leave a scar. But for {other}, {name} would not have lived to grow one."/>
  <diary-line id="was-saved-14" of="was-saved" text="Down and bleeding, {name} could do nothing but be helped. {other} did the helping."/>
  <diary-line id="was-saved-15" of="was-saved" text="The doctors will take it from here, but it was {other} who kept {name} from dying."/>
  <diary-line id="was-saved-16" of="was-saved" text="&quot;Stay with me,&quot; {other} said, and stopped the bleeding. {name} stayed."/>
  <diary-line id="was-saved-17" of="was-saved" text="Somewhere are people who love {name}, and who do not yet know what {other} did."/>
  <diary-line id="was-saved-18" of="was-saved" text="{name} had begun to die. {other} interrupted."/>

  <!-- The soldier carried {other}, who was down, off the field alive. -->
  <diary-line id="carried-out-1" of="carried-out" text="{other} could not walk off the field, so {name} did the walking for both."/>
  <diary-line id="carried-out-2" of="carried-out" text="{name} carried {other} out alive, and declines to guess at the weight."/>
  <diary-line id="carried-out-3" of="carried-out" text="A soldier may drop anything heavy in an emergency. {name} was carrying {other}, and did not think that it applied."/>
  <diary-line id="carried-out-4" of="carried-out" text="{name} was not leaving without {other}, and bore the whole weight of that opinion."/>
  <diary-line id="carried-out-5" of="carried-out" text="Brought off the field near {place} by {name}: {other}, breathing."/>
  <diary-line id="carried-out-6" of="carried-out" text="We say that the wounded will not be left behind. It is easily said; {name} had to lift {other}."/>
  <diary-line id="carried-out-7" of="carried-out" text="{name} will ache from carrying {other} to safety, and will not mind."/>
  <diary-line id="carried-out-8" of="carried-out" text="{other} left the battle alive, by way of {name}, as a passenger."/>

  <!-- The soldier was struck down by the {enemy}, gravely wounded, and lived. -->
  <diary-line id="went-down-1" of="went-down" text="The {enemy} struck {name} down. Alive, we should add at once."/>
  <diary-line id="went-down-2" of="went-down" text="{name} was gravely hurt by the {enemy}, and has not died. We keep rereading the second part."/>
  <diary-line id="went-down-3" of="went-down" text="The {enemy} very nearly made an end of {name}."/>
  <diary-line id="went-down-4" of="went-down" text="{name} lived through what the {enemy} did. The doctors use the word &quot;lucky&quot; in a sense of their own."/>
  <diary-line id="went-down-5" of="went-down" text="Near {place}, the {enemy} left {name} on the ground, badly wounded and still breathing."/>
  <diary-line id="went-down-6" of="went-down" text="It is a bad wound that {name} had from the {enemy}. Visitors should try not to look shocked."/>
  <diary-line id="went-down-7" of="went-down" text="{name} was felled by the {enemy}, and is too stubborn to have left it at that."/>
  <diary-line id="went-down-8" of="went-down" text="We heard that the {enemy} had brought {name} down, and for a moment that was all we knew."/>
  <diary-line id="went-down-9" of="went-down" text="One {enemy} did its best to kill {name}. Its best fell a little short."/>
  <diary-line id="went-down-10" of="went-down" text="The family will be told that {name} is hurt but living. We shall leave out the {enemy}."/>
  <diary-line id="went-down-11" of="went-down" text="{name} went down to the {enemy}. There is much mending to be done, and someone left to mend."/>
  <diary-line id="went-down-12" of="went-down" text="People break easily. The {enemy} broke {name}, though not past repair."/>
  <diary-line id="went-down-13" of="went-down" text="{name} survived the {enemy}, by a margin that does not bear measuring."/>
  <diary-line id="went-down-14" of="went-down" text="Pain is said to be a good sign. After the {enemy}, {name} has no shortage of good signs to come."/>
  <diary-line id="went-down-15" of="went-down" text="Struck down by the {enemy}, {name} went on breathing. It was all that we wanted."/>
  <diary-line id="went-down-16" of="went-down" text="What the {enemy} did to {name} would have been enough for many people. This page is not the last."/>

  <!-- The soldier panicked at least once in the battle: froze, ran or lost control. -->
  <diary-line id="panicked-1" of="panicked" text="For a while it was too much for {name}. It would have been too much for us far sooner."/>
  <diary-line id="panicked-2" of="panicked" text="{name} panicked. It is a sane response to the facts."/>
  <diary-line id="panicked-3" of="panicked" text="Fear got the better of {name} near {place}. It gets a turn with most people."/>
  <diary-line id="panicked-4" of="panicked" text="{name} lost the thread out there, and wishes to apologise. There is no need."/>
  <diary-line id="panicked-5" of="panicked" text="The body has ideas of its own about danger, and for a time {name} was outvoted."/>
  <diary-line id="panicked-6" of="panicked" text="Anyone with a remark to make about {name} panicking is welcome to go along next time."/>
  <diary-line id="panicked-7" of="panicked" text="{name} was badly frightened, and it showed. Mostly people manage to hide it, that is all."/>
  <diary-line id="panicked-8" of="panicked" text="Courage is a thing that runs low, like anything else. {name} ran out, and there will be more."/>
  <diary-line id="panicked-9" of="panicked" text="{name} had a bad moment. The best soldiers we know can each tell you about one."/>
  <diary-line id="panicked-10" of="panicked" text="Nothing in a human life prepares one for this. There was a moment when {name} could not pretend otherwise."/>
  <diary-line id="panicked-11" of="panicked" text="{name} will remember that panic for longer than the rest of us intend to."/>
  <diary-line id="panicked-12" of="panicked" text="It took nerve for {name} to be there at all. For a spell, there was none left over."/>

  <!-- The soldier stunned the {enemy} with a baton, at arm's length, and it was taken from the field alive. -->
  <diary-line id="took-alive-1" of="took-alive" text="{name} walked up to the {enemy} with a baton. We asked for this, and are still surprised that anyone does it."/>
  <diary-line id="took-alive-2" of="took-alive" text="One {enemy}, stunned and taken alive, with the compliments of {name}."/>
  <diary-line id="took-alive-3" of="took-alive" text="It would have been safer to kill the {enemy}. {name} got within arm's length and took it alive."/>
  <diary-line id="took-alive-4" of="took-alive" text="{name} has made what amounts to an arrest. The {enemy} was in no state to be cautioned."/>
  <diary-line id="took-alive-5" of="took-alive" text="The scientists wanted one alive, and said so from a great distance. {name} went and stunned the {enemy}."/>
  <diary-line id="took-alive-6" of="took-alive" text="A baton is a very short thing, {name} discovered, when the {enemy} is at the other end. It was taken alive."/>
  <diary-line id="took-alive-7" of="took-alive" text="The aliens came here to take people. Near {place}, {name} took the {enemy}."/>
  <diary-line id="took-alive-8" of="took-alive" text="{name} put the {enemy} to sleep with a baton, and it left the field as luggage."/>
  <diary-line id="took-alive-9" of="took-alive" text="The {enemy} was carried off alive, and will have something to say about {name} and that baton."/>
  <diary-line id="took-alive-10" of="took-alive" text="All the science of two worlds, and it came down to {name} subduing the {enemy} with a stick."/>
  <diary-line id="took-alive-11" of="took-alive" text="{name} stunned the {enemy} by hand, and has asked whether batons come any longer."/>
  <diary-line id="took-alive-12" of="took-alive" text="There are questions that only a living {enemy} can answer. {name} got close enough to catch one."/>

  <!-- The soldier took over the squad when its leader {other} was struck down, dead or only wounded. -->
  <diary-line id="took-command-1" of="took-command" text="When {other} went down, the next order came from {name}."/>
  <diary-line id="took-command-2" of="took-command" text="{name} took over from {other}. It is not how anyone hopes to be given a squad."/>
  <diary-line id="took-command-3" of="took-command" text="{other} was struck down, and somebody had to decide things. {name} did."/>
  <diary-line id="took-command-4" of="took-command" text="There was a gap on the radio where {other} had been. {name} filled it."/>
  <diary-line id="took-command-5" of="took-command" text="{name} went into the battle following {other}, and then had to lead."/>
  <diary-line id="took-command-6" of="took-command" text="With {other} down, {name} took charge, and tried to sound used to it."/>
  <diary-line id="took-command-7" of="took-command" text="The squad passed from {other} to {name} near {place}, in the middle of a battle, without a handshake."/>
  <diary-line id="took-command-8" of="took-command" text="What would {other} do? With the leader down, it fell to {name} to guess."/>

  <!-- The soldier was the only one of {count} to come home. -->
  <diary-line id="sole-survivor-1" of="sole-survivor" text="Of {count} who went, {name} came home."/>
  <diary-line id="sole-survivor-2" of="sole-survivor" text="{name} came back alone. We had laid the table for {count}."/>
  <diary-line id="sole-survivor-3" of="sole-survivor" text="There were {count} in the squad. Please do not ask {name} why only one returned; there is no answer."/>
  <diary-line id="sole-survivor-4" of="sole-survivor" text="We sent {count}, and only {name} is here. We must take care to show that we are glad."/>
  <diary-line id="sole-survivor-5" of="sole-survivor" text="{name} is the one of {count} who got home, and should not be left to sit alone."/>
  <diary-line id="sole-survivor-6" of="sole-survivor" text="All that {count} soldiers saw out there, {name} alone has brought back."/>

  <!-- The soldier led the squad and won, and no soldier was so much as wounded. -->
  <diary-line id="led-unhurt-1" of="led-unhurt" text="{name} led, won, and gave the surgeons nothing to do."/>
  <diary-line id="led-unhurt-2" of="led-unhurt" text="A victory near {place} under {name}, and not a soldier scratched. We should like more of these."/>
  <diary-line id="led-unhurt-3" of="led-unhurt" text="{name} counted the squad afterwards, and then again for the pleasure of it. All there, all whole."/>
  <diary-line id="led-unhurt-4" of="led-unhurt" text="Histories pass over the battles won without a soldier hurt. Let this one be remembered for {name}, who led it."/>
  <diary-line id="led-unhurt-5" of="led-unhurt" text="{name} borrowed a squad, won with it, and returned it in the same condition."/>
  <diary-line id="led-unhurt-6" of="led-unhurt" text="The casualty list for the squad is a blank sheet. {name}, who led the win, may want it framed."/>
  <diary-line id="led-unhurt-7" of="led-unhurt" text="Won, and every soldier unhurt. {name} credits the squad, as good leaders will."/>
  <diary-line id="led-unhurt-8" of="led-unhurt" text="Not one soldier's family will have bad news from the battle that {name} led and won."/>
  <diary-line id="led-unhurt-9" of="led-unhurt" text="It can be done, then: a win without a wound. {name} was in charge."/>
  <diary-line id="led-unhurt-10" of="led-unhurt" text="We had braced ourselves, as always. {name} led the squad to a victory that cost it no blood at all."/>

  <!-- The soldier has become close friends with {other}, after fighting together. Both are alive. -->
  <diary-line id="bonded-1" of="bonded" text="{name} and {other} have become friends. The rest of us saw it coming."/>
  <diary-line id="bonded-2" of="bonded" text="Anyone looking for {name} should try wherever {other} is."/>
  <diary-line id="bonded-3" of="bonded" text="{name} and {other} have a joke that does not survive being explained."/>
  <diary-line id="bonded-4" of="bonded" text="{name} now lets {other} steal chips without asking."/>
  <diary-line id="bonded-5" of="bonded" text="Having fought beside {other}, {name} knows who to ask for next time."/>
  <diary-line id="bonded-6" of="bonded" text="{name} and {other} disagree about nearly everything, and would be lost without it."/>
  <diary-line id="bonded-7" of="bonded" text="It is unwise to make close friends in this work. {name} and {other} have gone ahead."/>
  <diary-line id="bonded-8" of="bonded" text="{name} can sit with {other} and say nothing at all, and count it a good talk."/>
  <diary-line id="bonded-9" of="bonded" text="After a fight, the first face that {name} looks for belongs to {other}."/>
  <diary-line id="bonded-10" of="bonded" text="{name} has told {other} the real reason for joining up. We have only the official one."/>
  <diary-line id="bonded-11" of="bonded" text="The war has done one good thing, in introducing {name} to {other}."/>
  <diary-line id="bonded-12" of="bonded" text="{name} and {other} have stopped keeping track of who owes whom."/>
  <diary-line id="bonded-13" of="bonded" text="One day {name} and {other} mean to open a café. Neither can cook."/>
  <diary-line id="bonded-14" of="bonded" text="{other} has a name for {name} that the rest of us had better not try."/>
  <diary-line id="bonded-15" of="bonded" text="{name} has grown extremely rude to {other}. We understand this to be friendship."/>
  <diary-line id="bonded-16" of="bonded" text="{name} has invited {other} home after the war, to be fed by relations."/>
  <diary-line id="bonded-17" of="bonded" text="Half a sentence is now enough between {name} and {other}. It saves time on the radio."/>
  <diary-line id="bonded-18" of="bonded" text="{name} trusts {other}. Among people who have fought together, that is the whole speech."/>

  <!-- The soldier's close friend {other} has died. The soldier may not have been there. -->
  <diary-line id="bereaved-1" of="bereaved" text="{other} is dead. {name} has lost a close friend."/>
  <diary-line id="bereaved-2" of="bereaved" text="We all knew {other}. {name} knew what we did not, and has to keep it alone now."/>
  <diary-line id="bereaved-3" of="bereaved" text="There was something that {name} had been meaning to tell {other}."/>
  <diary-line id="bereaved-4" of="bereaved" text="{name} and {other} had made plans for after the war."/>
  <diary-line id="bereaved-5" of="bereaved" text="The one person who could have helped {name} through this was {other}."/>
  <diary-line id="bereaved-6" of="bereaved" text="We told {name} that we were sorry about {other}. It was not enough, and we knew it."/>
  <diary-line id="bereaved-7" of="bereaved" text="{name} has asked to be the one who writes to the family of {other}."/>
  <diary-line id="bereaved-8" of="bereaved" text="Be gentle with {name}. {other} has died."/>
  <diary-line id="bereaved-9" of="bereaved" text="{name} cannot yet speak of {other} in the past tense."/>
  <diary-line id="bereaved-10" of="bereaved" text="No one is to pack away what belonged to {other} until {name} is ready."/>
  <diary-line id="bereaved-11" of="bereaved" text="{name} knew that this could happen to {other}. Knowing has been no help."/>
  <diary-line id="bereaved-12" of="bereaved" text="We had got used to saying the two names together. {other} is gone, and {name} is left."/>

  <!-- The soldier died in this battle, of what the {enemy} did, at once or by bleeding. -->
  <diary-line id="fell-1" of="fell" text="{name} was killed by the {enemy}."/>
  <diary-line id="fell-2" of="fell" text="{name} died near {place}. We had hoped never to write this."/>
  <diary-line id="fell-3" of="fell" text="This is the last entry for {name}. There should have been many more."/>
  <diary-line id="fell-4" of="fell" text="The {enemy} killed {name}, who had other things still to do."/>
  <diary-line id="fell-5" of="fell" text="{name} died doing what we asked. We must not forget that we asked."/>
  <diary-line id="fell-6" of="fell" text="{name} did not survive what the {enemy} did. We are sorry."/>
  <diary-line id="fell-7" of="fell" text="{name} is dead. Someone must now go and tell the people who do not know."/>
  <diary-line id="fell-8" of="fell" text="We lost {name} to the {enemy}, outside {place}."/>
  <diary-line id="fell-9" of="fell" text="{name} died in the fighting. There is a book by the bed, half read."/>
  <diary-line id="fell-10" of="fell" text="The {enemy} cannot have known who {name} was. We did."/>
  <diary-line id="fell-11" of="fell" text="Here {name} fell. We have looked for a better way to say it, and there is none."/>
  <diary-line id="fell-12" of="fell" text="{name} was alive when this battle began, and we did not think to say anything special."/>
  <diary-line id="fell-13" of="fell" text="The wound that the {enemy} gave {name} was mortal."/>
  <diary-line id="fell-14" of="fell" text="{name} knew that it might end like this, and went, and it did."/>
  <diary-line id="fell-15" of="fell" text="Killed in action: {name}. It is too few words for a person."/>
  <diary-line id="fell-16" of="fell" text="Because of one {enemy}, we shall not hear {name} come in again."/>
  <diary-line id="fell-17" of="fell" text="{name} died, and whatever else is said of this battle must be said after that."/>
  <diary-line id="fell-18" of="fell" text="The war goes on without {name}, who was killed. It seems wrong that anything does."/>

  <!-- The soldier was left lying wounded on a lost field and has been taken alive. The locator is still answering.
       -->
  <diary-line id="taken-1" of="taken" text="{name} was left wounded on the field, and the aliens have taken a prisoner. The locator is still answering."/>
  <diary-line id="taken-2" of="taken" text="The aliens have {name}, alive. Someone is to sit by the locator signal at all times."/>
  <diary-line id="taken-3" of="taken" text="We lost the field, and {name} was still lying on it. Taken, not dead: this diary stays open."/>
  <diary-line id="taken-4" of="taken" text="{name} is hurt and in enemy hands. We can hear the locator, and cannot tell it that we hear."/>
  <diary-line id="taken-5" of="taken" text="A small, regular signal is all that we have of {name}, who was left wounded and has been taken."/>
  <diary-line id="taken-6" of="taken" text="{name} was captured alive, too badly hurt to get away. The bunk is to be kept."/>

  <!-- The soldier was freed by our squad after {count} days as the aliens' prisoner. -->
  <diary-line id="rescued-1" of="rescued" text="{name} is free, after {count} days. We had left room on the page."/>
  <diary-line id="rescued-2" of="rescued" text="For {count} days the aliens held {name}. Then our squad came."/>
  <diary-line id="rescued-3" of="rescued" text="{name} has been got back from the aliens, and need not tell us about those {count} days until ready, or at all."/>
  <diary-line id="rescued-4" of="rescued" text="&quot;You took your time,&quot; said {name}, on being freed. It was {count} days, and we felt each one."/>
  <diary-line id="rescued-5" of="rescued" text="After {count} days a prisoner, {name} has heard a friendly voice say &quot;It's us.&quot;"/>
  <diary-line id="rescued-6" of="rescued" text="We have spent {count} days listening to a locator. It is much better to have {name}."/>

  <!-- Killed {count} aliens, two or three, and more than any mate did. -->
  <diary-line id="most-kills-1" of="most-kills" text="The most that anyone killed was {count}, and that was {name}."/>
  <diary-line id="most-kills-2" of="most-kills" text="{name} accounted for {count}, which on this occasion was enough to come first."/>
  <diary-line id="most-kills-3" of="most-kills" text="We make it {count} to {name}. The rest of the squad have asked for a recount."/>
  <diary-line id="most-kills-4" of="most-kills" text="{name} killed {count}, more than anyone else, and would like that to be the end of the subject."/>
  <diary-line id="most-kills-5" of="most-kills" text="The armourer keeps a slate of who did most. It says {name}, and {count}."/>
  <diary-line id="most-kills-6" of="most-kills" text="It was no day for large numbers. {name} had the largest, with {count}."/>
  <diary-line id="most-kills-7" of="most-kills" text="{name} came back with {count} kills and the right to choose the music on the way home."/>
  <diary-line id="most-kills-8" of="most-kills" text="Of the enemy dead, {count} are the work of {name}. No mate did as much."/>

  <!-- Was shot at for {count} seconds in all, and no mate who lived was for longer. -->
  <diary-line id="under-fire-1" of="under-fire" text="{name} was shot at for {count} seconds in all, and insists that it was longer."/>
  <diary-line id="under-fire-2" of="under-fire" text="The recorder on {name} logged {count} seconds of incoming fire. We have listened to some of it."/>
  <diary-line id="under-fire-3" of="under-fire" text="Of those who came home, none drew more fire than {name}. We cannot find a reason, and have looked."/>
  <diary-line id="under-fire-4" of="under-fire" text="For {count} seconds, on and off, the enemy gave {name} its whole attention."/>
  <diary-line id="under-fire-5" of="under-fire" text="{name} spent {count} seconds being aimed at, and describes them as instructive."/>
  <diary-line id="under-fire-6" of="under-fire" text="They tried for {count} seconds to kill {name}, who is here to complain of it."/>
  <diary-line id="under-fire-7" of="under-fire" text="{name} has handed in a list of near misses. It covers {count} seconds and both sides of the page."/>
  <diary-line id="under-fire-8" of="under-fire" text="Somebody has to be the one that they shoot at. Near {place}, for {count} seconds, it was {name}."/>

  <!-- A trait changed what the soldier did in the battle, or has just been gained. -->
  <diary-line id="leaves-nobody-shown-1" of="habit" trait="leaves-nobody" only-with="trait:leaves-nobody"
              text="A mate went down and {name} set off at once. We have been through the radio log, and nobody gave that order."/>
  <diary-line id="leaves-nobody-shown-2" of="habit" trait="leaves-nobody" only-with="trait:leaves-nobody"
              text="{name} went to a fallen mate without being sent. It is against the drill. We are having another look at the drill."/>
  <diary-line id="leaves-nobody-shown-3" of="habit" trait="leaves-nobody" only-with="trait:leaves-nobody"
              text="Asked who had ordered that run to the wounded, {name} said that it had seemed to go without saying."/>
  <diary-line id="leaves-nobody-shown-4" of="habit" trait="leaves-nobody" only-with="trait:leaves-nobody"
              text="{name} cannot hear a mate call out and stay put. We had suspected as much, and now we have it on film."/>
  <diary-line id="will-not-wait-shown-1" of="habit" trait="will-not-wait" only-with="trait:will-not-wait"
              text="{name} was to lie still until the word was given, and has since explained that the word was late."/>
  <diary-line id="will-not-wait-shown-2" of="habit" trait="will-not-wait" only-with="trait:will-not-wait"
              text="The plan was for {name} to wait. It was understood as more of a suggestion."/>
  <diary-line id="will-not-wait-shown-3" of="habit" trait="will-not-wait" only-with="trait:will-not-wait"
              text="Patience was asked of {name}, and about three seconds of it were supplied."/>
  <diary-line id="will-not-wait-shown-4" of="habit" trait="will-not-wait" only-with="trait:will-not-wait"
              text="{name} came off the safety catch well ahead of the order."/>
  <diary-line id="dreads-burrs-gained-1" of="changed" trait="dreads-burrs" only-with="trait:dreads-burrs unit:burr"
              text="{name} has asked that the Burr in the laboratory corridor, which is a photograph, be taken down."/>
  <diary-line id="dreads-burrs-gained-2" of="changed" trait="dreads-burrs" only-with="trait:dreads-burrs unit:burr"
              text="Since the Burr, {name} looks under the bed, and does not care who knows it."/>
  <diary-line id="dreads-burrs-shown-1" of="habit" trait="dreads-burrs" only-with="trait:dreads-burrs unit:burr"
              text="{name} saw a Burr and for some seconds could not move. We have seen them too, and from behind glass."/>
  <diary-line id="dreads-burrs-shown-2" of="habit" trait="dreads-burrs" only-with="trait:dreads-burrs unit:burr"
              text="There was a Burr, and {name} stood like a post. It passed. It is not a thing that can be trained out."/>
  <diary-line id="dreads-burrs-shown-3" of="habit" trait="dreads-burrs" only-with="trait:dreads-burrs unit:burr"
              text="{name} can face anything that walks upright. This was a Burr."/>
  <diary-line id="hothead-shown-1" of="habit" trait="hothead" only-with="trait:hothead"
              text="{name} was hit, and took it personally."/>
  <diary-line id="hothead-shown-2" of="habit" trait="hothead" only-with="trait:hothead"
              text="Most people who are hit look for cover. {name} looked for who had done it."/>
  <diary-line id="hothead-shown-3" of="habit" trait="hothead" only-with="trait:hothead"
              text="{name} answered a wound by shooting back on the spot. The doctors would like a word."/>
  <diary-line id="hothead-shown-4" of="habit" trait="hothead" only-with="trait:hothead"
              text="The manual says to get down when hit. {name} was too angry to recall it."/>
  <diary-line id="sees-red-shown-1" of="habit" trait="sees-red" only-with="trait:sees-red"
              text="Something gave way in {name}, who ran at the enemy and does not remember it."/>
  <diary-line id="sees-red-shown-2" of="habit" trait="sees-red" only-with="trait:sees-red"
              text="Fear takes people differently. It took {name} towards the enemy, at a run."/>
  <diary-line id="sees-red-shown-3" of="habit" trait="sees-red" only-with="trait:sees-red"
              text="{name} broke, and broke forwards. We do not know whether to write it up as a failing."/>
  <diary-line id="old-hand-gained-1" of="changed" trait="old-hand" only-with="trait:old-hand"
              text="{name} now picks the nearest thing to hide behind on entering any room, the canteen included."/>
  <diary-line id="old-hand-gained-2" of="changed" trait="old-hand" only-with="trait:old-hand"
              text="The recruits have begun to stand where {name} stands. It is usually behind something."/>
  <diary-line id="old-hand-gained-3" of="changed" trait="old-hand" only-with="trait:old-hand"
              text="{name} has stopped being brave and started being careful. We are very glad."/>
  <diary-line id="old-hand-gained-4" of="changed" trait="old-hand" only-with="trait:old-hand"
              text="It has been noticed that {name} is always in cover already. There is no trick to it but time."/>
  <diary-line id="old-hand-gained-5" of="changed" trait="old-hand" only-with="trait:old-hand"
              text="{name} was a recruit here, not so long ago, and is now who the recruits are told to watch."/>
  <diary-line id="old-hand-gained-6" of="changed" trait="old-hand" only-with="trait:old-hand"
              text="Nobody can say when {name} became one of the old ones. It was some time before today."/>
  <diary-line id="old-hand-gained-7" of="changed" trait="old-hand" only-with="trait:old-hand"
              text="{name} no longer needs to be shot at to think of a wall."/>
  <diary-line id="bonesetter-gained-1" of="changed" trait="bonesetter" only-with="trait:bonesetter"
              text="Our surgeon has looked at the dressings that {name} puts on, and has stopped redoing them."/>
  <diary-line id="bonesetter-gained-2" of="changed" trait="bonesetter" only-with="trait:bonesetter"
              text="{name} has had more practice with a tourniquet than anyone should, and it shows."/>
  <diary-line id="bonesetter-gained-3" of="changed" trait="bonesetter" only-with="trait:bonesetter"
              text="The infirmary has offered {name} a post. It was declined: the patients are out there."/>
  <diary-line id="bonesetter-gained-4" of="changed" trait="bonesetter" only-with="trait:bonesetter"
              text="When someone is bleeding, it is {name} whom they shout for now."/>
  <diary-line id="shell-shocked-gained-1" of="changed" trait="shell-shocked" only-with="trait:shell-shocked"
              text="{name} is not hurt in any way that we can find. Please have the doors closed quietly."/>
  <diary-line id="shell-shocked-gained-2" of="changed" trait="shell-shocked" only-with="trait:shell-shocked"
              text="{name} passed every test that we have, and then a tray was dropped."/>
  <diary-line id="shell-shocked-gained-3" of="changed" trait="shell-shocked" only-with="trait:shell-shocked"
              text="There is a tremor in the hands of {name} that was not there before."/>
  <diary-line id="unforgiving-gained-1" of="changed" trait="unforgiving" only-with="trait:unforgiving"
              text="{name} has asked to be on every transport from now on. We do not think that it is zeal."/>
  <diary-line id="unforgiving-gained-2" of="changed" trait="unforgiving" only-with="trait:unforgiving"
              text="{name} used to ask what the aliens wanted, and has lost interest in the question."/>
  <diary-line id="unforgiving-gained-3" of="changed" trait="unforgiving" only-with="trait:unforgiving"
              text="Something has gone quiet in {name}. The shooting has improved."/>
  <diary-line id="unforgiving-gained-4" of="changed" trait="unforgiving" only-with="trait:unforgiving"
              text="{name} has written a name inside the lid of a locker, and reads it before every flight."/>
  <diary-line id="unforgiving-gained-5" of="changed" trait="unforgiving" only-with="trait:unforgiving"
              text="We offered {name} leave. The answer was to ask when the next transport goes."/>
  <diary-line id="seen-worse-gained-1" of="changed" trait="seen-worse" only-with="trait:seen-worse"
              text="{name} will not talk about the ship, and no longer seems to be frightened of anything smaller."/>
  <diary-line id="seen-worse-gained-2" of="changed" trait="seen-worse" only-with="trait:seen-worse"
              text="{name} has come back thinner and very calm. We preferred the nerves."/>
  <diary-line id="seen-worse-gained-3" of="changed" trait="seen-worse" only-with="trait:seen-worse"
              text="Whatever was done to {name} aboard that ship has used up a lifetime of fright."/>
  <diary-line id="scarred-gained-1" of="changed" trait="scarred" only-with="trait:scarred"
              text="The cheek will close but it will not fade. {name} has looked, and asked what was for supper."/>
  <diary-line id="scarred-gained-2" of="changed" trait="scarred" only-with="trait:scarred"
              text="{name} will carry that line across the cheek for good, and has already invented two stories for it."/>
  <diary-line id="scarred-gained-3" of="changed" trait="scarred" only-with="trait:scarred"
              text="We did what we could for the cheek. {name} says that it was never the good side."/>
  <diary-line id="scarred-gained-4" of="changed" trait="scarred" only-with="trait:scarred"
              text="The scar will be the first thing that people see of {name}. It should not be the last."/>
  <diary-line id="scarred-gained-5" of="changed" trait="scarred" only-with="trait:scarred"
              text="{name} has a mark on the cheek now, and has found out that being hit can be lived through."/>
  <diary-line id="headaches-gained-1" of="changed" trait="headaches" only-with="trait:headaches"
              text="We have put eleven stitches in the brow of {name}, who should expect headaches."/>
  <diary-line id="headaches-gained-2" of="changed" trait="headaches" only-with="trait:headaches"
              text="The skull of {name} is sound. The brow is split, and bright light will hurt for a long time."/>
  <diary-line id="headaches-gained-3" of="changed" trait="headaches" only-with="trait:headaches"
              text="{name} has a scar through one eyebrow and a standing order for aspirin."/>
  <diary-line id="headaches-gained-4" of="changed" trait="headaches" only-with="trait:headaches"
              text="The cut over the eye is nothing. It is the ringing behind it that will keep {name} awake."/>
  <diary-line id="headaches-gained-5" of="changed" trait="headaches" only-with="trait:headaches"
              text="{name} took a knock to the head, and can name the date and the Leader. The headaches will stay."/>
  <diary-line id="burned-gained-1" of="changed" trait="burned" only-with="trait:burned"
              text="The burns are not deep, as burns go. {name} has asked for a bed away from the heater."/>
  <diary-line id="burned-gained-2" of="changed" trait="burned" only-with="trait:burned"
              text="The grafts should take. {name} has asked us to leave the mirror where it is."/>
  <diary-line id="burned-gained-3" of="changed" trait="burned" only-with="trait:burned"
              text="One side of the face of {name} will always be shiny. We are sorry. We have no better skin to give."/>
  <diary-line id="burned-gained-4" of="changed" trait="burned" only-with="trait:burned"
              text="{name} was burned, and has gone off cooked breakfasts."/>
  <diary-line id="burned-gained-5" of="changed" trait="burned" only-with="trait:burned"
              text="We have dressed the burns. {name} was very polite throughout, which worried us."/>
  <diary-line id="one-eye-gained-1" of="changed" trait="one-eye" only-with="trait:one-eye"
              text="We could not save the eye. {name} points out that it is the one that gets shut for aiming."/>
  <diary-line id="one-eye-gained-2" of="changed" trait="one-eye" only-with="trait:one-eye"
              text="{name} has lost an eye, and has been issued with a patch. There was a choice of black."/>
  <diary-line id="one-eye-gained-3" of="changed" trait="one-eye" only-with="trait:one-eye"
              text="One eye of {name} is gone. The other has been examined, and thanked."/>
  <diary-line id="one-eye-gained-4" of="changed" trait="one-eye" only-with="trait:one-eye"
              text="{name} has one eye now, and keeps missing the cup when pouring. The rifle is another matter."/>
  <diary-line id="one-eye-gained-5" of="changed" trait="one-eye" only-with="trait:one-eye"
              text="We had to take the eye. {name} asked only whether it meant being sent home. It does not."/>
  <diary-line id="pinned-together-gained-1" of="changed" trait="pinned-together" only-with="trait:pinned-together"
              text="{name} now contains nine screws and a plate, and the lip has been sewn as neatly as we could."/>
  <diary-line id="pinned-together-gained-2" of="changed" trait="pinned-together" only-with="trait:pinned-together"
              text="{name} has been put back together with steel, and will set off alarms for life. The lip we did last."/>
  <diary-line id="pinned-together-gained-3" of="changed" trait="pinned-together" only-with="trait:pinned-together"
              text="The bones of {name} are pinned and the lip is stitched. It will be a slower walk and a crooked smile."/>
  <diary-line id="pinned-together-gained-4" of="changed" trait="pinned-together" only-with="trait:pinned-together"
              text="We have used a good deal of metal on {name}, who says, through a split lip, that it itches."/>
  <diary-line id="pinned-together-gained-5" of="changed" trait="pinned-together" only-with="trait:pinned-together"
              text="{name} will not run as before. The surgeon is proud that there will be running at all."/>

  <!-- Had been a prisoner for {count} days. The squad came, failed, and the prisoner is dead. -->
  <diary-line id="not-rescued-1" of="not-rescued" text="We came for {name}, and it was not enough. The locator has stopped."/>
  <diary-line id="not-rescued-2" of="not-rescued" text="{name} held on for {count} days. We hope that the sound of the transport got through."/>
  <diary-line id="not-rescued-3" of="not-rescued" text="We had made up a bed for {name}."/>
  <diary-line id="not-rescued-4" of="not-rescued" text="After {count} days, {name} was a few hundred metres from home. That is as near as it came."/>
  <diary-line id="not-rescued-5" of="not-rescued" text="The squad has come back without {name}, and there will be no other try."/>

  <diary-line id="jumpy-shown-1" of="habit" trait="jumpy" only-with="trait:jumpy"
              text="{name} went flat at a near miss, and recommends it to everyone."/>
  <diary-line id="jumpy-shown-2" of="habit" trait="jumpy" only-with="trait:jumpy"
              text="It takes one shot anywhere near to put {name} on the ground. We cannot call it a bad instinct."/>
  <diary-line id="jumpy-shown-3" of="habit" trait="jumpy" only-with="trait:jumpy"
              text="{name} has the fastest dive in the service, and the elbows to show for it."/>
  <diary-line id="hates-doorways-shown-1" of="habit" trait="hates-doorways" only-with="trait:hates-doorways"
              text="{name} was due through a door, and needed a moment first. Nobody has said anything."/>
  <diary-line id="hates-doorways-shown-2" of="habit" trait="hates-doorways" only-with="trait:hates-doorways"
              text="It is not the aliens that {name} minds. It is the step just before them."/>
  <diary-line id="shell-shocked-shown-1" of="habit" trait="shell-shocked" only-with="trait:shell-shocked"
              text="Something went off near {name}, who lay still for a good while after it was over."/>

  <!-- Epitaph: died in the first battle that the soldier fought. -->
  <diary-line id="epitaph-recruit-1" of="epitaph-recruit" text="Went once, and gave everything."/>
  <diary-line id="epitaph-recruit-2" of="epitaph-recruit" text="We were only beginning to be acquainted."/>
  <diary-line id="epitaph-recruit-3" of="epitaph-recruit" text="One battle. It counts as much as any."/>
  <diary-line id="epitaph-recruit-4" of="epitaph-recruit" text="Had never fought before, and did not ask to be excused."/>
  <diary-line id="epitaph-recruit-5" of="epitaph-recruit" text="Deserved the chance to get used to it."/>
  <diary-line id="epitaph-recruit-6" of="epitaph-recruit" text="Fell near {place}, at the first time of asking."/>
  <diary-line id="epitaph-recruit-7" of="epitaph-recruit" text="We shall not know what kind of veteran we lost."/>
  <diary-line id="epitaph-recruit-8" of="epitaph-recruit" text="New to the war. Not new to those at home."/>
  <diary-line id="epitaph-recruit-9" of="epitaph-recruit" text="There should have been a second time."/>
  <diary-line id="epitaph-recruit-10" of="epitaph-recruit" text="Came to help, and was killed at the start."/>
  <diary-line id="epitaph-recruit-11" of="epitaph-recruit" text="We taught what we could. It was not enough for the first battle."/>
  <diary-line id="epitaph-recruit-12" of="epitaph-recruit" text="A whole life, of which the war had one fight."/>
  <diary-line id="epitaph-recruit-13" of="epitaph-recruit" text="Untried until the last, and not found wanting."/>
  <diary-line id="epitaph-recruit-14" of="epitaph-recruit" text="Had no old battles to take courage from, and found it somewhere."/>

  <!-- Epitaph: over a career, saved a mate's life {count} times. -->
  <diary-line id="epitaph-saver-1" of="epitaph-saver" text="Saved a life {count} times. We could not do it once in return."/>
  <diary-line id="epitaph-saver-2" of="epitaph-saver" text="This wall was spared a name {count} times by these hands."/>
  <diary-line id="epitaph-saver-3" of="epitaph-saver" text="Went to the dying {count} times, and would not let go."/>
  <diary-line id="epitaph-saver-4" of="epitaph-saver" text="On {count} occasions, was the reason that someone went on breathing."/>
  <diary-line id="epitaph-saver-5" of="epitaph-saver" text="Of all the figures that we keep, the best: lives saved, {count}."/>
  <diary-line id="epitaph-saver-6" of="epitaph-saver" text="Knew how to stop the bleeding, and {count} times it meant a life."/>
  <diary-line id="epitaph-saver-7" of="epitaph-saver" text="Death came for a comrade {count} times, and found this soldier in the way."/>
  <diary-line id="epitaph-saver-8" of="epitaph-saver" text="Gave {count} second chances."/>

  <!-- Epitaph: leaves the close friend {other}, who was alive then. -->
  <diary-line id="epitaph-friend-1" of="epitaph-friend" text="Friend of {other}."/>
  <diary-line id="epitaph-friend-2" of="epitaph-friend" text="Missed by all of us, and by {other} most."/>
  <diary-line id="epitaph-friend-3" of="epitaph-friend" text="{other} was asked for some words to put here, and could not."/>
  <diary-line id="epitaph-friend-4" of="epitaph-friend" text="Found, in the middle of a war, a friend like {other}."/>
  <diary-line id="epitaph-friend-5" of="epitaph-friend" text="Could always make {other} laugh."/>
  <diary-line id="epitaph-friend-6" of="epitaph-friend" text="Left {other} with half of every story."/>
  <diary-line id="epitaph-friend-7" of="epitaph-friend" text="We knew the soldier. {other} knew the rest."/>
  <diary-line id="epitaph-friend-8" of="epitaph-friend" text="Would have wanted someone to look after {other}."/>
  <diary-line id="epitaph-friend-9" of="epitaph-friend" text="Fought for the Earth in general and {other} in particular."/>
  <diary-line id="epitaph-friend-10" of="epitaph-friend" text="Always kept a seat for {other}."/>
  <diary-line id="epitaph-friend-11" of="epitaph-friend" text="Had the trust of {other}, and never misplaced it."/>
  <diary-line id="epitaph-friend-12" of="epitaph-friend" text="Would never have left {other} by choice."/>

  <!-- Epitaph: killed {count} aliens, ten or more, in all. -->
  <diary-line id="epitaph-killer-1" of="epitaph-killer" text="Killed {count} of the enemy, and was gentle with us."/>
  <diary-line id="epitaph-killer-2" of="epitaph-killer" text="The aliens had {count} reasons to be afraid."/>
  <diary-line id="epitaph-killer-3" of="epitaph-killer" text="Stopped {count} invaders. People who will never know it are alive."/>
  <diary-line id="epitaph-killer-4" of="epitaph-killer" text="We would give back all {count} kills."/>
  <diary-line id="epitaph-killer-5" of="epitaph-killer" text="Accounted for {count}, and hoped to be remembered for something else."/>
  <diary-line id="epitaph-killer-6" of="epitaph-killer" text="Had {count} kills, and never a boast."/>
  <diary-line id="epitaph-killer-7" of="epitaph-killer" text="The invasion is {count} fewer. We are one fewer, and feel it more."/>
  <diary-line id="epitaph-killer-8" of="epitaph-killer" text="Did a terrible job well, {count} times over."/>
  <diary-line id="epitaph-killer-9" of="epitaph-killer" text="Killed {count} aliens so that others need never see one."/>
  <diary-line id="epitaph-killer-10" of="epitaph-killer" text="After {count} kills, still wanted only to go home."/>

  <!-- Epitaph: fought {count} battles, eight or more, counting the last. -->
  <diary-line id="epitaph-veteran-1" of="epitaph-veteran" text="Fought {count} battles. We had begun to think it could not happen."/>
  <diary-line id="epitaph-veteran-2" of="epitaph-veteran" text="Answered the call {count} times."/>
  <diary-line id="epitaph-veteran-3" of="epitaph-veteran" text="Knew exactly what it was like, and went to {count} battles in all."/>
  <diary-line id="epitaph-veteran-4" of="epitaph-veteran" text="After {count} battles, rest."/>
  <diary-line id="epitaph-veteran-5" of="epitaph-veteran" text="Much of what we know was learned in these {count} battles."/>
  <diary-line id="epitaph-veteran-6" of="epitaph-veteran" text="A veteran of {count} fights, who still had time for the frightened."/>
  <diary-line id="epitaph-veteran-7" of="epitaph-veteran" text="Had done enough long before the last of {count} battles."/>
  <diary-line id="epitaph-veteran-8" of="epitaph-veteran" text="Through {count} battles, a voice that we listened for."/>
  <diary-line id="epitaph-veteran-9" of="epitaph-veteran" text="Was owed a long peace, for {count} battles."/>
  <diary-line id="epitaph-veteran-10" of="epitaph-veteran" text="It is hard to remember this place before those {count} battles, or to picture it after."/>

  <!-- Epitaph: fought {count} battles, two to seven, counting the last, and died in battle. -->
  <diary-line id="epitaph-plain-1" of="epitaph-plain" text="Fought {count} battles, and was expected home from the last."/>
  <diary-line id="epitaph-plain-2" of="epitaph-plain" text="Was here when it mattered."/>
  <diary-line id="epitaph-plain-3" of="epitaph-plain" text="Fell near {place}, for people who were strangers."/>
  <diary-line id="epitaph-plain-4" of="epitaph-plain" text="One of ours."/>
  <diary-line id="epitaph-plain-5" of="epitaph-plain" text="Had seen a battle, and went back."/>
  <diary-line id="epitaph-plain-6" of="epitaph-plain" text="Meant to do something else afterwards."/>
  <diary-line id="epitaph-plain-7" of="epitaph-plain" text="Stood {count} times between us and what has come."/>
  <diary-line id="epitaph-plain-8" of="epitaph-plain" text="Good company, in a bad time."/>
  <diary-line id="epitaph-plain-9" of="epitaph-plain" text="We should have said thank you more often."/>
  <diary-line id="epitaph-plain-10" of="epitaph-plain" text="Was afraid, like all of us, and fought {count} battles."/>
  <diary-line id="epitaph-plain-11" of="epitaph-plain" text="Somebody's child, killed in action."/>
  <diary-line id="epitaph-plain-12" of="epitaph-plain" text="Thought the world worth the trouble."/>
  <diary-line id="epitaph-plain-13" of="epitaph-plain" text="The record shows {count} battles. It leaves out the laugh."/>
  <diary-line id="epitaph-plain-14" of="epitaph-plain" text="Did not live to see how it ends."/>
  <diary-line id="epitaph-plain-15" of="epitaph-plain" text="Took a share of the danger that might have been yours."/>
  <diary-line id="epitaph-plain-16" of="epitaph-plain" text="If you are ever near {place}, stop a moment."/>
  <diary-line id="epitaph-plain-17" of="epitaph-plain" text="Gave us {count} battles, and all the years after them."/>
  <diary-line id="epitaph-plain-18" of="epitaph-plain" text="Read the name aloud. We liked hearing it."/>

  <!-- Epitaph: died with a whole squad aboard a transport that was lost in the air. These stand side by side. -->
  <diary-line id="epitaph-aircraft-1" of="epitaph-aircraft" text="Lost in the air, among comrades."/>
  <diary-line id="epitaph-aircraft-2" of="epitaph-aircraft" text="Was not alone."/>
  <diary-line id="epitaph-aircraft-3" of="epitaph-aircraft" text="We watched the track until there was none."/>
  <diary-line id="epitaph-aircraft-4" of="epitaph-aircraft" text="Climbed aboard with the rest, expecting to climb down."/>
  <diary-line id="epitaph-aircraft-5" of="epitaph-aircraft" text="Had a soldier's courage, and no way up there to use it."/>
  <diary-line id="epitaph-aircraft-6" of="epitaph-aircraft" text="Flew with a squad, and is with the squad still."/>
  <diary-line id="epitaph-aircraft-7" of="epitaph-aircraft" text="We still look up at the sound of engines."/>
  <diary-line id="epitaph-aircraft-8" of="epitaph-aircraft" text="Somewhere between one place and another."/>
  <diary-line id="epitaph-aircraft-9" of="epitaph-aircraft" text="One of a squad. Mourned as one person."/>
  <diary-line id="epitaph-aircraft-10" of="epitaph-aircraft" text="Should have landed, and stretched, and gone on living."/>
  <diary-line id="epitaph-aircraft-11" of="epitaph-aircraft" text="Trusted us with the journey."/>
  <diary-line id="epitaph-aircraft-12" of="epitaph-aircraft" text="The same flight as the others. A different empty chair."/>

  <!-- Epitaph: died when the aliens overran our base, perhaps in the infirmary, perhaps fighting. -->
  <diary-line id="epitaph-base-1" of="epitaph-base" text="Died in the place that we called home."/>
  <diary-line id="epitaph-base-2" of="epitaph-base" text="Was there when the base fell."/>
  <diary-line id="epitaph-base-3" of="epitaph-base" text="The war came to where we lived."/>
  <diary-line id="epitaph-base-4" of="epitaph-base" text="Should have been safe with us."/>
  <diary-line id="epitaph-base-5" of="epitaph-base" text="A base can be built again. This cannot."/>
  <diary-line id="epitaph-base-6" of="epitaph-base" text="We lost the base, and it is this that we miss."/>
  <diary-line id="epitaph-base-7" of="epitaph-base" text="Had a bunk there, and a mug, and people to say good morning to."/>
  <diary-line id="epitaph-base-8" of="epitaph-base" text="Lost with the base, among people who knew this face."/>
  <diary-line id="epitaph-base-9" of="epitaph-base" text="There to the end, when the aliens came in."/>
  <diary-line id="epitaph-base-10" of="epitaph-base" text="We thought that we had hidden our people well enough."/>

  <!-- Epitaph: died as the aliens' prisoner; we did not come in time. -->
  <diary-line id="epitaph-captive-1" of="epitaph-captive" text="Waited for us. We did not come in time."/>
  <diary-line id="epitaph-captive-2" of="epitaph-captive" text="Died a prisoner, and was never for a moment forgotten."/>
  <diary-line id="epitaph-captive-3" of="epitaph-captive" text="We hope that there was some way of knowing we meant to come."/>
  <diary-line id="epitaph-captive-4" of="epitaph-captive" text="Beyond our reach then, and beyond the aliens' now."/>
</rules>
