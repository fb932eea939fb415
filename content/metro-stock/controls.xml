<!-- Buttons and switches. They stand on a panel, which faces +z. -->
<file type="lib">
  <model name="screw">
    <plane>
      <size x="0.0095" z="0.0095"/><rotation pitch="90"/><material><diffuse><texture src="textures/screw.svg"/></diffuse> <roughness value="0.35"/></material>
    </plane>
  </model>

  <!-- The dirt and shade that lie round a round thing of radius 1. -->
  <model name="grime-ring">
    <plane>
      <size x="3.2" z="3.2"/><position y="-0.12"/><rotation pitch="90"/>
      <material><diffuse><texture src="textures/grime-ring.svg"/></diffuse> <transparency value="0.15"/> <roughness value="1"/></material>
    </plane>
  </model>

  <model name="bezel">
    <model use="grime-ring"><position z="0.0009"/><scale x="0.025" y="0.025"/></model>
    <lathe sides="20">
      <rotation pitch="90"/><material use="cab-trim"/>
      <profile closed="false"><point y="0.003"/><point x="0.0225" y="0.003"/><point x="0.026" y="0.003"/><point x="0.0265"/></profile>
    </lathe>
    <lathe sides="20">
      <rotation pitch="90"/><material use="cab-metal"/>
      <profile closed="false">
        <point x="0.0188" y="0.003"/><point x="0.0192" y="0.0095"/><point x="0.021" y="0.011"/><point x="0.023" y="0.0095"/><point x="0.024" y="0.003"/>
      </profile>
    </lathe>
  </model>
  <!-- With a plate under it, for a sign 42 mm below its middle. -->
  <model name="labelled-bezel" use="bezel">
    <box bevel="0.001"><size x="0.067" y="0.025" z="0.004"/><position y="-0.042" z="0.0005"/><material use="cab-trim"/></box>
  </model>

  <model name="button">
    <lathe sides="20">
      <rotation pitch="90"/>
      <profile closed="false"><point y="0.0148"/><point x="0.009" y="0.0144"/><point x="0.015" y="0.0132"/><point x="0.0175" y="0.011"/><point x="0.018"/></profile>
    </lathe>
  </model>
  <model name="knob">
    <material use="cab-trim"/>
    <model use="button"><scale z="0.75"/></model>
    <plate thickness="0.02" bevel="0.002">
      <position z="0.018"/><profile mirror="true"><point x="0.003" y="0.022"/><point x="0.0065" y="0.004"/><point x="0.0055" y="-0.02"/></profile>
    </plate>
    <plane><size x="0.0032" z="0.018"/><position y="0.0105" z="0.0283"/><rotation pitch="90"/><material use="needle"/></plane>
  </model>
  <model name="key">
    <model use="button"><scale z="0.7"/><material use="brushed-steel"/></model>
    <plate thickness="0.004" bevel="0.001">
      <position z="0.01"/><rotation pitch="90" roll="90"/>
      <material><diffuse hex="#d8ac48"/> <roughness value="0.3"/> <metalness value="0.5"/> <emissive hex="#2a2008"/></material>
      <profile mirror="true">
        <point x="0.005"/><point x="0.005" y="0.008"/><point x="0.017" y="0.012" rounding="0.006"/><point x="0.017" y="0.036" rounding="0.01"/>
      </profile>
      <profile><rectangle y="0.029" width="0.008" height="0.005"/></profile>
    </plate>
  </model>

  <model name="emergency-button">
    <model use="grime-ring"><position z="0.0009"/><scale x="0.032" y="0.032"/></model>
    <lathe sides="24">
      <rotation pitch="90"/>
      <profile closed="false"><point y="0.004"/><point x="0.031" y="0.004"/><point x="0.033"/></profile>
      <material><diffuse hex="#f2c21e"/> <roughness value="0.4"/></material>
    </lathe>
    <lathe sides="16">
      <rotation pitch="90"/><material use="cab-trim"/><profile closed="false"><point y="0.012"/><point x="0.016" y="0.012"/><point x="0.018" y="0.004"/></profile>
    </lathe>
    <part control="emergency" z="-0.008 * EMERGENCY" glow="0.06 + EMERGENCY" smooth="0.05">
      <lathe sides="24">
        <rotation pitch="90"/><material use="warning-red"/>
        <profile closed="false">
          <point y="0.034"/><point x="0.01" y="0.0333"/><point x="0.018" y="0.031"/><point x="0.023" y="0.0275"/><point x="0.0245" y="0.024"/>
          <point x="0.0235" y="0.02"/><point x="0.01" y="0.019"/><point x="0.01"/>
        </profile>
      </lathe>
    </part>
    <box bevel="0.001"><size x="0.094" y="0.025" z="0.004"/><position x="0.004" y="-0.047" z="0.0005"/><material use="cab-trim"/></box>
    <sign text="Emergency" glow="0.3"><size x="0.09" y="0.023"/><position x="0.004" y="-0.047" z="0.003"/></sign>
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
      <part control="left-doors" glow="if(DOORS &amp; DOORS_SIDE &lt; 1, 1, 0.3 * (PLATFORM &lt; 0))" smooth="0.06">
        <model use="button"><material use="amber-lens"/></model>
      </part>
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
      <part control="right-doors" glow="if(DOORS &amp; DOORS_SIDE > -1, 1, 0.3 * (PLATFORM > 0))" smooth="0.06">
        <model use="button"><material use="amber-lens"/></model>
      </part>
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
