<?xml version="1.0" encoding="UTF-8"?>
<!-- Boundaries, street furniture and goods. -->
<rules>
  <!-- Boundaries. A fence is poor cover: most shots that strike it break it. -->
  <feature id="fence" solid-m="0.9" strength="15" fragility="0.5" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="picket-fence" solid-m="0.9" strength="15" fragility="0.5" flammability="0.8" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="chain-fence" foliage-m="0.4" strength="20" breaks-to="scrap"/>
  <feature id="gate" walkable="true" strength="15" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="hedge" solid-m="0.9" foliage-m="1.5" strength="25" fragility="0.1" flammability="1"
           breaks-to="splinters" burns-to="ashes"/>
  <feature id="low-wall" solid-m="1" strength="70"/>
  <feature id="crash-barrier" solid-m="0.9" strength="70" breaks-to="scrap"/>
  <feature id="concrete-block" solid-m="1" strength="130"/>
  <feature id="sandbags" solid-m="1" strength="70"/>

  <!-- What is left -->
  <feature id="splinters" walkable="true"/>
  <feature id="ashes" walkable="true"/>
  <feature id="scrap" walkable="true"/>

  <!-- Lights -->
  <feature id="street-lamp" solid-m="0.9" strength="35" fragility="0.5" light-m="9" breaks-to="dead-street-lamp"/>
  <feature id="dead-street-lamp" solid-m="0.9" strength="50" breaks-to="scrap"/>
  <feature id="floodlight" solid-m="0.9" strength="40" fragility="0.5" light-m="14" breaks-to="dead-floodlight"/>
  <feature id="dead-floodlight" solid-m="0.9" strength="60" breaks-to="scrap"/>
  <feature id="traffic-light" solid-m="0.9" strength="35" breaks-to="scrap"/>

  <!-- In the street -->
  <feature id="bench" solid-m="0.9" strength="25" fragility="0.15" flammability="0.5" breaks-to="splinters"
           burns-to="ashes"/>
  <feature id="bin" solid-m="0.9" strength="20" fragility="0.15" breaks-to="scrap"/>
  <feature id="bollard" solid-m="0.9" strength="110"/>
  <feature id="planter" solid-m="1" strength="70"/>
  <feature id="flower-bed" walkable="true" foliage-m="0.5" strength="10" flammability="0.4"/>
  <feature id="signpost" solid-m="0.9" strength="20" fragility="0.3" breaks-to="scrap"/>
  <feature id="palm" solid-m="8" strength="70" flammability="1"/>
  <feature id="dumpster" length="2" solid-m="1.1" strength="60" flammability="0.3" breaks-to="scrap" burns-to="scrap"/>
  <feature id="bicycle" foliage-m="0.5" walkable="true" strength="10" breaks-to="scrap"/>
  <feature id="washing-line" walkable="true" foliage-m="1.8" strength="10" flammability="1" burns-to="ashes"
           breaks-to="splinters"/>
  <feature id="vending-machine" solid-m="1.9" strength="50" breaks-to="scrap" light-m="3"/>
  <feature id="traffic-cone" walkable="true" strength="5" breaks-to="scrap"/>

  <!-- Goods. Red drums hold fuel, and other colours do not. -->
  <feature id="pallet" solid-m="1" strength="30" flammability="0.8" breaks-to="splinters" burns-to="ashes"/>
  <feature id="barrel" solid-m="0.9" strength="35" breaks-to="scrap"/>
  <feature id="fuel-drum" solid-m="0.9" strength="15" fragility="0.6" flammability="0.9" blast-m="3.5"
           blast-damage="60" breaks-to="scrap"/>
  <feature id="gas-bottles" solid-m="1.1" strength="15" fragility="0.5" flammability="0.6" blast-m="3"
           blast-damage="55" breaks-to="scrap"/>
  <feature id="hay-bale" solid-m="1" strength="25" flammability="1" breaks-to="splinters" burns-to="ashes"/>
  <feature id="sacks" solid-m="0.9" strength="35" flammability="0.6" breaks-to="splinters" burns-to="ashes"/>
  <feature id="woodpile" solid-m="1" strength="45" flammability="1" breaks-to="splinters" burns-to="ashes"/>
  <feature id="tyres" solid-m="0.9" strength="40" flammability="0.6" breaks-to="scrap" burns-to="ashes"/>
  <feature id="pipe" solid-m="1" strength="60" breaks-to="scrap"/>
  <feature id="coal" solid-m="1.1" strength="90" flammability="0.2" burns-to="ashes"/>
  <feature id="cable-drum" solid-m="1.1" strength="45" flammability="0.5" breaks-to="splinters" burns-to="ashes"/>
  <feature id="trough" solid-m="0.9" strength="50" breaks-to="scrap"/>
  <feature id="container" width="3" length="6" solid-m="2.6" strength="220"/>
</rules>
