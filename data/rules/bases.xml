<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <facility id="lift" name="Access lift" price="150000" upkeep="5000" build-days="2" entrance="true"
            description="The way down from the surface, for staff and attackers alike."/>
  <facility id="hangar" name="Hangar" side-cells="2" price="300000" upkeep="20000" build-days="10" entrance="true" berths="1"
            description="Houses and services one aircraft. Attackers can come in through its doors."/>
  <facility id="quarters" name="Quarters" price="200000" upkeep="10000" build-days="8" beds="32"
            description="Beds for soldiers, scientists and engineers."/>
  <facility id="stores" name="Stores" price="120000" upkeep="5000" build-days="6" storage="70"
            description="Whatever does not fit is kept in rented warehouses, at a price.">
    <adjacent id="stores" boost="0.15"/> <adjacent id="lift" boost="0.15"/>
  </facility>
  <facility id="laboratory" name="Laboratory" price="450000" upkeep="25000" build-days="16" scientists="12"
            description="Benches for scientists. The laboratories of all bases work as one.">
    <adjacent id="laboratory" boost="0.1"/> <adjacent id="xenology-lab" boost="0.1"/> <adjacent id="containment" boost="0.05"/>
    <adjacent id="reactor" boost="0.2"/>
  </facility>
  <facility id="workshop" name="Workshop" price="400000" upkeep="20000" build-days="14" engineers="12"
            description="Benches for engineers, who work from this base's stores.">
    <adjacent id="workshop" boost="0.1"/> <adjacent id="foundry" boost="0.1"/> <adjacent id="stores" boost="0.1"/>
    <adjacent id="reactor" boost="0.2"/>
  </facility>
  <facility id="containment" name="Containment" needs="containment" price="300000" upkeep="15000" build-days="10" cells="4"
            description="Keeps captives alive. Without a free cell in some base, they die on the way home."/>
  <facility id="infirmary" name="Infirmary" needs="field-medicine" price="250000" upkeep="15000" build-days="10" healing="0.6"
            description="The wounded of this base are fit sooner.">
    <adjacent id="quarters" boost="0.25"/> <adjacent id="laboratory" boost="0.15"/>
  </facility>
  <facility id="range" name="Training range" needs="combat-drills" price="250000" upkeep="15000" build-days="10" training="0.05"
            description="Fit soldiers who are at home improve a little every day.">
    <adjacent id="quarters" boost="0.25"/>
  </facility>
  <facility id="liaison" name="Liaison office" needs="public-liaison" price="200000" upkeep="20000" build-days="8" calm="0.2"
            description="Calms the bloc in which the base stands.">
    <adjacent id="lift" boost="0.25"/>
  </facility>
  <facility id="xenology-lab" name="Xenology laboratory" needs="xenology-lab" price="900000" upkeep="45000" build-days="20"
            scientists="12" pace="1.5" description="Alien instruments make each scientist half as good again.">
    <adjacent id="laboratory" boost="0.1"/> <adjacent id="xenology-lab" boost="0.1"/> <adjacent id="containment" boost="0.1"/>
    <adjacent id="reactor" boost="0.2"/>
  </facility>
  <facility id="foundry" name="Foundry" needs="foundry" price="800000" upkeep="40000" build-days="18" engineers="12" pace="1.6"
            description="Grows parts to shape, instead of cutting them from wrecks.">
    <adjacent id="workshop" boost="0.1"/> <adjacent id="stores" boost="0.1"/> <adjacent id="reactor" boost="0.2"/>
  </facility>
  <facility id="reactor" name="Ember reactor" needs="ember-power" price="600000" upkeep="20000" build-days="14"
            description="Does nothing by itself, and drives the laboratories, workshops and radars beside it harder."/>
  <facility id="radar" name="Radar" price="350000" upkeep="20000" build-days="8" radar-km="3300" radar-chance="0.25"
            description="Sweeps the sky every five minutes. A second radar finds UFOs sooner, but no further out.">
    <adjacent id="reactor" boost="0.15"/>
  </facility>
  <facility id="long-radar" name="Long-range radar" needs="over-the-horizon" price="700000" upkeep="45000" build-days="18" radar-km="4800" radar-chance="0.15"
            description="Sees over the horizon, at the price of a fainter echo.">
    <adjacent id="radar" boost="0.05"/> <adjacent id="reactor" boost="0.15"/>
  </facility>
  <facility id="wake-array" name="Wake array" needs="wake-tracking" price="1200000" upkeep="60000" build-days="22" radar-km="6500"
            radar-chance="0.35" description="Sees the trail that a drive ring leaves, a sixth of the way round the world.">
    <adjacent id="reactor" boost="0.15"/>
  </facility>
  <facility id="listening-post" name="Listening post" needs="signal-bearings" price="400000" upkeep="20000" build-days="12"
            listening-km="7000" description="Finds the outposts in its range by their chatter.">
    <adjacent id="radar" boost="0.15"/> <adjacent id="long-radar" boost="0.15"/> <adjacent id="wake-array" boost="0.15"/>
  </facility>
  <facility id="shroud" name="Shroud" needs="shrouding" price="700000" upkeep="30000" build-days="16" concealment="0.75"
            description="Scouts that pass over the base seldom notice it."/>
  <facility id="battery" name="Missile battery" price="450000" upkeep="25000" build-days="12" gun="battery"
            description="Fires on a UFO that is coming down to attack the base."/>
  <facility id="coil-battery" name="Coil battery" needs="coil-artillery" price="600000" upkeep="25000" build-days="14" gun="coil-battery"
            description="A heavier answer to an assault ship."/>
  <facility id="ember-battery" name="Ember battery" needs="ember-artillery" price="900000" upkeep="35000" build-days="18" gun="ember-battery"
            description="Two of these seldom let an assault ship land."/>

  <base-plan id="headquarters" price="0" scientists="10" engineers="6">
    <built facility="lift" column="2" row="2"/>
    <built facility="hangar" column="0" row="0"/>
    <built facility="hangar" column="2" row="0"/>
    <built facility="hangar" column="4" row="0"/>
    <built facility="quarters" column="2" row="3"/>
    <built facility="radar" column="3" row="3"/>
    <built facility="stores" column="1" row="2"/>
    <built facility="laboratory" column="2" row="4"/>
    <built facility="workshop" column="0" row="2"/>
    <aircraft craft="interceptor"/>
    <aircraft craft="interceptor"/>
    <aircraft craft="transport"/>
    <soldiers role="leader" count="1"/>
    <soldiers role="scout" count="1"/>
    <soldiers role="breach" count="2"/>
    <soldiers role="cover" count="6"/>
    <stock id="rifle" count="7"/> <stock id="carbine" count="3"/> <stock id="light-vest"/> <stock id="vest" count="7"/>
    <stock id="heavy-vest" count="2"/> <stock id="baton" count="10"/> <stock id="medkit" count="11"/>
    <stock id="grenade" count="10"/> <stock id="smoke-grenade" count="3"/> <stock id="rocket" count="4"/>
  </base-plan>
  <base-plan id="new-base" price="600000">
    <built facility="lift" column="2" row="2"/>
  </base-plan>
</rules>
