<?xml version="1.0" encoding="UTF-8"?>
<!-- Who fights on the ground, and with what. -->
<rules>
  <ground-weapon id="rifle" name="Rifle" delivery="bullet" damage="28" range-m="55" spread-mrad="27" suppression="0.09"
                 interval-s="0.3" magazine="30" reload-s="2.5"/>
  <ground-weapon id="carbine" name="Carbine" delivery="bullet" damage="26" range-m="45" spread-mrad="30" suppression="0.06"
                 interval-s="0.3" magazine="30" reload-s="2"/>
  <ground-weapon id="pistol" name="Pistol" delivery="bullet" damage="19" range-m="30" spread-mrad="38" suppression="0.04"
                 interval-s="0.4" magazine="12" reload-s="1.5"/>
  <ground-weapon id="marksman-rifle" name="Marksman rifle" delivery="bullet" damage="56" range-m="65" spread-mrad="13"
                 suppression="0.16" pierce="0.3" interval-s="1.4" magazine="8" reload-s="3"/>
  <ground-weapon id="machine-gun" name="Machine gun" delivery="bullet" damage="25" range-m="55" spread-mrad="42"
                 suppression="0.06" interval-s="0.1" magazine="60" reload-s="6"/>
  <ground-weapon id="shotgun" name="Shotgun" delivery="bullet" damage="23" pellets="6" range-m="22" spread-mrad="42"
                 suppression="0.03" interval-s="0.7" magazine="8" reload-s="3.5"/>
  <ground-weapon id="grenade" name="Grenade" delivery="lobbed" damage="110" range-m="24" spread-mrad="60" suppression="0.6"
                 blast-m="4.5" fire-chance="0.05" interval-s="1"/>
  <ground-weapon id="smoke-grenade" name="Smoke grenade" delivery="lobbed" damage="0" range-m="24" spread-mrad="60"
                 smoke-m="5" interval-s="0.5"/>
  <ground-weapon id="rocket" name="Rocket" delivery="rocket" damage="170" range-m="30" spread-mrad="45" suppression="0.9"
                 blast-m="5" fire-chance="0.25" interval-s="2"/>
  <!-- What a grenade or a rocket does when it is set against a wall. -->
  <ground-weapon id="breaching-charge" name="Breaching charge" delivery="lobbed" damage="200" range-m="2" suppression="0.9"
                 blast-m="1.6" interval-s="1"/>

  <!-- Coil weapons drive their slugs through armour. -->
  <ground-weapon id="coil-rifle" name="Coil rifle" delivery="bullet" damage="33" range-m="58" spread-mrad="26"
                 suppression="0.1" pierce="0.35" interval-s="0.3" magazine="30" reload-s="2.5"/>
  <ground-weapon id="coil-carbine" name="Coil carbine" delivery="bullet" damage="31" range-m="48" spread-mrad="29"
                 suppression="0.07" pierce="0.35" interval-s="0.3" magazine="30" reload-s="2"/>
  <ground-weapon id="coil-lance" name="Coil lance" delivery="bullet" damage="68" range-m="70" spread-mrad="12"
                 suppression="0.2" pierce="0.8" interval-s="1.4" magazine="8" reload-s="3"/>
  <ground-weapon id="coil-repeater" name="Coil repeater" delivery="bullet" damage="28" range-m="58" spread-mrad="40"
                 suppression="0.07" pierce="0.35" interval-s="0.1" magazine="70" reload-s="6"/>
  <ground-weapon id="thermite-grenade" name="Thermite grenade" delivery="lobbed" damage="140" range-m="24" spread-mrad="60"
                 suppression="0.7" pierce="0.5" blast-m="4.7" fire-chance="0.6" interval-s="1"/>
  <ground-weapon id="shaped-rocket" name="Shaped rocket" delivery="rocket" damage="230" range-m="34" spread-mrad="36"
                 suppression="0.9" pierce="0.9" blast-m="4.7" fire-chance="0.15" interval-s="2"/>

  <!-- Ember weapons are the aliens' own beams, made over: they hit hard and seldom need reloading. -->
  <ground-weapon id="ember-rifle" name="Ember rifle" delivery="beam" damage="38" range-m="60" spread-mrad="25"
                 suppression="0.12" pierce="0.5" interval-s="0.3" magazine="50" reload-s="2.5" sound="ember"/>
  <ground-weapon id="ember-carbine" name="Ember carbine" delivery="beam" damage="35" range-m="50" spread-mrad="29"
                 suppression="0.09" pierce="0.5" interval-s="0.3" magazine="50" reload-s="2" sound="ember"/>
  <ground-weapon id="ember-needle" name="Ember needle" delivery="beam" damage="76" range-m="75" spread-mrad="11"
                 suppression="0.25" pierce="1" interval-s="1.3" magazine="16" reload-s="3" sound="ember"/>
  <ground-weapon id="ember-cannon" name="Ember cannon" delivery="beam" damage="52" range-m="60" spread-mrad="37"
                 suppression="0.18" pierce="0.6" interval-s="0.2" magazine="50" reload-s="5" sound="ember"/>
  <ground-weapon id="sunburst-grenade" name="Sunburst grenade" delivery="lobbed" damage="180" range-m="26" spread-mrad="55"
                 suppression="1" pierce="0.5" blast-m="5.2" fire-chance="0.2" interval-s="1"/>
  <ground-weapon id="star-rocket" name="Star rocket" delivery="rocket" damage="290" range-m="40" spread-mrad="28"
                 suppression="1" pierce="0.9" blast-m="5.6" fire-chance="0.4" interval-s="2"/>

  <ground-weapon id="ember-rod" name="Ember rod" delivery="beam" damage="29" range-m="55" spread-mrad="31" suppression="0.08"
                 interval-s="0.4" magazine="24" reload-s="2.5"/>
  <ground-weapon id="ember-battery" name="Ember battery" delivery="beam" damage="27" range-m="55" spread-mrad="27"
                 suppression="0.08" interval-s="0.1"/>
  <ground-weapon id="needle" name="Needle" delivery="beam" damage="50" range-m="55" spread-mrad="12" suppression="0.2"
                 interval-s="2.5" sound="needle"/>
  <ground-weapon id="scatter-horn" name="Scatter horn" delivery="beam" damage="24" range-m="28" spread-mrad="42"
                 suppression="0.06" interval-s="0.2" magazine="20" reload-s="3" sound="horn"/>
  <ground-weapon id="cinder-shell" name="Cinder shell" delivery="rocket" damage="80" range-m="38" spread-mrad="70"
                 suppression="0.6" blast-m="3.5" fire-chance="0.6" interval-s="2"/>
  <ground-weapon id="dirge" name="Dirge" delivery="psionic" damage="30" range-m="45" suppression="0.2" interval-s="3"/>
  <ground-weapon id="brand" name="Brand" delivery="beam" damage="34" range-m="50" spread-mrad="27" suppression="0.1"
                 pierce="0.3" interval-s="0.5" magazine="16" reload-s="2.5"/>
  <ground-weapon id="chorus" name="Chorus" delivery="psionic" damage="40" range-m="45" suppression="0.3" interval-s="2"/>
  <ground-weapon id="thorns" name="Thorns" delivery="beam" damage="16" pellets="4" range-m="30" spread-mrad="70" suppression="0.15" pierce="0.5" interval-s="0.9" sound="needle"/>
  <ground-weapon id="last-light" name="Last light" delivery="beam" damage="64" range-m="45" spread-mrad="20" suppression="0.4" pierce="0.8" interval-s="2.2"/>
  <ground-weapon id="barbs" name="Barbs" delivery="melee" damage="45" range-m="1.9" suppression="0.2" interval-s="0.9"/>
  <ground-weapon id="fists" name="Fists" delivery="melee" damage="22" range-m="1.9" suppression="0.1" interval-s="1.1"/>

  <role id="leader" unit="leader" sidearm="pistol" alien-character="guard-leader"/>
  <role id="scout" unit="scout" sidearm="pistol"/>
  <role id="cover" unit="cover" sidearm="pistol" alien-character="guard"/>
  <role id="breach" unit="breach" sidearm="pistol" alien-character="guard-breach"/>

  <unit id="leader" name="Leader" charging-harm="4.5" character="leader" weapon="rifle" health="100" front-armour="5" rear-armour="3"
        medkits="2" stun-damage="45">
    <carries id="smoke" weapon="smoke-grenade" count="2"/>
  </unit>
  <unit id="scout" name="Scout" charging-harm="4.5" character="scout" weapon="carbine" health="100" front-armour="3" rear-armour="2"
        run-mps="4.4" visibility="0.35" sharpness="2.5" night-sight-m="36" medkits="1" stun-damage="45">
    <carries id="smoke" weapon="smoke-grenade" count="1"/>
  </unit>
  <unit id="cover" name="Cover" charging-harm="4.5" character="cover" weapon="rifle" health="100" front-armour="5" rear-armour="3"
        medkits="1" stun-damage="45">
    <carries id="grenade" weapon="grenade" count="1"/>
  </unit>
  <unit id="breach" name="Breach" charging-harm="4.5" character="breach" weapon="carbine" health="100" front-armour="7" rear-armour="3"
        visibility="0.45" medkits="1" stun-damage="45">
    <carries id="grenade" weapon="grenade" count="2"/>
    <carries id="rocket" weapon="rocket" count="2"/>
  </unit>
  <unit id="civilian" name="Civilian" character="civilian" health="40" run-mps="3.6" nerve="0.2" visibility="0.6"/>
  <unit id="abductee" name="Abductee" character="ward" health="40" run-mps="2.8" nerve="0.5" visibility="0.6"/>
  <unit id="evacuee" name="Civilian" character="ward" health="40" run-mps="3.4" nerve="0.5" visibility="0.5"/>
  <unit id="envoy" name="Envoy" character="ward" health="60" front-armour="3" rear-armour="3" run-mps="3.4" nerve="0.5" visibility="0.5"/>
  <unit id="downed-pilot" name="Pilot" character="ward" health="70" run-mps="3" nerve="0.8" visibility="0.3"/>
  <unit id="prisoner" name="Prisoner" civilian="false" character="ward" health="80" run-mps="3.2" nerve="0.8" visibility="0.5"/>

  <unit id="ashen" name="Ashen" physique="trooper" character="guard" weapon="ember-rod" health="75" front-armour="3" rear-armour="1"
        night-sight-m="34" counter="Pin them with fire and come at them from the side."
        sighted-as="Grey figure"
        first-sight="It is no taller than a child, and it stoops. It has a collar on. It is looking at us as if it would rather not.">
    <weakness weak-spot="1.2" note="Its heart lies low, under the edge of the breastplate."/>
  </unit>
  <unit id="cantor" name="Cantor" physique="robed" character="guard" weapon="dirge" health="55" run-mps="3.2" nerve="0.7" night-sight-m="40"
        counter="It must see its victim. Lay smoke, or shoot it first: it is frail."
        sighted-as="Robed figure"
        first-sight="It has no weapon that we can see. Its throat is moving, and the windows are shaking, and none of us can hear a thing.">
    <weakness weak-spot="1.15" damage="0.55" note="A counter-tone in the radios takes the edge off its dirge."/>
  </unit>
  <unit id="burr" name="Burr" physique="crawler" character="beast" weapon="barbs" health="95" run-mps="7" nerve="1" radius-m="0.35"
        night-sight-m="40" turns-kills-into="husk" counter="Make it cross open ground under everyone's fire."
        sighted-as="Barbed animal"
        first-sight="We took it for somebody's dog until it stood on all of its legs. It is very fast.">
    <weakness weak-spot="1.2" stops-turning="true" note="Its back is soft, and inoculated blood will not turn."/>
  </unit>
  <unit id="husk" name="Husk" physique="shambler" character="beast" weapon="fists" health="50" run-mps="2.6" nerve="1"
        counter="It is slow. Keep your distance."
        sighted-as="Walking corpse"
        first-sight="We know that coat. Whoever wore it was dead a minute ago, and something is growing out of the collar.">
    <weakness weak-spot="1.4" note="Only the barb in its spine keeps it up."/>
  </unit>
  <unit id="bulwark" name="Bulwark" physique="walker" character="juggernaut" weapon="ember-rod" health="190" front-armour="22" run-mps="2.6"
        nerve="1" radius-m="0.7" visibility="3" counter="Rifles barely mark its front. Use rockets, or get behind it."
        sighted-as="Armoured giant"
        first-sight="What we had marked on the map as a wall has just turned round.">
    <weakness weak-spot="1.1" front-armour="0.6" note="Its front plates part at the knees as it walks."/>
    <carries id="rocket" weapon="cinder-shell" count="4"/>
  </unit>
  <unit id="veil" name="Veil" physique="wraith" character="guard" weapon="needle" health="50" visibility="0.12" night-sight-m="45"
        counter="It shows only when it fires, and fires slowly. Suppress it and close in."
        sighted-as="Shimmer"
        first-sight="There is a piece of the hedge that moves a moment after the rest. It is about two metres tall.">
    <weakness weak-spot="1.15" visibility="5" note="It cannot hide its warmth, and the sights are tuned to that."/>
  </unit>
  <unit id="knit" name="Knit" physique="brute" character="guard" weapon="scatter-horn" health="95" heals-per-second="2.5" nerve="0.75"
        radius-m="0.35" counter="Its wounds close in seconds. Concentrate fire, from beyond its short range."
        sighted-as="Knotted giant"
        first-sight="It looks like a ship's cable that has decided to stand up. We have hit it twice, and cannot find the holes.">
    <weakness weak-spot="1.15" healing="0" note="Salted rounds keep its wounds from closing."/>
  </unit>
  <unit id="warden" name="Warden" physique="officer" character="warden" weapon="brand" health="125" front-armour="8"
        rear-armour="3" aim="0.6" nerve="0.9" radius-m="0.35" night-sight-m="45" steadies-m="18"
        counter="Those near it shrug off fire, and lose heart when it falls. It never runs: find its room."
        sighted-as="Gilded figure"
        first-sight="This one has no collar. The others keep looking round at it, and it has not looked at them once.">
    <weakness weak-spot="1.2" front-armour="0.5" note="Its mantle is open at the throat, where it listens."/>
  </unit>
  <unit id="root" name="The Root" bare-name="Root" physique="growth" character="root" weapon="chorus" health="1400" run-mps="0" nerve="1"
        radius-m="1.5" visibility="10" sharpness="4" night-sight-m="55" heals-per-second="4" seat="true" steadies-m="30"
        shielded-by="warden" summon-s="7" summon-most="7"
        counter="Its Wardens shield it, so kill them first. It calls its peoples until it dies, and they all die with it."
        first-sight="It goes up into the dark, and down through the floor. Everything in the hall is breathing in time with it, and so, we notice, are we.">
    <summons id="ashen"/>
    <summons id="veil"/>
    <summons id="burr"/>
    <summons id="cantor"/>
    <summons id="knit"/>
    <stage id="thorns" below="0.66" weapon="thorns" summons="1" note="The Root stops singing, and bristles with thorns"/>
    <stage id="last-light" below="0.33" weapon="last-light" summons="3" note="The Root opens its crown, and calls everything that it has left"/>
    <weakness weak-spot="1.25" healing="0" note="Every thought passes through the pale knot at its crown."/>
  </unit>

  <race id="ashen" name="Ashen" from-day="0" trooper="ashen" mounted-gun="ember-battery"/>
  <race id="veil" name="Veils" from-day="40" trooper="ashen" mounted-gun="ember-battery">
    <specialist id="veil" share="0.5"/>
  </race>
  <race id="burr" name="Burr brood" from-day="70" trooper="ashen" mounted-gun="ember-battery">
    <specialist id="burr" share="0.5"/>
  </race>
  <race id="cantor" name="Cantors" from-day="110" trooper="ashen" mounted-gun="ember-battery">
    <specialist id="cantor" share="0.3"/>
  </race>
  <race id="knit" name="Knit" from-day="150" trooper="ashen" mounted-gun="ember-battery">
    <specialist id="knit" share="0.6"/>
  </race>
  <race id="bulwark" name="Bulwark host" from-day="190" trooper="ashen" mounted-gun="ember-battery">
    <specialist id="bulwark" share="0.15"/>
  </race>
</rules>
