<?xml version="1.0" encoding="UTF-8"?>
<!-- Africa south of the Sahara, South and South-East Asia and the Pacific: tin and thatch, deep verandas,
     painted shops, bananas and mangoes. -->
<rules>
  <style id="tropical" name="Tropical" biomes="savanna jungle"
         countries="AO AS BD BF BI BJ BN BW CC CD CF CG CI CK CM CV CX ET FJ FM GA GH GM GN GQ GU GW ID IN IO KE KH
                    KI KM LA LK LR LS MG MH MM MP MU MV MW MY MZ NA NC NG NP NR NU PF PG PH PN PW RE RW SB SC SG SL
                    SN SS ST SZ TG TH TK TL TO TV TZ UG UM VN VU WF WS YT ZA ZM ZW">
    <swap feature="wall" for="tropical-painted-wall*4 tropical-block-wall"/>
    <swap feature="window" for="tropical-louvres*2 tropical-grille"/>
    <swap feature="door" for="tropical-door"/>
    <swap feature="tree" for="palm*3 tropical-banana*2 tropical-mango*2 tropical-flame-tree" each="true"/>
    <swap feature="bush" for="bush tropical-broad-leaves" each="true"/>
    <swap feature="picket-fence" for="tropical-cane-fence"/>
    <swap feature="fence" for="tropical-cane-fence"/>
    <swap feature="street-lamp" for="wire-pole"/>
    <swap feature="bin" for="parked-scooter"/>
    <swap ground="roof" for="tropical-tin*3 tropical-rusty-tin*2"/>
    <swap ground="floor" for="tropical-red-floor concrete-floor"/>
    <swap ground="pavement" for="tropical-red-earth"/>
    <swap ground="cobbles" for="tropical-red-earth"/>
    <swap ground="gravel" for="tropical-red-earth"/>
  </style>

  <!-- Walls and openings. -->
  <feature id="tropical-painted-wall" kind="wall" strength="70" pattern="plaster"
           paint="e8dcb8 68b8b0 e8c860 e0e0d8 98c080 e0a890" trim="984c34 38689c">
    <wall thickness-m="0.3" inside="d8dcc0"/>
    <box at="0.25 0 0" size="0.52 0.34 0.75" colour="trim" on="join"/>
  </feature>
  <feature id="tropical-block-wall" kind="wall" strength="70" pattern="blocks" paint="b0aca0 b87858" trim="d0ccc0">
    <wall thickness-m="0.3" band-m="0.25" inside="c8c4b4"/>
  </feature>
  <feature id="tropical-earth-wall" kind="wall" strength="55" pattern="adobe" paint="b87048 c88c58"
           trim="f0e4c8 503828">
    <wall thickness-m="0.7" curved="true" plinth-m="0.5" band-m="0.4" inside="c89868"/>
  </feature>
  <feature id="tropical-cane-wall" kind="wall" strength="35" flammability="0.6" pattern="planks" scale="0.6"
           paint="c0a468 8c6840 a88450" trim="584028">
    <wall thickness-m="0.2" band-m="0.15"/>
    <box size="0.3 0.3 2.98" colour="trim" on="post"/>
  </feature>
  <feature id="tropical-louvres" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="2c7c70 3870b0 845430"
           trim="f0ece0">
    <opening width-m="0.65" head-m="2.1" shutters="true" fill="none"/>
    <wedge at="0.42 0 2.15" size="0.55 1.2 0.2" colour="9ca4a8" on="outside" pattern="tin"/>
  </feature>
  <feature id="tropical-grille" kind="window" solid-m="0.9" lintel-m="2.3" strength="40" paint="3c4448" trim="e8e4d8">
    <opening width-m="0.85" head-m="2.1" fill="bars"/>
    <box at="0.4 0 2.15" size="0.5 1.2 0.08" colour="d0ccc0" on="outside"/>
  </feature>
  <feature id="tropical-shop-front" kind="window" solid-m="0.8" lintel-m="2.3" strength="20"
           paint="d83830 f0c020 30a050 2878c8" trim="585048">
    <opening width-m="1" sill-m="0.8" head-m="2.2" fill="none"/>
    <wedge at="0.75 0 2.1" size="1.1 1 0.3" on="street" pattern="tin"/>
    <box at="0.25 0 2.45" size="0.12 1 0.55" on="street" pattern="chequer" scale="0.4" trim="f8f0d8"/>
    <leaves at="0.42 0 0.8" size="0.45 0.8 0.25" colour="e0b828" on="street"/>
  </feature>
  <feature id="tropical-door" kind="door" solid-m="3" opens-to="open-door" strength="40" flammability="0.5"
           pattern="planks" paint="2878b0 30885c 845430" trim="f0ece0">
    <opening width-m="0.85" head-m="2.15" fill="leaf"/>
  </feature>

  <!-- Roofs and floors. -->
  <ground id="tropical-tin" walkable="false" strength="30" roof="hipped" pitch="0.4" eaves-m="0.45" pattern="tin"
          paint="a0a8ac 446c98 884438 98a0a0 487860"/>
  <ground id="tropical-rusty-tin" walkable="false" strength="30" roof="gabled" pitch="0.35" eaves-m="0.4"
          pattern="tin" paint="949490 8c8478">
    <variant like="tropical-rusted-sheet" chance="0.35"/>
  </ground>
  <ground id="tropical-rusted-sheet" walkable="false" strength="50" like="tropical-rusty-tin" paint="84583c"/>
  <ground id="tropical-thatch" walkable="false" strength="25" flammability="1" roof="hipped" pitch="0.9" eaves-m="0.4"
          pattern="thatch" paint="a89058 948050"/>
  <ground id="tropical-round-thatch" walkable="false" strength="25" flammability="1" roof="cone" pitch="0.9"
          eaves-m="0.1" pattern="thatch" paint="a89058 948050"/>
  <ground id="tropical-hall-roof" walkable="false" strength="50" roof="hipped" pitch="0.6" eaves-m="0.9"
          pattern="pantiles" paint="9c543c 44705c"/>
  <ground id="tropical-tarpaulin" walkable="false" strength="10" flammability="1" roof="shed" pitch="0.15"
          eaves-m="0.1" pattern="plain" paint="2878c8 e07828 38a068"/>
  <ground id="tropical-red-floor" built="true" strength="60" pattern="plaster" paint="a05440"/>
  <ground id="tropical-red-earth" pattern="soil" paint="b8784c" trim="a06440"/>
  <feature id="tropical-finial" solid-m="1" strength="30" paint="e0b848">
    <ball at="0 0 -0.1" size="0.7 0.7 0.6"/>
    <cone at="0 0 0.4" size="0.35 0.35 1.4"/>
  </feature>

  <!-- Streets and yards. -->
  <feature id="tropical-banana" solid-m="3" strength="25" flammability="1" spin="180" vary="0.2" paint="70b040 84bc48">
    <rod from="0 0 0" to="0 0 2" radius="0.16" colour="98a058" taper="0.6"/>
    <ball at="0.85 0 2" size="1.9 0.6 0.12" ring="5" tilt="28"/>
    <ball at="1 0.4 1.7" size="1.9 0.6 0.12" colour="paint*0.8" ring="4" tilt="-15" turn="22"/>
  </feature>
  <feature id="tropical-mango" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2" paint="2c6034 346c34">
    <rod from="0 0 0" to="0 0 2.5" radius="0.3" colour="54402c"/>
    <leaves at="1.2 0 2.2" size="2.5 2.5 2" ring="5" jitter="0.25"/>
    <leaves at="0 0 3.2" size="3.2 3.2 2" colour="paint*1.15"/>
  </feature>
  <feature id="tropical-flame-tree" solid-m="8" strength="70" flammability="1" spin="180" vary="0.2" paint="e04828">
    <rod from="0 0 0" to="0 0 2" radius="0.22" colour="6c5844"/>
    <rod from="0 0 1.9" to="1.2 0 3.3" radius="0.1" colour="6c5844" ring="4"/>
    <leaves at="1.3 0 3.2" size="2.2 2.2 0.7" colour="50883c" ring="5" jitter="0.2"/>
    <leaves at="1 0 3.6" size="1.7 1.7 0.6" ring="4" jitter="0.4"/>
  </feature>
  <feature id="tropical-broad-leaves" foliage-m="1.6" walkable="true" flammability="0.6" strength="10" spin="180"
           vary="0.25" paint="509c40 68a838">
    <ball at="0.35 0 0.5" size="1 0.45 0.1" ring="6" tilt="40"/>
    <ball at="0.2 0 0.9" size="0.9 0.4 0.1" colour="paint*1.15" ring="3" tilt="60"/>
  </feature>
  <feature id="tropical-cane-fence" solid-m="0.9" strength="12" flammability="1" joins="fence" paint="b09860">
    <cylinder size="0.12 0.12 1.35" colour="paint*0.7"/>
    <box at="0.25 0 0" size="0.5 0.08 1.1" on="join" pattern="thatch"/>
  </feature>
  <feature id="tropical-water-cans" solid-m="0.7" strength="10" spin="40">
    <box at="0.2 -0.2 0" size="0.32 0.36 0.55" colour="e8c020" repeat="2 0 0.42 0"/>
    <cylinder at="-0.22 0 0" size="0.52 0.52 0.85" colour="2868b8"/>
  </feature>
  <feature id="tropical-fruit" solid-m="0.8" strength="15" flammability="0.6" paint="e8c028 e07820 68a838 c83828">
    <box size="0.9 0.95 0.6" colour="8c6c44" pattern="boards"/>
    <dome at="0 0.24 0.6" size="0.7 0.45 0.35"/>
    <dome at="0 -0.24 0.6" size="0.7 0.45 0.35" colour="88b038"/>
  </feature>
  <feature id="tropical-market-umbrella" solid-m="0.8" strength="15" flammability="0.6" like="tropical-fruit"
           paint="e83830 2880d0 f0c020 30a858">
    <rod from="0 0 0.6" to="0 0 2.3" radius="0.04" colour="585858"/>
    <cone at="0 0 2" size="2.2 2.2 0.5" pattern="stripes" trim="f4ecd8"/>
  </feature>
  <furnishing id="tropical-meeting-hall" floor="tropical-red-floor">
    <put feature="prayer-mat" at="rows" count="16" every-m2="6"/>
    <put feature="pot-plant" at="corner" count="4"/>
  </furnishing>

  <legend id="tropical" extends="regional">
    <key char="r" ground="roof-terrace" outdoors="true" feature="iron-rail"/>
    <key char="z" feature="black-cistern*3 drying-rack*2 roof-dish" chance="0.85"/>
    <key char="j" feature="tropical-water-cans*2 clay-jars parked-scooter tropical-broad-leaves" chance="0.85"/>
    <key char="ŵ" feature="tropical-shop-front"/>
    <key char="l" feature="tropical-cane-fence"/>
    <key char="¬" ground="tin-lean-to*2 tropical-tarpaulin" once="true"/>
  </legend>

  <!-- A bungalow in the shade of its veranda. -->
  <prefab id="tropical-bungalow" uses="house" styles="tropical" legend="tropical" weight="3">
    <key char="_" ground="tropical-red-floor" outdoors="true"/>
    <key char="r" ground="tropical-red-floor" outdoors="true" feature="timber-rail"/>
    <plan>
      ##=###+##=##
      #B..#.....K#
      =...+......=
      #...#......#
      #####......#
      ó___#L.....=
      r___+......#
      r___##=+=###
      r__________j
      órrró___órró
    </plan>
    <plan>
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
    </plan>
  </prefab>

  <!-- A round thatched house and a tin-roofed kitchen share a yard. -->
  <prefab id="tropical-compound" uses="house" styles="tropical" legend="tropical" weight="2">
    <key char="1" ground="tropical-round-thatch"/>
    <key char="2" ground="tropical-rusty-tin"/>
    <key char="▒" feature="tropical-earth-wall"/>
    <key char=":" ground="tropical-red-earth"/>
    <plan>
      -▒▒=▒▒--##=##
      ▒▒...▒▒:#K..#
      ▒.....▒:#...=
      =..B..+:+...#
      ▒.....▒:#...#
      ▒▒...▒▒:##+##
      l▒▒+▒▒::::::l
      l::::::::::jl
      lj:::::::t::l
      llll:::llllll
    </plan>
    <plan>
      -11111--22222
      1111111-22222
      1111111-22222
      1111111-22222
      1111111-22222
      1111111-22222
      -11111-------
      -------------
      -------------
      -------------
    </plan>
  </prefab>

  <!-- A house on stilts, with shade and stores beneath it. -->
  <prefab id="tropical-stilt-house" uses="house" styles="tropical" legend="tropical" weight="2">
    <key char="#" feature="tropical-cane-wall"/>
    <key char="ó" feature="dark-post"/>
    <key char="_" ground="porch-boards" outdoors="true"/>
    <key char="r" ground="porch-boards" outdoors="true" feature="dark-rail"/>
    <key char="^" ground="tropical-thatch*2 tropical-rusty-tin" once="true"/>
    <key char=":" ground="tropical-red-earth"/>
    <plan>
      ##+##:ó::ó
      #S..#:::::
      #...+::::j
      #...#:::::
      ##=##::::ó
      ::::::::::
      ó:::ó::::ó
      :/::::::!:
      ó:::ó::::ó
    </plan>
    <plan>
      ##=####=##
      #B..#...L#
      =...+....=
      #...#....#
      #...#....#
      ##=###+=##
      r________r
      r________r
      rrrrrrrrrr
    </plan>
    <plan>
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ^^^^^^^^^^
      ----------
      ----------
      ----------
    </plan>
  </prefab>

  <!-- A shophouse, whose upper floors shade the footway. -->
  <prefab id="tropical-shophouse" uses="townhouse" styles="tropical" legend="tropical" weight="3">
    <plan>
      ##+#=##
      #K....#
      #.....#
      #.....#
      ####+##
      #M....#
      #.....#
      #/....#
      ##+ŵŵŵ#
      _______
      #_____#
    </plan>
    <plan chance="0.3">
      ##=#=##
      #B....#
      #.....#
      #.....#
      ##+####
      #L.../#
      #.....#
      #.....#
      #.....#
      #.....#
      #=#=#=#
    </plan>
    <plan>
      ##=#=##
      #B....#
      #.....#
      #.....#
      ##+####
      #L....#
      #.....#
      #.....#
      #.....#
      #.....#
      #=#=#=#
    </plan>
  </prefab>

  <!-- A concrete house with a balcony, and a shelter on its roof. -->
  <prefab id="tropical-balcony-house" uses="townhouse" styles="tropical" legend="tropical" weight="2">
    <key char="¬" ground="tropical-tin tropical-rusty-tin" once="true"/>
    <plan>
      ##=##+##
      #K.....#
      #......#
      #......#
      ##+#####
      #L.....#
      #......#
      #/.....#
      ##+##=##
      j______j
      ó______ó
    </plan>
    <plan>
      ##=##=##
      #B.....#
      #......#
      #......#
      #####+##
      #L.....#
      #.....!#
      #......#
      ##=+#=##
      r______r
      rrrrrrrr
    </plan>
    <plan>
      ¬¬¬¬¬¬¬¬
      ¬¬¬¬¬¬¬¬
      ¬¬¬¬¬¬¬¬
      ¬¬¬¬¬¬¬¬
      pppppppp
      pz____zp
      p______p
      p______p
      pppppppp
      --------
      --------
    </plan>
  </prefab>

  <!-- Rooms off a side passage, with an outside stair. -->
  <prefab id="tropical-passage-house" uses="townhouse" styles="tropical" legend="tropical">
    <key char="r" ground="porch-boards" outdoors="true" feature="timber-rail"/>
    <plan>
      ##=###___
      #K...#___
      #....+___
      #....#___
      ##+###___
      #L...#___
      #....+___
      #....#_/_
      #....#___
      #=+#=#__j
    </plan>
    <plan>
      ##=###rrr
      #B...#__r
      #....+__r
      #....#__r
      ##+###__r
      #L...#__r
      #....+__r
      #....#__r
      #....#__r
      #=##=#rrr
    </plan>
    <plan>
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
      ^^^^^^---
    </plan>
  </prefab>

  <!-- Two painted kiosks under one sheet of tin. -->
  <prefab id="tropical-kiosks" uses="shop" styles="tropical" legend="tropical" weight="2">
    <key char="1" feature="tropical-market-umbrella tropical-fruit parked-scooter" chance="0.85"/>
    <key char="^" ground="tropical-rusty-tin tropical-tin" once="true"/>
    <plan>
      ##+####=####
      #S.........#
      #..........#
      #..........#
      ##'#####'###
      #M...#....M#
      #....#.....#
      #....#.....#
      #ŵŵ+###+ŵŵŵ#
      ____________
      1____1_____1
    </plan>
    <plan>
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ^^^^^^^^^^^^
      ------------
      ------------
    </plan>
  </prefab>

  <!-- An eating house, with a terrace under an awning. -->
  <prefab id="tropical-eating-house" uses="shop" styles="tropical" legend="tropical">
    <plan>
      ##+###=##
      #K......#
      #.......#
      #.......#
      ##'###'##
      #C......#
      #.......#
      #/......#
      #.......#
      #ŵŵ+#ŵŵŵ#
    </plan>
    <plan>
      ##=###=##
      #U......#
      #.......#
      #.......#
      ##+#=#+##
      r_______r
      r_______r
      ó_______ó
      r______zr
      rrrrrrrrr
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
    </plan>
  </prefab>

  <!-- Flats off open walkways, with water tanks on the roof. -->
  <prefab id="tropical-walk-up" uses="apartments office" styles="tropical" legend="tropical">
    <plan>
      ##=+##___##+=##
      #K...#___#...S#
      #....#___#....#
      #....+___+....#
      ##+###___###+##
      #L...#___#...M#
      #....#___#....#
      #....#/__#....#
      #=+=##___##+ŵŵ#
      _______________
      ó____ó___ó____ó
    </plan>
    <plan>
      ##=#=#rrr#=#=##
      #B...#___#...B#
      #....#___#....#
      #....+___+....#
      ##+###___###+##
      #L...#__/#...L#
      #....#___#....#
      #....#___#....#
      #=+=##___##=+=#
      r_____________r
      rrrrrrrrrrrrrrr
    </plan>
    <plan>
      ##=#=#rrr#=#=##
      #B...#__!#...B#
      #....#___#....#
      #....+___+....#
      ##+###___###+##
      #L...#___#...L#
      #....#___#....#
      #....#___#....#
      #=+=##___##=+=#
      r_____________r
      rrrrrrrrrrrrrrr
    </plan>
    <plan>
      ppppppppppppppp
      pzz_z______z_zp
      p_____________p
      p_____________p
      p_____________p
      p__z_______z__p
      p_____________p
      p_____________p
      ppppppppppppppp
      ---------------
      ---------------
    </plan>
  </prefab>

  <!-- An airy hall of prayer under tiers of roof, as many faiths build in the tropics. -->
  <prefab id="tropical-prayer-hall" uses="worship" styles="tropical" legend="tropical">
    <key char="#" feature="tropical-limewash"/>
    <key char="^" ground="tropical-hall-roof"/>
    <key char="1" ground="tropical-hall-roof" feature="tropical-finial"/>
    <key char="_" ground="tropical-red-floor" outdoors="true"/>
    <key char="A" room="tropical-meeting-hall"/>
    <plan>
      ó___ó___ó___ó
      _____________
      __##=#+#=##__
      __#A......#__
      ó_=.......=_ó
      __#.......#__
      __+.......+__
      __#.......#__
      ó_=.......=_ó
      __#./.....#__
      __#.......#__
      __##=+++=##__
      _____________
      ó___ó___ó___ó
      -j--_____--j-
      ----ó___ó----
    </plan>
    <plan>
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^##=#=##^^^
      ^^^#H....#^^^
      ^^^=.....=^^^
      ^^^#.....#^^^
      ^^^=.....=^^^
      ^^^#.....#^^^
      ^^^##=#=##^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ^^^^^^^^^^^^^
      ----^^^^^----
      ----^^^^^----
    </plan>
    <plan>
      -------------
      -------------
      -------------
      -------------
      ---^^^^^^^---
      ---^^^^^^^---
      ---^^^^^^^---
      ---^^^1^^^---
      ---^^^^^^^---
      ---^^^^^^^---
      ---^^^^^^^---
      -------------
      -------------
      -------------
      -------------
      -------------
    </plan>
  </prefab>
  <feature id="tropical-limewash" kind="wall" strength="70" pattern="plaster" paint="f4f0e4" trim="d8a838">
    <wall plinth-m="0.5" band-m="0.25"/>
  </feature>

  <!-- A thatched store, and a round granary beside it. -->
  <prefab id="tropical-granary" uses="barn" styles="tropical" legend="tropical">
    <key char="#" feature="tropical-cane-wall"/>
    <key char="▒" feature="tropical-earth-wall"/>
    <key char="1" ground="tropical-round-thatch"/>
    <key char="2" ground="tropical-thatch"/>
    <key char="ó" feature="dark-post"/>
    <key char=":" ground="tropical-red-earth"/>
    <plan>
      ##=#+###::::::
      #N.....#:▒▒▒▒▒
      #......#:▒...▒
      =......+:▒.S.▒
      #......#:▒...▒
      #......#:▒▒+▒▒
      ###ğğ###::::::
      :::::::::::::j
      ó::::::ó::::::
    </plan>
    <plan>
      22222222------
      22222222-11111
      22222222-11111
      22222222-11111
      22222222-11111
      22222222-11111
      22222222------
      22222222------
      22222222------
    </plan>
  </prefab>
  <prefab id="tropical-umbrella-stall" uses="stall" styles="tropical" legend="tropical" weight="3">
    <key char="1" feature="tropical-market-umbrella"/>
    <key char="2" feature="tropical-fruit tropical-water-cans"/>
    <plan>
      ,,,2
      1,,,
      2,21
    </plan>
  </prefab>
  <prefab id="tropical-cookhouse" uses="shed" styles="tropical" legend="tropical"
          roof="tropical-thatch tropical-rusty-tin">
    <key char="#" feature="tropical-cane-wall"/>
    <plan>
      ##=##
      #K..#
      #...#
      #...#
      ##+##
    </plan>
  </prefab>

  <!-- A tree to meet under. -->
  <prefab id="tropical-meeting-tree" uses="monument" styles="tropical" legend="tropical" weight="2">
    <key char="1" feature="tropical-mango tropical-flame-tree"/>
    <key char=":" ground="tropical-red-earth"/>
    <plan>
      ::m::
      :::::
      j:1::
      :::::
      ::m:j
    </plan>
  </prefab>
</rules>
