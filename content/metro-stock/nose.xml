<!-- The cab from outside. -->
<file type="lib">
  <!-- The shell in bands: under the windows, and the right-hand windows. The roof is the third. -->
  <profile name="chin" closed="false">
    <point x="1.355" y="2"/><point x="1.355" y="1.12" rounding="0.1"/><point x="1.27" y="0.85"/><point x="-1.27" y="0.85"/>
    <point x="-1.355" y="1.12" rounding="0.1"/><point x="-1.355" y="2"/>
  </profile>
  <profile name="cheek" closed="false"><point x="1.355" y="3.02"/><point x="1.355" y="2"/></profile>
  <profile name="face-window" mirror="true"><point x="0.85" y="2.78" rounding="0.1"/><point x="0.89" y="1.83" rounding="0.1"/></profile>

  <model name="nose-side">
    <model>
      <position x="1.335"/><rotation yaw="90"/>
      <plate thickness="0.04">
        <material use="cab-skin"/><profile><point x="7.45" y="2"/><point x="9.025" y="2"/><point x="9.103" y="1.11"/><point x="7.45" y="1.11"/></profile>
      </plate>
      <plate thickness="0.04">
        <material use="livery"/><profile><point x="7.45" y="3.02"/><point x="7.85" y="3.02"/><point x="8.05" y="2"/><point x="7.45" y="2"/></profile>
      </plate>
      <plate thickness="0.04" bevel="0.006">
        <material use="gloss-black"/>
        <profile><point x="7.85" y="3.02"/><point x="8.936" y="3.02"/><point x="9.025" y="2"/><point x="8.05" y="2"/></profile>
        <profile><rectangle x="8.46" y="2.5" width="0.62" height="0.74" rounding="0.06"/></profile>
      </plate>
    </model>
    <glass><size x="0.64" y="0.76"/><position x="1.345" y="2.5" z="-8.46"/><rotation yaw="-90"/><material use="cab-window"/></glass>
    <box><size x="0.07" y="0.03" z="0.5"/><position x="1.31" y="0.62" z="-8.4"/><material use="underframe"/></box>
    <repeat count="2"><step z="0.48"/><box><size x="0.03" y="0.26" z="0.02"/><position x="1.28" y="0.74" z="-8.64"/><material use="underframe"/></box></repeat>
    <loft>
      <material use="cab-window"/>
      <profile use="cheek"><position z="-9.2"/><rotation pitch="5"/><scale y="1.0035"/></profile>
      <profile use="cheek"><position y="0.06" z="-9.55"/><rotation pitch="7.5"/><scale x="0.955" y="0.975"/></profile>
      <profile use="cheek"><position y="0.13" z="-9.7"/><rotation pitch="8"/><scale x="0.9" y="0.945"/></profile>
    </loft>
    <loft>
      <material use="gloss-black"/>
      <profile use="cheek"><position y="0.13" z="-9.7"/><rotation pitch="8"/><scale x="0.9" y="0.945"/></profile>
      <profile use="cheek"><position y="0.2" z="-9.73"/><rotation pitch="8"/><scale x="0.85" y="0.915"/></profile>
    </loft>
  </model>

  <!-- On the face, to the right. -->
  <model name="lamp-cluster">
    <plate thickness="0.05" bevel="0.015">
      <position z="0.015"/><material use="window-frame"/>
      <profile>
        <point x="0.42" y="1.45" rounding="0.04"/><point x="0.95" y="1.5" rounding="0.06"/><point x="0.89" y="1.23" rounding="0.08"/>
        <point x="0.46" y="1.26" rounding="0.06"/>
      </profile>
    </plate>
    <repeat count="2">
      <step x="0.228"/>
      <lathe sides="12">
        <position x="0.546" y="1.36" z="0.04"/><rotation pitch="90"/><material use="cab-metal"/>
        <profile closed="false"><point x="0.05"/><point x="0.078" y="0.016"/><point x="0.088"/></profile>
      </lathe>
    </repeat>
    <part glow="LEADING * KEY">
      <tube radius="0.009" sides="4">
        <material use="head-lamp"/><point x="0.45" y="1.475" z="0.03"/><point x="0.98" y="1.53" z="0.03" rounding="0.06"/><point x="0.93" y="1.28" z="0.03"/>
      </tube>
    </part>
  </model>

  <!-- Drawn looking at it from ahead. -->
  <model name="face">
    <position y="0.2" z="-9.73"/><rotation yaw="180" pitch="-8"/>
    <plate thickness="0.01">
      <position z="-0.005"/><material use="cab-skin"/><profile use="shell"><scale x="0.85" y="0.915"/></profile><profile use="face-window"/>
    </plate>
    <plate thickness="0.03" bevel="0.012">
      <position z="0.005"/><material use="gloss-black"/>
      <profile mirror="true">
        <point y="3.27"/><point x="0.98" y="3.2" rounding="0.3"/><point x="1.1" y="1.7" rounding="0.3"/><point x="0.95" y="1.08" rounding="0.25"/><point y="1.02"/>
      </profile>
      <profile use="face-window"/>
    </plate>
    <glass>
      <size x="1.8" y="0.97"/><position y="2.305" z="0.012"/><rotation yaw="180"/><material use="cab-window"/>
      <wiper x="0.02" y="-0.5" inner="0.3" outer="0.88" from="80" to="-72" travel="LEADING * (1 - cos(150 * max(WIPER, AUTOMATIC * max(RAIN, SNOW) * !TUNNEL) * TIME)) / 2"><model use="wiper-arm"/></wiper>
    </glass>
    <readout text="{DESTINATION}"><size x="1.5" y="0.26"/><position y="3.02" z="0.024"/></readout>
    <part show="LINE" inside="0"><readout text="{LINE}" paint="livery"><size x="0.6" y="0.34"/><position y="1.4" z="0.024"/></readout></part>
    <model use="lamp-cluster"/>
    <model use="lamp-cluster"><scale x="-1"/></model>
    <part glow="LEADING * LIGHTS"><material use="head-lamp"/><model use="lamp-pair"><position z="0.012"/><scale x="1.19"/></model></part>
    <part glow="!LEADING * !CAR_COUPLED_FRONT"><material use="tail-lamp"/><model use="lamp-pair"><position z="0.012"/><scale x="0.84"/></model></part>
  </model>

  <!-- Its face is at the origin, and looks along +z. -->
  <model name="coupler">
    <material use="underframe"/>
    <cylinder sides="8"><radius value="0.09"/><height value="0.7"/><position z="-0.5"/><rotation pitch="90"/></cylinder>
    <box bevel="0.04"><size x="0.34" y="0.26" z="0.22"/><position z="-0.12"/></box>
    <plate thickness="0.025">
      <position z="-0.012"/><material use="brushed-steel"/>
      <profile><rectangle width="0.42" height="0.28" rounding="0.05"/></profile>
      <profile><arc x="0.09" radius="0.075"/></profile>
    </plate>
    <lathe sides="10">
      <position x="-0.09"/><rotation pitch="90"/><material use="brushed-steel"/>
      <profile closed="false"><point y="0.07"/><point x="0.04" y="0.07"/><point x="0.072"/></profile>
    </lathe>
    <box bevel="0.02"><size x="0.4" y="0.1" z="0.24"/><position y="0.19" z="-0.14"/></box>
    <repeat count="2">
      <step x="0.44"/>
      <tube radius="0.02" sides="5">
        <material use="rubber"/><point x="-0.22" y="0.16" z="-0.2"/><point x="-0.22" y="-0.24" z="-0.28" rounding="0.16"/><point x="-0.22" y="0.05" z="-0.6"/>
      </tube>
    </repeat>
  </model>

  <model name="nose">
    <model use="nose-side"/>
    <model use="nose-side"><scale x="-1"/></model>
    <loft>
      <material use="livery"/>
      <profile use="roof"><position z="-7.45"/></profile>
      <profile use="roof"><position z="-9.2"/><rotation pitch="5"/><scale y="1.0035"/></profile>
      <profile use="roof"><position y="0.06" z="-9.55"/><rotation pitch="7.5"/><scale x="0.955" y="0.975"/></profile>
      <profile use="roof"><position y="0.13" z="-9.7"/><rotation pitch="8"/><scale x="0.9" y="0.945"/></profile>
      <profile use="roof"><position y="0.2" z="-9.73"/><rotation pitch="8"/><scale x="0.85" y="0.915"/></profile>
    </loft>
    <loft>
      <material use="livery"/>
      <profile use="chin"><position z="-9.2"/><rotation pitch="5"/><scale y="1.0035"/></profile>
      <profile use="chin"><position y="0.06" z="-9.55"/><rotation pitch="7.5"/><scale x="0.955" y="0.975"/></profile>
      <profile use="chin"><position y="0.13" z="-9.7"/><rotation pitch="8"/><scale x="0.9" y="0.945"/></profile>
      <profile use="chin"><position y="0.2" z="-9.73"/><rotation pitch="8"/><scale x="0.85" y="0.915"/></profile>
    </loft>
    <extrusion length="1.66"><position z="-8.28"/><material use="skirt"/><profile use="solebar"/></extrusion>
    <model use="face"/>
    <model use="coupler"><position y="0.66" z="-9.666"/><rotation yaw="180"/></model>
    <model>
      <material use="underframe"/>
      <!-- The ribs that keep one car from climbing another, and the guard over the rails. -->
      <repeat count="2">
        <step x="1.56"/><position x="-0.78" y="0.8" z="-9.3"/>
        <box bevel="0.04"><size x="0.62" y="0.3" z="0.5"/></box>
        <repeat count="3"><step y="0.07"/><box><size x="0.48" y="0.03" z="0.1"/><position y="-0.07" z="-0.27"/></box></repeat>
      </repeat>
      <plate thickness="0.06" bevel="0.02">
        <position z="-8.95"/><rotation yaw="180" pitch="-6"/>
        <profile mirror="true"><point x="1.12" y="0.86"/><point x="1.05" y="0.4"/><point x="0.85" y="0.12" rounding="0.05"/></profile>
      </plate>
    </model>
    <box bevel="0.02"><size x="0.06" y="0.1" z="0.3"/><position x="0.5" y="3.62" z="-8.3"/><material use="window-frame"/></box>
  </model>
</file>
