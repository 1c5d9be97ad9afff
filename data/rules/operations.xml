<?xml version="1.0" encoding="UTF-8"?>
<!-- The Overmind's operations. Their names are the analysts'. -->
<rules>
  <plotting at-once="2" one-more-days="150" most-at-once="3" gap-days="17" contest="0.6" favour="0.6"
            design-share="0.68" design-from-day="31" design-per-resource="0.0125" technology-per-resource="0.006"
            foil-setback="1" outpost-setback="2" warden-setback="10" final-setback="30"
            warden-away-days="30" lair-crew="13" trail-of-foil="0.1" trail-of-flight="0.22" trail-of-captive="0.02"/>

  <operation id="census" name="The Census" aim="heartland" worth="60" from-day="10" rest-days="50"
             only-with="task:research craft:scout task:abduction craft:abductor"
             description="They are measuring one region, street by street. What they learn will go into their ships and their armour."
             advice="Shoot the surveyors down, or catch them on the ground."
             succeeded="The ships over {place} were taking our measure, and they have it. Expect better ones."
             foiled="The ships over {place} were taking our measure. They have gone home with half a page.">
    <stage id="census-overflights" task="research" name="Overflights">
      <wave duty="survey" craft="scout" most-gap-days="1" stay-hours="6"/>
    </stage>
    <stage id="census-soundings" task="research" name="Soundings" spread-km="300">
      <wave duty="land" craft="scout" signature="0.06" least-gap-days="5" most-gap-days="9" stay-hours="9"/>
      <fallback id="census-soundings-elsewhere" task="research" name="Soundings elsewhere" moves="true">
        <wave duty="land" craft="scout" escorts="1" least-gap-days="4" most-gap-days="8" stay-hours="7"/>
      </fallback>
    </stage>
    <stage id="census-specimens" task="abduction" name="Specimens" panic="4">
      <wave duty="land" craft="abductor" escorts="1" least-gap-days="6" most-gap-days="10" stay-hours="7"/>
    </stage>
    <prize technology="5" design="3"/>
  </operation>

  <operation id="tithe" name="The Tithe" aim="heartland" worth="55" from-day="14" rest-days="50"
             only-with="task:harvest craft:scout craft:harvester"
             description="They mean to strip one region's farms, and build with what they take."
             advice="Harvesters are slow, and must get away to count. The council may also offer to bring the crop in early."
             succeeded="The fields round {place} have been stripped to the clay. It will all come back as ships."
             foiled="They came for the harvest round {place}, and it is still in the barns.">
    <stage id="tithe-assessment" task="harvest" name="Assessing the crop" panic="0">
      <wave duty="survey" craft="scout" signature="0.03" least-gap-days="2" most-gap-days="5" stay-hours="4"/>
    </stage>
    <stage id="tithe-reaping" task="harvest" name="The reaping" panic="4">
      <wave duty="land" craft="harvester" escorts="2" least-gap-days="12" most-gap-days="18" stay-hours="4"/>
      <fallback id="tithe-gleaning" task="harvest" name="The gleaning" moves="true">
        <wave duty="land" craft="harvester" escorts="1" least-gap-days="5" most-gap-days="9" stay-hours="4"/>
      </fallback>
    </stage>
    <prize resources="50" technology="2" design="5" panic="10"/>
  </operation>

  <operation id="courtship" name="The Courtship" aim="frightened" pressure="12" worth="130" from-day="55" rest-days="50"
             only-with="task:research craft:scout task:abduction craft:abductor task:terror craft:raider task:infiltration"
             description="They are frightening one government, so as to offer it peace. If it listens, its bloc will leave us."
             advice="Stop one ship of the embassy, or have the bloc's panic under 35 when it lands."
             succeeded="They frightened {place} for a month, and then offered to stop. The government has signed."
             foiled="They meant to frighten {place} into signing. The pen is still in the drawer.">
    <stage id="courtship-listening" task="research" name="Listening to the capital" spread-km="200">
      <wave duty="survey" craft="scout" signature="0.03" least-gap-days="2" most-gap-days="5" stay-hours="5"/>
    </stage>
    <stage id="courtship-warning" task="abduction" name="A warning" panic="14">
      <wave duty="land" craft="abductor" signature="0.1" least-gap-days="7" most-gap-days="12" stay-hours="7"/>
      <fallback id="courtship-threat" task="terror" name="A louder warning" moves="true" panic="22">
        <wave duty="land" craft="raider" least-gap-days="5" most-gap-days="9" stay-hours="9"/>
      </fallback>
    </stage>
    <stage id="courtship-embassy" task="infiltration" name="The embassy" panic="0">
      <wave duty="land" craft="abductor" count="2" escorts="1" least-gap-days="12" most-gap-days="18" stay-hours="12"/>
    </stage>
    <prize takes-bloc-at="35" design="5"/>
  </operation>

  <operation id="blindfold" name="The Blindfold" aim="base" worth="70" from-day="35" rest-days="70"
             only-with="task:research craft:scout"
             description="They are sowing something in a ring round one of our bases. When the ring closes, its radar will show nothing for weeks."
             advice="Stop the sowers, harden the radar, or make them believe that the base is somewhere else."
             succeeded="The things that they planted round {place} have begun to sing, and our radar hears nothing else."
             foiled="They meant to blind our radar from {place}. We can still see.">
    <stage id="blindfold-listening" task="research" name="Listening for radar" spread-km="500" panic="0">
      <wave duty="survey" craft="scout" signature="0.03" least-gap-days="2" most-gap-days="5" stay-hours="2"/>
    </stage>
    <stage id="blindfold-sowing" task="research" name="Sowing the jammers" spread-km="1100">
      <wave duty="land" craft="scout" count="2" signature="0.03" least-gap-days="10" most-gap-days="16" stay-hours="3"/>
    </stage>
    <prize blinds-days="14" design="3"/>
  </operation>

  <operation id="lure" name="The Lure" aim="losses" worth="60" from-day="30" rest-days="45" setbacks="1"
             only-with="task:research craft:scout task:air-superiority craft:decoy"
             description="The easy target is a beacon, and there are fighters running dark beside it. They want our interceptors."
             advice="Leave it alone, and they will tire of waiting. Or go in strength, and kill the fighters."
             succeeded="The beacon over {place} was bait, and we took it."
             foiled="The beacon over {place} was bait. They waited a long time beside it, and caught nothing.">
    <stage id="lure-timing" task="research" name="Timing our fighters" panic="0">
      <wave duty="survey" craft="scout" signature="0.03" least-gap-days="2" most-gap-days="5" stay-hours="1"/>
      <fallback id="lure-watching" task="research" name="Watching from afar" spread-km="1500" moves="true" panic="0">
        <wave duty="survey" craft="scout" signature="0.03" least-gap-days="2" most-gap-days="4" stay-hours="0.5"/>
      </fallback>
    </stage>
    <stage id="lure-trap" task="air-superiority" name="The trap">
      <wave duty="survey" craft="decoy" escorts="2" escort-signature="0.02" least-gap-days="8" most-gap-days="14" stay-hours="8"/>
    </stage>
    <prize technology="3" design="3"/>
  </operation>

  <operation id="housebreaking" name="Housebreaking" aim="base" worth="135" from-day="60" rest-days="140" setbacks="1"
             only-with="task:retaliation craft:scout craft:assault-ship"
             description="They are searching for one of our bases. If they find it, an assault ship will follow within days."
             advice="Down the scouts, go silent, or give them a false base to find. If they come, have batteries and a garrison waiting."
             succeeded="The searching round {place} was for our front door, and they have been through it."
             foiled="The searching round {place} was for our front door. It is still shut.">
    <stage id="housebreaking-search" task="retaliation" name="The search" panic="0">
      <wave duty="survey" craft="scout" count="2" signature="0.04" least-gap-days="4" most-gap-days="8" stay-hours="6"/>
    </stage>
    <stage id="housebreaking-assault" task="retaliation" name="The assault">
      <wave duty="land" craft="assault-ship" escorts="2" least-gap-days="5" most-gap-days="8" stay-hours="6"/>
      <fallback id="housebreaking-second-try" task="retaliation" name="A second try">
        <wave duty="survey" craft="scout" signature="0.04" least-gap-days="4" most-gap-days="8" stay-hours="4"/>
        <wave duty="land" craft="assault-ship" escorts="1" least-gap-days="3" most-gap-days="6" stay-hours="6"/>
      </fallback>
    </stage>
    <prize design="8"/>
  </operation>

  <operation id="pale-fever" name="The Pale Fever" aim="heartland" worth="90" from-day="70" rest-days="70"
             only-with="task:abduction craft:abductor task:research craft:freighter"
             description="They are taking people and putting them back. We think that they are breeding a sickness to fit us."
             advice="Stop the abductors or the freighter, or find a vaccine. The council may also offer to close the region."
             succeeded="The people whom they returned to {place} were carrying something. It is spreading."
             foiled="They were breeding a sickness for {place}. The wards there are quiet.">
    <stage id="pale-fever-cultures" task="abduction" name="Taking cultures" panic="5">
      <wave duty="land" craft="abductor" signature="0.08" least-gap-days="3" most-gap-days="6" stay-hours="7"/>
      <fallback id="pale-fever-other-hosts" task="abduction" name="Other hosts" moves="true" panic="5">
        <wave duty="land" craft="abductor" escorts="1" least-gap-days="4" most-gap-days="8" stay-hours="6"/>
      </fallback>
    </stage>
    <stage id="pale-fever-sowing" task="research" name="Seeding the water" spread-km="100">
      <wave duty="land" craft="freighter" escorts="2" least-gap-days="14" most-gap-days="20" stay-hours="6"/>
    </stage>
    <prize plague-days="40" plague-panic="0.9" design="4" technology="2"/>
  </operation>

  <operation id="ransom" name="The Ransom" aim="heartland" worth="85" from-day="60" rest-days="90"
             only-with="task:research craft:scout task:abduction craft:abductor"
             description="They are collecting ministers' families. They will trade them for the captives in our cells, who have seen where we live."
             advice="Stop the abductors, or have no captive left to trade. The council may also offer to hide its people."
             succeeded="They took hostages from {place}, and the council opened our cells to get them back. Our captives know the way here."
             foiled="They were taking hostages from {place} to trade for our captives. There has been no trade.">
    <stage id="ransom-addresses" task="research" name="Learning addresses" spread-km="150">
      <wave duty="survey" craft="scout" signature="0.03" least-gap-days="2" most-gap-days="5" stay-hours="4"/>
    </stage>
    <stage id="ransom-hostages" task="abduction" name="Taking hostages" panic="8">
      <wave duty="land" craft="abductor" escorts="2" least-gap-days="10" most-gap-days="16" stay-hours="5"/>
    </stage>
    <prize frees-captives="true" design="4" technology="2"/>
  </operation>

  <operation id="citadel" name="The Citadel" aim="wilds" worth="100" from-day="25" rest-days="45"
             only-with="task:build-outpost craft:freighter task:supply-outpost"
             description="They are building something large in open country. Finished, it will feed their fleet and the ring."
             advice="Down the freighters, or find the works and raid them before they are fed."
             succeeded="The freighters near {place} were raising a citadel, and it is finished."
             foiled="The freighters near {place} were raising a citadel. It will not be finished.">
    <stage id="citadel-footings" task="build-outpost" name="The footings">
      <wave duty="land" craft="freighter" signature="0.1" least-gap-days="6" most-gap-days="12" stay-hours="7"/>
    </stage>
    <stage id="citadel-walls" task="supply-outpost" name="The walls">
      <wave duty="land" craft="freighter" escorts="2" least-gap-days="16" most-gap-days="24" stay-hours="6"/>
    </stage>
    <prize design="7" technology="3"/>
  </operation>

  <operation id="long-night" name="The Long Night" aim="heartland" worth="110" from-day="15" rest-days="45"
             only-with="task:terror craft:raider"
             description="They mean to burn two cities of one region, under our noses, to show the world that we cannot stop them."
             advice="Down the raiders or beat them in the streets. The council may also offer to empty the second city."
             succeeded="They burned {place} and its neighbour so that everyone would watch. Everyone did."
             foiled="They meant to make an example of {place}. It has become another kind of example.">
    <stage id="long-night-first" task="terror" name="The first city" panic="22">
      <wave duty="land" craft="raider" escorts="1" least-gap-days="5" most-gap-days="10" stay-hours="9"/>
    </stage>
    <stage id="long-night-second" task="terror" name="The second city" moves="true" panic="22">
      <wave duty="land" craft="raider" escorts="2" least-gap-days="14" most-gap-days="20" stay-hours="9"/>
    </stage>
    <prize panic="14" design="5" technology="1"/>
  </operation>

  <operation id="closing-the-ring" name="Closing the Ring" aim="heartland" worth="1000" rest-days="20"
             only-with="task:research craft:freighter task:terror craft:raider"
             description="The ring is whole, and needs only to be tied to the ground. Three anchors will do it, and then the war is over."
             advice="Stop two of the landings, by air or on the ground. Or kill the Warden who is in charge. It is too late to set the ring back in any other way."
             succeeded="The last anchor went down at {place}."
             foiled="The anchors at {place} did not hold, and a third of the ring has torn loose. They will begin again.">
    <stage id="ring-first-anchor" task="research" name="The first anchor" spread-km="200" panic="6">
      <wave duty="land" craft="freighter" escorts="1" least-gap-days="8" most-gap-days="12" stay-hours="18"/>
    </stage>
    <stage id="ring-second-anchor" task="research" name="The second anchor" spread-km="200" moves="true" panic="6">
      <wave duty="land" craft="freighter" escorts="2" least-gap-days="10" most-gap-days="14" stay-hours="18"/>
    </stage>
    <stage id="ring-last-anchor" task="terror" name="The last anchor">
      <wave duty="land" craft="raider" escorts="2" least-gap-days="10" most-gap-days="14" stay-hours="20"/>
    </stage>
    <prize wins="true"/>
  </operation>
</rules>
