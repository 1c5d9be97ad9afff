<?xml version="1.0" encoding="UTF-8"?>
<!-- Latin America and the Caribbean: bright stucco and red tile, patios, arcades, iron grilles and jacarandas. -->
<rules>
  <style id="latin" name="Latin American" biomes="steppe desert savanna jungle farmland"
         countries="AG AI AR AW BB BL BO BQ BR BS BZ CL CO CR CU CW DM DO EC GD GF GP GT GY HN HT JM KN KY LC MF MQ
                    MS MX NI PA PE PR PY SR SV SX TC TT UY VC VE VG VI">
    <swap feature="wall" for="latin-bright-wall*4 latin-white-wall"/>
    <swap feature="window" for="latin-grille*2 latin-shuttered-window"/>
    <swap feature="door" for="latin-door"/>
    <swap feature="tree" for="latin-jacaranda*2 palm*2 tree" each="true"/>
    <swap feature="bush" for="latin-bougainvillea latin-agave bush" each="true"/>
    <swap feature="picket-fence" for="latin-yard-wall"/>
    <swap feature="low-wall" for="latin-yard-wall"/>
    <swap feature="street-lamp" for="iron-lantern*2 wire-pole"/>
    <swap feature="planter" for="flower-tub"/>
    <swap ground="roof" for="latin-tiles"/>
    <swap ground="floor" for="clay-tiles"/>
    <swap ground="pavement" for="latin-paving"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="latin-bright-wall" kind="wall" strength="70" pattern="plaster"
           paint="ffc838 f87898 40c8d0 ff9048 6094f0 98d868 e85844 c890e0" trim="f8f4e8">
    <wall plinth-m="0.7" band-m="0.25" inside="f0e4c8"/>
  </feature>
  <feature id="latin-white-wall" kind="wall" strength="70" pattern="plaster" paint="f4f0e4"
           trim="b84430 2c6cb0 30885c">
    <wall thickness-m="0.45" inside="f0e4c8"/>
    <box at="0.25 0 0" size="0.52 0.5 0.9" colour="trim" on="join"/>
  </feature>
  <feature id="latin-bare-brick" kind="wall" strength="60" pattern="brick" scale="1.4" paint="c87448 bc6840"
           trim="a8a8a0">
    <wall thickness-m="0.3" band-m="0.3" inside="d8c8b0"/>
    <box size="0.38 0.38 2.98" colour="trim" on="post"/>
  </feature>
  <feature id="latin-church-wall" kind="wall" strength="90" pattern="plaster" paint="f0c040 f4f0e4 e8987c"
           trim="f8f4e8">
    <wall thickness-m="0.6" plinth-m="0.5" band-m="0.35" inside="f4ecd8"/>
    <box size="0.75 0.75 2.98" colour="trim" on="post"/>
  </feature>
  <feature id="latin-grille" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="24282c" trim="f8f4e8">
    <opening width-m="0.7" sill-m="0.6" head-m="2.3" fill="bars"/>
    <box at="0.26 0 0.45" size="0.2 1 0.15" colour="trim" on="outside" repeat="2 0 0 1.85"/>
  </feature>
  <feature id="latin-shuttered-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="286c9c 2c7c58 6c4428" trim="f8f4e8">
    <opening width-m="0.6" shutters="true" fill="glass"/>
  </feature>
  <feature id="latin-balcony-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="5c3c24 286c9c 2c7c58" trim="f8f4e8">
    <opening width-m="0.75" sill-m="0.3" head-m="2.4" fill="glass"/>
    <box at="0.5 0 0.1" size="0.65 1.2 0.12" on="outside"/>
    <box at="0.8 -0.5 0.2" size="0.06 0.08 0.8" on="outside" repeat="6 0 0.2 0"/>
    <leaves at="0.78 0 0.9" size="0.35 1.1 0.35" colour="d83890" on="outside"/>
    <wedge at="0.55 0 2.5" size="0.8 1.3 0.3" colour="c0643c" on="outside" pattern="pantiles"/>
  </feature>
  <feature id="latin-belfry-arch" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="b08838"
           trim="f8f4e8">
    <opening width-m="0.8" head-m="2.6" arched="true" fill="none"/>
  </feature>
  <feature id="latin-shop-front" kind="window" solid-m="0.8" lintel-m="2.3" strength="20" paint="d83830 2898a0 f0b020"
           trim="f8f4e8">
    <opening width-m="1" sill-m="0.8" head-m="2.3" fill="none"/>
    <wedge at="0.75 0 2.25" size="1.1 1 0.4" on="street" pattern="stripes" trim="f8f0d8"/>
    <box at="1.3 -0.33 2" size="0.04 0.26 0.25" colour="e858a0" on="street" repeat="2 0 0.66 0"/>
    <box at="1.3 0 2" size="0.04 0.26 0.25" colour="48c068" on="street"/>
  </feature>
  <feature id="latin-door" kind="door" solid-m="3" opens-to="open-arch" strength="40" flammability="0.5"
           pattern="planks" paint="5c3c24 286c9c 2c7c58" trim="f8f4e8">
    <opening width-m="0.9" head-m="2.6" arched="true" fill="leaf"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="latin-tiles" walkable="false" strength="50" roof="hipped" pitch="0.35" eaves-m="0.2" pattern="pantiles"
          scale="1.2" paint="a85c3c b06c48 985038 a06448"/>
  <ground id="latin-gabled-tiles" walkable="false" strength="50" like="latin-tiles" roof="gabled"/>
  <ground id="latin-porch-tiles" walkable="false" strength="50" like="latin-tiles" roof="shed" pitch="0.2"
          eaves-m="0.2"/>
  <ground id="latin-red-terrace" built="true" strength="60" pattern="concrete" paint="a8604c c8c0b0 d0b890"/>
  <ground id="latin-paving" pattern="tiles" paint="d0b8a0" trim="a8846c"/>
  <feature id="latin-tiled-dome" width="4" length="4" solid-m="4" strength="120" paint="e8b030 3878c0"
           paint-by="structure">
    <cylinder at="0 0 -0.8" size="3.9 3.9 1.9" colour="f8f4e8"/>
    <dome at="0 0 1.1" size="3.8 3.8 2.1" pattern="chequer" scale="0.5" trim="f8f4e8"/>
    <cylinder at="0 0 3.1" size="0.7 0.7 0.7" colour="f8f4e8"/>
    <dome at="0 0 3.8" size="0.85 0.85 0.45"/>
  </feature>
  <feature id="latin-bell-tower" width="5" length="5" solid-m="4" strength="120" paint="f8f4e8" trim="c8683c">
    <box size="4.9 4.9 0.35"/>
    <box at="2 2 0.35" size="0.5 0.5 1.1" taper="0.2" mirror="xy"/>
    <box at="0 0 0.35" size="3 3 2.3"/>
    <box at="1.5 0 0.7" size="0.06 1.1 1.6" colour="38302c" ring="4"/>
    <cone at="1.55 0 1.2" size="0.3 0.7 0.7" colour="c89838" ring="4" taper="0.4"/>
    <dome at="0 0 2.65" size="3 3 1.6" colour="trim"/>
    <rod from="0 0 4.2" to="0 0 5.5" radius="0.06" colour="484038"/>
    <box at="0 0 5" size="0.1 0.7 0.1" colour="484038"/>
  </feature>

  <!-- Streets and patios. -->
  <feature id="latin-jacaranda" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2"
           paint="9878d0 a888d8 e8c030">
    <rod from="0 0 0" to="0.1 0 2.5" radius="0.2" colour="584838"/>
    <leaves at="1.1 0 2.3" size="2 2 1.3" ring="5" jitter="0.3"/>
    <leaves at="0 0 3" size="2.4 2.4 1.4" colour="paint*1.1"/>
  </feature>
  <feature id="latin-bougainvillea" foliage-m="1.6" walkable="true" flammability="1" strength="10" spin="180"
           vary="0.2" paint="d83088 e85858">
    <leaves size="1.2 1.2 1.2" colour="407838"/>
    <leaves at="0.28 0 0.7" size="0.7 0.7 0.7" ring="3" jitter="0.15"/>
  </feature>
  <feature id="latin-agave" foliage-m="1.2" walkable="true" flammability="0.3" strength="15" spin="180" vary="0.25"
           paint="70a094">
    <rod from="0 0 0" to="0.7 0 0.6" radius="0.12" taper="0.1" ring="8"/>
    <rod from="0 0 0" to="0.3 0.1 1.1" radius="0.11" colour="paint*1.15" taper="0.1" ring="5"/>
  </feature>
  <feature id="latin-yard-wall" solid-m="0.9" strength="50" joins="fence" pattern="plaster"
           paint="f4f0e4 f0b028 e0607c" paint-by="structure">
    <wall height-m="0.95" thickness-m="0.3" plinth-m="0.3"/>
    <ridge at="0.25 0 0.95" size="0.52 0.48 0.14" colour="c8683c" on="join"/>
  </feature>
  <feature id="latin-fountain" width="2" length="2" solid-m="0.8" strength="80" paint="d8c8b0">
    <cylinder size="2 2 0.55" colour="3878c0" pattern="chequer" scale="0.3" trim="f8f4e8"/>
    <cylinder at="0 0 0.55" size="1.6 1.6 0.02" colour="58b8c8" pattern="pool"/>
    <cylinder at="0 0 0.55" size="0.25 0.25 0.7" taper="3"/>
  </feature>
  <feature id="latin-bandstand" width="5" length="5" solid-m="0.9" strength="80" paint="2c6c54">
    <cylinder size="4.8 4.8 0.8" colour="f4f0e4"/>
    <rod from="2.1 0 0.8" to="2.1 0 3.2" radius="0.08" ring="8"/>
    <cone at="0 0 3.2" size="5.2 5.2 1" colour="b84430" taper="0.25" pattern="tin"/>
    <dome at="0 0 4.2" size="1.3 1.3 0.8"/>
  </feature>

  <legend id="latin" extends="regional">
    <key char="_" ground="latin-red-terrace" outdoors="true"/>
    <key char="p" ground="latin-red-terrace" outdoors="true" feature="roof-wall"/>
    <key char="r" ground="latin-red-terrace" outdoors="true" feature="iron-rail"/>
    <key char="z" feature="black-cistern*2 drying-rack*2 flower-tub*2 roof-dish" chance="0.85"/>
    <key char="j" feature="flower-tub*2 latin-bougainvillea clay-jars" chance="0.9"/>
    <key char="þ" feature="latin-balcony-window"/>
    <key char="ŵ" feature="latin-shop-front"/>
    <key char="l" feature="latin-yard-wall"/>
    <key char="¬" ground="latin-porch-tiles"/>
  </legend>

  <!-- Two wings and a wall round a patio with a fountain. -->
  <prefab id="latin-patio-house" uses="house" styles="latin" legend="latin" weight="2">
    <key char="1" feature="latin-fountain"/>
    <plan>
      ##=#####+#=##
      #B..#......K#
      =...+.......=
      #...#.......#
      ##+###+#=#+##
      #L..#_______l
      =...+_______l
      #...#___11__l
      =...#___11__l
      #...#j_____jl
      ##=##ll__llll
    </plan>
  </prefab>

  <!-- A low house behind an arcade. -->
  <prefab id="latin-arcade-house" uses="house" styles="latin" legend="latin" weight="2">
    <plan>
      ##=###+###=##
      #B..#L..#..K#
      =...+...+...=
      #...#...#...#
      #...#...#...#
      ##=###+###=##
      #j_________j#
      á___________á
      ##á#á#á#á#á##
    </plan>
    <plan>
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
    </plan>
  </prefab>

  <!-- A house that grows a storey at a time, with a stair outside. -->
  <prefab id="latin-growing-house" uses="house" styles="latin" legend="latin">
    <key char="▒" feature="latin-bare-brick"/>
    <plan>
      ##=##+##---
      #K.....#___
      =......=___
      #......#___
      ##+#####___
      #L.....#_/_
      =......#___
      #......#__j
      ##+#=#=#---
    </plan>
    <plan storey="1">
      ▒▒=▒▒=▒▒ppp
      ▒B.....▒__p
      =......+__p
      ▒......▒__p
      ▒▒+▒▒=▒▒__p
      p_________p
      p_________p
      pz_____pppp
      pppppppp---
    </plan>
    <plan storey="1">
      ppppppppppp
      pz____z___p
      p_________p
      p_________p
      p___z_____p
      p_________p
      p_________p
      pz_____pppp
      pppppppp---
    </plan>
  </prefab>

  <!-- A colonial house with flowering balconies. -->
  <prefab id="latin-balcony-house" uses="townhouse" styles="latin" legend="latin" weight="3">
    <plan>
      ##=##+##
      #K.....#
      #......#
      #......#
      ##á##á##
      #L.....#
      #......#
      #......#
      #/.....#
      ##+#=#=#
    </plan>
    <plan chance="0.25">
      ##=##=##
      #B.....#
      #......#
      #......#
      ##+#####
      #L..../#
      #......#
      #......#
      #......#
      #þ#þþ#þ#
    </plan>
    <plan>
      ##=##=##
      #B.....#
      #......#
      #......#
      ##+#####
      #L.....#
      #......#
      #......#
      #......#
      #þ#þþ#þ#
    </plan>
  </prefab>

  <!-- Rooms along a side patio, under a roof terrace. -->
  <prefab id="latin-terrace-house" uses="townhouse" styles="latin" legend="latin" weight="2">
    <plan>
      ##=###+##
      #K......#
      #.......#
      #.......#
      ##+###+##
      #D..#___l
      #...+__jl
      #...#___l
      #...##+##
      #L......#
      #/......#
      #=##+##=#
    </plan>
    <plan>
      ##=###=##
      #B......#
      #.......#
      #......!#
      ##+###=##
      #L..#----
      #...=----
      #...#----
      #...#pppp
      #...+___p
      #...#__zp
      #þ#þ#pppp
    </plan>
    <plan>
      ppppppppp
      pz______p
      p__z____p
      p_______p
      p___ppppp
      p___p----
      p___p----
      p___p----
      p___p----
      p_z_p----
      p___p----
      ppppp----
    </plan>
  </prefab>

  <!-- Painted below and bare brick above, with washing on the roof. -->
  <prefab id="latin-hill-house" uses="townhouse" styles="latin" legend="latin" weight="2">
    <key char="▒" feature="latin-bare-brick"/>
    <plan>
      ##+#=##
      #K....#
      #.....#
      #.....#
      ####+##
      #L....#
      #.....#
      #/....#
      ##+#=##
      j______
      ó_____ó
    </plan>
    <plan chance="0.5">
      ##=#=##
      #B....#
      #.....#
      #.....#
      ##+####
      #L.../#
      #.....#
      #.....#
      #=#+#=#
      r_____r
      rrrrrrr
    </plan>
    <plan>
      ▒▒=▒=▒▒
      ▒B....▒
      ▒....!▒
      ▒.....▒
      ▒▒+▒▒▒▒
      ▒L....▒
      ▒.....▒
      ▒.....▒
      ▒=▒+▒=▒
      r_____r
      rrrrrrr
    </plan>
    <plan>
      ppppppp
      pz____p
      p_____p
      p_____p
      p_____p
      p_____p
      pz____p
      p___z_p
      ppppppp
      -------
      -------
    </plan>
  </prefab>

  <!-- A cantina behind the arches of the square. -->
  <prefab id="latin-cantina" uses="shop" styles="latin" legend="latin" weight="2">
    <plan>
      ##+#####=##
      #K...#...S#
      #....+....#
      #....#....#
      ##á#####á##
      #C........#
      #.........#
      #/........#
      #=#+#=#+#=#
      #_________#
      #á#á#á#á#á#
    </plan>
    <plan>
      ##=#####=##
      #B...#...B#
      #....#....#
      #....#....#
      ##+#####+##
      #L........#
      #.........#
      #.........#
      #=#+#=#+#=#
      rj_______jr
      rrrrrrrrrrr
    </plan>
  </prefab>

  <!-- A grocer's, open to the street. -->
  <prefab id="latin-grocer" uses="shop" styles="latin" legend="latin">
    <plan>
      ##=##+##
      #S.....#
      #......#
      #...../#
      ##'#####
      #M.....#
      #......#
      #......#
      #ŵŵ'#ŵŵ#
    </plan>
    <plan chance="0.4">
      ##=##=##
      #B.....#
      #!.....#
      #......#
      #####+##
      #L.....#
      #......#
      #......#
      #þ#==#þ#
    </plan>
    <plan>
      pppppppp
      p__z___p
      p______p
      p______p
      p______p
      p______p
      pz___z_p
      p______p
      pppppppp
    </plan>
  </prefab>

  <!-- Flats round a light well, with galleries. -->
  <prefab id="latin-court-flats" uses="apartments office" styles="latin" legend="latin">
    <plan>
      ##=####+####=##
      #K..#_____#..K#
      #...+_____+...#
      #...#_____#...#
      #...#__j__#...#
      ##+##_____##+##
      #M..#_____#..L#
      #...#_____+...#
      #...#/____#...#
      #...#_____#...#
      #ŵ+ŵ##ááá##=#=#
    </plan>
    <plan>
      ##=####=####=##
      #B..#_____#..B#
      #...+_____+...#
      #...#_rrr_#...#
      #...#_r-r_#...#
      ##+##_rrr_##+##
      #L..#_____#..L#
      #...+____/#...#
      #...#_____+...#
      #...#_____#...#
      #þ#þ#rrrrr#þ#þ#
    </plan>
    <plan>
      ##=####=####=##
      #B..#____!#..B#
      #...+_____+...#
      #...#_rrr_#...#
      #...#_r-r_#...#
      ##+##_rrr_##+##
      #L..#_____#..L#
      #...+_____#...#
      #...#_____+...#
      #...#_____#...#
      #þ#þ#rrrrr#þ#þ#
    </plan>
    <plan>
      ^^^^ppppppp^^^^
      ^^^^p_____p^^^^
      ^^^^p_____p^^^^
      ^^^^p_ppp_p^^^^
      ^^^^p_p-p_p^^^^
      ^^^^p_ppp_p^^^^
      ^^^^p_____p^^^^
      ^^^^p_____p^^^^
      ^^^^p__z__p^^^^
      ^^^^p_____p^^^^
      ^^^^ppppppp^^^^
    </plan>
  </prefab>

  <!-- A church with twin towers and a tiled dome. -->
  <prefab id="latin-church" uses="worship" styles="latin" legend="latin">
    <key char="#" feature="latin-church-wall"/>
    <key char="=" feature="latin-belfry-arch"/>
    <key char="^" ground="latin-gabled-tiles"/>
    <key char="2" ground="latin-gabled-tiles" feature="latin-tiled-dome"/>
    <key char="1" feature="latin-bell-tower" ground="tower-top"/>
    <plan>
      --###=####=###--
      --#A.........#--
      --#..........#--
      --+..........+--
      --#..........#--
      --=..........=--
      --#..........#--
      --#..........#--
      --=..........=--
      --#..........#--
      --#..........#--
      --#..........#--
      ###+#......#+###
      #...#......#...#
      =...#......#...=
      #/..#......#../#
      ##=####++####=##
      j______________j
    </plan>
    <plan>
      --^^^^^^^^^^^^--
      --^^^^^^^^^^^^--
      --^^^^2222^^^^--
      --^^^^2222^^^^--
      --^^^^2222^^^^--
      --^^^^2222^^^^--
      --^^^^^^^^^^^^--
      --^^^^^^^^^^^^--
      --^^^^^^^^^^^^--
      --^^^^^^^^^^^^--
      --^^^^^^^^^^^^--
      --^^^^^^^^^^^^--
      #####pppppp#####
      #...#______#...#
      =...+______+...=
      #...#______#...#
      ##=##pppppp##=##
      ----------------
    </plan>
    <plan>
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      ----------------
      11111------11111
      11111------11111
      11111------11111
      11111------11111
      11111------11111
      ----------------
    </plan>
  </prefab>

  <!-- Stables and a tack room on two sides of a corral. -->
  <prefab id="latin-stables" uses="barn" styles="latin" legend="latin" roof="latin-gabled-tiles">
    <key char="#" feature="latin-white-wall"/>
    <key char=":" ground="dirt"/>
    <plan>
      ##=###=#+#=#=##
      #S..#V........#
      #...+.........=
      #...#.........#
      =...###á#á#á###
      #...#:::::::::f
      #...+:::::::::f
      #/..#:::::::::f
      ##ğ##ff:::fffff
    </plan>
    <plan>
      ##=##----------
      #N..#----------
      =...#----------
      #...#----------
      #...#----------
      #...=----------
      =...#----------
      #...#----------
      ##=##----------
    </plan>
  </prefab>
  <prefab id="latin-plaza-bandstand" uses="monument" styles="latin" legend="latin" weight="3">
    <key char="1" feature="latin-bandstand"/>
    <key char="_" ground="latin-paving"/>
    <plan>
      j_____j
      _11111_
      _11111_
      _11111_
      _11111_
      _11111_
      j_____j
    </plan>
  </prefab>
  <feature id="latin-fruit-booth" width="3" length="2" solid-m="0.9" strength="20" flammability="0.8"
           paint="e84888 f0a020 28a8b0">
    <box at="0.3 0 0" size="1.1 2.8 0.8" colour="8c6c48" pattern="boards"/>
    <box at="0.85 1.4 0" size="0.1 0.1 2.2" colour="6c5438" mirror="xy"/>
    <dome at="0.45 -0.9 0.8" size="0.7 0.7 0.35" colour="f08820" repeat="2 0 1.8 0"/>
    <dome at="0.45 0 0.8" size="0.7 0.7 0.35" colour="70b038"/>
    <box at="-0.15 0 2.2" size="1.8 3.1 0.4" taper="0.2 0.5"/>
  </feature>
  <prefab id="latin-fruit-stall" uses="stall" styles="latin" legend="latin" weight="3">
    <key char="1" feature="clay-jars flower-tub"/>
    <key char="2" feature="latin-fruit-booth" facing="south"/>
    <plan>
      ,,,1
      222,
      222,
    </plan>
  </prefab>
  <prefab id="latin-lean-to" uses="shed" styles="latin" legend="latin" roof="latin-porch-tiles">
    <key char="#" feature="latin-white-wall latin-bare-brick" once="true"/>
    <plan>
      ######
      #S...#
      #....=
      #....#
      ##+###
    </plan>
  </prefab>
</rules>
