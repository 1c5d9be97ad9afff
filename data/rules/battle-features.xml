<?xml version="1.0" encoding="UTF-8"?>
<!-- The grounds and features that the code lays itself. One with no strength cannot be broken. -->
<rules>
  <ground id="grass"/>
  <ground id="dirt"/>
  <ground id="sand"/>
  <ground id="snow"/>
  <ground id="rock"/>
  <ground id="mud"/>
  <ground id="water" walkable="false"/>
  <ground id="road"/>
  <ground id="floor" built="true" flammability="0.3" strength="60"/>
  <ground id="deck" built="true" strength="130"/>
  <ground id="scorched"/>
  <ground id="roof" walkable="false" flammability="0.3" strength="50"/>
  <ground id="plating" walkable="false" strength="130"/>

  <feature id="bush" foliage-m="1.6" walkable="true" flammability="1" strength="10"/>
  <feature id="crop" foliage-m="1.2" walkable="true" flammability="1" strength="10"/>
  <feature id="rubble" walkable="true"/>
  <feature id="rock" solid-m="0.9" strength="110"/>
  <feature id="log" solid-m="0.9" flammability="1" strength="45"/>
  <feature id="barricade" solid-m="0.9" strength="60"/>
  <feature id="crate" solid-m="0.9" flammability="1" strength="30"/>
  <feature id="console" solid-m="0.9" strength="40"/>
  <feature id="window" kind="window" solid-m="0.9" lintel-m="2.3" strength="40"/>
  <feature id="tree" solid-m="8" flammability="1" strength="70"/>
  <feature id="boulder" solid-m="3"/>
  <feature id="wall" kind="wall" strength="70"/>
  <feature id="hull" kind="wall" strength="120"/>
  <feature id="fuselage" solid-m="3"/>
  <feature id="cliff" solid-m="12"/>
  <feature id="door" kind="door" solid-m="3" opens-to="open-door" strength="40"/>
  <feature id="open-door" kind="door" lintel-m="2.3"/>
  <feature id="stairs" kind="stairs" climb-s="1.4"/>
  <feature id="ladder" kind="stairs" climb-s="3"/>
</rules>
