<?xml version="1.0" encoding="UTF-8"?>
<!-- Paving, floors, roofs and the marks that are painted on them. -->
<rules>
  <!-- Out of doors -->
  <ground id="pavement" pattern="slabs" paint="a8a69e" trim="86847e"/>
  <ground id="cobbles" pattern="cobbles" paint="948a7c" trim="625a50"/>
  <ground id="concrete" pattern="concrete" paint="9a9a94" trim="7a7a76"/>
  <ground id="gravel" pattern="gravel" paint="a09684"/>
  <ground id="ballast" pattern="gravel" paint="726c64" scale="1.4"/>
  <ground id="lawn" pattern="grass" paint="lush*1.05" trim="lush*1.18"/>
  <ground id="ploughed" pattern="furrows" paint="soil*0.8" trim="soil*0.55"/>
  <ground id="paddy" pattern="furrows" paint="5c8478" trim="4c7c44">
    <leaves size="0.22 0.22 0.3" colour="78b04c" repeat="2 0.4 0 0" jitter="0.08"/>
  </ground>
  <ground id="decking" pattern="boards" paint="9c8464" flammability="0.3" strength="50"/>
  <ground id="pool" walkable="false" pattern="pool" paint="48b0d0" trim="a0e4f0">
    <box at="0.42 0 0" size="0.2 1 0.08" colour="e4e0d4" on="edge"/>
  </ground>
  <ground id="hazard-paving" pattern="hazard" paint="d8b028" trim="2c2c2c"/>

  <!-- Floors -->
  <ground id="tiled-floor" built="true" strength="80" pattern="tiles" paint="c8d4d4 d8d0bc b8c8d4" trim="98a0a0"/>
  <ground id="chequered-floor" built="true" strength="80" pattern="chequer" paint="dcd8cc" trim="54585c a44c44"/>
  <ground id="carpet" built="true" strength="60" flammability="0.5" pattern="carpet"
          paint="8c5c58 5c7088 74805c a09078"/>
  <ground id="office-carpet" built="true" strength="80" flammability="0.3" pattern="carpet"
          paint="647080 74787c 607470"/>
  <ground id="parquet" built="true" strength="60" flammability="0.3" pattern="parquet" paint="b08450 98704c"/>
  <ground id="lino" built="true" strength="80" pattern="tiles" scale="2" paint="a8c4bc b4c4d0" trim="94aca8"/>
  <ground id="concrete-floor" built="true" strength="110" pattern="concrete" paint="8c8e8c 84908c" trim="707270"/>
  <ground id="stone-floor" built="true" strength="110" pattern="slabs" paint="b8b0a0" trim="8c8478"/>
  <ground id="straw-floor" built="true" strength="50" flammability="0.8" pattern="thatch" paint="a48c54"/>
  <ground id="grating" built="true" strength="90" pattern="grating" paint="7c848c" trim="3c4248"/>

  <!-- Roofs -->
  <ground id="flat-roof" strength="90" pattern="gravel" scale="0.6" paint="84868a 949088 74787c"/>
  <ground id="sheet-roof" walkable="false" strength="50" pattern="panels" paint="b4b8bc" trim="8c9094"/>
  <ground id="tin-roof" walkable="false" strength="35" roof="gabled" pitch="0.35" pattern="tin"
          paint="8c949c 9c5c44 5c7c68"/>
  <ground id="lean-to-roof" walkable="false" strength="35" roof="shed" pitch="0.2" eaves-m="0.25" pattern="tin"
          paint="8c949c 8c6048 6c7c70"/>
  <ground id="metal-roof" walkable="false" strength="50" roof="gabled" pitch="0.2" eaves-m="0.3" pattern="tin"
          scale="1.6" paint="98a4b0 5c7c9c 7c9484 b0aca0"/>
  <ground id="glass-roof" walkable="false" strength="10" roof="gabled" pitch="0.45" eaves-m="0.1" pattern="glass"
          paint="9ccac4" trim="f0f0ec"/>

  <!-- Markings and rails, which run the way that they face -->
  <feature id="road-line" walkable="true">
    <box size="1 0.15 0.01" colour="dcd8c8"/>
  </feature>
  <feature id="yellow-line" walkable="true">
    <box size="1 0.18 0.01" colour="dcb430"/>
  </feature>
  <feature id="zebra" walkable="true">
    <box size="1 0.55 0.01" colour="dcd8c8"/>
  </feature>
  <feature id="track" width="3" walkable="true">
    <box at="0.25 0 0" size="0.24 2.4 0.07" colour="54443a" mirror="x"/>
    <box at="0 0.72 0.07" size="1 0.14 0.06" colour="5c4438" mirror="y"/>
    <box at="0 0.72 0.13" size="1 0.08 0.04" colour="c0c4c8" mirror="y"/>
  </feature>
  <feature id="drain" walkable="true">
    <cylinder size="0.7 0.7 0.02" colour="4c4c4c" pattern="grating"/>
  </feature>
  <feature id="oil-stain" walkable="true" spin="180" vary="0.3">
    <cylinder size="0.9 0.6 0.01" colour="3c3c3e"/>
    <cylinder at="0.3 0.25 0" size="0.4 0.4 0.01" colour="3c3c3e"/>
  </feature>
</rules>
