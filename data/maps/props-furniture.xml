<?xml version="1.0" encoding="UTF-8"?>
<!-- Furniture. Each piece has its back towards -x. What is too low or slight to hide behind has no height. -->
<rules>
  <!-- Homes -->
  <feature id="bed" length="2" solid-m="0.6" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="4c74a4 b45448 5c8c64 d0a848 8c6ca0">
    <box size="1.95 0.95 0.3" colour="6b4c30"/>
    <box at="-0.94 0 0" size="0.08 0.98 0.9" colour="6b4c30"/>
    <box at="0 0 0.3" size="1.84 0.88 0.2" colour="f0f0ec"/>
    <box at="0.28 0 0.3" size="1.34 0.94 0.24"/>
    <box at="-0.35 0 0.5" size="0.2 0.94 0.06" colour="paint*1.3"/>
    <ball at="-0.66 0 0.46" size="0.4 0.66 0.2" colour="ffffff"/>
  </feature>
  <feature id="double-bed" width="2" length="2" solid-m="0.6" strength="30" flammability="0.8" breaks-to="splinters"
           burns-to="ashes" paint="4c74a4 b45448 5c8c64 d0a848 8c6ca0">
    <box size="1.95 1.7 0.3" colour="6b4c30"/>
    <box at="-0.94 0 0" size="0.08 1.76 1" colour="6b4c30"/>
    <box at="0 0 0.3" size="1.84 1.6 0.2" colour="f0f0ec"/>
    <box at="0.28 0 0.3" size="1.34 1.68 0.24"/>
    <box at="-0.35 0 0.5" size="0.2 1.68 0.06" colour="paint*1.3"/>
    <ball at="-0.66 0.4 0.46" size="0.4 0.66 0.2" colour="ffffff" mirror="y"/>
  </feature>
  <feature id="bunk-bed" length="2" solid-m="1.6" strength="35" flammability="0.8" breaks-to="splinters"
           burns-to="ashes" like="bed">
    <box at="0.93 0.44 0" size="0.07 0.07 1.6" colour="34383c" mirror="xy"/>
    <box at="0 0 1.25" size="1.9 0.9 0.16" colour="f0f0ec"/>
    <box at="0.28 0 1.27" size="1.34 0.94 0.18"/>
    <ball at="-0.66 0 1.38" size="0.4 0.66 0.18" colour="ffffff"/>
  </feature>
  <feature id="wardrobe" solid-m="1.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="a07848 8a6240 c8a470" paint-by="structure">
    <box at="-0.16 0 0" size="0.62 0.96 1.85"/>
    <box at="-0.16 0 1.85" size="0.68 1 0.06" colour="paint*0.8"/>
    <box at="0.16 0.23 0.12" size="0.03 0.4 1.6" colour="paint*1.15" mirror="y"/>
    <box at="0.19 0.07 0.9" size="0.03 0.05 0.2" colour="34383c" mirror="y"/>
  </feature>
  <feature id="dresser" solid-m="0.9" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="a07848 8a6240 c8a470" paint-by="structure">
    <box at="-0.2 0 0" size="0.55 0.94 0.85"/>
    <box at="0.08 0 0.1" size="0.03 0.82 0.19" colour="paint*1.2" repeat="3 0 0 0.24"/>
    <cylinder at="-0.22 0.22 0.85" size="0.1 0.1 0.2" colour="34383c"/>
    <cone at="-0.22 0.22 1.02" size="0.34 0.34 0.24" colour="f0e0b0" taper="0.6" glow="0.6"/>
    <box at="-0.2 -0.2 0.85" size="0.22 0.3 0.05" colour="c0342c"/>
  </feature>
  <feature id="bookcase" solid-m="1.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="a07848 8a6240 c8a470" paint-by="structure">
    <box at="-0.28 0 0" size="0.4 0.98 1.85"/>
    <box at="-0.1 -0.3 0.12" size="0.1 0.26 0.32" colour="a04438" repeat="4 0 0 0.43" jitter="0.02"/>
    <box at="-0.1 0 0.12" size="0.1 0.28 0.28" colour="3c6490" repeat="4 0 0 0.43" jitter="0.02"/>
    <box at="-0.1 0.3 0.12" size="0.1 0.26 0.33" colour="c8b070" repeat="4 0 0 0.43" chance="0.8"/>
    <box at="-0.28 0.1 1.85" size="0.24 0.4 0.1" colour="4c7c54"/>
  </feature>
  <feature id="sofa" width="2" solid-m="0.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="4c74a4 b45448 5c8c64 d0a848 8c6ca0">
    <box at="0 0 0.05" size="0.88 1.9 0.3" colour="paint*0.8"/>
    <box at="-0.33 0 0.3" size="0.24 1.9 0.58" colour="paint*0.9"/>
    <box at="0.02 0.86 0.3" size="0.84 0.2 0.32" colour="paint*0.9" mirror="y"/>
    <box at="0.1 0.38 0.35" size="0.64 0.72 0.14" colour="paint*1.15" mirror="y"/>
    <ball at="-0.12 0.55 0.48" size="0.22 0.36 0.32" colour="e8dcc0"/>
  </feature>
  <feature id="armchair" solid-m="0.9" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="4c74a4 b45448 5c8c64 d0a848 8c6ca0">
    <box at="0 0 0.05" size="0.8 0.84 0.3" colour="paint*0.8"/>
    <box at="-0.3 0 0.3" size="0.22 0.84 0.58" colour="paint*0.9"/>
    <box at="0.02 0.35 0.3" size="0.76 0.16 0.3" colour="paint*0.9" mirror="y"/>
    <box at="0.1 0 0.35" size="0.58 0.52 0.14" colour="paint*1.15"/>
  </feature>
  <feature id="chair" walkable="true" strength="10" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           spin="14" paint="a07848 8a6240 c8a470" paint-by="structure">
    <box at="0.28 0.18 0" size="0.05 0.05 0.44" colour="paint*0.7" mirror="y" repeat="2 -0.36 0 0"/>
    <box at="0.1 0 0.44" size="0.46 0.46 0.05"/>
    <box at="-0.12 0 0.48" size="0.06 0.46 0.45" colour="paint*0.85"/>
  </feature>
  <feature id="stool" walkable="true" strength="10" breaks-to="scrap">
    <rod from="0 0 0" to="0 0 0.6" radius="0.04" colour="c4c8cc"/>
    <cylinder size="0.34 0.34 0.03" colour="c4c8cc"/>
    <cylinder at="0 0 0.6" size="0.42 0.42 0.1" colour="c0342c"/>
  </feature>
  <feature id="table" solid-m="0.9" strength="20" fragility="0.1" flammability="0.8" breaks-to="splinters"
           burns-to="ashes" paint="a07848 8a6240 c8a470" paint-by="structure">
    <box at="0.38 0.38 0" size="0.07 0.07 0.72" colour="paint*0.7" mirror="xy"/>
    <box at="0 0 0.72" size="0.94 0.94 0.06" pattern="boards"/>
    <cylinder at="0 0 0.78" size="0.3 0.3 0.07" colour="f0f0ec"/>
    <ball at="0 0 0.82" size="0.2 0.2 0.12" colour="d8702c"/>
  </feature>
  <feature id="dining-table" width="2" solid-m="0.9" strength="25" fragility="0.1" flammability="0.8"
           breaks-to="splinters" burns-to="ashes" paint="a07848 8a6240 c8a470" paint-by="structure">
    <box at="0.38 0.84 0" size="0.08 0.08 0.72" colour="paint*0.7" mirror="xy"/>
    <box at="0 0 0.72" size="0.96 1.9 0.06"/>
    <box at="0 0 0.78" size="0.3 1.9 0.01" colour="e8dcc0"/>
    <cylinder at="0.3 0.5 0.78" size="0.26 0.26 0.02" colour="f0f0ec" mirror="xy"/>
    <leaves at="0 0 0.8" size="0.26 0.26 0.3" colour="e05c74"/>
  </feature>
  <feature id="television" solid-m="0.9" strength="15" fragility="0.4" breaks-to="scrap">
    <box at="-0.22 0 0" size="0.48 0.98 0.42" colour="6b4c30"/>
    <box at="-0.25 0 0.48" size="0.08 0.96 0.58" colour="1c1c1e"/>
    <box at="-0.2 0 0.53" size="0.02 0.86 0.48" colour="6ca8d8" glow="0.8"/>
  </feature>
  <feature id="fireplace" solid-m="1.2" strength="80" light-m="3">
    <box at="-0.2 0 0" size="0.6 1 1.1" colour="a06450" pattern="brick"/>
    <box at="-0.18 0 1.1" size="0.68 1.04 0.08" colour="6b4c30"/>
    <box at="0.1 0 0.05" size="0.03 0.6 0.65" colour="1c1c1e"/>
    <cone at="0.16 0 0.05" size="0.24 0.42 0.45" colour="ff9830" glow="1"/>
  </feature>
  <feature id="floor-lamp" walkable="true" light-m="5" strength="5" breaks-to="scrap">
    <cylinder size="0.32 0.32 0.04" colour="34383c"/>
    <rod from="0 0 0" to="0 0 1.4" radius="0.025" colour="34383c"/>
    <cone at="0 0 1.3" size="0.5 0.5 0.36" colour="f4dca0" taper="0.55" glow="1"/>
  </feature>
  <feature id="pot-plant" walkable="true" foliage-m="1.3" strength="10" breaks-to="splinters" spin="180">
    <cylinder size="0.34 0.34 0.4" colour="b86c48" taper="1.3"/>
    <leaves at="0.16 0 0.4" size="0.45 0.4 0.55" colour="48884c" ring="3" jitter="0.06"/>
    <leaves at="0 0 0.8" size="0.42 0.42 0.5" colour="5ca058"/>
  </feature>
  <feature id="rug" width="2" length="2" walkable="true" flammability="0.6" burns-to="ashes"
           paint="9c3c38 3c5484 b89050">
    <box size="1.9 1.5 0.01"/>
    <box at="0 0 0.01" size="1.6 1.2 0.01" colour="e0d0a8"/>
    <box at="0 0 0.02" size="1.46 1.06 0.01" colour="paint*0.85"/>
    <box at="0 0 0.03" size="0.56 0.56 0.01" colour="e0d0a8" turn="45"/>
  </feature>
  <feature id="counter" solid-m="0.9" strength="35" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint-by="structure" paint="e4e0d4 7c9c94 a07848">
    <box at="-0.1 0 0" size="0.72 1 0.84"/>
    <box at="-0.08 0 0.84" size="0.8 1 0.06" colour="5c5854"/>
    <box at="0.27 0.24 0.1" size="0.02 0.42 0.66" colour="paint*0.88" mirror="y"/>
    <cylinder at="-0.2 0.2 0.9" size="0.2 0.2 0.2" colour="c4c8cc" chance="0.4"/>
    <box at="0 -0.2 0.9" size="0.3 0.4 0.03" colour="c8a470" chance="0.4"/>
  </feature>
  <feature id="stove" solid-m="0.9" strength="40" breaks-to="scrap">
    <box at="-0.1 0 0" size="0.76 0.96 0.88" colour="f0f0ec"/>
    <box at="-0.1 0 0.88" size="0.68 0.86 0.02" colour="1c1c1e"/>
    <cylinder at="0.06 0.22 0.9" size="0.24 0.24 0.02" colour="84888c" mirror="y" repeat="2 -0.32 0 0"/>
    <cylinder at="0.06 0.22 0.92" size="0.28 0.28 0.16" colour="b85c30"/>
    <box at="0.29 0 0.2" size="0.02 0.7 0.42" colour="34383c"/>
  </feature>
  <feature id="sink" solid-m="0.9" strength="35" breaks-to="scrap">
    <box at="-0.1 0 0" size="0.72 1 0.84" colour="e4e0d4"/>
    <box at="-0.08 0 0.84" size="0.8 1 0.06" colour="c4c8cc"/>
    <box at="-0.04 0 0.9" size="0.46 0.62 0.01" colour="5c7480"/>
    <rod from="-0.38 0 0.9" to="-0.36 0 1.15" radius="0.03" colour="f0f0ec"/>
    <rod from="-0.36 0 1.15" to="-0.15 0 1.12" radius="0.03" colour="f0f0ec"/>
  </feature>
  <feature id="fridge" solid-m="1.8" strength="45" breaks-to="scrap" paint="f0f0ec c4c8cc">
    <box at="-0.1 0 0" size="0.74 0.8 1.75"/>
    <box at="-0.1 0 1.15" size="0.76 0.82 0.03" colour="34383c"/>
    <box at="0.29 0.3 0.7" size="0.04 0.05 0.8" colour="8c9298"/>
  </feature>
  <feature id="toilet" solid-m="0.6" strength="20">
    <box at="-0.36 0 0.3" size="0.22 0.5 0.52" colour="f0f0ec"/>
    <cylinder size="0.4 0.3 0.4" colour="f0f0ec" taper="1.4"/>
    <cylinder at="0 0 0.4" size="0.36 0.26 0.01" colour="7ca8bc"/>
  </feature>
  <feature id="washbasin" solid-m="0.9" strength="20">
    <cylinder at="-0.26 0 0" size="0.22 0.22 0.7" colour="f0f0ec"/>
    <box at="-0.22 0 0.7" size="0.5 0.62 0.16" colour="f0f0ec"/>
    <cylinder at="-0.2 0 0.86" size="0.32 0.44 0.01" colour="7ca8bc"/>
    <box at="-0.47 0 1.15" size="0.04 0.5 0.6" colour="b0d4e4"/>
  </feature>
  <feature id="bath" width="2" solid-m="0.6" strength="45">
    <box at="-0.05 0 0" size="0.86 1.85 0.56" colour="f0f0ec"/>
    <box at="-0.05 0 0.56" size="0.62 1.3 0.01" colour="84bcd4"/>
    <cylinder at="-0.05 0.6 0.56" size="0.62 0.44 0.01" colour="84bcd4" mirror="y"/>
    <box at="-0.05 0.85 0.56" size="0.2 0.1 0.14" colour="8c9298"/>
  </feature>

  <!-- Offices, shops and cafés -->
  <feature id="desk" width="2" solid-m="0.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint-by="structure" paint="c8a470 d8d8d4 a07848">
    <box at="0 0.7 0" size="0.74 0.42 0.7" colour="8c9298" mirror="y"/>
    <box at="0 0 0.7" size="0.86 1.85 0.06"/>
    <box at="-0.22 0 0.82" size="0.06 0.66 0.42" colour="1c1c1e"/>
    <box at="-0.18 0 0.86" size="0.02 0.58 0.34" colour="6cd8f4" glow="0.8"/>
    <box at="0.14 0 0.76" size="0.18 0.5 0.03" colour="34383c"/>
    <box at="0.05 0.6 0.76" size="0.32 0.24 0.04" colour="ffffff" turn="15"/>
    <cylinder at="0.1 -0.55 0.76" size="0.11 0.11 0.12" colour="c0342c"/>
  </feature>
  <feature id="office-chair" walkable="true" strength="10" breaks-to="scrap" spin="35" paint="34384c 3c5c90">
    <box at="0.14 0 0.03" size="0.3 0.05 0.04" colour="1c1c1e" ring="5"/>
    <rod from="0 0 0" to="0 0 0.45" radius="0.04" colour="8c9298"/>
    <box at="0.04 0 0.45" size="0.48 0.48 0.08"/>
    <box at="-0.22 0 0.55" size="0.08 0.44 0.5"/>
  </feature>
  <feature id="filing-cabinet" solid-m="1.3" strength="45" breaks-to="scrap" paint="8c9498 a8a490">
    <box at="-0.14 0.23 0" size="0.66 0.44 1.3" mirror="y"/>
    <box at="0.2 0.23 0.2" size="0.03 0.2 0.05" colour="34383c" mirror="y" repeat="3 0 0 0.4"/>
    <box at="-0.15 0.1 1.3" size="0.34 0.26 0.08" colour="e0c888" turn="12"/>
  </feature>
  <feature id="copier" solid-m="1.1" strength="30" breaks-to="scrap">
    <box at="-0.1 0 0" size="0.68 0.8 0.95" colour="d8d8d0"/>
    <box at="-0.14 0 0.95" size="0.52 0.62 0.08" colour="5c646c"/>
    <box at="0.18 0.2 0.95" size="0.12 0.26 0.04" colour="70e090" glow="0.8"/>
    <box at="-0.1 0.45 0.65" size="0.34 0.16 0.04" colour="ffffff"/>
  </feature>
  <feature id="safe" solid-m="1.3" strength="200" breaks-to="scrap">
    <box at="-0.05 0 0" size="0.85 0.85 1.25" colour="3c4c48"/>
    <cylinder at="0.4 0 0.55" size="0.08 0.34 0.34" colour="c4c8cc" axis="x"/>
    <box at="-0.05 0 1.25" size="0.65 0.65 0.02" colour="50645c"/>
  </feature>
  <feature id="shelf" solid-m="1.6" strength="30" flammability="0.6" breaks-to="scrap" burns-to="ashes"
           paint="d05040 e0b840 4c88c0 58a060 e08840" trim="e8e0d0 8c5ca0 50b0b0">
    <box size="0.1 1 1.55" colour="c4c8cc"/>
    <box at="0 0 0.1" size="0.76 1 0.05" colour="e0e0dc" repeat="3 0 0 0.52"/>
    <box at="0.21 -0.32 0.15" size="0.26 0.26 0.3" mirror="x" repeat="3 0 0 0.52"/>
    <box at="0.21 0 0.15" size="0.26 0.26 0.34" colour="trim" mirror="x" repeat="3 0 0 0.52"/>
    <cylinder at="0.21 0.32 0.15" size="0.26 0.26 0.28" colour="paint*0.7" mirror="x" repeat="3 0 0 0.52"/>
  </feature>
  <feature id="till" solid-m="1" strength="35" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           like="counter">
    <box at="-0.1 0 0.9" size="0.4 0.44 0.16" colour="34383c"/>
    <box at="-0.2 0 1.06" size="0.06 0.34 0.22" colour="70e090" glow="0.8"/>
  </feature>
  <feature id="freezer" width="2" solid-m="0.9" strength="40" breaks-to="scrap">
    <box at="-0.04 0 0" size="0.86 1.9 0.85" colour="f0f0ec"/>
    <box at="-0.04 0.46 0.85" size="0.68 0.8 0.02" colour="8cc8e4" mirror="y" glow="0.5" pattern="tiles"/>
  </feature>
  <feature id="produce" solid-m="0.9" strength="20" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="d84430 f09428 78b040 ecd040 8c4c84">
    <box size="0.9 0.96 0.62" colour="a07848" pattern="boards"/>
    <box at="0 0 0.62" size="0.8 0.86 0.03" colour="paint*0.6"/>
    <ball at="-0.27 -0.29 0.6" size="0.29 0.29 0.24" repeat="3 0 0.29 0" jitter="0.03"/>
    <ball at="0 -0.29 0.62" size="0.29 0.29 0.26" repeat="3 0 0.29 0" jitter="0.03"/>
    <ball at="0.27 -0.29 0.6" size="0.29 0.29 0.24" repeat="3 0 0.29 0" jitter="0.03"/>
  </feature>
  <feature id="cafe-table" solid-m="0.9" strength="15" fragility="0.15" breaks-to="scrap" paint-by="structure"
           paint="f0f0ec c84c40 c8a470">
    <cylinder size="0.44 0.44 0.04" colour="34383c"/>
    <rod from="0 0 0" to="0 0 0.72" radius="0.04" colour="34383c"/>
    <cylinder at="0 0 0.72" size="0.9 0.9 0.05"/>
    <cylinder at="0.22 0.1 0.77" size="0.2 0.2 0.03" colour="e8dcc0" ring="2"/>
    <cylinder at="0 0 0.77" size="0.08 0.08 0.24" colour="3c7c48"/>
  </feature>
  <feature id="parasol-table" solid-m="0.9" strength="15" fragility="0.15" flammability="0.6" breaks-to="scrap"
           burns-to="scrap" like="cafe-table" trim="c84438 2c7c5c e8b838 3c74b0">
    <rod from="0 0 0.7" to="0 0 2.3" radius="0.03" colour="c4c8cc"/>
    <cone at="0 0 2" size="2.1 2.1 0.5" colour="trim"/>
    <cone at="0 0 2.27" size="1 1 0.25" colour="f0f0ec"/>
  </feature>
  <feature id="seats" width="2" solid-m="0.9" strength="30" breaks-to="scrap" paint-by="structure"
           paint="3c6ca8 d07830 3c8c7c">
    <box at="0 0 0.3" size="0.1 1.9 0.07" colour="8c9298"/>
    <box at="0 0.8 0" size="0.5 0.07 0.3" colour="8c9298" mirror="y"/>
    <box at="0.05 -0.64 0.38" size="0.52 0.56 0.08" repeat="3 0 0.64 0"/>
    <box at="-0.24 -0.64 0.44" size="0.08 0.56 0.46" colour="paint*0.85" repeat="3 0 0.64 0"/>
  </feature>
  <feature id="locker" solid-m="1.8" strength="45" breaks-to="scrap" paint-by="structure" paint="5c7c9c 7c8c7c">
    <box at="-0.22 -0.33 0" size="0.52 0.31 1.8" repeat="3 0 0.33 0"/>
    <box at="0.05 -0.33 1.4" size="0.02 0.2 0.15" colour="34383c" repeat="3 0 0.33 0"/>
  </feature>
  <feature id="school-desk" solid-m="0.9" strength="15" flammability="0.8" breaks-to="splinters" burns-to="ashes">
    <box at="0.1 0.34 0" size="0.44 0.05 0.68" colour="34383c" mirror="y"/>
    <box at="0.1 0 0.68" size="0.56 0.86 0.05" colour="c8a470"/>
    <box at="0.1 0 0.73" size="0.24 0.34 0.02" colour="ffffff"/>
    <box at="-0.35 0 0.4" size="0.3 0.4 0.05" colour="3464a4"/>
  </feature>
  <feature id="blackboard" width="2" solid-m="1.9" strength="15" flammability="0.8" breaks-to="splinters"
           burns-to="ashes">
    <box at="-0.35 0.9 0" size="0.3 0.06 1.9" colour="a07848" mirror="y"/>
    <box at="-0.35 0 0.8" size="0.08 1.8 1.1" colour="2c4c3c" tilt="8"/>
    <box at="-0.34 0 1.3" size="0.1 1.1 0.04" colour="f0f0ec" repeat="2 0 0 0.25"/>
  </feature>

  <!-- Worship -->
  <feature id="pew" width="3" solid-m="0.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="7c5434">
    <box at="0.05 0 0.38" size="0.5 2.85 0.07" colour="paint*1.2"/>
    <box at="-0.24 0 0.2" size="0.08 2.85 0.72"/>
    <box at="0 1.42 0" size="0.62 0.08 0.8" colour="paint*0.85" mirror="y"/>
  </feature>
  <feature id="altar" width="2" solid-m="1.1" strength="100" light-m="4">
    <box size="0.85 1.8 0.95" colour="c8c0b0" pattern="stone"/>
    <box at="0 0 0.95" size="0.92 1.9 0.04" colour="f0f0ec"/>
    <box at="0 0 0.5" size="0.95 0.55 0.51" colour="a02c34"/>
    <cylinder at="-0.1 0.65 1" size="0.1 0.1 0.35" colour="d8b040" mirror="y"/>
    <ball at="-0.1 0.65 1.35" size="0.12 0.12 0.17" colour="ffd070" glow="1" mirror="y"/>
  </feature>
  <feature id="prayer-mat" walkable="true" flammability="0.6" burns-to="ashes" paint-by="structure"
           paint="9c3c38 2c6c54">
    <box size="0.96 0.7 0.01"/>
    <box at="0 0 0.01" size="0.76 0.5 0.01" colour="d8bc78"/>
    <box at="0 0 0.02" size="0.66 0.4 0.01" colour="paint*0.8"/>
  </feature>
  <feature id="candle-stand" walkable="true" light-m="4" strength="10" breaks-to="scrap">
    <cone size="0.36 0.36 1" colour="b89038" taper="0.2"/>
    <cylinder at="0 0 1" size="0.55 0.55 0.04" colour="b89038"/>
    <cylinder at="0.19 0 1.04" size="0.07 0.07 0.18" colour="ffe0a0" ring="5" glow="1"/>
  </feature>

  <!-- Hospitals -->
  <feature id="hospital-bed" length="2" solid-m="0.9" strength="35" flammability="0.4" breaks-to="scrap"
           burns-to="scrap">
    <box at="0.93 0 0.1" size="0.06 0.9 0.85" colour="c4c8cc" mirror="x"/>
    <box at="0 0 0.45" size="1.85 0.88 0.2" colour="ffffff"/>
    <box at="0.3 0 0.47" size="1.2 0.92 0.22" colour="84c0c4"/>
    <ball at="-0.62 0 0.62" size="0.42 0.62 0.2" colour="ffffff"/>
    <box at="0 0.46 0.72" size="0.9 0.04 0.05" colour="8c9298" mirror="y"/>
    <rod from="-0.85 0.45 0" to="-0.85 0.45 1.8" radius="0.025" colour="8c9298"/>
    <box at="-0.8 0.45 1.5" size="0.14 0.1 0.26" colour="d85050"/>
  </feature>
  <feature id="monitor-stand" solid-m="1.1" strength="15" fragility="0.3" breaks-to="scrap">
    <box at="0 0 0.05" size="0.52 0.56 0.8" colour="e0e4e4"/>
    <box at="-0.05 0 0.88" size="0.3 0.52 0.42" colour="34383c" tilt="15"/>
    <box at="-0.03 0 0.96" size="0.32 0.42 0.3" colour="50e088" glow="1" tilt="15"/>
  </feature>
  <feature id="curtain" walkable="true" foliage-m="2" strength="5" flammability="0.8" breaks-to="splinters"
           burns-to="ashes" paint="9cccc0">
    <box at="-0.4 0 0.3" size="0.2 0.08 1.6" repeat="5 0.2 0 0" jitter="0.03"/>
    <rod from="-0.5 0 1.95" to="0.5 0 1.95" radius="0.03" colour="c4c8cc"/>
  </feature>
  <feature id="operating-table" length="2" solid-m="1" strength="50" breaks-to="scrap" light-m="4">
    <box size="0.6 0.45 0.75" colour="8c9298"/>
    <box at="0 0 0.75" size="1.9 0.7 0.15" colour="4c9c8c"/>
    <rod from="-0.9 0.4 0" to="-0.9 0.4 2.2" radius="0.04" colour="c4c8cc"/>
    <rod from="-0.9 0.4 2.2" to="-0.3 0 2.2" radius="0.04" colour="c4c8cc"/>
    <dome at="-0.3 0 2" size="0.75 0.75 0.25" colour="ffffff" glow="1"/>
  </feature>
  <feature id="medicine-cabinet" solid-m="1.8" strength="30" breaks-to="scrap">
    <box at="-0.24 0 0" size="0.48 0.94 1.75" colour="f0f0ec"/>
    <box at="-0.24 0 1.75" size="0.12 0.38 0.01" colour="c0342c"/>
    <box at="-0.24 0 1.75" size="0.38 0.12 0.01" colour="c0342c"/>
    <box at="0.01 0 0.9" size="0.02 0.8 0.72" colour="9cc8d8" pattern="glass"/>
  </feature>

  <!-- Work -->
  <feature id="workbench" width="2" solid-m="1" strength="45" flammability="0.8" breaks-to="splinters"
           burns-to="ashes">
    <box at="0.3 0.85 0" size="0.1 0.1 0.85" colour="34383c" mirror="xy"/>
    <box at="0 0 0.82" size="0.86 1.92 0.1" colour="a07848" pattern="boards"/>
    <box at="-0.42 0 0.9" size="0.05 1.9 0.7" colour="8c8470"/>
    <box at="-0.38 -0.6 1.1" size="0.04 0.08 0.38" colour="34383c" repeat="5 0 0.3 0" jitter="0.04"/>
    <box at="0.25 0.65 0.92" size="0.3 0.2 0.2" colour="3464a4"/>
    <box at="0 -0.4 0.92" size="0.26 0.55 0.2" colour="c0342c"/>
  </feature>
  <feature id="tool-chest" solid-m="1" strength="45" breaks-to="scrap" paint="c0342c 3464a4">
    <box at="-0.1 0 0.08" size="0.6 0.9 0.88"/>
    <box at="0.21 0 0.2" size="0.03 0.76 0.04" colour="c4c8cc" repeat="4 0 0 0.19"/>
    <box at="-0.1 0 0.96" size="0.52 0.82 0.02" colour="1c1c1e"/>
    <box at="-0.1 0 0.98" size="0.07 0.45 0.03" colour="c4c8cc" turn="25"/>
  </feature>
  <feature id="lathe" width="2" solid-m="1.1" strength="110" breaks-to="scrap" paint="4c7c68 5c748c">
    <box at="0 0.65 0" size="0.7 0.5 0.7" colour="paint*0.8" mirror="y"/>
    <box at="0 0 0.7" size="0.7 1.9 0.15"/>
    <box at="0 -0.65 0.85" size="0.7 0.6 0.5"/>
    <cylinder at="0 -0.28 0.92" size="0.42 0.16 0.42" colour="c4c8cc" axis="y"/>
    <cylinder at="0 0.15 1.06" size="0.14 0.8 0.14" colour="e0e4e8" axis="y"/>
    <box at="0 0.7 0.85" size="0.36 0.36 0.38"/>
    <box at="0.2 -0.65 1.35" size="0.12 0.12 0.05" colour="c0342c"/>
  </feature>
  <feature id="press" width="2" length="2" solid-m="2.6" strength="160" breaks-to="scrap"
           paint="4c7c68 4c6c9c c89c30">
    <box size="1.8 1.8 0.8" colour="paint*0.8"/>
    <box at="0 0 0.8" size="1.84 1.84 0.1" colour="e8b820" pattern="hazard" trim="1c1c1e"/>
    <cylinder at="0.6 0.65 0.9" size="0.22 0.22 1.1" colour="c4c8cc" mirror="xy"/>
    <box at="0 0 1.4" size="0.9 0.9 0.6" colour="34383c"/>
    <box at="0 0 2" size="1.6 1.7 0.55"/>
    <cylinder at="0 0 2.55" size="0.7 0.7 0.35" colour="paint*0.7"/>
    <ball at="0.6 0.6 2.55" size="0.2 0.2 0.2" colour="ff8020" glow="1"/>
  </feature>
  <feature id="conveyor" solid-m="0.9" strength="50" breaks-to="scrap" joins="conveyor">
    <box size="0.5 0.5 0.7" colour="34383c"/>
    <box at="0 0 0.68" size="0.84 0.84 0.12" colour="4c78a8"/>
    <box at="0.25 0 0.68" size="0.5 0.84 0.12" colour="4c78a8" on="join"/>
    <box at="0 0 0.8" size="0.64 0.64 0.02" colour="28282c"/>
    <box at="0.25 0 0.8" size="0.5 0.64 0.02" colour="28282c" on="join"/>
    <box at="0 0 0.82" size="0.42 0.42 0.32" colour="c8a068" chance="0.45" jitter="0.06"/>
  </feature>
  <feature id="rack" width="2" solid-m="2.6" strength="60" flammability="0.5" breaks-to="scrap" burns-to="scrap"
           paint="c09c68 b08c5c d8d8d0 7c9cc0">
    <box at="0.42 0.95 0" size="0.09 0.09 2.6" colour="2c54a0" mirror="xy"/>
    <box at="0.42 0 0.8" size="0.08 1.9 0.1" colour="e07020" mirror="x" repeat="2 0 0 1"/>
    <box at="0 0.46 0" size="0.8 0.78 0.65" mirror="y" jitter="0.03"/>
    <box at="0 0.46 0.9" size="0.8 0.78 0.65" mirror="y" jitter="0.03" chance="0.85"/>
    <box at="0 0.46 1.9" size="0.8 0.78 0.55" mirror="y" jitter="0.04" chance="0.8"/>
  </feature>
  <feature id="boiler" width="2" length="2" solid-m="2.4" strength="50" fragility="0.06" flammability="0.2"
           blast-m="4" blast-damage="55" breaks-to="scrap">
    <box size="1.8 1.5 0.4" colour="34383c"/>
    <cylinder at="0 0 0.35" size="1.8 1.6 1.6" colour="b84030" axis="x"/>
    <cylinder at="0.5 0 0.32" size="0.1 1.66 1.66" colour="c4c8cc" axis="x" mirror="x"/>
    <cylinder at="-0.4 0 1.8" size="0.42 0.42 1" colour="8c9298"/>
    <cylinder at="0.92 0 0.8" size="0.1 0.6 0.6" colour="ff9830" axis="x" glow="0.8"/>
    <cylinder at="0.3 0 1.95" size="0.4 0.4 0.06" colour="e8b820"/>
  </feature>
  <feature id="generator" length="2" solid-m="1.1" strength="50" fragility="0.05" flammability="0.3" blast-m="3"
           blast-damage="45" breaks-to="scrap" paint="d8a824 4c7c54">
    <box size="1.9 0.92 0.15" colour="34383c"/>
    <box at="0 0 0.15" size="1.8 0.86 0.9" pattern="panels"/>
    <box at="0.45 0 1.05" size="0.6 0.6 0.02" colour="34383c" pattern="grating"/>
    <rod from="-0.55 0.2 1" to="-0.55 0.2 1.5" radius="0.07" colour="34383c"/>
    <cylinder at="-0.2 -0.15 1.05" size="0.2 0.2 0.06" colour="c0342c"/>
    <box at="0.3 0 0.4" size="0.8 0.89 0.45" colour="34383c" pattern="tin"/>
  </feature>
  <feature id="switchgear" solid-m="1.9" strength="50" breaks-to="scrap" paint="9ca8a8">
    <box at="-0.18 0 0" size="0.6 0.98 1.85"/>
    <box at="0.13 0 1" size="0.02 0.7 0.55" colour="34383c"/>
    <ball at="0.15 -0.22 1.3" size="0.08 0.1 0.1" colour="60ff80" glow="1" repeat="3 0 0.22 0"/>
    <box at="-0.18 0 1.85" size="0.26 0.26 0.01" colour="e8b820" turn="45"/>
    <box at="0.13 0 0.45" size="0.02 0.26 0.26" colour="e8b820"/>
  </feature>
  <feature id="control-desk" solid-m="1" strength="40" fragility="0.1" breaks-to="scrap" paint="8c9ca0">
    <box at="-0.05 0 0" size="0.8 1 0.72"/>
    <wedge at="-0.05 0 0.72" size="0.8 1 0.25" colour="paint*0.7"/>
    <box at="-0.34 0 0.95" size="0.14 0.8 0.42" colour="34383c"/>
    <box at="-0.3 0 1" size="0.12 0.68 0.39" colour="60e0b0" glow="1"/>
    <box at="0.1 -0.3 0.82" size="0.1 0.1 0.05" colour="ffb030" glow="1" repeat="4 0 0.2 0"/>
  </feature>
</rules>
