<?xml version="1.0" encoding="UTF-8"?>
<!-- The first topic opens the final assault, where a lone Root cannot hold out. -->
<rules>
  <campaign finale-crew="1"/>
  <difficulty id="veteran" alien-resources="0" alien-income="0" alien-growth="0"/>
  <topic id="first-contact" work-days="1" opens-finale="true"/>
  <craft id="transport" speed-kmh="9000" range-km="60000"/>
  <garrison id="finale" crew-per-gun="0"><officer id="warden" remove="true"/></garrison>
  <unit id="root" health="1" front-armour="0" rear-armour="0"/>
</rules>
