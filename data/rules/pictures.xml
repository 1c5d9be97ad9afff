<rules>
  <earth-pictures day="../earth/day.jpg" night="../earth/night.jpg"/>
</rules>
