<?xml version="1.0" encoding="UTF-8"?>
<!-- How each kind of room is furnished. -->
<rules>
  <furnishing id="bedroom"><put feature="crate" at="corner"/></furnishing>
  <furnishing id="kitchen"><put feature="console" count="3"/></furnishing>
  <furnishing id="living-room"><put feature="crate" at="middle"/></furnishing>
  <furnishing id="office"><put feature="console" count="8" every-m2="8"/></furnishing>
  <furnishing id="store"><put feature="crate" at="rows" count="40" every-m2="4"/></furnishing>
</rules>
