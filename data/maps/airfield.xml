<?xml version="1.0" encoding="UTF-8"?>
<!-- Hangars, towers, terminals and parked aircraft. Wings are high enough to walk under, so only a fuselage takes
     up cells. -->
<rules>
  <ground id="hangar-roof" walkable="false" strength="50"/>
  <ground id="terminal-roof" walkable="false" strength="50"/>
  <feature id="tower-wall" kind="wall" strength="110"/>
  <feature id="light-plane" width="2" length="7" solid-m="1.8" strength="50" fragility="0.04" flammability="0.4"
           blast-m="4" blast-damage="60" breaks-to="plane-wreck"/>
  <feature id="plane-wreck" width="2" length="7" solid-m="1" strength="120" breaks-to="scrap"/>
  <feature id="airliner" width="3" length="15" solid-m="3" strength="120" fragility="0.02" flammability="0.3"
           blast-m="7" blast-damage="90" breaks-to="airliner-wreck"/>
  <feature id="airliner-wreck" width="3" length="15" solid-m="1.8" strength="220" breaks-to="scrap"/>
  <feature id="helicopter" width="2" length="8" solid-m="2.2" strength="70" fragility="0.03" flammability="0.4"
           blast-m="5" blast-damage="70" breaks-to="helicopter-wreck"/>
  <feature id="helicopter-wreck" width="2" length="8" solid-m="1.1" strength="130" breaks-to="scrap"/>
  <feature id="windsock" solid-m="0.9" strength="25" breaks-to="scrap"/>
  <feature id="radar-head" width="2" length="2" solid-m="1.6" strength="50" breaks-to="scrap"/>
  <feature id="boarding-steps" length="2" solid-m="1.1" strength="50" breaks-to="scrap"/>

  <prefab id="club-hangar" uses="hangar" legend="works" room="machine-hall">
    <key char="#" feature="tin-wall"/>
    <key char="1" feature="light-plane" facing="south"/>
    <key char="2" feature="workbench"/>
    <key char="3" feature="tool-chest"/>
    <plan>
      ##=#####==###=+###
      #...#.//.........#
      #.O.+...........!#
      #...#............=
      #####............#
      #.......11......3#
      =.......11......2=
      #.x.....11......2#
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
  </prefab>

  <prefab id="service-hangar" uses="hangar" legend="works" room="machine-hall">
    <key char="#" feature="tin-wall"/>
    <key char="1" feature="helicopter" facing="south"/>
    <key char="2" feature="workbench"/>
    <key char="3" feature="tool-chest"/>
    <plan>
      ##=#####=######=###=+###
      #...#.//...............#
      #.O.+.................!#
      #...#..................=
      #####..................#
      #.....................3#
      =.....................2=
      #.x...................2#
      #..........11..........#
      #..........11..........#
      =..........11..........=
      #..........11..........#
      +..........11..........+
      =..........11.......3..=
      #n.........11.........u#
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
  </prefab>

  <prefab id="control-tower" uses="control-tower" legend="works">
    <key char="#" feature="tower-wall"/>
    <key char="1" feature="glass-wall"/>
    <key char="2" feature="radar-head"/>
    <key char="3" feature="mast"/>
    <key char="4" feature="windsock"/>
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
      r_1....1_r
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
      1....1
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

  <prefab id="terminal" uses="terminal">
    <key char="#" feature="white-wall"/>
    <key char="1" feature="glass-wall"/>
    <key char="2" feature="glass-door"/>
    <key char="3" feature="till"/>
    <key char="4" feature="luggage-cart"/>
    <key char="5" feature="conveyor"/>
    <key char="6" feature="windsock"/>
    <key char="7" feature="mast"/>
    <key char="*" feature="wall-lamp"/>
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
      p]]]]1......C.....1]]]]p
      p]]]]+............+]]]]p
      p]]]]1............1]]]]p
      p]]]]#11#112211#11#]]]]p
      p]]]]]]]mm]]]]mm]]]]]]]p
      p7]]]]]]]]]]]]]]]]]]]]6p
      pppppppppppppppppppppppp
      ------------------------
      ------------------------
    </plan>
  </prefab>

  <prefab id="air-club" uses="terminal">
    <key char="#" feature="white-wall"/>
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
      `44```*``````````6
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
