<?xml version="1.0" encoding="UTF-8"?>
<!-- The parts that places share: roads, gardens, fields, town blocks and works yards. -->
<rules>
  <!-- Roads run along the front of their plot. -->
  <layout id="asphalt"><pave ground="road"/></layout>
  <layout id="track"><pave ground="dirt"/><scatter ground="mud" share="0.08" clumped="1" biomes="forest farmland jungle taiga tundra"/></layout>
  <layout id="country-road">
    <pave ground="road"/>
    <row feature="road-line" run="2" gap-m="4"/>
    <row feature="car*3 pickup*2 van tractor" setback-m="0" gap-m="14-30" share="0.45" margin-m="6"/>
  </layout>
  <layout id="quiet-street">
    <pave ground="road"/>
    <row feature="road-line" run="2" gap-m="3" margin-m="2"/>
    <strip side="front back" depth-m="2"><row feature="car*4 estate-car*2 pickup van" gap-m="3-10" share="0.35" margin-m="4"/></strip>
  </layout>
  <layout id="city-street">
    <pave ground="road"/>
    <strip side="left right" depth-m="3" skip-map-edge="true"><row feature="zebra" facing="front" setback-m="1" row-gap-m="0"/></strip>
    <row feature="road-line" run="3" gap-m="2" margin-m="1"/>
    <strip side="front back" depth-m="2"><row feature="car*6 estate-car taxi*2 van" gap-m="1-3" share="0.5" margin-m="1"/></strip>
    <row feature="car*2 taxi police-car bus" chance="0.4" setback-m="0" gap-m="20-30" share="0.6" margin-m="5"/>
  </layout>
  <layout id="highway">
    <pave ground="road"/>
    <strip side="front back" depth-m="6">
      <row feature="yellow-line" setback-m="0"/>
      <row feature="road-line" setback-m="3" run="3" gap-m="4"/>
      <row feature="car*4 estate-car van pickup" setback-m="1" gap-m="10-28" share="0.5" margin-m="3"/>
      <row feature="lorry*2 bus car*3" setback-m="3" gap-m="18-36" share="0.4" margin-m="9"/>
    </strip>
    <row feature="crash-barrier" run="12-22" gap-m="3-5"/>
  </layout>
  <layout id="works-road">
    <pave ground="road"/>
    <row feature="yellow-line" run="3" gap-m="3" margin-m="1"/>
    <row feature="lorry*2 van*2 tanker forklift" setback-m="0" gap-m="10-24" share="0.4" margin-m="3"/>
  </layout>
  <layout id="pavement">
    <pave ground="pavement"/>
    <row feature="street-lamp" setback-m="0" gap-m="13" margin-m="3"/>
    <row feature="tree" setback-m="0" gap-m="13" margin-m="10" share="0.6"/>
    <row feature="bin*2 bench*2 planter signpost bicycle" setback-m="0" gap-m="5-9" margin-m="6" share="0.4"/>
  </layout>
  <layout id="car-park">
    <pave ground="road"/>
    <grid depth-m="10">
      <strip side="back" depth-m="4">
        <row feature="road-line" facing="front" gap-m="2" row-gap-m="0"/>
        <row feature="car*5 estate-car*2" facing="front back" gap-m="1" margin-m="1" share="0.55"/>
      </strip>
      <row feature="street-lamp" gap-m="17" margin-m="3"/>
    </grid>
  </layout>

  <!-- Gardens and fields. -->
  <layout id="green">
    <pave/>
    <pave ground="lawn" snow="false" biomes="ocean taiga forest farmland jungle"/>
  </layout>
  <layout id="boundary">
    <one-of>
      <row feature="picket-fence" setback-m="0" styles="nordic american eastern" weight="3"/>
      <row feature="hedge" setback-m="0" biomes="forest farmland jungle ocean"/>
      <row feature="low-wall" setback-m="0" styles="arid latin east-asian european" weight="3"/>
      <row feature="fence" setback-m="0"/>
    </one-of>
  </layout>
  <layout id="back-garden">
    <one-of>
      <middle width-m="5-9" depth-m="3" snow="false"><pave ground="ploughed"/><row feature="crop" row-gap-m="1"/></middle>
      <row feature="tree*2 bush" gap-m="3-5" margin-m="2"/>
      <middle width-m="4" depth-m="3"><row feature="washing-line"/></middle>
      <row feature="woodpile barrel bench bush*2" gap-m="1-4" margin-m="2" share="0.6"/>
    </one-of>
    <scatter feature="bush*2 flower-bed tree" share="0.03"/>
  </layout>
  <layout id="cottages">
    <lots use="house*6 barn" gap-m="3-7" setback-m="2-4" path="gravel">
      <group layout="green"/>
      <group layout="boundary"/>
      <strip side="left" depth-m="1" chance="0.7"><row feature="fence" run="8-14" gap-m="2"/></strip>
      <strip side="back" depth-m="5" layout="back-garden"/>
      <scatter feature="bush*2 flower-bed*2 tree" share="0.025"/>
    </lots>
  </layout>
  <layout id="park">
    <group layout="green"/>
    <middle depth-m="2"><pave ground="gravel"/></middle>
    <middle width-m="2"><pave ground="gravel"/></middle>
    <grid width-m="8-12" depth-m="8-12" gap-m="2">
      <middle width-m="5" depth-m="5"><scatter feature="tree*2 bush*2 flower-bed*3 bench" share="0.14"/></middle>
    </grid>
    <lot use="monument*2 park"/>
  </layout>
  <layout id="hedgerow">
    <one-of>
      <row feature="hedge*9 tree" run="7-14" gap-m="2-3" biomes="forest farmland jungle ocean" weight="3"/>
      <row feature="low-wall" run="7-14" gap-m="2-3"/>
      <row feature="fence" run="7-14" gap-m="2-3"/>
      <group layout="track"/>
    </one-of>
  </layout>
  <layout id="fields">
    <pave/>
    <grid width-m="20-32" depth-m="18-28" gap-m="3" street="hedgerow">
      <turn to="front left"/>
      <one-of>
        <group snow="false" weight="4"><pave ground="ploughed"/><row feature="crop" row-gap-m="1" share="0.95"/></group>
        <group snow="false" styles="east-asian tropical" biomes="farmland jungle forest" weight="6">
          <grid width-m="8-12" depth-m="6-9" gap-m="1"><pave ground="paddy"/><row feature="crop" row-gap-m="1" gap-m="1" chance="0.6"/></grid>
        </group>
        <group snow="false"><pave ground="ploughed"/><scatter feature="rock" share="0.012"/></group>
        <group weight="2"><row feature="hay-bale" setback-m="2" margin-m="2" run="1-2" gap-m="4-7" row-gap-m="5" share="0.7"/></group>
        <group weight="2"><row feature="tree" setback-m="2" margin-m="2" gap-m="4" row-gap-m="4" share="0.85"/></group>
        <group>
          <scatter feature="bush*3 rock*2 trough tree" share="0.03" clumped="0.4"/>
          <lot use="shed" setback-m="1-8"/>
        </group>
      </one-of>
    </grid>
  </layout>
  <!-- Fields where anything grows, and the wild land elsewhere. -->
  <layout id="countryside">
    <group layout="fields" biomes="farmland steppe savanna"/>
    <group layout="fields" biomes="forest jungle" chance="0.4"/>
  </layout>

  <!-- Towns. A block has terraces along its streets, and whatever fits behind them. -->
  <layout id="back-yard">
    <scatter feature="bin*2 crate barrel pallet bicycle washing-line tree" share="0.035"/>
    <scatter feature="dumpster" share="0.008"/>
  </layout>
  <layout id="back-buildings">
    <strip side="front back left right" depth-m="2" skip-map-edge="true"/>
    <group layout="back-yard"/>
    <grid depth-m="11-13" gap-m="2"><lots use="townhouse*4 house shed" gap-m="0-2" setback-m="1"/></grid>
  </layout>
  <layout id="city-block">
    <pave ground="concrete"/>
    <strip side="front back left right" depth-m="2" skip-map-edge="true" layout="pavement"/>
    <strip side="front back left right" depth-m="12" skip-map-edge="true">
      <pave ground="pavement"/>
      <lots use="townhouse*3 shop*3 apartments*3 office" setback-m="0"/>
    </strip>
    <group layout="back-buildings"/>
  </layout>
  <layout id="old-lane">
    <pave ground="cobbles"/>
    <row feature="street-lamp" setback-m="0" gap-m="15" margin-m="5"/>
    <row feature="barrel crate sacks planter bicycle" setback-m="0" gap-m="4-9" margin-m="2" share="0.5"/>
  </layout>
  <layout id="old-quarter">
    <grid width-m="24-36" depth-m="26-30" gap-m="4" street="old-lane">
      <strip side="front back left right" depth-m="12" skip-map-edge="true"><lots use="townhouse*3 shop*2" setback-m="0"/></strip>
      <group layout="back-buildings"/>
    </grid>
  </layout>
  <layout id="suburban-homes">
    <group layout="green"/>
    <lots use="house" gap-m="6-8" setback-m="4-5" path="pavement">
      <strip side="left" depth-m="3">
        <turn to="right"/>
        <strip side="front" depth-m="8"><pave ground="concrete"/><row feature="car*3 estate-car pickup" facing="front back" setback-m="2" share="0.65"/></strip>
        <strip side="left" depth-m="1"><row feature="fence" run="6-12" gap-m="2"/></strip>
      </strip>
      <group layout="boundary" chance="0.7"/>
      <strip side="back" depth-m="5" layout="back-garden"/>
      <strip side="front" depth-m="3"><scatter feature="flower-bed*3 bush*2 tree bin" share="0.08"/></strip>
    </lots>
  </layout>

  <!-- Industry. -->
  <layout id="hardstanding">
    <pave ground="concrete"/>
    <scatter feature="oil-stain*2 drain" share="0.006"/>
  </layout>
  <layout id="clutter">
    <scatter feature="pallet*4 crate*3 barrel*3 pipe tyres cable-drum" share="0.022" clumped="0.7"/>
    <scatter feature="forklift dumpster fuel-drum" share="0.003"/>
  </layout>
  <layout id="works-fence">
    <row feature="chain-fence" setback-m="0" run="14-26" gap-m="4"/>
    <row feature="floodlight" setback-m="1" gap-m="23" margin-m="6"/>
  </layout>
  <layout id="containers">
    <row feature="container" facing="front back" setback-m="1" margin-m="1" run="1-3" gap-m="2-3" row-gap-m="3" share="0.8"/>
  </layout>
  <layout id="sidings">
    <pave ground="ballast"/>
    <row feature="track" setback-m="1" row-gap-m="2"/>
    <row feature="wagon*4 coal-wagon*2 tank-wagon locomotive" setback-m="1" row-gap-m="2" run="1-2" gap-m="3-16" share="0.6"/>
    <row feature="floodlight signpost" setback-m="4" row-gap-m="9" gap-m="20-30" margin-m="8"/>
  </layout>
  <layout id="works-plot">
    <group layout="hardstanding"/>
    <one-of>
      <lots use="warehouse" gap-m="3-4" setback-m="2-4" least-width-m="20" least-depth-m="15" weight="4" layout="clutter"/>
      <lots use="workshop*2 site-office" gap-m="3-5" setback-m="2-5" weight="2" layout="clutter"/>
      <group><pave ground="gravel"/><grid depth-m="12-14"><lots use="tank" gap-m="2-3"/></grid></group>
      <group layout="containers"/>
      <group><row feature="pallet*2 pipe barrel crate" setback-m="2" margin-m="2" run="3-6" gap-m="2-4" row-gap-m="3" share="0.85"/></group>
    </one-of>
  </layout>
  <layout id="works">
    <grid width-m="24-34" depth-m="20-26" gap-m="7" street="works-road" crossing="asphalt" layout="works-plot"/>
  </layout>

  <layout id="alien-growth">
    <scatter ground="creep" share="1" round="true"/>
    <scatter feature="tendril*6 growth*3 clutch" share="0.08" clumped="0.5" round="true"/>
    <scatter feature="stalk" share="0.008" round="true"/>
    <scatter ground="creep" feature="tendril*3 growth none*12" share="0.03" clumped="1"/>
  </layout>
</rules>
