<?xml version="1.0" encoding="UTF-8"?>
<!-- What each cause of danger is worth, and the pipes that react to it. A cause with no pipe is ignored. -->
<rules>
  <danger id="soldier">
    <cause id="enemy-detected" priority="3" pipe="face-the-enemy" unless="going-in seizing bounding rescuing holding-fire" rest-s="6"/>
    <cause id="fire" priority="4" pipe="take-cover" unless="going-in carrying seizing bounding rescuing" rest-s="4"/>
    <cause id="hit" priority="5" pipe="dive-for-cover" unless="going-in carrying seizing bounding rescuing" rest-s="3"/>
    <cause id="enemy-near" priority="1" pipe="defend-oneself" unless="going-in seizing" rest-s="0.5"/>
    <cause id="explosion" priority="4" pipe="hit-the-ground" unless="going-in rescuing" rest-s="3"/>
    <cause id="dead-body-group" priority="1" pipe="inspect-the-body" unless="enemy-known rescuing holding-fire"/>
    <cause id="dead-body" priority="1" pipe="inspect-the-body" unless="enemy-known rescuing holding-fire" rest-s="20"/>
    <cause id="scream" priority="2" pipe="turn-to-look" unless="going-in enemy-seen seizing bounding rescuing" rest-s="8"/>
    <cause id="can-fire" priority="2" pipe="halt-and-shoot" unless="going-in seizing bounding rescuing holding-fire giving-fire" rest-s="3"/>
    <cause id="dread" priority="7" pipe="freeze-up" rest-s="60"/>
    <cause id="friend-down" priority="5" pipe="answer-for-a-friend" if="enemy-known" unless="going-in carrying seizing rescuing"/>
    <cause id="blaze" priority="6" pipe="get-clear"/>
  </danger>

  <!-- Gunners are loath to leave their emplacement, and do not stop what they are doing to shoot. -->
  <danger id="gunner">
    <cause id="enemy-detected" priority="3" pipe="turn-to-look" unless="enemy-seen" rest-s="6"/>
    <cause id="fire" priority="4" pipe="duck" rest-s="2.5"/>
    <cause id="hit" priority="5" pipe="duck" rest-s="1"/>
    <cause id="explosion" priority="4" pipe="duck"/>
    <cause id="blaze" priority="6" pipe="get-clear"/>
  </danger>

  <!-- Too big or too sure of itself to take cover. -->
  <danger id="fearless">
    <cause id="enemy-detected" priority="3" pipe="turn-to-look" unless="enemy-seen" rest-s="6"/>
    <cause id="hit" priority="5" pipe="turn-to-look" unless="enemy-seen" rest-s="3"/>
    <cause id="can-fire" priority="2" pipe="stand-and-shoot" rest-s="3"/>
    <cause id="blaze" priority="6" pipe="get-clear"/>
  </danger>

  <danger id="civilian">
    <cause id="enemy-detected" priority="3" pipe="scurry"/>
    <cause id="fire" priority="3" pipe="scurry"/>
    <cause id="hit" priority="4" pipe="scurry"/>
    <cause id="enemy-near" priority="5" pipe="run-for-it"/>
    <cause id="explosion" priority="2" pipe="scurry"/>
    <cause id="dead-body-group" priority="1" pipe="scurry"/>
    <cause id="dead-body" priority="1" pipe="scurry"/>
    <cause id="scream" priority="1"/>
    <cause id="can-fire" priority="1"/>
    <cause id="blaze" priority="6" pipe="get-clear"/>
  </danger>
  <danger id="civilian-leader" extends="civilian" heeds-only-first="true">
    <cause id="enemy-detected" pipe="freeze"/>
    <cause id="fire" pipe="freeze"/>
    <cause id="hit" pipe="freeze"/>
    <cause id="enemy-near" pipe="freeze"/>
    <cause id="explosion" pipe="freeze"/>
    <cause id="dead-body-group" pipe="freeze"/>
    <cause id="dead-body" pipe="freeze"/>
  </danger>

  <pipe id="face-the-enemy" doing="facing the enemy">
    <run pipe="take-aim" unless="prone"/>
    <look at="cause"/>
    <wait least-s="0.8" until="enemy-seen"/>
  </pipe>
  <pipe id="take-cover" doing="taking cover">
    <look at="cause"/>
    <run pipe="dash-for-cover" optional="true" unless="in-cover prone"/>
    <run pipe="get-down"/>
    <wait least-s="1" most-s="2"/>
  </pipe>
  <pipe id="dive-for-cover" doing="diving for cover">
    <look at="cause"/>
    <run pipe="dash-for-cover" optional="true" unless="in-cover prone"/>
    <stance to="prone" unless="enemy-close"/>
    <wait least-s="2" most-s="3" until="enemy-close"/>
    <run pipe="shift" optional="true" unless="enemy-close"/>
  </pipe>
  <pipe id="dash-for-cover">
    <stance to="crouch"/>
    <hide within-m="8"/>
  </pipe>
  <!-- Nobody comes up where they went down. -->
  <pipe id="shift" doing="shifting before rising">
    <locate place="aside" within-m="2.5"/>
    <follow-path least-s="2"/>
  </pipe>
  <pipe id="defend-oneself" doing="fighting at close quarters">
    <fire mode="at-will"/>
    <acquire/>
    <run pipe="take-aim"/>
    <wait least-s="1.5" most-s="2.5" until="target-down"/>
  </pipe>
  <pipe id="hit-the-ground" doing="hitting the ground">
    <stance to="prone"/>
    <wait least-s="1.5" most-s="2.5"/>
  </pipe>
  <pipe id="get-clear" doing="getting clear of the fire">
    <leave-gun/>
    <stance to="stand"/>
    <locate place="safety" within-m="14"/>
    <follow-path least-s="6"/>
    <stance to="crouch"/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="inspect-the-body" doing="inspecting a body">
    <stance to="crouch"/>
    <pace to="walk"/>
    <locate place="cause"/>
    <follow-path least-s="5" until="enemy-known"/>
    <wait least-s="1.5" until="enemy-known"/>
  </pipe>
  <pipe id="turn-to-look" doing="looking round">
    <look at="cause"/>
    <wait least-s="1" until="enemy-seen"/>
  </pipe>
  <pipe id="halt-and-shoot" doing="shooting">
    <acquire/>
    <run pipe="get-down" unless="prone"/>
    <throw ordnance="grenade" at="threat" optional="true" chance="0.25"/>
    <wait least-s="4" most-s="8" until="target-down suppressed"/>
  </pipe>
  <pipe id="stand-and-shoot" doing="shooting">
    <acquire/>
    <throw ordnance="rocket" at="threat" optional="true" chance="0.5"/>
    <wait least-s="4" most-s="8" until="target-down"/>
  </pipe>
  <pipe id="duck" doing="ducking">
    <stance to="prone"/>
    <run pipe="duck-long" if="attackers-close" last="true"/>
    <leave-gun/>
    <run pipe="stay-down"/>
  </pipe>
  <pipe id="stay-down">
    <locate place="aside" within-m="1.6" optional="true"/>
    <follow-path least-s="2" blocks="false" optional="true"/>
    <wait least-s="2" most-s="4"/>
  </pipe>
  <pipe id="duck-long">
    <leave-gun/>
    <locate place="aside" within-m="1.6" optional="true"/>
    <follow-path least-s="2" blocks="false" optional="true"/>
    <wait least-s="5" most-s="7"/>
  </pipe>
  <pipe id="scurry" doing="keeping low">
    <stance to="stand"/>
    <stance to="prone" chance="0.85"/>
    <locate place="group" within-m="5"/>
    <follow-path least-s="6" most-s="10" blocks="false" optional="true"/>
    <wait least-s="6" most-s="10"/>
  </pipe>
  <pipe id="run-for-it" doing="running for it">
    <run pipe="run-away"/>
  </pipe>
  <pipe id="freeze" doing="staying put">
    <stance to="prone" chance="0.6"/>
    <locate place="here"/>
    <wait least-s="180" most-s="360"/>
  </pipe>

  <!-- Panic outranks everything, the player's orders too. -->
  <pipe id="panic" doing="panicking">
    <leave-gun/>
    <run pipe="cower" chance="0.5" last="true"/>
    <stance to="stand"/>
    <pace to="run"/>
    <locate place="away" within-m="14"/>
    <follow-path least-s="4"/>
    <run pipe="cower"/>
  </pipe>
  <pipe id="cower">
    <stance to="prone"/>
    <wait least-s="4" most-s="6"/>
  </pipe>

  <!-- Replies to a mate's call-out. -->
  <pipe id="cover-a-mate" doing="covering a mate">
    <signal name="covering"/>
    <fire mode="suppress"/>
    <wait least-s="1.5" most-s="2"/>
  </pipe>
  <pipe id="first-aid" doing="giving first aid">
    <stance to="crouch"/>
    <give-aid/>
  </pipe>

  <!-- Replies to the leader, about a mate who is down. The call of "moving" brings covering fire. -->
  <pipe id="rescue" doing="going to a fallen mate">
    <signal name="moving" if="enemy-known"/>
    <fire mode="hold"/>
    <stance to="stand"/>
    <locate place="caller"/>
    <follow-path least-s="25"/>
    <run pipe="drag-to-cover" optional="true" if="exposed" unless="mate-fading"/>
    <run pipe="first-aid"/>
    <run pipe="drag-to-cover" optional="true" if="exposed"/>
  </pipe>
  <pipe id="drag-to-cover" doing="dragging a mate to cover">
    <locate place="shelter" within-m="8"/>
    <signal name="moving"/>
    <fire mode="hold"/>
    <stance to="crouch"/>
    <drag/>
  </pipe>
  <pipe id="lay-smoke" doing="laying smoke for a fallen mate">
    <run pipe="get-within-a-throw" unless="can-screen"/>
    <throw ordnance="smoke" at="screen"/>
  </pipe>
  <pipe id="get-within-a-throw">
    <stance to="crouch"/>
    <locate place="caller"/>
    <follow-path least-s="12" until="can-screen"/>
  </pipe>
</rules>
