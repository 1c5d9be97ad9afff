<?xml version="1.0" encoding="UTF-8"?>
<!-- The first base has a transport, and nobody to put in it. -->
<rules>
  <campaign first-base="unmanned"/>
  <base-plan id="unmanned" price="0">
    <built facility="lift" column="2" row="2"/>
    <built facility="hangar" column="2" row="0"/>
    <built facility="radar" column="3" row="2"/>
    <aircraft craft="transport"/>
  </base-plan>
</rules>
