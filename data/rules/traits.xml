<?xml version="1.0" encoding="UTF-8"?>
<!-- What a soldier is born with, earns or is left with. docs/soldier-rules.md explains the attributes. -->
<rules>
  <!-- Everyone has a temperament. It shows only in whoever leads. -->
  <trait id="bold" name="Bold" group="temperament" born="1"
         description="As Leader, waits less for a plan to come together, and takes the teams in closer.">
    <leads patience="0.65" distance="0.85"/>
  </trait>
  <trait id="patient" name="Patient" group="temperament" born="1"
         description="As Leader, waits for stragglers and lets the covering fire work, whatever the clock says.">
    <leads patience="1.4"/>
  </trait>
  <trait id="stubborn" name="Stubborn" group="temperament" born="1"
         description="As Leader, does not call a withdrawal until two thirds of the squad are down.">
    <leads withdraw-at="-0.15"/>
  </trait>
  <trait id="wary" name="Wary" group="temperament" born="1"
         description="As Leader, fights from farther off, and withdraws a casualty sooner than others would.">
    <leads distance="1.12" withdraw-at="0.13"/>
  </trait>

  <!-- Born, and seen in how they fight. -->
  <trait id="leaves-nobody" name="Leaves nobody" group="fellowship" born="1.2" says="Hold on. I am coming."
         description="Goes to a fallen mate without being told, whoever is shooting.">
    <reply id="man-down" pipe="go-unbidden" unless="carrying seizing"/>
  </trait>
  <trait id="protective" name="Protective" tone="good" group="fellowship" born="1" bonding="1.5" says="Go. I have you."
         description="Fires to cover any mate who moves or reloads, even blind. Makes friends quickly.">
    <reply id="moving" pipe="cover-a-mate" if="enemy-known" unless="bounding seizing holding-fire" only-with="pipe:cover-a-mate"/>
    <reply id="reloading" pipe="cover-a-mate" if="enemy-known" unless="bounding seizing holding-fire" only-with="pipe:cover-a-mate"/>
  </trait>
  <trait id="loner" name="Loner" group="fellowship" born="1" bonding="0.2"
         description="Is harder to spot, covers nobody, and seldom makes a friend.">
    <gear visibility="0.75"/>
    <reply id="moving"/>
    <reply id="reloading"/>
  </trait>
  <trait id="will-not-wait" name="Will not wait" tone="bad" born="0.8" says="I have one. I am taking it."
         description="Once in position with an enemy in sight, opens fire without waiting for the go.">
    <cause id="can-fire" priority="2" pipe="jump-the-go" if="holding-fire at-post" unless="seizing rescuing carrying detected" rest-s="3"/>
  </trait>
  <trait id="dreads-burrs" name="Dreads many legs" tone="bad" born="0.8" dreads="burr" only-with="unit:burr" says="No. No, not those."
         description="Freezes for a few seconds at the sight of anything that scuttles.">
    <earned by="went-down" enemy="burr" chance="0.7"/>
  </trait>
  <trait id="hothead" name="Hothead" group="under-fire" born="1" says="Is that all you have?"
         description="When hit, stays up and shoots back instead of diving for cover.">
    <cause id="hit" priority="5" pipe="shoot-back" unless="going-in carrying seizing bounding rescuing" rest-s="3"/>
  </trait>
  <trait id="jumpy" name="Jumpy" group="under-fire" born="1" says="Down! Everybody down!"
         description="Notices things sooner than anyone, and goes flat at the first near miss.">
    <gear sharpness="1.5"/>
    <cause id="fire" priority="4" pipe="hug-the-ground" unless="going-in carrying seizing bounding rescuing" rest-s="4" only-with="pipe:take-cover"/>
  </trait>
  <trait id="phlegmatic" name="Phlegmatic" tone="good" group="blasts" born="1"
         description="Takes no notice of blasts or screams, and has a little more nerve.">
    <gear nerve="0.08"/>
    <cause id="explosion"/>
    <cause id="scream"/>
  </trait>
  <trait id="sees-red" name="Sees red" group="panic" born="0.8" says="Come on, then! Come on!"
         description="Where another would panic, charges the enemy, firing.">
    <instead-of id="panic" pipe="run-amok" if="enemy-known" only-with="pipe:panic"/>
  </trait>
  <trait id="hates-doorways" name="Hates doorways" tone="bad" born="0.8" says="Give me a second."
         description="Hangs back for a moment when the others go into a room.">
    <instead-of id="clear-rooms" pipe="hang-back" if="going-in" unless="indoors" only-with="pipe:clear-rooms"/>
  </trait>
  <trait id="trigger-happy" name="Trigger-happy" born="1" suppression="1.25" says="Over there! Somewhere!"
         description="Sprays the place where a new enemy was seen or heard. It keeps heads down, and is heard far off.">
    <cause id="enemy-detected" priority="3" pipe="spray" unless="going-in seizing bounding rescuing holding-fire" rest-s="6" only-with="pipe:face-the-enemy"/>
  </trait>

  <!-- Born, and seen in their numbers. -->
  <trait id="keen-eyed" name="Keen-eyed" tone="good" group="eyes" born="1" description="Makes out an enemy in little more than half the time.">
    <gear sharpness="1.8"/>
  </trait>
  <trait id="night-owl" name="Night owl" tone="good" born="1" description="Sees 10 m farther in the dark.">
    <gear night-sight-m="10"/>
  </trait>
  <trait id="strong-back" name="Strong back" tone="good" group="back" born="1" carry-kg="10" description="Carries 10 kg more before it tells."/>
  <trait id="travels-light" name="Travels light" group="back" born="1" carry-kg="-6" description="Is a tenth faster, but feels a load 6 kg sooner.">
    <gear pace="1.1"/>
  </trait>
  <trait id="heavy-footed" name="Heavy-footed" tone="bad" born="0.8" noise="1.8" description="Is heard from nearly twice as far, even when creeping."/>
  <trait id="quick-study" name="Quick study" tone="good" born="1" learning="1.7" description="Learns much faster, though no further."/>
  <trait id="tireless" name="Tireless" tone="good" group="sleep" born="1" fatigue="0.5" description="Needs half the rest after a battle."/>
  <trait id="sleeps-badly" name="Sleeps badly" tone="bad" group="sleep" born="0.8" fatigue="1.6" description="Needs much more rest after a battle."/>

  <!-- Earned. -->
  <trait id="old-hand" name="Old hand" tone="good" says="Cover first. Then we look."
         description="Gets into cover on finding an enemy, before the first shot comes.">
    <earned by="fought" count="12" chance="0.15"/>
    <instead-of id="face-the-enemy" pipe="cover-first" if="exposed" unless="in-cover prone enemy-close" only-with="pipe:face-the-enemy"/>
  </trait>
  <trait id="bonesetter" name="Bonesetter" tone="good" says="Keep still. I have done this before."
         description="Binds a mate's wounds even when the enemy knows where they are, and does it half as well again.">
    <earned by="saved-mate" count="2" chance="0.7"/>
    <gear aid="1.5"/>
    <reply id="medic" pipe="first-aid" unless="enemy-seen enemy-close bounding seizing holding-fire" only-with="pipe:first-aid"/>
  </trait>
  <trait id="shell-shocked" name="Shell-shocked" group="blasts" tone="bad" says="Make it stop."
         description="Stays down for a long time after any blast.">
    <earned by="panicked" count="2" chance="0.5"/>
    <instead-of id="hit-the-ground" pipe="stay-under" only-with="pipe:hit-the-ground"/>
  </trait>
  <trait id="unforgiving" name="Unforgiving" says="That is for the last one."
         description="Hits a tenth harder, and goes straight for the enemy on finding a mate dead.">
    <earned by="bereaved" chance="0.5"/>
    <gear damage="1.1"/>
    <cause id="dead-body-group" priority="5" pipe="run-amok" if="enemy-known" unless="carrying rescuing seizing" rest-s="20"/>
  </trait>
  <trait id="seen-worse" name="Has seen worse" tone="good" group="panic" says="I have been in their hands. This is nothing."
         description="Where another would panic, only stops for a breath.">
    <earned by="rescued"/>
    <instead-of id="panic" pipe="take-a-breath" only-with="pipe:panic"/>
  </trait>

  <!-- Whoever goes down and lives is left with one of these. -->
  <trait id="scarred" name="Scarred" tone="good" mark="true" scar="cheek" description="Has been down, and knows what it is like: more nerve.">
    <gear nerve="0.12"/>
  </trait>
  <trait id="headaches" name="Headaches" tone="bad" mark="true" scar="brow" fatigue="1.3" description="A blow to the head. Needs more rest after a battle."/>
  <trait id="burned" name="Burned" group="blasts" mark="true" scar="burn" says="Not again."
         description="Runs from a blast instead of dropping flat.">
    <instead-of id="hit-the-ground" pipe="shy-away" only-with="pipe:hit-the-ground"/>
  </trait>
  <trait id="one-eye" name="One eye" mark="true" group="eyes" scar="eyepatch" description="Is slow to notice things, and shoots a little straighter.">
    <gear sharpness="0.6" aim="0.04"/>
  </trait>
  <trait id="pinned-together" name="Pinned together" mark="true" scar="lip" description="Is held up by surgical steel: a little slower, and a little harder to hurt.">
    <gear pace="0.94" health="10"/>
  </trait>
</rules>
