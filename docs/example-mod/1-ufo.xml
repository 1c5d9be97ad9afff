<?xml version="1.0" encoding="UTF-8"?>
<rules description="A bright, slow UFO that charts the Earth, and what can be learned from its lens.">
  <!-- A new id adds a rule. This item is found only in the wreck below. -->
  <item id="lantern-lens" name="Lantern lens" value="50000" bulk="2"
        description="A disc of cold glass that is never quite dark."/>

  <!-- The weapon and the other salvage are the base game's. -->
  <craft id="lantern" name="Lantern" role="ufo" speed-kmh="3600" cruise-kmh="1200" hull="160" nerve="0.4"
         sensors-km="900" signature="2.5" crew="4" radius-m="8" cost="12" price="280000"
         description="Sees far, and is seen from further.">
    <mount weapon="spark"/>
    <salvage id="lantern-lens"/>
    <salvage id="lattice" count="12"/>
  </craft>
</rules>
