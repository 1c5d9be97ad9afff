<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <scenario id="cove" name="The cove" site="landing" biome="ocean" race="ashen"
            briefing="A bunker stands at the head of a cove, behind a mounted gun and its guards. The sand in front of it is swept by fire, but scrub runs along the foot of the cliffs. Scout it, pin it, and take it from the side.">
    <map start-x="20" start-y="104" rally-x="30" rally-y="98" objective-x="92" objective-y="26">
      <!-- The beach, and the sea to the south. -->
      <patch x="0" y="0" width="128" depth="128" ground="sand" feature="none" height-m="1"/>
      <patch x="0" y="0" width="128" depth="112" feature="rock" share="0.018"/>
      <patch x="0" y="0" width="128" depth="112" feature="log" share="0.005"/>
      <patch x="0" y="114" width="128" depth="14" ground="water" feature="none" height-m="0.5"/>
      <patch x="62" y="92" width="90" depth="60" round="true" ground="water" feature="none" height-m="0.5"/>
      <!-- Scrub along both sides of the cove. -->
      <patch x="30" y="12" width="34" depth="62" round="true" ground="grass" feature="bush" share="0.16"/>
      <patch x="34" y="16" width="24" depth="54" round="true" feature="tree" share="0.02"/>
      <patch x="98" y="44" width="24" depth="44" round="true" ground="grass" feature="bush" share="0.14"/>
      <!-- The cliffs that close it in. -->
      <patch x="0" y="0" width="128" depth="10" ground="rock" feature="cliff" height-m="5"/>
      <patch x="0" y="0" width="30" depth="64" ground="rock" feature="cliff" height-m="5"/>
      <patch x="10" y="0" width="56" depth="24" round="true" ground="rock" feature="cliff" height-m="5"/>
      <patch x="0" y="44" width="34" depth="34" round="true" ground="rock" feature="cliff" height-m="5"/>
      <patch x="120" y="0" width="8" depth="92" ground="rock" feature="cliff" height-m="5"/>
      <patch x="104" y="0" width="24" depth="40" round="true" ground="rock" feature="cliff" height-m="5"/>
      <!-- The gun's field of fire has been cleared. -->
      <patch x="62" y="36" width="32" depth="32" round="true" ground="sand" feature="none"/>
      <!-- A reef of rocks, left by the tide, is the only cover on the way in. -->
      <patch x="40" y="58" width="40" depth="34" round="true" feature="rock" share="0.022"/>
      <building x="86" y="20" width="13" depth="12" alien="true"/>
      <emplacement x="83" y="41" facing-x="50" facing-y="85" gunners="5"/>
      <alien unit="ashen" x="96" y="42" count="2"/>
      <alien unit="ashen" x="78" y="26"/>
      <alien unit="ashen" character="keeper" x="92" y="26" count="2"/>
    </map>
  </scenario>
</rules>
