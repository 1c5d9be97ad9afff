<?xml version="1.0" encoding="UTF-8"?>
<!-- Warehouses, factories, and the offices, tanks and stacks that stand round them. -->
<rules>
  <ground id="north-light-roof" walkable="false" strength="50"/>
  <ground id="barrel-roof" walkable="false" strength="50"/>
  <feature id="tower-leg" kind="wall" strength="160"/>
  <feature id="site-cabin-wall" kind="wall" strength="40"/>
  <feature id="oil-tank" width="6" length="6" solid-m="5" strength="70" fragility="0.05" flammability="0.3"
           blast-m="10" blast-damage="120" breaks-to="tank-wreck"/>
  <feature id="tank-wreck" width="6" length="6" solid-m="1.8" strength="300" breaks-to="scrap"/>
  <feature id="gas-sphere" width="4" length="4" solid-m="4.5" strength="60" fragility="0.05" flammability="0.3"
           blast-m="8" blast-damage="110" breaks-to="scrap"/>
  <feature id="fuel-tank" width="2" length="6" solid-m="2.4" strength="40" fragility="0.12" flammability="0.4"
           blast-m="6" blast-damage="90" breaks-to="scrap"/>
  <feature id="chemical-vat" width="3" length="3" solid-m="5" strength="180" breaks-to="scrap"/>
  <feature id="water-tank" width="3" length="3" solid-m="4" strength="140" breaks-to="scrap"/>
  <feature id="wooden-tank" width="3" length="3" solid-m="4" strength="80" flammability="0.2" breaks-to="splinters"/>
  <feature id="brick-stack" width="3" length="3" solid-m="12"/>
  <feature id="banded-stack" width="3" length="3" solid-m="12"/>
  <feature id="flue" solid-m="3" strength="70" breaks-to="scrap"/>
  <feature id="barrier-arm" solid-m="1" strength="30" breaks-to="scrap"/>

  <prefab id="goods-shed" uses="warehouse" legend="works" room="machine-hall">
    <plan>
      ##=#######((=###
      #....#../......#
      #.O..+../......#
      #....#.........=
      ###=##.........#
      #..............#
      #.......W......#
      +..............+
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
      =-----------r))=
      #-----------r))#
      =-----------r))=
      =-----------r))=
      #-----------r))#
      ##==#==##==#==##
      ----------------
      ----------------
    </plan>
  </prefab>

  <prefab id="bonded-store" uses="warehouse" legend="works" room="machine-hall">
    <plan>
      ##=#####==#==##((=###
      #....#../...........#
      #.O..+../...........#
      #....#..............=
      ###=##..............#
      #...................#
      =.........W.........=
      #...................#
      #...................#
      +...................+
      #..................!#
      #...................#
      ##''''###((((###''+'#
      `*`````n*``````*`````
      x``````n```````````no
    </plan>
    <plan>
      ##=###=#==#==#==#==##
      #....#))))))x))))))n#
      =.S..+))))))))))))))=
      #....#))))))))))))))=
      ##==##rrrrrrrrrrrr))#
      =----------------r))=
      =----------------r))=
      =----------------r))=
      #----------------r))#
      =----------------r))=
      =----------------r))=
      #----------------r))#
      ##==#==#==#==#==#==##
      ---------------------
      ---------------------
    </plan>
  </prefab>

  <prefab id="depot" uses="warehouse" legend="works" room="machine-hall">
    <plan>
      ##=#####==######==##((=###
      #....#../................#
      #.O..+../................#
      #....#...................=
      ###=##...................#
      #........................#
      =............W...........=
      #........................#
      #........................#
      =........................=
      #........................#
      #........................#
      +........................+
      #.......................!#
      #........................#
      ##''''###((((###''''###+##
      `*`````n*``````*``````````
      x``````n````````````````no
    </plan>
    <plan>
      ##=###=#==#====#==#==#==##
      #....#))))))x)))))))))))n#
      =.S..+)))))))))))))))))))=
      #....#)))))))))))))))))))=
      ##==##rrrrrrrrrrrrrrrrr))#
      =---------------------r))=
      =---------------------r))=
      #---------------------r))#
      #---------------------r))#
      =---------------------r))=
      =---------------------r))=
      #---------------------r))#
      =---------------------r))=
      =---------------------r))=
      #---------------------r))#
      ##==#==#==#====#==#==#==##
      --------------------------
      --------------------------
    </plan>
  </prefab>

  <prefab id="mill" uses="factory" legend="works" room="machine-hall">
    <key char="#" feature="works-brick*2 concrete-wall" once="true"/>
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
      pppppppp----------------
      p]]]]]]p----------------
      p]3]]3]p----------------
      p]]]]]]p----------------
      p]]]]]]p----------------
      p]]]]]]p----------------
      p]]]]]]p----------------
      p]]]]z]p----------------
      p]]]]]]p----------------
      p]]]]]]p----------------
      p]]]]]]p----------------
      p]zz]]]p----------------
      p]]]]]]p----------------
      p]]]]]]p----------------
      pppppppp----------------
      ------------------------
      ------------------------
    </plan>
  </prefab>

  <prefab id="assembly-works" uses="factory" legend="works" room="machine-hall">
    <key char="#" feature="works-brick*2 concrete-wall" once="true"/>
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
      pppppppp-------------------------
      p]]]]]]p-------------------------
      p]3]]3]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]z]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      p]zz]]]p-------------------------
      p]]]]]]p-------------------------
      p]]]]]]p-------------------------
      pppppppp-------------------------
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

  <prefab id="site-cabins" uses="site-office" legend="works">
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

  <prefab id="gatehouse" uses="gatehouse" legend="works">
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

  <prefab id="guard-hut" uses="gatehouse" legend="works">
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

  <prefab id="chemical-vats" uses="tank" legend="works">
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

  <prefab id="water-tower" uses="water-tower" legend="works">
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

  <prefab id="timber-water-tower" uses="water-tower" legend="works">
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

  <prefab id="boiler-house" uses="chimney" legend="works">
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
