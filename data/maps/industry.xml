<?xml version="1.0" encoding="UTF-8"?>
<!-- Warehouses, factories, and the offices, tanks and stacks that stand round them. -->
<rules>
  <ground id="barrel-roof" walkable="false" strength="50" roof="vault" pitch="0.5" eaves-m="0.2" pattern="tin"
          scale="1.6" paint="9ca4a8 7c9480 a0704c"/>
  <feature id="tower-leg" kind="wall" strength="160" pattern="plain" paint="7c8488">
    <wall thickness-m="0.35"/>
  </feature>
  <feature id="site-cabin-wall" kind="wall" strength="40" pattern="tin" paint="d8b030 3c70a8 d8d8d0" trim="50545c">
    <wall thickness-m="0.2" band-m="0.15" plinth-m="0.15"/>
  </feature>
  <feature id="oil-tank" width="6" length="6" solid-m="5" strength="70" fragility="0.05" flammability="0.3"
           blast-m="10" blast-damage="120" breaks-to="tank-wreck" paint="e0e0d8 c8ccd0">
    <box size="5.95 5.95 0.9" colour="a8a69e" pattern="concrete"/>
    <cylinder at="0 0 0.9" size="5.7 5.7 3.8"/>
    <cylinder at="0 0 3.6" size="5.76 5.76 0.5" colour="d03424"/>
    <cone at="0 0 4.7" size="5.8 5.8 0.6" colour="paint*1.05" taper="0.1"/>
    <rod from="2.85 0 4.72" to="0.3 0 5.3" radius="0.03" colour="paint*0.8" ring="10"/>
    <cylinder at="0 0 5.25" size="0.8 0.8 0.25" colour="8c9298"/>
    <box at="2.87 0 0.9" size="0.12 0.5 3.9" colour="e8b820" pattern="grating"/>
    <box at="0 0 1.9" size="5.74 0.9 0.9" colour="f08c20" ring="2"/>
    <box at="0 0 1.9" size="0.9 5.74 0.9" colour="f08c20"/>
  </feature>
  <feature id="tank-wreck" width="6" length="6" solid-m="1.8" strength="300" breaks-to="scrap" paint="3c3430">
    <box size="5.95 5.95 0.9" colour="54504c" pattern="concrete"/>
    <cylinder at="0 0 0.9" size="5.5 5.5 0.05" colour="141210"/>
    <box at="2.7 0 0.9" size="0.1 1.5 1.4" pattern="rust" ring="11" tilt="-20" jitter="0.25" chance="0.85"/>
    <rock at="0 0 0.9" size="2.6 2 0.6" colour="7c4a30"/>
  </feature>
  <feature id="gas-sphere" width="4" length="4" solid-m="4.5" strength="60" fragility="0.05" flammability="0.3"
           blast-m="8" blast-damage="110" breaks-to="scrap">
    <box size="3.95 3.95 0.6" colour="a8a69e"/>
    <ball at="0 0 0.8" size="3.9 3.9 3.9" colour="e8e8e0"/>
    <cylinder at="0 0 2.55" size="3.96 3.96 0.4" colour="d03424"/>
    <rod from="1.85 0 0.6" to="1.85 0 2.6" radius="0.1" colour="8c9298" ring="6"/>
    <cylinder at="0 0 4.6" size="1 1 0.15" colour="e8b820"/>
  </feature>
  <feature id="fuel-tank" width="2" length="6" solid-m="2.4" strength="40" fragility="0.12" flammability="0.4"
           blast-m="6" blast-damage="90" breaks-to="scrap">
    <box at="1.7 0 0" size="0.5 1.8 0.8" colour="a8a69e" mirror="x"/>
    <cylinder at="0 0 0.45" size="4.8 1.9 1.9" colour="e8e8e0" axis="x"/>
    <ball at="2.4 0 0.45" size="1.1 1.9 1.9" colour="e8e8e0" mirror="x"/>
    <cylinder at="1.6 0 0.42" size="0.4 1.96 1.96" colour="d03424" axis="x" mirror="x"/>
    <cylinder at="0 0 2.3" size="0.5 0.5 0.2" colour="8c9298"/>
    <box at="0 0 1.1" size="0.6 1.94 0.55" colour="f08c20"/>
  </feature>
  <feature id="chemical-vat" width="3" length="3" solid-m="5" strength="180" breaks-to="scrap" paint-by="structure"
           paint="b8c0c8 6c9c84">
    <box size="2.95 2.95 0.6" colour="a8a69e"/>
    <cylinder at="0 0 0.6" size="2.7 2.7 3.6"/>
    <dome at="0 0 4.2" size="2.7 2.7 0.8"/>
    <cylinder at="0 0 1.6" size="2.78 2.78 0.12" colour="paint*0.7" repeat="3 0 0 1.2"/>
    <rod from="0 0 4.9" to="0 0 5.4" radius="0.14" colour="e8b820"/>
    <rod from="0 0 5.4" to="1.45 0 5.4" radius="0.14" colour="e8b820"/>
    <rod from="1.45 0 5.4" to="1.45 0 0.6" radius="0.14" colour="e8b820"/>
  </feature>
  <feature id="water-tank" width="3" length="3" solid-m="4" strength="140" breaks-to="scrap" paint="88b4cc d8dcd8">
    <cylinder size="2.4 2.4 0.6" colour="paint*0.8" taper="1.35"/>
    <cylinder at="0 0 0.6" size="3.3 3.3 2.4"/>
    <cylinder at="0 0 1.5" size="3.36 3.36 0.6" colour="2c64a8"/>
    <cone at="0 0 3" size="3.5 3.5 1" colour="paint*1.05"/>
    <ball at="0 0 3.9" size="0.3 0.3 0.3" colour="ff4030" glow="1"/>
  </feature>
  <feature id="wooden-tank" width="3" length="3" solid-m="4" strength="80" flammability="0.2" breaks-to="splinters">
    <cylinder size="3.1 3.1 2.8" colour="84603c" pattern="planks"/>
    <cylinder at="0 0 0.4" size="3.16 3.16 0.09" colour="34383c" repeat="3 0 0 1"/>
    <cone at="0 0 2.8" size="3.5 3.5 1.1" colour="5c6064"/>
    <rod from="1.5 0 0.5" to="2.8 0 -0.4" radius="0.14" colour="34383c"/>
  </feature>
  <feature id="brick-stack" width="3" length="3" solid-m="12">
    <box size="2.95 2.95 2" colour="8c4c3c" pattern="brick"/>
    <box at="0 0 2" size="3 3 0.2" colour="a8a69e"/>
    <cylinder at="0 0 2.2" size="2.6 2.6 10" colour="9c5440" pattern="brick" taper="0.65"/>
    <cylinder at="0 0 12" size="1.75 1.75 0.6" colour="5c3830" taper="1.15"/>
    <cylinder at="0 0 12.6" size="1.45 1.45 0.02" colour="0c0c0c"/>
  </feature>
  <feature id="banded-stack" width="3" length="3" solid-m="12">
    <box size="2.95 2.95 1.3" colour="a8a69e" pattern="concrete"/>
    <cylinder at="0 0 1.3" size="2.7 2.7 6.7" colour="b8b6ae" taper="0.76" pattern="concrete"/>
    <cylinder at="0 0 8" size="2.06 2.06 1.2" colour="c83828" repeat="3 0 0 2.2"/>
    <cylinder at="0 0 9.2" size="2.04 2.04 1" colour="f0f0ec" repeat="2 0 0 2.2"/>
    <cylinder at="0 0 13.6" size="1.6 1.6 0.02" colour="0c0c0c"/>
    <cylinder at="0 0 7.9" size="2.7 2.7 0.1" colour="34383c"/>
    <ball at="1.05 0 13" size="0.2 0.2 0.2" colour="ff4030" glow="1" ring="4"/>
  </feature>
  <feature id="flue" solid-m="3" strength="70" breaks-to="scrap">
    <box size="0.95 0.95 0.6" colour="8c9298"/>
    <cylinder at="0 0 0.6" size="0.75 0.75 3.4" colour="b0b4b8"/>
    <cylinder at="0 0 3.3" size="0.8 0.8 0.4" colour="c0342c"/>
    <cylinder at="0 0 4" size="0.56 0.56 0.02" colour="0c0c0c"/>
  </feature>
  <feature id="barrier-arm" solid-m="1" strength="30" breaks-to="scrap">
    <box size="0.5 0.5 1.05" colour="e8b820"/>
    <rod from="0 0 0.95" to="1.8 0 3.2" radius="0.07" colour="f0f0ec"/>
    <rod from="0.3 0 1.325" to="0.55 0 1.64" radius="0.08" colour="c0342c" repeat="3 0.55 0 0.69"/>
  </feature>

  <prefab id="goods-shed" uses="warehouse" legend="works" room="machine-hall">
    <key char="1" ground="tin-roof"/>
    <key char="2" feature="ridge-light" facing="south" ground="tin-roof"/>
    <plan>
      ##=#####===##((=###
      #....#..//........#
      #.O..+............#
      #....#............=
      ###=##............#
      #.................#
      #........W........#
      +.................+
      #................!#
      #.................#
      ##''''###((((###+##
      `*`````n*``````````
      x``````n`````````no
    </plan>
    <plan>
      ##=###=#===#==#==##
      #....#))))))x))))n#
      =.S..+))))))))))))=
      #....#))))))))))))=
      ##==##rrrrrrrrrr))#
      =--------------r))=
      #--------------r))#
      =--------------r))=
      =--------------r))=
      #--------------r))#
      ##==#==#===#==#==##
      -------------------
      -------------------
    </plan>
    <plan>
      111111111^111111111
      111111111^111111111
      111121111^111121111
      111121111^111121111
      111121111^111121111
      111121111^111121111
      111121111^111121111
      111121111^111121111
      111121111^111121111
      111111111^111111111
      111111111^111111111
      -------------------
      -------------------
    </plan>
  </prefab>

  <prefab id="bonded-store" uses="warehouse" legend="works" room="machine-hall">
    <key char="1" ground="barrel-roof"/>
    <key char="2" feature="ridge-light" facing="south" ground="barrel-roof"/>
    <plan>
      ##=#####==###==##((=###
      #....#..//............#
      #.O..+................#
      #....#................=
      ###=##................#
      #.....................#
      =..........W..........=
      =.....................=
      #.....................#
      #.....................#
      +.....................+
      #....................!#
      #.....................#
      ##''''###((((###''''+##
      `*`````n*``````*```````
      x``````n`````````````no
    </plan>
    <plan>
      ##=###=#==#=#==#==#==##
      #....#))))))x))))))))n#
      =.S..+))))))))))))))))=
      #....#))))))))))))))))=
      ##==##rrrrrrrrrrrrrr))#
      =------------------r))=
      =------------------r))=
      =------------------r))=
      =------------------r))=
      #------------------r))#
      =------------------r))=
      =------------------r))=
      #------------------r))#
      ##==#==#==#=#==#==#==##
      -----------------------
      -----------------------
    </plan>
    <plan>
      1111111^1111111^1111111
      1111111^1111111^1111111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1112111^1112111^1112111
      1111111^1111111^1111111
      1111111^1111111^1111111
      -----------------------
      -----------------------
    </plan>
  </prefab>

  <prefab id="depot" uses="warehouse" legend="works" room="machine-hall">
    <key char="1" ground="metal-roof"/>
    <key char="2" feature="ridge-light" facing="south" ground="metal-roof"/>
    <plan>
      ##=#####==#####==##((=###
      #....#..//..............#
      #.O..+..................#
      #....#..................=
      ###=##..................#
      #.......................#
      =...........W...........=
      #.......................#
      #.......................#
      =.......................=
      #.......................#
      #.......................#
      +.......................+
      #......................!#
      #.......................#
      ##''''###((((###''''##+##
      `*`````n*``````*`````````
      x``````n```````````````no
    </plan>
    <plan>
      ##=###=#==#===#==#==#==##
      #....#))))))x))))))))))n#
      =.S..+))))))))))))))))))=
      #....#))))))))))))))))))=
      ##==##rrrrrrrrrrrrrrrr))#
      =--------------------r))=
      =--------------------r))=
      #--------------------r))#
      #--------------------r))#
      =--------------------r))=
      =--------------------r))=
      #--------------------r))#
      =--------------------r))=
      =--------------------r))=
      #--------------------r))#
      ##==#==#==#===#==#==#==##
      -------------------------
      -------------------------
    </plan>
    <plan>
      1111111^^1111111^^1111111
      1111111^^1111111^^1111111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1112111^^1112111^^1112111
      1111111^^1111111^^1111111
      1111111^^1111111^^1111111
      -------------------------
      -------------------------
    </plan>
  </prefab>

  <prefab id="transit-shed" uses="warehouse" legend="works" room="machine-hall">
    <key char="1" ground="metal-roof"/>
    <key char="2" feature="ridge-light" facing="south" ground="metal-roof"/>
    <plan>
      ##=#######((=###
      #....#..//.....#
      #.O..+.........#
      #....#.........=
      ###=##.........#
      #..............#
      +.......W......+
      #.............!#
      #..............#
      ##''''###((((+##
      `*`````n*```````
      x``````n``````no
    </plan>
    <plan>
      ##=###=##==#==##
      #....#))))))x)n#
      =.S..+)))))))))=
      #....#)))))))))=
      ##==##rrrrrrr))#
      #-----------r))#
      =-----------r))=
      =-----------r))=
      #-----------r))#
      ##==#==##==#==##
      ----------------
      ----------------
    </plan>
    <plan>
      1111111^^1111111
      1111111^^1111111
      1112111^^1112111
      1112111^^1112111
      1112111^^1112111
      1112111^^1112111
      1112111^^1112111
      1112111^^1112111
      1111111^^1111111
      1111111^^1111111
      ----------------
      ----------------
    </plan>
  </prefab>

  <prefab id="mill" uses="factory" legend="works" room="machine-hall">
    <key char="#" feature="works-brick*2 concrete-wall" once="true"/>
    <key char="4" feature="north-light" facing="south" ground="sheet-roof"/>
    <key char="1" feature="conveyor"/>
    <key char="2" feature="press"/>
    <key char="3" feature="flue"/>
    <plan>
      ##=##=##==#==#==#'''#=##
      #......#..//...........#
      #..E...#...............=
      #......+...............=
      #......#...............#
      ##=##=##...............=
      =........n11122122.....=
      +............22.22.....+
      ##=+#=##...............+
      #......#...............=
      =......=...............#
      #..J...+............../=
      =......=.F............/=
      #......#...............#
      ##=+#=##==#(((#=#''''###
      `````````*`````*n```````
      `````````````````n````uo
    </plan>
    <plan>
      ##====##==#==#==#==#==##
      =......#)))))))))))))))#
      =......+)))))))))))))))=
      #......#rrrrrrrrrrrrr))=
      =..Q...=------------r))#
      =!.....=------------r))=
      ###+####------------r))=
      =......=------------r))#
      #......#------------r))=
      =......=------------r))=
      =......=------------r))#
      #..O...#------------r))=
      =......=------------r))=
      =......=------------r))#
      ##====##==#==#==#==#==##
      ------------------------
      ------------------------
    </plan>
    <plan>
      pppppppp^^^^^^^^^^^^^^^^
      p]]]]]]p^44444444444444^
      p]3]]3]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]]]]z]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]zz]]]p^44444444444444^
      p]]]]]]p^44444444444444^
      p]]]]]]p^^^^^^^^^^^^^^^^
      pppppppp^^^^^^^^^^^^^^^^
      ------------------------
      ------------------------
    </plan>
  </prefab>

  <prefab id="assembly-works" uses="factory" legend="works" room="machine-hall">
    <key char="#" feature="works-brick*2 concrete-wall" once="true"/>
    <key char="4" feature="north-light" facing="south" ground="sheet-roof"/>
    <key char="1" feature="conveyor"/>
    <key char="2" feature="press"/>
    <key char="3" feature="flue"/>
    <plan>
      ##=##=##==#==#==#==#==#==#'''#=##
      #......#..//....................#
      #..E...#........................=
      #......+........................=
      #......#........................#
      ##=##=##........................=
      =........n1112211..11111122.....=
      +............22..........22.....+
      =...............................+
      =...............................=
      =...............................=
      =........n1112211..11111122.....=
      #............22..........22.....#
      ##=+#=##........................=
      #......#........................=
      =......=........................#
      #..J...+......................./=
      =......=.F...................../=
      #......#........................#
      ##=+#=##==#(((#=#==#==#==#''''###
      `````````*``````n```````*````````
      `````````````````n`````````````uo
    </plan>
    <plan>
      ##====##==#==#==#==#==#==#==#==##
      =......#))))))))))))))))))))))))#
      =......+))))))))))))))))))))))))=
      #......#rrrrrrrrrrrrrrrrrrrrrr))=
      =..Q...=---------------------r))#
      =!.....=---------------------r))=
      ###+####---------------------r))=
      =......=---------------------r))#
      =......=---------------------r))=
      #......#---------------------r))=
      #......#---------------------r))=
      =......=---------------------r))=
      =......=---------------------r))#
      #......#---------------------r))=
      =......=---------------------r))=
      =......=---------------------r))#
      #..O...#---------------------r))=
      =......=---------------------r))=
      =......=---------------------r))#
      ##====##==#==#==#==#==#==#==#==##
      ---------------------------------
      ---------------------------------
    </plan>
    <plan>
      pppppppp^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]3]]3]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]z]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]zz]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      p]]]]]]p^44444444444444444444444^
      pppppppp^44444444444444444444444^
      ---------------------------------
      ---------------------------------
    </plan>
  </prefab>

  <prefab id="works-office" uses="site-office" legend="works">
    <key char="#" feature="works-brick concrete-wall" once="true"/>
    <key char="1" feature="mast"/>
    <plan>
      ##==#+##==##
      #O..#...#J.#
      =...#./.+..#
      =...+...#..=
      #...#.H.#..#
      #...#...#..#
      ##==#++#=###
      `m``*````j``
    </plan>
    <plan>
      ##==#==#==##
      #.....!....#
      =..O.......=
      =..........=
      #..........#
      #..........#
      #===#==#===#
      ------------
    </plan>
    <plan>
      pppppppppppp
      p1]]]]]]]]zp
      p]]]]]]]]]zp
      p]]]]]]]]]]p
      p]]z]]]]]]]p
      p]]]]]]]]]]p
      pppppppppppp
      ------------
    </plan>
  </prefab>

  <prefab id="site-cabins" uses="site-office" legend="works" roof="sheet-roof">
    <key char="#" feature="site-cabin-wall"/>
    <plan>
      ##=##+##
      #J.....#
      =......=
      #......#
      #==#+#=#
      /```*```
      ````o`x`
    </plan>
    <plan>
      #==##==#
      #O.....#
      =......=
      #......#
      #==##+=#
      _______r
      rrrrrrrr
    </plan>
  </prefab>

  <prefab id="gatehouse" uses="gatehouse" legend="works" roof="lean-to-roof">
    <key char="#" feature="concrete-wall works-brick" once="true"/>
    <key char="1" feature="barrier-arm" facing="east"/>
    <key char="2" feature="control-desk"/>
    <plan>
      ##+##-
      =...=-
      =...+`
      =2..=*
      #=+=#1
    </plan>
  </prefab>

  <prefab id="guard-hut" uses="gatehouse" legend="works" roof="sheet-roof">
    <key char="#" feature="site-cabin-wall"/>
    <plan>
      #==#
      =..=
      =.c=
      #+=#
    </plan>
  </prefab>

  <prefab id="oil-tank" uses="tank" legend="works">
    <key char="1" feature="oil-tank" facing="south"/>
    <key char="l" feature="concrete-block"/>
    <plan>
      ll```````ll
      l`111111``l
      ``111111{{`
      ``111111`{`
      ``111111`{`
      ``111111`{`
      ``111111```
      l````{````l
      ll`{{{``ull
    </plan>
  </prefab>

  <prefab id="gas-spheres" uses="tank" legend="works">
    <key char="1" feature="gas-sphere"/>
    <plan>
      1111``1111
      1111{{1111
      1111``1111
      1111``1111
      `{``````{`
      `{{{``{{{`
    </plan>
  </prefab>

  <prefab id="fuel-tanks" uses="tank" legend="works">
    <key char="1" feature="fuel-tank"/>
    <plan>
      11``11
      11``11
      11{{11
      11``11
      11``11
      11`u11
    </plan>
  </prefab>

  <prefab id="chemical-vats" uses="tank" legend="works" roof="none">
    <key char="1" feature="chemical-vat" facing="south"/>
    <plan>
      111``111
      111w`111
      111``111
      !```````
      111``111
      111`w111
      111``111
      `{{``oo`
    </plan>
    <plan>
      ---rr---
      ---__---
      ---__---
      ________
      ---__---
      ---__---
      ---rr---
      --------
    </plan>
  </prefab>

  <prefab id="water-tower" uses="water-tower" legend="works" roof="none">
    <key char="1" feature="water-tank"/>
    <key char="w" feature="tower-leg"/>
    <plan>
      -------
      -w,,,w-
      -,,,,,-
      -,,{,,-
      -,,,,,-
      -w!,,w-
      -,,,,,-
    </plan>
    <plan>
      -------
      -w---w-
      -------
      -------
      --___--
      -w__!w-
      -------
    </plan>
    <plan>
      rrrrrrr
      r_____r
      r_111_r
      r_111_r
      r_111_r
      r_____r
      rrrrrrr
    </plan>
  </prefab>

  <prefab id="timber-water-tower" uses="water-tower" legend="works" roof="none">
    <key char="1" feature="wooden-tank"/>
    <key char="w" feature="tower-leg"/>
    <plan>
      -------
      -w,,,w-
      -,,,,,-
      -,,{,,-
      -,,,,,-
      -w!,,w-
      -,,,,,-
    </plan>
    <plan>
      -------
      -w---w-
      -------
      -------
      --___--
      -w__!w-
      -------
    </plan>
    <plan>
      rrrrrrr
      r_____r
      r_111_r
      r_111_r
      r_111_r
      r_____r
      rrrrrrr
    </plan>
  </prefab>

  <prefab id="boiler-house" uses="chimney" legend="works" roof="tin-roof">
    <key char="#" feature="works-brick"/>
    <key char="1" feature="brick-stack"/>
    <key char="2" feature="coal"/>
    <plan>
      111{##=###
      111`#....#
      111`+.E..=
      ``{{#....#
      2```#....#
      22``##++##
      222````*`o
    </plan>
  </prefab>

  <prefab id="stack" uses="chimney" legend="works">
    <key char="1" feature="banded-stack*2 brick-stack"/>
    <key char="2" feature="switchgear"/>
    <plan>
      `111`
      `111{
      `111{
      2```{
      2`o``
    </plan>
  </prefab>
</rules>
