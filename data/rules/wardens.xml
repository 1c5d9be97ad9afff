<?xml version="1.0" encoding="UTF-8"?>
<!-- The three Wardens who run the Overmind's operations: their bodies, their lairs and what they say. -->
<rules>
  <unit id="the-auditor" name="The Auditor" bare-name="Auditor" physique="officer" hue-degrees="200" character="warden" weapon="needle" health="170" front-armour="7"
        only-with="ground-weapon:needle character:warden"
        rear-armour="4" aim="0.6" nerve="0.9" radius-m="0.35" night-sight-m="50" steadies-m="14"
        counter="It shoots from far off, behind pickets, and leaves at the first real wound."
        first-sight="It is standing well back, where it can see all of us. It appears to be counting.">
    <weakness weak-spot="1.2" front-armour="0.5" note="It is a Warden, and its mantle too is open at the throat."/>
  </unit>
  <unit id="the-drover" name="The Drover" bare-name="Drover" physique="brute" hue-degrees="80" character="guard-breach" weapon="scatter-horn" health="240" front-armour="11"
        only-with="ground-weapon:scatter-horn character:guard-breach"
        rear-armour="3" aim="0.55" nerve="1" radius-m="0.4" night-sight-m="40" steadies-m="20"
        counter="It comes with the rest, and stays almost to the end. Its back is bare."
        first-sight="It is at the front, and twice the size of the rest. It has seen us, and it seems delighted.">
    <weakness weak-spot="1.2" front-armour="0.5" note="It is a Warden, and it never thinks to guard its throat."/>
  </unit>
  <unit id="the-mourner" name="The Mourner" bare-name="Mourner" physique="robed" hue-degrees="290" character="warden" weapon="dirge" health="160" front-armour="6"
        only-with="ground-weapon:dirge character:warden"
        rear-armour="6" aim="0.6" nerve="1" radius-m="0.35" night-sight-m="45" steadies-m="28" heals-per-second="1.5"
        counter="It must see its victim, and it mends. Lay smoke, and hurt it all at once."
        first-sight="It is kneeling by one of its wounded. It has looked up, and we wish that it were angry.">
    <weakness weak-spot="1.2" front-armour="0.5" note="It is a Warden, and it bares its throat to sing."/>
  </unit>

  <warden id="auditor" name="The Auditor" unit="the-auditor" counts-as="warden" region="The Americas" latitude="-4" longitude="-73"
          only-with="unit:the-auditor unit:warden"
          favours="base losses" haste="0.85" escorts="1" leaves-at="0.55"
          description="Patient and exact. It hunts our bases and our aircraft, takes its time, and sends nothing out unescorted."
          if-fallen="Its accounts were found complete to the hour of its death, with a line left ruled for that. Every one of our dead is in them, correctly spelt."
          if-beaten="It sent one last signal, in clear: a statement of everything that it had taken, and where each thing could be collected. Then it asked to whom it should now report."
          if-victorious="It has had our bases measured and our files boxed. We understand that it thinks we were underfunded.">
    <ground pickets="2" crew-share="0.8"/>
  </warden>
  <warden id="drover" name="The Drover" unit="the-drover" counts-as="warden" region="Europe, Africa and Western Asia" latitude="23" longitude="9"
          only-with="unit:the-drover unit:warden"
          favours="heartland" haste="1.3" leaves-at="0.25"
          description="Hasty and proud. It strikes at cities, under our noses for choice, and its troops run towards gunfire."
          if-fallen="It died well in front of its troops, as it had always said that it would. They did not go back for it."
          if-beaten="When the collars went quiet it gave an order, and then gave it again, louder. It was last seen walking north, alone, still giving it."
          if-victorious="It has asked several times whether there are any more of us. It seems to miss the war.">
    <ground crew-share="0.9"><gear pace="1.15" nerve="0.15" aim="-0.04"/></ground>
  </warden>
  <warden id="mourner" name="The Mourner" unit="the-mourner" counts-as="warden" region="Asia and the Pacific" latitude="43" longitude="104"
          only-with="unit:the-mourner unit:warden"
          favours="frightened wilds" setbacks="1" leaves-at="0.4"
          description="Gentle, and never discouraged. It courts governments and builds in the wild, tries again when others would stop, and nurses its wounded."
          if-fallen="It had kept something from everyone whom it took, labelled. We are returning them to the families, which will take years."
          if-beaten="It stayed with those who did not survive the silence, and buried them by hand. When it had finished it sat down, and waited for us."
          if-victorious="It visits the camps each week, and knows every name. It says that this was the kinder way, and it asks us to agree.">
    <ground crew-share="0.85"><gear heals-per-second="0.6"/></ground>
  </warden>

  <engagement id="auditor-cornered" name="Corner the Auditor" site="outpost" night="true" crew-share="0.6" crew-per-gun="4" usual-day="220" usual-crew="9" usual-strength="1.2"
              only-with="warden:auditor"
              briefing="It has counted every way in, and there is no ship here to snatch it away. It will burn its ledgers as soon as it hears us.">
    <arises id="lair" lair-of="auditor"/>
    <objective id="warden" kind="destroy" main="true" unit="the-auditor" at="heart" worth="65" calm="6" name="Kill the Auditor"
               description="Its operations die with it, and the ring is set back."/>
    <objective id="ledgers" kind="carry" at="outlying" work-s="5" spoil-s="25" worth="35" funds="1200000" name="Take its ledgers"
               description="Everything that it knows of us, in the order that it means to use it."/>
    <force id="clerk" character="alerted-wrecker" count="1" from="outside" makes-for="ledgers"/>
  </engagement>
  <engagement id="drover-cornered" name="Corner the Drover" site="outpost" crew-share="0.6" crew-per-gun="5" usual-day="220" usual-crew="9" usual-strength="1.2"
              only-with="warden:drover"
              briefing="It knows that we are coming, and has not troubled to hide. From the alarm its herd will keep arriving, unless the horn that calls them is broken.">
    <arises id="lair" lair-of="drover"/>
    <objective id="warden" kind="destroy" main="true" unit="the-drover" at="heart" worth="70" calm="6" name="Kill the Drover"
               description="Its operations die with it, and the ring is set back."/>
    <objective id="horn" kind="destroy" at="outlying" work-s="6" unseen="true" worth="30" funds="900000" calm="3" name="Break the horn unseen"
               description="Once it has sounded, there is no point."/>
    <force id="herd" count="1.5" on="alarm" after-s="120" waves="3" every-s="45"/>
  </engagement>
  <engagement id="mourner-cornered" name="Corner the Mourner" site="outpost" crew-share="0.65" crew-per-gun="5" usual-day="220" usual-crew="9" usual-strength="1.2"
              only-with="warden:mourner"
              briefing="It keeps the people whom it has grown fond of here, asleep. It will not let them be taken from it alive.">
    <arises id="lair" lair-of="mourner"/>
    <objective id="warden" kind="destroy" main="true" unit="the-mourner" at="heart" worth="60" calm="6" name="Kill the Mourner"
               description="Its operations die with it, and the ring is set back."/>
    <objective id="keepsakes" kind="free" unit="abductee" group-size="3" need="2" at="outlying" work-s="6" spoil-s="35" worth="40" funds="700000" calm="8" name="Wake its keepsakes"
               description="A nurse will be sent to them at the alarm."/>
    <force id="nurse" character="alerted-wrecker" count="1" from="outside" makes-for="keepsakes"/>
  </engagement>
</rules>
