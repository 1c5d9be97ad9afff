<?xml version="1.0" encoding="UTF-8"?>
<!-- What UFOs and outposts are made of, and what is in them. -->
<rules>
  <ground id="skin-silver" walkable="false" strength="130" roof="saucer" pattern="plates" paint="9aa4b4" trim="70f0d0" glow="0.6"/>
  <ground id="skin-amber" walkable="false" strength="130" roof="cone" pitch="0.7" pattern="ribs" paint="a88850" trim="ffc040" glow="1"/>
  <ground id="skin-blood" walkable="false" strength="130" roof="dome" pitch="0.35" pattern="plates" paint="7c3c48" trim="ff7060" glow="0.6"/>
  <ground id="skin-pearl" walkable="false" strength="130" roof="saucer" pattern="plates" scale="1.5" paint="c0c4cc" trim="60b8ff" glow="0.6"/>
  <ground id="skin-iron" walkable="false" strength="130" roof="dome" pitch="0.4" pattern="ribs" paint="565c6c" trim="ff6848" glow="0.6"/>
  <ground id="skin-night" walkable="false" strength="130" roof="dome" pitch="0.3" pattern="plates" scale="2" paint="34304c" trim="9c78f0" glow="0.4"/>
  <ground id="skin-verdigris" walkable="false" strength="130" roof="dome" pattern="plates" paint="56847c" trim="b8f060" glow="0.6"/>
  <ground id="skin-bronze" walkable="false" strength="130" roof="dome" pattern="ribs" scale="1.5" paint="84705c" trim="70f0d0" glow="0.5"/>
  <ground id="skin-violet" walkable="false" strength="130" roof="dome" pitch="0.45" pattern="plates" paint="6c5488" trim="ff60b0" glow="0.7"/>
  <ground id="creep" pattern="mud" paint="4c3450" trim="7c5478">
    <ball size="0.4 0.3 0.14" colour="9c7098" jitter="0.45" chance="0.25"/>
  </ground>
  <ground id="membrane" built="true" strength="110" pattern="flesh" paint="6c4860" trim="a87898" glow="0.25"/>
  <ground id="husk" walkable="false" strength="100" roof="mound" pitch="0.8" pattern="flesh" paint="745070 6c4c60 64547c" trim="90e8b8" glow="0.5"/>

  <feature id="hull-port" kind="window" solid-m="0.9" lintel-m="2.1" strength="100" paint="70f0d0" trim="2c2c40">
    <opening width-m="1" sill-m="0.9" head-m="2" fill="glass" arched="true"/>
  </feature>
  <feature id="iris" kind="door" solid-m="3" strength="60" opens-to="open-iris" pattern="ribs" paint="48a898" trim="90ffe0" glow="0.8">
    <opening width-m="1" fill="leaf" arched="true"/>
  </feature>
  <feature id="open-iris" kind="door" lintel-m="2.3" paint="48a898" trim="90ffe0" glow="0.8">
    <opening width-m="1" fill="none" arched="true"/>
  </feature>
  <feature id="updraught" kind="stairs" climb-s="1.2" paint="70f0d0">
    <cylinder size="0.95 0.95 0.08" glow="1"/>
    <cylinder at="0 0 0.5" size="0.6 0.6 0.04" repeat="4 0 0 0.6" colour="b0fff0" glow="1"/>
  </feature>
  <feature id="grown-wall" kind="wall" strength="100" pattern="flesh" paint="7c5470 745068" trim="a880a0" glow="0.2">
    <wall thickness-m="1.2" curved="true"/>
  </feature>
  <feature id="pore" kind="window" solid-m="0.9" lintel-m="2.1" strength="80" paint="90e8b8" trim="4c3048">
    <opening width-m="0.8" sill-m="0.9" head-m="2" fill="none" arched="true"/>
  </feature>

  <feature id="ufo-drive" width="3" length="3" solid-m="1.1" strength="110" blast-m="4" blast-damage="70" breaks-to="rubble" paint="3c3c54">
    <cylinder size="2.8 2.8 0.3" taper="0.9"/>
    <ball at="1.05 0 0.35" size="0.62" ring="10" colour="70f0d0" glow="1"/>
    <box at="1.25 0 0" size="0.4 0.3 1.1" ring="5" colour="7c8098"/>
    <cone at="0 0 0.3" size="0.9 0.9 1.1" colour="ffb060" glow="1"/>
  </feature>
  <feature id="ufo-seat" solid-m="1" strength="50" paint="a878a8">
    <dome size="0.95 0.95 0.35" colour="3c3c54"/>
    <ball at="0 0 0.4" size="0.62" pattern="flesh" trim="f0b0e0" glow="0.4"/>
    <rod from="0.42 0 0.1" to="0.12 0 1.1" radius="0.06" ring="5" colour="7c8098"/>
  </feature>
  <feature id="ufo-vat" width="2" length="2" solid-m="1.9" strength="45" paint="a8d850">
    <cylinder size="1.9 1.9 0.4" colour="3c3c54"/>
    <cylinder at="0 0 0.4" size="1.6 1.6 1.3" glow="0.6"/>
    <rod from="0.85 0 0.3" to="0.8 0 1.8" radius="0.08" ring="6" colour="7c8098"/>
    <dome at="0 0 1.7" size="0.8 0.8 0.3" colour="565c6c"/>
  </feature>
  <feature id="ufo-cradle" length="2" solid-m="0.9" strength="40" paint="9c88e0">
    <box size="1.9 0.85 0.55" taper="1.05" colour="3c3c54"/>
    <dome at="0 0 0.55" size="1.75 0.75 0.4" pattern="glass" glow="0.5"/>
    <ball at="-0.55 0 0.78" size="0.26" colour="d8b090"/>
  </feature>
  <feature id="ufo-cargo" width="2" length="2" solid-m="1.1" strength="70" spin="15" paint="84705c 6c6880 56847c">
    <ball size="1.85 1.6 1.1" pattern="ribs" trim="2c2c40"/>
    <cylinder at="0 0 1" size="0.4 0.4 0.14" colour="70f0d0" glow="0.8"/>
  </feature>
  <feature id="ufo-ember" solid-m="1" strength="25" fragility="0.15" blast-m="3" blast-damage="55" paint="ff9840">
    <cylinder size="0.8 0.8 0.25" colour="3c3c54"/>
    <cone at="0 0 0.2" size="0.5 0.5 0.9" glow="1"/>
    <rod from="0.36 0 0.2" to="0.2 0 0.9" radius="0.05" ring="3" colour="7c8098"/>
  </feature>
  <feature id="ufo-rack" solid-m="1.1" strength="50" paint="565c6c">
    <wedge size="0.8 0.95 1.1"/>
    <rod from="0.35 -0.3 0.3" to="-0.2 -0.3 1.25" radius="0.05" repeat="3 0 0.3 0" colour="ff70a0" glow="0.6"/>
  </feature>
  <feature id="wreckage" solid-m="0.9" strength="110" spin="180" vary="0.2" paint="6c7084 565c6c">
    <wedge size="1.1 0.8 0.85" roll="14" pattern="plates" trim="2c2c40"/>
    <rock at="0.2 0.3 0" size="0.5" colour="2c2c34"/>
    <rod from="-0.4 0 0.6" to="0.1 -0.4 1.1" colour="70f0d0" glow="0.5"/>
  </feature>
  <feature id="growth" solid-m="0.9" strength="35" flammability="0.4" spin="180" vary="0.2" paint="8c5c80 7c5470 74588c">
    <dome size="1.05 0.95 0.85" pattern="flesh" trim="b888b0"/>
    <ball at="0.3 0.1 0.4" size="0.34" ring="3" jitter="0.08" colour="90e8b8" glow="0.6"/>
  </feature>
  <feature id="stalk" solid-m="3" strength="55" light-m="5" flammability="0.4" spin="180" vary="0.25" paint="745070 64547c">
    <cone size="1 1 1.2" taper="0.4" pattern="ribs" trim="4c3048"/>
    <rod from="0 0 1" to="0.3 0.1 3" radius="0.2" taper="0.5"/>
    <ball at="0.3 0.1 2.8" size="0.8 0.8 0.95" colour="90e8b8" glow="1"/>
  </feature>
  <feature id="tendril" walkable="true" strength="10" flammability="0.4" spin="180" vary="0.3" paint="8c5c80 6c4c70">
    <rod from="-0.6 -0.1 0.05" to="0 0.15 0.12" radius="0.11" taper="0.8"/>
    <rod from="0 0.15 0.12" to="0.65 -0.2 0.04" radius="0.09" taper="0.3"/>
    <rod from="0 0.15 0.1" to="0.25 0.6 0.03" radius="0.06" taper="0.3"/>
  </feature>
  <feature id="clutch" solid-m="0.9" strength="20" spin="180" paint="c8d8a0 d8c0b0">
    <dome size="1 1 0.25" colour="4c3048"/>
    <ball at="0.24 0 0.1" size="0.44 0.44 0.75" ring="3" jitter="0.04" glow="0.35"/>
  </feature>
  <feature id="brood-pool" width="3" length="3" solid-m="0.5" paint="70d8a0">
    <cylinder size="2.6 2.6 0.3" pattern="pool" glow="0.8"/>
    <ball at="1.25 0 0" size="0.7 0.9 0.55" ring="10" jitter="0.06" colour="7c5470"/>
  </feature>
  <feature id="great-stalk" width="3" length="3" solid-m="8" strength="200" light-m="10" spin="180" paint="745070 64547c">
    <cone size="3 3 3" taper="0.4" pattern="flesh" trim="a880a0"/>
    <rod from="1.3 0 0.2" to="0.3 0.2 3.4" radius="0.3" taper="0.5" ring="5" colour="paint*0.8"/>
    <cone at="0 0 3" size="1.2 1.2 4" taper="0.5" pattern="ribs" trim="4c3048"/>
    <dome at="0 0 6.8" size="3.2 3.2 1.3" pattern="flesh" trim="90e8b8" glow="0.6"/>
    <ball at="1.3 0 6.3" size="0.5" ring="7" colour="90e8b8" glow="1"/>
  </feature>

  <furnishing id="ufo-bridge">
    <put feature="ufo-seat" at="middle" count="2" every-m2="20"/>
    <put feature="console" count="6" every-m2="7"/>
  </furnishing>
  <furnishing id="ufo-engines">
    <put feature="ufo-drive" at="middle"/>
    <put feature="ufo-ember" count="3" every-m2="14"/>
    <put feature="console" count="2" every-m2="14"/>
  </furnishing>
  <furnishing id="ufo-hold">
    <put feature="ufo-cargo" at="anywhere" count="8" every-m2="13"/>
    <put feature="ufo-rack" count="2"/>
  </furnishing>
  <furnishing id="ufo-vats">
    <put feature="ufo-vat" at="anywhere" count="5" every-m2="12"/>
    <put feature="console"/>
  </furnishing>
  <furnishing id="ufo-cradles">
    <put feature="ufo-cradle" count="8" every-m2="6"/>
    <put feature="console" at="middle"/>
  </furnishing>
  <furnishing id="ufo-armoury">
    <put feature="ufo-rack" count="6" every-m2="8"/>
    <put feature="console" at="middle" count="3" every-m2="20"/>
  </furnishing>
  <furnishing id="hive-nursery">
    <put feature="brood-pool" at="middle" chance="0.7"/>
    <put feature="clutch" count="8" every-m2="7"/>
  </furnishing>
  <furnishing id="hive-gut">
    <put feature="ufo-vat" at="anywhere" count="2" every-m2="25"/>
    <put feature="growth" at="anywhere" count="6" every-m2="12"/>
  </furnishing>
  <furnishing id="hive-hall">
    <put feature="stalk" at="middle" count="4" every-m2="35"/>
    <put feature="growth*2 ufo-seat" at="anywhere" count="9" every-m2="12"/>
  </furnishing>

  <legend id="ufo" extends="alien">
    <key char="=" feature="hull-port"/>
    <key char="+" feature="iris"/>
    <key char="/" feature="updraught"/>
    <key char="A" room="ufo-armoury"/>
    <key char="B" room="ufo-bridge"/>
    <key char="C" room="ufo-cradles"/>
    <key char="E" room="ufo-engines"/>
    <key char="H" room="ufo-hold"/>
    <key char="V" room="ufo-vats"/>
  </legend>
  <legend id="grown" extends="ufo">
    <key char="." ground="membrane"/>
    <key char=":" ground="creep"/>
    <key char="#" feature="grown-wall"/>
    <key char="=" feature="pore"/>
    <key char="g" ground="creep" feature="growth*2 clutch" chance="0.7"/>
    <key char="s" ground="creep" feature="stalk"/>
    <key char="T" ground="creep" feature="great-stalk"/>
    <key char="P" ground="creep" feature="brood-pool"/>
    <key char="G" room="hive-gut"/>
    <key char="H" room="hive-hall"/>
    <key char="N" room="hive-nursery"/>
  </legend>
</rules>
