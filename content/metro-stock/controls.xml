<!-- Buttons, switches and handles. They stand on a panel, which faces +z. -->
<file type="lib">
  <model name="screw"><plane><size x="0.0095" z="0.0095"/><rotation pitch="90"/><material><diffuse><texture src="textures/screw.svg"/></diffuse> <roughness value="0.35"/></material></plane></model>

  <!-- The dirt and shade that lie round a round thing of radius 1. -->
  <model name="grime-ring">
    <plane><size x="3.2" z="3.2"/><position y="-0.12"/><rotation pitch="90"/><material><diffuse><texture src="textures/grime-ring.svg"/></diffuse> <transparency value="0.15"/> <roughness value="1"/></material></plane>
  </model>

  <model name="bezel">
    <model use="grime-ring"><position z="0.0009"/><scale x="0.025" y="0.025"/></model>
    <lathe sides="20">
      <rotation pitch="90"/><material use="cab-trim"/>
      <profile closed="false"><point y="0.003"/><point x="0.0225" y="0.003"/><point x="0.026" y="0.003"/><point x="0.0265"/></profile>
    </lathe>
    <lathe sides="20">
      <rotation pitch="90"/><material use="cab-metal"/>
      <profile closed="false"><point x="0.0188" y="0.003"/><point x="0.0192" y="0.0095"/><point x="0.021" y="0.011"/><point x="0.023" y="0.0095"/><point x="0.024" y="0.003"/></profile>
    </lathe>
  </model>
  <!-- With a plate under it, for a sign 42 mm below its middle. -->
  <model name="labelled-bezel" use="bezel"><box bevel="0.001"><size x="0.067" y="0.025" z="0.004"/><position y="-0.042" z="0.0005"/><material use="cab-trim"/></box></model>

  <model name="button"><lathe sides="20"><rotation pitch="90"/><profile closed="false"><point y="0.0148"/><point x="0.009" y="0.0144"/><point x="0.015" y="0.0132"/><point x="0.0175" y="0.011"/><point x="0.018"/></profile></lathe></model>
  <model name="knob">
    <material use="cab-trim"/>
    <model use="button"><scale z="0.75"/></model>
    <plate thickness="0.02" bevel="0.002"><position z="0.018"/><profile mirror="true"><point x="0.003" y="0.022"/><point x="0.0065" y="0.004"/><point x="0.0055" y="-0.02"/></profile></plate>
    <plane><size x="0.0032" z="0.018"/><position y="0.0105" z="0.0283"/><rotation pitch="90"/><material use="needle"/></plane>
  </model>
  <model name="key">
    <model use="button"><scale z="0.7"/><material use="brushed-steel"/></model>
    <plate thickness="0.004" bevel="0.001">
      <position z="0.01"/><rotation pitch="90" roll="90"/>
      <material><diffuse hex="#d8ac48"/> <roughness value="0.3"/> <metalness value="0.5"/> <emissive hex="#2a2008"/></material>
      <profile mirror="true"><point x="0.005"/><point x="0.005" y="0.008"/><point x="0.017" y="0.012" rounding="0.006"/><point x="0.017" y="0.036" rounding="0.01"/></profile>
      <profile><rectangle y="0.029" width="0.008" height="0.005"/></profile>
    </plate>
  </model>

  <model name="emergency-button">
    <model use="grime-ring"><position z="0.0009"/><scale x="0.032" y="0.032"/></model>
    <lathe sides="24"><rotation pitch="90"/><profile closed="false"><point y="0.004"/><point x="0.031" y="0.004"/><point x="0.033"/></profile><material><diffuse hex="#f2c21e"/> <roughness value="0.4"/></material></lathe>
    <lathe sides="16"><rotation pitch="90"/><material use="cab-trim"/><profile closed="false"><point y="0.012"/><point x="0.016" y="0.012"/><point x="0.018" y="0.004"/></profile></lathe>
    <part control="emergency" z="-0.008 * EMERGENCY" glow="0.06 + EMERGENCY" smooth="0.05">
      <lathe sides="24">
        <rotation pitch="90"/><material use="warning-red"/>
        <profile closed="false"><point y="0.034"/><point x="0.01" y="0.0333"/><point x="0.018" y="0.031"/><point x="0.023" y="0.0275"/><point x="0.0245" y="0.024"/><point x="0.0235" y="0.02"/><point x="0.01" y="0.019"/><point x="0.01"/></profile>
      </lathe>
    </part>
    <box bevel="0.001"><size x="0.094" y="0.025" z="0.004"/><position x="0.004" y="-0.047" z="0.0005"/><material use="cab-trim"/></box>
    <sign text="Emergency" glow="0.3"><size x="0.09" y="0.023"/><position x="0.004" y="-0.047" z="0.003"/></sign>
  </model>

  <model name="reverser">
    <plate thickness="0.008" bevel="0.002">
      <material use="brushed-steel"/>
      <profile><rectangle width="0.032" height="0.108" rounding="0.008"/></profile>
      <profile><rectangle width="0.011" height="0.086" rounding="0.005"/></profile>
    </plate>
    <plane><size x="0.014" z="0.09"/><position z="0.001"/><rotation pitch="90"/><material use="rubber"/></plane>
    <sign text="F&#10;N&#10;R" glow="0.3"><size x="0.014" y="0.1"/><position x="-0.027" z="0.002"/></sign>
    <part control="reverser" y="0.034 * REVERSER" smooth="0.06">
      <lathe sides="8"><rotation pitch="90"/><material use="cab-metal"/><profile closed="false"><point x="0.004" y="0.024"/><point x="0.004"/></profile></lathe>
      <lathe sides="16">
        <rotation pitch="90"/><material use="cab-trim"/>
        <profile closed="false"><point y="0.046"/><point x="0.008" y="0.0445"/><point x="0.013" y="0.04"/><point x="0.0148" y="0.034"/><point x="0.013" y="0.027"/><point x="0.007" y="0.02"/></profile>
      </lathe>
      <lathe sides="12"><rotation pitch="90"/><material use="cab-metal"/><profile closed="false"><point y="0.0468"/><point x="0.006" y="0.0456"/></profile></lathe>
    </part>
  </model>

  <!-- A T-shaped grip on a stem, whose foot is at the origin. -->
  <model name="master-grip">
    <box bevel="0.003"><size x="0.012" y="0.018" z="0.06"/><position z="0.025"/><material use="cab-metal"/></box>
    <model>
      <position z="0.062"/><rotation roll="90"/>
      <lathe sides="16">
        <material use="cab-trim"/>
        <profile closed="false"><point y="0.048"/><point x="0.013" y="0.047"/><point x="0.0165" y="0.042"/><point x="0.0185" y="0.024"/><point x="0.017" y="0.008"/><point x="0.017" y="-0.008"/><point x="0.0185" y="-0.024"/><point x="0.0165" y="-0.042"/><point x="0.013" y="-0.047"/><point y="-0.048"/></profile>
      </lathe>
      <lathe sides="16">
        <material use="cab-metal"/>
        <profile closed="false"><point x="0.017" y="0.009"/><point x="0.0182" y="0.007"/><point x="0.0182" y="-0.007"/><point x="0.017" y="-0.009"/></profile>
      </lathe>
      <lathe sides="12"><material use="signal-red"/><profile closed="false"><point y="0.054"/><point x="0.008" y="0.053"/><point x="0.01" y="0.047"/></profile></lathe>
    </model>
  </model>
  <material name="master-scale"><diffuse><texture src="textures/master-scale.svg"/></diffuse> <emissive strength="0.45"><texture src="textures/master-scale.svg"/></emissive></material>

  <!-- One that slides, for a steep panel. -->
  <model name="master-handle">
    <plate thickness="0.01" bevel="0.002">
      <material use="brushed-steel"/>
      <profile><rectangle width="0.1" height="0.27" rounding="0.008"/></profile>
      <profile><rectangle width="0.02" height="0.236" rounding="0.009"/></profile>
    </plate>
    <plane><size x="0.024" z="0.24"/><position z="0.002"/><rotation pitch="90"/><material use="rubber"/></plane>
    <plane><size x="0.028" z="0.23"/><position x="-0.03" y="-0.008" z="0.0054"/><rotation pitch="90"/><material use="master-scale"/></plane>
    <repeat count="2"><step x="0.084"/><position x="-0.042" y="-0.127" z="0.0054"/><repeat count="2"><step y="0.254"/><model use="screw"/></repeat></repeat>
    <part control="master" y="if(EMERGENCY, -0.108, 0.088 * MASTER)" pitch="-14 * MASTER" smooth="0.08"><model use="master-grip"/></part>
  </model>

  <!-- One that swings over a quadrant, for a desk. -->
  <model name="master-controller">
    <box bevel="0.002"><size x="0.13" y="0.15" z="0.008"/><position z="-0.0036"/><material use="brushed-steel"/></box>
    <repeat count="2"><step x="0.114"/><position x="-0.057" y="-0.067" z="0.0008"/><repeat count="2"><step y="0.134"/><model use="screw"/></repeat></repeat>
    <model>
      <position z="-0.06"/><rotation yaw="90" roll="90"/>
      <extrusion length="0.09"><material use="cab-trim"/><profile><arc radius="0.085" from="42" to="138"/></profile></extrusion>
      <extrusion length="0.02"><material use="rubber"/><profile><arc radius="0.088" from="44" to="136"/></profile></extrusion>
      <repeat count="2"><step z="0.026"/><position z="-0.013"/><extrusion length="0.004"><material use="cab-metal"/><profile><arc radius="0.09" from="42" to="138"/></profile></extrusion></repeat>
    </model>
    <plane><size x="0.022" z="0.1"/><position x="-0.032" z="0.0262"/><rotation pitch="90"/><material use="master-scale"/></plane>
    <box><size x="0.024" y="0.102" z="0.026"/><position x="-0.032" z="0.013"/><material use="cab-trim"/></box>
    <part control="master" pitch="if(EMERGENCY, 29, -22 * MASTER)" smooth="0.08">
      <position z="-0.06"/>
      <model use="master-grip"><position z="0.066"/></model>
    </part>
  </model>

  <!-- All but the label of the horn. -->
  <model name="button-row">
    <model use="labelled-bezel">
      <position x="-0.365" y="-0.083"/>
      <part control="key" roll="-90 * KEY" smooth="0.06"><model use="key"/></part>
      <sign text="Key" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="-0.294" y="-0.083"/>
      <part control="lights" roll="40 - 80 * LIGHTS" smooth="0.06"><model use="knob"/></part>
      <sign text="Lights" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="-0.223" y="-0.083"/>
      <part control="wiper" roll="50 - 50 * WIPER" smooth="0.06"><model use="knob"/></part>
      <sign text="Wiper" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="-0.142" y="-0.083"/>
      <part control="left-doors" glow="if(DOORS &amp; DOORS_SIDE &lt; 1, 1, 0.3 * (PLATFORM &lt; 0))" smooth="0.06"><model use="button"><material use="amber-lens"/></model></part>
      <sign text="◀ Doors" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="-0.071" y="-0.083"/>
      <part control="horn" glow="HORN" z="-0.004 * HORN" smooth="0.06"><model use="button"><material use="white-lens"/></model></part>
    </model>
    <model use="labelled-bezel">
      <position y="-0.083"/>
      <part control="acknowledge" glow="(WARNING | TRIPPED) &amp; TIME % 0.6 &lt; 0.35" smooth="0.06"><model use="button"><material use="red-lens"/></model></part>
      <sign text="Ack." glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="0.071" y="-0.083"/>
      <part control="sand" glow="SAND" z="-0.004 * SAND" smooth="0.06"><model use="button"><material use="white-lens"/></model></part>
      <sign text="Sand" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="0.142" y="-0.083"/>
      <part control="right-doors" glow="if(DOORS &amp; DOORS_SIDE > -1, 1, 0.3 * (PLATFORM > 0))" smooth="0.06"><model use="button"><material use="amber-lens"/></model></part>
      <sign text="Doors ▶" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="0.223" y="-0.083"/>
      <part control="automatic" glow="AUTOMATIC" z="-0.004 * AUTOMATIC" smooth="0.06"><model use="button"><material use="green-lens"/></model></part>
      <sign text="Auto" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="labelled-bezel">
      <position x="0.294" y="-0.083"/>
      <part control="change-ends" glow="0.1 * KEY" smooth="0.06"><model use="button"><material use="blue-lens"/></model></part>
      <sign text="Ends" glow="0.3"><size x="0.062" y="0.023"/><position y="-0.042" z="0.003"/></sign>
    </model>
    <model use="emergency-button"><position x="0.378" y="-0.078"/></model>
  </model>
  <model name="horn-label"><sign text="Horn" glow="0.3"><size x="0.062" y="0.023"/><position x="-0.071" y="-0.125" z="0.003"/></sign></model>

  <!-- For the flat panel of a cab-shell. -->
  <model name="switches">
    <model use="button-row"/>
    <model use="reverser"><position x="0.372" y="0.05"/></model>
    <model use="master-handle"><position x="0.492"/></model>
  </model>
  <model name="controls" use="switches"><model use="horn-label"/></model>
</file>
