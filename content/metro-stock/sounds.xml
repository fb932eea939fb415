<file type="lib">
  <!--
    The motors turn at 1.55 Hz of supply for each km/h. The inverter holds its note at first, and then
    chops each cycle 27, 15, 9 and 5 times, so its note climbs and drops back. The gear has 15 teeth.
    No two cars' wheels are worn alike, so their notes beat against each other.
  -->
  <sound name="traction" range="9">
    <position y="0.6"/>
    <sound volume="sqrt(min(1, (abs(TRACTION) + ELECTRIC) / CARS / 35))">
      <voice wave="sawtooth" pitch="1 + CAR / 700" filter="lowpass" cutoff="2600" volume="0.07" smooth="0.02">
        <curve sets="pitch" of="SPEED">
          <point at="11" value="460"/> <point at="21" value="879"/> <point at="21" value="488"/> <point at="37" value="860"/>
          <point at="37" value="516"/> <point at="56" value="781"/> <point at="56" value="434"/> <point at="400" value="3100"/>
        </curve>
        <curve sets="volume" of="SPEED"><point at="30" value="1"/> <point at="80" value="0.5"/></curve>
      </voice>
      <voice wave="triangle" pitch="SPEED * 18.6 * (1 + CAR / 700)" volume="0.1">
        <curve sets="volume" of="SPEED"><point at="3" value="0"/> <point at="25" value="0.8"/> <point at="80" value="1.2"/></curve>
      </voice>
    </sound>
    <voice wave="triangle" pitch="SPEED * 11.6 * (1 + CAR / 500)" volume="min(1, SPEED / 80) * if(abs(TRACTION) + ELECTRIC < 3, 0.07, 0.02)" smooth="0.12"/>
  </sound>

  <sound name="rolling" range="9" volume="(SPEED / 80) ^ 1.1">
    <position y="0.4"/>
    <voice wave="brown" filter="lowpass" cutoff="110 + 2 * SPEED" volume="0.17" smooth="0.1"/>
    <voice wave="pink" filter="bandpass" cutoff="300 + 6 * SPEED" resonance="0.9" volume="0.5 + 0.06 * sin(ROLLED * 13 + CAR * 70)" smooth="0.1"/>
  </sound>

  <!-- For a bogie or an axle. -->
  <sound name="wheels" range="6">
    <sound on="joint" volume="0.25 + 0.75 * min(1, SPEED / 70)">
      <voice wave="sine" pitch="88" volume="0.35" release="0.16"/>
      <voice wave="pink" filter="bandpass" cutoff="700" resonance="0.8" volume="2" hold="0.008" release="0.13"/>
    </sound>
    <sound on="switch" volume="0.35 + 0.65 * min(1, SPEED / 40)">
      <voice wave="sine" pitch="58" volume="0.45" release="0.25"/>
      <voice wave="pink" filter="bandpass" cutoff="520" resonance="0.8" volume="2" hold="0.015" release="0.2"/>
      <voice wave="triangle" pitch="1130" volume="0.05" delay="0.02" release="0.35"/>
    </sound>
  </sound>

  <!-- Flanges begin to rub at a radius of 400 m, and sing below 300. Rain quiets them. -->
  <sound name="flanges" range="8" volume="min(1, SPEED / 25) * (1 - 0.7 * RAIN * !TUNNEL)">
    <voice wave="white" filter="bandpass" cutoff="3300" resonance="4" volume="0.5 * clamp((CURVE - 2.5) / 3, 0, 1)" smooth="0.2"/>
    <voice wave="sine" pitch="2350 + CAR * 190 + 12 * sin(TIME * 700)" smooth="0.12"
           volume="0.09 * clamp((CURVE - 3.3) / 1.5, 0, 1) * max(0, 0.3 + 0.5 * sin(ROLLED * 9 + CAR * 110) + 0.3 * sin(ROLLED * 31))"/>
  </sound>

  <sound name="brakes" range="8">
    <position y="0.5"/>
    <!-- Air is heard going into the cylinders, and more coming out. -->
    <voice wave="white" filter="bandpass" cutoff="3000" resonance="0.8" volume="0.4">
      <curve sets="volume" of="CYLINDER" change="true">
        <point at="-2.5" value="1"/> <point at="-0.25" value="0"/> <point at="0.4" value="0"/> <point at="3" value="0.35"/>
      </curve>
    </voice>
    <sound volume="min(1, (BRAKING - ELECTRIC) / CARS / 20)">
      <voice wave="pink" filter="bandpass" cutoff="900 + 12 * SPEED" resonance="1.5" volume="0.35 * min(1, SPEED / 6)"/>
      <voice wave="sine" pitch="1850 + CAR * 137 + 9 * SPEED" volume="0.05">
        <curve sets="volume" of="SPEED"><point at="0" value="0"/> <point at="1" value="1"/> <point at="4" value="0.8"/> <point at="11" value="0"/></curve>
      </voice>
    </sound>
    <voice wave="white" filter="bandpass" cutoff="1700" resonance="6" volume="min(1.5, abs(SLIP) - 0.3)"/>
  </sound>

  <!-- It runs for 22 s in every 170, and blows its drier out as it stops. -->
  <sound name="compressor" range="5">
    <position y="0.5" z="2"/>
    <sound volume="(TIME + CAR * 53) % 170 < 22">
      <voice wave="sawtooth" pitch="24" filter="lowpass" cutoff="420" resonance="2" volume="0.1" smooth="0.3"/>
    </sound>
    <sound fire="(TIME + CAR * 53) % 170 >= 22">
      <voice wave="white" filter="bandpass" cutoff="2600" volume="0.35" attack="0.01" release="1.1"/>
    </sound>
  </sound>

  <sound name="doors" range="8">
    <position y="2.2"/>
    <sound fire="DOOR_WARNING" every="0.4" inside="true">
      <voice wave="triangle" pitch="1175" volume="0.1" attack="0.005" hold="0.17" release="0.06"/>
    </sound>
    <voice wave="pink" filter="bandpass" cutoff="520" resonance="1.5" volume="0.5">
      <curve sets="volume" of="DOORS_LEFT + DOORS_RIGHT" change="true">
        <point at="-0.4" value="1"/> <point at="-0.05" value="0"/> <point at="0.05" value="0"/> <point at="0.4" value="1"/>
      </curve>
    </voice>
    <sound fire="DOORS_LEFT + DOORS_RIGHT > 0">
      <voice wave="white" filter="bandpass" cutoff="2200" volume="0.3" attack="0.01" release="0.5"/>
    </sound>
    <sound fire="DOORS_LEFT + DOORS_RIGHT = 0">
      <voice wave="sine" pitch="80 + CAR * 3" volume="0.22" release="0.25"/>
      <voice wave="pink" filter="lowpass" cutoff="900" volume="0.7" release="0.18"/>
    </sound>
  </sound>

  <!-- The converter's hum, the fans, and rain on the roof. -->
  <sound name="saloon" range="10" inside="true">
    <position y="3.2"/>
    <voice wave="pink" filter="lowpass" cutoff="700" volume="0.035" smooth="0.5"/>
    <voice wave="pink" filter="bandpass" cutoff="1500" volume="RAIN * !TUNNEL * (0.1 + SPEED / 800)" smooth="0.4"/>
    <sound inside="false" range="4"><voice wave="triangle" pitch="100 + CAR / 9" volume="0.012"/></sound>
  </sound>

  <sound name="wreck" fire="WRECKED" range="12">
    <voice wave="brown" volume="1.5" hold="0.3" release="4"/>
    <voice wave="white" filter="bandpass" cutoff="1200" volume="1" hold="0.1" release="2.5"/>
  </sound>

  <!-- Two couplers latch with a knock and a ring of steel. They part with a gasp of air and a click. -->
  <sound name="coupler" range="14">
    <position y="0.9" z="-9.6"/>
    <sound fire="CAR_COUPLED_FRONT">
      <voice wave="brown" filter="lowpass" cutoff="260" volume="1.4" hold="0.04" release="0.45"/>
      <voice wave="white" filter="bandpass" cutoff="950" resonance="5" volume="0.8" release="0.16"/>
      <voice wave="white" filter="bandpass" cutoff="2100" resonance="4" volume="0.35" delay="0.13" release="0.07"/>
    </sound>
    <sound fire="!CAR_COUPLED_FRONT">
      <voice wave="white" filter="bandpass" cutoff="2600" volume="0.3" attack="0.02" hold="0.15" release="0.6"/>
      <voice wave="white" filter="bandpass" cutoff="800" resonance="4" volume="0.5" delay="0.3" release="0.1"/>
    </sound>
  </sound>

  <!-- For a car without motors, and for one with. -->
  <sound name="trailer">
    <sound use="rolling"/> <sound use="flanges"/> <sound use="brakes"/> <sound use="wreck"/> <sound use="coupler"/>
  </sound>
  <sound name="motor-car">
    <sound use="trailer"/> <sound use="traction" volume="!CAR_DEAD"/> <sound use="compressor" volume="CAR % 2 * !CAR_DEAD"/>
  </sound>

  <sound name="click"><voice wave="white" filter="bandpass" cutoff="1900" resonance="2" volume="0.45" release="0.035"/></sound>

  <!-- For a cab. -->
  <sound name="cab" range="12">
    <position y="2" z="-9"/>
    <sound inside="false" range="45" volume="HORN">
      <voice wave="sawtooth" pitch="370" filter="lowpass" cutoff="2400" resonance="1.5" volume="0.3" smooth="0.02"/>
      <voice wave="sawtooth" pitch="466" filter="lowpass" cutoff="2800" resonance="1.5" volume="0.24" smooth="0.03"/>
    </sound>
    <sound use="desk-sounds"/>
  </sound>

  <sound name="desk-sounds" range="12">
    <sound fire="(WARNING | OVERSPEED) & !TRIPPED" every="0.5">
      <voice wave="square" pitch="1320" filter="lowpass" cutoff="3000" volume="0.08" attack="0.004" hold="0.16" release="0.03"/>
    </sound>
    <sound fire="TRIPPED & SPEED > 0" every="0.5">
      <voice wave="square" pitch="880" filter="lowpass" cutoff="3000" volume="0.09" attack="0.004" hold="0.22" release="0.03"/>
      <voice wave="square" pitch="660" filter="lowpass" cutoff="3000" volume="0.09" delay="0.25" attack="0.004" hold="0.22" release="0.03"/>
    </sound>
    <sound fire="EMERGENCY"><voice wave="white" filter="bandpass" cutoff="1800" volume="0.45" attack="0.02" hold="0.2" release="2"/></sound>
    <!-- The doors are shut and locked. -->
    <sound fire="DOORS = 0"><voice wave="sine" pitch="1568" volume="0.06" delay="0.3" attack="0.003" release="0.9"/></sound>
    <sound use="click" fire="NOTCH % 2"/> <sound use="click" fire="!(NOTCH % 2)"/>
    <sound use="click" fire="REVERSER"/> <sound use="click" fire="!REVERSER"/>
    <sound use="click" fire="KEY"/> <sound use="click" fire="!KEY"/>
    <voice wave="pink" filter="bandpass" cutoff="800" resonance="2" volume="0.2 * abs(sin(TIME * 150 * max(WIPER, AUTOMATIC * max(RAIN, SNOW) * !TUNNEL)))"/>
    <voice wave="white" filter="highpass" cutoff="3500" volume="0.025 * SAND"/>
    <voice wave="pink" filter="bandpass" cutoff="500 + 8 * SPEED" volume="min(0.4, (SPEED / 80) ^ 2 * (0.07 + 0.05 * TUNNEL))" smooth="0.3"/>
  </sound>

  <sound name="chime">
    <voice wave="sine" pitch="740" volume="0.16" attack="0.005" release="1.8"/>
    <voice wave="sine" pitch="587" volume="0.16" delay="0.32" attack="0.005" release="1.8"/>
    <voice wave="sine" pitch="880" volume="0.14" delay="0.64" attack="0.005" release="2.2"/>
  </sound>
</file>
