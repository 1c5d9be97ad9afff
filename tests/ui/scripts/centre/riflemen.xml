<?xml version="1.0" encoding="UTF-8"?>
<!-- Over staged.xml: its five in Cover carry a rifle each and its Leader none, so one of the six in store is spare. -->
<rules>
  <loadout id="leader" list="replace"><issue id="shotgun"/></loadout>
  <loadout id="cover" list="replace"><issue id="rifle"/></loadout>
  <base-plan id="staged" list="append"><stock id="shotgun"/></base-plan>
</rules>
