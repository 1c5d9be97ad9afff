<?xml version="1.0" encoding="UTF-8"?>
<!-- The soldiers cost more than the blocs can ever pay. -->
<rules>
  <campaign start="2031-01-31T09:00:00Z" soldier-upkeep="5000000"/>
  <council months-of-debt="2"/>
  <difficulty id="veteran" alien-resources="0" alien-income="0" alien-growth="0"/>
</rules>
