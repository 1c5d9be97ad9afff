<?xml version="1.0" encoding="UTF-8"?>
<!-- How soldiers grow, tire, bond and are taken, what their kit costs them, and their medals. -->
<rules>
  <soldiering gifted-least="0.92" gifted-most="1" middling-least="0.75" middling-most="0.9" weak-least="0.48" weak-most="0.62"
              start-least="0.7" start-most="0.8" born-traits="2" candidates="6"
              fatigue-days="9" most-fatigue-days="20" fatigue-aim="0.25" fatigue-nerve="0.3" tired-at="0.35"
              bond-at="12" save-closeness="7" most-bonds="2" grief-days="30" grief-nerve="0.2"
              taken-chance="0.4" moved-after-days="5" aboard-chance="0.15" held-days="120"/>

  <load easy-kg="20" slowing-per-kg="0.015" noise-per-kg="0.06"/>

  <medal id="lifeline" name="The Lifeline" by="saved-mate" count="3" description="For three lives saved in the field."/>
  <medal id="bearers-knot" name="The Bearer's Knot" by="carried-out" count="2" description="For twice carrying a mate off the field."/>
  <medal id="tally-bar" name="The Tally Bar" by="killed" count="30" description="For thirty of the enemy."/>
  <medal id="long-watch" name="The Long Watch" by="fought" count="20" description="For twenty battles."/>
  <medal id="open-hand" name="The Open Hand" by="took-alive" count="2" description="For twice taking an enemy alive, by hand."/>
  <medal id="giants-due" name="The Giant's Due" by="great-kill" count="2" description="For bringing down two of their greatest."/>
  <medal id="relief-star" name="The Relief Star" by="took-command" description="For taking command when the Leader fell."/>
  <medal id="full-count" name="The Full Count" by="led-unhurt" count="2" description="For two victories led without a wound."/>
  <medal id="twice-mended" name="The Second Stitch" by="went-down" count="2" description="For going back after a grave wound, and taking another."/>
  <medal id="last-lamp" name="The Last Lamp" by="sole-survivor" description="For coming home alone. Nobody has ever been seen to wear it."/>
  <medal id="homeward-ribbon" name="The Homeward Ribbon" by="rescued" description="For outlasting captivity."/>
</rules>
