<?xml version="1.0" encoding="UTF-8"?>
<!-- The rooms of a base, and the aircraft that stand in its hangars. -->
<rules>
  <prefab id="facility-lift" uses="facility-lift" kind="facility" legend="base">
    <plan>
      #######++#######
      #ww.xx.......ww#
      #ww..........ww#
      #..............#
      #...%%%%%%%%..x#
      #...%::::::%..x#
      #...%::::::%...#
      +...%::::::%...+
      +...%::::::%...+
      #...%::::::%...#
      #x..%::::::%...#
      #x..%%%%%%%%...#
      #..............#
      #ww..........ww#
      #ww.......xx.ww#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-hangar" uses="facility-hangar" kind="facility" legend="base">
    <plan>
      #######++#############++#######
      #..........ssssss.xx..........#
      #.ff..............xx.......ff.#
      #.ff.......................ff.#
      #.ff........xx.............ff.#
      #.............................#
      #......%%%%%%%%%%%%%%%%%......#
      +......%~~~~~~~~~~~~~~~%......+
      +......%~~~~~~~~~~~~~~~%......+
      #......%~~~~~~~~~~~~~~~%......#
      #......%~~~~~~~~~~~~~~~%..x...#
      #mm....%~~~~~~~~~~~~~~~%..x..h#
      #mm....%~~~~~~~~~~~~~~~%.....h#
      #mm.x..%~~~~~~~~~~~~~~~%.....h#
      #mm.x..%~~~~~~~~~~~~~~~%......#
      #......%~~~~~~~~~~~~~~~%......#
      #mm....%~~~~~~~~~~~~~~~%.....s#
      #mm....%~~~~~~~~~~~~~~~%.....s#
      #mm....%~~~~~~~~~~~~~~~%..x..s#
      #mm....%~~~~~~~~~~~~~~~%..x...#
      #......%~~~~~~~~~~~~~~~%..x...#
      #......%~~~~~~~~~~~~~~~%......#
      +......%~~~~~~~~~~~~~~~%......+
      +......%~~~~~~~~~~~~~~~%......+
      #......%%%%%%%%%%%%%%%%%......#
      #.............................#
      #.xx......................dd..#
      #.xx.......xxx...ww...........#
      #.xx.............ww...........#
      #.........................llll#
      #######++#############++#######
    </plan>
  </prefab>

  <prefab id="facility-quarters" uses="facility-quarters" kind="facility" legend="base">
    <plan>
      #######++#######
      #b_b_b#..#b_b_b#
      #b_b_b#..#b_b_b#
      #_____#..#_____#
      #_____+..+_____#
      #lll__#..#__lll#
      #######..#######
      +..............+
      +..............+
      #..............#
      #;;;;;;;;;;;;;;#
      #;ttt;;;;;;ttt;#
      #;ttt;;;;;;ttt;#
      #;;;;;;;;;;;;;;#
      #llll;;;;;;;;xx#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-stores" uses="facility-stores" kind="facility" legend="base">
    <plan>
      #######++#######
      #ssssss..ssssss#
      #......%%......#
      #......%%......#
      #..sss.%%.sss..#
      #......%%......#
      #......%%......#
      +...x..%%..x...+
      +...x..%%..x...+
      #......%%......#
      #......%%......#
      #..sss.%%.sss..#
      #......%%......#
      #......%%......#
      #ssssss..ssssss#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-laboratory" uses="facility-laboratory" kind="facility" legend="base">
    <plan>
      #######++#######
      #;;;;;;;;;#rrrr#
      #;eee;;;;;=;;;;#
      #;;;;;;;;;=;;;;#
      #;;;;;;;;;#;;;;#
      #;eee;;;;;##+###
      #;;;;;kk;;;;;;;#
      +;;;;;kk;;;;;;;+
      +;;;;;;;;;;;;;;+
      #;;;;;;;;;;;;;;#
      #;eee;;;;;;eee;#
      #;;;;;;;;;;;;;;#
      #;;;;;;;;;;;;;;#
      #;eee;;;;;;dd;;#
      #;;;;;;;;;;;;;;#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-workshop" uses="facility-workshop" kind="facility" legend="base">
    <plan>
      #######++#######
      #..............#
      #.hhh......hhh.#
      #..............#
      #..............#
      #.hhh......hhh.#
      #..............#
      +..............+
      +..............+
      #....%%%%%%....#
      #....%:ww:%....#
      #xx..%:ww:%..xx#
      #....%%%%%%....#
      #..............#
      #sss........eee#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-containment" uses="facility-containment" kind="facility" legend="base">
    <plan>
      #######++#######
      #kk;;#;;;;#;;kk#
      #kk;;#;;;;#;;kk#
      #;;;;+;;;;+;;;;#
      #;;;;#;;;;#;;;;#
      ##==##;;;;##==##
      #%%%%%%%%%%%%%%#
      +;;;;;;;;;;;;;;+
      +;;;;;;;;;;;;;;+
      #;;;;;;;;;;;;;;#
      #;;;;dd;;dd;;;;#
      #;;;;;;;;;;;;;;#
      #;kk;;;;;;;;kk;#
      #;kk;;;;;;;;kk;#
      #;;;;;;;;;;;;;;#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-infirmary" uses="facility-infirmary" kind="facility" legend="base">
    <plan>
      #######++#######
      #c;c;c;;;;c;c;c#
      #c;c;c;;;;c;c;c#
      #;;;;;;;;;;;;;;#
      #;;;;;;;;;;;;;;#
      #;;;;;;;;;cc;;;#
      #;;;dd;;;;;;;;;#
      +;;;;;;;;;;;;;;+
      +;;;;;;;;;;;;;;+
      #;;;;;;;;;;;;;;#
      ##==###;;;;;;;;#
      #;;;;;#;;;;eee;#
      #;;c;;+;;;;;;;;#
      #;;c;;#;;;;;;;;#
      #ll;;;#;;;;llll#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-range" uses="facility-range" kind="facility" legend="base">
    <plan>
      #######++#######
      #g~g~g....g~g~g#
      #~~~~~....~~~~~#
      #~~~~~....~~~~~#
      #~g~~~....~~~g~#
      #~~~~~....~~~~~#
      #~~~~~....~~~~~#
      +~~~~~....~~~~~+
      +~~~~~....~~~~~+
      #~~~~~....~~~~~#
      #.||||....||||.#
      #%%%%%%%%%%%%%%#
      #..............#
      #..............#
      #llll......ddxx#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-liaison" uses="facility-liaison" kind="facility" legend="base">
    <plan>
      #######++#######
      #_____#________#
      #_dd__=___ppp__#
      #_____=___ppp__#
      #_____#___ppp__#
      ####+##________#
      #______________#
      +______________+
      +______________+
      #______________#
      #_________dd_dd#
      #__ttt_________#
      #__ttt_________#
      #_________dd__l#
      #_____________l#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-xenology-lab" uses="facility-xenology-lab" kind="facility" legend="base">
    <plan>
      #######++#######
      #;;;;;;;;;;;;;;#
      #;vv;;;;;;;;kk;#
      #;vv;;;;;;;;kk;#
      #;;;;;;;;;;;;;;#
      #;;;;#====#;;;;#
      #;;;;=;;;;=;;;;#
      +;;;;=;cc;=;;;;+
      +;;;;=;;;;=;;;;+
      #;;;;=;;;;=;;;;#
      #;;;;##++##;;;r#
      #dd;;;;;;;;;;;r#
      #;;;;;;;;;;;;;;#
      #eee;;;;;;;;eee#
      #;;;;;;;;;;;;;;#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-foundry" uses="facility-foundry" kind="facility" legend="base">
    <key char="1" feature="base-crucible"/>
    <plan>
      #######++#######
      #vv.vv.........#
      #vv.vv.....hhh.#
      #..............#
      #...::::::::.xx#
      #...::::::::...#
      #...::1111::...#
      +...::1111::...+
      +...::1111::...+
      #...::1111::...#
      #x..::::::::...#
      #x..::::::::...#
      #...........ww.#
      #.hhh.......ww.#
      #..............#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-reactor" uses="facility-reactor" kind="facility" legend="base">
    <key char="1" feature="base-core"/>
    <plan>
      #######++#######
      #..............#
      #.a.a......a.a.#
      #..............#
      #.a.%%%%%%%%.a.#
      #...%::::::%...#
      #...%:1111:%...#
      +...%:1111:%...+
      +...%:1111:%...+
      #...%:1111:%...#
      #...%::::::%..r#
      #.a.%%%%%%%%..r#
      #.............r#
      #.a.a......dd..#
      #..............#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-radar" uses="facility-radar" kind="facility" legend="base">
    <key char="1" feature="base-dish"/>
    <plan>
      #######++#######
      #r............r#
      #r...::::::...r#
      #r...:1111:...r#
      #r...:1111:...r#
      #....:1111:....#
      #....:1111:....#
      +....::::::....+
      +..............+
      #..............#
      #.dd.dd..dd.dd.#
      #..............#
      #..............#
      #..dd......dd..#
      #..............#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-long-radar" uses="facility-long-radar" kind="facility" legend="base">
    <key char="1" feature="base-array"/>
    <plan>
      #######++#######
      #::::::::::::::#
      #:1111::::1111:#
      #:1111::::1111:#
      #:1111::::1111:#
      #:1111::::1111:#
      #..............#
      +..............+
      +..............+
      #.....ppp......#
      #.....ppp......#
      #r....ppp.....r#
      #r.dd......dd.r#
      #r............r#
      #r............r#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-wake-array" uses="facility-wake-array" kind="facility" legend="base">
    <key char="1" feature="base-rings"/>
    <plan>
      #######++#######
      #rrrrr....rrrrr#
      #..............#
      #..............#
      #..a::::::::a..#
      #...::::::::...#
      #...::1111::...#
      +...::1111::...+
      +...::1111::...+
      #...::1111::...#
      #...::::::::...#
      #...::::::::...#
      #.dd........dd.#
      #..............#
      #..............#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-listening-post" uses="facility-listening-post" kind="facility" legend="base">
    <key char="1" feature="base-aerials"/>
    <plan>
      #######++#######
      #rrrrr#__::::::#
      #_____=__:1111:#
      #_____=__:1111:#
      #_____#__:1111:#
      ###+###__:1111:#
      #________::::::#
      +______________+
      +______________+
      #_____ppp______#
      #_dd__ppp__dd__#
      #_____ppp______#
      #______________#
      #_dd_______dd__#
      #______________#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-shroud" uses="facility-shroud" kind="facility" legend="base">
    <key char="1" feature="base-veil"/>
    <plan>
      #######++#######
      #rrr........dd.#
      #..............#
      #..a~~~~~~~~a..#
      #..~~~~~~~~~~..#
      #..~~~~~~~~~~..#
      #..~~~1111~~~..#
      +..~~~1111~~~..+
      +..~~~1111~~~..+
      #..~~~1111~~~..#
      #..~~~~~~~~~~..#
      #..~~~~~~~~~~..#
      #..a~~~~~~~~a..#
      #..............#
      #xxx........rrr#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-battery" uses="facility-battery" kind="facility" legend="base">
    <key char="1" feature="base-launcher"/>
    <plan>
      #######++#######
      #mmmm......mmmm#
      #mmmm......mmmm#
      #..............#
      #............xx#
      #....%%%%%%....#
      #....%1111%....#
      +....%1111%....+
      +....%1111%....+
      #....%1111%....#
      #....%%%%%%....#
      #..............#
      #.........||||.#
      #mmmm..........#
      #mmmm.......dd.#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-coil-battery" uses="facility-coil-battery" kind="facility" legend="base">
    <key char="1" feature="base-coil-gun"/>
    <plan>
      #######++#######
      #aaaaa....aaaaa#
      #..............#
      #..............#
      #.aa........aa.#
      #....::::::....#
      #....:1111:....#
      +....:1111:....+
      +....:1111:....+
      #....:1111:....#
      #....::::::....#
      #.xx...........#
      #..........dd..#
      #..............#
      #sss...........#
      #######++#######
    </plan>
  </prefab>

  <prefab id="facility-ember-battery" uses="facility-ember-battery" kind="facility" legend="base">
    <key char="1" feature="base-lance"/>
    <plan>
      #######++#######
      #kk..........kk#
      #kk.a......a.kk#
      #..............#
      #...%%%%%%%%...#
      #...%~~~~~~%...#
      #...%~1111~%...#
      +...%~1111~%...+
      +...%~1111~%...+
      #...%~1111~%...#
      #...%~~~~~~%...#
      #.||%%%%%%%%..r#
      #.............r#
      #kk........dd.r#
      #kk............#
      #######++#######
    </plan>
  </prefab>

  <prefab id="parked-interceptor" uses="parked-interceptor" kind="facility">
    <key char="1" keep="ground" feature="interceptor" facing="south"/>
    <plan>
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
    </plan>
  </prefab>

  <prefab id="parked-transport" uses="parked-transport" kind="facility">
    <key char="1" keep="ground" feature="parked-transport" facing="south"/>
    <plan>
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
      111
    </plan>
  </prefab>
</rules>
