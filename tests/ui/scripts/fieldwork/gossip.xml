<?xml version="1.0" encoding="UTF-8"?>
<!-- The radar sees next to nothing, and people talk of every landing. -->
<rules>
  <council rumour-chance="1"/>
  <difficulty id="veteran" alien-resources="2000"/>
  <facility id="radar" radar-km="10"/>
</rules>
