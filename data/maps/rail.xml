<?xml version="1.0" encoding="UTF-8"?>
<!-- Stations, signal boxes and engine sheds. -->
<rules>
  <ground id="platform-canopy" walkable="false" strength="35" flammability="0.3" pattern="tin" paint="4c7060 8c4038">
    <box at="0.45 0 -0.3" size="0.1 1 0.36" colour="e8e4d4" on="edge" pattern="planks"/>
  </ground>
  <ground id="engine-shed-roof" walkable="false" strength="50" roof="gabled" pitch="0.6" pattern="slates"
          paint="54585c 645850"/>
  <feature id="station-clock" width="2" solid-m="1.6" strength="30" breaks-to="scrap">
    <box size="0.5 1.2 0.3" colour="34383c"/>
    <cylinder at="0 0 0.2" size="0.4 1.7 1.7" colour="34383c" axis="x"/>
    <cylinder at="0 0 0.35" size="0.46 1.4 1.4" colour="f8f4e0" axis="x" glow="0.8"/>
    <box at="0 0 1" size="0.5 0.1 0.6" colour="1c1c1e"/>
    <box at="0 0.2 1" size="0.5 0.45 0.1" colour="1c1c1e"/>
  </feature>
  <feature id="signal" solid-m="0.9" strength="35" breaks-to="scrap">
    <box size="0.5 0.5 0.5" colour="a8a69e"/>
    <rod from="0 0 0" to="0 0 4.4" radius="0.07" colour="f0f0ec"/>
    <box at="0 0.6 3.9" size="0.08 1.3 0.28" colour="c0342c"/>
    <box at="0 0.95 3.9" size="0.1 0.18 0.29" colour="f0f0ec"/>
    <ball at="0 -0.2 3.5" size="0.3 0.3 0.3" colour="40f070" glow="1"/>
  </feature>
  <feature id="luggage-cart" length="2" solid-m="1.1" strength="30" flammability="0.5" breaks-to="scrap"
           burns-to="scrap" paint="8c4c30 2c4c7c a83838">
    <box at="0 0 0.25" size="1.8 0.9 0.1" colour="8c9298"/>
    <cylinder at="0.6 0.4 0" size="0.3 0.1 0.3" colour="1c1c1e" axis="y" mirror="xy"/>
    <box at="0.42 0 0.35" size="0.75 0.8 0.4"/>
    <box at="-0.42 0 0.35" size="0.75 0.75 0.5" colour="c0a060"/>
    <box at="0.2 0 0.78" size="0.7 0.55 0.28" colour="3c6048" turn="12"/>
    <rod from="-0.9 0.4 0.3" to="-0.9 0.4 1.15" radius="0.03" colour="8c9298" mirror="y"/>
  </feature>
  <feature id="lever-frame" solid-m="1" strength="60" breaks-to="scrap">
    <box at="-0.1 0 0" size="0.7 1 0.2" colour="34383c"/>
    <rod from="-0.1 -0.33 0.2" to="0.1 -0.33 1.15" radius="0.05" colour="c0342c"/>
    <rod from="-0.1 0 0.2" to="-0.3 0 1.15" radius="0.05" colour="e8b820"/>
    <rod from="-0.1 0.33 0.2" to="0.1 0.33 1.15" radius="0.05" colour="3464a4"/>
  </feature>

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
    <key char="6" ground="engine-shed-roof"/>
    <key char="7" feature="ridge-vent" ground="engine-shed-roof"/>
    <key char="8" feature="ridge-light" facing="east" ground="sheet-roof"/>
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
    <plan>
      ---666666666666666666666666-
      ---666666666666666666666666-
      ---667667667667667667667666-
      ---666666666666666666666666-
      ---666666666666666666666666-
      ---^^^^^^^^^^^^^^^^^^^^^^^^-
      ---^^88888888888888888888^^-
      ---^^^^^^^^^^^^^^^^^^^^^^^^-
      ---666666666666666666666666-
      ---666666666666666666666666-
      ---667667667667667667667666-
      ---666666666666666666666666-
      ---666666666666666666666666-
    </plan>
  </prefab>

  <prefab id="wagon-works" uses="engine-shed" legend="works" room="machine-hall">
    <key char="1" feature="track" facing="east"/>
    <key char="2" feature="wagon locomotive" facing="east"/>
    <key char="4" feature="workbench"/>
    <key char="5" feature="lathe"/>
    <key char="6" ground="tin-roof"/>
    <key char="7" feature="ridge-light" facing="east" ground="tin-roof"/>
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
    <plan>
      -666666666666666666-
      -666666666666666666-
      -666666666666666666-
      -666666666666666666-
      -667777777777777766-
      -666666666666666666-
      -666666666666666666-
      -666666666666666666-
      -666666666666666666-
      -666666666666666666-
    </plan>
  </prefab>

  <prefab id="running-shed" uses="engine-shed" legend="works" room="machine-hall">
    <key char="#" feature="works-brick"/>
    <key char="1" feature="track" facing="east" ground="ballast"/>
    <key char="2" feature="locomotive" facing="west" ground="ballast"/>
    <key char="3" feature="wagon" facing="east" ground="ballast"/>
    <key char="4" feature="workbench"/>
    <key char="5" feature="coal"/>
    <key char="6" ground="engine-shed-roof"/>
    <key char="7" feature="ridge-vent" ground="engine-shed-roof"/>
    <key char="8" feature="signal" facing="south"/>
    <key char="9" room="machine-hall"/>
    <plan>
      [[5555[[[[[[##==#==+==#==##[
      [[[[[[[[[[[[#......9......#[
      111111111111'1333333333311'1
      111111111111'1333333333311'1
      111111111111'1333333333311'1
      [[[8[[[[[[[[#....o....o...#[
      222222222211'1111111111111'1
      222222222211'1111111111111'1
      222222222211'1111111111111'1
      [[[[[[[[[[[[#..44.....44..#[
      [[[[[[[[[u[[##==#==+==#==##[
    </plan>
    <plan>
      ------------666666666666666-
      ------------666666666666666-
      ------------666666666666666-
      ------------666666666666666-
      ------------666666666666666-
      ------------667676767676766-
      ------------666666666666666-
      ------------666666666666666-
      ------------666666666666666-
      ------------666666666666666-
      ------------666666666666666-
    </plan>
  </prefab>
</rules>
