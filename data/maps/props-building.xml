<?xml version="1.0" encoding="UTF-8"?>
<!-- Walls, windows, doors and stairs that are the same everywhere, and what stands on roofs. -->
<rules>
  <!-- Walls -->
  <feature id="concrete-wall" kind="wall" strength="110"/>
  <feature id="tin-wall" kind="wall" strength="45"/>
  <feature id="works-brick" kind="wall" strength="85"/>
  <feature id="plank-wall" kind="wall" strength="40" flammability="0.7"/>
  <feature id="white-wall" kind="wall" strength="85"/>
  <feature id="partition" kind="wall" strength="35" flammability="0.3"/>
  <feature id="pillar" kind="wall" strength="120"/>
  <feature id="steel-post" kind="wall" strength="120"/>

  <!-- Windows and doors -->
  <feature id="glass-wall" kind="window" solid-m="0.3" lintel-m="2.8" strength="20"/>
  <feature id="strip-window" kind="window" solid-m="1" lintel-m="2.4" strength="40"/>
  <feature id="plate-window" kind="window" solid-m="0.5" lintel-m="2.5" strength="25"/>
  <feature id="metal-door" kind="door" solid-m="3" opens-to="open-metal-door" strength="70"/>
  <feature id="open-metal-door" kind="door" lintel-m="2.3"/>
  <feature id="glass-door" kind="door" lintel-m="2.3" strength="20"/>
  <feature id="roller-door" kind="door" solid-m="3" opens-to="gap" strength="50"/>
  <feature id="gap" kind="door" lintel-m="2.7"/>
  <feature id="metal-stairs" kind="stairs" climb-s="1.4"/>

  <!-- Edges -->
  <feature id="parapet" solid-m="0.9" strength="70"/>
  <feature id="railing" solid-m="0.9" strength="25" fragility="0.15"/>
  <feature id="safety-rail" solid-m="0.9" strength="35" fragility="0.1"/>

  <!-- On roofs -->
  <feature id="air-conditioner" solid-m="1" strength="35"/>
  <feature id="roof-vent" solid-m="1" strength="30"/>
  <feature id="roof-tank" solid-m="1.6" strength="40"/>
  <feature id="dish-aerial" solid-m="0.9" strength="15"/>
  <feature id="solar-panel" solid-m="0.9" strength="15" fragility="0.3"/>
  <feature id="skylight" width="2" length="2" solid-m="0.6" strength="15"/>
  <feature id="chimney-pot" solid-m="1.6" strength="60"/>
  <feature id="mast" solid-m="0.9" strength="40"/>
  <feature id="wall-lamp" walkable="true" light-m="6" strength="10" breaks-to="dead-wall-lamp"/>
  <feature id="dead-wall-lamp" walkable="true"/>
</rules>
