<?xml version="1.0" encoding="UTF-8"?>
<!-- North America, Australia and New Zealand: clapboard, porches and garages; brick main streets with fire
     escapes and water towers. -->
<rules>
  <style id="american" name="American" biomes="ice tundra taiga forest farmland steppe desert"
         countries="AU BM CA NF NZ US">
    <swap feature="wall" for="american-clapboard*3 american-brick-wall"/>
    <swap feature="window" for="american-shuttered-window american-sash"/>
    <swap feature="door" for="american-door"/>
    <swap feature="tree" for="tree*2 american-maple" each="true"/>
    <swap feature="bollard" for="american-hydrant"/>
    <swap feature="bin" for="american-hydrant american-mailbox bin" each="true"/>
    <swap feature="street-lamp" for="wire-pole street-lamp"/>
    <swap ground="roof" for="american-shingles*2 american-hipped-shingles"/>
    <swap ground="pavement" for="american-sidewalk"/>
    <swap ground="cobbles" for="american-brick-paving"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="american-clapboard" kind="wall" strength="50" flammability="0.3" pattern="boards"
           paint="f0eee4 b4c8d8 e8dca8 a8b8a0 c8c4bc 8098b0" trim="f8f8f0">
    <wall thickness-m="0.3" plinth-m="0.3" band-m="0.15" inside="e8e0d0"/>
    <box size="0.38 0.38 2.98" colour="trim" on="post"/>
  </feature>
  <feature id="american-brick-wall" kind="wall" strength="80" pattern="brick" paint="984838 7c4838 b07850 6c4c40"
           trim="dcd0b8">
    <wall plinth-m="0.4" band-m="0.25" inside="e0d8c8"/>
  </feature>
  <feature id="american-white-boards" kind="wall" strength="55" flammability="0.3" like="american-clapboard"
           paint="f4f2ea"/>
  <feature id="american-barn-wall" kind="wall" strength="50" flammability="0.4" like="american-clapboard"
           pattern="planks" paint="b03028"/>
  <feature id="american-shuttered-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="283444 2c4c3c 6c2828" trim="f8f8f0">
    <opening width-m="0.65" shutters="true" fill="glass"/>
    <box at="0.12 0 1.57" size="0.1 0.65 0.07" colour="trim"/>
  </feature>
  <feature id="american-sash" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="f0ece0" trim="f0ece0">
    <opening width-m="0.8" fill="glass"/>
    <box at="0.24 0 2.3" size="0.14 1 0.2" colour="dcd0b8" on="outside"/>
    <box at="0.35 0 0.9" size="0.4 0.55 0.35" colour="c8ccc8" on="outside" chance="0.2"/>
  </feature>
  <feature id="american-shop-window" kind="window" solid-m="0.5" lintel-m="2.3" strength="20"
           paint="28684c b02c2c 284878" trim="c8ccd0">
    <opening width-m="1" sill-m="0.5" head-m="2.3" fill="glass"/>
    <wedge at="0.7 0 2.2" size="1 1 0.45" on="street"/>
    <box at="0.26 0 2.68" size="0.12 1 0.3" colour="f8e8b0" on="street" glow="0.8"/>
  </feature>
  <feature id="american-door" kind="door" solid-m="3" opens-to="open-door" strength="40" flammability="0.5"
           paint="a82828 283c60 f0ece0 6c4830" trim="f8f8f0">
    <opening width-m="0.85" head-m="2.2" fill="leaf"/>
  </feature>
  <feature id="american-garage-door" kind="door" solid-m="3" opens-to="open-door" strength="40" pattern="boards"
           paint="f0f0e8" trim="f8f8f0">
    <opening width-m="1" head-m="2.3" fill="leaf"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="american-shingles" walkable="false" strength="50" flammability="0.3" roof="gabled" pitch="0.55"
          pattern="slates" scale="0.7" paint="74706c 7c6858 585c60 64706c"/>
  <ground id="american-hipped-shingles" walkable="false" strength="50" flammability="0.3" like="american-shingles"
          roof="hipped" pitch="0.42" eaves-m="0.6"/>
  <ground id="american-porch-roof" walkable="false" strength="50" flammability="0.3" roof="shed" pitch="0.2"
          eaves-m="0.2" pattern="tin" scale="1.5" paint="848c90 5c6c64"/>
  <ground id="american-barn-roof" walkable="false" strength="50" roof="vault" pitch="0.8" pattern="tin" scale="1.5"
          paint="b0b4b8 686c70"/>
  <ground id="american-silver-roof" built="true" strength="60" pattern="asphalt" paint="b4b8bc 585a5e 8c8880"/>
  <ground id="american-sidewalk" pattern="slabs" scale="2.5" paint="c4c0b4" trim="98948c"/>
  <ground id="american-brick-paving" pattern="brick" paint="a06c58"/>
  <feature id="american-cornice" solid-m="0.9" strength="60" joins="roof-edge">
    <wall height-m="0.8" thickness-m="0.4"/>
    <box at="0.25 0 0.8" size="0.5 0.56 0.16" colour="bcb098" on="join"/>
  </feature>
  <feature id="american-water-tower" width="2" length="2" solid-m="3" strength="50" flammability="0.4" paint="8c6c4c">
    <rod from="0.75 0.75 0" to="0.6 0.6 1.4" radius="0.06" colour="303438" mirror="xy"/>
    <cylinder at="0 0 1.4" size="2 2 2" pattern="planks"/>
    <cylinder at="0 0 1.7" size="2.05 2.05 0.07" colour="303438" repeat="3 0 0 0.6"/>
    <cone at="0 0 3.4" size="2.3 2.3 0.8" colour="585450"/>
  </feature>
  <feature id="american-billboard" width="4" solid-m="1.1" strength="25" paint="2878b8 d84830 f0c840">
    <box at="0 1.5 0" size="0.14 0.14 1.2" colour="484c50" mirror="y"/>
    <box at="0 0 1" size="0.2 4 1.8" colour="f0ece0"/>
    <box at="0 -0.9 1.15" size="0.24 1.9 1.5" glow="0.4"/>
    <box at="0 1 1.4" size="0.24 1.5 0.25" colour="303438" repeat="3 0 0 0.42"/>
  </feature>
  <feature id="american-steeple" width="3" length="3" solid-m="6" strength="80" paint="f4f2ea">
    <box at="0 0 -1.2" size="2.6 2.6 2.8" pattern="boards"/>
    <box at="0 0 1.6" size="3 3 0.2"/>
    <cylinder at="0 0 1.8" size="1.9 1.9 1.5"/>
    <box at="0.93 0 2.05" size="0.08 0.55 1" colour="30343a" ring="4"/>
    <cone at="0 0 3.3" size="2 2 4.5" colour="paint*0.95"/>
    <ball at="0 0 7.7" size="0.3" colour="e0b848"/>
  </feature>
  <feature id="american-cupola" solid-m="1.2" strength="30" paint="f4f2ea">
    <box at="0 0 -0.4" size="0.9 0.9 1.2" pattern="boards"/>
    <box at="0 0 0.8" size="1.25 1.25 0.55" colour="585c60" taper="0.05"/>
  </feature>

  <!-- Streets and yards. -->
  <feature id="american-maple" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2"
           paint="d06828 b84028 609040 d8a030">
    <rod from="0 0 0" to="0 0 2.6" radius="0.24" colour="5c4838"/>
    <leaves at="1 0 2.3" size="2.3 2.3 2" ring="5" jitter="0.25"/>
    <leaves at="0 0 3.5" size="2.8 2.8 2.2" colour="paint*1.1"/>
  </feature>
  <feature id="american-hydrant" solid-m="0.7" strength="70" paint="d03028 e8c028">
    <cylinder size="0.3 0.3 0.65"/>
    <dome at="0 0 0.65" size="0.36 0.36 0.2"/>
    <cylinder at="0 0 0.4" size="0.16 0.52 0.16" axis="y"/>
  </feature>
  <feature id="american-mailbox" solid-m="0.7" strength="15" paint="30343a b8bcc0">
    <box size="0.1 0.1 1" colour="f0ece0"/>
    <cylinder at="0 0 1" size="0.55 0.28 0.3" axis="x"/>
    <box at="0 0.16 1.15" size="0.14 0.04 0.28" colour="d83028"/>
  </feature>
  <feature id="american-hoop" solid-m="0.5" strength="25">
    <rod from="-0.3 0 0" to="-0.3 0 3.1" radius="0.06" colour="484c50"/>
    <box at="-0.2 0 2.7" size="0.08 1.3 0.9" colour="f4f4f0"/>
    <cylinder at="0.1 0 2.85" size="0.5 0.5 0.06" colour="e06020"/>
  </feature>
  <feature id="american-barbecue" solid-m="0.9" strength="20" paint="282a2e a82828">
    <rod from="0.25 0 0" to="0 0 0.6" radius="0.03" colour="888888" ring="3"/>
    <ball at="0 0 0.5" size="0.7 0.7 0.55"/>
  </feature>

  <legend id="american" extends="regional">
    <key char="_" ground="porch-boards" outdoors="true"/>
    <key char="r" ground="porch-boards" outdoors="true" feature="timber-rail"/>
    <key char="p" ground="american-silver-roof" outdoors="true" feature="american-cornice"/>
    <key char="z" feature="roof-cooler*3 roof-vent*2" chance="0.85"/>
    <key char="j" feature="bush*2 flower-tub" chance="0.8"/>
    <key char="ç" ground="roof" feature="brick-chimney"/>
    <key char="ŵ" feature="american-shop-window"/>
    <key char="¬" ground="american-porch-roof"/>
  </legend>

  <!-- A long, low house with its garage and drive. -->
  <prefab id="american-ranch-house" uses="house" styles="american" legend="american" weight="2"
          roof="american-hipped-shingles">
    <key char="ğ" feature="american-garage-door"/>
    <key char="1" feature="american-hoop" chance="0.6"/>
    <key char="2" feature="american-mailbox"/>
    <key char=":" ground="concrete"/>
    <plan>
      ##=#+####=###
      #K.....#...B#
      =......+....=
      #......#....#
      #......######
      #L.....#...G#
      =......+....#
      #......#....=
      #==#+#=#....#
      jj-:::-##ğğğ#
      --2:::-1::::-
    </plan>
  </prefab>

  <!-- Four rooms square, behind a full porch. -->
  <prefab id="american-porch-house" uses="house" styles="american" legend="american" weight="2">
    <key char="#" feature="american-clapboard"/>
    <plan>
      ##=###+###
      #D..#...K#
      =...'....=
      #...#....#
      ##'####'##
      #L.......#
      =........=
      #......./#
      #=#=#+#=##
      r________r
      órró___óró
    </plan>
    <plan>
      ##=####=##
      #B..#...B#
      =...#....=
      #...#....#
      ##+####+##
      #H.......#
      =........=
      #........#
      #=#=##=#=#
      ¬¬¬¬¬¬¬¬¬¬
      ¬¬¬¬¬¬¬¬¬¬
    </plan>
    <plan>
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^ç^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ----------
      ----------
    </plan>
  </prefab>

  <!-- A cottage with dormers, a porch and a deck behind. -->
  <prefab id="american-dormer-house" uses="house" styles="american" legend="american">
    <key char="#" feature="american-clapboard"/>
    <key char="^" ground="american-shingles"/>
    <key char="ç" ground="american-shingles" feature="brick-chimney"/>
    <key char="đ" ground="american-shingles" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    <key char="1" feature="american-barbecue"/>
    <plan>
      ----r_____1r
      ##=###+==###
      #B..#.....K#
      =...+......=
      #...#......#
      #####......#
      #B..#L.....#
      =...+......=
      #...#......#
      ##=##=+#==##
      -j--ó___ó-j-
    </plan>
    <plan>
      ------------
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^ç^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^đ^^^^^^đ^^
      ^^^^^^^^^^^^
      ----¬¬¬¬¬---
    </plan>
  </prefab>

  <!-- A brick row house with a stoop and a bay. -->
  <prefab id="american-row-house" uses="townhouse" styles="american" legend="american" weight="2">
    <key char="#" feature="american-brick-wall"/>
    <key char="=" feature="american-sash"/>
    <key char="_" ground="american-silver-roof" outdoors="true"/>
    <key char=":" ground="american-sidewalk"/>
    <plan>
      ##+##=##
      #K.....#
      #......#
      #......#
      ##'#####
      #L.....#
      #......#
      #/.....#
      ##+#...#
      j::#===#
    </plan>
    <plan chance="0.7">
      ##=##=##
      #B.....#
      #......#
      #......#
      #####+##
      #L..../#
      #......#
      #......#
      #=##...#
      ---#===#
    </plan>
    <plan>
      ##=##=##
      #B.....#
      #.....!#
      #......#
      #####+##
      #O.....#
      #......#
      #......#
      #=##...#
      ---#===#
    </plan>
    <plan>
      pppppppp
      pz_____p
      p______p
      p______p
      p______p
      p_z____p
      p______p
      p______p
      pppp___p
      ---ppppp
    </plan>
  </prefab>

  <!-- A wooden house with a porch on every floor. -->
  <prefab id="american-decker" uses="townhouse" styles="american" legend="american" weight="2">
    <key char="#" feature="american-clapboard"/>
    <key char="^" ground="american-shingles"/>
    <plan>
      ##=#+##
      #K....#
      #.....#
      #.....#
      ##+####
      #L....#
      #.....#
      #/....#
      ##+#==#
      r_____r
      ó___rró
    </plan>
    <plan chance="0.4">
      ##=#=##
      #B....#
      #.....#
      #.....#
      ####+##
      #L.../#
      #.....#
      #.....#
      ##+#==#
      r_____r
      órrrrró
    </plan>
    <plan>
      ##=#=##
      #B....#
      #.....#
      #.....#
      ####+##
      #L....#
      #.....#
      #.....#
      ##+#==#
      r_____r
      órrrrró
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
      ^^^^^^^
    </plan>
  </prefab>

  <!-- A brick loft over a workshop, with a water tower. -->
  <prefab id="american-loft" uses="townhouse" styles="american" legend="american">
    <key char="#" feature="american-brick-wall"/>
    <key char="=" feature="american-sash"/>
    <key char="ğ" feature="american-garage-door"/>
    <key char="_" ground="american-silver-roof" outdoors="true"/>
    <key char="1" feature="american-water-tower"/>
    <plan>
      ##==###+##
      #G...#...#
      #....+...#
      #....#.H.#
      #....#...#
      #....#...#
      #....#...#
      #....#/..#
      #ğğğğ##+##
    </plan>
    <plan chance="0.7">
      ##==##==##
      #O...#...#
      #....+...#
      #....#.H.#
      #....#...#
      #....#../#
      #....+...#
      #....#...#
      #=#==##=##
    </plan>
    <plan>
      ##==##==##
      #B...#..!#
      #....+...#
      #....#.H.#
      ##+###...#
      #L...#...#
      #....+...#
      #....#...#
      #=#==##=##
    </plan>
    <plan>
      pppppppppp
      p________p
      p_11_____p
      p_11_____p
      p________p
      p________p
      p______z_p
      p________p
      pppppppppp
    </plan>
  </prefab>

  <!-- A main-street store, with a hoarding over it. -->
  <prefab id="american-main-street-store" uses="shop" styles="american" legend="american" weight="2">
    <key char="#" feature="american-brick-wall"/>
    <key char="=" feature="american-sash"/>
    <key char="_" ground="american-silver-roof" outdoors="true"/>
    <key char="1" feature="american-billboard" facing="south" chance="0.6"/>
    <plan>
      ##=####+##
      #S.......#
      #........#
      #/.......#
      ####'#####
      #M.......#
      #........#
      #........#
      #..#++#..#
      #ŵŵ#,,#ŵŵ#
    </plan>
    <plan chance="0.6">
      ##=####=##
      #O...#...#
      #....+..!#
      #....#...#
      ##+####+##
      #O.......#
      #........#
      #........#
      #........#
      #=#=##=#=#
    </plan>
    <plan>
      pppppppppp
      p___z____p
      p_____z__p
      p________p
      p________p
      p________p
      p________p
      p__1111__p
      p________p
      pppppppppp
    </plan>
  </prefab>

  <!-- A bar with a balcony over the boardwalk. -->
  <prefab id="american-verandah-bar" uses="shop" styles="american" legend="american">
    <key char="#" feature="american-clapboard"/>
    <key char="^" ground="american-hipped-shingles"/>
    <plan>
      ##+#####=##
      #K...#...S#
      #....+....#
      #....#....#
      ##'########
      #C........#
      #.........#
      #......../#
      #===#+#===#
      ___________
      ó__ó___ó__ó
    </plan>
    <plan>
      ##=#####=##
      #B...#...B#
      #....#....#
      #....#....#
      ##+#####+##
      #H........#
      #.........#
      #.........#
      #=#=#+#=#=#
      r_________r
      rrrrrrrrrrr
    </plan>
    <plan>
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      -----------
      -----------
    </plan>
  </prefab>

  <!-- A brick walk-up, with a fire escape down its front. -->
  <prefab id="american-walk-up" uses="apartments office" styles="american" legend="american">
    <key char="#" feature="american-brick-wall"/>
    <key char="=" feature="american-sash"/>
    <key char="_" ground="american-silver-roof" outdoors="true"/>
    <key char=":" ground="grating" outdoors="true"/>
    <key char="r" ground="grating" outdoors="true" feature="iron-rail"/>
    <key char="1" feature="american-water-tower"/>
    <key char="2" feature="ladder" ground="grating" outdoors="true"/>
    <plan>
      ##=#=##+###=#=##
      #K....#...#...S#
      #.....+...+....#
      #.....#...#....#
      #.....#.H.##+###
      #.....#...#...M#
      #L....#...#....#
      #.....#/..#....#
      #=#=#=##+##ŵ+ŵŵ#
      ,!,,,,,,,,,,,,,,
      ,,,,,,,,,,,,,,,,
    </plan>
    <plan>
      ##=#=##=###=#=##
      #B....#...#...B#
      #.....+...+....#
      #.....#...#....#
      #.....#.H.#....#
      #.....#...#....#
      #L....#../#...L#
      #.....#...#....#
      #=#+#=##=##=#=##
      r::::2r---------
      rrrrrrr---------
    </plan>
    <plan>
      ##=#=##=###=#=##
      #B....#..!#...B#
      #.....+...+....#
      #.....#...#....#
      #.....#.H.#....#
      #.....#...#....#
      #L....#...#...L#
      #.....#...#....#
      #=#+#=##=##=#=##
      r:::::r---------
      rrrrrrr---------
    </plan>
    <plan>
      pppppppppppppppp
      p______________p
      p_z_________11_p
      p___________11_p
      p______________p
      p___z__________p
      p______z_______p
      p______________p
      pppppppppppppppp
      ----------------
      ----------------
    </plan>
  </prefab>

  <!-- A white meeting house, with a portico, a gallery and a steeple. -->
  <prefab id="american-meeting-house" uses="worship" styles="american" legend="american">
    <key char="#" feature="american-white-boards*2 american-brick-wall" once="true"/>
    <key char="=" feature="nordic-tall-window"/>
    <key char="^" ground="american-shingles"/>
    <key char="1" ground="american-shingles" feature="american-steeple"/>
    <key char="ó" feature="stone-column"/>
    <key char="r" ground="floor" feature="timber-rail"/>
    <plan>
      ##+##=##=##
      #A........#
      =.........=
      #.........#
      =.........=
      #.........#
      +.........+
      #.........#
      =.........=
      #.........#
      ###'###'###
      #H........#
      =.........=
      #/........#
      ##=#+++#=##
      ___________
      ó__ó___ó__ó
    </plan>
    <plan>
      ##=#####=##
      #---------#
      =---------=
      #---------#
      =---------=
      #---------#
      =---------=
      #---------#
      =---------=
      #rrrrrrrrr#
      #.........#
      #.........#
      =.........=
      #.........#
      ##=##=##=##
      -----------
      -----------
    </plan>
    <plan>
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^111^^^^
      ^^^^111^^^^
      ^^^^111^^^^
      ^^^^^^^^^^^
      -----------
      -----------
    </plan>
  </prefab>

  <!-- A tall red barn under a rounded roof. -->
  <prefab id="american-barn" uses="barn" styles="american" legend="american">
    <key char="#" feature="american-barn-wall"/>
    <key char="=" feature="american-sash"/>
    <key char="ğ" feature="nordic-barn-door"/>
    <key char="^" ground="american-barn-roof"/>
    <key char="1" ground="american-barn-roof" feature="american-cupola"/>
    <plan>
      ###ğğğ###----
      #N......##+##
      =.......#..V#
      #.......#...=
      #.......+...#
      =.......#...#
      #.......#...=
      #.......#...#
      =.......##ğ##
      #/......#----
      ###ğğğ###----
    </plan>
    <plan>
      ####=####----
      #N......#¬¬¬¬
      #.......#¬¬¬¬
      =.......#¬¬¬¬
      #.......#¬¬¬¬
      #.......#¬¬¬¬
      =.......#¬¬¬¬
      #.......#¬¬¬¬
      #.......#¬¬¬¬
      #.......#----
      ###===###----
    </plan>
    <plan>
      ^^^^^^^^^----
      ^^^^^^^^^----
      ^^^^^^^^^----
      ^^^^^^^^^----
      ^^^^^^^^^----
      ^^^^1^^^^----
      ^^^^^^^^^----
      ^^^^^^^^^----
      ^^^^^^^^^----
      ^^^^^^^^^----
      ^^^^^^^^^----
    </plan>
  </prefab>
  <feature id="american-tent-booth" width="3" length="2" solid-m="0.9" strength="20" flammability="0.8"
           paint="f4f4f0 f4f4f0 3068b0">
    <box at="0.3 0 0" size="1.1 2.8 0.8" colour="8c6c48" pattern="boards"/>
    <box at="0.85 1.4 0" size="0.1 0.1 2.2" colour="6c5438" mirror="xy"/>
    <ball at="0.45 -1 0.8" size="0.45 0.45 0.35" colour="e07820" repeat="5 0 0.5 0"/>
    <box at="-0.1 0 2.2" size="2 3.1 0.7" taper="0.1"/>
  </feature>
  <prefab id="american-farm-stand" uses="stall" styles="american" legend="american" weight="3">
    <key char="1" feature="hay-bale american-barbecue"/>
    <key char="2" feature="american-tent-booth" facing="south"/>
    <plan>
      ,,,1
      222,
      222,
    </plan>
  </prefab>
  <prefab id="american-garage" uses="shed" styles="american" legend="american" roof="american-shingles">
    <key char="#" feature="american-clapboard"/>
    <key char="ğ" feature="american-garage-door"/>
    <plan>
      ##=###
      #G...#
      #....+
      #....#
      #....#
      #ğğğğ#
    </plan>
  </prefab>
</rules>
