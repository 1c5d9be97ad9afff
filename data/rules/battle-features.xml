<?xml version="1.0" encoding="UTF-8"?>
<!-- The grounds and features that the code lays itself, and the looks that they take in other surroundings. One with
     no strength cannot be broken. docs/terrain.md describes the art. -->
<rules>
  <ground id="grass" pattern="grass" paint="lush" trim="dry"/>
  <ground id="dirt" pattern="soil" paint="soil*0.92" trim="soil*1.12">
    <ball size="0.18 0.14 0.1" colour="stone" jitter="0.45" chance="0.2"/>
  </ground>
  <ground id="sand" pattern="sand" paint="b39c74" trim="c6b48c"/>
  <ground id="snow" pattern="snow" paint="bcc8d4" trim="d6dde3"/>
  <ground id="rock" pattern="rock" paint="stone*0.8" trim="stone*1.05">
    <ball size="0.22 0.16 0.12" colour="stone" jitter="0.45" chance="0.25"/>
  </ground>
  <ground id="mud" pattern="mud" paint="soil*0.62" trim="soil*0.82"/>
  <ground id="water" walkable="false" pattern="water" paint="b39c74" trim="c6b48c"/>
  <ground id="road" pattern="asphalt" paint="5a5d61">
    <box on="edge" at="0.42 0 0" size="0.24 1 0.09" colour="a4a29c" pattern="concrete"/>
    <box on="middle" size="1 0.14 0.01" colour="d4d0c0"/>
  </ground>
  <ground id="floor" built="true" flammability="0.3" strength="60" pattern="boards" paint="a8835a 987450 b4946c">
    <variant like="base-floor" underground="true"/>
  </ground>
  <ground id="base-floor" built="true" strength="130" pattern="slabs" scale="2.5" paint-by="room"
          paint="78838d 78878a 88857d 83808a 887f7f 7f877e" trim="5c6268"/>
  <ground id="deck" built="true" strength="130" pattern="plates" paint="42425c" trim="4c8484" glow="0.3"/>
  <ground id="scorched" pattern="ash" paint="2c2724" trim="soil*0.5"/>
  <ground id="roof" walkable="false" flammability="0.3" strength="50" roof="hipped" pattern="pantiles"
          paint="a85a42 6a7480 8e6a4e 5c7470"/>
  <ground id="plating" walkable="false" strength="130" roof="saucer" eaves-m="1.2" pattern="plates" paint="9c9cb4"
          trim="7cf5d0" glow="1">
    <variant like="carapace" landmark="alien-building"/>
  </ground>
  <ground id="carapace" walkable="false" strength="130" roof="mound" eaves-m="0.6" pitch="0.7" pattern="ribs"
          paint="6f6488" trim="7cf5d0" glow="0.8"/>

  <feature id="bush" foliage-m="1.6" walkable="true" flammability="1" strength="10" spin="180" vary="0.2"
           paint="leaf leaf*0.85 lush*0.85">
    <leaves at="0.22 0 0" size="0.85 0.85 0.75" ring="3" jitter="0.12" colour="paint*0.92"/>
    <leaves at="0 0 0.4" size="0.75" jitter="0.15" colour="paint*1.12"/>
  </feature>
  <feature id="crop" foliage-m="1.2" walkable="true" flammability="1" strength="10" paint="ccb45c">
    <leaves at="0 -0.25 -0.3" size="1.5 0.6 1.25" repeat="2 0 0.5 0" jitter="0.07" pattern="thatch"/>
  </feature>
  <feature id="rubble" walkable="true" spin="180" paint="wall">
    <rock size="0.9 0.8 0.16" colour="paint*0.55"/>
    <box at="0.25 0 0.03" size="0.34 0.22 0.14" tilt="18" turn="25" ring="3" jitter="0.2" colour="paint*0.95"/>
    <rock at="0.3 0.2 0" size="0.26 0.22 0.2" ring="3" jitter="0.3" colour="paint*0.8"/>
  </feature>
  <feature id="rock" solid-m="0.9" strength="110" spin="180" vary="0.12" paint="stone stone*0.92 stone*1.06">
    <rock size="1.2 1.05 0.85" pattern="rock"/>
    <rock at="0.45 0.3 0" size="0.5 0.45 0.35" chance="0.6"/>
  </feature>
  <feature id="log" solid-m="0.9" flammability="1" strength="45" spin="180" paint="6b5138">
    <cylinder size="1.4 0.6 0.6" axis="x" pattern="thatch"/>
    <cylinder at="0 0 0.05" size="1.43 0.5 0.5" axis="x" colour="c4a274"/>
    <rod from="0.1 0 0.4" to="0.3 0.45 0.85" radius="0.07"/>
  </feature>
  <feature id="barricade" solid-m="0.9" strength="60" paint="b0a07a">
    <ball at="0 0.17 0" size="0.7 0.46 0.34" mirror="y" jitter="0.03" repeat="2 0 0 0.26"/>
    <ball at="0 0 0.54" size="0.72 0.52 0.34" jitter="0.04" colour="paint*1.08"/>
    <ball on="join" at="0.42 0 0" size="0.62 0.66 0.34" jitter="0.03" repeat="3 0 0 0.25"/>
  </feature>
  <feature id="crate" solid-m="0.9" flammability="1" strength="30" spin="8" paint="b48c54 6f8058 6484a0">
    <variant like="base-bunk" furnishing="bunks" chance="0.8"/>
    <variant like="base-terminal" furnishing="terminals" chance="0.8"/>
    <variant like="base-drum" furnishing="drums" chance="0.8"/>
    <box size="0.82 0.82 0.82" pattern="planks"/>
    <box at="0.38 0.38 0" size="0.11 0.11 0.85" mirror="xy" colour="paint*0.75"/>
    <box at="0.38 0 0.76" size="0.11 0.86 0.1" ring="4" colour="paint*0.8"/>
    <box at="0 0 0.8" size="1.05 0.1 0.05" turn="45" colour="paint*0.8"/>
  </feature>
  <feature id="base-bunk" solid-m="0.9" flammability="1" strength="30" paint="b48c54 6f8058 6484a0">
    <box size="1.5 0.84 0.35" colour="50565c"/>
    <box at="0 0 0.35" size="1.44 0.8 0.16" colour="dcdee0"/>
    <box at="0.2 0 0.36" size="1.06 0.84 0.18"/>
    <ball at="-0.52 0 0.46" size="0.32 0.56 0.16" colour="ffffff"/>
  </feature>
  <feature id="base-terminal" solid-m="0.9" strength="30" paint="b8bec4">
    <box size="1.1 0.7 0.66" colour="5c646c"/>
    <box at="0 0 0.66" size="1.25 0.8 0.06"/>
    <box at="0 -0.25 0.72" size="0.85 0.08 0.58" colour="1c242c"/>
    <box at="0 -0.2 0.8" size="0.72 0.02 0.44" colour="6cd8f4" glow="1"/>
    <box at="0 0.15 0.72" size="0.55 0.2 0.03" colour="444c54"/>
  </feature>
  <feature id="base-drum" solid-m="0.9" strength="30" paint="bc6e40 9a6842 946a66">
    <cylinder size="0.76 0.76 0.9"/>
    <cylinder at="0 0 0.25" size="0.8 0.8 0.05" repeat="3 0 0 0.3" colour="paint*0.75"/>
    <cylinder at="0.16 0.1 0.9" size="0.12 0.12 0.03" colour="30343a"/>
  </feature>
  <feature id="console" solid-m="0.9" strength="40" paint="6f6c8c" trim="7cf5d0">
    <cylinder size="0.9 0.9 0.4" taper="0.5"/>
    <cylinder at="0 0 0.4" size="0.45 0.45 0.35" taper="2"/>
    <cylinder at="0 0 0.74" size="0.66 0.66 0.03" colour="trim*0.5" glow="0.8"/>
    <ball at="0 0 0.75" size="0.36" colour="trim" glow="1"/>
  </feature>

  <feature id="tree" solid-m="8" flammability="1" strength="70" like="tree-broadleaf">
    <variant like="tree-conifer" biomes="ice tundra taiga"/>
    <variant like="tree-palm" biomes="ocean desert"/>
    <variant like="tree-palm" biomes="jungle" chance="0.55"/>
  </feature>
  <feature id="tree-broadleaf" solid-m="8" flammability="1" strength="70" spin="180" vary="0.18"
           paint="leaf leaf*0.88 leaf*1.1 lush*0.95">
    <rod from="0 0 0" to="0 0 3" radius="0.2" taper="0.7" colour="6b5138"/>
    <leaves at="0.85 0 1.9" size="1.6 1.6 1.4" ring="6" jitter="0.22" colour="paint*0.92"/>
    <leaves at="0.42 0 2.65" size="1.55 1.55 1.4" ring="3" jitter="0.2" colour="paint*1.1"/>
  </feature>
  <feature id="tree-conifer" solid-m="8" flammability="1" strength="70" spin="180" vary="0.2"
           paint="leaf leaf*0.88 leaf*1.1">
    <rod from="0 0 0" to="0 0 1.5" radius="0.17" colour="5c4632"/>
    <cone at="0 0 0.9" size="2.7 2.7 2.2" pattern="needles" colour="paint*0.85"/>
    <cone at="0 0 2" size="2.1 2.1 2" pattern="needles" colour="paint*0.97"/>
    <cone at="0 0 3.1" size="1.5 1.5 1.8" pattern="needles" colour="paint*1.08"/>
    <cone at="0 0 4.1" size="0.9 0.9 1.5" pattern="needles" colour="paint*1.2"/>
  </feature>
  <feature id="tree-palm" solid-m="8" flammability="1" strength="70" spin="180" vary="0.16" paint="leaf leaf*1.12">
    <rod from="0 0 0" to="0.1 0 2.2" radius="0.19" taper="0.75" colour="8b6f50" pattern="logs" scale="0.7"/>
    <rod from="0.1 0 2.2" to="0 0 4.3" radius="0.14" colour="8b6f50" pattern="logs" scale="0.7"/>
    <leaves at="0.95 0 3.9" size="2.1 0.55 0.16" tilt="-18" ring="8" jitter="0.08" colour="paint*0.9"/>
    <leaves at="0.55 0.2 4.4" size="1.5 0.45 0.16" tilt="16" turn="20" ring="5" jitter="0.06" colour="paint*1.15"/>
  </feature>
  <feature id="boulder" solid-m="3" spin="180" vary="0.15" paint="stone stone*0.92 stone*1.06">
    <rock size="1.8 1.6 1.9" pattern="rock"/>
  </feature>
  <feature id="cliff" solid-m="12" bedrock="true" spin="180" vary="0.3" paint="stone*0.9 stone*0.82 stone">
    <rock on="edge" size="1.9 1.9 2" pattern="rock" jitter="0.15"/>
    <rock size="2.6 2.2 1.5" pattern="rock" chance="0.07"/>
  </feature>

  <feature id="wall" kind="wall" strength="70" pattern="plaster" paint="d6d1c4 d8c8a8 c8ccc8" trim="e8e4d8">
    <variant like="base-wall" underground="true"/>
    <wall plinth-m="0.4" band-m="0.15"/>
  </feature>
  <feature id="base-wall" kind="wall" strength="70" pattern="panels" paint="a8acae" trim="5e8cb4">
    <wall thickness-m="0.6" plinth-m="0.3" band-m="0.2"/>
  </feature>
  <feature id="hull" kind="wall" strength="120" pattern="ribs" paint="76739a" trim="7cf5d0" glow="0.8">
    <wall curved="true" thickness-m="0.9" plinth-m="0.3"/>
  </feature>
  <feature id="window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" trim="ece8dc"/>
  <feature id="door" kind="door" solid-m="3" opens-to="open-door" strength="40" pattern="planks"
           paint="b87438 9c4438 3c6c5c 48648c" trim="ece8dc">
    <variant like="alien-door" ground="deck"/>
  </feature>
  <feature id="open-door" kind="door" lintel-m="2.3" like="door">
    <variant like="alien-doorway" ground="deck"/>
    <opening fill="ajar"/>
  </feature>
  <feature id="alien-door" kind="door" solid-m="3" opens-to="alien-doorway" strength="40" paint="5cc0a4" trim="3c3a56"
           glow="0.9">
    <opening width-m="0.9" arched="true"/>
    <wedge on="street" at="1.2 0 0" size="1.8 1 0.15" colour="3c6c6c" pattern="grating" glow="0.6"/>
  </feature>
  <feature id="alien-doorway" kind="door" lintel-m="2.3" like="alien-door"><opening fill="none"/></feature>
  <feature id="stairs" kind="stairs" climb-s="1.4" paint="b09068">
    <box at="-0.43 0 0" size="0.15 0.86 0.43" repeat="7 0.143 0 0.425"/>
    <wedge size="1 0.9 2.75" turn="180" colour="paint*0.6"/>
    <rod from="-0.5 0.45 0.7" to="0.45 0.45 3.5" mirror="y" colour="paint*0.55"/>
  </feature>
  <feature id="ladder" kind="stairs" climb-s="3" paint="c8a838">
    <rod from="-0.2 0.28 0" to="0.45 0.28 3.7" mirror="y"/>
    <rod from="-0.15 -0.28 0.3" to="-0.15 0.28 0.3" radius="0.03" repeat="9 0.063 0 0.36"/>
  </feature>

  <!-- The squad's tilt-rotor, with its ramp down. -->
  <feature id="fuselage" solid-m="3" spans-m="9" paint="7f8e9c" trim="2a323a">
    <cylinder at="-0.4 0 0.3" size="5.8 2.6 2.3" axis="x" pattern="panels"/>
    <ball at="2.5 0 0.3" size="4.2 2.56 2.26"/>
    <ball at="3.05 0 1.3" size="2.2 1.8 1.25" colour="1d4560" pattern="glass" glow="0.4"/>
    <ball at="-3.3 0 1" size="3.4 2.3 1.6"/>
    <ball at="-0.1 1.15 0.15" size="3.8 1.2 1.1" mirror="y" colour="paint*0.75"/>
    <ball at="-0.4 0 2.2" size="4.6 1.2 0.9" colour="paint*1.1"/>
    <wedge at="-4.7 0 0" size="2.6 1.9 0.6" turn="180" colour="trim*1.7" pattern="grating"/>
    <rod from="-3.5 0.92 0.58" to="-6 0.92 0.03" radius="0.06" mirror="y" colour="f4bc62" glow="0.7"/>
    <box at="0.3 0 2.5" size="1.8 9.4 0.22" taper="0.7 1" colour="paint*1.08" pattern="panels"/>
    <box at="0.3 3.3 2.5" size="1.84 0.4 0.24" taper="0.7 1" mirror="y" colour="62cdeb"/>
    <box at="-4.2 0 2.2" size="1.1 4.6 0.14" taper="0.8 1"/>
    <box at="-4.25 2.3 2" size="1.3 0.14 1.5" taper="0.55 1" mirror="y" colour="62cdeb"/>
    <ball at="0.3 4.8 1.5" size="1.3 1.1 2.4" mirror="y" colour="paint*0.85"/>
    <ball at="0.3 4.8 3.7" size="0.5" mirror="y" colour="paint*1.3"/>
    <box at="1.5 4.8 3.85" size="2.4 0.24 0.05" mirror="y" colour="trim"/>
    <box at="-0.3 5.84 3.85" size="2.4 0.24 0.05" turn="120" mirror="y" colour="trim"/>
    <box at="-0.3 3.76 3.85" size="2.4 0.24 0.05" turn="240" mirror="y" colour="trim"/>
    <ball at="0.3 5.4 2.6" size="0.2" mirror="y" colour="ff5040" glow="1"/>
  </feature>
</rules>
