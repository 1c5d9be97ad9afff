<?xml version="1.0" encoding="UTF-8"?>
<!-- What the characters of a plan stand for. Signs are the fabric of a building and the ground, capitals say what a
     room is, and small letters are things. Digits and letters outside ASCII are left for prefabs' own keys. -->
<rules>
  <legend id="common">
    <key char="-" keep="all"/>
    <key char="," keep="ground"/>
    <key char="." ground="floor"/>
    <key char="_" ground="floor" outdoors="true"/>
    <key char="^" ground="roof"/>
    <key char=";" ground="grass"/>
    <key char=":" ground="dirt"/>
    <key char="%" ground="road"/>
    <key char="~" ground="water"/>

    <key char="#" feature="wall"/>
    <key char="=" feature="window"/>
    <key char="+" feature="door"/>
    <key char="'" feature="open-door"/>
    <key char="/" feature="stairs"/>
    <key char="!" feature="ladder"/>
    <key char="|" feature="barricade"/>
    <key char="*" feature="bush"/>
    <key char="@" post="officer"/>
    <key char="?" post="guard"/>

    <key char="t" feature="tree"/>
    <key char="x" feature="crate"/>

    <key char="B" room="bedroom"/>
    <key char="K" room="kitchen"/>
    <key char="L" room="living-room"/>
    <key char="O" room="office"/>
    <key char="S" room="store"/>
  </legend>

  <legend id="alien" extends="common">
    <key char="." ground="deck"/>
    <key char="_" ground="deck" outdoors="true"/>
    <key char="^" ground="plating"/>
    <key char="#" feature="hull"/>
  </legend>

  <style id="plain" name="Plain" fallback="true"/>
</rules>
