<?xml version="1.0" encoding="UTF-8"?>
<!-- Petrol stations, places to eat and sleep, and repair shops. -->
<rules>
  <ground id="forecourt-canopy" walkable="false" strength="40"/>
  <feature id="canopy-post" kind="wall" strength="120" light-m="8"/>
  <feature id="fuel-pump" solid-m="1.6" strength="20" fragility="0.3" flammability="0.5" blast-m="5"
           blast-damage="80" breaks-to="scrap" light-m="4"/>
  <feature id="price-sign" solid-m="1.1" strength="50" light-m="5" breaks-to="scrap"/>
  <feature id="burger-sign" width="3" length="3" solid-m="2" strength="50" breaks-to="scrap" light-m="5"/>
  <feature id="motel-sign" solid-m="0.9" strength="40" breaks-to="scrap" light-m="5"/>
  <feature id="diner-wall" kind="wall" strength="60"/>
  <feature id="car-lift" width="2" length="4" solid-m="2.6" strength="90" breaks-to="car-wreck"/>
  <feature id="spanner-sign" width="4" solid-m="0.9" strength="30" breaks-to="scrap"/>

  <prefab id="corner-garage" uses="petrol-station">
    <key char="1" feature="plate-window"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="dumpster"/>
    <key char="4" feature="gas-bottles"/>
    <key char="5" feature="vending-machine" facing="south"/>
    <key char="6" feature="car" chance="0.7" ground="concrete"/>
    <key char="7" feature="price-sign" facing="south"/>
    <key char="8" feature="fuel-pump" facing="east"/>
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
      ````9````9````9```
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
      ------------------
      ---^^^^^^^^^^^^^--
      ---^^^^^^^^^^^^^--
      ---^^^^^^^^^^^^^--
      ------------------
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
    <key char="8" feature="fuel-pump" facing="east"/>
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
      ````9````9````966``9````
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
      ------------------------
      ---^^^^^^^^^^^^^^^^^^---
      ---^^^^^^^^^^^^^^^^^^---
      ---^^^^^^^^^^^^^^^^^^---
      ------------------------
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

  <prefab id="machine-shop" uses="workshop" legend="works">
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
