<!-- The cab from inside. Its origin is moved to the driver's eye. -->
<file type="lib">
  <material name="cab-wall"><diffuse hex="#8d949c"/> <roughness value="0.7"/></material>
  <material name="desk"><diffuse hex="#3d5873"><texture src="textures/lino.svg" tile="0.12"/></diffuse> <roughness value="0.55"/></material>
  <material name="cab-panel"><diffuse hex="#2e323a"><texture src="textures/lino.svg" tile="0.06"/></diffuse> <roughness value="0.85"/></material>
  <material name="cab-trim"><diffuse hex="#1a1c20"/> <roughness value="0.5"/></material>
  <material name="cab-metal"><diffuse hex="#c4c9cf"/> <roughness value="0.3"/> <metalness value="0.6"/></material>
  <material name="needle"><diffuse hex="#fff"/> <emissive hex="#fff" strength="0.8"/></material>
  <material name="warning-red"><diffuse hex="#d0231a"/> <roughness value="0.3"/> <emissive hex="#ff2a18" strength="0.9"/></material>

  <model name="cab-side">
    <material use="cab-wall"/>
    <box rounding="0.04"><size x="0.16" y="1.5" z="0.16"/><position x="0.93" y="0.1" z="-1"/><rotation pitch="8" roll="3"/></box>
    <box><size x="0.03" y="1.5" z="0.05"/><position x="0.845" y="0.1" z="-1.06"/><rotation pitch="8" roll="3"/><material use="cab-trim"/></box>
    <box><size x="0.06" y="1" z="2"/><position x="1.12" y="-0.85" z="-0.2"/><rotation yaw="9"/></box>
    <box><size x="0.06" y="0.5" z="2"/><position x="1.12" y="0.65" z="-0.2"/><rotation yaw="9"/></box>
    <box><size x="0.08" y="0.9" z="0.7"/><position x="1.22" y="0.05" z="0.45"/><rotation yaw="9"/></box>
    <box><size x="0.09" y="0.03" z="1.1"/><position x="1.08" y="-0.345" z="-0.42"/><rotation yaw="9"/><material use="cab-trim"/></box>
  </model>

  <!-- These stand on the panel, which faces +z. -->
  <model name="bezel">
    <lathe><rotation pitch="90"/><profile closed="false"><point y="0.003"/><point x="0.019" y="0.003"/><point x="0.02" y="0.008"/><point x="0.023" y="0.008"/><point x="0.025"/></profile><material use="cab-metal"/></lathe>
  </model>
  <model name="button">
    <lathe><rotation pitch="90"/><profile closed="false"><point y="0.014"/><point x="0.015" y="0.013"/><point x="0.018" y="0.01"/><point x="0.018"/></profile></lathe>
  </model>
  <model name="knob">
    <model use="button"><scale z="0.6"/><material use="cab-trim"/></model>
    <box rounding="0.003"><size x="0.011" y="0.042" z="0.02"/><position z="0.016"/><material use="cab-trim"/></box>
    <box><size x="0.004" y="0.018" z="0.002"/><position y="0.01" z="0.0265"/><material use="needle"/></box>
  </model>
  <model name="key">
    <model use="button"><scale z="0.6"/><material use="cab-metal"/></model>
    <box rounding="0.002"><size x="0.006" y="0.036" z="0.034"/><position z="0.024"/><material><diffuse hex="#e0b03a"/> <roughness value="0.3"/> <emissive hex="#3a2c0c"/></material></box>
  </model>

  <!-- A dial of radius 1, whose face is the material given where it is used; and its needle. -->
  <model name="dial">
    <lathe><rotation pitch="90"/><profile closed="false"><point x="0.98" y="0.02"/><point x="1" y="0.12"/><point x="1.06" y="0.12"/><point x="1.1"/></profile><material use="cab-metal"/></lathe>
    <plane><size x="2" z="2"/><position z="0.03"/><rotation pitch="90"/></plane>
    <cylinder><radius value="0.11"/><height value="0.04"/><position z="0.11"/><rotation pitch="90"/><material use="cab-trim"/></cylinder>
  </model>
  <model name="needle">
    <extrusion length="0.02"><position z="0.08"/><profile mirror="true"><point x="0.012" y="0.84"/><point x="0.04" y="-0.2"/></profile><material use="needle"/></extrusion>
  </model>

  <model name="instruments">
    <part glow="0.15 + 0.85 * KEY" smooth="0.2">
      <model>
        <position y="0.042"/><scale x="0.078" y="0.078" z="0.078"/>
        <part show="TOP_SPEED &lt; 101">
          <model use="dial"><material><diffuse><texture src="textures/speedometer.svg"/></diffuse> <emissive strength="0.8"><texture src="textures/speedometer.svg"/></emissive></material></model>
        </part>
        <part show="TOP_SPEED >= 101">
          <model use="dial"><material><diffuse><texture src="textures/fast-speedometer.svg"/></diffuse> <emissive strength="0.8"><texture src="textures/fast-speedometer.svg"/></emissive></material></model>
        </part>
        <part roll="135 - 270 * min(SPEED / if(TOP_SPEED &lt; 101, 100, 160), 1.04)" smooth="0.15"><model use="needle"/></part>
        <!-- The permitted speed. -->
        <part roll="135 - 270 * min(LIMIT / if(TOP_SPEED &lt; 101, 100, 160), 1)" show="LIMIT >= 0 &amp; KEY" smooth="0.3">
          <extrusion length="0.02"><position z="0.06"/><profile mirror="true"><point y="0.7"/><point x="0.12" y="0.97"/></profile><material use="warning-red"/></extrusion>
        </part>
        <part show="KEY"><readout text="{SPEED}"><size x="0.5" y="0.3"/><position y="-0.68" z="0.05"/><ink hex="#fff"/></readout></part>
      </model>
      <model use="dial">
        <position x="-0.148" y="0.076"/><scale x="0.046" y="0.046" z="0.046"/>
        <material><diffuse><texture src="textures/brake-gauge.svg"/></diffuse> <emissive strength="0.8"><texture src="textures/brake-gauge.svg"/></emissive></material>
        <part roll="135 - 54 * clamp(CYLINDER, 0, 5)" smooth="0.1"><model use="needle"/></part>
      </model>
    </part>
    <part glow="abs(SLIP) > 0.3 | WHEELS_TEXT" smooth="0.05"><sign text="SLIP" glow="1.3" weight="750"><size x="0.052" y="0.02"/><position x="-0.176" y="0.006" z="0.003"/><ink hex="#ffae1a"/><board hex="#0b0d10"/></sign></part>
    <part glow="DOORS > 0" smooth="0.05"><sign text="DOORS" glow="1.3" weight="750"><size x="0.052" y="0.02"/><position x="-0.12" y="0.006" z="0.003"/><ink hex="#ffae1a"/><board hex="#0b0d10"/></sign></part>
    <part glow="TRIPPED" smooth="0.05"><sign text="TRIP" glow="1.3" weight="750"><size x="0.052" y="0.02"/><position x="-0.176" y="-0.019" z="0.003"/><ink hex="#ff4030"/><board hex="#0b0d10"/></sign></part>
    <part glow="KEY &amp; !DOORS &amp; !EMERGENCY &amp; !TRIPPED" smooth="0.05"><sign text="READY" glow="1.3" weight="750"><size x="0.052" y="0.02"/><position x="-0.12" y="-0.019" z="0.003"/><ink hex="#2fe07a"/><board hex="#0b0d10"/></sign></part>

    <box rounding="0.005"><size x="0.186" y="0.154" z="0.012"/><position x="-0.305" y="0.046"/><material use="cab-trim"/></box>
    <monitor><size x="0.17" y="0.138"/><position x="-0.305" y="0.046" z="0.007"/></monitor>
    <box rounding="0.005"><size x="0.226" y="0.154" z="0.012"/><position x="0.212" y="0.046"/><material use="cab-trim"/></box>
    <screen src="screen.html"><size x="0.21" y="0.138"/><position x="0.212" y="0.046" z="0.007"/></screen>
  </model>

  <model name="emergency-button">
    <cylinder><radius value="0.032"/><height value="0.004"/><rotation pitch="90"/><material><diffuse hex="#f2c21e"/></material></cylinder>
    <part control="emergency" z="-0.01 * EMERGENCY" glow="0.12 + EMERGENCY" smooth="0.05">
      <lathe><rotation pitch="90"/><profile closed="false"><point y="0.034"/><point x="0.016" y="0.032"/><point x="0.025" y="0.024"/><point x="0.025" y="0.018"/><point x="0.01" y="0.018"/><point x="0.01"/></profile><material use="warning-red"/></lathe>
    </part>
    <sign text="Emergency" glow="0.4"><size x="0.09" y="0.018"/><position y="-0.045" z="0.002"/></sign>
  </model>

  <model name="reverser">
    <box><size x="0.016" y="0.1" z="0.004"/><material use="cab-trim"/></box>
    <sign text="F&#10;N&#10;R" glow="0.4"><size x="0.02" y="0.1"/><position x="0.036" z="0.002"/></sign>
    <part control="reverser" y="0.034 * REVERSER" smooth="0.06">
      <box><size x="0.007" y="0.007" z="0.03"/><position z="0.015"/><material use="cab-metal"/></box>
      <sphere><radius value="0.015"/><position z="0.032"/><material><diffuse hex="#d9dde2"/> <roughness value="0.3"/></material></sphere>
    </part>
  </model>

  <model name="master-handle">
    <box rounding="0.004"><size x="0.1" y="0.27" z="0.008"/><material use="cab-metal"/></box>
    <box><size x="0.018" y="0.24" z="0.01"/><material use="cab-trim"/></box>
    <box><size x="0.012" y="0.09" z="0.01"/><position x="-0.032" y="0.062"/><material><diffuse hex="#1f9d55"/> <emissive hex="#0d4a28"/></material></box>
    <box><size x="0.012" y="0.08" z="0.01"/><position x="-0.032" y="-0.055"/><material><diffuse hex="#e8a018"/> <emissive hex="#6b4a10"/></material></box>
    <box><size x="0.012" y="0.018" z="0.01"/><position x="-0.032" y="-0.11"/><material use="warning-red"/></box>
    <part control="master" y="if(EMERGENCY, -0.108, 0.088 * MASTER)" pitch="-14 * MASTER" smooth="0.08">
      <box><size x="0.012" y="0.014" z="0.05"/><position z="0.025"/><material use="cab-metal"/></box>
      <box rounding="0.015"><size x="0.1" y="0.036" z="0.034"/><position z="0.058"/><material use="cab-trim"/></box>
      <box><size x="0.06" y="0.004" z="0.002"/><position z="0.0755"/><material use="needle"/></box>
    </part>
  </model>

  <!-- All but the label of the horn. -->
  <model name="switches">
    <model>
      <model use="bezel">
        <position x="-0.365" y="-0.083"/>
        <part control="key" roll="-90 * KEY" smooth="0.06"><model use="key"/></part>
        <sign text="Key" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="-0.294" y="-0.083"/>
        <part control="lights" roll="40 - 80 * LIGHTS" smooth="0.06"><model use="knob"/></part>
        <sign text="Lights" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="-0.223" y="-0.083"/>
        <part control="wiper" roll="50 - 50 * WIPER" smooth="0.06"><model use="knob"/></part>
        <sign text="Wiper" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="-0.142" y="-0.083"/>
        <part control="left-doors" glow="if(DOORS &amp; DOORS_SIDE &lt; 1, 1, 0.3 * (PLATFORM &lt; 0))" smooth="0.06"><model use="button"><material><diffuse hex="#6b4a10"/> <emissive hex="#ffae1a" strength="1.3"/></material></model></part>
        <sign text="◀ Doors" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="-0.071" y="-0.083"/>
        <part control="horn" glow="HORN" z="-0.004 * (HORN)" smooth="0.06"><model use="button"><material><diffuse hex="#70747a"/> <emissive hex="#ffffff" strength="1.3"/></material></model></part>
      </model>
      <model use="bezel">
        <position x="0" y="-0.083"/>
        <part control="acknowledge" glow="(WARNING | TRIPPED) &amp; TIME % 0.6 &lt; 0.35" smooth="0.06"><model use="button"><material><diffuse hex="#6b4a10"/> <emissive hex="#ffae1a" strength="1.3"/></material></model></part>
        <sign text="Ack." glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="0.071" y="-0.083"/>
        <part control="sand" glow="SAND" z="-0.004 * (SAND)" smooth="0.06"><model use="button"><material><diffuse hex="#70747a"/> <emissive hex="#ffffff" strength="1.3"/></material></model></part>
        <sign text="Sand" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="0.142" y="-0.083"/>
        <part control="right-doors" glow="if(DOORS &amp; DOORS_SIDE > -1, 1, 0.3 * (PLATFORM > 0))" smooth="0.06"><model use="button"><material><diffuse hex="#6b4a10"/> <emissive hex="#ffae1a" strength="1.3"/></material></model></part>
        <sign text="Doors ▶" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="0.218" y="-0.083"/>
        <part control="automatic" glow="AUTOMATIC" z="-0.004 * (AUTOMATIC)" smooth="0.06"><model use="button"><material><diffuse hex="#14502c"/> <emissive hex="#2fe07a" strength="1.3"/></material></model></part>
        <sign text="Auto" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
      <model use="bezel">
        <position x="0.289" y="-0.083"/>
        <part control="change-ends" glow="0.1 * KEY" smooth="0.06"><model use="button"><material><diffuse hex="#173f66"/> <emissive hex="#4aa8ff" strength="1.3"/></material></model></part>
        <sign text="Ends" glow="0.4"><size x="0.068" y="0.019"/><position y="-0.036" z="0.002"/></sign>
      </model>
    </model>

    <model use="emergency-button"><position x="0.378" y="-0.078"/></model>
    <model use="reverser"><position x="0.372" y="0.05"/></model>
    <model use="master-handle"><position x="0.492"/></model>
  </model>

  <model name="controls" use="switches">
    <sign text="Horn" glow="0.4"><size x="0.068" y="0.019"/><position x="-0.071" y="-0.119" z="0.002"/></sign>
  </model>

  <!-- The cab with a bare panel, for a desk of your own. -->
  <model name="cab-shell">
    <position y="2.45" z="-8.35"/>
    <part inside="0.1 + 0.2 * KEY" smooth="0.2">
      <model use="cab-side"/>
      <model use="cab-side"><scale x="-1"/></model>
      <model>
        <material use="cab-wall"/>
        <box><size x="2.7" y="0.06" z="2"/><position y="0.8" z="-0.2"/></box>
        <box rounding="0.04"><size x="2.3" y="0.5" z="0.25"/><position y="0.57" z="-0.95"/></box>
        <box><size x="2.7" y="2.3" z="0.06"/><position y="-0.25" z="0.75"/></box>
        <box rounding="0.02"><size x="0.66" y="1.9" z="0.05"/><position x="0.55" y="-0.35" z="0.71"/><material use="desk"/></box>
        <box><size x="2.7" y="0.06" z="2"/><position y="-1.33" z="-0.2"/><material use="cab-trim"/></box>
        <box><size x="2.3" y="1" z="0.06"/><position y="-0.9" z="-1.13"/><material use="cab-trim"/></box>
        <box rounding="0.08"><size x="0.52" y="0.9" z="0.16"/><position y="-0.42" z="0.32"/><material use="moquette"/></box>
        <box rounding="0.06"><size x="0.52" y="0.14" z="0.5"/><position y="-0.85" z="0.08"/><material use="moquette"/></box>
      </model>
      <cylinder><radius value="0.02"/><height value="1.6"/><position y="0.315" z="-0.97"/><rotation roll="90"/><material use="cab-trim"/></cylinder>

      <!-- The desk: a shelf under the windscreen, the sloping panel, and a rest for the hands. -->
      <extrusion length="2.14">
        <rotation yaw="90"/>
        <profile>
          <point x="1.15" y="-0.42"/><point x="0.84" y="-0.33" rounding="0.06"/><point x="0.59" y="-0.55" rounding="0.02"/>
          <point x="0.44" y="-0.56" rounding="0.03"/><point x="0.44" y="-0.64" rounding="0.03"/><point x="1.15" y="-0.8"/>
        </profile>
        <material use="desk"/>
      </extrusion>
      <model>
        <position y="-0.385" z="-0.7"/><rotation pitch="-42"/>
        <box rounding="0.024"><size x="1.02" y="0.32" z="0.08"/><position x="0.072" z="-0.043"/><material use="desk"/></box>
        <box><size x="0.98" y="0.282" z="0.01"/><position x="0.072" z="-0.005"/><material use="cab-panel"/></box>
      </model>
    </part>

    <part roll="-50 * (WIPER > 0) * (1 - cos(TIME * 150 * WIPER))" smooth="0.1">
      <position x="0.2" y="-0.46" z="-1.19"/><rotation pitch="8" roll="85.5"/><material use="cab-trim"/>
      <box><size x="0.01" y="0.6" z="0.008"/><position y="0.3"/></box>
      <box><size x="0.016" y="0.55" z="0.01"/><position x="0.01" y="0.62"/></box>
    </part>
  </model>

  <model name="cab">
    <model use="cab-shell"/>
    <part inside="0.1 + 0.2 * KEY" smooth="0.2">
      <position y="2.45" z="-8.35"/>
      <model>
        <position y="-0.385" z="-0.7"/><rotation pitch="-42"/>
        <model use="instruments"/>
        <model use="controls"/>
      </model>

      <!-- The radio. -->
      <model>
        <position x="0.7" y="-0.42" z="-0.72"/><rotation pitch="-48"/><material use="cab-trim"/>
        <box rounding="0.012"><size x="0.11" y="0.23" z="0.04"/><material use="cab-panel"/></box>
        <box rounding="0.016"><size x="0.04" y="0.19" z="0.035"/><position z="0.05"/></box>
        <repeat count="2"><step y="0.15"/><box rounding="0.02"><size x="0.062" y="0.062" z="0.055"/><position y="-0.075" z="0.04"/></box></repeat>
      </model>
      <model>
        <position x="-0.62" y="-0.43" z="-0.725"/><rotation pitch="-48"/>
        <repeat count="9"><step y="0.016"/><box><size x="0.18" y="0.006" z="0.004"/><position y="-0.06"/><material use="cab-trim"/></box></repeat>
      </model>
    </part>
  </model>
</file>
