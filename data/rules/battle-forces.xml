<?xml version="1.0" encoding="UTF-8"?>
<!-- Who fights on the ground, and with what. -->
<rules>
  <ground-weapon id="rifle" name="Rifle" delivery="bullet" damage="28" range-m="55" spread-mrad="27" suppression="0.09"
                 interval-s="0.3" magazine="30" reload-s="2.5"/>
  <ground-weapon id="carbine" name="Carbine" delivery="bullet" damage="26" range-m="45" spread-mrad="30" suppression="0.06"
                 interval-s="0.3" magazine="30" reload-s="2"/>
  <ground-weapon id="grenade" name="Grenade" delivery="lobbed" damage="110" range-m="24" spread-mrad="60" suppression="0.6"
                 blast-m="4.5" fire-chance="0.05" interval-s="1"/>
  <ground-weapon id="smoke-grenade" name="Smoke grenade" delivery="lobbed" damage="0" range-m="24" spread-mrad="60"
                 smoke-m="5" interval-s="0.5"/>
  <ground-weapon id="rocket" name="Rocket" delivery="rocket" damage="170" range-m="30" spread-mrad="45" suppression="0.9"
                 blast-m="5" fire-chance="0.25" interval-s="2"/>

  <ground-weapon id="ember-rod" name="Ember rod" delivery="beam" damage="29" range-m="55" spread-mrad="31" suppression="0.08"
                 interval-s="0.4" magazine="24" reload-s="2.5"/>
  <ground-weapon id="ember-battery" name="Ember battery" delivery="beam" damage="27" range-m="55" spread-mrad="27"
                 suppression="0.08" interval-s="0.1"/>
  <ground-weapon id="needle" name="Needle" delivery="beam" damage="50" range-m="55" spread-mrad="12" suppression="0.2"
                 interval-s="2.5"/>
  <ground-weapon id="scatter-horn" name="Scatter horn" delivery="beam" damage="24" range-m="28" spread-mrad="42"
                 suppression="0.06" interval-s="0.2" magazine="20" reload-s="3"/>
  <ground-weapon id="cinder-shell" name="Cinder shell" delivery="rocket" damage="80" range-m="38" spread-mrad="70"
                 suppression="0.6" blast-m="3.5" fire-chance="0.6" interval-s="2"/>
  <ground-weapon id="dirge" name="Dirge" delivery="psionic" damage="30" range-m="45" suppression="0.2" interval-s="3"/>
  <ground-weapon id="barbs" name="Barbs" delivery="melee" damage="45" range-m="1.9" suppression="0.2" interval-s="0.9"/>
  <ground-weapon id="fists" name="Fists" delivery="melee" damage="22" range-m="1.9" suppression="0.1" interval-s="1.1"/>

  <role id="leader" unit="leader"/>
  <role id="scout" unit="scout"/>
  <role id="cover" unit="cover"/>
  <role id="breach" unit="breach"/>

  <unit id="leader" name="Leader" character="leader" weapon="rifle" health="100" front-armour="5" rear-armour="3"
        medkits="2" stun-damage="45">
    <carries id="smoke" weapon="smoke-grenade" count="2"/>
  </unit>
  <unit id="scout" name="Scout" character="scout" weapon="carbine" health="100" front-armour="3" rear-armour="2"
        run-mps="4.4" visibility="0.35" sharpness="2.5" night-sight-m="36" medkits="1" stun-damage="45">
    <carries id="smoke" weapon="smoke-grenade" count="1"/>
  </unit>
  <unit id="cover" name="Cover" character="cover" weapon="rifle" health="100" front-armour="5" rear-armour="3"
        medkits="1" stun-damage="45">
    <carries id="grenade" weapon="grenade" count="1"/>
  </unit>
  <unit id="breach" name="Breach" character="breach" weapon="carbine" health="100" front-armour="7" rear-armour="3"
        visibility="0.45" medkits="1" stun-damage="45">
    <carries id="grenade" weapon="grenade" count="2"/>
    <carries id="rocket" weapon="rocket" count="2"/>
  </unit>
  <unit id="civilian" name="Civilian" character="civilian" health="40" run-mps="3.6" nerve="0.2" visibility="0.6"/>

  <unit id="ashen" name="Ashen" character="guard" weapon="ember-rod" health="75" front-armour="3" rear-armour="1"
        night-sight-m="34" counter="Pin them with fire and come at them from the side."/>
  <unit id="cantor" name="Cantor" character="guard" weapon="dirge" health="55" run-mps="3.2" nerve="0.7" night-sight-m="40"
        counter="It must see its victim. Lay smoke, or shoot it first: it is frail."/>
  <unit id="burr" name="Burr" character="beast" weapon="barbs" health="95" run-mps="7" nerve="1" radius-m="0.35"
        night-sight-m="40" turns-kills-into="husk" counter="Make it cross open ground under everyone's fire."/>
  <unit id="husk" name="Husk" character="beast" weapon="fists" health="50" run-mps="2.6" nerve="1"
        counter="It is slow. Keep your distance."/>
  <unit id="bulwark" name="Bulwark" character="juggernaut" weapon="ember-rod" health="190" front-armour="22" run-mps="2.6"
        nerve="1" radius-m="0.7" visibility="3" counter="Rifles barely mark its front. Use rockets, or get behind it.">
    <carries id="rocket" weapon="cinder-shell" count="4"/>
  </unit>
  <unit id="veil" name="Veil" character="guard" weapon="needle" health="50" visibility="0.12" night-sight-m="45"
        counter="It shows only when it fires, and fires slowly. Suppress it and close in."/>
  <unit id="knit" name="Knit" character="guard" weapon="scatter-horn" health="95" heals-per-second="2.5" nerve="0.75"
        radius-m="0.35" counter="Its wounds close in seconds. Concentrate fire, from beyond its short range."/>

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
