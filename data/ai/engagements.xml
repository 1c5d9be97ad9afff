<?xml version="1.0" encoding="UTF-8"?>
<!-- How the squad goes about an objective, and the characters of those who have a part in one. -->
<rules>
  <pipe id="sneak" doing="keeping out of sight">
    <fire mode="hold" unless="detected"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <run pipe="sneak-to-post" optional="true" unless="at-post"/>
    <signal name="ready"/>
    <stance to="prone" unless="detected"/>
    <run pipe="lie-low"/>
  </pipe>
  <pipe id="sneak-to-post">
    <locate place="post"/>
    <find-path care="unseen"/>
    <follow-path least-s="60"/>
  </pipe>
  <pipe id="travel" doing="closing in">
    <fire mode="at-will"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <locate place="post"/>
    <find-path care="covered" optional="true"/>
    <follow-path least-s="30" optional="true"/>
    <hide within-m="3" optional="true"/>
    <look at="mark"/>
    <wait least-s="1" most-s="2"/>
    <signal name="ready"/>
    <wait least-s="1200"/>
  </pipe>
  <!-- They fire as they run, keep low once they see an enemy, and stop only when they are forced to. -->
  <pipe id="dash" doing="running for it">
    <fire mode="suppress"/>
    <stance to="stand"/>
    <pace to="run"/>
    <locate place="post" optional="true"/>
    <follow-path least-s="30" until="enemy-seen" optional="true" unless="enemy-seen"/>
    <stance to="crouch"/>
    <throw ordnance="rocket" at="threat" optional="true" if="enemy-seen"/>
    <run pipe="go-to-post" optional="true"/>
    <signal name="ready"/>
    <run pipe="get-down"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="work" doing="seeing to the objective">
    <fire mode="at-will"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <run pipe="go-to-post"/>
    <signal name="ready"/>
    <wait least-s="3"/>
  </pipe>
  <pipe id="guard-the-work" doing="watching outwards">
    <fire mode="at-will"/>
    <stance to="crouch"/>
    <pace to="run"/>
    <run pipe="go-to-post" optional="true"/>
    <locate place="ambush-spot" within-m="3" optional="true"/>
    <follow-path least-s="4" optional="true"/>
    <look at="mark"/>
    <signal name="ready"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="extract" doing="making for the transport">
    <fire mode="at-will"/>
    <stance to="stand"/>
    <pace to="run"/>
    <run pipe="go-back-for-the-fallen" optional="true" unless="carrying enemy-seen"/>
    <run pipe="make-for-post" optional="true" unless="at-post"/>
    <stance to="crouch" if="at-post"/>
    <look at="mark"/>
    <wait least-s="1" if="at-post"/>
  </pipe>
  <pipe id="go-back-for-the-fallen" doing="fetching a fallen mate">
    <lift within-m="120"/>
  </pipe>
  <pipe id="make-for-post">
    <locate place="post"/>
    <find-path care="covered" optional="true"/>
    <follow-path least-s="6"/>
  </pipe>

  <!-- Its home is an objective, which fails if it is left there for long enough. -->
  <character id="wrecker" start="going" danger="soldier" panic="panic">
    <state id="on-task">
      <on id="abort" to="fleeing"/>
    </state>
    <state id="going" name="Making for its goal" in="on-task" pipe="go-home"/>
    <state id="fleeing" name="Fleeing" pipe="flee"/>
  </character>
  <character id="alerted-wrecker" extends="wrecker" start="idle">
    <state id="idle" name="Idle" in="on-task" pipe="stand-by">
      <on id="enemy-found" to="going"/>
    </state>
  </character>
  <pipe id="go-home" doing="making for its goal">
    <fire mode="at-will"/>
    <stance to="stand"/>
    <pace to="walk"/>
    <pace to="run" if="enemy-known"/>
    <locate place="home"/>
    <follow-path least-s="30" optional="true"/>
    <stance to="crouch"/>
    <wait least-s="3"/>
  </pipe>

  <!-- It keeps its room for a while after the alarm, and then runs for the edge of the map. -->
  <character id="fugitive" start="idle" danger="soldier">
    <state id="idle" name="Idle" pipe="stand-by">
      <on id="enemy-found" to="packing"/>
    </state>
    <state id="packing" name="Making ready" pipe="make-ready">
      <on id="done" to="slipping-away"/>
    </state>
    <state id="slipping-away" name="Slipping away" pipe="slip-away"/>
  </character>
  <pipe id="make-ready" doing="making ready to go">
    <stance to="crouch"/>
    <wait least-s="85" most-s="95"/>
  </pipe>
  <pipe id="slip-away" doing="slipping away">
    <stance to="stand"/>
    <pace to="run"/>
    <locate place="post"/>
    <find-path care="unseen" optional="true"/>
    <follow-path least-s="60" optional="true"/>
    <escape if="at-post"/>
    <wait least-s="1"/>
  </pipe>

  <!-- Someone who hides until a soldier comes, and then goes where they are told. -->
  <danger id="ward">
    <cause id="hit" priority="5" pipe="hit-the-ground" rest-s="3"/>
    <cause id="explosion" priority="4" pipe="hit-the-ground" rest-s="3"/>
    <cause id="blaze" priority="6" pipe="get-clear"/>
  </danger>
  <character id="ward" start="hiding" danger="ward">
    <state id="hiding" name="Hiding" pipe="keep-hidden">
      <on id="advance" to="following"/>
    </state>
    <state id="following" name="Following" pipe="keep-up"/>
  </character>
  <pipe id="keep-hidden" doing="hiding">
    <stance to="prone"/>
    <wait least-s="1200"/>
  </pipe>
  <pipe id="keep-up" doing="keeping up">
    <pace to="run"/>
    <stance to="stand" unless="at-post"/>
    <stance to="prone" if="at-post"/>
    <wait least-s="1" if="at-post" last="true"/>
    <locate place="post"/>
    <find-path care="covered" optional="true"/>
    <follow-path least-s="3"/>
  </pipe>
</rules>
