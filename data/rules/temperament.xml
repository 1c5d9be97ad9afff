<?xml version="1.0" encoding="UTF-8"?>
<!-- How the Overmind plans, and how it weighs what it has observed. -->
<rules>
  <temperament planning-hours="2" places-weighed="3" whim="0.3"
               confidence-half-lives="2" knowledge-that-doubles="3"
               negligible-risk="0.1" escort-risk="0.25" call-off-risk="0.6"
               memory-reach-km="2000" benefit-of-doubt="1.5" faintest-belief="0.1"
               longest-sortie-km="4000" bearing-error="0.1" search-trust="0.5"/>
</rules>
