<?xml version="1.0" encoding="UTF-8"?>
<!-- The floors and the equipment of a base. -->
<rules>
  <ground id="base-hazard" built="true" pattern="hazard" paint="c8a830" trim="30302c"/>
  <ground id="base-grating" built="true" pattern="grating" paint="5c646c" trim="30363c"/>
  <ground id="base-tiles" built="true" pattern="tiles" paint="b8c8c8" trim="8c9c9c"/>
  <ground id="base-carpet" built="true" pattern="carpet" paint="58687c"/>
  <ground id="base-apron" built="true" pattern="concrete" scale="2" paint="686c70"/>

  <feature id="base-glass" kind="window" solid-m="0.9" lintel-m="2.6" strength="60" trim="404850">
    <opening width-m="1" head-m="2.6" fill="glass"/>
  </feature>
  <feature id="base-bunks" length="2" solid-m="1.1" strength="35" flammability="0.5" paint="5c7048 50647c">
    <box at="0 0 0.3" size="1.9 0.85 0.15" repeat="2 0 0 0.75"/>
    <box at="-0.7 0 1.2" size="0.35 0.6 0.1" colour="e4e4dc"/>
    <box at="0.92 0.42 0" size="0.07 0.07 1.35" mirror="xy" colour="404850"/>
  </feature>
  <feature id="base-cot" length="2" solid-m="0.9" strength="30" paint="e4ece8">
    <box at="0 0 0.4" size="1.9 0.85 0.25"/>
    <box at="0.3 0 0.65" size="1.2 0.87 0.05" colour="78b8b0"/>
    <rod from="-0.8 0.45 0" to="-0.8 0.45 1.7" colour="b0b4b8"/>
    <box at="-0.85 -0.3 1" size="0.1 0.35 0.3" colour="60e090" glow="0.8"/>
  </feature>
  <feature id="base-locker" solid-m="1.9" strength="40" paint="68788c">
    <box at="-0.2 -0.24 0" size="0.55 0.45 1.9" repeat="2 0 0.48 0"/>
  </feature>
  <feature id="base-table" width="2" length="3" solid-m="0.9" strength="35" flammability="0.4" paint="a88c64">
    <box at="0 0 0.7" size="2.8 1 0.08"/>
    <box at="0 0.8 0" size="2.7 0.3 0.45" mirror="y" colour="paint*0.75"/>
    <cylinder at="-0.9 0.25 0.78" size="0.25 0.25 0.03" repeat="3 0.9 0 0" mirror="y" chance="0.7" colour="f0f0e8"/>
  </feature>
  <feature id="base-map-table" width="3" length="3" solid-m="0.9" strength="50" paint="30404c">
    <cylinder size="2.8 2.8 0.9"/>
    <cylinder at="0 0 0.9" size="2.5 2.5 0.02" colour="3890c8" glow="0.8"/>
    <rock at="0.55 0 0.9" size="0.8 0.6 0.06" ring="4" jitter="0.2" colour="80d898" glow="0.8"/>
  </feature>
  <feature id="base-desk" width="2" solid-m="0.9" strength="35" paint="8c949c">
    <box size="0.85 1.9 0.78"/>
    <box at="-0.2 0.45 0.8" size="0.1 0.65 0.42" tilt="20" mirror="y" colour="58c8e8" glow="0.8"/>
    <box at="0.2 0.45 0.78" size="0.18 0.5 0.03" mirror="y" colour="2c3034"/>
  </feature>
  <feature id="base-rack" solid-m="2" strength="45" paint="30363e">
    <box size="0.85 0.9 2"/>
    <box at="0 0 0.3" size="0.88 0.6 0.05" repeat="6 0 0 0.3" chance="0.8" colour="60e090" glow="1"/>
    <box at="0 0 2" size="0.5 0.5 0.03" pattern="grating" colour="58606c"/>
  </feature>
  <feature id="base-bench" width="3" solid-m="0.9" strength="35" paint="dce4e4">
    <box size="0.9 2.9 0.88"/>
    <cone at="0 -1.1 0.88" size="0.22 0.22 0.3" repeat="3 0 0.32 0" jitter="0.1" colour="60c8a0" glow="0.5"/>
    <box at="0 0.3 0.88" size="0.3 0.22 0.45" taper="0.5" colour="30363e"/>
    <box at="0 1 0.88" size="0.55 0.6 0.28" colour="7c98b8"/>
  </feature>
  <feature id="base-lathe" width="3" solid-m="1.1" strength="90" paint="4c7c68 4c6888">
    <box size="0.85 2.8 0.75"/>
    <box at="0 -1 0.75" size="0.8 0.8 0.5"/>
    <cylinder at="0 0.2 0.85" size="0.22 1.7 0.22" axis="y" colour="c8ccd0"/>
    <box at="0 1.15 0.75" size="0.5 0.35 0.4" colour="d8a828"/>
  </feature>
  <feature id="base-shelves" width="3" solid-m="2" strength="45" flammability="0.6" paint="c87830">
    <box at="0 0 0.1" size="0.9 2.9 0.06" repeat="3 0 0 0.75"/>
    <box at="0.42 1.42 0" size="0.07 0.07 2.1" mirror="xy" colour="38587c"/>
    <box at="0 -0.95 1.66" size="0.7 0.75 0.45" repeat="3 0 0.95 0" chance="0.8" jitter="0.05" colour="b09468"/>
    <box at="0 -0.95 0.9" size="0.75 0.8 0.55" repeat="3 0 0.95 0" chance="0.8" colour="5c7048"/>
  </feature>
  <feature id="base-tank" width="2" length="2" solid-m="2" strength="60" paint="68d0c0">
    <cylinder size="1.9 1.9 0.4" colour="485058"/>
    <cylinder at="0 0 0.4" size="1.6 1.6 1.5" pattern="glass" glow="0.5"/>
    <cylinder at="0 0 1.9" size="0.9 0.9 0.2" colour="889098"/>
  </feature>
  <feature id="base-target" solid-m="1.1" strength="20" paint="f0ece0">
    <cylinder at="0 0 0.4" size="0.08 0.9 0.9" axis="x" tilt="25"/>
    <cylinder at="0.02 0 0.65" size="0.12 0.4 0.4" axis="x" tilt="25" colour="c83830"/>
    <box at="-0.2 0 0" size="0.4 0.6 0.5" colour="806848"/>
  </feature>
  <feature id="base-winch" width="2" length="2" solid-m="1.1" strength="120" paint="d8a828">
    <box at="0 0.8 0" size="1.6 0.25 1.1" taper="0.6 1" mirror="y"/>
    <cylinder at="0 0 0.15" size="1 1.4 1" axis="y" pattern="ribs" colour="585c60"/>
  </feature>
  <feature id="base-bowser" width="2" length="3" solid-m="1.1" strength="40" fragility="0.1" flammability="0.5" blast-m="5" blast-damage="90" paint="c84030">
    <cylinder at="0 0 0.3" size="2.6 1.3 1" axis="x"/>
    <cylinder at="0.9 0.7 0" size="0.55 0.2 0.55" axis="y" mirror="xy" colour="1c1c1e"/>
    <cylinder at="0 0 1.28" size="0.4 0.4 0.1" colour="e8e0c8"/>
  </feature>
  <feature id="base-missiles" width="2" length="4" solid-m="1.1" strength="70" blast-m="5" blast-damage="100" paint="e4e4dc">
    <box at="1 0 0" size="0.25 1.8 0.6" mirror="x" colour="485058"/>
    <cylinder at="-0.2 -0.6 0.6" size="3 0.4 0.4" axis="x" repeat="3 0 0.6 0"/>
    <cone at="1.6 -0.6 0.6" size="0.6 0.4 0.4" axis="x" repeat="3 0 0.6 0" colour="c83830"/>
  </feature>
  <feature id="base-capacitor" solid-m="1.6" strength="50" paint="b87038">
    <cylinder size="0.8 0.8 1.3" pattern="ribs"/>
    <ball at="0 0 1.25" size="0.45" colour="78c0ff" glow="1"/>
  </feature>
  <feature id="base-pedestal" width="4" length="4" solid-m="2" paint="788490">
    <cylinder size="3.8 3.8 0.5" pattern="hazard" colour="c8a830" trim="30302c"/>
    <cylinder at="0 0 0.5" size="2.4 2.4 1" taper="0.6"/>
  </feature>
  <feature id="base-dish" width="4" length="4" solid-m="2" like="base-pedestal" spin="180">
    <cone at="0 0 1.4" size="1 1 0.7" taper="3.4" tilt="-20" colour="dce0e4"/>
    <rod from="0 0 1.6" to="0.5 0 3" radius="0.07" colour="c83830"/>
  </feature>
  <feature id="base-array" width="4" length="4" solid-m="2" like="base-pedestal">
    <wedge at="0 0 1.2" size="2.4 3.6 1.5" pattern="panels" scale="0.4" colour="506c8c" trim="a8c8e8"/>
  </feature>
  <feature id="base-rings" width="4" length="4" solid-m="2" like="base-pedestal">
    <ball at="1.4 0 1.4" size="0.55" ring="14" colour="70f0d0" glow="0.9"/>
    <cone at="0 0 1.5" size="0.8 0.8 1.4" colour="3c3c54"/>
  </feature>
  <feature id="base-aerials" width="4" length="4" solid-m="2" like="base-pedestal">
    <rod from="1.5 0 0.5" to="1.5 0 2.9" radius="0.06" ring="8" colour="d0d4d8"/>
    <rod from="1.5 0 2.6" to="0 0 2.2" ring="8" colour="b87038"/>
  </feature>
  <feature id="base-veil" width="4" length="4" solid-m="2" like="base-pedestal">
    <dome at="0 0 1" size="3.2 3.2 1.7" pattern="plates" colour="34304c" trim="9c78f0" glow="0.4"/>
  </feature>
  <feature id="base-core" width="4" length="4" solid-m="2" light-m="7" like="base-pedestal">
    <ball at="0 0 1.2" size="1.7" colour="ff9840" glow="1"/>
    <box at="1.45 0 0.4" size="0.6 0.5 2.2" taper="0.6" ring="6" colour="485058"/>
  </feature>
  <feature id="base-crucible" width="4" length="4" solid-m="2" light-m="6" like="base-pedestal">
    <cylinder at="0 0 0.5" size="2.6 2.6 1.4" taper="1.25" pattern="rust" colour="584840"/>
    <cylinder at="0 0 1.9" size="2.7 2.7 0.03" colour="ffb048" glow="1"/>
  </feature>
  <feature id="base-launcher" width="4" length="4" solid-m="2" like="base-pedestal">
    <cylinder at="0.65 0.65 1" size="0.8 0.8 1.4" mirror="xy" colour="e4e4dc"/>
    <cone at="0.65 0.65 2.4" size="0.8 0.8 0.6" mirror="xy" colour="c83830"/>
  </feature>
  <feature id="base-coil-gun" width="4" length="4" solid-m="2" like="base-pedestal">
    <rod from="-0.8 0 1.3" to="1.8 0 2.9" radius="0.28" colour="485058"/>
    <ball at="-0.3 0 1.15" size="0.35 1 1" repeat="4 0.5 0 0.31" colour="b87038"/>
  </feature>
  <feature id="base-lance" width="4" length="4" solid-m="2" like="base-pedestal">
    <rod from="-0.8 0 1.3" to="1.8 0 2.9" radius="0.3" taper="0.4" colour="ff9840" glow="1"/>
    <rod from="-1 0.5 1.2" to="1.4 0.3 2.7" radius="0.16" mirror="y" colour="3c3c54"/>
  </feature>
  <feature id="interceptor" width="3" length="13" solid-m="2" paint="8894a4">
    <cylinder at="-1 0 0.8" size="10 1.7 1.3" axis="x"/>
    <cone at="5.2 0 0.8" size="2.6 1.7 1.3" axis="x" colour="paint*0.7"/>
    <dome at="2.6 0 1.85" size="2.6 0.9 0.65" pattern="glass" colour="d8b050"/>
    <box at="-1.6 2.3 1.3" size="2.6 5.6 0.12" turn="35" mirror="y"/>
    <box at="-2.6 1.3 1.31" size="3.4 3 0.12" mirror="y"/>
    <box at="-5.3 1.4 1.35" size="1.2 2.4 0.1" turn="30" mirror="y" colour="paint*0.85"/>
    <wedge at="-4.8 0.6 1.9" size="2 0.12 1.3" mirror="y" colour="3878b0"/>
    <cylinder at="-6.1 0.45 0.95" size="0.7 0.8 0.8" axis="x" mirror="y" colour="30302c"/>
    <cylinder at="-2.6 3.4 1.43" size="0.8 0.8 0.02" mirror="y" colour="3878b0"/>
    <cylinder at="2 0.6 0" size="0.6 0.25 0.8" axis="y" mirror="xy" colour="1c1c1e"/>
  </feature>
  <feature id="parked-transport" width="3" length="13" solid-m="2.6" paint="667058">
    <box at="-0.5 0 0.4" size="9 2.9 2.1" taper="0.95 0.75" pattern="panels"/>
    <dome at="4 0 0.4" size="4.6 2.8 2"/>
    <dome at="4.6 0 1.5" size="2.2 1.8 0.85" pattern="glass" colour="2c4454"/>
    <box at="0.3 0 2.45" size="2 10.5 0.2"/>
    <cylinder at="0.3 5 1.9" size="2.4 2.4 0.9" mirror="y" colour="paint*0.8"/>
    <cylinder at="0.3 5 2.8" size="1.9 1.9 0.03" mirror="y" pattern="grating" colour="24282c"/>
    <box at="-5.6 0 2.3" size="1.3 4.6 0.15"/>
    <wedge at="-5.6 2.2 2.3" size="1.4 0.15 0.9" mirror="y" colour="3878b0"/>
  </feature>

  <legend id="base" extends="common">
    <key char="." ground="base-floor"/>
    <key char="%" ground="base-hazard"/>
    <key char=":" ground="base-grating"/>
    <key char=";" ground="base-tiles"/>
    <key char="_" ground="base-carpet"/>
    <key char="~" ground="base-apron"/>
    <key char="#" ground="base-floor" feature="base-wall"/>
    <key char="=" ground="base-floor" feature="base-glass"/>
    <key char="|" feature="barricade"/>
    <key char="x" feature="crate*2 base-drum" chance="0.8"/>
    <key char="a" feature="base-capacitor"/>
    <key char="b" feature="base-bunks"/>
    <key char="c" feature="base-cot"/>
    <key char="d" feature="base-desk"/>
    <key char="e" feature="base-bench"/>
    <key char="f" feature="base-bowser"/>
    <key char="g" feature="base-target"/>
    <key char="h" feature="base-lathe"/>
    <key char="k" feature="base-tank"/>
    <key char="l" feature="base-locker"/>
    <key char="m" feature="base-missiles"/>
    <key char="p" feature="base-map-table"/>
    <key char="r" feature="base-rack"/>
    <key char="s" feature="base-shelves"/>
    <key char="t" feature="base-table"/>
    <key char="v" feature="ufo-vat"/>
    <key char="w" feature="base-winch"/>
  </legend>
</rules>
