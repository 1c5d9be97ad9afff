<?xml version="1.0" encoding="UTF-8"?>
<!-- The former Soviet lands and their neighbours: panel blocks, log houses with carved windows, and onion domes. -->
<rules>
  <style id="eastern" name="Eastern" biomes="tundra taiga forest farmland steppe"
         countries="AL AM BA BG BY GE KZ LT LV MD ME MK MN RO RS RU UA XK">
    <swap feature="wall" for="eastern-pale-brick*2 eastern-stucco-wall*2 eastern-panel-wall"/>
    <swap feature="window" for="eastern-window"/>
    <swap feature="door" for="eastern-door"/>
    <swap feature="tree" for="nordic-birch*2 european-poplar tree" each="true"/>
    <swap feature="picket-fence" for="eastern-paling"/>
    <swap feature="chain-fence" for="eastern-slab-fence"/>
    <swap feature="street-lamp" for="eastern-lamp"/>
    <swap feature="signpost" for="eastern-kiosk signpost" each="true"/>
    <swap ground="roof" for="eastern-seamed-roof*2 eastern-sheet-roof"/>
    <swap ground="pavement" for="eastern-paving"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="eastern-panel-wall" kind="wall" strength="85" pattern="panels" paint="dcdcd4 ccccc8 e4dcc8"
           trim="78a0b8 c08468 88a888">
    <wall thickness-m="0.35" band-m="0.35" inside="d8d4b8"/>
  </feature>
  <feature id="eastern-pale-brick" kind="wall" strength="80" pattern="brick" paint="d0ccc0 c4bca8" trim="a85040">
    <wall plinth-m="0.4" band-m="0.25" inside="d0d8c4"/>
  </feature>
  <feature id="eastern-stucco-wall" kind="wall" strength="80" pattern="plaster" paint="e8c868 90c0b0 e0a898 98b8d0"
           trim="f4f0e8">
    <wall thickness-m="0.5" plinth-m="0.6" band-m="0.3" inside="e0dcc8"/>
    <box size="0.6 0.6 2.98" colour="trim" on="post"/>
  </feature>
  <feature id="eastern-log-wall" kind="wall" strength="70" flammability="0.3" pattern="logs"
           paint="7c6044 685440 8c6c48" trim="e8e4d8">
    <wall inside="c0a070"/>
    <box size="0.9 0.3 2.9" on="post" pattern="logs"/>
    <box size="0.3 0.9 2.9" on="post" pattern="logs"/>
  </feature>
  <feature id="eastern-board-wall" kind="wall" strength="55" flammability="0.3" pattern="boards"
           paint="48885c 4880b0 d0b048" trim="f0ece0">
    <wall band-m="0.2" plinth-m="0.4" inside="d8c8a0"/>
  </feature>
  <feature id="eastern-white-wall" kind="wall" strength="85" pattern="plaster" paint="f4f0e8" trim="d8d4c8 6898c0">
    <wall thickness-m="0.55" plinth-m="0.5" band-m="0.25" inside="e8d8a8"/>
  </feature>
  <feature id="eastern-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="e8e8e0" trim="ecece4">
    <opening width-m="0.9" fill="glass"/>
    <box at="0.15 0.15 0.9" size="0.08 0.07 1.4" colour="trim"/>
  </feature>
  <feature id="eastern-carved-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="3880c0 f0ece0 40a0a0" trim="f4f0e8">
    <opening width-m="0.6" head-m="2" shutters="true" fill="glass"/>
    <ridge at="0.26 0 2.02" size="0.14 1.15 0.45" colour="trim" on="outside"/>
    <box at="0.26 0 0.62" size="0.12 0.7 0.26" colour="trim" on="outside" taper="1 1.5"/>
  </feature>
  <feature id="eastern-glazed-balcony" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="78a0b8 c8c8c0 a87858 d8c878 709878" trim="ecece4" paint-by="thing">
    <opening width-m="1" fill="glass"/>
    <box at="0.5 0 0" size="0.65 1 1.05" pattern="tin"/>
    <box at="0.5 0 1.05" size="0.6 0.96 1.25" colour="60788c" pattern="glass"/>
    <wedge at="0.52 0 2.3" size="0.75 1 0.2" colour="8c9090"/>
  </feature>
  <feature id="eastern-round-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="d8b048"
           trim="d8d4c8">
    <opening width-m="0.6" head-m="2.5" arched="true" fill="glass"/>
  </feature>
  <feature id="eastern-shop-window" kind="window" solid-m="0.6" lintel-m="2.3" strength="20"
           paint="2c60a8 c03830 38884c" trim="a8acb0">
    <opening width-m="1" sill-m="0.6" head-m="2.3" fill="glass"/>
    <box at="0.3 0 2.35" size="0.25 1 0.55" on="street"/>
    <box at="0.44 -0.25 2.47" size="0.02 0.28 0.3" colour="f8f0c8" on="street" glow="0.8" repeat="2 0 0.5 0"/>
  </feature>
  <feature id="eastern-door" kind="door" solid-m="3" opens-to="open-door" strength="40" paint="6c4030 485c68 3c6c50"
           trim="b0b0a8">
    <opening width-m="0.85" fill="leaf"/>
    <box at="0.65 0 2.45" size="1.1 1.7 0.14" colour="a0a09c" on="street"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="eastern-seamed-roof" walkable="false" strength="50" roof="hipped" pitch="0.5" pattern="tin" scale="1.6"
          paint="48705c 588070 7c4c40 808a8c"/>
  <ground id="eastern-sheet-roof" walkable="false" strength="50" roof="gabled" pitch="0.7" pattern="tin"
          paint="989c98 888c88"/>
  <ground id="eastern-painted-roof" walkable="false" strength="50" roof="gabled" pitch="0.9" pattern="tin" scale="1.4"
          paint="406c54 446888 8c908c 804838"/>
  <ground id="eastern-church-roof" walkable="false" strength="50" roof="hipped" pitch="0.3" pattern="tin" scale="1.6"
          paint="407458"/>
  <ground id="eastern-tar-roof" walkable="false" strength="50" roof="flat" eaves-m="0.15" pattern="asphalt"
          paint="505256"/>
  <ground id="eastern-paving" pattern="slabs" scale="1.8" paint="9c9c94" trim="70786c"/>
  <feature id="eastern-onion-dome" width="4" length="4" solid-m="6" strength="120" paint="e8b830 e8b830 3068b8"
           paint-by="structure">
    <cylinder at="0 0 -0.8" size="2.9 2.9 3.2" colour="f4f0e8"/>
    <box at="1.42 0 0.7" size="0.1 0.35 1.2" colour="303c4c" ring="8"/>
    <ball at="0 0 2.1" size="4 4 3.2"/>
    <cone at="0 0 4.7" size="2.7 2.7 1.5" taper="0.2"/>
    <cone at="0 0 6.2" size="0.55 0.55 0.9"/>
    <rod from="0 0 6.9" to="0 0 8.4" radius="0.06" colour="f0c840"/>
    <box at="0 0 7.8" size="0.1 0.8 0.1" colour="f0c840"/>
  </feature>
  <feature id="eastern-small-onion" width="2" length="2" solid-m="3" strength="80" like="eastern-onion-dome"
           size="0.5 0.5 0.55"/>
  <feature id="eastern-lift-house" width="2" length="2" solid-m="2" strength="80" paint="b8b8b0">
    <box size="1.9 1.9 1.9" pattern="panels"/>
    <box at="0 0 1.9" size="2 2 0.12" colour="505256"/>
    <box at="0.95 0 0" size="0.05 0.8 1.6" colour="6c4030"/>
  </feature>

  <!-- Streets and yards. -->
  <feature id="eastern-paling" solid-m="0.9" strength="15" flammability="1" joins="fence" paint="48885c 4880b0 88806c"
           paint-by="structure">
    <box size="0.14 0.14 1.25"/>
    <box at="0.25 0 0.05" size="0.5 0.06 1.05" on="join" pattern="planks"/>
    <box at="0.25 0 0.6" size="0.16 0.09 0.16" colour="f0ece0" on="join"/>
  </feature>
  <feature id="eastern-slab-fence" solid-m="1.1" strength="60" joins="fence" pattern="chequer" scale="0.4"
           paint="b4b4ac" trim="9c9c94">
    <wall height-m="1.5" thickness-m="0.2"/>
  </feature>
  <feature id="eastern-lamp" solid-m="0.9" strength="40" light-m="9" paint="a8a8a0">
    <box size="0.28 0.28 5.2" taper="0.55"/>
    <box size="0.3 0.3 1" colour="e8e8e0"/>
    <rod from="0 0 5" to="1.2 0 5.6" radius="0.05" colour="606468"/>
    <ball at="1.35 0 5.45" size="0.7 0.32 0.22" colour="ffd890" glow="1"/>
  </feature>
  <feature id="eastern-kiosk" solid-m="2" strength="30" flammability="0.4" paint="3870b0 d8b038">
    <box size="0.95 0.95 2.1"/>
    <box at="0 0 1" size="0.98 0.98 0.8" colour="70889c" pattern="glass" glow="0.4"/>
    <box at="0 0 2.1" size="1.3 1.3 0.2" colour="e8e8e0"/>
  </feature>
  <feature id="eastern-sunflowers" foliage-m="1.6" walkable="true" flammability="1" strength="5" spin="180">
    <leaves size="0.9 0.9 1.3" colour="508038"/>
    <ball at="0.3 0 1.35" size="0.32 0.32 0.16" colour="f0c020" ring="4" jitter="0.12"/>
  </feature>
  <feature id="eastern-obelisk" width="3" length="3" solid-m="3" strength="150" paint="b0aca4">
    <box size="3 3 0.4" colour="8c5c54"/>
    <box at="0 0 0.4" size="1.8 1.8 1" colour="8c5c54"/>
    <box at="0 0 1.4" size="1.1 1.1 5" taper="0.45"/>
    <ball at="0 0 6.4" size="0.6" colour="d8b048"/>
    <leaves at="1.2 0 0.4" size="0.5 1 0.3" colour="c82830"/>
  </feature>

  <legend id="eastern" extends="regional">
    <key char="_" ground="tar-terrace" outdoors="true"/>
    <key char="p" ground="tar-terrace" outdoors="true" feature="roof-wall"/>
    <key char="r" ground="roof-terrace" outdoors="true" feature="iron-rail"/>
    <key char="z" feature="roof-aerial*3 roof-dish roof-vent*2" chance="0.8"/>
    <key char="j" feature="eastern-sunflowers*2 firewood-stack" chance="0.8"/>
    <key char="þ" feature="eastern-glazed-balcony"/>
    <key char="ŵ" feature="eastern-shop-window"/>
  </legend>

  <!-- A log house with three carved windows to the street, and its porch at the side. -->
  <prefab id="eastern-log-house" uses="house" styles="eastern" legend="eastern" weight="3">
    <key char="#" feature="eastern-log-wall*2 eastern-board-wall" once="true"/>
    <key char="=" feature="eastern-carved-window"/>
    <key char="^" ground="eastern-painted-roof"/>
    <key char="ç" ground="eastern-painted-roof" feature="plain-chimney"/>
    <key char="_" ground="porch-boards" outdoors="true"/>
    <plan>
      ###+###----
      #K....##=##
      =.....#...#
      #.....+.H.=
      ###+###...#
      #L....##+##
      =.....#___ó
      #.....=----
      #.....#--j-
      #=#=#=#-j-j
    </plan>
    <plan>
      ^^^^^^^----
      ^^^^^^^¬¬¬¬
      ^^^^^^^¬¬¬¬
      ^^^^^^^¬¬¬¬
      ^^^ç^^^¬¬¬¬
      ^^^^^^^¬¬¬¬
      ^^^^^^^¬¬¬¬
      ^^^^^^^----
      ^^^^^^^----
      ^^^^^^^----
    </plan>
  </prefab>

  <!-- A summer house with a glazed veranda and a room in the roof. -->
  <prefab id="eastern-dacha" uses="house" styles="eastern" legend="eastern" weight="2" roof="eastern-painted-roof">
    <key char="#" feature="eastern-board-wall"/>
    <key char="ħ" feature="eastern-carved-window"/>
    <key char="_" ground="porch-boards" outdoors="true"/>
    <key char="r" ground="porch-boards" outdoors="true" feature="timber-rail"/>
    <plan>
      ##ħ##+ħ##
      #K..#..B#
      ħ...+...ħ
      #...#...#
      ##+###ħ##
      #L......#
      =../....=
      =.......=
      #===+===#
      j-------j
    </plan>
    <plan chance="0.7">
      -###ħ###-
      -#B....#-
      -ħ.....ħ-
      -#.....#-
      -#.....#-
      -#.....#-
      -#.....#-
      -#ħ#+#ħ#-
      rr_____rr
      -rrrrrrr-
    </plan>
  </prefab>

  <!-- A square house, whitewashed or of pale brick. -->
  <prefab id="eastern-white-house" uses="house" styles="eastern" legend="eastern">
    <key char="#" feature="eastern-white-wall eastern-pale-brick" once="true"/>
    <key char="=" feature="eastern-carved-window"/>
    <plan>
      ##=###+##=##
      #B..#.....K#
      =...+......=
      #...#......#
      ######+#####
      #L.........#
      =..........=
      #..........#
      ##=##+#=#=##
      -j-j-----j--
    </plan>
    <plan>
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^ç^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ------------
    </plan>
  </prefab>

  <!-- One stair of a panel block. Side by side, they make a long one. -->
  <prefab id="eastern-panel-house" uses="townhouse" styles="eastern" legend="eastern" weight="3">
    <key char="#" feature="eastern-panel-wall"/>
    <plan>
      ##=####+##
      #K...#...#
      #....+...#
      #....#...#
      ##+###.H.#
      #L...#...#
      #....+...#
      #....#...#
      #....#/..#
      #=#=###+##
    </plan>
    <plan>
      ##=####=##
      #B...#...#
      #....+...#
      #....#...#
      ##+###.H.#
      #L...#...#
      #....+../#
      #....#...#
      #....#...#
      #þþ#=##=##
    </plan>
    <plan>
      ##=####=##
      #B...#..!#
      #....+...#
      #....#...#
      ##+###.H.#
      #L...#...#
      #....+...#
      #....#...#
      #....#...#
      #þþ#=##=##
    </plan>
    <plan>
      pppppppppp
      pz_______p
      p________p
      p________p
      p________p
      p__z_____p
      p________p
      p________p
      p_______zp
      pppppppppp
    </plan>
  </prefab>

  <!-- A merchant's house in pastel stucco, with a balcony between its wings. -->
  <prefab id="eastern-merchant-house" uses="townhouse" styles="eastern" legend="eastern" weight="2">
    <key char="#" feature="eastern-stucco-wall"/>
    <key char="^" ground="eastern-seamed-roof"/>
    <key char="ç" ground="eastern-seamed-roof" feature="plain-chimney"/>
    <plan>
      ##=#+#=##
      #K......#
      #.......#
      #.......#
      ##+###+##
      #L......#
      #.......#
      #.......#
      #.......#
      #/......#
      #=##+##=#
    </plan>
    <plan chance="0.4">
      ##=###=##
      #B..#..B#
      #...#...#
      #...#...#
      ##+###+##
      #L...../#
      #.......#
      #.......#
      #.......#
      #.......#
      #=#=#=#=#
    </plan>
    <plan>
      ##=###=##
      #B..#..O#
      #...#...#
      #...#...#
      ##+###+##
      #L......#
      #.......#
      #.......#
      #=##+##=#
      r_______r
      rrrrrrrrr
    </plan>
    <plan>
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^ç^^
      ^^^^^^^^^
      ^^ç^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ---------
      ---------
    </plan>
  </prefab>

  <!-- A brick ground floor with a timber storey over it. -->
  <prefab id="eastern-half-timber-house" uses="townhouse" styles="eastern" legend="eastern">
    <key char="#" feature="eastern-pale-brick"/>
    <key char="▒" feature="eastern-log-wall eastern-board-wall" once="true"/>
    <key char="ħ" feature="eastern-carved-window"/>
    <key char="^" ground="eastern-seamed-roof"/>
    <key char="ç" ground="eastern-seamed-roof" feature="plain-chimney"/>
    <plan>
      ##+##=##
      #S.....#
      #......#
      #......#
      #####+##
      #K.....#
      #......#
      #/.....#
      ##+#=#=#
    </plan>
    <plan>
      ▒▒ħ▒▒ħ▒▒
      ▒B.....▒
      ▒......▒
      ▒......▒
      ▒▒+▒▒▒▒▒
      ▒L.....▒
      ▒......▒
      ▒......▒
      ▒ħ▒ħħ▒ħ▒
    </plan>
    <plan>
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^ç^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
      ^^^^^^^^
    </plan>
  </prefab>

  <!-- A grocery in a glazed pavilion, with a ladder to its roof. -->
  <prefab id="eastern-grocery" uses="shop" styles="eastern" legend="eastern">
    <key char="#" feature="eastern-pale-brick eastern-panel-wall" once="true"/>
    <plan>
      ##+#####=###
      #S....#...O#
      #.....+....#
      #!....#....#
      ###'########
      #M.........#
      #..........#
      #..........#
      #..........#
      #ŵŵŵŵ++ŵŵŵŵ#
    </plan>
    <plan>
      pppppppppppp
      p__________p
      p________z_p
      p__________p
      p__________p
      p__________p
      p__z___z___p
      p__________p
      p__________p
      pppppppppppp
    </plan>
  </prefab>

  <!-- A canteen with flats above. -->
  <prefab id="eastern-canteen" uses="shop" styles="eastern" legend="eastern" weight="2">
    <key char="#" feature="eastern-pale-brick eastern-stucco-wall" once="true"/>
    <plan>
      ##+####=##
      #K...#...#
      #....+...#
      #....#../#
      ##'####+##
      #C.......#
      #........#
      #........#
      #ŵŵ+##ŵŵŵ#
    </plan>
    <plan chance="0.6">
      ##=####=##
      #B...#..B#
      #....#...#
      #....#...#
      ##+####+##
      #L.......#
      #/.......#
      #........#
      #=#þþþþ#=#
    </plan>
    <plan>
      ##=####=##
      #U...#..U#
      #....#...#
      #....#...#
      ##+####+##
      #H.......#
      #........#
      #........#
      #=#þþþþ#=#
    </plan>
    <plan>
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^ç^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
    </plan>
  </prefab>

  <!-- A panel block, with glazed balconies and open ones. -->
  <prefab id="eastern-panel-block" uses="apartments" styles="eastern" legend="eastern">
    <key char="#" feature="eastern-panel-wall"/>
    <key char="1" feature="eastern-lift-house"/>
    <plan>
      ##=##=###+###=##=##
      #K.....#...#.....K#
      #......+...+......#
      #......#...#......#
      #......#.H.#......#
      #......#...#......#
      #......#...#......#
      #L.....#/..#.....L#
      #=#==#=##+##=#==#=#
      -------------------
      -------------------
    </plan>
    <plan>
      #þþ##=###=###=##þþ#
      #B.....#...#.....B#
      #......+...+......#
      #......#...#......#
      #......#.H.#......#
      #......#...#......#
      #......#../#......#
      #L.....#...#.....L#
      #þþ#=+=##=##=+=#þþ#
      ---p___p---p___p---
      ---ppppp---ppppp---
    </plan>
    <plan>
      #þþ##=###=###=##þþ#
      #B.....#..!#.....B#
      #......+...+......#
      #......#...#......#
      #......#.H.#......#
      #......#...#......#
      #......#...#......#
      #L.....#...#.....L#
      #þþ#=+=##=##=+=#þþ#
      ---p___p---p___p---
      ---ppppp---ppppp---
    </plan>
    <plan>
      ppppppppppppppppppp
      p_________________p
      p_z__________z____p
      p______________z__p
      p_______11________p
      p____z__11________p
      p_______________z_p
      p_________________p
      ppppppppppppppppppp
      -------------------
      -------------------
    </plan>
  </prefab>

  <!-- A white church with five domes, and a gallery over its door. -->
  <prefab id="eastern-church" uses="worship" styles="eastern" legend="eastern">
    <key char="#" feature="eastern-white-wall"/>
    <key char="=" feature="eastern-round-window"/>
    <key char="^" ground="eastern-church-roof"/>
    <key char="1" ground="eastern-church-roof" feature="eastern-onion-dome"/>
    <key char="2" ground="eastern-church-roof" feature="eastern-small-onion"/>
    <key char="A" room="eastern-nave"/>
    <key char="r" ground="floor" feature="dark-rail"/>
    <plan>
      ---##=##=##---
      ---#S.....#---
      ---=......=---
      ---#......#---
      -####'##'####-
      -#A.........#-
      -=..........=-
      -#..........#-
      -+..........+-
      -#..........#-
      -=..........=-
      -#..........#-
      -#/.........#-
      -##=##++##=##-
      ----#....#----
      ----=....=----
      ----#....#----
      ----##áá##----
    </plan>
    <plan>
      ---^^^^^^^^---
      ---^^^^^^^^---
      ---^^^^^^^^---
      ---^^^^^^^^---
      -###=####=###-
      -#----------#-
      -=----------=-
      -#----------#-
      -=----------=-
      -#----------#-
      -#rrrrrrrrrr#-
      -=..........=-
      -#..........#-
      -##=##==##=##-
      ----^^^^^^----
      ----^^22^^----
      ----^^22^^----
      ----^^^^^^----
    </plan>
    <plan>
      --------------
      --------------
      --------------
      --------------
      -^^^^^^^^^^^^-
      -^22^^^^^^22^-
      -^22^^^^^^22^-
      -^^^^1111^^^^-
      -^^^^1111^^^^-
      -^^^^1111^^^^-
      -^^^^1111^^^^-
      -^22^^^^^^22^-
      -^22^^^^^^22^-
      -^^^^^^^^^^^^-
      --------------
      --------------
      --------------
      --------------
    </plan>
  </prefab>
  <furnishing id="eastern-nave" floor="stone-floor">
    <put feature="altar" facing="south"/>
    <put feature="candle-stand" count="6"/>
  </furnishing>

  <!-- A long cowshed with a feed store and loft at its end. -->
  <prefab id="eastern-cowshed" uses="barn" styles="eastern" legend="eastern" roof="eastern-sheet-roof">
    <key char="#" feature="eastern-pale-brick eastern-white-wall eastern-log-wall" once="true"/>
    <plan>
      ##+###=#=#=#=###
      #S..#V.........#
      #...#..........#
      =...+..........ğ
      #...#..........ğ
      #...#..........#
      #/..#..........#
      ##+###=#=ğğ=#=##
    </plan>
    <plan>
      ##=##-----------
      #N..#-----------
      #...#-----------
      =...#-----------
      #...#-----------
      #...#-----------
      #...#-----------
      ##=##-----------
    </plan>
  </prefab>
  <prefab id="eastern-memorial" uses="monument" styles="eastern" legend="eastern" weight="2">
    <key char="1" feature="eastern-obelisk"/>
    <key char="_" ground="eastern-paving"/>
    <plan>
      _____
      _111_
      _111_
      _111_
      _____
    </plan>
  </prefab>
  <feature id="eastern-tin-booth" width="3" length="2" solid-m="0.9" strength="20" flammability="0.8"
           paint="3870b0 48885c b8bcc0">
    <box at="0.3 0 0" size="1.1 2.8 0.8" colour="8c6c48" pattern="boards"/>
    <box at="0.85 1.4 0" size="0.1 0.1 2.2" colour="6c5438" mirror="xy"/>
    <cylinder at="0.45 -1 0.8" size="0.4 0.4 0.35" colour="c84030" repeat="3 0 1 0"/>
    <ball at="0.45 -0.5 0.8" size="0.45" colour="78a848" repeat="2 0 1 0"/>
    <wedge at="-0.2 0 2.2" size="1.7 3.1 0.3" pattern="tin"/>
  </feature>
  <prefab id="eastern-produce-stall" uses="stall" styles="eastern" legend="eastern" weight="3">
    <key char="1" feature="sacks crate"/>
    <key char="2" feature="eastern-tin-booth" facing="south"/>
    <plan>
      ,,,1
      222,
      222,
    </plan>
  </prefab>

  <!-- A lock-up garage of steel sheet. -->
  <prefab id="eastern-lock-up" uses="shed" styles="eastern" legend="eastern"
          roof="eastern-painted-roof eastern-tar-roof">
    <key char="#" feature="tin-wall"/>
    <plan>
      #####
      #G..#
      #...#
      #...#
      #...#
      #ğğğ#
    </plan>
  </prefab>

  <!-- An institute in stucco, behind a portico. -->
  <prefab id="eastern-institute" uses="office" styles="eastern" legend="eastern">
    <key char="#" feature="eastern-stucco-wall"/>
    <key char="ó" feature="stone-column"/>
    <key char="^" ground="eastern-seamed-roof"/>
    <plan>
      ##=#=###+###=#=##
      #O....#...#....O#
      #.....+...+.....#
      #.....#.H.#.....#
      #.....#...#.....#
      #.....#...#.....#
      #.....#/..#.....#
      #=#=#=##+##=#=#=#
      ----_________----
      ----ó_ó___ó_ó----
    </plan>
    <plan>
      ##=#=###=###=#=##
      #O....#...#....O#
      #.....+...+.....#
      #.....#.H.#.....#
      #.....#...#.....#
      #.....#../#.....#
      #.....#...#.....#
      #=#=#=##+##=#=#=#
      ----p_______p----
      ----ppppppppp----
    </plan>
    <plan>
      ##=#=###=###=#=##
      #O....#..!#....S#
      #.....+...+.....#
      #.....#.H.#.....#
      #.....#...#.....#
      #.....#...#.....#
      #.....#...#.....#
      #=#=#=##=##=#=#=#
      -----------------
      -----------------
    </plan>
    <plan>
      ^^^^^^ppppp^^^^^^
      ^^^^^^p___p^^^^^^
      ^^^^^^p___p^^^^^^
      ^^^^^^p___p^^^^^^
      ^^^^^^p___p^^^^^^
      ^^^^^^p___p^^^^^^
      ^^^^^^p___p^^^^^^
      ^^^^^^ppppp^^^^^^
      -----------------
      -----------------
    </plan>
  </prefab>
</rules>
