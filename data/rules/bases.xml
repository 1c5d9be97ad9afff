<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <facility id="lift" name="Access lift" price="150000" upkeep="5000" build-days="2" entrance="true"
            description="The way down from the surface, for staff and attackers alike."/>
  <facility id="hangar" name="Hangar" side-cells="2" price="300000" upkeep="20000" build-days="10" entrance="true" berths="1"
            description="Houses and services one aircraft. Attackers can come in through its doors."/>
  <facility id="quarters" name="Quarters" price="200000" upkeep="10000" build-days="8" beds="16"
            description="Beds for soldiers."/>
  <facility id="radar" name="Radar" price="350000" upkeep="20000" build-days="8" radar-km="3300" radar-chance="0.25"
            description="Sweeps the sky every five minutes. A second radar finds UFOs sooner, but no further out."/>
  <facility id="long-radar" name="Long-range radar" price="900000" upkeep="45000" build-days="18" radar-km="4800" radar-chance="0.15"
            description="Sees over the horizon, at the price of a fainter echo."/>
  <facility id="battery" name="Missile battery" price="450000" upkeep="25000" build-days="12" gun="battery"
            description="Fires on a UFO that is coming down to attack the base."/>

  <base-plan id="headquarters" price="0">
    <built facility="lift" column="2" row="2"/>
    <built facility="hangar" column="0" row="0"/>
    <built facility="hangar" column="2" row="0"/>
    <built facility="hangar" column="4" row="0"/>
    <built facility="quarters" column="2" row="3"/>
    <built facility="radar" column="3" row="3"/>
    <aircraft craft="interceptor"/>
    <aircraft craft="interceptor"/>
    <aircraft craft="transport"/>
    <soldiers role="leader" count="1"/>
    <soldiers role="scout" count="1"/>
    <soldiers role="breach" count="2"/>
    <soldiers role="cover" count="6"/>
  </base-plan>
  <base-plan id="new-base" price="800000">
    <built facility="lift" column="2" row="2"/>
  </base-plan>
</rules>
