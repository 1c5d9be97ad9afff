<rules description="A campaign that nobody can lose and no base is attacked in, for timing a day late in one.">
  <council blocs-to-lose="1000" months-of-debt="1000" panic-fade-per-day="100"/>
  <!-- The specimen is so many that the ending never opens. -->
  <topic id="last-door" work-days="100000" specimen="pilot-knot" specimens="999"/>
  <operation id="closing-the-ring" remove="true"/>
  <operation id="housebreaking" remove="true"/>
  <task id="retaliation" at-once="0"/>
  <task id="infiltration" at-once="0"/>
</rules>
