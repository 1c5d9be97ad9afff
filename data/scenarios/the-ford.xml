<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <scenario id="the-ford" name="The ford" site="terror" biome="jungle" race="burr"
            briefing="A brood is coming through the reeds beyond the river. Left alone, the Leader will go in after it, and in the reeds it will be on you before you see it. Take command: choose Ambush, put the line behind the old wall on this bank, and make them cross the ford.">
    <map start-x="14" start-y="64" rally-x="20" rally-y="64" objective-x="78" objective-y="64">
      <patch x="0" y="34" width="128" depth="60" ground="grass" feature="none" height-m="1"/>
      <!-- The reeds. -->
      <patch x="68" y="0" width="60" depth="128" ground="mud" feature="bush" share="0.5"/>
      <!-- The river, and the one way over it. -->
      <patch x="44" y="0" width="24" depth="128" ground="water" feature="none" height-m="0.8"/>
      <patch x="44" y="61" width="24" depth="7" ground="mud"/>
      <!-- The old wall. -->
      <patch x="30" y="50" width="1" depth="13" feature="barricade"/>
      <patch x="30" y="66" width="1" depth="13" feature="barricade"/>
      <alien unit="burr" x="124" y="50" count="8" after-s="45"/>
      <alien unit="knit" x="124" y="64" count="7" after-s="45"/>
      <alien unit="burr" x="124" y="78" count="8" after-s="45"/>
    </map>
  </scenario>
</rules>
