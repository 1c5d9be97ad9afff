<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <bloc id="north-america" name="North America" funding="260000" countries="US CA GL BM PM UM"/>
  <bloc id="middle-america" name="Middle America" funding="80000"
        countries="MX GT BZ SV HN NI CR PA CU JM HT DO BS PR TT BB AG DM GD KN LC VC AI AW BQ CW SX MF BL GP MQ KY MS TC VG VI"/>
  <bloc id="south-america" name="South America" funding="110000" countries="BR AR CL PE BO PY UY CO VE EC GY SR GF FK GS"/>
  <bloc id="western-europe" name="Western Europe" funding="210000"
        countries="GB IE FR BE NL LU DE CH AT LI MC AD ES PT IT MT SM VA GI IM JE GG"/>
  <bloc id="northern-europe" name="Northern Europe" funding="80000" countries="NO SE FI DK IS EE LV LT FO AX SJ"/>
  <bloc id="eastern-europe" name="Eastern Europe" funding="90000" countries="PL CZ SK HU RO BG SI HR BA RS ME MK AL XK GR CY UA MD BY"/>
  <bloc id="northern-eurasia" name="Northern Eurasia" funding="110000" countries="RU KZ UZ TM KG TJ MN GE AM AZ"/>
  <bloc id="western-asia" name="Western Asia" funding="130000" countries="TR SY LB IL PS JO IQ IR SA YE OM AE QA BH KW"/>
  <bloc id="north-africa" name="North Africa" funding="60000" countries="MA EH DZ TN LY EG SD MR"/>
  <bloc id="west-africa" name="West and Central Africa" funding="60000"
        countries="NG NE ML BF SN GM GW GN SL LR CI GH TG BJ CV CM TD CF GQ GA CG CD ST SH"/>
  <bloc id="east-africa" name="East and Southern Africa" funding="60000"
        countries="ET ER DJ SO SS KE UG RW BI TZ MZ MW ZM ZW AO NA BW ZA LS SZ MG KM MU SC RE YT"/>
  <bloc id="south-asia" name="South Asia" funding="140000" countries="IN PK BD LK NP BT AF MV IO"/>
  <bloc id="east-asia" name="East Asia" funding="230000" countries="CN HK MO TW"/>
  <bloc id="north-pacific" name="Japan and Korea" funding="150000" countries="JP KR KP"/>
  <bloc id="south-east-asia" name="South-East Asia" funding="110000" countries="ID MY SG TH VN PH MM KH LA BN TL"/>
  <bloc id="oceania" name="Oceania" funding="70000"
        countries="AU NZ PG FJ SB VU NC PF WS AS TO TV KI NR MH FM PW GU MP CK NU TK WF PN NF CX CC HM TF BV AQ"/>
</rules>
