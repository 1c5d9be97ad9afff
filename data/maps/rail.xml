<?xml version="1.0" encoding="UTF-8"?>
<!-- Stations, signal boxes and engine sheds. -->
<rules>
  <ground id="platform-canopy" walkable="false" strength="35" flammability="0.3"/>
  <ground id="engine-shed-roof" walkable="false" strength="50"/>
  <feature id="station-clock" width="2" solid-m="1.6" strength="30" breaks-to="scrap"/>
  <feature id="signal" solid-m="0.9" strength="35" breaks-to="scrap"/>
  <feature id="luggage-cart" length="2" solid-m="1.1" strength="30" flammability="0.5" breaks-to="scrap"
           burns-to="scrap"/>
  <feature id="lever-frame" solid-m="1" strength="60" breaks-to="scrap"/>

  <prefab id="halt" uses="station">
    <key char="w" feature="steel-post"/>
    <key char="*" feature="wall-lamp"/>
    <key char="1" feature="signal" facing="south"/>
    <key char="2" feature="luggage-cart"/>
    <key char="3" feature="station-clock" facing="south"/>
    <key char="^" ground="platform-canopy"/>
    <plan>
      ##=#=##++##=#=##
      #....#....#....#
      =....#....#....=
      #.O..+..R.+..C.#
      =....#....#....=
      #....#....#....#
      ##+#=##++##=#+##
      $$$mm$*$$*$mm$$$
      w$$$$w$$$$w$$$$w
      $$$$$$$1$$$$$$22
    </plan>
    <plan>
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ^^^^^^^^^^^^^^^^
      ^^^^^^^33^^^^^^^
      ----------------
    </plan>
  </prefab>

  <prefab id="station" uses="station">
    <key char="w" feature="steel-post"/>
    <key char="*" feature="wall-lamp"/>
    <key char="1" feature="signal" facing="south"/>
    <key char="2" feature="luggage-cart"/>
    <key char="3" feature="station-clock" facing="south"/>
    <key char="^" ground="platform-canopy"/>
    <plan>
      ##=#=#=#=##++##=#=#=#=##
      #....#/...........#....#
      =....#/...........#....=
      #.O..+......R.....+..C.#
      =....#............#....=
      #....#............#....#
      ##+#=#=#=##++##=#=#=#+##
      $$$mm$*$$$$$$$$$$*$mm$$$
      w$$$$w$$$$$$$$$$$$w$$$$w
      $$$$$$$1$$$$$$$$$$$$$$22
    </plan>
    <plan>
      -----#=#=#=##=#=#=#-----
      -----#............#-----
      -----=............=-----
      -----#......O.....#-----
      -----=............=-----
      -----#............#-----
      -----#=#=#=##=#=#=#-----
      ^^^^^^^^^^^^^^^^^^^^^^^^
      ^^^^^^^^^^^33^^^^^^^^^^^
      ------------------------
    </plan>
  </prefab>

  <prefab id="signal-box" uses="signal-box">
    <key char="#" feature="works-brick"/>
    <key char="1" feature="plank-wall"/>
    <key char="=" feature="strip-window"/>
    <key char="2" feature="lever-frame" facing="south"/>
    <key char="3" feature="signal" facing="south"/>
    <key char="/" feature="metal-stairs"/>
    <key char="_" ground="grating" outdoors="true"/>
    <plan>
      ##=###--
      #E...+`-
      #....#/-
      #....#`-
      ##+###`3
    </plan>
    <plan>
      1====1rr
      =....+_r
      =....=_r
      =.22.=--
      1====1--
    </plan>
  </prefab>

  <prefab id="lineside-cabin" uses="signal-box">
    <key char="#" feature="works-brick"/>
    <key char="1" feature="plank-wall"/>
    <key char="=" feature="strip-window"/>
    <key char="2" feature="lever-frame" facing="south"/>
    <plan>
      #####
      #!.S#
      #...#
      ##+##
    </plan>
    <plan>
      1===1
      =...=
      =.22=
      1===1
    </plan>
  </prefab>

  <prefab id="engine-shed" uses="engine-shed" legend="works" room="machine-hall">
    <key char="#" feature="works-brick"/>
    <key char="1" feature="track" facing="east"/>
    <key char="2" feature="locomotive" facing="east"/>
    <key char="3" feature="wagon locomotive" facing="west"/>
    <key char="4" feature="workbench"/>
    <key char="5" feature="tool-chest"/>
    <plan>
      [[[##==#==#==#==#==#++#==##[
      [[[#......................#[
      111'1122222222221111111111'1
      111'1122222222221111111111'1
      111'1122222222221111111111'1
      [[[#......................#[
      [[[#..//...44.w..5o...//..#[
      [[[#......................#[
      111'1111111111133333333331'1
      111'1111111111133333333331'1
      111'1111111111133333333331'1
      [[[#......................#[
      [[[##==#++#==#==#==#+=#==##[
    </plan>
    <plan>
      ---##==#==#==#==#==#==#==##-
      ---#----------------------#-
      ---=----------------------=-
      ---=----------------------=-
      ---#----------------------#-
      ---=rrrrrrrrrrrrrrrrrrrrrr=-
      ---=))))))))))))))))))))))=-
      ---=))))))))))))))))))))))=-
      ---#rrrrrrrrrrrrrrrrrrrrrr#-
      ---=----------------------=-
      ---=----------------------=-
      ---#----------------------#-
      ---##==#==#==#==#==#==#==##-
    </plan>
  </prefab>

  <prefab id="wagon-works" uses="engine-shed" legend="works" room="machine-hall">
    <key char="1" feature="track" facing="east"/>
    <key char="2" feature="wagon locomotive" facing="east"/>
    <key char="4" feature="workbench"/>
    <key char="5" feature="lathe"/>
    <plan>
      -##==#==#++#==#==##-
      -#..55............#-
      -#................#-
      1'1112222222222111'1
      1'1112222222222111'1
      1'1112222222222111'1
      -#................#-
      -#................#-
      -#.44.........55..#-
      -##==#==#++#==#==##-
    </plan>
  </prefab>
</rules>
