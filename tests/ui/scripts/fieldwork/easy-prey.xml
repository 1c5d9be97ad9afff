<?xml version="1.0" encoding="UTF-8"?>
<!-- Every UFO is seen, and the deputy's fighters catch it. Every wreck is minor, and the squad lacks a helm. -->
<rules>
  <campaign minor-crew="64"/>
  <difficulty id="veteran" alien-resources="2000"/>
  <facility id="radar" radar-km="20000" radar-chance="1"/>
  <craft id="interceptor" speed-kmh="12000" range-km="100000" hull="5000"/>
  <craft id="transport" range-km="60000"/>
  <loadout id="leader"><issue id="quiet-helm"/></loadout>
</rules>
