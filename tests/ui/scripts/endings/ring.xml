<?xml version="1.0" encoding="UTF-8"?>
<!-- The ring is whole within days, and nothing stands in the way of its anchors. -->
<rules>
  <plotting design-from-day="0" design-per-resource="1"/>
  <difficulty id="veteran" alien-resources="2000" alien-income="100"/>
  <council spread="0"/>
  <facility id="radar" radar-km="10"/>
</rules>
