<!-- For <passage>: each is 2.6 m wide and 2.7 m high, from the middle of its floor. -->
<file type="lib">
  <scenery name="treads">
    <every distance="0.3" only="stairs">
      <box><size x="2.58" y="0.17" z="0.3"/><material use="concrete"/></box>
      <box><size x="2.56" y="0.02" z="0.302"/><position y="0.08"/><material use="paving"/></box>
    </every>
    <every distance="0.3" only="stairs"><model dressing="40">
      <repeat count="2"><step yaw="180"/><plane><size x="2.5" z="0.04"/><position y="0.093" z="0.128"/><material use="safety-yellow"/></plane></repeat>
    </model></every>
  </scenery>

  <scenery name="passage-side">
    <sweep lengthwise="true"><profile closed="false"><point x="1.3"/><point x="1.3" y="1.3"/></profile><material use="bevelled-tiles"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="1.3" y="1.3"/><point x="1.3" y="1.6"/></profile></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="1.3" y="1.6"/><point x="1.3" y="2.7"/></profile><material use="bevelled-tiles"/></sweep>
    <sweep><profile use="cable"><position x="1.22" y="1"/></profile><material use="steel"/></sweep>
    <every distance="9" first="1.8" only="level"><model use="poster" dressing="60"><position x="1.3" y="1.75"/><rotation yaw="-90"/><scale x="0.7" y="0.7" z="0.5"/><material use="poster-jazz"/></model></every>
    <every distance="9" first="6" only="level"><model use="poster" dressing="60"><position x="1.3" y="1.75"/><rotation yaw="-90"/><scale x="0.7" y="0.7" z="0.5"/><material use="poster-planets"/></model></every>
  </scenery>

  <scenery name="passage-inside">
    <bulkhead><material use="tiles"/></bulkhead>
    <scenery use="treads"/>
    <scenery use="passage-side"/>
    <scenery use="passage-side" mirror="true"/>
    <sweep><profile closed="false"><point x="-1.3"/><point x="1.3"/></profile><material use="paving"/></sweep>
    <sweep><profile closed="false"><point x="1.3" y="2.7"/><point x="-1.3" y="2.7"/></profile><material use="plaster"/></sweep>
    <every distance="4" first="1.2">
      <box><size x="1.2" y="0.08" z="0.14"/><position y="2.61"/><material use="lamp-glass"/></box>
      <lamp hex="#fff4e4" brightness="5" range="5"><position y="2"/></lamp>
    </every>
  </scenery>

  <profile name="passage-outside" closed="false"><point x="-1.3"/><point x="-1.3" y="2.7"/><point x="1.3" y="2.7"/><point x="1.3"/><point x="-1.3"/></profile>

  <!-- Under the ground, or in a hall. -->
  <scenery name="subway" use="passage-inside" enclosed="true">
    <sweep lengthwise="true"><profile use="passage-outside"/><material use="tiles"/></sweep>
  </scenery>

  <!-- Partly in the ground, and partly in the open. -->
  <scenery name="stairwell" use="passage-inside">
    <sweep lengthwise="true"><profile use="passage-outside"/><material use="formwork"/></sweep>
  </scenery>

  <scenery name="footbridge-side">
    <sweep><profile closed="false"><point x="1.22"/><point x="1.22" y="0.9"/><point x="1.3" y="0.9"/><point x="1.3"/></profile></sweep>
    <sweep><profile closed="false"><point x="1.3" y="0.9"/><point x="1.3" y="2.5"/></profile><material use="glass"/></sweep>
    <sweep><profile closed="false"><point x="1.22" y="2.5"/><point x="1.22" y="2.7"/></profile></sweep>
    <sweep><profile closed="false"><point x="1.3" y="2.7"/><point x="1.3" y="2.5"/><point x="1.22" y="2.5"/></profile></sweep>
    <every distance="2" first="0.1"><box><size x="0.07" y="1.75" z="0.07"/><position x="1.26" y="1.7"/><material use="dark-steel"/></box></every>
  </scenery>

  <!-- In the open, roofed and glazed. -->
  <scenery name="footbridge">
    <bulkhead/>
    <scenery use="treads"/>
    <scenery use="footbridge-side"/>
    <scenery use="footbridge-side" mirror="true"/>
    <sweep><profile closed="false"><point x="-1.3"/><point x="1.3"/></profile><material use="paving"/></sweep>
    <sweep><profile closed="false"><point x="1.3"/><point x="-1.3"/></profile><material use="dark-steel"/></sweep>
    <sweep><profile closed="false"><point x="1.3" y="2.7"/><point x="-1.3" y="2.7"/></profile><material use="plaster"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="-1.3" y="2.7"/><point x="1.3" y="2.7"/></profile><material use="cladding"/></sweep>
    <every distance="6" first="2">
      <box><size x="1.2" y="0.08" z="0.14"/><position y="2.61"/><material use="night-lamp-glass"/></box>
      <lamp hex="#fff4e4" brightness="4" range="6"><position y="2"/></lamp>
    </every>
  </scenery>

  <!-- A few steps or a ramp, from a platform to the ground. -->
  <scenery name="steps">
    <scenery use="treads"/>
    <sweep><profile><point x="-1.3" y="-1.5"/><point x="-1.3"/><point x="1.3"/><point x="1.3" y="-1.5"/></profile><material use="paving"/></sweep>
  </scenery>

  <!-- Round the end of a passage, which lies to −z. Put a <sign> on it, at y="3" and z="0.17". -->
  <model name="doorway">
    <repeat count="2"><step x="2.72"/><box><size x="0.16" y="2.8" z="0.3"/><position x="-1.36" y="1.38"/></box></repeat>
    <box><size x="2.88" y="0.6" z="0.32"/><position y="2.98"/><material use="dark-steel"/></box>
  </model>

  <!-- Glazed doors with stairs to the street behind them, against a wall at −z. -->
  <model name="shut-doors">
    <repeat count="2">
      <step x="1.02"/>
      <position x="-0.51"/>
      <box><size x="1" y="2.2" z="0.06"/><position y="1.1"/><material use="steel"/></box>
    </repeat>
    <model use="print"><position y="1.2" z="0.036"/><scale x="1.84" y="1.8"/><material use="street-stairs"/></model>
    <box><size x="0.12" y="2.2" z="0.09"/><position y="1.1"/><material use="steel"/></box>
    <box><size x="1.8" y="0.04" z="0.12"/><position y="1.05"/><material use="steel"/></box>
    <model use="way-out-face"><position y="2.42" z="0.036"/><scale x="0.9" y="0.9"/></model>
  </model>
</file>
