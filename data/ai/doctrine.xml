<?xml version="1.0" encoding="UTF-8"?>
<!-- The thresholds and timings by which leaders decide. Change "standard" for both sides, or one side's own. -->
<rules>
  <doctrine id="standard"
            closing-m="35" withdraw-at="0.5" break-at="0.25" weary-after-s="480" weary-break-at="0.5" room-near-m="26"
            search-rooms-after-s="300" firing-line-spacing-m="3.5"
            assault-fewest="4" rally-most-s="20" scout-most-s="75" planning-s="2" cover-range-m="34"
            move-up-most-s="110" strike-least-s="6" strike-most-s="25" follow-up-s="4" breach-most-s="40"
            patrol-leg-most-s="60" ambush-most-s="60" hasty-ambush-most-s="12" killing-ground-m="24"
            firefight-most-s="50" lull-s="7" raid-range-m="22" raid-flankers-one-in="3" raid-approach-most-s="60"
            overrun-most-s="20"
            clearing-most-s="120" party-fewest="3" party-most="4" stack-wait-s="4" stack-most-s="60" entry-turn-s="0.3"
            room-most-s="30" second-entry-m="20" charge="breaching-charge" calls-after-s="40" cut-off-after-s="60"
            position-radius-m="8" sight-share="0.8" night-range-share="0.75"
            line-fire-worth-m="12" line-cover-worth-m="6" line-threat-cost-m="32" line-range-cost-m="2"
            breach-range-m="27" breach-fire-worth-m="115" breach-cover-worth-m="17" breach-flank-worth-m="30"
            breach-threat-cost-m="200" storey-worth-m="10" overlook-walk-m="30" overlook-share="0.5"
            hold-quiet-s="150" ambush-range-m="14" ambush-forward-m="30"
            rescue-range-m="60" rescue-clear-m="6" rescue-most-guns="2" rescue-spare-s="12"
            captors="2" capture-range-m="45" capture-most-s="30" capture-after-kills="4" capture-odds="4"
            capture-strength="0.75"/>
  <doctrine id="squad" extends="standard"/>
  <doctrine id="aliens" extends="standard"/>
  <doctrine id="squad-in-haste" extends="squad" rally-most-s="2" planning-s="1" move-up-most-s="25" strike-least-s="4"
            strike-most-s="12" hasty-ambush-most-s="5" lull-s="3" raid-approach-most-s="12" overrun-most-s="8" stack-wait-s="2"/>

  <tempo id="quiet" doctrine="squad" care="unseen" leg-m="24" fight-within-m="40" guarded-within-m="7" pace="0.58" visibility="0.2"/>
  <tempo id="steady" doctrine="squad" care="covered" leg-m="18" fight-within-m="55" guarded-within-m="22"/>
  <tempo id="swift" doctrine="squad-in-haste" care="direct" leg-m="45" fight-within-m="24" guarded-within-m="0"/>
</rules>
