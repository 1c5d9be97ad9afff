<?xml version="1.0" encoding="UTF-8"?>
<!-- What can stand on a cell of a battlefield. One with no strength cannot be broken. -->
<rules>
  <feature id="bush" foliage-m="1.6" walkable="true" burns="true" strength="10"/>
  <feature id="crop" foliage-m="1.2" walkable="true" burns="true" strength="10"/>
  <feature id="rubble" walkable="true"/>
  <feature id="rock" solid-m="0.9" strength="110"/>
  <feature id="log" solid-m="0.9" burns="true" strength="45"/>
  <feature id="barricade" solid-m="0.9" strength="60"/>
  <feature id="crate" solid-m="0.9" burns="true" strength="30"/>
  <feature id="console" solid-m="0.9" strength="40"/>
  <feature id="window" solid-m="0.9" strength="40"/>
  <feature id="tree" solid-m="8" burns="true" strength="70"/>
  <feature id="boulder" solid-m="8"/>
  <feature id="wall" solid-m="8" strength="70"/>
  <feature id="hull" solid-m="8" strength="120"/>
  <feature id="fuselage" solid-m="8"/>
  <feature id="cliff" solid-m="8"/>
  <feature id="door" solid-m="8" walkable="true" strength="40"/>
  <feature id="open-door" walkable="true"/>
</rules>
