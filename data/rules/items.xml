<?xml version="1.0" encoding="UTF-8"?>
<!-- Everything that can lie in the stores, and what each role starts out carrying. -->
<rules>
  <loadout id="leader">
    <issue id="rifle"/> <issue id="vest"/> <issue id="smoke-grenade" count="2"/> <issue id="medkit" count="2"/> <issue id="baton"/>
  </loadout>
  <loadout id="scout">
    <issue id="carbine"/> <issue id="light-vest"/> <issue id="smoke-grenade"/> <issue id="medkit"/> <issue id="baton"/>
  </loadout>
  <loadout id="cover">
    <issue id="rifle"/> <issue id="vest"/> <issue id="grenade"/> <issue id="medkit"/> <issue id="baton"/>
  </loadout>
  <loadout id="breach">
    <issue id="carbine"/> <issue id="heavy-vest"/> <issue id="grenade" count="2"/> <issue id="rocket" count="2"/>
    <issue id="medkit"/> <issue id="baton"/>
  </loadout>

  <!-- The first tier is on the market. -->
  <item id="rifle" name="Rifle" tier="1" price="3000" value="1500" bulk="0.3" description="Accurate enough, and heavy enough, for most work.">
    <gear slot="weapon" weapon="rifle"/>
  </item>
  <item id="carbine" name="Carbine" tier="1" price="2500" value="1200" bulk="0.3" description="Short and quick to reload, for those who go in close.">
    <gear slot="weapon" kg="3" weapon="carbine"/>
  </item>
  <item id="marksman-rifle" name="Marksman's rifle" tier="1" price="6000" value="3000" bulk="0.4" fallback="rifle"
        description="One slow, sure shot from beyond the enemy's reach.">
    <gear slot="weapon" kg="5.5" weapon="marksman-rifle"/>
  </item>
  <item id="machine-gun" name="Machine gun" tier="1" price="8000" value="4000" bulk="0.6" fallback="rifle"
        description="Keeps heads down while others move. It slows whoever carries it.">
    <gear slot="weapon" kg="9" weapon="machine-gun" pace="0.92"/>
  </item>
  <item id="shotgun" name="Shotgun" tier="1" price="2000" value="1000" bulk="0.3" fallback="carbine"
        description="Decisive in a corridor, and useless across a field.">
    <gear slot="weapon" kg="3.5" weapon="shotgun"/>
  </item>
  <item id="grenade" name="Grenade" tier="1" price="400" value="200" bulk="0.05" description="Reaches what is behind cover.">
    <gear slot="grenade" weapon="grenade"/>
  </item>
  <item id="smoke-grenade" name="Smoke grenade" tier="1" price="200" value="100" bulk="0.05" description="Hides a crossing, or a retreat.">
    <gear slot="smoke" weapon="smoke-grenade"/>
  </item>
  <item id="rocket" name="Rocket" tier="1" price="2500" value="1200" bulk="0.2" description="Opens walls, and ends gun positions.">
    <gear slot="rocket" weapon="rocket"/>
  </item>
  <item id="light-vest" name="Light vest" tier="1" price="2000" value="1000" bulk="0.3" description="Little protection, and no rattle.">
    <gear slot="armour" kg="3" shape="light" finish="plain" front-armour="3" rear-armour="2"/>
  </item>
  <item id="vest" name="Plate vest" tier="1" price="4000" value="2000" bulk="0.4" fallback="light-vest" description="Ceramic plates, front and back.">
    <gear slot="armour" shape="medium" finish="plain" front-armour="5" rear-armour="3"/>
  </item>
  <item id="heavy-vest" name="Assault vest" tier="1" price="9000" value="4500" bulk="0.5" fallback="vest"
        description="Doubled in front, for whoever is first through the door.">
    <gear slot="armour" kg="10" shape="heavy" finish="plain" front-armour="7" rear-armour="3"/>
  </item>
  <item id="medkit" name="Medkit" tier="1" price="800" value="400" bulk="0.05" description="Stops the bleeding, once.">
    <gear slot="medkit"/>
  </item>
  <item id="baton" name="Shock baton" tier="1" price="1000" value="500" bulk="0.1" description="Takes an alien alive, at arm's length.">
    <gear slot="baton" stun-damage="45"/>
  </item>
  <item id="night-goggles" name="Night goggles" tier="1" price="12000" value="6000" bulk="0.1" description="Gives back some of what the dark takes.">
    <gear slot="gadget" night-sight-m="12"/>
  </item>
  <item id="smart-sight" name="Smart sight" tier="1" price="15000" value="7500" bulk="0.1" needs="ballistic-optics"
        description="Marks where the shot will fall.">
    <gear slot="gadget" aim="0.1"/>
  </item>

  <!-- The second is ours, made with the aliens' lattice. -->
  <item id="coil-rifle" name="Coil rifle" tier="2" value="22000" bulk="0.3" fallback="rifle" description="Throws a lattice dart down a row of magnets.">
    <gear slot="weapon" weapon="coil-rifle"/>
  </item>
  <item id="coil-carbine" name="Coil carbine" tier="2" value="19000" bulk="0.3" fallback="carbine" description="A coil rifle with half the coils.">
    <gear slot="weapon" kg="3" weapon="coil-carbine"/>
  </item>
  <item id="coil-lance" name="Coil lance" tier="2" value="30000" bulk="0.4" fallback="marksman-rifle" description="Its dart arrives before the sound, and hardly drops.">
    <gear slot="weapon" kg="5.5" weapon="coil-lance"/>
  </item>
  <item id="coil-repeater" name="Coil repeater" tier="2" value="36000" bulk="0.6" fallback="machine-gun" description="A stream of darts, from a battery on the gunner's back.">
    <gear slot="weapon" kg="9" weapon="coil-repeater" pace="0.92"/>
  </item>
  <item id="thermite-grenade" name="Thermite grenade" tier="2" value="1500" bulk="0.05" fallback="grenade" description="Burns hot enough to trouble lattice.">
    <gear slot="grenade" weapon="thermite-grenade"/>
  </item>
  <item id="shaped-rocket" name="Shaped rocket" tier="2" value="5000" bulk="0.2" fallback="rocket" description="Its charge is cut to the grain of an alien hull.">
    <gear slot="rocket" weapon="shaped-rocket"/>
  </item>
  <item id="weave-suit" name="Weave suit" tier="2" value="24000" bulk="0.3" fallback="light-vest" description="Lattice drawn into thread. It weighs what a raincoat does.">
    <gear slot="armour" kg="1.5" shape="light" finish="lattice" front-armour="7" rear-armour="5" health="10" visibility="0.85"/>
  </item>
  <item id="lattice-armour" name="Lattice armour" tier="2" value="30000" bulk="0.4" fallback="vest" description="Hull plate, cut to fit a person.">
    <gear slot="armour" kg="6" shape="medium" finish="lattice" front-armour="9" rear-armour="6" health="20"/>
  </item>
  <item id="lattice-plate" name="Lattice plate" tier="2" value="42000" bulk="0.6" fallback="heavy-vest" description="As much hull plate as a person can run in.">
    <gear slot="armour" kg="10" shape="heavy" finish="lattice" front-armour="13" rear-armour="6" health="25" pace="0.94"/>
  </item>
  <item id="trauma-kit" name="Trauma kit" tier="2" value="3000" bulk="0.05" fallback="medkit" description="A foam that closes wounds, and puts a soldier back in the fight.">
    <gear slot="medkit" aid="1.8"/>
  </item>
  <item id="arc-baton" name="Arc baton" tier="2" value="8000" bulk="0.1" fallback="baton" description="Tuned to the collar that nearly every alien wears. One touch is usually enough.">
    <gear slot="baton" stun-damage="100"/>
  </item>
  <item id="ember-sniffer" name="Ember sniffer" tier="2" value="16000" bulk="0.1" description="Points to a charged alien weapon before its owner can be seen.">
    <gear slot="gadget" sharpness="1.8" night-sight-m="8"/>
  </item>
  <item id="quiet-helm" name="Quiet helm" tier="2" value="18000" bulk="0.2" description="Shuts out a Cantor's song, and much else that frightens.">
    <gear slot="gadget" kg="1.5" nerve="0.35"/>
  </item>

  <!-- The third is theirs, and burns ember. -->
  <item id="ember-rifle" name="Ember rifle" tier="3" value="55000" bulk="0.3" fallback="coil-rifle" description="An ember rod with a stock, a trigger and a safety catch.">
    <gear slot="weapon" weapon="ember-rifle"/>
  </item>
  <item id="ember-carbine" name="Ember carbine" tier="3" value="48000" bulk="0.3" fallback="coil-carbine" description="A short beam, and a fierce one.">
    <gear slot="weapon" kg="3" weapon="ember-carbine"/>
  </item>
  <item id="ember-needle" name="Ember needle" tier="3" value="70000" bulk="0.4" fallback="coil-lance" description="The Veils' own weapon, turned round.">
    <gear slot="weapon" kg="5" weapon="ember-needle"/>
  </item>
  <item id="ember-cannon" name="Ember cannon" tier="3" value="85000" bulk="0.7" fallback="coil-repeater" description="An emplacement's gun, on a harness.">
    <gear slot="weapon" kg="10" weapon="ember-cannon" pace="0.9"/>
  </item>
  <item id="sunburst-grenade" name="Sunburst grenade" tier="3" value="6000" bulk="0.05" fallback="thermite-grenade" description="A chip of ember, told to let go all at once.">
    <gear slot="grenade" weapon="sunburst-grenade"/>
  </item>
  <item id="star-rocket" name="Star rocket" tier="3" value="14000" bulk="0.2" fallback="shaped-rocket" description="Leaves a round room where the position was.">
    <gear slot="rocket" weapon="star-rocket"/>
  </item>
  <item id="veil-suit" name="Veil suit" tier="3" value="70000" bulk="0.3" fallback="weave-suit" description="Shows on its front what is behind its back.">
    <gear slot="armour" kg="2" shape="light" finish="ember" front-armour="10" rear-armour="8" health="25" visibility="0.45"/>
  </item>
  <item id="ember-shell" name="Ember shell" tier="3" value="80000" bulk="0.5" fallback="lattice-armour" description="Powered lattice, which drinks part of a beam.">
    <gear slot="armour" kg="6" shape="medium" finish="ember" front-armour="14" rear-armour="10" health="45"/>
  </item>
  <item id="bulwark-frame" name="Bulwark frame" tier="3" value="110000" bulk="0.9" fallback="lattice-plate" description="A walking wall, and about as easy to miss.">
    <gear slot="armour" kg="10" shape="heavy" finish="ember" front-armour="21" rear-armour="8" health="60" pace="0.9" visibility="1.3"/>
  </item>
  <item id="knit-graft" name="Knit graft" tier="3" value="50000" bulk="0.1" description="Borrowed tissue that closes its wearer's wounds.">
    <gear slot="gadget" heals-per-second="0.6"/>
  </item>
  <item id="burr-spurs" name="Burr spurs" tier="3" value="35000" bulk="0.2" description="Sprung greaves, copied from the fastest thing that we have met.">
    <gear slot="gadget" kg="2" pace="1.25"/>
  </item>

  <item id="cannon" name="Cannon" air-weapon="cannon" tier="1" price="40000" value="20000" bulk="2" description="For when the missiles are gone."/>
  <item id="missile" name="Seeker missile rack" air-weapon="missile" tier="1" price="60000" value="30000" bulk="2" description="Outranges the lightest alien guns."/>
  <item id="heavy-missile" name="Heavy missile rack" air-weapon="heavy-missile" tier="1" price="160000" value="80000" bulk="3" needs="heavy-airframes"
        description="Three shots, from outside almost any answer."/>
  <item id="rocket-pod" name="Rocket pod" air-weapon="rocket-pod" tier="1" price="50000" value="25000" bulk="2" description="Unguided, plentiful, and fired from too close."/>
  <item id="coil-cannon" name="Coil cannon" air-weapon="coil-cannon" tier="2" value="90000" bulk="2" description="A gun that reaches nearly as far as a missile."/>
  <item id="piercer" name="Piercer missile rack" air-weapon="piercer" tier="2" value="120000" bulk="3" description="Steers for the drive, and has a lattice nose to get there."/>
  <item id="ember-lance" name="Ember lance" air-weapon="ember-lance" tier="3" value="260000" bulk="3" description="A UFO's main gun, on an aircraft."/>
  <item id="star-torpedo" name="Star torpedo rack" air-weapon="star-torpedo" tier="3" value="300000" bulk="4" description="For the largest ships. It leaves little of the small ones."/>

  <item id="lattice" name="Lattice" value="3000" bulk="0.2" description="The grown metal of every alien hull."/>
  <item id="ember" name="Ember" value="8000" bulk="0.05" description="Warm, orange crystal that powers all that they make. We cannot make more."/>
  <item id="alien-arms" name="Alien arms" value="7000" bulk="0.3" description="Rods and horns that fire for their owners and for nobody else."/>
  <item id="drive-ring" name="Drive ring" value="70000" bulk="3" description="What holds a UFO up."/>
  <item id="pilot-knot" name="Pilot knot" value="45000" bulk="1" description="The tangle of glass through which a UFO takes its orders."/>
  <item id="harvest-vat" name="Harvest vat" value="60000" bulk="4" description="Full of crops and cattle, sorted by molecule."/>
  <item id="cradle" name="Sleeper's cradle" value="55000" bulk="3" description="Sized for a human being, and kept at blood heat."/>
  <item id="relay-core" name="Relay core" value="400000" bulk="6" description="The heart of an outpost. It hums even now."/>
  <item id="siren" name="Warning siren" value="6000" bulk="0.3" description="Every town wants one. Making them pays an engineer's wage, and little more."/>
  <item id="lattice-stents" name="Lattice stents" value="16000" bulk="0.1" description="Hospitals will take all that the workshops can make."/>
  <item id="ember-cell" name="Ember cell" value="52000" bulk="0.2" description="Lights a small town for a year, and sells accordingly."/>

  <item id="ashen-body" name="Ashen body" body-of="ashen" value="4000" bulk="0.4" description="Grey, slight and collared."/>
  <item id="veil-body" name="Veil body" body-of="veil" value="9000" bulk="0.4" description="Easier to see now."/>
  <item id="burr-body" name="Burr body" body-of="burr" value="8000" bulk="0.4" description="Handle with tongs."/>
  <item id="cantor-body" name="Cantor body" body-of="cantor" value="12000" bulk="0.4" description="Mostly throat."/>
  <item id="knit-body" name="Knit body" body-of="knit" value="12000" bulk="0.4" description="Kept frozen, in case it recovers."/>
  <item id="bulwark-body" name="Bulwark body" body-of="bulwark" value="25000" bulk="1.5" description="It takes a fork-lift."/>
  <item id="warden-body" name="Warden body" body-of="warden" value="40000" bulk="0.6" description="The only kind that wears no collar."/>
  <item id="ashen-captive" name="Live Ashen" captive-of="ashen" value="30000" description="It sits where it is put, and listens for something."/>
  <item id="veil-captive" name="Live Veil" captive-of="veil" value="50000" description="The cell is weighed every hour, to be sure."/>
  <item id="cantor-captive" name="Live Cantor" captive-of="cantor" value="70000" description="Its guards work twenty-minute shifts."/>
  <item id="knit-captive" name="Live Knit" captive-of="knit" value="70000" description="It had healed before the transport landed."/>
  <item id="warden-captive" name="Live Warden" captive-of="warden" value="200000" description="It asked, in English, who is in charge."/>
</rules>
