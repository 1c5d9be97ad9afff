<rules>
  <craft id="interceptor" hul="5"/>
</rules>
