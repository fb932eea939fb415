<!-- The cars from outside. Parts of a side face +x, and lie on the car's right. -->
<file type="lib">
  <material name="silver"><diffuse hex="#d5d9de"/> <roughness value="0.32"/> <metalness value="0.35"/></material>
  <material name="livery"><diffuse hex="#f2b01e"/> <roughness value="0.3"/></material>
  <material name="gloss-black"><diffuse hex="#0e1116"/> <roughness value="0.22"/></material>
  <material name="underframe">
    <diffuse hex="#35353a"/> <roughness value="0.75"/>
    <wear amount="0.8" roughness="1" projected="true"><texture src="textures/brake-dust.svg" tile="2.3"/></wear>
  </material>
  <material name="head-lamp"><diffuse hex="#ccc"/> <emissive hex="#fff6e2" strength="5"/></material>
  <material name="tail-lamp"><diffuse hex="#400"/> <emissive hex="#ff0800" strength="2.5"/></material>
  <material name="window" two-sided="true"><diffuse hex="#2c3c42"/> <roughness value="0.08"/> <ior value="1.7"/> <transparency value="0.72"/></material>
  <material name="cab-window" use="window"><diffuse hex="#16221f"/> <transparency value="0.8"/></material>

  <!-- Each is stretched over one face, and has its seams and its dirt. -->
  <material name="side-skin" use="silver"><wear roughness="0.8" metalness="0"><texture src="textures/side-skin.svg"/></wear></material>
  <material name="cab-skin" use="livery"><wear roughness="0.8"><texture src="textures/side-skin.svg"/></wear></material>
  <material name="door-skin" use="livery"><wear roughness="0.7"><texture src="textures/door-outside.svg"/></wear></material>
  <material name="roof-skin" use="silver"><wear roughness="0.9" metalness="0"><texture src="textures/roof.svg"/></wear></material>
  <material name="skirt">
    <diffuse hex="#777a7e"/> <roughness value="0.6"/> <wear amount="0.8" roughness="1" projected="true"><texture src="textures/brake-dust.svg" tile="2.3"/></wear>
  </material>
  <material name="equipment-case"><diffuse hex="#8a8d92"><texture src="textures/equipment.svg"/></diffuse> <roughness value="0.7"/></material>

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
    <box><size x="0.04" y="0.86" z="1"/><position x="1.335" y="1.55"/><material use="side-skin"/></box>
    <box><size x="0.01" y="0.16" z="1"/><position x="1.357" y="1.78"/><material use="livery"/></box>
    <box><size x="0.04" y="0.14" z="1"/><position x="1.335" y="2.95"/><material use="gloss-black"/></box>
  </model>
  <model name="pillar"><box><size x="0.04" y="0.9" z="0.3"/><position x="1.335" y="2.43"/><material use="gloss-black"/></box></model>
  <model name="pane"><glass><size x="1" y="0.9"/><position x="1.35" y="2.43"/><rotation yaw="-90"/><material use="window"/></glass></model>
  <material name="window-frame"><diffuse hex="#2a2c30"/> <roughness value="0.4"/></material>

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
    <plate thickness="0.016">
      <position y="2.08" z="0.35"/><rotation yaw="-90"/>
      <profile><rectangle width="0.68" height="1.9"/></profile>
      <profile><rectangle y="0.34" width="0.44" height="0.9" rounding="0.08"/></profile>
    </plate>
  </model>

  <model name="leaf">
    <model use="leaf-frame"><position x="1.385"/><material use="door-skin"/></model>
    <box><size x="0.036" y="1.9" z="0.02"/><position x="1.377" y="2.08" z="0.005"/><material use="rubber"/></box>
    <model use="pane"><position x="0.03" z="0.35"/><scale z="0.46"/></model>
    <part inside="0.72"><model use="leaf-frame"><position x="1.369"/><material use="door-inside"/></model></part>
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

  <model name="underfloor-gear">
    <box><size x="1.5" y="0.4" z="8.2"/><position y="0.66"/><material use="underframe"/></box>
    <repeat count="2">
      <step yaw="180"/>
      <repeat count="2"><step z="2.15"/><box><size x="0.56" y="0.58" z="2"/><position x="0.94" y="0.57" z="-3.05"/><material use="equipment-case"/></box></repeat>
      <cylinder sides="10">
        <radius value="0.21"/><height value="1.7"/><position x="0.98" y="0.6" z="1.3"/><rotation pitch="90"/><material use="underframe"/>
      </cylinder>
      <box><size x="0.5" y="0.46" z="1.5"/><position x="0.92" y="0.62" z="3.2"/><material use="equipment-case"/></box>
      <tube radius="0.022" sides="4"><material use="underframe"/><point x="1.22" y="0.8" z="-4.4"/><point x="1.22" y="0.8" z="4.4"/></tube>
    </repeat>
  </model>

  <model name="gutter-and-treads">
    <box><size x="0.03" y="0.03" z="15"/><position x="1.355" y="3.05"/><material use="window-frame"/></box>
    <repeat count="4"><step z="4.5"/><box><size x="0.07" y="0.025" z="1.44"/><position x="1.352" y="1.105" z="-6.75"/><material use="brushed-steel"/></box></repeat>
  </model>

  <model name="air-conditioner">
    <box bevel="0.06"><size x="1.4" y="0.14" z="2.4"/><material use="skirt"/></box>
    <plane><size x="1.12" z="1.92"/><position y="0.072"/><material use="slotted"/></plane>
  </model>

  <model name="car">
    <model use="doors"/>
    <part glow="DOORS_RIGHT > 0"><model use="door-lamps"/></part>
    <part glow="DOORS_LEFT > 0"><model use="door-lamps"><scale x="-1"/></model></part>

    <extrusion length="15"><profile use="roof"/><material use="roof-skin"/></extrusion>
    <extrusion length="15"><profile use="solebar"/><material use="skirt"/></extrusion>
    <repeat count="2"><step yaw="180"/><repeat count="3"><step z="4.5"/><model use="bay"><position z="-4.5"/></model></repeat></repeat>
    <model use="underfloor-gear"/>
    <repeat count="2"><step z="8"/><model use="air-conditioner"><position y="3.597" z="-4"/></model></repeat>
    <repeat count="2"><step yaw="180"/><model use="gutter-and-treads" dressing="30"/></repeat>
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
    <extrusion length="1.9"><profile use="roof"/><position z="8.45"/><material use="roof-skin"/></extrusion>
    <extrusion length="1.9"><profile use="solebar"/><position z="8.45"/><material use="skirt"/></extrusion>
    <model use="end-bay"/>
    <model use="end-bay"><scale x="-1"/></model>
    <extrusion length="0.04"><profile use="end-wall"/><position z="9.39"/><scale x="0.998"/><material use="silver"/></extrusion>
    <model>
      <material use="underframe"/><position z="9.54"/>
      <repeat count="2"><step x="1.66"/><box><size x="0.04" y="2.4" z="0.26"/><position x="-0.83" y="2.2"/></box></repeat>
      <repeat count="2"><step y="2.38"/><box><size x="1.7" y="0.04" z="0.26"/><position y="1"/></box></repeat>
    </model>
    <box><size x="0.18" y="0.18" z="1.3"/><position y="0.72" z="9.02"/><material use="underframe"/></box>
    <tube radius="0.025" sides="4">
      <material use="rubber"/><point x="0.95" y="0.9" z="9.3"/><point x="0.95" y="0.5" z="9.45" rounding="0.15"/><point x="0.95" y="0.5" z="9.666"/>
    </tube>
    <model use="saloon-end"/>
  </model>

  <model name="middle-body" use="car"><model use="car-end"><rotation yaw="180"/></model></model>

  <model name="lamp-pair">
    <repeat count="2">
      <step x="1.3"/>
      <lathe sides="12">
        <position x="-0.65" y="1.36" z="0.03"/><rotation pitch="90"/>
        <profile closed="false"><point y="0.022"/><point x="0.04" y="0.016"/><point x="0.062"/></profile>
      </lathe>
    </repeat>
  </model>

  <!-- For the top of a window. It faces +x. -->
  <model name="side-sign">
    <part show="LINE" inside="0">
      <rotation yaw="90"/>
      <readout text="{LINE}" paint="livery"><size x="0.34" y="0.17"/><position x="-0.47"/></readout>
      <readout text="{DESTINATION}"><size x="0.94" y="0.17"/><position x="0.17"/></readout>
    </part>
  </model>

  <model name="cab-body" use="car">
    <repeat count="2"><step yaw="180"/><model use="side-sign"><position x="1.36" y="2.76"/></model></repeat>
    <model use="cab-partition"/>
    <model use="nose"/>
    <part inside="0.08 + 0.3 * KEY * LEADING">
      <position y="2.45" z="-8.35"/>
      <model use="cab-room"/>
      <box bevel="0.03"><size x="0.9" y="0.17" z="0.16"/><position y="-0.385" z="-0.91"/><material use="desk"/></box>
    </part>
  </model>

  <model name="pantograph-cab-body" use="cab-body"><model use="pantograph"><position y="3.68" z="6.3"/></model></model>
</file>
