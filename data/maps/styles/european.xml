<?xml version="1.0" encoding="UTF-8"?>
<!-- Western and central Europe: brick, stone and half-timber under slate and tile, with chimneys, dormers and
     steeples. -->
<rules>
  <style id="european" name="European" fallback="true" biomes="forest farmland"
         countries="AD AT BE CH CY CZ DE ES FR GB GG GI GR HR HU IE IM IT JE LI LU MC MT NL PL PT SH SI SK SM VA">
    <swap feature="wall" for="european-brick-wall*3 european-stucco-wall*2 european-stone-wall"/>
    <swap feature="window" for="european-sash*2 european-shuttered-window*2"/>
    <swap feature="door" for="european-door"/>
    <swap feature="tree" for="european-plane-tree*2 european-poplar tree-broadleaf*2" each="true"/>
    <swap feature="street-lamp" for="iron-lantern"/>
    <swap feature="picket-fence" for="european-railings hedge"/>
    <swap feature="signpost" for="european-poster-column european-pillar-box signpost" each="true"/>
    <swap ground="roof" for="european-slates european-tiles*2"/>
    <swap ground="floor" for="european-parquet"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="european-brick-wall" kind="wall" strength="80" pattern="brick" paint="a05440 8c4838 b06c4c c0a070"
           trim="e4dcc8">
    <wall plinth-m="0.35" band-m="0.18" inside="e4dcc8"/>
  </feature>
  <feature id="european-stucco-wall" kind="wall" strength="70" pattern="plaster" paint="ece0c0 e4c890 e0c0b0 ccd4c4"
           trim="f4f0e4">
    <wall plinth-m="0.5" band-m="0.2" inside="ece4d4"/>
    <box at="0 0 0.2" size="0.5 0.5 0.3" colour="trim" on="post" repeat="5 0 0 0.56"/>
  </feature>
  <feature id="european-stone-wall" kind="wall" strength="90" pattern="blocks" paint="d0c4a4 bcb4a0" trim="e4dcc4">
    <wall thickness-m="0.5" plinth-m="0.4" band-m="0.2" inside="dcd4c0"/>
  </feature>
  <feature id="european-rubble-wall" kind="wall" strength="90" pattern="stone" paint="b0a488 989488" trim="c8c0a8">
    <wall thickness-m="0.55" inside="dcd4c0"/>
  </feature>
  <feature id="european-timbered-wall" kind="wall" strength="60" flammability="0.2" pattern="timbered"
           paint="f0e8d4 ecd8a8" trim="48301f 6c3024">
    <wall band-m="0.18" inside="ece4d0"/>
  </feature>
  <feature id="european-sash" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="f4f0e8" trim="f4f0e8">
    <opening width-m="0.75" head-m="2.4" fill="glass"/>
    <box at="0.15 0 1.62" size="0.1 0.75 0.07" colour="trim"/>
    <box at="0.25 0 0.78" size="0.18 0.95 0.12" colour="dcd4c0" on="outside" repeat="2 0 0 1.62"/>
  </feature>
  <feature id="european-shuttered-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="3c6c4c 587c98 7c3c30 8c9890" trim="f4f0e8">
    <opening width-m="0.6" shutters="true" fill="glass"/>
    <box at="0.33 0 0.68" size="0.26 0.8 0.2" colour="5c4430" on="outside"/>
    <leaves at="0.36 0 0.82" size="0.34 0.85 0.28" colour="d8384c" on="outside" chance="0.6"/>
  </feature>
  <feature id="european-french-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="f4f0e8"
           trim="f4f0e8">
    <opening width-m="0.75" sill-m="0.3" head-m="2.5" fill="glass"/>
    <box at="0.42 0 0.1" size="0.5 1.2 0.12" colour="d8d0bc" on="outside"/>
    <box at="0.64 0 0.22" size="0.05 1.2 0.8" colour="24282c" on="outside" pattern="mesh"/>
  </feature>
  <feature id="european-lancet" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="3c4c88" trim="dcd4bc">
    <opening width-m="0.6" head-m="2.8" arched="true" fill="glass"/>
    <box at="0.55 0.85 0" size="0.6 0.4 2.8" colour="wall" on="outside" pattern="blocks" taper="0.4 1"/>
  </feature>
  <feature id="european-shop-window" kind="window" solid-m="0.6" lintel-m="2.3" strength="20"
           paint="a82c2c 28583c 283c64" trim="302824">
    <opening width-m="1" sill-m="0.6" head-m="2.4" fill="glass"/>
    <wedge at="0.8 0 2.25" size="1.2 1 0.5" on="street" pattern="stripes" trim="f0ece0"/>
  </feature>
  <feature id="european-door" kind="door" solid-m="3" opens-to="open-door" strength="40" flammability="0.5"
           paint="a02428 203c64 24503c 28282c" trim="f0ece0">
    <opening width-m="0.85" head-m="2.4" fill="leaf"/>
    <box at="0.35 0 0" size="0.4 1.1 0.12" colour="b8b4a8" on="street"/>
    <box at="0.3 0 2.42" size="0.3 1.2 0.14" colour="trim" on="street"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="european-slates" walkable="false" strength="50" roof="gabled" pitch="0.75" eaves-m="0.2"
          pattern="slates" paint="606874 545c6c 6c7078"/>
  <ground id="european-tiles" walkable="false" strength="50" roof="hipped" pitch="0.8" eaves-m="0.3"
          pattern="pantiles" paint="a05840 905040 a86848 805040"/>
  <ground id="european-steep-tiles" walkable="false" strength="50" roof="gabled" pitch="1.15" eaves-m="0.15"
          pattern="slates" scale="0.8" paint="9c543c 884838 a86444"/>
  <ground id="european-zinc" walkable="false" strength="50" roof="hipped" pitch="0.6" eaves-m="0.2" pattern="tin"
          scale="1.8" paint="747e8c 687280"/>
  <ground id="european-thatch" walkable="false" strength="30" flammability="1" roof="hipped" pitch="1.1" eaves-m="0.6"
          pattern="thatch" paint="a89060 94805c"/>
  <ground id="european-parquet" built="true" strength="60" flammability="0.4" pattern="parquet" paint="b08858 9c744c"/>
  <feature id="european-steeple" width="5" length="5" solid-m="8" strength="120" paint="586070" paint-by="structure">
    <box size="4.8 4.8 0.5" colour="c8bc9c" pattern="blocks"/>
    <box at="2.05 2.05 0.5" size="0.6 0.6 1.7" colour="c8bc9c" taper="0.1" mirror="xy"/>
    <cone at="0 0 0.5" size="4.1 4.1 8" pattern="slates"/>
    <rod from="0 0 8.3" to="0 0 9.6" radius="0.06" colour="e0b848"/>
    <box at="0 0 9.1" size="0.1 0.7 0.1" colour="e0b848"/>
  </feature>
  <feature id="european-clock-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" like="european-sash"
           trim="dcd4bc">
    <cylinder at="0.3 0 1.9" size="0.1 1.1 1.1" colour="f0ecdc" axis="x" glow="0.5"/>
    <box at="0.37 0 2.42" size="0.04 0.08 0.45" colour="202020"/>
    <box at="0.37 0.14 2.41" size="0.04 0.32 0.08" colour="202020"/>
  </feature>

  <!-- Streets and yards. -->
  <feature id="european-plane-tree" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2"
           paint="5c8c40 6c9444">
    <rod from="0 0 0" to="0 0 3" radius="0.22" colour="a8a080" taper="0.75"/>
    <leaves at="0.9 0 2.7" size="2.1 2.1 1.7" ring="5" jitter="0.2"/>
    <leaves at="0 0 3.5" size="2.6 2.6 1.8" colour="paint*1.1"/>
  </feature>
  <feature id="european-poplar" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2" paint="487840 3c6838">
    <rod from="0 0 0" to="0 0 1.5" radius="0.18" colour="6c5c48"/>
    <leaves at="0 0 1" size="1.7 1.7 4.5"/>
    <leaves at="0 0 4" size="1.2 1.2 3.4" colour="paint*1.1"/>
  </feature>
  <feature id="european-railings" solid-m="0.9" strength="30" like="iron-rail" joins="fence">
    <box at="0.25 0 0" size="0.52 0.28 0.35" colour="9c5440" on="join" pattern="brick"/>
  </feature>
  <feature id="european-poster-column" solid-m="2.5" strength="50" spin="180" paint="284838">
    <cylinder size="0.9 0.9 2.5"/>
    <box at="0.42 0 0.6" size="0.1 0.5 1.5" colour="e8d8a8" ring="2"/>
    <box at="0 0.42 0.6" size="0.5 0.1 1.5" colour="c85040" ring="2"/>
    <dome at="0 0 2.5" size="1.15 1.15 0.55"/>
  </feature>
  <feature id="european-pillar-box" solid-m="1.1" strength="60" paint="c02828 e8b820">
    <cylinder size="0.55 0.55 1.25"/>
    <dome at="0 0 1.25" size="0.66 0.66 0.22"/>
    <box at="0.26 0 1" size="0.06 0.3 0.07" colour="181818"/>
  </feature>
  <feature id="european-market-cross" width="3" length="3" solid-m="1.1" strength="110" paint="c4bca4">
    <cylinder size="3 3 0.6" pattern="blocks"/>
    <cylinder at="0 0 0.6" size="2.5 2.5 0.02" colour="508ca0" pattern="pool"/>
    <cylinder at="0 0 0.6" size="0.55 0.55 2.6" taper="0.6"/>
    <cylinder at="0 0 1.3" size="0.5 0.5 0.3" taper="3"/>
    <ball at="0 0 3.2" size="0.55" colour="d8b048"/>
  </feature>

  <legend id="european" extends="regional">
    <key char="r" ground="roof-terrace" outdoors="true" feature="iron-rail"/>
    <key char="j" feature="flower-tub" chance="0.8"/>
    <key char="ç" ground="roof" feature="brick-chimney"/>
    <key char="þ" feature="european-french-window"/>
    <key char="ŵ" feature="european-shop-window"/>
  </legend>

  <!-- A long cottage with a chimney at each end. -->
  <prefab id="european-cottage" uses="house" styles="european" legend="european" weight="2">
    <plan>
      ###=##+##=###
      #L.....#...K#
      #......+....=
      =......#....#
      #......##+###
      #......#...B#
      #......#....=
      #......#....#
      ##=#+#=##=###
    </plan>
    <plan>
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^ç^^^^^^^^^ç^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^đ^^^đ^^^^
      ^^^^^^^^^^^^^
    </plan>
    <variant id="thatched">
      <key char="#" feature="european-timbered-wall european-rubble-wall" once="true"/>
      <key char="^" ground="european-thatch"/>
      <key char="đ" ground="european-thatch"/>
      <key char="ç" ground="european-thatch" feature="brick-chimney"/>
    </variant>
    <variant id="slated">
      <key char="#" feature="european-rubble-wall"/>
      <key char="^" ground="european-slates"/>
      <key char="ç" ground="european-slates" feature="brick-chimney"/>
      <key char="đ" ground="european-slates" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    </variant>
    <variant id="tiled">
      <key char="#" feature="european-timbered-wall"/>
      <key char="^" ground="european-steep-tiles"/>
      <key char="ç" ground="european-steep-tiles" feature="brick-chimney"/>
      <key char="đ" ground="european-steep-tiles" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    </variant>
  </prefab>

  <!-- A square villa with a balcony on its bay. -->
  <prefab id="european-villa" uses="house" styles="european" legend="european" weight="2">
    <plan>
      ##=###+#=##
      #K...#...L#
      =....+....=
      #....#....#
      ##+###....#
      #H...#....=
      =....'....#
      #/...#....#
      ##+###....#
      -j-j-#....#
      -----##==##
    </plan>
    <plan>
      ##=#####=##
      #B...#...B#
      =....#....=
      #....#....#
      ##+####+###
      #H........#
      =.........=
      #.........#
      ##=####+=##
      -----r____r
      -----rrrrrr
    </plan>
    <plan>
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^ç^
      ^ç^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      -----------
      -----------
    </plan>
  </prefab>

  <!-- A farmhouse with a low kitchen wing. -->
  <prefab id="european-farmhouse" uses="house" styles="european" legend="european">
    <plan>
      ##=#=##------
      #B....#------
      =.....###+###
      #.....#....K#
      ###+###.....=
      #L....+.....#
      =.....##=#=##
      #.....#j-----
      #/....+------
      ##=+=##------
    </plan>
    <plan>
      ##=#=##------
      #B....#------
      =.....#^^^^^^
      #.....#^^^^^^
      ###+###^^^ç^^
      #B....#^^^^^^
      =.....#^^^^^^
      #.....#------
      #.....=------
      ##=#=##------
    </plan>
    <plan>
      ^^^^^^^------
      ^^^^^^^------
      ^^^ç^^^------
      ^^^^^^^------
      ^^^^^^^------
      ^^^^^^^------
      ^^^^^^^------
      ^^^^^^^------
      ^^^^^^^------
      ^^^^^^^------
    </plan>
    <variant id="plain"/>
    <variant id="timbered">
      <key char="#" feature="european-timbered-wall"/>
      <key char="^" ground="european-steep-tiles"/>
      <key char="ç" ground="european-steep-tiles" feature="brick-chimney"/>
    </variant>
  </prefab>

  <!-- A brick terrace house, with a scullery in its back yard. -->
  <prefab id="european-terrace-house" uses="townhouse" styles="european" legend="european" weight="2">
    <key char="#" feature="european-brick-wall"/>
    <key char="=" feature="european-sash"/>
    <key char="^" ground="european-slates"/>
    <key char="ç" ground="european-slates" feature="brick-chimney"/>
    <key char="đ" ground="european-slates" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    <plan>
      ##=##___
      #K..#___
      #...+___
      #...#__j
      ##+###=#
      #L.....#
      #......#
      #......#
      #......#
      #/.....#
      ##+#==##
    </plan>
    <plan>
      ^^^^^---
      ^^^^^---
      ^^^^^---
      ^^^^^---
      ##=###=#
      #B.....#
      #......#
      #......#
      #......#
      #......#
      ##=##=##
    </plan>
    <plan>
      --------
      --------
      --------
      --------
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^ç^^^^^^
      ^^^^^^^^
      ^^^^đ^^^
      ^^^^^^^^
    </plan>
  </prefab>

  <!-- A tall gabled house of the old town. -->
  <prefab id="european-gable-house" uses="townhouse" styles="european" legend="european" weight="2">
    <key char="^" ground="european-steep-tiles"/>
    <key char="ç" ground="european-steep-tiles" feature="brick-chimney"/>
    <plan>
      ##+#=#
      #K...#
      #....#
      #....#
      ###+##
      #L...#
      #....#
      #....#
      #/...#
      ##+=##
    </plan>
    <plan chance="0.7">
      ##==##
      #B...#
      #....#
      #....#
      ##+###
      #L../#
      #....#
      #....#
      #....#
      #=##=#
    </plan>
    <plan>
      ##==##
      #B...#
      #....#
      #....#
      ##+###
      #O...#
      #....#
      #....#
      #....#
      ##==##
    </plan>
    <plan>
      ^^^^^^
      ^^^^^^
      ^^ç^^^
      ^^^^^^
      ^^^^^^
      ^^^^^^
      ^^^^^^
      ^^^^^^
      ^^^^^^
      ^^^^^^
    </plan>
    <variant id="timbered">
      <key char="#" feature="european-timbered-wall"/>
      <key char="=" feature="european-shuttered-window"/>
    </variant>
    <variant id="plain"/>
  </prefab>

  <!-- A stone mansion with a long iron balcony, under zinc. -->
  <prefab id="european-mansion" uses="townhouse" styles="european" legend="european" weight="2">
    <key char="#" feature="european-stone-wall*2 european-stucco-wall" once="true"/>
    <plan>
      ##=###+###
      #K...#...#
      #....+...#
      #....#...#
      ##+###.H.#
      #L...#...#
      #....#...#
      #....+../#
      #....#...#
      #....#...#
      #=#=###+##
    </plan>
    <plan chance="0.7">
      ##=####=##
      #B...#..B#
      #....#...#
      #....#...#
      ##+####+##
      #L.......#
      #/.......#
      #........#
      #........#
      #........#
      #þ#þ##þ#þ#
    </plan>
    <plan>
      ##=####=##
      #B.......#
      #........#
      #........#
      #####+####
      #L.......#
      #........#
      #........#
      ##=#+##=##
      r________r
      rrrrrrrrrr
    </plan>
    <plan>
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^ç^^^^^^ç^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^đ^^^^đ^^
      ^^^^^^^^^^
      ----------
      ----------
    </plan>
    <variant id="zinc" weight="2">
      <key char="^" ground="european-zinc"/>
      <key char="ç" ground="european-zinc" feature="brick-chimney"/>
      <key char="đ" ground="european-zinc" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    </variant>
    <variant id="tiles">
      <key char="^" ground="european-tiles"/>
      <key char="ç" ground="european-tiles" feature="brick-chimney"/>
      <key char="đ" ground="european-tiles" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    </variant>
  </prefab>

  <!-- A café with tables on the pavement. -->
  <prefab id="european-cafe" uses="shop" styles="european" legend="european">
    <key char="1" feature="parasol-table"/>
    <plan>
      ##=###+###
      #K.......#
      #........#
      #......./#
      ###'######
      #C.......#
      #........#
      #........#
      #ŵŵŵ++ŵŵŵ#
      __________
      _1______1_
    </plan>
    <plan chance="0.5">
      ##=####=##
      #B...#..B#
      #....#...#
      #....#...#
      ##+####+##
      #L.......#
      #........#
      #/.......#
      #þ##þþ##þ#
      ----------
      ----------
    </plan>
    <plan>
      ##=####=##
      #B.......#
      #........#
      #........#
      ##+####+##
      #L.......#
      #........#
      #........#
      #=##==##=#
      ----------
      ----------
    </plan>
    <plan>
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^ç^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^đ^^đ^^^
      ^^^^^^^^^^
      ----------
      ----------
    </plan>
  </prefab>

  <!-- A shop behind a stone arcade. -->
  <prefab id="european-arcade-shop" uses="shop" styles="european" legend="european">
    <key char="^" ground="european-steep-tiles"/>
    <key char="ç" ground="european-steep-tiles" feature="brick-chimney"/>
    <plan>
      ##+###=##
      #S......#
      #.......#
      #....../#
      ##'######
      #M......#
      #.......#
      #.......#
      #===+===#
      #_______#
      #á#á#á#á#
    </plan>
    <plan>
      ##=###=##
      #B..#..K#
      #...#...#
      #...#...#
      ##+###+##
      #L......#
      #.......#
      #.......#
      #.......#
      #.......#
      #=#=#=#=#
    </plan>
    <plan>
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^ç^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
    </plan>
    <variant id="timbered">
      <key char="#" feature="european-timbered-wall"/>
    </variant>
    <variant id="plain"/>
  </prefab>

  <!-- A block with a flat lead roof between two pavilions. -->
  <prefab id="european-flats" uses="apartments" styles="european" legend="european">
    <key char="_" ground="tar-terrace" outdoors="true"/>
    <plan>
      ##=#=###+###=#=##
      #S....#...#....K#
      #.....+...+.....#
      #.....#...#.....#
      ###+###...#.....#
      #M....#.H.#.....#
      #.....#...#.....#
      #.....#...#....L#
      #.....#/..#.....#
      #.....#...#.....#
      #ŵŵ+ŵŵ##+###=#=##
    </plan>
    <plan>
      ##=#=###=###=#=##
      #B....#...#....B#
      #.....+...+.....#
      #.....#...#.....#
      #.....#...#.....#
      #.....#.H.#.....#
      #.....#../#.....#
      #L....#...#....L#
      #.....#...#.....#
      #.....#...#.....#
      #þ#þ#þ##þ##þ#þ#þ#
    </plan>
    <plan>
      ##=#=###=###=#=##
      #B....#..!#....B#
      #.....+...+.....#
      #.....#...#.....#
      #.....#...#.....#
      #.....#.H.#.....#
      #.....#...#.....#
      #L....#...#....L#
      #=#+#=#...#=#+#=#
      r_____#...#_____r
      rrrrrr##=##rrrrrr
    </plan>
    <plan>
      ^^^^^^rrrrr^^^^^^
      ^^^^^^r___r^^^^^^
      ^^ç^^^r___r^^^ç^^
      ^^^^^^r___r^^^^^^
      ^^^^^^r___r^^^^^^
      ^^^^^^r___r^^^^^^
      ^^^^^^r___r^^^^^^
      ^^^đ^^r___r^^đ^^^
      ^^^^^^r___r^^^^^^
      ------r___r------
      ------rrrrr------
    </plan>
    <variant id="zinc">
      <key char="^" ground="european-zinc"/>
      <key char="ç" ground="european-zinc" feature="brick-chimney"/>
      <key char="đ" ground="european-zinc" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    </variant>
    <variant id="tiles">
      <key char="^" ground="european-tiles"/>
      <key char="ç" ground="european-tiles" feature="brick-chimney"/>
      <key char="đ" ground="european-tiles" feature="roof-dormer" facing="south" chance="0.7" once="true"/>
    </variant>
  </prefab>

  <!-- A stone church in the form of a cross, with a clock tower. -->
  <prefab id="european-church" uses="worship" styles="european" legend="european">
    <key char="#" feature="european-stone-wall european-rubble-wall" once="true"/>
    <key char="=" feature="european-lancet"/>
    <key char="ñ" feature="european-clock-window"/>
    <key char="ħ" feature="european-sash"/>
    <key char="^" ground="european-slates european-steep-tiles" once="true"/>
    <key char="1" feature="european-steeple" ground="tower-top"/>
    <plan>
      ----###=###----
      ----#.....#----
      ----=.....=----
      ##=##.....##=##
      #.............#
      +.............+
      #.............#
      ####.......####
      ---#A......#---
      ---=.......=---
      ---#.......#---
      ---#.......#---
      ---=.......=---
      ---#.......#---
      ---####á####---
      -----#...#-----
      -----#...#-----
      -----#!..#-----
      -----##+##-----
    </plan>
    <plan>
      ----^^^^^^^----
      ----^^^^^^^----
      ----^^^^^^^----
      ^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^^^^^^^^---
      ---^^#####^^---
      -----#..!#-----
      -----ħ...ħ-----
      -----#...#-----
      -----##ħ##-----
    </plan>
    <plan>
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
      ---------------
      ---------------
      ---------------
      ---------------
      -----##ñ##-----
      -----#...#-----
      -----ñ...ñ-----
      -----#...#-----
      -----##ñ##-----
    </plan>
    <plan>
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
      ---------------
      ---------------
      ---------------
      ---------------
      -----11111-----
      -----11111-----
      -----11111-----
      -----11111-----
      -----11111-----
    </plan>
  </prefab>

  <!-- A threshing barn with doors right through, and a loft at one end. -->
  <prefab id="european-barn" uses="barn" styles="european" legend="european"
          roof="european-steep-tiles*2 european-thatch">
    <key char="#" feature="european-rubble-wall european-timbered-wall european-brick-wall" once="true"/>
    <plan>
      ######ğğğ######
      #S..#N........#
      =...#.........=
      #...+.........#
      #...#.........#
      =...#.........=
      #...#/........#
      ##+###ğğğ######
    </plan>
    <plan>
      ##=#########=##
      #N............#
      =.............#
      #.............#
      #.............#
      =.............=
      #.............#
      ##=####=#######
    </plan>
  </prefab>
  <prefab id="european-market-fountain" uses="monument" styles="european" legend="european" weight="2">
    <key char="1" feature="european-market-cross"/>
    <key char="_" ground="cobbles"/>
    <plan>
      j___j
      _111_
      _111_
      _111_
      j___j
    </plan>
  </prefab>
  <feature id="european-striped-booth" width="3" length="2" solid-m="0.9" strength="20" flammability="0.8"
           paint="c03030 2c7048 2c54a0">
    <box at="0.3 0 0" size="1.1 2.8 0.8" colour="8c6c48" pattern="boards"/>
    <box at="0.85 1.4 0" size="0.1 0.1 2.2" colour="6c5438" mirror="xy"/>
    <leaves at="0.45 -0.9 0.8" size="0.7 0.8 0.35" colour="e05878" repeat="2 0 1.8 0"/>
    <leaves at="0.45 0 0.8" size="0.7 0.8 0.35" colour="e8c838"/>
    <wedge at="-0.15 0 2.2" size="1.8 3.1 0.45" pattern="stripes" trim="f4f0e4"/>
  </feature>
  <prefab id="european-flower-stall" uses="stall" styles="european" legend="european" weight="3">
    <key char="1" feature="flower-tub produce"/>
    <key char="2" feature="european-striped-booth" facing="south"/>
    <plan>
      ,,,1
      222,
      222,
    </plan>
  </prefab>
  <prefab id="european-wash-house" uses="shed" styles="european" legend="european"
          roof="european-slates european-steep-tiles">
    <key char="#" feature="european-rubble-wall european-brick-wall" once="true"/>
    <plan>
      ###=##
      #S...#
      #....#
      #....#
      ##+###
    </plan>
  </prefab>

  <!-- A bank behind a row of columns, with a balcony over them. -->
  <prefab id="european-bank" uses="office" styles="european" legend="european">
    <key char="#" feature="european-stone-wall"/>
    <key char="=" feature="european-sash"/>
    <key char="ó" feature="stone-column"/>
    <key char="^" ground="european-zinc"/>
    <key char="ç" ground="european-zinc" feature="brick-chimney"/>
    <plan>
      ##=###+###=##
      #O..#...#..S#
      #...+...+...#
      #...#...#...#
      ######á######
      #O..........#
      #...........#
      #/..........#
      #=#=#+++#=#=#
      _____________
      ó__ó_____ó__ó
    </plan>
    <plan>
      ##=###=###=##
      #O..#...#..O#
      #...+...+...#
      #...#../#...#
      ##+###á###+##
      #O..........#
      #...........#
      #...........#
      #=#=#=+=#=#=#
      r___________r
      rrrrrrrrrrrrr
    </plan>
    <plan>
      ##=###=###=##
      #O..#..!#..O#
      #...+...+...#
      #...#...#...#
      ##+###á###+##
      #O..........#
      #...........#
      #...........#
      #þ#þ#þ#þ#þ#þ#
      -------------
      -------------
    </plan>
    <plan>
      ^^^^rrrrr^^^^
      ^^^^r___r^^^^
      ^^^^r___r^^^^
      ^^^^r___r^^^^
      ^ç^^rrrrr^^ç^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      -------------
      -------------
    </plan>
  </prefab>
</rules>
