<?xml version="1.0" encoding="UTF-8"?>
<!-- How each kind of room is furnished. What says most about a room comes first, since what does not fit is left out. -->
<rules>
  <furnishing id="bedroom" floor="carpet floor*2">
    <put feature="double-bed bed"/>
    <put feature="wardrobe" at="corner"/>
    <put feature="dresser"/>
    <put feature="bed" chance="0.3"/>
    <put feature="rug" at="anywhere" chance="0.5"/>
    <put feature="chair" at="corner" chance="0.5"/>
  </furnishing>
  <furnishing id="bedsit">
    <put feature="bed" at="corner"/>
    <put feature="stove"/>
    <put feature="sink"/>
    <put feature="table" at="anywhere" with="chair" with-count="2"/>
    <put feature="wardrobe" at="corner"/>
    <put feature="armchair" chance="0.6"/>
    <put feature="television" chance="0.6"/>
  </furnishing>
  <furnishing id="dormitory">
    <put feature="bunk-bed" count="12" every-m2="6"/>
    <put feature="locker" count="4" every-m2="12"/>
    <put feature="table" at="middle" with="chair" with-count="2"/>
  </furnishing>
  <furnishing id="kitchen" floor="tiled-floor*2 chequered-floor floor">
    <put feature="stove"/>
    <put feature="sink"/>
    <put feature="fridge" at="corner"/>
    <put feature="counter" count="4" every-m2="5"/>
    <put feature="table" at="middle" with="chair" with-count="2"/>
  </furnishing>
  <furnishing id="living-room" floor="floor*2 parquet carpet">
    <put feature="sofa"/>
    <put feature="television"/>
    <put feature="armchair" count="2" every-m2="12"/>
    <put feature="table" at="middle" chance="0.6"/>
    <put feature="rug" at="anywhere"/>
    <put feature="bookcase" count="2" every-m2="14"/>
    <put feature="fireplace" chance="0.3"/>
    <put feature="floor-lamp" at="corner" chance="0.6"/>
    <put feature="pot-plant" at="corner" chance="0.6"/>
  </furnishing>
  <furnishing id="dining-room" floor="floor parquet">
    <put feature="dining-table" at="middle" count="3" every-m2="16" with="chair" with-count="4"/>
    <put feature="dresser" count="2" every-m2="10"/>
    <put feature="pot-plant" at="corner"/>
    <put feature="floor-lamp" at="corner" chance="0.4"/>
  </furnishing>
  <furnishing id="bathroom" floor="tiled-floor">
    <put feature="bath" at="corner"/>
    <put feature="toilet" count="3" every-m2="9"/>
    <put feature="washbasin" count="3" every-m2="9"/>
  </furnishing>
  <furnishing id="washroom" floor="tiled-floor">
    <put feature="toilet" count="4" every-m2="5"/>
    <put feature="washbasin" count="3" every-m2="6"/>
  </furnishing>
  <furnishing id="hall">
    <put feature="pot-plant" at="corner" count="3" every-m2="14"/>
    <put feature="dresser bench" count="3" every-m2="18" chance="0.7"/>
    <put feature="floor-lamp" at="corner" chance="0.4"/>
  </furnishing>
  <furnishing id="store">
    <put feature="shelf" count="3" every-m2="9"/>
    <put feature="crate*3 pallet*2 sacks barrel" at="rows" count="30" every-m2="6"/>
    <put feature="crate sacks" at="corner" count="2"/>
  </furnishing>
  <furnishing id="office" floor="office-carpet*2 floor">
    <put feature="desk" at="rows" count="12" every-m2="10" with="office-chair"/>
    <put feature="desk" with="office-chair"/>
    <put feature="filing-cabinet*2 bookcase" count="5" every-m2="10"/>
    <put feature="copier" at="corner" chance="0.6"/>
    <put feature="pot-plant" at="corner" count="2" every-m2="16"/>
    <put feature="floor-lamp" at="corner" chance="0.5"/>
  </furnishing>
  <furnishing id="shop" floor="tiled-floor chequered-floor floor">
    <put feature="till"/>
    <put feature="counter"/>
    <put feature="shelf" at="rows" count="24" every-m2="6"/>
    <put feature="freezer" chance="0.6"/>
    <put feature="produce shelf" count="6" every-m2="9"/>
    <put feature="floor-lamp" at="corner" chance="0.5"/>
  </furnishing>
  <furnishing id="cafe" floor="chequered-floor parquet tiled-floor">
    <put feature="till"/>
    <put feature="counter" count="3" every-m2="12"/>
    <put feature="cafe-table" at="middle" count="12" every-m2="8" with="chair" with-count="2"/>
    <put feature="cafe-table" count="4" every-m2="14" with="chair" with-count="2"/>
    <put feature="pot-plant" at="corner" count="2"/>
    <put feature="floor-lamp" at="corner"/>
  </furnishing>
  <furnishing id="waiting-room" floor="lino stone-floor">
    <put feature="seats" at="rows" count="14" every-m2="10"/>
    <put feature="seats" count="3" every-m2="20"/>
    <put feature="vending-machine" at="corner"/>
    <put feature="pot-plant" at="corner" count="3" every-m2="14"/>
  </furnishing>
  <furnishing id="classroom">
    <put feature="blackboard" facing="south"/>
    <put feature="school-desk" at="rows" facing="north" count="20" every-m2="4"/>
    <put feature="bookcase" count="2"/>
  </furnishing>
  <furnishing id="lockers" floor="tiled-floor">
    <put feature="locker" count="10" every-m2="4"/>
    <put feature="bench" at="middle" count="3" every-m2="12"/>
    <put feature="washbasin"/>
  </furnishing>
  <furnishing id="church" floor="stone-floor">
    <put feature="altar" facing="south"/>
    <put feature="pew" at="rows" facing="north" count="20" every-m2="8"/>
    <put feature="candle-stand" at="corner" count="4" every-m2="20"/>
  </furnishing>
  <furnishing id="prayer-hall" floor="carpet">
    <put feature="prayer-mat" at="rows" facing="north" count="60" every-m2="3"/>
    <put feature="bookcase" count="3" every-m2="30"/>
    <put feature="candle-stand" at="corner" count="4" every-m2="20"/>
  </furnishing>
  <furnishing id="ward" floor="lino">
    <put feature="hospital-bed" count="10" every-m2="7" with="monitor-stand"/>
    <put feature="medicine-cabinet" at="corner"/>
    <put feature="washbasin"/>
    <put feature="chair" count="3" every-m2="14"/>
    <put feature="floor-lamp" at="corner" chance="0.6"/>
  </furnishing>
  <furnishing id="theatre" floor="tiled-floor">
    <put feature="operating-table" at="middle" with="monitor-stand" with-count="2"/>
    <put feature="medicine-cabinet" count="3" every-m2="10"/>
    <put feature="sink"/>
    <put feature="gas-bottles" at="corner"/>
  </furnishing>
  <furnishing id="barn" floor="straw-floor">
    <put feature="hay-bale" at="corner" count="4" every-m2="12"/>
    <put feature="tractor" at="middle" chance="0.4"/>
    <put feature="hay-bale*3 sacks" at="rows" count="20" every-m2="10"/>
    <put feature="woodpile barrel trough" count="4" every-m2="18"/>
  </furnishing>
  <furnishing id="stable" floor="straw-floor">
    <put feature="trough" count="6" every-m2="9"/>
    <put feature="hay-bale" at="anywhere" count="6" every-m2="12"/>
    <put feature="sacks" at="corner" count="2"/>
  </furnishing>
  <furnishing id="garage" floor="concrete-floor">
    <put feature="workbench" count="3" every-m2="22"/>
    <put feature="car" at="middle" chance="0.6"/>
    <put feature="tool-chest" count="3" every-m2="20"/>
    <put feature="tyres" at="corner" count="2"/>
    <put feature="lathe" chance="0.5"/>
    <put feature="barrel fuel-drum gas-bottles" at="corner"/>
    <put feature="oil-stain" at="anywhere" count="3" every-m2="20"/>
  </furnishing>
  <furnishing id="warehouse" floor="concrete-floor">
    <put feature="rack" at="rows" count="50" every-m2="10"/>
    <put feature="forklift" at="anywhere"/>
    <put feature="pallet*3 crate*2 barrel" count="14" every-m2="20"/>
    <put feature="fuel-drum" at="corner" chance="0.5"/>
  </furnishing>
  <furnishing id="factory-floor" floor="concrete-floor">
    <put feature="press" at="middle" count="5" every-m2="60"/>
    <put feature="lathe" at="rows" count="14" every-m2="24"/>
    <put feature="workbench" count="5" every-m2="40"/>
    <put feature="pallet*2 crate barrel tool-chest" count="12" every-m2="24"/>
    <put feature="gas-bottles" at="corner"/>
  </furnishing>
  <furnishing id="machine-hall" floor="concrete-floor">
    <put feature="barrel*2 tool-chest crate pallet" count="8" every-m2="45"/>
  </furnishing>
  <furnishing id="corridor" floor="lino">
    <put feature="pot-plant*2 floor-lamp" at="corner" count="4" every-m2="20"/>
    <put feature="seats*2 vending-machine" count="4" every-m2="40"/>
  </furnishing>
  <furnishing id="plant-room" floor="concrete-floor">
    <put feature="boiler" at="corner"/>
    <put feature="switchgear" count="5" every-m2="8"/>
    <put feature="generator" chance="0.7"/>
    <put feature="barrel tool-chest" at="corner"/>
  </furnishing>
  <furnishing id="control-room" floor="lino">
    <put feature="control-desk" count="8" every-m2="6" with="office-chair"/>
    <put feature="switchgear" count="3" every-m2="14"/>
    <put feature="desk" at="middle" with="office-chair"/>
  </furnishing>
</rules>
