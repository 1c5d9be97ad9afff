<?xml version="1.0" encoding="UTF-8"?>
<!-- Who a soldier was before the war, in one line that would suit anyone from anywhere. gift is the skill that such a
     life suggests, and from-age the youngest at which it could be true (19 if not given). -->
<rules>
  <past id="army-marksman" gift="aim" from-age="24" text="Taught marksmanship to conscripts, and still flinches when anyone turns round with a question."/>
  <past id="gunner" gift="aim" text="Served in the artillery. Regards anything nearer than ten kilometres as rather personal."/>
  <past id="armourer" gift="aim" from-age="23" text="An army armourer, who tested every rifle personally and some of them twice."/>
  <past id="police-marksman" gift="aim" from-age="30" text="Eight years a police marksman without firing a shot, and proud of every one."/>
  <past id="tank-gunner" gift="aim" text="Trained as a tank gunner, and misses having somewhere to sit."/>
  <past id="naval-gunner" gift="aim" text="Did a year on a ship's gun, shooting at a barrel. The barrel was replaced often."/>
  <past id="mortar-crew" gift="aim" text="The one in the mortar crew who could do the sums."/>
  <past id="regimental-team" gift="aim" from-age="22" text="Shot for the regiment, mainly because the team was excused parades."/>
  <past id="door-gunner" gift="aim" from-age="22" text="Has seen a good deal of the world through the side door of a helicopter."/>
  <past id="hose-hand" gift="aim" text="A volunteer firefighter, who could put a hose through a third-floor window first go."/>
  <past id="winch-operator" gift="aim" from-age="25" text="Worked a rescue winch, lowering a friend on to small things in high winds."/>
  <past id="cadet-cup" gift="aim" text="Won the cadets' shooting cup. An aunt keeps onions in it."/>
  <past id="range-warden" gift="aim" text="Spent a year of army service pasting over other people's misses."/>
  <past id="watch-mender" gift="aim" text="Apprenticed to a watchmender, and learned to work between heartbeats."/>
  <past id="surveyor" gift="aim" from-age="24" text="Surveyed for a motorway that was never built. It would have been very straight."/>
  <past id="crane-driver" gift="aim" from-age="23" text="Could set down nine tonnes from a tower crane without waking the foreman."/>
  <past id="fairground" gift="aim" text="Ran a fairground shooting stall, and knows just how far the sights were bent."/>
  <past id="archer" gift="aim" from-age="21" text="Missed the national archery team by one point, and can tell you which."/>
  <past id="dentist" gift="aim" from-age="27" text="Was a dentist. Still says &quot;nearly done&quot; when it is not."/>
  <past id="sign-painter" gift="aim" text="Painted shop signs freehand. Most of that street is gone now."/>
  <past id="pool-hall" gift="aim" text="Paid for night school at the pool table."/>
  <past id="bird-photographer" gift="aim" text="Photographed swifts in flight. Has eleven good ones."/>
  <past id="zoo-vet" gift="aim" from-age="27" text="Darted animals for a zoo vet, and is remembered by a rhinoceros."/>
  <past id="welder" gift="aim" from-age="21" text="A pipeline welder, whose seams were shown to apprentices."/>
  <past id="embroiderer" gift="aim" text="Sewed beads on wedding dresses, four thousand to the bodice."/>
  <past id="orchard" gift="aim" text="Kept the birds off an uncle's orchard with a catapult, at so much a dozen."/>
  <past id="newspapers" gift="aim" text="Delivered newspapers to upstairs balconies without getting off the bicycle."/>
  <past id="tattooist" gift="aim" from-age="22" text="Five years a tattooist, and only the one spelling mistake."/>
  <past id="barber" gift="aim" text="Gave razor shaves at a bus station, to customers in a hurry."/>
  <past id="phone-mender" gift="aim" text="Mended telephones at a market stall, with a soldering iron and no second chances."/>
  <past id="teacher" gift="aim" from-age="28" text="Taught geometry. Could reach the back row with a piece of chalk while facing the board."/>
  <past id="clay-trap" gift="aim" text="Loaded clays at a shooting club, and was paid in cartridges."/>
  <past id="gem-cutter" gift="aim" from-age="24" text="Cut gemstones for other people's engagements."/>
  <past id="crop-sprayer" gift="aim" from-age="23" text="Flew a crop sprayer, and never did the neighbour's field by accident."/>
  <past id="goat-herd" gift="aim" text="Herded goats, and can turn one at sixty paces with a pebble."/>
  <past id="eye-surgeon" gift="aim" from-age="30" text="Did cataracts in a travelling clinic, forty before lunch."/>
  <past id="tree-feller" gift="aim" from-age="21" text="Felled trees between houses. The houses are all still there."/>
  <past id="free-throws" gift="aim" text="Kept on the basketball team for the free throws, and for nothing else."/>
  <past id="grandfather" gift="aim" text="Learned on a grandfather's rifle, one cartridge a day. Still has the last one."/>
  <past id="stonecutter" gift="aim" text="Cut the lettering on headstones, until there began to be too much work."/>

  <past id="ferry-pilot" gift="nerve" from-age="26" text="Took the night ferry across for six years, and never once turned back."/>
  <past id="bomb-disposal" gift="nerve" from-age="25" text="Came from bomb disposal, and opens birthday presents from the side."/>
  <past id="ambulance" gift="nerve" from-age="21" text="Drove an ambulance on the weekend shift. Has been called everything."/>
  <past id="firefighter" gift="nerve" from-age="23" text="A city firefighter, who counts the exits at weddings."/>
  <past id="peacekeeper" gift="nerve" from-age="22" text="Stood between two armies for a year, in a blue helmet, with a notebook."/>
  <past id="dispatcher" gift="nerve" from-age="21" text="Answered emergency calls, and was seldom told how they ended."/>
  <past id="deminer" gift="nerve" from-age="23" text="Cleared old minefields by hand. There are beans growing on one of them."/>
  <past id="army-medic" gift="nerve" from-age="22" text="An army medic, with the same voice for a blister as for everything else."/>
  <past id="mine-rescue" gift="nerve" from-age="24" text="Went down with the mine rescue team eleven times, and brought somebody up on seven."/>
  <past id="paratrooper" gift="nerve" text="Joined the paratroops to cure a fear of heights. Reports that it does not."/>
  <past id="flood-crew" gift="nerve" text="Called up for the floods, and took a whole village off its roofs, hens included."/>
  <past id="army-cook" gift="nerve" text="Cooked for six hundred soldiers a day, and ate in the same room."/>
  <past id="convoy-driver" gift="nerve" text="Drove the fuel lorry in army convoys, and was always given plenty of room."/>
  <past id="lifeguard" gift="nerve" text="A lifeguard for two seasons. Gets a card every year from somebody's mother."/>
  <past id="midwife" gift="nerve" from-age="25" text="Delivered some nine hundred babies, one of them in a lift."/>
  <past id="referee" gift="nerve" text="Refereed amateur football, and walked home afterwards."/>
  <past id="window-cleaner" gift="nerve" text="Cleaned windows from the fortieth floor down."/>
  <past id="school-bus" gift="nerve" from-age="25" text="Drove a school bus. Has yet to hear anything here that could be called noise."/>
  <past id="beekeeper" gift="nerve" text="Kept bees, and gave up the gloves in the second year."/>
  <past id="air-traffic" gift="nerve" from-age="25" text="Was on duty in the control tower the night the screens filled up."/>
  <past id="complaints" gift="nerve" text="Worked the complaints desk of a very bad airline."/>
  <past id="hospice" gift="nerve" from-age="22" text="Sat nights at a hospice, so that nobody would have to go alone."/>
  <past id="comedian" gift="nerve" text="Tried stand-up comedy for a year, in almost total silence."/>
  <past id="snake-catcher" gift="nerve" text="Removed snakes from kitchens. Charged extra if the owner had tried first."/>
  <past id="lineworker" gift="nerve" from-age="22" text="Went up the pylons after storms, on a colleague's word that the power was off."/>
  <past id="eldest" gift="nerve" text="Brought up four younger ones from the age of fifteen. All four finished school."/>
  <past id="motorbike-taxi" gift="nerve" text="Rode a motorbike taxi in the rush hour, with passengers who prayed aloud."/>
  <past id="bank-clerk" gift="nerve" from-age="21" text="A bank clerk, robbed three times. Asked the third one to take a ticket and wait."/>
  <past id="dam-diver" gift="nerve" from-age="24" text="Inspected dams from underneath, by touch."/>
  <past id="knife-assistant" gift="nerve" text="Stood against the board for a knife-thrower whose eyes were going."/>
  <past id="foundry" gift="nerve" text="Poured iron in a foundry, where nobody is allowed to run."/>
  <past id="auditor" gift="nerve" from-age="27" text="Audited a minister, and finished the audit."/>
  <past id="horse-breaker" gift="nerve" text="Got on other people's horses for the first time, and usually the second and third."/>
  <past id="goalkeeper" gift="nerve" text="Kept goal for a side with no defence to speak of."/>
  <past id="driving-teacher" gift="nerve" from-age="26" text="Gave driving lessons in a car with only one set of pedals."/>
  <past id="shop-steward" gift="nerve" from-age="28" text="Led a strike for five months, and was the last to be taken back."/>
  <past id="scaffolder" gift="nerve" text="A scaffolder. Ate lunch wherever the whistle happened to blow."/>
  <past id="fever-ward" gift="nerve" text="Volunteered as a porter on the fever ward, when the porters stopped coming."/>
  <past id="quarry" gift="nerve" from-age="23" text="Set charges in a quarry, and was the one sent to see why nothing had happened."/>
  <past id="baker" gift="nerve" text="Opened the bakery as usual on the morning after the first raid."/>

  <past id="army-scout" gift="stealth" from-age="22" text="An army scout, once left behind on an exercise because nobody could find the hide."/>
  <past id="border-patrol" gift="stealth" text="Patrolled a quiet border, and came to know the smugglers' dogs by name."/>
  <past id="submariner" gift="stealth" from-age="22" text="Served in submarines, and still shuts a door with both hands."/>
  <past id="detective" gift="stealth" from-age="27" text="Followed people for the police. One of them later asked for directions."/>
  <past id="lorry-counter" gift="stealth" from-age="23" text="Lay in ditches for the army, counting lorries."/>
  <past id="conscript" gift="stealth" text="Got through a whole year in barracks without once being noticed by the sergeant."/>
  <past id="camouflage" gift="stealth" text="Hung camouflage nets for the air force, and is blamed for the loss of a small hangar."/>
  <past id="ranger" gift="stealth" from-age="22" text="A ranger on the poaching patrol. The last of the herd died of old age, which was the idea."/>
  <past id="rubble-listener" gift="stealth" text="Listened for tapping with an earthquake rescue team. Can keep very still."/>
  <past id="customs" gift="stealth" from-age="24" text="Did night work for the customs, mostly behind things."/>
  <past id="mock-enemy" gift="stealth" text="Played the enemy in army exercises, and was asked to lose more often."/>
  <past id="dog-handler" gift="stealth" from-age="22" text="Handled a police dog, who taught by example and has now retired to a sofa."/>
  <past id="signaller" gift="stealth" text="An army signaller, who laid cable by night and was home before anyone rang."/>
  <past id="poacher" gift="stealth" text="Knows a great deal about a certain landowner's fish, and will not say how."/>
  <past id="librarian" gift="stealth" from-age="23" text="A librarian, given to appearing beside people just as they unwrapped a sandwich."/>
  <past id="stagehand" gift="stealth" text="Moved whole drawing rooms in the dark, three metres from a full house."/>
  <past id="twins" gift="stealth" from-age="24" text="Has put twins to bed in a house with loose floorboards."/>
  <past id="night-nurse" gift="stealth" from-age="22" text="Did the night round on a children's ward, and knows which shoes to buy."/>
  <past id="waiter" gift="stealth" text="Waited at table in a grand hotel. Heard two governments fall, and cleared the plates."/>
  <past id="burglar" gift="stealth" from-age="21" text="Describes the years before the war as &quot;removals&quot;."/>
  <past id="frog-counter" gift="stealth" text="Counted frogs for a university, at night, from very close."/>
  <past id="graffiti" gift="stealth" text="Painted trains, though not for the railway."/>
  <past id="store-detective" gift="stealth" from-age="21" text="A store detective, who pushed the same tin of peaches round for two years."/>
  <past id="sound-recordist" gift="stealth" from-age="22" text="Held the microphone on wildlife films, and once put off a sneeze for an hour."/>
  <past id="rat-catcher" gift="stealth" text="Caught rats for the council, and speaks of them with respect."/>
  <past id="dancer" gift="stealth" text="Had ten years of dancing lessons. What remains is the landing."/>
  <past id="lodger" gift="stealth" text="Owed five months' rent to a landlady who lived at the foot of the stairs."/>
  <past id="process-server" gift="stealth" from-age="22" text="Served court papers on people who were expecting it and had taken precautions."/>
  <past id="undertaker" gift="stealth" text="An undertaker's assistant. Families often said that they had not noticed anyone come."/>
  <past id="stowaway" gift="stealth" text="Left home at sixteen under a tarpaulin, and crossed three borders without a cough."/>
  <past id="meter-reader" gift="stealth" text="Read meters in a district of large dogs."/>
  <past id="puppeteer" gift="stealth" text="Crouched behind a puppet booth twice daily, and was never spotted by a single child."/>
  <past id="office-cleaner" gift="stealth" text="Cleaned offices at night. The staff believed that the place simply stayed that way."/>
  <past id="wedding-photos" gift="stealth" from-age="21" text="Photographed three hundred weddings and appears in none of the guests' pictures."/>
  <past id="cat-rescue" gift="stealth" text="Trapped stray cats for a shelter. It is chiefly a matter of seeming to have other plans."/>
  <past id="boarder" gift="stealth" text="Left boarding school most nights, and was given the prize for conduct."/>
  <past id="food-critic" gift="stealth" from-age="26" text="Inspected restaurants unannounced. No waiter has ever been able to give a description."/>
  <past id="mushrooms" gift="stealth" text="Gathered wild mushrooms for market, and was followed by rivals, never for long."/>
  <past id="carer" gift="stealth" text="Nursed a father who slept badly. Still goes about the house that way."/>
  <past id="newsletter" gift="stealth" text="Put a forbidden newspaper under two hundred doors a week."/>
</rules>
