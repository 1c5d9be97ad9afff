<?xml version="1.0" encoding="UTF-8"?>
<!-- How the Overmind answers the ways in which it has been fought. -->
<rules>
  <learning memory-days="75" kept="0.88" lapse="0.4" most-at-once="3" relay-km="1500"/>

  <countermeasure id="flank-pickets" name="Flank pickets" against="flanking" evidence="0.9" cost="20"
                  description="We keep coming at them from the side, so they now post pickets there, and watch their backs."
                  weakness="The pickets stand alone, and leave fewer inside.">
    <ground pickets="3" crew-share="0.9" resists-flanking="0.25"/>
  </countermeasure>
  <countermeasure id="open-order" name="Open order" against="explosives" evidence="1.3" cost="15"
                  description="They have seen what a rocket does to a huddle. They now stand well apart, and drop at the flash."
                  weakness="Apart, they lose their nerve sooner.">
    <ground spacing-m="6" resists-explosives="0.55"><gear nerve="-0.12"/></ground>
  </countermeasure>
  <countermeasure id="lamps" name="Lamps" against="night-raids" evidence="2.4" cost="15"
                  description="We have come too often in the dark. Each now wears a lamp, and sees as well by night as by day."
                  weakness="A lamp is seen from farther than it shines.">
    <ground><gear night-sight-m="30" aim="0.08" visibility="1.6"/></ground>
  </countermeasure>
  <countermeasure id="shimmer-cloaks" name="Shimmer cloaks" against="sniping" evidence="1.6" cost="20"
                  description="We kill from a distance, so they wear something that bends a long shot aside."
                  weakness="It is no help at close quarters, and it tangles their legs.">
    <ground resists-sniping="0.45" resists-close-quarters="-0.2"><gear pace="0.85"/></ground>
  </countermeasure>
  <countermeasure id="door-shields" name="Door shields" against="close-quarters" evidence="1.2" cost="20"
                  description="We keep bursting in on them, so they carry shields that take a point-blank volley."
                  weakness="The shields are slow, and cover only the front.">
    <ground resists-close-quarters="0.45" resists-flanking="-0.2"><gear pace="0.85"/></ground>
  </countermeasure>
  <countermeasure id="sleepless-watch" name="Sleepless watch" against="ambush" evidence="1.6" cost="20"
                  description="Too many have died without seeing who did it. Their collars now keep them all awake and staring."
                  weakness="They are worn out, and shoot worse for it.">
    <ground resists-ambush="0.35"><gear sharpness="1.6" aim="-0.05"/></ground>
  </countermeasure>
  <countermeasure id="car-breakers" name="Car breakers" against="vehicles" evidence="1.8" cost="25" upkeep="1"
                  only-with="unit:bulwark"
                  description="They have met our vehicles, and every crew now brings a Bulwark to deal with them."
                  weakness="It takes the seats of several troopers.">
    <ground adds="bulwark" crew-share="0.75"/>
  </countermeasure>

  <countermeasure id="jammers" name="Jammers" against="missiles" evidence="3.2" cost="25"
                  description="Our missiles have been watched. Their ships now scream on the seekers' band, and many missiles go wide."
                  weakness="A jammer is twice as loud on radar, and does nothing to a gun.">
    <air hit-by-guided="0.6" signature="2"/>
  </countermeasure>
  <countermeasure id="ablative-hulls" name="Ablative hulls" against="guns" evidence="2.4" cost="25"
                  description="Our guns have been watched. Their hulls now shed a skin that turns many rounds aside."
                  weakness="The skin is heavy. They fly slower, and missiles find them more easily.">
    <air hit-by-guns="0.55" hit-by-guided="1.1" pace="0.85"/>
  </countermeasure>
  <countermeasure id="convoys" name="Convoys" against="wings" evidence="2.2" cost="10"
                  description="We hunt in packs, so every ship that means to land now has one more escort."
                  weakness="The escorts are paid for out of other work, and a convoy is easy to find.">
    <air escorts="1" signature="1.4"/>
  </countermeasure>
  <countermeasure id="thorn-screens" name="Thorn screens" against="closing-in" evidence="1.2" cost="20"
                  description="Our pilots press in close, so their ships now fill the near air with splinters."
                  weakness="The launchers weaken the hull. Stand back, and they fall sooner.">
    <air near-damage="2.2" harm="1.1"/>
  </countermeasure>
  <countermeasure id="scuttling-charges" name="Scuttling charges" against="crippling" evidence="1.2" cost="15"
                  description="We have been bringing their ships down whole, so they now burn what they cannot keep."
                  weakness="A ship that is full of charges is easier to kill.">
    <air salvage="0.5" harm="1.15"/>
  </countermeasure>
  <countermeasure id="dark-running" name="Dark running" against="scrambling" evidence="5" cost="20" upkeep="1"
                  description="We meet them wherever they fly, so they now bank their drives, and are far fainter on radar."
                  weakness="With banked drives they are slow to run.">
    <air signature="0.3" pace="0.85"/>
  </countermeasure>
</rules>
