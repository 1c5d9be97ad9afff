<?xml version="1.0" encoding="UTF-8"?>
<!-- Characters: nested states, each with the pipe that carries it out and a handler for each signal that it heeds.
     A state inherits the handlers of the state that it is in, and a character everything of the one it extends. -->
<rules>
  <!-- Anyone, soldier or alien, who manoeuvres under a leader. -->
  <character id="fighter" start="idle" danger="soldier" panic="panic" follows-leader="true" takes-roles="true">
    <state id="on-duty">
      <on id="rally" to="rallied"/>
      <on id="patrol" to="patrolling"/>
      <on id="ambush" to="ambushing"/>
      <on id="raid" to="raiding"/>
      <on id="stack" to="stacking"/>
      <on id="clear" to="clearing"/>
      <on id="advance" to="advancing"/>
      <on id="breach" to="breaching"/>
      <on id="seize" to="seizing"/>
      <on id="pin" to="pinning"/>
      <on id="sneak" to="sneaking"/>
      <on id="travel" to="travelling"/>
      <on id="dash" to="dashing"/>
      <on id="work" to="working"/>
      <on id="guard" to="guarding"/>
      <on id="extract" to="extracting"/>
      <on id="abort" to="withdrawing"/>
    </state>
    <state id="idle" name="Idle" in="on-duty" pipe="stand-by"/>
    <state id="rallied" name="Rallied" in="on-duty" pipe="rally"/>
    <state id="breaching" name="Breaching" in="on-duty" pipe="breach">
      <on id="done" to="at-objective"/>
      <on id="failed" to="at-objective"/>
    </state>
    <state id="at-objective" name="At objective" in="on-duty" pipe="hold-objective"/>
    <state id="patrolling" name="Patrolling" in="on-duty" pipe="patrol"/>
    <state id="lying-up" name="Lying up" in="on-duty">
      <on id="go" to="firing"/>
    </state>
    <state id="ambushing" name="Ambushing" in="lying-up" pipe="lay-ambush"/>
    <state id="raiding" name="Raiding" in="lying-up" pipe="creep-up">
      <on id="go" to="pressing-on"/>
    </state>
    <state id="pressing-on" name="Pressing on" in="on-duty" pipe="press-on">
      <on id="done" to="firing"/>
      <on id="failed" to="firing"/>
    </state>
    <state id="firing" name="Firing" in="on-duty" pipe="firefight"/>
    <state id="stacking" name="Stacking" in="on-duty" pipe="stack-up">
      <on id="peek" insert="peek"/>
      <on id="throw-in" to="throwing-in"/>
      <on id="blow" to="blowing"/>
    </state>
    <state id="opening" name="Opening" in="on-duty">
      <on id="done" to="stacking"/>
      <on id="failed" to="stacking"/>
    </state>
    <state id="throwing-in" name="Throwing in" in="opening" pipe="throw-in"/>
    <state id="blowing" name="Blowing a hole" in="opening" pipe="blow-a-hole"/>
    <state id="clearing" name="Clearing" in="on-duty" pipe="clear-rooms"/>
    <state id="advancing" name="Advancing" in="on-duty" pipe="advance"/>
    <state id="seizing" name="Seizing" in="on-duty" pipe="take-alive"/>
    <state id="pinning" name="Pinning" in="on-duty" pipe="pin-the-quarry"/>
    <state id="sneaking" name="Sneaking" in="on-duty" pipe="sneak"/>
    <state id="travelling" name="Closing in" in="on-duty" pipe="travel"/>
    <state id="dashing" name="Dashing" in="on-duty" pipe="dash"/>
    <state id="working" name="Working" in="on-duty" pipe="work"/>
    <state id="guarding" name="Guarding" in="on-duty" pipe="guard-the-work"/>
    <state id="extracting" name="Pulling out" in="on-duty" pipe="extract"/>
    <state id="withdrawing" name="Withdrawing" in="on-duty" pipe="withdraw"/>

    <reply id="reloading" pipe="cover-a-mate" if="enemy-seen" unless="bounding seizing holding-fire"/>
    <reply id="moving" pipe="cover-a-mate" if="enemy-seen" unless="bounding seizing holding-fire"/>
    <reply id="target" pipe="cover-a-mate" if="enemy-known" unless="bounding seizing holding-fire"/>
    <reply id="medic" pipe="first-aid" unless="enemy-seen enemy-close detected bounding seizing holding-fire"/>
    <reply id="man-down" pipe="first-aid" unless="enemy-seen enemy-close detected bounding seizing holding-fire"/>
    <reply id="rescue" pipe="rescue"/>
    <reply id="screen" pipe="lay-smoke"/>
  </character>

  <character id="scout" extends="fighter">
    <state id="rallied">
      <on id="scout" to="scouting"/>
    </state>
    <state id="on-duty">
      <on id="execute" to="supporting"/>
    </state>
    <state id="supporting" name="Supporting" in="on-duty" pipe="support-the-assault">
      <on id="go" insert="open-fire"/>
    </state>
    <state id="out" name="Out" in="on-duty">
      <on id="recall" to="returning" insert="radio-in"/>
    </state>
    <state id="scouting" name="Scouting" in="out" pipe="scout">
      <on id="done" to="returning"/>
      <on id="pinned" to="returning" insert="radio-in"/>
    </state>
    <state id="returning" name="Returning" in="out" pipe="return-to-report">
      <on id="done" to="rallied"/>
      <on id="failed" to="rallied" insert="radio-in"/>
    </state>
  </character>

  <character id="cover" extends="fighter">
    <state id="on-duty">
      <on id="your-turn" to="moving-up"/>
      <on id="recall" to="in-position" insert="dig-in"/>
      <on id="go" to="in-position" insert="open-fire"/>
    </state>
    <state id="moving-up" name="Moving up" in="on-duty" pipe="bound">
      <on id="done" to="engaging"/>
      <on id="in-position" to="in-position"/>
    </state>
    <state id="engaging" name="Engaging" in="on-duty" pipe="cover-the-mover"/>
    <state id="in-position" name="In position" in="on-duty" pipe="suppress">
      <on id="recall"/>
      <on id="go" insert="open-fire"/>
    </state>
  </character>

  <character id="breach" extends="fighter">
    <state id="on-duty">
      <on id="move-up" to="moving-up"/>
      <on id="go" to="engaging"/>
    </state>
    <state id="moving-up" name="Moving up" in="on-duty" pipe="flank">
      <on id="in-position" to="in-position"/>
      <on id="recall" to="in-position" insert="dig-in"/>
    </state>
    <state id="in-position" name="In position" in="on-duty" pipe="wait-for-go"/>
    <state id="engaging" name="Engaging" in="on-duty" pipe="strike"/>
  </character>

  <character id="leader" extends="fighter">
    <state id="on-duty">
      <on id="execute" to="executing"/>
    </state>
    <state id="executing" name="Executing" in="on-duty" pipe="direct-the-assault">
      <on id="go" insert="open-fire"/>
    </state>
  </character>

  <!-- An alien takes the same roles as a soldier, and starts as Cover. -->
  <character id="guard" extends="cover">
    <state id="idle" name="Idle" pipe="walk-the-beat"/>
    <state id="withdrawing" name="Withdrawing" pipe="flee"/>
  </character>
  <character id="guard-breach" extends="breach">
    <state id="withdrawing" name="Withdrawing" pipe="flee"/>
  </character>
  <character id="guard-leader" extends="leader">
    <state id="withdrawing" name="Withdrawing" pipe="flee"/>
  </character>

  <character id="juggernaut" extends="fighter" danger="fearless" takes-roles="false">
    <state id="idle" name="Idle" pipe="walk-the-beat"/>
    <state id="on-duty">
      <on id="go" to="advancing"/>
      <on id="ambush" to="advancing"/>
      <on id="raid" to="advancing"/>
    </state>
    <state id="advancing" name="Advancing" pipe="march"/>
    <state id="withdrawing" name="Withdrawing" pipe="bolt"/>
  </character>

  <!-- It has no danger machine: it lies in wait for whatever it knows of, and then heeds nothing but the hunt. -->
  <character id="beast" start="prowling" follows-leader="true">
    <state id="wild">
      <on id="abort" to="fleeing"/>
    </state>
    <state id="loose" name="Loose" in="wild">
      <on id="enemy-found" to="lurking"/>
      <on id="patrol" to="following"/>
      <on id="clear" to="searching"/>
      <on id="ambush" to="lurking"/>
      <on id="raid" to="hunting"/>
      <on id="advance" to="hunting"/>
      <on id="go" to="hunting"/>
    </state>
    <state id="prowling" name="Prowling" in="loose" pipe="walk-the-beat"/>
    <state id="following" name="Following" in="loose" pipe="patrol"/>
    <state id="searching" name="Searching" in="loose" pipe="clear-rooms"/>
    <state id="lurking" name="Lurking" in="wild" pipe="lurk">
      <on id="done" to="hunting"/>
    </state>
    <state id="hunting" name="Hunting" in="wild" pipe="hunt">
      <on id="failed" to="prowling"/>
    </state>
    <state id="fleeing" name="Fleeing" pipe="bolt"/>
  </character>

  <character id="gunner" start="idle" danger="gunner" panic="panic">
    <state id="posted">
      <on id="abort" to="fleeing"/>
    </state>
    <state id="idle" name="Idle" in="posted" pipe="keep-watch">
      <on id="enemy-found" to="engaging"/>
    </state>
    <state id="engaging" name="Engaging" in="posted" pipe="hold-the-emplacement"/>
    <state id="fleeing" name="Fleeing" pipe="flee"/>
  </character>

  <character id="keeper" extends="gunner" danger="soldier">
    <state id="idle" name="Idle" pipe="walk-the-beat"/>
    <state id="engaging" name="Engaging" pipe="hold-the-building"/>
  </character>

  <!-- It keeps its room whatever becomes of the rest. -->
  <character id="warden" start="idle" danger="soldier">
    <state id="idle" name="Idle" pipe="stand-by">
      <on id="enemy-found" to="engaging"/>
    </state>
    <state id="engaging" name="Engaging" pipe="keep-the-room"/>
  </character>

  <character id="root" start="brooding">
    <state id="brooding" name="Brooding" pipe="brood"/>
  </character>

  <character id="civilian" start="walking" danger="civilian">
    <state id="walking" name="Walking" pipe="follow-the-group"/>
  </character>
  <character id="civilian-leader" start="walking" danger="civilian-leader">
    <state id="walking" name="Walking" pipe="stroll"/>
  </character>
</rules>
