<!-- A high-speed train: two power cars, and six coaches that share their bogies. -->
<file type="lib">
  <vehicle name="arrow-power" length="22" mass="68 t" rotating-mass="1.06" max-speed="350" centre-of-mass="1.5" auxiliary="60 kW">
    <bogie offset="5.5"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie> <bogie offset="-8"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie>
    <resistance a="600" b="12" c="1.5" curve="0.6" tunnel="1.8"/>
    <traction jerk="1.5" notches="6" efficiency="88%">
      <effort speed="0" force="130 kN"/> <effort speed="130" force="122 kN"/> <effort speed="200" force="88 kN"/>
      <effort speed="270" force="65 kN"/> <effort speed="350" force="50 kN"/>
    </traction>
    <brake service="0.75" emergency="1.05" notches="6" jerk="0.8" holding="60%">
      <air delay="0.4" build-up="2" release="2.5"/>
      <electric force="60 kN" power="4 MW" fade-from="25" fade-to="8" efficiency="82%"/>
    </brake>
    <wheels sand="true"/> <coupler stiffness="8 MN/m"/> <suspension roll="1" damping="0.3"/> <protection/>
    <model use="arrow-power"/>
    <cab><eye y="2.45" z="-8.35"/> <model use="desk"/> <sound use="metro-stock:cab"/></cab>
    <sound use="metro-stock:motor-car" volume="min(1, 110 / max(1, SPEED))"/>
  </vehicle>

  <vehicle name="arrow-coach" length="18.7" mass="28 t" payload="4.5 t" rotating-mass="1.04" max-speed="350" auxiliary="40 kW">
    <bogie offset="9.35"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie> <bogie offset="-9.35"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie>
    <resistance a="250" b="9" c="0.45" curve="0.6" tunnel="1.8"/>
    <brake service="0.75" emergency="1.05" jerk="0.8"><air delay="0.4" build-up="2" release="2.5"/></brake>
    <wheels/> <coupler stiffness="8 MN/m"/> <suspension roll="1" damping="0.3"/>
    <model use="arrow-coach"/>
    <sound use="metro-stock:trailer" volume="min(1, 110 / max(1, SPEED))"/>
  </vehicle>
  <vehicle name="arrow-end-coach" use="arrow-coach" mass="36 t">
    <bogie offset="6.3"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie> <bogie offset="-9.35"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie>
  </vehicle>

  <consist name="arrow">
    <car use="arrow-power"/> <car use="arrow-end-coach"/> <car use="arrow-coach" count="4"/>
    <car use="arrow-end-coach" reversed="true"/> <car use="arrow-power" reversed="true"/>
  </consist>

  <material name="pearl"><diffuse hex="#eef1f4"/> <roughness value="0.3"/></material>
  <material name="arrow-blue"><diffuse hex="#1558b0"/> <roughness value="0.3"/></material>
  <material name="dark-glass"><diffuse hex="#131b24"/> <roughness value="0.1"/></material>
  <material name="gear"><diffuse hex="#2b2d31"/> <roughness value="0.7"/></material>

  <!-- Drawn from the floor, so that a scaled copy keeps its floor. -->
  <profile name="arrow-shell" mirror="true">
    <point y="2.85"/> <point x="1.2" y="2.75" rounding="0.6"/> <point x="1.45" y="0.9" rounding="2"/> <point x="1.33" y="0"/>
  </profile>

  <model name="pantograph">
    <material use="gear"/>
    <box><size x="1" y="0.14" z="1.4"/> <position y="3.8"/></box>
    <box><size x="0.07" y="1.5" z="0.07"/> <position y="4.22" z="0.65"/> <rotation pitch="61"/></box>
    <box><size x="0.05" y="1.5" z="0.05"/> <position y="4.92" z="0.65"/> <rotation pitch="-62"/></box>
    <box><size x="1.6" y="0.05" z="0.3"/> <position y="5.27"/></box>
  </model>

  <model name="arrow-coach">
    <extrusion length="18.2"><profile use="arrow-shell"/> <position y="0.9"/><material use="pearl"/></extrusion>
    <box rounding="0.2"><size x="2.4" y="2.6" z="18.9"/> <position y="2.25"/><material use="gear"/></box>
    <box rounding="0.1"><size x="2.6" y="0.75" z="12.4"/> <position y="0.62" z="1.3"/><material use="gear"/></box>
    <box><size x="2.9" y="0.2" z="18.21"/> <position y="1.8"/><material use="arrow-blue"/></box>
    <repeat count="8"><step z="1.85"/><box rounding="0.08"><size x="2.82" y="0.62" z="1.6"/> <position y="2.45" z="-5.4"/><material use="dark-glass"/></box></repeat>
    <box rounding="0.05"><size x="2.88" y="1.7" z="0.9"/> <position y="2" z="-7.7"/><material use="arrow-blue"/></box>
  </model>

  <model name="arrow-power">
    <loft>
      <position y="0.9"/><material use="pearl"/>
      <profile use="arrow-shell"><position z="10.75"/></profile>
      <profile use="arrow-shell"><position z="-4"/></profile>
      <profile use="arrow-shell"><position z="-5.6"/> <scale y="0.96"/></profile>
      <profile use="arrow-shell"><position z="-7.2" y="-0.3"/> <scale x="0.96" y="0.9"/></profile>
      <profile use="arrow-shell"><position z="-8.8" y="-0.55"/> <scale x="0.86" y="0.7"/></profile>
      <profile use="arrow-shell"><position z="-10.1" y="-0.55"/> <scale x="0.66" y="0.47"/></profile>
      <profile use="arrow-shell"><position z="-10.8" y="-0.4"/> <scale x="0.4" y="0.26"/></profile>
      <profile use="arrow-shell"><position z="-11" y="-0.2"/> <scale x="0.15" y="0.1"/></profile>
    </loft>
    <loft>
      <position y="0.93"/><material use="dark-glass"/>
      <profile use="arrow-shell"><position z="-6.2" y="1.62"/> <scale x="0.76" y="0.32"/></profile>
      <profile use="arrow-shell"><position z="-7.2" y="1.36"/> <scale x="0.78" y="0.32"/></profile>
      <profile use="arrow-shell"><position z="-8.5" y="0.92"/> <scale x="0.64" y="0.24"/></profile>
    </loft>
    <box><size x="2.9" y="0.2" z="16.4"/> <position y="1.8" z="2.56"/><material use="arrow-blue"/></box>
    <repeat count="4"><step z="2.6"/><box rounding="0.04"><size x="2.74" y="0.5" z="2.1"/> <position y="2.85" z="0.5"/><material use="gear"/></box></repeat>
    <box rounding="0.1"><size x="2.6" y="0.75" z="10"/> <position y="0.62" z="1.25"/><material use="gear"/></box>
    <box rounding="0.2"><size x="2.4" y="2.6" z="0.6"/> <position y="2.25" z="10.8"/><material use="gear"/></box>
    <model use="pantograph"><position z="7.5"/></model>
    <repeat count="2"><step x="1.2"/><sphere><radius value="0.13"/> <scale z="2.5"/> <position x="-0.6" y="1.42" z="-10.02"/><material use="metro-stock:head-lamp"/></sphere></repeat>
  </model>

  <!-- A plain cab, drawn from the driver's eye. -->
  <model name="desk">
    <position y="2.45" z="-8.35"/>
    <part inside="0.3">
      <model use="metro-stock:cab-side"/> <model use="metro-stock:cab-side"><scale x="-1"/></model>
      <model>
        <material use="metro-stock:cab-wall"/>
        <box><size x="2.7" y="0.06" z="2"/> <position y="0.85" z="-0.2"/></box>
        <box rounding="0.04"><size x="2.3" y="0.5" z="0.25"/> <position y="0.65" z="-0.95"/></box>
        <box><size x="2.7" y="2.3" z="0.06"/> <position y="-0.25" z="0.75"/></box>
        <box><size x="2.7" y="0.06" z="2"/> <position y="-1.33" z="-0.2"/></box>
      </model>
      <box rounding="0.05"><size x="2.3" y="0.9" z="0.7"/> <position y="-0.9" z="-0.8"/><material use="metro-stock:desk"/></box>
      <box rounding="0.03"><size x="0.9" y="0.16" z="0.1"/> <position x="0.1" y="-0.44" z="-0.85"/> <rotation pitch="-30"/><material use="metro-stock:cab-trim"/></box>
      <sign text="TEST TRAIN" glow="0.6"><size x="0.3" y="0.06"/> <position x="0.1" y="-0.41" z="-0.803"/> <rotation pitch="-30"/></sign>
    </part>
  </model>
</file>
