<?xml version="1.0" encoding="UTF-8"?>
<!-- At each promotion a soldier takes one of the two perks of their role. docs/soldier-rules.md explains the attributes. -->
<rules>
  <perk id="steady-voice" name="Steady voice" role="leader" promotion="1" suits="nerve" steadies-m="12"
        description="Mates within 12 m shake off fire and fear, and are badly shaken if this soldier falls."/>
  <perk id="from-the-front" name="From the front" role="leader" promotion="1" suits="aim" says="On me."
        description="Moves up with the cover team in an Assault instead of following it, and shoots straighter.">
    <gear aim="0.08"/>
    <instead-of id="direct-the-assault" pipe="lead-from-the-front" unless="at-post" only-with="pipe:direct-the-assault pipe:join-in"/>
  </perk>
  <perk id="smoke-screen" name="Smoke screen" role="leader" promotion="2" suits="stealth" only-with="ground-weapon:smoke-grenade" says="Smoke out."
        description="Carries one more smoke grenade, and throws one when pinned in the open.">
    <gear slot="smoke" weapon="smoke-grenade"/>
    <instead-of id="take-cover" pipe="smoke-and-cover" if="exposed suppressed" unless="enemy-close" only-with="pipe:take-cover"/>
  </perk>
  <perk id="fire-control" name="Fire control" role="leader" promotion="2" suits="aim" 
        description="On stopping to shoot, calls on mates who are near and free to fire as well.">
    <instead-of id="halt-and-shoot" pipe="call-the-target" only-with="pipe:halt-and-shoot"/>
  </perk>
  <perk id="everyone-comes-home" name="Everyone comes home" role="leader" promotion="3" suits="nerve"
        description="As Leader, sends help to the fallen under twice the guns. Carries one more medkit.">
    <gear slot="medkit"/>
    <leads rescue-most-guns="2"/>
  </perk>
  <perk id="pincer" name="Pincer" role="leader" promotion="3" suits="stealth"
        description="As Leader, sends half of a Raid round the flank, and not a third.">
    <leads raid-flankers-one-in="2"/>
  </perk>
  <perk id="eye-for-ground" name="Eye for ground" role="leader" promotion="4" suits="aim"
        description="Makes out an enemy twice as fast, and sees 8 m farther in the dark.">
    <gear sharpness="2" night-sight-m="8"/>
  </perk>
  <perk id="hard-to-replace" name="Hard to replace" role="leader" promotion="4" suits="nerve"
        description="Has 20 more health.">
    <gear health="20"/>
  </perk>

  <perk id="soft-step" name="Soft step" role="scout" promotion="1" suits="stealth" noise="0.5"
        description="Makes half the noise, and is a quarter harder to see.">
    <gear visibility="0.75"/>
  </perk>
  <perk id="fleet" name="Fleet" role="scout" promotion="1" suits="nerve"
        description="Is a sixth faster.">
    <gear pace="1.16"/>
  </perk>
  <perk id="go-to-ground" name="Go to ground" role="scout" promotion="2" suits="stealth" says="Gone to ground."
        description="Under fire, drops at once and crawls to another spot.">
    <instead-of id="take-cover" pipe="drop-and-crawl" unless="enemy-close" only-with="pipe:shift pipe:take-cover"/>
  </perk>
  <perk id="shoot-and-move" name="Shoot and move" role="scout" promotion="2" suits="aim" says="Shifting."
        description="Fires one burst, and then shifts before the answer comes. Shoots straighter.">
    <gear aim="0.06"/>
    <instead-of id="halt-and-shoot" pipe="fire-and-shift" unless="enemy-close" only-with="pipe:halt-and-shoot"/>
  </perk>
  <perk id="first-shot" name="First shot" role="scout" promotion="3" suits="aim" ambush-damage="1.5"
        description="Hits half as hard again on an enemy who cannot see this soldier."/>
  <perk id="close-look" name="Close look" role="scout" promotion="3" suits="stealth" says="Going in closer."
        description="Scouts from 26 m and not 36, so misses less. Is a little harder to see.">
    <gear visibility="0.85"/>
    <instead-of id="observe-from-afar" pipe="observe-closely" only-with="pipe:observe pipe:observe-from-afar"/>
  </perk>
  <perk id="overwatch" name="Overwatch" role="scout" promotion="4" suits="aim" says="I have a view from here."
        description="Having reported, finds a firing post of their own for the Assault. Hits a tenth harder.">
    <gear damage="1.1"/>
    <instead-of id="support-the-assault" pipe="take-overwatch"/>
  </perk>
  <perk id="catcher" name="Catcher" role="scout" promotion="4" suits="nerve"
        description="Stuns most aliens with one blow, baton or none, and has 10 more health.">
    <gear stun-damage="60" health="10"/>
  </perk>

  <perk id="steady-rest" name="Steady rest" role="cover" promotion="1" suits="aim"
        description="Lies down on finding an enemy, if there is a line of fire from there. Shoots a little straighter.">
    <gear aim="0.04"/>
    <instead-of id="face-the-enemy" pipe="lie-to-shoot" if="prone-shot" unless="enemy-close" only-with="pipe:face-the-enemy"/>
  </perk>
  <perk id="quick-hands" name="Quick hands" role="cover" promotion="1" suits="nerve" reload="0.35"
        description="Reloads in a third of the time."/>
  <perk id="medic" name="Medic" role="cover" promotion="2" suits="nerve" says="Medic coming."
        description="Carries one more medkit, and goes to a fallen mate unless an enemy is in sight.">
    <gear slot="medkit" aid="1.3"/>
    <reply id="man-down" pipe="go-unbidden" unless="enemy-seen enemy-close carrying seizing"/>
  </perk>
  <perk id="grenadier" name="Grenadier" role="cover" promotion="2" suits="aim" only-with="ground-weapon:grenade" says="Grenade."
        description="Carries one more grenade, and throws at the first enemy in reach.">
    <gear slot="grenade" weapon="grenade"/>
    <instead-of id="halt-and-shoot" pipe="throw-then-shoot" only-with="pipe:halt-and-shoot"/>
  </perk>
  <perk id="curtain-of-fire" name="Curtain of fire" role="cover" promotion="3" suits="nerve" suppression="1.5" says="Heads down, all of you."
        description="Covers a mate for twice as long, and near misses frighten half as much again.">
    <instead-of id="cover-a-mate" pipe="cover-at-length" only-with="pipe:cover-a-mate"/>
  </perk>
  <perk id="picks-shots" name="Picks shots" role="cover" promotion="3" suits="aim"
        description="In an Assault, fires only at what can be seen. Hits an eighth harder.">
    <gear damage="1.12"/>
    <instead-of id="join-in" pipe="wait-for-a-target" if="gunfire" only-with="pipe:join-in"/>
  </perk>
  <perk id="unshakeable" name="Unshakeable" role="cover" promotion="4" suits="nerve"
        description="Goes on shooting through near misses, and has more nerve.">
    <gear nerve="0.15"/>
    <cause id="fire"/>
  </perk>
  <perk id="digs-in" name="Digs in" role="cover" promotion="4" suits="stealth"
        description="Finds cover before stopping to shoot. Takes 2 less from each hit in front.">
    <gear front-armour="2"/>
    <instead-of id="halt-and-shoot" pipe="cover-then-shoot" unless="in-cover prone enemy-close" only-with="pipe:halt-and-shoot"/>
  </perk>

  <perk id="porter" name="Porter" role="breach" promotion="1" suits="stealth" carry-kg="12"
        description="Carries 12 kg more before it tells."/>
  <perk id="on-the-move" name="On the move" role="breach" promotion="1" suits="aim" moving-spread="0.25"
        description="Shoots almost as well moving as standing."/>
  <perk id="grenade-first" name="Grenade first" role="breach" promotion="2" suits="stealth" only-with="ground-weapon:grenade" says="Knocking first."
        description="Carries one more grenade, and in a building throws at an enemy who is only heard.">
    <gear slot="grenade" weapon="grenade"/>
    <instead-of id="clear-rooms" pipe="throw-ahead" if="enemy-known" unless="enemy-seen" only-with="pipe:clear-rooms"/>
  </perk>
  <perk id="point-blank" name="Point blank" role="breach" promotion="2" suits="aim" says="Mine."
        description="With an enemy within 9 m, shoots before all else. Hits a tenth harder.">
    <gear damage="1.1"/>
    <cause id="enemy-near" priority="6" pipe="defend-oneself" unless="seizing" rest-s="0.5" only-with="pipe:defend-oneself"/>
  </perk>
  <perk id="bull" name="Bull" role="breach" promotion="3" suits="nerve"
        description="Does not stop for a wound, and has 15 more health.">
    <gear health="15"/>
    <cause id="hit"/>
  </perk>
  <perk id="smoke-and-go" name="Smoke and go" role="breach" promotion="3" suits="stealth" only-with="ground-weapon:smoke-grenade" says="Smoke, then we go."
        description="Carries a smoke grenade, and throws it before storming a position or running for one.">
    <gear slot="smoke" weapon="smoke-grenade"/>
    <instead-of id="breach" pipe="breach-behind-smoke" if="enemy-known" only-with="pipe:breach"/>
    <instead-of id="dash" pipe="dash-behind-smoke" if="enemy-seen"/>
  </perk>
  <perk id="demolisher" name="Demolisher" role="breach" promotion="4" suits="aim" only-with="ground-weapon:rocket" says="Clear behind."
        description="Carries one more rocket, and will spend one on any enemy in sight.">
    <gear slot="rocket" weapon="rocket"/>
    <instead-of id="halt-and-shoot" pipe="rocket-then-shoot" only-with="pipe:halt-and-shoot"/>
  </perk>
  <perk id="hard-to-kill" name="Hard to kill" role="breach" promotion="4" suits="nerve" bleeding="0.33"
        description="Bleeds at a third of the rate, and takes 2 less from each hit.">
    <gear front-armour="2" rear-armour="2"/>
  </perk>

  <!-- For every role. -->
  <perk id="dead-eye" name="Dead eye" promotion="5" suits="aim"
        description="Shoots much straighter, and hits a little harder.">
    <gear aim="0.15" damage="1.05"/>
  </perk>
  <perk id="second-wind" name="Second wind" promotion="5" suits="nerve"
        description="Gets back a point of health every four seconds.">
    <gear heals-per-second="0.25"/>
  </perk>
</rules>
