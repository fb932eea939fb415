<!-- The driver's desk. Its origin is moved to the driver's eye. -->
<file type="lib">
  <!-- A shelf under the windscreen, the slope for the switches, and a rest for the hands. -->
  <model name="desk-top">
    <extrusion length="2">
      <rotation yaw="90"/><material use="desk"/>
      <profile>
        <point x="1.1" y="-0.445"/><point x="0.779" y="-0.451"/><point x="0.62" y="-0.543" rounding="0.03"/><point x="0.47" y="-0.55" rounding="0.03"/>
        <point x="0.47" y="-0.62" rounding="0.03"/><point x="1.1" y="-0.72"/>
      </profile>
    </extrusion>
    <repeat count="2">
      <step x="1.3"/><position x="-0.65" y="-1.0" z="-0.82"/><box bevel="0.02"><size x="0.68" y="0.72" z="0.56"/><material use="desk"/></box>
    </repeat>
  </model>

  <model name="radio">
    <box bevel="0.004"><size x="0.15" y="0.13" z="0.03"/><material use="cab-trim"/></box>
    <part glow="KEY"><plane>
      <size x="0.138" z="0.118"/><position z="0.0154"/><rotation pitch="90"/>
      <material>
        <diffuse><texture src="textures/radio.svg"/></diffuse> <roughness value="0.4"/> <emissive strength="0.7"><texture src="textures/radio.svg"/></emissive>
      </material>
    </plane></part>
    <lathe sides="12">
      <position x="0.046" y="-0.036" z="0.015"/><rotation pitch="90"/><material use="rubber"/>
      <profile closed="false"><point y="0.016"/><point x="0.009" y="0.015"/><point x="0.011"/></profile>
    </lathe>
  </model>

  <model name="handset">
    <material use="handset-plastic"/>
    <box bevel="0.005"><size x="0.06" y="0.15" z="0.016"/><position z="0.006"/><material use="cab-trim"/></box>
    <extrusion length="0.034">
      <rotation yaw="-90"/>
      <profile>
        <point x="0.03" y="0.075"/><point x="0.054" y="0.062" rounding="0.03"/><point x="0.06"/><point x="0.054" y="-0.062" rounding="0.03"/>
        <point x="0.03" y="-0.075"/><point x="0.04" y="-0.035"/><point x="0.04" y="0.035"/>
      </profile>
    </extrusion>
    <repeat count="2">
      <step y="0.116"/><position y="-0.058" z="0.012"/>
      <lathe sides="16">
        <rotation pitch="90"/>
        <profile closed="false">
          <point y="0.042"/><point x="0.014" y="0.04"/><point x="0.023" y="0.031"/><point x="0.027" y="0.016"/><point x="0.027" y="0.006"/><point x="0.022"/>
        </profile>
      </lathe>
    </repeat>
    <box bevel="0.002"><size x="0.006" y="0.04" z="0.012"/><position x="-0.018" z="0.049"/><material use="signal-red"/></box>
    <!-- Its coiled cord. -->
    <repeat count="22">
      <step y="-0.0062" pitch="-3.2" roll="-3"/><position y="-0.084" z="0.03"/>
      <lathe sides="6"><rotation roll="14"/><profile closed="false"><point x="0.004" y="0.002"/><point x="0.0075"/><point x="0.004" y="-0.002"/></profile></lathe>
    </repeat>
  </model>

  <model name="microphone">
    <lathe sides="16">
      <material use="cab-metal"/>
      <profile closed="false"><point y="0.026"/><point x="0.008" y="0.026"/><point x="0.009" y="0.008"/><point x="0.019" y="0.006"/><point x="0.021"/></profile>
    </lathe>
    <tube radius="0.0045"><material use="rubber"/><point/><point x="0.02" y="0.17" z="-0.01" rounding="0.1"/><point x="-0.05" y="0.205" z="0.07"/></tube>
    <model>
      <position x="-0.05" y="0.205" z="0.07"/><rotation yaw="-41" pitch="72"/>
      <lathe sides="12">
        <material use="cab-metal"/><profile closed="false"><point x="0.009" y="0.02"/><point x="0.008" y="0.004"/><point x="0.005" y="-0.006"/></profile>
      </lathe>
      <lathe sides="12">
        <material use="rubber"/>
        <profile closed="false">
          <point y="0.056"/><point x="0.008" y="0.054"/><point x="0.013" y="0.047"/><point x="0.0145" y="0.036"/><point x="0.0125" y="0.022"/>
          <point x="0.008" y="0.018"/>
        </profile>
      </lathe>
    </model>
  </model>

  <!-- The right-hand one, from where it meets the binnacle. -->
  <profile name="wing">
    <point x="-0.03" y="0.106"/><point x="0.2" y="0.092" rounding="0.2"/><point x="0.42" y="0.04" rounding="0.06"/><point x="0.44" y="-0.24"/>
    <point x="-0.03" y="-0.24"/>
  </profile>
  <model name="wing">
    <plate thickness="0.2"><position z="-0.108"/><material use="desk"/><profile use="wing"/></plate>
    <plate thickness="0.03" bevel="0.007">
      <position z="0.007"/><material use="desk"/><profile use="wing"/>
      <profile>
        <point x="0.03" y="0.082" rounding="0.01"/><point x="0.2" y="0.072" rounding="0.1"/><point x="0.37" y="0.034" rounding="0.03"/>
        <point x="0.37" y="-0.125" rounding="0.01"/><point x="0.03" y="-0.095" rounding="0.01"/>
      </profile>
    </plate>
    <plane><size x="0.36" z="0.22"/><position x="0.2" y="-0.025"/><rotation pitch="90"/><material use="cab-panel"/></plane>
    <model use="screw"><position x="0.042" y="0.069" z="0.0006"/></model> <model use="screw"><position x="0.042" y="-0.084" z="0.0006"/></model>
    <model use="screw"><position x="0.356" y="0.018" z="0.0006"/></model> <model use="screw"><position x="0.356" y="-0.11" z="0.0006"/></model>
  </model>

  <!-- It stands before the driver, under a hood. -->
  <model name="binnacle">
    <plate thickness="0.2"><position x="0.008" z="-0.108"/><material use="desk"/><profile><rectangle width="0.9" height="0.214" rounding="0.02"/></profile></plate>
    <plate thickness="0.036" bevel="0.007">
      <position x="0.008" z="0.01"/><material use="desk"/>
      <profile><rectangle width="0.9" height="0.216" rounding="0.022"/></profile>
      <profile><rectangle width="0.848" height="0.182" rounding="0.008"/></profile>
    </plate>
    <extrusion length="0.88">
      <position x="0.008"/><rotation yaw="90"/><material use="rubber"/>
      <profile>
        <point x="0.1" y="0.106"/><point y="0.114" rounding="0.05"/><point x="-0.05" y="0.117" rounding="0.006"/><point x="-0.05" y="0.104" rounding="0.006"/>
      </profile>
    </extrusion>
    <plane><size x="0.86" z="0.19"/><position x="0.008" z="-0.004"/><rotation pitch="90"/><material use="rubber"/></plane>
    <box bevel="0.002"><size x="0.206" y="0.178" z="0.008"/><position x="-0.311" z="-0.0036"/><material use="cab-panel"/></box>
    <repeat count="2"><step x="0.19"/><position x="-0.406" y="-0.081" z="0.0008"/><repeat count="2"><step y="0.162"/><model use="screw"/></repeat></repeat>
    <box bevel="0.002"><size x="0.294" y="0.178" z="0.008"/><position x="-0.059" z="-0.0036"/><material use="cab-panel"/></box>
    <repeat count="2"><step x="0.278"/><position x="-0.198" y="-0.081" z="0.0008"/><repeat count="2"><step y="0.162"/><model use="screw"/></repeat></repeat>
    <box bevel="0.002"><size x="0.246" y="0.178" z="0.008"/><position x="0.213" z="-0.0036"/><material use="cab-panel"/></box>
    <repeat count="2"><step x="0.23"/><position x="0.098" y="-0.081" z="0.0008"/><repeat count="2"><step y="0.162"/><model use="screw"/></repeat></repeat>
    <box bevel="0.002"><size x="0.092" y="0.178" z="0.008"/><position x="0.384" z="-0.0036"/><material use="cab-panel"/></box>
    <repeat count="2"><step x="0.076"/><position x="0.346" y="-0.081" z="0.0008"/><repeat count="2"><step y="0.162"/><model use="screw"/></repeat></repeat>
    <model use="instruments"><position y="-0.046" z="0.0004"/></model>
    <model use="reverser"><position x="0.39"/></model>
  </model>

  <!-- The row of buttons lies 0.1 m higher than on a flat panel. -->
  <model name="switch-deck">
    <plane><size x="0.85" z="0.134"/><position x="0.011" y="0.001" z="-0.003"/><rotation pitch="90"/><material use="rubber"/></plane>
    <box bevel="0.002"><size x="0.226" y="0.128" z="0.008"/><position x="-0.297" y="0.001" z="-0.0036"/><material use="switch-plate"/></box>
    <repeat count="2"><step x="0.21"/><position x="-0.402" y="-0.055" z="0.0008"/><repeat count="2"><step y="0.112"/><model use="screw"/></repeat></repeat>
    <box bevel="0.002"><size x="0.362" y="0.128" z="0.008"/><position y="0.001" z="-0.0036"/><material use="switch-plate"/></box>
    <repeat count="2"><step x="0.346"/><position x="-0.173" y="-0.055" z="0.0008"/><repeat count="2"><step y="0.112"/><model use="screw"/></repeat></repeat>
    <box bevel="0.002"><size x="0.146" y="0.128" z="0.008"/><position x="0.257" y="0.001" z="-0.0036"/><material use="switch-plate"/></box>
    <repeat count="2"><step x="0.13"/><position x="0.192" y="-0.055" z="0.0008"/><repeat count="2"><step y="0.112"/><model use="screw"/></repeat></repeat>
    <box bevel="0.002"><size x="0.1" y="0.128" z="0.008"/><position x="0.383" y="0.001" z="-0.0036"/><material use="signal-yellow"/></box>
    <repeat count="2"><step x="0.084"/><position x="0.341" y="-0.055" z="0.0008"/><repeat count="2"><step y="0.112"/><model use="screw"/></repeat></repeat>
    <model use="button-row"><position y="0.102"/></model>
    <model use="master-controller"><position x="0.503" y="0.012" z="0.004"/></model>
    <plate thickness="0.008" bevel="0.002">
      <position x="-0.49" y="-0.004" z="-0.002"/><material use="brushed-steel"/>
      <profile><rectangle width="0.12" height="0.11" rounding="0.01"/></profile>
      <profile><rectangle width="0.094" height="0.084" rounding="0.008"/></profile>
    </plate>
    <plane><size x="0.1" z="0.09"/><position x="-0.49" y="-0.004"/><rotation pitch="90"/><material use="perforated"/></plane>
    <tube radius="0.026" sides="10">
      <material use="rubber"/><point x="-0.5" y="-0.25" z="0.03"/><point x="-0.48" y="-0.232" z="0.085" rounding="0.03"/>
      <point x="0.48" y="-0.232" z="0.085" rounding="0.03"/><point x="0.5" y="-0.25" z="0.03"/>
    </tube>
  </model>

  <!-- The desk with its instruments, and all but the label of the horn. -->
  <model name="driving-desk">
    <model use="binnacle"><position y="-0.364" z="-0.81"/><rotation pitch="-20"/></model>
    <model use="switch-deck"><position y="-0.49" z="-0.7035"/><rotation pitch="-60"/></model>
    <model>
      <position x="-0.44" y="-0.364" z="-0.81"/><rotation yaw="24" pitch="-20"/>
      <model use="wing"><scale x="-1"/></model>
      <part glow="0.15 + 0.85 * KEY" smooth="0.2">
        <model use="effort-meter"><position x="-0.105"/><scale x="0.054" y="0.054" z="0.054"/></model>
        <model use="cab-clock"><position x="-0.225" y="-0.012"/><scale x="0.046" y="0.046" z="0.046"/></model>
      </part>
      <plane><size x="0.07" z="0.1"/><position x="-0.32" y="-0.04" z="0.001"/><rotation pitch="90"/><material use="perforated"/></plane>
    </model>
    <model>
      <position x="0.456" y="-0.364" z="-0.81"/><rotation yaw="-24" pitch="-20"/>
      <model use="wing"/>
      <model use="radio"><position x="0.118" y="0.008"/><scale x="0.92" y="0.92" z="0.92"/></model>
      <plane><size x="0.06" z="0.1"/><position x="0.32" y="-0.04" z="0.001"/><rotation pitch="90"/><material use="perforated"/></plane>
      <model use="handset"><position x="0.232"/></model>
    </model>
    <model use="microphone"><position x="0.7" y="-0.31" z="-0.8"/></model>
  </model>

  <!-- The cab with a bare flat panel, for a desk of your own. -->
  <model name="cab-shell">
    <position y="2.45" z="-8.35"/>
    <model use="cab-glass"/>
    <part inside="0.12 + 0.26 * KEY" smooth="0.2">
      <model use="cab-room"/>
      <model use="cab-fittings"/>
      <extrusion length="2">
        <rotation yaw="90"/><material use="desk"/>
        <profile>
          <point x="1.1" y="-0.44"/><point x="0.84" y="-0.33" rounding="0.06"/><point x="0.59" y="-0.55"/><point x="0.59" y="-0.6"/><point x="1.1" y="-0.6"/>
        </profile>
      </extrusion>
      <model>
        <position y="-0.385" z="-0.7"/><rotation pitch="-42"/>
        <plate thickness="0.09" bevel="0.008">
          <position x="0.072" z="-0.04"/><material use="desk"/>
          <profile><rectangle width="1.03" height="0.326" rounding="0.024"/></profile>
          <profile><rectangle width="0.984" height="0.286" rounding="0.004"/></profile>
        </plate>
        <box><size x="0.99" y="0.29" z="0.01"/><position x="0.072" z="-0.005"/><material use="cab-panel"/></box>
        <repeat count="5"><step x="0.24"/><position x="-0.408" y="-0.134" z="0.0006"/><repeat count="2"><step y="0.268"/><model use="screw"/></repeat></repeat>
      </model>
    </part>
  </model>

  <model name="cab">
    <position y="2.45" z="-8.35"/>
    <model use="cab-glass"/>
    <part inside="0.12 + 0.26 * KEY" smooth="0.2">
      <model use="cab-room"/>
      <model use="cab-fittings"/>
      <model use="driving-desk"/>
      <model><position y="-0.49" z="-0.7035"/><rotation pitch="-60"/><model use="horn-label"><position y="0.102"/></model></model>
    </part>
  </model>
</file>
