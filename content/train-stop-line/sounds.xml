<file type="lib">
  <!-- Straight-cut gears: a bull gear of 62 teeth on a 34-inch wheel meshes at 6.35 Hz for each km/h, and howls under load. -->
  <sound name="motors" range="9">
    <position y="0.6" z="-6.3"/>
    <sound volume="min(1, SPEED / 5) * (0.16 + 0.84 * sqrt(min(1, CAR_CURRENT / 300)))">
      <voice wave="sawtooth" pitch="SPEED * 6.35 * (1 + CAR / 260)" filter="lowpass" cutoff="450 + 14 * SPEED" resonance="2.2"
             volume="0.17 + 0.03 * sin(ROLLED * 133)"/>
      <voice wave="triangle" pitch="SPEED * 12.7 * (1 + CAR / 260)" volume="0.08"/>
      <voice wave="square" pitch="SPEED * 2.1" filter="lowpass" cutoff="260" volume="0.06"/>
    </sound>
    <voice wave="brown" filter="bandpass" cutoff="95" resonance="3" volume="0.5 * min(1, CAR_CURRENT / 300)"/>
  </sound>

  <sound name="contactor">
    <voice wave="triangle" pitch="150 + 9 * CAR" volume="0.16" delay="0.01" release="0.07"/>
    <voice wave="white" filter="bandpass" cutoff="1300 + 110 * CAR" resonance="2.5" volume="0.7" release="0.045"/>
  </sound>
  <!-- A click for each step, and a bang and a puff as the line switch opens. -->
  <sound name="camshaft" range="7">
    <position y="0.6" z="-3"/>
    <sound use="contactor" fire="CAM % 2"/> <sound use="contactor" fire="CAM &amp; !(CAM % 2)"/>
    <sound fire="CAR_CURRENT = 0">
      <voice wave="pink" filter="lowpass" cutoff="1100" volume="1.1" release="0.12"/>
      <voice wave="white" filter="bandpass" cutoff="3000" volume="0.12" delay="0.05" release="0.3"/>
    </sound>
  </sound>

  <!-- Two cylinders, which labour as the reservoir fills. -->
  <sound name="compressor" range="6" volume="COMPRESSOR_RUNNING &amp; CAR_VOLTAGE > 0">
    <position y="0.5" z="2"/>
    <voice wave="sawtooth" pitch="9.6 - 0.4 * MAIN_RESERVOIR + CAR / 9" filter="lowpass" cutoff="210" resonance="5" volume="0.4" smooth="0.35"/>
    <voice wave="triangle" pitch="240 - 9 * MAIN_RESERVOIR + 3 * CAR" volume="0.018" smooth="0.35"/>
  </sound>

  <sound name="doors" range="8">
    <position y="2.2"/>
    <sound fire="DOORS_LEFT + DOORS_RIGHT > 0"><voice wave="white" filter="bandpass" cutoff="2000" volume="0.35" attack="0.01" release="0.7"/></sound>
    <voice wave="brown" filter="bandpass" cutoff="260" resonance="2" volume="0.7">
      <curve sets="volume" of="DOORS_LEFT + DOORS_RIGHT" change="true">
        <point at="-0.4" value="1"/> <point at="-0.05" value="0"/> <point at="0.05" value="0"/> <point at="0.4" value="1"/>
      </curve>
    </voice>
    <sound fire="DOORS_LEFT + DOORS_RIGHT = 0"><voice wave="pink" filter="lowpass" cutoff="600" volume="1.1" release="0.2"/></sound>
  </sound>

  <sound name="car">
    <sound use="metro-stock:trailer"/> <sound use="motors"/> <sound use="camshaft"/> <sound use="compressor"/> <sound use="doors"/>
  </sound>

  <sound name="cab" range="12">
    <position x="0.7" y="2" z="-9"/>
    <sound inside="false" range="45" volume="HORN * min(1, MAIN_RESERVOIR / 5)">
      <voice wave="triangle" pitch="640 + 12 * MAIN_RESERVOIR" volume="0.35" smooth="0.04"/>
      <voice wave="white" filter="bandpass" cutoff="1440" resonance="9" volume="0.9"/>
    </sound>
    <!-- The valve's exhaust, for as long as the pipe is being lowered. -->
    <voice wave="white" filter="bandpass" cutoff="2500" resonance="1.2" volume="0.22">
      <curve sets="volume" of="EQUALISING_RESERVOIR" change="true"><point at="-0.45" value="1"/> <point at="-0.1" value="0"/></curve>
    </voice>
    <sound fire="EMERGENCY | DEADMAN_DUMPED"><voice wave="white" filter="bandpass" cutoff="1400" volume="0.7" attack="0.01" hold="0.3" release="2"/></sound>
    <!-- The conductor's two buzzes, once the doors are shut. -->
    <sound fire="DOORS = 0 &amp; CONTROL_SUPPLY">
      <voice wave="square" pitch="185" filter="bandpass" cutoff="900" volume="0.12" delay="0.3" hold="0.14" release="0.02"/>
      <voice wave="square" pitch="185" filter="bandpass" cutoff="900" volume="0.12" delay="0.56" hold="0.14" release="0.02"/>
    </sound>
    <sound use="metro-stock:click" fire="(POWER_HANDLE + BRAKE_HANDLE + REVERSER + KEY + DEADMAN + BATTERY + COMPRESSOR + CAR_LIGHTS + BRAKE_COCK + 2) % 2"/>
    <sound use="metro-stock:click" fire="(POWER_HANDLE + BRAKE_HANDLE + REVERSER + KEY + DEADMAN + BATTERY + COMPRESSOR + CAR_LIGHTS + BRAKE_COCK + 1) % 2"/>
    <voice wave="pink" filter="bandpass" cutoff="800" resonance="2" volume="0.2 * abs(sin(TIME * 150 * max(WIPER, AUTOMATIC * max(RAIN, SNOW) * !TUNNEL)))"/>
    <voice wave="pink" filter="bandpass" cutoff="400 + 8 * SPEED" volume="(SPEED / 80) ^ 2 * (0.12 + 0.1 * TUNNEL)" smooth="0.3"/>
  </sound>
</file>
