<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <overmind escort="fighter" escort-hours="2" memory-days="30" refund="0.3" grievance="3" spot-chance="0.04"
            most-outposts="3" outpost-income="1" outpost-crew="10" outpost-stores-days="40" ordinary-income="10" income-step="40" most-strength="1.6">
    <salvage id="relay-core"/> <salvage id="lattice" count="40"/> <salvage id="ember" count="20"/> <salvage id="alien-arms" count="8"/> <salvage id="pilot-knot" count="2"/>
  </overmind>

  <task id="research" name="Research" worth="25" weight="15" at-once="4" spread-km="700" technology="1" panic="1">
    <wave duty="survey" craft="scout" most-gap-days="0.2" stay-hours="4"/>
    <wave duty="land" craft="scout" least-gap-days="2" most-gap-days="9" stay-hours="9"/>
  </task>
  <task id="harvest" name="Harvest" worth="50" weight="16" from-day="8" at-once="2" spread-km="400" resources="45" panic="3">
    <wave duty="survey" craft="scout" most-gap-days="1" stay-hours="3"/>
    <wave duty="land" craft="harvester" count="2" least-gap-days="2" most-gap-days="5" stay-hours="10"/>
  </task>
  <task id="abduction" name="Abduction" worth="55" weight="16" from-day="12" at-once="3" spread-km="80" resources="8" panic="9">
    <wave duty="land" craft="abductor" most-gap-days="1" stay-hours="5"/>
    <wave duty="land" craft="abductor" least-gap-days="1" most-gap-days="4" stay-hours="5"/>
  </task>
  <task id="terror" name="Terror" worth="95" weight="9" from-day="15" at-once="1" spread-km="400" panic="30">
    <wave duty="survey" craft="scout" least-gap-days="2" most-gap-days="8" stay-hours="3"/>
    <wave duty="land" craft="raider" least-gap-days="8" most-gap-days="18" stay-hours="14"/>
  </task>
  <task id="infiltration" name="Infiltration" worth="160" weight="9" from-day="75" at-once="1" spread-km="120" pressure="75" panic="10">
    <wave duty="survey" craft="scout" least-gap-days="6" most-gap-days="24" stay-hours="4"/>
    <wave duty="land" craft="abductor" count="3" escorts="1" least-gap-days="20" most-gap-days="45" stay-hours="12"/>
  </task>
  <task id="build-outpost" name="Build outpost" worth="110" weight="6" from-day="20" at-once="1" spread-km="150" technology="1">
    <wave duty="survey" craft="scout" least-gap-days="4" most-gap-days="16" stay-hours="4"/>
    <wave duty="land" craft="freighter" count="2" escorts="1" least-gap-days="20" most-gap-days="40" stay-hours="16"/>
  </task>
  <task id="supply-outpost" name="Supply outpost" worth="15" weight="25" at-once="2" spread-km="50">
    <wave duty="land" craft="freighter" most-gap-days="2" stay-hours="8"/>
  </task>
  <task id="retaliation" name="Retaliation" worth="150" weight="8" from-day="45" at-once="1" spread-km="600" panic="10">
    <wave duty="survey" craft="scout" most-gap-days="2" stay-hours="5"/>
    <wave duty="survey" craft="scout" least-gap-days="2" most-gap-days="5" stay-hours="5"/>
    <wave duty="survey" craft="scout" count="2" least-gap-days="2" most-gap-days="5" stay-hours="5"/>
    <wave duty="land" craft="assault-ship" least-gap-days="2" most-gap-days="4" stay-hours="6"/>
  </task>
  <task id="air-superiority" name="Air superiority" worth="30" weight="6" from-day="30" at-once="1" spread-km="200">
    <wave duty="hunt" craft="fighter" count="2" most-gap-days="3" stay-hours="8"/>
  </task>
  <task id="feint" name="Feint" worth="0" weight="6" from-day="30" at-once="1" spread-km="500">
    <wave duty="survey" craft="decoy" stay-hours="4"/>
  </task>
</rules>
