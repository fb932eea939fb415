<!-- More stations in the open. Each is half of one on double track, and its <material> is its paint. -->
<file type="lib">
  <!-- A bay of wall 5 m long, with a blind arch in it. It faces −x. -->
  <model name="blind-arch">
    <extrusion length="0.5">
      <rotation yaw="90"/>
      <profile>
        <point x="-2.5" y="-0.7"/><point x="-1.9" y="-0.7"/><arc y="2.6" radius="1.9" from="180" to="0"/><point x="1.9" y="-0.7"/>
        <point x="2.5" y="-0.7"/><point x="2.5" y="4.9"/><point x="-2.5" y="4.9"/>
      </profile>
      <material use="brick"/>
    </extrusion>
    <box><size x="0.62" y="0.5" z="0.4"/><position y="4.6"/><material use="concrete"/></box>
    <box><size x="0.62" y="0.2" z="1.3"/><position y="2.55" z="2.5"/><material use="concrete"/></box>
  </model>

  <scenery name="arcade-side">
    <sweep upright="true"><profile closed="false"><point x="-2.1" y="-0.56"/><point x="6.9" y="-0.56"/></profile><material use="ballast"/></sweep>
    <sweep upright="true" lengthwise="true">
      <profile closed="false"><point x="6.85" y="-0.6"/><point x="6.85" y="4.9"/></profile>
      <material use="brick" tint="#7d5444"/>
    </sweep>
    <sweep upright="true">
      <profile><point x="6.2" y="4.9"/><point x="6.2" y="5.2"/><point x="7.7" y="5.2"/><point x="7.7" y="3.5"/><point x="7" y="3.5"/><point x="7" y="4.9"/></profile>
      <material use="concrete"/>
    </sweep>
    <sweep upright="true" lengthwise="true"><profile closed="false"><point x="7.2" y="5.2"/><point x="7.2" y="6.4"/></profile><material use="railings"/></sweep>
    <every distance="5" upright="true">
      <model use="blind-arch"><position x="6.6"/></model>
      <model use="fence-post"><position x="7.2" y="5.2"/></model>
    </every>
    <ends upright="true"><box><size x="9" y="6" z="0.8"/><position x="10.7" y="2.15"/><material use="brick"/></box></ends>
  </scenery>

  <!-- Between arcaded walls 5 m high, with room for platforms. Its length should be a multiple of 5 m. -->
  <scenery name="double-arcade">
    <formation left="11.5" right="7.3" height="4.95"/>
    <scenery use="arcade-side"/>
    <scenery use="arcade-side" mirror="true" offset="-4.2"/>
  </scenery>

  <!-- A ridged canopy with a fretted edge, on iron columns. It has no formation, so that it can stand in a `double-arcade`. -->
  <scenery name="valance-halt" use="open-platform">
    <sweep lengthwise="true"><profile closed="false"><point x="1.5" y="5.1"/><point x="3.8" y="6.1"/><point x="6.1" y="5.1"/></profile><material use="slate-roof"/></sweep>
    <sweep lengthwise="true">
      <profile closed="false"><point x="6.1" y="5.05"/><point x="3.8" y="6.05"/><point x="1.5" y="5.05"/></profile>
      <material use="boarding" tint="#fffdf4"/>
    </sweep>
    <sweep><profile><point x="1.42" y="5"/><point x="1.42" y="5.14"/><point x="1.56" y="5.14"/><point x="1.56" y="5"/></profile></sweep>
    <every distance="1.5">
      <plane>
        <size x="1.5" z="0.7"/><position x="1.5" y="4.66"/><rotation yaw="90" pitch="90"/>
        <material two-sided="true"><diffuse hex="#fff3d6"><texture src="textures/valance.svg"/></diffuse></material>
      </plane>
    </every>
    <every distance="6" first="3">
      <lathe>
        <position x="4.4" y="1.1"/>
        <profile closed="false"><point x="0.17"/><point x="0.17" y="0.8"/><point x="0.09" y="0.95"/><point x="0.08" y="3.5"/><point x="0.19" y="3.8"/></profile>
      </lathe>
      <box><size x="4.6" y="0.16" z="0.1"/><position x="3.8" y="4.98"/></box>
      <box><size x="0.08" y="1" z="0.08"/><position x="3.8" y="5.55"/></box>
      <extrusion length="0.06"><profile><arc x="2.9" y="3.4" radius="1.5" from="0" to="90"/><arc x="2.9" y="3.4" radius="1.42" from="90" to="0"/></profile></extrusion>
      <extrusion length="0.06"><profile><arc x="5.9" y="3.4" radius="1.5" from="90" to="180"/><arc x="5.9" y="3.4" radius="1.42" from="180" to="90"/></profile></extrusion>
      <sphere><radius value="0.18"/><position x="2.6" y="4.65"/><material use="lamp-glass"/></sphere>
      <lamp hex="#ffe2b8" brightness="11" range="10"><position x="2.6" y="4.3"/></lamp>
    </every>
    <ends>
      <extrusion length="0.08">
        <profile><point x="1.5" y="4.6"/><point x="1.5" y="5.1"/><point x="3.8" y="6.1"/><point x="6.1" y="5.1"/><point x="6.1" y="4.6"/></profile>
        <material><diffuse hex="#fff3d6"><texture src="textures/cladding.svg" tile="1.5"/></diffuse></material>
      </extrusion>
    </ends>
  </scenery>

  <!-- White concrete parasols, with shrubs behind the platform. -->
  <scenery name="parasol-halt" use="open-platform">
    <formation left="2.2" right="8.5"/>
    <sweep lengthwise="true"><profile closed="false"><point x="5.6" y="1.1"/><point x="5.6" y="1.7"/><point x="5.8" y="1.7"/></profile><material use="tiles"/></sweep>
    <sweep><profile closed="false"><point x="5.8" y="1.65"/><point x="8" y="1.65"/><point x="9.5" y="-0.8"/></profile><material use="grass"/></sweep>
    <every distance="4"><model use="bush"><position x="7.7" y="1.6"/><scale x="0.8" y="0.8" z="0.8"/></model></every>
    <every distance="8" first="4">
      <position x="4.4" y="1.1"/>
      <lathe><profile closed="false"><point x="0.2"/><point x="0.17" y="2.9"/><point x="0.3" y="3.3"/></profile></lathe>
      <lathe>
        <profile closed="false"><point x="0.28" y="3.28"/><point x="0.8" y="3.8" rounding="0.8"/><point x="3.7" y="4.25"/><point x="3.7" y="4.38"/><point y="4.3"/></profile>
        <material use="white-paint"/>
      </lathe>
      <lathe><profile closed="false"><point x="3.71" y="4.22"/><point x="3.76" y="4.31"/><point x="3.71" y="4.4"/></profile></lathe>
      <lathe><profile closed="false"><point x="0.2" y="2.95"/><point x="0.36" y="3.05"/><point x="0.26" y="3.15"/></profile><material use="lamp-glass"/></lathe>
      <lamp hex="#f4fff0" brightness="11" range="10"><position x="-1.2" y="2.9"/></lamp>
    </every>
    <ends><extrusion length="0.25"><profile><point x="5.6" y="-0.9"/><point x="5.6" y="1.7"/><point x="8" y="1.7"/><point x="9.6" y="-0.9"/></profile><material use="formwork"/></extrusion></ends>
  </scenery>

  <!-- A boarded roof over both tracks, on steel trusses, with a skylight along its ridge. Its sides are open. -->
  <scenery name="truss-shed" use="open-platform">
    <formation left="2.2" right="6.5"/>
    <sweep lengthwise="true"><profile closed="false"><point x="5.55" y="1.1"/><point x="5.55" y="2.3"/></profile><material use="railings"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="0" y="8.3"/><point x="6.8" y="5.6"/></profile><material use="cladding"/></sweep>
    <sweep lengthwise="true">
      <profile closed="false"><point x="6.8" y="5.55"/><point x="0" y="8.25"/></profile>
      <material use="boarding"/>
    </sweep>
    <sweep><profile closed="false"><point x="-2.1" y="9.12"/><point x="0" y="8.3"/></profile><material use="glass"/></sweep>
    <sweep><profile><point x="5.6" y="5.2"/><point x="5.6" y="5.6"/><point x="5.85" y="5.6"/><point x="5.85" y="5.2"/></profile></sweep>
    <sweep><profile use="cable"><position y="8.25"/><scale x="4" y="4"/></profile></sweep>
    <every distance="6" first="0.15">
      <box><size x="0.26" y="6.4" z="0.26"/><position x="5.75" y="2.4"/></box>
      <model use="half-truss"/>
    </every>
    <every distance="6"><model use="light-strip"><position x="2.2" y="5.4"/></model></every>
    <ends>
      <extrusion length="0.12">
        <profile><point x="-2.1" y="6.3"/><point x="-2.1" y="9.05"/><point x="4.8" y="6.3"/></profile>
        <material use="glazing"/>
      </extrusion>
      <box><size x="8.5" y="0.9" z="0.4"/><position x="2.15" y="5.85"/></box>
      <box><size x="9.6" y="0.35" z="0.4"/><position x="2.35" y="7.32"/><rotation roll="-21.6"/></box>
      <box><size x="0.4" y="6.4" z="0.38"/><position x="5.85" y="2.4"/></box>
      <sign text="{station}" glow="0.5" weight="700"><size x="4" y="0.7"/><position x="0.4" y="5.85" z="-0.21"/><rotation yaw="180"/><ink hex="#fff"/></sign>
    </ends>
  </scenery>

  <model name="half-truss">
    <box><size x="9.2" y="0.2" z="0.14"/><position x="2.2" y="7.22"/><rotation roll="-21.6"/></box>
    <box><size x="7.9" y="0.12" z="0.12"/><position x="1.85" y="5.7"/></box>
    <box><size x="0.08" y="2.3" z="0.08"/><position x="0.2" y="6.85"/></box>
    <box><size x="0.08" y="1.3" z="0.08"/><position x="2.8" y="6.35"/></box>
    <box><size x="3.9" y="0.08" z="0.08"/><position x="-0.95" y="7.3"/><rotation roll="-54"/></box>
    <box><size x="3.45" y="0.08" z="0.08"/><position x="1.5" y="6.85"/><rotation roll="-41.5"/></box>
    <box><size x="1.9" y="0.1" z="0.1"/><position x="5.05" y="5.05"/><rotation roll="-42"/></box>
  </model>
</file>
