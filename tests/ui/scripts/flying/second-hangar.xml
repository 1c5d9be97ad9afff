<?xml version="1.0" encoding="UTF-8"?>
<!-- A new base comes with a hangar, so that an aircraft can move there at once. -->
<rules>
  <base-plan id="new-base" list="append">
    <built facility="hangar" column="2" row="0"/>
  </base-plan>
</rules>
