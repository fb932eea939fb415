<file type="lib">
  <!-- The inverter whistles on one note, and the gears rise with the speed. -->
  <sound name="tram-running" range="7">
    <position y="0.4"/>
    <sound use="rolling" volume="0.8"/> <sound use="wreck"/>
    <sound volume="sqrt(min(1, (abs(TRACTION) + ELECTRIC) / CARS / 10)) * !CAR_DEAD">
      <voice wave="triangle" pitch="1900 + CAR * 7" volume="0.02 * clamp(1.4 - SPEED / 25, 0, 1)" smooth="0.05"/>
      <voice wave="sawtooth" pitch="SPEED * 15 * (1 + CAR / 600)" filter="lowpass" cutoff="1800" volume="0.06 * min(1, SPEED / 12)"/>
    </sound>
    <voice wave="triangle" pitch="SPEED * 9.4 * (1 + CAR / 400)" volume="0.04 * min(1, SPEED / 40)" smooth="0.12"/>
    <!-- Flanges rub below a radius of 100 m, and sing at a street corner. -->
    <sound volume="min(1, SPEED / 10) * (1 - 0.7 * RAIN * !TUNNEL)">
      <voice wave="white" filter="bandpass" cutoff="3000" resonance="4" volume="0.35 * clamp((CURVE - 10) / 20, 0, 1)" smooth="0.2"/>
      <voice wave="sine" pitch="2700 + CAR * 170" volume="0.05 * clamp((CURVE - 25) / 20, 0, 1) * max(0, 0.4 + 0.6 * sin(ROLLED * 40 + CAR * 110))" smooth="0.12"/>
    </sound>
    <!-- The track brakes drop, and drag on the rails. -->
    <sound fire="EMERGENCY &amp; SPEED > 3"><voice wave="brown" filter="lowpass" cutoff="400" volume="0.9" release="0.25"/></sound>
    <voice wave="pink" filter="bandpass" cutoff="600" volume="0.7 * EMERGENCY * min(1, SPEED / 15)"/>
  </sound>

  <sound name="tram-cab" range="12">
    <position y="1.5" z="-3.8"/>
    <sound fire="HORN" every="0.28" inside="false" range="25">
      <voice wave="sine" pitch="1175" volume="0.3" release="1.3"/>
      <voice wave="sine" pitch="2810" volume="0.16" release="0.7"/>
      <voice wave="sine" pitch="4630" volume="0.07" release="0.25"/>
    </sound>
    <sound use="desk-sounds"/>
  </sound>

  <sound name="tram-chime">
    <voice wave="sine" pitch="988" volume="0.14" attack="0.005" release="1.2"/>
    <voice wave="sine" pitch="784" volume="0.14" delay="0.25" attack="0.005" release="1.5"/>
  </sound>
</file>
