<?xml version="1.0" encoding="UTF-8"?>
<!-- What each kind of site holds, and what each biome looks like from the ground. -->
<rules>
  <garrison id="crash" crew="6" crew-per-gun="6" indoors="0.5" gunner="gunner" keeper="keeper"/>
  <garrison id="landing" crew="10" crew-per-gun="7" indoors="0.45" gunner="gunner" keeper="keeper"/>
  <garrison id="terror" crew="11" indoors="0.55" aliens-attack="true" gunner="gunner" keeper="keeper"
            civilians="12" civilian="civilian" civilian-leader="civilian-leader"/>
  <garrison id="outpost" crew="12" crew-per-gun="6" indoors="0.5" gunner="gunner" keeper="keeper">
    <officer id="warden"/>
  </garrison>
  <garrison id="base" crew="12" late-wave="0.5" late-wave-s="110" aliens-attack="true" gunner="gunner" keeper="keeper"/>
  <garrison id="finale" crew="16" crew-per-gun="8" indoors="0.6" every-race="true" gunner="gunner" keeper="keeper">
    <officer id="root"/>
    <officer id="warden" count="2"/>
  </garrison>

  <!-- A battle in the ocean biome is fought on an island or a shore. -->
  <terrain id="ocean" ground="sand" patches="grass" relief-m="2" water="0.12">
    <scatter id="rock" share="0.02" clumped="0.3"/>
    <scatter id="log" share="0.006"/>
    <scatter id="bush" share="0.03" clumped="0.8"/>
    <scatter id="tree" share="0.006" clumped="0.6"/>
  </terrain>
  <terrain id="ice" ground="snow" patches="rock" relief-m="4" water="0.02">
    <scatter id="rock" share="0.03" clumped="0.3"/>
    <scatter id="boulder" share="0.012" clumped="0.9"/>
  </terrain>
  <terrain id="tundra" ground="grass" patches="snow" relief-m="3" water="0.04">
    <scatter id="rock" share="0.028" clumped="0.3"/>
    <scatter id="boulder" share="0.006" clumped="0.8"/>
    <scatter id="bush" share="0.025" clumped="0.8"/>
  </terrain>
  <terrain id="taiga" ground="snow" patches="dirt" relief-m="3.5" water="0.02">
    <scatter id="tree" share="0.022" clumped="0.7"/>
    <scatter id="log" share="0.014"/>
    <scatter id="rock" share="0.014" clumped="0.3"/>
    <scatter id="bush" share="0.02" clumped="0.6"/>
  </terrain>
  <terrain id="forest" ground="grass" patches="dirt" relief-m="3" water="0.02">
    <scatter id="tree" share="0.025" clumped="0.7"/>
    <scatter id="log" share="0.018"/>
    <scatter id="rock" share="0.01" clumped="0.3"/>
    <scatter id="bush" share="0.04" clumped="0.7"/>
  </terrain>
  <terrain id="farmland" ground="grass" patches="dirt" relief-m="2" water="0.01">
    <scatter id="crop" share="0.14" clumped="1"/>
    <scatter id="bush" share="0.02" clumped="0.7"/>
    <scatter id="tree" share="0.006" clumped="0.8"/>
    <scatter id="log" share="0.012"/>
    <scatter id="rock" share="0.014" clumped="0.2"/>
  </terrain>
  <terrain id="steppe" ground="grass" patches="dirt" relief-m="3.5">
    <scatter id="rock" share="0.026" clumped="0.3"/>
    <scatter id="bush" share="0.025" clumped="0.7"/>
    <scatter id="boulder" share="0.003" clumped="0.8"/>
  </terrain>
  <terrain id="desert" ground="sand" patches="rock" relief-m="4.5">
    <scatter id="rock" share="0.028" clumped="0.4"/>
    <scatter id="boulder" share="0.008" clumped="0.9"/>
    <scatter id="bush" share="0.008" clumped="0.5"/>
  </terrain>
  <terrain id="savanna" ground="dirt" patches="grass" relief-m="2.5" water="0.01">
    <scatter id="crop" share="0.06" clumped="1"/>
    <scatter id="bush" share="0.025" clumped="0.6"/>
    <scatter id="tree" share="0.005" clumped="0.3"/>
    <scatter id="rock" share="0.022" clumped="0.3"/>
    <scatter id="log" share="0.004"/>
  </terrain>
  <terrain id="jungle" ground="grass" patches="mud" relief-m="3" water="0.04">
    <scatter id="tree" share="0.028" clumped="0.6"/>
    <scatter id="bush" share="0.07" clumped="0.6"/>
    <scatter id="log" share="0.02"/>
    <scatter id="rock" share="0.006" clumped="0.3"/>
  </terrain>
</rules>
