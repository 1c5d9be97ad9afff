<?xml version="1.0" encoding="UTF-8"?>
<!-- Sheds, silos and glasshouses, and the huts, camps and ruins of the wilderness. -->
<rules>
  <ground id="tunnel-roof" walkable="false" strength="10" flammability="0.5"/>
  <ground id="shingles" walkable="false" strength="40" flammability="0.7"/>
  <feature id="tunnel-wall" kind="wall" strength="10" fragility="0.5" flammability="0.5"/>
  <feature id="glasshouse-frame" kind="wall" strength="25"/>
  <feature id="log-wall" kind="wall" strength="70" flammability="0.6"/>
  <feature id="ruin-wall" kind="wall" strength="80"/>
  <feature id="broken-wall" solid-m="1" strength="70"/>
  <feature id="grain-silo" width="4" length="4" solid-m="8" strength="220" breaks-to="scrap"/>
  <feature id="tower-silo" width="3" length="3" solid-m="9" strength="240" breaks-to="scrap"/>
  <feature id="grain-auger" solid-m="1" strength="50" breaks-to="scrap"/>
  <feature id="seed-bed" solid-m="0.9" strength="20" breaks-to="splinters"/>
  <feature id="hen" walkable="true" strength="5" breaks-to="splinters"/>
  <feature id="tent" width="2" length="3" foliage-m="1.6" strength="10" fragility="0.2" flammability="0.8"
           breaks-to="splinters" burns-to="ashes"/>
  <feature id="campfire" walkable="true" light-m="7"/>

  <prefab id="garden-shed" uses="shed">
    <key char="#" feature="plank-wall"/>
    <key char="1" feature="woodpile barrel sacks"/>
    <plan>
      #####
      #S..#
      =...#
      #...=
      ##+##
      1,,,-
    </plan>
  </prefab>

  <prefab id="lock-up" uses="shed">
    <key char="1" feature="roller-door"/>
    <key char="2" feature="workbench" facing="south"/>
    <key char="3" feature="tyres barrel fuel-drum tool-chest"/>
    <key char="." ground="concrete-floor"/>
    <plan>
      ###+##
      #22..#
      #....=
      #3..3#
      #....#
      #1111#
    </plan>
  </prefab>

  <prefab id="hen-house" uses="shed">
    <key char="#" feature="plank-wall"/>
    <key char="1" feature="hen" chance="0.7" ground="dirt"/>
    <key char="2" feature="trough"/>
    <key char="." ground="straw-floor"/>
    <plan>
      #####-
      #q..#-
      #...=-
      ##+##f
      f1:12f
      ff:fff
    </plan>
  </prefab>

  <prefab id="wood-store" uses="shed">
    <key char="#" feature="plank-wall tin-wall" once="true"/>
    <key char="1" feature="woodpile*2 hay-bale sacks" once="true"/>
    <key char="." ground="straw-floor"/>
    <plan>
      ####
      #11#
      #..#
      #''#
    </plan>
  </prefab>

  <prefab id="twin-silos" uses="silo">
    <key char="1" feature="grain-silo" facing="south"/>
    <key char="2" feature="grain-auger" facing="south"/>
    <key char="3" feature="sacks"/>
    <plan>
      1111``1111
      1111``1111
      1111``1111
      1111``1111
      `2````3`2`
      ````33````
    </plan>
  </prefab>

  <prefab id="grain-silo" uses="silo">
    <key char="1" feature="grain-silo" facing="south"/>
    <key char="2" feature="grain-auger" facing="south"/>
    <key char="3" feature="sacks"/>
    <plan>
      1111`
      1111`
      11113
      11113
      ``2``
    </plan>
  </prefab>

  <prefab id="tower-silos" uses="silo">
    <key char="1" feature="tower-silo" facing="south"/>
    <key char="3" feature="sacks"/>
    <key char="4" feature="trough"/>
    <plan>
      111`111
      111`111
      111`111
      ```````
      3q```44
    </plan>
  </prefab>

  <prefab id="glasshouse" uses="glasshouse">
    <key char="#" feature="glasshouse-frame"/>
    <key char="=" feature="glass-wall"/>
    <key char="+" feature="glass-door"/>
    <key char="1" feature="seed-bed"/>
    <key char="2" feature="sacks barrel pot-plant"/>
    <key char="." ground="stone-floor"/>
    <plan>
      #==++==#
      =2....2=
      =1.11.1=
      =1.11.1=
      #1.11.1#
      =......=
      =......=
      #1.11.1#
      =1.11.1=
      =1.11.1=
      =......=
      #==++==#
    </plan>
  </prefab>

  <prefab id="growing-tunnel" uses="glasshouse">
    <key char="#" feature="tunnel-wall"/>
    <key char="'" feature="gap"/>
    <key char="1" feature="seed-bed"/>
    <key char="." ground="straw-floor"/>
    <plan>
      ##''##
      #1..1#
      #1..1#
      #1..1#
      #....#
      #....#
      #1..1#
      #1..1#
      #1..1#
      ##''##
    </plan>
  </prefab>

  <prefab id="log-cabin" uses="cabin">
    <key char="#" feature="log-wall"/>
    <key char="1" feature="woodpile"/>
    <key char="2" feature="fireplace"/>
    <key char="_" ground="decking" outdoors="true"/>
    <plan>
      -###+#=#-
      1#2....#-
      1=..U..=-
      1#.....#o
      -#.....#-
      -#=#+#=#-
      -_m___m_-
      -_______-
    </plan>
  </prefab>

  <prefab id="herders-hut" uses="cabin">
    <key char="1" feature="woodpile"/>
    <key char="2" feature="trough"/>
    <plan>
      ##=##----
      #U..#ffff
      =...+:::f
      #...#:q:f
      ##+##2::f
      1,,,,f:ff
    </plan>
  </prefab>

  <prefab id="camp" uses="cabin">
    <key char="1" feature="tent" facing="south"/>
    <key char="2" feature="tent" facing="east"/>
    <key char="3" feature="campfire" ground="dirt"/>
    <key char="4" feature="log"/>
    <key char="5" feature="crate sacks barrel"/>
    <plan>
      --11,,11-
      --11,,11-
      --11,,11-
      ,,,:::,,5
      222:3:4,5
      222:::,,-
      -,,4,,5,-
    </plan>
  </prefab>

  <prefab id="bivouac" uses="cabin">
    <key char="1" feature="tent" facing="south"/>
    <key char="3" feature="campfire" ground="dirt"/>
    <key char="4" feature="log"/>
    <plan>
      11,x-
      11,,-
      11::4
      ,:3:,
      -4,,-
    </plan>
  </prefab>

  <prefab id="ruin" uses="cabin">
    <key char="#" feature="ruin-wall"/>
    <key char="1" feature="broken-wall"/>
    <key char="2" feature="rubble"/>
    <key char="3" feature="gap"/>
    <key char="4" feature="bush" chance="0.8"/>
    <key char="_" ground="cobbles" outdoors="true"/>
    <plan>
      ###1###1--
      #4__2__12-
      #______2--
      3___#___1-
      #2__#__4#-
      1___11__#-
      12______#4
      -112_#3##-
      --2,,,,,--
    </plan>
  </prefab>

  <prefab id="hunters-lookout" uses="cabin">
    <key char="w" feature="plank-wall"/>
    <key char="r" feature="fence" ground="decking"/>
    <key char="_" ground="decking" outdoors="true"/>
    <key char="1" feature="woodpile"/>
    <plan>
      -----
      -w,w1
      -,,,-
      -w!w-
      -,,,-
    </plan>
    <plan>
      rrrrr
      r___r
      r___r
      r___r
      rrrrr
    </plan>
  </prefab>
</rules>
