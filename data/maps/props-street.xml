<?xml version="1.0" encoding="UTF-8"?>
<!-- Boundaries, street furniture and goods. -->
<rules>
  <!-- Boundaries. A fence is poor cover: most shots that strike it break it. -->
  <feature id="fence" solid-m="0.9" strength="15" fragility="0.5" flammability="0.8" breaks-to="splinters"
           burns-to="ashes" joins="fence" paint-by="structure" paint="8a6a48 7c6c58">
    <box size="0.14 0.14 1.1" colour="paint*0.85"/>
    <box at="0.25 0 0.35" size="0.5 0.08 0.13" on="join" repeat="2 0 0 0.45"/>
  </feature>
  <feature id="picket-fence" solid-m="0.9" strength="15" fragility="0.5" flammability="0.8" breaks-to="splinters"
           burns-to="ashes" joins="fence" paint-by="structure" paint="e8e4d8">
    <box size="0.13 0.13 1.05"/>
    <box at="0.25 0 0.3" size="0.5 0.06 0.07" colour="paint*0.85" on="join" repeat="2 0 0 0.38"/>
    <box at="0.2 0 0" size="0.11 0.07 0.92" on="join" repeat="2 0.2 0 0"/>
  </feature>
  <feature id="chain-fence" foliage-m="0.4" strength="20" breaks-to="scrap" joins="fence" paint="9ca4a8">
    <rod from="0 0 0" to="0 0 2" radius="0.045" colour="paint*0.8"/>
    <rod from="0 0 1.95" to="0.5 0 1.95" radius="0.03" on="join"/>
    <rod from="0 0 0.1" to="0.5 0 1" radius="0.016" on="join" repeat="2 0 0 0.92"/>
    <rod from="0 0 1" to="0.5 0 0.1" radius="0.016" on="join" repeat="2 0 0 0.92"/>
    <rod from="0 0 0.55" to="0.5 0 0.55" radius="0.016" on="join" repeat="3 0 0 0.46"/>
  </feature>
  <feature id="gate" walkable="true" strength="15" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           joins="fence" paint="8a6a48">
    <box at="0.48 0 0" size="0.16 0.16 1.25" on="join"/>
    <box at="0.42 0.3 0.3" size="0.06 0.6 0.1" on="join" repeat="3 0 0 0.3"/>
  </feature>
  <feature id="hedge" solid-m="0.9" foliage-m="1.5" strength="25" fragility="0.1" flammability="1"
           breaks-to="splinters" burns-to="ashes" paint="leaf*0.9">
    <leaves size="1.05 1.05 1.3" jitter="0.04"/>
    <leaves at="0.4 0 0" size="0.9 0.95 1.25" on="join" jitter="0.04"/>
  </feature>
  <feature id="low-wall" solid-m="1" strength="70" pattern="stone" paint="stone*1.1" trim="stone*1.25">
    <wall thickness-m="0.45" band-m="0.1"/>
  </feature>
  <feature id="crash-barrier" solid-m="0.9" strength="70" breaks-to="scrap" paint="b4bac0">
    <box size="0.12 0.12 0.8" colour="paint*0.65"/>
    <box at="0.25 0 0.45" size="0.5 0.16 0.32" on="join"/>
    <box at="0.25 0 0.57" size="0.5 0.18 0.07" colour="paint*0.7" on="join"/>
  </feature>
  <feature id="concrete-block" solid-m="1" strength="130" paint="a8a69e">
    <box size="0.7 0.98 0.95" taper="0.4 1" pattern="concrete"/>
    <box at="0 0 0.95" size="0.28 0.5 0.01" colour="c0342c"/>
  </feature>
  <feature id="sandbags" solid-m="1" strength="70" like="barricade"/>

  <!-- What is left -->
  <feature id="splinters" walkable="true" spin="180">
    <box at="0.1 0 0" size="0.8 0.1 0.05" colour="7c6044" ring="3" jitter="0.25" turn="30"/>
  </feature>
  <feature id="ashes" walkable="true" spin="180">
    <rock size="0.8 0.7 0.1" colour="2a2624"/>
    <box at="0.1 0 0.05" size="0.6 0.08 0.06" colour="1c1c1e" ring="3" jitter="0.2" turn="30"/>
  </feature>
  <feature id="scrap" walkable="true" spin="180">
    <box at="0.2 0 0" size="0.45 0.3 0.05" colour="54504c" tilt="15" ring="3" jitter="0.2"/>
    <rod from="-0.4 0.1 0.05" to="0.4 -0.2 0.15" radius="0.03" colour="7c4a30"/>
  </feature>

  <!-- Lights -->
  <feature id="street-lamp" solid-m="0.9" strength="35" fragility="0.5" light-m="9" breaks-to="dead-street-lamp">
    <cylinder size="0.3 0.3 0.9" colour="34383c" taper="0.6"/>
    <rod from="0 0 0.9" to="0 0 4.2" radius="0.06" colour="4c545c"/>
    <rod from="0 0 4.2" to="0.7 0 4.45" radius="0.05" colour="4c545c"/>
    <ball at="0.9 0 4.3" size="0.7 0.42 0.2" colour="fff0c0" glow="1"/>
    <box at="0.8 0 4.45" size="0.6 0.22 0.07" colour="4c545c"/>
  </feature>
  <feature id="dead-street-lamp" solid-m="0.9" strength="50" breaks-to="scrap">
    <cylinder size="0.3 0.3 0.9" colour="34383c" taper="0.6"/>
    <rod from="0 0 0.9" to="0.25 0 4" radius="0.06" colour="4c545c"/>
    <rod from="0.25 0 4" to="0.8 0 3.7" radius="0.05" colour="4c545c"/>
    <ball at="0.9 0 3.5" size="0.55 0.34 0.16" colour="34383c" tilt="-35"/>
  </feature>
  <feature id="floodlight" solid-m="0.9" strength="40" fragility="0.5" light-m="14" breaks-to="dead-floodlight">
    <box size="0.6 0.6 0.5" colour="a8a69e"/>
    <rod from="0 0 0.5" to="0 0 5.4" radius="0.08" colour="8c9298"/>
    <box at="0 0 5.2" size="0.12 1.5 0.1" colour="34383c"/>
    <box at="0.12 0.45 5.25" size="0.36 0.5 0.36" colour="f4f8ff" glow="1" mirror="y" tilt="-25"/>
  </feature>
  <feature id="dead-floodlight" solid-m="0.9" strength="60" breaks-to="scrap">
    <box size="0.6 0.6 0.5" colour="a8a69e"/>
    <rod from="0 0 0.5" to="0 0 5.4" radius="0.08" colour="8c9298"/>
    <box at="0 0 5.2" size="0.12 1.5 0.1" colour="34383c"/>
    <box at="0.12 0.45 5.1" size="0.36 0.5 0.3" colour="34383c" mirror="y" tilt="-60"/>
  </feature>
  <feature id="traffic-light" solid-m="0.9" strength="35" breaks-to="scrap">
    <cylinder size="0.24 0.24 0.9" colour="34383c"/>
    <rod from="0 0 0" to="0 0 2.4" radius="0.05" colour="8c9298"/>
    <box at="0 0 2.2" size="0.3 0.3 1" colour="1c1c1e"/>
    <ball at="0 0 2.88" size="0.4 0.4 0.24" colour="ff3828" glow="1"/>
    <ball at="0 0 2.58" size="0.4 0.4 0.24" colour="a07818"/>
    <ball at="0 0 2.28" size="0.4 0.4 0.24" colour="206838"/>
  </feature>

  <!-- In the street -->
  <feature id="bench" solid-m="0.9" strength="25" fragility="0.15" flammability="0.5" breaks-to="splinters"
           burns-to="ashes" paint="a07848 3c6c4c" paint-by="structure">
    <box at="0 0.45 0" size="0.5 0.07 0.42" colour="34383c" mirror="y"/>
    <box at="-0.1 0 0.42" size="0.13 1.15 0.05" repeat="3 0.16 0 0"/>
    <box at="-0.24 0 0.56" size="0.06 1.15 0.13" repeat="2 -0.03 0 0.18"/>
  </feature>
  <feature id="bin" solid-m="0.9" strength="20" fragility="0.15" breaks-to="scrap" paint="3c5c48 4c545c">
    <cylinder size="0.5 0.5 0.85" taper="1.15"/>
    <cylinder at="0 0 0.85" size="0.64 0.64 0.07" colour="paint*1.3"/>
    <cylinder at="0 0 0.92" size="0.36 0.36 0.01" colour="1c1c1e"/>
  </feature>
  <feature id="bollard" solid-m="0.9" strength="110" paint="34383c">
    <cylinder size="0.34 0.34 0.75"/>
    <cylinder at="0 0 0.55" size="0.36 0.36 0.12" colour="e8b820"/>
    <dome at="0 0 0.75" size="0.44 0.44 0.2"/>
  </feature>
  <feature id="planter" solid-m="1" strength="70" paint="e05c74 f0c83c f0f0ec b070d0">
    <box size="0.85 0.85 0.6" colour="b4a890" taper="1.12" pattern="concrete"/>
    <leaves at="0 0 0.45" size="0.9 0.9 0.6" colour="leaf*1.1"/>
    <ball at="0.24 0 0.92" size="0.17 0.17 0.13" ring="6" jitter="0.12"/>
  </feature>
  <feature id="flower-bed" walkable="true" foliage-m="0.5" strength="10" flammability="0.4" spin="180"
           paint="e05c74 f0c83c f0f0ec b070d0 e86838">
    <leaves at="0.25 0 0" size="0.55 0.55 0.35" colour="leaf*1.1" ring="4" jitter="0.08"/>
    <ball at="0.28 0 0.3" size="0.17 0.17 0.12" ring="7" jitter="0.16"/>
  </feature>
  <feature id="signpost" solid-m="0.9" strength="20" fragility="0.3" breaks-to="scrap" paint="3464a4 2c7c4c">
    <box size="0.3 0.3 0.3" colour="a8a69e"/>
    <rod from="0 0 0" to="0 0 2.6" radius="0.04" colour="8c9298"/>
    <box at="0 0.3 2.2" size="0.06 0.9 0.3" turn="30"/>
    <box at="0 -0.25 1.8" size="0.06 0.8 0.3" colour="f0f0ec" turn="-50"/>
  </feature>
  <feature id="palm" solid-m="8" strength="70" flammability="1" like="tree-palm"/>
  <feature id="dumpster" length="2" solid-m="1.1" strength="60" flammability="0.3" breaks-to="scrap" burns-to="scrap"
           paint="3c7050 3c5c90 a85030">
    <box at="0 0 0.12" size="1.7 0.85 0.9" taper="1.08"/>
    <box at="0.46 0 1.02" size="0.86 0.96 0.08" colour="34383c" mirror="x" pattern="tin"/>
    <cylinder at="0.65 0.36 0" size="0.16 0.08 0.16" colour="1c1c1e" axis="y" mirror="xy"/>
    <box at="0 0 0.6" size="1.9 0.3 0.08" colour="paint*0.7"/>
  </feature>
  <feature id="bicycle" foliage-m="0.5" walkable="true" strength="10" breaks-to="scrap" spin="15"
           paint="c0342c 3464a4 3c7c48">
    <cylinder at="0.48 0 0" size="0.62 0.05 0.62" colour="34383c" axis="y" mirror="x"/>
    <rod from="-0.48 0 0.32" to="-0.15 0 0.78" radius="0.035"/>
    <rod from="-0.15 0 0.75" to="0.4 0 0.8" radius="0.035"/>
    <rod from="0.48 0 0.32" to="0.38 0 0.95" radius="0.035"/>
    <box at="0.38 0 0.95" size="0.05 0.5 0.04" colour="1c1c1e"/>
    <box at="-0.18 0 0.85" size="0.26 0.14 0.05" colour="1c1c1e"/>
  </feature>
  <feature id="washing-line" walkable="true" foliage-m="1.8" strength="10" flammability="1" burns-to="ashes"
           breaks-to="splinters" paint="f0f0ec 88b0d8 e09090 e8d070">
    <rod from="0 0 0" to="0 0 1.9" radius="0.035" colour="8c9298" on="post"/>
    <rod from="0 0 1.85" to="0.5 0 1.85" radius="0.02" colour="c4c8cc" on="join"/>
    <box at="0.25 0 1.1" size="0.38 0.06 0.75" on="join" chance="0.85" roll="10"/>
  </feature>
  <feature id="vending-machine" solid-m="1.9" strength="50" breaks-to="scrap" light-m="3" paint="c0342c 3464a4">
    <box at="-0.05 0 0" size="0.8 0.92 1.85"/>
    <box at="0.36 -0.12 0.65" size="0.02 0.56 1.05" colour="d8f0ff" glow="1" pattern="tiles"/>
    <box at="0.36 0 0.2" size="0.02 0.6 0.2" colour="1c1c1e"/>
    <box at="-0.05 0 1.85" size="0.4 0.7 0.01" colour="f0f0ec"/>
  </feature>
  <feature id="traffic-cone" walkable="true" strength="5" breaks-to="scrap" spin="45">
    <box size="0.42 0.42 0.04" colour="d8702c"/>
    <cone size="0.32 0.32 0.7" colour="f06420"/>
    <cone at="0 0 0.3" size="0.2 0.2 0.14" colour="f0f0ec" taper="0.7"/>
  </feature>

  <!-- Goods. Red drums hold fuel, and other colours do not. -->
  <feature id="pallet" solid-m="1" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes" spin="5"
           paint="c09c68 d8d8d0 b08c5c 7c9cc0">
    <box size="0.98 0.98 0.14" colour="c8a470" pattern="boards"/>
    <box at="0.22 0.22 0.14" size="0.42 0.42 0.42" mirror="xy" jitter="0.015"/>
    <box at="0.22 0.22 0.56" size="0.42 0.42 0.42" mirror="xy" jitter="0.02" chance="0.8"/>
  </feature>
  <feature id="barrel" solid-m="0.9" strength="35" breaks-to="scrap" spin="180" paint="3c64a0 4c6c54 5c646c">
    <cylinder size="0.72 0.72 0.92"/>
    <cylinder at="0 0 0.26" size="0.76 0.76 0.05" colour="paint*0.75" repeat="3 0 0 0.31"/>
    <cylinder at="0 0 0.93" size="0.62 0.62 0.01" colour="paint*1.15"/>
    <cylinder at="0.18 0 0.93" size="0.12 0.12 0.03" colour="34383c"/>
  </feature>
  <feature id="fuel-drum" solid-m="0.9" strength="15" fragility="0.6" flammability="0.9" blast-m="3.5"
           blast-damage="60" breaks-to="scrap" spin="180" like="barrel" paint="d03424">
    <cylinder at="0 0 0.38" size="0.74 0.74 0.17" colour="e8b820"/>
    <box at="-0.08 0 0.94" size="0.26 0.26 0.01" colour="e8b820" turn="45"/>
  </feature>
  <feature id="gas-bottles" solid-m="1.1" strength="15" fragility="0.5" flammability="0.6" blast-m="3"
           blast-damage="55" breaks-to="scrap" paint="d03424">
    <cylinder at="0.2 0.2 0" size="0.34 0.34 0.9" mirror="xy"/>
    <dome at="0.2 0.2 0.9" size="0.34 0.34 0.16" mirror="xy"/>
    <cylinder at="0.2 0.2 1.04" size="0.12 0.12 0.1" colour="e8b820" mirror="xy"/>
    <box at="0 0 0.5" size="0.8 0.8 0.05" colour="34383c"/>
  </feature>
  <feature id="hay-bale" solid-m="1" strength="25" flammability="1" breaks-to="splinters" burns-to="ashes" spin="12"
           paint="d4b858 c8ac54">
    <cylinder size="1.1 0.95 1.1" axis="y" pattern="thatch"/>
    <cylinder at="0 0.25 -0.01" size="1.13 0.04 1.13" colour="8c7438" axis="y" mirror="y"/>
    <cylinder at="0 0 0.3" size="0.5 0.98 0.5" colour="paint*0.8" axis="y"/>
  </feature>
  <feature id="sacks" solid-m="0.9" strength="35" flammability="0.6" breaks-to="splinters" burns-to="ashes" spin="20"
           paint="d4c8a4 b49c70">
    <ball at="0 0.24 0" size="0.92 0.5 0.36" mirror="y"/>
    <ball at="0.24 0 0.27" size="0.5 0.92 0.36" mirror="x" jitter="0.03"/>
    <ball at="0 0 0.55" size="0.88 0.54 0.36" colour="paint*1.08"/>
  </feature>
  <feature id="woodpile" solid-m="1" strength="45" flammability="1" breaks-to="splinters" burns-to="ashes">
    <cylinder at="0 -0.33 0" size="0.9 0.32 0.32" colour="8c6844" axis="x" repeat="3 0 0.33 0" jitter="0.03"/>
    <cylinder at="0 -0.33 0.3" size="0.9 0.32 0.32" colour="a47c50" axis="x" repeat="3 0 0.33 0" jitter="0.04"/>
    <cylinder at="0 0.17 0.58" size="0.9 0.32 0.32" colour="b88c5c" axis="x" mirror="y" jitter="0.04"/>
  </feature>
  <feature id="tyres" solid-m="0.9" strength="40" flammability="0.6" breaks-to="scrap" burns-to="ashes">
    <cylinder size="0.85 0.85 0.21" colour="2c2c2e" repeat="4 0 0 0.23" jitter="0.05"/>
    <cylinder at="0 0 0.9" size="0.44 0.44 0.02" colour="0c0c0c"/>
  </feature>
  <feature id="pipe" solid-m="1" strength="60" breaks-to="scrap" joins="pipe" paint-by="structure"
           paint="b0b6ba 5c8c74 c8a840">
    <box size="0.3 0.5 0.45" colour="a8a69e"/>
    <ball at="0 0 0.42" size="0.56 0.56 0.56"/>
    <cylinder at="0.25 0 0.45" size="0.52 0.5 0.5" axis="x" on="join"/>
    <cylinder at="0.47 0 0.39" size="0.06 0.62 0.62" colour="paint*0.7" axis="x" on="join"/>
    <cylinder at="0 0 1" size="0.42 0.42 0.05" colour="c0342c" on="post"/>
  </feature>
  <feature id="coal" solid-m="1.1" strength="90" flammability="0.2" burns-to="ashes" spin="180" vary="0.2"
           paint="2a2a2e">
    <rock size="1.7 1.6 1.05" pattern="gravel"/>
    <rock at="0.5 0 0" size="0.45 0.4 0.3" colour="paint*1.4" ring="3" jitter="0.2"/>
  </feature>
  <feature id="cable-drum" solid-m="1.1" strength="45" flammability="0.5" breaks-to="splinters" burns-to="ashes"
           spin="180">
    <cylinder at="0 0.36 0" size="1.1 0.08 1.1" colour="c8a470" axis="y" mirror="y" pattern="planks"/>
    <cylinder at="0 0 0.2" size="0.7 0.7 0.7" colour="34383c" axis="y"/>
  </feature>
  <feature id="trough" solid-m="0.9" strength="50" breaks-to="scrap">
    <box size="0.6 0.9 0.65" colour="8c9298" taper="1.15 1.1"/>
    <box at="0 0 0.65" size="0.54 0.86 0.01" colour="4c8098"/>
  </feature>
  <feature id="container" width="3" length="6" solid-m="2.6" strength="220"
           paint="b4442c 2c5c98 3c7c54 d08c28 8c9094 7c3444 2c8c94">
    <box size="5.8 2.6 2.5" colour="paint*0.88"/>
    <box at="-2.6 0 0.1" size="0.2 2.7 2.46" repeat="14 0.4 0 0"/>
    <box at="2.86 1.28 0" size="0.18 0.18 2.6" colour="paint*0.65" mirror="xy"/>
    <box at="0 1.3 2.48" size="5.8 0.12 0.12" colour="paint*0.75" mirror="y"/>
    <box at="2.92 0.3 0.1" size="0.05 0.06 2.3" colour="c4c8cc" mirror="y"/>
    <box at="1.5 0 1.5" size="1.5 2.73 0.45" colour="e4e0d8"/>
  </feature>
</rules>
