<rules>
  <earth-pictures day="../earth/day.jpg" night="../earth/night.jpg"/>

  <opening id="the-lights" picture="opening-orbit"
           text="In February the observatories counted forty new stars. By the end of the month, they had begun to come down."/>
  <opening id="the-farms" picture="opening-farm"
           text="They were greeted in ninety languages. They took the herd, the barley and the people who had come out to wave."/>
  <opening id="the-vote" picture="council"
           text="Sixteen blocs, who had agreed on nothing for years, agreed that somebody should keep watch. They did not agree to pay for long."/>
  <opening id="the-watch" picture="opening-radar"
           text="You have one radar, three aircraft, and ten people who said yes. Whatever is up there has already begun to plan."/>

  <!-- For what has no picture of its own. -->
  <picture id="engagement-downed-pilot" same-as="site-downed-pilot" only-with="engagement:downed-pilot"/>
  <picture id="engagement-free-abductees" same-as="item-cradle" only-with="engagement:free-abductees"/>
  <picture id="engagement-extract-envoy" same-as="operation-courtship" only-with="engagement:extract-envoy"/>
  <picture id="topic-first-contact" same-as="war-room" only-with="topic:first-contact"/>
  <picture id="topic-traffic-analysis" same-as="war-room" only-with="topic:traffic-analysis"/>
  <picture id="topic-observer-corps" same-as="war-room" only-with="topic:observer-corps"/>
  <picture id="topic-quiet-inquiries" same-as="war-room" only-with="topic:quiet-inquiries"/>
  <picture id="topic-warden-lairs" same-as="war-room" only-with="topic:warden-lairs"/>
  <picture id="topic-picket-habits" same-as="war-room" only-with="topic:picket-habits"/>
  <picture id="topic-false-convoys" same-as="war-room" only-with="topic:false-convoys"/>
  <picture id="topic-open-council" same-as="council" only-with="topic:open-council"/>
  <picture id="topic-emergency-powers" same-as="council" only-with="topic:emergency-powers"/>
  <picture id="topic-embassies" same-as="council" only-with="topic:embassies"/>
  <picture id="topic-mutual-defence" same-as="council" only-with="topic:mutual-defence"/>
  <picture id="topic-the-ring" same-as="ring" only-with="topic:the-ring"/>
  <picture id="topic-ring-harmonics" same-as="ring" only-with="topic:ring-harmonics"/>
  <picture id="topic-ring-flaw" same-as="ring" only-with="topic:ring-flaw"/>
  <picture id="topic-collars" same-as="alien-ashen" only-with="topic:collars"/>
  <picture id="topic-one-voice" same-as="alien-ashen" only-with="topic:one-voice"/>
  <picture id="topic-the-root" same-as="alien-root" only-with="topic:the-root"/>
  <picture id="topic-last-door" same-as="site-finale" only-with="topic:last-door"/>
  <picture id="topic-signal-grammar" same-as="facility-listening-post" only-with="topic:signal-grammar"/>
  <picture id="topic-warden-voices" same-as="facility-listening-post" only-with="topic:warden-voices"/>
  <picture id="topic-radio-discipline" same-as="facility-listening-post" only-with="topic:radio-discipline"/>
  <picture id="topic-decoy-transmitters" same-as="facility-listening-post" only-with="topic:decoy-transmitters"/>
  <picture id="topic-echo-signatures" same-as="craft-decoy" only-with="topic:echo-signatures"/>
  <picture id="topic-flight-school" same-as="craft-interceptor" only-with="topic:flight-school"/>
  <picture id="topic-deflection-sights" same-as="craft-interceptor" only-with="topic:deflection-sights"/>
  <picture id="topic-hunting-doctrine" same-as="craft-interceptor" only-with="topic:hunting-doctrine"/>
  <picture id="topic-home-on-jam" same-as="craft-interceptor" only-with="topic:home-on-jam"/>
  <picture id="topic-thorn-charts" same-as="craft-interceptor" only-with="topic:thorn-charts"/>
  <picture id="topic-cold-wakes" same-as="craft-interceptor" only-with="topic:cold-wakes"/>
  <picture id="topic-ejection-capsules" same-as="site-downed-pilot" only-with="topic:ejection-capsules"/>
  <picture id="topic-homecoming-doctrine" same-as="site-downed-pilot" only-with="topic:homecoming-doctrine"/>
  <picture id="topic-hard-questions" same-as="facility-containment" only-with="topic:hard-questions"/>
  <picture id="topic-guest-protocol" same-as="facility-containment" only-with="topic:guest-protocol"/>
  <picture id="topic-turned-captives" same-as="facility-containment" only-with="topic:turned-captives"/>
  <picture id="topic-recovery-teams" same-as="site-crash" only-with="topic:recovery-teams"/>
  <picture id="topic-breakers-yards" same-as="site-crash" only-with="topic:breakers-yards"/>
  <picture id="topic-lean-workshops" same-as="facility-workshop" only-with="topic:lean-workshops"/>
  <picture id="topic-assembly-lines" same-as="facility-workshop" only-with="topic:assembly-lines"/>
  <picture id="topic-civil-defence" same-as="site-terror" only-with="topic:civil-defence"/>
  <picture id="topic-alien-pathogens" same-as="operation-pale-fever" only-with="topic:alien-pathogens"/>
</rules>
