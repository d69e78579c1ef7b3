<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="kinds" tilewidth="64" tileheight="64" tilecount="148" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="132" height="272" source="../sprites/ships/admiral-hull.svg"/>
 </tile>
 <tile id="1">
  <image width="104" height="212" source="../sprites/ships/admiral-banner-left.svg"/>
 </tile>
 <tile id="2">
  <image width="104" height="212" source="../sprites/ships/admiral-banner-right.svg"/>
 </tile>
 <tile id="3">
  <image width="36" height="96" source="../sprites/ships/admiral-cannon.svg"/>
 </tile>
 <tile id="4">
  <image width="46" height="46" source="../sprites/ships/admiral-captain-armada.svg"/>
 </tile>
 <tile id="5">
  <image width="264" height="264" source="../sprites/ships/admiral-halo.svg"/>
 </tile>
 <tile id="6">
  <image width="162" height="200" source="../sprites/ships/admiral-primary-left.svg"/>
 </tile>
 <tile id="7">
  <image width="162" height="200" source="../sprites/ships/admiral-primary-right.svg"/>
 </tile>
 <tile id="8">
  <image width="142" height="180" source="../sprites/ships/admiral-secondary-left.svg"/>
 </tile>
 <tile id="9">
  <image width="142" height="180" source="../sprites/ships/admiral-secondary-right.svg"/>
 </tile>
 <tile id="10">
  <image width="72" height="72" source="../sprites/ships/admiral-star.svg"/>
 </tile>
 <tile id="11">
  <image width="440" height="264" source="../sprites/ships/admiral-wings.svg"/>
 </tile>
 <tile id="12">
  <image width="56" height="52" source="../sprites/ships/aegis-armada.svg"/>
 </tile>
 <tile id="13">
  <image width="58" height="60" source="../sprites/ships/anchor-armada.svg"/>
 </tile>
 <tile id="14">
  <image width="36" height="36" source="../sprites/ships/aurora-drums.svg"/>
 </tile>
 <tile id="15">
  <image width="36" height="36" source="../sprites/ships/aurora-hut.svg"/>
 </tile>
 <tile id="16">
  <image width="52" height="58" source="../sprites/ships/bulwark-armada.svg"/>
 </tile>
 <tile id="17">
  <image width="52" height="62" source="../sprites/ships/caboose-armada.svg"/>
 </tile>
 <tile id="18">
  <image width="24" height="24" source="../sprites/classic/enemy.svg"/>
 </tile>
 <tile id="19">
  <image width="150" height="130" source="../sprites/ships/corvette.svg"/>
 </tile>
 <tile id="20">
  <image width="46" height="46" source="../sprites/ships/corvette-captain-armada.svg"/>
 </tile>
 <tile id="21">
  <image width="46" height="52" source="../sprites/ships/crimp-armada.svg"/>
 </tile>
 <tile id="22">
  <image width="200" height="180" source="../sprites/ships/crucible-hull.svg"/>
 </tile>
 <tile id="23">
  <image width="46" height="46" source="../sprites/ships/crucible-captain-armada.svg"/>
 </tile>
 <tile id="24">
  <image width="80" height="190" source="../sprites/ships/crucible-deck-left.svg"/>
 </tile>
 <tile id="25">
  <image width="80" height="190" source="../sprites/ships/crucible-deck-right.svg"/>
 </tile>
 <tile id="26">
  <image width="84" height="116" source="../sprites/ships/crucible-ladle.svg"/>
 </tile>
 <tile id="27">
  <image width="128" height="236" source="../sprites/ships/dreadnought-hull.svg"/>
 </tile>
 <tile id="28">
  <image width="46" height="46" source="../sprites/ships/dreadnought-captain-armada.svg"/>
 </tile>
 <tile id="29">
  <image width="60" height="60" source="../sprites/ships/dreadnought-core.svg"/>
 </tile>
 <tile id="30">
  <image width="44" height="44" source="../sprites/ships/dreadnought-rotor.svg"/>
 </tile>
 <tile id="31">
  <image width="176" height="160" source="../sprites/ships/dreadnought-wing-left.svg"/>
 </tile>
 <tile id="32">
  <image width="176" height="160" source="../sprites/ships/dreadnought-wing-right.svg"/>
 </tile>
 <tile id="33">
  <image width="36" height="34" source="../sprites/ships/drone-armada.svg"/>
 </tile>
 <tile id="34">
  <image width="40" height="44" source="../sprites/ships/dynamo-armada.svg"/>
 </tile>
 <tile id="35">
  <image width="48" height="42" source="../sprites/ships/echo-armada.svg"/>
 </tile>
 <tile id="36">
  <image width="34" height="34" source="../sprites/ships/flats-mirror.svg"/>
 </tile>
 <tile id="37">
  <image width="34" height="32" source="../sprites/ships/flats-still.svg"/>
 </tile>
 <tile id="38">
  <image width="380" height="272" source="../sprites/ships/forgemother-body.svg"/>
 </tile>
 <tile id="39">
  <image width="100" height="300" source="../sprites/ships/forgemother-arm-left.svg"/>
 </tile>
 <tile id="40">
  <image width="100" height="300" source="../sprites/ships/forgemother-arm-right.svg"/>
 </tile>
 <tile id="41">
  <image width="46" height="46" source="../sprites/ships/forgemother-captain-armada.svg"/>
 </tile>
 <tile id="42">
  <image width="68" height="68" source="../sprites/ships/forgemother-core.svg"/>
 </tile>
 <tile id="43">
  <image width="104" height="104" source="../sprites/ships/forgemother-gear.svg"/>
 </tile>
 <tile id="44">
  <image width="104" height="104" source="../sprites/ships/forgemother-gear.svg"/>
 </tile>
 <tile id="45">
  <image width="84" height="84" source="../sprites/ships/forgemother-grate.svg"/>
 </tile>
 <tile id="46">
  <image width="44" height="80" source="../sprites/ships/forgemother-gun.svg"/>
 </tile>
 <tile id="47">
  <image width="48" height="116" source="../sprites/ships/forgemother-hammer.svg"/>
 </tile>
 <tile id="48">
  <image width="96" height="120" source="../sprites/ships/forgemother-ram.svg"/>
 </tile>
 <tile id="49">
  <image width="34" height="32" source="../sprites/ships/foundry-ingots.svg"/>
 </tile>
 <tile id="50">
  <image width="36" height="30" source="../sprites/ships/foundry-tank.svg"/>
 </tile>
 <tile id="51">
  <image width="100" height="124" source="../sprites/ships/gatekeeper-hub.svg"/>
 </tile>
 <tile id="52">
  <image width="46" height="46" source="../sprites/ships/gatekeeper-captain-armada.svg"/>
 </tile>
 <tile id="53">
  <image width="50" height="50" source="../sprites/ships/gatekeeper-iris.svg"/>
 </tile>
 <tile id="54">
  <image width="140" height="140" source="../sprites/ships/gatekeeper-orrery.svg"/>
 </tile>
 <tile id="55">
  <image width="92" height="140" source="../sprites/ships/gatekeeper-vane-left.svg"/>
 </tile>
 <tile id="56">
  <image width="92" height="140" source="../sprites/ships/gatekeeper-vane-right.svg"/>
 </tile>
 <tile id="57">
  <image width="216" height="216" source="../sprites/ships/gatekeeper-wheel.svg"/>
 </tile>
 <tile id="58">
  <image width="188" height="216" source="../sprites/ships/gemini-pollux.svg"/>
 </tile>
 <tile id="59">
  <image width="46" height="46" source="../sprites/ships/gemini-captain-armada.svg"/>
 </tile>
 <tile id="60">
  <image width="188" height="216" source="../sprites/ships/gemini-castor.svg"/>
 </tile>
 <tile id="61">
  <image width="80" height="80" source="../sprites/ships/gemini-castor-mask.svg"/>
 </tile>
 <tile id="62">
  <image width="56" height="270" source="../sprites/ships/gemini-castor-sword.svg"/>
 </tile>
 <tile id="63">
  <image width="184" height="164" source="../sprites/ships/gemini-castor-wing.svg"/>
 </tile>
 <tile id="64">
  <image width="170" height="170" source="../sprites/ships/gemini-corona.svg"/>
 </tile>
 <tile id="65">
  <image width="56" height="56" source="../sprites/ships/gemini-moon.svg"/>
 </tile>
 <tile id="66">
  <image width="80" height="80" source="../sprites/ships/gemini-pollux-mask.svg"/>
 </tile>
 <tile id="67">
  <image width="56" height="270" source="../sprites/ships/gemini-pollux-sword.svg"/>
 </tile>
 <tile id="68">
  <image width="184" height="164" source="../sprites/ships/gemini-pollux-wing.svg"/>
 </tile>
 <tile id="69">
  <image width="76" height="76" source="../sprites/ships/gemini-sun.svg"/>
 </tile>
 <tile id="70">
  <image width="42" height="48" source="../sprites/ships/gleaner-armada.svg"/>
 </tile>
 <tile id="71">
  <image width="34" height="40" source="../sprites/ships/glint-armada.svg"/>
 </tile>
 <tile id="72">
  <image width="32" height="30" source="../sprites/ships/gnat-armada.svg"/>
 </tile>
 <tile id="73">
  <image width="34" height="34" source="../sprites/ships/gorge-powder.svg"/>
 </tile>
 <tile id="74">
  <image width="32" height="34" source="../sprites/ships/gorge-timber.svg"/>
 </tile>
 <tile id="75">
  <image width="28" height="36" source="../sprites/ships/harbour-barge.svg"/>
 </tile>
 <tile id="76">
  <image width="32" height="32" source="../sprites/ships/harbour-crates.svg"/>
 </tile>
 <tile id="77">
  <image width="46" height="46" source="../sprites/ships/herald-armada.svg"/>
 </tile>
 <tile id="78">
  <image width="64" height="58" source="../sprites/ships/hive-armada.svg"/>
 </tile>
 <tile id="79">
  <image width="48" height="78" source="../sprites/ships/howitzer-armada.svg"/>
 </tile>
 <tile id="80">
  <image width="222" height="206" source="../sprites/ships/icebreaker.svg"/>
 </tile>
 <tile id="81">
  <image width="46" height="46" source="../sprites/ships/icebreaker-captain-armada.svg"/>
 </tile>
 <tile id="82">
  <image width="36" height="14" source="../sprites/ships/icebreaker-radar.svg"/>
 </tile>
 <tile id="83">
  <image width="66" height="66" source="../sprites/ships/icebreaker-saw.svg"/>
 </tile>
 <tile id="84">
  <image width="236" height="360" source="../sprites/ships/juggernaut.svg"/>
 </tile>
 <tile id="85">
  <image width="112" height="128" source="../sprites/ships/juggernaut-bunker.svg"/>
 </tile>
 <tile id="86">
  <image width="46" height="46" source="../sprites/ships/juggernaut-captain-armada.svg"/>
 </tile>
 <tile id="87">
  <image width="28" height="112" source="../sprites/ships/juggernaut-crane.svg"/>
 </tile>
 <tile id="88">
  <image width="26" height="34" source="../sprites/ships/juggernaut-crate.svg"/>
 </tile>
 <tile id="89">
  <image width="66" height="66" source="../sprites/ships/juggernaut-grate.svg"/>
 </tile>
 <tile id="90">
  <image width="188" height="280" source="../sprites/ships/juggernaut-guard.svg"/>
 </tile>
 <tile id="91">
  <image width="18" height="112" source="../sprites/ships/juggernaut-rod.svg"/>
 </tile>
 <tile id="92">
  <image width="188" height="280" source="../sprites/ships/juggernaut-shield.svg"/>
 </tile>
 <tile id="93">
  <image width="188" height="280" source="../sprites/ships/juggernaut-siege.svg"/>
 </tile>
 <tile id="94">
  <image width="188" height="280" source="../sprites/ships/juggernaut-tender.svg"/>
 </tile>
 <tile id="95">
  <image width="38" height="48" source="../sprites/ships/lancer-armada.svg"/>
 </tile>
 <tile id="96">
  <image width="38" height="60" source="../sprites/ships/marksman-armada.svg"/>
 </tile>
 <tile id="97">
  <image width="26" height="26" source="../sprites/ships/mayfly-armada.svg"/>
 </tile>
 <tile id="98">
  <image width="16" height="20" source="../sprites/pickups/medal.svg"/>
 </tile>
 <tile id="99">
  <image width="42" height="38" source="../sprites/ships/mimic-armada.svg"/>
 </tile>
 <tile id="100">
  <image width="168" height="196" source="../sprites/ships/mirage.svg"/>
 </tile>
 <tile id="101">
  <image width="46" height="46" source="../sprites/ships/mirage-captain-armada.svg"/>
 </tile>
 <tile id="102">
  <image width="168" height="196" source="../sprites/ships/mirage.svg"/>
 </tile>
 <tile id="103">
  <image width="184" height="152" source="../sprites/ships/mirage-sail-left.svg"/>
 </tile>
 <tile id="104">
  <image width="184" height="152" source="../sprites/ships/mirage-sail-right.svg"/>
 </tile>
 <tile id="105">
  <image width="28" height="32" source="../sprites/ships/orbit-cell.svg"/>
 </tile>
 <tile id="106">
  <image width="36" height="28" source="../sprites/ships/orbit-panel.svg"/>
 </tile>
 <tile id="107">
  <image width="38" height="38" source="../sprites/ships/pompom-armada.svg"/>
 </tile>
 <tile id="108">
  <image width="26" height="26" source="../sprites/pickups/power.svg"/>
 </tile>
 <tile id="109">
  <image width="342" height="252" source="../sprites/ships/recruiter.svg"/>
 </tile>
 <tile id="110">
  <image width="176" height="84" source="../sprites/ships/recruiter-banner-left.svg"/>
 </tile>
 <tile id="111">
  <image width="176" height="84" source="../sprites/ships/recruiter-banner-right.svg"/>
 </tile>
 <tile id="112">
  <image width="46" height="46" source="../sprites/ships/recruiter-captain-armada.svg"/>
 </tile>
 <tile id="113">
  <image width="62" height="76" source="../sprites/ships/recruiter-drum.svg"/>
 </tile>
 <tile id="114">
  <image width="52" height="104" source="../sprites/ships/recruiter-hook-left.svg"/>
 </tile>
 <tile id="115">
  <image width="52" height="104" source="../sprites/ships/recruiter-hook-right.svg"/>
 </tile>
 <tile id="116">
  <image width="88" height="96" source="../sprites/ships/recruiter-lantern.svg"/>
 </tile>
 <tile id="117">
  <image width="48" height="48" source="../sprites/ships/recruiter-shilling.svg"/>
 </tile>
 <tile id="118">
  <image width="48" height="60" source="../sprites/ships/recruiter-stick-left.svg"/>
 </tile>
 <tile id="119">
  <image width="48" height="60" source="../sprites/ships/recruiter-stick-right.svg"/>
 </tile>
 <tile id="120">
  <image width="52" height="38" source="../sprites/ships/sapper-armada.svg"/>
 </tile>
 <tile id="121">
  <image width="58" height="58" source="../sprites/ships/sentry-armada.svg"/>
 </tile>
 <tile id="122">
  <image width="30" height="46" source="../sprites/ships/skiff-armada.svg"/>
 </tile>
 <tile id="123">
  <image width="340" height="276" source="../sprites/ships/standing-order-hull.svg"/>
 </tile>
 <tile id="124">
  <image width="64" height="196" source="../sprites/ships/standing-order-lamp.svg"/>
 </tile>
 <tile id="125">
  <image width="168" height="148" source="../sprites/ships/standing-order-long-bars-left.svg"/>
 </tile>
 <tile id="126">
  <image width="168" height="148" source="../sprites/ships/standing-order-long-bars-right.svg"/>
 </tile>
 <tile id="127">
  <image width="144" height="124" source="../sprites/ships/standing-order-middle-bars-left.svg"/>
 </tile>
 <tile id="128">
  <image width="144" height="124" source="../sprites/ships/standing-order-middle-bars-right.svg"/>
 </tile>
 <tile id="129">
  <image width="56" height="56" source="../sprites/ships/standing-order-reel.svg"/>
 </tile>
 <tile id="130">
  <image width="56" height="56" source="../sprites/ships/standing-order-reel.svg"/>
 </tile>
 <tile id="131">
  <image width="184" height="184" source="../sprites/ships/standing-order-seal.svg"/>
 </tile>
 <tile id="132">
  <image width="116" height="112" source="../sprites/ships/standing-order-short-bars-left.svg"/>
 </tile>
 <tile id="133">
  <image width="116" height="112" source="../sprites/ships/standing-order-short-bars-right.svg"/>
 </tile>
 <tile id="134">
  <image width="60" height="96" source="../sprites/ships/standing-order-stamp.svg"/>
 </tile>
 <tile id="135">
  <image width="132" height="156" source="../sprites/ships/standing-order-tape-left.svg"/>
 </tile>
 <tile id="136">
  <image width="132" height="156" source="../sprites/ships/standing-order-tape-right.svg"/>
 </tile>
 <tile id="137">
  <image width="34" height="48" source="../sprites/ships/stoker-armada.svg"/>
 </tile>
 <tile id="138">
  <image width="38" height="48" source="../sprites/ships/surgeon-armada.svg"/>
 </tile>
 <tile id="139">
  <image width="46" height="46" source="../sprites/ships/tender-armada.svg"/>
 </tile>
 <tile id="140">
  <image width="256" height="252" source="../sprites/ships/thunderhead.svg"/>
 </tile>
 <tile id="141">
  <image width="46" height="46" source="../sprites/ships/thunderhead-captain-armada.svg"/>
 </tile>
 <tile id="142">
  <image width="50" height="50" source="../sprites/ships/thunderhead-coil.svg"/>
 </tile>
 <tile id="143">
  <image width="38" height="38" source="../sprites/ships/thunderhead-propeller.svg"/>
 </tile>
 <tile id="144">
  <image width="32" height="60" source="../sprites/ships/turret-armada.svg"/>
 </tile>
 <tile id="145">
  <image width="36" height="38" source="../sprites/ships/wasp-armada.svg"/>
 </tile>
 <tile id="146">
  <image width="30" height="30" source="../sprites/ships/whirligig-armada.svg"/>
 </tile>
 <tile id="147">
  <image width="48" height="42" source="../sprites/ships/wraith-armada.svg"/>
 </tile>
</tileset>
