<?xml version="1.0" encoding="UTF-8"?>
<!-- Hangars, towers, terminals and parked aircraft. Wings are high enough to walk under, so only a fuselage takes
     up cells. -->
<rules>
  <ground id="hangar-roof" walkable="false" strength="50" roof="vault" pitch="0.6" eaves-m="0.3" pattern="tin"
          scale="2" paint="98a4ac 6c8068"/>
  <ground id="terminal-roof" walkable="false" strength="50" roof="vault" pitch="0.2" eaves-m="0.8" pattern="panels"
          paint="dce0e4" trim="8ca4b8"/>
  <feature id="tower-wall" kind="wall" strength="110" pattern="chequer" scale="3" paint="e8e8e4" trim="c83828">
    <wall plinth-m="0.3"/>
  </feature>
  <feature id="light-plane" width="2" length="7" solid-m="1.8" strength="50" fragility="0.04" flammability="0.4"
           blast-m="4" blast-damage="60" breaks-to="plane-wreck" paint="c0342c 2c64b0 e0a020">
    <ball at="1.2 0 0.5" size="4.2 1.4 1.45" colour="f0f0ec"/>
    <rod from="0.3 0 1.25" to="-3.3 0 1.55" radius="0.55" colour="f0f0ec" taper="0.25"/>
    <ball at="1.55 0 1.15" size="1.7 1.25 0.85" colour="2c4454"/>
    <box at="0.8 0 1.95" size="1.45 9.6 0.12" colour="f0f0ec"/>
    <box at="0.8 4.4 1.95" size="1.47 0.9 0.14" mirror="y"/>
    <box at="-3 0 1.55" size="0.85 3.2 0.08"/>
    <box at="-3.05 0 1.55" size="1.1 0.1 1.4" taper="0.5 1"/>
    <cone at="3.35 0 1" size="0.45 0.45 0.45" axis="x"/>
    <box at="3.35 0 1.15" size="0.06 1.9 0.14" colour="1c1c1e" roll="35"/>
    <rod from="0.9 0.6 0.9" to="0.9 2.6 1.95" radius="0.035" colour="c4c8cc" mirror="y"/>
    <cylinder at="0.8 0.85 0" size="0.5 0.2 0.5" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="2.6 0 0" size="0.45 0.18 0.45" colour="1c1c1e" axis="y"/>
    <box at="0.8 0 2.07" size="1.45 0.5 0.02"/>
  </feature>
  <feature id="plane-wreck" width="2" length="7" solid-m="1" strength="120" breaks-to="scrap" paint="3c3430">
    <cylinder at="1 0 0" size="3.6 1.4 1.1" axis="x" pattern="rust"/>
    <rod from="-1 0 0.5" to="-3.3 0.4 0.3" radius="0.4" taper="0.3"/>
    <box at="0.8 2.4 0.1" size="1.3 3.8 0.1" colour="6c6864" turn="12" roll="5"/>
    <box at="0.5 -2.2 0.1" size="1.3 3 0.1" colour="54504c" turn="-20"/>
    <rock at="1.2 0 0.7" size="1.8 1 0.5" colour="141210"/>
  </feature>
  <feature id="airliner" width="3" length="15" solid-m="3" strength="120" fragility="0.02" flammability="0.3"
           blast-m="7" blast-damage="90" breaks-to="airliner-wreck" paint="2c64b0 c0342c 2c8c6c">
    <cylinder at="0.8 0 0.6" size="9.4 2.5 2.5" colour="f0f0ec" axis="x"/>
    <ball at="5.4 0 0.6" size="4.1 2.5 2.5" colour="f0f0ec"/>
    <rod from="-3.9 0 1.85" to="-7.4 0 2.5" radius="1.25" colour="f0f0ec" taper="0.2"/>
    <ball at="6.15 0 2" size="1.7 1.8 0.85" colour="2c4454"/>
    <box at="-3 0 2.1" size="0.3 2.46 0.3" colour="2c4454" repeat="12 0.68 0 0"/>
    <cylinder at="0.8 0 0.55" size="9.4 2.54 1.5" axis="x"/>
    <box at="0.9 0 2.95" size="2.2 7 0.22" colour="dce0e4"/>
    <box at="0.7 5.5 2.98" size="1.6 4.6 0.16" colour="dce0e4" mirror="y" turn="5"/>
    <box at="0.5 7.7 2.98" size="1.4 0.5 0.2" mirror="y"/>
    <cylinder at="1.7 3 2.25" size="3.2 0.95 0.95" axis="x" mirror="y"/>
    <cone at="3.5 3 2.5" size="0.5 0.45 0.45" colour="34383c" axis="x" mirror="y"/>
    <box at="3.4 3 2.65" size="0.06 2.5 0.18" colour="1c1c1e" mirror="y" roll="40"/>
    <box at="3.4 3 2.65" size="0.06 2.5 0.18" colour="1c1c1e" mirror="y" roll="-50"/>
    <box at="-6.3 0 2.7" size="2.3 0.2 2.7" taper="0.55 1"/>
    <box at="-6.5 0 5.35" size="1.3 5 0.12" colour="dce0e4"/>
    <cylinder at="0.4 1.2 0" size="0.8 0.35 0.8" colour="1c1c1e" axis="y" mirror="y"/>
    <cylinder at="5.5 0 0" size="0.65 0.35 0.65" colour="1c1c1e" axis="y"/>
  </feature>
  <feature id="airliner-wreck" width="3" length="15" solid-m="1.8" strength="220" breaks-to="scrap"
           like="plane-wreck" size="2.1 1.8 1.7"/>
  <feature id="helicopter" width="2" length="8" solid-m="2.2" strength="70" fragility="0.03" flammability="0.4"
           blast-m="5" blast-damage="70" breaks-to="helicopter-wreck" paint="c83828 e0a820 4c6044 2c5c9c">
    <ball at="1.7 0 0.35" size="4.4 2 2"/>
    <ball at="2.8 0 0.85" size="2.25 1.7 1.35" colour="2c4454"/>
    <box at="1 0 2.1" size="1.9 0.9 0.45" colour="f0f0ec" taper="0.8"/>
    <rod from="0 0 1.5" to="-3.8 0 1.8" radius="0.42" taper="0.35"/>
    <box at="-3.7 0 1.7" size="0.7 0.1 1.2" colour="f0f0ec" taper="0.6 1"/>
    <box at="-2.9 0 1.75" size="0.45 1.7 0.06" colour="f0f0ec"/>
    <rod from="1.3 0 2.5" to="1.3 0 2.95" radius="0.1" colour="34383c"/>
    <box at="1.3 0 2.9" size="9 0.3 0.05" colour="34383c" turn="35"/>
    <box at="1.3 0 2.9" size="9 0.3 0.05" colour="34383c" turn="125"/>
    <rod from="0.2 0.95 0.06" to="3.3 0.95 0.06" radius="0.06" colour="8c9298" mirror="y"/>
    <rod from="0.9 0.95 0.06" to="0.9 0.6 0.6" radius="0.05" colour="8c9298" mirror="y" repeat="2 1.6 0 0"/>
    <box at="-3.75 0.15 2.2" size="1.3 0.04 0.12" colour="34383c" tilt="40"/>
  </feature>
  <feature id="helicopter-wreck" width="2" length="8" solid-m="1.1" strength="130" breaks-to="scrap" paint="3c3430">
    <ball at="1.7 0 -0.2" size="4 1.9 1.6" pattern="rust"/>
    <rock at="2.3 0 0.7" size="1.8 1.3 0.7" colour="141210"/>
    <rod from="0 0 0.6" to="-3.7 0.5 0.2" radius="0.35" taper="0.35"/>
    <box at="1 1.4 0.6" size="4 0.28 0.05" colour="34383c" turn="60" tilt="-12"/>
    <box at="0 -1 0.1" size="3.6 0.28 0.05" colour="34383c" turn="20"/>
  </feature>
  <feature id="plane-sign" width="4" length="4" walkable="true">
    <cylinder size="3.9 3.9 0.01" colour="2c64b0"/>
    <box at="0 0 0.01" size="2.6 0.45 0.01" colour="f0f0ec"/>
    <cylinder at="1.3 0 0.01" size="0.7 0.45 0.01" colour="f0f0ec"/>
    <box at="0.1 0.75 0.01" size="0.55 1.6 0.01" colour="f0f0ec" turn="22" mirror="y"/>
    <box at="-1.2 0.32 0.01" size="0.3 0.7 0.01" colour="f0f0ec" turn="22" mirror="y"/>
  </feature>
  <feature id="windsock" solid-m="0.9" strength="25" breaks-to="scrap">
    <box size="0.5 0.5 0.4" colour="a8a69e"/>
    <rod from="0 0 0" to="0 0 3.5" radius="0.05" colour="f0f0ec"/>
    <rod from="0 0 3.4" to="1.3 1.3 3.1" radius="0.3" colour="f06420" taper="0.45"/>
    <rod from="0.45 0.45 3.3" to="0.75 0.75 3.23" radius="0.27" colour="f0f0ec" taper="0.88"/>
  </feature>
  <feature id="radar-head" width="2" length="2" solid-m="1.6" strength="50" breaks-to="scrap" spin="180">
    <box size="1 1 0.6" colour="c4c8cc"/>
    <rod from="0 0 0.6" to="0 0 1.2" radius="0.14" colour="8c9298"/>
    <box at="0 0 1.1" size="0.2 2.8 0.9" colour="d84828" tilt="20" pattern="grating"/>
    <rod from="0 0 1.1" to="0.9 0 1.4" radius="0.05" colour="8c9298"/>
    <ball at="0 0 2" size="0.2 0.2 0.2" colour="ff4030" glow="1"/>
  </feature>
  <feature id="boarding-steps" length="2" solid-m="1.1" strength="50" breaks-to="scrap">
    <wedge at="0 0 0.2" size="1.9 0.9 1.5" colour="c4c8cc" pattern="boards"/>
    <rod from="0.9 0.45 1" to="-0.9 0.45 2.4" radius="0.04" colour="3464a4" mirror="y"/>
    <cylinder at="0.65 0.42 0" size="0.3 0.1 0.3" colour="1c1c1e" axis="y" mirror="xy"/>
  </feature>

  <prefab id="club-hangar" uses="hangar" legend="works" room="machine-hall">
    <key char="#" feature="tin-wall"/>
    <key char="1" feature="light-plane" facing="south"/>
    <key char="2" feature="workbench"/>
    <key char="3" feature="tool-chest"/>
    <key char="4" ground="hangar-roof"/>
    <key char="5" feature="ridge-vent" ground="hangar-roof"/>
    <key char="6" feature="generator"/>
    <plan>
      ##=#####==###=+###
      #...#.//.........#
      #.O.+...........!#
      #...#........6...=
      #####........6...#
      #.......11......3#
      =...n...11...3o.2=
      #.x.n...11......2#
      +.......11.......+
      =.......11....3..=
      #n......11......u#
      #.......11.......#
      ##''''''''''''''##
      `*``````````````*`
    </plan>
    <plan>
      ##==#==#==#==#==##
      #))))))))))))))))#
      =))))))))))))))))=
      =))rrrrrrrrrrrrrr=
      #))r-------------#
      =))r-------------=
      =))r-------------=
      =))r-------------=
      #))r-------------#
      =))r-------------=
      =))r-------------=
      #))r-------------#
      #==###############
      ------------------
    </plan>
    <plan>
      ^^^444444444444^^^
      ^^^444444444444^^^
      ^z^444444544444^^^
      ^^^444444444444^z^
      ^^^444444444444^z^
      ^^^444444444444^^^
      ^^^444444544444^^^
      ^^^444444444444^^^
      ^^^444444444444^^^
      ^^^444444444444^^^
      ^^^444444544444^^^
      ^^^444444444444^^^
      ^^^444444444444^^^
      ------------------
    </plan>
  </prefab>

  <prefab id="service-hangar" uses="hangar" legend="works" room="machine-hall">
    <key char="#" feature="tin-wall"/>
    <key char="1" feature="helicopter" facing="south"/>
    <key char="2" feature="workbench"/>
    <key char="3" feature="tool-chest"/>
    <key char="4" ground="hangar-roof"/>
    <key char="5" feature="ridge-vent" ground="hangar-roof"/>
    <key char="6" feature="generator"/>
    <key char="7" feature="boarding-steps"/>
    <plan>
      ##=#####=######=###=+###
      #...#.//...............#
      #.O.+.................!#
      #...#...........6......=
      #####......xn...6......#
      #.......22............3#
      =.....................2=
      #.x...................2#
      #..........11..........#
      #..........11..........#
      =......n...11...3o.....=
      #......n...11..........#
      +..........11..........+
      =....7.....11.......3..=
      #n...7.....11.........u#
      #..........11..........#
      ##''''''''''''''''''''##
      `*````````````````````*`
    </plan>
    <plan>
      ##==#==#==#==#==#==#==##
      #))))))))))))))))))))))#
      =))))))))))))))))))))))=
      =))rrrrrrrrrrrrrrrrrrrr=
      #))r-------------------#
      =))r-------------------=
      =))r-------------------=
      #))r-------------------#
      =))r-------------------=
      #))r-------------------#
      =))r-------------------=
      =))r-------------------=
      #))r-------------------#
      =))r-------------------=
      =))r-------------------=
      #))r-------------------#
      #==#####################
      ------------------------
    </plan>
    <plan>
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ^z^^4444444454444444^^^^
      ^^^^4444444444444444^^z^
      ^^^^4444444444444444^^z^
      ^^^^4444444444444444^^^^
      ^^^^4444444454444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444454444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ^^^^4444444444444444^^^^
      ------------------------
    </plan>
  </prefab>

  <prefab id="control-tower" uses="control-tower" legend="works">
    <key char="#" feature="tower-wall"/>
    <key char="1" feature="glass-wall"/>
    <key char="2" feature="radar-head"/>
    <key char="3" feature="mast"/>
    <key char="4" feature="windsock"/>
    <key char="5" feature="control-desk" facing="south"/>
    <key char="w" feature="deckhouse"/>
    <plan>
      ----------
      --##+###--
      --#....#--
      --=.//.#--
      --#....=--
      --#..H.#--
      --#....#--
      --##++##--
      -4`*``````
    </plan>
    <plan>
      ----------
      --##==##--
      --#....#--
      --=....=--
      --=....=--
      --#.//.#--
      --#....#--
      --##==##--
      ----------
    </plan>
    <plan>
      rrrrrrrrrr
      r_w1111w_r
      r_1.55.1_r
      r_+.Q..1_r
      r_1....+_r
      r_1....1_r
      r_1....1_r
      r_w1111w_r
      rrrrrrrrrr
    </plan>
    <plan>
      ----------
      --^^^^^^--
      --^3^^^^--
      --^^^22^--
      --^^^22^--
      --^^^^^^--
      --^^^^^^--
      --^^^^^^--
      ----------
    </plan>
  </prefab>

  <prefab id="watch-office" uses="control-tower" legend="works">
    <key char="#" feature="tower-wall"/>
    <key char="1" feature="glass-wall"/>
    <key char="2" feature="radar-head"/>
    <key char="5" feature="control-desk" facing="south"/>
    <key char="w" feature="deckhouse"/>
    <plan>
      ##+###
      #./..#
      =....=
      #..H.#
      #....#
      ##++##
    </plan>
    <plan>
      ##==##
      #....#
      =....=
      =....=
      #../.#
      ##==##
    </plan>
    <plan>
      w1111w
      1.55.1
      1.Q..1
      1....1
      1....1
      w1111w
    </plan>
    <plan>
      ^^^^^^
      ^^^^^^
      ^^22^^
      ^^22^^
      ^^^^^^
      ^^^^^^
    </plan>
  </prefab>

  <prefab id="terminal" uses="terminal" roof="terminal-roof">
    <key char="#" feature="white-wall"/>
    <key char="1" feature="glass-wall"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="till"/>
    <key char="4" feature="luggage-cart"/>
    <key char="5" feature="conveyor"/>
    <key char="6" feature="windsock"/>
    <key char="7" feature="mast"/>
    <key char="8" feature="plane-sign" facing="south"/>
    <key char="*" feature="wall-lamp"/>
    <key char="T" room="washroom"/>
    <plan>
      #######11##22##11####=##
      #....#............#....#
      #.T..#.//.........#..O.#
      #....+........3k3.+....#
      #....#............#....#
      ######............######
      #..........R...........#
      1..................555.1
      #......................#
      #1112211#111111#1122111#
      ````````*``````*````````
      ```````44`44````````````
    </plan>
    <plan>
      ppppp#11#11##11#11#ppppp
      pzz]]1............1]]]zp
      p]]]]1............1]]]]p
      p88881......C.....18888p
      p8888+............+8888p
      p88881............18888p
      p8888#11#112211#11#8888p
      p]]]]]]]mm]]]]mm]]]]]]]p
      p7]]]]]]]]]]]]]]]]]]]]6p
      pppppppppppppppppppppppp
      ------------------------
      ------------------------
    </plan>
  </prefab>

  <prefab id="air-club" uses="terminal">
    <key char="#" feature="white-wall"/>
    <key char="8" feature="plane-sign" facing="south"/>
    <key char="7" feature="mast"/>
    <key char="1" feature="glass-wall"/>
    <key char="2" feature="glass-door"/>
    <key char="4" feature="luggage-cart"/>
    <key char="6" feature="windsock"/>
    <key char="*" feature="wall-lamp"/>
    <plan>
      ##11#11#22#11#11##
      #....#......#....#
      1....#......#....1
      #.O..+..R...#..C.#
      #....#......+....#
      1....#......#....1
      #....#......#....#
      #1111#112211#1111#
      `44```*`````````!`
    </plan>
    <plan>
      pppppppppppppppppp
      p7]]]]]]]]]]]]]]6p
      p]]]]]]8888]]]]]]p
      p]]]]]]8888]]z]]]p
      p]]z]]]8888]]]]]]p
      p]]]]]]8888]]]]]]p
      p]]]]]]]]]]]]]]]]p
      pppppppppppppppp]p
      ------------------
    </plan>
  </prefab>

  <prefab id="airliner" uses="aeroplane">
    <key char="1" feature="airliner" facing="south"/>
    <key char="2" feature="boarding-steps" facing="east"/>
    <key char="3" feature="luggage-cart"/>
    <key char="4" feature="traffic-cone"/>
    <key char="5" feature="generator"/>
    <plan>
      ,,,,,,,111,,,,,,,
      ,,,,,,,111,,,,,,,
      ,,,,,,,111,,3,,,,
      ,,,,,,,111,,3,,,,
      ,,,,,,,111,,,,,,,
      ,,,,,,,111,,3,,,,
      ,,,,,,,111,,3,,,,
      ,,,,,,,111,,,,,,,
      ,,,,,,,111,,,,,,,
      4,,,,,,111,,,,,,4
      ,,,,,,,111,,,,,,,
      ,,,,,,,111,,,,,,,
      ,,,,,22111,,,,,,,
      ,,,,,,,111,5,,,,,
      ,,,,,,,111,5,,,,,
      ,,,,,,,,4,,,,,,,,
    </plan>
  </prefab>

  <prefab id="light-plane" uses="aeroplane">
    <key char="1" feature="light-plane" facing="south"/>
    <key char="4" feature="traffic-cone"/>
    <key char="5" feature="tool-chest"/>
    <plan>
      ,,,,11,,,,
      ,5,,11,,u,
      ,,,,11,,,,
      ,,,,11,,,,
      ,,,,11,,,,
      ,,,,11,,,,
      4,,,11,,,4
      ,,,,,,,,,,
    </plan>
  </prefab>

  <prefab id="helicopter" uses="aeroplane">
    <key char="1" feature="helicopter" facing="south"/>
    <key char="5" feature="tool-chest"/>
    <plan>
      ,,,11,,,
      ,,,11,,u
      5,,11,,u
      ,,,11,,,
      ,,,11,,,
      ,,,11,,,
      ,,,11,,,
      ,,,11,,,
      ,,,,,,,,
      ,,,,,,,,
    </plan>
  </prefab>
</rules>
