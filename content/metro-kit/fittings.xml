<!-- What is fixed to the walls and ceilings of stations. A model faces +z, with its back on a wall at the origin. -->
<file type="lib">
  <!-- These stand on the floor. -->
  <model name="vending-machine">
    <box bevel="0.02"><size x="0.92" y="1.9" z="0.5"/><position y="0.95" z="0.25"/><material use="red-paint"/></box>
    <model use="print"><position y="1" z="0.506"/><scale x="0.84" y="1.76"/><material use="vending-front"/></model>
    <lamp hex="#dfeeff" brightness="0.9" range="3"><position y="1.2" z="1"/></lamp>
  </model>

  <model name="staff-door" dressing="90">
    <box><size x="1.06" y="2.14" z="0.06"/><position y="1.07" z="0.03"/><material use="dark-steel"/></box>
    <box><size x="0.92" y="2.04" z="0.02"/><position y="1.03" z="0.066"/><material use="galvanised"/></box>
    <box><size x="0.9" y="0.22" z="0.01"/><position y="0.14" z="0.08"/><material use="steel"/></box>
    <box><size x="0.14" y="0.025" z="0.05"/><position x="0.33" y="1.05" z="0.1"/><material use="steel"/></box>
    <model use="print"><position y="1.55" z="0.082"/><scale x="0.26" y="0.26"/><material use="no-entry-sign"/></model>
  </model>

  <model name="help-point" dressing="70">
    <box bevel="0.03"><size x="0.44" y="0.86" z="0.14"/><position z="0.07"/><material use="white-paint"/></box>
    <model use="print"><position z="0.145"/><scale x="0.37" y="0.78"/><material use="help-point-front"/></model>
    <box><size x="0.3" y="0.06" z="0.1"/><position y="0.46" z="0.06"/><material><diffuse hex="#123"/> <emissive hex="#3d8bff" strength="4"/></material></box>
  </model>

  <model name="fire-point" dressing="70">
    <box><size x="0.66" y="0.66" z="0.18"/><position x="-0.15" z="0.09"/><material use="red-paint"/></box>
    <model use="print"><position x="-0.15" z="0.185"/><scale x="0.64" y="0.64"/><material use="fire-cabinet-front"/></model>
    <lathe sides="8"><position x="0.38" y="-0.5" z="0.11"/><profile closed="false"><point/><point x="0.08"/><point x="0.08" y="0.42"/><point x="0.025" y="0.5"/><point x="0.025" y="0.56"/></profile><material use="red-paint"/></lathe>
    <box><size x="0.13" y="0.04" z="0.03"/><position x="0.4" y="0.08" z="0.11"/><material use="rubber"/></box>
  </model>

  <model name="camera" dressing="50">
    <box><size x="0.04" y="0.04" z="0.5"/><position y="0.12" z="0.25"/><material use="dark-steel"/></box>
    <box><size x="0.04" y="0.12" z="0.04"/><position y="0.06" z="0.48"/><material use="dark-steel"/></box>
    <model>
      <position y="-0.05" z="0.48"/><rotation yaw="75" pitch="14"/>
      <box bevel="0.02"><size x="0.13" y="0.12" z="0.36"/><material use="white-paint"/></box>
      <box><size x="0.1" y="0.09" z="0.02"/><position z="0.18"/><material use="rubber"/></box>
    </model>
  </model>

  <model name="loudspeaker" dressing="50">
    <box bevel="0.02"><size x="0.2" y="0.42" z="0.15"/><position z="0.1"/><rotation pitch="14"/><material use="white-paint"/></box>
    <box><size x="0.16" y="0.36" z="0.01"/><position y="-0.02" z="0.178"/><rotation pitch="14"/><material use="dark-steel"/></box>
  </model>

  <!-- It throws its light up a vault. -->
  <model name="sconce">
    <model dressing="200">
      <lathe sides="8"><position z="0.22"/><profile closed="false"><point y="-0.3"/><point x="0.04" y="-0.24"/><point x="0.05" y="-0.06"/><point x="0.17" y="0.08"/></profile><material use="brass"/></lathe>
      <lathe sides="8"><position z="0.22"/><profile closed="false"><point x="0.16" y="0.08"/><point x="0.17" y="0.2"/><point y="0.2"/></profile><material use="warm-lamp-glass"/></lathe>
      <box><size x="0.05" y="0.05" z="0.22"/><position y="-0.16" z="0.11"/><material use="brass"/></box>
    </model>
    <lamp hex="#ffc98f" brightness="3.2" range="5"><position y="0.35" z="0.75"/></lamp>
  </model>

  <material name="warm-lamp-glass"><diffuse hex="#fff"/> <emissive hex="#ffc98f" strength="4"/></material>

  <!-- It is read from both sides, and hangs on rods 2.6 m long. -->
  <model name="hanging-way-out" dressing="160">
    <box bevel="0.015"><size x="2.2" y="0.44" z="0.14"/><material use="dark-steel"/></box>
    <repeat count="2">
      <step yaw="180"/>
      <model use="way-out-face"><position z="0.076"/></model>
      <box><size x="0.025" y="2.6" z="0.025"/><position x="0.85" y="1.5"/><material use="dark-steel"/></box>
    </repeat>
  </model>

  <!-- Across the end of a platform, from x = 0 to 1.1. -->
  <model name="end-gate" dressing="120">
    <material use="safety-yellow"/>
    <tube radius="0.022" sides="6"><point/><point y="1.1" rounding="0.12"/><point x="1.1" y="1.1" rounding="0.12"/><point x="1.1"/></tube>
    <repeat count="2"><step y="0.4"/><box><size x="1.1" y="0.025" z="0.025"/><position x="0.55" y="0.25"/></box></repeat>
    <model use="print"><position x="0.33" y="0.84" z="0.03"/><scale x="0.36" y="0.36"/><material use="no-entry-sign"/></model>
    <model use="print"><position x="0.76" y="0.84" z="0.03"/><scale x="0.36" y="0.36"/><material use="danger-sign"/></model>
  </model>

  <!-- On a post, for a driver to look back along the train. -->
  <model name="mirror" dressing="120">
    <cylinder sides="8"><radius value="0.035"/><height value="2.1"/><position y="1.05"/><material use="galvanised"/></cylinder>
    <model>
      <position y="2.3" z="0.06"/><rotation yaw="-16" pitch="6"/>
      <box bevel="0.015"><size x="0.62" y="0.86" z="0.06"/><material use="hazard"/></box>
      <box><size x="0.52" y="0.76" z="0.01"/><position z="0.032"/><material><diffuse hex="#dde3e6"/> <roughness value="0.04"/> <metalness value="1"/></material></box>
    </model>
  </model>

  <model name="cabinet">
    <box><size x="0.7" y="1.4" z="0.36"/><position y="0.7" z="0.18"/><material use="galvanised"/></box>
    <model use="print"><position y="0.7" z="0.365"/><scale x="0.66" y="1.34"/><material use="cabinet-front"/></model>
  </model>
</file>
