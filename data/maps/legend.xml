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
    <key char="$" ground="pavement"/>
    <key char="`" ground="concrete"/>
    <key char="&quot;" ground="lawn"/>
    <key char="[" ground="gravel"/>
    <key char="]" ground="flat-roof"/>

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

    <key char="a" feature="armchair"/>
    <key char="b" feature="bed"/>
    <key char="c" feature="chair"/>
    <key char="d" feature="desk"/>
    <key char="e" feature="cafe-table"/>
    <key char="f" feature="fence"/>
    <key char="g" feature="gate"/>
    <key char="h" feature="hedge"/>
    <key char="i" feature="street-lamp"/>
    <key char="j" feature="planter"/>
    <key char="k" feature="counter"/>
    <key char="l" feature="low-wall"/>
    <key char="m" feature="bench"/>
    <key char="n" feature="pallet"/>
    <key char="o" feature="barrel"/>
    <key char="p" feature="parapet"/>
    <key char="q" feature="hay-bale"/>
    <key char="r" feature="railing"/>
    <key char="s" feature="shelf"/>
    <key char="t" feature="tree"/>
    <key char="u" feature="fuel-drum"/>
    <key char="v" feature="car"/>
    <key char="w" feature="pillar"/>
    <key char="x" feature="crate"/>
    <key char="y" feature="palm"/>
    <key char="z" feature="air-conditioner*3 roof-vent*2 roof-tank dish-aerial"/>

    <key char="A" room="church"/>
    <key char="B" room="bedroom"/>
    <key char="C" room="cafe"/>
    <key char="D" room="dining-room"/>
    <key char="E" room="plant-room"/>
    <key char="F" room="factory-floor"/>
    <key char="G" room="garage"/>
    <key char="H" room="hall"/>
    <key char="I" room="ward"/>
    <key char="J" room="lockers"/>
    <key char="K" room="kitchen"/>
    <key char="L" room="living-room"/>
    <key char="M" room="shop"/>
    <key char="N" room="barn"/>
    <key char="O" room="office"/>
    <key char="P" room="prayer-hall"/>
    <key char="Q" room="control-room"/>
    <key char="R" room="waiting-room"/>
    <key char="S" room="store"/>
    <key char="T" room="bathroom"/>
    <key char="U" room="bedsit"/>
    <key char="V" room="stable"/>
    <key char="W" room="warehouse"/>
    <key char="X" room="theatre"/>
    <key char="Y" room="classroom"/>
    <key char="Z" room="dormitory"/>
  </legend>

  <legend id="works" extends="common">
    <key char="_" ground="grating" outdoors="true"/>
    <key char=")" ground="grating"/>
    <key char="^" ground="sheet-roof"/>
    <key char="#" feature="works-brick concrete-wall tin-wall" once="true"/>
    <key char="=" feature="strip-window"/>
    <key char="+" feature="metal-door"/>
    <key char="'" feature="gap"/>
    <key char="(" feature="roller-door"/>
    <key char="/" feature="metal-stairs"/>
    <key char="{" feature="pipe"/>
    <key char="f" feature="chain-fence"/>
    <key char="r" ground="grating" feature="safety-rail"/>
    <key char="w" feature="steel-post"/>
    <key char="*" feature="wall-lamp"/>
  </legend>

  <legend id="alien" extends="common">
    <key char="." ground="deck"/>
    <key char="_" ground="deck" outdoors="true"/>
    <key char="^" ground="plating"/>
    <key char="#" feature="hull"/>
  </legend>

  <style id="plain" name="Plain" fallback="true"/>
</rules>
