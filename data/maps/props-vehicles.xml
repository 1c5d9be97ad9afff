<?xml version="1.0" encoding="UTF-8"?>
<!-- Vehicles and their wrecks. Those that carry fuel catch fire when they are broken, and then explode. -->
<rules>
  <!-- Cars and vans -->
  <feature id="car" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3" blast-m="4"
           blast-damage="55" breaks-to="car-wreck"
           paint="a83c34 3c6490 d8d8d0 30343a 9ca4ac 3c6c54 c89c38 e8e8e4 6c2c3c">
    <variant like="estate-car" chance="0.35"/>
    <variant like="taxi" chance="0.08"/>
    <box at="0 0 0.22" size="3.85 1.72 0.4"/>
    <box at="0 0 0.62" size="3.85 1.72 0.24" taper="0.94 0.92"/>
    <box at="-0.2 0 0.86" size="2.35 1.56 0.48" colour="2c4454" taper="0.56 0.84"/>
    <box at="-0.2 0 1.34" size="1.36 1.33 0.05" colour="paint*1.08"/>
    <box at="-0.2 0 0.86" size="0.12 1.6 0.5" taper="1 0.85"/>
    <box at="0.75 0.92 0.85" size="0.12 0.16 0.1" mirror="y"/>
    <box at="1.92 0 0.25" size="0.1 1.6 0.16" colour="34383c" mirror="x"/>
    <cylinder at="1.2 0.77 0" size="0.64 0.26 0.64" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="1.2 0.79 0.16" size="0.32 0.26 0.32" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-1.2 0.77 0" size="0.64 0.26 0.64" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-1.2 0.79 0.16" size="0.32 0.26 0.32" colour="c4c8cc" axis="y" mirror="y"/>
    <box at="1.88 0.58 0.56" size="0.1 0.34 0.16" colour="f4ecc8" mirror="y"/>
    <box at="-1.88 0.58 0.56" size="0.1 0.34 0.14" colour="c02820" mirror="y"/>
  </feature>
  <feature id="estate-car" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="car-wreck"
           paint="a83c34 3c6490 d8d8d0 30343a 9ca4ac 5c6c4c c86c30">
    <box at="0 0 0.25" size="3.85 1.76 0.68" taper="0.96 0.94"/>
    <box at="-0.5 0 0.93" size="2.7 1.62 0.5" colour="2c4454" taper="0.76 0.86"/>
    <box at="-0.55 0 1.43" size="2 1.4 0.05" colour="paint*1.08"/>
    <box at="-1 0 0.93" size="0.12 1.66 0.5" taper="1 0.86" repeat="2 0.9 0 0"/>
    <box at="-0.55 0.52 1.48" size="1.7 0.06 0.06" colour="34383c" mirror="y"/>
    <box at="1.92 0 0.25" size="0.1 1.65 0.2" colour="34383c" mirror="x"/>
    <cylinder at="1.2 0.78 0" size="0.7 0.26 0.7" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="1.2 0.80 0.17" size="0.35 0.26 0.35" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-1.2 0.78 0" size="0.7 0.26 0.7" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-1.2 0.80 0.17" size="0.35 0.26 0.35" colour="c4c8cc" axis="y" mirror="y"/>
    <box at="1.88 0.58 0.62" size="0.1 0.34 0.16" colour="f4ecc8" mirror="y"/>
    <box at="-1.88 0.58 0.62" size="0.1 0.34 0.14" colour="c02820" mirror="y"/>
  </feature>
  <feature id="taxi" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3" blast-m="4"
           blast-damage="55" breaks-to="car-wreck" like="estate-car" paint="e8b820">
    <box at="-0.2 0 1.48" size="0.24 0.6 0.16" colour="f0f0ec" glow="1"/>
    <box at="0 0 0.62" size="2.2 1.76 0.14" colour="1c1c1e" pattern="chequer" trim="f0f0ec" scale="0.3"/>
  </feature>
  <feature id="police-car" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="car-wreck" like="estate-car" paint="f0f0ec">
    <box at="0 0.28 1.5" size="0.26 0.5 0.14" colour="3070ff" glow="1"/>
    <box at="0 -0.28 1.5" size="0.26 0.5 0.14" colour="ff3828" glow="1"/>
    <box at="0 0 0.55" size="3.4 1.78 0.22" colour="24448c"/>
    <box at="1.35 0 0.93" size="0.8 0.9 0.01" colour="24448c"/>
  </feature>
  <feature id="car-wreck" width="2" length="4" solid-m="1" strength="140" breaks-to="scrap" paint="3c3430 4c382c">
    <box at="0 0 0.1" size="3.8 1.7 0.6" taper="0.95" pattern="rust"/>
    <box at="-0.25 0 0.7" size="2 1.4 0.02" colour="141210"/>
    <box at="-0.3 0 1.1" size="1.4 1.3 0.05" pattern="rust" roll="7"/>
    <rod from="0.85 0.72 0.7" to="0.35 0.6 1.1" radius="0.05" mirror="y"/>
    <rod from="-1.3 0.72 0.7" to="-0.95 0.6 1.1" radius="0.05" mirror="y"/>
    <box at="1.35 0 0.85" size="1 1.4 0.05" colour="7c4a30" tilt="25"/>
    <cylinder at="1.2 0.8 0" size="0.44 0.14 0.44" colour="6c6864" axis="y" mirror="xy"/>
  </feature>
  <feature id="van" width="2" length="5" solid-m="2.1" strength="70" fragility="0.03" flammability="0.3" blast-m="4"
           blast-damage="55" breaks-to="van-wreck" paint="e8e8e4 e8e8e4 d0a830 3c6490 a83c34">
    <box at="0 0 0.28" size="4.8 1.9 0.85" taper="0.98"/>
    <box at="-0.75 0 1.1" size="3.25 1.88 1.05" taper="1 0.92"/>
    <box at="1.05 0 1.1" size="1.7 1.8 0.85" colour="2c4454" taper="0.4 0.9"/>
    <box at="0.95 0 1.95" size="0.9 1.66 0.14"/>
    <box at="-0.75 -0.5 2.15" size="2.9 0.1 0.03" colour="paint*0.82" repeat="3 0 0.5 0"/>
    <box at="2.4 0 0.28" size="0.12 1.8 0.25" colour="34383c" mirror="x"/>
    <cylinder at="1.5 0.85 0" size="0.72 0.26 0.72" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="1.5 0.87 0.18" size="0.36 0.26 0.36" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-1.4 0.85 0" size="0.72 0.26 0.72" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-1.4 0.87 0.18" size="0.36 0.26 0.36" colour="c4c8cc" axis="y" mirror="y"/>
    <box at="2.36 0.66 0.75" size="0.1 0.34 0.16" colour="f4ecc8" mirror="y"/>
    <box at="-2.36 0.66 0.75" size="0.1 0.34 0.14" colour="c02820" mirror="y"/>
  </feature>
  <feature id="ambulance" width="2" length="5" solid-m="2.1" strength="70" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="van-wreck" like="van" paint="f0f0ec">
    <box at="-0.75 0 1.1" size="3.3 1.96 1.15"/>
    <box at="0 0 0.85" size="4.82 1.99 0.24" colour="c0342c"/>
    <box at="-0.8 0 2.25" size="1.3 0.42 0.02" colour="c0342c"/>
    <box at="-0.8 0 2.25" size="0.42 1.3 0.02" colour="c0342c"/>
    <box at="1.1 0.45 2.09" size="0.25 0.5 0.16" colour="3070ff" glow="1" mirror="y"/>
    <box at="-0.8 0 1.55" size="0.66 1.99 0.2" colour="c0342c"/>
    <box at="-0.8 0 1.32" size="0.2 1.99 0.66" colour="c0342c"/>
  </feature>
  <feature id="pickup" width="2" length="5" solid-m="1.1" strength="70" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="van-wreck" paint="a83c34 e8e8e4 4c6478 6c7448">
    <box at="0 0 0.35" size="4.8 1.84 0.4"/>
    <box at="1.05 0 0.75" size="2.7 1.84 0.3" taper="0.96"/>
    <box at="0.5 0 1.05" size="1.6 1.7 0.55" colour="2c4454" taper="0.68 0.88"/>
    <box at="0.48 0 1.6" size="1.12 1.5 0.05"/>
    <box at="-1.35 0 0.75" size="2 1.6 0.02" colour="34383c" pattern="tin"/>
    <box at="-1.35 0.86 0.75" size="2.1 0.12 0.35" mirror="y"/>
    <box at="-2.35 0 0.75" size="0.1 1.84 0.35"/>
    <box at="-1.5 0.2 0.77" size="0.7 0.7 0.45" colour="c8a470" chance="0.6"/>
    <cylinder at="1.5 0.83 0" size="0.78 0.26 0.78" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="1.5 0.85 0.20" size="0.39 0.26 0.39" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-1.4 0.83 0" size="0.78 0.26 0.78" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-1.4 0.85 0.20" size="0.39 0.26 0.39" colour="c4c8cc" axis="y" mirror="y"/>
    <box at="2.36 0.64 0.72" size="0.1 0.34 0.16" colour="f4ecc8" mirror="y"/>
    <box at="-2.36 0.64 0.72" size="0.1 0.34 0.14" colour="c02820" mirror="y"/>
  </feature>
  <feature id="van-wreck" width="2" length="5" solid-m="1.6" strength="150" breaks-to="scrap" like="car-wreck"
           size="1.25 1.08 1.15">
    <box at="-1.1 0.85 0.7" size="2.3 0.08 1" pattern="rust" mirror="y"/>
    <box at="-2.25 0 0.7" size="0.08 1.7 0.9" pattern="rust"/>
  </feature>

  <!-- Lorries and buses -->
  <feature id="lorry" width="3" length="8" solid-m="3" strength="110" fragility="0.02" flammability="0.3"
           blast-m="4.5" blast-damage="60" breaks-to="lorry-wreck" paint="a83c34 3c6490 d09c30 3c7c54"
           trim="e4e4e0 c8ccd0 4c74a0">
    <box at="0 0 0.5" size="7.7 1.9 0.4" colour="34383c"/>
    <box at="2.95 0 0.6" size="1.9 2.4 1.1"/>
    <box at="2.9 0 1.7" size="1.9 2.36 0.75" colour="2c4454" taper="0.8 0.94"/>
    <box at="2.8 0 2.45" size="1.65 2.26 0.14"/>
    <box at="-1 0 1" size="5.7 2.6 2" colour="trim" pattern="panels"/>
    <box at="-1 0 1.7" size="4.6 2.63 0.55"/>
    <box at="3.9 0 0.45" size="0.14 2.4 0.3" colour="8c9298"/>
    <box at="3.91 0 0.9" size="0.04 1.3 0.6" colour="34383c"/>
    <cylinder at="2.8 1.1 0" size="1 0.4 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="2.8 1.12 0.25" size="0.50 0.4 0.50" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-1.6 1.1 0" size="1 0.4 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-1.6 1.12 0.25" size="0.50 0.4 0.50" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-2.75 1.1 0" size="1 0.4 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-2.75 1.12 0.25" size="0.50 0.4 0.50" colour="c4c8cc" axis="y" mirror="y"/>
    <box at="3.88 0.92 0.85" size="0.1 0.34 0.16" colour="f4ecc8" mirror="y"/>
    <box at="-3.88 0.92 0.85" size="0.1 0.34 0.14" colour="c02820" mirror="y"/>
  </feature>
  <feature id="tanker" width="3" length="8" solid-m="3" strength="50" fragility="0.12" flammability="0.6" blast-m="8"
           blast-damage="110" breaks-to="lorry-wreck" paint="c0342c e8e8e4 2c7c4c">
    <box at="0 0 0.5" size="7.7 1.9 0.4" colour="34383c"/>
    <box at="2.95 0 0.6" size="1.9 2.4 1.1"/>
    <box at="2.9 0 1.7" size="1.9 2.36 0.75" colour="2c4454" taper="0.8 0.94"/>
    <box at="2.8 0 2.45" size="1.65 2.26 0.14"/>
    <cylinder at="-1 0 0.9" size="5.2 2.4 2" colour="d0d4d8" axis="x"/>
    <ball at="-3.55 0 0.9" size="0.8 2.4 2" colour="d0d4d8" repeat="2 5.1 0 0"/>
    <cylinder at="-2.7 0 0.87" size="0.4 2.46 2.06" colour="d03424" axis="x" repeat="2 3.4 0 0"/>
    <cylinder at="-2 0 2.85" size="0.55 0.55 0.14" colour="34383c" repeat="3 1 0 0"/>
    <box at="-1 0 1.65" size="0.7 2.44 0.5" colour="f08c20"/>
    <box at="3.9 0 0.45" size="0.14 2.4 0.3" colour="8c9298"/>
    <cylinder at="2.8 1.1 0" size="1 0.4 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="2.8 1.12 0.25" size="0.50 0.4 0.50" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-1.6 1.1 0" size="1 0.4 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-1.6 1.12 0.25" size="0.50 0.4 0.50" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-2.75 1.1 0" size="1 0.4 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-2.75 1.12 0.25" size="0.50 0.4 0.50" colour="c4c8cc" axis="y" mirror="y"/>
  </feature>
  <feature id="lorry-wreck" width="3" length="8" solid-m="1.8" strength="200" breaks-to="scrap" paint="3c3430 4c382c">
    <box at="0 0 0.3" size="7.7 2.3 0.6" pattern="rust"/>
    <box at="2.95 0 0.9" size="1.8 2.3 0.7" pattern="rust"/>
    <box at="2.9 0 1.6" size="1.4 2 0.02" colour="141210"/>
    <box at="2.7 0 2.1" size="1.4 2.1 0.06" pattern="rust" tilt="-12"/>
    <rod from="2.1 1.05 1.6" to="2.1 1 2.2" radius="0.06" mirror="y"/>
    <box at="-3.6 1.15 0.9" size="0.1 0.1 1.3" repeat="5 1.25 0 0" mirror="y" jitter="0.1"/>
    <box at="-1.5 1.15 0.9" size="3 0.06 0.8" colour="7c4a30" mirror="y" roll="12"/>
    <rock at="-2.6 0 0.8" size="1.6 1.6 0.7" colour="2a2624" repeat="3 1.5 0 0" jitter="0.2"/>
    <cylinder at="2.7 1.1 0" size="0.66 0.25 0.66" colour="6c6864" axis="y" mirror="xy"/>
  </feature>
  <feature id="bus" width="3" length="10" solid-m="3" strength="110" fragility="0.02" flammability="0.3"
           blast-m="4.5" blast-damage="60" breaks-to="bus-wreck" paint="c0342c e0a828 2c74a8 3c8c5c">
    <box at="0 0 0.35" size="9.8 2.55 1.1"/>
    <box at="0 0 1.45" size="9.76 2.5 0.95" colour="2c4454" taper="0.98 0.96"/>
    <box at="-4.75 0 1.45" size="0.16 2.54 0.95" repeat="8 1.3 0 0"/>
    <box at="0 0 2.4" size="9.7 2.5 0.25" taper="0.98 0.9"/>
    <box at="0 0 2.65" size="9.1 1.9 0.06" colour="f0f0ec"/>
    <box at="-2.4 0 2.7" size="2 1.4 0.24" colour="c4c8cc" pattern="tin"/>
    <box at="0.6 0 2.7" size="0.7 0.7 0.07" colour="34383c" repeat="2 2.2 0 0"/>
    <box at="4.86 0 2.3" size="0.06 1.5 0.25" colour="ffb030" glow="1"/>
    <cylinder at="3 1.12 0" size="1 0.36 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="3 1.14 0.25" size="0.50 0.36 0.50" colour="c4c8cc" axis="y" mirror="y"/>
    <cylinder at="-2.7 1.12 0" size="1 0.36 1" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-2.7 1.14 0.25" size="0.50 0.36 0.50" colour="c4c8cc" axis="y" mirror="y"/>
    <box at="4.88 0.92 0.7" size="0.1 0.34 0.16" colour="f4ecc8" mirror="y"/>
    <box at="-4.88 0.92 0.7" size="0.1 0.34 0.14" colour="c02820" mirror="y"/>
  </feature>
  <feature id="bus-wreck" width="3" length="10" solid-m="1.5" strength="200" breaks-to="scrap" paint="3c3430 4c382c">
    <box at="0 0 0.15" size="9.7 2.5 1.1" pattern="rust"/>
    <box at="0 0 1.25" size="9.4 2.2 0.02" colour="141210"/>
    <box at="-4.7 1.18 1.25" size="0.14 0.1 1" repeat="8 1.33 0 0" mirror="y"/>
    <box at="-4.7 0 2.25" size="0.14 2.4 0.06" repeat="8 1.33 0 0" chance="0.7"/>
    <box at="3.2 0 2.25" size="3 2.4 0.06" pattern="rust" roll="5"/>
    <box at="-4 0.65 1.25" size="0.15 0.8 0.4" colour="7c4a30" repeat="7 1 0 0" mirror="y"/>
  </feature>

  <!-- Working machines and boats -->
  <feature id="tractor" width="2" length="3" solid-m="1.6" strength="80" fragility="0.03" flammability="0.2"
           blast-m="3" blast-damage="45" breaks-to="tractor-wreck" paint="3c8438 c0342c 2c64b0">
    <box at="0.6 0 0.6" size="1.7 0.8 0.7" taper="0.95 0.85"/>
    <box at="-0.7 0 0.6" size="1.2 1.1 0.7"/>
    <box at="-0.65 0 1.3" size="1.1 1.05 0.8" colour="2c4454" taper="0.88"/>
    <box at="-0.65 0 2.1" size="1.2 1.15 0.1" colour="f0f0ec"/>
    <cylinder at="-0.7 0.76 0" size="1.5 0.45 1.5" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="-0.7 0.79 0.35" size="0.8 0.45 0.8" colour="e8b820" axis="y" mirror="y"/>
    <box at="-0.7 0.74 1.5" size="0.9 0.48 0.06" mirror="y"/>
    <cylinder at="1 0.66 0" size="0.85 0.3 0.85" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="1 0.69 0.22" size="0.4 0.3 0.4" colour="e8b820" axis="y" mirror="y"/>
    <rod from="0.5 0.3 1.2" to="0.5 0.3 2.2" radius="0.05" colour="34383c"/>
  </feature>
  <feature id="tractor-wreck" width="2" length="3" solid-m="1.1" strength="160" breaks-to="scrap"
           paint="3c3430 4c382c">
    <box at="0.1 0 0.3" size="2.6 0.9 0.75" pattern="rust" roll="8"/>
    <cylinder at="-0.7 0.72 0" size="1 0.2 1" colour="7c4a30" axis="y" mirror="y"/>
    <cylinder at="1 0.62 0" size="0.5 0.16 0.5" colour="7c4a30" axis="y" mirror="y"/>
    <rod from="-1.1 0.45 1" to="-1 0.4 1.8" radius="0.05" mirror="y" repeat="2 0.9 0 0"/>
  </feature>
  <feature id="forklift" length="2" solid-m="1.5" strength="70" breaks-to="scrap" paint="e8a81c">
    <box at="-0.3 0 0.15" size="1.3 0.9 0.7"/>
    <box at="-0.8 0 0.3" size="0.35 0.92 0.7" colour="34383c"/>
    <box at="-0.3 0 0.85" size="0.4 0.45 0.3" colour="1c1c1e"/>
    <rod from="-0.65 0.4 0.8" to="-0.6 0.4 1.95" radius="0.04" colour="1c1c1e" mirror="y" repeat="2 0.8 0 0"/>
    <box at="-0.2 0 1.95" size="0.9 0.86 0.05" pattern="grating"/>
    <box at="0.42 0.26 0.1" size="0.1 0.1 2.2" colour="34383c" mirror="y"/>
    <box at="0.75 0.26 0.1" size="0.65 0.12 0.05" colour="c4c8cc" mirror="y"/>
    <cylinder at="0.1 0.42 0" size="0.48 0.18 0.48" colour="1c1c1e" axis="y" mirror="y" repeat="2 -0.75 0 0"/>
  </feature>
  <feature id="boat" width="2" length="5" solid-m="1" strength="45" flammability="0.6" breaks-to="splinters"
           burns-to="ashes" paint="2c64a0 b83c30 2c7c64 e0b030">
    <box at="-0.8 0 0" size="3 1.5 0.7" taper="1.05 1.22"/>
    <cylinder at="0.7 0 0" size="2.9 1.5 0.7" taper="1.17"/>
    <box at="-0.8 0 0.7" size="3.15 1.85 0.06" colour="f0f0ec"/>
    <cylinder at="0.7 0 0.68" size="3.4 1.85 0.08" colour="f0f0ec"/>
    <box at="-0.85 0 0.76" size="2.8 1.5 0.01" colour="a07848" pattern="boards"/>
    <cylinder at="0.7 0 0.76" size="2.9 1.5 0.01" colour="a07848" pattern="boards"/>
    <box at="0.4 0 0.76" size="1.1 1.1 0.5" colour="f0f0ec"/>
    <box at="0.4 0 1.26" size="1.1 1.1 0.35" colour="2c4454" taper="0.85"/>
    <box at="0.35 0 1.6" size="1.15 1.15 0.06"/>
    <box at="-2.4 0 0.5" size="0.35 0.35 0.55" colour="1c1c1e"/>
    <box at="-1.4 0 0.77" size="0.35 1.5 0.12" colour="c8a470"/>
  </feature>

  <!-- On rails -->
  <feature id="wagon" width="3" length="10" solid-m="3" strength="200" paint="84402c 4c6050 5c6068 3c5478">
    <variant like="coal-wagon" chance="0.4"/>
    <box at="0 0 1.05" size="9.3 2.65 1.75" pattern="planks"/>
    <cylinder at="0 0 2.45" size="9.4 2.75 0.7" colour="8c8c88" axis="x"/>
    <box at="-4.55 0 1.05" size="0.14 2.75 1.75" colour="paint*0.7" repeat="7 1.517 0 0"/>
    <box at="0 0 1.1" size="1.9 2.8 1.6" colour="paint*1.2"/>
    <cylinder at="-3.8 0 2.46" size="0.1 2.8 0.73" colour="6c6c68" axis="x" repeat="5 1.9 0 0"/>
    <box at="3.2 0 0.3" size="2.4 1.9 0.35" colour="34383c" mirror="x"/>
    <cylinder at="3.9 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <cylinder at="2.5 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <box at="0 0 0.85" size="9.5 2.5 0.22" colour="34383c"/>
    <cylinder at="4.85 0.8 0.8" size="0.3 0.32 0.32" colour="8c9298" axis="x" mirror="xy"/>
  </feature>
  <feature id="coal-wagon" width="3" length="10" solid-m="2.6" strength="200" paint="84402c 4c5054 6c5438">
    <box at="0 0 1.05" size="9.2 2.5 1.45" taper="1.02 1.06" pattern="rust"/>
    <box at="-4.5 0 1.05" size="0.14 2.78 1.42" colour="paint*0.7" repeat="7 1.5 0 0"/>
    <box at="0 0 2.5" size="9 2.35 0.02" colour="1c1c20" pattern="gravel"/>
    <rock at="-3.3 0 2.35" size="2.6 2.1 0.7" colour="2c2c30" pattern="gravel" repeat="4 2.2 0 0"/>
    <box at="3.2 0 0.3" size="2.4 1.9 0.35" colour="34383c" mirror="x"/>
    <cylinder at="3.9 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <cylinder at="2.5 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <box at="0 0 0.85" size="9.5 2.5 0.22" colour="34383c"/>
    <cylinder at="4.85 0.8 0.8" size="0.3 0.32 0.32" colour="8c9298" axis="x" mirror="xy"/>
  </feature>
  <feature id="tank-wagon" width="3" length="10" solid-m="3" strength="60" fragility="0.1" flammability="0.5"
           blast-m="8" blast-damage="110" breaks-to="wagon-wreck" paint="c8ccd0 3c4044 d8d4c4">
    <cylinder at="0 0 1" size="8.2 2.5 2.3" axis="x"/>
    <ball at="4.05 0 1" size="1.2 2.5 2.3" mirror="x"/>
    <cylinder at="2.6 0 0.97" size="0.5 2.56 2.36" colour="d03424" axis="x" mirror="x"/>
    <cylinder at="0 0 3.2" size="0.9 0.9 0.3" colour="paint*0.8"/>
    <box at="0 0 3.25" size="1.8 1.4 0.05" colour="34383c" pattern="grating"/>
    <box at="1.2 0 1.85" size="0.7 2.54 0.5" colour="f08c20"/>
    <box at="3.2 0 0.3" size="2.4 1.9 0.35" colour="34383c" mirror="x"/>
    <cylinder at="3.9 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <cylinder at="2.5 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <box at="0 0 0.85" size="9.5 2.5 0.22" colour="34383c"/>
    <cylinder at="4.85 0.8 0.8" size="0.3 0.32 0.32" colour="8c9298" axis="x" mirror="xy"/>
  </feature>
  <feature id="wagon-wreck" width="3" length="10" solid-m="1.8" strength="240" breaks-to="scrap"
           paint="3c3430 4c382c">
    <cylinder at="3.2 0 1" size="2.2 2.4 2" axis="x" mirror="x" pattern="rust"/>
    <cylinder at="3.1 0 1.15" size="2.1 2.1 1.7" colour="141210" axis="x" mirror="x"/>
    <box at="0 1.1 1" size="4 0.08 1" colour="7c4a30" mirror="y" roll="30"/>
    <rock at="0 0 1" size="3.6 1.8 0.4" colour="2a2624"/>
    <box at="3.2 0 0.3" size="2.4 1.9 0.35" colour="34383c" mirror="x"/>
    <cylinder at="3.9 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <cylinder at="2.5 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <box at="0 0 0.85" size="9.5 2.5 0.22" colour="34383c"/>
    <cylinder at="4.85 0.8 0.8" size="0.3 0.32 0.32" colour="8c9298" axis="x" mirror="xy"/>
  </feature>
  <feature id="locomotive" width="3" length="10" solid-m="3" strength="260" paint="2c64a0 b83c30 2c7450 d87c20">
    <box at="-1.1 0 1.05" size="6.8 1.8 1.75" pattern="panels"/>
    <box at="2.9 0 1.05" size="2 2.6 1.2"/>
    <box at="2.9 0 2.25" size="2 2.56 0.65" colour="2c4454" taper="0.9"/>
    <box at="2.9 0 2.9" size="2.1 2.5 0.16" colour="c4c8cc" taper="0.95 0.8"/>
    <box at="4.3 0 1.05" size="0.9 1.8 1" colour="e8b820"/>
    <box at="-1.1 0 1.6" size="6.84 1.84 0.25" colour="e8b820"/>
    <cylinder at="-3.6 0 2.8" size="1.1 1.1 0.1" colour="34383c" repeat="2 1.3 0 0" pattern="grating"/>
    <box at="0.6 0 2.8" size="0.8 0.45 0.35" colour="1c1c1e"/>
    <box at="4.7 0 0.35" size="0.14 2.5 0.7" colour="e8b820" pattern="hazard" trim="1c1c1e" mirror="x"/>
    <box at="-1.2 1.22 1.9" size="6.6 0.05 0.05" colour="f0f0ec" mirror="y"/>
    <ball at="4.75 0 1.7" size="0.2 0.34 0.34" colour="fff0c0" glow="1"/>
    <box at="3.2 0 0.3" size="2.4 1.9 0.35" colour="34383c" mirror="x"/>
    <cylinder at="3.9 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <cylinder at="2.5 0.76 0.12" size="0.85 0.16 0.85" colour="1c1c1e" axis="y" mirror="xy"/>
    <box at="0 0 0.85" size="9.5 2.5 0.22" colour="34383c"/>
    <cylinder at="4.85 0.8 0.8" size="0.3 0.32 0.32" colour="8c9298" axis="x" mirror="xy"/>
  </feature>
</rules>
