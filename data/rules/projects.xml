<?xml version="1.0" encoding="UTF-8"?>
<!-- What the workshops can make. The cost, the work and the parts are those of one. -->
<rules>
  <project id="coil-rifle" item="coil-rifle" needs="coil-weapons" cost="14000" work-days="12">
    <part id="lattice"/>
  </project>
  <project id="coil-carbine" item="coil-carbine" needs="coil-weapons" cost="12000" work-days="10">
    <part id="lattice"/>
  </project>
  <project id="coil-lance" item="coil-lance" needs="heavy-coils" cost="19000" work-days="16">
    <part id="lattice" count="2"/>
  </project>
  <project id="coil-repeater" item="coil-repeater" needs="heavy-coils" cost="23000" work-days="18">
    <part id="lattice" count="2"/>
  </project>
  <project id="thermite-grenade" item="thermite-grenade" needs="hull-breaking" cost="1200" work-days="1"/>
  <project id="shaped-rocket" item="shaped-rocket" needs="hull-breaking" cost="4000" work-days="2"/>
  <project id="weave-suit" item="weave-suit" needs="lattice-weave" cost="15000" work-days="14">
    <part id="lattice" count="2"/>
  </project>
  <project id="lattice-armour" item="lattice-armour" needs="lattice-armour" cost="18000" work-days="16">
    <part id="lattice" count="3"/>
  </project>
  <project id="lattice-plate" item="lattice-plate" needs="lattice-plate" cost="26000" work-days="22">
    <part id="lattice" count="4"/>
  </project>
  <project id="trauma-kit" item="trauma-kit" needs="lattice-surgery" cost="2400" work-days="1.5"/>
  <project id="arc-baton" item="arc-baton" needs="collars" cost="6000" work-days="4"/>
  <project id="ember-sniffer" item="ember-sniffer" needs="ember-detection" cost="11000" work-days="8">
    <part id="ember"/>
  </project>
  <project id="quiet-helm" item="quiet-helm" needs="quiet-helm" cost="12000" work-days="8">
    <part id="lattice"/>
  </project>
  <project id="ember-rifle" item="ember-rifle" needs="ember-weapons" cost="32000" work-days="26">
    <part id="lattice"/> <part id="ember"/> <part id="alien-arms"/>
  </project>
  <project id="ember-carbine" item="ember-carbine" needs="ember-weapons" cost="28000" work-days="22">
    <part id="lattice"/> <part id="ember"/> <part id="alien-arms"/>
  </project>
  <project id="ember-needle" item="ember-needle" needs="heavy-ember" cost="42000" work-days="32">
    <part id="lattice" count="2"/> <part id="ember" count="2"/> <part id="alien-arms"/>
  </project>
  <project id="ember-cannon" item="ember-cannon" needs="heavy-ember" cost="50000" work-days="38">
    <part id="lattice" count="2"/> <part id="ember" count="3"/> <part id="alien-arms" count="2"/>
  </project>
  <project id="sunburst-grenade" item="sunburst-grenade" needs="ember-warheads" cost="5000" work-days="3"/>
  <project id="star-rocket" item="star-rocket" needs="ember-warheads" cost="6000" work-days="5">
    <part id="ember"/>
  </project>
  <project id="veil-suit" item="veil-suit" needs="veil-suit" cost="45000" work-days="34">
    <part id="lattice" count="2"/> <part id="ember"/> <part id="veil-body"/>
  </project>
  <project id="ember-shell" item="ember-shell" needs="ember-shell" cost="48000" work-days="36">
    <part id="lattice" count="4"/> <part id="ember" count="2"/>
  </project>
  <project id="bulwark-frame" item="bulwark-frame" needs="bulwark-frame" cost="66000" work-days="50">
    <part id="lattice" count="8"/> <part id="ember" count="3"/>
  </project>
  <project id="knit-graft" item="knit-graft" needs="knit-graft" cost="32000" work-days="20">
    <part id="knit-body"/>
  </project>
  <project id="burr-spurs" item="burr-spurs" needs="burr-spurs" cost="22000" work-days="16">
    <part id="lattice"/> <part id="burr-body"/>
  </project>
  <project id="coil-cannon" item="coil-cannon" needs="coil-artillery" cost="70000" work-days="40">
    <part id="lattice" count="3"/>
  </project>
  <project id="piercer" item="piercer" needs="piercer-missiles" cost="95000" work-days="45">
    <part id="lattice" count="3"/>
  </project>
  <project id="ember-lance" item="ember-lance" needs="ember-artillery" cost="170000" work-days="90">
    <part id="lattice" count="5"/> <part id="ember" count="4"/>
  </project>
  <project id="star-torpedo" item="star-torpedo" needs="star-torpedoes" cost="200000" work-days="100">
    <part id="lattice" count="4"/> <part id="ember" count="6"/>
  </project>
  <project id="lattice" item="lattice" needs="foundry" cost="6000" work-days="3"/>
  <project id="siren" item="siren" cost="2500" work-days="10"/>
  <project id="lattice-stents" item="lattice-stents" needs="lattice-surgery" cost="4000" work-days="10">
    <part id="lattice"/>
  </project>
  <project id="ember-cell" item="ember-cell" needs="ember-power" cost="14000" work-days="22">
    <part id="lattice"/> <part id="ember"/>
  </project>
  <project id="lattice-interceptor" aircraft="lattice-interceptor" needs="lattice-airframes" cost="800000" work-days="380">
    <part id="lattice" count="20"/>
  </project>
  <project id="global-transport" aircraft="global-transport" needs="long-transport" cost="900000" work-days="420">
    <part id="lattice" count="25"/> <part id="drive-ring"/>
  </project>
  <project id="ring-interceptor" aircraft="ring-interceptor" needs="ring-flight" cost="1400000" work-days="700">
    <part id="lattice" count="30"/> <part id="ember" count="10"/> <part id="drive-ring" count="2"/> <part id="pilot-knot"/>
  </project>
</rules>
