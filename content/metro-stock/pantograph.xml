<!-- A single-arm pantograph. It reaches a wire 5.3 m above the rails in the open, and 4.2 m in a tunnel. -->
<file type="lib">
  <material name="pantograph-steel"><diffuse hex="#8e2b22"/> <roughness value="0.45"/></material>

  <model name="pantograph-base">
    <material use="underframe"/>
    <repeat count="2"><step x="0.7"/><box><size x="0.07" y="0.06" z="1.5"/><position x="-0.35" y="0.03"/></box></repeat>
    <box><size x="0.8" y="0.08" z="0.16"/><position y="0.06" z="0.65"/></box>
  </model>
  <model name="lower-arm"><box><size x="0.09" y="0.06" z="1.3"/><position z="-0.65"/><material use="pantograph-steel"/></box></model>
  <model name="upper-arm">
    <material use="pantograph-steel"/>
    <box><size x="0.03" y="0.03" z="1.32"/><position x="0.15" z="0.65"/><rotation yaw="10"/></box>
    <box><size x="0.03" y="0.03" z="1.32"/><position x="-0.15" z="0.65"/><rotation yaw="-10"/></box>
  </model>
  <model name="pantograph-head">
    <material use="underframe"/>
    <box><size x="0.6" y="0.03" z="0.3"/></box>
    <repeat count="2">
      <step z="0.3"/><position y="0.04" z="-0.15"/>
      <box><size x="1.1" y="0.03" z="0.05"/></box>
      <repeat count="2"><step yaw="180"/><box><size x="0.26" y="0.02" z="0.03"/><position x="0.66" y="-0.05"/><rotation roll="-25"/></box></repeat>
    </repeat>
  </model>

  <!-- For a roof 3.68 m up. -->
  <model name="pantograph">
    <model use="pantograph-base"/>
    <part pitch="if(TUNNEL, 9.1, 35.0)" smooth="0.6">
      <position y="0.07" z="0.65"/><model use="lower-arm"/>
      <part pitch="-2 * if(TUNNEL, 9.1, 35.0)" smooth="0.6">
        <position z="-1.3"/><model use="upper-arm"/>
        <part pitch="if(TUNNEL, 9.1, 35.0)" smooth="0.6"><position z="1.3"/><model use="pantograph-head"/></part>
      </part>
    </part>
  </model>

  <!-- For a roof 3.3 m up. -->
  <model name="tram-pantograph">
    <model use="pantograph-base"/>
    <part pitch="if(TUNNEL, 17.2, 46.0)" smooth="0.6">
      <position y="0.07" z="0.65"/><model use="lower-arm"/>
      <part pitch="-2 * if(TUNNEL, 17.2, 46.0)" smooth="0.6">
        <position z="-1.3"/><model use="upper-arm"/>
        <part pitch="if(TUNNEL, 17.2, 46.0)" smooth="0.6"><position z="1.3"/><model use="pantograph-head"/></part>
      </part>
    </part>
  </model>
</file>
