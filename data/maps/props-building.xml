<?xml version="1.0" encoding="UTF-8"?>
<!-- Walls, windows, doors and stairs that are the same everywhere, and what stands on roofs. -->
<rules>
  <!-- Walls -->
  <feature id="concrete-wall" kind="wall" strength="110" pattern="panels" paint="b4b2aa a4a8a8 c0b8a8" trim="7c8084">
    <wall plinth-m="0.4" band-m="0.2"/>
  </feature>
  <feature id="tin-wall" kind="wall" strength="45" pattern="tin" paint="8c9ca8 5c7c9c 6c8c74 b0aa98" trim="d4d4d0">
    <wall thickness-m="0.25" plinth-m="0.4" band-m="0.15"/>
  </feature>
  <feature id="works-brick" kind="wall" strength="85" pattern="brick" paint="9c5440 8c5444 a87850" trim="c8bca8">
    <wall plinth-m="0.4" band-m="0.2"/>
  </feature>
  <feature id="plank-wall" kind="wall" strength="40" flammability="0.7" pattern="planks"
           paint="8a6a48 74583c 6c7c64 94503c" trim="d8d0bc">
    <wall thickness-m="0.25"/>
  </feature>
  <feature id="white-wall" kind="wall" strength="85" pattern="panels" paint="e4e4e0" trim="4c8cb4 4c9c8c">
    <wall plinth-m="0.4" band-m="0.3"/>
  </feature>
  <feature id="partition" kind="wall" strength="35" flammability="0.3" pattern="plaster" paint="d8d8d0" trim="b0b4b4">
    <wall thickness-m="0.2"/>
  </feature>
  <feature id="pillar" kind="wall" strength="120" pattern="concrete" paint="c0bcb0" trim="9c988c">
    <wall thickness-m="0.55" plinth-m="0.3" band-m="0.2"/>
  </feature>
  <feature id="steel-post" kind="wall" strength="120" pattern="plain" paint="6c7884">
    <wall thickness-m="0.3"/>
  </feature>

  <!-- Windows and doors -->
  <feature id="glass-wall" kind="window" solid-m="0.3" lintel-m="2.8" strength="20" trim="d0d4d8">
    <opening width-m="1" sill-m="0.2" head-m="2.8" fill="glass"/>
  </feature>
  <feature id="strip-window" kind="window" solid-m="1" lintel-m="2.4" strength="40" trim="4c545c">
    <opening width-m="1" sill-m="1" head-m="2.4" fill="glass"/>
  </feature>
  <feature id="plate-window" kind="window" solid-m="0.5" lintel-m="2.5" strength="25" trim="3c4044">
    <opening width-m="1" sill-m="0.5" head-m="2.5" fill="glass"/>
  </feature>
  <feature id="metal-door" kind="door" solid-m="3" opens-to="open-metal-door" strength="70"
           paint="3c6490 b04434 4c7858" trim="50545c">
    <opening fill="leaf"/>
  </feature>
  <feature id="open-metal-door" kind="door" lintel-m="2.3" like="metal-door">
    <opening fill="ajar"/>
  </feature>
  <feature id="glass-door" kind="door" lintel-m="2.3" strength="20" trim="c8ccd0">
    <opening width-m="1" head-m="2.4" fill="glass"/>
  </feature>
  <feature id="roller-door" kind="door" solid-m="3" opens-to="gap" strength="50" pattern="boards"
           paint="c8a030 b04434 b4b8bc" trim="50545c">
    <opening width-m="1" head-m="2.7" fill="leaf"/>
  </feature>
  <feature id="gap" kind="door" lintel-m="2.7" trim="50545c">
    <opening width-m="1" head-m="2.7" fill="none"/>
  </feature>
  <feature id="metal-stairs" kind="stairs" climb-s="1.4">
    <box at="-0.42 0 0.4" size="0.2 0.86 0.06" colour="8c9298" repeat="6 0.17 0 0.5"/>
    <rod from="-0.5 0.45 0" to="0.5 0.45 3" radius="0.05" colour="34383c" mirror="y"/>
    <rod from="-0.5 0.45 0.9" to="0.5 0.45 3.9" radius="0.04" colour="e8b820" mirror="y"/>
  </feature>

  <!-- Edges -->
  <feature id="parapet" solid-m="0.9" strength="70">
    <wall thickness-m="0.35" band-m="0.12"/>
  </feature>
  <feature id="railing" solid-m="0.9" strength="25" fragility="0.15" joins="railing" paint-by="structure"
           paint="3c4248 d8d8d4">
    <box size="0.08 0.08 1"/>
    <box at="0.25 0 0.95" size="0.5 0.08 0.06" on="join"/>
    <box at="0.25 0 0.1" size="0.5 0.05 0.05" on="join"/>
    <box at="0.17 0 0.1" size="0.04 0.04 0.85" on="join" repeat="2 0.2 0 0"/>
  </feature>
  <feature id="safety-rail" solid-m="0.9" strength="35" fragility="0.1" joins="railing" paint="e0b428">
    <box size="0.08 0.08 1"/>
    <box at="0.25 0 0.5" size="0.5 0.07 0.07" on="join" repeat="2 0 0 0.47"/>
    <box at="0.25 0 0" size="0.5 0.04 0.16" colour="paint*0.7" on="join"/>
  </feature>

  <!-- On roofs -->
  <feature id="air-conditioner" solid-m="1" strength="35" paint="c4c8cc">
    <box at="0 0 0.08" size="0.95 0.95 0.8" pattern="tin" scale="0.5"/>
    <cylinder at="0 0 0.88" size="0.74 0.74 0.05" colour="34383c"/>
    <box at="0 0 0.93" size="0.64 0.12 0.02" colour="8c9298" ring="2"/>
    <box at="0 0 0.93" size="0.12 0.64 0.02" colour="8c9298"/>
  </feature>
  <feature id="roof-vent" solid-m="1" strength="30" paint="a8b0b4">
    <box size="0.8 0.8 0.35" colour="paint*0.8"/>
    <cylinder at="0 0 0.35" size="0.45 0.45 0.45"/>
    <dome at="0 0 0.75" size="0.85 0.85 0.35"/>
  </feature>
  <feature id="roof-tank" solid-m="1.6" strength="40" paint="3c64a0 30343a c8c8c0">
    <box at="0.32 0.32 0" size="0.08 0.08 0.4" colour="34383c" mirror="xy"/>
    <cylinder at="0 0 0.4" size="0.98 0.98 1.05"/>
    <cylinder at="0 0 0.7" size="1.02 1.02 0.05" colour="paint*0.8" repeat="2 0 0 0.4"/>
    <cone at="0 0 1.45" size="0.98 0.98 0.2" taper="0.3"/>
  </feature>
  <feature id="dish-aerial" solid-m="0.9" strength="15" spin="60">
    <box size="0.6 0.6 0.15" colour="a8a69e"/>
    <rod from="0 0 0" to="0 0 0.9" radius="0.05" colour="8c9298"/>
    <cylinder at="0.1 0 0.9" size="1 1 0.08" colour="f0f0ec" tilt="-45"/>
    <rod from="0.1 0 0.9" to="0.55 0 1.4" radius="0.03" colour="34383c"/>
  </feature>
  <feature id="solar-panel" solid-m="0.9" strength="15" fragility="0.3">
    <wedge size="0.9 0.9 0.6" colour="8c9298"/>
    <box at="0 0 0.33" size="1.1 0.96 0.04" colour="243c74" tilt="-33" pattern="tiles" trim="8ca4c8"/>
  </feature>
  <feature id="skylight" width="2" length="2" solid-m="0.6" strength="15">
    <box size="1.9 1.9 0.25" colour="c4c8cc"/>
    <box at="0 0 0.25" size="1.75 1.75 0.4" colour="6c9cb4" taper="0.3" pattern="glass"/>
  </feature>
  <feature id="ridge-light" solid-m="0.9" strength="15" fragility="0.3">
    <box at="0 0 -0.5" size="1 1.7 0.8" colour="c4c8cc"/>
    <ridge at="0 0 0.3" size="0.92 1.8 0.5" colour="74a8c4" pattern="glass"/>
    <ridge at="0.48 0 0.3" size="0.08 1.84 0.54" colour="c4c8cc" mirror="x"/>
  </feature>
  <feature id="ridge-vent" solid-m="0.9" strength="30">
    <cylinder at="0 0 -0.3" size="0.7 0.7 0.9" colour="8c9298"/>
    <cylinder at="0 0 0.6" size="1.1 1.1 0.3" colour="c4c8cc" taper="0.6"/>
  </feature>
  <feature id="north-light" length="4" solid-m="1.6" strength="40" paint-by="structure" paint="7c848c 9c6c54">
    <wedge at="-0.6 0 0" size="2.8 1 1.6" turn="180" pattern="tin"/>
    <wedge at="1.3 0 0" size="1 1 1.6" colour="5c94b4" pattern="glass"/>
    <box at="0.8 0 1.55" size="0.2 1 0.1" colour="c4c8cc"/>
    <rod from="0.8 0.48 1.6" to="1.8 0.48 0" radius="0.04" colour="c4c8cc"/>
  </feature>
  <feature id="chimney-pot" solid-m="1.6" strength="60">
    <box size="0.7 0.9 1.3" colour="9c5440" pattern="brick"/>
    <box at="0 0 1.3" size="0.8 1 0.1" colour="a8a69e"/>
    <cylinder at="0 0.22 1.4" size="0.26 0.26 0.35" colour="b87850" mirror="y"/>
    <cylinder at="0 0.22 1.75" size="0.17 0.17 0.01" colour="1c1c1e" mirror="y"/>
  </feature>
  <feature id="mast" solid-m="0.9" strength="40">
    <box size="0.7 0.7 0.5" colour="a8a69e"/>
    <rod from="0 0 0" to="0 0 4.5" radius="0.06" colour="c4c8cc"/>
    <box at="0.16 0 3" size="0.12 0.22 0.9" colour="f0f0ec" ring="3"/>
    <ball at="0 0 4.5" size="0.2 0.2 0.2" colour="ff4030" glow="1"/>
  </feature>
  <feature id="wall-lamp" walkable="true" light-m="6" strength="10" breaks-to="dead-wall-lamp">
    <box at="-0.6 0 2.3" size="0.6 0.08 0.06" colour="34383c"/>
    <ball at="-0.35 0 2.1" size="0.3 0.3 0.26" colour="fff0c0" glow="1"/>
  </feature>
  <feature id="dead-wall-lamp" walkable="true">
    <box at="-0.6 0 2.3" size="0.6 0.08 0.06" colour="34383c"/>
  </feature>
</rules>
