<?xml version="1.0" encoding="UTF-8"?>
<!-- Turbine halls, cooling towers and switchyards. -->
<rules>
  <ground id="cooling-deck" walkable="false"/>
  <feature id="cooling-wall" kind="wall"/>
  <feature id="cooling-rim" solid-m="9"/>
  <feature id="cooling-shell" width="2" length="2" solid-m="9"/>
  <feature id="small-cooling-shell" width="2" length="2" solid-m="9"/>
  <feature id="turbine" width="3" length="8" solid-m="2.4" strength="260" breaks-to="scrap"/>
  <feature id="transformer" width="2" length="2" solid-m="2.2" strength="70" fragility="0.04" flammability="0.3"
           blast-m="4" blast-damage="60" breaks-to="scrap"/>
  <feature id="insulator" solid-m="0.9" strength="35" breaks-to="scrap"/>
  <feature id="pylon" width="3" length="3" solid-m="0.9" strength="200" breaks-to="scrap"/>
  <feature id="lightning-sign" width="3" length="3" walkable="true"/>

  <prefab id="engine-house" uses="turbine-hall" legend="works" room="machine-hall">
    <key char="#" feature="concrete-wall works-brick" once="true"/>
    <key char="1" feature="turbine" facing="south"/>
    <key char="2" feature="transformer"/>
    <key char="3" feature="lightning-sign" facing="south"/>
    <plan>
      ########=##==##=##((#=##
      #.....#.//.............#
      #..E..#..........{.....=
      =.....+..........{.....#
      #.....#...111...111....=
      #######...111...111....#
      #.....#...111...111....=
      #.....#...111...111....#
      =..J..#...111...111....=
      #.....#...111...111....#
      #.....#...111...111....+
      #.....+...111...111.../#
      #.....#.............../=
      #.....#................#
      ###+####=##'''#=###++###
      `````````*``````22``````
      ````````````````22``````
    </plan>
    <plan>
      ##===###==#==#==#==#==##
      =!....#))))))))))))))))#
      =.....+))))))))))))))))=
      #.....#rrrrrrrrrrrrrr))=
      =.....=-------------r))#
      =.....=-------------r))=
      #.....#-------------r))=
      =..Q..=-------------r))#
      #.....#-------------r))=
      =.....=-------------r))=
      =.....=-------------r))#
      #.....#-------------r))=
      =.....=-------------r))=
      =.....=-------------r))#
      ##===###==#==#==#==#==##
      ------------------------
      ------------------------
    </plan>
    <plan>
      ppppppp-----------------
      p]]]]]p-----------------
      p]]]z]p-----------------
      p]]]z]p-----------------
      p]]]]]p-----------------
      p]]]]]p-----------------
      p]z]]]p-----------------
      p]]]]]p-----------------
      p]]]]]p-----------------
      p]333]p-----------------
      p]333]p-----------------
      p]333]p-----------------
      p]]]]]p-----------------
      p]]]]]p-----------------
      ppppppp-----------------
      ------------------------
      ------------------------
    </plan>
  </prefab>

  <prefab id="turbine-hall" uses="turbine-hall" legend="works" room="machine-hall">
    <key char="#" feature="concrete-wall works-brick" once="true"/>
    <key char="1" feature="turbine" facing="south"/>
    <key char="2" feature="transformer"/>
    <key char="3" feature="lightning-sign" facing="south"/>
    <plan>
      ########=##=##=###=##=##=##((#=##
      #.....#.//......................#
      #..E..#..........{.....{........=
      =.....+..........{.....{........#
      #.....#...111...111...111.......=
      #######...111...111...111.......#
      #.....#...111...111...111.......=
      #.....#...111...111...111.......#
      =..J..#...111...111...111.......#
      #.....#...111...111...111.......=
      #.....#...111...111...111.......#
      #.....#...111...111...111.......+
      #.....+......................../#
      #.....#......................../=
      #.....#.........................#
      ###+####=##'''####=##=##=###++###
      `````````*``````22```````````````
      ````````````````22```````````````
    </plan>
    <plan>
      ##===###==#==#==#==#==#==#==#==##
      =!....#)))))))))))))))))))))))))#
      =.....+)))))))))))))))))))))))))=
      #.....#rrrrrrrrrrrrrrrrrrrrrrr))=
      =.....=----------------------r))#
      =.....=----------------------r))=
      #.....#----------------------r))=
      =..Q..=----------------------r))#
      =.....=----------------------r))#
      #.....#----------------------r))=
      =.....=----------------------r))=
      =.....=----------------------r))#
      #.....#----------------------r))=
      =.....=----------------------r))=
      =.....=----------------------r))#
      ##===###==#==#==#==#==#==#==#==##
      ---------------------------------
      ---------------------------------
    </plan>
    <plan>
      ppppppp--------------------------
      p]]]]]p--------------------------
      p]]]z]p--------------------------
      p]]]z]p--------------------------
      p]]]]]p--------------------------
      p]]]]]p--------------------------
      p]z]]]p--------------------------
      p]]]]]p--------------------------
      p]]]]]p--------------------------
      p]]]]]p--------------------------
      p]333]p--------------------------
      p]333]p--------------------------
      p]333]p--------------------------
      p]]]]]p--------------------------
      p]]]]]p--------------------------
      ppppppp--------------------------
      ---------------------------------
      ---------------------------------
    </plan>
  </prefab>

  <prefab id="cooling-tower" uses="cooling-tower" legend="works">
    <key char="#" feature="cooling-wall"/>
    <key char="1" feature="cooling-shell"/>
    <key char="2" feature="cooling-rim" ground="cooling-deck"/>
    <key char="^" ground="cooling-deck"/>
    <key char="~" ground="pool"/>
    <key char="." ground="concrete-floor"/>
    <key char="3" room="machine-hall"/>
    <plan>
      -----##''##-----
      ---###....###---
      --##....3...##--
      -##..........##-
      -#............#-
      ##...{....{...##
      #.....~~~~.....#
      '.....~~~~.....'
      '.....~~~~.....'
      #.....~~~~.....#
      ##...{....{...##
      -#............#-
      -##..........##-
      --##........##--
      ---###....###---
      -----##''##-----
    </plan>
    <plan>
      -----222222-----
      ---222^^^^222---
      --22^^^^^^^^22--
      -22^^^^^^^^^^22-
      -2^^^^^^^^^^^^2-
      22^^^^^^^^^^^^22
      2^^^^^^^^^^^^^^2
      2^^^^^^11^^^^^^2
      2^^^^^^11^^^^^^2
      2^^^^^^^^^^^^^^2
      22^^^^^^^^^^^^22
      -2^^^^^^^^^^^^2-
      -22^^^^^^^^^^22-
      --22^^^^^^^^22--
      ---222^^^^222---
      -----222222-----
    </plan>
  </prefab>

  <prefab id="small-cooling-tower" uses="cooling-tower" legend="works">
    <key char="#" feature="cooling-wall"/>
    <key char="1" feature="small-cooling-shell"/>
    <key char="2" feature="cooling-rim" ground="cooling-deck"/>
    <key char="^" ground="cooling-deck"/>
    <key char="~" ground="pool"/>
    <key char="." ground="concrete-floor"/>
    <key char="3" room="machine-hall"/>
    <plan>
      ----#''#----
      --###..###--
      -##...3..##-
      -#.{....{.#-
      ##..~~~~..##
      '...~~~~...'
      '...~~~~...'
      ##..~~~~..##
      -#.{....{.#-
      -##......##-
      --###..###--
      ----#''#----
    </plan>
    <plan>
      ----2222----
      --222^^222--
      -22^^^^^^22-
      -2^^^^^^^^2-
      22^^^^^^^^22
      2^^^^11^^^^2
      2^^^^11^^^^2
      22^^^^^^^^22
      -2^^^^^^^^2-
      -22^^^^^^22-
      --222^^222--
      ----2222----
    </plan>
  </prefab>

  <prefab id="switchyard" uses="substation" legend="works">
    <key char="1" feature="transformer" facing="south"/>
    <key char="2" feature="insulator" facing="east"/>
    <key char="3" feature="pylon" facing="south"/>
    <key char="4" feature="switchgear"/>
    <key char="5" feature="floodlight"/>
    <plan>
      ffffff[[ffffff
      f[333[[[[[[[5f
      f[333[[2[2[2[f
      f[333[[[[[[[[f
      f[[[[[[2[2[2[f
      f[[[[[[[[[[[[f
      f[11[[11[[11[f
      f[11[[11[[11[f
      f[[[[[[[[[[[[f
      f44[[[[[[[[[[f
      fffff[[[ffffff
    </plan>
  </prefab>

  <prefab id="substation" uses="substation" legend="works">
    <key char="1" feature="transformer" facing="south"/>
    <key char="2" feature="insulator" facing="east"/>
    <key char="3" feature="pylon" facing="south"/>
    <plan>
      fffff[[f
      f333[[[f
      f333[2[f
      f333[[[f
      f[[[[11f
      f2[[[11f
      f[[[[[[f
      ff[[ffff
    </plan>
  </prefab>
</rules>
