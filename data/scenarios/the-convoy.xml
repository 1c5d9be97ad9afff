<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <scenario id="the-convoy" name="The convoy" site="terror" biome="farmland" race="ashen" engagement="escort-convoy" covers="4"
            briefing="Two cars have to get down this road, and you have an armoured car and a drone to see them through. Watch the passengers: at the first shot they will be out and flat, and nothing moves until they are back in. Keep the car's nose to the enemy, and your soldiers behind it.">
    <vehicle id="armoured-car"/>
    <vehicle id="drone"/>
    <map start-x="10" start-y="72" rally-x="16" rally-y="70" objective-x="70" objective-y="64">
      <patch x="0" y="56" width="128" depth="20" ground="grass" feature="none" height-m="1"/>
      <patch x="0" y="61" width="128" depth="7" ground="road" feature="none"/>
      <!-- A wall and a copse to the north of the road, and a hedge to the south. -->
      <patch x="72" y="50" width="18" depth="1" feature="barricade"/>
      <patch x="68" y="30" width="28" depth="17" round="true" feature="tree" share="0.12"/>
      <patch x="88" y="78" width="22" depth="3" feature="bush" share="0.8"/>
      <building x="52" y="78" width="11" depth="9"/>
      <alien unit="ashen" x="82" y="47" count="3"/>
      <alien unit="ashen" x="100" y="84" count="2"/>
      <alien unit="strider" x="120" y="58" after-s="70"/>
      <objective id="convoy" x="24" y="64" to-x="123" to-y="64"/>
      <objective id="mast" x="80" y="44"/>
    </map>
  </scenario>
</rules>
