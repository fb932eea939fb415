<!--
  Pieces of line for any number of tracks, at any spacing. A side is the right-hand one. A span runs
  from x = 0 to 1, to be laid with widen="…" and offset="…".
-->
<file type="lib">
  <scenery name="lining-side" use="box-wall">
    <sweep upright="true"><profile closed="false"><point x="2.61" y="-0.43"/><point x="2.61" y="4.61"/></profile><material use="dirty-concrete"/></sweep>
    <sweep upright="true"><profile closed="false"><point x="2.61" y="4.61"/><point x="2.61" y="-0.43"/></profile><material use="formwork"/></sweep>
  </scenery>

  <scenery name="lining-span" enclosed="true">
    <bulkhead><material use="formwork"/></bulkhead>
    <sweep upright="true"><profile closed="false"><point x="1" y="4.61"/><point y="4.61"/></profile><material use="formwork"/></sweep>
    <sweep upright="true"><profile closed="false"><point y="4.61"/><point x="1" y="4.61"/></profile><material use="formwork"/></sweep>
    <sweep upright="true"><profile closed="false"><point y="-0.43"/><point x="1" y="-0.43"/></profile><material use="dirty-concrete"/></sweep>
    <every distance="4.5" upright="true"><box><size x="0.99" y="0.26" z="0.35"/><position x="0.5" y="4.47"/><material use="concrete"/></box></every>
  </scenery>

  <!-- Between two tracks, at x = 0. -->
  <scenery name="columns">
    <sweep upright="true"><profile><point x="0.25" y="4.6"/><point x="0.25" y="4.2"/><point x="-0.25" y="4.2"/><point x="-0.25" y="4.6"/></profile><material use="concrete"/></sweep>
    <every distance="4.5" upright="true">
      <box><size x="0.3" y="4.7" z="0.5"/><position y="1.9"/><material use="concrete"/></box>
      <box><size x="0.34" y="1.1" z="0.54"/><position y="0.1"/><material use="dirty-concrete"/></box>
      <box><size x="0.31" y="0.12" z="0.51"/><position y="1.5"/><material use="safety-yellow"/></box>
    </every>
    <every distance="27" first="13.5" upright="true">
      <box><size x="0.12" y="0.08" z="0.8"/><position y="4.16"/><material use="lamp-glass"/></box>
      <lamp hex="#ffedd2" brightness="5" range="10"><position y="3.7"/></lamp>
    </every>
  </scenery>

  <!-- Closes a tunnel of a fixed size, where it opens into another. -->
  <scenery name="tunnel-ends"><bulkhead><material use="formwork"/></bulkhead></scenery>

  <scenery name="portal-wing"><ends only="portal" upright="true"><model use="portal-side"/></ends></scenery>
  <scenery name="portal-span"><ends only="portal" upright="true"><model use="portal-head"><position x="0.5"/></model></ends></scenery>

  <!-- Stone between tracks. It falls away, so that two which overlap do not flicker. -->
  <scenery name="ground-span">
    <sweep upright="true"><profile closed="false"><point y="-0.46"/><point x="0.95" y="-0.58"/><point x="1" y="-0.8"/></profile><material use="ballast"/></sweep>
  </scenery>

  <scenery name="yard-lamps" gaps="true">
    <every distance="40" upright="true"><model use="lamp-post"><position y="-0.6"/><scale y="1.3"/></model></every>
  </scenery>

  <!-- Track in a road. It is level with the rail tops, and falls to the road 2.3 m to each side. -->
  <scenery name="street" paved="true">
    <sweep>
      <profile closed="false"><point x="-2.3" y="-0.13"/><point x="-2.1" y="-0.03"/><point y="-0.008"/><point x="2.1" y="-0.03"/><point x="2.3" y="-0.13"/></profile>
      <material use="brick" tint="#8d8a84"/>
    </sweep>
  </scenery>

  <!-- Beside the right-hand rail of such track, whose running edge is at x = 0. -->
  <scenery name="groove">
    <sweep><profile closed="false"><point x="-0.05" y="-0.006"/><point x="0.11" y="-0.006"/></profile><material use="dark-steel"/></sweep>
  </scenery>

  <scenery name="deck-span">
    <sweep upright="true"><profile closed="false"><point y="-0.45"/><point x="1" y="-0.45"/></profile><material use="dirty-concrete"/></sweep>
    <sweep upright="true"><profile closed="false"><point x="1" y="-2.4"/><point y="-2.4"/></profile><material use="formwork"/></sweep>
  </scenery>

  <!-- With no parapet, beside another deck or a platform. -->
  <scenery name="deck-edge">
    <sweep upright="true"><profile closed="false"><point y="-0.45"/><point x="3.6" y="-0.52"/></profile><material use="dirty-concrete"/></sweep>
    <sweep upright="true" lengthwise="true">
      <profile closed="false"><point x="3.6" y="-0.52"/><point x="3.6" y="-0.75"/><point x="1.3" y="-1.1"/><point x="0.9" y="-2.4"/><point y="-2.4"/></profile>
      <material use="formwork"/>
    </sweep>
  </scenery>

  <!-- A lattice girder outside the parapet, which makes a bridge of a viaduct. -->
  <scenery name="truss">
    <material use="girders"/>
    <sweep upright="true"><profile><point x="3.42" y="4.2"/><point x="3.42" y="4.6"/><point x="3.85" y="4.6"/><point x="3.85" y="4.2"/></profile></sweep>
    <sweep upright="true"><profile><point x="3.42" y="-0.9"/><point x="3.42" y="0.1"/><point x="3.85" y="0.1"/><point x="3.85" y="-0.9"/></profile></sweep>
    <every distance="5" upright="true">
      <repeat count="2"><step yaw="180"/><position x="3.63" y="2.15"/><box><size x="0.26" y="4.85" z="0.2"/><position z="1.25"/><rotation pitch="-31"/></box></repeat>
    </every>
    <ends upright="true"><box><size x="0.45" y="5.5" z="0.45"/><position x="3.63" y="1.85" z="0.2"/></box></ends>
  </scenery>

  <scenery name="deck-lamps"><every distance="48" first="12" upright="true"><model use="lamp-post"><position x="3.25" y="0.35"/></model></every></scenery>

  <!-- A shallow steel deck for one track, where another passes close by or beneath. -->
  <scenery name="flyover">
    <sweep upright="true" lengthwise="true">
      <profile mirror="true"><point y="-0.4"/><point x="1.75" y="-0.4"/><point x="1.75" y="0.1"/><point x="1.95" y="0.1"/><point x="1.95" y="-0.9"/><point y="-0.9"/></profile>
      <material use="girders"/>
    </sweep>
    <every distance="1.5" upright="true"><box><size x="4" y="0.9" z="0.06"/><position y="-0.86"/><scale y="0.1"/><material use="dark-steel"/></box></every>
  </scenery>

  <scenery name="handrail">
    <material use="galvanised"/>
    <sweep upright="true"><profile use="cable"><position x="2.3" y="1.1"/></profile></sweep>
    <sweep upright="true"><profile use="cable"><position x="2.3" y="0.6"/></profile></sweep>
    <sweep upright="true"><profile><point x="1.95" y="-0.05"/><point x="1.95" y="0.02"/><point x="2.35" y="0.02"/><point x="2.35" y="-0.05"/></profile></sweep>
    <every distance="2" upright="true"><box><size x="0.05" y="1.1" z="0.05"/><position x="2.3" y="0.55"/></box></every>
  </scenery>

  <!-- 2 m wide, from y = 0 down to −10. -->
  <scenery name="piers">
    <every distance="20" first="2.5" upright="true">
      <extrusion length="1.4">
        <profile mirror="true"><point/><point x="1" y="0"/><point x="1" y="-0.4"/><point x="0.6" y="-1.6" rounding="1"/><point x="0.6" y="-10"/><point y="-10"/></profile>
        <material use="formwork"/>
      </extrusion>
    </every>
  </scenery>

  <!-- A contact wire 5.3 m up, under its catenary. -->
  <scenery name="wire">
    <material use="dark-steel"/>
    <sweep><profile><point x="-0.012" y="5.3"/><point y="5.325"/><point x="0.012" y="5.3"/></profile></sweep>
    <sweep><profile><point x="-0.01" y="6.2"/><point y="6.22"/><point x="0.01" y="6.2"/></profile></sweep>
    <every distance="10" first="7"><box><size x="0.012" y="0.9" z="0.012"/><position y="5.76"/></box></every>
  </scenery>

  <!-- Each reaches from x = 3.25 to the wire. -->
  <scenery name="masts">
    <material use="galvanised"/>
    <every distance="42" first="4" upright="true">
      <box><size x="0.22" y="7.8" z="0.26"/><position x="3.25" y="3.1"/></box>
      <box><size x="3.45" y="0.05" z="0.05"/><position x="1.55" y="6.25"/></box>
      <box><size x="3.15" y="0.04" z="0.04"/><position x="1.72" y="5.68"/><rotation roll="-19"/></box>
      <box><size x="1.5" y="0.03" z="0.03"/><position x="0.7" y="5.5"/><rotation roll="12"/></box>
      <box><size x="0.5" y="0.5" z="0.5"/><position x="3.25" y="-0.55"/><material use="concrete"/></box>
    </every>
  </scenery>

  <scenery name="trolley-wire">
    <sweep><profile><point x="-0.012" y="5.3"/><point y="5.325"/><point x="0.012" y="5.3"/></profile><material use="dark-steel"/></sweep>
  </scenery>

  <scenery name="poles">
    <material><diffuse hex="#2c3a36"/> <roughness value="0.5"/></material>
    <every distance="28" first="4" upright="true">
      <lathe>
        <position x="3.25"/>
        <profile closed="false"><point x="0.18" y="-0.4"/><point x="0.18" y="0.7"/><point x="0.11" y="0.9"/><point x="0.07" y="7.6"/><point y="7.8"/></profile>
      </lathe>
      <box><size x="3.6" y="0.05" z="0.05"/><position x="1.45" y="5.62"/></box>
      <box><size x="3.2" y="0.02" z="0.02"/><position x="1.8" y="6.3"/><rotation roll="25"/></box>
      <box><size x="0.03" y="0.3" z="0.03"/><position y="5.47"/></box>
      <box><size x="1" y="0.07" z="0.22"/><position x="3.7" y="7.3"/></box>
      <box><size x="0.55" y="0.05" z="0.18"/><position x="3.88" y="7.25"/><material use="night-lamp-glass"/></box>
      <lamp hex="#ffe2b8" brightness="30" range="16" cone="150"><position x="3.6" y="7"/></lamp>
    </every>
  </scenery>

  <!-- A rigid conductor 4.2 m up, on hangers. -->
  <scenery name="tunnel-wire">
    <sweep><profile><point x="-0.008" y="4.2"/><point x="-0.04" y="4.24"/><point x="-0.04" y="4.3"/><point x="0.04" y="4.3"/><point x="0.04" y="4.24"/><point x="0.008" y="4.2"/></profile><material use="steel"/></sweep>
    <every distance="9" first="2.25">
      <box><size x="0.1" y="0.14" z="0.1"/><position y="4.37"/><material><diffuse hex="#7a3b26"/> <roughness value="0.3"/></material></box>
      <box><size x="0.03" y="1.3" z="0.03"/><position y="5.05"/><material use="galvanised"/></box>
    </every>
  </scenery>
</file>
