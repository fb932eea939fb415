<!--
  Whole stations. Lay one with station="…": its <material> is the station's colour.
  The first four are for tubes. Each of the others is half a station on double track, 4.2 m apart,
  and the other stop lays the other half.
-->
<file type="lib">
  <scenery name="tube-hall" enclosed="true">
    <scenery use="platform"/>
    <scenery use="track-wall"/>
    <ends><model use="hall-end"/></ends>
    <scenery use="more-hoardings"/>
  </scenery>

  <profile name="vault" closed="false"><arc x="2.35" y="1.2" radius="5.68" from="25" to="155" steps="24"/></profile>

  <scenery name="vault-hall" use="tube-hall"><scenery use="vault-roof"/></scenery>
  <scenery name="ring-hall" use="tube-hall"><scenery use="ring-roof"/></scenery>

  <!-- A white barrel vault on ribs of the station's colour. -->
  <scenery name="vault-roof">
    <sweep><profile use="vault"/><material use="plaster"/><grime from="5" to="6.9" amount="0.4"/></sweep>
    <every distance="6">
      <extrusion length="0.5"><profile><arc x="2.35" y="1.2" radius="5.72" from="25" to="155" steps="24"/><arc x="2.35" y="1.2" radius="5.47" from="154" to="26" steps="24"/></profile></extrusion>
      <model use="light-strip"><position x="1.2" y="5.2"/></model>
      <model use="light-strip"><position x="4.3" y="5.2"/></model>
    </every>
    <scenery use="wall-panels"><material use="bevelled-tiles"/></scenery>
    <every distance="6">
      <model dressing="200">
        <box><size x="0.1" y="2.4" z="0.5"/><position x="-2.76" y="2.3"/></box>
        <box><size x="0.1" y="2.24" z="0.5"/><position x="7.46" y="2.38"/></box>
      </model>
      <model use="sconce"><position x="-2.72" y="3.45"/><rotation yaw="90"/></model>
      <model use="sconce"><position x="7.42" y="3.45"/><rotation yaw="-90"/></model>
    </every>
  </scenery>

  <!-- A flat ceiling on beams, over a row of round columns. -->
  <scenery name="column-hall" use="tube-hall">
    <sweep>
      <profile closed="false"><point x="7.5" y="3.6"/><point x="7.5" y="5.4"/><point x="-2.8" y="5.4"/><point x="-2.8" y="3.6"/></profile>
      <material use="plaster"/>
    </sweep>
    <every distance="3" first="1.5"><box><size x="10.3" y="0.4" z="0.3"/><position x="2.35" y="5.2"/><material use="concrete"/></box></every>
    <every distance="6">
      <model use="column"><position x="4" y="1.1"/><scale y="1.12"/></model>
      <model use="light-strip"><position x="1.5" y="4.7"/></model>
      <model use="light-strip"><position x="5.9" y="4.7"/></model>
    </every>
    <scenery use="wall-panels"><material use="marble"/></scenery>
    <scenery use="cable-tray" offset="-1.9"/>
  </scenery>

  <!-- 3.5 m high. -->
  <model name="column">
    <lathe><profile closed="false"><point x="0.3" y="0.15"/><point x="0.3" y="2.9"/><point x="0.34" y="3.2"/><point x="0.48" y="3.5"/></profile></lathe>
    <lathe><profile closed="false"><point x="0.33"/><point x="0.33" y="0.16"/><point x="0.3" y="0.16"/></profile><material use="dark-steel"/></lathe>
  </model>

  <!-- A vault wholly of the station's colour, ringed with light. -->
  <scenery name="ring-roof">
    <sweep><profile use="vault"/><grime from="4" to="6.8" amount="0.45"/></sweep>
    <every distance="8">
      <extrusion length="0.5">
        <profile><arc x="2.35" y="1.2" radius="5.72" from="25" to="155" steps="24"/><arc x="2.35" y="1.2" radius="5.55" from="154" to="26" steps="24"/></profile>
        <material use="steel"/>
      </extrusion>
      <extrusion length="0.2">
        <profile><arc x="2.35" y="1.2" radius="5.57" from="28" to="152" steps="23"/><arc x="2.35" y="1.2" radius="5.45" from="152" to="28" steps="23"/></profile>
        <material use="lamp-glass"><emissive hex="#f3f5ff" strength="2.6"/></material>
      </extrusion>
      <lamp hex="#f3f5ff" brightness="4.6" range="13" length="7"><position x="2.35" y="4.8"/><rotation yaw="90"/></lamp>
    </every>
    <scenery use="wall-panels"><material use="marble"/></scenery>
    <!-- Stars. -->
    <every distance="8" first="8">
      <model dressing="70">
        <material use="warm-lamp-glass"/>
        <box><size x="0.06" y="0.06" z="0.06"/><position x="6.81" y="4.68" z="1.2"/></box>
        <box><size x="0.08" y="0.08" z="0.08"/><position x="5.83" y="5.66" z="-2.4"/></box>
        <box><size x="0.06" y="0.06" z="0.06"/><position x="4.56" y="6.41" z="2.8"/></box>
        <box><size x="0.09" y="0.09" z="0.09"/><position x="3.53" y="6.74" z="-0.6"/></box>
        <box><size x="0.06" y="0.06" z="0.06"/><position x="2.05" y="6.85" z="-3"/></box>
        <box><size x="0.08" y="0.08" z="0.08"/><position x="0.98" y="6.69" z="1.7"/></box>
        <box><size x="0.06" y="0.06" z="0.06"/><position x="-0.31" y="6.2" z="-1.5"/></box>
        <box><size x="0.07" y="0.07" z="0.07"/><position x="-1.21" y="5.6" z="2.9"/></box>
        <box><size x="0.08" y="0.08" z="0.08"/><position x="-2.17" y="4.61" z="-0.2"/></box>
      </model>
    </every>
  </scenery>

  <!-- Three vaults on two rows of columns, over a platform between tubes 12 m apart. -->
  <scenery name="island-hall" enclosed="true">
    <scenery use="platform-edge"/>
    <scenery use="track-wall"/>
    <sweep><profile closed="false"><point x="2.5" y="1.1"/><point x="6" y="1.1"/></profile><material use="stone-floor"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><arc x="0.3" y="2.4" radius="3.35" from="38" to="158" steps="22"/></profile><grime from="4" to="5.7" amount="0.35"/></sweep>
    <sweep>
      <profile closed="false"><point x="4.15" y="4.9"/><point x="4.15" y="4.46"/><point x="2.9" y="4.46"/></profile>
      <material use="dark-steel"/>
    </sweep>
    <sweep><profile closed="false"><arc x="6" y="4.3" radius="1.95" from="90" to="164"/></profile><material use="plaster"/></sweep>
    <every distance="6">
      <model use="column"><position x="3.6" y="1.1"/><scale y="0.96"/><material use="marble"/></model>
      <box><size x="0.14" y="0.06" z="5.9"/><position x="2.98" y="4.44"/><material use="lamp-glass"/></box>
      <box><size x="0.14" y="0.06" z="5.9"/><position x="4.2" y="4.5"/><material use="lamp-glass"/></box>
      <lamp hex="#fff4e4" brightness="2.3" range="11" length="6"><position x="1.6" y="4.3"/></lamp>
      <lamp hex="#fff4e4" brightness="1" range="9" length="6"><position x="4.9" y="4.4"/></lamp>
    </every>
    <every distance="24" first="18">
      <model use="bench"><position x="5.68" y="1.1"/></model>
      <model use="bin"><position x="5.7" y="1.1" z="1.6"/></model>
    </every>
    <every distance="24" first="18"><model use="line-map"><position x="-2.76" y="2.5"/><rotation yaw="90"/></model></every>
    <every distance="48" first="12"><model use="departure-board"><position x="3.3" y="3.85"/></model></every>
    <every distance="48" first="36"><model use="clock"><position x="3.3" y="3.85"/></model></every>
    <ends>
      <model use="tube-mouth"/>
      <model use="way-out"><position x="4.5"/></model>
      <model use="end-wall"><position x="5.9"/><scale x="0.2"/></model>
    </ends>
    <scenery dressing="400">
      <sweep lengthwise="true"><profile closed="false"><point x="-2.785" y="2.975"/><point x="-2.785" y="1.725"/></profile><material use="gold-panels" tint="#8c2f22"/></sweep>
    </scenery>
    <scenery use="way-out-signs" offset="4.9" lift="-0.1"/>
    <every distance="24" first="9"><model dressing="70"><model use="help-point"><position x="3.6" y="2.4" z="0.28"/></model></model></every>
    <every distance="24" first="21">
      <model dressing="70">
        <model use="camera"><position x="3.6" y="3.9" z="0.28"/></model>
        <model use="fire-point"><position x="3.7" y="2.3" z="0.26"/><scale x="0.7" y="0.7" z="0.7"/></model>
      </model>
    </every>
    <every distance="12" first="3"><model use="loudspeaker"><position x="3.32" y="3.7"/><rotation yaw="-90"/></model></every>
    <every distance="96" first="24">
      <model use="poster"><position x="5.94" y="2.1"/><rotation yaw="-90"/><material use="poster-planets"/></model>
      <box><size x="0.1" y="0.3" z="0.9"/><position x="5.94" y="1.2"/><material use="dark-steel"/></box>
    </every>
    <every distance="96" first="48">
      <model use="poster"><position x="5.94" y="2.1"/><rotation yaw="-90"/><material use="poster-fern"/></model>
      <box><size x="0.1" y="0.3" z="0.9"/><position x="5.94" y="1.2"/><material use="dark-steel"/></box>
    </every>
    <every distance="96" first="72">
      <model use="poster"><position x="5.94" y="2.1"/><rotation yaw="-90"/><material use="poster-jazz"/></model>
      <box><size x="0.1" y="0.3" z="0.9"/><position x="5.94" y="1.2"/><material use="dark-steel"/></box>
    </every>
  </scenery>

  <scenery name="half-hall" enclosed="true">
    <scenery use="platform"/>
    <sweep><profile closed="false"><point x="-2.1" y="-0.3"/><point x="-1.6" y="-0.3"/></profile><material use="dirty-concrete"/></sweep>
    <ends><model use="half-hall-end"/></ends>
  </scenery>

  <!-- Cut and cover: white brick under iron girders, with columns between the tracks. -->
  <scenery name="girder-hall" use="half-hall">
    <sweep lengthwise="true">
      <profile closed="false"><point x="7.5" y="3.6"/><point x="7.5" y="5.5"/><point x="-2.1" y="5.5"/></profile>
      <material use="bevelled-tiles"/>
    </sweep>
    <every distance="4">
      <material use="girders"/>
      <box><size x="9.6" y="0.5" z="0.08"/><position x="2.7" y="5.25"/></box>
      <box><size x="9.6" y="0.05" z="0.34"/><position x="2.7" y="5"/></box>
      <box><size x="0.14" y="5.3" z="0.06"/><position x="-2.03" y="2.35"/></box>
      <box><size x="0.04" y="5.3" z="0.3"/><position x="-1.95" y="2.35"/></box>
      <box><size x="1.3" y="0.1" z="0.1"/><position x="-1.5" y="4.6"/><rotation roll="38"/></box>
      <box><size x="1.3" y="0.1" z="0.1"/><position x="7" y="4.6"/><rotation roll="-38"/></box>
    </every>
    <every distance="8" first="2">
      <position x="3.6" y="4.3"/>
      <sphere><radius value="0.24"/><material use="lamp-glass"/></sphere>
      <box><size x="0.03" y="0.6" z="0.03"/><position y="0.45"/><material use="dark-steel"/></box>
      <lamp hex="#ffe9cc" brightness="17" range="13"><position y="-0.3"/></lamp>
    </every>
    <every distance="6"><model use="light-strip"><position x="1.3" y="4.8"/><scale y="0.45"/></model></every>
    <scenery use="back-wall-panel"><material use="bevelled-tiles"/></scenery>
    <scenery use="cable-tray" offset="-0.9"/>
    <every distance="8" first="2">
      <model dressing="90">
        <lathe sides="12"><position x="3.6" y="4.3"/><profile closed="false"><point x="0.36" y="0.04"/><point x="0.2" y="0.22"/><point x="0.05" y="0.3"/></profile><material use="dark-steel" two-sided="true"/></lathe>
      </model>
    </every>
    <every distance="4">
      <model dressing="120">
        <box><size x="0.16" y="0.9" z="0.36"/><position x="-1.99" y="0.15"/><material use="hazard"/></box>
        <box><size x="0.14" y="0.3" z="0.4"/><position x="-1.99" y="4.85"/><material use="girders"/></box>
      </model>
    </every>
  </scenery>

  <!-- One coffered concrete vault over both tracks, lit from its springing. -->
  <scenery name="coffer-hall" use="half-hall">
    <sweep><profile closed="false"><point x="7.5" y="3.6"/><arc x="-2.1" y="-5" radius="12.9" from="42" to="90" steps="12"/></profile><material use="concrete"/></sweep>
    <scenery>
      <material use="concrete" tint="#d6d0c4"/>
      <sweep><profile use="coffer-rib"><position x="-2.1" y="-5"/><rotation roll="-5"/></profile></sweep>
      <sweep><profile use="coffer-rib"><position x="-2.1" y="-5"/><rotation roll="-15"/></profile></sweep>
      <sweep><profile use="coffer-rib"><position x="-2.1" y="-5"/><rotation roll="-25"/></profile></sweep>
      <sweep><profile use="coffer-rib"><position x="-2.1" y="-5"/><rotation roll="-35"/></profile></sweep>
      <sweep><profile use="coffer-rib"><position x="-2.1" y="-5"/><rotation roll="-44"/></profile></sweep>
      <every distance="3">
        <extrusion length="0.6"><profile><arc x="-2.1" y="-5" radius="12.95" from="42" to="90" steps="12"/><arc x="-2.1" y="-5" radius="12.42" from="90" to="43" steps="12"/></profile></extrusion>
      </every>
    </scenery>
    <every distance="6">
      <box><size x="0.16" y="0.05" z="5.9"/><position x="7.3" y="3.5"/><material><diffuse hex="#fff"/> <emissive hex="#ffb066" strength="4"/></material></box>
      <lamp hex="#ffb877" brightness="2.4" range="12" length="6"><position x="6.2" y="3.6"/></lamp>
      <model use="light-strip"><position x="1.8" y="5.4"/><scale y="1.2"/></model>
    </every>
    <scenery use="back-wall-panel"><material use="marble" tint="#d9c2a0"/></scenery>
  </scenery>

  <profile name="coffer-rib" closed="false"><point x="0.4" y="12.95"/><point x="0.22" y="12.4"/><point x="-0.22" y="12.4"/><point x="-0.4" y="12.95"/></profile>

  <model name="lantern">
    <lathe sides="16">
      <profile closed="false"><point y="-0.42"/><arc radius="0.46" from="-66" to="66" steps="8"/></profile>
      <material><diffuse hex="#402010"/> <emissive hex="#ffa64d" strength="2.2"><texture src="textures/roof-tiles.svg"/></emissive></material>
    </lathe>
    <box><size x="0.02" y="2.4" z="0.02"/><position y="1.6"/><material use="dark-steel"/></box>
    <lamp hex="#ffcf99" brightness="12" range="12"/>
    <model dressing="90">
      <material use="dark-steel"/>
      <cylinder sides="8"><radius value="0.22"/><height value="0.07"/><position y="0.44"/></cylinder>
      <cylinder sides="8"><radius value="0.22"/><height value="0.07"/><position y="-0.44"/></cylinder>
    </model>
  </model>

  <!-- A high timber roof hung with lanterns. -->
  <scenery name="lantern-hall" use="half-hall">
    <sweep><profile closed="false"><point x="7.5" y="3.6"/><point x="7.5" y="5"/><point x="3" y="7"/><point x="-2.1" y="7.6"/></profile><grime from="5" to="7.6" amount="0.35"/></sweep>
    <every distance="2">
      <extrusion length="0.2">
        <profile><point x="7.5" y="3.66"/><point x="7.5" y="5"/><point x="3" y="7"/><point x="-2.1" y="7.6"/><point x="-2.1" y="7.15"/><point x="2.9" y="6.55"/><point x="7.1" y="4.7"/></profile>
        <material use="timber"/>
      </extrusion>
    </every>
    <every distance="10" first="3"><model use="lantern"><position x="3.9" y="4.7"/></model></every>
    <every distance="10" first="8"><model use="lantern"><position x="0.4" y="5.6"/></model></every>
    <every distance="6">
      <box><size x="0.12" y="0.04" z="5.9"/><position x="7.4" y="3.48"/><material use="lamp-glass"/></box>
      <lamp hex="#fff4e4" brightness="1" range="8" length="6"><position x="6.4" y="3.4"/></lamp>
    </every>
    <scenery use="back-wall-panel"><material use="boarding"/></scenery>
  </scenery>

  <!-- A housing over stairs that go down to −z, 2 m wide. Its origin is on the floor, at its door. -->
  <model name="stair-head">
    <box><size x="2.1" y="0.2" z="0.9"/><position y="-0.101" z="-0.45"/><material use="paving"/></box>
    <repeat count="9"><step y="-0.16" z="-0.3"/><box><size x="2.1" y="0.16" z="0.32"/><position y="-0.24" z="-1.05"/><material use="concrete"/></box></repeat>
    <box><size x="2.1" y="0.2" z="2.1"/><position y="-1.7" z="-4.65"/><material use="paving"/></box>
    <repeat count="2">
      <step x="2.2"/><position x="-1.1"/>
      <extrusion length="0.2">
        <rotation yaw="90"/><material use="brick"/>
        <profile><point y="2.4"/><point x="1.5" y="2.4"/><point x="5.7" y="0.3"/><point x="5.7" y="-2.3"/><point y="-2.3"/></profile>
      </extrusion>
    </repeat>
    <extrusion length="2.5">
      <rotation yaw="90"/><material use="sheeting"/>
      <profile><point x="-0.4" y="2.55"/><point x="1.55" y="2.55"/><point x="5.85" y="0.4"/><point x="5.85" y="-2.3"/><point x="5.7" y="-2.3"/><point x="5.7" y="0.3"/><point x="1.5" y="2.4"/><point x="-0.4" y="2.4"/></profile>
    </extrusion>
    <sign text="↓ Way out" glow="1.2"><size x="2" y="0.3"/><position y="2.25" z="0.02"/><ink hex="#ffc53d"/><board hex="#151a22"/></sign>
    <model dressing="200">
      <repeat count="2">
        <step x="2.54"/>
        <position x="-1.27"/>
        <box><size x="0.08" y="0.24" z="2"/><position y="2.47" z="-0.58"/></box>
        <box><size x="0.08" y="0.24" z="4.85"/><position y="1.4" z="-3.7"/><rotation pitch="-26.57"/></box>
        <box><size x="0.1" y="2.4" z="0.12"/><position y="1.2"/></box>
      </repeat>
      <box><size x="2.6" y="0.24" z="0.08"/><position y="2.47" z="0.42"/></box>
      <model use="poster"><position x="-1.22" y="1" z="-1.2"/><rotation yaw="-90"/><scale x="0.8" y="0.8"/><material use="poster-fern"/></model>
      <model use="poster"><position x="1.22" y="1" z="-1.2"/><rotation yaw="90"/><scale x="0.8" y="0.8"/><material use="poster-sea"/></model>
      <model use="print"><position y="-0.2" z="-5.86"/><rotation yaw="180"/><scale x="0.45" y="0.45"/><material use="no-entry-sign"/></model>
      <repeat count="2">
        <step x="1.84"/>
        <position x="-0.92"/>
        <tube radius="0.022" sides="6"><point y="0.9" z="-0.2"/><point y="0.9" z="-0.9" rounding="0.2"/><point y="-0.6" z="-3.7"/><material use="steel"/></tube>
      </repeat>
      <box><size x="1.2" y="0.05" z="0.12"/><position y="2.36" z="-0.8"/><material use="lamp-glass"/></box>
    </model>
  </model>

  <!-- A platform 4 m wide in the open, with railings behind it. -->
  <scenery name="open-platform">
    <scenery use="platform-edge"/>
    <sweep><profile closed="false"><point x="2.5" y="1.1"/><point x="5.6" y="1.1"/></profile><material use="paving"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="5.6" y="1.1"/><point x="5.6" y="-1"/></profile><material use="formwork"/></sweep>
    <every distance="12" first="6">
      <model use="bench"><position x="5.1" y="1.1"/></model>
      <model use="name-sign"><position x="5.44" y="2.85"/><rotation yaw="-90"/></model>
      <repeat count="2"><step z="2.4"/><box><size x="0.07" y="2" z="0.07"/><position x="5.52" y="2.1" z="-1.2"/></box></repeat>
    </every>
    <every distance="24" first="8.2"><model use="bin"><position x="5.2" y="1.1"/></model></every>
    <every distance="48" first="12"><model use="line-map"><position x="5.46" y="2.3"/><rotation yaw="-90"/></model></every>
    <every distance="48" first="36"><model use="two-posters"><position x="5.46" y="2.1"/><rotation yaw="-90"/></model></every>
    <scenery use="hanging-signs" offset="3.4"/>
    <ends>
      <box><size x="3.9" y="2.1" z="0.2"/><position x="3.65" y="0.04"/><material use="formwork"/></box>
      <repeat count="2"><step y="0.5"/><box><size x="1" y="0.05" z="0.05"/><position x="2.75" y="1.65"/></box></repeat>
      <box><size x="0.06" y="1.1" z="0.06"/><position x="2.28" y="1.62"/></box>
      <model use="stair-head"><position x="4.4" y="1.1"/></model>
    </ends>
    <every distance="48" first="24"><model use="vending-machine"><position x="5.54" y="1.1"/><rotation yaw="-90"/></model></every>
    <every distance="48" first="15.5">
      <model dressing="70">
        <box><size x="0.1" y="1.9" z="0.2"/><position x="5.5" y="2.05"/></box>
        <model use="help-point"><position x="5.45" y="2.4"/><rotation yaw="-90"/></model>
      </model>
    </every>
    <every distance="48" first="48">
      <model dressing="200">
        <model use="hoarding"><position x="5.5" y="2.5"/><rotation yaw="-90"/><scale x="0.7" y="0.7"/><material use="hoarding-lake"/></model>
        <repeat count="2"><step z="2.4"/><box><size x="0.07" y="2" z="0.07"/><position x="5.56" y="2.1" z="-1.2"/></box></repeat>
      </model>
    </every>
    <every distance="24" first="2">
      <model dressing="70">
        <cylinder sides="8"><radius value="0.04"/><height value="2.8"/><position x="5.5" y="2.5"/><material use="galvanised"/></cylinder>
        <model use="camera"><position x="5.48" y="3.7"/><rotation yaw="-90"/></model>
        <model use="loudspeaker"><position x="5.48" y="3.3"/><rotation yaw="-90"/></model>
      </model>
    </every>
    <ends><model use="end-gate"><position x="1.6" y="1.1" z="0.15"/><scale x="0.6"/></model></ends>
  </scenery>

  <!-- On the ground, under a canopy. -->
  <scenery name="canopy-halt" use="open-platform">
    <formation left="2.2" right="6.5"/>
    <sweep lengthwise="true"><profile closed="false"><point x="5.55" y="1.1"/><point x="5.55" y="2.3"/></profile><material use="railings"/></sweep>
    <sweep lengthwise="true">
      <profile closed="false"><point x="6.1" y="5.1"/><point x="4.7" y="4.9"/><point x="1.3" y="5.45"/></profile>
      <material use="boarding"/>
    </sweep>
    <sweep><profile closed="false"><point x="1.3" y="5.45"/><point x="1.28" y="5.7"/><point x="4.7" y="5.2"/><point x="6.12" y="5.35"/><point x="6.1" y="5.1"/></profile></sweep>
    <scenery dressing="400">
  <sweep lengthwise="true"><profile closed="false"><point x="1.45" y="5.7"/><point x="4.7" y="5.23"/><point x="6" y="5.37"/></profile><material use="sheeting"/></sweep>
