<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <air-weapon id="cannon" name="Cannon" range-km="12" damage="9" accuracy="0.6" reload-s="5" rounds="40" rearm-hours="0.5"/>
  <air-weapon id="missile" name="Seeker missile" range-km="45" damage="32" accuracy="0.7" reload-s="25" rounds="4" rearm-hours="1" guided="true"/>
  <air-weapon id="heavy-missile" name="Heavy missile" range-km="70" damage="75" accuracy="0.7" reload-s="40" rounds="3" rearm-hours="2" guided="true"/>
  <air-weapon id="rocket-pod" name="Rocket pod" range-km="22" damage="20" accuracy="0.5" reload-s="10" rounds="14" rearm-hours="1"/>
  <air-weapon id="coil-cannon" name="Coil cannon" range-km="36" damage="17" accuracy="0.65" reload-s="5" rounds="40" rearm-hours="0.5"/>
  <air-weapon id="piercer" name="Piercer missile" range-km="65" damage="70" accuracy="0.8" reload-s="25" rounds="5" rearm-hours="1.5" guided="true"/>
  <air-weapon id="ember-lance" name="Ember lance" range-km="62" damage="46" accuracy="0.75" reload-s="10" rounds="30" rearm-hours="1"/>
  <air-weapon id="star-torpedo" name="Star torpedo" range-km="78" damage="210" accuracy="0.8" reload-s="40" rounds="3" rearm-hours="3" guided="true"/>
  <air-weapon id="battery" name="Ground missile" range-km="80" damage="70" accuracy="0.6" reload-s="30" rounds="100" guided="true"/>
  <air-weapon id="coil-battery" name="Coil salvo" range-km="80" damage="95" accuracy="0.7" reload-s="25" rounds="100"/>
  <air-weapon id="ember-battery" name="Ember beam" range-km="80" damage="150" accuracy="0.8" reload-s="25" rounds="100"/>

  <craft id="interceptor" name="Kestrel" role="interceptor" speed-kmh="3900" range-km="9000" hull="100" evasion="0.15"
         sensors-km="700" price="600000" upkeep="60000" refuel-hours="3" repair-hours="96"
         description="A front-line fighter, and the best that money alone can buy.">
    <mount weapon="missile"/>
    <mount weapon="missile"/>
    <mount weapon="cannon"/>
  </craft>
  <craft id="heavy-interceptor" name="Goshawk" role="interceptor" speed-kmh="3400" range-km="10000" hull="190"
         evasion="0.05" sensors-km="700" price="1200000" upkeep="110000" refuel-hours="4" repair-hours="144"
         needs="heavy-airframes" description="Slower than a Kestrel, and built to trade blows with large ships.">
    <mount weapon="heavy-missile"/>
    <mount weapon="heavy-missile"/>
    <mount weapon="rocket-pod"/>
  </craft>
  <craft id="picket" name="Albatross" role="interceptor" speed-kmh="1800" range-km="22000" hull="70"
         sensors-km="2000" price="450000" upkeep="40000" refuel-hours="4" repair-hours="72"
         description="An unarmed radar that stays up all day."/>
  <craft id="transport" name="Pelican" role="transport" speed-kmh="1400" range-km="24000" hull="160" seats="8"
         sensors-km="500" price="700000" upkeep="70000" refuel-hours="4" repair-hours="96"
         description="Takes a squad almost anywhere, in its own time."/>
  <craft id="assault-transport" name="Gannet" role="transport" speed-kmh="2000" range-km="16000" hull="220" seats="12"
         sensors-km="500" price="1600000" upkeep="140000" refuel-hours="5" repair-hours="144"
         needs="heavy-airframes" description="A larger squad, sooner, but not so far.">
    <mount weapon="cannon"/>
  </craft>
  <craft id="lattice-interceptor" name="Merlin" role="interceptor" speed-kmh="5400" range-km="15000" hull="210" evasion="0.2"
         sensors-km="1000" price="1800000" for-sale="false" upkeep="90000" refuel-hours="3" repair-hours="72"
         description="A lattice airframe that can run down most of what it sees.">
    <mount weapon="missile"/>
    <mount weapon="missile"/>
    <mount weapon="cannon"/>
  </craft>
  <craft id="global-transport" name="Tern" role="transport" speed-kmh="3200" range-km="44000" hull="300" seats="12"
         sensors-km="900" price="2000000" for-sale="false" upkeep="100000" refuel-hours="4" repair-hours="96"
         description="Twelve soldiers, to any place on Earth and back."/>
  <craft id="ring-interceptor" name="Gyrfalcon" role="interceptor" speed-kmh="8200" range-km="30000" hull="380" evasion="0.3"
         sensors-km="1400" price="3200000" for-sale="false" upkeep="120000" refuel-hours="2" repair-hours="72"
         description="It has wings only because the pilots asked for them.">
    <mount weapon="missile"/>
    <mount weapon="missile"/>
    <mount weapon="cannon"/>
    <mount weapon="cannon"/>
  </craft>

  <pilots learning="0.15" aim="0.25" evasion="0.25" crippling-damage="0.7" crippled-wreckage="0.1"/>
</rules>
