<?xml version="1.0" encoding="UTF-8"?>
<!-- China, Japan, Korea and their neighbours: curved tiled eaves, paper screens, lanterns, tall signs and
     blossom. -->
<rules>
  <style id="east-asian" name="East Asian" biomes="forest farmland jungle"
         countries="BT CN HK JP KP KR MO TW">
    <swap feature="wall" for="east-asian-plaster-wall*2 east-asian-grey-brick east-asian-tiled-wall*2"/>
    <swap feature="window" for="east-asian-lattice*2 east-asian-steel-window"/>
    <swap feature="door" for="east-asian-door"/>
    <swap feature="tree" for="east-asian-cherry*2 east-asian-pine*2 east-asian-maple" each="true"/>
    <swap feature="bush" for="bush east-asian-bamboo" each="true"/>
    <swap feature="picket-fence" for="east-asian-capped-wall"/>
    <swap feature="low-wall" for="east-asian-capped-wall"/>
    <swap feature="fence" for="east-asian-bamboo-fence"/>
    <swap feature="street-lamp" for="wire-pole east-asian-lantern-post"/>
    <swap feature="bin" for="vending-machine bin" each="true"/>
    <swap ground="roof" for="east-asian-tiles*3 east-asian-glazed-tiles"/>
    <swap ground="ploughed" for="paddy"/>
    <swap ground="cobbles" for="east-asian-paving"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="east-asian-plaster-wall" kind="wall" strength="55" flammability="0.2" pattern="plaster"
           paint="f0ece0 e8e0cc" trim="403024">
    <wall thickness-m="0.3" plinth-m="0.7" band-m="0.25" inside="e8dcc0"/>
    <box size="0.4 0.4 2.98" colour="trim" on="post"/>
    <box at="0.25 0 2.05" size="0.5 0.34 0.1" colour="trim" on="join"/>
  </feature>
  <feature id="east-asian-cedar-wall" kind="wall" strength="50" flammability="0.4" pattern="planks"
           paint="7c583c 946844 645040" trim="e8e0cc">
    <wall thickness-m="0.3" band-m="0.5" inside="e8dcc0"/>
  </feature>
  <feature id="east-asian-grey-brick" kind="wall" strength="80" pattern="brick" paint="8c9094 7c8084" trim="a83028">
    <wall plinth-m="0.4" band-m="0.25" inside="e8e0d0"/>
  </feature>
  <feature id="east-asian-tiled-wall" kind="wall" strength="80" pattern="tiles" scale="0.5"
           paint="e0e0dc d8c8b8 c8d0d0 dcbcb0" trim="a8acb0">
    <wall thickness-m="0.35" band-m="0.2" inside="ece8e0"/>
  </feature>
  <feature id="east-asian-temple-wall" kind="wall" strength="70" flammability="0.2" pattern="plaster" paint="d84030"
           trim="2c8078">
    <wall plinth-m="0.4" band-m="0.45" inside="d8b878"/>
    <box size="0.55 0.55 2.98" colour="paint*0.85" on="post"/>
  </feature>
  <feature id="east-asian-lattice" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" flammability="0.5"
           paint="f0e8d0" trim="483424">
    <opening width-m="0.9" head-m="2.1" fill="glass"/>
    <box at="0.14 -0.3 0.9" size="0.08 0.06 1.2" colour="trim" repeat="4 0 0.2 0"/>
    <box at="0.14 0 1.25" size="0.08 0.9 0.06" colour="trim" repeat="2 0 0 0.45"/>
  </feature>
  <feature id="east-asian-paper-screen" kind="window" solid-m="0.9" lintel-m="2.3" strength="10" fragility="0.3"
           flammability="1" paint="f4ecd8" trim="584030">
    <opening width-m="1" sill-m="0.15" head-m="2.1" fill="leaf"/>
    <box at="0 -0.33 0.15" size="0.2 0.05 1.95" colour="trim" repeat="3 0 0.33 0"/>
    <box at="0 0 0.55" size="0.2 1 0.05" colour="trim" repeat="4 0 0 0.4"/>
  </feature>
  <feature id="east-asian-steel-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="b0b4b8"
           trim="b0b4b8">
    <opening width-m="1" head-m="2.1" fill="glass"/>
    <box at="0.4 0 0.25" size="0.4 0.75 0.5" colour="d8dcd8" on="outside" chance="0.35"/>
  </feature>
  <feature id="east-asian-sign-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="d83030 f0c020 28a0c8 e85898 38b060" trim="b0b4b8" paint-by="thing">
    <opening width-m="0.8" head-m="2.1" fill="glass"/>
    <box at="0.7 0.5 0.3" size="0.85 0.3 2.4" glow="0.9"/>
    <box at="0.7 0.5 0.55" size="0.45 0.34 0.35" colour="fff8e8" glow="1" repeat="4 0 0 0.52"/>
  </feature>
  <feature id="east-asian-shop-window" kind="window" solid-m="0.6" lintel-m="2.3" strength="20"
           paint="283c70 b02828 e8dcc0" trim="483424">
    <opening width-m="1" sill-m="0.6" head-m="2.2" fill="glass"/>
    <box at="0.3 0 1.8" size="0.05 0.9 0.5" on="street"/>
    <wedge at="0.65 0 2.45" size="0.9 1 0.4" colour="505860" on="street" pattern="pantiles"/>
    <ball at="0.9 0 1.85" size="0.4 0.4 0.52" colour="e83828" on="street" glow="1" chance="0.6"/>
  </feature>
  <feature id="east-asian-door" kind="door" solid-m="3" opens-to="open-door" strength="40" flammability="0.6"
           pattern="planks" paint="a82c24 6c4830 584030" trim="403024">
    <opening width-m="0.95" head-m="2.2" fill="leaf"/>
    <ball at="0.45 0.65 1.9" size="0.34 0.34 0.45" colour="e83828" on="street" glow="1" mirror="y"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="east-asian-tiles" walkable="false" strength="50" roof="flared" pitch="0.6" eaves-m="0.6"
          pattern="pantiles" paint="565e68 484e58 687078"/>
  <ground id="east-asian-glazed-tiles" walkable="false" strength="50" roof="flared" pitch="0.6" eaves-m="0.7"
          pattern="pantiles" paint="405878 446860"/>
  <ground id="east-asian-street-tiles" walkable="false" strength="50" roof="flared" pitch="0.55" eaves-m="0.45"
          pattern="pantiles" paint="565e68 484e58 687078 3c6490"/>
  <ground id="east-asian-pent-tiles" walkable="false" strength="50" roof="shed" pitch="0.35" eaves-m="0.3"
          pattern="pantiles" paint="565e68"/>
  <ground id="east-asian-temple-tiles" walkable="false" strength="50" roof="flared" pitch="0.6" eaves-m="0.6"
          pattern="pantiles" paint="c89030 c89030 44705c"/>
  <ground id="east-asian-thatch" walkable="false" strength="30" flammability="1" roof="hipped" pitch="1.1"
          eaves-m="0.4" pattern="thatch" paint="8c7c58"/>
  <ground id="east-asian-mats" built="true" strength="60" flammability="0.6" pattern="slabs" scale="1.5"
          paint="c8c088" trim="485038"/>
  <ground id="east-asian-green-terrace" built="true" strength="60" pattern="concrete" paint="587c68 989c9c a8a49c"/>
  <ground id="east-asian-paving" pattern="slabs" paint="a0a4a4" trim="74787c"/>
  <ground id="east-asian-raked-gravel" pattern="furrows" scale="0.4" paint="d0ccc0" trim="b0aca0"/>
  <feature id="east-asian-pagoda" width="3" length="3" solid-m="8" strength="120" paint="e04430" trim="586068">
    <box size="3 3 0.5" colour="a8a8a0" pattern="blocks"/>
    <box at="0 0 0.5" size="2.4 2.4 8.2" taper="0.65"/>
    <box at="0 0 2.8" size="3.5 3.5 0.5" colour="trim" taper="0.6" pattern="pantiles"/>
    <box at="0 0 5.7" size="3 3 0.5" colour="trim" taper="0.6" pattern="pantiles"/>
    <box at="0 0 8.5" size="2.5 2.5 0.9" colour="trim" taper="0.08" pattern="pantiles"/>
    <rod from="1.4 1.4 2.9" to="1.95 1.95 3.3" radius="0.09" colour="e0b848" mirror="xy"/>
    <rod from="1.2 1.2 5.8" to="1.7 1.7 6.2" radius="0.09" colour="e0b848" mirror="xy"/>
    <rod from="1 1 8.6" to="1.45 1.45 9" radius="0.09" colour="e0b848" mirror="xy"/>
    <rod from="0 0 9.3" to="0 0 11.2" radius="0.06" colour="e0b848"/>
    <cylinder at="0 0 9.7" size="0.4 0.4 0.08" colour="e0b848" repeat="4 0 0 0.28"/>
  </feature>
  <feature id="east-asian-roof-sign" length="1" width="3" solid-m="1.1" strength="20" paint="d83030 2878c8 f0b820">
    <box at="0 1.1 0" size="0.12 0.12 1" colour="585c60" mirror="y"/>
    <box at="0 0 0.8" size="0.25 2.9 1.3" glow="0.8"/>
    <box at="0 -0.95 1.1" size="0.3 0.45 0.7" colour="fff8e8" glow="1" repeat="4 0 0.63 0"/>
  </feature>

  <!-- Streets and gardens. -->
  <feature id="east-asian-cherry" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2"
           paint="f0b4c8 f4c8d4">
    <rod from="0 0 0" to="0.2 0 2.2" radius="0.2" colour="4c3830" taper="0.6"/>
    <leaves at="1 0 2" size="1.9 1.9 1.2" ring="5" jitter="0.3"/>
    <leaves at="0 0 2.7" size="2.3 2.3 1.3" colour="paint*1.05"/>
  </feature>
  <feature id="east-asian-maple" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2"
           like="east-asian-cherry" paint="c84830 e0b030 60944c" size="0.85"/>
  <feature id="east-asian-pine" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2" paint="34603c">
    <rod from="0 0 0" to="0.6 0 2" radius="0.2" colour="5c4434"/>
    <rod from="0.6 0 2" to="-0.1 0.2 4" radius="0.14" colour="5c4434"/>
    <leaves at="1.2 0.2 1.9" size="2 1.6 0.6"/>
    <leaves at="-0.7 -0.5 2.7" size="1.9 1.7 0.6" colour="paint*1.1"/>
    <leaves at="0.1 0.3 3.8" size="1.7 1.6 0.7" colour="paint*1.2"/>
  </feature>
  <feature id="east-asian-bamboo" foliage-m="3" walkable="true" flammability="1" strength="10" spin="180" vary="0.2"
           paint="84ac48">
    <rod from="0.15 0 0" to="0.4 0 3" radius="0.04" ring="5"/>
    <leaves at="0.4 0 1.9" size="0.6 0.5 1.5" colour="paint*0.9" ring="4" jitter="0.2"/>
  </feature>
  <feature id="east-asian-capped-wall" solid-m="0.9" strength="50" joins="fence" pattern="plaster" paint="e8e4d8">
    <wall height-m="0.95" thickness-m="0.3" plinth-m="0.35"/>
    <ridge at="0.25 0 0.95" size="0.52 0.6 0.22" colour="505860" on="join"/>
  </feature>
  <feature id="east-asian-bamboo-fence" solid-m="0.9" strength="15" flammability="1" joins="fence" paint="c0ac68">
    <cylinder size="0.12 0.12 1.15"/>
    <box at="0.25 0 0" size="0.5 0.06 1" on="join" pattern="planks" scale="0.4"/>
    <box at="0.25 0 0.7" size="0.5 0.1 0.06" colour="584030" on="join"/>
  </feature>
  <feature id="east-asian-lantern-post" solid-m="0.9" strength="25" light-m="7" paint="8c2820">
    <box size="0.16 0.16 3.8"/>
    <box at="0 0 3.55" size="0.12 1.5 0.12"/>
    <ball at="0 0.6 2.85" size="0.55 0.55 0.62" colour="f04028" glow="1" mirror="y"/>
  </feature>
  <feature id="east-asian-stone-lantern" solid-m="1.1" strength="60" light-m="4" paint="a0a49c">
    <cylinder size="0.35 0.35 0.7"/>
    <box at="0 0 0.7" size="0.45 0.45 0.4" colour="f8e0a0" glow="0.7"/>
    <box at="0 0 1.1" size="0.85 0.85 0.35" taper="0.15"/>
  </feature>
  <feature id="east-asian-censer" solid-m="0.9" strength="70" paint="6c5c38">
    <ball at="0 0 0.15" size="0.9 0.9 0.75"/>
    <cylinder at="0 0 0.75" size="0.8 0.8 0.1" colour="b0a890"/>
    <rod from="0.1 0 0.85" to="0.15 0 1.3" radius="0.03" colour="d84028" ring="3" glow="0.5"/>
  </feature>
  <furnishing id="east-asian-shrine" floor="porch-boards">
    <put feature="altar" facing="south"/>
    <put feature="east-asian-censer" at="middle"/>
    <put feature="candle-stand" at="corner" count="4"/>
  </furnishing>
  <furnishing id="east-asian-mat-room" floor="east-asian-mats">
    <put feature="table" at="middle"/>
    <put feature="dresser" count="2"/>
    <put feature="floor-lamp" at="corner"/>
  </furnishing>

  <legend id="east-asian" extends="regional">
    <key char="_" ground="east-asian-green-terrace" outdoors="true"/>
    <key char="p" ground="east-asian-green-terrace" outdoors="true" feature="roof-wall"/>
    <key char="r" ground="porch-boards" outdoors="true" feature="dark-rail"/>
    <key char="z" feature="roof-cooler*2 roof-cistern sun-heater drying-rack flower-tub" chance="0.85"/>
    <key char="j" feature="east-asian-stone-lantern east-asian-bamboo clay-jars" chance="0.9"/>
    <key char="ó" feature="dark-post"/>
    <key char="þ" feature="east-asian-sign-window"/>
    <key char="ħ" feature="east-asian-paper-screen"/>
    <key char="ŵ" feature="east-asian-shop-window"/>
    <key char="l" feature="east-asian-capped-wall"/>
    <key char="¬" ground="east-asian-pent-tiles"/>
    <key char="L" room="east-asian-mat-room"/>
  </legend>

  <!-- Screened rooms inside a veranda, and often one more on top. -->
  <prefab id="east-asian-veranda-house" uses="house" styles="east-asian" legend="east-asian" weight="2"
          roof="east-asian-tiles*2 east-asian-glazed-tiles">
    <key char="#" feature="east-asian-plaster-wall east-asian-cedar-wall" once="true"/>
    <key char="=" feature="east-asian-lattice"/>
    <key char="_" ground="porch-boards" outdoors="true"/>
    <plan>
      ##=###+##=##
      #K...#....B#
      =....+.....=
      #....#.....#
      ##+#####+###
      #L.........#
      ħ...../....ħ
      ħ..........ħ
      #ħħħ#++#ħħħ#
      ó__________ó
    </plan>
    <plan>
      ---##==##---
      ---#B...#---
      ---=....=---
      ---#....#---
      ---#....#---
      ---#....#---
      ---#....#---
      ---#ħħħħ#---
      ------------
      ------------
    </plan>
  </prefab>

  <!-- Three wings round a court, behind a gate. -->
  <prefab id="east-asian-court-house" uses="house" styles="east-asian" legend="east-asian" weight="2"
          roof="east-asian-tiles">
    <key char="#" feature="east-asian-grey-brick east-asian-plaster-wall" once="true"/>
    <key char="=" feature="east-asian-lattice"/>
    <key char="_" ground="east-asian-paving" outdoors="true"/>
    <plan>
      ###=##+##=###
      #L..........#
      =...........=
      #...........#
      ##+##=+=##+##
      #B..#___#..K#
      =...+___+...=
      #...=___=...#
      ##=##___##=##
      lj________t_l
      lllll___lllll
    </plan>
  </prefab>

  <!-- A low house bent round its garden. -->
  <prefab id="east-asian-garden-house" uses="house" styles="east-asian" legend="east-asian"
          roof="east-asian-tiles*2 east-asian-glazed-tiles east-asian-thatch">
    <key char="#" feature="east-asian-plaster-wall"/>
    <key char="_" ground="porch-boards" outdoors="true"/>
    <key char=":" ground="east-asian-raked-gravel"/>
    <plan>
      ##=##+###=##
      #K....#...B#
      =.....+....=
      #.....#....#
      ##+####ħ+ħ##
      #L..#______ó
      ħ...+______:
      ħ...ħ:::::j:
      #...ħ::t::::
      #ħħ+#:::::::
    </plan>
  </prefab>

  <!-- A narrow wooden house, with a tiled skirt over its latticed front. -->
  <prefab id="east-asian-lattice-house" uses="townhouse" styles="east-asian" legend="east-asian" weight="3">
    <key char="#" feature="east-asian-cedar-wall*2 east-asian-plaster-wall" once="true"/>
    <key char="=" feature="east-asian-lattice"/>
    <key char="^" ground="east-asian-street-tiles"/>
    <plan>
      ##+#=##
      #K....#
      #.....#
      #.....#
      ####+##
      #L....#
      #.....#
      #.....#
      #/....#
      #.....#
      #+#===#
    </plan>
    <plan>
      ##=#=##
      #B....#
      #.....#
      #.....#
      #ħħ+ħħ#
      #L....#
      #.....#
      #.....#
      #.....#
      #=====#
      ¬¬¬¬¬¬¬
    </plan>
    <plan>
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      -------
    </plan>
  </prefab>

  <!-- A thin tiled block with a sign down its front. -->
  <prefab id="east-asian-pencil-house" uses="townhouse" styles="east-asian" legend="east-asian" weight="2">
    <key char="#" feature="east-asian-tiled-wall"/>
    <key char="=" feature="east-asian-steel-window"/>
    <plan>
      ##+#=#
      #K...#
      #....#
      #....#
      ###+##
      #M...#
      #....#
      #/...#
      ##+ŵŵ#
    </plan>
    <plan chance="0.7">
      ##==##
      #U...#
      #....#
      #....#
      ###+##
      #O../#
      #....#
      #....#
      #==#þ#
    </plan>
    <plan>
      ##==##
      #U...#
      #....#
      #....#
      ###+##
      #/..L#
      #....#
      #....#
      #==#þ#
    </plan>
    <plan>
      pppppp
      pz__zp
      p____p
      p____p
      p____p
      p____p
      p____p
      p___zp
      pppppp
    </plan>
  </prefab>

  <!-- Grey brick, with a gallery under the eaves. -->
  <prefab id="east-asian-gallery-house" uses="townhouse" styles="east-asian" legend="east-asian" weight="2">
    <key char="#" feature="east-asian-grey-brick east-asian-plaster-wall" once="true"/>
    <key char="=" feature="east-asian-lattice"/>
    <key char="^" ground="east-asian-street-tiles"/>
    <key char="_" ground="porch-boards" outdoors="true"/>
    <plan>
      ##=#+#=##
      #K......#
      #.......#
      #.......#
      ##+###+##
      #L......#
      #.......#
      #/......#
      ##=#+#=##
      #_______#
      ó_______ó
    </plan>
    <plan chance="0.3">
      ##=###=##
      #B..#..B#
      #...#...#
      #...#...#
      ##+###+##
      #L...../#
      #.......#
      #.......#
      #==#+#==#
      #_______#
      órrrrrrró
    </plan>
    <plan>
      ##=###=##
      #B......#
      #.......#
      #.......#
      ##+###+##
      #L......#
      #.......#
      #.......#
      #==#+#==#
      #_______#
      órrrrrrró
    </plan>
    <plan>
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
    </plan>
  </prefab>

  <!-- A noodle house, hung with lanterns. -->
  <prefab id="east-asian-noodle-house" uses="shop" styles="east-asian" legend="east-asian" weight="2">
    <key char="#" feature="east-asian-cedar-wall east-asian-plaster-wall east-asian-temple-wall" once="true"/>
    <key char="=" feature="east-asian-lattice"/>
    <key char="^" ground="east-asian-street-tiles"/>
    <plan>
      ##+####=##
      #K.......#
      #........#
      #......./#
      ##'####'##
      #C.......#
      #........#
      #........#
      #ŵŵŵ++ŵŵŵ#
    </plan>
    <plan chance="0.7">
      ##=####=##
      #B...#..L#
      #....+...#
      #....#...#
      ##+####+##
      #C.......#
      #........#
      #........#
      #þ======þ#
    </plan>
  </prefab>

  <!-- A corner store under offices, with a hoarding on the roof. -->
  <prefab id="east-asian-sign-store" uses="shop" styles="east-asian" legend="east-asian">
    <key char="#" feature="east-asian-tiled-wall"/>
    <key char="=" feature="east-asian-steel-window"/>
    <key char="1" feature="east-asian-roof-sign" facing="south"/>
    <plan>
      ##=####+###
      #S....#...#
      #.....+...#
      #.....#../#
      ###'####+##
      #M........#
      #.........#
      #.........#
      #.........#
      #ŵŵŵ++ŵŵŵŵ#
    </plan>
    <plan chance="0.6">
      ##==###==##
      #O....#...#
      #.....+..!#
      #.....#...#
      ###+####+##
      #O........#
      #.........#
      #.........#
      #.........#
      #þ==#þ#==þ#
    </plan>
    <plan>
      ppppppppppp
      pz________p
      p__z______p
      p_________p
      p_________p
      p_________p
      p_________p
      pz________p
      p___111___p
      ppppppppppp
    </plan>
  </prefab>

  <!-- Flats along an open gallery. -->
  <prefab id="east-asian-gallery-flats" uses="apartments" styles="east-asian" legend="east-asian">
    <key char="#" feature="east-asian-tiled-wall"/>
    <key char="=" feature="east-asian-steel-window"/>
    <plan>
      ##=+####=+####=+##
      #M....#K...#....C#
      #.....#....#.....#
      #.....#....#.....#
      #.....#....#.....#
      #.....#....#.....#
      #.....#=+=##.....#
      #.....#/___#.....#
      #.....#____#.....#
      #ŵŵ+ŵŵ#____#ŵŵ+ŵŵ#
    </plan>
    <plan>
      ##==####==####==##
      #U....#U...#....U#
      #.....#....#.....#
      #.....#....#.....#
      #.....#....#.....#
      #.....#....#.....#
      #=#+#=#=+=##=#+#=#
      #_________/______#
      #________________#
      #pppppppppppppppp#
    </plan>
    <plan>
      ##==####==####==##
      #U....#U...#....U#
      #.....#....#.....#
      #.....#....#.....#
      #.....#....#.....#
      #.....#....#.....#
      #=#+#=#=+=##=#+#=#
      #______________!_#
      #________________#
      #pppppppppppppppp#
    </plan>
    <plan>
      pppppppppppppppppp
      pz_z_____z___z___p
      p_____z_________zp
      p________________p
      p________________p
      p_________z______p
      p___z____________p
      p________________p
      p________________p
      pppppppppppppppppp
    </plan>
  </prefab>

  <!-- A hall with two tiers of eaves, and a pagoda in its court. -->
  <prefab id="east-asian-temple" uses="worship" styles="east-asian" legend="east-asian">
    <key char="#" feature="east-asian-temple-wall"/>
    <key char="=" feature="east-asian-lattice"/>
    <key char="^" ground="east-asian-temple-tiles"/>
    <key char="_" ground="east-asian-paving" outdoors="true"/>
    <key char="A" room="east-asian-shrine"/>
    <key char="1" feature="east-asian-pagoda"/>
    <key char="2" feature="east-asian-censer"/>
    <key char="3" feature="east-asian-stone-lantern"/>
    <key char="ó" feature="east-asian-red-column"/>
    <plan>
      ---------------
      -##=###+###=##-
      -#A..........#-
      -=...........=-
      -#.../.......#-
      -+...........+-
      -#...........#-
      -=...........=-
      -#===#+++#===#-
      l_____________l
      ló__ó_____ó__ól
      l_____________l
      l______2______l
      l_111_______t_l
      l_111__________
      l_111_3_3_____l
      l_____________l
      lllll#___#lllll
    </plan>
    <plan>
      ---------------
      -^^^^^^^^^^^^^-
      -^^^^^^^^^^^^^-
      -^^##=###=##^^-
      -^^#O......#^^-
      -^^=.......=^^-
      -^^#.......#^^-
      -^^#=======#^^-
      -^^^^^^^^^^^^^-
      -^^^^^^^^^^^^^-
      -^^^^^^^^^^^^^-
      ---------------
      ---------------
      ---------------
      ---------------
      ---------------
      -----^^^^^-----
      -----^^^^^-----
    </plan>
    <plan>
      ---------------
      ---------------
      ---------------
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---------------
      ---------------
      ---------------
      ---------------
      ---------------
      ---------------
      ---------------
      ---------------
      ---------------
      ---------------
    </plan>
  </prefab>
  <feature id="east-asian-red-column" solid-m="3" strength="60" flammability="0.3" paint="b83428">
    <cylinder size="0.6 0.6 0.25" colour="a8a8a0"/>
    <cylinder size="0.4 0.4 3"/>
  </feature>

  <!-- A white storehouse beside a thatched shed. -->
  <prefab id="east-asian-storehouse" uses="barn" styles="east-asian" legend="east-asian">
    <key char="#" feature="east-asian-plaster-wall"/>
    <key char="=" feature="east-asian-lattice"/>
    <key char="1" ground="east-asian-thatch"/>
    <key char="2" ground="east-asian-tiles"/>
    <plan>
      ###=####+#####
      #S....#N.....#
      #.....#......#
      #.....+......=
      #.....#......#
      #.....#......#
      #/....#......#
      ###+#####ğğ###
    </plan>
    <plan>
      ###=###1111111
      #S....#1111111
      #.....#1111111
      =.....#1111111
      #.....#1111111
      #.....#1111111
      #.....#1111111
      ##=#=##1111111
    </plan>
    <plan>
      2222222-------
      2222222-------
      2222222-------
      2222222-------
      2222222-------
      2222222-------
      2222222-------
      2222222-------
    </plan>
  </prefab>
  <prefab id="east-asian-pagoda-garden" uses="monument" styles="east-asian" legend="east-asian" weight="3">
    <key char="1" feature="east-asian-pagoda"/>
    <key char="3" feature="east-asian-stone-lantern"/>
    <key char=":" ground="east-asian-raked-gravel"/>
    <plan>
      :::::
      :111:
      :111:
      :111:
      3:::3
    </plan>
  </prefab>
  <feature id="east-asian-food-booth" width="3" length="2" solid-m="0.9" strength="20" flammability="0.8"
           paint="c02c28 283c70 e0a828">
    <box at="0.3 0 0" size="1.1 2.8 0.8" colour="8c6c48" pattern="boards"/>
    <box at="0.85 1.4 0" size="0.1 0.1 2.2" colour="6c5438" mirror="xy"/>
    <cylinder at="0.45 -0.9 0.8" size="0.55 0.55 0.35" colour="d8c088" repeat="3 0 0.9 0"/>
    <ridge at="-0.2 0 2.2" size="3.1 1.7 0.45" turn="90"/>
    <ball at="0.9 1.2 1.65" size="0.4 0.4 0.5" colour="f04028" glow="1" mirror="y"/>
  </feature>
  <prefab id="east-asian-food-stall" uses="stall" styles="east-asian" legend="east-asian" weight="3">
    <key char="1" feature="clay-jars parked-scooter"/>
    <key char="2" feature="east-asian-food-booth" facing="south"/>
    <plan>
      ,,,1
      222,
      222,
    </plan>
  </prefab>
  <prefab id="east-asian-tea-hut" uses="shed" styles="east-asian" legend="east-asian"
          roof="east-asian-tiles east-asian-thatch">
    <key char="#" feature="east-asian-cedar-wall east-asian-plaster-wall" once="true"/>
    <plan>
      ##=##
      #L..#
      ħ...#
      #...#
      #ħ+ħ#
    </plan>
  </prefab>

  <!-- Glazed offices over a shop, with signs. -->
  <prefab id="east-asian-sign-office" uses="office" styles="east-asian" legend="east-asian">
    <key char="#" feature="east-asian-tiled-wall"/>
    <key char="=" feature="strip-window"/>
    <key char="1" feature="east-asian-roof-sign" facing="south"/>
    <plan>
      ##=====###+##
      #M......#...#
      #.......+...#
      #.......#.H.#
      #.......#...#
      #.......#...#
      #.......#...#
      #.......#/..#
      #.......#...#
      #ŵŵŵ++ŵŵ##+##
    </plan>
    <plan>
      ##=====###=##
      #O......#...#
      #.......+...#
      #.......#.H.#
      #.......#...#
      #.......#../#
      #.......+...#
      #.......#...#
      #.......#...#
      #þ======##þ##
    </plan>
    <plan>
      ##=====###=##
      #O......#..!#
      #.......+...#
      #.......#.H.#
      #.......#...#
      #.......#...#
      #.......+...#
      #.......#...#
      #.......#...#
      #þ======##þ##
    </plan>
    <plan>
      ppppppppppppp
      pzz_________p
      p___________p
      p____z______p
      p___________p
      p___________p
      p___________p
      p_______z___p
      p_111_______p
      ppppppppppppp
    </plan>
  </prefab>
</rules>
