<!-- What stands in a street, and what drives along it. The road is to the −x of what stands by it. -->
<file type="lib">
  <material name="street-iron"><diffuse hex="#343a3c"/> <roughness value="0.5"/></material>
  <model name="street-lamp">
    <material use="street-iron"/>
    <tube radius="0.08" sides="3"><point y="-0.3"/><point y="6.6"/><point x="-1.2" y="7.2"/></tube>
    <box><size x="0.8" y="0.1" z="0.32"/><position x="-1.4" y="7.24"/></box>
    <box><size x="0.66" y="0.12" z="0.28"/><position x="-1.44" y="7.14"/><material><diffuse hex="#d8d4c8"/> <emissive hex="#ffd9a0" strength="6" night="true"/></material></box>
    <lamp hex="#ffcc8c" brightness="220" range="17"><position x="-1.6" y="7"/></lamp>
  </model>
  <model name="litter-bin"><cylinder sides="6"><radius value="0.26"/><height value="0.95"/><position y="0.47"/><material use="street-iron"/></cylinder></model>
  <model name="post-box"><box><size x="0.45" y="1.35" z="0.55"/><position y="0.67"/><material><diffuse hex="#d9a514"/> <roughness value="0.4"/></material></box></model>
  <model name="parking-sign">
    <tube radius="0.035" sides="3"><point/><point y="2.8"/><material use="galvanised"/></tube>
    <box><size x="0.5" y="0.6" z="0.08"/><position y="2.5"/><material><diffuse hex="#1f56a8"/> <roughness value="0.4"/></material></box>
  </model>

  <material name="coachwork"><diffuse hex="#ffffff"/> <roughness value="0.25"/> <ior value="1.8"/></material>
  <material name="car-glass"><diffuse hex="#10161c"/> <roughness value="0.21"/> <ior value="2"/></material>
  <material name="bus-glass" use="car-glass"><emissive hex="#e8f0e0" strength="0.35" night="true"/></material>
  <material name="tyre"><diffuse hex="#19191a"/> <roughness value="0.85"/></material>
  <material name="wheel-trim"><diffuse hex="#a8acb0"/> <roughness value="0.4"/></material>
  <material name="lamp-lens"><diffuse hex="#dfe6ea"/> <roughness value="0.25"/></material>
  <material name="tail-lens"><diffuse hex="#8c1010"/> <roughness value="0.25"/></material>
  <material name="number-plate"><diffuse hex="#e4e4dc"/></material>

  <!-- These are 2 m wide and 1 m high, or 1 m in radius, to be scaled. -->
  <profile name="car-body" mirror="true"><point y="1"/><point x="0.82" y="0.96"/><point x="0.98" y="0.76"/><point x="1" y="0.3"/><point x="0.94"/></profile>
  <profile name="car-cabin" mirror="true"><point x="0.8" y="1"/><point x="1"/></profile>
  <profile name="van-body" mirror="true"><point x="0.8" y="1"/><point x="0.95" y="0.94"/><point x="1" y="0.45"/><point x="0.98"/></profile>
  <model name="road-axle">
    <cylinder sides="10"><radius value="1"/><height value="2"/><rotation roll="90"/><material use="tyre"/></cylinder>
    <cylinder sides="7"><radius value="0.62"/><height value="2.02"/><rotation roll="90"/><material use="wheel-trim"/></cylinder>
  </model>

  <model name="saloon-car">
    <material use="coachwork"/>
    <loft>
      <profile use="car-body"><position y="0.28" z="-2.25"/><scale x="0.74" y="0.44"/></profile>
      <profile use="car-body"><position y="0.2" z="-1.9"/><scale x="0.87" y="0.62"/></profile>
      <profile use="car-body"><position y="0.2" z="-0.95"/><scale x="0.89" y="0.77"/></profile>
      <profile use="car-body"><position y="0.2" z="1.6"/><scale x="0.89" y="0.82"/></profile>
      <profile use="car-body"><position y="0.3" z="2.25"/><scale x="0.79" y="0.67"/></profile>
    </loft>
    <loft><material use="car-glass"/>
      <profile use="car-cabin"><position y="0.9" z="-1.05"/><scale x="0.76" y="0.04"/></profile>
      <profile use="car-cabin"><position y="0.9" z="-0.3"/><scale x="0.8" y="0.51"/></profile>
      <profile use="car-cabin"><position y="0.9" z="0.9"/><scale x="0.8" y="0.50"/></profile>
      <profile use="car-cabin"><position y="0.95" z="1.7"/><scale x="0.75" y="0.04"/></profile>
    </loft>
    <box><size x="1.3" y="0.05" z="1.28"/><position y="1.42" z="0.3"/></box>
    <tube radius="0.045" sides="4"><point x="0.76" y="0.92" z="-1.02"/><point x="0.63" y="1.41" z="-0.3"/></tube>
    <tube radius="0.045" sides="4"><point x="-0.76" y="0.92" z="-1.02"/><point x="-0.63" y="1.41" z="-0.3"/></tube>
    <tube radius="0.05" sides="4"><point x="0.78" y="0.92" z="0.3"/><point x="0.62" y="1.41" z="0.34"/></tube>
    <tube radius="0.05" sides="4"><point x="-0.78" y="0.92" z="0.3"/><point x="-0.62" y="1.41" z="0.34"/></tube>
    <tube radius="0.08" sides="4"><point x="0.73" y="0.97" z="1.6"/><point x="0.6" y="1.39" z="0.88"/></tube>
    <tube radius="0.08" sides="4"><point x="-0.73" y="0.97" z="1.6"/><point x="-0.6" y="1.39" z="0.88"/></tube>
    <repeat count="2"><step z="2.7"/><model use="road-axle"><position y="0.33" z="-1.4"/><scale x="0.9" y="0.33" z="0.33"/></model></repeat>
    <repeat count="2"><step x="-1.08"/><box><size x="0.34" y="0.12" z="0.1"/><position x="0.54" y="0.64" z="-2.21"/><material use="lamp-lens"/></box></repeat>
    <repeat count="2"><step x="-1.08"/><box><size x="0.36" y="0.12" z="0.1"/><position x="0.54" y="0.82" z="2.21"/><material use="tail-lens"/></box></repeat>
    <box><size x="1.26" y="0.13" z="4.53"/><position y="0.36"/><material use="tyre"/></box>
    <box><size x="0.46" y="0.11" z="4.56"/><position y="0.48"/><material use="number-plate"/></box>
  </model>
  <model name="hatchback">
    <material use="coachwork"/>
    <loft>
      <profile use="car-body"><position y="0.28" z="-2"/><scale x="0.72" y="0.48"/></profile>
      <profile use="car-body"><position y="0.2" z="-1.7"/><scale x="0.85" y="0.66"/></profile>
      <profile use="car-body"><position y="0.2" z="-0.95"/><scale x="0.87" y="0.80"/></profile>
      <profile use="car-body"><position y="0.2" z="1.6"/><scale x="0.87" y="0.86"/></profile>
      <profile use="car-body"><position y="0.3" z="2"/><scale x="0.8" y="0.72"/></profile>
    </loft>
    <loft><material use="car-glass"/>
      <profile use="car-cabin"><position y="0.93" z="-1.1"/><scale x="0.74" y="0.04"/></profile>
      <profile use="car-cabin"><position y="0.93" z="-0.3"/><scale x="0.78" y="0.56"/></profile>
      <profile use="car-cabin"><position y="0.93" z="1.5"/><scale x="0.78" y="0.54"/></profile>
      <profile use="car-cabin"><position y="0.98" z="1.93"/><scale x="0.73" y="0.04"/></profile>
    </loft>
    <box><size x="1.27" y="0.05" z="1.95"/><position y="1.5" z="0.62"/></box>
    <tube radius="0.045" sides="4"><point x="0.74" y="0.95" z="-1.07"/><point x="0.62" y="1.49" z="-0.3"/></tube>
    <tube radius="0.045" sides="4"><point x="-0.74" y="0.95" z="-1.07"/><point x="-0.62" y="1.49" z="-0.3"/></tube>
    <tube radius="0.05" sides="4"><point x="0.76" y="0.95" z="0.4"/><point x="0.6" y="1.49" z="0.44"/></tube>
    <tube radius="0.05" sides="4"><point x="-0.76" y="0.95" z="0.4"/><point x="-0.6" y="1.49" z="0.44"/></tube>
    <tube radius="0.1" sides="4"><point x="0.7" y="1" z="1.78"/><point x="0.58" y="1.45" z="1.44"/></tube>
    <tube radius="0.1" sides="4"><point x="-0.7" y="1" z="1.78"/><point x="-0.58" y="1.45" z="1.44"/></tube>
    <repeat count="2"><step z="2.55"/><model use="road-axle"><position y="0.32" z="-1.25"/><scale x="0.88" y="0.32" z="0.32"/></model></repeat>
    <repeat count="2"><step x="-1.04"/><box><size x="0.34" y="0.12" z="0.1"/><position x="0.52" y="0.68" z="-1.96"/><material use="lamp-lens"/></box></repeat>
    <repeat count="2"><step x="-1.14"/><box><size x="0.26" y="0.2" z="0.1"/><position x="0.57" y="0.9" z="1.96"/><material use="tail-lens"/></box></repeat>
    <box><size x="1.23" y="0.13" z="4.03"/><position y="0.36"/><material use="tyre"/></box>
    <box><size x="0.46" y="0.11" z="4.06"/><position y="0.48"/><material use="number-plate"/></box>
  </model>
  <model name="van">
    <material use="coachwork"/>
    <loft>
      <profile use="van-body"><position y="0.3" z="-2.6"/><scale x="0.84" y="0.65"/></profile>
      <profile use="van-body"><position y="0.25" z="-2.3"/><scale x="0.95" y="0.87"/></profile>
      <profile use="van-body"><position y="0.25" z="-1.8"/><scale x="0.97" y="1.05"/></profile>
      <profile use="van-body"><position y="0.25" z="-1.15"/><scale x="0.97" y="1.87"/></profile>
      <profile use="van-body"><position y="0.25" z="-0.7"/><scale x="0.97" y="2.05"/></profile>
      <profile use="van-body"><position y="0.28" z="2.6"/><scale x="0.97" y="2.02"/></profile>
    </loft>
    <loft><material use="car-glass"/>
      <profile use="van-body"><position y="1.28" z="-1.8"/><scale x="0.9" y="0.06"/></profile>
      <profile use="van-body"><position y="1.28" z="-1.28"/><scale x="0.9" y="0.72"/></profile>
      <profile use="van-body"><position y="1.28" z="-1.1"/><scale x="0.9" y="0.72"/></profile>
    </loft>
    <box><size x="1.95" y="0.52" z="0.8"/><position y="1.6" z="-0.85"/><material use="car-glass"/></box>
    <box><size x="1.3" y="0.45" z="0.04"/><position y="1.7" z="2.6"/><material use="car-glass"/></box>
    <box><size x="1.96" y="0.12" z="2"/><position y="0.55"/><material use="tyre"/></box>
    <repeat count="2"><step z="3.25"/><model use="road-axle"><position y="0.36" z="-1.7"/><scale x="0.98" y="0.36" z="0.36"/></model></repeat>
    <repeat count="2"><step x="-1.32"/><box><size x="0.34" y="0.12" z="0.1"/><position x="0.66" y="0.84" z="-2.56"/><material use="lamp-lens"/></box></repeat>
    <repeat count="2"><step x="-1.54"/><box><size x="0.14" y="0.45" z="0.1"/><position x="0.77" y="1.1" z="2.56"/><material use="tail-lens"/></box></repeat>
    <box><size x="1.44" y="0.13" z="5.23"/><position y="0.36"/><material use="tyre"/></box>
    <box><size x="0.46" y="0.11" z="5.26"/><position y="0.48"/><material use="number-plate"/></box>
  </model>
  <model name="bus">
    <material use="coachwork"/>
    <loft>
      <profile use="van-body"><position y="0.32" z="-5.5"/><scale x="1.18" y="2.58"/></profile>
      <profile use="van-body"><position y="0.3" z="-5.2"/><scale x="1.25" y="2.70"/></profile>
      <profile use="van-body"><position y="0.3" z="5.3"/><scale x="1.25" y="2.70"/></profile>
      <profile use="van-body"><position y="0.4" z="5.5"/><scale x="1.2" y="2.52"/></profile>
    </loft>
    <box><size x="2.52" y="1.1" z="10.1"/><position y="1.9" z="-0.1"/><material use="bus-glass"/></box>
    <box><size x="2.1" y="1.3" z="0.06"/><position y="1.75" z="-5.5"/><material use="car-glass"/></box>
    <box><size x="1.9" y="0.75" z="0.06"/><position y="2.1" z="5.5"/><material use="bus-glass"/></box>
    <repeat count="6"><step z="1.5"/><box><size x="2.54" y="1.12" z="0.1"/><position y="1.9" z="-3.8"/><material use="tyre"/></box></repeat>
    <repeat count="2"><step z="5"/><box><size x="2.53" y="1" z="1.1"/><position y="0.9" z="-4.5"/><material use="car-glass"/></box></repeat>
    <box><size x="1.7" y="0.26" z="2.6"/><position y="3.1" z="-0.8"/><material use="number-plate"/></box>
    <sign text="14  Centre" weight="700"><size x="1.7" y="0.28"/><position y="2.62" z="-5.51"/><rotation yaw="180"/><ink hex="#ffb020"/><board hex="#111"/></sign>
    <repeat count="2"><step z="5.9"/><model use="road-axle"><position y="0.48" z="-3"/><scale x="1.27" y="0.48" z="0.48"/></model></repeat>
    <repeat count="2"><step x="-1.8"/><box><size x="0.34" y="0.12" z="0.1"/><position x="0.9" y="0.75" z="-5.46"/><material use="lamp-lens"/></box></repeat>
    <repeat count="2"><step x="-1.98"/><box><size x="0.18" y="0.5" z="0.1"/><position x="0.99" y="1.1" z="5.46"/><material use="tail-lens"/></box></repeat>
    <box><size x="1.8" y="0.13" z="11.03"/><position y="0.36"/><material use="tyre"/></box>
    <box><size x="0.46" y="0.11" z="11.06"/><position y="0.48"/><material use="number-plate"/></box>
  </model>
</file>
