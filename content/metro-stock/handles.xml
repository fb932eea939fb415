<!-- The reverser and the master handles. They stand on a panel, which faces +z. -->
<file type="lib">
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
        <profile closed="false">
          <point y="0.046"/><point x="0.008" y="0.0445"/><point x="0.013" y="0.04"/><point x="0.0148" y="0.034"/><point x="0.013" y="0.027"/>
          <point x="0.007" y="0.02"/>
        </profile>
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
        <profile closed="false">
          <point y="0.048"/><point x="0.013" y="0.047"/><point x="0.0165" y="0.042"/><point x="0.0185" y="0.024"/><point x="0.017" y="0.008"/>
          <point x="0.017" y="-0.008"/><point x="0.0185" y="-0.024"/><point x="0.0165" y="-0.042"/><point x="0.013" y="-0.047"/><point y="-0.048"/>
        </profile>
      </lathe>
      <lathe sides="16">
        <material use="cab-metal"/>
        <profile closed="false"><point x="0.017" y="0.009"/><point x="0.0182" y="0.007"/><point x="0.0182" y="-0.007"/><point x="0.017" y="-0.009"/></profile>
      </lathe>
      <lathe sides="12">
        <material use="signal-red"/><profile closed="false"><point y="0.054"/><point x="0.008" y="0.053"/><point x="0.01" y="0.047"/></profile>
      </lathe>
    </model>
  </model>
  <material name="master-scale">
    <diffuse><texture src="textures/master-scale.svg"/></diffuse> <emissive strength="0.45"><texture src="textures/master-scale.svg"/></emissive>
  </material>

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
      <repeat count="2">
        <step z="0.026"/><position z="-0.013"/>
        <extrusion length="0.004"><material use="cab-metal"/><profile><arc radius="0.09" from="42" to="138"/></profile></extrusion>
      </repeat>
    </model>
    <plane><size x="0.022" z="0.1"/><position x="-0.032" z="0.0262"/><rotation pitch="90"/><material use="master-scale"/></plane>
    <box><size x="0.024" y="0.102" z="0.026"/><position x="-0.032" z="0.013"/><material use="cab-trim"/></box>
    <part control="master" pitch="if(EMERGENCY, 29, -22 * MASTER)" smooth="0.08">
      <position z="-0.06"/>
      <model use="master-grip"><position z="0.066"/></model>
    </part>
  </model>
</file>
