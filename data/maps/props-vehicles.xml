<?xml version="1.0" encoding="UTF-8"?>
<!-- Vehicles and their wrecks. Those that carry fuel catch fire when they are broken, and then explode. -->
<rules>
  <!-- Cars and vans -->
  <feature id="car" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3" blast-m="4"
           blast-damage="55" breaks-to="car-wreck"/>
  <feature id="estate-car" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="car-wreck"/>
  <feature id="taxi" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3" blast-m="4"
           blast-damage="55" breaks-to="car-wreck"/>
  <feature id="police-car" width="2" length="4" solid-m="1.1" strength="60" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="car-wreck"/>
  <feature id="car-wreck" width="2" length="4" solid-m="1" strength="140" breaks-to="scrap"/>
  <feature id="van" width="2" length="5" solid-m="2.1" strength="70" fragility="0.03" flammability="0.3" blast-m="4"
           blast-damage="55" breaks-to="van-wreck"/>
  <feature id="ambulance" width="2" length="5" solid-m="2.1" strength="70" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="van-wreck"/>
  <feature id="pickup" width="2" length="5" solid-m="1.1" strength="70" fragility="0.03" flammability="0.3"
           blast-m="4" blast-damage="55" breaks-to="van-wreck"/>
  <feature id="van-wreck" width="2" length="5" solid-m="1.6" strength="150" breaks-to="scrap"/>

  <!-- Lorries and buses -->
  <feature id="lorry" width="3" length="8" solid-m="3" strength="110" fragility="0.02" flammability="0.3"
           blast-m="4.5" blast-damage="60" breaks-to="lorry-wreck"/>
  <feature id="tanker" width="3" length="8" solid-m="3" strength="50" fragility="0.12" flammability="0.6" blast-m="8"
           blast-damage="110" breaks-to="lorry-wreck"/>
  <feature id="lorry-wreck" width="3" length="8" solid-m="1.8" strength="200" breaks-to="scrap"/>
  <feature id="bus" width="3" length="10" solid-m="3" strength="110" fragility="0.02" flammability="0.3"
           blast-m="4.5" blast-damage="60" breaks-to="bus-wreck"/>
  <feature id="bus-wreck" width="3" length="10" solid-m="1.5" strength="200" breaks-to="scrap"/>

  <!-- Working machines and boats -->
  <feature id="tractor" width="2" length="3" solid-m="1.6" strength="80" fragility="0.03" flammability="0.2"
           blast-m="3" blast-damage="45" breaks-to="tractor-wreck"/>
  <feature id="tractor-wreck" width="2" length="3" solid-m="1.1" strength="160" breaks-to="scrap"/>
  <feature id="forklift" length="2" solid-m="1.5" strength="70" breaks-to="scrap"/>
  <feature id="boat" width="2" length="5" solid-m="1" strength="45" flammability="0.6" breaks-to="splinters"
           burns-to="ashes"/>

  <!-- On rails -->
  <feature id="wagon" width="3" length="10" solid-m="3" strength="200"/>
  <feature id="coal-wagon" width="3" length="10" solid-m="2.6" strength="200"/>
  <feature id="tank-wagon" width="3" length="10" solid-m="3" strength="60" fragility="0.1" flammability="0.5"
           blast-m="8" blast-damage="110" breaks-to="wagon-wreck"/>
  <feature id="wagon-wreck" width="3" length="10" solid-m="1.8" strength="240" breaks-to="scrap"/>
  <feature id="locomotive" width="3" length="10" solid-m="3" strength="260"/>
</rules>
