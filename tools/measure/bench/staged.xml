<rules description="An Overmind that can pay for any task and starts none, so that a benchmark decides how many run.">
  <difficulty id="veteran" alien-resources="1000000" alien-income="0"/>
  <task id="research" at-once="0"/>
  <task id="harvest" at-once="0"/>
  <task id="abduction" at-once="0"/>
  <task id="terror" at-once="0"/>
  <task id="infiltration" at-once="0"/>
  <task id="build-outpost" at-once="0"/>
  <task id="supply-outpost" at-once="0"/>
  <task id="retaliation" at-once="0"/>
  <task id="air-superiority" at-once="0"/>
  <task id="feint" at-once="0"/>
</rules>
