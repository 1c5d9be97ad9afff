<?xml version="1.0" encoding="UTF-8"?>
<!-- The research tree. The reports are in writings.xml, and what a topic unlocks names it in `needs`. -->
<rules>
  <!-- What Earth can do by itself. -->
  <topic id="first-contact" name="The visitors" work-days="40" grant="100000"
         question="Gather every sighting so far, and see what they have in common."/>
  <topic id="containment" name="Containment" work-days="70" needs="first-contact"
         question="Work out how to keep an alien alive, and where we put it."/>
  <topic id="ballistic-optics" name="Ballistic optics" work-days="90"
         question="Put a fire-control computer on a rifle."/>
  <topic id="field-medicine" name="Field medicine" work-days="90" healing-bonus="0.15"
         question="Learn to treat burns that no surgeon has seen before."/>
  <topic id="combat-drills" name="Combat drills" work-days="80"
         question="Turn what the squads have learned into something that can be taught."/>
  <topic id="heavy-airframes" name="Heavy airframes" work-days="130"
         question="Find aircraft that can carry more, and take more."/>
  <topic id="over-the-horizon" name="Over the horizon" work-days="110" needs="first-contact"
         question="Bounce radar off the upper air, to see further."/>
  <topic id="public-liaison" name="Public liaison" work-days="90" needs="first-contact" calm="2"
         question="Find out what frightened people need to be told."/>
  <topic id="shared-notebooks" name="Shared notebooks" work-days="220" needs="first-contact" research-bonus="0.1"
         question="Stop our laboratories from discovering things twice."/>
  <topic id="recovery-teams" name="Recovery teams" work-days="130" needs="first-contact" specimen="lattice" specimens="2" salvage-bonus="0.2"
         question="Bring more of a wreck home in one piece."/>
  <topic id="lean-workshops" name="Lean workshops" work-days="250" needs="shared-notebooks" manufacture-bonus="0.2"
         question="Find where the engineers' days go."/>
  <topic id="mutual-defence" name="Mutual defence treaty" work-days="360" needs="public-liaison one-voice" funding-bonus="0.1" calm="4"
         question="Give the blocs a reason to stand together."/>

  <!-- Lattice, and the second tier. -->
  <topic id="lattice" name="Lattice" work-days="110" needs="first-contact" specimen="lattice" specimens="3" grant="100000"
         question="Find out what their hulls are made of."/>
  <topic id="coil-weapons" name="Coil weapons" work-days="280" needs="lattice"
         question="Use lattice's strange conductivity to throw a dart."/>
  <topic id="heavy-coils" name="Heavy coil weapons" work-days="280" needs="coil-weapons"
         question="Build coil guns for marksmen and gunners."/>
  <topic id="coil-artillery" name="Coil artillery" work-days="340" needs="coil-weapons"
         question="Scale the coil gun up for aircraft and bases."/>
  <topic id="lattice-armour" name="Lattice armour" work-days="280" needs="lattice" specimen="lattice" specimens="4"
         question="Cut and join hull plate without killing it."/>
  <topic id="lattice-weave" name="Lattice weave" work-days="220" needs="lattice-armour"
         question="Draw lattice into thread."/>
  <topic id="lattice-plate" name="Lattice plate" work-days="280" needs="lattice-armour"
         question="Layer lattice for those who go in first."/>
  <topic id="hull-breaking" name="Hull breaking" work-days="210" needs="lattice"
         question="Find explosives that lattice minds."/>
  <topic id="piercer-missiles" name="Piercer missiles" work-days="320" needs="hull-breaking drive-ring"
         question="Build a missile that knows where a UFO is soft."/>
  <topic id="lattice-surgery" name="Lattice surgery" work-days="210" needs="lattice field-medicine" calm="2"
         question="See why lattice splinters never fester."/>
  <topic id="lattice-airframes" name="Lattice airframes" work-days="480" needs="lattice-armour drive-ring"
         question="Build an interceptor out of what it hunts."/>
  <topic id="long-transport" name="Global transport" work-days="420" needs="lattice-airframes"
         question="Build a transport that can reach any place on Earth."/>
  <topic id="foundry" name="Lattice foundry" work-days="420" needs="lattice-plate lean-workshops"
         question="Grow lattice of our own."/>

  <!-- Their machines. -->
  <topic id="drive-ring" name="Drive ring" work-days="270" needs="lattice" specimen="drive-ring" grant="150000"
         question="Find out what holds a UFO up."/>
  <topic id="pilot-knot" name="Pilot knot" work-days="220" needs="first-contact" specimen="pilot-knot"
         question="Find the controls, or why there are none."/>
  <topic id="wake-tracking" name="Wake tracking" work-days="530" needs="drive-ring over-the-horizon"
         question="Track a UFO by what its drive does to the air."/>
  <topic id="harvest-vat" name="The harvest" work-days="120" needs="first-contact" specimen="harvest-vat" grant="300000"
         question="Find out what they want with our fields."/>
  <topic id="cradles" name="The sleepers" work-days="130" needs="first-contact" specimen="cradle" calm="5"
         question="Find out what becomes of those who are taken."/>
  <topic id="alien-arms" name="Alien arms" work-days="210" needs="first-contact" specimen="alien-arms" specimens="3"
         question="Find out why their guns will not fire for us."/>

  <!-- Ember, and the third tier. -->
  <topic id="ember" name="Ember" work-days="420" needs="drive-ring" specimen="ember" specimens="3" grant="150000"
         question="Find out what their machines burn."/>
  <topic id="ember-detection" name="Ember detection" work-days="220" needs="ember alien-arms"
         question="Sense a charged weapon through a wall."/>
  <topic id="ember-power" name="Ember power" work-days="480" needs="ember" specimen="ember" specimens="4" calm="2"
         question="Draw steady power from ember without losing the laboratory."/>
  <topic id="ember-weapons" name="Ember weapons" work-days="730" needs="ember-power alien-arms coil-weapons" specimen="alien-arms" specimens="4"
         question="Make an ember rod answer to a trigger."/>
  <topic id="heavy-ember" name="Heavy ember weapons" work-days="590" needs="ember-weapons heavy-coils"
         question="Build beams for marksmen and gunners."/>
  <topic id="ember-artillery" name="Ember artillery" work-days="730" needs="ember-weapons coil-artillery"
         question="Mount a UFO's gun on an aircraft, and on a roof."/>
  <topic id="ember-warheads" name="Ember warheads" work-days="500" needs="ember-power hull-breaking" specimen="ember" specimens="4"
         question="Make ember let go of everything at once."/>
  <topic id="star-torpedoes" name="Star torpedoes" work-days="590" needs="ember-warheads piercer-missiles"
         question="Build a weapon for their largest ships."/>
  <topic id="ember-shell" name="Powered armour" work-days="730" needs="ember-power lattice-armour"
         question="Feed lattice armour from an ember."/>
  <topic id="ring-flight" name="Ring flight" work-days="980" needs="ember-power lattice-airframes" specimen="drive-ring" specimens="2"
         question="Fly as they do."/>
  <topic id="xenology-lab" name="Xenology laboratory" work-days="450" needs="shared-notebooks ember"
         question="Build instruments out of what they are meant to study."/>
  <topic id="shrouding" name="Shrouding" work-days="450" needs="veil-autopsy ember-power"
         question="Hide a whole base from their scouts."/>

  <!-- The dead. -->
  <topic id="ashen-autopsy" name="Ashen autopsy" work-days="70" needs="first-contact" specimen="ashen-body" weakness="ashen"
         question="Learn what we are fighting, and where to aim."/>
  <topic id="veil-autopsy" name="Veil autopsy" work-days="120" needs="ashen-autopsy" specimen="veil-body" weakness="veil"
         question="Learn how it hides."/>
  <topic id="burr-autopsy" name="Burr autopsy" work-days="120" needs="ashen-autopsy" specimen="burr-body" weakness="burr"
         question="Learn what it does to those that it kills."/>
  <topic id="cantor-autopsy" name="Cantor autopsy" work-days="140" needs="ashen-autopsy" specimen="cantor-body" weakness="cantor"
         question="Learn how it gets into a soldier's head."/>
  <topic id="knit-autopsy" name="Knit autopsy" work-days="140" needs="ashen-autopsy" specimen="knit-body" weakness="knit"
         question="Learn how to make it stay down."/>
  <topic id="bulwark-autopsy" name="Bulwark autopsy" work-days="250" needs="ashen-autopsy" specimen="bulwark-body" weakness="bulwark"
         question="Find a way through it."/>
  <topic id="warden-autopsy" name="Warden autopsy" work-days="280" needs="ashen-autopsy" specimen="warden-body" weakness="warden"
         question="Learn why the others make way for it."/>
  <topic id="collars" name="The collar" work-days="140" needs="ashen-autopsy containment" specimen="ashen-body" specimens="2"
         question="Find out what the thing on every alien's neck is for."/>
  <topic id="veil-suit" name="Veil skin" work-days="500" needs="veil-autopsy lattice-weave ember" specimen="veil-body" specimens="2"
         question="Grow a Veil's skin on a suit."/>
  <topic id="burr-spurs" name="Burr tendons" work-days="310" needs="burr-autopsy lattice-weave"
         question="Borrow a Burr's stride."/>
  <topic id="knit-graft" name="Knit tissue" work-days="480" needs="knit-autopsy lattice-surgery" specimen="knit-body" specimens="2"
         question="Borrow a Knit's healing, and nothing else of it."/>
  <topic id="bulwark-frame" name="Bulwark frame" work-days="590" needs="bulwark-autopsy ember-shell"
         question="Put a soldier where the Bulwark was."/>
  <topic id="quiet-helm" name="Counter-song" work-days="220" needs="cantor-autopsy"
         question="Cancel a Cantor's note before it is heard."/>

  <!-- The living, and the way to the end. -->
  <topic id="ashen-interrogation" name="Questioning an Ashen" work-days="280" needs="containment ashen-autopsy" specimen="ashen-captive" training-bonus="0.25"
         question="Take an Ashen alive, into a base with a free cell, and ask it why it came."/>
  <topic id="veil-interrogation" name="Questioning a Veil" work-days="310" needs="ashen-interrogation" specimen="veil-captive" training-bonus="0.5" weakness="veil"
         question="Ask the best scout that we have met how it is done."/>
  <topic id="cantor-interrogation" name="Questioning a Cantor" work-days="360" needs="ashen-interrogation" specimen="cantor-captive" research-bonus="0.1" weakness="cantor"
         question="Ask a Cantor what it is singing."/>
  <topic id="knit-interrogation" name="Questioning a Knit" work-days="340" needs="ashen-interrogation" specimen="knit-captive" healing-bonus="0.5" weakness="knit"
         question="Ask a Knit what it was before it was a soldier."/>
  <topic id="warden-interrogation" name="Questioning a Warden" work-days="530" needs="one-voice" specimen="warden-captive" research-bonus="0.2" weakness="warden" calm="4"
         question="Ask one who serves without a collar why it does."/>
  <topic id="signal-grammar" name="Signal grammar" work-days="450" needs="pilot-knot ashen-interrogation" decryption="tasks"
         question="Split their signals into words."/>
  <topic id="one-voice" name="One voice" work-days="730" needs="signal-grammar collars"
         question="Find out who is giving the orders."/>
  <topic id="signal-bearings" name="Signal bearings" work-days="530" needs="signal-grammar" specimen="pilot-knot" specimens="2" decryption="places"
         question="Read where their orders point, and listen for their outposts."/>
  <topic id="relay-core" name="The relay" work-days="990" needs="one-voice" specimen="relay-core" grant="400000" calm="4"
         question="Find an outpost, raid it, and bring back what it was built round."/>
  <topic id="second-witness" name="The second witness" work-days="1210" needs="relay-core signal-bearings" specimen="ashen-captive" decryption="reasons"
         question="Seat a living Ashen at the relay, and hear what it hears."/>
  <topic id="the-root" name="The Root" work-days="1650" needs="second-witness ember-power" specimen="pilot-knot" weakness="root"
         question="Follow the voice back to the one place where it cannot be replaced."/>
  <topic id="last-door" name="The last door" work-days="1650" needs="the-root long-transport ember-weapons" opens-finale="true"
         question="Find the Root, and a way in."/>
</rules>
