<?xml version="1.0" encoding="UTF-8"?>
<!-- Offices, parks, monuments and markets. -->
<rules>
  <ground id="play-surface"/>
  <ground id="court"/>
  <ground id="market-roof" walkable="false" strength="50" flammability="0.3"/>
  <feature id="office-wall" kind="wall" strength="95"/>
  <feature id="bank-wall" kind="wall" strength="130"/>
  <feature id="police-wall" kind="wall" strength="110"/>
  <feature id="arcade" kind="door" lintel-m="2.7"/>
  <feature id="bank-sign" width="4" solid-m="1.6" strength="60" breaks-to="scrap"/>
  <feature id="police-sign" width="4" length="2" solid-m="0.6" strength="40" breaks-to="scrap"/>
  <feature id="hoarding" width="4" solid-m="0.9" strength="30" breaks-to="scrap"/>

  <!-- Parks -->
  <feature id="swings" width="4" length="2" foliage-m="0.8" strength="40" breaks-to="scrap"/>
  <feature id="slide" length="4" solid-m="1.1" strength="40" breaks-to="scrap"/>
  <feature id="roundabout" width="2" length="2" solid-m="0.9" strength="50" breaks-to="scrap"/>
  <feature id="seesaw" length="3" solid-m="0.6" strength="25" breaks-to="scrap"/>
  <feature id="basket-hoop" solid-m="0.9" strength="40" breaks-to="scrap"/>
  <feature id="court-lines" walkable="true"/>

  <!-- Monuments -->
  <feature id="fountain" width="5" length="5" solid-m="0.9" strength="200" light-m="5"/>
  <feature id="statue" width="2" length="2" solid-m="3" strength="180"/>
  <feature id="well" width="2" length="2" solid-m="1" strength="110"/>
  <feature id="obelisk" width="3" length="3" solid-m="3" strength="240"/>

  <!-- Markets. An awning shades the cell behind it and one to each side. -->
  <feature id="awning" walkable="true" strength="10" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="big-parasol" walkable="true" strength="10" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="cloth-table" solid-m="0.9" strength="20" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="pots" solid-m="0.9" strength="15" fragility="0.4"/>
  <feature id="fish-table" solid-m="0.9" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="handcart" length="2" solid-m="1" strength="25" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>

  <prefab id="office-block" uses="office">
    <key char="#" feature="office-wall"/>
    <key char="=" feature="strip-window"/>
    <key char="1" feature="plate-window"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="skylight"/>
    <key char="4" feature="hoarding" facing="south"/>
    <key char="5" feature="mast"/>
    <plan>
      ##==#=++=#==##
      #...#....#...#
      #.O.#//..#.S.#
      #...#....#...#
      #...+....+...#
      ##+##....##+##
      #............#
      #........kkk.#
      #............#
      #.R..........#
      #............#
      #111#1221#111#
    </plan>
    <plan>
      #===#====#===#
      #...#....#...#
      #.O.#..//#.T.#
      #...#....#...#
      #...+..H.+...#
      ##+###++######
      #............#
      #............#
      #.O..........#
      #............#
      #............#
      #===#====#===#
    </plan>
    <plan>
      #===#====#===#
      #...#....#...#
      #.S.#//..#.O.#
      #...#....#...#
      #...+..H.+...#
      ######++###+##
      #........#...#
      #........#...#
      #.O......+.D.#
      #........#...#
      #........#...#
      #===#====#===#
    </plan>
    <plan>
      pppppppppppppp
      pz]]]]]]]]]]]p
      p]]]]]]]]]zz]p
      p]]]]]]]]]]]]p
      p]]]]]]]]]]]]p
      p]]z]]]]]]]5]p
      p]]]]]]]]]]]]p
      p]]]]]]]]33]]p
      p]]]]]]]]33]]p
      p]]]]]]]]]]]]p
      p]4444]]]]]]]p
      pppppppppppppp
    </plan>
  </prefab>

  <prefab id="glass-offices" uses="office">
    <key char="#" feature="office-wall"/>
    <key char="=" feature="glass-wall"/>
    <key char="1" feature="glass-wall"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="solar-panel" facing="south"/>
    <plan>
      ##==#==#++#==#==##
      #.....#....#.....#
      #.O...#//..#...K.#
      #.....#....#.....#
      #.....+....+.....#
      ##+####....####+##
      #................#
      #................#
      #................#
      #.C..............#
      #................#
      #111#11122111#111#
    </plan>
    <plan>
      #===#===##===#===#
      #.....#....#.....#
      #.O...#..//#...T.#
      #.....#....#.....#
      #.....+..H.+.....#
      ##+#####++########
      #................#
      #................#
      #.O..............#
      #................#
      #................#
      #===#===##===#===#
    </plan>
    <plan>
      #===#===##===#===#
      #.....#....#.....#
      #.S...#//..#...O.#
      #.....#....#.....#
      #.....+..H.+.....#
      ########++#####+##
      #..........#.....#
      #..........#.....#
      #.O........+...D.#
      #..........#.....#
      #..........#.....#
      #===#===##===#===#
    </plan>
    <plan>
      pppppppppppppppppp
      pzz]]]]]]]]]]]]]]p
      p]]]]]]]]]]]]zzz]p
      p]]]]]]]]]]]]]]]]p
      p]]]]]]]]]]]]]]]]p
      p]3333]]]]]]3333]p
      p]]]]]]]]]]]]]]]]p
      p]3333]]]]]]3333]p
      p]]]]]]]z]]]]]]]]p
      p]]]]]]]]]]]]]]]]p
      p]]]]]]]]]]]]]]]]p
      pppppppppppppppppp
    </plan>
  </prefab>

  <prefab id="bank" uses="office">
    <key char="#" feature="bank-wall"/>
    <key char="1" feature="safe"/>
    <key char="2" feature="till" facing="south"/>
    <key char="3" feature="skylight"/>
    <key char="4" feature="bank-sign" facing="south"/>
    <plan>
      ##==#==++==#==##
      #....#....#..11#
      #.O..#//..#.S.1#
      #....#....#....#
      #....+....+....#
      ##+###....###+##
      #..............#
      #..2k2w..w2k2..#
      #..............#
      #.R............#
      #..............#
      ##==#=#++#=#==##
    </plan>
    <plan>
      #===#======#===#
      #....#....#....#
      #.O..#..//#..T.#
      #....#....#....#
      #....+..H.+....#
      ##+####++#######
      #..............#
      #..............#
      #.O............#
      #..............#
      #..............#
      #===#======#===#
    </plan>
    <plan>
      #===#======#===#
      #....#....#....#
      #.S..#//..#..O.#
      #....#....#....#
      #....+..H.+....#
      #######++####+##
      #.........#....#
      #.........#....#
      #.O.......+..D.#
      #.........#....#
      #.........#....#
      #===#======#===#
    </plan>
    <plan>
      pppppppppppppppp
      pz]]]]]]]]]]]]zp
      p]]]]]]]]]]]]]]p
      p]]]]]]]]]]]]]]p
      p]]]]]]]]]]]]]]p
      p]]33]]]]]]33]]p
      p]]33]]]]]]33]]p
      p]]]]]]]]]]]]]]p
      p]]]]]]]]]]]]]]p
      p]]]]]]]]]]]]]]p
      p]]]]]4444]]]]]p
      pppppppppppppppp
    </plan>
  </prefab>

  <prefab id="police-station" uses="office">
    <key char="#" feature="police-wall"/>
    <key char="4" feature="police-sign" facing="south"/>
    <key char="5" feature="mast"/>
    <plan>
      ##==#++#==##
      #..#....#..#
      #J.#//..#.S#
      #..#....#..#
      #..+....+..#
      ##+#....#+##
      #..........#
      #......kkk.#
      #..........#
      #.R........#
      #..........#
      #=#=#++#=#=#
    </plan>
    <plan>
      #===#==#===#
      #..#....#..#
      #.O#..//#T.#
      #..#....#..#
      #..+..H.+..#
      ##+##++#####
      #..........#
      #..........#
      #.O........#
      #..........#
      #..........#
      #===#==#===#
    </plan>
    <plan>
      #===#==#===#
      #..#....#..#
      #.S#//..#O.#
      #..#....#..#
      #..+..H.+..#
      #####++##+##
      #.......#..#
      #.......#..#
      #.O.....+D.#
      #.......#..#
      #.......#..#
      #===#==#===#
    </plan>
    <plan>
      pppppppppppp
      p5]]]]]]]]]p
      p]]]]]]]]]zp
      p]]]]]]]]]]p
      p]]]]]]]]]]p
      p]]]]]]]]]zp
      p]z]]]]]]]]p
      p]]]]]]]]]]p
      p]]]4444]]]p
      p]]]4444]]]p
      p]]]]]]]]]]p
      pppppppppppp
    </plan>
  </prefab>

  <prefab id="playground" uses="park">
    <key char="1" ground="play-surface"/>
    <key char="2" feature="swings" facing="south"/>
    <key char="3" feature="slide" facing="south"/>
    <key char="4" feature="roundabout"/>
    <key char="5" feature="seesaw" facing="east"/>
    <key char="6" ground="sand"/>
    <key char="7" feature="bin"/>
    <key char="f" feature="picket-fence"/>
    <key char="m" feature="bench"/>
    <plan>
      fffff$$fffff
      ft"""$$"mm"f
      f"11111111"f
      f"12222131"f
      f"12222131"f
      $$11111131$$
      $$14411131$$
      f"14415551"f
      f"66611111if
      f"666$$"m7tf
      fffff$$fffff
    </plan>
  </prefab>

  <prefab id="ball-court" uses="park">
    <key char="1" ground="court"/>
    <key char="2" feature="chain-fence" ground="court"/>
    <key char="3" feature="basket-hoop" facing="east"/>
    <key char="4" feature="basket-hoop" facing="west"/>
    <key char="5" feature="bin"/>
    <key char="6" feature="floodlight"/>
    <key char="7" feature="court-lines" facing="east"/>
    <plan>
      2222221111222222
      261111111111mm12
      2111111111111112
      2111111111111112
      2111111111111112
      2311111711111142
      2111111111111112
      2111111111111112
      2111111111111112
      2mm1111111111152
      2222221111222222
    </plan>
  </prefab>

  <prefab id="town-garden" uses="park">
    <key char="1" feature="flower-bed" ground="lawn"/>
    <key char="2" feature="statue" facing="south"/>
    <key char="h" feature="hedge" ground="lawn"/>
    <plan>
      hhhhhh[[hhhhhh
      ht"11"[["11"th
      h""""m[[m""""h
      h1"[[[[[[[["1h
      h""[j[[[[j[""h
      [[[[[[22[[[[[[
      [[[[[[22[[[[[[
      h""[i[[[[j[""h
      h1"[[[[[[[["1h
      h""""m[[m""""h
      ht"11"[["11"th
      hhhhhh[[hhhhhh
    </plan>
  </prefab>

  <prefab id="pond-garden" uses="park">
    <key char="1" feature="flower-bed" ground="lawn"/>
    <key char="2" feature="rock"/>
    <key char="h" feature="hedge" ground="lawn"/>
    <key char="~" ground="pool"/>
    <plan>
      hhhh[[hhhh
      ht"1[[1"th
      h"[[[[[["h
      h"[2~~"[mh
      [[[~~~~[[[
      [[[~~~~[[[
      hm["~~2["h
      h"[[[[[[ih
      h*"1[[1"*h
      hhhh[[hhhh
    </plan>
  </prefab>

  <prefab id="fountain" uses="monument">
    <key char="1" feature="fountain"/>
    <key char="2" ground="cobbles"/>
    <plan>
      j22222j
      2111112
      2111112
      2111112
      2111112
      2111112
      j22222j
    </plan>
  </prefab>

  <prefab id="statue" uses="monument">
    <key char="1" feature="statue" facing="south"/>
    <key char="2" ground="cobbles"/>
    <key char="3" feature="flower-bed" ground="lawn"/>
    <key char="4" feature="bollard" ground="cobbles"/>
    <plan>
      423324
      222222
      321123
      321123
      222222
      422224
    </plan>
  </prefab>

  <prefab id="well" uses="monument">
    <key char="1" feature="well"/>
    <key char="2" ground="cobbles"/>
    <key char="3" feature="trough"/>
    <plan>
      112
      113
      222
    </plan>
  </prefab>

  <prefab id="war-memorial" uses="monument">
    <key char="1" feature="obelisk"/>
    <key char="2" ground="cobbles"/>
    <key char="4" feature="bollard" ground="cobbles"/>
    <plan>
      42224
      21112
      21112
      21112
      42224
    </plan>
  </prefab>

  <prefab id="awning-stall" uses="stall">
    <key char="1" feature="awning" facing="south"/>
    <key char="2" feature="produce" facing="south"/>
    <key char="3" feature="sacks crate" chance="0.7"/>
    <plan>
      3,,
      ,1,
      222
    </plan>
    <variant id="fruit"/>
    <variant id="cloth">
      <key char="2" feature="cloth-table" facing="south"/>
    </variant>
    <variant id="fish">
      <key char="2" feature="fish-table" facing="south"/>
    </variant>
    <variant id="pottery">
      <key char="2" feature="pots"/>
    </variant>
  </prefab>

  <prefab id="corner-stall" uses="stall">
    <key char="1" feature="awning" facing="south"/>
    <key char="2" feature="produce*2 cloth-table fish-table" once="true" facing="south"/>
    <key char="3" feature="sacks crate pots"/>
    <key char="4" feature="handcart" facing="south"/>
    <plan>
      3,,,4
      2,1,4
      2222,
    </plan>
  </prefab>

  <prefab id="parasol-stall" uses="stall">
    <key char="1" feature="big-parasol"/>
    <key char="2" feature="produce pots sacks cloth-table" once="true"/>
    <key char="3" feature="sacks crate"/>
    <plan>
      ,,3,
      2,1,
      2,,2
      ,222
    </plan>
  </prefab>

  <prefab id="market-hall" uses="market-hall">
    <key char="'" feature="arcade"/>
    <key char="1" feature="produce*2 fish-table"/>
    <key char="2" feature="cloth-table pots produce sacks"/>
    <key char="3" feature="till"/>
    <key char="4" feature="floor-lamp"/>
    <key char="5" feature="sacks crate"/>
    <key char="." ground="stone-floor"/>
    <plan>
      #''#''#''#''#''#''#''#
      '..5..............5..'
      '....................'
      #..1122..1122..1122..#
      '....................'
      #/................../#
      #/..3k1...4....1k3../#
      #....................#
      '....................'
      #..2211..2211..2211..#
      '....................'
      '..5..............5..'
      #''#''#''#''#''#''#''#
    </plan>
    <plan>
      #==#==#==#==#==#==#==#
      =.ec....j..........5.=
      =....................=
      #...rrrrrrrrrrrrrr...#
      =...r------------r...=
      =...r------------r...=
      #...r------------r...#
      =...r------------r...=
      =...r------------r...=
      #...rrrrrrrrrrrrrr...#
      =....................=
      =.5..........j....ce.=
      #==#==#==#==#==#==#==#
    </plan>
  </prefab>

  <prefab id="corn-exchange" uses="market-hall">
    <key char="'" feature="arcade"/>
    <key char="1" feature="produce*2 fish-table"/>
    <key char="2" feature="cloth-table pots produce sacks"/>
    <key char="4" feature="floor-lamp"/>
    <key char="5" feature="sacks crate"/>
    <key char="6" feature="awning" facing="south"/>
    <key char="7" feature="produce" facing="south"/>
    <key char="." ground="stone-floor"/>
    <plan>
      #''#''#''#''#''#
      '..5...........'
      '..............'
      #..112....211..#
      '.......4......'
      '..............'
      #..21k....k12..#
      '..............'
      '...........5..'
      #''#''#''#''#''#
      -,,,-,,,,,,-,,,-
      -,6,-,,,,,,-,6,-
      -777-,,,,,,-777-
    </plan>
  </prefab>
</rules>
