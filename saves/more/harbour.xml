<rules description="The mod of the modded sample saves. It adds a rule of several kinds and moves the calendar.">
  <campaign start="2044-10-20T06:00:00Z"/>
  <facility id="quarters" name="Dortoir"/>
  <facility id="boathouse" name="Boathouse" price="90000" upkeep="4000" build-days="200" storage="25"/>
  <item id="sextant" name="Sextant" price="7000" value="3000" bulk="0.5"/>
  <craft id="interceptor" name="Pétrel" speed-kmh="3100"/>
  <base-plan id="headquarters" list="append">
    <built facility="boathouse" column="3" row="2"/>
    <stock id="sextant" count="5"/>
  </base-plan>
  <project id="sextant" item="sextant" cost="2000" work-days="90"><part id="smoke-grenade"/></project>
</rules>
