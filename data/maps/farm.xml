<?xml version="1.0" encoding="UTF-8"?>
<!-- Sheds, silos and glasshouses, and the huts, camps and ruins of the wilderness. -->
<rules>
  <ground id="tunnel-roof" walkable="false" strength="10" flammability="0.5" roof="vault" pitch="0.6" eaves-m="0.1"
          pattern="stripes" paint="dce8e0" trim="c0d4cc"/>
  <ground id="shingles" walkable="false" strength="40" flammability="0.7" roof="gabled" pitch="0.6" pattern="slates"
          paint="6c5840 5c6448"/>
  <feature id="tunnel-wall" kind="wall" strength="10" fragility="0.5" flammability="0.5" pattern="panels"
           paint="d4e0d8" trim="a8b8b0">
    <wall thickness-m="0.12"/>
  </feature>
  <feature id="glasshouse-frame" kind="wall" strength="25" pattern="glass" paint="9ccac4" trim="f0f0ec">
    <wall thickness-m="0.14" plinth-m="0.4" band-m="0.1"/>
  </feature>
  <feature id="log-wall" kind="wall" strength="70" flammability="0.6" pattern="logs" paint="80603c 6c5034">
    <wall thickness-m="0.45"/>
  </feature>
  <feature id="ruin-wall" kind="wall" strength="80" pattern="stone" paint="stone*1.05" trim="stone*0.8">
    <wall thickness-m="0.6" height-m="2.6"/>
    <rock at="0 0 2.4" size="0.8 0.7 0.6" colour="stone" jitter="0.1" chance="0.7"/>
    <leaves at="0.1 0.2 1.9" size="0.9 0.9 0.9" colour="leaf" chance="0.2"/>
  </feature>
  <feature id="broken-wall" solid-m="1" strength="70" pattern="stone" paint="stone*1.05">
    <wall thickness-m="0.6" height-m="0.8"/>
    <rock at="0 0 0.6" size="0.8 0.7 0.6" colour="stone" jitter="0.1"/>
    <leaves at="0.2 0.2 0.5" size="0.6 0.6 0.5" colour="leaf" chance="0.35"/>
  </feature>
  <feature id="grain-silo" width="4" length="4" solid-m="8" strength="220" breaks-to="scrap" paint-by="structure"
           paint="b8c0c4 a8b4b0">
    <box size="3.95 3.95 0.5" colour="a8a69e"/>
    <cylinder at="0 0 0.5" size="3.8 3.8 6"/>
    <cylinder at="0 0 1.2" size="3.88 3.88 0.08" colour="paint*0.75" repeat="6 0 0 1"/>
    <cone at="0 0 6.5" size="4 4 1.4" colour="paint*1.08" taper="0.14"/>
    <rod from="1.98 0 6.52" to="0.3 0 7.9" radius="0.04" colour="paint*0.75" ring="12"/>
    <cylinder at="0 0 7.85" size="0.7 0.7 0.3" colour="c0342c"/>
    <box at="1.95 0 0.5" size="0.1 0.45 6" colour="34383c" pattern="grating"/>
  </feature>
  <feature id="tower-silo" width="3" length="3" solid-m="9" strength="240" breaks-to="scrap"
           paint="2c4c7c b0a898 9c4838">
    <box size="2.95 2.95 0.5" colour="a8a69e"/>
    <cylinder at="0 0 0.5" size="2.85 2.85 7.5"/>
    <cylinder at="0 0 1.4" size="2.92 2.92 0.08" colour="paint*1.3" repeat="7 0 0 1"/>
    <dome at="0 0 8" size="2.95 2.95 1.3" colour="d8dce0"/>
    <rod from="1.5 0 0" to="1.5 0 8.3" radius="0.16" colour="c4c8cc"/>
    <rod from="1.5 0 8.3" to="0.3 0 9.3" radius="0.16" colour="c4c8cc"/>
  </feature>
  <feature id="grain-auger" solid-m="1" strength="50" breaks-to="scrap">
    <box at="0 0 0.1" size="0.5 0.5 0.8" colour="3c7c48" taper="1.9"/>
    <box at="0 0 0.9" size="0.8 0.8 0.02" colour="e0c060"/>
    <rod from="0 0 0.4" to="-2.4 0 7.6" radius="0.14" colour="c8a030"/>
  </feature>
  <feature id="seed-bed" solid-m="0.9" strength="20" breaks-to="splinters" paint="d84430 f0c83c e878a0 88c050">
    <box size="0.98 0.98 0.5" colour="a07848"/>
    <box at="0 0 0.5" size="0.88 0.88 0.02" colour="soil*0.6"/>
    <leaves at="0.22 0.22 0.48" size="0.45 0.45 0.5" colour="58a048" mirror="xy" jitter="0.04"/>
    <ball at="0.25 0 0.88" size="0.15 0.15 0.14" ring="5" jitter="0.12"/>
  </feature>
  <feature id="hen" walkable="true" spin="180" strength="5" breaks-to="splinters" paint="f0f0ec a86030">
    <ball at="0 0 0.1" size="0.42 0.28 0.3" jitter="0.2"/>
    <ball at="0.2 0 0.34" size="0.15 0.13 0.16" colour="c0342c"/>
    <cone at="-0.2 0 0.25" size="0.14 0.14 0.25" colour="paint*0.8"/>
  </feature>
  <feature id="tent" width="2" length="3" foliage-m="1.6" strength="10" fragility="0.2" flammability="0.8"
           breaks-to="splinters" burns-to="ashes" paint="d87828 4c7c4c 3c74b0 c8b888">
    <ridge size="2.7 2 1.55"/>
    <ridge at="0.05 0 0" size="2.66 0.9 1.1" colour="paint*0.3"/>
    <rod from="-1.4 0 1.56" to="1.4 0 1.56" radius="0.035" colour="paint*0.7"/>
    <rod from="1.35 0 1.55" to="1.9 0 0" radius="0.02" colour="f0f0ec" mirror="x"/>
  </feature>
  <feature id="campfire" walkable="true" light-m="7">
    <rock at="0.4 0 0" size="0.26 0.24 0.2" colour="stone" ring="8"/>
    <cylinder size="0.66 0.66 0.04" colour="2a2624"/>
    <rod from="-0.3 0 0.05" to="0.15 0 0.3" radius="0.05" colour="6b4c30" ring="3"/>
    <cone at="0 0 0.1" size="0.36 0.36 0.6" colour="ff8820" glow="1"/>
    <cone at="0 0 0.3" size="0.2 0.2 0.5" colour="ffd860" glow="1"/>
  </feature>

  <prefab id="garden-shed" uses="shed" roof="lean-to-roof shingles">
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

  <prefab id="lock-up" uses="shed" roof="tin-roof roof">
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

  <prefab id="hen-house" uses="shed" roof="lean-to-roof">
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

  <prefab id="wood-store" uses="shed" roof="lean-to-roof tin-roof">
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

  <prefab id="glasshouse" uses="glasshouse" roof="glass-roof">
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

  <prefab id="growing-tunnel" uses="glasshouse" roof="tunnel-roof">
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

  <prefab id="log-cabin" uses="cabin" roof="shingles">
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

  <prefab id="herders-hut" uses="cabin" roof="tin-roof roof">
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

  <prefab id="hunters-lookout" uses="cabin" roof="none">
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
