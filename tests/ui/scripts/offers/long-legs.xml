<?xml version="1.0" encoding="UTF-8"?>
<!-- Every aircraft can reach anywhere. -->
<rules>
  <craft id="interceptor" range-km="100000"/>
  <craft id="transport" range-km="60000"/>
</rules>
