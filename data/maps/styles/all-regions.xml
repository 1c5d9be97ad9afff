<?xml version="1.0" encoding="UTF-8"?>
<!-- What the regional styles share: the things on roofs and balconies, and the legend that each of theirs
     extends. -->
<rules>
  <ground id="roof-terrace" built="true" strength="60" pattern="concrete" paint="b0a898 a09c94 bcb4a4"/>
  <ground id="tar-terrace" built="true" strength="60" pattern="asphalt" paint="585a5e 66645f 4c5054"/>
  <ground id="porch-boards" built="true" strength="60" flammability="0.6" pattern="boards"
          paint="9c7c58 8c8478 b0906c"/>
  <ground id="clay-tiles" built="true" strength="60" pattern="tiles" paint="b8704c c08058 a86448" trim="d8c0a0"/>
  <ground id="tin-lean-to" walkable="false" strength="50" roof="shed" pitch="0.2" eaves-m="0.25" pattern="tin"
          paint="9ca4a8 a06844 88949c"/>
  <ground id="tower-top" walkable="false" strength="50" roof="flat" eaves-m="0" pattern="concrete" paint="8c8c88"/>

  <!-- Edges and supports. -->
  <feature id="roof-wall" solid-m="0.9" strength="60" joins="roof-edge">
    <wall height-m="0.9" thickness-m="0.35" band-m="0.12"/>
  </feature>
  <feature id="iron-rail" solid-m="0.9" strength="30" joins="roof-edge" paint="2c3034" paint-by="structure">
    <box size="0.08 0.08 1"/>
    <box at="0.25 0 0.92" size="0.5 0.08 0.07" on="join"/>
    <box at="0.17 0 0" size="0.05 0.05 0.95" on="join" repeat="2 0.22 0 0"/>
  </feature>
  <feature id="timber-rail" solid-m="0.9" strength="20" flammability="1" joins="roof-edge" paint="ece8dc"
           paint-by="structure">
    <box size="0.13 0.13 1.05"/>
    <box at="0.25 0 0.15" size="0.5 0.1 0.08" on="join" repeat="2 0 0 0.72"/>
    <box at="0.19 0 0.15" size="0.08 0.06 0.75" on="join" repeat="2 0.21 0 0"/>
  </feature>
  <feature id="dark-rail" solid-m="0.9" strength="20" flammability="1" like="timber-rail" paint="5c4030 6c4c34"/>
  <feature id="timber-post" solid-m="0.9" strength="40" flammability="0.6" joins="roof-edge" paint="ece8dc"
           paint-by="structure">
    <box size="0.2 0.2 3"/>
    <box size="0.32 0.32 0.9"/>
    <box at="0 0 2.7" size="0.24 0.24 0.3" taper="2"/>
  </feature>
  <feature id="dark-post" solid-m="0.9" strength="40" flammability="0.6" like="timber-post" paint="5c4030"/>
  <feature id="stone-column" solid-m="3" strength="90" joins="roof-edge" paint="e4dcc8" paint-by="structure">
    <box size="0.7 0.7 0.3" colour="paint*0.85"/>
    <cylinder at="0 0 0.3" size="0.5 0.5 2.3" taper="0.85"/>
    <box at="0 0 2.6" size="0.5 0.5 0.4" taper="1.7"/>
  </feature>

  <!-- On roofs that slope. -->
  <feature id="brick-chimney" solid-m="1.5" strength="50" paint="9c5440 84483c b08868">
    <box at="0 0 -0.6" size="0.7 1 1.9" pattern="brick"/>
    <box at="0 0 1.3" size="0.84 1.14 0.12" colour="b8b0a4"/>
    <cylinder at="0 0.26 1.4" size="0.28 0.28 0.4" colour="c4784c" mirror="y"/>
    <cylinder at="0 0.26 1.8" size="0.18 0.18 0.02" colour="201c1c" mirror="y"/>
  </feature>
  <feature id="plain-chimney" solid-m="1.5" strength="50" paint="dcd8cc a05844 8c8c8c">
    <box at="0 0 -0.6" size="0.7 0.7 1.7"/>
    <box at="0 0 1.1" size="0.86 0.86 0.12" colour="44464a"/>
    <box at="0 0 1.22" size="0.4 0.4 0.04" colour="18181a"/>
  </feature>
  <feature id="roof-dormer" solid-m="1.2" strength="40" paint="e8e4d8" trim="50565e" paint-by="structure">
    <box at="0 0 -0.5" size="1.5 1.1 1.4"/>
    <box at="0.75 0 0.05" size="0.06 0.75 0.7" colour="34485c" pattern="glass"/>
    <ridge at="0.05 0 0.9" size="1.8 1.45 0.5" colour="trim"/>
  </feature>
  <feature id="roof-aerial" solid-m="0.5" strength="10" spin="180" paint="b8bcc0">
    <rod from="0 0 -0.3" to="0 0 2.2" radius="0.04"/>
    <rod from="-0.6 0 2.1" to="0.6 0 2.1" radius="0.03"/>
    <box at="-0.5 0 2.1" size="0.05 0.8 0.05" repeat="4 0.32 0 0"/>
  </feature>

  <!-- On flat roofs, where they are cover. -->
  <feature id="roof-dish" solid-m="0.9" strength="15" spin="50" paint="e4e4e0 c8c8c4 b08868">
    <box size="0.5 0.5 0.15" colour="787878"/>
    <rod from="0 0 0" to="0 0 0.7" radius="0.05" colour="585858"/>
    <cylinder at="0.1 0 0.75" size="1 1 0.08" tilt="-40"/>
    <rod from="0.3 0 0.5" to="0.6 0 1.2" radius="0.03" colour="404040"/>
  </feature>
  <feature id="roof-cistern" solid-m="1.5" strength="30" paint="e8e8e0 2c2e32 3468a8">
    <box at="0.32 0.32 0" size="0.08 0.08 0.5" colour="585858" mirror="xy"/>
    <cylinder at="0 0 0.5" size="0.95 0.95 0.9"/>
    <cone at="0 0 1.4" size="0.95 0.95 0.2" colour="paint*1.1" taper="0.4"/>
    <cylinder at="0 0 1.6" size="0.35 0.35 0.07" colour="paint*0.7"/>
  </feature>
  <feature id="black-cistern" solid-m="1.5" strength="30" like="roof-cistern" paint="2c2e32 2c2e32 2c60a8"/>
  <feature id="sun-heater" solid-m="0.9" strength="20">
    <wedge at="0.1 0 0.05" size="0.9 0.95 0.7" colour="24385c" pattern="glass"/>
    <cylinder at="-0.35 0 0.65" size="0.42 1.05 0.42" colour="dce0e4" axis="y"/>
  </feature>
  <feature id="roof-cooler" solid-m="0.9" strength="30" paint="c8ccc8">
    <box size="0.9 0.9 0.8"/>
    <cylinder at="0 0 0.8" size="0.66 0.66 0.04" colour="3c4044"/>
    <box at="0 0 0.84" size="0.6 0.08 0.02" ring="2"/>
  </feature>
  <feature id="drying-rack" foliage-m="1.6" walkable="true" strength="5" flammability="1"
           paint="d84c40 3c78b8 e8c040 58a068" trim="f0ece4 e890a8">
    <rod from="0 0.7 0" to="0 0.7 1.7" radius="0.03" colour="787470" mirror="y"/>
    <ridge at="0 -0.33 0.8" size="0.58 0.3 0.9" turn="90"/>
    <ridge at="0 0.33 1" size="0.55 0.3 0.7" colour="trim" turn="90"/>
  </feature>

  <!-- By doors and in courts. -->
  <feature id="clay-jars" solid-m="0.9" strength="15" spin="180" paint="b8683c c88c58 8c5838">
    <ball at="-0.15 -0.1 0" size="0.66 0.66 0.85"/>
    <cylinder at="-0.15 -0.1 0.78" size="0.3 0.3 0.14" colour="paint*0.6"/>
    <ball at="0.28 0.25 0" size="0.44 0.44 0.55" colour="paint*1.15"/>
  </feature>
  <feature id="flower-tub" solid-m="0.7" strength="15" spin="180" paint="d83848 e878a8 f0c838">
    <cylinder size="0.5 0.5 0.45" colour="b0603c" taper="1.3"/>
    <leaves at="0 0 0.35" size="0.85 0.85 0.6" colour="4c8040"/>
    <ball at="0.22 0 0.75" size="0.22" ring="5" jitter="0.1"/>
  </feature>
  <feature id="firewood-stack" solid-m="1.1" strength="30" flammability="1" paint="b89060">
    <box size="0.7 0.96 1" pattern="logs" scale="0.5"/>
    <wedge at="0 0 1" size="0.9 1 0.2" colour="585450"/>
  </feature>
  <feature id="parked-scooter" solid-m="0.9" strength="25" flammability="0.4" spin="25"
           paint="c83830 3068b0 e8e4dc 30343a 48a088">
    <cylinder at="0.5 0 0" size="0.42 0.12 0.42" colour="1c1c1e" axis="y" mirror="x"/>
    <box at="-0.25 0 0.25" size="0.8 0.36 0.4" taper="0.85"/>
    <box at="-0.25 0 0.65" size="0.65 0.28 0.1" colour="282424"/>
    <box at="0.42 0 0.25" size="0.18 0.38 0.7" tilt="12"/>
    <box at="0.35 0 0.98" size="0.07 0.62 0.06" colour="303030"/>
  </feature>
  <feature id="wire-pole" solid-m="0.9" strength="40" flammability="0.3" light-m="8" paint="6c5844">
    <cylinder size="0.26 0.26 6.5" taper="0.7"/>
    <box at="0 0 5.3" size="0.1 1.6 0.1" repeat="2 0 0 0.7"/>
    <cylinder at="-0.3 0 4.2" size="0.42 0.42 0.75" colour="98a0a4"/>
    <rod from="0 0 4.5" to="1.1 0 4.9" radius="0.04" colour="909498"/>
    <box at="1.2 0 4.82" size="0.45 0.22 0.1" colour="fff0c0" glow="1"/>
  </feature>
  <feature id="iron-lantern" solid-m="0.9" strength="30" light-m="8" paint="24302c">
    <cylinder size="0.3 0.3 0.8" taper="0.5"/>
    <rod from="0 0 0.8" to="0 0 3.3" radius="0.06"/>
    <box at="0 0 3.3" size="0.26 0.26 0.45" colour="ffe8a8" taper="1.6" glow="1"/>
    <box at="0 0 3.75" size="0.46 0.46 0.25" taper="0.1"/>
  </feature>

  <!-- Ways in. -->
  <feature id="open-arch" kind="door" lintel-m="2.6">
    <opening width-m="0.95" head-m="2.7" arched="true" fill="none"/>
  </feature>
  <feature id="plank-gate" kind="door" solid-m="3" opens-to="open-door" strength="40" flammability="0.8"
           pattern="planks" paint="6c4c34 54402c 7c6850">
    <opening width-m="1" head-m="2.7" fill="leaf"/>
    <rod from="0.12 -0.45 0.2" to="0.12 0.45 2.4" radius="0.05" colour="paint*1.4"/>
  </feature>

  <!-- Each style's legend extends this one, and gives these and a few more characters its own things: þ is its
       finest window, ŵ its shop window and ¬ its porch roof. -->
  <legend id="regional" extends="common">
    <key char="_" ground="roof-terrace" outdoors="true"/>
    <key char="p" ground="roof-terrace" outdoors="true" feature="roof-wall"/>
    <key char="á" feature="open-arch"/>
    <key char="ğ" feature="plank-gate"/>
    <key char="ó" feature="timber-post"/>
    <key char="ç" ground="roof" feature="plain-chimney"/>
    <key char="đ" ground="roof" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    <key char="¬" ground="tin-lean-to"/>
  </legend>
</rules>
