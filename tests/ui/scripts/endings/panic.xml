<?xml version="1.0" encoding="UTF-8"?>
<!-- The aliens' first success is felt in every bloc, never fades, and is more than any bloc can bear. -->
<rules>
  <campaign start="2031-01-20T09:00:00Z"/>
  <council wavering="1" spread="1" panic-fade-per-day="0"/>
  <difficulty id="veteran" alien-resources="300" alien-income="0" alien-growth="0"/>
  <task id="research" panic="2"/>
  <facility id="radar" radar-km="10"/>
</rules>
