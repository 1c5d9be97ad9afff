<?xml version="1.0" encoding="UTF-8"?>
<!-- The characters of vehicles, and of those who ride in them. -->
<rules>
  <character id="armoured-car" start="escorting">
    <state id="escorting" name="Escorting" pipe="screen-the-squad">
      <on id="abort" to="withdrawing"/>
    </state>
    <state id="withdrawing" name="Withdrawing" pipe="drive-out"/>
  </character>
  <character id="drone" extends="armoured-car">
    <state id="escorting" name="Scouting" pipe="fly-ahead"/>
  </character>
  <pipe id="screen-the-squad" doing="screening the squad">
    <fire mode="hold"/>
    <fire mode="suppress" if="side-fighting"/>
    <pace to="run"/>
    <locate place="van" within-m="7"/>
    <follow-path least-s="4" optional="true"/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="fly-ahead" doing="looking ahead">
    <pace to="run"/>
    <locate place="van" within-m="22" unless="detected"/>
    <locate place="van" within-m="0" if="detected"/>
    <follow-path least-s="4" optional="true"/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="drive-out" doing="withdrawing">
    <pace to="run"/>
    <run pipe="go-to-post" optional="true"/>
    <wait least-s="2"/>
  </pipe>

  <!-- A trained crew stays in until its vehicle is about to fail. -->
  <danger id="crew">
    <cause id="hit" priority="5" pipe="abandon-the-vehicle" if="vehicle-failing" rest-s="3"/>
    <cause id="explosion" priority="4" pipe="abandon-the-vehicle" if="vehicle-failing" rest-s="3"/>
    <cause id="blaze" priority="6" pipe="get-clear"/>
  </danger>
  <character id="crew" start="riding" danger="crew">
    <state id="riding" name="Riding" pipe="ride">
      <on id="failed" to="on-foot"/>
    </state>
    <state id="on-foot" name="On foot" pipe="tag-along"/>
  </character>
  <pipe id="ride" doing="riding">
    <stance to="crouch"/>
    <pace to="run"/>
    <board/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="abandon-the-vehicle" doing="bailing out">
    <stance to="prone"/>
    <bail-out/>
    <wait least-s="6"/>
    <wait least-s="60" until="calm"/>
  </pipe>
  <pipe id="tag-along" doing="keeping up">
    <stance to="crouch"/>
    <locate place="van" within-m="0"/>
    <follow-path least-s="4" optional="true"/>
    <wait least-s="3"/>
  </pipe>

  <!-- It sets out when a soldier comes, and stops whenever none is near. -->
  <character id="convoy-vehicle" start="parked">
    <state id="parked" name="Parked" pipe="stand-by">
      <on id="advance" to="driving"/>
    </state>
    <state id="driving" name="Driving" pipe="drive-on"/>
  </character>
  <pipe id="drive-on" doing="driving">
    <wait least-s="1" if="unescorted" last="true"/>
    <pace to="walk"/>
    <locate place="post"/>
    <follow-path least-s="120" until="unescorted"/>
    <wait least-s="1"/>
  </pipe>

  <danger id="passenger">
    <cause id="enemy-detected" priority="3" pipe="bail-out-and-crawl" if="enemy-seen" rest-s="15"/>
    <cause id="fire" priority="3" pipe="bail-out-and-crawl" if="gunfire" rest-s="15"/>
    <cause id="hit" priority="4" pipe="bail-out-and-crawl" rest-s="8"/>
    <cause id="enemy-near" priority="5" pipe="bail-out-and-crawl" rest-s="8"/>
    <cause id="explosion" priority="2" pipe="bail-out-and-crawl" rest-s="15"/>
    <cause id="blaze" priority="6" pipe="get-clear"/>
  </danger>
  <danger id="driver" extends="passenger" heeds-only-first="true">
    <cause id="enemy-detected" pipe="bail-out-and-freeze"/>
    <cause id="fire" pipe="bail-out-and-freeze"/>
    <cause id="hit" pipe="bail-out-and-freeze"/>
    <cause id="enemy-near" pipe="bail-out-and-freeze"/>
    <cause id="explosion" pipe="bail-out-and-freeze"/>
  </danger>
  <character id="passenger" start="riding" danger="passenger">
    <state id="riding" name="Riding" pipe="ride">
      <on id="failed" to="on-foot"/>
    </state>
    <state id="on-foot" name="On foot" pipe="keep-up"/>
  </character>
  <character id="driver" extends="passenger" danger="driver"/>
  <pipe id="bail-out-and-crawl">
    <run pipe="crawl-clear" chance="0.85"/>
  </pipe>
  <pipe id="crawl-clear" doing="keeping low">
    <stance to="prone"/>
    <bail-out/>
    <locate place="aside" within-m="6" optional="true"/>
    <follow-path least-s="6" optional="true"/>
    <run pipe="crawl-on" optional="true" unless="calm"/>
    <run pipe="crawl-on" optional="true" unless="calm"/>
  </pipe>
  <pipe id="crawl-on">
    <locate place="away" within-m="4" optional="true"/>
    <follow-path least-s="6" blocks="false" optional="true"/>
    <wait least-s="6" most-s="10" until="calm"/>
  </pipe>
  <pipe id="bail-out-and-freeze">
    <run pipe="lie-still" chance="0.6"/>
  </pipe>
  <pipe id="lie-still" doing="staying put">
    <stance to="prone"/>
    <bail-out/>
    <wait least-s="4"/>
    <wait least-s="176" most-s="356" until="calm"/>
  </pipe>
</rules>
