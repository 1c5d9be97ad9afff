<?xml version="1.0" encoding="UTF-8"?>
<!-- Paving, floors, roofs and the marks that are painted on them. -->
<rules>
  <!-- Out of doors -->
  <ground id="pavement"/>
  <ground id="cobbles"/>
  <ground id="concrete"/>
  <ground id="gravel"/>
  <ground id="ballast"/>
  <ground id="lawn"/>
  <ground id="ploughed"/>
  <ground id="paddy"/>
  <ground id="decking" flammability="0.3" strength="50"/>
  <ground id="pool" walkable="false"/>
  <ground id="hazard-paving"/>

  <!-- Floors -->
  <ground id="tiled-floor" built="true" strength="80"/>
  <ground id="chequered-floor" built="true" strength="80"/>
  <ground id="carpet" built="true" strength="60" flammability="0.5"/>
  <ground id="office-carpet" built="true" strength="80" flammability="0.3"/>
  <ground id="parquet" built="true" strength="60" flammability="0.3"/>
  <ground id="lino" built="true" strength="80"/>
  <ground id="concrete-floor" built="true" strength="110"/>
  <ground id="stone-floor" built="true" strength="110"/>
  <ground id="straw-floor" built="true" strength="50" flammability="0.8"/>
  <ground id="grating" built="true" strength="90"/>

  <!-- Roofs -->
  <ground id="flat-roof" strength="90"/>
  <ground id="sheet-roof" walkable="false" strength="50"/>
  <ground id="tin-roof" walkable="false" strength="35"/>
  <ground id="lean-to-roof" walkable="false" strength="35"/>
  <ground id="metal-roof" walkable="false" strength="50"/>
  <ground id="glass-roof" walkable="false" strength="10"/>

  <!-- Markings and rails, which run the way that they face -->
  <feature id="road-line" walkable="true"/>
  <feature id="yellow-line" walkable="true"/>
  <feature id="zebra" walkable="true"/>
  <feature id="track" width="3" walkable="true"/>
  <feature id="drain" walkable="true"/>
  <feature id="oil-stain" walkable="true"/>
</rules>
