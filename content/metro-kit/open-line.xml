<!--
  The line in the open. A "double-" kind is laid along the right-hand track, and takes in another
  4.2 m to the left. Each is made of a right side, and of that side mirrored.
-->
<file type="lib">
  <scenery name="cable-trough">
    <sweep upright="true" lengthwise="true">
      <profile closed="false"><point x="2.75" y="-0.7"/><point x="2.75" y="-0.3"/><point x="3.15" y="-0.3"/><point x="3.15" y="-0.7"/></profile>
      <material use="formwork" tint="#a5a198"/>
    </sweep>
    <every distance="100" first="60" upright="true">
      <box><size x="0.05" y="1.8" z="0.05"/><position x="2.6" y="0.2"/><material use="galvanised"/></box>
      <repeat count="2"><step yaw="180"/><position x="2.6" y="1.15"/><model use="distance-plate"><position z="0.035"/></model></repeat>
    </every>
  </scenery>

  <model name="fence-post"><box><size x="0.07" y="1.5" z="0.07"/><position y="0.55"/><material><diffuse hex="#3d4c45"/></material></box></model>

  <model name="lamp-post">
    <material use="galvanised"/>
    <box><size x="0.1" y="5" z="0.1"/><position y="2.5"/></box>
    <box><size x="1" y="0.08" z="0.24"/><position x="-0.42" y="5"/></box>
    <box><size x="0.6" y="0.06" z="0.2"/><position x="-0.58" y="4.94"/><material use="night-lamp-glass"/></box>
    <lamp hex="#ffe2b8" brightness="22" range="14" cone="150"><position x="-0.6" y="4.8"/></lamp>
  </model>

  <scenery name="ground-side">
    <sweep upright="true"><profile closed="false"><point x="1.7" y="-0.56"/><point x="3.7" y="-0.56"/><point x="4.1" y="-0.8"/></profile><material use="ballast"/></sweep>
    <scenery use="cable-trough"/>
    <sweep upright="true" lengthwise="true"><profile closed="false"><point x="4.4" y="-0.6"/><point x="4.4" y="0.6"/></profile><material use="railings"/></sweep>
    <every distance="3" upright="true"><model use="fence-post"><position x="4.4" y="-0.6"/></model></every>
    <every distance="170" first="90" upright="true">
      <box><size x="0.5" y="1.5" z="1.1"/><position x="3.7" y="0.15"/><material use="galvanised"/></box>
      <box><size x="0.45" y="1.1" z="0.7"/><position x="3.7" z="1.1"/><material use="galvanised"/></box>
    </every>
    <!-- Weeds along the fence. -->
    <scenery dressing="60">
      <every distance="11" upright="true"><model use="bush"><position x="4.3" y="-0.6"/><scale x="0.3" y="0.3" z="0.3"/></model></every>
      <every distance="17" first="3" upright="true"><model use="bush"><position x="4.7" y="-0.6"/><rotation yaw="90"/><scale x="0.45" y="0.55" z="0.45"/></model></every>
    </scenery>
    <every distance="170" first="90" upright="true">
      <model dressing="90"><model use="print"><position x="3.444" y="0.15"/><rotation yaw="-90"/><scale y="1.4"/><material use="cabinet-front"/></model></model>
    </every>
  </scenery>

  <!-- Stone over a slab, for a rail that has one because it is mostly in tunnel. -->
  <scenery name="ballast">
    <sweep><profile closed="false"><point x="-2.7" y="-0.62"/><point x="-1.7" y="-0.185"/><point x="1.7" y="-0.185"/><point x="2.7" y="-0.62"/></profile><material use="ballast" tint="#c6c2bd"/></sweep>
  </scenery>

  <!-- Fenced track on the terrain, which makes an embankment or a cutting of it as need be. -->
  <scenery name="ground">
    <formation left="5" right="5"/>
    <scenery use="ground-side"/>
    <scenery use="ground-side" mirror="true"/>
  </scenery>

  <scenery name="double-ground">
    <formation left="9.2" right="5"/>
    <scenery use="ground-side"/>
    <scenery use="ground-side" mirror="true" offset="-4.2"/>
  </scenery>

  <!-- With no fence, for a junction. Its crown lets two that overlap cut through each other, and not flicker. -->
  <scenery name="open">
    <formation left="6" right="6"/>
    <sweep upright="true">
      <profile closed="false"><point x="-5.4" y="-0.8"/><point x="-4.8" y="-0.56"/><point y="-0.4"/><point x="4.8" y="-0.56"/><point x="5.4" y="-0.8"/></profile>
      <material use="ballast"/>
    </sweep>
    <scenery gaps="true"><every distance="36" upright="true"><model use="lamp-post"><position x="3.6" y="-0.6"/></model></every></scenery>
  </scenery>

  <scenery name="double-open">
    <formation left="10.2" right="6"/>
    <scenery use="open"/>
    <scenery use="open" mirror="true" offset="-4.2"/>
  </scenery>

  <scenery name="cutting-side">
    <sweep upright="true"><profile closed="false"><point x="-2.1" y="-0.56"/><point x="3.7" y="-0.56"/></profile><material use="ballast"/></sweep>
    <scenery use="cable-trough"/>
    <sweep upright="true" lengthwise="true"><profile closed="false"><point x="3.6" y="-0.6"/><point x="3.9" y="4.9"/></profile><material use="brick"/><grime from="2" to="-0.5" amount="0.45"/></sweep>
    <sweep upright="true">
      <profile><point x="3.7" y="4.9"/><point x="3.7" y="5.2"/><point x="4.7" y="5.2"/><point x="4.7" y="3.5"/><point x="4" y="3.5"/><point x="4" y="4.9"/></profile>
      <material use="concrete"/>
    </sweep>
    <sweep upright="true" lengthwise="true"><profile closed="false"><point x="4.2" y="5.2"/><point x="4.2" y="6.4"/></profile><material use="railings"/></sweep>
    <scenery use="cable-run" offset="1.05"/>
    <every distance="6" upright="true">
      <box><size x="0.7" y="5.5" z="0.9"/><position x="3.85" y="2.15"/><rotation roll="-3"/><material use="brick"/></box>
      <model use="fence-post"><position x="4.2" y="5.2"/></model>
    </every>
    <every distance="24" first="6" upright="true"><model use="tunnel-lamp"><position x="3.72" y="3.6"/><rotation yaw="180"/></model></every>
    <ends upright="true"><box><size x="9" y="6" z="0.8"/><position x="7.9" y="2.15"/><material use="brick"/></box></ends>
    <every distance="11" upright="true"><model use="bush" dressing="120"><position x="4.7" y="5"/><scale x="0.45" y="0.45" z="0.45"/></model></every>
  </scenery>

  <!-- Between brick walls 5 m high. -->
  <scenery name="cutting">
    <formation left="4.3" right="4.3" height="4.95"/>
    <scenery use="cutting-side"/>
    <scenery use="cutting-side" mirror="true"/>
  </scenery>

  <scenery name="double-cutting">
    <formation left="8.5" right="4.3" height="4.95"/>
    <scenery use="cutting-side"/>
    <scenery use="cutting-side" mirror="true" offset="-4.2"/>
  </scenery>

  <scenery name="deck-side">
    <sweep upright="true" lengthwise="true">
      <profile closed="false">
        <point x="2.2" y="-0.45"/><point x="2.2" y="-0.1"/><point x="3.1" y="-0.1"/><point x="3.1" y="0.35"/><point x="3.4" y="0.35"/>
        <point x="3.4" y="-0.7"/><point x="1.3" y="-1.1"/><point x="0.9" y="-2.4"/><point y="-2.4"/>
      </profile>
      <material use="formwork"/>
    </sweep>
    <sweep upright="true"><profile closed="false"><point y="-0.45"/><point x="2.2" y="-0.45"/></profile><material use="dirty-concrete"/></sweep>
    <sweep upright="true"><profile use="cable"><position x="3.25" y="1.1"/><scale x="1.4" y="1.4"/></profile><material use="galvanised"/></sweep>
    <sweep upright="true"><profile use="cable"><position x="3.25" y="0.72"/></profile><material use="galvanised"/></sweep>
    <sweep upright="true"><profile use="cable"><position x="3.05" y="0.15"/><scale x="1.6" y="1.6"/></profile><material use="dark-steel"/></sweep>
    <every distance="2" upright="true"><box><size x="0.05" y="0.76" z="0.05"/><position x="3.25" y="0.72"/><material use="galvanised"/></box></every>
    <every distance="100" first="60" upright="true"><repeat count="2"><step yaw="180"/><position x="3.25" y="1.28"/><model use="distance-plate"><position z="0.01"/></model></repeat></every>
    <scenery dressing="80">
      <sweep upright="true"><profile closed="false"><point x="2.25" y="-0.1"/><point x="2.25" y="-0.06"/><point x="2.85" y="-0.06"/><point x="2.85" y="-0.1"/></profile><material use="paving"/></sweep>
      <sweep upright="true"><profile use="cable"><position x="3.06" y="0.27"/></profile><material use="rubber" tint="#7d3824"/></sweep>
      <every distance="72" first="30" upright="true"><model use="cabinet"><position x="3.2" y="-0.1"/><rotation yaw="-90"/><scale y="0.8" z="0.8"/></model></every>
      <every distance="24" upright="true"><box><size x="1.22" y="0.03" z="0.14"/><position x="2.8" y="-0.07"/><material use="dark-steel"/></box></every>
    </scenery>
  </scenery>

  <scenery name="deck-middle">
    <sweep upright="true"><profile closed="false"><point x="-4.2" y="-0.45"/><point y="-0.45"/></profile><material use="dirty-concrete"/></sweep>
    <sweep upright="true"><profile closed="false"><point y="-2.4"/><point x="-4.2" y="-2.4"/></profile><material use="formwork"/></sweep>
  </scenery>

  <!-- It reaches 30 m down. -->
  <model name="pier">
    <extrusion length="1.6">
      <profile mirror="true"><point y="-2.4"/><point x="1" y="-2.4"/><point x="1" y="-3"/><point x="0.55" y="-5" rounding="2"/><point x="0.55" y="-30"/></profile>
      <material use="formwork"/>
    </extrusion>
  </model>

  <scenery name="viaduct">
    <formation bridge="true" height="-2.6"/>
    <scenery use="deck-side"/>
    <scenery use="deck-side" mirror="true"/>
    <every distance="24" upright="true"><model use="pier"><scale x="1.2"/></model></every>
    <every distance="48" first="12" upright="true"><model use="lamp-post"><position x="3.25" y="0.35"/></model></every>
  </scenery>

  <scenery name="double-deck">
    <formation bridge="true" left="7.6" height="-2.6"/>
    <scenery use="deck-side"/>
    <scenery use="deck-side" mirror="true" offset="-4.2"/>
    <scenery use="deck-middle"/>
  </scenery>

  <scenery name="double-viaduct" use="double-deck">
    <every distance="24" upright="true"><model use="pier"><position x="-2.1"/><scale x="3"/></model></every>
    <every distance="48" first="12" upright="true"><model use="lamp-post"><position x="3.25" y="0.35"/></model></every>
    <every distance="48" first="36" upright="true"><model use="lamp-post"><position x="-7.45" y="0.35"/><rotation yaw="180"/></model></every>
  </scenery>

  <!-- One side of a bowstring span 80 m long and 14 m high, along z. -->
  <model name="bowstring">
    <extrusion length="0.8">
      <rotation yaw="90"/>
      <profile><arc y="-50.1" radius="64.6" from="51.4" to="128.6" steps="24"/><arc y="-50.1" radius="63.5" from="128.6" to="51.4" steps="24"/></profile>
    </extrusion>
    <box><size x="0.9" y="1.7" z="80"/><position y="-0.5"/></box>
    <repeat count="2">
      <step yaw="180"/>
      <box><size x="0.14" y="13.4" z="0.2"/><position y="6.9" z="2.5"/></box>
      <box><size x="0.14" y="13" z="0.2"/><position y="6.7" z="7.5"/></box>
      <box><size x="0.14" y="12.2" z="0.2"/><position y="6.3" z="12.5"/></box>
      <box><size x="0.14" y="11" z="0.2"/><position y="5.7" z="17.5"/></box>
      <box><size x="0.14" y="9.4" z="0.2"/><position y="4.9" z="22.5"/></box>
      <box><size x="0.14" y="7.2" z="0.2"/><position y="3.8" z="27.5"/></box>
      <box><size x="0.14" y="4.6" z="0.2"/><position y="2.5" z="32.5"/></box>
    </repeat>
    <repeat count="4">
      <step z="20"/><position y="0.45" z="-30"/>
      <box><size x="0.3" y="0.16" z="0.5"/><material use="night-lamp-glass"/></box>
      <lamp hex="#ffd9a6" brightness="34" range="19"><position x="-1.5" y="2.5"/></lamp>
    </repeat>
    <!-- Flanges, stiffeners and gussets. -->
    <model dressing="130">
      <extrusion length="1.1"><rotation yaw="90"/><profile><arc y="-50.1" radius="64.64" from="51.4" to="128.6" steps="24"/><arc y="-50.1" radius="64.56" from="128.6" to="51.4" steps="24"/></profile></extrusion>
      <extrusion length="1.1"><rotation yaw="90"/><profile><arc y="-50.1" radius="63.54" from="51.4" to="128.6" steps="24"/><arc y="-50.1" radius="63.46" from="128.6" to="51.4" steps="24"/></profile></extrusion>
      <repeat count="25">
        <step pitch="3"/>
        <position y="-50.1"/><rotation pitch="-36"/>
        <box><size x="1.04" y="1.1" z="0.06"/><position y="64.05"/></box>
      </repeat>
      <repeat count="14">
        <step z="5"/>
        <position y="0.6" z="-32.5"/>
        <box><size x="0.2" y="0.8" z="0.8"/></box>
        <box><size x="1.1" y="1.7" z="0.06"/><position y="-1.1"/></box>
      </repeat>
      <box><size x="1.15" y="0.06" z="80"/><position y="0.36"/></box>
    </model>
  </model>

  <!-- Steel arches, for a straight whose length is a multiple of 80 m. Its <material> is their paint. -->
  <scenery name="double-bridge" use="double-deck">
    <every distance="80" upright="true">
      <position x="-2.1"/>
      <repeat count="2"><step yaw="180"/><model use="bowstring"><position x="5.95"/></model></repeat>
      <repeat count="2">
        <step yaw="180"/>
        <box><size x="11.4" y="0.5" z="0.5"/><position y="13.7" z="5"/></box>
        <box><size x="11.4" y="0.5" z="0.5"/><position y="12.1" z="15"/></box>
        <box><size x="11.4" y="0.5" z="0.5"/><position y="8.8" z="25"/></box>
        <box><size x="15" y="0.2" z="0.2"/><position y="13.75"/><rotation yaw="40"/></box>
        <repeat count="2"><step yaw="100"/><position y="12.9" z="10"/><rotation pitch="9"/><box><size x="15" y="0.2" z="0.2"/><rotation yaw="40"/></box></repeat>
      </repeat>
      <box><size x="15" y="0.2" z="0.2"/><position y="13.75"/><rotation yaw="-40"/></box>
    </every>
    <every distance="80" first="0" upright="true"><model use="river-pier"/></every>
    <ends upright="true"><model use="river-pier"><scale x="1.01" z="1.1"/></model></ends>
  </scenery>

  <model name="river-pier">
    <box rounding="1.4"><size x="15.5" y="30" z="3.6"/><position x="-2.1" y="-16.6"/><material use="formwork"/></box>
    <box rounding="0.15"><size x="15" y="0.9" z="4.2"/><position x="-2.1" y="-1.8"/><material use="concrete"/></box>
  </model>

  <!-- A street over a double cutting. Place it on the right-hand track. -->
  <model name="road-bridge">
    <position x="-2.1"/>
    <box><size x="17" y="0.9" z="11"/><position y="5.35"/><material use="formwork"/></box>
    <repeat count="2">
      <step yaw="180"/>
      <box><size x="17" y="1.7" z="0.2"/><position y="5.9" z="5.6"/></box>
      <repeat count="2"><step y="1.7"/><box><size x="17" y="0.08" z="0.5"/><position y="5.05" z="5.6"/></box></repeat>
      <repeat count="11"><step x="1.5"/><box><size x="0.08" y="1.7" z="0.4"/><position x="-7.5" y="5.9" z="5.6"/></box></repeat>
      <box><size x="2.4" y="7.8" z="12.2"/><position x="7.5" y="3.2"/><material use="brick"/></box>
    </repeat>
  </model>
</file>
