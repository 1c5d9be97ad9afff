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

  <weather id="clear"/>
  <weather id="rain" sight="0.85" hearing="0.6" fire="0.15"/>
  <weather id="snow" sight="0.7" hearing="0.75" fire="0.3"/>
  <weather id="fog" sight="0.5" hearing="1.15" fire="0.7"/>
  <weather id="dust" sight="0.6" hearing="0.7" fire="1.8"/>

  <!-- A battle in the ocean biome is fought on an island or a shore. -->
  <terrain id="ocean" ground="sand" patches="grass" relief-m="2" water="0.12">
    <chance-of id="rain" spring="0.2" summer="0.15" autumn="0.25" winter="0.3"/>
    <chance-of id="fog" spring="0.15" summer="0.08" autumn="0.15" winter="0.12"/>
    <scatter id="rock" share="0.02" clumped="0.3"/>
    <scatter id="log" share="0.006"/>
    <scatter id="bush" share="0.03" clumped="0.8"/>
    <scatter id="tree" share="0.006" clumped="0.6"/>
  </terrain>
  <terrain id="ice" ground="snow" patches="rock" relief-m="4" water="0.02">
    <chance-of id="snow" spring="0.35" summer="0.2" autumn="0.35" winter="0.5"/>
    <chance-of id="fog" spring="0.1" summer="0.2" autumn="0.1" winter="0.05"/>
    <scatter id="rock" share="0.03" clumped="0.3"/>
    <scatter id="boulder" share="0.012" clumped="0.9"/>
  </terrain>
  <terrain id="tundra" ground="grass" patches="snow" relief-m="3" water="0.04">
    <chance-of id="rain" spring="0.05" summer="0.2" autumn="0.1"/>
    <chance-of id="snow" spring="0.25" autumn="0.25" winter="0.5"/>
    <chance-of id="fog" spring="0.1" summer="0.15" autumn="0.15" winter="0.05"/>
    <scatter id="rock" share="0.028" clumped="0.3"/>
    <scatter id="boulder" share="0.006" clumped="0.8"/>
    <scatter id="bush" share="0.025" clumped="0.8"/>
  </terrain>
  <terrain id="taiga" ground="snow" patches="dirt" relief-m="3.5" water="0.02">
    <chance-of id="rain" spring="0.12" summer="0.22" autumn="0.18"/>
    <chance-of id="snow" spring="0.15" autumn="0.12" winter="0.5"/>
    <chance-of id="fog" spring="0.1" summer="0.05" autumn="0.15" winter="0.05"/>
    <scatter id="tree" share="0.022" clumped="0.7"/>
    <scatter id="log" share="0.014"/>
    <scatter id="rock" share="0.014" clumped="0.3"/>
    <scatter id="bush" share="0.02" clumped="0.6"/>
  </terrain>
  <terrain id="forest" ground="grass" patches="dirt" relief-m="3" water="0.02">
    <chance-of id="rain" spring="0.25" summer="0.18" autumn="0.28" winter="0.15"/>
    <chance-of id="snow" spring="0.02" winter="0.25"/>
    <chance-of id="fog" spring="0.1" summer="0.04" autumn="0.2" winter="0.12"/>
    <scatter id="tree" share="0.025" clumped="0.7"/>
    <scatter id="log" share="0.018"/>
    <scatter id="rock" share="0.01" clumped="0.3"/>
    <scatter id="bush" share="0.04" clumped="0.7"/>
  </terrain>
  <terrain id="farmland" ground="grass" patches="dirt" relief-m="2" water="0.01">
    <chance-of id="rain" spring="0.22" summer="0.14" autumn="0.25" winter="0.15"/>
    <chance-of id="snow" winter="0.2"/>
    <chance-of id="fog" spring="0.08" summer="0.02" autumn="0.18" winter="0.14"/>
    <scatter id="crop" share="0.14" clumped="1"/>
    <scatter id="bush" share="0.02" clumped="0.7"/>
    <scatter id="tree" share="0.006" clumped="0.8"/>
    <scatter id="log" share="0.012"/>
    <scatter id="rock" share="0.014" clumped="0.2"/>
  </terrain>
  <terrain id="steppe" ground="grass" patches="dirt" relief-m="3.5">
    <chance-of id="rain" spring="0.12" summer="0.06" autumn="0.1" winter="0.03"/>
    <chance-of id="snow" winter="0.22"/>
    <chance-of id="dust" spring="0.12" summer="0.18" autumn="0.08"/>
    <scatter id="rock" share="0.026" clumped="0.3"/>
    <scatter id="bush" share="0.025" clumped="0.7"/>
    <scatter id="boulder" share="0.003" clumped="0.8"/>
  </terrain>
  <terrain id="desert" ground="sand" patches="rock" relief-m="4.5">
    <chance-of id="dust" spring="0.32" summer="0.25" autumn="0.15" winter="0.12"/>
    <scatter id="rock" share="0.028" clumped="0.4"/>
    <scatter id="boulder" share="0.008" clumped="0.9"/>
    <scatter id="bush" share="0.008" clumped="0.5"/>
  </terrain>
  <terrain id="savanna" ground="dirt" patches="grass" relief-m="2.5" water="0.01">
    <chance-of id="rain" spring="0.12" summer="0.35" autumn="0.12"/>
    <chance-of id="dust" spring="0.1" autumn="0.08" winter="0.25"/>
    <scatter id="crop" share="0.06" clumped="1"/>
    <scatter id="bush" share="0.025" clumped="0.6"/>
    <scatter id="tree" share="0.005" clumped="0.3"/>
    <scatter id="rock" share="0.022" clumped="0.3"/>
    <scatter id="log" share="0.004"/>
  </terrain>
  <terrain id="jungle" ground="grass" patches="mud" relief-m="3" water="0.04">
    <chance-of id="rain" spring="0.38" summer="0.5" autumn="0.38" winter="0.25"/>
    <chance-of id="fog" spring="0.12" summer="0.08" autumn="0.12" winter="0.15"/>
    <scatter id="tree" share="0.028" clumped="0.6"/>
    <scatter id="bush" share="0.07" clumped="0.6"/>
    <scatter id="log" share="0.02"/>
    <scatter id="rock" share="0.006" clumped="0.3"/>
  </terrain>
</rules>
