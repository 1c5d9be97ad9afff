<?xml version="1.0" encoding="UTF-8"?>
<!-- Petrol stations, places to eat and sleep, and repair shops. -->
<rules>
  <ground id="forecourt-canopy" walkable="false" strength="40" pattern="panels" paint="e8e8e4" trim="c8c8c4">
    <box at="0.4 0 -0.3" size="0.24 1 0.5" colour="d03428" on="edge" glow="0.7"/>
    <box at="0.2 0 0" size="0.16 1 0.03" colour="e8b820" on="edge"/>
  </ground>
  <feature id="canopy-post" kind="wall" strength="120" light-m="8" pattern="plain" paint="e8e8e4" trim="d03428">
    <wall thickness-m="0.35" band-m="0.4"/>
  </feature>
  <feature id="fuel-pump" solid-m="1.6" strength="20" fragility="0.3" flammability="0.5" blast-m="5"
           blast-damage="80" breaks-to="scrap" light-m="4">
    <box size="0.9 1.5 0.14" colour="c8c8c0"/>
    <box at="0 0 0.14" size="0.55 0.9 0.8" colour="d03428"/>
    <box at="0 0 0.94" size="0.55 0.9 0.6" colour="f0f0ec"/>
    <box at="0 0 1.1" size="0.58 0.6 0.3" colour="203028"/>
    <box at="0 0 1.54" size="0.6 0.96 0.16" colour="d03428" glow="0.7"/>
    <rod from="0 0.48 1.4" to="0 0.72 0.5" radius="0.045" colour="1c1c1e" mirror="y"/>
    <rod from="0 0.72 0.5" to="0 0.48 0.9" radius="0.045" colour="1c1c1e" mirror="y"/>
  </feature>
  <feature id="price-sign" solid-m="1.1" strength="50" light-m="5" breaks-to="scrap">
    <box size="0.7 0.9 0.5" colour="a8a69e"/>
    <box at="0 0 0.5" size="0.3 1.3 3.2" colour="f0f0ec"/>
    <box at="0 0 1.2" size="0.34 1 0.4" colour="30c060" glow="1" repeat="3 0 0 0.7"/>
    <box at="0 0 3.7" size="0.8 1.6 1.3" colour="d03428" glow="0.8"/>
    <ball at="0 0 3.9" size="0.9 0.8 0.8" colour="e8b820" glow="1"/>
  </feature>
  <feature id="burger-sign" width="3" length="3" solid-m="2" strength="50" breaks-to="scrap" light-m="5">
    <box size="2.2 2.2 0.3" colour="34383c"/>
    <cylinder at="0 0 0.3" size="2.6 2.6 0.4" colour="d89c50" glow="0.3"/>
    <cylinder at="0 0 0.7" size="2.85 2.85 0.35" colour="5c3420"/>
    <box at="0 0 1.05" size="2.4 2.4 0.07" colour="f0c020" glow="0.4"/>
    <cylinder at="0 0 1.12" size="3 3 0.12" colour="58b038" glow="0.3"/>
    <cylinder at="0 0 1.24" size="2.7 2.7 0.14" colour="d83828"/>
    <dome at="0 0 1.38" size="2.7 2.7 1" colour="e0a050" glow="0.3"/>
    <ball at="0.65 0 2.2" size="0.16 0.1 0.08" colour="f8f0d0" ring="7" jitter="0.15"/>
  </feature>
  <feature id="motel-sign" solid-m="0.9" strength="40" breaks-to="scrap" light-m="5">
    <box size="0.6 0.6 0.5" colour="a8a69e"/>
    <rod from="0 0 0" to="0 0 6.5" radius="0.09" colour="8c9298"/>
    <box at="0 0 6.2" size="0.25 2.4 1.6" colour="24448c" glow="0.6"/>
    <box at="0 0 6.65" size="0.3 1.8 0.25" colour="f0f0ec" glow="1"/>
    <box at="0 0.85 6.4" size="0.3 0.12 0.8" colour="f0f0ec" mirror="y" glow="1"/>
    <ball at="0 -0.5 6.92" size="0.32 0.34 0.3" colour="f0f0ec" glow="1"/>
    <box at="0 0.25 6.95" size="0.3 1 0.22" colour="f0f0ec" glow="1"/>
  </feature>
  <feature id="diner-wall" kind="wall" strength="60" pattern="tin" paint="d0d8dc" trim="d03428 2ca8a0" glow="0.6">
    <wall plinth-m="0.5" band-m="0.4"/>
  </feature>
  <feature id="car-lift" width="2" length="4" solid-m="2.6" strength="90" breaks-to="car-wreck"
           paint="a83c34 3c6490 3c6c54">
    <box at="0 0.95 0" size="0.3 0.2 2.6" colour="3464a4" mirror="y"/>
    <box at="0 0 1.1" size="2.6 1.9 0.1" colour="e8b820"/>
    <box at="0 0 1.35" size="3.8 1.7 0.6" taper="0.95"/>
    <box at="-0.2 0 1.95" size="2.3 1.55 0.48" colour="2c4454" taper="0.56 0.84"/>
    <box at="-0.2 0 2.43" size="1.35 1.3 0.05"/>
    <cylinder at="1.2 0.77 1.1" size="0.62 0.24 0.62" colour="1c1c1e" axis="y" mirror="xy"/>
  </feature>
  <feature id="spanner-sign" width="4" solid-m="0.9" strength="30" breaks-to="scrap">
    <box at="-0.2 1.5 0" size="0.5 0.12 0.6" colour="34383c" mirror="y"/>
    <box at="0 0 0.5" size="0.14 3.8 1.4" colour="24549c" glow="0.4"/>
    <box at="0 0 1.05" size="0.2 2.2 0.3" colour="f0f0ec" glow="0.8"/>
    <cylinder at="0 1.2 0.75" size="0.2 0.9 0.9" colour="f0f0ec" axis="x" mirror="y" glow="0.8"/>
    <box at="0 1.5 1.03" size="0.24 0.6 0.34" colour="24549c" mirror="y"/>
  </feature>

  <prefab id="corner-garage" uses="petrol-station">
    <key char="1" feature="plate-window"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="dumpster"/>
    <key char="4" feature="gas-bottles"/>
    <key char="5" feature="vending-machine" facing="south"/>
    <key char="6" feature="car" chance="0.7" ground="concrete"/>
    <key char="7" feature="price-sign" facing="south"/>
    <key char="8" feature="fuel-pump" facing="south"/>
    <key char="9" feature="bollard"/>
    <key char="w" feature="canopy-post"/>
    <key char="^" ground="forecourt-canopy"/>
    <plan>
      `##+########`3``uu
      `#....#....#`3```4
      !#....#....1```66`
      `#.S..+..M.1```66`
      `#....#....#```66`
      `#....#....#5``66`
      `##=##11221#``````
      ``````````````````
      ``````````````````
      ````9````9````9```
      ````w`66`w````w```
      ````8`66`8````8```
      ``````66``````````
      ````8`66`8````8```
      ``````````````````
      7`````````````````
    </plan>
    <plan>
      -ppppppppppp------
      -p]]]]]]]]]p------
      -]]zz]]]]z]p------
      -p]]]]]]]]]p------
      -p]]]]]]]]]p------
      -p]]]]]]]]]p------
      -ppppppppppp------
      ------------------
      ---^^^^^^^^^^^^^--
      ---^^^^^^^^^^^^^--
      ---^^^^^^^^^^^^^--
      ---^^^^^^^^^^^^^--
      ---^^^^^^^^^^^^^--
      ------------------
      ------------------
      ------------------
    </plan>
  </prefab>

  <prefab id="service-station" uses="petrol-station">
    <key char="1" feature="plate-window"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="dumpster"/>
    <key char="4" feature="gas-bottles"/>
    <key char="5" feature="vending-machine" facing="south"/>
    <key char="6" feature="car" chance="0.7" ground="concrete"/>
    <key char="7" feature="price-sign" facing="south"/>
    <key char="8" feature="fuel-pump" facing="south"/>
    <key char="9" feature="bollard"/>
    <key char="w" feature="canopy-post"/>
    <key char="^" ground="forecourt-canopy"/>
    <plan>
      `##+##############`3``uu
      `#....#..........#`3```4
      !#....#..........1```66`
      `#.S..+..M.......1```66`
      `#....#..........#```66`
      `#....#..........#5``66`
      `##=##11221111111#``````
      ````````````````````````
      ````````````````````````
      ````````````````````````
      ````````````````````````
      ````9````9````9````9````
      ````w`66`w````w````w````
      ````8`66`8````866``8````
      ``````66```````66```````
      ````8`66`8````866``8````
      ```````````````66```````
      7```````````````````````
    </plan>
    <plan>
      -ppppppppppppppppp------
      -p]]]]]]]]]]]]]]]p------
      -]]zz]]]]z]]]]]]]p------
      -p]]]]]]]]]]]]]]]p------
      -p]]]]]]]]]]]]]]]p------
      -p]]]]]]]]]]]]]]]p------
      -ppppppppppppppppp------
      ------------------------
      ------------------------
      ------------------------
      ---^^^^^^^^^^^^^^^^^^---
      ---^^^^^^^^^^^^^^^^^^---
      ---^^^^^^^^^^^^^^^^^^---
      ---^^^^^^^^^^^^^^^^^^---
      ---^^^^^^^^^^^^^^^^^^---
      ------------------------
      ------------------------
      ------------------------
    </plan>
  </prefab>

  <prefab id="diner" uses="diner">
    <key char="#" feature="diner-wall"/>
    <key char="1" feature="plate-window"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="till"/>
    <key char="4" feature="stool"/>
    <key char="5" feature="parasol-table"/>
    <key char="6" feature="burger-sign"/>
    <plan>
      $##+#=####=##=###
      $#....#.........+
      !#.K..+.kkk3k...#
      $#....#.44444...#
      $###+##.........1
      $1..........C...1
      $1..............1
      $#11111122111111#
      $$$$$$$$$$$$$$$$$
      $$5c$5$$$$$$5c$5$
    </plan>
    <plan>
      -pppppppppppppppp
      -p]zz]]]]]]]]]]]p
      -]]]]]]]]666]]z]p
      -p]]]]]]]666]]]]p
      -p]]]]]]]666]]]]p
      -p]]]z]]]]]]]]]]p
      -p]]]]]]]]]]]]]]p
      -pppppppppppppppp
      -----------------
      -----------------
    </plan>
  </prefab>

  <prefab id="roadside-cafe" uses="diner">
    <key char="1" feature="plate-window"/>
    <key char="2" feature="glass-door"/>
    <key char="5" feature="parasol-table"/>
    <plan>
      ##+#=##=#=##
      #K..#......#
      =...+..C...=
      #...#......+
      #####......#
      $5c$#112211#
      $$$$$$$$$$$$
      c5$$5c$$$c5$
    </plan>
  </prefab>

  <prefab id="motel" uses="diner">
    <key char="1" feature="vending-machine" facing="south"/>
    <key char="2" feature="motel-sign" facing="south"/>
    <plan>
      ##=+###=####=####=+##$
      #....#....#....#....#$
      #..R.#..B.#..B.+..B.#$
      #....#....#....#....#$
      #....#....#....#....#$
      #+#=##+#=##+#=##+#=##$
      $$$$$$$1$$$$$$$$$$$$$$
      $/$$$$$$$$$$$$$$$$$$/$
      $$$$$w$$$$w$j$$w$$$$$2
    </plan>
    <plan>
      ##=####=####=####=###-
      #....#....#....#....#-
      #..B.#..B.+..B.#..B.#-
      #....#....#....#....#-
      #....#....#....#....#-
      #+#=##+#=##+#=##+#=##r
      r````````````````````r
      r````````````````````r
      rrrrrrrrrrrrrrrrrrrrrr
    </plan>
  </prefab>

  <prefab id="repair-shop" uses="workshop" legend="works">
    <key char="1" feature="car-lift" facing="south"/>
    <key char="2" feature="tyres"/>
    <key char="3" feature="car-wreck car*2"/>
    <key char="4" feature="spanner-sign" facing="south"/>
    <key char="5" feature="skylight"/>
    <plan>
      -###+##==##=##
      -#........#O.#
      !#.11..G..#..=
      -#.11.....+..#
      -=.11.....#..#
      -#.11.....####
      -#...........=
      -#...........#
      -#(((#''''#+##
      `2```*``````22
      `2`````````uo`
    </plan>
    <plan>
      -ppppppppppppp
      -p]]]]]]]]]z]p
      -]]]]55]]]]]]p
      -p]]]55]]]]]]p
      -p]]]]]]]]z]]p
      -p]z]]]]]]]]]p
      -p]]]]]]]]]]]p
      -p]]]4444]]]]p
      -ppppppppppppp
      --------------
      --------------
    </plan>
  </prefab>

  <prefab id="machine-shop" uses="workshop" legend="works" roof="tin-roof lean-to-roof">
    <key char="1" feature="lathe"/>
    <key char="2" feature="tyres cable-drum barrel"/>
    <plan>
      ##==#+###
      #.......#
      #.11.G..=
      =.......#
      #.......=
      #.......#
      ##'''#+##
      2*`````22
    </plan>
  </prefab>
</rules>
