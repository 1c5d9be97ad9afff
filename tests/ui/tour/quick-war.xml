<?xml version="1.0" encoding="UTF-8"?>
<!-- Operations begin at once and are always reported, and relief can be sent to any bloc. -->
<rules>
  <operation id="census" from-day="0"/>
  <analysts report-chance="1"/>
  <request id="relief-mission" least-panic="0"/>
</rules>
