<?xml version="1.0" encoding="UTF-8"?>
<!-- How the Overmind answers the ways in which it has been fought. -->
<rules>
  <learning memory-days="75" kept="0.88" lapse="0.4" most-at-once="3" relay-km="1500"/>

  <countermeasure id="flank-pickets" name="Flank pickets" against="flanking" evidence="0.7" cost="20"
                  description="We keep coming at them from the side, so they now post pickets there, and watch their backs."
                  weakness="The pickets stand alone, and leave fewer inside.">
    <ground pickets="4" crew-share="0.9" resists-flanking="0.4"/>
  </countermeasure>
  <countermeasure id="open-order" name="Open order" against="explosives" evidence="1.3" cost="10"
                  description="They have seen what a rocket does to a huddle. They now stand well apart, and drop at the flash."
                  weakness="Apart, they lose their nerve sooner.">
    <ground spacing-m="6" resists-explosives="0.8"><gear nerve="-0.06"/></ground>
  </countermeasure>
  <countermeasure id="lamps" name="Lamps" against="night-raids" evidence="2.4" cost="10"
                  description="We have come too often in the dark. By night each now wears a lamp, and whoever stands in its beam is an easy mark."
                  weakness="A lamp is seen from farther than it shines.">
    <ground><gear night-sight-m="30" aim="0.3" sharpness="1.5" damage="1.25" visibility="1.4"/></ground>
  </countermeasure>
  <countermeasure id="shimmer-cloaks" name="Shimmer cloaks" against="sniping" evidence="1.6" cost="10"
                  description="We kill from a distance, so they wear something that bends a long shot aside."
                  weakness="It shorts out at close quarters, and hurts the wearer.">
    <ground resists-sniping="0.65" resists-close-quarters="-0.15"/>
  </countermeasure>
  <countermeasure id="door-shields" name="Door shields" against="close-quarters" evidence="1.2" cost="10"
                  description="We keep bursting in on them, so they carry shields that take a point-blank volley."
                  weakness="A shield is easy to see and to hit from a distance.">
    <ground resists-close-quarters="0.65" resists-sniping="-0.15"/>
  </countermeasure>
  <countermeasure id="sleepless-watch" name="Sleepless watch" against="ambush" evidence="1.6" cost="10"
                  description="Too many have died without seeing who did it. Their collars now keep them all awake and staring."
                  weakness="They are worn out, and shoot worse for it.">
    <ground resists-ambush="0.5"><gear sharpness="1.6" aim="-0.05"/></ground>
  </countermeasure>
  <countermeasure id="car-breakers" name="Car breakers" against="vehicles" evidence="1.8" cost="25" upkeep="1"
                  only-with="unit:bulwark"
                  description="They have met our vehicles, and every crew now brings one of its giants to deal with them."
                  weakness="It takes the seats of several troopers.">
    <ground adds="bulwark" crew-share="0.75"/>
  </countermeasure>

  <countermeasure id="jammers" name="Jammers" against="missiles" evidence="3.2" cost="15"
                  description="Our missiles have been watched. Their ships now scream on the seekers' band, and many missiles go wide."
                  weakness="A jammer is loud on radar, and does nothing to a gun.">
    <air hit-by-guided="0.6" signature="1.5"/>
  </countermeasure>
  <countermeasure id="ablative-hulls" name="Ablative hulls" against="guns" evidence="2.4" cost="15"
                  description="Our guns have been watched. Their hulls now shed a skin that turns many rounds aside."
                  weakness="The skin is heavy, so they fly slower. It does nothing to a missile.">
    <air hit-by-guns="0.45" pace="0.9"/>
  </countermeasure>
  <countermeasure id="convoys" name="Convoys" against="wings" evidence="2.2" cost="10"
                  description="We hunt in packs, so every ship that means to land now has one more escort."
                  weakness="The escorts are paid for out of other work, and a convoy is easy to find.">
    <air escorts="1" signature="1.4"/>
  </countermeasure>
  <countermeasure id="thorn-screens" name="Thorn screens" against="closing-in" evidence="1.2" cost="10"
                  description="Our pilots press in close, so their ships now fill the near air with splinters."
                  weakness="The splinters are fed from their guns. Stand back, and they hit less hard than before.">
    <air damage="0.7" near-damage="6"/>
  </countermeasure>
  <countermeasure id="scuttling-charges" name="Scuttling charges" against="crippling" evidence="1.2" cost="10"
                  description="We have been bringing their ships down whole, so they now burn what they cannot keep."
                  weakness="The charges show on radar, and are made safe on landing: a ship that is taken on the ground is whole.">
    <air salvage="0.2" signature="1.3"/>
  </countermeasure>
  <countermeasure id="dark-running" name="Dark running" against="scrambling" evidence="5" cost="20" upkeep="1"
                  description="We meet them wherever they fly, so they now bank their drives, and are far fainter on radar."
                  weakness="With banked drives they are slow to run.">
    <air signature="0.3" pace="0.85"/>
  </countermeasure>
</rules>
