<?xml version="1.0" encoding="UTF-8"?>
<!-- The vehicles of a battle, and the items by which a squad has its own. -->
<rules>
  <ground-weapon id="turret-gun" name="Turret gun" delivery="bullet" damage="34" range-m="55" spread-mrad="34" suppression="0.1"
                 pierce="0.3" interval-s="0.2" magazine="60" reload-s="6"/>
  <ground-weapon id="reaper-beam" name="Reaper beam" delivery="beam" damage="42" range-m="50" spread-mrad="34" suppression="0.2"
                 pierce="0.4" interval-s="0.4" magazine="12" reload-s="4"/>

  <unit id="crewman" name="Crew" character="crew" weapon="pistol" health="70" front-armour="3" rear-armour="2" nerve="0.7"/>
  <unit id="armoured-car" name="Armoured car" character="armoured-car" weapon="turret-gun" health="520" front-armour="34" rear-armour="14"
        run-mps="6" nerve="1" radius-m="1.1" visibility="3" night-sight-m="34">
    <vehicle shape="armoured-car" length-m="4.8" width-m="2.2" height-m="2.3" turn-degrees-per-second="70" side-armour="24" crushes="60"
             seats="6" crew="crewman" crew-count="2"/>
  </unit>
  <unit id="drone" name="Scout drone" character="drone" health="45" run-mps="8" nerve="1" radius-m="0.4" visibility="0.12" sharpness="4"
        night-sight-m="48">
    <vehicle shape="drone" length-m="0.7" width-m="0.7" height-m="0.25" altitude-m="7" turn-degrees-per-second="360"/>
  </unit>
  <unit id="car" name="Car" character="convoy-vehicle" health="240" front-armour="8" rear-armour="4" run-mps="6" nerve="1" radius-m="0.9" visibility="2">
    <vehicle shape="car" length-m="4.1" width-m="1.8" height-m="1.45" turn-degrees-per-second="80" side-armour="4" crushes="30" seats="4"/>
  </unit>
  <unit id="strider" name="Strider" character="juggernaut" weapon="reaper-beam" health="380" front-armour="30" rear-armour="4" run-mps="3.4"
        nerve="1" radius-m="1.2" visibility="5" night-sight-m="42" counter="It is slow to turn, and bare behind. Hold it from the front, and send Breach round."
        sighted-as="Walking machine"
        first-sight="It stepped over the fence without touching it. The sound that we heard from the transport was its feet.">
    <vehicle shape="strider" length-m="2.8" width-m="2.4" height-m="3.6" turn-degrees-per-second="35" side-armour="16" crushes="110"/>
    <weakness weak-spot="1.2" front-armour="0.7" note="The hips are bare for a moment in every stride."/>
  </unit>

  <item id="drone" name="Scout drone" vehicle="drone" seats="1" price="90000" value="40000" bulk="2"
        description="It flies ahead of the squad and sees in the dark. It is hard to spot, and easy to kill. It takes one seat."/>
  <item id="armoured-car" name="Armoured car" vehicle="armoured-car" seats="3" price="420000" value="200000" bulk="16" needs="heavy-airframes" only-with="topic:heavy-airframes"
        description="A gun, a crew of two, room for four, and a wall that moves. Nobody sneaks with it. It takes three seats."/>
<item id="strider-wreck" name="Strider wreck" body-of="strider" value="60000" bulk="3" description="It has to be winched aboard, a leg at a time."/>
  <topic id="strider-study" name="The Strider" work-days="260" needs="ashen-autopsy" only-with="topic:ashen-autopsy" specimen="strider-wreck"
         weakness="strider" question="Find out who drives it, and where it is thin.">
    <passage>We cut open the machine from near {place} to get at the driver, and after three days stopped looking for
      the seat. It has no driver. There is an animal in it, about the size of a calf, and the legs are wired to where
      its own used to be.</passage>
    <passage>It still takes short steps, as a small thing would, and each one bares the hip. Aim there. {finder} asked
      whether it knew how big it was.</passage>
  </topic>
</rules>
