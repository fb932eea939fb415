<!-- Dials, lamps and screens. They stand on a panel, which faces +z. -->
<file type="lib">
  <material name="speedometer-face">
    <diffuse><texture src="textures/speedometer.svg"/></diffuse> <emissive hex="#e4f4ff" strength="0.9"><texture src="textures/speedometer.svg"/></emissive>
  </material>
  <material name="fast-speedometer-face">
    <diffuse><texture src="textures/fast-speedometer.svg"/></diffuse>
    <emissive hex="#e4f4ff" strength="0.9"><texture src="textures/fast-speedometer.svg"/></emissive>
  </material>
  <material name="brake-gauge-face">
    <diffuse><texture src="textures/brake-gauge.svg"/></diffuse> <emissive hex="#e4f4ff" strength="0.9"><texture src="textures/brake-gauge.svg"/></emissive>
  </material>
  <material name="effort-meter-face">
    <diffuse><texture src="textures/effort-meter.svg"/></diffuse> <emissive hex="#e4f4ff" strength="0.9"><texture src="textures/effort-meter.svg"/></emissive>
  </material>
  <material name="clock-face">
    <diffuse><texture src="textures/clock.svg"/></diffuse> <emissive hex="#e4f4ff" strength="0.9"><texture src="textures/clock.svg"/></emissive>
  </material>

  <model name="dial-glass">
    <plane>
      <size x="2" z="2"/><rotation pitch="90"/>
      <material><diffuse><texture src="textures/dial-glass.svg"/></diffuse> <transparency value="0.05"/> <roughness value="0.12"/></material>
    </plane>
  </model>

  <!-- A dial of radius 1 under glass, whose face is the material given where it is used; and its needle. -->
  <model name="dial">
    <lathe sides="32">
      <rotation pitch="90"/><material use="cab-trim"/>
      <profile closed="false"><point x="0.97" y="0.02"/><point x="0.99" y="0.15"/><point x="1.03" y="0.16"/></profile>
    </lathe>
    <lathe sides="32">
      <rotation pitch="90"/><material use="cab-metal"/>
      <profile closed="false"><point x="1.02" y="0.15"/><point x="1.045" y="0.175"/><point x="1.075" y="0.16"/><point x="1.09" y="0.1"/><point x="1.1"/></profile>
    </lathe>
    <plane><size x="2" z="2"/><position z="0.03"/><rotation pitch="90"/></plane>
    <lathe sides="12">
      <rotation pitch="90"/><material use="cab-trim"/><profile closed="false"><point y="0.135"/><point x="0.1" y="0.125"/><point x="0.13" y="0.03"/></profile>
    </lathe>
    <model use="dial-glass"><position z="0.145"/></model>
  </model>
  <model name="needle">
    <extrusion length="0.02">
      <position z="0.08"/><material use="needle"/><profile mirror="true"><point x="0.012" y="0.84"/><point x="0.04" y="-0.2"/></profile>
    </extrusion>
  </model>
  <model name="orange-needle">
    <extrusion length="0.02">
      <position z="0.08"/>
      <profile mirror="true"><point x="0.012" y="0.86"/><point x="0.036" y="0.1"/><point x="0.05" y="-0.24"/></profile>
      <material><diffuse hex="#ff6a1a"/> <emissive hex="#ff5a10" strength="1.1"/></material>
    </extrusion>
  </model>

  <model name="speedometer">
    <part show="TOP_SPEED &lt; 101"><model use="dial"><material use="speedometer-face"/></model></part>
    <part show="TOP_SPEED >= 101"><model use="dial"><material use="fast-speedometer-face"/></model></part>
    <part roll="135 - 270 * min(SPEED / if(TOP_SPEED &lt; 101, 100, 160), 1.04)" smooth="0.15"><model use="orange-needle"/></part>
    <!-- The permitted speed. -->
    <part roll="135 - 270 * min(LIMIT / if(TOP_SPEED &lt; 101, 100, 160), 1)" show="LIMIT >= 0 &amp; KEY" smooth="0.3">
      <extrusion length="0.02">
        <position z="0.06"/><material use="warning-red"/><profile mirror="true"><point y="0.74"/><point x="0.1" y="0.96"/></profile>
      </extrusion>
    </part>
    <part show="KEY"><readout text="{SPEED}"><size x="0.62" y="0.36"/><position y="-0.66" z="0.05"/><ink hex="#fff"/></readout></part>
  </model>

  <!-- It looks along a platform, and elsewhere shows what the motors and the brakes are doing. -->
  <model name="platform-monitor">
    <plate thickness="0.016" bevel="0.003">
      <position z="0.003"/><material use="cab-trim"/>
      <profile><rectangle width="0.19" height="0.156" rounding="0.008"/></profile>
      <profile><rectangle width="0.168" height="0.136"/></profile>
    </plate>
    <monitor><size x="0.17" y="0.138"/><position z="0.005"/></monitor>
    <part show="KEY &amp; !PLATFORM">
      <position z="0.0056"/>
      <plane>
        <size x="0.17" z="0.138"/><rotation pitch="90"/>
        <material><diffuse hex="#000"/> <roughness value="0.25"/> <emissive strength="0.8"><texture src="textures/status-page.svg"/></emissive></material>
      </plane>
      <sign text="Power" glow="0.7" align="left"><size x="0.06" y="0.018"/><position x="-0.047" y="-0.01" z="0.001"/></sign>
      <part scale-x="0.01 + min(EFFORT, 1)" smooth="0.2">
        <position x="-0.012" y="-0.01" z="0.001"/>
        <plane>
          <size x="0.088" z="0.011"/><position x="0.044"/><rotation pitch="90"/><material><diffuse hex="#000"/> <emissive hex="#58d68d" strength="0.8"/></material>
        </plane>
      </part>
      <sign text="Brake" glow="0.7" align="left"><size x="0.06" y="0.018"/><position x="-0.047" y="-0.031" z="0.001"/></sign>
      <part scale-x="0.01 + min(BRAKE, 1)" smooth="0.2">
        <position x="-0.012" y="-0.031" z="0.001"/>
        <plane>
          <size x="0.088" z="0.011"/><position x="0.044"/><rotation pitch="90"/><material><diffuse hex="#000"/> <emissive hex="#ffc53d" strength="0.8"/></material>
        </plane>
      </part>
      <sign text="Load" glow="0.7" align="left"><size x="0.06" y="0.018"/><position x="-0.047" y="-0.052" z="0.001"/></sign>
      <part scale-x="0.01 + min(PASSENGERS / (200 * CARS), 1)" smooth="0.2">
        <position x="-0.012" y="-0.052" z="0.001"/>
        <plane>
          <size x="0.088" z="0.011"/><position x="0.044"/><rotation pitch="90"/><material><diffuse hex="#000"/> <emissive hex="#5ab0ff" strength="0.8"/></material>
        </plane>
      </part>
    </part>
  </model>

  <model name="instruments">
    <part glow="0.15 + 0.85 * KEY" smooth="0.2">
      <model use="speedometer"><position y="0.044"/><scale x="0.076" y="0.076" z="0.076"/></model>
      <model use="dial">
        <position x="-0.148" y="0.077"/><scale x="0.044" y="0.044" z="0.044"/><material use="brake-gauge-face"/>
        <part roll="135 - 54 * clamp(CYLINDER, 0, 5)" smooth="0.1"><model use="needle"/></part>
      </model>
    </part>
    <part glow="abs(SLIP) > 0.3 | WHEELS_TEXT" smooth="0.05">
      <position x="-0.174" y="0.009" z="0.003"/>
      <box bevel="0.0015"><size x="0.054" y="0.023" z="0.008"/><material use="cab-trim"/></box>
      <sign text="SLIP" glow="2.2" weight="800"><size x="0.05" y="0.019"/><position z="0.0043"/><ink hex="#d99414"/><board hex="#33240a"/></sign>
    </part>
    <part glow="DOORS > 0" smooth="0.05">
      <position x="-0.118" y="0.009" z="0.003"/>
      <box bevel="0.0015"><size x="0.054" y="0.023" z="0.008"/><material use="cab-trim"/></box>
      <sign text="DOORS" glow="2.2" weight="800"><size x="0.05" y="0.019"/><position z="0.0043"/><ink hex="#d99414"/><board hex="#33240a"/></sign>
    </part>
    <part glow="TRIPPED" smooth="0.05">
      <position x="-0.174" y="-0.016" z="0.003"/>
      <box bevel="0.0015"><size x="0.054" y="0.023" z="0.008"/><material use="cab-trim"/></box>
      <sign text="TRIP" glow="2.2" weight="800"><size x="0.05" y="0.019"/><position z="0.0043"/><ink hex="#e03828"/><board hex="#38100c"/></sign>
    </part>
    <part glow="KEY &amp; !DOORS &amp; !EMERGENCY &amp; !TRIPPED" smooth="0.05">
      <position x="-0.118" y="-0.016" z="0.003"/>
      <box bevel="0.0015"><size x="0.054" y="0.023" z="0.008"/><material use="cab-trim"/></box>
      <sign text="READY" glow="2.2" weight="800"><size x="0.05" y="0.019"/><position z="0.0043"/><ink hex="#28c868"/><board hex="#0b2e18"/></sign>
    </part>

    <model use="platform-monitor"><position x="-0.305" y="0.046"/></model>
    <plate thickness="0.01" bevel="0.003">
      <position x="0.212" y="0.046" z="0.002"/><material use="cab-trim"/><profile><rectangle width="0.232" height="0.158" rounding="0.008"/></profile>
    </plate>
    <screen src="screen.html"><size x="0.21" y="0.138"/><position x="0.212" y="0.046" z="0.0074"/></screen>
  </model>

  <!-- Of radius 1. -->
  <model name="effort-meter" use="dial">
    <material use="effort-meter-face"/>
    <part roll="120 * (min(BRAKE, 1) - min(EFFORT, 1))" smooth="0.12" damping="0.5"><model use="needle"/></part>
  </model>
  <model name="cab-clock" use="dial">
    <material use="clock-face"/>
    <part roll="-floor(TIME / 60) / 2"><model use="needle"><scale x="1.8" y="0.6"/></model></part>
    <part roll="-floor(TIME / 10)"><model use="needle"><scale x="1.3"/></model></part>
    <part roll="-6 * floor(TIME)"><model use="orange-needle"><scale x="0.5" z="1.2"/></model></part>
  </model>
</file>
