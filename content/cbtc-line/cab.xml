<!-- A desk for CBTC, in the metro's cab. The panels face +z. -->
<file type="lib">
  <material name="green-lens" use="metro-stock:green-lens"/>
  <material name="amber-lens" use="metro-stock:amber-lens"/>
  <material name="red-lens" use="metro-stock:red-lens"/>
  <material name="white-lens" use="metro-stock:white-lens"/>

  <!-- The driver's screen, 0.42 m wide, for any train that has the cbtc systems. -->
  <model name="screen">
    <box rounding="0.006"><size x="0.42" y="0.276" z="0.014"/> <material use="metro-stock:cab-trim"/></box>
    <screen src="screen.html"><size x="0.4" y="0.26"/> <position z="0.008"/></screen>
  </model>

  <model name="mode-switch">
    <model use="metro-stock:bezel">
      <scale x="1.3" y="1.3" z="1.3"/>
      <part control="cbtc-mode" roll="50 - 50 * CBTC_MODE" smooth="0.06"><model use="metro-stock:knob"/></part>
    </model>
    <sign text="RM" glow="0.7"><size x="0.032" y="0.02"/> <position x="-0.044" y="0.034" z="0.002"/></sign>
    <sign text="PM" glow="0.7"><size x="0.032" y="0.02"/> <position y="0.048" z="0.002"/></sign>
    <sign text="AM" glow="0.7"><size x="0.032" y="0.02"/> <position x="0.044" y="0.034" z="0.002"/></sign>
  </model>

  <model name="driving-panel">
    <model use="screen"/>
    <model use="metro-stock:platform-monitor"><position x="-0.316" y="0.07"/> <scale y="0.82"/></model>
    <model use="mode-switch"><position x="0.279" y="0.07"/></model>
    <model use="metro-stock:reverser"><position x="0.378" y="0.06"/></model>
    <model use="metro-stock:emergency-button"><position x="0.39" y="-0.078"/></model>
    <model use="metro-stock:master-handle"><position x="0.497"/></model>
    <model use="metro-stock:bezel">
      <position x="-0.382" y="-0.026"/>
      <part control="left-doors" glow="if(DOORS &amp; DOORS_SIDE &lt; 1, 1, 0.35 * ATP_LEFT_DOORS)" smooth="0.06"><model use="metro-stock:button"><material use="amber-lens"/></model></part>
      <sign text="◀ Doors" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.316" y="-0.026"/>
      <part control="isolate-door" glow="DOOR_FAULT &amp; TIME % 0.6 &lt; 0.35" smooth="0.06"><model use="metro-stock:button"><material use="red-lens"/></model></part>
      <sign text="Isolate" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.25" y="-0.026"/>
      <part control="right-doors" glow="if(DOORS &amp; DOORS_SIDE > -1, 1, 0.35 * ATP_RIGHT_DOORS)" smooth="0.06"><model use="metro-stock:button"><material use="amber-lens"/></model></part>
      <sign text="Doors ▶" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.382" y="-0.096"/>
      <part control="horn" glow="HORN" z="-0.004 * HORN" smooth="0.06"><model use="metro-stock:button"><material use="white-lens"/></model></part>
      <sign text="Horn" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.316" y="-0.096"/>
      <part control="sand" glow="SAND" z="-0.004 * SAND" smooth="0.06"><model use="metro-stock:button"><material use="white-lens"/></model></part>
      <sign text="Sand" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.25" y="-0.096"/>
      <part control="wiper" roll="50 - 50 * WIPER" smooth="0.06"><model use="metro-stock:knob"/></part>
      <sign text="Wiper" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.246" y="-0.012"/>
      <part control="ato-start" glow="if(ATO_DUE, TIME % 0.8 &lt; 0.5, ATO_RUNNING)" z="-0.004 * ATO_START" smooth="0.06"><model use="metro-stock:button"><material use="green-lens"/></model></part>
      <sign text="Start" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.312" y="-0.012"/>
      <part control="ato-start" glow="if(ATO_DUE, TIME % 0.8 &lt; 0.5, ATO_RUNNING)" z="-0.004 * ATO_START" smooth="0.06"><model use="metro-stock:button"><material use="green-lens"/></model></part>
      <sign text="Start" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.246" y="-0.09"/>
      <part control="atp-reset" glow="ATP_TRIP &amp; (SPEED > 0 | TIME % 0.6 &lt; 0.35)" z="-0.004 * ATP_RESET" smooth="0.06"><model use="metro-stock:button"><material use="red-lens"/></model></part>
      <sign text="Reset" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.312" y="-0.09"/>
      <part control="automatic" glow="AUTOMATIC" smooth="0.06"><model use="metro-stock:button"><material use="white-lens"/></model></part>
      <sign text="Auto" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
  </model>

  <!-- In the order of a cold start. -->
  <model name="switch-panel">
    <box rounding="0.024"><size x="0.32" y="0.32" z="0.08"/> <position z="-0.043"/> <material use="metro-stock:desk"/></box>
    <box><size x="0.28" y="0.282" z="0.01"/> <position z="-0.005"/> <material use="metro-stock:cab-panel"/></box>
    <model use="metro-stock:bezel">
      <position x="-0.099" y="0.096"/>
      <part control="key" roll="-90 * KEY" smooth="0.06"><model use="metro-stock:key"/></part>
      <sign text="Key" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.033" y="0.096"/>
      <part control="battery" roll="40 - 80 * BATTERY" smooth="0.06"><model use="metro-stock:knob"/></part>
      <sign text="Battery" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.033" y="0.096"/>
      <part control="shoes" roll="40 - 80 * SHOES" smooth="0.06"><model use="metro-stock:knob"/></part>
      <sign text="Shoes" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.099" y="0.096"/>
      <part control="compressor" roll="40 - 80 * COMPRESSOR" smooth="0.06"><model use="metro-stock:knob"/></part>
      <sign text="Air" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.099" y="0.011"/>
      <part control="close-breaker" glow="BREAKER" z="-0.004 * CLOSE_BREAKER" smooth="0.06"><model use="metro-stock:button"><material use="green-lens"/></model></part>
      <sign text="Close" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="-0.033" y="0.011"/>
      <part control="open-breaker" glow="CONTROL_SUPPLY &amp; !BREAKER" z="-0.004 * OPEN_BREAKER" smooth="0.06"><model use="metro-stock:button"><material use="red-lens"/></model></part>
      <sign text="Open" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.033" y="0.011"/>
      <part control="cbtc-power" roll="40 - 80 * CBTC_POWER" smooth="0.06"><model use="metro-stock:knob"/></part>
      <sign text="CBTC" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.099" y="0.011"/>
      <part control="lights" roll="40 - 80 * LIGHTS" smooth="0.06"><model use="metro-stock:knob"/></part>
      <sign text="Lights" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.033" y="-0.074"/>
      <part control="door-override" roll="-90 * DOOR_OVERRIDE" smooth="0.06"><model use="metro-stock:key"/></part>
      <sign text="Override" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
    <model use="metro-stock:bezel">
      <position x="0.099" y="-0.074"/>
      <part control="change-ends" glow="0.1 * KEY" smooth="0.06"><model use="metro-stock:button"><material use="white-lens"/></model></part>
      <sign text="Ends" glow="0.5"><size x="0.066" y="0.017"/> <position y="-0.035" z="0.002"/></sign>
    </model>
  </model>

  <model name="cab">
    <model use="metro-stock:cab-shell"/>
    <part inside="0.12 + 0.26 * KEY" smooth="0.2">
      <position y="2.065" z="-9.05"/> <rotation pitch="-42"/>
      <model use="driving-panel"/>
      <model use="switch-panel"><position x="-0.575"/></model>
    </part>
  </model>
</file>
