<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <!-- A new task behaves like one of the game's kinds. The Overmind weighs it against the others by its worth. -->
  <task id="charting" kind="research" name="Charting" worth="45" weight="12" at-once="2" spread-km="900"
        technology="2" panic="2">
    <wave duty="survey" craft="lantern" count="2" most-gap-days="1" stay-hours="6"/>
    <wave duty="land" craft="lantern" least-gap-days="2" most-gap-days="5" stay-hours="10"/>
  </task>

  <!-- A known id changes only what is given. Waves have no ids, so the patch must say what becomes of the old ones. -->
  <task id="feint" list="replace">
    <wave duty="survey" craft="lantern" stay-hours="5"/>
  </task>
</rules>
