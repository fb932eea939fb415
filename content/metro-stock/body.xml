<!-- The cars from outside. Parts of a side face +x, and lie on the car's right. -->
<file type="lib">
  <material name="silver"><diffuse hex="#d5d9de"/> <roughness value="0.32"/> <metalness value="0.35"/></material>
  <material name="livery"><diffuse hex="#f2b01e"/> <roughness value="0.3"/></material>
  <material name="gloss-black"><diffuse hex="#0e1116"/> <roughness value="0.22"/></material>
  <material name="underframe"><diffuse hex="#2c2d30"/> <roughness value="0.75"/></material>
  <material name="head-lamp"><diffuse hex="#ccc"/> <emissive hex="#fff6e2" strength="5"/></material>
  <material name="tail-lamp"><diffuse hex="#400"/> <emissive hex="#ff0800" strength="2.5"/></material>
  <material name="window" two-sided="true"><diffuse hex="#2c3c42"/> <roughness value="0.08"/> <ior value="2.4"/> <transparency value="0.72"/></material>

  <profile name="shell" mirror="true">
    <point x="0" y="3.67"/>
    <point x="1.17" y="3.55" rounding="0.45"/>
    <point x="1.355" y="3.05" rounding="0.2"/>
    <point x="1.355" y="1.12" rounding="0.1"/>
    <point x="1.27" y="0.85"/>
  </profile>
  <profile name="roof" closed="false">
    <point x="-1.355" y="3.02"/><point x="-1.355" y="3.05"/><point x="-1.17" y="3.55" rounding="0.45"/><point y="3.67"/>
    <point x="1.17" y="3.55" rounding="0.45"/><point x="1.355" y="3.05"/><point x="1.355" y="3.02"/>
  </profile>

  <!-- A metre of side between doors, to be stretched, with and without a window in it. -->
  <model name="side-panel">
    <box><size x="0.04" y="0.86" z="1"/><position x="1.335" y="1.55"/><material use="silver"/></box>
    <box><size x="0.01" y="0.16" z="1"/><position x="1.357" y="1.78"/><material use="livery"/></box>
    <box><size x="0.04" y="0.14" z="1"/><position x="1.335" y="2.95"/><material use="gloss-black"/></box>
  </model>
  <model name="pillar"><box><size x="0.04" y="0.9" z="0.3"/><position x="1.335" y="2.43"/><material use="gloss-black"/></box></model>
  <model name="pane"><plane><size x="1" z="0.9"/><position x="1.35" y="2.43"/><rotation yaw="90" pitch="90"/><material use="window"/></plane></model>

  <model name="bay">
    <model use="side-panel"><scale z="3.1"/></model>
    <repeat count="2"><step z="2.8"/><model use="pillar"><position z="-1.4"/></model></repeat>
    <model use="pane"><scale z="2.5"/></model>
  </model>

  <model name="end-bay">
    <position z="8.425"/>
    <model use="side-panel"><scale z="1.95"/></model>
    <repeat count="2"><step z="1.65"/><model use="pillar"><position z="-0.825"/></model></repeat>
    <model use="pane"><scale z="1.35"/></model>
  </model>

  <!-- The frame of a door's leaf, in the material given where it is used. -->
  <model name="leaf-frame">
    <box><size x="0.016" y="0.84" z="0.68"/><position y="1.55" z="0.35"/></box>
    <box><size x="0.016" y="0.16" z="0.68"/><position y="2.95" z="0.35"/></box>
    <repeat count="2"><step z="0.56"/><box><size x="0.016" y="0.9" z="0.12"/><position y="2.42" z="0.07"/></box></repeat>
  </model>

  <model name="leaf">
    <model use="leaf-frame"><position x="1.385"/><material use="livery"/></model>
    <box><size x="0.036" y="1.9" z="0.02"/><position x="1.377" y="2.08" z="0.005"/><material use="underframe"/></box>
    <model use="pane"><position x="0.03" z="0.35"/><scale z="0.46"/></model>
    <part inside="0.72"><model use="leaf-frame"><position x="1.369"/><material use="door-lining"/></model></part>
  </model>

  <model name="doors">
    <part z="0.68 * DOOR1_RIGHT" smooth="0.1"><model use="leaf"><position z="-6.75"/></model></part>
    <part z="-0.68 * DOOR1_RIGHT" smooth="0.1"><model use="leaf"><position z="-6.75"/><scale z="-1"/></model></part>
    <part z="0.68 * DOOR2_RIGHT" smooth="0.1"><model use="leaf"><position z="-2.25"/></model></part>
    <part z="-0.68 * DOOR2_RIGHT" smooth="0.1"><model use="leaf"><position z="-2.25"/><scale z="-1"/></model></part>
    <part z="0.68 * DOOR3_RIGHT" smooth="0.1"><model use="leaf"><position z="2.25"/></model></part>
    <part z="-0.68 * DOOR3_RIGHT" smooth="0.1"><model use="leaf"><position z="2.25"/><scale z="-1"/></model></part>
    <part z="0.68 * DOOR4_RIGHT" smooth="0.1"><model use="leaf"><position z="6.75"/></model></part>
    <part z="-0.68 * DOOR4_RIGHT" smooth="0.1"><model use="leaf"><position z="6.75"/><scale z="-1"/></model></part>
    <part z="0.68 * DOOR1_LEFT" smooth="0.1"><model use="leaf"><position z="-6.75"/><scale x="-1"/></model></part>
    <part z="-0.68 * DOOR1_LEFT" smooth="0.1"><model use="leaf"><position z="-6.75"/><scale x="-1" z="-1"/></model></part>
    <part z="0.68 * DOOR2_LEFT" smooth="0.1"><model use="leaf"><position z="-2.25"/><scale x="-1"/></model></part>
    <part z="-0.68 * DOOR2_LEFT" smooth="0.1"><model use="leaf"><position z="-2.25"/><scale x="-1" z="-1"/></model></part>
    <part z="0.68 * DOOR3_LEFT" smooth="0.1"><model use="leaf"><position z="2.25"/><scale x="-1"/></model></part>
    <part z="-0.68 * DOOR3_LEFT" smooth="0.1"><model use="leaf"><position z="2.25"/><scale x="-1" z="-1"/></model></part>
    <part z="0.68 * DOOR4_LEFT" smooth="0.1"><model use="leaf"><position z="6.75"/><scale x="-1"/></model></part>
    <part z="-0.68 * DOOR4_LEFT" smooth="0.1"><model use="leaf"><position z="6.75"/><scale x="-1" z="-1"/></model></part>
  </model>

  <model name="car">
    <model use="doors"/>
    <part glow="DOORS_RIGHT > 0"><model use="door-lamps"/></part>
    <part glow="DOORS_LEFT > 0"><model use="door-lamps"><scale x="-1"/></model></part>

    <extrusion length="15"><profile use="roof"/><material use="silver"/></extrusion>
    <extrusion length="15"><profile use="solebar"/><material use="silver"/></extrusion>
    <repeat count="2"><step yaw="180"/><repeat count="3"><step z="4.5"/><model use="bay"><position z="-4.5"/></model></repeat></repeat>
    <repeat count="3"><step z="2.7"/><box><size x="2.3" y="0.6" z="2.3"/><position y="0.6" z="-2.7"/><material use="underframe"/></box></repeat>
    <repeat count="2"><step z="8"/><box><size x="1.1" y="0.1" z="2.2"/><position y="3.62" z="-4"/><material use="underframe"/></box></repeat>
    <model use="saloon"/>
    <model use="car-end"/>
  </model>

  <profile name="solebar" mirror="true"><point x="1.355" y="1.11"/><point x="1.27" y="0.85"/></profile>

  <model name="door-lamps">
    <material><diffuse hex="#543"/> <emissive hex="#ff9a1a" strength="3"/></material>
    <repeat count="4"><step z="4.5"/><box><size x="0.05" y="0.04" z="0.3"/><position x="1.33" y="3.12" z="-6.75"/></box></repeat>
  </model>

  <!-- The shell, less the opening of a gangway. -->
  <profile name="end-wall" mirror="true">
    <point x="0" y="3.67"/><point x="1.17" y="3.55" rounding="0.45"/><point x="1.355" y="3.05" rounding="0.2"/>
    <point x="1.355" y="1.1"/><point x="0.66" y="1.1"/><point x="0.66" y="3.08"/><point x="0" y="3.08"/>
  </profile>

  <!-- The rear, from the last door back. -->
  <model name="car-end">
    <extrusion length="1.9"><profile use="roof"/><position z="8.45"/><material use="silver"/></extrusion>
    <extrusion length="1.9"><profile use="solebar"/><position z="8.45"/><material use="silver"/></extrusion>
    <model use="end-bay"/>
    <model use="end-bay"><scale x="-1"/></model>
    <extrusion length="0.04"><profile use="end-wall"/><position z="9.39"/><scale x="0.998"/><material use="silver"/></extrusion>
    <model>
      <material use="underframe"/><position z="9.54"/>
      <repeat count="2"><step x="1.66"/><box><size x="0.04" y="2.4" z="0.26"/><position x="-0.83" y="2.2"/></box></repeat>
      <repeat count="2"><step y="2.38"/><box><size x="1.7" y="0.04" z="0.26"/><position y="1"/></box></repeat>
    </model>
    <model use="saloon-end"/>
  </model>

  <model name="middle-body" use="car"><model use="car-end"><rotation yaw="180"/></model></model>

  <model name="lamp-pair"><repeat count="2"><step x="1.3"/><box rounding="0.03"><size x="0.16" y="0.11" z="0.08"/><position x="-0.65" y="1.36" z="0.01"/></box></repeat></model>

  <!-- For the top of a window. It faces +x. -->
  <model name="side-sign">
    <part show="LINE">
      <rotation yaw="90"/>
      <readout text="{LINE}" paint="livery"><size x="0.34" y="0.17"/><position x="-0.47"/></readout>
      <readout text="{DESTINATION}"><size x="0.94" y="0.17"/><position x="0.17"/></readout>
    </part>
  </model>

  <model name="cab-body" use="car">
    <repeat count="2"><step yaw="180"/><model use="side-sign"><position x="1.357" y="2.79"/></model></repeat>
    <extrusion length="1.15"><profile use="shell"/><position z="-8.025"/><scale x="1.002"/><material use="livery"/></extrusion>
    <model use="cab-partition"/>
    <loft>
      <material use="livery"/>
      <profile use="shell"><position z="-8.6"/></profile>
      <profile use="shell"><position y="0.02" z="-9.2"/><rotation pitch="5"/><scale x="0.99" y="0.99"/></profile>
      <profile use="shell"><position y="0.06" z="-9.55"/><rotation pitch="7.5"/><scale x="0.955" y="0.975"/></profile>
      <profile use="shell"><position y="0.13" z="-9.7"/><rotation pitch="8"/><scale x="0.9" y="0.945"/></profile>
      <profile use="shell"><position y="0.2" z="-9.73"/><rotation pitch="8"/><scale x="0.85" y="0.915"/></profile>
    </loft>
    <repeat count="2">
      <step x="2.7"/>
      <box><size x="0.03" y="0.86" z="0.6"/><position x="-1.35" y="2.45" z="-8.4"/><material use="gloss-black"/></box>
    </repeat>

    <!-- The face, drawn looking at it from ahead. -->
    <model>
      <position y="0.2" z="-9.735"/><rotation yaw="180" pitch="-8"/>
      <extrusion length="0.03">
        <profile mirror="true">
          <point y="3.27"/><point x="0.98" y="3.2" rounding="0.3"/><point x="1.08" y="1.7" rounding="0.3"/><point x="0.9" y="1.08" rounding="0.25"/><point y="1.02"/>
        </profile>
        <material use="gloss-black"/>
      </extrusion>
      <extrusion length="0.04">
        <profile mirror="true"><point y="2.86"/><point x="0.9" y="2.86" rounding="0.08"/><point x="0.96" y="1.78" rounding="0.12"/><point y="1.72"/></profile>
        <material><diffuse hex="#000"/> <roughness value="0.1"/> <emissive strength="0.7"><texture src="textures/windscreen.svg"/></emissive></material>
      </extrusion>
      <readout text="{DESTINATION}"><size x="1.5" y="0.26"/><position y="3.04" z="0.022"/></readout>
      <part show="LINE"><readout text="{LINE}" paint="livery"><size x="0.6" y="0.34"/><position y="1.4" z="0.022"/></readout></part>
      <box><size x="0.018" y="0.75" z="0.02"/><position x="0.25" y="2" z="0.035"/><rotation roll="-52"/><material use="underframe"/></box>
      <repeat count="2"><step x="1.3"/><box rounding="0.03"><size x="0.46" y="0.2" z="0.06"/><position x="-0.65" y="1.36"/><material use="underframe"/></box></repeat>
      <part glow="LEADING * LIGHTS"><material use="head-lamp"/><model use="lamp-pair"><scale x="1.14"/></model></part>
      <part glow="!LEADING * !CAR_COUPLED_FRONT"><material use="tail-lamp"/><model use="lamp-pair"><scale x="0.84"/></model></part>
    </model>
    <model>
      <material use="underframe"/>
      <box rounding="0.08"><size x="2.2" y="0.36" z="0.7"/><position y="0.74" z="-9.05"/></box>
      <box><size x="1.1" y="0.5" z="0.1"/><position y="0.35" z="-8.85"/></box>
      <repeat count="2"><step x="1.5"/><box><size x="0.14" y="0.56" z="0.08"/><position x="-0.75" y="0.34" z="-8.9"/></box></repeat>
      <box rounding="0.04"><size x="0.36" y="0.26" z="0.5"/><position y="0.72" z="-9.45"/></box>
    </model>
  </model>

  <model name="pantograph-cab-body" use="cab-body"><model use="pantograph"><position y="3.68" z="6.3"/></model></model>
</file>
