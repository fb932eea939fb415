<!--
  What every station is made of. Platforms are on the right: 1.1 m above the rails, with the edge
  1.45 m from the middle of the track. Signs take their words from the nearest stop.
-->
<file type="lib">
  <!-- As far as x = 2.5. -->
  <scenery name="platform-lip">
    <sweep>
      <profile closed="false"><point x="1.6" y="-0.3"/><point x="1.85" y="-0.3"/><point x="1.85" y="0.96"/><point x="1.46" y="0.96"/><point x="1.46" y="1.02"/></profile>
      <material use="dirty-concrete"/>
    </sweep>
    <sweep>
      <profile closed="false"><point x="1.45" y="1.02"/><point x="1.45" y="1.1" rounding="0.015"/><point x="1.95" y="1.1"/></profile>
      <material use="coping"/>
    </sweep>
    <sweep><profile closed="false"><point x="1.95" y="1.1"/><point x="2.1" y="1.1"/></profile><material use="safety-yellow"/></sweep>
    <sweep><profile closed="false"><point x="2.1" y="1.1"/><point x="2.5" y="1.1"/></profile><material use="tactile"/></sweep>
    <scenery dressing="70">
      <sweep><profile use="cable"><position x="1.78" y="0.72"/><scale x="1.3" y="1.3"/></profile><material use="rubber"/></sweep>
      <sweep><profile use="cable"><position x="1.78" y="0.58"/></profile><material use="rubber" tint="#7a3420"/></sweep>
      <sweep><profile><arc x="1.76" y="0.25" radius="0.05" from="0" to="360" steps="6"/></profile><material use="galvanised"/></sweep>
      <every distance="2"><box><size x="0.1" y="0.34" z="0.04"/><position x="1.8" y="0.66"/><material use="galvanised"/></box></every>
    </scenery>
    <scenery dressing="30">
      <every distance="12" first="4">
        <sign text="MIND THE GAP" weight="800"><size x="1.7" y="0.26"/><position x="1.74" y="1.103"/><rotation yaw="90" pitch="-90"/><ink hex="#d9d5c8"/><board hex="#3a3835"/></sign>
      </every>
    </scenery>
  </scenery>

  <scenery name="stop-marks"><at-stop><model use="stop-mark"/></at-stop></scenery>

  <scenery name="platform-edge">
    <scenery use="platform-lip"/>
    <scenery use="stop-marks"/>
    <at-stop><model use="mirror"><position x="2.75" y="1.1" z="-7.2"/></model></at-stop>
  </scenery>

  <!-- These face +z. -->
  <model name="name-sign">
    <box><size x="2.7" y="0.56" z="0.08"/><material use="steel"/></box>
    <sign text="{station}" glow="0.8"><size x="2.62" y="0.48"/><position z="0.045"/><board hex="#151a22"/></sign>
  </model>

  <model name="line-map">
    <box><size x="3.5" y="1.3" z="0.08"/><material use="steel"/></box>
    <sign text="Trains to {towards}" glow="0.8" align="left"><size x="3.4" y="0.3"/><position y="0.45" z="0.045"/><board hex="#151a22"/></sign>
    <display shows="line"><size x="3.4" y="0.9"/><position y="-0.15" z="0.045"/></display>
  </model>

  <!-- These are read from both sides, and hang on rods 1.5 m long. -->
  <model name="departure-board">
    <box><size x="2.3" y="0.74" z="0.2"/><material use="dark-steel"/></box>
    <repeat count="2">
      <step yaw="180"/>
      <display shows="departures"><size x="2.16" y="0.6"/><position z="0.105"/></display>
      <box><size x="0.03" y="1.5" z="0.03"/><position x="0.9" y="1.1"/><material use="dark-steel"/></box>
    </repeat>
  </model>

  <model name="clock">
    <cylinder><radius value="0.37"/><height value="0.16"/><rotation pitch="90"/><material use="dark-steel"/></cylinder>
    <repeat count="2"><step yaw="180"/><display shows="clock"><size x="0.66" y="0.66"/><position z="0.085"/></display></repeat>
    <box><size x="0.03" y="1.5" z="0.03"/><position y="1.1"/><material use="dark-steel"/></box>
  </model>

  <model name="hanging-name">
    <repeat count="2">
      <step yaw="180"/>
      <model use="name-sign"><position z="0.04"/></model>
      <box><size x="0.03" y="1.5" z="0.03"/><position x="1.1" y="1"/><material use="dark-steel"/></box>
    </repeat>
  </model>

  <!-- Lay it with an offset, over the platform. -->
  <scenery name="hanging-signs">
    <every distance="48" first="12"><model use="departure-board"><position y="3.85"/></model></every>
    <every distance="48" first="36"><model use="clock"><position y="3.85"/></model></every>
  </scenery>

  <!-- A platform 6 m wide and the wall behind it, up to 3.6 m. -->
  <scenery name="platform">
    <scenery use="platform-edge"/>
    <sweep><profile closed="false"><point x="2.5" y="1.1"/><point x="7.5" y="1.1"/></profile><material use="stone-floor"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="7.5" y="1.1"/><point x="7.5" y="3.6"/></profile><grime from="1.9" to="1.1" amount="0.35"/></sweep>
    <scenery>
      <material use="dark-steel"/>
      <sweep><profile closed="false"><point x="7.48" y="1.1"/><point x="7.48" y="1.26"/><point x="7.5" y="1.26"/></profile></sweep>
      <sweep><profile closed="false"><point x="7.5" y="3.5"/><point x="7.38" y="3.5"/><point x="7.38" y="3.66"/><point x="7.55" y="3.66"/></profile></sweep>
    </scenery>
    <every distance="12" first="6">
      <model use="bench"><position x="7.1" y="1.1"/></model>
      <model use="name-sign"><position x="7.46" y="2.85"/><rotation yaw="-90"/></model>
    </every>
    <every distance="24" first="8.2"><model use="bin"><position x="7.2" y="1.1"/></model></every>
    <every distance="48" first="12"><model use="line-map"><position x="7.46" y="2.5"/><rotation yaw="-90"/></model></every>
    <scenery use="hanging-signs" offset="5.9"/>
    <scenery use="back-wall-fittings"/>
    <scenery use="vending-machines"/>
    <scenery use="way-out-signs" offset="3.7"/>
  </scenery>

  <model name="two-posters">
    <model use="poster"><position x="-0.9"/><material use="poster-sea"/></model>
    <model use="poster"><position x="0.9"/><material use="poster-jazz"/></model>
  </model>

  <!-- The wall across the track from a platform, up to 3.6 m. -->
  <scenery name="track-wall">
    <sweep lengthwise="true"><profile closed="false"><point x="-2.8" y="3.6"/><point x="-2.8" y="1.1"/></profile><grime from="2.2" to="1.1" amount="0.55"/></sweep>
    <sweep><profile closed="false"><point x="-2.8" y="1.1"/><point x="-2.74" y="1.1"/><point x="-2.74" y="-0.3"/><point x="-1.6" y="-0.3"/></profile><material use="dirty-concrete"/><grime from="1" to="-0.2" amount="0.3"/></sweep>
    <sweep><profile closed="false"><point x="-2.85" y="3.66"/><point x="-2.68" y="3.66"/><point x="-2.68" y="3.5"/><point x="-2.8" y="3.5"/></profile><material use="dark-steel"/></sweep>
    <every distance="12" first="12"><model use="name-sign"><position x="-2.76" y="2.6"/><rotation yaw="90"/></model></every>
    <scenery use="track-wall-fittings"/>
  </scenery>

  <!-- A continuous light, 6 m of it, hung on a rod. -->
  <model name="light-strip">
    <box><size x="0.24" y="0.08" z="6"/><position y="0.05"/><material use="dark-steel"/></box>
    <repeat count="2"><step z="3"/><box><size x="0.16" y="0.05" z="2.5"/><position z="-1.5"/><material use="lamp-glass"/></box></repeat>
    <box><size x="0.025" y="1.6" z="0.025"/><position y="0.85"/><material use="dark-steel"/></box>
    <model dressing="60">
      <extrusion length="6"><profile closed="false"><point x="-0.2" y="-0.03"/><point x="-0.12" y="0.1"/><point x="0.12" y="0.1"/><point x="0.2" y="-0.03"/></profile><material use="galvanised" two-sided="true"/></extrusion>
      <repeat count="2"><step z="3"/><box><size x="0.26" y="0.1" z="0.44"/><position y="0.01" z="-3"/><material use="dark-steel"/></box></repeat>
    </model>
    <lamp hex="#fff4e4" brightness="2.1" range="12" length="6"><position y="-0.1"/></lamp>
  </model>

  <profile name="stairwell" inside="true">
    <point x="-1.3" y="-0.6"/><point x="-1.3" y="2.6"/><point x="1.3" y="2.6"/><point x="1.3" y="-0.6"/>
  </profile>

  <!-- Stairs 2.6 m wide that climb towards −z, to a lit landing. Their origin is on the floor. -->
  <model name="stairs">
    <box><size x="2.7" y="0.2" z="1.6"/><position y="-0.102" z="-0.5"/><material use="paving"/></box>
    <repeat count="30">
      <step y="0.16" z="-0.3"/>
      <box><size x="2.7" y="0.16" z="0.32"/><position y="0.08" z="-1.2"/><material use="concrete"/></box>
      <box><size x="2.7" y="0.03" z="0.05"/><position y="0.15" z="-1.05"/><material use="safety-yellow"/></box>
    </repeat>
    <box><size x="2.7" y="0.16" z="3"/><position y="4.72" z="-11.5"/><material use="paving"/></box>
    <loft>
      <material use="bevelled-tiles"/>
      <profile use="stairwell"/>
      <profile use="stairwell"><position z="-1"/></profile>
      <profile use="stairwell"><position y="4.8" z="-10"/></profile>
      <profile use="stairwell"><position y="4.8" z="-13"/></profile>
    </loft>
    <repeat count="3">
      <step x="1.2"/>
      <cylinder><radius value="0.025"/><height value="10.2"/><position x="-1.2" y="3.4" z="-5.5"/><rotation pitch="-62"/><material use="steel"/></cylinder>
    </repeat>
    <repeat count="3">
      <step y="2.13" z="-4"/><position y="3.1" z="-2"/>
      <box><size x="1.4" y="0.06" z="0.16"/><material use="lamp-glass"/></box>
      <lamp hex="#fff4e4" brightness="7" range="4"><position x="0.4" y="-0.5"/></lamp>
    </repeat>
    <model dressing="90">
      <model use="print"><position y="6.1" z="-12.97"/><scale x="2.6" y="2.6"/><material use="street-stairs"/></model>
      <repeat count="4">
        <step y="1.07" z="-2"/>
        <position y="2.3" z="-2.4"/>
        <model use="poster"><position x="-1.27"/><rotation yaw="90"/><scale x="0.5" y="0.5" z="0.5"/><material use="poster-planets"/></model>
        <model use="poster"><position x="1.27" y="0.2"/><rotation yaw="-90"/><scale x="0.5" y="0.5" z="0.5"/><material use="poster-coffee"/></model>
      </repeat>
      <repeat count="2">
        <step x="1.2"/>
        <position x="-1.2"/>
        <tube radius="0.025" sides="6"><point y="1.01" z="-1"/><point y="0.95" z="-0.6" rounding="0.15"/><point z="-0.6"/><material use="steel"/></tube>
      </repeat>
    </model>
  </model>

  <!-- Over the right half of the stairs. It runs down, and its steps are drawn on it as they go. -->
  <model name="escalator">
    <position x="0.62" y="2.475" z="-5.36"/><rotation yaw="180" pitch="-28.07"/>
    <box>
      <size x="1.04" y="0.08" z="10.4"/>
      <material>
        <diffuse hex="#73777c"/> <roughness value="0.45"/> <metalness value="0.4"/> <carry value="0.65 m/s"/>
        <shader><colour>
          float along = fract(world.y * 5.0 + time * 1.53);
          float groove = 0.8 + 0.2 * sin(uv.x * 400.0);
          colour.rgb = along > 0.9 ? vec3(0.75, 0.55, 0.03) : colour.rgb * groove * (along > 0.5 ? 1.0 : 0.15 + 0.6 * along);
        </colour></shader>
      </material>
    </box>
    <repeat count="2">
      <step x="1.16"/><position x="-0.58"/>
      <box><size x="0.1" y="0.9" z="10.2"/><position y="0.35"/><material use="steel"/></box>
      <box rounding="0.03"><size x="0.12" y="0.07" z="10.3"/><position y="0.83"/><material use="dark-steel"/></box>
    </repeat>
    <model dressing="90">
      <repeat count="2">
        <step x="1.16"/>
        <position x="-0.58"/>
        <cylinder sides="16"><radius value="0.44"/><height value="0.1"/><position y="0.4" z="-5.12"/><rotation roll="90"/><material use="steel"/></cylinder>
        <tube radius="0.045" sides="6"><point y="0.83" z="-5.1"/><point y="0.83" z="-5.58" rounding="0.42"/><point y="-0.06" z="-5.58" rounding="0.42"/><point y="-0.06" z="-5.1"/><material use="rubber"/></tube>
        <box><size x="0.108" y="0.02" z="10"/><position y="0.16"/><material><diffuse hex="#123"/> <emissive hex="#bfe8ff" strength="2.5"/></material></box>
      </repeat>
    </model>
  </model>

  <!-- The stairs, with the wall over them up to 8 m above the rails. -->
  <model name="way-out">
    <box><size x="2.6" y="4.3" z="0.4"/><position y="5.85"/><material use="bevelled-tiles"/></box>
    <box><size x="2.7" y="0.5" z="0.12"/><position y="3.95" z="0.24"/><material use="dark-steel"/></box>
    <model use="way-out-face"><position y="3.95" z="0.305"/><scale x="1.2" y="1.2"/></model>
    <model use="stairs"><position y="1.1" z="-0.2"/></model>
    <model use="escalator"><position y="1.1" z="-0.2"/></model>
    <model dressing="160">
      <repeat count="2"><step x="2.72"/><box bevel="0.015"><size x="0.2" y="2.6" z="0.1"/><position x="-1.36" y="2.4" z="0.24"/><material use="steel"/></box></repeat>
    </model>
  </model>

  <!-- A metre of end wall. -->
  <model name="end-wall"><box><size x="1" y="8.6" z="0.4"/><position y="3.7"/><material use="bevelled-tiles"/></box></model>

  <!-- The wall round a tube, 3.2 m to each side, with a rim in the station's colour. -->
  <model name="tube-mouth">
    <extrusion length="0.4">
      <profile>
        <point x="-3.2" y="-0.6"/><point x="-1.25" y="-0.6"/><arc y="1.85" radius="2.5" from="240" to="-60"/><point x="1.25" y="-0.6"/>
        <point x="3.2" y="-0.6"/><point x="3.2" y="8"/><point x="-3.2" y="8"/>
      </profile>
      <material use="bevelled-tiles"/>
    </extrusion>
    <extrusion length="0.56"><profile><arc y="1.85" radius="2.75" from="-20" to="240" steps="44"/><arc y="1.85" radius="2.46" from="240" to="-20" steps="44"/></profile></extrusion>
    <model dressing="160">
      <model use="end-gate"><position x="1.6" y="1.1" z="0.42"/></model>
      <tube radius="0.025" sides="6"><point x="-2.68" y="0.92" z="0.3"/><point x="-2.68" y="4.75" z="0.26" rounding="0.4"/><point x="-0.4" y="5.2" z="0.24"/><material use="rubber"/></tube>
      <box><size x="0.4" y="0.3" z="0.14"/><position x="-0.4" y="5.2" z="0.26"/><material use="galvanised"/></box>
      <model use="camera"><position x="2.5" y="4.2" z="0.2"/></model>
    </model>
  </model>

  <model name="end-stairs">
    <model use="way-out"><position x="5.5"/></model>
    <model use="end-wall"><position x="7.3"/></model>
  </model>

  <!-- The ends of a hall that a tube runs into, and of half a hall that a double box does. -->
  <model name="hall-end">
    <model use="tube-mouth"/>
    <box><size x="1" y="1.5" z="0.36"/><position x="2.3" y="0.33"/><material use="dirty-concrete"/></box>
    <model use="end-wall"><position x="3.7"/></model>
    <model use="end-stairs"/>
    <model use="fire-point"><position x="3.5" y="2.4" z="0.2"/></model>
  </model>

  <model name="half-hall-end">
    <box><size x="4.7" y="3.5" z="0.4"/><position x="0.25" y="6.25"/><material use="bevelled-tiles"/></box>
    <box><size x="5.05" y="0.45" z="0.56"/><position x="0.425" y="4.4"/></box>
    <box><size x="0.4" y="4.8" z="0.55"/><position x="2.75" y="1.8"/></box>
    <box><size x="1" y="1.5" z="0.4"/><position x="2.3" y="0.33"/><material use="dirty-concrete"/></box>
    <model use="end-wall"><position x="3.4"/><scale x="1.6"/></model>
    <model use="end-stairs"/>
    <model dressing="160">
      <model use="end-gate"><position x="1.6" y="1.1" z="0.42"/></model>
      <model use="camera"><position x="3.3" y="4" z="0.2"/></model>
      <model use="fire-point"><position x="3.55" y="2.4" z="0.2"/></model>
    </model>
  </model>

  <!-- The platform and back wall of a hall 120 m long, centred on the origin. -->
  <collider name="hall">
    <box><size x="6.05" y="1.4" z="120"/><position x="4.475" y="0.4"/></box>
    <box><size x="0.4" y="6" z="120"/><position x="7.7" y="2.7"/></box>
    <repeat count="10"><step z="-12"/><collider use="bench"><position x="7.1" y="1.1" z="54"/></collider></repeat>
  </collider>
</file>
