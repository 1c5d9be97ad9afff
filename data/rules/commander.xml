<?xml version="1.0" encoding="UTF-8"?>
<!-- The weights and reserves of the computer player, which also runs the departments that a person delegates. -->
<rules>
  <commander-interception good-odds="0.8" worst-odds="0.35" least-hull="0.7" fuel-margin-km="500"
                          least-ammunition="0.6" trap-odds="0.6" least-wing="1" closes-in="false" cripples="false" chases-routine="true"/>

  <!-- A landed UFO seldom waits more than 5 hours, and a raid on a city seldom lasts more than 13. -->
  <commander-deployment smallest-squad="6" smallest-garrison="4" landing-hours="5" terror-hours="13" recovery-days="21" raids-every-wreck="false" plans-battles="false"/>

  <!-- Worths are in scientist-days. -->
  <commander-research aircraft="900" air-weapon="550" bought-air-weapon="350" main-gear="420" other-gear="110" material="150"
                      key-facility="500" other-facility="220" weakness="200" calm="60" intelligence="200"
                      major-bonus="5000" medium-bonus="1000" minor-bonus="400" dollars-per-day="1200" ending-return="1.65"/>

  <!-- It hires more soldiers than a transport holds, so that the wounded can stay at home. -->
  <commander-supply cash-reserve="100000" reserve-months="2" saving-months="3" funding-percent="95" savings-percent="15"
                    parts-per-project="2" spare-beds="4" first-laboratories="2" most-laboratories="4" interceptors-per-base="2"
                    leader-hired="2" scout-hired="2" cover-hired="8" breach-hired="4"
                    leader-equipped="1" scout-equipped="1" cover-equipped="7" breach-equipped="3"/>

  <commander-expansion second-base-days="40" base-upkeep="250000" base-reach-km="3200" panic-that-doubles="50"/>

  <!-- How the tactician judges an opening plan. Costs are in the points of a battle's score. -->
  <commander-planning quiet-pace="0.95" quiet-alarm="0.97" quiet-exposure="0.06"
                      steady-pace="0.7" steady-alarm="0.35" steady-exposure="0.08"
                      swift-pace="2.35" swift-alarm="0.26" swift-exposure="0.05"
                      alien-walk-s="18" doubt-s="16" main-weight="1.5" alarm-cost="0.08"/>

  <!-- What the terms of the council's requests are worth, in dollars. -->
  <commander-council panic="30000" bloc="1800000" guard="330000" design="40000" secret="600000" day="6000" ruse-at="2"/>

  <!-- The styles of play. Each changes only what it gives. -->
  <commander-style id="air">
    <commander-interception least-wing="2" closes-in="true" cripples="true"/>
    <commander-research aircraft="1400" air-weapon="900" bought-air-weapon="600" minor-bonus="600" ending-return="1.9"/>
    <commander-supply interceptors-per-base="3" cover-hired="7" breach-hired="3"/>
  </commander-style>
  <commander-style id="ground">
    <commander-interception chases-routine="false" worst-odds="0.6"/>
    <commander-deployment raids-every-wreck="true" plans-battles="true" landing-hours="7"/>
    <commander-research aircraft="600" air-weapon="300" bought-air-weapon="200" main-gear="650" other-gear="160" weakness="280" ending-return="1.9"/>
    <commander-supply cover-hired="10" breach-hired="5"/>
  </commander-style>
  <commander-style id="science">
    <commander-research major-bonus="8000" intelligence="320" main-gear="260" air-weapon="350" calm="20" ending-return="1.4"/>
    <commander-supply first-laboratories="3" most-laboratories="5"/>
    <commander-expansion second-base-days="70"/>
    <commander-council panic="10000" ruse-at="0.7"/>
  </commander-style>
  <commander-style id="wide">
    <commander-research key-facility="700" calm="90"/>
    <commander-expansion second-base-days="25" base-upkeep="180000"/>
    <commander-council panic="40000"/>
  </commander-style>
</rules>
