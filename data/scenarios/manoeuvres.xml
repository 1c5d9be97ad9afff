<?xml version="1.0" encoding="UTF-8"?>
<!-- One scenario for each manoeuvre but the Assault, which has the cove. -->
<rules>
  <scenario id="long-grass" name="Long grass" site="crash" biome="savanna" race="ashen" opening="patrol"
            briefing="A craft broke up in the air, and its crew are scattered over the plain in ones and twos. Keep formation, find them, and deal with each party as it comes.">
    <map start-x="16" start-y="64" rally-x="24" rally-y="64" objective-x="88" objective-y="64">
      <patch x="80" y="56" width="18" depth="12" round="true" ground="scorched" feature="rubble" share="0.2"/>
      <alien unit="ashen" x="90" y="62" count="2"/>
      <alien unit="ashen" x="96" y="26" count="2"/>
      <alien unit="ashen" x="104" y="100" count="2"/>
      <alien unit="ashen" x="118" y="56" count="2"/>
    </map>
  </scenario>

  <scenario id="the-pass" name="The pass" site="terror" biome="desert" race="ashen" opening="ambush"
            briefing="Raiders are coming down the pass towards the valley's villages, in two parties. Lie up among the rocks, let them walk into the open, and fire together.">
    <map start-x="24" start-y="64" rally-x="30" rally-y="64" objective-x="44" objective-y="64">
      <patch x="14" y="40" width="114" depth="48" ground="sand" feature="none" height-m="1"/>
      <patch x="50" y="40" width="78" depth="48" feature="rock" share="0.008"/>
      <patch x="18" y="52" width="14" depth="24" feature="rock" share="0.12"/>
      <patch x="18" y="52" width="14" depth="24" feature="bush" share="0.08"/>
      <patch x="0" y="0" width="128" depth="42" ground="rock" feature="cliff" height-m="6"/>
      <patch x="0" y="86" width="128" depth="42" ground="rock" feature="cliff" height-m="6"/>
      <patch x="56" y="24" width="60" depth="34" round="true" ground="rock" feature="cliff" height-m="6"/>
      <patch x="44" y="72" width="50" depth="34" round="true" ground="rock" feature="cliff" height-m="6"/>
      <alien unit="ashen" x="108" y="66" count="7"/>
      <alien unit="ashen" x="118" y="66" count="5" after-s="80"/>
    </map>
  </scenario>

  <scenario id="cold-camp" name="Cold camp" site="landing" biome="taiga" night="true" race="cantor" opening="raid"
            briefing="A survey party has made camp in a clearing, with no gun dug in and two Cantors among them. Close in under the dark, open fire together, and overrun them before the Cantors can sing.">
    <map start-x="16" start-y="110" rally-x="24" rally-y="104" objective-x="96" objective-y="32">
      <patch x="78" y="14" width="36" depth="36" round="true" feature="none" height-m="1.5"/>
      <patch x="88" y="24" width="16" depth="16" round="true" feature="console" share="0.06"/>
      <building x="108" y="10" width="10" depth="9" alien="true"/>
      <alien unit="ashen" x="96" y="32" count="5"/>
      <alien unit="cantor" x="99" y="29" count="2"/>
      <alien unit="ashen" character="keeper" x="112" y="14" count="3"/>
    </map>
  </scenario>

  <scenario id="the-sanatorium" name="The sanatorium" site="landing" biome="forest" race="knit" opening="clear-rooms"
            briefing="Something has moved into the old sanatorium and its lodge. There is no plan to make: go in by fours, and take it room by room.">
    <map start-x="22" start-y="64" rally-x="30" rally-y="64" objective-x="84" objective-y="62">
      <patch x="56" y="30" width="62" depth="72" round="true" feature="none" height-m="1.5"/>
      <patch x="24" y="62" width="46" depth="4" ground="road" feature="none"/>
      <building x="68" y="44" width="36" depth="26"/>
      <building x="76" y="78" width="20" depth="12"/>
      <alien unit="ashen" character="keeper" x="82" y="50" count="2"/>
      <alien unit="ashen" character="keeper" x="98" y="64" count="2"/>
      <alien unit="ashen" character="keeper" x="90" y="84" count="2"/>
      <alien unit="knit" character="keeper" x="98" y="50"/>
      <alien unit="knit" character="keeper" x="82" y="64"/>
    </map>
  </scenario>
</rules>
