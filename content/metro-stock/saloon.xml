<!-- The cars from inside. Parts of a side lie on the car's right. -->
<file type="lib">
  <material name="lining"><diffuse hex="#e4e2dc"/> <roughness value="0.5"/></material>
  <material name="lining-trim"><diffuse hex="#9aa0a6"/> <roughness value="0.5"/></material>
  <material name="door-lining"><diffuse hex="#b9bdc2"/> <roughness value="0.35"/></material>
  <material name="moquette"><diffuse><texture src="textures/moquette.svg" tile="0.16"/></diffuse> <roughness value="1"/></material>
  <material name="lino"><diffuse hex="#4a4f57"><texture src="textures/lino.svg" tile="0.7"/></diffuse> <roughness value="0.45"/></material>
  <material name="handrail"><diffuse hex="#f5b81c"/> <roughness value="0.25"/></material>
  <material name="screen-glass" two-sided="true"><diffuse hex="#7fa5a8"/> <roughness value="0.3"/> <transparency value="0.93"/></material>
  <material name="saloon-light"><diffuse hex="#fff"/> <emissive hex="#fff8ea" strength="2.6"/></material>

  <profile name="rod"><point x="-0.018"/><point x="-0.013" y="0.013"/><point y="0.018"/><point x="0.013" y="0.013"/><point x="0.018"/><point x="0.013" y="-0.013"/><point y="-0.018"/><point x="-0.013" y="-0.013"/></profile>
  <model name="pole"><extrusion length="2.2"><profile use="rod"/><position y="2.22"/><rotation pitch="90"/><material use="handrail"/></extrusion></model>

  <model name="seat">
    <extrusion length="0.44">
      <profile><point x="0.8" y="1.5"/><point x="0.8" y="1.55"/><point x="0.83" y="1.58"/><point x="1.14" y="1.55"/><point x="1.19" y="2"/><point x="1.22" y="2.04"/><point x="1.27" y="2.03"/><point x="1.27" y="1.5"/></profile>
      <material use="moquette"/>
    </extrusion>
  </model>

  <!-- A metre of wall under and over a window, to be stretched. -->
  <model name="lining">
    <box><size x="0.04" y="0.86" z="1"/><position x="1.295" y="1.55"/><material use="lining"/></box>
    <box><size x="0.07" y="0.025" z="1"/><position x="1.28" y="1.99"/><material use="lining-trim"/></box>
    <box><size x="0.04" y="0.14" z="1"/><position x="1.295" y="2.95"/><material use="lining"/></box>
    <box><size x="0.3" y="0.38" z="0.9"/><position x="1.12" y="1.31"/><material use="underframe"/></box>
  </model>
  <model name="pillar-lining"><box><size x="0.05" y="0.9" z="0.3"/><position x="1.29" y="2.43"/><material use="lining"/></box></model>

  <!-- The end of a row of seats, beside a door. -->
  <model name="draught-screen">
    <box><size x="0.5" y="0.62" z="0.03"/><position x="1.03" y="1.7"/><material use="lining-trim"/></box>
    <plane><size x="0.48" z="0.85"/><position x="1.03" y="2.43"/><rotation pitch="90"/><material use="screen-glass"/></plane>
    <model use="pole"><position x="0.77"/></model>
  </model>

  <model name="seat-bay">
    <model use="lining"><scale z="3.1"/></model>
    <repeat count="2"><step z="2.8"/><position z="-1.4"/><model use="pillar-lining"/></repeat>
    <repeat count="2"><step z="2.84"/><position z="-1.42"/><model use="draught-screen"/></repeat>
    <repeat count="6"><step z="0.46"/><model use="seat"><position z="-1.15"/></model></repeat>
    <extrusion length="2.84"><profile use="rod"/><position x="0.77" y="2.98"/><material use="handrail"/></extrusion>
    <plane><size x="2.5" z="0.3"/><position x="1.135" y="3.135"/><rotation yaw="-90" pitch="141"/><material><diffuse><texture src="textures/adverts.svg"/></diffuse></material></plane>
  </model>

  <profile name="ceiling" closed="false"><point x="1.34" y="3.02"/><point x="1.28" y="3.02"/><point x="0.95" y="3.29"/><point x="0.5" y="3.34"/><point x="-0.5" y="3.34"/><point x="-0.95" y="3.29"/><point x="-1.28" y="3.02"/><point x="-1.34" y="3.02"/></profile>

  <!-- A metre of floor and ceiling, to be stretched. -->
  <model name="floor-and-ceiling">
    <box><size x="2.68" y="0.02" z="1"/><position y="1.115"/><material use="lino"/></box>
    <extrusion length="1"><profile use="ceiling"/><material use="lining"/></extrusion>
    <box><size x="0.3" y="0.02" z="1"/><position y="3.335"/><material use="lining-trim"/></box>
    <repeat count="2"><step x="1.16"/><box><size x="0.12" y="0.04" z="1"/><position x="-0.58" y="3.315"/><material use="saloon-light"/></box></repeat>
  </model>

  <model name="saloon">
    <part inside="0.72">
      <model use="floor-and-ceiling"><scale z="14.9"/></model>
      <repeat count="2">
        <step yaw="180"/>
        <repeat count="3"><step z="4.5"/><model use="seat-bay"><position z="-4.5"/></model></repeat>
        <repeat count="4">
          <step z="4.5"/><position z="-6.75"/>
          <plane><size x="1.5" z="0.26"/><position x="1.135" y="3.135"/><rotation yaw="-90" pitch="141"/><material><diffuse><texture src="textures/route-map.svg"/></diffuse></material></plane>
          <box><size x="0.12" y="0.006" z="1.4"/><position x="1.29" y="1.127"/><material use="handrail"/></box>
        </repeat>
      </repeat>
      <repeat count="4"><step z="4.5"/><model use="pole"><position z="-6.75"/></model></repeat>
      <repeat count="3"><step z="4.5"/><box><size x="1.9" y="0.012" z="0.03"/><position y="3.3" z="-4.5"/><material use="lining-trim"/></box></repeat>
    </part>
  </model>

  <!-- A wall that faces +z, with a door and a display. -->
  <model name="bulkhead">
    <box><size x="2.64" y="2.2" z="0.02"/><position y="2.22"/><material use="lining"/></box>
    <box><size x="0.78" y="1.9" z="0.04"/><position y="2.07"/><material use="door-lining"/></box>
    <box><size x="0.44" y="0.8" z="0.05"/><position y="2.45"/><material use="gloss-black"/></box>
    <box><size x="0.03" y="0.16" z="0.1"/><position x="0.3" y="2"/><material use="underframe"/></box>
    <box><size x="1.2" y="0.2" z="0.06"/><position y="3.16"/><material use="underframe"/></box>
  </model>

  <model name="end-seats">
    <position z="8.425"/>
    <model use="lining"><scale z="1.95"/></model>
    <repeat count="2"><step z="1.65"/><model use="pillar-lining"><position z="-0.825"/></model></repeat>
    <model use="draught-screen"><position z="-0.92"/></model>
    <repeat count="4"><step z="0.455"/><model use="seat"><position z="-0.665"/></model></repeat>
  </model>

  <model name="saloon-end">
    <part inside="0.72">
      <model use="floor-and-ceiling"><position z="8.41"/><scale z="1.92"/></model>
      <model use="end-seats"/>
      <model use="end-seats"><scale x="-1"/></model>
      <repeat count="2"><step x="1.93"/><box><size x="0.71" y="2.2" z="0.02"/><position x="-0.965" y="2.22" z="9.34"/><material use="lining"/></box></repeat>
      <box><size x="1.22" y="0.32" z="0.02"/><position y="3.19" z="9.34"/><material use="lining"/></box>
    </part>
  </model>

  <model name="cab-partition">
    <part inside="0.72">
      <model use="bulkhead"><position z="-7.435"/></model>
      <readout text="{DESTINATION}"><size x="1.1" y="0.15"/><position y="3.16" z="-7.4"/></readout>
    </part>
  </model>
</file>