</scenery>
    <every distance="6" first="3">
      <box><size x="0.22" y="3.8" z="0.18"/><position x="4.7" y="3"/></box>
      <box><size x="3.3" y="0.18" z="0.12"/><position x="3.05" y="5.08"/><rotation roll="-9"/></box>
      <box><size x="1.9" y="0.1" z="0.1"/><position x="3.95" y="4.45"/><rotation roll="-38"/></box>
      <box><size x="0.14" y="0.05" z="5"/><position x="2.6" y="5.18" z="3"/><material use="lamp-glass"/></box>
      <lamp hex="#fff0d8" brightness="2.6" range="10" length="6"><position x="2.8" y="4.6"/></lamp>
    </every>
  </scenery>

  <!-- On a viaduct, under a glass arch over both tracks. -->
  <scenery name="glass-shed" use="open-platform">
    <formation bridge="true" left="2.2" right="6" height="-2.6"/>
    <sweep lengthwise="true"><profile closed="false"><point x="5.6" y="-1"/><point x="1.3" y="-1.6"/><point x="0.9" y="-2.4"/><point x="-2.1" y="-2.4"/></profile><material use="formwork"/></sweep>
    <sweep><profile closed="false"><point x="-2.1" y="-0.45"/><point x="1.85" y="-0.45"/><point x="1.85" y="-0.3"/></profile><material use="dirty-concrete"/></sweep>
    <sweep><profile closed="false"><point x="5.6" y="1.1"/><arc x="-2.1" y="-0.5" radius="8.3" from="22" to="52" steps="8"/></profile><material use="glass"/></sweep>
    <sweep lengthwise="true"><profile><arc x="-2.1" y="-0.5" radius="8.3" from="52" to="76" steps="6"/><arc x="-2.1" y="-0.5" radius="8.42" from="76" to="52" steps="6"/></profile><material use="plaster"/></sweep>
    <sweep><profile closed="false"><arc x="-2.1" y="-0.5" radius="8.3" from="76" to="90" steps="4"/></profile><material use="glass"/></sweep>
    <sweep><profile use="cable"><position x="5.56" y="2.6"/><scale x="2" y="2"/></profile></sweep>
    <sweep><profile use="cable"><position x="4.5" y="4.5"/><scale x="2" y="2"/></profile></sweep>
    <every distance="6" first="0.15">
      <extrusion length="0.26">
        <profile><point x="5.85" y="-0.9"/><arc x="-2.1" y="-0.5" radius="8.55" from="21" to="90" steps="17"/><arc x="-2.1" y="-0.5" radius="8.1" from="90" to="21" steps="17"/><point x="5.5" y="-0.9"/></profile>
      </extrusion>
    </every>
    <every distance="6"><model use="light-strip"><position x="2.4" y="5.4"/><scale y="0.65"/></model></every>
    <every distance="24" upright="true"><model use="pier"><position x="0.6"/><scale x="1.6"/></model></every>
    <ends>
      <extrusion length="0.7">
        <profile><point x="6" y="-1"/><arc x="-2.1" y="-0.5" radius="8.75" from="21" to="90" steps="17"/><arc x="-2.1" y="-0.5" radius="8" from="90" to="21" steps="17"/><point x="5.4" y="-1"/></profile>
      </extrusion>
    </ends>
  </scenery>
</file>
