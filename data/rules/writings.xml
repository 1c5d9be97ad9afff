<?xml version="1.0" encoding="UTF-8"?>
<!-- The reports of the research topics. -->
<rules>
  <!-- What Earth can do by itself. -->
  <topic id="first-contact">
    <passage>We have covered the canteen floor at {base} with every sighting since the first of March. Take away Venus,
      the balloons and the liars, and what remains is orderly. The ships look before they land. They return to places
      that went well for them. Now and then they search an empty stretch of country for hours, which is the best news
      we have: they can be wrong.</passage>
    <passage>They have been greeted in ninety languages and by prime numbers, and have not slowed down. On the strength
      of this report the blocs have released a grant. We should like to spend it on better radar, a secure cell, and
      anything that you can bring us from a wreck.</passage>
    <passage if="soldier-fell">We never got to know {last-fallen}. We are told that we should have liked to.</passage>
    <passage unless="soldier-fell">All your soldiers are alive this morning. We wanted that written down somewhere.</passage>
  </topic>
  <topic id="containment">
    <passage>We have designed a prison for a guest whose needs we can only guess at, so everything in it has a dial:
      air, pressure, heat, light. The door is the one part that we were sure about.</passage>
    <passage>Containment can now be built at any base. Please have a cell free before anyone goes to work with a shock
      baton. A captive with nowhere to go will die on the flight home, and someone will have walked up to it for
      nothing.</passage>
  </topic>
  <topic id="ballistic-optics">
    <passage>The smart sight measures range, wind and the tremor of the hands, and puts a dot where the bullet will
      really go. In trials, several of your best shots reported that the dot was faulty. We showed them the targets.
      They have since asked for one each, and a maker of surveying instruments is ready to take your order.</passage>
  </topic>
  <topic id="field-medicine">
    <passage>A beam wound is small, clean and deceitful. The heat goes on spreading under the skin for hours, so that a
      patient who is joking at noon is in danger by supper. Cooling it early and from within saves most of the tissue.
      The wounded will mend sooner everywhere, and sooner still at a base with an infirmary.</passage>
    <passage if="soldier-fell">The surgeons have been back through the notes on {last-fallen}, asking whether this would
      have been enough. They cannot tell.</passage>
    <passage unless="soldier-fell">The plans include a mortuary. For now, we propose keeping the linen there.</passage>
  </topic>
  <topic id="combat-drills">
    <passage>We asked the soldiers how they cross a street, and they said that you just cross it. Then we filmed them,
      and counted fourteen separate decisions. The best make the same fourteen every time. These are now a syllabus,
      and with a training range the fit can improve at home, where a mistake costs a bruise.</passage>
    <passage if="soldier-fell">One exercise has been named after {last-fallen}. The instructors will not let anyone
      scrape through it.</passage>
  </topic>
  <topic id="heavy-airframes">
    <passage>Every large air force has a shed containing something that was too heavy, too thirsty and cancelled. We
      have been round the sheds. Two designs deserved better, and can now be ordered: the Goshawk, which is slower than
      a Kestrel and can stay to trade blows, and the Gannet, which delivers a larger squad sooner over a shorter
      distance. The Goshawk's heavy missiles are sold separately, as one would expect of its makers.</passage>
  </topic>
  <topic id="over-the-horizon">
    <passage>Radar travels straight and the Earth curves away beneath it, an arrangement that has so far favoured the
      visitors. By bouncing the beam off the upper air we can see well round the bend. The echo is faint, so a
      long-range radar does best with an ordinary one beside it.</passage>
    <passage>Our trial mast at {base} has already tracked two meteor showers and a great many geese. It can be heard in
      the neighbours' toasters.</passage>
  </topic>
  <topic id="public-liaison">
    <passage>We tried forty announcements on frightened people. The worst was "There is no cause for alarm." The best
      said what had happened, what we did not know, and at what time we would speak again. It also helps to give them
      something to do, even if it is filling the bath. A liaison office will do this daily for the bloc in which it
      stands.</passage>
    <passage if="bloc-left">Calls still come from {lost-bloc}, whatever has been signed there. We answer them.</passage>
  </topic>
  <topic id="shared-notebooks">
    <passage>Two teams at {base} recently made the same discovery, nine days and one partition wall apart. Each had kept
      it quiet in order to surprise you.</passage>
    <passage>From today there is one notebook, everybody writes in it, and failures go in on the day they happen. The
      failures are much the most widely read. All research should now go faster, and the engineers have asked, warily,
      whether the same could be done to them.</passage>
  </topic>
  <topic id="recovery-teams">
    <passage>We laid out the wreckage from near {place} and sorted the damage by cause. A fair share was ours, and done
      after the shooting had stopped, with chains. {finder} had gone to some trouble to win that metal, and we had
      dragged it behind a lorry.</passage>
    <passage>The recovery teams now include archaeologists and a firm of piano movers. Expect more from every wreck.</passage>
  </topic>
  <topic id="lean-workshops">
    <passage>We followed an engineer round {base} for a week with a stopwatch, and are now on speaking terms again. She
      walked thirty-one kilometres, mostly in search of the same torque wrench. The benches have been put in the order
      of the work, the parts are kept where the hands are, and every workshop will turn things out faster. We have also
      bought a second wrench.</passage>
  </topic>
  <topic id="mutual-defence">
    <passage>Each bloc had privately hoped to be the one that could come to terms. We played the delegates the same
      voice, recorded over each of their capitals, and then passed round a collar. The treaty took an afternoon. It
      promises you more money, and the sight of it being signed has steadied the streets.</passage>
    <passage if="bloc-left">Chairs were set for all sixteen, {lost-bloc} too, and room left on the last page.</passage>
    <passage unless="bloc-left">Every chair was filled. The only quarrel was over whose pen to use.</passage>
  </topic>

  <!-- Lattice, and the second tier. -->
  <topic id="lattice">
    <passage>The hull plate from near {place} has no weld, rivet or tool mark anywhere. It has growth rings. It is a
      metal, laid down the way a snail lays down shell, lighter than aluminium and a startling conductor along the
      grain. A scratch that we made on Monday had gone by Thursday.</passage>
    <passage>We call it lattice. There should be guns and armour in it, and industry has sent a grant merely for being
      shown the photographs. Bring us all you can.</passage>
  </topic>
  <topic id="coil-weapons">
    <passage>Wind lattice into a coil, with the grain, and it will carry a current that would turn copper to vapour. A
      row of such coils throws a dart very hard indeed. The first went through the target, the backstop and a locker
      in the next room, whose owner has been compensated.</passage>
    <passage>The workshops can now make coil rifles and carbines. Neither kicks at all. The soldiers say that this
      feels like being ignored.</passage>
  </topic>
  <topic id="heavy-coils">
    <passage>There were two schools of thought on improving the coil rifle, and we have funded both to get some peace.
      The coil lance spends its whole charge on one dart, which flies so flat that marksmen must unlearn their
      allowances. The coil repeater spends it on a great many, from a battery worn on the back. Gunners say that the
      battery is a brute to carry, and lovely on a cold night.</passage>
  </topic>
  <topic id="coil-artillery">
    <passage>The difficulty with a really large coil gun is that the coils try to leave as well. Having persuaded them
      to stay, we can offer a coil cannon for interceptors, with nearly the reach of a missile, and a coil battery to
      stand over a base. Test firings dim every light at {base}.</passage>
    <passage if="base-attacked">We have seen what happens when their ship is allowed to land.</passage>
    <passage unless="base-attacked">We hope that the battery proves a complete waste of money.</passage>
  </topic>
  <topic id="lattice-armour">
    <passage>Sawn lattice dies, and goes as brittle as biscuit. The answer came from a technician who keeps apple trees:
      cut on the slant, bind the faces together, keep them warm and wait. The pieces graft. The workshops can now shape
      hull plate to a human chest, and it stops far more than ceramic does.</passage>
    <passage if="soldier-fell">We wish that we had been quicker. The measurements of {last-fallen} were still on the
      fitting list.</passage>
    <passage unless="soldier-fell">You have brought everyone home so far. This should make it less remarkable.</passage>
  </topic>
  <topic id="lattice-weave">
    <passage>Drawn slowly through a warm die, lattice makes a thread finer than hair, which ruined six modern looms
      before we borrowed an iron one from a museum. The cloth hangs like silk and stiffens when struck. A weave suit
      protects less than solid lattice, but weighs what a raincoat does and is harder to spot, so give it to the
      scouts. It must on no account be ironed.</passage>
  </topic>
  <topic id="lattice-plate">
    <passage>Three layers of lattice, grafted with their grains crossed, will turn a shot that goes through all three
      laid straight. We kept adding layers until the volunteer could no longer run, then took one off. Nearly all the
      weight of lattice plate is in front, for whoever goes first through the door. Please impress on the wearers that
      their backs are no safer than they were.</passage>
  </topic>
  <topic id="hull-breaking">
    <passage>Lattice takes an ordinary explosion much as a mattress takes a punch. After some weeks in a quarry we have
      found two things that it minds: prolonged heat, and a narrow blow along the grain. The thermite grenade supplies
      the first and the shaped rocket the second. Neither needs any salvage to make. The quarry is now a good deal
      larger, and its owner has asked whether we could come again in the spring.</passage>
  </topic>
  <topic id="piercer-missiles">
    <passage>Our missiles have been aiming at the middle of a UFO, where there is mostly corridor. The piercer listens
      for the drive ring, steers for the place where the hull's grain parts round it, and goes in behind a lattice nose
      before it bursts. The workshops can build racks for any interceptor. Pilots should expect a small flash, a pause
      in which they will think that it has failed, and then a large one.</passage>
  </topic>
  <topic id="lattice-surgery">
    <passage>One of our technicians has had a splinter of hull in his thumb for weeks, and it is the healthiest part of
      him. Flesh takes lattice for scaffolding and heals along it. Ground into a foam, it makes a trauma kit that can
      put a wounded soldier back on their feet. Rolled into stents, it will sell to any hospital.</passage>
    <passage>The first patient, a girl of six, went home yesterday. People have been glad of the news.</passage>
  </topic>
  <topic id="lattice-airframes">
    <passage>What limits a Kestrel is that, a little past its top speed, it melts. The Merlin is grafted from hull plate
      in one piece, shaped by what the drive ring taught us about airflow, and comes down from a full-throttle run cool
      enough to lean on. It will catch most of what it sees. No factory can sell you one, so it must be built in our
      own workshops, out of its predecessors' victims.</passage>
  </topic>
  <topic id="long-transport">
    <passage>A salvaged drive ring, barely ticking over, will carry most of an aircraft's weight and leave the engines
      nothing to do but push. Round that idea we have drawn the Tern, which can take a large squad from {base} to any
      place on Earth and back without refuelling. It is named for the bird that flies from pole to pole. We asked the
      soldiers what else they wanted in it, and so it has a kettle.</passage>
  </topic>
  <topic id="foundry">
    <passage>An offcut of lattice, left in a warm bath of metal salts over a long weekend, was found to have gained four
      grams and attached itself to the plughole. We have since learned to train it over a mould. The workshops can now
      grow lattice without waiting for a wreck, and a foundry will grow whole parts to shape, much faster than they can
      be cut. The engineers deny talking to it.</passage>
  </topic>

  <!-- Their machines. -->
  <topic id="drive-ring">
    <passage>The ring recovered near {place} has no moving parts. Pass a current round it and it falls, with everything
      nearby, in whichever direction it is pointed. A UFO is always falling, then, and its crew feel nothing in the
      tightest turn. We have recovered the test rig from the ceiling.</passage>
    <passage>The physicists are distraught and have been given a grant. The rest of us see a way to better missiles and
      aircraft, and want to know what feeds it.</passage>
  </topic>
  <topic id="pilot-knot">
    <passage>We searched the wreckage from near {place} for a seat, a lever or a window to steer by. There is only this
      tangle of glass, with threads running to every part of the ship. Light moves in it whenever a UFO is in the sky,
      anywhere we can check.</passage>
    <passage>It is a receiver. The ship takes its orders from elsewhere, and the crew are carried like the cargo. If we
      can learn the language, we can listen. Meanwhile we keep a cloth over it.</passage>
  </topic>
  <topic id="wake-tracking">
    <passage>A drive ring drags the air along with it, and leaves a crease in the upper atmosphere that takes minutes to
      smooth out. Our long-range radar trials had been recording these all along, and we had written a rather good
      program to remove them. With the program run backwards, a wake array can follow a UFO a sixth of the way round
      the world. It is expensive, and you will not need many.</passage>
  </topic>
  <topic id="harvest-vat">
    <passage>The vat from near {place} holds a field of grain, some sixty cattle and a length of hedge, sorted by
      molecule. Part is fuel for the war and part is rations, in several quite different recipes. Every harvest that we
      allow pays for more ships. The sorting method has earned us a handsome grant from the chemical industry.</passage>
    <passage>One recipe, made only in a small trial batch, would keep a human being healthy indefinitely.</passage>
  </topic>
  <topic id="cradles">
    <passage>They are alive. The woman in the cradle from near {place} woke on our fourth attempt and asked who had fed
      her dog. Families everywhere have taken heart, and she has asked for the name of whoever carried her
      out. We gave her {finder}.</passage>
    <passage>We have kept one finding from the press. The cradle did her no harm, and even mended a tooth. But it had
      measured her neck eleven thousand times, and in a recess behind her head something curved was half grown.</passage>
  </topic>
  <topic id="alien-arms">
    <passage>{finder} tried to fire one of these near {place}, and reported that it was like squeezing a banister. There
      is no trigger. The weapon waits for a signal that comes down its owner's arm, from somewhere about the neck, and
      every shot is separately permitted.</passage>
    <passage>We cannot forge the signal. Once we have mastered the crystal inside, we may be able to go round it, so
      keep some in store. It is an odd army that is trusted so little.</passage>
  </topic>

  <!-- Ember, and the third tier. -->
  <topic id="ember">
    <passage>The orange crystal from near {place} is about as warm as a cat, and by our sums will stay so for nine
      thousand years. It is light, wound up somehow and made to hold still, and its spectrum is that of a star other
      than ours. We call it ember.</passage>
    <passage>Everything they make runs on it, and with care so might things of ours. The energy ministries have sent a
      grant. We shall never make any: every gram must be taken from them.</passage>
  </topic>
  <topic id="ember-detection">
    <passage>Two pieces of ember, brought near each other, both brighten a little. The effect needs no daylight, and
      is strongest when one of them is in a charged weapon. The ember sniffer is a speck of the stuff in a dark tube,
      with a light meter and an earpiece. It ticks when something armed is close, by day or night. Those who have tried
      it say that they now dislike clocks.</passage>
  </topic>
  <topic id="ember-power">
    <passage>Squeeze ember and it gives up its light faster. The whole art lies in stopping, and we acquired it at the
      cost of one outbuilding. A reactor will now drive the laboratories, workshops and radars beside it, and ember
      cells can be made for sale. Weapons and armour should follow.</passage>
    <passage>Last night we lit a whole town from the piece found near {place}. People came outside and stood
      under the lamps.</passage>
  </topic>
  <topic id="ember-weapons">
    <passage>We never did persuade an alien rod that it had permission to fire. In the end we sawed off the part that
      asks, and fitted the pulse circuit from a coil gun to squeeze the ember directly. The workshops can now turn
      captured arms into ember rifles and carbines. There is no recoil and no allowance for wind. We have also added a
      safety catch, which appears to be a human invention.</passage>
    <passage if="soldier-fell">The armourers have scratched a name inside the first stock: {last-fallen}.</passage>
  </topic>
  <topic id="heavy-ember">
    <passage>A beam can be made very thin or very persistent. The ember needle is the first kind, and leaves a hole that
      we had to find with a magnifying glass, in both sides of a safe. The ember cannon is the second: an emplacement's
      gun, hung on a harness meant for film cameras. Your marksmen and gunners may have them as fast as you can spare
      the ember. Ask them to think about what is behind the target.</passage>
  </topic>
  <topic id="ember-artillery">
    <passage>A UFO's main gun is their hand weapon made larger, with no new idea in it anywhere, and the mountings from
      our coil artillery bear it well. Interceptors can now carry the ember lance, and bases an ember battery. A pair
      of batteries will seldom let an assault ship land.</passage>
    <passage if="base-lost">We have run the day we lost a base through the simulator, with these on the roof. Some of us
      have run it more often than the work required.</passage>
    <passage unless="base-lost">The astronomers ask for notice before we miss.</passage>
  </topic>
  <topic id="ember-warheads">
    <passage>Having worked so hard to stop ember doing this, we found it shamefully easy. A shaped charge cracks the
      crystal along its length, and thousands of years of light come out together. Sweepings will do for a sunburst
      grenade; a star rocket takes a whole piece, and leaves a round, glazed room.</passage>
    <passage>Someone has worked out what a larger one would do. We checked the arithmetic, and agreed to leave it out of
      this report.</passage>
  </topic>
  <topic id="star-torpedoes">
    <passage>The star torpedo is a piercer with an ember warhead. It finds the soft place, lets itself in, and for an
      instant the ship is visible from the inside out. An aircraft can carry very few, and the ground crews walk beside
      the trolley without being told to. Please save them for the largest ships. A scout hit by one would come down
      over several countries, as a slight dustiness.</passage>
  </topic>
  <topic id="ember-shell">
    <passage>Lattice was always meant to be fed. With an ember at the small of the back, our armour wakes up, takes its
      own weight, and drinks part of any beam that strikes it. We had been dressing the soldiers in something half
      starved. The workshops can now build the ember shell, which protects all round. Wearers report that after a hit
      it grows warm and tightens slightly, like a hand on the shoulder.</passage>
  </topic>
  <topic id="ring-flight">
    <passage>One drive ring can only fall. Two, fed from an ember and set against each other, can fly, and a pilot knot,
      deafened and wired to a joystick, will keep the balance. The result is the Gyrfalcon, which can run down almost
      anything they have.</passage>
    <passage>Our test pilot left {base} with a cup of tea on the console, turned a right angle at full speed, and drank
      it. The wings do nothing. The pilots would not get in without them.</passage>
  </topic>
  <topic id="xenology-lab">
    <passage>We have been studying their materials with instruments coarser than the materials, like repairing a watch
      with a spoon. A lattice probe lit by ember shows single atoms going about their business. The idea was in the
      shared notebook, in three pieces, by three people who had never met. A xenology laboratory equipped in this way
      will get much more out of each scientist, and there is already a waiting list for the night shift.</passage>
  </topic>
  <topic id="shrouding">
    <passage>What a Veil does with its skin can be done, given ember enough, with a few hectares of netting. The shroud
      takes in a base's heat and radio noise and shows the sky a dull field. Scouts will seldom look twice. During the
      trial at {base} we received no post.</passage>
    <passage if="base-attacked">They have found us before, and it cannot make them forget. It should make the next
      search a long one.</passage>
    <passage unless="base-attacked">They have yet to come to our door. This is the time to build it.</passage>
  </topic>

  <!-- The dead. -->
  <topic id="ashen-autopsy">
    <passage>The body from near {place} is grey, slight, and about the weight of a child of twelve. The eyes were made
      for a dimmer sun than ours, and see well at night. They face forward and little else is guarded: pin an Ashen with
      fire, and it will not notice who is coming from the side.</passage>
    <passage>We had expected a soldier. This one has flat teeth, a back bent by long stooping, and calluses that do not
      match its weapon. One of us grew up on a farm, and says that her father had the same hands. Round the neck is a
      collar with no clasp, which we have been unable to remove.</passage>
    <passage if="soldier-fell">Some of us came to the table thinking of {last-fallen}, and ready to hate it. That was
      harder than we had hoped.</passage>
    <passage unless="soldier-fell">{finder} had asked us to find out whether it felt pain. It did.</passage>
  </topic>
  <topic id="veil-autopsy">
    <passage>Every cell of a Veil's skin is both an eye and a lamp, and shows what the cell opposite sees. The one from
      near {place} went on imitating our table for two days. Beneath is a thin, patient animal, built to lie in wait,
      and collared like the Ashen.</passage>
    <passage>Its own shot dazzles the skin, so it shows when it fires, and it is slow to fire again. Shoot at the flash,
      keep its head down, and close in.</passage>
  </topic>
  <topic id="burr-autopsy">
    <passage>The Burr has four stomachs, for grass. The barbs and the speed were bred into it later, and in one ear is a
      notch such as any shepherd would recognise. It was somebody's livestock.</passage>
    <passage>The barbs sow a fibre that walks a corpse about. Tell the squads that a husk is slow, and that nobody is
      left inside. The Burr itself must touch to kill: make it cross open ground under everyone's fire.</passage>
    <passage if="soldier-fell">We now sit up with our own dead, to be sure.</passage>
  </topic>
  <topic id="cantor-autopsy">
    <passage>It is mostly throat. A Cantor sounds a note too low to hear, focused on one skull, and the victim's brain,
      needing a reason for what it feels, supplies the worst that it knows. When we pressed the chest of the one from
      near {place}, an assistant went out and rang her mother.</passage>
    <passage>It aims by eye, so smoke defeats it, and its bones are like a bird's. Shoot it first. A note can also be
      cancelled, and we should like to try.</passage>
  </topic>
  <topic id="knit-autopsy">
    <passage>This autopsy was begun five times, the incision having closed while we reached for the forceps. A Knit is a
      rope of living strands, any of which will stand in for any other. The finest are in the fingertips, and seem
      meant for mending something other than itself.</passage>
    <passage>Occasional hits are wasted on it. Have everyone fire at the same one until it is down, from beyond the
      short reach of its horn. Please do not unplug the freezer.</passage>
  </topic>
  <topic id="bulwark-autopsy">
    <passage>It came from near {place} on a low-loader, and we went in by the back, as your soldiers should. Rifles
      barely mark the front slab; use rockets, or get behind it.</passage>
    <passage>The slab was bolted on in adulthood. The creature inside has shoulders made for lifting, a level in each
      ear truer than any of ours, and stone dust deep in its lungs. It was a builder. {finder} had noticed it glance up
      at a roof before bringing it down.</passage>
  </topic>
  <topic id="warden-autopsy">
    <passage>There is no collar, and no mark where one has been. The Warden from near {place} was well fed, elderly and
      here of its own accord. In a pouch it carried a worn disc, engraved with five smaller figures like itself.</passage>
    <passage>It gives off a scent that steadies the others. Those near it shrug off fire, and lose heart when it falls.
      A Warden never runs, so find its room and make it your first business.</passage>
  </topic>
  <topic id="collars">
    <passage>We had taken it for a radio, or a badge of rank. Comparing two bodies, we find that the collar is rooted in
      the spine by some millions of threads. Everything that the wearer sees passes through it and is sent away. Every
      order to the limbs comes out of it. The brain is left intact, well nourished and, so far as we can tell,
      awake.</passage>
    <passage>On the Ashen from near {place}, the skin along the collar's edge is ridged with old scars. They fit its own
      fingernails.</passage>
    <passage>The right current makes a collar stumble, and the wearer drops unhurt. We have built this into an arc
      baton, and one touch is usually enough. We should like to ask one of them who put it there.</passage>
    <passage if="soldier-fell">Whoever is to blame for {last-fallen}, we doubt that we have met them yet.</passage>
    <passage unless="soldier-fell">We have told the squads. It was a quiet briefing.</passage>
  </topic>
  <topic id="veil-suit">
    <passage>Veil skin will take root on lattice weave, and live there on the warmth of an ember. The suit shows on its
      front whatever is behind its back, and a scout who moves slowly in it is very hard to find. Each one takes a whole
      Veil. We have tried to think of a better way of putting that.</passage>
    <passage>The prototype is somewhere in the stores at {base}. Later models have a label.</passage>
  </topic>
  <topic id="burr-spurs">
    <passage>A Burr's hind tendon gives back nearly all that is put into it. Sheathed in lattice weave and strapped from
      knee to heel, a pair will carry a soldier over open ground much faster than is dignified. Each set of spurs takes
      one carcass. Our volunteers learned to run in them in a morning, and to stop by the end of the week. The wall at
      the end of the main corridor has been padded.</passage>
  </topic>
  <topic id="knit-graft">
    <passage>Knit tissue will mend whatever it is attached to. Our trouble was that it mended things into Knit. Grown on
      a lattice mesh, it keeps its place, and a patch worn under the ribs will close a soldier's wounds while the fight
      goes on. Each graft takes one body.</passage>
    <passage>We warn every volunteer that it cannot tell an injury from a keepsake. One has lost a tattoo, and another a
      scar that she got from her brother and was fond of.</passage>
  </topic>
  <topic id="bulwark-frame">
    <passage>We have copied the Bulwark's slab in lattice, hung it on an ember shell, and left a person-shaped gap where
      the Bulwark was. From the front, the frame is as near to a wall as anything that can climb stairs. It is slow,
      conspicuous, and ordinary from behind, so it needs friends. We made one change to the original design, which is
      that the occupant can get out.</passage>
  </topic>
  <topic id="quiet-helm">
    <passage>A Cantor's note can be cancelled by the same note upside down. The quiet helm listens through a band of
      lattice and hums the answer into the bones of the skull. It turns out to take the edge off ordinary terror too,
      and soldiers wearing one keep their nerve longer under any kind of fire. Several have asked whether they may sleep
      in theirs. We have said yes, and given their names to the doctor.</passage>
  </topic>

  <!-- The living, and the way to the end. -->
  <topic id="ashen-interrogation">
    <passage>Behind enough shielding, the Ashen taken near {place} stopped listening for something and looked at its
      hands. On the ninth day it found the guard's pot plant, and moved it nearer the lamp.</passage>
    <passage>We got on from there by drawing. It farmed a terrace under a small red sun. Ships came, and looked, and
      landed; its people fought for some years. Then it drew the collar. We asked why it had come to Earth, and it was
      a long time understanding the question. It has not decided anything since that harvest.</passage>
    <passage>It has willingly shown us how its squads are moved, which will improve our training, and it can repeat the
      sounds that the orders make.</passage>
    <passage if="soldier-fell">We showed it a photograph of {last-fallen}. It drew eleven small figures, and laid the two
      pages side by side.</passage>
    <passage unless="soldier-fell">It remembers {finder}, and has sent a drawing. We think that it means thanks.</passage>
  </topic>
  <topic id="veil-interrogation">
    <passage>For a week we questioned the wrong corner of the cell. The Veil then took pity on us. Its people were
      hunters, who held it shameful to kill anything that they had not followed for a year and would not eat. The collar
      has made it do so daily.</passage>
    <passage>It has shown our instructors how to move, how to wait, and where a Veil will choose to lie. Training will
      be much the better. It says that {finder} walked like a landslide.</passage>
  </topic>
  <topic id="cantor-interrogation">
    <passage>Cantors were their people's mourners. When someone died, a Cantor gathered the family's grief and sang it
      until it could be borne. The collar stops the song halfway.</passage>
    <passage>Ours has shown us how to break its aim, and, having by heart the lives of a whole world's scholars, is a
      great help in the laboratory.</passage>
    <passage if="soldier-fell">It asked whether we had anyone. We said {last-fallen}, and it sang to the end. Those who
      were there have been sleeping better.</passage>
    <passage unless="soldier-fell">It asked whether we had anyone for it to sing. We said not yet.</passage>
  </topic>
  <topic id="knit-interrogation">
    <passage>The Knit would answer nothing until it had been allowed to see to the interpreter's knee. Its people were
      healers, and when the ships came they went out to treat the wounded of both sides. That is how they were
      caught.</passage>
    <passage>It has corrected our surgeons on many points, and your wounded will be up much sooner. We did not like to
      ask where a Knit is hardest to mend. It saw that we needed to know, and pointed.</passage>
  </topic>
  <topic id="warden-interrogation">
    <passage>Its English is excellent. The Wardens saw the Overmind coming, calculated that they would lose, and offered
      to serve. In return their own people will be left until last. The bargain has been kept for nine worlds.</passage>
    <passage>It has explained its machines and its officers' habits, and the news that a Warden will talk has heartened
      the public. We asked what happens when there is nobody else left. It said that the galaxy is large, and asked for
      some water.</passage>
    <passage if="bloc-left">It drafted the terms for {lost-bloc} itself.</passage>
  </topic>
  <topic id="signal-grammar">
    <passage>We matched the sounds that our Ashen repeated to the flickers in the pilot knot, and on day {days} of the war
      a line of it came apart into words. It said, roughly, "Look at the river again."</passage>
    <passage>Every order opens with its purpose, so from now on we can tell you what a UFO has come to do. The places and
      the reasons are still beyond us.</passage>
    <passage>It is a strange language. It has thirty ways to say how sure one is, and a tense for things that may turn
      out to be mistaken. We have found no greeting, no rank, no "please" and no "you".</passage>
    <passage if="city-defended">We went back to the recordings from the night you saved a city. The last line reads,
      "That cost more than expected."</passage>
    <passage unless="city-defended">Our own word in it seems to be "the difficulty". We are trying to deserve it.</passage>
  </topic>
  <topic id="one-voice">
    <passage>We set out to chart their chain of command by telling the speakers apart. There is one speaker. The orders
      have no "you" because it is talking to itself, and it wears every collared creature on Earth as you wear your
      fingers. We are calling it the Overmind.</passage>
    <passage>It knows of us only what its ships have seen. It guesses, counts its costs and learns, so it can be misled,
      though seldom twice in one way. We have searched the transcripts for hatred and found none.</passage>
    <passage>The blocs should hear this together. And the voice is being passed on by something on the ground.</passage>
    <passage unless="outpost-raided">Find an outpost, and bring us what it was built round.</passage>
    <passage if="outpost-raided">Your squad has been inside one of those places. We want another look at its core.</passage>
    <passage if="base-attacked">The attack on our base appears as a sum, with the working shown.</passage>
    <passage unless="base-attacked">Where we live is much on its mind. We have read its thoughts on {base} with our coats
      on.</passage>
  </topic>
  <topic id="signal-bearings">
    <passage>With two pilot knots, set well apart, we can hear which way an order is facing. The part that we had taken
      for punctuation is a place, reckoned from wherever the speaker last saw something interesting. We can now tell you
      where a UFO is bound as well as what for.</passage>
    <passage>Some of the chatter never moves. A listening post will pick out any outpost within its range. Our operators
      say that it sounds like a fridge in another flat.</passage>
  </topic>
  <topic id="relay-core">
    <passage>The core that {finder} helped to win near {place} is still humming. It holds no mind. It takes in the voice
      and passes it to the collars, and we have timed how long the Overmind needs to answer a surprise. From the nearest
      star, that would be years. It takes less than a blink.</passage>
    <passage>Light is too slow to rule by. Wherever the rest of it lives, it has planted a piece of itself on Earth, and
      the outposts are how that piece speaks. It is within reach. The blocs have understood this, and sent money.</passage>
    <passage>The deeper traffic is closed to our instruments. It is meant for a collar, with someone in it.</passage>
    <passage if="bloc-left">One channel is given over to {lost-bloc}. It appears to be a census.</passage>
    <passage unless="bloc-left">One channel lists the blocs, in the order in which it expects them to give up. The dates
      have been revised several times.</passage>
  </topic>
  <topic id="second-witness">
    <passage>We explained to a second Ashen what we wanted, and that it could refuse. It took a day over this, apparently
      for the pleasure of it. Then it sat down at the relay, let the voice back in, and told us what it heard.</passage>
    <passage>The Overmind takes peoples because each is a new way to think. From the Ashen it had patience. It was lonely
      in no sense that we could establish; it has problems that it cannot solve, and hopes that the next mind will help.
      The people it has carried off are asleep, being fitted for collars. What it admires in us is that we carry on when
      the figures say to stop.</passage>
    <passage>We can now read you the reasons for its decisions. The witness has asked to sit outside.</passage>
    <passage if="soldier-fell">It keeps going back to the death of {last-fallen}, and to the fact that the others flew
      again.</passage>
  </topic>
  <topic id="the-root">
    <passage>We drove a pilot knot with ember until it could hear beneath the relays, and every line runs back to one
      living thing. The Ashen's word for it is the part of a crop that you must dig out or do it all again. The Root took
      centuries to grow and to send, and there is no spare.</passage>
    <passage>It cannot move. It heals, and it will call its peoples to it for as long as it lives. It is shielded by
      Wardens, who wear no collar and serve so that their own kind will be taken last. Kill them first. Kill the Root,
      and every collar on Earth goes quiet.</passage>
    <passage>Those nearest to it will not survive that. We told the witness, who had known all along, and asked why we
      were taking so long.</passage>
    <passage if="base-lost">It has taken a base from us. We have begun looking for its own.</passage>
    <passage unless="base-lost">It remains to find the place.</passage>
  </topic>
  <topic id="last-door">
    <passage>The Root is under {seat}. There is one way in, left for its servants; ember weapons will open it, and a Tern
      can get there. Send the best you have. If they fail, the whole world will hear of it.</passage>
    <passage>If they succeed, the news will travel outward at the speed of light, and in some decades the rest of the
      Overmind will learn that it has lost. It will count the cost, and think. Somebody will have to be at the radar
      then, who is perhaps not yet born. We have been writing these reports for them too.</passage>
    <passage>It has taken {days} days and {battles} battles to find this door. The laboratories have downed tools, and
      would like to come up and see the squad off.</passage>
    <passage if="soldier-fell">The memorial at {base} ends with {last-fallen}. We should like it to stay that way.</passage>
    <passage unless="soldier-fell">The memorial at {base} is still blank. Bring them home.</passage>
  </topic>
</rules>
