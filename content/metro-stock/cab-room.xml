<!-- The cab round the desk, drawn from the driver's eye. Parts of a side lie on the right. -->
<file type="lib">
  <profile name="windscreen" mirror="true"><point x="0.83" y="0.5" rounding="0.09"/><point x="0.87" y="-0.43" rounding="0.09"/></profile>
  <profile name="quarter-light">
    <point x="-0.4" y="0.44" rounding="0.05"/><point x="-0.08" y="0.44" rounding="0.05"/><point x="-0.08" y="-0.34" rounding="0.05"/>
    <point x="-0.5" y="-0.34" rounding="0.05"/>
  </profile>
  <profile name="side-window"><rectangle x="-0.11" y="0.05" width="0.66" height="0.78" rounding="0.07"/></profile>

  <!-- The wall between the windscreen and the side, and the side. -->
  <model name="cab-side">
    <model>
      <position x="1.28" z="-0.52"/><rotation yaw="-59"/>
      <plate thickness="0.03" bevel="0.012">
        <material use="cab-wall"/>
        <profile><point x="0.01" y="0.72"/><point x="0.01" y="-1.32"/><point x="-0.82" y="-1.32"/><point x="-0.48" y="0.72"/></profile>
        <profile use="quarter-light"/>
      </plate>
      <plate thickness="0.02" bevel="0.006">
        <position z="-0.02"/><material use="rubber"/>
        <profile><point y="0.6"/><point y="-0.45"/><point x="-0.66" y="-0.45"/><point x="-0.49" y="0.6"/></profile>
        <profile>
          <point x="-0.384" y="0.422" rounding="0.04"/><point x="-0.098" y="0.422" rounding="0.04"/><point x="-0.098" y="-0.322" rounding="0.04"/>
          <point x="-0.48" y="-0.322" rounding="0.04"/>
        </profile>
      </plate>
    </model>
    <model>
      <position x="1.28"/><rotation yaw="-90"/>
      <plate thickness="0.03" bevel="0.012">
        <material use="cab-wall"/><profile><rectangle x="0.17" y="-0.3" width="1.42" height="2.04"/></profile><profile use="side-window"/>
      </plate>
      <plate thickness="0.04" bevel="0.006">
        <position z="-0.025"/><material use="rubber"/>
        <profile><rectangle x="-0.11" y="0.05" width="0.72" height="0.84"/></profile>
        <profile><rectangle x="-0.11" y="0.05" width="0.62" height="0.74" rounding="0.055"/></profile>
      </plate>
    </model>
  </model>

  <model name="drivers-seat">
    <material use="seat-cloth"/>
    <plate thickness="0.11" bevel="0.04">
      <position y="-0.845" z="0.04"/><rotation pitch="-86"/><profile><rectangle width="0.48" height="0.48" rounding="0.09"/></profile>
    </plate>
    <model>
      <position y="-0.8" z="0.31"/><rotation pitch="9"/>
      <plate thickness="0.08" bevel="0.03">
        <rotation yaw="180"/>
        <profile mirror="true"><point x="0.17" y="0.62" rounding="0.1"/><point x="0.26" y="0.36" rounding="0.3"/><point x="0.24"/></profile>
      </plate>
      <plate thickness="0.04" bevel="0.02">
        <position z="-0.045"/><rotation yaw="180"/><material use="moquette"/>
        <profile mirror="true"><point x="0.11" y="0.56" rounding="0.06"/><point x="0.15" y="0.3"/><point x="0.15" y="0.04" rounding="0.03"/></profile>
      </plate>
    </model>
    <box><size x="0.3" y="0.44" z="0.3"/><position y="-1.1" z="0.08"/><material use="rubber"/></box>
  </model>

  <!-- All that is seen of it from outside too. -->
  <model name="cab-room">
    <model use="cab-side"/>
    <model use="cab-side"><scale x="-1"/></model>
    <model>
      <position z="-1.035"/><rotation pitch="8"/>
      <plate thickness="0.04" bevel="0.016">
        <material use="cab-wall"/><profile mirror="true"><point x="1.07" y="0.73"/><point x="1.02" y="-1.32"/></profile><profile use="windscreen"/>
      </plate>
      <plate thickness="0.03" bevel="0.008">
        <position z="-0.008"/><material use="rubber"/>
        <profile mirror="true"><point x="0.9" y="0.56"/><point x="0.94" y="-0.49"/></profile>
        <profile use="windscreen"><scale x="0.974" y="0.955"/></profile>
      </plate>
    </model>
    <plate thickness="0.02">
      <position y="0.72"/><rotation pitch="90"/><material use="cab-wall"/>
      <profile mirror="true"><point x="1.28" y="0.88"/><point x="1.28" y="-0.52"/><point x="1.04" y="-0.93"/></profile>
    </plate>
    <plate thickness="0.02">
      <position y="-1.33"/><rotation pitch="-90"/><material use="studded-floor"/>
      <profile mirror="true"><point x="1.28" y="-0.88"/><point x="1.28" y="0.52"/><point x="0.88" y="1.2"/></profile>
    </plate>
    <box><size x="2.56" y="2.04" z="0.02"/><position y="-0.3" z="0.87"/><material use="cab-wall"/></box>
    <box bevel="0.012"><size x="0.72" y="1.9" z="0.04"/><position y="-0.36" z="0.85"/><material use="desk"/></box>
    <box bevel="0.02"><size x="0.6" y="1.7" z="0.2"/><position x="0.84" y="-0.46" z="0.77"/><material use="desk"/></box>
    <part glow="0.1 + 0.3 * KEY"><box bevel="0.012"><size x="0.5" y="0.04" z="0.14"/><position y="0.7" z="0.1"/><material use="saloon-light"/></box></part>
    <model use="desk-top"/>
    <model use="drivers-seat"/>
  </model>

  <!-- An arm that points up, with a blade from 0.3 to 0.88 m, on the far side of its pane. -->
  <model name="wiper-arm">
    <material use="cab-trim"/>
    <box bevel="0.006"><size x="0.03" y="0.16" z="0.024"/><position y="0.05" z="-0.035"/></box>
    <tube radius="0.005" sides="6"><point y="0.1" z="-0.04"/><point x="0.022" y="0.5" z="-0.045" rounding="0.05"/><point y="0.59" z="-0.03"/></tube>
    <tube radius="0.0035" sides="4">
      <point y="0.36" z="-0.012"/><point x="0.008" y="0.47" z="-0.028"/><point x="0.008" y="0.71" z="-0.028"/><point y="0.82" z="-0.012"/>
    </tube>
    <box><size x="0.009" y="0.58" z="0.012"/><position y="0.59" z="-0.008"/><material use="rubber"/></box>
  </model>
  <model name="windscreen">
    <glass dirt="0.3">
      <size x="1.74" y="0.94"/><position y="0.035" z="-1.058"/><rotation pitch="8"/>
      <wiper x="0.02" y="-0.5" inner="0.3" outer="0.88" from="80" to="-72"><model use="wiper-arm"/></wiper>
    </glass>
  </model>

  <model name="side-glass">
    <model><position x="1.28" z="-0.52"/><rotation yaw="-59"/><glass dirt="0.8"><size x="0.44" y="0.8"/><position x="-0.29" y="0.05" z="-0.02"/></glass></model>
    <glass dirt="0.8"><size x="0.66" y="0.78"/><position x="1.315" y="0.05" z="-0.11"/><rotation yaw="-90"/></glass>
  </model>
  <model name="cab-glass">
    <model use="windscreen"/>
    <model use="side-glass"/>
    <model use="side-glass"><scale x="-1"/></model>
  </model>
</file>
