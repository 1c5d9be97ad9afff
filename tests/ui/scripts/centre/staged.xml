<?xml version="1.0" encoding="UTF-8"?>
<!-- A rich base under an empty sky, with every figure that the scripts quote fixed here. -->
<rules>
  <campaign start="2031-03-25T09:00:00Z" first-base="staged" later-base="staged-annex" scientist-price="30000"
            hiring-days="1" delivery-days="1"/>
  <difficulty id="veteran" starting-funds="20000000" alien-resources="0" alien-income="0" alien-growth="0"/>
  <facility id="quarters" beds="32"/>
  <facility id="laboratory" scientists="12" build-days="16"><adjacent id="laboratory" boost="0.1"/></facility>
  <facility id="workshop" engineers="12"/>
  <craft id="transport" seats="8"/>
  <item id="rifle" price="3000"/>
  <item id="lattice" value="3000"/>
  <topic id="first-contact" work-days="10"/>
  <topic id="field-medicine" work-days="300"/>
  <project id="siren" remove="true"/>
  <project id="staged-rifle" item="coil-rifle" cost="1000" work-days="2"><part id="lattice"/></project>
  <project id="staged-vest" item="weave-suit" cost="1000" work-days="2"/>
  <base-plan id="staged" price="0" scientists="10" engineers="6">
    <built facility="lift" column="2" row="2"/>
    <built facility="hangar" column="0" row="0"/>
    <built facility="hangar" column="2" row="0"/>
    <built facility="quarters" column="2" row="3"/>
    <built facility="stores" column="1" row="2"/>
    <built facility="workshop" column="0" row="2"/>
    <built facility="containment" column="3" row="2"/>
    <built facility="laboratory" column="2" row="4"/>
    <aircraft craft="interceptor"/>
    <aircraft craft="transport"/>
    <soldiers role="leader" count="1"/>
    <soldiers role="cover" count="5"/>
    <stock id="rifle" count="6"/> <stock id="rocket-pod"/> <stock id="lattice" count="12"/> <stock id="ashen-captive"/>
  </base-plan>
  <base-plan id="staged-annex" price="1000">
    <built facility="lift" column="2" row="2"/>
    <built facility="quarters" column="2" row="3"/>
  </base-plan>
</rules>
