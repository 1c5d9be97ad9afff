<?xml version="1.0" encoding="UTF-8"?>
<!-- Research into the Overmind, the council and the air war. The reports are in war-writings.xml. -->
<rules>
  <!-- Reading the Overmind. -->
  <topic id="traffic-analysis" name="Traffic analysis" work-days="110" needs="first-contact" analysis-bonus="0.15"
         only-with="topic:first-contact"
         question="Learn what can be told from signals that we cannot read."/>
  <topic id="observer-corps" name="Observer corps" work-days="200" needs="traffic-analysis public-liaison" branch="eyes" analysis-bonus="0.5" calm="2"
         only-with="topic:traffic-analysis topic:public-liaison"
         question="Ask everyone on Earth to look up, and to telephone."/>
  <topic id="quiet-inquiries" name="Quiet inquiries" work-days="200" needs="traffic-analysis" branch="eyes" tracking-bonus="0.5" secrecy-bonus="0.3"
         only-with="topic:traffic-analysis"
         question="Trust a few dozen people, and tell nobody else anything."/>
  <topic id="echo-signatures" name="Echo signatures" work-days="240" needs="traffic-analysis over-the-horizon" unmasks="true"
         only-with="topic:traffic-analysis topic:over-the-horizon"
         question="Tell a ship from a thing that is pretending to be one."/>
  <topic id="warden-voices" name="Three voices" work-days="380" needs="signal-grammar traffic-analysis" tracking-bonus="0.5"
         only-with="topic:signal-grammar topic:traffic-analysis"
         question="Find out who has been talking to us."/>
  <topic id="warden-lairs" name="Where they sleep" work-days="460" needs="warden-voices collars" tracking-bonus="0.75"
         only-with="topic:warden-voices topic:collars"
         question="Work out what kind of place a Warden needs."/>
  <topic id="hard-questions" name="Hard questions" work-days="330" needs="ashen-interrogation" branch="captives" research-bonus="0.08" tracking-bonus="0.25"
         only-with="topic:ashen-interrogation"
         question="Get more from a captive than it can spare."/>
  <topic id="guest-protocol" name="Guest protocol" work-days="330" needs="ashen-interrogation" branch="captives" analysis-bonus="0.4" diplomacy-bonus="0.25"
         only-with="topic:ashen-interrogation"
         question="See what a captive says when it is treated well."/>

  <!-- Misleading it. -->
  <topic id="radio-discipline" name="Radio discipline" work-days="120" needs="first-contact" secrecy-bonus="0.25"
         only-with="topic:first-contact"
         question="Find out how much noise a base makes."/>
  <topic id="false-convoys" name="False convoys" work-days="160" needs="traffic-analysis"
         only-with="topic:traffic-analysis"
         question="Stage a battle for an audience of one."/>
  <topic id="decoy-transmitters" name="Decoy transmitters" work-days="200" needs="radio-discipline traffic-analysis"
         only-with="topic:radio-discipline topic:traffic-analysis"
         question="Build a hut that sounds like us."/>
  <topic id="turned-captives" name="A message in a collar" work-days="380" needs="collars ashen-interrogation"
         only-with="topic:collars topic:ashen-interrogation"
         question="Send a captive home believing something."/>

  <!-- The ring, and the operations. -->
  <topic id="the-ring" name="The ring" work-days="150" needs="first-contact" design-setback="3"
         only-with="topic:first-contact"
         question="Find out what they are building round the Earth."/>
  <topic id="ring-harmonics" name="Ring harmonics" work-days="520" needs="the-ring drive-ring" design-setback="10"
         only-with="topic:the-ring topic:drive-ring"
         question="Find the note at which the ring shakes."/>
  <topic id="ring-flaw" name="A flaw in the ring" work-days="900" needs="ring-harmonics ember" specimen="drive-ring" specimens="2" design-setback="18"
         only-with="topic:ring-harmonics topic:ember item:drive-ring"
         question="Send a drive ring back up to where it came from, running backwards."/>
  <topic id="alien-pathogens" name="Alien pathogens" work-days="200" needs="field-medicine ashen-autopsy" healing-bonus="0.15"
         only-with="topic:field-medicine topic:ashen-autopsy"
         question="Find out what lives on them, and whether it likes us."/>
  <topic id="fever-vaccine" name="Fever vaccine" work-days="560" needs="alien-pathogens" specimen="cradle" guards-against="pale-fever"
         only-with="topic:alien-pathogens item:cradle operation:pale-fever"
         question="Be ready for a sickness that does not exist yet."/>
  <topic id="hardened-radar" name="Hardened radar" work-days="420" needs="over-the-horizon lattice" guards-against="blindfold"
         only-with="topic:over-the-horizon topic:lattice operation:blindfold"
         question="Make a radar that cannot be shouted down."/>
  <topic id="safe-houses" name="Safe houses" work-days="360" needs="radio-discipline public-liaison" guards-against="ransom"
         only-with="topic:radio-discipline topic:public-liaison operation:ransom"
         question="Make the families of the council hard to find."/>

  <!-- The council. -->
  <topic id="civil-defence" name="Civil defence" work-days="180" needs="public-liaison" calm="4"
         only-with="topic:public-liaison"
         question="Give people something to do when the sirens go."/>
  <topic id="embassies" name="Embassies" work-days="260" needs="public-liaison" diplomacy-bonus="0.15"
         only-with="topic:public-liaison"
         question="Keep talking to those who have stopped listening."/>
  <topic id="open-council" name="Open council" work-days="420" needs="embassies" branch="council" diplomacy-bonus="0.5" calm="5"
         only-with="topic:embassies"
         question="Tell the blocs everything, and let them argue."/>
  <topic id="emergency-powers" name="Emergency powers" work-days="420" needs="embassies" branch="council" funding-bonus="0.1"
         only-with="topic:embassies"
         question="Stop asking."/>

  <!-- Pilots. -->
  <topic id="flight-school" name="Flight school" work-days="120" piloting-bonus="0.5"
         question="Have those who have met a UFO teach those who have not."/>
  <topic id="deflection-sights" name="Deflection sights" work-days="200" needs="ballistic-optics flight-school" gunnery-bonus="0.06"
         only-with="topic:ballistic-optics topic:flight-school"
         question="Aim at where a UFO is about to have been."/>
  <topic id="ejection-capsules" name="Ejection capsules" work-days="220" needs="lattice flight-school" rescue-bonus="0.35"
         only-with="topic:lattice topic:flight-school"
         question="Get a pilot out alive at three times the speed of sound."/>
  <topic id="hunting-doctrine" name="Hunting doctrine" work-days="440" needs="deflection-sights" branch="air-doctrine" gunnery-bonus="0.16"
         only-with="topic:deflection-sights"
         question="Teach pilots that the first shot is the only one."/>
  <topic id="homecoming-doctrine" name="Homecoming doctrine" work-days="440" needs="deflection-sights" branch="air-doctrine" evasion-bonus="0.22" rescue-bonus="0.15"
         only-with="topic:deflection-sights"
         question="Teach pilots that there will be another UFO tomorrow."/>

  <!-- Answers to its countermeasures. -->
  <topic id="home-on-jam" name="Home on jam" work-days="780" needs="piercer-missiles pilot-knot" overcomes="jammers"
         only-with="topic:piercer-missiles topic:pilot-knot countermeasure:jammers"
         question="Teach a missile to fly towards the screaming."/>
  <topic id="thorn-charts" name="Thorn charts" work-days="720" needs="deflection-sights drive-ring" overcomes="thorn-screens"
         only-with="topic:deflection-sights topic:drive-ring countermeasure:thorn-screens"
         question="Find the gaps in a screen of splinters."/>
  <topic id="cold-wakes" name="Cold wakes" work-days="560" needs="wake-tracking" overcomes="dark-running"
         only-with="topic:wake-tracking countermeasure:dark-running"
         question="See a ship whose drive is banked."/>
  <topic id="picket-habits" name="Picket habits" work-days="760" needs="combat-drills ashen-interrogation" overcomes="flank-pickets"
         only-with="topic:combat-drills topic:ashen-interrogation countermeasure:flank-pickets"
         question="Learn what calls a picket off its post."/>
  <topic id="air-burst-fuses" name="Air-burst fuses" work-days="700" needs="hull-breaking ballistic-optics" overcomes="open-order"
         only-with="topic:hull-breaking topic:ballistic-optics countermeasure:open-order"
         question="Make a blast that reaches those who have lain down."/>
  <topic id="lamp-quenching" name="Lamp quenching" work-days="640" needs="ember-detection" overcomes="lamps"
         only-with="topic:ember-detection countermeasure:lamps"
         question="Put their lights out from where we stand."/>

  <!-- Industry. -->
  <topic id="breakers-yards" name="Breakers' yards" work-days="380" needs="recovery-teams lean-workshops" branch="industry" salvage-bonus="0.3"
         only-with="topic:recovery-teams topic:lean-workshops"
         question="Turn the workshops to taking things apart."/>
  <topic id="assembly-lines" name="Assembly lines" work-days="380" needs="lean-workshops" branch="industry" manufacture-bonus="0.4"
         only-with="topic:lean-workshops"
         question="Turn the workshops to making one thing many times."/>
</rules>
