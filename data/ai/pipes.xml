<?xml version="1.0" encoding="UTF-8"?>
<!-- The goal pipes that carry out the states of characters.xml. docs/battle-rules.md lists the goals. -->
<rules>
  <!-- Parts of other pipes. -->
  <pipe id="go-to-post">
    <locate place="post"/>
    <find-path/>
    <follow-path least-s="40"/>
  </pipe>
  <pipe id="get-down">
    <stance to="prone" if="prone-shot" unless="in-cover enemy-close" last="true"/>
    <run pipe="take-aim"/>
  </pipe>
  <!-- One may have to stand to fire down over a sill. -->
  <pipe id="take-aim">
    <stance to="stand" if="stand-shot" last="true"/>
    <stance to="crouch"/>
  </pipe>
  <pipe id="lie-low">
    <look at="mark"/>
    <stance to="stand" if="stand-shot"/>
    <wait least-s="1200" until="detected enemy-close"/>
    <fire mode="at-will"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="shift-for-a-shot">
    <stance to="crouch"/>
    <locate place="firing-position" within-m="6"/>
    <follow-path least-s="4"/>
  </pipe>
  <pipe id="climb-to-post" doing="climbing to a firing post">
    <stance to="stand" unless="gunfire"/>
    <stance to="crouch" if="gunfire"/>
    <pace to="run"/>
    <locate place="post"/>
    <follow-path least-s="25" until="enemy-close"/>
  </pipe>
  <pipe id="dig-in" doing="digging in">
    <run pipe="climb-to-post" optional="true" if="post-aloft" unless="at-post enemy-close"/>
    <hide within-m="4" optional="true" unless="in-cover"/>
    <signal name="in-position"/>
  </pipe>

  <!-- Anyone who follows a leader. -->
  <pipe id="stand-by" doing="standing by">
    <wait least-s="1200"/>
  </pipe>
  <pipe id="rally" doing="rallying">
    <fire mode="hold" unless="detected"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <run pipe="go-to-post" optional="true" unless="at-post"/>
    <hide within-m="3" optional="true"/>
    <signal name="ready"/>
    <run pipe="wait-at-rally"/>
  </pipe>
  <pipe id="wait-at-rally" doing="waiting at the rally point">
    <run pipe="lie-low"/>
  </pipe>
  <pipe id="breach" doing="storming the position">
    <fire mode="at-will"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <throw ordnance="rocket" at="threat" optional="true" if="enemy-seen"/>
    <throw ordnance="grenade" at="threat" optional="true" if="enemy-seen"/>
    <locate place="post"/>
    <follow-path least-s="40" until="enemy-close"/>
    <pace to="walk" if="enemy-close"/>
    <follow-path least-s="20"/>
  </pipe>
  <pipe id="hold-objective" doing="holding the objective">
    <stance to="crouch"/>
    <hide within-m="4" optional="true"/>
    <signal name="ready"/>
    <look at="threat"/>
    <run pipe="get-down" if="enemy-known"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="patrol" doing="patrolling">
    <fire mode="at-will"/>
    <stance to="stand" unless="enemy-known"/>
    <stance to="crouch" if="enemy-known"/>
    <pace to="walk"/>
    <keep-formation optional="true"/>
    <signal name="ready"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="lay-ambush" doing="lying in ambush">
    <fire mode="hold" unless="detected"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <locate place="post"/>
    <locate place="ambush-spot" within-m="7" optional="true"/>
    <follow-path least-s="60" optional="true"/>
    <signal name="in-position"/>
    <run pipe="lie-low"/>
  </pipe>
  <pipe id="creep-up" doing="closing in for the raid">
    <fire mode="hold" unless="detected"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <locate place="post"/>
    <locate place="ambush-spot" within-m="5" optional="true"/>
    <find-path care="covered" optional="true"/>
    <follow-path least-s="60" optional="true"/>
    <signal name="in-position"/>
    <run pipe="lie-low"/>
  </pipe>
  <!-- When the shooting starts early, those who have nothing to shoot at go on to their posts. -->
  <pipe id="press-on" doing="working round for a shot">
    <run pipe="climb-to-post" if="post-aloft" unless="at-post enemy-close" last="true"/>
    <follow-path least-s="25" until="enemy-seen enemy-close"/>
  </pipe>
  <pipe id="firefight" doing="firing from cover">
    <fire mode="suppress"/>
    <pace to="run"/>
    <run pipe="dash-for-cover" optional="true" unless="in-cover prone enemy-close"/>
    <run pipe="get-down"/>
    <acquire optional="true"/>
    <throw ordnance="rocket" at="threat" optional="true" if="enemy-seen"/>
    <throw ordnance="grenade" at="threat" optional="true" if="enemy-known" chance="0.5"/>
    <wait least-s="2" most-s="3"/>
    <run pipe="shift-for-a-shot" optional="true" if="enemy-known" unless="enemy-seen" chance="0.5"/>
  </pipe>
  <pipe id="stack-up" doing="stacking beside the door">
    <fire mode="at-will"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <take-post/>
    <look at="mark"/>
    <wait least-s="2"/>
  </pipe>
  <pipe id="peek" doing="looking round the door">
    <open-door/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="throw-in" doing="throwing a grenade in">
    <run pipe="throw-and-count" optional="true"/>
    <signal name="ready"/>
  </pipe>
  <!-- The word to go in takes most of a second to get round, so it is given before the burst. -->
  <pipe id="throw-and-count">
    <open-door/>
    <wait least-s="0.3"/>
    <throw-in/>
    <wait least-s="1.2"/>
  </pipe>
  <pipe id="blow-a-hole" doing="setting a charge">
    <set-charge/>
    <take-post/>
  </pipe>
  <pipe id="clear-rooms" doing="clearing rooms">
    <fire mode="at-will"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <locate place="room"/>
    <follow-path least-s="5"/>
    <look at="mark"/>
    <throw ordnance="grenade" at="threat" optional="true" if="enemy-seen"/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="advance" doing="advancing">
    <fire mode="at-will"/>
    <stance to="stand"/>
    <pace to="run"/>
    <pace to="walk" if="enemy-close"/>
    <throw ordnance="rocket" at="threat" optional="true" if="enemy-seen"/>
    <throw ordnance="grenade" at="threat" optional="true" if="enemy-seen"/>
    <locate place="post"/>
    <follow-path least-s="3" optional="true"/>
    <signal name="ready" if="at-post"/>
    <wait least-s="1" if="at-post"/>
  </pipe>
  <pipe id="march" doing="advancing">
    <fire mode="at-will"/>
    <stance to="stand"/>
    <pace to="walk"/>
    <throw ordnance="rocket" at="threat" optional="true" if="enemy-seen"/>
    <locate place="post"/>
    <follow-path least-s="6" optional="true"/>
    <signal name="ready" if="at-post"/>
    <wait least-s="1" if="at-post"/>
  </pipe>
  <pipe id="withdraw" doing="withdrawing">
    <throw ordnance="smoke" at="threat" optional="true" if="detected"/>
    <fire mode="hold"/>
    <stance to="stand"/>
    <pace to="run"/>
    <run pipe="fetch-the-fallen" optional="true" unless="carrying enemy-close"/>
    <run pipe="carry-out" if="carrying" last="true"/>
    <locate place="post"/>
    <find-path care="covered" optional="true"/>
    <follow-path least-s="3" optional="true" if="detected"/>
    <follow-path least-s="10" optional="true" until="detected"/>
    <escape if="at-post"/>
    <run pipe="cover-the-retreat" if="detected enemy-known"/>
  </pipe>
  <pipe id="fetch-the-fallen" doing="fetching a fallen mate">
    <lift within-m="22"/>
  </pipe>
  <pipe id="carry-out" doing="carrying a mate out">
    <locate place="post"/>
    <find-path care="covered" optional="true"/>
    <follow-path least-s="10" optional="true"/>
    <escape if="at-post"/>
  </pipe>
  <pipe id="cover-the-retreat" doing="covering the retreat">
    <run pipe="get-down"/>
    <fire mode="suppress"/>
    <signal name="covering"/>
    <wait least-s="2.5"/>
  </pipe>

  <pipe id="take-alive" doing="closing in to stun">
    <fire mode="hold"/>
    <stance to="stand"/>
    <pace to="run"/>
    <stun optional="true"/>
    <signal name="ready"/>
    <fire mode="at-will"/>
    <stance to="crouch"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="pin-the-quarry" doing="firing over its head">
    <fire mode="suppress"/>
    <look at="mark"/>
    <run pipe="get-down"/>
    <wait least-s="2"/>
  </pipe>

  <!-- The Scout. -->
  <pipe id="scout" doing="scouting">
    <fire mode="hold"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <run pipe="observe-from-afar" optional="true"/>
    <run pipe="observe-from-near" optional="true" unless="enemy-known"/>
    <signal name="pinned" if="detected"/>
  </pipe>
  <pipe id="observe-from-afar">
    <locate place="vantage" within-m="36"/>
    <run pipe="observe"/>
  </pipe>
  <pipe id="observe-from-near">
    <locate place="vantage" within-m="20"/>
    <run pipe="observe"/>
  </pipe>
  <pipe id="observe">
    <find-path care="unseen"/>
    <follow-path least-s="45" until="detected enemy-close"/>
    <look at="mark"/>
    <run pipe="take-aim"/>
    <wait least-s="7" until="detected enemy-close"/>
  </pipe>
  <pipe id="return-to-report" doing="returning to report">
    <fire mode="hold"/>
    <locate place="post"/>
    <find-path care="covered"/>
    <follow-path least-s="45"/>
    <signal name="report"/>
  </pipe>
  <pipe id="radio-in">
    <signal name="report"/>
  </pipe>

  <!-- The cover team. -->
  <pipe id="bound" doing="bounding forward">
    <fire mode="hold"/>
    <signal name="moving"/>
    <stance to="stand"/>
    <pace to="run"/>
    <approach fraction="0.15" all-within-m="20" optional="true"/>
    <follow-path least-s="12" optional="true"/>
    <stance to="crouch"/>
    <run pipe="settle-in" if="at-post" last="true"/>
    <end-turn/>
  </pipe>
  <pipe id="settle-in">
    <locate place="ambush-spot" within-m="5" optional="true"/>
    <follow-path least-s="4" optional="true"/>
    <end-turn/>
    <signal name="in-position"/>
  </pipe>
  <pipe id="cover-the-mover" doing="covering the mover">
    <end-turn/>
    <run pipe="get-down"/>
    <look at="mark"/>
    <run pipe="join-in"/>
    <wait least-s="1" most-s="2"/>
    <ask-turn/>
    <wait least-s="1200" until="gunfire"/>
    <run pipe="join-in"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="suppress" doing="keeping their heads down">
    <run pipe="get-down"/>
    <look at="mark"/>
    <run pipe="join-in"/>
    <wait least-s="1"/>
  </pipe>
  <!-- At night a muzzle flash gives one away, so the team keeps quiet until the enemy fires. -->
  <pipe id="join-in">
    <fire mode="suppress" unless="night"/>
    <fire mode="suppress" if="gunfire"/>
  </pipe>
  <pipe id="open-fire">
    <fire mode="suppress"/>
  </pipe>

  <!-- The breach team. -->
  <pipe id="flank" doing="flanking unseen">
    <fire mode="hold"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <locate place="post"/>
    <locate place="ambush-spot" within-m="4" optional="true"/>
    <find-path care="unseen" optional="true"/>
    <follow-path least-s="100" optional="true"/>
    <signal name="in-position"/>
  </pipe>
  <pipe id="wait-for-go" doing="waiting for the go">
    <fire mode="hold"/>
    <stance to="prone"/>
    <look at="mark"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="get-in-range" doing="getting within range">
    <locate place="post"/>
    <find-path care="covered" optional="true"/>
    <follow-path least-s="6" until="enemy-close"/>
  </pipe>
  <pipe id="strike" doing="hitting the position">
    <stance to="crouch"/>
    <run pipe="get-in-range" optional="true" if="short-of-mark" unless="at-post enemy-close"/>
    <look at="mark"/>
    <throw ordnance="rocket" at="mark" optional="true" unless="giving-fire"/>
    <throw ordnance="rocket" at="threat" optional="true" if="giving-fire enemy-seen"/>
    <fire mode="suppress"/>
    <throw ordnance="grenade" at="threat" optional="true"/>
    <wait least-s="3" most-s="4"/>
    <run pipe="shift-for-a-shot" optional="true" unless="enemy-seen"/>
  </pipe>

  <!-- The Leader. -->
  <pipe id="direct-the-assault" doing="directing the assault">
    <run pipe="join-in"/>
    <pace to="run"/>
    <look at="mark"/>
    <run pipe="get-down"/>
    <wait least-s="9" most-s="11"/>
    <stance to="crouch"/>
    <approach fraction="0.25" all-within-m="10" unless="at-post"/>
    <follow-path least-s="8" unless="at-post"/>
    <hide within-m="4" optional="true" unless="in-cover"/>
  </pipe>

  <!-- The Scout, once it has reported, keeps with the Leader. -->
  <pipe id="support-the-assault" doing="supporting the assault">
    <run pipe="direct-the-assault"/>
  </pipe>

  <!-- Aliens. -->
  <pipe id="walk-the-beat" doing="patrolling">
    <stance to="stand"/>
    <pace to="walk"/>
    <wait least-s="3" most-s="9"/>
    <locate place="near-home" within-m="10"/>
    <follow-path least-s="15"/>
  </pipe>
  <pipe id="take-the-gun" doing="taking the gun">
    <pace to="run"/>
    <stance to="crouch"/>
    <man-gun/>
  </pipe>
  <pipe id="keep-watch" doing="keeping watch">
    <run pipe="take-the-gun" optional="true" if="gun-free"/>
    <stance to="stand"/>
    <look at="front"/>
    <wait least-s="5" until="gun-free"/>
  </pipe>
  <pipe id="hold-the-emplacement" doing="holding the emplacement">
    <run pipe="spread-out" if="spare enemy-known" last="true"/>
    <run pipe="take-the-gun" optional="true" if="gun-free"/>
    <stance to="crouch"/>
    <acquire optional="true"/>
    <wait least-s="1" most-s="2" until="gun-free"/>
  </pipe>
  <!-- One rocket should not catch the whole crew. -->
  <pipe id="spread-out" doing="covering the gun's flank">
    <pace to="run"/>
    <run pipe="go-to-the-wing" optional="true" unless="enemy-close"/>
    <run pipe="get-down"/>
    <acquire optional="true"/>
    <wait least-s="5" most-s="7"/>
  </pipe>
  <pipe id="go-to-the-wing">
    <locate place="wing" within-m="9"/>
    <stance to="crouch"/>
    <follow-path least-s="6"/>
  </pipe>
  <pipe id="keep-the-room" doing="keeping the room">
    <stance to="crouch"/>
    <acquire optional="true"/>
    <hide within-m="4" optional="true" unless="in-cover"/>
    <wait least-s="3" most-s="5"/>
  </pipe>
  <pipe id="hold-the-building" doing="holding the building">
    <acquire optional="true"/>
    <run pipe="go-to-a-window" optional="true" if="enemy-known" unless="enemy-seen"/>
    <run pipe="fire-from-the-window" if="at-window enemy-known" last="true"/>
    <run pipe="keep-the-room"/>
    <wait least-s="3" most-s="5" until="enemy-seen"/>
  </pipe>
  <pipe id="go-to-a-window" doing="going to a window">
    <locate place="window" within-m="24"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <follow-path least-s="12"/>
  </pipe>
  <pipe id="fire-from-the-window" doing="firing from a window">
    <run pipe="take-aim"/>
    <wait least-s="4" most-s="6"/>
  </pipe>
  <pipe id="brood" doing="brooding">
    <acquire optional="true"/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="lurk" doing="lurking">
    <pace to="run"/>
    <hide within-m="7" optional="true" unless="enemy-close"/>
    <stance to="prone"/>
    <wait least-s="15" most-s="45" until="enemy-close detected"/>
  </pipe>
  <pipe id="hunt" doing="hunting">
    <fire mode="at-will"/>
    <stance to="stand"/>
    <pace to="run"/>
    <locate place="threat"/>
    <follow-path least-s="0.8"/>
    <wait least-s="0.1"/>
  </pipe>
  <pipe id="flee" doing="fleeing">
    <leave-gun/>
    <fire mode="hold"/>
    <surrender if="enemy-close"/>
    <surrender if="detected" chance="0.5"/>
    <run pipe="run-away" optional="true"/>
    <wait least-s="0.5"/>
    <surrender if="enemy-close enemy-seen"/>
    <escape/>
  </pipe>
  <pipe id="bolt" doing="fleeing">
    <fire mode="hold"/>
    <run pipe="run-away" optional="true"/>
    <escape/>
  </pipe>
  <pipe id="run-away">
    <stance to="stand"/>
    <pace to="run"/>
    <locate place="away" within-m="30"/>
    <follow-path least-s="10"/>
  </pipe>

  <!-- Civilians. -->
  <pipe id="stroll" doing="walking">
    <stance to="stand"/>
    <pace to="walk"/>
    <locate place="near-home" within-m="22"/>
    <follow-path least-s="30"/>
    <wait least-s="2" most-s="6"/>
  </pipe>
  <pipe id="follow-the-group" doing="walking">
    <stance to="stand"/>
    <pace to="walk"/>
    <locate place="group" within-m="5"/>
    <follow-path least-s="10"/>
    <wait least-s="1" most-s="3"/>
  </pipe>
</rules>
