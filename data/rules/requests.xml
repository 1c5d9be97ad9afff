<?xml version="1.0" encoding="UTF-8"?>
<!-- What the council asks, and what can be asked of it. The last option of a request is taken if no answer comes. -->
<rules>
  <requests from-day="33" gap-days="42" most-at-once="2" poor-below="300000" rich-above="2500000" returning-panic="45"/>

  <!-- Answers to what the analysts suspect. -->
  <request id="early-harvest" name="An early harvest" about="threatened" lead="tithe" weight="5" answer-days="5" rest-days="110"
           only-with="operation:tithe"
           text="The analysts think that the aliens mean to strip the farms of {bloc}. The growers can cut everything now, ripe or not, and leave them stubble. Somebody must then pay for a year's work, or explain the price of bread.">
    <option id="buy" name="Buy the crop green" costs="480000" guards-against="tithe" guard-days="35"/>
    <option id="order" name="Have it cut, unpaid" panic="13" funding="-0.15" guards-against="tithe" guard-days="35"/>
    <option id="leave" name="Let it ripen" panic="3"/>
  </request>
  <request id="close-the-region" name="The last train out" about="threatened" lead="pale-fever" weight="5" answer-days="5" rest-days="110"
           only-with="operation:pale-fever"
           text="The analysts believe that a sickness is being bred for {bloc}. The council can close the region and seal its wells, on our word alone. People who went out to work that morning will not get home for five weeks.">
    <option id="close" name="Close the region tonight" costs="120000" panic="18" guards-against="pale-fever" guard-days="35"/>
    <option id="open" name="Leave the roads open" panic="3"/>
  </request>
  <request id="hide-the-families" name="Forty small suitcases" about="threatened" lead="ransom" weight="5" answer-days="5" rest-days="110"
           only-with="operation:ransom"
           text="We think that the aliens want the families of ministers in {bloc}. They can be moved by night, and given new names. Other people's children will notice the empty desks, unless we move the whole school.">
    <option id="few" name="Hide the ministers' families" costs="100000" panic="9" panic-all="2" guards-against="ransom" guard-days="35"/>
    <option id="all" name="Hide their classmates too" costs="380000" soldier-away-days="18" guards-against="ransom" guard-days="35"/>
    <option id="none" name="Leave them at home" funding="-0.04"/>
  </request>
  <request id="empty-the-city" name="The second city" about="threatened" lead="long-night" weight="5" answer-days="5" rest-days="110"
           only-with="operation:long-night"
           text="The analysts expect the burning of two cities in {bloc}, and think that they can name the second. Its mayor has eleven hundred buses and a plan drawn up for floods. She asks how sure we are.">
    <option id="empty" name="Empty the city" costs="360000" panic="6" guards-against="long-night" guard-days="35"/>
    <option id="stay" name="Say that we are not sure" panic="4"/>
  </request>
  <request id="a-better-offer" name="A better offer" about="threatened" lead="courtship" least-panic="20" weight="5" answer-days="5" rest-days="110"
           only-with="operation:courtship"
           text="We believe that the aliens mean to offer terms to {bloc}. The delegate has come to see us, out of hours and without a secretary. He would like to refuse them, and needs something to take home.">
    <option id="forgive" name="Cut the bloc's dues for good" funding="-0.3" panic="-21"/>
    <option id="nothing" name="Send him home with our thanks" panic="4"/>
  </request>

  <!-- Blocs that are going, sick or gone. -->
  <request id="the-vote" name="Nine votes short" about="wavering" weight="5" answer-days="5" rest-days="70"
           text="A motion to leave the council has been put down in {bloc}, and our friends there are nine votes short. The doubters say that they have never seen what they pay for. They would settle for money, or for a tour of {base} with the cameras.">
    <option id="pay" name="Rebuild their districts" costs="500000" panic="-22"/>
    <option id="tour" name="Show them round" betrays-base="true" panic="-28"/>
    <option id="wait" name="Let them vote" panic="4"/>
  </request>
  <request id="fever-wards" name="The fever wards" about="plagued" weight="5" answer-days="5" rest-days="60"
           text="A ward sister in {bloc} has noticed which of her patients recover, and has written it all down on the backs of menus. There is a serum in those notes. We can pay every factory that there is to find it, or send our own people, who would not be let out again.">
    <option id="factories" name="Pay the factories" costs="560000" cures-plague="true" panic="-4"/>
    <option id="volunteers" name="Let our scientists go" costs="80000" scientists="-6" cures-plague="true" panic="-4"/>
    <option id="course" name="Let the fever run its course" panic="5"/>
  </request>
  <request id="terms-of-return" name="The empty chair" about="left" weight="2" answer-days="10" rest-days="150"
           text="The old delegate for {bloc} has been sitting in our corridor since Tuesday, with authority to rejoin the council. The aliens will take it badly, she says, and her people want their shelters paid for first. She does not expect to be sent twice.">
    <option id="pay" name="Meet the price" costs="1750000" returns-bloc="true"/>
    <option id="favour" name="Pay less, and halve their dues" costs="800000" funding="-0.5" panic-all="2" returns-bloc="true"/>
    <option id="decline" name="Let her go home" panic-all="1"/>
  </request>
  <request id="the-interpreter" name="The interpreter" about="left" needs="traffic-analysis" once="true"
           only-with="topic:traffic-analysis"
           text="A man who takes the minutes between the aliens and {bloc} has been keeping copies. He will hand them over if we bring out his mother, who is ninety and does not wish to come. The council has promised to send nobody across that border.">
    <option id="fetch" name="Fetch them both" soldier-away-days="21" panic-all="2" names-operation="true" design="-4"/>
    <option id="ignore" name="Keep the council's promise" design="2"/>
  </request>
  <request id="the-border" name="At the border" about="member" if="bloc-left" most-panic="60"
           text="Sixty thousand people who would not live under the aliens' peace have reached {bloc}, and are living in an airport. They include most of a university. We have been asked to help with all of them, and not merely to choose.">
    <option id="all" name="Help to house them all" costs="440000" scientists="3" panic="-7"/>
    <option id="choose" name="Take only the professors" scientists="3" panic="14"/>
    <option id="none" name="Leave it to their hosts" panic="4"/>
  </request>

  <!-- Captives, and our own people. -->
  <request id="the-trial" name="A day in court" about="member" least-panic="35" if="captive-held" once="true"
           text="The families of the missing in {bloc} want one of the aliens put on trial, and know that we have one. It will not follow the proceedings, and is unlikely to outlive them. They say that they would still like to read out the names.">
    <option id="hand-over" name="Hand the captive over" takes-captive="true" costs="100000" panic="-13"/>
    <option id="refuse" name="Keep the cell shut" panic="5"/>
  </request>
  <request id="the-open-door" name="The open door" if="captive-held" needs="warden-voices" rest-days="240"
           only-with="topic:warden-voices"
           text="The night guard has noticed that a captive of ours always sleeps facing the same way. The council would have us let it go, and follow it. It has had a long look at us, and the guard, who has given it a name, asks what its own side will do to it.">
    <option id="release" name="Let it walk from our gate" takes-captive="true" betrays-base="true" trail="0.7"/>
    <option id="keep" name="Keep it where it is" panic-all="1"/>
  </request>
  <request id="a-mothers-question" name="A mother's question" about="member" if="soldier-fell" once="true"
           text="The mother of one of our dead was told that it was a road accident. She has stood outside a ministry in {bloc} for nineteen days, asking which road. Other people have begun to stand with her.">
    <option id="publish" name="Publish the whole report" panic="-9" design="5"/>
    <option id="visit" name="Send a soldier to tell her" soldier-away-days="16" panic="-3"/>
    <option id="silence" name="Keep to the story" panic="5"/>
  </request>
  <request id="the-evening-call" name="The evening call" if="prisoner-held" answer-days="4" rest-days="240"
           text="The family of our captured soldier ask to speak on the locator's frequency, in case anyone can hear. Only the radar mast at {base} is strong enough, and it cannot do both jobs. The analysts add, with some shame, that they would like to see who else listens.">
    <option id="nightly" name="Give them the mast" radar-off-days="9" names-operation="true" panic-all="-1"/>
    <option id="refuse" name="Say that it cannot be done" panic-all="1"/>
  </request>
  <request id="the-inquiry" name="The inquiry" about="member" if="battle-lost"
           text="The delegate for {bloc} wants to know why we lost a battle. We have said that the enemy was better, but this is not thought to be a finding. An analyst who did nothing wrong has offered to resign.">
    <option id="testify" name="Send a soldier to testify" soldier-away-days="24" panic="-5"/>
    <option id="resign" name="Accept the resignation" scientists="-1" funding="0.04"/>
    <option id="silence" name="Decline to attend" funding="-0.06"/>
  </request>
  <request id="married-quarters" name="Married quarters" if="base-found" rest-days="240"
           text="The aliens have found a base of ours, and the staff at {base} can count. They do not ask to leave. They ask that their children should, and have brought a list, in order of age.">
    <option id="village" name="Build a village far away" costs="260000" scientists="2" engineers="1"/>
    <option id="stay" name="Say that nowhere is safer" scientists="-1"/>
  </request>
  <request id="the-objectors" name="The objectors" needs="coil-weapons" once="true"
           only-with="topic:coil-weapons"
           text="Three of the people who gave us the coil rifle have seen a film of what it does. They do not say that we are wrong, only that they would rather work on something else. A teaching hospital has offered them a basement.">
    <option id="release" name="Let them go, with their notes" scientists="-3" panic-all="-2"/>
    <option id="hold" name="Hold them to their contracts" scientists="-1"/>
  </request>

  <!-- Money. -->
  <request id="the-benefactor" name="The benefactor" if="poor" once="true"
           text="A man who made his fortune in cement has heard that we are short. He will help, in return for a room at {base} in which to sit out the war. He travels with a staff of thirty, and has never kept a secret in his life.">
    <option id="room" name="Give him his room" pays="600000" betrays-base="true"/>
    <option id="refuse" name="Put off the wages instead" pays="40000" scientists="-1"/>
  </request>
  <request id="the-balance-sheet" name="The balance sheet" about="member" if="rich" from-day="60"
           text="A teacher in {bloc} has set our accounts as a sum. Her class, which meets in a tent, has worked out how many roofs we are keeping in the bank. They have sent us the answer, and shown their working.">
    <option id="everywhere" name="Spend it on roofs everywhere" costs="650000" panic-all="-6"/>
    <option id="keep" name="Explain about reserves" funding="-0.07"/>
  </request>
  <request id="peace-and-quiet" name="Peace and quiet" about="member" most-panic="15" from-day="90"
           text="People in {bloc} are sleeping well, and have begun to ask what we are for. The treasurer there would like to spend some of our money on drains. We have photographs that would change her mind, and everybody else's.">
    <option id="show" name="Publish the photographs" panic="16" funding="0.2"/>
    <option id="drains" name="Let her have the drains" funding="-0.07" panic="-2"/>
  </request>

  <!-- The enemy. -->
  <request id="the-herders" name="The summer pasture" if="outpost-known"
           text="Some herders have been grazing their goats up to the wall of an alien outpost, and counting what goes in. The council wants them moved to safety. They are willing to go on counting, and have sent a boy of twelve to say so.">
    <option id="count" name="Let them go on counting" names-operation="true" design="-1" panic-all="2"/>
    <option id="move" name="Let the council move them" design="2"/>
  </request>
  <request id="the-listener" name="The listener" about="member" if="warden-met" once="true"
           text="A piano tuner in {bloc} has been hearing a Warden in his sleep, and can point to where the voice comes from. He is getting thinner. His daughter has found a surgeon who can stop it, and asks whether we have finished.">
    <option id="listen" name="Ask for one more month" trail="0.35" panic="14" scientists="-1"/>
    <option id="record" name="Record one night, and operate" costs="180000" trail="0.15"/>
    <option id="stop" name="Tell her that we have finished" design="2"/>
  </request>
  <request id="the-leak" name="Somebody must have talked" about="member" if="countered" once="true"
           text="The aliens have found an answer to our methods, and the delegate for {bloc} is sure that somebody told them. We think that they simply watched. Suspicion has settled on two of our scientists, who play chess by post.">
    <option id="dismiss" name="Dismiss the two" scientists="-2" funding="0.1"/>
    <option id="stand" name="Stand by them" funding="-0.05"/>
  </request>
  <request id="the-flying-club" name="The flying club" about="member" if="aircraft-lost" once="true"
           text="Since we lost an aircraft, some crop sprayers and retired airline pilots in {bloc} have been going up in its place. They follow UFOs with a camera, and their pictures are very good. There were fourteen of them, and there are now eleven.">
    <option id="use" name="Give them our frequency" names-operation="true" panic="9"/>
    <option id="ignore" name="Know nothing about it" panic="4"/>
  </request>
  <request id="the-long-shot" name="The long shot" if="design-half-done" once="true" weight="3" answer-days="10"
           only-with="item:ember"
           text="The ring is at least half built. A launch crew has found one heavy rocket that was never used, and thinks that it could hardly miss. Ember in the nose would do more harm, and either way the pieces will come down on somebody.">
    <option id="ember" name="Launch it with ember" costs="200000" panic-all="3" design="-15">
      <takes id="ember" count="14"/>
    </option>
    <option id="ballast" name="Launch it with ballast" costs="180000" panic-all="1" design="-6"/>
    <option id="shed" name="Leave it in its shed" panic-all="1"/>
  </request>
  <request id="radio-silence" name="A quiet week" needs="the-ring"
           only-with="topic:the-ring"
           text="An astronomer thinks that the ring is steered by a whisper, and that she could spoil it if she could hear it. She needs our radar at {base} to be silent, or else every telephone on Earth. She has waited thirty years for a signal, and had hoped for a nicer one.">
    <option id="radar" name="Silence our radar" radar-off-days="7" design="-5"/>
    <option id="world" name="Silence everybody else" panic-all="3" design="-7"/>
    <option id="refuse" name="Keep transmitting" design="2"/>
  </request>

  <!-- Those who live beside us, and those who do not. -->
  <request id="the-wells" name="The wells" about="host" from-day="75" once="true"
           text="The wells near our base in {bloc} have begun to taste of aviation fuel. Officially there is no base, and so there is no fuel. The district nurse has sent us a bottle, correctly addressed.">
    <option id="clean" name="Clean it up, and own to it" costs="210000" panic="-9"/>
    <option id="deny" name="Return it to the sender" panic="5"/>
  </request>
  <request id="the-landlord" name="The lease" about="host" if="many-bases"
           text="Now that we have bases elsewhere, people in {bloc} wonder why they should live beside a target. The nearest town has lost its tourists and cannot insure its school. The mayor does not want charity, and has brought three school leavers who are good with their hands.">
    <option id="jobs" name="Take on their apprentices" costs="340000" engineers="3" panic="-6"/>
    <option id="lease" name="Refer them to the lease" panic="5"/>
  </request>
  <request id="an-empty-sky" name="An empty sky" about="unguarded" least-panic="30"
           text="We have no base in {bloc}, and a town there has built one out of plywood so that the children will sleep. The carpenter asks whether we could spare a real soldier to stand outside it. He has already made the sentry box.">
    <option id="soldier" name="Send a real soldier" soldier-away-days="30" panic="-8"/>
    <option id="photograph" name="Send a signed photograph" panic="4"/>
  </request>
  <request id="the-hilltop" name="The people on the hill" about="member" least-panic="55"
           text="Nine thousand people in {bloc} have sold their houses and gone up a hill, to be collected. It is cold there, and they have brought no food. The analysts point out that if a ship did come, we should learn a good deal.">
    <option id="feed" name="Send soup, and then buses" costs="300000" panic="-13"/>
    <option id="watch" name="Hide instruments on the hill" names-operation="true" panic="8"/>
    <option id="wait" name="Wait for them to come down" panic="4"/>
  </request>

  <!-- What we have found, and who else wants it. -->
  <request id="the-waiting-list" name="The waiting list" about="member" needs="lattice-surgery"
           only-with="topic:lattice-surgery item:lattice"
           text="A surgeon in {bloc} has read our paper on lattice, and has four hundred children with bad hearts. She has worked out how much she needs. It is about what we would put into armour for a squad, and she has worked that out too.">
    <option id="lattice" name="Send her the lattice" costs="40000" panic="-9">
      <takes id="lattice" count="45"/>
    </option>
    <option id="refuse" name="Keep it for the soldiers" panic="4"/>
  </request>
  <request id="the-sleeper" name="The sleeper" about="member" needs="cradles" once="true"
           only-with="topic:cradles item:cradle"
           text="A farmer in {bloc} has dug up a cradle with a woman asleep in it. While she sleeps it goes on talking to the ring, and we can listen. Her husband comes every day, and reads her the football results.">
    <option id="wake" name="Wake her" costs="230000" panic="-7">
      <gives id="cradle"/>
    </option>
    <option id="listen" name="Let her sleep, and listen" design="-4" panic="11"/>
  </request>
  <request id="the-scrap-market" name="The scrap market" about="member" needs="lattice" from-day="70"
           only-with="topic:lattice item:lattice item:ember"
           text="There is a market in {bloc} where pieces of UFO are sold by the bucket. Children do the collecting, since they fit into the gaps. We can have the stock by paying, which will send more of them out, or by raiding it, which will not be forgiven.">
    <option id="buy" name="Buy the stock" costs="130000" panic="3">
      <gives id="lattice" count="30"/> <gives id="ember" count="10"/>
    </option>
    <option id="raid" name="Raid the market" soldier-away-days="7" panic="8">
      <gives id="lattice" count="30"/> <gives id="ember" count="10"/>
    </option>
    <option id="ignore" name="Look the other way" panic="3"/>
  </request>
  <request id="the-lost-ferry" name="The lost ferry" from-day="33" answer-days="2" once="true"
           text="A ferry with six hundred aboard has stopped answering, in fog. It has nothing to do with the aliens. The coastguard has heard that we have a very good radar, and asks whether it could be pointed at the sea.">
    <option id="radar" name="Turn the radar to the sea" radar-off-days="4" panic-all="-1"/>
    <option id="watch" name="Keep watching the sky" panic-all="1"/>
  </request>

  <!-- Petitions, which the player brings. -->
  <request id="relief-mission" name="Relief mission" petition="true" about="member" least-panic="35" rest-days="25"
           text="We can send blankets, doctors and glass for the windows to {bloc}. It would take fewer lorries if one of our best soldiers went with them. People like to meet somebody who has seen an alien and is still about.">
    <option id="convoy" name="Send the full convoy" costs="400000" panic="-16"/>
    <option id="soldier" name="Send less, with our best" costs="220000" soldier-away-days="24" panic="-14"/>
  </request>
  <request id="shelters" name="Shelters" petition="true" needs="civil-defence" about="member" least-panic="20" rest-days="40"
           only-with="topic:civil-defence"
           text="There are tunnels, cellars and old mines enough in {bloc}, if somebody would fit them with doors. We cannot swear that a door will help. People go back to work when they know where they would run.">
    <option id="engineers" name="Give them our engineers" costs="100000" engineers="-3" panic="-14"/>
    <option id="builders" name="Pay local builders" costs="320000" panic="-13"/>
  </request>
  <request id="win-back" name="Win a bloc back" petition="true" needs="embassies" about="left" rest-days="60"
           only-with="topic:embassies item:lattice item:ember"
           text="Our embassy in {bloc} has stayed open, as a library. Certain officials have been borrowing a great many books. They could bring their people back to the council, given money, or something that would hurt a UFO.">
    <option id="money" name="Pay for their defence" costs="1600000" returns-bloc="true"/>
    <option id="materials" name="Arm them from our stores" costs="1050000" returns-bloc="true">
      <takes id="lattice" count="80"/> <takes id="ember" count="40"/>
    </option>
  </request>
  <request id="emergency-loan" name="Emergency loan" petition="true" if="poor" rest-days="120"
           text="The council will find us money if we ask in open session, and does not expect to see it again. We shall have to read out our bank balance. The whole world will then know what stands between it and the aliens.">
    <option id="small" name="Ask for enough to get by" pays="400000" panic-all="4"/>
    <option id="large" name="Tell them how bad it is" pays="850000" panic-all="9"/>
  </request>
</rules>
