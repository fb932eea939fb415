<file type="lib">
  <material name="silver"><diffuse hex="#d5d9de"/> <roughness value="0.36"/> <metalness value="0.35"/></material>
  <material name="livery"><diffuse hex="#f2b01e"/> <roughness value="0.32"/></material>
  <material name="gloss-black"><diffuse hex="#0e1116"/> <roughness value="0.15"/></material>
  <material name="underframe"><diffuse hex="#2c2d30"/> <roughness value="0.75"/></material>
  <material name="head-lamp"><diffuse hex="#fff"/> <emissive hex="#fff6e2" strength="4"/></material>
  <material name="tail-lamp"><diffuse hex="#400"/> <emissive hex="#ff0800" strength="1.3"/></material>
  <material name="window">
    <diffuse hex="#0e1116"/> <roughness value="0.12"/> <emissive strength="0.75"><texture src="textures/saloon.svg"/></emissive>
  </material>

  <profile name="shell" mirror="true">
    <point x="0" y="3.67"/> <point x="1.17" y="3.55" rounding="0.45"/> <point x="1.355" y="3.05" rounding="0.5"/>
    <point x="1.355" y="1.12" rounding="0.3"/> <point x="1.27" y="0.85"/>
  </profile>

  <model name="bogie">
    <material use="underframe"/>
    <repeat count="2">
      <step z="2.1"/><position y="0.425" z="-1.05"/>
      <lathe>
        <rotation roll="90"/>
        <profile closed="false">
          <point y="0.82"/><point x="0.425" y="0.82"/><point x="0.425" y="0.715"/><point x="0.455" y="0.7"/><point x="0.08" y="0.68"/>
          <point x="0.08" y="-0.68"/><point x="0.455" y="-0.7"/><point x="0.425" y="-0.715"/><point x="0.425" y="-0.82"/><point y="-0.82"/>
        </profile>
        <material><diffuse hex="#5a524b"/> <roughness value="0.5"/> <metalness value="0.5"/></material>
      </lathe>
      <box rounding="0.05"><size x="2.15" y="0.22" z="0.28"/></box>
    </repeat>
    <repeat count="2">
      <step x="1.94"/><position x="-0.97"/>
      <box rounding="0.05"><size x="0.16" y="0.2" z="2.7"/><position y="0.62"/></box>
      <cylinder><radius value="0.24"/><height value="0.2"/><position y="0.78"/></cylinder>
    </repeat>
    <box><size x="1.3" y="0.45" z="1.3"/><position y="0.45"/></box>
    <repeat count="2">
      <step yaw="180"/><position y="0.05"/>
      <particles hex="#ffb45e" when="slip" rate="90" life="0.4" speed="5 m/s" cone="70" gravity="9.8" size="0.02" opacity="1" glow="5"><position x="0.75" z="1.05"/></particles>
      <particles hex="#9fc4ff" when="power" weather="snow" rate="14" life="0.25" speed="3 m/s" cone="160" gravity="9.8" size="0.03" opacity="1" glow="8"><position x="1.35" y="0.1"/></particles>
      <particles when="moving" weather="rain" rate="14" life="0.8" speed="1.2 m/s" cone="120" size="0.4" grow="4" opacity="0.12"><position x="0.9"/></particles>
    </repeat>
  </model>

  <!-- These face +x, and lie on the car's right side. -->
  <model name="door">
    <position x="1.355"/>
    <box><size x="0.016" y="1.94" z="1.42"/><position y="2.08"/><material use="gloss-black"/></box>
    <repeat count="2">
      <step z="0.68"/><position z="-0.34"/>
      <box><size x="0.03" y="1.88" z="0.655"/><position y="2.08"/><material use="livery"/></box>
      <box rounding="0.02"><size x="0.044" y="0.92" z="0.46"/><position y="2.42"/><material use="gloss-black"/></box>
      <plane><size x="0.4" z="0.86"/><position x="0.026" y="2.42"/><rotation yaw="90" pitch="90"/><material use="window"/></plane>
    </repeat>
  </model>
  <model name="window">
    <position x="1.355" y="2.42"/>
    <box><size x="0.012" y="1.06" z="2.9"/><material use="gloss-black"/></box>
    <repeat count="2">
      <step z="1.36"/>
      <plane><size x="1.26" z="0.86"/><position x="0.012" z="-0.68"/><rotation yaw="90" pitch="90"/><material use="window"/></plane>
    </repeat>
    <box><size x="0.012" y="0.14" z="3"/><position y="-0.78"/><material use="livery"/></box>
  </model>

  <model name="saloon">
    <repeat count="2">
      <step yaw="180"/>
      <repeat count="4"><step z="4.5"/><model use="door"><position z="-6.75"/></model></repeat>
      <repeat count="3"><step z="4.5"/><model use="window"><position z="-4.5"/></model></repeat>
    </repeat>
    <repeat count="3">
      <step z="2.7"/>
      <box rounding="0.04"><size x="2.3" y="0.6" z="2.3"/><position y="0.6" z="-2.7"/><material use="underframe"/></box>
    </repeat>
    <repeat count="2">
      <step z="8"/>
      <box rounding="0.05"><size x="1.1" y="0.12" z="2.2"/><position y="3.62" z="-4"/><material use="underframe"/></box>
    </repeat>
  </model>

  <model name="gangway">
    <box rounding="0.15"><size x="1.7" y="2.4" z="0.5"/><position y="2.2" z="9.43"/><material use="underframe"/></box>
  </model>

  <model name="middle-body">
    <extrusion length="18.8"><profile use="shell"/><material use="silver"/></extrusion>
    <model use="saloon"/>
    <repeat count="2"><step yaw="180"/><model use="gangway"/></repeat>
  </model>

  <!-- The material given where it is used is that of its lamps. -->
  <model name="cab-body">
    <extrusion length="18"><profile use="shell"/><position z="0.4"/><material use="silver"/></extrusion>
    <model use="saloon"/> <model use="gangway"/>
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
      <box><size x="0.03" y="0.86" z="0.7"/><position x="-1.35" y="2.45" z="-8.15"/><material use="gloss-black"/></box>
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
      <sign text="METRO" glow="1.6"><size x="1.2" y="0.26"/><position y="3.04" z="0.02"/><ink hex="#ffb226"/></sign>
      <box><size x="0.018" y="0.75" z="0.02"/><position x="0.25" y="2" z="0.035"/><rotation roll="-52"/><material use="underframe"/></box>
      <repeat count="2">
        <step x="1.3"/><position x="-0.65" y="1.36"/>
        <box rounding="0.03"><size x="0.42" y="0.2" z="0.06"/><material use="underframe"/></box>
        <repeat count="2"><step x="0.19"/><sphere><radius value="0.07"/><position x="-0.095" z="0.02"/><scale z="0.5"/></sphere></repeat>
      </repeat>
    </model>
    <model>
      <material use="underframe"/>
      <box rounding="0.08"><size x="2.2" y="0.36" z="0.7"/><position y="0.74" z="-9.05"/></box>
      <box><size x="1.1" y="0.5" z="0.1"/><position y="0.35" z="-8.85"/></box>
      <repeat count="2"><step x="1.5"/><box><size x="0.14" y="0.56" z="0.08"/><position x="-0.75" y="0.34" z="-8.9"/></box></repeat>
      <box rounding="0.04"><size x="0.36" y="0.26" z="0.5"/><position y="0.72" z="-9.45"/></box>
    </model>
  </model>
</file>
