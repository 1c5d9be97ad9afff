<?xml version="1.0" encoding="UTF-8"?>
<!-- The reports of the topics in war-topics.xml. -->
<rules>
  <!-- Reading the Overmind. -->
  <topic id="traffic-analysis">
    <passage>A signal need not be read to be useful. One of us used to sort letters, and knew who in her village was in
      love, and who in debt, without opening anything. We now chart only when they transmit, for how long, and from
      where. They grow talkative before they act.</passage>
    <passage>The charts tell us which reports from the public to ring back about, and what to ask a captive. You should
      hear of their operations a little sooner.</passage>
  </topic>
  <topic id="observer-corps">
    <passage>We have asked everyone on Earth to look up, and have sent out a card of silhouettes. Shepherds are the best
      at it, then night nurses, then children who ought to be asleep. Far more reports are coming in, and they give us
      something to check a captive's story against, so operations will be heard of much sooner. People seem steadier for
      having been asked.</passage>
    <passage>There can be no quiet inquiries after this. The few dozen whom we had in mind for them have seen our number
      on the side of a bus, and sent their regrets.</passage>
    <passage if="city-defended">The city that you defended has more volunteers than rooftops.</passage>
  </topic>
  <topic id="quiet-inquiries">
    <passage>There are forty of them, and you will not be given a list. They read meters, audit dairies, and are good at
      being told things. They will notice the valley where a Warden has its lair sooner than any instrument, and they
      have taken over our shopping, so that fewer trails lead a scout to a base.</passage>
    <passage>For their safety we can never ask the public to keep watch. A retired teacher has been posting us the sky
      over her allotment, nightly and beautifully drawn. We have written to say that it was all weather.</passage>
  </topic>
  <topic id="echo-signatures">
    <passage>A real ship gives an untidy echo. It flexes, it is warmer on one side, and things shift about in the hold.
      We tried building a beacon to pass for one, as they easily might, and found that a forger cannot help doing it
      nicely: every echo comes back the same as the last.</passage>
    <passage>All our radars now look for this fault, and will mark a beacon as a beacon, whatever ship it claims to be.
      Should you see one, it is worth asking who wants you to go there, and what is waiting beside it.</passage>
  </topic>
  <topic id="warden-voices">
    <passage>Under the orders, in the recordings, we have found three voices that do something the orders never do. They
      say "I". One checks every figure twice. One shouts. The third asks after the wounded, and our transcribers have
      requested shorter shifts on that one.</passage>
    <passage>These are the Wardens who were given the running of the war, and they divided the world between them. Now
      that we can tell them apart, every remark is a bearing on its speaker, and their lairs will be found
      sooner.</passage>
    <passage if="soldier-fell">The third has been practising the name of {last-fallen}, and has it nearly
      right.</passage>
    <passage unless="soldier-fell">All three have been studying our languages. The second began with the
      insults.</passage>
  </topic>
  <topic id="warden-lairs">
    <passage>A collared creature sleeps where it is stopped. A Warden has preferences. From the stores ordered in the
      three voices, we find that it wants dry rock, soft water, a steady warmth, and a room out of earshot of its
      troops. We gave these particulars to an estate agent, who ruled out most of the planet before lunch. Any lair that
      is still hidden will be found much sooner.</passage>
    <passage>It also wants a shaft open to the sky, which is a plain weakness in the defences. We have worked out the
      angle. It looks at one rather ordinary star.</passage>
  </topic>
  <topic id="hard-questions">
    <passage>If the shielding of a cell is opened a little, the captive hears its orders coming back. If it is opened
      and shut for long enough, the captive will tell us anything that it knows. The answers are accurate. All research
      will go faster for them, and the Wardens' lairs will be found sooner.</passage>
    <passage>Word has passed between the cells, we do not know how, and none of them will ever be our guest now. The
      Ashen has stopped drawing. Two of the staff have resigned, and the rest of us have not.</passage>
    <passage if="soldier-fell">Somebody said that it was for {last-fallen}. We have asked them not to say so
      again.</passage>
  </topic>
  <topic id="guest-protocol">
    <passage>We now knock. A captive may choose its food, its light and its hour for talking, and may say that today it
      would rather not. Given this, they tell us much more, and will even go through the public's sightings and pick out
      the true ones. Operations will be heard of sooner. Delegates who have visited the cells are readier to be calmed
      by your answers.</passage>
    <passage>We have given our word that nothing will be forced from them, ever. Some know things that would save us
      months, and keep them back. We say good night all the same.</passage>
    <passage if="soldier-fell">A friend of {last-fallen} has asked to be excused from carrying the trays.</passage>
  </topic>

  <!-- Misleading it. -->
  <topic id="radio-discipline">
    <passage>We sent a student up a hill with a cheap receiver, to see what could be learned about {base}. He was back
      by teatime with the duty roster, the fuel state, and the progress of a romance in air traffic control.</passage>
    <passage>Everything that can go by wire now does, and the rest is said once, briefly, at low power. Their scouts
      will notice our bases less often.</passage>
    <passage if="base-attacked">We have wondered which of our calls brought them to the door. It may have been someone
      ordering bread.</passage>
    <passage unless="base-attacked">The couple have been given a field telephone.</passage>
  </topic>
  <topic id="false-convoys">
    <passage>The cast is a dozen drones, some oil drums, and a radio drama company between engagements. Together they
      perform a battle in which the aliens are soundly beaten. Our first script was too heroic to deceive anyone; the
      present one is mostly swearing and requests to say again.</passage>
    <passage>You can now stage a false convoy wherever you like. The enemy will take the place to be well defended, and
      move its routine work elsewhere. It will also bring its traps there, so please make sure that our own pilots have
      read the programme.</passage>
  </topic>
  <topic id="decoy-transmitters">
    <passage>We kept all the noise that we had taken out of {base}, and have put it in a hut. It calls aircraft that do
      not exist, changes shift three times a day, and complains about the food. You can now have a decoy transmitter set
      up anywhere. It will give the enemy a false bearing daily, and their scouts may find it and their troops be sent
      to storm it.</passage>
    <passage if="base-lost">Some of the voices were recorded at the base that we lost. We asked, and were told to leave
      them in.</passage>
    <passage unless="base-lost">We have left a note on the table inside, saying that we have just popped out.</passage>
  </topic>
  <topic id="turned-captives">
    <passage>A collar reports whatever its wearer has seen, and has never had cause to doubt it. We have therefore built
      a room with the wrong map on the wall, where soldiers drill in tactics that we do not use. A captive can now be
      walked through it and let go. The enemy will believe that our base is where you choose, and throw out most of what
      it has learned of how we fight.</passage>
    <passage>It will cost you the captive, who has had some weeks of moving its own hands. We explained the plan to our
      Ashen. It asked whether whoever went might walk the last part slowly.</passage>
  </topic>

  <!-- The ring, and the operations. -->
  <topic id="the-ring">
    <passage>Any telescope will show it: a bright scratch across the night, made in pieces and meant to go all the way
      round. It is an aerial, and it faces inward. Whatever they do here that succeeds adds to it. Once it is whole and
      tied to the ground, it will reach everyone on Earth at once, and we do not think that there will be a war after
      that.</passage>
    <passage>The builders line it up by starlight. Last week the observatories shone some extra stars at them, and a
      length has had to be taken down. They will not fall for that twice.</passage>
    <passage unless="bloc-left">Children have started putting it in their drawings.</passage>
    <passage if="bloc-left">In {lost-bloc} it is on the stamps.</passage>
  </topic>
  <topic id="ring-harmonics">
    <passage>Everything has a note that it cannot bear. The ring is held up by the same means as their ships, so we
      tapped a salvaged drive, scaled up the answer, and got something far below the bottom of a piano. For six nights
      every large transmitter that we could borrow pushed at it in time, as one pushes a child on a swing.</passage>
    <passage>On the seventh a ripple went along it, and a long stretch came apart. The work is well set back. They have
      since fitted dampers, so that was the only performance.</passage>
    <passage if="city-defended">In the city that you saved, they took chairs into the street to watch.</passage>
  </topic>
  <topic id="ring-flaw">
    <passage>The ring takes in any drive that comes home to it, and never asks which way it is turning. We ruined one of
      the pair from near {place} in learning to reverse the other, packed that with ember, and let go. It fell upward
      for nineteen minutes and was made welcome.</passage>
    <passage>The gap can be seen without a telescope. Nothing else from our laboratories will set them back so far, and
      returning parts are now inspected. {finder} was invited to cut the string.</passage>
    <passage if="soldier-fell">People had been writing on the casing all week. The largest letters spelled
      {last-fallen}.</passage>
    <passage unless="soldier-fell">Expect shooting stars until further notice.</passage>
  </topic>
  <topic id="alien-pathogens">
    <passage>Some three hundred kinds of small life live on an Ashen, and nearly all of them find us inedible. Four do
      not. These get into wounds and keep them open, and we had been blaming the dressings. They give way to a cheap
      ointment sold for cows' udders, so your wounded will mend sooner, and smell of the dairy.</passage>
    <passage>One of the four worries us. It has been cut and rejoined in several places, very neatly, and has a blank
      where the description of a host would go. We should like to start on a vaccine before anybody fills it
      in.</passage>
  </topic>
  <topic id="fever-vaccine">
    <passage>The cradle from near {place} had taken very thorough notes on the human body, and any sickness bred to fit
      us must be bred from notes like those. We read them as a poisoner would, found the only three ways in, and have
      shut them all. The vaccine is going out on sugar lumps. Whatever they put in the water from now on, the Pale Fever
      cannot take hold.</passage>
    <passage>We tried it on ourselves first, and {finder} insisted on joining the queue.</passage>
    <passage if="bloc-left">Some crates have gone astray over the border of {lost-bloc}. It took a good deal of
      arranging.</passage>
    <passage unless="bloc-left">Every bloc has had its share, and is complaining of the taste.</passage>
  </topic>
  <topic id="hardened-radar">
    <passage>A radar listens for its own whisper, and can be deafened by anyone prepared to stand near it and shout.
      Ours now change pitch thousands of times a second, in an order taken from the growth rings of a piece of lattice,
      and attend to nothing that does not know the tune.</passage>
    <passage>We tested the set at {base} inside a circle of the loudest jammers on Earth, and the operator asked when we
      were going to begin. The Blindfold can no longer blind a base. They are welcome to plant whatever they like around
      us.</passage>
  </topic>
  <topic id="safe-houses">
    <passage>Between them, the members of the council have two hundred and six people whom they could not bear to lose.
      We asked for the lists in confidence, and some did not match the official biographies. All now live under dull
      names in dull streets, and are moved whenever the neighbours grow friendly.</passage>
    <passage>The Ransom can no longer get them a hostage worth trading, so our captives will stay in their cells. One
      minister's son, who is five, has learned his new name so well that he will not answer to the old one. She has
      asked us whether that wears off.</passage>
  </topic>

  <!-- The council. -->
  <topic id="civil-defence">
    <passage>Most cities already own a shelter, and are parking in it. We have surveyed the garages, tunnels and wine
      cellars, and written a leaflet that can be read while running. Every street is to have someone with a whistle, a
      key, and a list of who cannot manage stairs. You can now ask the council for shelters, and people are calmer
      merely for having practised.</passage>
    <passage if="city-defended">The leaflet was corrected by people from the city that you defended. They added
      shoes.</passage>
    <passage unless="city-defended">Many have met their neighbours for the first time, and are bearing it
      well.</passage>
  </topic>
  <topic id="embassies">
    <passage>Our diplomats advise that no government has ever changed its mind. It discovers that it has been
      misreported, and needs somebody at hand to agree. We have accordingly taken a small flat in every capital, with a
      patient person in it. Your answers to the council will do more to calm it for being explained over dinner, and you
      can now try to win back a bloc that has left.</passage>
    <passage if="bloc-left">Our envoy to {lost-bloc} sits in the same waiting room every day. On Friday somebody brought
      her a cushion.</passage>
    <passage unless="bloc-left">None has, so far. The leases are long ones, in case.</passage>
  </topic>
  <topic id="open-council">
    <passage>The council now sees everything: the accounts, the losses, and the things that we got wrong. The first open
      session lasted nineteen hours, and a shoe was thrown. But people who have heard the worst have stopped imagining
      it. The streets are quieter, and your answers will calm the blocs far more now that they can be checked.</passage>
    <passage>The emergency powers have been renounced for good, with the money that they would have raised. We had
      already spent it, in our heads, on things that we need.</passage>
    <passage if="soldier-fell">They asked for the names of the dead, and stood until the clerk had reached
      {last-fallen}.</passage>
    <passage unless="soldier-fell">We are to be questioned on Tuesday about biscuits.</passage>
  </topic>
  <topic id="emergency-powers">
    <passage>The instrument is one page long. Under it the blocs pay what they are assessed at, which is more than they
      used to offer, and your funding will rise accordingly. It runs until the end of the emergency, a date to be
      determined by us.</passage>
    <passage>There can be no open council now; the figures would not survive the discussion. The gallery has been
      locked, and meetings finish early. One delegate used to ring us every week to tell us that we were fools, and was
      right about one time in four. We find that we still keep the hour free.</passage>
  </topic>

  <!-- Pilots. -->
  <topic id="flight-school">
    <passage>Pilots back from an interception write "Engaged as briefed", and then go to the mess and explain it
      properly with their hands. We have put a camera in the mess. From the films, and from the radar tracks, we have
      made a course in which whoever met a UFO last teaches everyone else, regardless of rank. All your pilots will now
      learn faster from their flying.</passage>
    <passage>The tally on the classroom wall stands at {ufos-downed}. The lessons are mostly about the ones that got
      away, and the first is that it will not bank before it turns.</passage>
  </topic>
  <topic id="deflection-sights">
    <passage>A gunsight assumes that the target will go on doing what it is doing, which has been sound since the first
      duck. A UFO does no such thing. It does, however, brighten very slightly along one edge just before it changes
      course, like a card player with a good hand.</passage>
    <passage>The new sight watches for this, and puts its mark on a patch of empty sky. Pilots who can bring themselves
      to shoot at nothing will find that a ship arrives there in time. It has been fitted to every aircraft, and they
      will all hit somewhat more often.</passage>
  </topic>
  <topic id="ejection-capsules">
    <passage>At the speeds that you ask for, leaving an aircraft is like stepping out into a wall. We have stopped
      sending the pilot out alone. A lattice pod now snaps shut round the seat, takes the blow, and comes down by
      parachute, whistling for help. It floats. Many more of those who are shot down will live to be
      collected.</passage>
    <passage>Our test dummy has been fired from {base} thirty times, and is in better condition than most of the staff.
      Each pod holds water, a blanket and a long novel. We have checked that the last page is there.</passage>
  </topic>
  <topic id="hunting-doctrine">
    <passage>The films show that a pilot who is thinking about the way out fires early. We have trained that thought
      away. Your pilots now hold their course through the return fire until the shot is certain, and their aircraft will
      hit much more often.</passage>
    <passage>The habit cannot share a head with its opposite, so the homecoming course has been closed for good. Its
      instructor shook hands with each of her pupils, and took some time about it. They are very fine to watch now. We
      notice that they have stopped lending each other money.</passage>
    <passage if="city-defended">They have all seen the pictures of the city, and nobody has asked for a
      transfer.</passage>
  </topic>
  <topic id="homecoming-doctrine">
    <passage>An aircraft takes weeks to replace, and a pilot some twenty-five years. We now teach them never to fly
      straight for longer than a breath, to know the way out before going in, and to pull the handle while it is still
      embarrassing. They will be hit much less often, and more of those who eject will survive.</passage>
    <passage>They will never be the shots that the hunting school would have made of them. Some ships will get away that
      need not have, and will land somewhere, and we shall read about it. The ground crews at {base} count the aircraft
      home each evening, and think that we chose rightly.</passage>
  </topic>

  <!-- Answers to its countermeasures. -->
  <topic id="home-on-jam">
    <passage>The obvious way to defeat a missile is to scream in its ear. It would have occurred to us, so we must
      suppose that it occurs to them. We had a pilot knot make the worst noise that it could, and spent months trying to
      teach a seeker to ignore it, until a colleague with a new baby remarked that she could find hers in total
      darkness.</passage>
    <passage>A missile that loses its target will now fly towards the screaming. Every rack has been altered. From today
      a jammer, on any ship that carries one, will turn nothing aside.</passage>
  </topic>
  <topic id="thorn-charts">
    <passage>A ship that wants to keep our pilots at a distance can fill the near air with splinters. But whatever it
      throws must pass through the field of its own drive, which combs the stuff into lanes. We have shown this with a
      salvaged ring and eleven kilos of rice.</passage>
    <passage>The clear lanes are the same for every hull, and are now drawn in the gunsight. Wherever a thorn screen is
      met, pilots may press in as close as they like and take no extra harm. The cleaners at {base} expect to be finding
      rice until the end of the war.</passage>
  </topic>
  <topic id="cold-wakes">
    <passage>With its drive banked, a ship can slip across a radar screen like a moth across a lawn. It must still hold
      itself up, however, and it takes the effort out of the air, leaving a thread of cold behind it. A meteorologist
      found this in our records while looking for something to blame for a forecast.</passage>
    <passage>Every radar that we own now watches for the chill as well as the echo. Running dark will gain them nothing,
      whenever they try it. Those who live under the busier routes have long said that they feel a shiver when one goes
      over, and we owe them an apology.</passage>
  </topic>
  <topic id="picket-habits">
    <passage>Our Ashen has often stood guard, and has drawn us how it is done. A picket is put out on the flank and
      then, we gather, hardly thought about. If it hears the recall it goes in, having no means of wondering who
      called.</passage>
    <passage>The recall is two clicks and a sort of cough. Every soldier can now do it, and any pickets that they post
      will no longer guard a flank. We asked what it had thought about, all those nights. It drew the terrace
      again.</passage>
    <passage if="soldier-fell">The squads say that {last-fallen} would have been unbearable with it at
      breakfast.</passage>
  </topic>
  <topic id="air-burst-fuses">
    <passage>The sensible reply to a rocket is to stand well apart and lie down at the flash. It has served our own
      infantry for generations, and we feel a little disloyal. The new fuse borrows the rangefinder from the smart
      sight, and bursts the charge overhead, where it can see everyone.</passage>
    <passage>All our explosives have been fitted with it, and open order will be no protection to any crew that adopts
      it. We proved this on a field of straw figures, lying on their faces with their arms over their heads. Nobody had
      asked the technician to do the arms.</passage>
    <passage if="bloc-left">Several armies want the drawings, with {lost-bloc} in mind. We have mislaid them.</passage>
  </topic>
  <topic id="lamp-quenching">
    <passage>Any lamp of theirs must burn ember, and one piece of ember answers another. We knew that they could
      brighten each other. It has taken us all this time to ask whether, flickered out of step, they could do the
      reverse. The quencher is the size of a matchbox, and one now goes with every squad. Should they come out wearing
      lamps, they will see no better in the dark than they ever did.</passage>
    <passage if="soldier-fell">We tried it on the bench late one evening, and sat on afterwards without the light.
      Somebody began talking about {last-fallen}.</passage>
    <passage unless="soldier-fell">The soldiers have asked whether it could be made to work on the sergeant's
      torch.</passage>
  </topic>

  <!-- Industry. -->
  <topic id="breakers-yards">
    <passage>A UFO comes apart quite sweetly if it is asked in the right order. The workshops have given up their long
      floor to cranes, warm baths and trays, and now get something useful from pieces that we used to sweep up. Every
      wreck will yield a good deal more.</passage>
    <passage>That floor was the only place for an assembly line, and there will never be one now. Our engineers joined
      in order to make things. They do the new work very well, but one of them has been building a clock in her lunch
      hour, and the others come and look at it.</passage>
  </topic>
  <topic id="assembly-lines">
    <passage>The work now moves and the engineers stand still. Each does one thing, every ninety seconds, better than it
      has ever been done, and everything that you order from the workshops will be finished much sooner.</passage>
    <passage>The line runs through the space that was meant for the breakers' yard, so we shall go on leaving good metal
      in fields. Something else has gone too. It used to be possible to tell who had made a rifle, and soldiers would
      come down to say thank you.</passage>
    <passage if="soldier-fell">The one that {last-fallen} carried has been hung over the door, with its maker's initials
      showing.</passage>
    <passage unless="soldier-fell">One came last week, and thanked the room in general.</passage>
  </topic>
</rules>
