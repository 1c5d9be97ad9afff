<?xml version="1.0" encoding="UTF-8"?>
<!-- North Africa to Central Asia: mud brick and limewash, flat roofs to live on, courts, domes and minarets. -->
<rules>
  <style id="arid" name="Arid" biomes="steppe desert"
         countries="AE AF AZ BH DJ DZ EG EH ER IL IQ IR JO KG KW LB LY MA ML MR NE OM PK PS QA SA SD SO SY TD TJ TM
                    TN TR UZ YE">
    <swap feature="wall" for="arid-mud-wall*3 arid-lime-wall*2 arid-stone-wall*2"/>
    <swap feature="window" for="arid-arched-window*2 arid-shuttered-window arid-grille-window"/>
    <swap feature="door" for="arid-door"/>
    <swap feature="tree" for="arid-date-palm*3 arid-olive" each="true"/>
    <swap feature="bush" for="bush arid-scrub*2" each="true"/>
    <swap feature="picket-fence" for="arid-yard-wall"/>
    <swap feature="fence" for="arid-yard-wall"/>
    <swap feature="hedge" for="arid-yard-wall"/>
    <swap feature="low-wall" for="arid-yard-wall"/>
    <swap feature="street-lamp" for="arid-lantern"/>
    <swap feature="planter" for="clay-jars"/>
    <swap ground="roof" for="arid-flat-roof"/>
    <swap ground="floor" for="arid-tiles*2 clay-tiles"/>
    <swap ground="carpet" for="arid-carpet"/>
    <swap ground="pavement" for="arid-paving"/>
    <swap ground="cobbles" for="arid-paving"/>
    <swap ground="lawn" for="arid-earth"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="arid-mud-wall" kind="wall" strength="70" pattern="adobe" paint="e8b87c e0a46c f0cc98 dc946c"
           trim="ecdcbc">
    <wall thickness-m="0.55" inside="e8dcc4"/>
    <box at="0.4 0 2.6" size="0.4 0.12 0.12" colour="5c4028" on="outside"/>
  </feature>
  <feature id="arid-lime-wall" kind="wall" strength="70" pattern="plaster" paint="f0ece0 ece0c4 e8d0a4"
           trim="4888b8 d0b484 d0b484">
    <wall thickness-m="0.5" plinth-m="0.5" band-m="0.15" inside="ece4d4"/>
  </feature>
  <feature id="arid-stone-wall" kind="wall" strength="85" pattern="blocks" paint="f0dcb0 e8cc98" trim="b89868">
    <wall thickness-m="0.5" band-m="0.2" inside="e8dcc4"/>
  </feature>
  <feature id="arid-mosque-wall" kind="wall" strength="90" pattern="blocks" paint="e8d8b4 f0ece0 dcbc8c"
           trim="2898a8 2c8860 2c68b0">
    <wall thickness-m="0.6" plinth-m="0.4" band-m="0.45" inside="f0e8d8"/>
  </feature>
  <feature id="arid-arched-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="2c78b0"
           trim="f4ecd8 2c78b0">
    <opening width-m="0.65" head-m="2.35" arched="true" fill="glass"/>
  </feature>
  <feature id="arid-shuttered-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"
           paint="2878b8 309888 6c482c" trim="f0e8d4">
    <opening width-m="0.55" head-m="2.1" shutters="true" fill="glass"/>
  </feature>
  <feature id="arid-grille-window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="3c3028"
           trim="f0e8d4">
    <opening width-m="0.65" head-m="2.2" arched="true" fill="bars"/>
  </feature>
  <feature id="arid-oriel" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" flammability="0.6"
           paint="6c4428 845430 2c70a0">
    <opening width-m="0.9" fill="bars"/>
    <box at="0.5 0 0.45" size="0.3 0.7 0.35" taper="2 1.5"/>
    <box at="0.52 0 0.8" size="0.6 1.05 1.5" pattern="chequer" scale="0.25" trim="281c14"/>
    <wedge at="0.6 0 2.3" size="0.9 1.25 0.3" colour="paint*1.2"/>
  </feature>
  <feature id="arid-shop-front" kind="window" solid-m="0.7" lintel-m="2.3" strength="20"
           paint="b83828 28688c d09028 38784c" trim="5c4028">
    <opening width-m="1" sill-m="0.7" head-m="2.4" fill="none"/>
    <wedge at="0.95 0 2.25" size="1.4 1 0.5" on="street" pattern="stripes" trim="f0e0c0"/>
    <dome at="0.45 0.24 0.7" size="0.4 0.4 0.3" colour="e08820" on="street"/>
    <dome at="0.45 -0.24 0.7" size="0.4 0.4 0.3" colour="a83020" on="street"/>
  </feature>
  <feature id="arid-door" kind="door" solid-m="3" opens-to="open-arch" strength="40" pattern="planks"
           paint="2070b0 28887c 6c4428 a86c2c" trim="f0e4c8">
    <opening width-m="0.9" head-m="2.5" arched="true" fill="leaf"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="arid-flat-roof" walkable="false" strength="50" roof="flat" eaves-m="0" pattern="plaster"
          paint="ccb48c c4a47c d8ccb0">
    <box at="0.2 0 0" size="0.35 1 0.35" colour="paint*0.95" on="edge"/>
    <cylinder size="0.8 0.8 0.9" colour="d8d8d0" on="middle" chance="0.15"/>
  </ground>
  <ground id="arid-dome" walkable="false" strength="50" roof="dome" pitch="1" eaves-m="0" pattern="plaster"
          paint="f0e8d8 dcb888"/>
  <ground id="arid-vault" walkable="false" strength="50" roof="vault" pitch="0.7" eaves-m="0" pattern="adobe"
          paint="d8b484 e8dcc0"/>
  <ground id="arid-reed-shade" walkable="false" strength="15" roof="flat" eaves-m="0.2" flammability="1"
          pattern="thatch" paint="b09458"/>
  <ground id="arid-cloth-shade" walkable="false" strength="10" roof="shed" pitch="0.15" eaves-m="0.1" flammability="1"
          pattern="stripes" paint="b83828 d89830 28688c" trim="f0e0c0"/>
  <ground id="arid-terrace" built="true" strength="60" pattern="plaster" paint="d8bc90 ccac80 e4d4b4 c89c78"/>
  <ground id="arid-tiles" built="true" strength="60" pattern="chequer" scale="0.6" paint="e4d8bc" trim="58909c b87850"/>
  <ground id="arid-carpet" built="true" strength="60" flammability="0.6" pattern="stripes" paint="9c2c2c 28684c"
          trim="b88848"/>
  <ground id="arid-paving" pattern="slabs" paint="ccb890" trim="a8946c"/>
  <ground id="arid-earth" pattern="soil" paint="c8ac7c" trim="b49464"/>
  <feature id="arid-merlons" solid-m="0.9" strength="60" joins="roof-edge">
    <wall height-m="0.75" thickness-m="0.45"/>
    <box at="0 0 0.75" size="0.5 0.5 0.5" colour="ecd8b0" taper="0.25"/>
  </feature>
  <feature id="arid-wind-tower" solid-m="3" strength="60" paint="d8b484">
    <box size="1.1 1.1 3" pattern="adobe"/>
    <box at="0.54 0.24 1.6" size="0.06 0.24 1.1" colour="382818" mirror="y" ring="4"/>
    <box at="0 0 3" size="1.3 1.3 0.15" colour="paint*1.12"/>
  </feature>
  <feature id="arid-roof-rug" walkable="true" flammability="1" strength="5" spin="12" paint="a82c28 28507c b86020">
    <box size="1.5 0.95 0.03"/>
    <box at="0 0 0.03" size="1.15 0.65 0.01" pattern="chequer" scale="0.3" trim="e8c888"/>
  </feature>
  <feature id="arid-great-dome" width="6" length="6" solid-m="5" strength="150"
           paint="28a8b4 30a0a8 e8e0c8 38906c d8b048" paint-by="structure">
    <cylinder size="5.7 5.7 1.3" colour="e8d8b4" pattern="blocks"/>
    <box at="2.82 0 0.25" size="0.12 0.45 0.75" colour="2c3848" ring="12"/>
    <cylinder at="0 0 1.3" size="5.8 5.8 0.35" colour="28589c"/>
    <dome at="0 0 1.65" size="5.9 5.9 3.3"/>
    <cone at="0 0 4.45" size="2.6 2.6 1.1"/>
    <rod from="0 0 5.3" to="0 0 6.7" radius="0.06" colour="e8c048"/>
    <ball at="0 0 5.6" size="0.36" colour="e8c048" repeat="2 0 0 0.45"/>
  </feature>
  <feature id="arid-small-dome" width="2" length="2" solid-m="1.5" strength="80" paint="f0e8d8">
    <cylinder size="1.9 1.9 0.3" colour="paint*0.9"/>
    <dome at="0 0 0.3" size="1.85 1.85 1.1"/>
    <cone at="0 0 1.35" size="0.2 0.2 0.5" colour="e8c048"/>
  </feature>
  <feature id="arid-minaret" width="3" length="3" solid-m="9" strength="150" paint="e8d8b4" trim="28a0ac">
    <box size="2.8 2.8 1" pattern="blocks" taper="0.8"/>
    <cylinder at="0 0 1" size="2 2 4.5" pattern="brick" taper="0.85"/>
    <cylinder at="0 0 2.2" size="2 2 0.4" colour="trim" repeat="2 0 0 1.4"/>
    <cylinder at="0 0 5" size="1.7 1.7 0.7" colour="paint*0.85" taper="1.7"/>
    <cylinder at="0 0 5.7" size="2.9 2.9 0.5"/>
    <cylinder at="0 0 6.2" size="1.3 1.3 2"/>
    <box at="0.62 0 6.6" size="0.1 0.35 1.1" colour="78e0a0" ring="6" glow="0.8"/>
    <dome at="0 0 8.2" size="1.6 1.6 1.3" colour="trim"/>
    <cone at="0 0 9.4" size="0.2 0.2 1.1" colour="e8c048"/>
  </feature>

  <!-- Streets and courts. -->
  <feature id="arid-yard-wall" solid-m="0.9" strength="40" joins="fence" pattern="adobe" paint="d0a878 dcc098"
           paint-by="structure">
    <wall height-m="1.1" thickness-m="0.45"/>
  </feature>
  <feature id="arid-court-wall" solid-m="2" strength="60" joins="fence" pattern="adobe" paint="d4ac7c"
           paint-by="structure">
    <wall height-m="2.1" thickness-m="0.5"/>
  </feature>
  <feature id="arid-date-palm" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2" paint="5c8440 6c8c44">
    <rod from="0 0 0" to="0.25 0 5.2" radius="0.22" colour="846444" taper="0.7"/>
    <ball at="0.5 0 4.5" size="0.4 0.4 0.6" colour="d88828" ring="3"/>
    <leaves at="1.15 0 5.1" size="2 0.55 0.25" ring="7" tilt="18"/>
    <leaves at="1.5 0.6 4.6" size="2.2 0.5 0.22" colour="paint*0.8" ring="8" tilt="-22" turn="22"/>
  </feature>
  <feature id="arid-olive" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2" paint="7c9064 88986c">
    <rod from="0 0 0" to="0.2 0.1 1.8" radius="0.24" colour="6c5c48" taper="0.6"/>
    <leaves at="0.8 0 1.6" size="1.9 1.9 1.4" ring="4" jitter="0.3"/>
    <leaves at="0 0 2.3" size="2.1 2.1 1.4" colour="paint*1.1"/>
  </feature>
  <feature id="arid-scrub" foliage-m="1.6" walkable="true" flammability="1" strength="10" spin="180" vary="0.25"
           paint="8c9460 a09c68">
    <leaves at="0.25 0 0" size="0.75 0.75 0.9" ring="3" jitter="0.12"/>
  </feature>
  <feature id="arid-lantern" solid-m="0.9" strength="30" light-m="8" paint="4c3c2c">
    <rod from="0 0 0" to="0 0 3.8" radius="0.07"/>
    <rod from="0 0 3.7" to="0.7 0 3.9" radius="0.04"/>
    <ball at="0.7 0 3.1" size="0.4 0.4 0.55" colour="ffd078" glow="1"/>
    <cone at="0.7 0 3.55" size="0.4 0.4 0.35" colour="b88838"/>
  </feature>
  <feature id="arid-spices" solid-m="0.8" strength="15" flammability="0.6" spin="180"
           paint="d87818 b02c1c d8b020 6c7c30">
    <cylinder at="0.26 0 0" size="0.46 0.46 0.55" colour="c8b080" ring="3"/>
    <cone at="0.26 0 0.55" size="0.44 0.44 0.35" ring="2"/>
    <cone at="-0.13 0.23 0.55" size="0.44 0.44 0.35" colour="e0b028"/>
  </feature>
  <feature id="arid-fountain" width="3" length="3" solid-m="0.8" strength="90" paint="e8dcc0">
    <box size="2.3 2.3 0.55" colour="2c80a8" pattern="tiles" scale="0.4" trim="f0e8d8"/>
    <box size="2.3 2.3 0.55" colour="2c80a8" pattern="tiles" scale="0.4" trim="f0e8d8" turn="45"/>
    <cylinder at="0 0 0.55" size="2.1 2.1 0.02" colour="58b8c8" pattern="pool"/>
    <cylinder at="0 0 0.55" size="0.3 0.3 0.6" taper="3"/>
  </feature>

  <legend id="arid" extends="regional">
    <key char="_" ground="arid-terrace" outdoors="true"/>
    <key char="p" ground="arid-terrace" outdoors="true" feature="roof-wall"/>
    <key char="r" ground="arid-terrace" outdoors="true" feature="dark-rail"/>
    <key char="z" feature="roof-dish*3 roof-cistern*2 drying-rack arid-roof-rug*2 clay-jars" chance="0.85"/>
    <key char="j" feature="clay-jars*2 flower-tub arid-spices" chance="0.8"/>
    <key char="þ" feature="arid-oriel"/>
    <key char="ŵ" feature="arid-shop-front"/>
    <key char="ó" feature="stone-column"/>
    <key char="l" feature="arid-court-wall"/>
    <key char="¬" ground="arid-reed-shade arid-cloth-shade" once="true"/>
  </legend>

  <!-- Rooms round a walled court, with a terrace over them. -->
  <prefab id="arid-court-house" uses="house" styles="arid" legend="arid" weight="2">
    <key char="1" feature="arid-wind-tower"/>
    <plan>
      ##=#+####=###
      #K....#....B#
      =.....+.....=
      #.....#.....#
      ##+####=#+###
      #L..#_______l
      =...#____t__l
      #...+_______l
      #/..=j_____jl
      #...#_______l
      ##=##ll__llll
    </plan>
    <plan storey="1" weight="2">
      ##=####pppppp
      #B....#z___zp
      =.....+_____p
      #.....#____zp
      ##+#=##pppppp
      p___p--------
      p__zp--------
      p___p--------
      p___p--------
      p__zp--------
      ppppp--------
    </plan>
    <plan storey="1">
      ppppppppppppp
      pz_______z_1p
      p___________p
      p____z______p
      p___ppppppppp
      p___p--------
      p__zp--------
      p___p--------
      p___p--------
      p__zp--------
      ppppp--------
    </plan>
  </prefab>

  <!-- Two domes and a shaded porch. -->
  <prefab id="arid-domed-house" uses="house" styles="arid" legend="arid">
    <key char="1" ground="arid-dome"/>
    <key char="2" ground="arid-flat-roof"/>
    <plan>
      ##=###+##=###
      #B..#...#..K#
      =...+.H.+...=
      #...#...#...#
      #=###...###=#
      j___#...#___j
      ____##+##____
      ó___________ó
    </plan>
    <plan>
      1111122211111
      1111122211111
      1111122211111
      1111122211111
      1111122211111
      ¬¬¬¬22222¬¬¬¬
      ¬¬¬¬22222¬¬¬¬
      ¬¬¬¬-----¬¬¬¬
    </plan>
    <variant id="domes"/>
    <variant id="vaults">
      <key char="1" ground="arid-vault"/>
    </variant>
  </prefab>

  <!-- A tower house with battlements. -->
  <prefab id="arid-tower-house" uses="house" styles="arid" legend="arid">
    <key char="p" ground="arid-terrace" outdoors="true" feature="arid-merlons"/>
    <plan>
      ##=###+###
      #K..#...S#
      =...+....=
      #...#....#
      ##+####+##
      #L.......#
      =........=
      #/.......#
      ##=#+##=##
    </plan>
    <plan chance="0.7">
      ##=###=###
      #B..#...B#
      =...#....=
      #...#....#
      ##+####+##
      #H....../#
      =........=
      #........#
      ##þ####þ##
    </plan>
    <plan>
      pppppppppp
      pz______zp
      p____z___p
      p________p
      p________p
      p________p
      p________p
      p___z____p
      pppppppppp
    </plan>
    <variant id="battlements"/>
    <variant id="plain">
      <key char="p" ground="arid-terrace" outdoors="true" feature="roof-wall"/>
    </variant>
  </prefab>

  <!-- A narrow house of the old town, with a latticed oriel. -->
  <prefab id="arid-oriel-house" uses="townhouse" styles="arid" legend="arid" weight="2">
    <plan>
      ##+#=##
      #K....#
      #.....#
      #.....#
      ###'###
      #L....#
      #.....#
      #.....#
      #/....#
      ##+#=##
    </plan>
    <plan chance="0.5">
      ##=#=##
      #B....#
      #.....#
      #.....#
      ###+###
      #L.../#
      #.....#
      #.....#
      #.....#
      #=#þ#=#
    </plan>
    <plan>
      ##=#=##
      #B....#
      #.....#
      #.....#
      ###+###
      #/...L#
      #.....#
      #.....#
      #.....#
      ##þþþ##
    </plan>
    <plan>
      ppppppp
      pz___zp
      p__z__p
      p_____p
      p_____p
      p_____p
      p_____p
      p_____p
      p____zp
      ppppppp
    </plan>
    <variant id="oriels"/>
    <variant id="plain">
      <key char="þ" feature="window"/>
    </variant>
  </prefab>

  <!-- It steps back from the street, a terrace at a time. -->
  <prefab id="arid-stepped-house" uses="townhouse" styles="arid" legend="arid" weight="2">
    <key char="1" feature="arid-wind-tower roof-cistern roof-dish"/>
    <plan>
      ##=##+##
      #K.....#
      #......#
      #......#
      ##+##=##
      #L.....#
      #......#
      #......#
      #......#
      #/.....#
      ##+#=#=#
    </plan>
    <plan>
      ##=##=##
      #B.....#
      #.....!#
      #......#
      #......#
      #......#
      #......#
      ##+##þ##
      p______p
      p_____zp
      pppppppp
    </plan>
    <plan storey="2">
      ##=##=##
      #B.....#
      #......#
      #......#
      ##+##=##
      p______p
      pz____zp
      pppppppp
      --------
      --------
      --------
    </plan>
    <plan storey="2">
      pppppppp
      p1___z_p
      p______p
      p______p
      p__z___p
      p______p
      pz_____p
      pppppppp
      --------
      --------
      --------
    </plan>
  </prefab>

  <!-- A house that looks in on its own light well. -->
  <prefab id="arid-patio-house" uses="townhouse" styles="arid" legend="arid">
    <plan>
      ##=###+###
      #K.......#
      #........#
      #........#
      ##á##=#á##
      #j_______#
      #___t____#
      ##á##=#á##
      #L.......#
      #........#
      #/.......#
      ##=#+##=##
    </plan>
    <plan>
      ##=####=##
      #B.......#
      #........#
      #.......!#
      ##+##=####
      #__r-----#
      #__r-----#
      ##+##=####
      #L.......#
      #........#
      #........#
      ##þ#==#þ##
    </plan>
    <plan>
      pppppppppp
      pz__z____p
      p________p
      p________p
      pppppppppp
      ----------
      ----------
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
    </plan>
  </prefab>

  <!-- Booths that open on the street, under awnings. -->
  <prefab id="arid-bazaar" uses="shop" styles="arid" legend="arid" weight="2">
    <plan>
      ##+####=###
      #S........#
      #.........#
      #........!#
      ##'#####'##
      #M...#...M#
      #....#....#
      #....#....#
      #ŵŵ'###'ŵŵ#
      j_________j
    </plan>
    <plan chance="0.5">
      ##=#####=##
      #B...#...K#
      #....+....#
      #....#....#
      ##+#####+##
      #L........#
      #.........#
      #!........#
      ##þ##=##þ##
      -----------
    </plan>
    <plan>
      ppppppppppp
      pz__z_____p
      p_________p
      p_________p
      p_________p
      p_________p
      p_____z___p
      p________zp
      ppppppppppp
      -----------
    </plan>
  </prefab>

  <!-- A tea house behind an arcade, with a shaded roof. -->
  <prefab id="arid-tea-house" uses="shop" styles="arid" legend="arid">
    <plan>
      ##=###+##
      #K......#
      #.......#
      #.......#
      ##'###'##
      #C......#
      #.......#
      #/......#
      ##+ŵŵŵ+##
      #_______#
      #á#á#á#á#
    </plan>
    <plan>
      ##=###=##
      #L......#
      #.......#
      #.......#
      ##+#=#+##
      p_______p
      p_______p
      ó_______ó
      p_______p
      pz_____zp
      ppppppppp
    </plan>
    <plan>
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ^^^^^^^^^
      ¬¬¬¬¬¬¬¬¬
      ¬¬¬¬¬¬¬¬¬
      ¬¬¬¬¬¬¬¬¬
      ---------
      ---------
      ---------
    </plan>
  </prefab>

  <!-- Flats round a stair, with deep balconies and a roof full of dishes. -->
  <prefab id="arid-flats" uses="apartments" styles="arid" legend="arid">
    <plan>
      ##=##=#+###=##=##
      #K....#...#....S#
      #.....+...+.....#
      #.....#...#.....#
      #.....#...###+###
      #.....#.H.#....M#
      #.....#...#.....#
      #.....#/..#.....#
      #.....#...#.....#
      ##=#=###+###ŵŵŵ##
    </plan>
    <plan>
      ##=##=##=##=##=##
      #B....#...#....B#
      #.....+...+.....#
      #.....#...#.....#
      #.....#...#.....#
      #.....#.H.#.....#
      #L....#../#....L#
      #=+=###...###=+=#
      #_____#...#_____#
      #rrrrr##þ##rrrrr#
    </plan>
    <plan>
      ##=##=##=##=##=##
      #B....#..!#....K#
      #.....+...+.....#
      #.....#...#.....#
      #.....#...#.....#
      #.....#.H.#.....#
      #L....#...#....L#
      #=+=###...###=+=#
      #_____#...#_____#
      #ppppp##þ##ppppp#
    </plan>
    <plan>
      ppppppppppppppppp
      pz_z________z__zp
      p____z__________p
      p_______________p
      p_____________z_p
      p_z________z____p
      p_______________p
      ppppppp___ppppppp
      ------p___p------
      ------ppppp------
    </plan>
  </prefab>

  <!-- A domed prayer hall behind its court, and a minaret. -->
  <prefab id="arid-mosque" uses="worship" styles="arid" legend="arid">
    <key char="#" feature="arid-mosque-wall"/>
    <key char="=" feature="arid-arched-window"/>
    <key char="p" ground="arid-terrace" outdoors="true" feature="arid-merlons"/>
    <key char="1" feature="arid-great-dome"/>
    <key char="2" feature="arid-minaret"/>
    <key char="3" feature="arid-small-dome"/>
    <key char="4" feature="arid-fountain"/>
    <plan>
      ##=##=####=##=##
      #P.............#
      =..............=
      #...ó......ó...#
      +..............+
      #..............#
      #...ó......ó...#
      =..............=
      #..............#
      ##=#á##++##á#=##
      #______________#
      #á#á#______#á#á#
      l______________l
      ##+##__444_____l
      #...#__444___t_l
      =...#__444_____l
      #!..#__________l
      ##=##ll___llllll
    </plan>
    <plan>
      pppppppppppppppp
      p33__________33p
      p33__111111__33p
      p____111111____p
      p____111111____p
      p____111111____p
      p____111111____p
      p____111111____p
      p______________p
      p______________p
      p______________p
      p___pppppppppppp
      p___p-----------
      ##+##-----------
      #...#-----------
      =...=-----------
      #...#-----------
      ##=##-----------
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
      ----------------
      ppppp-----------
      p222p-----------
      p222p-----------
      p222p-----------
      ppppp-----------
    </plan>
  </prefab>

  <!-- Vaulted stores beside a shaded stable. -->
  <prefab id="arid-granary" uses="barn" styles="arid" legend="arid">
    <key char="1" ground="arid-vault"/>
    <key char=":" ground="dirt" outdoors="true"/>
    <plan>
      ##+###=##lllll
      #N..#...#::::l
      #...#..S#::::l
      =...'...+::::l
      #...#...#::::ó
      #...#...#::::l
      =...#...=:::jl
      #...#../#::::l
      ##ğ###+##l::ll
    </plan>
    <plan>
      11111pppp¬¬¬¬¬
      11111___p¬¬¬¬¬
      11111__zp¬¬¬¬¬
      11111___p¬¬¬¬¬
      11111___p¬¬¬¬¬
      11111___p-----
      11111___p-----
      11111___p-----
      11111pppp-----
    </plan>
  </prefab>
  <prefab id="arid-spice-stall" uses="stall" styles="arid" legend="arid" weight="3">
    <key char="1" feature="arid-spices*3 clay-jars"/>
    <key char="¬" ground="arid-cloth-shade"/>
    <plan>
      ##,#
      ,,,,
      1111
    </plan>
    <plan>
      ¬¬¬¬
      ¬¬¬¬
      ¬¬¬¬
    </plan>
  </prefab>
  <prefab id="arid-court-fountain" uses="monument" styles="arid" legend="arid" weight="3">
    <key char="1" feature="arid-fountain"/>
    <plan>
      j___j
      _111_
      _111_
      _111_
      j___j
    </plan>
  </prefab>
  <prefab id="arid-domed-store" uses="shed" styles="arid" legend="arid" roof="arid-dome arid-vault">
    <plan>
      #####
      #S..#
      =...#
      #...#
      ##+##
    </plan>
  </prefab>

  <!-- Offices behind an arcade, with a dome at each corner. -->
  <prefab id="arid-arcade-office" uses="office" styles="arid" legend="arid">
    <key char="#" feature="arid-stone-wall arid-lime-wall" once="true"/>
    <key char="p" ground="arid-terrace" outdoors="true" feature="arid-merlons"/>
    <key char="1" feature="arid-small-dome"/>
    <plan>
      ##=####+####=##
      #O...#...#...O#
      #....+...+....#
      #....#.H.#....#
      #....#...#....#
      #....#...#....#
      #....#/..#....#
      ##=+###+###+=##
      #_____________#
      #á#á#ááááá#á#á#
    </plan>
    <plan>
      ##=####=####=##
      #O...#...#...O#
      #....+...+....#
      #....#.H.#....#
      #....#...#....#
      #....#../#....#
      #....#...#....#
      ##=+###+###+=##
      #_____________#
      #=#=#=====#=#=#
    </plan>
    <plan>
      ##=####=####=##
      #O...#..!#...S#
      #....+...+....#
      #....#.H.#....#
      #....#...#....#
      #....#...#....#
      #....#...#....#
      #....#...#....#
      #....#...#....#
      ##þþ###þ###þþ##
    </plan>
    <plan>
      ppppppppppppppp
      p_z________z__p
      p_____________p
      p___________z_p
      p_____________p
      p_____________p
      p_____________p
      p11_________11p
      p11_________11p
      ppppppppppppppp
    </plan>
  </prefab>
</rules>
