<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sprites" tilewidth="520" tileheight="720" tilecount="91" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="8" height="52" source="sprites/bullets/ally-lance.svg"/>
 </tile>
 <tile id="1">
  <image width="14" height="20" source="sprites/bullets/ally-shell.svg"/>
 </tile>
 <tile id="2">
  <image width="8" height="22" source="sprites/bullets/ally-shot.svg"/>
 </tile>
 <tile id="3">
  <image width="28" height="28" source="sprites/bullets/heavy.svg"/>
 </tile>
 <tile id="4">
  <image width="16" height="20" source="sprites/bullets/kite.svg"/>
 </tile>
 <tile id="5">
  <image width="12" height="48" source="sprites/bullets/lance.svg"/>
 </tile>
 <tile id="6">
  <image width="12" height="24" source="sprites/bullets/needle.svg"/>
 </tile>
 <tile id="7">
  <image width="14" height="14" source="sprites/bullets/orb.svg"/>
 </tile>
 <tile id="8">
  <image width="10" height="44" source="sprites/bullets/shot.svg"/>
 </tile>
 <tile id="9">
  <image width="22" height="30" source="sprites/bullets/turn-shot.svg"/>
 </tile>
 <tile id="10">
  <image width="24" height="24" source="sprites/classic/enemy.svg"/>
 </tile>
 <tile id="11">
  <image width="480" height="480" source="sprites/classic/grid.svg"/>
 </tile>
 <tile id="12">
  <image width="24" height="24" source="sprites/classic/player.svg"/>
 </tile>
 <tile id="13">
  <image width="8" height="20" source="sprites/classic/shot.svg"/>
 </tile>
 <tile id="14">
  <image width="72" height="160" source="sprites/fx/beam.svg"/>
 </tile>
 <tile id="15">
  <image width="96" height="96" source="sprites/fx/burst.svg"/>
 </tile>
 <tile id="16">
  <image width="16" height="16" source="sprites/fx/doomed.svg"/>
 </tile>
 <tile id="17">
  <image width="256" height="128" source="sprites/fx/explosion.svg"/>
 </tile>
 <tile id="18">
  <image width="64" height="64" source="sprites/fx/fireball.svg"/>
 </tile>
 <tile id="19">
  <image width="96" height="24" source="sprites/fx/flag.svg"/>
 </tile>
 <tile id="20">
  <image width="12" height="36" source="sprites/fx/flame.svg"/>
 </tile>
 <tile id="21">
  <image width="64" height="64" source="sprites/fx/glow.svg"/>
 </tile>
 <tile id="22">
  <image width="88" height="88" source="sprites/fx/halo.svg"/>
 </tile>
 <tile id="23">
  <image width="12" height="12" source="sprites/fx/hitbox.svg"/>
 </tile>
 <tile id="24">
  <image width="48" height="48" source="sprites/fx/mark.svg"/>
 </tile>
 <tile id="25">
  <image width="96" height="96" source="sprites/fx/ring.svg"/>
 </tile>
 <tile id="26">
  <image width="12" height="12" source="sprites/fx/shard.svg"/>
 </tile>
 <tile id="27">
  <image width="48" height="48" source="sprites/fx/smoke.svg"/>
 </tile>
 <tile id="28">
  <image width="6" height="32" source="sprites/fx/spark.svg"/>
 </tile>
 <tile id="29">
  <image width="48" height="48" source="sprites/fx/star.svg"/>
 </tile>
 <tile id="30">
  <image width="6" height="16" source="sprites/fx/tether.svg"/>
 </tile>
 <tile id="31">
  <image width="8" height="96" source="sprites/fx/trail.svg"/>
 </tile>
 <tile id="32">
  <image width="100" height="100" source="sprites/fx/turn-ring.svg"/>
 </tile>
 <tile id="33">
  <image width="30" height="60" source="sprites/fx/wake.svg"/>
 </tile>
 <tile id="34">
  <image width="16" height="16" source="sprites/hud/bar.svg"/>
 </tile>
 <tile id="35">
  <image width="440" height="16" source="sprites/hud/boss-frame.svg"/>
 </tile>
 <tile id="36">
  <image width="294" height="104" source="sprites/hud/card.svg"/>
 </tile>
 <tile id="37">
  <image width="112" height="112" source="sprites/hud/dial-segment.svg"/>
 </tile>
 <tile id="38">
  <image width="112" height="112" source="sprites/hud/dial.svg"/>
 </tile>
 <tile id="39">
  <image width="480" height="420" source="sprites/hud/dialog.svg"/>
 </tile>
 <tile id="40">
  <image width="16" height="16" source="sprites/hud/diamond.svg"/>
 </tile>
 <tile id="41">
  <image width="8" height="720" source="sprites/hud/edge.svg"/>
 </tile>
 <tile id="42">
  <image width="64" height="64" source="sprites/hud/fade.svg"/>
 </tile>
 <tile id="43">
  <image width="128" height="128" source="sprites/hud/icon.svg"/>
 </tile>
 <tile id="44">
  <image width="28" height="24" source="sprites/hud/key.svg"/>
 </tile>
 <tile id="45">
  <image width="520" height="172" source="sprites/hud/logo.svg"/>
 </tile>
 <tile id="46">
  <image width="370" height="720" source="sprites/hud/panel.svg"/>
 </tile>
 <tile id="47">
  <image width="330" height="50" source="sprites/hud/pennant.svg"/>
 </tile>
 <tile id="48">
  <image width="20" height="12" source="sprites/hud/pip.svg"/>
 </tile>
 <tile id="49">
  <image width="142" height="66" source="sprites/hud/slot-empty.svg"/>
 </tile>
 <tile id="50">
  <image width="142" height="66" source="sprites/hud/slot.svg"/>
 </tile>
 <tile id="51">
  <image width="8" height="8" source="sprites/hud/solid.svg"/>
 </tile>
 <tile id="300">
  <image width="128" height="16" source="sprites/hud/band.svg"/>
 </tile>
 <tile id="301">
  <image width="72" height="72" source="sprites/hud/berth.svg"/>
 </tile>
 <tile id="302">
  <image width="72" height="72" source="sprites/hud/berth-empty.svg"/>
 </tile>
 <tile id="303">
  <image width="370" height="720" source="sprites/hud/chart.svg"/>
 </tile>
 <tile id="304">
  <image width="540" height="18" source="sprites/hud/hazard.svg"/>
 </tile>
 <tile id="305">
  <image width="280" height="150" source="sprites/title/cloud-bank.svg"/>
 </tile>
 <tile id="306">
  <image width="150" height="84" source="sprites/title/cloud-small.svg"/>
 </tile>
 <tile id="307">
  <image width="1280" height="720" source="sprites/title/sea.svg"/>
 </tile>
 <tile id="340">
  <image width="18" height="18" source="sprites/fx/badge-1.svg"/>
 </tile>
 <tile id="341">
  <image width="24" height="24" source="sprites/fx/badge-2.svg"/>
 </tile>
 <tile id="52">
  <image width="16" height="20" source="sprites/pickups/medal.svg"/>
 </tile>
 <tile id="53">
  <image width="26" height="26" source="sprites/pickups/power.svg"/>
 </tile>
 <tile id="54">
  <image width="72" height="24" source="sprites/scenery/boat.svg"/>
 </tile>
 <tile id="55">
  <image width="260" height="70" source="sprites/scenery/breakwater.svg"/>
 </tile>
 <tile id="56">
  <image width="16" height="16" source="sprites/scenery/buoy.svg"/>
 </tile>
 <tile id="57">
  <image width="280" height="150" source="sprites/scenery/cloud-bank.svg"/>
 </tile>
 <tile id="58">
  <image width="150" height="84" source="sprites/scenery/cloud-small.svg"/>
 </tile>
 <tile id="59">
  <image width="240" height="360" source="sprites/scenery/docks.svg"/>
 </tile>
 <tile id="60">
  <image width="200" height="200" source="sprites/scenery/harbour.svg"/>
 </tile>
 <tile id="61">
  <image width="344" height="424" source="sprites/scenery/island-large.svg"/>
 </tile>
 <tile id="62">
  <image width="222" height="196" source="sprites/scenery/island-medium.svg"/>
 </tile>
 <tile id="63">
  <image width="134" height="122" source="sprites/scenery/islet.svg"/>
 </tile>
 <tile id="64">
  <image width="110" height="110" source="sprites/scenery/lighthouse.svg"/>
 </tile>
 <tile id="65">
  <image width="180" height="140" source="sprites/scenery/reef.svg"/>
 </tile>
 <tile id="66">
  <image width="240" height="240" source="sprites/scenery/sea-glitter.svg"/>
 </tile>
 <tile id="67">
  <image width="160" height="160" source="sprites/scenery/sea-waves.svg"/>
 </tile>
 <tile id="68">
  <image width="480" height="640" source="sprites/scenery/sea.svg"/>
 </tile>
 <tile id="69">
  <image width="52" height="58" source="sprites/ships/bulwark-armada.svg"/>
 </tile>
 <tile id="70">
  <image width="52" height="58" source="sprites/ships/bulwark-turned.svg"/>
 </tile>
 <tile id="71">
  <image width="150" height="130" source="sprites/ships/corvette.svg"/>
 </tile>
 <tile id="72">
  <image width="60" height="60" source="sprites/ships/dreadnought-core.svg"/>
 </tile>
 <tile id="73">
  <image width="128" height="236" source="sprites/ships/dreadnought-hull.svg"/>
 </tile>
 <tile id="74">
  <image width="44" height="44" source="sprites/ships/dreadnought-rotor.svg"/>
 </tile>
 <tile id="75">
  <image width="176" height="160" source="sprites/ships/dreadnought-wing-left.svg"/>
 </tile>
 <tile id="76">
  <image width="176" height="160" source="sprites/ships/dreadnought-wing-right.svg"/>
 </tile>
 <tile id="77">
  <image width="50" height="72" source="sprites/ships/flagship.svg"/>
 </tile>
 <tile id="78">
  <image width="38" height="48" source="sprites/ships/lancer-armada.svg"/>
 </tile>
 <tile id="79">
  <image width="38" height="48" source="sprites/ships/lancer-turned.svg"/>
 </tile>
 <tile id="80">
  <image width="42" height="38" source="sprites/ships/mimic-armada.svg"/>
 </tile>
 <tile id="81">
  <image width="42" height="38" source="sprites/ships/mimic-turned.svg"/>
 </tile>
 <tile id="82">
  <image width="30" height="46" source="sprites/ships/skiff-armada.svg"/>
 </tile>
 <tile id="83">
  <image width="30" height="46" source="sprites/ships/skiff-turned.svg"/>
 </tile>
 <tile id="84">
  <image width="46" height="46" source="sprites/ships/tender-armada.svg"/>
 </tile>
 <tile id="85">
  <image width="46" height="46" source="sprites/ships/tender-turned.svg"/>
 </tile>
 <tile id="86">
  <image width="32" height="60" source="sprites/ships/turret-armada.svg"/>
 </tile>
 <tile id="87">
  <image width="32" height="60" source="sprites/ships/turret-turned.svg"/>
 </tile>
 <tile id="88">
  <image width="36" height="38" source="sprites/ships/wasp-armada.svg"/>
 </tile>
 <tile id="89">
  <image width="36" height="38" source="sprites/ships/wasp-turned.svg"/>
 </tile>
 <tile id="90">
  <image width="68" height="24" source="sprites/hud/key-wide.svg"/>
 </tile>
</tileset>
