<?xml version="1.0" encoding="UTF-8"?>
<!-- How the analysts hear of operations, and the ruses that can be played on the Overmind. -->
<rules>
  <analysts report-chance="0.85" report-km="700" captive-chance="0.5" traces-that-find="7" routine-kills="2" routine-from-day="31"/>

  <ruse id="silent-base" name="Silent base" lasts-days="10" silences-base="true" exposure="0.15"
        description="The radar is taken down, and cannot be put back early. Scouts seldom notice the base, and a search that finds nothing makes the Overmind doubt what it knew."/>
  <ruse id="decoy-transmitter" name="Decoy transmitter" needs="decoy-transmitters" price="250000" lasts-days="40" poses-as-base="true"
        only-with="topic:decoy-transmitters"
        description="A hut that sounds like an air base. It gives the Overmind a false bearing every day, and its scouts can find it and its troops can storm it."/>
  <ruse id="false-convoy" name="False convoy" needs="false-convoys" price="180000" lasts-days="30" losses="4"
        only-with="topic:false-convoys"
        description="Drones and recorded voices play a battle that the aliens lose. The Overmind takes the place to be well defended: its routine work goes elsewhere, and its traps come here."/>
  <ruse id="released-captive" name="A captive with a lie" needs="turned-captives" takes-captive="true" lasts-days="45" names-base="true" doubt="0.75"
        only-with="topic:turned-captives"
        description="We let one go, with a story. The Overmind believes that our base is here, and gives up most of what it has learnt of how we fight."/>
</rules>
