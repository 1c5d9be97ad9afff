<?xml version="1.0" encoding="UTF-8"?>
<!-- Offices, parks, monuments and markets. -->
<rules>
  <ground id="play-surface" pattern="carpet" paint="b85c48 4c8c9c"/>
  <ground id="court" pattern="asphalt" paint="3c7c68 a85844 3c6c9c"/>
  <ground id="market-roof" walkable="false" strength="50" flammability="0.3" roof="hipped" pitch="0.9"
          pattern="glass" paint="7cb0c0" trim="30504c"/>
  <feature id="office-wall" kind="wall" strength="95" pattern="panels" paint="c8ccd0 5c7488 b8a890 4c5460"
           trim="e0e4e8">
    <wall plinth-m="0.3" band-m="0.35"/>
  </feature>
  <feature id="bank-wall" kind="wall" strength="130" pattern="blocks" paint="d0c4a8" trim="e8e0cc">
    <wall thickness-m="0.6" plinth-m="0.6" band-m="0.3"/>
  </feature>
  <feature id="police-wall" kind="wall" strength="110" pattern="brick" paint="c8c0b0" trim="24448c">
    <wall plinth-m="0.4" band-m="0.45"/>
  </feature>
  <feature id="arcade" kind="door" lintel-m="2.7" paint="c84038 2c7c5c 3468a8" trim="e0d8c4">
    <opening width-m="1" head-m="2.7" fill="none"/>
    <wedge at="0.7 0 2.5" size="1.1 1 0.45" on="street" pattern="stripes" trim="f0ece0"/>
  </feature>
  <feature id="bank-sign" width="4" solid-m="2.4" strength="60" breaks-to="scrap">
    <box size="0.95 4 0.3" colour="d0c8b0"/>
    <cylinder at="0.15 -1.6 0.3" size="0.42 0.42 1.7" colour="f0e8d4" repeat="5 0 0.8 0"/>
    <box at="-0.3 0 0.3" size="0.2 3.8 1.7" colour="6c6454"/>
    <ridge at="0 0 2" size="1 4.3 1.3" colour="e0d8c0"/>
    <cylinder at="0.52 0 2.1" size="0.12 0.9 0.9" colour="e0b028" axis="x" glow="0.6"/>
  </feature>
  <feature id="police-sign" width="4" length="2" solid-m="0.6" strength="40" breaks-to="scrap">
    <box size="1.8 3.9 0.4" colour="24448c"/>
    <box at="0 1.45 0.4" size="1.7 0.8 0.02" colour="f0f0ec" pattern="chequer" trim="24448c" mirror="y"/>
    <box at="0.35 0 0.4" size="0.5 0.4 0.04" colour="e8c030" ring="5" taper="0.4"/>
    <cylinder at="0 0 0.4" size="0.8 0.8 0.06" colour="e8c030"/>
    <ball at="0 0 0.45" size="0.4 0.4 0.4" colour="4080ff" glow="1"/>
  </feature>
  <feature id="hoarding" width="4" solid-m="0.9" strength="30" breaks-to="scrap" paint="d84838 2c84c0 e8a828 3c9c6c">
    <box at="-0.2 1.5 0" size="0.5 0.12 1" colour="34383c" mirror="y"/>
    <box at="0 0 0.9" size="0.12 3.9 1.7" tilt="20" glow="0.5"/>
    <cylinder at="-0.05 -1.1 1.2" size="0.3 1.1 1.1" colour="f0f0ec" axis="x" tilt="20" glow="0.8"/>
    <box at="-0.05 0.7 1.3" size="0.26 1.8 0.22" colour="f0f0ec" repeat="2 -0.17 0 0.48" glow="0.8"/>
  </feature>

  <!-- Parks -->
  <feature id="swings" width="4" length="2" foliage-m="0.8" strength="40" breaks-to="scrap">
    <rod from="0.85 1.85 0" to="0 1.75 2.3" radius="0.06" colour="c0342c" mirror="xy"/>
    <rod from="0 -1.8 2.3" to="0 1.8 2.3" radius="0.07" colour="e8b820"/>
    <rod from="0 0.55 2.3" to="0.3 0.55 0.55" radius="0.025" colour="c4c8cc" mirror="y"/>
    <rod from="0 1.1 2.3" to="0.3 1.1 0.55" radius="0.025" colour="c4c8cc" mirror="y"/>
    <box at="0.3 0.82 0.5" size="0.3 0.65 0.06" colour="3464a4" mirror="y"/>
  </feature>
  <feature id="slide" length="4" solid-m="1.1" strength="40" breaks-to="scrap">
    <box at="-1 0.42 0" size="0.08 0.08 2.5" colour="3464a4" mirror="y" repeat="2 -0.8 0 0"/>
    <box at="-1.4 0 1.4" size="0.95 0.95 0.08" colour="a07848"/>
    <cone at="-1.4 0 2.5" size="1.5 1.5 0.7" colour="c0342c"/>
    <wedge at="0.5 0 0" size="2.9 0.66 1.45" colour="e8b820"/>
    <rod from="-0.95 0.36 1.55" to="1.95 0.36 0.12" radius="0.06" colour="d8702c" mirror="y"/>
  </feature>
  <feature id="roundabout" width="2" length="2" solid-m="0.9" strength="50" breaks-to="scrap" spin="180">
    <cylinder at="0 0 0.1" size="1.95 1.95 0.15" colour="c0342c"/>
    <cylinder at="0 0 0.25" size="1.2 1.2 0.01" colour="e8b820"/>
    <rod from="0.85 0 0.25" to="0.7 0 0.85" radius="0.04" colour="3464a4" ring="4"/>
    <rod from="0.7 0 0.85" to="0 0 0.85" radius="0.04" colour="3464a4" ring="4"/>
  </feature>
  <feature id="seesaw" length="3" solid-m="0.6" strength="25" breaks-to="scrap">
    <box size="0.3 0.5 0.45" colour="3464a4" taper="0.5"/>
    <box at="0 0 0.45" size="2.9 0.3 0.07" colour="e8b820" tilt="12"/>
    <box at="1.1 0 0.72" size="0.06 0.4 0.25" colour="c0342c"/>
    <box at="-1.1 0 0.26" size="0.06 0.4 0.25" colour="c0342c"/>
  </feature>
  <feature id="basket-hoop" solid-m="0.9" strength="40" breaks-to="scrap">
    <box at="-0.1 0 0" size="0.7 0.7 0.6" colour="3464a4"/>
    <rod from="0 0 0" to="0.3 0 3" radius="0.07" colour="c4c8cc"/>
    <box at="0.35 0 2.7" size="0.08 1.6 1" colour="f0f0ec"/>
    <cylinder at="0.65 0 2.85" size="0.5 0.5 0.05" colour="f06420"/>
    <cone at="0.65 0 2.45" size="0.25 0.25 0.4" colour="f0f0ec" taper="1.8"/>
  </feature>
  <feature id="court-lines" walkable="true">
    <box at="0.5 0 0" size="0.12 7 0.01" colour="f0f0ec"/>
    <box at="0.5 3.5 0" size="13 0.12 0.01" colour="f0f0ec" mirror="y"/>
    <box at="-6 0 0" size="0.12 7 0.01" colour="f0f0ec" repeat="2 13 0 0"/>
    <cylinder at="0.5 0 0" size="2.6 2.6 0.015" colour="f0f0ec"/>
    <cylinder at="0.5 0 0" size="2.3 2.3 0.02" colour="d8a040"/>
    <box at="-4.5 0 0" size="3 2.6 0.015" colour="f0f0ec" repeat="2 10 0 0"/>
    <box at="-4.5 0 0" size="2.76 2.36 0.02" colour="d8a040" repeat="2 10 0 0"/>
  </feature>

  <!-- Monuments -->
  <feature id="fountain" width="5" length="5" solid-m="0.9" strength="200" light-m="5">
    <box size="4.95 4.95 0.3" colour="a8a090" pattern="slabs"/>
    <cylinder at="0 0 0.3" size="4.9 4.9 0.5" colour="c8c0ac"/>
    <cylinder at="0 0 0.8" size="4.2 4.2 0.01" colour="48a0c4" pattern="pool" trim="a0e4f0"/>
    <cylinder at="0 0 0.8" size="0.7 0.7 0.9" colour="c8c0ac"/>
    <cylinder at="0 0 1.5" size="1 1 0.35" colour="c8c0ac" taper="2"/>
    <cylinder at="0 0 1.85" size="1.7 1.7 0.01" colour="70c0dc"/>
    <cone at="0 0 1.85" size="0.4 0.4 1.3" colour="e0f4fc" glow="0.5"/>
    <rod from="0.95 0 1.85" to="1.45 0 0.8" radius="0.05" colour="d0ecf8" ring="8" glow="0.4"/>
  </feature>
  <feature id="statue" width="2" length="2" solid-m="3" strength="180" paint="5c9484 6c5c40">
    <box size="1.95 1.95 0.35" colour="b0a898"/>
    <box at="0 0 0.35" size="1.3 1.3 1.3" colour="c8c0ac" taper="0.88"/>
    <box at="0 0 1.65" size="1.4 1.4 0.12" colour="b0a898"/>
    <rod from="0 0.2 1.75" to="0 0.14 2.9" radius="0.15" mirror="y"/>
    <box at="0 0 2.75" size="0.4 0.6 0.95" taper="1 1.25"/>
    <ball at="0 0 3.72" size="0.4 0.38 0.46"/>
    <rod from="0 0.38 3.6" to="0.3 0.95 4.3" radius="0.1"/>
    <rod from="0 -0.38 3.6" to="0.1 -0.55 2.8" radius="0.1"/>
    <box at="-0.25 0 2.1" size="0.1 0.95 1.55" colour="paint*0.8" taper="1 0.7"/>
  </feature>
  <feature id="well" width="2" length="2" solid-m="1" strength="110">
    <cylinder size="1.9 1.9 0.9" colour="stone*1.1" pattern="stone"/>
    <cylinder at="0 0 0.9" size="1.3 1.3 0.01" colour="14242c"/>
    <box at="0 0.85 0.9" size="0.14 0.14 1.3" colour="6b4c30" mirror="y"/>
    <cylinder at="0 0 1.6" size="0.2 1.7 0.2" colour="a07848" axis="y"/>
    <ridge at="0 0 2.2" size="2 0.9 0.45" colour="9c5038" turn="90" pattern="pantiles"/>
    <cylinder at="0.55 0.5 0.9" size="0.3 0.3 0.3" colour="8c9298"/>
  </feature>
  <feature id="obelisk" width="3" length="3" solid-m="3" strength="240">
    <box size="2.95 2.95 0.4" colour="a8a090"/>
    <box at="0 0 0.4" size="2.3 2.3 0.4" colour="b8b0a0"/>
    <box at="0 0 0.8" size="1.5 1.5 1" colour="c8c0ac"/>
    <box at="0 0 1.8" size="1.1 1.1 4.6" colour="d4ccb8" taper="0.6"/>
    <box at="0 0 6.4" size="0.66 0.66 0.6" colour="d8b040" taper="0"/>
    <leaves at="0.95 0 0.8" size="0.3 0.6 0.5" colour="b83030" ring="4"/>
  </feature>

  <!-- Markets. An awning shades the cell behind it and one to each side. -->
  <feature id="awning" walkable="true" strength="10" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="c84038 2c7c5c 3468a8 e0a028 8c4484">
    <rod from="0.4 1.45 0" to="0.4 1.45 2.1" radius="0.04" colour="6b4c30" mirror="y"/>
    <rod from="-1.4 1.45 0" to="-1.4 1.45 2.5" radius="0.04" colour="6b4c30" mirror="y"/>
    <box at="-0.7 -1.32 2.3" size="1.9 0.44 0.05" tilt="-12" repeat="4 0 0.88 0"/>
    <box at="-0.7 -0.88 2.3" size="1.9 0.44 0.05" colour="f0ece0" tilt="-12" repeat="3 0 0.88 0"/>
  </feature>
  <feature id="big-parasol" walkable="true" strength="10" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="c84038 e0a028 2c7c8c e8e0c8">
    <rod from="0 0 0" to="0 0 2.4" radius="0.04" colour="6b4c30"/>
    <cone at="0 0 2.2" size="2.9 2.9 0.65"/>
    <rod from="1.45 0 2.22" to="0 0 2.87" radius="0.035" colour="paint*0.7" ring="8"/>
  </feature>
  <feature id="cloth-table" solid-m="0.9" strength="20" flammability="0.8" breaks-to="splinters" burns-to="ashes"
           paint="c84060 3c74b0 e0a028" trim="2c9c8c 8c54a8 f0f0ec">
    <box size="0.9 0.98 0.7" colour="e0d4b8"/>
    <cylinder at="0 -0.32 0.7" size="0.84 0.28 0.26" axis="x"/>
    <cylinder at="0 0 0.7" size="0.84 0.28 0.26" colour="trim" axis="x"/>
    <cylinder at="0 0.32 0.7" size="0.84 0.28 0.26" colour="paint*0.7" axis="x"/>
  </feature>
  <feature id="pots" solid-m="0.9" strength="15" fragility="0.4" spin="180" paint="b86c44 c89060 4c84a8">
    <ball at="0.24 0 0" size="0.55 0.55 0.8" ring="3" jitter="0.04"/>
    <cylinder at="0.24 0 0.72" size="0.28 0.28 0.14" colour="paint*1.15" ring="3"/>
    <cylinder at="0.24 0 0.86" size="0.18 0.18 0.01" colour="2a2624" ring="3"/>
  </feature>
  <feature id="fish-table" solid-m="0.9" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes">
    <box size="0.9 0.98 0.7" colour="3464a4"/>
    <box at="0 0 0.7" size="0.82 0.9 0.05" colour="e8f4f8"/>
    <ball at="0 -0.3 0.74" size="0.66 0.18 0.1" colour="788c9c" repeat="4 0 0.2 0" jitter="0.04"/>
  </feature>
  <feature id="handcart" length="2" solid-m="1" strength="25" flammability="0.8" breaks-to="splinters"
           burns-to="ashes" paint="d84430 f09428 78b040">
    <box at="-0.2 0 0.45" size="1.4 0.85 0.3" colour="a07848"/>
    <cylinder at="-0.2 0.46 0" size="0.85 0.07 0.85" colour="6b4c30" axis="y" mirror="y"/>
    <rod from="0.5 0.35 0.6" to="1 0.35 0.75" radius="0.04" colour="6b4c30" mirror="y"/>
    <ball at="-0.65 0.2 0.7" size="0.36 0.36 0.3" mirror="y" repeat="4 0.3 0 0" jitter="0.04"/>
  </feature>

  <prefab id="office-block" uses="office">
    <key char="#" feature="office-wall"/>
    <key char="=" feature="strip-window"/>
    <key char="1" feature="plate-window"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="skylight"/>
    <key char="4" feature="hoarding" facing="south"/>
    <key char="5" feature="mast"/>
    <key char="/" feature="stairs" facing="north"/>
    <key char="T" room="washroom"/>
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
    <key char="/" feature="stairs" facing="north"/>
    <key char="T" room="washroom"/>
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
    <key char="/" feature="stairs" facing="north"/>
    <key char="T" room="washroom"/>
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
    <key char="/" feature="stairs" facing="north"/>
    <key char="T" room="washroom"/>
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
    <key char="6" ground="market-roof"/>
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
    <plan>
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^66666666666666^^^^
      ^^^^66666666666666^^^^
      ^^^^66666666666666^^^^
      ^^^^66666666666666^^^^
      ^^^^66666666666666^^^^
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^^^^^^^^^^^^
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
