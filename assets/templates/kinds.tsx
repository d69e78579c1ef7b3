<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="kinds" tilewidth="64" tileheight="64" tilecount="16" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="52" height="58" source="../sprites/ships/bulwark-armada.svg"/>
 </tile>
 <tile id="1">
  <image width="24" height="24" source="../sprites/classic/enemy.svg"/>
 </tile>
 <tile id="2">
  <image width="150" height="130" source="../sprites/ships/corvette.svg"/>
 </tile>
 <tile id="3">
  <image width="128" height="236" source="../sprites/ships/dreadnought-hull.svg"/>
 </tile>
 <tile id="4">
  <image width="60" height="60" source="../sprites/ships/dreadnought-core.svg"/>
 </tile>
 <tile id="5">
  <image width="44" height="44" source="../sprites/ships/dreadnought-rotor.svg"/>
 </tile>
 <tile id="6">
  <image width="176" height="160" source="../sprites/ships/dreadnought-wing-left.svg"/>
 </tile>
 <tile id="7">
  <image width="176" height="160" source="../sprites/ships/dreadnought-wing-right.svg"/>
 </tile>
 <tile id="8">
  <image width="38" height="48" source="../sprites/ships/lancer-armada.svg"/>
 </tile>
 <tile id="9">
  <image width="16" height="20" source="../sprites/pickups/medal.svg"/>
 </tile>
 <tile id="10">
  <image width="42" height="38" source="../sprites/ships/mimic-armada.svg"/>
 </tile>
 <tile id="11">
  <image width="26" height="26" source="../sprites/pickups/power.svg"/>
 </tile>
 <tile id="12">
  <image width="30" height="46" source="../sprites/ships/skiff-armada.svg"/>
 </tile>
 <tile id="13">
  <image width="46" height="46" source="../sprites/ships/tender-armada.svg"/>
 </tile>
 <tile id="14">
  <image width="32" height="60" source="../sprites/ships/turret-armada.svg"/>
 </tile>
 <tile id="15">
  <image width="36" height="38" source="../sprites/ships/wasp-armada.svg"/>
 </tile>
</tileset>
