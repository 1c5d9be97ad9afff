<?xml version="1.0" encoding="UTF-8"?>
<!-- The pipes that traits and perks lay over a soldier's character. One may run the pipe that it stands in for. -->
<rules>
  <!-- Traits. -->
  <pipe id="go-unbidden" doing="going to a fallen mate unbidden">
    <signal name="moving" if="enemy-known"/>
    <stance to="crouch"/>
    <give-aid optional="true"/>
    <run pipe="drag-to-cover" optional="true" if="exposed"/>
  </pipe>
  <pipe id="jump-the-go" doing="not waiting for the go">
    <acquire/>
    <run pipe="take-aim" unless="prone-shot"/>
    <fire mode="at-will"/>
    <wait least-s="3" most-s="5" until="target-down"/>
  </pipe>
  <pipe id="freeze-up" doing="frozen with fear">
    <fire mode="hold"/>
    <look at="cause"/>
    <wait least-s="2.5" most-s="4"/>
  </pipe>
  <pipe id="shoot-back" doing="shooting back">
    <fire mode="suppress"/>
    <look at="cause"/>
    <acquire optional="true"/>
    <run pipe="take-aim" unless="prone"/>
    <wait least-s="2" most-s="3" until="target-down"/>
  </pipe>
  <pipe id="hug-the-ground" doing="hugging the ground" only-with="pipe:take-cover">
    <look at="cause"/>
    <stance to="prone"/>
    <wait least-s="1.5" most-s="2" until="enemy-close"/>
    <run pipe="take-cover"/>
  </pipe>
  <pipe id="run-amok" doing="charging">
    <fire mode="suppress"/>
    <stance to="stand"/>
    <pace to="run"/>
    <locate place="threat"/>
    <follow-path least-s="3" most-s="5" until="enemy-close"/>
    <stance to="crouch"/>
    <wait least-s="2"/>
  </pipe>
  <pipe id="hang-back" doing="hanging back at the door" only-with="pipe:clear-rooms">
    <wait least-s="1.5" most-s="2.5"/>
    <run pipe="clear-rooms"/>
  </pipe>
  <pipe id="spray" doing="spraying the place" only-with="pipe:face-the-enemy">
    <look at="cause"/>
    <fire mode="suppress"/>
    <run pipe="face-the-enemy"/>
    <wait least-s="2" most-s="3"/>
  </pipe>
  <pipe id="cover-first" doing="getting into cover first" only-with="pipe:face-the-enemy">
    <hide within-m="4" optional="true"/>
    <run pipe="face-the-enemy"/>
  </pipe>
  <pipe id="stay-under" doing="unable to get up">
    <stance to="prone"/>
    <fire mode="hold"/>
    <wait least-s="6" most-s="8" until="enemy-close"/>
  </pipe>
  <pipe id="take-a-breath" doing="taking a breath">
    <run pipe="get-down"/>
    <wait least-s="1"/>
  </pipe>
  <pipe id="shy-away" doing="running from the blast">
    <stance to="crouch"/>
    <locate place="away" within-m="7"/>
    <follow-path least-s="2.5"/>
  </pipe>
  <pipe id="answer-for-a-friend" doing="firing for a fallen friend">
    <fire mode="suppress"/>
    <run pipe="get-down"/>
    <wait least-s="3" most-s="4"/>
  </pipe>

  <!-- Perks. -->
  <pipe id="lead-from-the-front" doing="leading from the front" only-with="pipe:join-in">
    <run pipe="join-in"/>
    <pace to="run"/>
    <stance to="crouch"/>
    <approach fraction="0.35" all-within-m="12"/>
    <follow-path least-s="8"/>
    <hide within-m="4" optional="true" unless="in-cover"/>
    <look at="mark"/>
    <run pipe="get-down"/>
    <wait least-s="3" most-s="4"/>
  </pipe>
  <pipe id="smoke-and-cover" doing="laying smoke" only-with="pipe:take-cover">
    <throw ordnance="smoke" at="threat" optional="true"/>
    <run pipe="take-cover"/>
  </pipe>
  <pipe id="call-the-target" doing="calling the target" only-with="pipe:halt-and-shoot">
    <signal name="target"/>
    <run pipe="halt-and-shoot"/>
  </pipe>
  <pipe id="drop-and-crawl" doing="crawling out of the fire" only-with="pipe:shift">
    <stance to="prone"/>
    <run pipe="shift" optional="true"/>
    <look at="cause"/>
    <wait least-s="1" most-s="2"/>
  </pipe>
  <pipe id="fire-and-shift" doing="firing and shifting">
    <acquire/>
    <run pipe="take-aim"/>
    <wait least-s="2.5" most-s="3" until="target-down"/>
    <locate place="aside" within-m="5"/>
    <follow-path least-s="3"/>
  </pipe>
  <pipe id="observe-closely" doing="scouting from close by" only-with="pipe:observe">
    <locate place="vantage" within-m="26"/>
    <run pipe="observe"/>
  </pipe>
  <pipe id="take-overwatch" doing="keeping overwatch">
    <stance to="crouch"/>
    <pace to="run"/>
    <run pipe="find-a-view" optional="true" unless="enemy-seen"/>
    <look at="mark"/>
    <run pipe="get-down"/>
    <fire mode="at-will" if="gunfire"/>
    <wait least-s="8"/>
  </pipe>
  <pipe id="find-a-view">
    <locate place="vantage" within-m="40"/>
    <find-path care="unseen"/>
    <follow-path least-s="25" until="detected"/>
  </pipe>
  <pipe id="lie-to-shoot" doing="shooting from a rest">
    <stance to="prone"/>
    <look at="cause"/>
    <wait least-s="1.5"/>
  </pipe>
  <pipe id="throw-then-shoot" doing="looking for a throw" only-with="pipe:halt-and-shoot">
    <throw ordnance="grenade" at="threat" optional="true"/>
    <run pipe="halt-and-shoot"/>
  </pipe>
  <pipe id="cover-at-length" doing="laying down fire">
    <signal name="covering"/>
    <fire mode="suppress"/>
    <wait least-s="3" most-s="4"/>
  </pipe>
  <pipe id="wait-for-a-target" doing="picking shots">
    <fire mode="at-will"/>
    <wait least-s="0.5"/>
  </pipe>
  <pipe id="cover-then-shoot" doing="digging in" only-with="pipe:halt-and-shoot">
    <stance to="crouch"/>
    <hide within-m="4" optional="true"/>
    <run pipe="halt-and-shoot"/>
  </pipe>
  <pipe id="throw-ahead" doing="throwing ahead" only-with="pipe:clear-rooms">
    <throw ordnance="grenade" at="threat" optional="true"/>
    <run pipe="clear-rooms"/>
  </pipe>
  <pipe id="breach-behind-smoke" doing="laying smoke" only-with="pipe:breach">
    <throw ordnance="smoke" at="threat" optional="true"/>
    <run pipe="breach"/>
  </pipe>
  <pipe id="dash-behind-smoke" doing="laying smoke">
    <throw ordnance="smoke" at="threat" optional="true"/>
    <run pipe="dash"/>
  </pipe>
  <pipe id="rocket-then-shoot" doing="looking for a rocket shot" only-with="pipe:halt-and-shoot">
    <throw ordnance="rocket" at="threat" optional="true"/>
    <run pipe="halt-and-shoot"/>
  </pipe>
</rules>
