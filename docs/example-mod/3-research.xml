<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <topic id="lantern-optics" name="Lantern optics" work-days="100" needs="first-contact" specimen="lantern-lens"
         question="Find out what the Lantern sees with.">
    <passage>The lens from {place} gathers light that we had no name for. Pointed at the sky over {base}, it showed us
      every aircraft between here and the horizon, and several beyond.</passage>
    <passage if="bloc-left">We tried to send the drawings to {lost-bloc}. They came back unopened.</passage>
  </topic>

  <!-- Whatever a topic unlocks names it in `needs`. -->
  <facility id="lens-tower" name="Lens tower" needs="lantern-optics" price="450000" upkeep="15000" build-days="14"
            radar-km="3500" radar-chance="0.04" description="Watches a long way, but not closely."/>
</rules>
