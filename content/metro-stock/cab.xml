<!-- The cab from inside. Its origin is moved to the driver's eye. -->
<file type="lib">
  <!-- The faint glow stands for the cab's own night light. -->
  <material name="cab-wall"><diffuse hex="#8d949c"/> <roughness value="0.7"/> <emissive hex="#1b1d21"/></material>
  <material name="desk"><diffuse hex="#35506a"/> <roughness value="0.55"/> <emissive hex="#111a24"/></material>
  <material name="cab-trim"><diffuse hex="#1d1f23"/> <roughness value="0.6"/> <emissive hex="#0b0c0e"/></material>
  <material name="cab-metal"><diffuse hex="#b9bec4"/> <roughness value="0.35"/> <metalness value="0.6"/> <emissive hex="#25272a"/></material>

  <model name="cab-side">
    <material use="cab-wall"/>
    <box rounding="0.04"><size x="0.14" y="1.5" z="0.16"/><position x="0.98" y="0.1" z="-1"/><rotation pitch="8" roll="2"/></box>
    <box><size x="0.03" y="1.5" z="0.05"/><position x="0.9" y="0.1" z="-1.06"/><rotation pitch="8" roll="2"/><material use="cab-trim"/></box>
    <box><size x="0.06" y="1" z="2"/><position x="1.16" y="-0.85" z="-0.2"/><rotation yaw="8"/></box>
    <box><size x="0.06" y="0.5" z="2"/><position x="1.16" y="0.7" z="-0.2"/><rotation yaw="8"/></box>
    <box><size x="0.08" y="0.9" z="0.7"/><position x="1.25" y="0.05" z="0.45"/><rotation yaw="8"/></box>
  </model>

  <model name="cab">
    <position y="2.45" z="-8.35"/>
    <model use="cab-side"/>
    <model use="cab-side"><scale x="-1"/></model>
    <model>
      <material use="cab-wall"/>
      <box><size x="2.7" y="0.06" z="2"/><position y="0.85" z="-0.2"/></box>
      <box rounding="0.04"><size x="2.3" y="0.5" z="0.25"/><position y="0.65" z="-0.95"/></box>
      <box><size x="2.7" y="2.3" z="0.06"/><position y="-0.25" z="0.75"/></box>
      <box rounding="0.02"><size x="0.66" y="1.9" z="0.05"/><position x="0.55" y="-0.35" z="0.71"/><material use="desk"/></box>
      <box><size x="2.7" y="0.06" z="2"/><position y="-1.33" z="-0.2"/><material use="cab-trim"/></box>
      <box><size x="2.3" y="1" z="0.06"/><position y="-0.86" z="-1.13"/><material use="cab-trim"/></box>
      <box rounding="0.08"><size x="0.52" y="0.9" z="0.16"/><position y="-0.42" z="0.32"/><material use="cab-trim"/></box>
      <box rounding="0.06"><size x="0.52" y="0.14" z="0.5"/><position y="-0.85" z="0.08"/><material use="cab-trim"/></box>
    </model>

    <!-- The sun blind, rolled up, and the wiper at rest. -->
    <cylinder><radius value="0.022"/><height value="1.6"/><position y="0.385" z="-0.97"/><rotation roll="90"/><material use="cab-trim"/></cylinder>
    <model>
      <position x="0.93" y="-0.39" z="-1.19"/><rotation pitch="8" roll="7"/><material use="cab-trim"/>
      <box><size x="0.007" y="0.5" z="0.007"/><position y="0.25"/></box>
      <box><size x="0.012" y="0.5" z="0.008"/><position x="0.006" y="0.52"/></box>
    </model>

    <!-- The desk: a shelf under the windscreen, a worktop, and a hooded panel. -->
    <extrusion length="2.16">
      <rotation yaw="90"/>
      <profile>
        <point x="1.15" y="-0.37"/><point x="0.86" y="-0.4" rounding="0.05"/><point x="0.74" y="-0.55" rounding="0.03"/>
        <point x="0.4" y="-0.58" rounding="0.025"/><point x="0.4" y="-0.66" rounding="0.025"/><point x="1.15" y="-0.8"/>
      </profile>
      <material use="desk"/>
    </extrusion>
    <model>
      <position x="0.08" y="-0.405" z="-0.8"/><rotation pitch="-28"/>
      <box rounding="0.035"><size x="0.86" y="0.28" z="0.14"/><position z="-0.06"/><material use="desk"/></box>
      <box rounding="0.008"><size x="0.8" y="0.225" z="0.02"/><position z="0.004"/><material use="cab-trim"/></box>
      <plane>
        <size x="0.34" z="0.185"/><position z="0.016"/><rotation pitch="90"/>
        <material><diffuse hex="#000"/> <roughness value="0.4"/> <emissive strength="0.9"><texture src="textures/screen.svg"/></emissive></material>
      </plane>
      <repeat count="9"><step y="0.016"/><box><size x="0.13" y="0.005" z="0.004"/><position x="-0.285" y="-0.045" z="0.015"/><material use="cab-metal"/></box></repeat>
      <sign text="RADIO" glow="0.35"><size x="0.1" y="0.02"/><position x="-0.285" y="-0.078" z="0.016"/></sign>
      <model>
        <position x="0.285" z="0.016"/>
        <sign text="LINE 750 V" glow="0.8"><size x="0.14" y="0.04"/><position y="0.065"/><ink hex="#06210f"/><board hex="#58d68d"/></sign>
        <sign text="CAB ACTIVE" glow="0.8"><size x="0.14" y="0.04"/><position y="0.015"/><ink hex="#061a2b"/><board hex="#6fb7f0"/></sign>
        <sign text="MAX 80 km/h" glow="0.3"><size x="0.14" y="0.04"/><position y="-0.05"/><ink hex="#111"/><board hex="#c9cdd2"/></sign>
      </model>
    </model>

    <!-- The radio's handset, and a grab rail. -->
    <model>
      <position x="0.68" y="-0.44" z="-0.8"/><rotation yaw="-20" pitch="-38"/><material use="cab-trim"/>
      <box rounding="0.015"><size x="0.11" y="0.23" z="0.05"/><material use="cab-metal"/></box>
      <box rounding="0.016"><size x="0.04" y="0.19" z="0.035"/><position z="0.055"/></box>
      <repeat count="2"><step y="0.15"/><box rounding="0.02"><size x="0.062" y="0.062" z="0.055"/><position y="-0.075" z="0.045"/></box></repeat>
    </model>
  </model>
</file>
