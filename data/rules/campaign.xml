<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <campaign start="2031-03-01T09:00:00Z" most-bases="8" first-base="headquarters" later-base="new-base" decryption="none"
            soldier-price="40000" soldier-upkeep="12000" scientist-price="30000" scientist-upkeep="15000"
            engineer-price="25000" engineer-upkeep="10000" hiring-days="3" healing-days="20" learning="0.14"
            delivery-days="1" aircraft-delivery-days="4" freight="500" rent="600" resale="0.5"
            crash-site-days="3" fighting-crew="4" repair-days="10" civilian-panic="0.5" bail-out-chance="0.7" pilot-days="1.5"
            minor-crew="7" locals-share="0.2" finale-crew="17" finale-panic="8"/>

  <council panic-fade-per-day="0.03" victory-calm="10" downing-calm="2" review-calm="0.7" most-calm="10" spread="0.15"
           wavering="70" funding-loss="0.5" blocs-to-lose="8" months-of-debt="2" rumour-chance="0.025" rumour-km="400"/>

  <difficulty id="recruit" name="Recruit" starting-funds="4000000" funding="1.25" alien-resources="90" alien-income="6" alien-growth="0.4"
              description="The Overmind is short of ships, and there is money for mistakes."/>
  <difficulty id="veteran" name="Veteran" starting-funds="3000000" funding="1" alien-resources="100" alien-income="9" alien-growth="1.13"
              description="An even contest."/>
  <difficulty id="legend" name="Legend" starting-funds="2500000" funding="0.9" alien-resources="130" alien-income="10" alien-growth="1.45"
              description="The Overmind sees no more than before, but it can afford to lose."/>

  <rank id="private" name="Private" experience="0"/>
  <rank id="corporal" name="Corporal" experience="5" nerve="0.03"/>
  <rank id="sergeant" name="Sergeant" experience="14" nerve="0.06"/>
  <rank id="lieutenant" name="Lieutenant" experience="28" nerve="0.1"/>
  <rank id="captain" name="Captain" experience="48" nerve="0.15"/>
  <rank id="major" name="Major" experience="75" nerve="0.2"/>

  <grade id="levy" name="Levies" technology="0"><gear/></grade>
  <grade id="regular" name="Regulars" technology="25"><gear health="12" front-armour="2" rear-armour="1" damage="1.12"/></grade>
  <grade id="guard" name="Guards" technology="52"><gear health="25" front-armour="4" rear-armour="2" damage="1.28" aim="0.05"/></grade>
  <grade id="chosen" name="Chosen" technology="85"><gear health="40" front-armour="6" rear-armour="4" damage="1.45" aim="0.1"/></grade>

  <seat id="antarctica" name="the Gamburtsev ice" latitude="-80.5" longitude="76"/>
  <seat id="greenland" name="the Greenland ice" latitude="76" longitude="-41"/>
  <seat id="tibesti" name="the Tibesti mountains" latitude="20.8" longitude="18"/>
  <seat id="putorana" name="the Putorana plateau" latitude="69" longitude="94"/>
  <seat id="changtang" name="the Changtang" latitude="34.5" longitude="86"/>
  <seat id="gibson" name="the Gibson Desert" latitude="-24.5" longitude="126"/>
  <seat id="neblina" name="the Neblina highlands" latitude="0.8" longitude="-66"/>
</rules>
