<!-- The cars from inside. Parts of a side lie on the car's right. -->
<file type="lib">
  <material name="lining">
    <diffuse hex="#dcdad3"/> <roughness value="0.42"/>
    <wear blend="shade" amount="0.2" projected="true"><texture src="textures/scuffs.svg" tile="1.7"/></wear>
  </material>
  <material name="ceiling-panels" use="lining"><wear><texture src="textures/ceiling.svg" tile="4" tile-height="1.125"/></wear></material>
  <material name="lining-trim"><diffuse hex="#8f969d"/> <roughness value="0.4"/> <metalness value="0.2"/></material>
  <material name="door-lining"><diffuse hex="#b9bdc2"/> <roughness value="0.35"/></material>
  <material name="door-inside" use="door-lining"><wear roughness="0.6"><texture src="textures/door-inside.svg"/></wear></material>
  <material name="moquette"><diffuse><texture src="textures/moquette.svg" tile="0.16"/></diffuse> <roughness value="1"/></material>
  <material name="cushion" use="moquette"><wear><texture src="textures/cushion.svg"/></wear></material>
  <material name="lino">
    <diffuse hex="#5a5f68"><texture src="textures/lino.svg" tile="0.7"/></diffuse> <roughness value="0.4"/>
    <wear roughness="0.85"><texture src="textures/floor-wear.svg" tile="2.68" tile-height="4.5"/></wear>
  </material>
  <material name="adverts"><diffuse><texture src="textures/adverts.svg"/></diffuse> <roughness value="0.3"/></material>
  <material name="route-map"><diffuse><texture src="textures/route-map.svg"/></diffuse> <roughness value="0.3"/></material>
  <material name="handrail"><diffuse hex="#f5b81c"/> <roughness value="0.25"/></material>
  <material name="screen-glass" two-sided="true"><diffuse hex="#7fa5a8"/> <roughness value="0.3"/> <transparency value="0.93"/></material>
  <material name="saloon-light"><diffuse hex="#fff"/> <emissive hex="#fff8ea" strength="3.2"/></material>
  <material name="diffuser" use="saloon-light"><emissive hex="#fff8ea" strength="3.2"><texture src="textures/diffuser.svg" tile="1.125"/></emissive></material>

  <profile name="rod"><point x="-0.018"/><point x="-0.013" y="0.013"/><point y="0.018"/><point x="0.013" y="0.013"/><point x="0.018"/><point x="0.013" y="-0.013"/><point y="-0.018"/><point x="-0.013" y="-0.013"/></profile>
  <model name="pole"><extrusion length="2.2"><profile use="rod"/><position y="2.22"/><rotation pitch="90"/><material use="handrail"/></extrusion></model>

  <model name="seat">
    <extrusion length="0.425">
      <material use="cushion"/>
      <profile>
        <point x="0.81" y="1.51"/><point x="0.795" y="1.55"/><point x="0.81" y="1.578"/><point x="0.85" y="1.588"/><point x="1.1" y="1.558"/>
        <point x="1.155" y="1.57"/><point x="1.135" y="1.7"/><point x="1.14" y="1.8"/><point x="1.185" y="2"/><point x="1.205" y="2.03"/><point x="1.24" y="2.03"/>
        <point x="1.22" y="1.51"/>
      </profile>
    </extrusion>
  </model>
  <!-- A metre of the shell that the cushions lie in, and of the heater under it, to be stretched. -->
  <model name="seat-shell">
    <extrusion length="1">
      <material use="lining-trim"/>
      <profile closed="false">
        <point x="1.1" y="1.42"/><point x="0.83" y="1.47"/><point x="0.79" y="1.5"/><point x="0.795" y="1.53"/><point x="1.17" y="1.53"/><point x="1.215" y="2.04"/>
        <point x="1.25" y="2.055"/><point x="1.275" y="2.04"/>
      </profile>
    </extrusion>
    <box><size x="0.2" y="0.32" z="1"/><position x="1.17" y="1.28"/><material use="slotted"/></box>
  </model>

  <!-- A metre of wall under and over a window, to be stretched. -->
  <model name="lining">
    <box><size x="0.04" y="0.86" z="1"/><position x="1.295" y="1.55"/><material use="lining"/></box>
    <box><size x="0.07" y="0.025" z="1"/><position x="1.28" y="1.99"/><material use="lining-trim"/></box>
    <box><size x="0.04" y="0.14" z="1"/><position x="1.295" y="2.95"/><material use="lining"/></box>
    <model use="seat-shell"><scale z="0.92"/></model>
  </model>
  <model name="pillar-lining"><box><size x="0.05" y="0.9" z="0.3"/><position x="1.29" y="2.43"/><material use="lining"/></box></model>

  <model name="bay-window">
    <plate thickness="0.088">
      <position x="1.302" y="2.43"/><rotation yaw="-90"/><material use="lining-trim"/>
      <profile><rectangle width="2.56" height="0.94"/></profile>
      <profile><rectangle width="2.44" height="0.82" rounding="0.1"/></profile>
    </plate>
  </model>
  <model name="end-window">
    <plate thickness="0.088">
      <position x="1.302" y="2.43" z="8.425"/><rotation yaw="-90"/><material use="lining-trim"/>
      <profile><rectangle width="1.41" height="0.94"/></profile>
      <profile><rectangle width="1.29" height="0.82" rounding="0.1"/></profile>
    </plate>
  </model>

  <!-- The end of a row of seats, beside a door. -->
  <model name="draught-screen">
    <plate thickness="0.035">
      <material use="lining-trim"/>
      <profile>
        <point x="1.28" y="2.08"/><point x="0.79" y="1.9" rounding="0.12"/><point x="0.79" y="1.44"/><point x="1.05" y="1.38"/><point x="1.28" y="1.13"/>
      </profile>
    </plate>
    <plane><size x="0.46" z="0.95"/><position x="1.04" y="2.4"/><rotation pitch="90"/><material use="screen-glass"/></plane>
    <tube radius="0.012" sides="4"><material use="cab-metal"/><point x="0.77" y="2.87"/><point x="1.28" y="2.87"/></tube>
    <model use="pole"><position x="0.77"/></model>
  </model>

  <!-- It hangs from a rail at the origin. -->
  <model name="strap">
    <box><size x="0.006" y="0.15" z="0.03"/><position y="-0.06"/><material use="window-frame"/></box>
    <tube radius="0.009" sides="4">
      <material use="lining-trim"/><point y="-0.125"/><point y="-0.23" z="-0.065"/><point y="-0.25" z="-0.05"/><point y="-0.25" z="0.05"/>
      <point y="-0.23" z="0.065"/><point y="-0.125"/>
    </tube>
  </model>

  <model name="seat-bay">
    <model use="lining"><scale z="3.1"/></model>
    <repeat count="2"><step z="2.8"/><position z="-1.4"/><model use="pillar-lining"/></repeat>
    <repeat count="2"><step z="2.84"/><position z="-1.42"/><model use="draught-screen"/></repeat>
    <repeat count="6"><step z="0.46"/><model use="seat"><position z="-1.15"/></model></repeat>
    <extrusion length="2.84"><profile use="rod"/><position x="0.77" y="2.98"/><material use="handrail"/></extrusion>
    <repeat count="3"><step z="0.9"/><model use="strap" dressing="10"><position x="0.77" y="2.98" z="-0.9"/></model></repeat>
    <model>
      <position x="1.125" y="3.128"/><rotation yaw="-90" pitch="51"/>
      <box><size x="2.62" y="0.33" z="0.012"/><material use="lining-trim"/></box>
      <plane readable="true"><size x="2.58" z="0.3"/><position z="0.008"/><rotation pitch="90"/><material use="adverts"/></plane>
    </model>
  </model>

  <profile name="ceiling" closed="false"><point x="1.34" y="3.02"/><point x="1.28" y="3.02"/><point x="0.95" y="3.29"/><point x="0.5" y="3.34"/><point x="-0.5" y="3.34"/><point x="-0.95" y="3.29"/><point x="-1.28" y="3.02"/><point x="-1.34" y="3.02"/></profile>

  <!-- A metre of floor and ceiling, to be stretched. -->
  <model name="floor-and-ceiling">
    <box><size x="2.68" y="0.02" z="1"/><position y="1.115"/><material use="lino"/></box>
    <extrusion length="1"><material use="ceiling-panels"/><profile use="ceiling"/></extrusion>
    <extrusion length="1">
      <material use="ceiling-panels"/>
      <profile closed="false">
        <point x="0.36" y="3.34"/><point x="0.3" y="3.29"/><point x="0.15" y="3.275"/><point x="-0.15" y="3.275"/><point x="-0.3" y="3.29"/>
        <point x="-0.36" y="3.34"/>
      </profile>
    </extrusion>
    <repeat count="2">
      <step yaw="180"/>
      <plane><size x="0.16" z="1"/><position x="0.42" y="3.33"/><rotation roll="180"/><material use="slotted"/></plane>
      <!-- A trough, and the diffuser in it. -->
      <extrusion length="1">
        <material use="lining-trim"/>
        <profile closed="false"><point x="0.72" y="3.32"/><point x="0.69" y="3.29"/><point x="0.51" y="3.3"/><point x="0.5" y="3.34"/></profile>
      </extrusion>
      <extrusion length="1">
        <material use="diffuser"/>
        <profile closed="false">
          <point x="0.665" y="3.293"/><point x="0.64" y="3.275"/><point x="0.6" y="3.27"/><point x="0.56" y="3.279"/><point x="0.535" y="3.3"/>
        </profile>
      </extrusion>
    </repeat>
  </model>

  <!-- Round the doorway on the right: its posts, the cover of its engine, and its sill. -->
  <model name="door-surround">
    <repeat count="2">
      <step z="1.44"/><position z="-0.72"/>
      <box><size x="0.1" y="1.9" z="0.06"/><position x="1.3" y="2.07"/><material use="lining-trim"/></box>
      <tube radius="0.014" sides="6">
        <material use="handrail"/><point x="1.25" y="2.6"/><point x="1.19" y="2.56"/><point x="1.19" y="1.94"/><point x="1.25" y="1.9"/>
      </tube>
    </repeat>
    <extrusion length="1.62">
      <material use="lining"/>
      <profile>
        <point x="1.35" y="2.98"/><point x="1.17" y="2.98"/><point x="1.13" y="3"/><point x="0.95" y="3.24"/><point x="0.95" y="3.3"/><point x="1.3" y="3.1"/>
      </profile>
    </extrusion>
    <plane readable="true"><size x="1.5" z="0.26"/><position x="1.037" y="3.118"/><rotation yaw="-90" pitch="127"/><material use="route-map"/></plane>
    <plane><size x="0.16" z="1.38"/><position x="1.26" y="1.128"/><material use="slotted"/></plane>
    <plane><size x="0.05" z="1.38"/><position x="1.155" y="1.128"/><material use="handrail"/></plane>
  </model>

  <model name="saloon">
    <part inside="0.72">
      <model use="floor-and-ceiling"><scale z="14.9"/></model>
      <repeat count="2">
        <step yaw="180"/>
        <repeat count="3"><step z="4.5"/><model use="seat-bay"><position z="-4.5"/></model></repeat>
        <repeat count="3"><step z="4.5"/><model use="bay-window" dressing="45"><position z="-4.5"/></model></repeat>
        <repeat count="4"><step z="4.5"/><model use="door-surround" dressing="20"><position z="-6.75"/></model></repeat>
      </repeat>
      <repeat count="4">
        <step z="4.5"/><position z="-6.75"/>
        <model use="pole"/>
        <lathe sides="8">
          <material use="cab-metal"/><profile closed="false"><point x="0.02" y="1.19"/><point x="0.026" y="1.14"/><point x="0.055" y="1.125"/></profile>
        </lathe>
        <lathe sides="8">
          <material use="cab-metal"/><profile closed="false"><point x="0.055" y="3.275"/><point x="0.026" y="3.26"/><point x="0.02" y="3.2"/></profile>
        </lathe>
      </repeat>
      <part glow="DOOR_WARNING &amp; TIME % 0.5 &lt; 0.3">
        <repeat count="2">
          <step x="2.42"/>
          <repeat count="4"><step z="4.5"/><box><size x="0.05" y="0.02" z="0.3"/><position x="-1.21" y="2.975" z="-6.75"/><material use="red-lens"/></box></repeat>
        </repeat>
      </part>
    </part>
  </model>

  <!-- A wall that faces +z, with a door and a display. -->
  <model name="bulkhead">
    <box><size x="2.64" y="2.2" z="0.02"/><position y="2.22"/><material use="lining"/></box>
    <box><size x="0.78" y="1.9" z="0.04"/><position y="2.07"/><material use="door-lining"/></box>
    <box><size x="0.44" y="0.8" z="0.05"/><position y="2.45"/><material use="gloss-black"/></box>
    <box><size x="0.03" y="0.16" z="0.1"/><position x="0.3" y="2"/><material use="underframe"/></box>
    <box bevel="0.015"><size x="1.2" y="0.2" z="0.06"/><position y="3.16"/><material use="window-frame"/></box>
    <box><size x="2.6" y="0.16" z="0.03"/><position y="1.2"/><material use="brushed-steel"/></box>
    <plane readable="true"><size x="0.51" z="0.36"/><position x="0.82" y="2.55" z="0.012"/><rotation pitch="90"/><material use="notices"/></plane>
    <box bevel="0.01"><size x="0.14" y="0.24" z="0.06"/><position x="-0.6" y="2.5"/><material use="signal-red"/></box>
    <plane><size x="0.1" z="0.1"/><position x="-0.6" y="2.54" z="0.031"/><rotation pitch="90"/><material use="perforated"/></plane>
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
      <model use="end-window" dressing="45"/>
      <model use="end-window" dressing="45"><scale x="-1"/></model>
      <repeat count="2"><step x="1.93"/><box><size x="0.71" y="2.2" z="0.02"/><position x="-0.965" y="2.22" z="9.34"/><material use="lining"/></box></repeat>
      <model dressing="15">
        <position z="9.328"/><rotation yaw="180"/>
        <plane readable="true"><size x="0.51" z="0.36"/><position x="0.96" y="2.55"/><rotation pitch="90"/><material use="notices"/></plane>
        <box><size x="0.14" y="0.24" z="0.08"/><position x="-0.9" y="2.5"/><material use="signal-red"/></box>
        <plane><size x="0.1" z="0.1"/><position x="-0.9" y="2.54" z="0.041"/><rotation pitch="90"/><material use="perforated"/></plane>
        <plane><size x="1.12" z="0.16"/><position y="3.16"/><rotation pitch="90"/><material use="slotted"/></plane>
      </model>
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
