<!-- The motorman's corner, at the right of the car's end. Its origin is moved to the eye. -->
<file type="lib">
  <material name="cab-green" use="metro-stock:desk"><diffuse hex="#5d7a62"><texture src="textures/rivets.svg" tile="0.62"/></diffuse> <roughness value="0.45"/></material>
  <material name="iron" use="metro-stock:cab-panel"><diffuse hex="#232326"/> <roughness value="0.38"/></material>
  <material name="brass"><diffuse hex="#c79a3c"/> <roughness value="0.28"/> <metalness value="0.55"/> <emissive hex="#2e2108"/></material>
  <material name="sash" use="metro-stock:blind-cloth"><diffuse hex="#5c3a20"/> <roughness value="0.4"/></material>
  <material name="red-paint" use="metro-stock:desk"><diffuse hex="#b3170f"/> <roughness value="0.35"/></material>

  <!-- These face +z. A gauge has a radius of 1, and its face is the material given where it is used. -->
  <model name="gauge">
    <lathe><rotation pitch="90"/><profile closed="false"><point x="0.98" y="0.02"/><point x="1" y="0.16"/><point x="1.1" y="0.16"/><point x="1.14"/><point x="1.14" y="-0.5"/></profile><material use="brass"/></lathe>
    <plane><size x="2" z="2"/><position z="0.03"/><rotation pitch="90"/></plane>
    <cylinder><radius value="0.09"/><height value="0.04"/><position z="0.13"/><rotation pitch="90"/><material use="brass"/></cylinder>
    <model use="metro-stock:dial-glass"><position z="0.155"/></model>
  </model>
  <model name="needle">
    <extrusion length="0.02"><position z="0.08"/><profile mirror="true"><point x="0.015" y="0.86"/><point x="0.055" y="-0.25"/></profile></extrusion>
  </model>
  <model name="switch-base"><cylinder><radius value="0.018"/><height value="0.012"/><rotation pitch="90"/><material use="brass"/></cylinder></model>
  <model name="toggle">
    <capsule><radius value="0.007"/><height value="0.04"/><position z="0.02"/><rotation pitch="90"/><material><diffuse hex="#e9dfc2"/> <roughness value="0.3"/></material></capsule>
  </model>
  <model name="jewel" use="switch-base"><sphere><radius value="0.014"/><position z="0.004"/></sphere></model>
  <!-- A wooden grip on a cord from the roof. -->
  <model name="cord">
    <cylinder><radius value="0.003"/><height value="0.7"/><position y="0.35"/><material><diffuse hex="#c9bf9f"/></material></cylinder>
    <capsule><radius value="0.014"/><height value="0.08"/></capsule>
  </model>

  <!-- 14.5 psi to the bar. -->
  <model name="gauges">
    <model use="gauge">
      <position x="-0.066" y="0"/><scale x="0.056" y="0.056" z="0.056"/>
      <material><diffuse><texture src="textures/duplex.svg"/></diffuse> <emissive hex="#ffe2b0" strength="0.55"><texture src="textures/duplex.svg"/></emissive></material>
      <part roll="135 - 2.25 * 14.5 * MAIN_RESERVOIR" smooth="0.12"><model use="needle"><position z="-0.025"/><material use="red-paint"/></model></part>
      <part roll="135 - 2.25 * 14.5 * PIPE_FRONT" smooth="0.12"><model use="needle"><material use="iron"/></model></part>
    </model>
    <model use="gauge">
      <position x="0.066" y="0"/><scale x="0.056" y="0.056" z="0.056"/>
      <material><diffuse><texture src="textures/speedometer.svg"/></diffuse> <emissive hex="#ffe2b0" strength="0.55"><texture src="textures/speedometer.svg"/></emissive></material>
      <part roll="135 - 4.5 * min(SPEED / 1.609344, 61)" smooth="0.12"><model use="needle"><material use="iron"/></model></part>
    </model>
    <model use="gauge">
      <position x="-0.182" y="0.012"/><scale x="0.043" y="0.043" z="0.043"/>
      <material><diffuse><texture src="textures/ammeter.svg"/></diffuse> <emissive hex="#ffe2b0" strength="0.55"><texture src="textures/ammeter.svg"/></emissive></material>
      <part roll="135 - 0.675 * MOTOR_CURRENT" smooth="0.12"><model use="needle"><material use="iron"/></model></part>
    </model>
    <model use="gauge">
      <position x="0.182" y="0.012"/><scale x="0.043" y="0.043" z="0.043"/>
      <material><diffuse><texture src="textures/cylinder.svg"/></diffuse> <emissive hex="#ffe2b0" strength="0.55"><texture src="textures/cylinder.svg"/></emissive></material>
      <part roll="135 - 3.375 * 14.5 * CYLINDER" smooth="0.12"><model use="needle"><material use="iron"/></model></part>
    </model>
  </model>

  <model name="lamps">
    <box rounding="0.006"><size x="0.31" y="0.07" z="0.03"/><position y="-0.01" z="-0.015"/><material use="iron"/></box>
    <model>
      <position x="-0.112"/>
      <part glow="CONTROL_SUPPLY &amp; !DOORS" smooth="0.05"><model use="jewel"><material><diffuse hex="#2a2018"/> <emissive hex="#ffe9b8" strength="2.2"/> <roughness value="0.2"/></material></model></part>
      <sign text="DOORS SHUT" glow="0.45"><size x="0.07" y="0.017"/><position y="-0.03" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model>
      <position x="-0.037"/>
      <part glow="CAR_VOLTAGE > 0" smooth="0.05"><model use="jewel"><material><diffuse hex="#2a2018"/> <emissive hex="#35e08a" strength="2.2"/> <roughness value="0.2"/></material></model></part>
      <sign text="LINE" glow="0.45"><size x="0.07" y="0.017"/><position y="-0.03" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model>
      <position x="0.037"/>
      <part glow="CONTROL_SUPPLY &amp; TRIPCOCK_OPEN" smooth="0.05"><model use="jewel"><material><diffuse hex="#2a2018"/> <emissive hex="#ff2a18" strength="2.2"/> <roughness value="0.2"/></material></model></part>
      <sign text="TRIPPED" glow="0.45"><size x="0.07" y="0.017"/><position y="-0.03" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model>
      <position x="0.112"/>
      <part glow="CONTROL_SUPPLY &amp; SCAT_SECONDS" smooth="0.05"><model use="jewel"><material><diffuse hex="#2a2018"/> <emissive hex="#ffae1a" strength="2.2"/> <roughness value="0.2"/></material></model></part>
      <sign text="10 MPH" glow="0.45"><size x="0.07" y="0.017"/><position y="-0.03" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
  </model>

  <model name="switchboard">
    <box rounding="0.008"><size x="0.21" y="0.35" z="0.05"/><position y="-0.008" z="-0.025"/><material use="iron"/></box>
    <model use="switch-base">
      <position x="-0.05" y="0.13"/>
      <part control="battery" pitch="35 - 70 * BATTERY" smooth="0.04"><model use="toggle"/></part>
      <sign text="BATTERY" glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model use="switch-base">
      <position x="0.05" y="0.13"/>
      <part control="compressor" pitch="35 - 70 * COMPRESSOR" smooth="0.04"><model use="toggle"/></part>
      <sign text="COMPR." glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model use="switch-base">
      <position x="-0.05" y="0.047"/>
      <part control="car-lights" pitch="35 - 70 * CAR_LIGHTS" smooth="0.04"><model use="toggle"/></part>
      <sign text="CAR LIGHTS" glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model use="switch-base">
      <position x="0.05" y="0.047"/>
      <part control="lights" pitch="35 - 70 * LIGHTS" smooth="0.04"><model use="toggle"/></part>
      <sign text="HEADLIGHTS" glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model use="switch-base">
      <position x="-0.05" y="-0.036"/>
      <part control="wiper" pitch="35 - 35 * WIPER" smooth="0.04"><model use="toggle"/></part>
      <sign text="WIPER" glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model use="switch-base">
      <position x="0.05" y="-0.036"/>
      <part control="key" roll="-90 * KEY" smooth="0.06"><model use="metro-stock:key"/></part>
      <sign text="CONTROL" glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model use="switch-base">
      <position x="-0.05" y="-0.119"/>
      <part control="left-doors" pitch="35 - 70 * (DOORS = 1 &amp; DOORS_SIDE &lt; 1)" smooth="0.04"><model use="toggle"/></part>
      <sign text="◀ DOORS" glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
    <model use="switch-base">
      <position x="0.05" y="-0.119"/>
      <part control="right-doors" pitch="35 - 70 * (DOORS = 1 &amp; DOORS_SIDE > -1)" smooth="0.04"><model use="toggle"/></part>
      <sign text="DOORS ▶" glow="0.45"><size x="0.085" y="0.017"/><position y="-0.039" z="0.003"/><ink hex="#e9dfc2"/></sign>
    </model>
  </model>

  <!-- These two stand on the floor, and their origins are the middles of their tops. -->
  <model name="controller">
    <box rounding="0.05"><size x="0.25" y="0.9" z="0.22"/><position y="-0.44"/><material use="iron"/></box>
    <cylinder><radius value="0.098"/><height value="0.012"/><position y="0.012"/><material use="brass"/></cylinder>
    <repeat count="4"><step yaw="-35"/><rotation yaw="75"/><box><size x="0.008" y="0.01" z="0.028"/><position y="0.02" z="-0.082"/><material use="iron"/></box></repeat>
    <part control="power" yaw="75 - 35 * POWER_HANDLE" smooth="0.07">
      <cylinder><radius value="0.03"/><height value="0.04"/><position y="0.035"/><material use="iron"/></cylinder>
      <box rounding="0.007"><size x="0.028" y="0.018" z="0.2"/><position y="0.05" z="0.025"/><material use="iron"/></box>
      <part control="deadman" y="0.025 * !DEADMAN" smooth="0.05">
        <position y="0.052" z="0.115"/>
        <lathe><profile closed="false"><point y="0.05"/><point x="0.022" y="0.046"/><point x="0.028" y="0.032"/><point x="0.012" y="0.014"/><point x="0.01" y="-0.02"/></profile><material use="sash"/></lathe>
      </part>
    </part>
    <part control="reverser" yaw="35 * REVERSER" smooth="0.06">
      <position x="0.115" y="-0.01" z="0.04"/>
      <box rounding="0.005"><size x="0.09" y="0.012" z="0.02"/><position x="0.04"/><material use="metro-kit:steel"/></box>
    </part>
  </model>

  <model name="brake-valve">
    <lathe>
      <material use="iron"/>
      <profile closed="false"><point y="0.02"/><point x="0.045" y="0.018"/><point x="0.07"/><point x="0.07" y="-0.06"/><point x="0.085" y="-0.065"/><point x="0.085" y="-0.09"/><point x="0.05" y="-0.12"/><point x="0.05" y="-0.2"/></profile>
    </lathe>
    <cylinder><radius value="0.082"/><height value="0.01"/><position y="-0.004"/><material use="brass"/></cylinder>
    <repeat count="4"><step yaw="38"/><rotation yaw="-62"/><box><size x="0.008" y="0.014" z="0.016"/><position y="0.004" z="0.076"/><material use="iron"/></box></repeat>
    <repeat count="3"><step x="0.035"/><cylinder><radius value="0.013"/><height value="0.7"/><position x="-0.035" y="-0.52"/><material use="brass"/></cylinder></repeat>
    <part control="train-brake" yaw="38 * BRAKE_HANDLE - 62" smooth="0.07">
      <material use="brass"/>
      <cylinder><radius value="0.022"/><height value="0.035"/><position y="0.033"/></cylinder>
      <box rounding="0.005"><size x="0.02" y="0.014" z="0.1"/><position y="0.038" z="0.05"/></box>
      <capsule><radius value="0.015"/><height value="0.09"/><position y="0.04" z="0.125"/><rotation pitch="90"/></capsule>
    </part>
  </model>

  <!-- The front wall, 0.85 m ahead, with the motorman's window and the one in the end door. -->
  <model name="front-wall">
    <position z="-0.87"/><material use="cab-green"/>
    <box><size x="2.7" y="1.16" z="0.04"/><position x="-0.68" y="-0.83"/></box>
    <box><size x="2.7" y="0.5" z="0.04"/><position x="-0.68" y="0.65"/></box>
    <box><size x="0.2" y="0.66" z="0.04"/><position x="0.58" y="0.075"/></box>
    <box><size x="0.3" y="0.66" z="0.04"/><position x="-0.61" y="0.075"/></box>
    <box><size x="0.8" y="0.66" z="0.04"/><position x="-1.63" y="0.075"/></box>
    <model>
      <material use="sash"/>
      <repeat count="2"><step y="0.65"/><box rounding="0.008"><size x="0.99" y="0.035" z="0.06"/><position x="0.01" y="-0.25"/></box></repeat>
      <repeat count="2"><step x="0.95"/><box rounding="0.008"><size x="0.035" y="0.66" z="0.06"/><position x="-0.465" y="0.075"/></box></repeat>
    </model>
  </model>

  <model name="cab">
    <position x="0.68" y="2.5" z="-8.55"/>
    <part inside="0.16 + 0.34 * (CAR_LIGHTS &amp; CAR_VOLTAGE > 0)" smooth="0.04">
      <model use="front-wall"/>
      <model>
        <material use="cab-green"/>
        <box><size x="2.7" y="0.04" z="2"/><position x="-0.68" y="0.8" z="0.1"/></box>
        <box><size x="2.7" y="0.04" z="2"/><position x="-0.68" y="-1.38" z="0.1"/><material use="iron"/></box>
        <box><size x="2.7" y="2.2" z="0.04"/><position x="-0.68" y="-0.3" z="1.08"/></box>
        <repeat count="2">
          <step x="2.66"/><position x="-2.01"/>
          <box><size x="0.04" y="1.05" z="2"/><position y="-0.88" z="0.1"/></box>
          <box><size x="0.04" y="0.45" z="2"/><position y="0.6" z="0.1"/></box>
          <box><size x="0.04" y="0.8" z="0.32"/><position z="-0.72"/></box>
          <box><size x="0.04" y="0.8" z="0.8"/><position z="0.7"/></box>
          <box><size x="0.07" y="0.03" z="0.9"/><position y="-0.35" z="-0.13"/><material use="sash"/></box>
        </repeat>
      </model>

      <part glow="0.15 + 0.85 * CONTROL_SUPPLY" smooth="0.1">
        <position y="-0.295" z="-0.76"/><rotation pitch="-20"/><scale x="1.18" y="1.18" z="1.18"/>
        <model use="gauges"/>
      </part>
      <model use="lamps"><position x="0.022" y="-0.39" z="-0.73"/><rotation pitch="-28"/></model>
      <model use="switchboard"><position x="0.555" y="-0.1" z="-0.74"/><rotation yaw="-32"/></model>
      <model use="controller"><position x="-0.265" y="-0.49" z="-0.7"/></model>
      <model use="brake-valve"><position x="0.27" y="-0.46" z="-0.72"/></model>

      <model>
        <position x="0.42" y="-0.39" z="-0.8"/><rotation yaw="-20"/>
        <cylinder><radius value="0.011"/><height value="1.1"/><position y="-0.5" z="-0.02"/><material use="brass"/></cylinder>
        <model use="switch-base"/>
        <part control="brake-cock" roll="90 * !BRAKE_COCK" smooth="0.1"><box rounding="0.005"><size x="0.018" y="0.075" z="0.012"/><position y="0.02" z="0.014"/><material use="red-paint"/></box></part>
      </model>
      <part control="hand-brake" roll="-300 * PARKING_BRAKING" smooth="0.1">
        <position x="0.545" y="-0.5" z="-0.78"/><material use="red-paint"/>
        <lathe><rotation pitch="90"/><profile><arc x="0.09" radius="0.009"/></profile></lathe>
        <repeat count="3"><step roll="60"/><box><size x="0.18" y="0.012" z="0.008"/></box></repeat>
      </part>

      <model>
        <position x="0.022" y="-0.505" z="-0.78"/><rotation pitch="-25"/>
        <box rounding="0.006"><size x="0.1" y="0.1" z="0.03"/><position y="-0.012" z="-0.015"/><material use="iron"/></box>
        <part control="reset-tripcock" z="0.02 * RESET_TRIPCOCK" smooth="0.04">
          <cylinder><radius value="0.005"/><height value="0.05"/><rotation pitch="90"/><material use="brass"/></cylinder>
          <sphere><radius value="0.018"/><position z="0.026"/><material use="trip-yellow"/></sphere>
        </part>
        <sign text="TRIP RESET" glow="0.45"><size x="0.09" y="0.017"/><position y="-0.042" z="0.003"/><ink hex="#e9dfc2"/></sign>
      </model>
      <part control="horn" y="-0.03 * HORN" smooth="0.04"><model use="cord"><position x="0.405" y="0.07" z="-0.76"/><material use="sash"/></model></part>
      <part control="emergency" y="-0.04 * EMERGENCY" smooth="0.04"><model use="cord"><position x="-0.37" y="0.21" z="-0.76"/><material use="red-paint"/></model></part>
    </part>

    <glass dirt="1">
      <size x="0.94" y="0.65"/><position x="0.01" y="0.075" z="-0.885"/>
      <wiper y="0.335" inner="0.14" outer="0.46" from="-94" to="-250">
        <material use="iron"/>
        <box><size x="0.007" y="0.3" z="0.005"/><position y="0.15" z="-0.025"/></box>
        <box><size x="0.012" y="0.32" z="0.012"/><position y="0.3" z="-0.012"/></box>
      </wiper>
    </glass>
    <glass dirt="1"><size x="0.88" y="0.74"/><position x="0.66" y="0.01" z="-0.13"/><rotation yaw="-90"/></glass>
  </model>
</file>
