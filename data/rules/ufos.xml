<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <air-weapon id="spark" name="Spark caster" range-km="25" damage="9" accuracy="0.5" reload-s="15" rounds="100"/>
  <air-weapon id="lance" name="Ion lance" range-km="40" damage="17" accuracy="0.55" reload-s="15" rounds="100"/>
  <air-weapon id="harpoon" name="Harpoon" range-km="50" damage="22" accuracy="0.55" reload-s="20" rounds="100"/>
  <air-weapon id="sunbeam" name="Fusion beam" range-km="60" damage="38" accuracy="0.55" reload-s="25" rounds="100"/>

  <craft id="scout" name="Scout" role="ufo" speed-kmh="4000" cruise-kmh="1700" hull="120" evasion="0.1" nerve="0.6"
         sensors-km="450" signature="0.9" crew="5" radius-m="7" cost="10" price="220000" successor="surveyor"
         description="Looks, lands and looks again. It comes before most other trouble.">
    <salvage id="lattice" count="10"/> <salvage id="ember" count="3"/> <salvage id="alien-arms" count="3"/> <salvage id="drive-ring"/> <salvage id="pilot-knot"/>
    <mount weapon="spark"/>
  </craft>
  <craft id="surveyor" name="Surveyor" role="ufo" speed-kmh="4800" cruise-kmh="2000" hull="190" evasion="0.1" nerve="0.6"
         sensors-km="550" crew="7" radius-m="9" cost="13" price="340000" technology="28"
         description="A scout that expects to be shot at.">
    <salvage id="lattice" count="16"/> <salvage id="ember" count="5"/> <salvage id="alien-arms" count="4"/> <salvage id="drive-ring"/> <salvage id="pilot-knot"/>
    <mount weapon="lance"/>
  </craft>
  <craft id="fighter" name="Fighter" role="ufo" speed-kmh="5500" cruise-kmh="2400" hull="150" evasion="0.3" nerve="0.7"
         sensors-km="600" signature="0.8" crew="2" radius-m="6" cost="12" price="160000" successor="destroyer"
         description="Escorts other ships, and hunts ours.">
    <salvage id="lattice" count="8"/> <salvage id="ember" count="4"/> <salvage id="alien-arms"/> <salvage id="drive-ring"/>
    <mount weapon="harpoon"/>
  </craft>
  <craft id="destroyer" name="Destroyer" role="ufo" speed-kmh="7000" cruise-kmh="2600" hull="300" evasion="0.2" nerve="0.9"
         sensors-km="700" crew="6" radius-m="9" cost="20" price="420000" technology="50"
         description="The Overmind's answer to better interceptors.">
    <salvage id="lattice" count="18"/> <salvage id="ember" count="8"/> <salvage id="alien-arms" count="4"/> <salvage id="drive-ring" count="2"/> <salvage id="pilot-knot"/>
    <mount weapon="harpoon"/>
    <mount weapon="lance"/>
  </craft>
  <craft id="harvester" name="Harvester" role="ufo" speed-kmh="4000" cruise-kmh="1400" hull="300" nerve="0.6"
         sensors-km="350" signature="1.3" crew="8" radius-m="11" cost="22" price="520000"
         description="Settles on farmland and leaves bare earth.">
    <salvage id="lattice" count="24"/> <salvage id="ember" count="6"/> <salvage id="alien-arms" count="4"/> <salvage id="drive-ring" count="2"/> <salvage id="pilot-knot"/> <salvage id="harvest-vat" count="3"/>
    <mount weapon="spark"/>
  </craft>
  <craft id="abductor" name="Abductor" role="ufo" speed-kmh="4400" cruise-kmh="1800" hull="220" evasion="0.1" nerve="0.5"
         sensors-km="400" signature="0.6" crew="7" radius-m="10" cost="16" price="400000"
         description="Faint on radar, and works by night.">
    <salvage id="lattice" count="18"/> <salvage id="ember" count="5"/> <salvage id="alien-arms" count="4"/> <salvage id="drive-ring"/> <salvage id="pilot-knot"/> <salvage id="cradle" count="2"/>
    <mount weapon="spark"/>
  </craft>
  <craft id="raider" name="Raider" role="ufo" speed-kmh="4800" cruise-kmh="2000" hull="420" nerve="0.8"
         sensors-km="450" signature="1.3" crew="10" radius-m="12" cost="35" price="700000"
         description="Puts troops down in a city's streets.">
    <salvage id="lattice" count="30"/> <salvage id="ember" count="9"/> <salvage id="alien-arms" count="7"/> <salvage id="drive-ring" count="2"/> <salvage id="pilot-knot"/>
    <mount weapon="lance"/>
  </craft>
  <craft id="freighter" name="Freighter" role="ufo" speed-kmh="4000" cruise-kmh="1300" hull="340" nerve="0.5"
         sensors-km="350" signature="1.5" crew="8" radius-m="12" cost="22" price="600000"
         description="Builds outposts and feeds them. Follow it.">
    <salvage id="lattice" count="32"/> <salvage id="ember" count="14"/> <salvage id="alien-arms" count="4"/> <salvage id="drive-ring" count="2"/> <salvage id="pilot-knot"/>
    <mount weapon="spark"/>
  </craft>
  <craft id="decoy" name="Beacon" role="ufo" speed-kmh="9000" cruise-kmh="2200" hull="90" evasion="0.3" nerve="0.1"
         sensors-km="450" signature="5" crew="1" radius-m="6" cost="12" price="60000"
         description="Loud, fast and nearly empty. Look the other way.">
    <salvage id="lattice" count="4"/> <salvage id="ember"/>
    <poses-as id="abductor" only-with="craft:abductor"/>
  </craft>
  <craft id="assault-ship" name="Assault ship" role="ufo" speed-kmh="5000" cruise-kmh="2200" hull="850" nerve="1"
         sensors-km="500" signature="1.6" crew="13" radius-m="14" cost="55" price="1100000"
         description="Comes only when they know where you live.">
    <salvage id="lattice" count="44"/> <salvage id="ember" count="14"/> <salvage id="alien-arms" count="7"/> <salvage id="drive-ring" count="3"/> <salvage id="pilot-knot" count="2"/>
    <mount weapon="sunbeam"/>
  </craft>
</rules>
