<?xml version="1.0" encoding="UTF-8"?>
<!-- What battles are fought for. docs/battle-rules.md explains each element. -->
<rules>
  <!-- At a wreck. -->
  <engagement id="secure-wreck" name="Secure the wreck" site="crash" crew-per-gun="4" usual-crew="5" usual-ufo="scout"
              briefing="A UFO is down, and its crew is hurt. They would rather burn the drive than let us have it, and will start as soon as they know that we are here.">
    <arises id="any"/>
    <objective id="wreck" kind="clear" main="true" worth="55" salvage="0.5" name="Clear the wreck"
               description="Beat the crew, and the hull is ours."/>
    <objective id="drive" kind="reach" at="heart" work-s="4" spoil-s="30" worth="45" salvage="0.5" funds="350000" name="Save the drive"
               description="Once the alarm is raised, one of them goes to burn it."/>
    <force id="scuttler" character="alerted-wrecker" count="1" from="inside" makes-for="drive"/>
  </engagement>

  <engagement id="vent-drive" name="Vent the drive" site="crash" crew-share="0.9" places="farm village suburb petrol-station factory rail-yard"
              usual-day="8" usual-crew="6" usual-ufo="scout"
              briefing="It came down beside people, and its drive is running away. The crew knows, and does not mean to let us near it. A family is still in one of the buildings, and will not come out for a loudhailer.">
    <arises id="among-people" from-day="8" weight="0.8"/>
    <objective id="drive" kind="reach" main="true" at="heart" work-s="10" clock-s="150" worth="60" salvage="1" panic="4" name="Vent the drive"
               description="If it burns, there will be no wreck, and no harvest here for years."/>
    <objective id="family" kind="evacuate" unit="evacuee" group-size="4" need="3" at="building" work-s="2" clock-s="90" worth="40" calm="3" panic="1"
               funds="450000" name="Get the family out" description="After that they will have breathed too much of it."/>
  </engagement>

  <engagement id="take-officer" name="Take an officer alive" site="crash" crew-share="0.75" only-with="unit:warden" usual-day="110" usual-crew="7" usual-strength="1.15" usual-ufo="abductor"
              briefing="There was an officer aboard, and it has lived. It will not stay to be taken: a minute and a half after the alarm it runs for the edge of the map.">
    <arises id="important-ship" tasks="infiltration build-outpost supply-outpost terror retaliation abduction" from-day="110" weight="0.8"/>
    <objective id="officer" kind="capture" main="true" unit="warden" character="fugitive" at="heart" worth="65" salvage="0.6" clock-s="130" clock-waits-for-alarm="true" name="Take the officer alive"
               description="The squad fires over its head, and goes in with batons."/>
    <objective id="pod" kind="carry" at="outlying" work-s="4" spoil-s="20" worth="35" salvage="0.4" funds="950000" name="Bring back the records"
               description="They were thrown clear in the crash, and the crew is looking for them."/>
    <force id="searchers" character="alerted-wrecker" count="1.5" from="outside" makes-for="pod"/>
  </engagement>

  <engagement id="hold-wreck" name="Hold the wreck" site="crash" crew-share="0.65" usual-day="45" usual-crew="7" usual-strength="1.05" usual-ufo="harvester"
              briefing="The wreck is calling for help, and help is coming. The salvage team needs a minute beside it. The beacon lies some way off, and will bring more for as long as it sounds.">
    <arises id="worth-coming-for" tasks="harvest research build-outpost supply-outpost air-superiority abduction" from-day="45" weight="0.9"/>
    <objective id="hull" kind="hold" main="true" at="outside" work-s="60" spoil-s="15" worth="65" salvage="0.8" name="Hold while it is stripped"
               description="Someone must stay beside it. If the relief party gets there first, they will burn it."/>
    <objective id="beacon" kind="destroy" at="outlying" work-s="5" worth="35" salvage="0.2" calm="3" funds="800000" name="Silence the beacon"
               description="Its song is keeping the whole province awake."/>
    <force id="relief" character="wrecker" count="2" makes-for="hull" on="alarm" after-s="35" waves="2" every-s="45"/>
    <force id="beacon-guard" character="keeper" count="1" beside="beacon"/>
  </engagement>

  <engagement id="downed-pilot" name="Reach the pilot first" site="landing" crew-share="0.8" usual-day="30" usual-crew="5" usual-ufo="fighter"
              briefing="Our pilot is alive and hiding. The UFO that won the fight has landed to finish it, and its hunters are already out.">
    <arises id="shot-down" site="crash" aircraft-lost="true"/>
    <objective id="pilot" kind="escort" main="true" unit="downed-pilot" at="outlying" work-s="3" worth="65" funds="250000" calm="1" panic="2" name="Bring the pilot home"
               description="The pilot follows whoever comes, and is slow."/>
    <objective id="recorder" kind="carry" at="outlying" work-s="4" spoil-s="25" worth="35" funds="300000" name="Recover the recorder"
               description="It holds the whole fight, and the makers will pay to see it."/>
    <force id="hunters" character="wrecker" count="2" from="outside" makes-for="pilot" after-s="55"/>
    <force id="scavengers" character="alerted-wrecker" count="1" from="inside" makes-for="recorder"/>
  </engagement>

  <!-- At a landing. -->
  <engagement id="stop-takeoff" name="Stop the take-off" site="landing" crew-per-gun="4" usual-crew="7" usual-ufo="harvester"
              briefing="They have what they came for, and the drive is warming. Wreck it before they lift. Their last load is still lying in the field.">
    <arises id="at-work" tasks="research harvest build-outpost supply-outpost retaliation air-superiority feint"/>
    <arises id="otherwise" weight="0.1"/>
    <objective id="drive" kind="destroy" main="true" at="heart" work-s="4" clock-s="140" aliens-leave="true" worth="65" salvage="0.7" stops-task="true"
               name="Wreck the drive" description="A charge will do it, or a rocket through the door."/>
    <objective id="load" kind="carry" at="outlying" work-s="5" spoil-s="25" worth="35" salvage="0.3" funds="800000" name="Take their last load"
               description="Whoever carries it is slow. They will fetch it in when the alarm is raised."/>
    <force id="porters" character="alerted-wrecker" count="1" from="outside" makes-for="load"/>
  </engagement>

  <engagement id="free-abductees" name="Free the abductees" site="landing" crew-share="0.9" usual-day="12" usual-crew="7" usual-ufo="abductor"
              briefing="Five people are in the cradles, alive. Once the alarm is raised, the crew will begin to empty them the quick way. The mast outside is how the Overmind keeps hold of the ship.">
    <arises id="landed" tasks="abduction"/>
    <arises id="crashed" site="crash" tasks="abduction" weight="1.2"/>
    <objective id="cradles" kind="free" main="true" unit="abductee" group-size="5" need="3" at="heart" work-s="8" spoil-s="105" worth="65" calm="4" panic="3"
               salvage="0.3" stops-task="true" name="Free the abductees" description="Open the cradles, and they run for the transport. Three must reach it."/>
    <objective id="mast" kind="destroy" at="outlying" work-s="5" worth="35" salvage="0.7" calm="1" funds="900000" name="Fell the homing mast"
               description="While it stands, the Overmind can burn the ship from afar."/>
    <force id="orderly" character="alerted-wrecker" count="1" from="inside" makes-for="cradles"/>
    <force id="mast-guard" character="keeper" count="1.5" beside="mast"/>
    <force id="foragers" count="2" on="alarm" after-s="170"/>
  </engagement>

  <engagement id="free-our-own" name="Free one of our own" site="landing" crew-share="0.85" usual-day="120" usual-crew="7" usual-strength="1.15" usual-ufo="abductor"
              briefing="The locator that we have been listening to is inside this ship. There will be no second try: once the alarm is raised, someone will be sent to see that we find nobody alive. What they have learned from the prisoner is in a case outside.">
    <arises id="landed" holds-prisoner="true"/>
    <arises id="crashed" site="crash" holds-prisoner="true"/>
    <objective id="prisoner" kind="free" main="true" unit="prisoner" at="heart" work-s="6" spoil-s="100" worth="70" salvage="0.5" frees-prisoner="true"
               name="Free the prisoner" description="Open the cradle, and see that the prisoner reaches the transport."/>
    <objective id="notes" kind="carry" at="outlying" work-s="4" worth="30" salvage="0.5" funds="700000" name="Take their notes"
               description="The council will pay to know what was asked."/>
    <force id="gaoler" character="alerted-wrecker" count="1" from="outside" makes-for="prisoner"/>
    <force id="relief" count="2" on="alarm" after-s="150"/>
  </engagement>

  <engagement id="extract-envoy" name="Extract the envoy" site="landing" crew-share="0.8" places="suburb village airfield port city-block hospital"
              usual-day="75" usual-crew="7" usual-strength="1.1" usual-ufo="abductor"
              briefing="A minister came here to sign, and has thought better of it. She is hiding, and they do not yet know where. The papers that she did sign are aboard their ship.">
    <arises id="talks" tasks="infiltration" weight="3"/>
    <arises id="talks-broken-off" site="crash" tasks="infiltration" weight="1.5"/>
    <arises id="caught-in-a-raid" site="terror" from-day="75" weight="0.5"/>
    <objective id="envoy" kind="escort" main="true" unit="envoy" at="building" work-s="3" worth="60" calm="4" panic="3" stops-task="true" salvage="0.4"
               name="Bring the envoy out" description="She follows whoever comes. The alarm sends them after her."/>
    <objective id="papers" kind="carry" at="inside" work-s="4" worth="40" funds="1300000" salvage="0.6" calm="2" name="Take the papers"
               description="Several governments would pay well to have them back."/>
    <force id="bailiffs" character="wrecker" count="2" makes-for="envoy" on="alarm" after-s="10" waves="2" every-s="45"/>
  </engagement>

  <!-- In a raid. -->
  <engagement id="evacuation" name="Lead them out" site="terror" crew-share="0.7" usual-day="20" usual-crew="10" usual-ufo="raider"
              briefing="Raiders are going from door to door. Three families are hiding, and will not move until they see a soldier. The raid is steered from a spire in the middle of the district.">
    <arises id="raid"/>
    <objective id="families" kind="evacuate" main="true" unit="evacuee" groups="3" group-size="3" need="6" at="building" to="edge" work-s="2" worth="65"
               calm="2" panic="4" stops-task="true" salvage="0.4" name="Evacuate the families"
               description="Each runs for the evacuation point once it is reached. Six of the nine must get there."/>
    <objective id="spire" kind="destroy" at="outside" work-s="6" worth="35" calm="4" salvage="0.6" funds="600000" name="Destroy the spire"
               description="The province will sleep better without it."/>
    <force id="second-wave" count="2" after-s="130" waves="2" every-s="70"/>
  </engagement>

  <engagement id="hospital-or-power" name="The hospital and the power station" site="terror" crew-share="0.8" places="hospital" civilians="6"
              usual-day="40" usual-crew="10" usual-strength="1.05" usual-ufo="raider"
              briefing="They have left a charge in the hospital, and another in the power station. There is time to reach one. There may be time for both, and people have died finding out.">
    <arises id="raid" from-day="40" weight="0.8"/>
    <objective id="hospital" kind="reach" main="true" at="building" building="hospital" work-s="15" clock-s="135" worth="55" calm="3" panic="5" stops-task="true"
               salvage="0.5" name="Save the hospital" description="Someone must work on the charge for a quarter of a minute."/>
    <objective id="power" kind="reach" at="building" building="turbine-hall" work-s="15" clock-s="135" worth="45" funds="1450000" panic="3" salvage="0.5" calm="2"
               name="Save the power station" description="The bloc will pay for the lights that stay on."/>
    <force id="turbine-guard" character="keeper" count="2" beside="power"/>
  </engagement>

  <engagement id="escort-convoy" name="Escort the convoy" site="terror" crew-share="0.7" places="village suburb petrol-station farm port"
              usual-day="30" usual-crew="10" usual-ufo="raider"
              briefing="Two cars are trying to get out, and the road runs through the raid. They move only with a soldier near, and at the first shot everyone will be face down in the ditch.">
    <arises id="raid" from-day="30" weight="0.8"/>
    <arises id="farms-emptied" site="landing" tasks="harvest" weight="0.5"/>
    <objective id="convoy" kind="escort" main="true" unit="evacuee" character="passenger" group-leader="driver" vehicle="car" groups="2" group-size="3" need="4"
               at="outlying" to="edge" work-s="2" worth="65" calm="2" panic="4" stops-task="true" salvage="0.4" name="See the convoy through"
               description="Four of the six must get to the far end of the road."/>
    <objective id="mast" kind="destroy" at="outside" work-s="5" worth="35" calm="3" salvage="0.6" funds="600000" name="Destroy the watch mast"
               description="It is how they find the roads."/>
    <force id="ambush" count="2.5" on="objective" objective="convoy" after-s="15" waves="2" every-s="45"/>
    <force id="strider" unit="strider" count="1" from-strength="1.25" on="objective" objective="convoy" after-s="30"/>
  </engagement>

  <!-- At an outpost. -->
  <engagement id="seize-core" name="Seize the relay core" site="outpost" crew-share="0.65" crew-per-gun="4" usual-day="90" usual-crew="10" usual-strength="1.12"
              briefing="The core is in the heart of the hive. Take it and go: from the alarm onwards they will keep coming, and there are more of them than of us.">
    <arises id="outpost"/>
    <objective id="core" kind="carry" main="true" at="heart" work-s="6" worth="65" salvage="0.7" stops-task="true" clock-s="150" clock-waits-for-alarm="true" name="Bring out the core"
               description="After that the hive closes over it. The outpost dies without it, and whoever carries it is slow.">
      <item id="relay-core" only-with="item:relay-core"/>
    </objective>
    <objective id="stores" kind="carry" at="outlying" work-s="5" spoil-s="25" worth="35" salvage="0.3" funds="1100000" calm="1" name="Take the ember store"
               description="They will burn it when the alarm is raised."/>
    <force id="storeman" character="alerted-wrecker" count="1" from="outside" makes-for="stores"/>
    <force id="recalled" count="1.5" on="alarm" after-s="160" waves="3" every-s="45"/>
    <force id="strider" unit="strider" count="1" from-strength="1.3" on="alarm" after-s="170"/>
  </engagement>

  <engagement id="sabotage" name="Sabotage the outpost" site="outpost" night="true" crew-share="0.7" crew-per-gun="4" usual-day="90" usual-crew="10" usual-strength="1.12"
              briefing="We go in the dark. The hive drinks through a tap root outside its walls, and a charge there will kill it by morning. If nobody sees us, we can also leave an ear on its line.">
    <arises id="outpost" weight="0.8"/>
    <objective id="tap-root" kind="destroy" main="true" at="outside" work-s="12" worth="60" salvage="0.6" stops-task="true" clock-s="130" clock-waits-for-alarm="true" name="Poison the tap root"
               description="After that it draws itself underground. The work takes time."/>
    <objective id="line" kind="reach" at="outlying" work-s="6" unseen="true" worth="40" salvage="0.4" funds="1300000" calm="2" name="Tap the line unseen"
               description="It is worth nothing once the alarm is raised."/>
    <force id="night-watch" count="1.5" on="alarm" after-s="130" waves="3" every-s="45"/>
  </engagement>

  <engagement id="base-defence" name="Defend the base" site="base" usual-day="120" usual-crew="10" usual-strength="1.15"
              briefing="They are in the lift and the hangars. There is nowhere to fall back to, and whatever they reach they will wreck.">
    <arises id="attack"/>
    <objective id="raiders" kind="clear" main="true" worth="60" salvage="1" stops-task="true" name="Hold the base"
               description="The Leader waits for them in the deepest room."/>
    <objective id="facilities" kind="hold" at="facilities" spoil-s="10" may-lose="1" worth="40" calm="2" name="Keep them from the facilities"
               description="Meet them at the door. A facility that they reach is out of action until it is repaired, and we can spare one."/>
  </engagement>

  <!-- The finale. -->
  <engagement id="the-gate" name="The gate" site="finale" garrison="outpost" crew-share="0.45" next="the-root" only-with="unit:root" crew-per-gun="4" usual-day="400" usual-crew="18" usual-strength="1.5"
              briefing="The sanctum is only the lid. The way down is in its great hall, and whoever opens it goes on at once, as they are. It will not stop calling for help, so do not stop either.">
    <arises id="seat"/>
    <objective id="gate" kind="reach" main="true" at="heart" work-s="8" worth="70" name="Open the way down"
               description="The squad goes on with its wounds, and with what it has not spent."/>
    <objective id="choir" kind="destroy" at="outlying" work-s="6" worth="30" calm="5" weakens-next="0.6" name="Break the choir spire"
               description="It calls the guard to the Root. Without it, most of them will not come."/>
    <force id="faithful" count="1.5" on="alarm" after-s="170" waves="4" every-s="45"/>
    <force id="strider" unit="strider" count="1" from="outside"/>
  </engagement>

  <engagement id="the-root" name="The Root" site="finale" interior="undercroft" crew-share="0.3" only-with="unit:root" usual-day="400" usual-crew="18" usual-strength="1.1"
              briefing="One mind wears all these peoples, and here it has taken root. Its Wardens shield it from the side chambers. Its hall is no place to linger while they live. When it is hurt it will stop singing, and we do not know what it will do instead.">
    <objective id="root" kind="destroy" main="true" unit="root" at="heart" worth="75" name="Kill the Root"
               description="Everything that it wears dies with it."/>
    <objective id="taken" kind="free" unit="abductee" group-size="4" need="2" at="inside" work-s="6" spoil-s="45" worth="25" calm="5" name="Free the first taken"
               description="They have been here since before we knew. It will not leave them to be found."/>
    <force id="keeper" character="alerted-wrecker" count="1" from="heart" makes-for="taken"/>
  </engagement>
<usual-squad id="last-battle" from-day="350" covers="6" skill="0.7" alien-grade="chosen"
               only-with="grade:chosen item:ember-rifle item:ember-shell item:trauma-kit item:sunburst-grenade item:star-rocket item:baton">
    <loadout id="leader"><issue id="ember-rifle"/> <issue id="ember-shell"/> <issue id="trauma-kit" count="2"/> <issue id="baton"/></loadout>
    <loadout id="scout"><issue id="ember-rifle"/> <issue id="ember-shell"/> <issue id="trauma-kit"/> <issue id="baton"/></loadout>
    <loadout id="cover"><issue id="ember-rifle"/> <issue id="ember-shell"/> <issue id="trauma-kit"/> <issue id="sunburst-grenade"/> <issue id="baton"/></loadout>
    <loadout id="breach">
      <issue id="ember-rifle"/> <issue id="ember-shell"/> <issue id="trauma-kit"/> <issue id="sunburst-grenade" count="2"/> <issue id="star-rocket" count="2"/>
    </loadout>
  </usual-squad>
</rules>
