<!-- The middle section has no wheels: it hangs between the other two. -->
<file type="lib">
  <vehicle name="end-section" length="9.5" mass="13 t" payload="5 t" rotating-mass="1.1" max-speed="60" centre-of-mass="1.3">
    <bogie offset="2" wheelbase="1.8"><sound use="knock"/></bogie> <bogie offset="-3.4" wheelbase="1.8"><sound use="knock"/></bogie>
    <resistance a="300" b="8" c="1.8"/>
    <traction jerk="1.4"><effort speed="0" force="24 kN"/> <effort speed="30" force="24 kN"/> <effort speed="60" force="12 kN"/></traction>
    <brake service="1.3" emergency="2.6" jerk="1.5" holding="60%">
      <electric force="22 kN" efficiency="75%"/> <magnetic braking="1.1"/>
    </brake>
    <wheels sand="true"/>
    <model use="end-body"/>
    <cab><eye y="2.05" z="-3.6"/> <model use="cab"/> <sound use="bell"/></cab>
    <sound use="running"/>
    <announcement on="next" text="Next stop: {STATION}."/>
  </vehicle>

  <vehicle name="middle-section" length="7" mass="6 t" payload="4 t" max-speed="60" centre-of-mass="1.3">
    <articulation end="both"/>
    <resistance a="200" b="4"/>
    <model use="middle-body"/>
  </vehicle>

  <consist name="articulated">
    <car use="end-section"/> <car use="middle-section"/> <car use="end-section" reversed="true"/>
  </consist>

  <sound name="running" range="6">
    <voice wave="triangle" pitch="SPEED * 14" volume="min(1, SPEED / 20) * (0.03 + (abs(TRACTION) + ELECTRIC) / 500)"/>
    <voice wave="pink" filter="lowpass" cutoff="200 + 10 * SPEED" volume="SPEED / 200"/>
    <voice wave="sine" pitch="2900 + 60 * CAR" volume="0.03 * clamp(CURVE / 10 - 1, 0, 1) * min(1, SPEED / 10)" smooth="0.2"/>
  </sound>
  <sound name="knock" on="joint"><voice wave="pink" filter="lowpass" cutoff="600" volume="0.3 + SPEED / 60" release="0.12"/></sound>
  <!-- The horn rings a bell. -->
  <sound name="bell" fire="HORN" every="0.3" inside="false" range="20">
    <voice wave="sine" pitch="1245" volume="0.3" release="1.2"/> <voice wave="sine" pitch="3130" volume="0.15" release="0.5"/>
  </sound>

  <material name="red"><diffuse hex="#c22a22"/> <roughness value="0.3"/></material>
  <material name="cream"><diffuse hex="#f0e6cd"/> <roughness value="0.35"/></material>
  <material name="glass"><diffuse hex="#1b2630"/> <roughness value="0.1"/></material>
  <material name="rubber"><diffuse hex="#26272a"/></material>

  <!-- The body is three bands, each drawn in plan and standing along y. -->
  <profile name="end-plan" mirror="true">
    <point y="4.7"/> <point x="0.85" y="4.6" rounding="0.5"/> <point x="1.2" y="3.2" rounding="2"/> <point x="1.2" y="-4.4"/>
  </profile>
  <profile name="middle-plan" mirror="true"><point x="1.2" y="3.15"/> <point x="1.2" y="-3.15"/></profile>

  <model name="door">
    <box><size x="2.43" y="2.2" z="1.3"/><position y="1.45"/><material use="cream"/></box>
    <repeat count="2"><step z="0.62"/><box><size x="2.45" y="1.7" z="0.48"/><position y="1.6" z="-0.31"/><material use="glass"/></box></repeat>
  </model>
  <model name="pillar"><box><size x="2.41" y="1.15" z="0.12"/><position y="2"/><material use="cream"/></box></model>

  <model name="end-body">
    <model>
      <rotation pitch="-90"/>
      <extrusion length="1.2"><profile use="end-plan"/><position z="0.85"/><material use="red"/></extrusion>
      <extrusion length="1.1"><profile use="end-plan"><scale x="0.99" y="0.995"/></profile><position z="2"/><material use="glass"/></extrusion>
      <loft>
        <material use="cream"/>
        <profile use="end-plan"><position z="2.55"/></profile>
        <profile use="end-plan"><position z="2.95"/><scale x="0.98" y="0.99"/></profile>
        <profile use="end-plan"><position z="3.15"/><scale x="0.8" y="0.95"/></profile>
      </loft>
    </model>
    <repeat count="2"><step z="4.5"/><model use="door"><position z="-2.3"/></model></repeat>
    <repeat count="2"><step z="1.1"/><model use="pillar"><position z="-0.6"/></model></repeat>
    <box rounding="0.1"><size x="2.1" y="2.7" z="0.9"/><position y="1.65" z="4.55"/><material use="rubber"/></box>
    <box rounding="0.05"><size x="1.8" y="0.3" z="8"/><position y="0.17"/><material use="rubber"/></box>
    <sign text="7  QUAYSIDE" glow="1"><size x="1.1" y="0.22"/><position y="2.74" z="-4.71"/><rotation yaw="180"/><ink hex="#ffb226"/><board hex="#111"/></sign>
    <repeat count="2">
      <step x="1"/>
      <sphere><radius value="0.1"/><position x="-0.5" y="0.95" z="-4.6"/><material><emissive hex="#fff6e2" strength="2"/></material></sphere>
    </repeat>
  </model>

  <model name="middle-body">
    <model>
      <rotation pitch="-90"/>
      <extrusion length="1.2"><profile use="middle-plan"/><position z="0.85"/><material use="red"/></extrusion>
      <extrusion length="1.1"><profile use="middle-plan"><scale x="0.99"/></profile><position z="2"/><material use="glass"/></extrusion>
    </model>
    <box rounding="0.15"><size x="2.4" y="0.6" z="6.3"/><position y="2.83"/><material use="cream"/></box>
    <repeat count="5"><step z="1.55"/><model use="pillar"><position z="-3.1"/></model></repeat>
    <box rounding="0.05"><size x="1.8" y="0.3" z="6"/><position y="0.17"/><material use="rubber"/></box>
    <!-- The pantograph reaches a wire 5.5 m up. -->
    <model>
      <material use="rubber"/>
      <box><size x="0.07" y="1.75" z="0.07"/><position y="3.7" z="0.65"/><rotation pitch="48"/></box>
      <box><size x="0.05" y="1.75" z="0.05"/><position y="4.88" z="0.65"/><rotation pitch="-48"/></box>
      <box><size x="1.5" y="0.05" z="0.25"/><position y="5.47"/></box>
    </model>
  </model>

  <!-- Drawn from the driver's eye. -->
  <model name="cab">
    <position y="2.05" z="-3.6"/>
    <material use="cream"/>
    <repeat count="2"><step x="1.84"/><box rounding="0.03"><size x="0.08" y="1.6" z="0.1"/><position x="-0.92" z="-0.95"/></box></repeat>
    <box><size x="2.4" y="0.06" z="2"/><position y="0.44"/></box>
    <box><size x="2.4" y="2.2" z="0.06"/><position y="-0.65" z="0.7"/></box>
    <repeat count="2"><step x="2.2"/><box><size x="0.06" y="1.2" z="1.8"/><position x="-1.1" y="-1.1" z="-0.15"/></box></repeat>
    <box><size x="2.4" y="0.06" z="1.8"/><position y="-1.7" z="-0.15"/><material use="rubber"/></box>
    <box rounding="0.05"><size x="2.2" y="1.2" z="0.6"/><position y="-1.07" z="-0.78"/><material use="rubber"/></box>
    <model>
      <position x="0.1" y="-0.45" z="-0.85"/><rotation pitch="-35"/>
      <box rounding="0.03"><size x="0.42" y="0.12" z="0.1"/><material use="red"/></box>
      <sign text="7 · MAX 60 km/h"><size x="0.32" y="0.055"/><position z="0.052"/><board hex="#151515"/></sign>
    </model>
  </model>
</file>
