<?xml version="1.0" encoding="UTF-8"?>
<!-- Moored ships and quay cranes. -->
<rules>
  <ground id="ship-deck" strength="130" pattern="panels" paint="5c8470 94584c" trim="48504c"/>
  <feature id="ship-hull" kind="wall" strength="200" pattern="plain" paint="24344c 8c2c28 28282c" trim="e8e4d8">
    <wall curved="true" thickness-m="1.1" plinth-m="0.7" band-m="0.25"/>
  </feature>
  <feature id="bulwark" solid-m="1" strength="160" pattern="plain" paint="e0dcd0" trim="f0f0ec">
    <wall curved="true" thickness-m="0.9" band-m="0.15"/>
  </feature>
  <feature id="trawler-side" solid-m="1" strength="140" pattern="plain" paint="2c64a0 b83c30" trim="24405c">
    <wall curved="true" thickness-m="0.8" height-m="1.1" plinth-m="0.3"/>
  </feature>
  <feature id="deckhouse" kind="wall" strength="90" pattern="panels" paint="ecece4" trim="d8702c">
    <wall thickness-m="0.3" band-m="0.15"/>
  </feature>
  <feature id="funnel" width="2" length="2" solid-m="3" strength="120" breaks-to="scrap" paint="c83828 e0a828 2c64a8">
    <cylinder size="2 1.7 2.6" taper="0.9"/>
    <cylinder at="0 0 1.3" size="1.96 1.68 0.5" colour="f0f0ec"/>
    <cylinder at="0 0 2.6" size="1.82 1.55 0.5" colour="1c1c1e"/>
    <cylinder at="0.35 0 3.1" size="0.45 0.45 0.25" colour="34383c" mirror="x"/>
  </feature>
  <feature id="ship-mast" solid-m="0.9" strength="50" breaks-to="scrap">
    <box size="0.6 0.6 0.6" colour="f0f0ec"/>
    <rod from="0 0 0" to="0 0 3.6" radius="0.08" colour="f0f0ec"/>
    <rod from="0 -1.2 2.6" to="0 1.2 2.6" radius="0.05" colour="f0f0ec"/>
    <box at="0.3 0 1.5" size="0.2 1.6 0.16" colour="c4c8cc" turn="30"/>
    <ball at="0 0 3.6" size="0.22 0.22 0.22" colour="fff0c0" glow="1"/>
  </feature>
  <feature id="windlass" solid-m="1" strength="130" breaks-to="scrap">
    <box size="0.9 0.95 0.25" colour="34383c"/>
    <cylinder at="0 0 0.25" size="0.6 0.9 0.6" colour="6c5c48" axis="y"/>
    <cylinder at="0 0.42 0.15" size="0.85 0.1 0.85" colour="3c7c48" axis="y" mirror="y"/>
    <rod from="0.3 0.2 0.5" to="1.8 0.5 0.05" radius="0.06" colour="1c1c1e" mirror="y"/>
  </feature>
  <feature id="fish-boxes" solid-m="0.9" strength="20" fragility="0.2" breaks-to="splinters" spin="15"
           paint="e07828 3c78b8">
    <box size="0.9 0.7 0.26" repeat="3 0 0 0.28" jitter="0.05"/>
    <box at="0 0 0.82" size="0.76 0.56 0.03" colour="b8ccd8"/>
  </feature>
  <feature id="net-drum" solid-m="1.1" strength="70" breaks-to="scrap">
    <cylinder at="0 0 0.15" size="1 1.3 1" colour="3c8c74" axis="y" pattern="mesh"/>
    <cylinder at="0 0.7 0" size="1.3 0.1 1.3" colour="d8702c" axis="y" mirror="y"/>
    <rod from="0 2.3 0" to="-1.5 1.6 4.5" radius="0.11" colour="d8702c" mirror="y"/>
    <rod from="-1.5 -1.6 4.5" to="-1.5 1.6 4.5" radius="0.11" colour="d8702c"/>
  </feature>
  <feature id="crane-leg" kind="wall" strength="260" pattern="plain" paint="e0a820">
    <wall thickness-m="0.7" plinth-m="0.6"/>
  </feature>
  <feature id="crane-cab" kind="wall" strength="80" pattern="panels" paint="e0a820" trim="34383c">
    <wall thickness-m="0.25" band-m="0.15"/>
  </feature>
  <feature id="crane-jib" width="2" length="2" solid-m="2.4" strength="260" breaks-to="scrap" paint="e0a820">
    <box size="1.95 1.95 1.5" pattern="panels"/>
    <box at="-1.3 0 0.5" size="1 1.9 1.2" colour="a8a69e"/>
    <rod from="0.6 0.6 1.4" to="11 0.2 4.6" radius="0.12" mirror="y"/>
    <rod from="0.4 0 2.6" to="11 0 4.7" radius="0.1"/>
    <rod from="1 -0.55 1.52" to="1.7 0 2.85" radius="0.06" mirror="y" repeat="3 1.3 0 0.33"/>
    <rod from="5 -0.4 2.75" to="5.7 0 3.62" radius="0.06" mirror="y" repeat="4 1.3 0 0.33"/>
    <rod from="-0.3 0.7 1.5" to="-0.3 0 5" radius="0.1" mirror="y"/>
    <rod from="-0.3 0 5" to="11 0 4.7" radius="0.035" colour="34383c"/>
    <rod from="-0.3 0 5" to="-1.5 0 1.7" radius="0.035" colour="34383c"/>
    <rod from="11 0 4.6" to="11 0 -0.5" radius="0.04" colour="1c1c1e"/>
    <box at="11 0 -1.1" size="0.45 0.35 0.6" colour="e8b820" pattern="hazard" trim="1c1c1e"/>
    <ball at="-0.3 0 5" size="0.25 0.25 0.25" colour="ff4030" glow="1"/>
  </feature>

  <prefab id="freighter" uses="ship" legend="works" roof="sheet-roof">
    <key char="#" feature="ship-hull"/>
    <key char="4" feature="container"/>
    <key char="6" feature="bollard"/>
    <key char="7" feature="container" chance="0.6" ground="ship-deck"/>
    <key char="8" feature="railing" ground="ship-deck"/>
    <key char="1" feature="bulwark"/>
    <key char="2" ground="ship-deck"/>
    <key char="3" feature="deckhouse"/>
    <key char="5" feature="windlass" facing="east"/>
    <key char="9" feature="funnel"/>
    <key char="0" feature="ship-mast"/>
    <key char="^" ground="sheet-roof"/>
    <plan>
      ~#################################~~~~~~
      ~#........#..........#.........#.###~~~~
      ##........#..........#.........#...###~~
      #.........#..........#.........#.....##~
      #.........+..........#.........#......##
      #...E.....+....W.....+....W....+.!S....#
      #.........#..........+.........#......##
      #.....//..#..........#.........#.....##~
      ##........#..........#.........#...###~~
      ~#........#..........#.........#.###~~~~
      ~##############++#################~~~~~~
      ~~~~~~~~~~~//~~__~~~~~~~~~~//~~~~~~~~~~~
      ~~~~~~~~~~~__~~__~~~~~~~~~~__~~~~~~~~~~~
    </plan>
    <plan>
      -111111111111111111111111111111111------
      -12222222222222222222222222222222111----
      113=3==3=32224444442244444422222222111--
      123...//.322244444422444444222262222211-
      12=.Z....+2224444442244444422x2222222211
      12+......32222222222222222222o2222252221
      12=......=222444444227777772222222222211
      123......322244444422777777222262222211-
      113=3==3=32224444442277777722222222111--
      -12222222222222222222222222222222111----
      -111111111122111111111111112211111------
      -----------__--------------__-----------
      ----------------------------------------
    </plan>
    <plan>
      ----8888888-----------------------------
      -8888222228-----------------------------
      -82223=3=38-----------------------------
      -8992=...=------------------------------
      -8992=...=------------------------------
      -8222+.Q.=------------------------------
      -8222=...=------------------------------
      -8222=...=------------------------------
      -82223=+=38-----------------------------
      -8888222228-----------------------------
      ----8888888-----------------------------
      ----------------------------------------
      ----------------------------------------
    </plan>
    <plan>
      ----------------------------------------
      ----------------------------------------
      -----^^^^^------------------------------
      -----^^^^^------------------------------
      -----^^^^^------------------------------
      -----^^0^^------------------------------
      -----^^^^^------------------------------
      -----^^^^^------------------------------
      -----^^^^^------------------------------
      ----------------------------------------
      ----------------------------------------
      ----------------------------------------
      ----------------------------------------
    </plan>
  </prefab>

  <prefab id="trawler" uses="ship" legend="works">
    <key char="1" feature="trawler-side"/>
    <key char="2" ground="ship-deck"/>
    <key char="3" feature="deckhouse"/>
    <key char="5" feature="windlass" facing="east"/>
    <key char="9" feature="funnel"/>
    <key char="0" feature="ship-mast"/>
    <key char="^" ground="sheet-roof"/>
    <key char="4" feature="fish-boxes"/>
    <key char="6" feature="net-drum" facing="east"/>
    <plan>
      ~111111111111111111111~~~~
      1122222442x233==33222111~~
      124222222222=./..=22222111
      122222622222+..U.+22252221
      124222222222=....=22222111
      11222222222233==33222111~~
      ~111221112211111111111~~~~
      ~~~~__~~~__~~~~~~~~~~~~~~~
      ~~~~__~~~__~~~~~~~~~~~~~~~
    </plan>
    <plan>
      --------------------------
      ------------3====3--------
      ------------=....=--------
      ------------=..Q.=--------
      ------------=....=--------
      ------------3====3--------
      --------------------------
      --------------------------
      --------------------------
    </plan>
    <plan>
      --------------------------
      ------------^^^^^^--------
      ------------^99^^^--------
      ------------^99^0^--------
      ------------^^^^^^--------
      ------------^^^^^^--------
      --------------------------
      --------------------------
      --------------------------
    </plan>
  </prefab>

  <prefab id="quay-crane" uses="crane" legend="works" roof="sheet-roof">
    <key char="w" feature="crane-leg"/>
    <key char="1" feature="crane-jib" facing="south"/>
    <key char="#" feature="crane-cab"/>
    <plan>
      w``````w
      ``!`````
      ````````
      ````````
      ````````
      ````````
      w``````w
    </plan>
    <plan>
      w______w
      --___!--
      --------
      --------
      --------
      --------
      w------w
    </plan>
    <plan>
      rrrrrrrr
      r______r
      r__#+###
      r11=...=
      r11=...=
      r__=...=
      rrr#===#
    </plan>
  </prefab>

  <prefab id="yard-crane" uses="crane" legend="works" roof="none">
    <key char="w" feature="crane-leg"/>
    <key char="1" feature="crane-jib" facing="south"/>
    <plan>
      w````w
      `!````
      ``````
      ````x`
      ``````
      w````w
    </plan>
    <plan>
      rrrrrr
      r____r
      r_11_r
      r_11_r
      r____r
      rrrrrr
    </plan>
  </prefab>
</rules>
