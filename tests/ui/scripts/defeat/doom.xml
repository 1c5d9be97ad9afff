<?xml version="1.0" encoding="UTF-8"?>
<!-- One loss provokes the Overmind, its scouts miss nothing, and the base has no soldiers. Its signals can be read. -->
<rules>
  <campaign first-base="unguarded" decryption="reasons"/>
  <overmind grievance="0.1" spot-chance="1"/>
  <difficulty id="veteran" alien-resources="2000"/>
  <task id="retaliation" from-day="0"/>
  <craft id="scout" sensors-km="5000"/>
  <base-plan id="unguarded" price="0">
    <built facility="lift" column="2" row="2"/>
    <built facility="hangar" column="2" row="0"/>
    <built facility="long-radar" column="2" row="3"/>
    <aircraft craft="interceptor"/>
  </base-plan>
</rules>
