<!-- The small things on the cab's walls, drawn from the driver's eye. -->
<file type="lib">
  <material name="running-card"><diffuse><texture src="textures/running-card.svg"/></diffuse> <roughness value="0.35"/></material>
  <material name="notices"><diffuse><texture src="textures/notices.svg"/></diffuse> <roughness value="0.35"/></material>
  <material name="door-warning"><diffuse><texture src="textures/door-warning.svg"/></diffuse> <roughness value="0.35"/></material>
  <material name="breaker-labels"><diffuse><texture src="textures/breaker-labels.svg"/></diffuse> <roughness value="0.35"/></material>

  <!-- These face +z. -->
  <model name="sun-blind">
    <tube radius="0.03" sides="10"><material use="cab-trim"/><point x="-0.8" y="0.25" z="0.02"/><point x="0.8" y="0.25" z="0.02"/></tube>
    <repeat count="2">
      <step x="1.6"/><position x="-0.8" y="0.25" z="0.015"/><box bevel="0.006"><size x="0.024" y="0.08" z="0.08"/><material use="brushed-steel"/></box>
    </repeat>
    <box><size x="1.54" y="0.25" z="0.002"/><position y="0.125"/><material use="blind-cloth"/></box>
    <box bevel="0.005"><size x="1.6" y="0.018" z="0.014"/><material use="brushed-steel"/></box>
    <box bevel="0.004"><size x="0.09" y="0.016" z="0.02"/><position y="-0.012" z="0.004"/><material use="cab-trim"/></box>
  </model>
  <model name="card-holder">
    <box bevel="0.003"><size x="0.17" y="0.25" z="0.008"/><material use="cab-trim"/></box>
    <plane><size x="0.152" z="0.215"/><position y="-0.008" z="0.0046"/><rotation pitch="90"/><material use="running-card"/></plane>
    <box bevel="0.003"><size x="0.07" y="0.022" z="0.014"/><position y="0.106" z="0.008"/><material use="cab-metal"/></box>
  </model>
  <model name="breaker-row">
    <box bevel="0.004"><size x="0.44" y="0.06" z="0.03"/><material><diffuse hex="#d8d6cc"/> <roughness value="0.4"/></material></box>
    <plane><size x="0.44" z="0.11"/><position y="0.012" z="0.001"/><rotation pitch="90"/><material use="breaker-labels"/></plane>
    <repeat count="12">
      <step x="0.036"/><position x="-0.198" y="0.006" z="0.02"/><box><size x="0.02" y="0.014" z="0.024"/><rotation pitch="-25"/><material use="cab-trim"/></box>
    </repeat>
  </model>
  <model name="extinguisher">
    <lathe sides="16">
      <material use="signal-red"/>
      <profile closed="false">
        <point x="0.016" y="0.42"/><point x="0.02" y="0.39"/><point x="0.05" y="0.37"/><point x="0.068" y="0.33"/><point x="0.07" y="0.3"/><point x="0.07" y="0.01"/>
        <point x="0.06"/>
      </profile>
    </lathe>
    <lathe sides="16"><material use="notices"/><profile closed="false"><point x="0.071" y="0.26"/><point x="0.071" y="0.12"/></profile></lathe>
    <box bevel="0.006"><size x="0.1" y="0.05" z="0.03"/><position x="0.015" y="0.44"/><rotation roll="12"/><material use="cab-trim"/></box>
    <tube radius="0.008" sides="6">
      <material use="rubber"/><point x="-0.02" y="0.43"/><point x="-0.1" y="0.42" z="0.02" rounding="0.06"/><point x="-0.085" y="0.1" z="0.02"/>
    </tube>
  </model>
  <model name="flask">
    <lathe sides="16">
      <material use="brushed-steel"/>
      <profile closed="false"><point x="0.03" y="0.18"/><point x="0.037" y="0.165"/><point x="0.037" y="0.005"/><point x="0.033"/></profile>
    </lathe>
    <lathe sides="16">
      <material use="signal-red"/>
      <profile closed="false"><point y="0.23"/><point x="0.028" y="0.228"/><point x="0.033" y="0.215"/><point x="0.034" y="0.175"/></profile>
    </lathe>
  </model>
  <model name="grab-handle">
    <tube radius="0.012">
      <material use="handrail"/><point y="0.16"/><point y="0.16" z="0.055" rounding="0.035"/><point y="-0.16" z="0.055" rounding="0.035"/><point y="-0.16"/>
    </tube>
  </model>

  <model name="side-fittings">
    <model>
      <position x="1.262"/><rotation yaw="-90"/>
      <!-- The side window slides in a frame, over a padded ledge. -->
      <plate thickness="0.014" bevel="0.004">
        <position z="0.002"/><material use="brushed-steel"/>
        <profile><rectangle x="-0.11" y="0.05" width="0.73" height="0.85" rounding="0.1"/></profile>
        <profile><rectangle x="-0.11" y="0.05" width="0.67" height="0.79" rounding="0.075"/></profile>
      </plate>
      <box bevel="0.005"><size x="0.03" y="0.76" z="0.03"/><position x="-0.08" y="0.05" z="-0.02"/><material use="brushed-steel"/></box>
      <box bevel="0.005"><size x="0.024" y="0.1" z="0.03"/><position x="-0.08" y="0.02" z="0.004"/><material use="cab-trim"/></box>
      <box bevel="0.014"><size x="0.76" y="0.04" z="0.09"/><position x="-0.11" y="-0.41" z="0.02"/><material use="rubber"/></box>
      <box bevel="0.008"><size x="0.8" y="0.2" z="0.024"/><position x="-0.11" y="0.6"/><material use="wall-panel"/></box>
      <!-- The driver's own door. -->
      <plate thickness="0.014" bevel="0.004">
        <material use="rubber"/><profile><rectangle x="0.57" y="-0.32" width="0.56" height="1.9" rounding="0.06"/></profile>
      </plate>
      <plate thickness="0.03" bevel="0.008">
        <material use="desk"/><profile><rectangle x="0.57" y="-0.32" width="0.53" height="1.87" rounding="0.05"/></profile>
      </plate>
      <box bevel="0.004"><size x="0.06" y="0.17" z="0.01"/><position x="0.37" y="-0.36" z="0.018"/><material use="brushed-steel"/></box>
      <tube radius="0.009">
        <material use="cab-metal"/><point x="0.37" y="-0.33" z="0.02"/><point x="0.37" y="-0.33" z="0.065" rounding="0.02"/><point x="0.49" y="-0.33" z="0.065"/>
      </tube>
      <plane readable="true"><size x="0.24" z="0.12"/><position x="0.57" y="0.16" z="0.0156"/><rotation pitch="90"/><material use="door-warning"/></plane>
      <model use="grab-handle"><position x="0.345" y="0.1" z="0.012"/></model>
      <!-- A console runs under the window, from the desk. -->
      <box bevel="0.02"><size x="0.78" y="0.78" z="0.26"/><position x="-0.12" y="-0.94" z="0.12"/><material use="desk"/></box>
      <box bevel="0.004"><size x="0.6" y="0.44" z="0.012"/><position x="-0.1" y="-0.86" z="0.252"/><material use="switch-plate"/></box>
      <plane><size x="0.48" z="0.16"/><position x="-0.1" y="-0.95" z="0.259"/><rotation pitch="90"/><material use="slotted"/></plane>
      <repeat count="2">
        <step x="0.56"/><position x="-0.38" y="-1.06" z="0.259"/>
        <repeat count="2"><step y="0.4"/><model use="screw"><scale x="1.4" y="1.4" z="1.4"/></model></repeat>
      </repeat>
      <box bevel="0.004"><size x="0.56" y="0.012" z="0.17"/><position x="-0.1" y="-0.548" z="0.125"/><material use="studded-floor"/></box>
    </model>
    <model>
      <position x="1.267" z="-0.512"/><rotation yaw="-59"/>
      <box bevel="0.02"><size x="0.56" y="0.78" z="0.3"/><position x="-0.27" y="-0.94" z="0.13"/><material use="desk"/></box>
      <box bevel="0.006"><size x="0.036" y="1.28" z="0.02"/><position x="-0.008" y="0.08"/><material use="lining-trim"/></box>
      <box bevel="0.005"><size x="0.42" y="0.13" z="0.014"/><position x="-0.29" y="-0.45"/><material use="wall-panel"/></box>
      <plane><size x="0.16" z="0.1"/><position x="-0.25" y="0.57" z="0.002"/><rotation pitch="90"/><material use="perforated"/></plane>
    </model>
    <!-- A strip covers the joint of the front and the corner, and the blind runs on a wire. -->
    <model>
      <position z="-1.015"/><rotation pitch="8"/>
      <box bevel="0.006"><size x="0.036" y="1.2" z="0.014"/><position x="0.945" y="0.12" z="0.004"/><rotation roll="-2.4"/><material use="brushed-steel"/></box>
      <repeat count="6"><step x="0.0075" y="0.18"/><position x="0.9235" y="-0.39" z="0.0116"/><model use="screw"><scale x="1.3" y="1.3" z="1.3"/></model></repeat>
      <tube radius="0.0025" sides="4"><material use="cab-metal"/><point x="0.79" y="0.54" z="0.036"/><point x="0.83" y="-0.45" z="0.036"/></tube>
    </model>
    <box bevel="0.005"><size x="0.62" y="0.012" z="0.07"/><position x="0.42" y="-0.445" z="-1.03"/><material use="slotted"/></box>
    <box bevel="0.01"><size x="0.3" y="0.02" z="0.3"/><position x="0.6" y="0.705" z="-0.3"/><material use="slotted"/></box>
  </model>

  <model name="rear-fittings">
    <plate thickness="0.02" bevel="0.005">
      <position y="0.1" z="0.02"/><material use="rubber"/>
      <profile><rectangle width="0.44" height="0.66" rounding="0.07"/></profile>
      <profile><rectangle width="0.39" height="0.61" rounding="0.05"/></profile>
    </plate>
    <plane><size x="0.4" z="0.62"/><position y="0.1" z="0.022"/><rotation pitch="90"/><material use="blind-cloth"/></plane>
    <box bevel="0.004"><size x="0.05" y="0.16" z="0.012"/><position x="-0.29" y="-0.4" z="0.024"/><material use="brushed-steel"/></box>
    <tube radius="0.009">
      <material use="cab-metal"/><point x="-0.29" y="-0.37" z="0.02"/><point x="-0.29" y="-0.37" z="0.07" rounding="0.02"/><point x="-0.17" y="-0.37" z="0.07"/>
    </tube>
    <box bevel="0.003"><size x="0.66" y="0.22" z="0.008"/><position y="-1.18" z="0.022"/><material use="brushed-steel"/></box>
    <model>
      <position x="-0.84" z="0.18"/>
      <box bevel="0.004"><size x="0.52" y="0.62" z="0.012"/><position y="0.02"/><material use="cab-panel"/></box>
      <repeat count="2"><step x="0.49"/><position x="-0.245" y="-0.275" z="0.0066"/><repeat count="2"><step y="0.59"/><model use="screw"/></repeat></repeat>
      <repeat count="4"><step y="0.14"/><position y="-0.2" z="0.006"/><model use="breaker-row"/></repeat>
      <box bevel="0.004"><size x="0.4" y="0.3" z="0.012"/><position y="-0.9"/><material use="slotted"/></box>
      <sign text="750 V" weight="800"><size x="0.16" y="0.07"/><position y="-0.42" z="0.001"/><ink hex="#111"/><board hex="#f2c21e"/></sign>
    </model>
    <box bevel="0.004"><size x="0.54" y="0.39" z="0.014"/><position x="0.8" y="0.12"/><material use="brushed-steel"/></box>
    <plane><size x="0.51" z="0.36"/><position x="0.8" y="0.12" z="0.0076"/><rotation pitch="90"/><material use="notices"/></plane>
    <model use="extinguisher"><position x="0.56" y="-0.95" z="0.08"/></model>
    <model>
      <position x="0.95" y="-0.36" z="0.04"/>
      <box bevel="0.015"><size x="0.28" y="0.2" z="0.1"/><material><diffuse hex="#177a45"/> <roughness value="0.35"/></material></box>
      <repeat count="2"><step roll="90"/><plane><size x="0.11" z="0.035"/><position z="0.051"/><rotation pitch="90"/><material use="lining"/></plane></repeat>
    </model>
  </model>

  <!-- The small things, which are seen only from the seat. -->
  <model name="cab-fittings">
    <model use="side-fittings"/>
    <model use="side-fittings"><scale x="-1"/></model>
    <model use="rear-fittings" dressing="20"><position z="0.85"/><rotation yaw="180"/></model>
    <model use="sun-blind"><position y="0.283" z="-0.94"/><rotation pitch="8"/></model>
    <model use="flask"><position x="1.1" y="-0.542" z="-0.3"/></model>
    <model use="card-holder"><position x="-0.79" y="-0.155" z="-0.89"/><rotation yaw="34" pitch="-4"/><scale x="0.9" y="0.9" z="0.9"/></model>
    <tube radius="0.007">
      <material use="cab-metal"/><point x="-0.8" y="-0.16" z="-0.9"/><point x="-0.88" y="-0.2" z="-0.95" rounding="0.03"/><point x="-0.95" y="-0.22" z="-1.05"/>
    </tube>
    <repeat count="2">
      <step x="0.6"/><position x="-0.3" y="-0.62" z="0.1"/><box bevel="0.02"><size x="0.06" y="0.05" z="0.36"/><material use="rubber"/></box>
    </repeat>
    <box bevel="0.01"><size x="0.5" y="0.04" z="0.3"/><position y="-1.22" z="-0.72"/><rotation pitch="24"/><material use="studded-floor"/></box>
  </model>
</file>
