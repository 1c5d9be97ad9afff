<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <campaign start="2031-03-01T09:00:00Z" most-bases="8" first-base="headquarters" later-base="new-base"
            soldier-price="40000" soldier-upkeep="12000" hiring-days="3" healing-days="20" crash-site-days="3"
            panic-fade-per-day="0.15" victory-calm="5" decryption="none"/>

  <difficulty id="recruit" name="Recruit" starting-funds="4000000" alien-resources="150" alien-income="5"
              description="The Overmind is short of ships, and there is money for mistakes."/>
  <difficulty id="veteran" name="Veteran" starting-funds="3000000" alien-resources="170" alien-income="7"
              description="An even contest."/>
  <difficulty id="legend" name="Legend" starting-funds="2000000" alien-resources="220" alien-income="10"
              description="The Overmind sees no more than before, but it can afford to lose."/>
</rules>
