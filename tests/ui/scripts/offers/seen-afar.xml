<?xml version="1.0" encoding="UTF-8"?>
<!-- Every UFO is seen, wherever it is. -->
<rules>
  <difficulty id="veteran" alien-resources="2000"/>
  <facility id="radar" radar-km="20000" radar-chance="1"/>
</rules>
