<?xml version="1.0" encoding="UTF-8"?>
<!-- What the Wardens say. -->
<rules>
  <warden id="auditor">
    <line id="auditor-succeeded-1" on="succeeded"
          text="The work at {place} is complete, and within the estimate. No reply is required."/>
    <line id="auditor-succeeded-2" on="succeeded"
          text="I had set aside a sum for your interference at {place}. The unused part has been carried forward."/>
    <line id="auditor-succeeded-3" on="succeeded"
          text="{place} is reconciled. If your figures differ from mine, I should be glad to know where."/>
    <line id="auditor-succeeded-4" on="succeeded"
          text="Please amend your records for {place}. The item that you show as pending is closed."/>
    <line id="auditor-succeeded-5" on="succeeded"
          text="I checked the result at {place} twice, as I would have checked a failure. It was the same both times."/>
    <line id="auditor-foiled-1" on="foiled"
          text="{place} has been written off. The amount was not trivial, and I shall not say that it was."/>
    <line id="auditor-foiled-2" on="foiled"
          text="One of my assumptions about {place} was false. There were four hundred and twelve, and I have the evening free."/>
    <line id="auditor-foiled-3" on="foiled"
          text="I have entered {place} in your column. I am obliged to put it somewhere."/>
    <line id="auditor-foiled-4" on="foiled"
          text="The outlay at {place} has returned nothing except information. I have kept the information."/>
    <line id="auditor-foiled-5" on="foiled"
          text="I gave {place} seven chances in eight. The estimate was sound; this was the eighth."/>
    <line id="auditor-took-bloc-1" on="took-bloc"
          text="The government at {place} has signed, in both copies. You will wish to revise your expected income."/>
    <line id="auditor-took-bloc-2" on="took-bloc"
          text="I made no argument at {place}. I showed them the figures, and waited while they found a pen."/>
    <line id="auditor-killed-1" on="killed"
          text="{soldier}, at {place}. Please confirm the spelling."/>
    <line id="auditor-killed-2" on="killed"
          text="I have deducted {soldier} from your strength. Your own books will show a larger loss, by a method that I have never been able to reproduce."/>
    <line id="auditor-killed-3" on="killed"
          text="Your people spend some twenty years preparing one adult. I have closed the entry for {soldier} at {place}, with the balance unused."/>
    <line id="auditor-killed-4" on="killed"
          text="I noted the time at which {soldier} died at {place}. I understand that families ask."/>
    <line id="auditor-won-1" on="won"
          text="Your expedition to {place}: aims, unmet; deaths, none. I have recorded it as a visit."/>
    <line id="auditor-won-2" on="won"
          text="You lost the point at {place} and kept the staff. In your position I would have rounded the same way."/>
    <line id="auditor-fled-1" on="fled"
          text="My remaining at {place} had ceased to be economic. The meeting is adjourned."/>
    <line id="auditor-fled-2" on="fled"
          text="I had listed myself at {place} as an observer. I see now that I belonged under perishable goods."/>
    <line id="auditor-fled-3" on="fled"
          text="You came within a small margin of me at {place}. I have calculated it to several places, more than once."/>
    <line id="auditor-cornered-1" on="cornered"
          text="Your figure for my address, near {place}, is correct. I have never been inspected before, and find that I am tidying."/>
    <line id="auditor-fell-1" on="fell"
          text="Nine worlds paid, so that mine should fall due last. Someone at {place} should check that; I never could make it balance."/>
  </warden>

  <warden id="drover">
    <line id="drover-succeeded-1" on="succeeded"
          text="Ha! I went through {place} like a gate left open, and the whole herd stood and chewed!"/>
    <line id="drover-succeeded-2" on="succeeded"
          text="That is how it is done, cattle! Go and low about it at {place}, where they will understand you."/>
    <line id="drover-succeeded-3" on="succeeded"
          text="I had what I wanted from {place} and never raised a sweat. Is this the best of the breed?"/>
    <line id="drover-succeeded-4" on="succeeded"
          text="Count your flock at {place}, little sheepdog! Then count it again as mine."/>
    <line id="drover-succeeded-5" on="succeeded"
          text="Nine worlds I have driven to market, and none trotted like {place}. Get on, there!"/>
    <line id="drover-foiled-1" on="foiled"
          text="Keep {place}, then! Thin grazing and scabby stock, and I never wanted it."/>
    <line id="drover-foiled-2" on="foiled"
          text="Who left the gate open at {place}? I will have a hide for this, and I am not particular whose!"/>
    <line id="drover-foiled-3" on="foiled"
          text="Stop that bleating! One bad day at {place}, and the mutton thinks that it owns the farm."/>
    <line id="drover-foiled-4" on="foiled"
          text="So {place} goes unbranded. Good, let it fatten!"/>
    <line id="drover-foiled-5" on="foiled"
          text="It was the mud at {place}, and the wind, and the fools I am sent for dogs. It was NOT you!"/>
    <line id="drover-took-bloc-1" on="took-bloc"
          text="I rattled a bucket at {place}, and in they came, ministers first! They even shut the gate behind them."/>
    <line id="drover-took-bloc-2" on="took-bloc"
          text="{place} has signed! Who taught it to hold a pen?"/>
    <line id="drover-killed-1" on="killed"
          text="One head fewer at {place}! Was that the one you called {soldier}, and do you name them ALL?"/>
    <line id="drover-killed-2" on="killed"
          text="{soldier} had a bit of temper. I would have kept that one to lead the rest, and you wasted it on {place}!"/>
    <line id="drover-killed-3" on="killed"
          text="Listen to them bawl for {soldier}! It is the same at every weaning, and they are eating again by morning."/>
    <line id="drover-killed-4" on="killed"
          text="You drove {soldier} to {place}, and I only stood at the end of the lane. We are in the same trade, you and I!"/>
    <line id="drover-won-1" on="won"
          text="What a stampede at {place}! Not one of them dead, and not one of them any use."/>
    <line id="drover-won-2" on="won"
          text="I have had a look at the teeth of what you sent to {place}. Feed them up and bring them back!"/>
    <line id="drover-fled-1" on="fled"
          text="Any drover may be kicked once! Enjoy {place}, beast; I am going for a bigger stick."/>
    <line id="drover-fled-2" on="fled"
          text="I did not RUN from {place}! I was wanted in another field."/>
    <line id="drover-fled-3" on="fled"
          text="Horns! Who let the stock at {place} grow horns?"/>
    <line id="drover-cornered-1" on="cornered"
          text="So you have snuffled your way to my yard at {place}! Come in, all of you, and save me the fetching."/>
    <line id="drover-fell-1" on="fell"
          text="Get back, get back, the lot of you! Cattle do not look at one like that."/>
  </warden>

  <warden id="mourner">
    <line id="mourner-succeeded-1" on="succeeded"
          text="It is over at {place}, dear ones. You were dreading it so, and now you need not."/>
    <line id="mourner-succeeded-2" on="succeeded"
          text="I was as gentle with {place} as I knew how to be. I get a little better with every world."/>
    <line id="mourner-succeeded-3" on="succeeded"
          text="Please do not blame yourself for {place}. I would so much rather that you slept."/>
    <line id="mourner-succeeded-4" on="succeeded"
          text="I have learned the song that they sing to children in {place}. Somebody ought to have it, afterwards."/>
    <line id="mourner-succeeded-5" on="succeeded"
          text="Hush, now; that was only {place}. I shall tell you when it is time to be frightened, and I shall stay with you."/>
    <line id="mourner-foiled-1" on="foiled"
          text="Oh, poor {place}. Now it will all be to go through again."/>
    <line id="mourner-foiled-2" on="foiled"
          text="They are so happy in {place} tonight. Let them stay up; I can wait."/>
    <line id="mourner-foiled-3" on="foiled"
          text="I am not angry about {place}. The little ones always turn their heads from the spoon."/>
    <line id="mourner-foiled-4" on="foiled"
          text="Nothing came of {place}, and now you will hope. That is the part I had wanted to spare you."/>
    <line id="mourner-foiled-5" on="foiled"
          text="The last world had a day like yours at {place}, and made it a holiday. I still keep it for them."/>
    <line id="mourner-took-bloc-1" on="took-bloc"
          text="They wept at {place} when they had signed, and I held them. Nobody had asked them how tired they were."/>
    <line id="mourner-took-bloc-2" on="took-bloc"
          text="{place} has let go of your hand. Do not call after them, dear; they have only just stopped crying."/>
    <line id="mourner-killed-1" on="killed"
          text="I was there when {soldier} died at {place}. I wish that you had been; it is so hard among strangers."/>
    <line id="mourner-killed-2" on="killed"
          text="{soldier} is not frightened any more. I want that for all of you."/>
    <line id="mourner-killed-3" on="killed"
          text="What did {soldier} like for breakfast? I keep a little of everyone, and there was no time at {place} to ask."/>
    <line id="mourner-killed-4" on="killed"
          text="You will put {soldier} on your wall, and one day there will be nobody to read it. I shall come and read it."/>
    <line id="mourner-won-1" on="won"
          text="Nobody of yours died at {place}, and I am so glad. I have seen their faces now, and can begin to miss them."/>
    <line id="mourner-won-2" on="won"
          text="How hard they tried at {place}. Give them something warm, and tell them that I was proud."/>
    <line id="mourner-fled-1" on="fled"
          text="I had to leave {place} without saying goodbye. Never mind; we shall have a proper one."/>
    <line id="mourner-fled-2" on="fled"
          text="You did not mean it, at {place}. Things in pain will bite the hand, and I have never loved them less."/>
    <line id="mourner-fled-3" on="fled"
          text="I am quite safe, dear, in case you were wondering after {place}. I would not leave you to face the end alone."/>
    <line id="mourner-cornered-1" on="cornered"
          text="So you have found my house near {place}. Come softly, please; I have only just got them all to sleep."/>
    <line id="mourner-fell-1" on="fell"
          text="Oh, it does hurt, and I told them all that it would not. Who will be sorry for you now?"/>
  </warden>
</rules>
