<!-- A locomotive with two cabs, and sixty two-axle wagons on slack couplers and an automatic air brake. -->
<file type="lib">
  <vehicle name="locomotive" length="19" mass="86 t" rotating-mass="1.15" max-speed="100" centre-of-mass="1.6" auxiliary="80 kW">
    <bogie offset="5.2"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie> <bogie offset="-5.2"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie>
    <resistance a="1400" b="20" c="3.6" curve="0.6" tunnel="1.6"/>
    <traction jerk="0.4" notches="8" efficiency="86%">
      <effort speed="0" force="300 kN"/> <effort speed="75" force="260 kN"/> <effort speed="100" force="200 kN"/>
    </traction>
    <brake service="0.7" emergency="0.9" notches="7" holding="100%">
      <air delay="1" build-up="6" release="8"/> <pipe/>
      <electric force="150 kN" power="5 MW" fade-from="12" fade-to="4" efficiency="82%"/>
    </brake>
    <wheels sand="true"/> <coupler slack="30 mm" stiffness="4 MN/m"/> <suspension roll="0.8"/> <protection/>
    <model use="locomotive"/>
    <cab ends="both"><eye y="2.45" z="-8.35"/> <model use="desk"/> <sound use="metro-stock:cab"/></cab>
    <sound use="metro-stock:motor-car"/>
  </vehicle>

  <vehicle name="wagon" length="10" mass="12.5 t" payload="26 t" rotating-mass="1.08" max-speed="100" centre-of-mass="1.7">
    <axle offset="2.9"><model use="wheelset"/><sound use="metro-stock:wheels"/></axle> <axle offset="-2.9"><model use="wheelset"/><sound use="metro-stock:wheels"/></axle>
    <resistance a="480" b="3" c="0.45" curve="0.65" tunnel="1.6"/>
    <brake service="0.55" emergency="0.7"><air delay="1" build-up="8" release="14"/> <pipe/></brake>
    <wheels slide-protection="false"/> <coupler slack="30 mm" stiffness="4 MN/m"/>
    <model use="wagon"><material><diffuse hex="#8a4331"><texture src="textures/cladding.svg" tile="8"/></diffuse></material></model>
    <sound use="metro-stock:trailer"/>
  </vehicle>
  <vehicle name="grey-wagon" use="wagon">
    <model use="wagon"><material><diffuse hex="#66727a"><texture src="textures/cladding.svg" tile="8"/></diffuse></material></model>
  </vehicle>

  <consist name="stone-train">
    <car use="locomotive"/> <car use="wagon" count="3"/> <car use="grey-wagon" count="2"/> <car use="wagon" count="21"/>
    <car use="grey-wagon" count="9"/> <car use="wagon" count="22"/> <car use="grey-wagon"/> <car use="wagon" count="2"/>
  </consist>
  <consist name="light-engine"><car use="locomotive"/></consist>

  <model name="wheelset">
    <material use="gear"/>
    <repeat count="2"><step x="1.5"/><cylinder><radius value="0.46"/> <height value="0.13"/> <position x="-0.75" y="0.46"/> <rotation roll="90"/></cylinder></repeat>
    <box><size x="2.1" y="0.2" z="0.26"/> <position y="0.46"/></box>
    <repeat count="2"><step x="1.96"/><box><size x="0.1" y="0.42" z="1.1"/> <position x="-0.98" y="0.76"/></box></repeat>
  </model>

  <!-- The material given where it is used is its paint. -->
  <model name="wagon">
    <box><size x="2.7" y="1.75" z="8.8"/> <position y="2.1"/></box>
    <box><size x="2.84" y="0.12" z="8.94"/> <position y="2.95"/></box>
    <box><size x="2.5" y="0.28" z="8.9"/> <position y="1.09"/><material use="gear"/></box>
    <repeat count="2"><step x="1.75"/><box><size x="0.3" y="0.3" z="10"/> <position x="-0.875" y="1.05"/><material use="gear"/></box></repeat>
    <extrusion length="8.2">
      <profile mirror="true"><point y="3.5"/> <point x="0.5" y="3.38"/> <point x="1.25" y="2.98"/></profile>
      <material use="metro-kit:concrete"/>
    </extrusion>
  </model>

  <profile name="locomotive-side" mirror="true">
    <point y="3.8"/> <point x="8.3" y="3.8" rounding="0.7"/> <point x="9.1" y="2.1" rounding="0.8"/> <point x="9.1" y="1"/>
  </profile>
  <model name="locomotive-end">
    <box rounding="0.05"><size x="2.4" y="0.95" z="0.1"/> <position y="2.85" z="-8.72"/> <rotation pitch="25"/><material use="dark-glass"/></box>
    <box rounding="0.06"><size x="2.94" y="0.7" z="1"/> <position y="2.85" z="-7.5"/><material use="dark-glass"/></box>
    <box><size x="2.7" y="0.85" z="0.3"/> <position y="0.7" z="-8.95"/><material use="gear"/></box>
    <repeat count="2">
      <step x="1.75"/>
      <box rounding="0.05"><size x="0.5" y="0.34" z="0.5"/> <position x="-0.875" y="1.05" z="-9.25"/><material use="gear"/></box>
      <sphere><radius value="0.11"/> <position x="-0.875" y="1.65" z="-9.08"/><material use="metro-stock:head-lamp"/></sphere>
    </repeat>
  </model>
  <model name="locomotive">
    <extrusion length="2.9"><profile use="locomotive-side"/> <rotation yaw="90"/><material><diffuse hex="#c2341f"/> <roughness value="0.4"/></material></extrusion>
    <model use="locomotive-end"/> <model use="locomotive-end"><rotation yaw="180"/></model>
    <box><size x="2.93" y="0.16" z="18.22"/> <position y="1.35"/><material use="pearl"/></box>
    <repeat count="4"><step z="2.8"/><box><size x="2.93" y="0.6" z="2.3"/> <position y="3.25" z="-4.2"/><material use="gear"/></box></repeat>
    <box rounding="0.1"><size x="2.5" y="0.8" z="5.5"/> <position y="0.65"/><material use="gear"/></box>
    <model use="pantograph"><position z="4.5"/></model>
  </model>
</file>
