<?xml version="1.0" encoding="UTF-8"?>
<!-- Turbine halls, cooling towers and switchyards. -->
<rules>
  <ground id="cooling-deck" walkable="false" roof="cone" pitch="0.05" eaves-m="0" pattern="concrete" paint="a8a69e"/>
  <feature id="cooling-wall" kind="wall" pattern="concrete" paint="98968e" trim="7c7a74">
    <wall curved="true" thickness-m="1" plinth-m="0.4"/>
  </feature>
  <feature id="cooling-rim" solid-m="9">
    <box size="0.05 0.05 0.05" colour="a8a69e"/>
  </feature>
  <feature id="cooling-shell" width="2" length="2" solid-m="9" paint="c0beb4">
    <cylinder size="16.4 16.4 3" taper="0.82" pattern="concrete"/>
    <cylinder at="0 0 3" size="13.45 13.45 3" taper="0.86" pattern="concrete"/>
    <cylinder at="0 0 6" size="11.57 11.57 2.2" taper="0.96" pattern="concrete"/>
    <cylinder at="0 0 8.2" size="11.1 11.1 1.8" taper="1.05" pattern="concrete"/>
    <cylinder at="0 0 9.1" size="11.45 11.45 0.5" colour="b84838" taper="1.015"/>
    <cylinder at="0 0 10" size="10.7 10.7 0.02" colour="4c4c4c"/>
    <cylinder at="0 0 10.02" size="9.4 9.4 0.02" colour="303234"/>
    <cylinder at="0.3 0.3 10.04" size="7.4 7.4 0.02" colour="202224"/>
    <ball at="5.75 0 10" size="0.3 0.3 0.3" colour="ff4030" glow="1" ring="4"/>
  </feature>
  <feature id="small-cooling-shell" width="2" length="2" solid-m="9" like="cooling-shell" size="0.76 0.76 0.85"/>
  <feature id="turbine" width="3" length="8" solid-m="2.4" strength="260" breaks-to="scrap" paint-by="structure"
           paint="3c8074 3c68a4 c89c30">
    <box size="7.9 2.9 0.5" colour="a8a69e"/>
    <cylinder at="-2.6 0 0.3" size="2.2 1.7 1.7" colour="c4c8cc" axis="x" taper="1.35"/>
    <cylinder at="-0.3 0 0.1" size="2.4 2.7 2.5" axis="x"/>
    <cylinder at="-1.4 0 0.05" size="0.14 2.8 2.6" colour="paint*0.7" axis="x" repeat="3 1.1 0 0"/>
    <cylinder at="1.2 0 1" size="0.8 0.6 0.6" colour="e0e4e8" axis="x"/>
    <cylinder at="2.7 0 0.3" size="2.3 2.1 2.1" colour="b84030" axis="x"/>
    <rod from="-2.7 0 2" to="-2.7 0 2.9" radius="0.25" colour="c4c8cc"/>
    <rod from="-2.7 0 2.9" to="-0.3 0 2.9" radius="0.25" colour="c4c8cc"/>
    <rod from="-0.3 0 2.9" to="-0.3 0 2.4" radius="0.25" colour="c4c8cc"/>
    <box at="0 1.42 0.5" size="7.9 0.08 0.02" colour="e8b820" mirror="y"/>
  </feature>
  <feature id="transformer" width="2" length="2" solid-m="2.2" strength="70" fragility="0.04" flammability="0.3"
           blast-m="4" blast-damage="60" breaks-to="scrap" paint="7c8c88">
    <box size="1.95 1.95 0.2" colour="a8a69e"/>
    <box at="0 0 0.2" size="1.3 1.3 1.6"/>
    <box at="-0.5 0 0.4" size="0.08 1.9 1.2" colour="paint*0.8" repeat="6 0.2 0 0"/>
    <cylinder at="-0.65 0 1.9" size="0.5 1.3 0.5" colour="paint*1.15" axis="y"/>
    <cylinder at="0.2 -0.45 1.8" size="0.26 0.26 0.1" colour="8c4c30" repeat="5 0 0 0.17"/>
    <cylinder at="0.2 0 1.8" size="0.26 0.26 0.1" colour="8c4c30" repeat="5 0 0 0.17"/>
    <cylinder at="0.2 0.45 1.8" size="0.26 0.26 0.1" colour="8c4c30" repeat="5 0 0 0.17"/>
    <box at="0.66 0 1" size="0.03 0.45 0.45" colour="e8b820"/>
  </feature>
  <feature id="insulator" solid-m="0.9" strength="35" breaks-to="scrap" joins="busbar">
    <box size="0.55 0.55 0.9" colour="8c9298"/>
    <cylinder at="0 0 1" size="0.38 0.38 0.09" colour="8c4c30" repeat="7 0 0 0.18"/>
    <rod from="0 0 0.9" to="0 0 2.4" radius="0.05" colour="c4c8cc"/>
    <rod from="-1 0 2.4" to="1 0 2.4" radius="0.04" colour="c88850"/>
  </feature>
  <feature id="pylon" width="3" length="3" solid-m="0.9" strength="200" breaks-to="scrap" paint="9ca4ac">
    <box at="1.25 1.25 0" size="0.5 0.5 0.9" colour="a8a69e" mirror="xy"/>
    <box size="2.6 2.6 0.6" colour="a8a69e"/>
    <rod from="1.25 1.25 0.5" to="0.35 0.35 7" radius="0.07" mirror="xy"/>
    <rod from="0.35 0.35 7" to="0 0 11.5" radius="0.06" mirror="xy"/>
    <rod from="1.2 -1.2 0.9" to="0.9 0.9 3" radius="0.04" ring="4"/>
    <rod from="1.2 1.2 0.9" to="0.9 -0.9 3" radius="0.04" ring="4"/>
    <rod from="0.9 -0.9 3" to="0.62 0.62 5" radius="0.04" ring="4"/>
    <rod from="0.9 0.9 3" to="0.62 -0.62 5" radius="0.04" ring="4"/>
    <rod from="0.62 -0.62 5" to="0.35 0.35 7" radius="0.04" ring="4"/>
    <rod from="0 -3 7" to="0 3 7" radius="0.07" repeat="2 0 0 2"/>
    <rod from="0 3 7" to="0 0 8" radius="0.05" mirror="y" repeat="2 0 0 2"/>
    <cylinder at="0 2.9 6.2" size="0.22 0.22 0.8" colour="70b0a8" mirror="y" repeat="2 0 0 2"/>
  </feature>
  <feature id="lightning-sign" width="3" length="3" walkable="true">
    <cylinder size="2.95 2.95 0.01" colour="e8b820"/>
    <rod from="0.1 0.42 0" to="-1.2 -0.3 0" radius="0.2" colour="1c1c1e" taper="0.6"/>
    <rod from="0.1 0.42 0" to="-0.1 -0.42 0" radius="0.18" colour="1c1c1e"/>
    <rod from="-0.1 -0.42 0" to="1.25 0.3 0" radius="0.2" colour="1c1c1e" taper="0.1"/>
  </feature>

  <prefab id="engine-house" uses="turbine-hall" legend="works" room="machine-hall">
    <key char="#" feature="concrete-wall works-brick" once="true"/>
    <key char="4" ground="metal-roof"/>
    <key char="5" feature="ridge-light" facing="east" ground="metal-roof"/>
    <key char="6" feature="flue"/>
    <key char="7" feature="switchgear"/>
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
      ###+####=##'''#=#####+##
      `````````*``````22`22```
      ````````````````22`22```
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
      ppppppp44444444444444444
      p]]]]6p44444444444444444
      p]]]]]p44444444444444444
      p]]]]]p44444444444444444
      p6]]]]p44444444444444444
      p]]]]zp44444444444444444
      p]z]]]p44444444444444444
      p]]]]]p44555555555555544
      p]]]]]p44444444444444444
      p]333]p44444444444444444
      p]333]p44444444444444444
      p]333]p44444444444444444
      p]]]]]p44444444444444444
      p]]]]]p44444444444444444
      ppppppp44444444444444444
      ------------------------
      ------------------------
    </plan>
  </prefab>

  <prefab id="turbine-hall" uses="turbine-hall" legend="works" room="machine-hall">
    <key char="#" feature="concrete-wall works-brick" once="true"/>
    <key char="4" ground="metal-roof"/>
    <key char="5" feature="ridge-light" facing="east" ground="metal-roof"/>
    <key char="6" feature="flue"/>
    <key char="7" feature="switchgear"/>
    <key char="1" feature="turbine" facing="south"/>
    <key char="2" feature="transformer"/>
    <key char="3" feature="lightning-sign" facing="south"/>
    <plan>
      ########=##=##=###=##=##=##((#=##
      #.....#.//......................#
      #..E..#..........{.....{........=
      =.....+..........{.....{........#
      #.....#...111...111...111.......=
      #######...111...111...111..{....#
      #.....#...111...111...111..{....=
      #.....#...111...111...111..{....#
      =..J..#...111...111...111..{....#
      #.....#...111...111...111.......=
      #.....#...111...111...111.77x...#
      #.....#...111...111...111.......+
      #.....+......................../#
      #.....#......................../=
      #.....#.........................#
      ###+####=##'''####=##=##=###++###
      `````````*``````22``22``22```````
      ````````````````22``22``22```````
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
      ppppppp44444444444444444444444444
      p]]]]6p44444444444444444444444444
      p]]]]]p44444444444444444444444444
      p]]]]]p44444444444444444444444444
      p6]]]]p44444444444444444444444444
      p]]]]zp44444444444444444444444444
      p]z]]]p44444444444444444444444444
      p]]]]]p44555555555555555555555544
      p]]]]]p44444444444444444444444444
      p]]]]]p44444444444444444444444444
      p]333]p44444444444444444444444444
      p]333]p44444444444444444444444444
      p]333]p44444444444444444444444444
      p]]]]]p44444444444444444444444444
      p]]]]]p44444444444444444444444444
      ppppppp44444444444444444444444444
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
