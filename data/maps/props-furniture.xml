<?xml version="1.0" encoding="UTF-8"?>
<!-- Furniture. Each piece has its back towards -x. What is too low or slight to hide behind has no height. -->
<rules>
  <!-- Homes -->
  <feature id="bed" length="2" solid-m="0.6" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="double-bed" width="2" length="2" solid-m="0.6" strength="30" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="bunk-bed" length="2" solid-m="1.6" strength="35" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="wardrobe" solid-m="1.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="dresser" solid-m="0.9" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="bookcase" solid-m="1.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="sofa" width="2" solid-m="0.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="armchair" solid-m="0.9" strength="25" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="chair" walkable="true" strength="10" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="stool" walkable="true" strength="10" breaks-to="scrap"/>
  <feature id="table" solid-m="0.9" strength="20" fragility="0.1" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="dining-table" width="2" solid-m="0.9" strength="25" fragility="0.1" flammability="0.8"
           breaks-to="splinters" burns-to="ashes"/>
  <feature id="television" solid-m="0.9" strength="15" fragility="0.4" breaks-to="scrap"/>
  <feature id="fireplace" solid-m="1.2" strength="80" light-m="3"/>
  <feature id="floor-lamp" walkable="true" light-m="5" strength="5" breaks-to="scrap"/>
  <feature id="pot-plant" walkable="true" foliage-m="1.3" strength="10" breaks-to="splinters"/>
  <feature id="rug" width="2" length="2" walkable="true" flammability="0.6" burns-to="ashes"/>
  <feature id="counter" solid-m="0.9" strength="35" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="stove" solid-m="0.9" strength="40" breaks-to="scrap"/>
  <feature id="sink" solid-m="0.9" strength="35" breaks-to="scrap"/>
  <feature id="fridge" solid-m="1.8" strength="45" breaks-to="scrap"/>
  <feature id="toilet" solid-m="0.6" strength="20"/>
  <feature id="washbasin" solid-m="0.9" strength="20"/>
  <feature id="bath" width="2" solid-m="0.6" strength="45"/>

  <!-- Offices, shops and cafés -->
  <feature id="desk" width="2" solid-m="0.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="office-chair" walkable="true" strength="10" breaks-to="scrap"/>
  <feature id="filing-cabinet" solid-m="1.3" strength="45" breaks-to="scrap"/>
  <feature id="copier" solid-m="1.1" strength="30" breaks-to="scrap"/>
  <feature id="safe" solid-m="1.3" strength="200" breaks-to="scrap"/>
  <feature id="shelf" solid-m="1.6" strength="30" flammability="0.6" breaks-to="scrap" burns-to="ashes"/>
  <feature id="till" solid-m="1" strength="35" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="freezer" width="2" solid-m="0.9" strength="40" breaks-to="scrap"/>
  <feature id="produce" solid-m="0.9" strength="20" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="cafe-table" solid-m="0.9" strength="15" fragility="0.15" breaks-to="scrap"/>
  <feature id="parasol-table" solid-m="0.9" strength="15" fragility="0.15" flammability="0.6" breaks-to="scrap"
           burns-to="scrap"/>
  <feature id="seats" width="2" solid-m="0.9" strength="30" breaks-to="scrap"/>
  <feature id="locker" solid-m="1.8" strength="45" breaks-to="scrap"/>
  <feature id="school-desk" solid-m="0.9" strength="15" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="blackboard" width="2" solid-m="1.9" strength="15" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>

  <!-- Worship -->
  <feature id="pew" width="3" solid-m="0.9" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="altar" width="2" solid-m="1.1" strength="100" light-m="4"/>
  <feature id="prayer-mat" walkable="true" flammability="0.6" burns-to="ashes"/>
  <feature id="candle-stand" walkable="true" light-m="4" strength="10" breaks-to="scrap"/>

  <!-- Hospitals -->
  <feature id="hospital-bed" length="2" solid-m="0.9" strength="35" flammability="0.4" breaks-to="scrap"
           burns-to="scrap"/>
  <feature id="monitor-stand" solid-m="1.1" strength="15" fragility="0.3" breaks-to="scrap"/>
  <feature id="curtain" walkable="true" foliage-m="2" strength="5" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="operating-table" length="2" solid-m="1" strength="50" breaks-to="scrap" light-m="4"/>
  <feature id="medicine-cabinet" solid-m="1.8" strength="30" breaks-to="scrap"/>

  <!-- Work -->
  <feature id="workbench" width="2" solid-m="1" strength="45" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="tool-chest" solid-m="1" strength="45" breaks-to="scrap"/>
  <feature id="lathe" width="2" solid-m="1.1" strength="110" breaks-to="scrap"/>
  <feature id="press" width="2" length="2" solid-m="2.6" strength="160" breaks-to="scrap"/>
  <feature id="conveyor" solid-m="0.9" strength="50" breaks-to="scrap"/>
  <feature id="rack" width="2" solid-m="2.6" strength="60" flammability="0.5" breaks-to="scrap" burns-to="scrap"/>
  <feature id="boiler" width="2" length="2" solid-m="2.4" strength="50" fragility="0.06" flammability="0.2"
           blast-m="4" blast-damage="55" breaks-to="scrap"/>
  <feature id="generator" length="2" solid-m="1.1" strength="50" fragility="0.05" flammability="0.3" blast-m="3"
           blast-damage="45" breaks-to="scrap"/>
  <feature id="switchgear" solid-m="1.9" strength="50" breaks-to="scrap"/>
  <feature id="control-desk" solid-m="1" strength="40" fragility="0.1" breaks-to="scrap"/>
</rules>
