<?xml version="1.0" encoding="UTF-8"?>
<!-- The Nordic countries: red and ochre boards with white corners, steep dark roofs, turf, birches and white
     spires. -->
<rules>
  <style id="nordic" name="Nordic" biomes="ice tundra taiga forest"
         countries="AQ AX BV DK EE FI FK FO GL GS HM IS NO PM SE SJ TF">
    <swap feature="wall" for="nordic-red-wall*3 nordic-painted-wall*4"/>
    <swap feature="window" for="nordic-window"/>
    <swap feature="door" for="nordic-door"/>
    <swap feature="tree" for="nordic-birch tree-conifer" each="true"/>
    <swap feature="fence" for="nordic-pole-fence"/>
    <swap feature="low-wall" for="nordic-stone-dyke"/>
    <swap ground="roof" for="nordic-slates*3 nordic-seamed-roof*2 nordic-pantiles"/>
    <swap ground="floor" for="nordic-boards"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="nordic-red-wall" kind="wall" strength="55" flammability="0.3" pattern="planks"
           paint="b83c2c a83428 c04834" trim="f4f0e8">
    <wall thickness-m="0.35" band-m="0.18" inside="e8dcc0"/>
    <box size="0.46 0.46 2.98" colour="trim" on="post"/>
  </feature>
  <feature id="nordic-painted-wall" kind="wall" strength="55" flammability="0.3" like="nordic-red-wall"
           paint="e0ac40 ece8dc d89838 ece8dc 4c7494 587c68"/>
  <feature id="nordic-white-wall" kind="wall" strength="60" flammability="0.3" like="nordic-red-wall" pattern="boards"
           paint="f0eee8"/>
  <feature id="nordic-barn-wall" kind="wall" strength="55" flammability="0.4" like="nordic-red-wall" paint="9c3026"/>
  <feature id="nordic-log-wall" kind="wall" strength="70" flammability="0.3" pattern="logs"
           paint="4c3828 382c24 6c4c30" trim="e8e0d0">
    <wall thickness-m="0.4" inside="b89468"/>
    <box size="0.9 0.3 2.9" on="post" pattern="logs"/>
    <box size="0.3 0.9 2.9" on="post" pattern="logs"/>
  </feature>
  <feature id="nordic-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="f4f0e8" trim="f4f0e8">
    <opening width-m="0.8" head-m="2.2" fill="glass"/>
    <box at="0.2 0 0.9" size="0.06 0.07 1.3" colour="trim"/>
    <box at="0.2 0 1.7" size="0.06 0.8 0.07" colour="trim"/>
    <box at="0.23 0 0.78" size="0.12 1 0.12" colour="trim" on="outside" repeat="2 0 0 1.42"/>
  </feature>
  <feature id="nordic-tall-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="f4f0e8"
           trim="889098">
    <opening width-m="0.7" head-m="2.7" arched="true" fill="glass"/>
  </feature>
  <feature id="nordic-shop-window" kind="window" solid-m="0.6" lintel-m="2.3" strength="20"
           paint="284860 2c5444 30343a" trim="f4f0e8">
    <opening width-m="1" sill-m="0.6" head-m="2.3" fill="glass"/>
    <box at="0.25 0 2.35" size="0.14 1 0.45" on="street"/>
    <box at="0.33 0 2.47" size="0.02 0.6 0.18" colour="f0dc98" on="street" glow="0.6"/>
  </feature>
  <feature id="nordic-door" kind="door" solid-m="3" opens-to="open-door" strength="40" flammability="0.6"
           pattern="planks" paint="2c5440 28486c d8a038" trim="f4f0e8">
    <opening width-m="0.85" fill="leaf"/>
    <ridge at="0.5 0 2.4" size="0.8 1.5 0.5" colour="3c4048" on="street"/>
  </feature>
  <feature id="nordic-barn-door" kind="door" solid-m="3" opens-to="open-door" strength="40" flammability="0.8"
           pattern="planks" paint="30302e" trim="f4f0e8">
    <opening width-m="1" head-m="2.7" fill="leaf"/>
    <rod from="0.15 -0.45 0.1" to="0.15 0.45 2.6" radius="0.05" colour="trim" mirror="y"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="nordic-slates" walkable="false" strength="50" roof="gabled" pitch="0.95" pattern="slates"
          paint="565c66 484c54 666c74"/>
  <ground id="nordic-seamed-roof" walkable="false" strength="50" roof="gabled" pitch="0.85" pattern="tin" scale="1.6"
          paint="44484c 783830 4c6458"/>
  <ground id="nordic-pantiles" walkable="false" strength="50" roof="gabled" pitch="0.95" pattern="pantiles"
          paint="a0543c 44444a"/>
  <ground id="nordic-turf" walkable="false" strength="50" flammability="0.3" roof="gabled" pitch="0.6" eaves-m="0.6"
          pattern="grass" paint="4c6430 586834" trim="8c8448"/>
  <ground id="nordic-boards" built="true" strength="60" flammability="0.4" pattern="boards" paint="d4b888 c8a878"/>
  <feature id="nordic-spire" width="5" length="5" solid-m="8" strength="100" paint="58a088 3c424c"
           paint-by="structure">
    <box size="5 5 0.9" taper="0.55"/>
    <box at="0 0 0.7" size="2.5 2.5 1.7" colour="f0eee8" pattern="boards"/>
    <box at="1.25 0 1.1" size="0.06 0.8 1" colour="30343a" ring="4"/>
    <box at="0 0 2.4" size="3 3 0.6" taper="0.6"/>
    <box at="0 0 3" size="1.8 1.8 5" taper="0.03"/>
    <rod from="0 0 7.9" to="0 0 9.1" radius="0.06" colour="e0b848"/>
    <box at="0 0 8.6" size="0.1 0.7 0.1" colour="e0b848"/>
  </feature>

  <!-- Streets and yards. -->
  <feature id="nordic-birch" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2"
           paint="88b04c 9cb850 78a448">
    <rod from="0 0 0" to="0.1 0 5" radius="0.14" colour="ecece4" taper="0.5"/>
    <cylinder at="0.02 0 0.5" size="0.28 0.28 0.1" colour="38342c" repeat="4 0.01 0 0.6"/>
    <leaves at="0.55 0 2.8" size="1.5 1.5 2" ring="3" jitter="0.3"/>
    <leaves at="0.1 0 4.3" size="1.6 1.6 2.2" colour="paint*1.1"/>
  </feature>
  <feature id="nordic-pole-fence" solid-m="0.9" strength="15" flammability="1" joins="fence" paint="988c78">
    <rod from="0 0.07 0" to="0 0.07 1.5" radius="0.04" mirror="y"/>
    <rod from="0 0 0.2" to="0.5 0 0.45" radius="0.05" on="join" repeat="3 0 0 0.28"/>
  </feature>
  <feature id="nordic-stone-dyke" solid-m="0.9" strength="70" joins="fence" pattern="stone" paint="8c9088">
    <wall height-m="0.85" thickness-m="0.6"/>
  </feature>
  <feature id="nordic-pennant" solid-m="0.5" strength="20" paint="c82c30 2c60a8" trim="f4f0e8 f0c830">
    <rod from="0 0 0" to="0 0 6.5" radius="0.06" colour="f4f4f0"/>
    <box at="0 0.8 6" size="0.2 1.6 0.14" repeat="2 0 0 0.26"/>
    <box at="0 0.9 6.14" size="0.22 1.8 0.12" colour="trim"/>
  </feature>
  <feature id="nordic-fish-rack" length="3" solid-m="1.1" strength="20" flammability="1" paint="8c806c">
    <rod from="1.4 0.5 0" to="1.4 0 2.2" radius="0.06" mirror="xy"/>
    <rod from="-1.5 0 2.1" to="1.5 0 2.1" radius="0.06"/>
    <ball at="-1.1 0.18 1.1" size="0.2 0.14 0.9" colour="d0c8a8" repeat="8 0.31 0 0" mirror="y"/>
  </feature>
  <feature id="nordic-standing-stone" solid-m="2" strength="120" spin="30" vary="0.25" paint="909490">
    <rock size="0.55 0.95 2.2"/>
    <box at="0.26 0 0.6" size="0.04 0.12 1.1" colour="a04838"/>
  </feature>

  <legend id="nordic" extends="regional">
    <key char="_" ground="porch-boards" outdoors="true"/>
    <key char="r" ground="porch-boards" outdoors="true" feature="timber-rail"/>
    <key char="j" ground="porch-boards" outdoors="true" feature="firewood-stack flower-tub" chance="0.8"/>
    <key char="ŵ" feature="nordic-shop-window"/>
    <key char="ğ" feature="nordic-barn-door"/>
  </legend>

  <!-- A low cottage round its chimney, often under turf. -->
  <prefab id="nordic-cottage" uses="house" styles="nordic" legend="nordic" weight="2">
    <plan>
      ##=###+##=##
      #B..#K.....#
      =...#......=
      #...+......#
      #...#L.....#
      ##=###+#==##
      ----j___----
    </plan>
    <plan>
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^ç^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ------------
    </plan>
    <variant id="red">
      <key char="#" feature="nordic-red-wall"/>
    </variant>
    <variant id="turf" weight="2">
      <key char="#" feature="nordic-log-wall nordic-red-wall" once="true"/>
      <key char="^" ground="nordic-turf"/>
      <key char="ç" ground="nordic-turf" feature="plain-chimney"/>
    </variant>
  </prefab>

  <!-- A tall villa, with a balcony over its glazed porch. -->
  <prefab id="nordic-villa" uses="house" styles="nordic" legend="nordic" weight="2">
    <key char="1" feature="nordic-pennant" chance="0.5"/>
    <plan>
      ##=#+###=##
      #K...#...L#
      =....#....=
      #....+....#
      ##+###....#
      #H...#....=
      #/...'....#
      ##=#.#.#=##
      ---=...=---
      -1-#...#---
      ---##+##---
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
      ##=##+##=##
      ---r___r---
      ---rrrrr---
    </plan>
    <plan>
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^ç^^^ç^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      -----------
      -----------
    </plan>
  </prefab>

  <!-- Two wings round a deck. -->
  <prefab id="nordic-angle-house" uses="house" styles="nordic" legend="nordic">
    <plan>
      ##=#+####=###
      #K....#....B#
      =.....+.....=
      #.....#.....#
      #.....##=+=##
      #.....#_____r
      =L....=_____r
      #.....+____jr
      #/....#r__rrr
      ##=#=##------
    </plan>
    <plan chance="0.5">
      ##=#=##------
      #B....#------
      =.....=------
      #.....#------
      ###+###------
      #B....#------
      =.....=------
      #.....#------
      #.....#------
      ##=#=##------
    </plan>
  </prefab>

  <!-- A merchant's house, with its gable to the street. -->
  <prefab id="nordic-wharf-house" uses="townhouse" styles="nordic" legend="nordic" weight="3">
    <plan>
      ##+#=##
      #K....#
      #.....#
      #.....#
      #.....#
      ####+##
      #L....#
      #.....#
      #.....#
      #/....#
      ##+#==#
    </plan>
    <plan chance="0.5">
      ##=#=##
      #B....#
      #.....#
      #.....#
      ##+####
      #L.../#
      #.....#
      #.....#
      #.....#
      #.....#
      #=#=#=#
    </plan>
    <plan>
      ##=#=##
      #S....#
      #.....#
      #.....#
      ##+####
      #B....#
      #.....#
      #.....#
      #.....#
      #.....#
      #=#=#=#
    </plan>
    <plan>
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^ç^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
      ^^^^^^^
    </plan>
  </prefab>

  <!-- A long, low front with dormers, and a gateway to its yard. -->
  <prefab id="nordic-gate-house" uses="townhouse" styles="nordic" legend="nordic" weight="2">
    <plan>
      #j___r__r#
      #________#
      ##=+=#__##
      #K...#__##
      #....#__##
      #....#__##
      #....#__##
      #L...+__##
      #....#__##
      #/...#__##
      #=+=##__##
    </plan>
    <plan>
      ----------
      ----------
      ##=###=###
      #B...#..B#
      #....#...#
      #....#...#
      ##+####+##
      #L.......#
      #........#
      #........#
      #=#=##=#=#
    </plan>
    <plan>
      ----------
      ----------
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^ç^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^đ^^^^đ^^
      ^^^^^^^^^^
    </plan>
  </prefab>

  <!-- Its gallery looks down on the street. -->
  <prefab id="nordic-gallery-house" uses="townhouse" styles="nordic" legend="nordic">
    <plan>
      ##=##+##
      #K.....#
      #......#
      #......#
      ##+#####
      #L.....#
      #......#
      #/.....#
      ##+#==##
      #______#
      ó______ó
    </plan>
    <plan chance="0.4">
      ##=##=##
      #B.....#
      #......#
      #......#
      #####+##
      #L..../#
      #......#
      #......#
      ##=+==##
      #______#
      órrrrrró
    </plan>
    <plan>
      ##=##=##
      #B.....#
      #......#
      #......#
      #####+##
      #L.....#
      #......#
      #......#
      ##=+==##
      #______#
      órrrrrró
    </plan>
    <plan>
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^ç^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
    </plan>
  </prefab>

  <!-- A general store under a broad gable. -->
  <prefab id="nordic-store" uses="shop" styles="nordic" legend="nordic">
    <plan>
      ##=##+#=##
      #S.......#
      #........#
      #......./#
      ###'######
      #M.......#
      #........#
      #........#
      #........#
      #ŵŵŵ++ŵŵŵ#
      j________j
    </plan>
    <plan chance="0.6">
      ##=####=##
      #B...#..K#
      #....+...#
      #....#...#
      ##+####+##
      #L.......#
      #........#
      #........#
      #........#
      ##=#==#=##
      ----------
    </plan>
  </prefab>

  <!-- A bakery and its café, under twin gables. -->
  <prefab id="nordic-bakery" uses="shop" styles="nordic" legend="nordic">
    <key char="1" ground="nordic-pantiles"/>
    <key char="ç" ground="nordic-pantiles" feature="plain-chimney"/>
    <key char="2" ground="nordic-slates"/>
    <plan>
      ##+#=####=##
      #K....#...S#
      #.....+....#
      #.....#....#
      ###'###....#
      #C....#....#
      #.....'....#
      #.....#.../#
      #.....##ŵ+##
      #ŵŵ+ŵŵ#j___j
    </plan>
    <plan>
      ##=#=####=##
      #B....#...B#
      #.....#....#
      #.....#....#
      ###+###....#
      #L....#....#
      #.....+....#
      #.....#....#
      #.....##==##
      #=#=#=#-----
    </plan>
    <plan>
      111111122222
      111111122222
      111111122222
      111ç11122222
      111111122222
      111111122222
      111111122222
      111111122222
      111111122222
      1111111-----
    </plan>
  </prefab>

  <!-- Timber flats with balconies, and a deck between the roofs. -->
  <prefab id="nordic-flats" uses="apartments" styles="nordic" legend="nordic">
    <plan>
      ##=#=##+###=#=##
      #K....#...#...K#
      #.....+...+....#
      #.....#...#....#
      #.....#.H.#....#
      #.....#...#....#
      #L....#...#...L#
      #.....#/..#....#
      #==#==##+##=#=##
      r_____r___r____r
      rr__rrr___rr__rr
    </plan>
    <plan>
      ##=#=##==##=#=##
      #B....#...#...B#
      #.....+...+....#
      #.....#...#....#
      #.....#.H.#....#
      #.....#...#....#
      #L....#../#...L#
      #.....#...#....#
      #==+==##=##=+==#
      r_____r---r____r
      rrrrrrr---rrrrrr
    </plan>
    <plan>
      ##=#=##==##=#=##
      #B....#..!#...B#
      #.....+...+....#
      #.....#...#....#
      #.....#.H.#....#
      #.....#...#....#
      #L....#...#...L#
      #.....#...#....#
      #==+==##=##=+==#
      r_____r---r____r
      rrrrrrr---rrrrrr
    </plan>
    <plan>
      ^^^^^^rrrrr^^^^^
      ^^^^^^r___r^^^^^
      ^^^^^^r___r^^^^^
      ^^ç^^^r___r^^ç^^
      ^^^^^^r___r^^^^^
      ^^^^^^r___r^^^^^
      ^^^^^^r___r^^^^^
      ^^^^^^r___r^^^^^
      ^^^^^^rrrrr^^^^^
      ----------------
      ----------------
    </plan>
  </prefab>

  <!-- A white wooden church, with a belfry over its porch. -->
  <prefab id="nordic-church" uses="worship" styles="nordic" legend="nordic">
    <key char="#" feature="nordic-white-wall"/>
    <key char="=" feature="nordic-tall-window"/>
    <key char="^" ground="nordic-slates"/>
    <key char="1" feature="nordic-spire" ground="tower-top"/>
    <plan>
      --###=###--
      --#S....#--
      --+.....=--
      --#.....#--
      ####'#'####
      #A........#
      =.........=
      #.........#
      =.........=
      #.........#
      +.........+
      #.........#
      =.........=
      #.........#
      #.........#
      ##=##'##=##
      ---#...#---
      ---=...=---
      ---#!..#---
      ---##+##---
    </plan>
    <plan>
      --^^^^^^^--
      --^^^^^^^--
      --^^^^^^^--
      --^^^^^^^--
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
      ^^^#####^^^
      ---#..!#---
      ---=...=---
      ---#...#---
      ---##=##---
    </plan>
    <plan>
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      ---##=##---
      ---#...#---
      ---=...=---
      ---#...#---
      ---##=##---
    </plan>
    <plan>
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      -----------
      ---11111---
      ---11111---
      ---11111---
      ---11111---
      ---11111---
    </plan>
    <variant id="white" weight="2"/>
    <variant id="red">
      <key char="#" feature="nordic-barn-wall"/>
    </variant>
  </prefab>

  <!-- A red barn with a hay loft, and a rack for drying fish. -->
  <prefab id="nordic-barn" uses="barn" styles="nordic" legend="nordic" roof="nordic-seamed-roof*2 nordic-turf">
    <key char="#" feature="nordic-barn-wall"/>
    <key char="1" feature="nordic-fish-rack" chance="0.6"/>
    <plan>
      ##=###ğğ###=##
      #N.......#..S#
      #........#...#
      =........+...=
      #........#...#
      #/.......#...#
      #........#...#
      ##=#ğğğ####+##
      111-----------
    </plan>
    <plan>
      ##=########=##
      #N...........#
      #............#
      =............=
      #............#
      #............#
      #............#
      ##=##==####=##
      --------------
    </plan>
  </prefab>
  <prefab id="nordic-stone-ring" uses="monument" styles="nordic" legend="nordic" weight="2">
    <key char="1" feature="nordic-standing-stone"/>
    <key char="2" feature="nordic-pennant"/>
    <plan>
      ;1;1;
      1;;;1
      ;;2;;
      1;;;1
      ;1;1;
    </plan>
  </prefab>
  <feature id="nordic-fish-booth" width="3" length="2" solid-m="0.9" strength="20" flammability="0.8"
           paint="e06820 c03028 f0ece0">
    <box at="0.3 0 0" size="1.1 2.8 0.8" colour="8c6c48" pattern="boards"/>
    <box at="0.85 1.4 0" size="0.1 0.1 2.2" colour="6c5438" mirror="xy"/>
    <box at="0.45 -0.9 0.8" size="0.7 0.75 0.12" colour="d8e4e8" repeat="3 0 0.9 0"/>
    <ball at="0.45 -1.05 0.9" size="0.55 0.16 0.1" colour="e88060" repeat="8 0 0.3 0"/>
    <ridge at="-0.2 0 2.2" size="3.1 1.7 0.7" turn="90"/>
  </feature>
  <prefab id="nordic-fish-stall" uses="stall" styles="nordic" legend="nordic" weight="3">
    <key char="1" feature="barrel crate"/>
    <key char="2" feature="nordic-fish-booth" facing="south"/>
    <plan>
      ,,,1
      222,
      222,
    </plan>
  </prefab>

  <!-- A log storehouse under turf. -->
  <prefab id="nordic-storehouse" uses="shed" styles="nordic" legend="nordic" roof="nordic-turf">
    <key char="#" feature="nordic-log-wall nordic-red-wall" once="true"/>
    <plan>
      ##=##
      #S..#
      #...#
      #...#
      ##+##
      j___j
    </plan>
  </prefab>

  <!-- A town hall in boards, with a lookout between its roofs. -->
  <prefab id="nordic-town-office" uses="office" styles="nordic" legend="nordic">
    <key char="1" feature="nordic-pennant"/>
    <plan>
      ##=####+###=##
      #O...#...#..O#
      #....+...+...#
      #....#.H.#...#
      #....#...#...#
      #....#...#...#
      #....#/..#...#
      #=#=###+###=##
      -1--r_____r---
      ----ó_____ó---
    </plan>
    <plan>
      ##=####=###=##
      #O...#...#..O#
      #....+...+...#
      #....#.H.#...#
      #....#...#...#
      #....#../#...#
      #....#...#...#
      #=#=##=+=##=##
      ----r_____r---
      ----rrrrrrr---
    </plan>
    <plan>
      ##=####=###=##
      #O...#..!#..S#
      #....+...+...#
      #....#.H.#...#
      #....#...#...#
      #....#...#...#
      #....#...#...#
      #=#=###=###=##
      --------------
      --------------
    </plan>
    <plan>
      ^^^^^rrrrr^^^^
      ^^^^^r___r^^^^
      ^^^^^r___r^^^^
      ^^ç^^r___r^^^^
      ^^^^^r___r^^^^
      ^^^^^r___r^^^^
      ^^^^^r___r^^^^
      ^^^^^rrrrr^^^^
      --------------
      --------------
    </plan>
  </prefab>
</rules>
