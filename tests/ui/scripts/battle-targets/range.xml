<?xml version="1.0" encoding="UTF-8"?>
<!-- Three harmless targets in plain sight, and a sentry whose shots draw a little blood. -->
<rules>
  <ground-weapon id="dart" name="Dart" delivery="beam" damage="1" range-m="55" interval-s="0.5"/>
  <unit id="post" name="Post" character="root" health="40" visibility="10" nerve="1"/>
  <unit id="sack" name="Sack" character="root" health="40" visibility="10" nerve="1"/>
  <unit id="hulk" name="Hulk" character="root" health="40" visibility="10" nerve="1" radius-m="0.7"/>
  <unit id="sentry" name="Sentry" character="root" weapon="dart" health="9000" visibility="10" nerve="1"/>
  <scenario id="range" name="The range" site="crash" biome="steppe" race="ashen" briefing="Practice.">
    <map start-x="30" start-y="64" rally-x="34" rally-y="64" objective-x="56" objective-y="64">
      <patch x="0" y="0" width="128" depth="128" ground="grass" feature="none" height-m="1"/>
      <alien unit="post" x="50" y="54"/>
      <alien unit="sack" x="44" y="76"/>
      <alien unit="hulk" x="54" y="68"/>
      <alien unit="sentry" x="66" y="60"/>
    </map>
  </scenario>
</rules>
