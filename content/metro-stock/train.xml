<file type="lib">
  <vehicle name="middle-car" length="19.332" mass="26.6 t" payload="22 t" rotating-mass="1.08" max-speed="80" centre-of-mass="1.6" auxiliary="18 kW">
    <bogie offset="6.3" shoes="true"><model use="bogie"/><sound use="wheels"/></bogie>
    <bogie offset="-6.3" shoes="true"><model use="bogie"/><sound use="wheels"/></bogie>
    <resistance a="420" b="9" c="1.1" curve="0.6" tunnel="2"/>
    <!-- 62 kN, and then 560 kW. An empty car's effort is held down, so that it starts as a full one does. -->
    <traction jerk="1.2" notches="4" acceleration="1.22" efficiency="87%">
      <effort speed="0" force="62 kN"/> <effort speed="32.5" force="62 kN"/> <effort speed="40" force="50.4 kN"/>
      <effort speed="50" force="40.3 kN"/> <effort speed="64" force="31.5 kN"/> <effort speed="80" force="25.2 kN"/>
    </traction>
    <brake service="1.0" emergency="1.3" notches="5" jerk="1.2" holding="70%">
      <air delay="0.3" build-up="1" release="1"/>
      <electric force="52 kN" power="800 kW" fade-from="8" fade-to="3" efficiency="80%"/>
    </brake>
    <wheels sand="true"/> <coupler slack="2 mm" stiffness="6 MN/m" damping="0.5"/> <suspension roll="1.1" sway="15 mm"/>
    <doors/>
    <model use="middle-body"/>
    <seat x="0.98" y="2.32" z="5.3" yaw="24"/>
    <saloon floor="1.125" width="2.54" front="-9.3" rear="9.3">
      <doorway z="-6.75" width="1.36" count="4"/>
      <seats x="1.02" z="-5.65" count="6"/> <seats x="1.02" z="-1.15" count="6"/> <seats x="1.02" z="3.35" count="6"/>
      <seats x="1.02" z="7.76" count="4"/> <seats x="1.02" z="-9.1" count="4"/>
      <gangway width="1.2"/>
    </saloon>
    <collider><box><size x="2.71" y="2.75" z="18.8"/><position y="2.295"/></box></collider>
    <sound use="motor-car"/> <sound use="doors"/> <sound use="saloon"/>
    <announcement on="next" text="Next station: {STATION}."><sound use="chime"/></announcement>
    <announcement on="arrival" text="{STATION}. This train goes to {DESTINATION}."><sound use="chime"/></announcement>
    <announcement on="terminus" text="{STATION}. This is the last station. Please leave the train."><sound use="chime"/></announcement>
    <announcement on="closing" text="Stand clear of the doors."/>
  </vehicle>

  <vehicle name="front-car" use="middle-car">
    <model use="cab-body"/>
    <saloon floor="1.125" width="2.54" front="-7.43" rear="9.3">
      <doorway z="-6.75" width="1.36" count="4"/>
      <seats x="1.02" z="-5.65" count="6"/> <seats x="1.02" z="-1.15" count="6"/> <seats x="1.02" z="3.35" count="6"/>
      <seats x="1.02" z="7.76" count="4"/>
      <gangway end="rear" width="1.2"/>
    </saloon>
    <cab><eye x="0" y="2.45" z="-8.35"/><headlight src="textures/beam.svg" y="1.45" brightness="1.2"/><model use="cab"/><sound use="cab"/></cab>
    <systems use="desk"/>
  </vehicle>

  <vehicle name="protected-front-car" use="front-car">
    <protection warning="4" vigilance="60">
      <code speed="80"/> <code speed="70"/> <code speed="60"/> <code speed="40"/> <code speed="20"/>
    </protection>
  </vehicle>

  <vehicle name="pantograph-front-car" use="front-car">
    <model use="pantograph-cab-body"/>
    <pickups bus="true"><pantograph offset="-6.3"/></pickups>
  </vehicle>

  <consist name="five-car">
    <car use="protected-front-car"/> <car use="middle-car" count="3"/> <car use="front-car" reversed="true"/>
  </consist>
  <consist name="five-car-unprotected">
    <car use="front-car"/> <car use="middle-car" count="3"/> <car use="front-car" reversed="true"/>
  </consist>
</file>
