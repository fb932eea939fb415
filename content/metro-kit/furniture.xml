<file type="lib">
  <!-- Its back is to +x, and it is 2 m long along z. -->
  <model name="bench">
    <material use="timber"/>
    <repeat count="4"><step x="-0.115"/><box><size x="0.1" y="0.04" z="2"/><position x="0.14" y="0.45"/></box></repeat>
    <repeat count="3"><step x="0.02" y="0.125"/><box><size x="0.035" y="0.1" z="2"/><position x="0.22" y="0.6"/></box></repeat>
    <repeat count="2">
      <step z="1.6"/><position z="-0.8"/><material use="dark-steel"/>
      <box><size x="0.42" y="0.05" z="0.05"/><position y="0.41"/></box>
      <box><size x="0.05" y="0.4" z="0.05"/><position x="-0.17" y="0.2"/></box>
      <box><size x="0.05" y="0.9" z="0.05"/><position x="0.26" y="0.45"/><rotation roll="-5"/></box>
    </repeat>
    <model dressing="40">
      <repeat count="3">
        <step z="0.97"/>
        <position z="-0.97"/>
        <tube radius="0.016" sides="5"><point x="-0.22" y="0.45"/><point x="-0.22" y="0.66" rounding="0.07"/><point x="0.22" y="0.68"/><material use="steel"/></tube>
      </repeat>
    </model>
  </model>
  <collider name="bench"><box><size x="0.55" y="0.48" z="2"/><position y="0.24"/></box></collider>

  <model name="bin">
    <cylinder><radius value="0.2"/><height value="0.8"/><position y="0.4"/><material use="steel"/></cylinder>
    <cylinder><radius value="0.21"/><height value="0.07"/><position y="0.8"/><material use="dark-steel"/></cylinder>
    <model dressing="40">
      <cylinder sides="8"><radius value="0.16"/><height value="0.01"/><position y="0.838"/><material use="rubber" tint="#050505"/></cylinder>
      <cylinder sides="24"><radius value="0.204"/><height value="0.14"/><position y="0.6"/><material use="line-paint"/></cylinder>
    </model>
  </model>

  <!-- A case on wheels. It stays put in a service stop, and rolls in an emergency one. -->
  <model name="suitcase">
    <box rounding="0.04"><size x="0.42" y="0.56" z="0.25"/><position y="0.33"/></box>
    <repeat count="4"><step x="0.09"/><box><size x="0.025" y="0.44" z="0.262"/><position x="-0.135" y="0.33"/></box></repeat>
    <model>
      <material use="dark-steel"/>
      <repeat count="2"><step x="0.18"/><box><size x="0.016" y="0.1" z="0.016"/><position x="-0.09" y="0.65"/></box></repeat>
      <box rounding="0.01"><size x="0.22" y="0.03" z="0.035"/><position y="0.7"/></box>
      <repeat count="2"><step x="0.32"/><box rounding="0.02"><size x="0.04" y="0.06" z="0.24"/><position x="-0.16" y="0.03"/></box></repeat>
    </model>
  </model>
  <collider name="suitcase">
    <box><size x="0.42" y="0.6" z="0.25"/><position y="0.3"/><material><friction value="0.115"/></material></box>
  </collider>
</file>
