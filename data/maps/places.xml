<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of place. A scenario that names none gets the first that suits its site. -->
<rules>
  <place id="wilderness" name="Wilderness" side-m="88-128" sites="crash landing outpost finale" city="0.2" country="4" remote="20">
    <group chance="0.6">
      <strip side="back" share="0.25-0.6"/>
      <strip side="back" depth-m="3" layout="track"/>
      <turn to="back"/>
      <strip side="left" share="0.1-0.6"/>
      <strip side="front" depth-m="14">
        <strip side="left" depth-m="14">
          <turn to="right"/>
          <lot use="cabin" setback-m="3" path="dirt"><scatter feature="woodpile log barrel" share="0.02"/></lot>
        </strip>
      </strip>
    </group>
  </place>

  <place id="city-block" name="City block" side-m="96-120" approach-m="52" relief="0" sites="crash landing terror"
         biomes="ocean tundra taiga forest farmland steppe desert savanna jungle" city="8" country="0.3" remote="0">
    <grid width-m="28-40" depth-m="28-34" gap-m="9" street="city-street" crossing="asphalt">
      <one-of>
        <group layout="city-block" weight="10"/>
        <group>
          <strip side="front back left right" depth-m="2" skip-map-edge="true" layout="pavement"/>
          <strip side="front" depth-m="12"><pave ground="pavement"/><lots use="shop apartments office" setback-m="0"/></strip>
          <one-of><group layout="park"/><group layout="car-park"/></one-of>
        </group>
      </one-of>
    </grid>
  </place>

  <place id="old-market" name="Old market" side-m="88-112" approach-m="48" relief="0" sites="crash landing terror"
         biomes="ocean taiga forest farmland steppe desert savanna jungle" city="5" country="0.6" remote="0">
    <pave ground="cobbles"/>
    <strip side="back" depth-m="25-28" layout="old-quarter"/>
    <strip side="back" depth-m="7" layout="old-lane"/>
    <strip side="front" share="0.3-0.38" layout="old-quarter"/>
    <strip side="front" depth-m="4" layout="old-lane"/>
    <strip side="left" share="0.16-0.22" layout="old-quarter"/>
    <strip side="left" depth-m="4" layout="old-lane"/>
    <strip side="right" depth-m="21" faces-in="true">
      <strip side="left" depth-m="17"><turn to="right"/><lot use="worship" setback-m="0-1" objective="true"/></strip>
      <lots use="shop townhouse" setback-m="0" objective="true"/>
      <strip side="back" depth-m="7" layout="back-yard"/>
    </strip>
    <strip side="front" depth-m="14" faces-in="true" least-depth-m="34"><lot use="market-hall" setback-m="0" objective="true"/></strip>
    <strip side="left" depth-m="11"><lot use="monument"/><row feature="tree bench*2 street-lamp" setback-m="1" gap-m="3-5" margin-m="1"/></strip>
    <scatter feature="crate*2 sacks*2 barrel" share="0.012"/>
    <grid depth-m="6-7"><lots use="stall" gap-m="1-3"/></grid>
  </place>

  <place id="suburb" name="Suburb" side-m="96-120" approach-m="58" relief="0.1" sites="crash landing terror outpost"
         biomes="ocean tundra taiga forest farmland steppe desert savanna jungle" city="5" country="1" remote="0">
    <grid width-m="44-70" depth-m="40-44" gap-m="7" street="quiet-street" crossing="asphalt">
      <group layout="green"/>
      <strip side="front back left right" depth-m="2" skip-map-edge="true" layout="pavement"/>
      <strip side="left" depth-m="16" chance="0.3" skip-map-edge="true">
        <one-of>
          <lots use="apartments shop" gap-m="3-5" setback-m="2"><pave ground="pavement"/></lots>
          <lots use="park" gap-m="3-5"><scatter feature="tree bush bench" share="0.03"/></lots>
        </one-of>
      </strip>
      <strip side="front" share="0.5" layout="suburban-homes"/>
      <turn to="back"/>
      <group layout="suburban-homes"/>
    </grid>
  </place>

  <place id="village" name="Village" side-m="96-120" approach-m="60" relief="0.25" sites="crash landing terror outpost"
         biomes="ocean tundra taiga forest farmland steppe desert savanna jungle" city="0.8" country="4" remote="2">
    <strip side="back" share="0.01-0.1" layout="countryside"/>
    <strip side="back" depth-m="20" faces-in="true" layout="cottages"/>
    <strip side="back" depth-m="5" layout="country-road"/>
    <turn to="back"/>
    <strip side="front" depth-m="36">
      <strip side="left" share="0.16-0.3"><turn to="back"/><strip side="front" depth-m="20" layout="cottages"/><group layout="countryside"/></strip>
      <strip side="left" depth-m="4" layout="track"/>
      <strip side="left" depth-m="24">
        <turn to="right"/>
        <strip side="front" depth-m="11">
          <pave ground="cobbles gravel"/>
          <lot use="monument"/>
          <row feature="street-lamp bench tree" setback-m="1" gap-m="4-6" margin-m="1"/>
        </strip>
        <group layout="green"/>
        <lot use="worship" setback-m="1" objective="true"/>
        <strip side="left right back" depth-m="1"><row feature="low-wall" run="8-12" gap-m="2"/></strip>
        <scatter feature="tree bush*2" share="0.03"/>
      </strip>
      <strip side="front" depth-m="17">
        <pave ground="gravel"/>
        <lots use="shop*2 house townhouse" gap-m="2-4" setback-m="1-2" objective="true" layout="back-yard"/>
      </strip>
      <turn to="back"/>
      <group layout="cottages"/>
    </strip>
    <strip side="front" depth-m="4" layout="track"/>
    <strip side="front" depth-m="20" layout="cottages"/>
    <group layout="countryside"/>
  </place>

  <place id="farm" name="Farm" side-m="96-128" relief="0.4" sites="crash landing outpost"
         biomes="taiga forest farmland steppe savanna jungle" city="1" country="6" remote="2">
    <strip side="back" share="0.18-0.28" layout="fields"/>
    <strip side="back" depth-m="4" layout="track"/>
    <turn to="back"/>
    <strip side="left" share="0.16-0.3" layout="fields"/>
    <strip side="left" depth-m="3" layout="hedgerow"/>
    <strip side="front" depth-m="42-46">
      <strip side="left" depth-m="48-52">
        <turn to="right"/>
        <pave/>
        <strip side="left" depth-m="16" faces-in="true">
          <strip side="left" depth-m="19">
            <turn to="right"/>
            <group layout="green"/>
            <lot use="house" setback-m="2" path="gravel" objective="true"/>
            <group layout="boundary"/>
            <scatter feature="tree bush flower-bed*2" share="0.05"/>
          </strip>
          <lots use="glasshouse shed" gap-m="2-4" setback-m="1"/>
        </strip>
        <pave ground="dirt"/>
        <strip side="back" depth-m="14" faces-in="true"><lots use="barn" gap-m="2-4" setback-m="0-1" objective="true"/></strip>
        <strip side="right" depth-m="12" faces-in="true">
          <strip side="left" depth-m="12"><turn to="right"/><lot use="silo"/></strip>
          <lots use="barn*2 shed water-tower" gap-m="2-3" setback-m="0-1"/>
        </strip>
        <row feature="tractor*2 pickup" facing="front left right" gap-m="5-9" margin-m="3"/>
        <scatter feature="hay-bale*4 trough sacks woodpile barrel" share="0.03" clumped="0.6"/>
        <scatter ground="mud" share="0.1" clumped="1" snow="false"/>
      </strip>
      <strip side="left" depth-m="3" layout="hedgerow"/>
      <group layout="fields"/>
    </strip>
    <strip side="front" depth-m="3" layout="hedgerow"/>
    <group layout="fields"/>
  </place>

  <place id="petrol-station" name="Petrol station" side-m="88-112" approach-m="66" relief="0.1" sites="crash landing"
         biomes="tundra taiga forest farmland steppe desert savanna jungle" city="1" country="2" remote="1.5">
    <strip side="back" share="0.3-0.4" faces-in="true">
      <strip side="front" depth-m="2"><pave ground="gravel"/><row feature="street-lamp*2 signpost" gap-m="12-18" margin-m="4"/></strip>
      <strip side="left right" share="0.15-0.25" layout="countryside"/>
      <strip side="front" depth-m="10" layout="car-park"/>
      <strip side="front" depth-m="15"><pave ground="gravel"/><lots use="diner*2 shop house" gap-m="3-6" setback-m="1" layout="back-yard"/></strip>
      <group layout="countryside"/>
    </strip>
    <strip side="back" depth-m="13" layout="highway"/>
    <turn to="back"/>
    <strip side="front" depth-m="34">
      <strip side="left" share="0.05-0.15" layout="countryside"/>
      <strip side="right" share="0.02-0.1" layout="countryside"/>
      <group layout="hardstanding"/>
      <strip side="front" depth-m="2"><row feature="planter*3 street-lamp signpost" run="3-5" gap-m="7-9"/></strip>
      <strip side="left" depth-m="19">
        <turn to="right"/>
        <lot use="workshop" setback-m="9-12"/>
        <row feature="car*2 car-wreck pickup" facing="front back" setback-m="2" gap-m="1-3" margin-m="2" share="0.7"/>
        <strip side="back" depth-m="7"><scatter feature="tyres*3 barrel*2 fuel-drum car-wreck" share="0.08"/></strip>
      </strip>
      <strip side="left" depth-m="30">
        <turn to="right"/>
        <lot use="petrol-station" setback-m="2" objective="true"/>
        <strip side="back" depth-m="5"><row feature="tanker gas-bottles dumpster" gap-m="3-6" margin-m="2"/></strip>
      </strip>
      <strip side="back" depth-m="14" faces-in="true"><lots use="diner*3 shed" gap-m="2-4" setback-m="0" layout="back-yard"/></strip>
      <pave ground="road"/>
      <row feature="lorry*4 tanker bus" facing="front back" gap-m="2-3" margin-m="1" share="0.7"/>
    </strip>
    <group layout="countryside"/>
  </place>

  <place id="rail-yard" name="Rail yard" side-m="96-128" approach-m="62" relief="0" sites="crash landing outpost"
         biomes="tundra taiga forest farmland steppe desert savanna jungle" city="1.5" country="1" remote="0.3">
    <strip side="back" depth-m="21" faces-in="true">
      <group layout="hardstanding"/>
      <lots use="warehouse*3 engine-shed*2 silo site-office" gap-m="3-7" setback-m="2-3" layout="clutter"/>
    </strip>
    <strip side="front" share="0.2-0.26" faces-in="true">
      <pave ground="gravel"/>
      <strip side="front" depth-m="4"><pave ground="pavement"/><row feature="yellow-line" setback-m="0"/><row feature="street-lamp bench*2 bin" setback-m="2" gap-m="4-8"/></strip>
      <strip side="left" share="0.2-0.4" layout="car-park"/>
      <strip side="left" depth-m="30"><turn to="right"/><pave ground="pavement"/><lot use="station" setback-m="0" objective="true"/></strip>
      <lots use="workshop site-office shed" gap-m="3-7" setback-m="1-2" layout="clutter"/>
    </strip>
    <strip side="front" share="0.35-0.5" layout="sidings"/>
    <strip side="front" depth-m="11">
      <pave ground="gravel"/>
      <strip side="left" share="0.2-0.4" layout="clutter"><turn to="right"/><lots use="water-tower crane shed" gap-m="6-14"/></strip>
      <strip side="left" depth-m="12"><turn to="right"/><lot use="signal-box" objective="true"/></strip>
      <strip side="left" share="0.5"><scatter feature="coal" share="0.14" clumped="1"/></strip>
      <group layout="containers"/>
    </strip>
    <group layout="sidings"/>
  </place>

  <place id="port" name="Port" side-m="104-128" approach-m="60" relief="0" sites="crash landing terror outpost"
         city="1.5" country="3" remote="2" inland="0">
    <strip side="front" depth-m="18-22" faces-in="true">
      <pave ground="water"/>
      <strip side="back" depth-m="5"><row feature="boat" facing="left right" gap-m="14-30" share="0.5"/></strip>
      <strip side="left" share="0.2-0.55"><turn to="right"/><lot use="ship" setback-m="0"/></strip>
      <strip side="left" depth-m="5"><pave ground="concrete"/><row feature="bollard" setback-m="0" gap-m="3"/><row feature="crate barrel" gap-m="2-5" share="0.5"/></strip>
      <strip side="left" depth-m="8"><row feature="boat" facing="front back" setback-m="0" gap-m="1-2" margin-m="1" share="0.7"/></strip>
      <lot use="ship" setback-m="0"/>
    </strip>
    <group layout="hardstanding"/>
    <strip side="front" depth-m="13">
      <row feature="bollard" setback-m="0" gap-m="5" margin-m="2"/>
      <row feature="yellow-line" setback-m="1"/>
      <lots use="crane" gap-m="18-28" setback-m="3" layout="clutter"/>
      <row feature="floodlight" setback-m="12" gap-m="24" margin-m="5"/>
    </strip>
    <strip side="front" share="0.3-0.4">
      <strip side="left" share="0.2-0.4"><turn to="right"/><group layout="containers"/></strip>
      <strip side="left" depth-m="30"><turn to="right"/><lot use="warehouse" setback-m="1-3" objective="true" layout="clutter"/></strip>
      <group layout="containers"/>
    </strip>
    <strip side="front" depth-m="7" layout="works-road"/>
    <strip side="front" depth-m="20"><lots use="warehouse*3 site-office tank" gap-m="3-6" setback-m="1-2" layout="clutter"/></strip>
    <one-of><group layout="sidings"/><group layout="containers"/></one-of>
  </place>

  <place id="factory" name="Factory" side-m="96-128" approach-m="58" relief="0" sites="crash landing outpost"
         biomes="tundra taiga forest farmland steppe desert savanna jungle" city="2" country="1" remote="0.2">
    <strip side="front" depth-m="7" layout="quiet-street"/>
    <strip side="front" depth-m="2" layout="pavement"/>
    <group layout="hardstanding"/>
    <strip side="front" depth-m="14">
      <strip side="front" depth-m="2" layout="works-fence"/>
      <strip side="left" share="0.3-0.45"><turn to="right"/><group layout="car-park"/></strip>
      <strip side="left" depth-m="7" layout="works-road"/>
      <strip side="left" depth-m="8"><turn to="right"/><lot use="gatehouse" setback-m="0"/></strip>
      <group layout="green"/>
      <lots use="site-office" gap-m="8-14" setback-m="1-2"><scatter feature="tree bush*2" share="0.02"/></lots>
    </strip>
    <strip side="front" depth-m="7" layout="works-road"/>
    <strip side="front" depth-m="28">
      <strip side="left" share="0.15-0.28" layout="works-plot"/>
      <strip side="left" depth-m="40"><turn to="right"/><lot use="factory" setback-m="2" objective="true" layout="clutter"/></strip>
      <strip side="left" depth-m="12" layout="clutter"><lots use="chimney" gap-m="3-5"/></strip>
      <one-of>
        <lot use="factory" setback-m="2" least-width-m="30" weight="5" layout="clutter"/>
        <group layout="works-plot"/>
      </one-of>
    </strip>
    <strip side="front" depth-m="7" layout="works-road"/>
    <group layout="works"/>
  </place>

  <place id="hospital" name="Hospital" side-m="96-120" approach-m="52" relief="0" sites="crash landing terror"
         biomes="ocean tundra taiga forest farmland steppe desert savanna jungle" city="1.5" country="0.3" remote="0">
    <strip side="front" share="0.15-0.2"><grid width-m="30-44" gap-m="9" street="city-street" layout="city-block"/></strip>
    <strip side="front" depth-m="9" layout="city-street"/>
    <strip side="left" depth-m="15" layout="city-block"/>
    <strip side="left" depth-m="7" layout="quiet-street"/>
    <strip side="front left" depth-m="2" layout="pavement"/>
    <group layout="green"/>
    <strip side="right" share="0.25-0.3" faces-in="true">
      <strip side="right" share="0.45" layout="car-park"/>
      <lots use="clinic" gap-m="3-5" setback-m="2" path="pavement"><scatter feature="tree bush*2 bench" share="0.025"/></lots>
    </strip>
    <strip side="front" depth-m="13">
      <pave ground="road"/>
      <strip side="front" depth-m="2"><row feature="planter*3 street-lamp" run="5-7" gap-m="7"/></strip>
      <strip side="back" depth-m="2"><pave ground="pavement"/><row feature="bollard bench street-lamp" gap-m="4-6"/></strip>
      <strip side="back" depth-m="5">
        <row feature="yellow-line" facing="front" gap-m="3" row-gap-m="0"/>
        <row feature="ambulance*5 police-car" facing="front" gap-m="2" margin-m="1" share="0.6"/>
      </strip>
    </strip>
    <strip side="front" depth-m="24">
      <lot use="hospital" setback-m="1" path="pavement" objective="true"><scatter feature="tree bush*2 flower-bed*2" share="0.03"/></lot>
    </strip>
    <strip side="front" depth-m="2"><pave ground="pavement"/></strip>
    <strip side="left" share="0.4" layout="park"/>
    <grid depth-m="14-16"><lots use="clinic*2 apartments" gap-m="3-5" setback-m="2" path="pavement"><scatter feature="tree bush" share="0.02"/></lots></grid>
  </place>

  <place id="airfield" name="Airfield" side-m="104-136" approach-m="72" relief="0" sites="crash landing outpost" city="0.7" country="0.8" remote="1">
    <pave/>
    <strip side="front" share="0.04-0.1"><row feature="chain-fence" setback-m="1" run="20-40" gap-m="3"/><scatter feature="bush*2 rock" share="0.03"/></strip>
    <strip side="front" depth-m="21">
      <pave ground="road"/>
      <strip side="front back" depth-m="2"><row feature="road-line" setback-m="1"/></strip>
      <strip side="left" depth-m="12"><row feature="zebra" facing="front" setback-m="3" row-gap-m="0" run="2" gap-m="1"/></strip>
      <row feature="zebra" run="7" gap-m="6" margin-m="6"/>
    </strip>
    <strip side="front" depth-m="9-12">
      <row feature="bollard*3 signpost floodlight" setback-m="0" gap-m="7"/>
      <scatter feature="bush*3 concrete-block" share="0.02" clumped="0.5"/>
      <grid width-m="26-40" gap-m="9" street="taxiway"/>
    </strip>
    <strip side="front" depth-m="22">
      <group layout="hardstanding"/>
      <row feature="yellow-line" setback-m="1"/>
      <lots use="aeroplane" gap-m="5-12" setback-m="3-5">
        <strip side="back" depth-m="4"><row feature="tanker van forklift pallet*3 crate*2 fuel-drum" gap-m="2-6" margin-m="1" share="0.6"/></strip>
        <scatter feature="traffic-cone*2 crate pallet" share="0.015"/>
      </lots>
    </strip>
    <strip side="front" depth-m="22">
      <group layout="hardstanding"/>
      <strip side="left" depth-m="29"><turn to="right"/><lot use="hangar" setback-m="1" layout="clutter"/></strip>
      <strip side="left" depth-m="13"><turn to="right"/><lot use="control-tower" setback-m="1" objective="true"/><strip side="back" depth-m="9" layout="clutter"/></strip>
      <strip side="left" depth-m="31">
        <turn to="right"/>
        <pave ground="pavement"/>
        <lot use="terminal" setback-m="1" objective="true"/>
        <strip side="back" depth-m="3"><row feature="taxi*2 bus bench street-lamp" gap-m="2-4"/></strip>
      </strip>
      <lots use="hangar*3 tank workshop" gap-m="3-5" setback-m="1" layout="clutter"/>
    </strip>
    <strip side="front" depth-m="7" layout="works-road"/>
    <grid width-m="24-34" gap-m="4">
      <one-of><group layout="car-park" weight="2"/><group layout="works-plot"/></one-of>
    </grid>
  </place>
  <layout id="taxiway"><pave ground="concrete"/><row feature="yellow-line"/></layout>

  <place id="power-station" name="Power station" side-m="104-128" approach-m="58" relief="0" sites="crash landing outpost"
         biomes="ocean tundra taiga forest farmland steppe desert savanna jungle" city="0.7" country="0.8" remote="0.3">
    <pave ground="gravel"/>
    <strip side="back" depth-m="24" faces-in="true">
      <pave/>
      <strip side="back" depth-m="2" layout="works-fence"/>
      <strip side="left" share="0.2-0.3"><pave ground="ballast"/><scatter feature="coal" share="0.2" clumped="1"/><row feature="tractor" gap-m="12" margin-m="4"/></strip>
      <lots use="cooling-tower" gap-m="4-6"><row feature="pipe" setback-m="0" run="6-10" gap-m="3"/></lots>
    </strip>
    <strip side="back" depth-m="7" layout="works-road"/>
    <strip side="back" depth-m="25" faces-in="true">
      <group layout="hardstanding"/>
      <strip side="left" share="0.15-0.25" layout="clutter"><grid depth-m="12"><lots use="tank" gap-m="2-3"/></grid></strip>
      <strip side="left" depth-m="40"><turn to="right"/><lot use="turbine-hall" setback-m="2" objective="true" layout="clutter"/></strip>
      <strip side="left" depth-m="12"><lots use="chimney" gap-m="2-4"/></strip>
      <group layout="works-plot"/>
    </strip>
    <strip side="back" depth-m="7" layout="works-road"/>
    <turn to="back"/>
    <strip side="left" share="0.25-0.35">
      <turn to="right"/>
      <strip side="front" depth-m="13"><pave ground="concrete"/><lots use="site-office*2 gatehouse workshop" gap-m="3-5" setback-m="1"/></strip>
      <group layout="car-park"/>
    </strip>
    <strip side="left" depth-m="7" layout="works-road"/>
    <strip side="front back left" depth-m="2" layout="works-fence"/>
    <grid depth-m="14-16"><lots use="substation" gap-m="3-6"><scatter feature="cable-drum concrete-block" share="0.012"/></lots></grid>
  </place>
</rules>
