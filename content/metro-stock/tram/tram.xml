<!-- A low-floor tram for curves down to 18 m. Each section shares a bogie with the next. -->
<file type="lib">
  <vehicle name="tram-middle" length="7" mass="8.5 t" payload="4.5 t" rotating-mass="1.1" max-speed="70" centre-of-mass="1.25" auxiliary="8 kW">
    <bogie offset="3.5" wheelbase="1.7"><model use="tram-bogie"/><sound use="wheels"/></bogie>
    <bogie offset="-3.5" wheelbase="1.7"><model use="tram-bogie"/><sound use="wheels"/></bogie>
    <resistance a="180" b="4" c="0.5" curve="0.4" tunnel="1.5"/>
    <!-- 17 kN, and then 140 kW. -->
    <traction jerk="1.4" notches="4" acceleration="1.25" efficiency="87%">
      <effort speed="0" force="17 kN"/> <effort speed="30" force="17 kN"/> <effort speed="38" force="13.3 kN"/>
      <effort speed="50" force="10.1 kN"/> <effort speed="70" force="7.2 kN"/>
    </traction>
    <brake service="1.25" emergency="2.6" notches="5" jerk="1.5" holding="70%">
      <electric force="16 kN" power="260 kW" fade-from="5" fade-to="2" efficiency="80%"/> <magnetic braking="1.1"/>
    </brake>
    <wheels sand="true"/> <suspension roll="0.6" sway="8 mm"/>
    <doors travel="1.8" warning="1.5"/>
    <model use="tram-middle-body"/>
    <seat x="0.83" y="1.55" z="1.6" yaw="24"/>
    <saloon floor="0.35" width="2.24" front="-3.2" rear="3.2">
      <doorway z="0"/>
      <seats x="0.87" z="-2.8" count="5"/> <seats x="0.87" z="0.96" count="5"/>
      <gangway width="1.2"/>
    </saloon>
    <collider><box><size x="2.4" y="3.2" z="6.4"/><position y="1.85"/></box></collider>
    <sound use="tram-running"/> <sound use="doors"/> <sound use="saloon"/>
    <announcement on="next" text="Next stop: {STATION}."><sound use="tram-chime"/></announcement>
    <announcement on="arrival" text="{STATION}. This tram goes to {DESTINATION}."/>
    <announcement on="terminus" text="{STATION}. This is the last stop. Please leave the tram."><sound use="tram-chime"/></announcement>
  </vehicle>

  <vehicle name="tram-end" use="tram-middle" length="9" mass="9.5 t" payload="4 t">
    <bogie offset="1.9" wheelbase="1.7"><model use="tram-bogie"/><sound use="wheels"/></bogie>
    <bogie offset="-4.5" wheelbase="1.7"><model use="tram-bogie"/><sound use="wheels"/></bogie>
    <pickups voltage="600" bus="true"><pantograph offset="-1.2"/></pickups>
    <model use="tram-end-body"/>
    <seat x="0.83" y="1.55" z="1.15" yaw="24"/>
    <saloon floor="0.35" width="2.24" front="-2.45" rear="4.2">
      <doorway z="-0.3" count="2" step="2.9"/>
      <seats x="0.87" z="-2.18" count="3"/> <seats x="0.87" z="0.69" count="3"/> <seats x="0.87" z="3.7"/>
      <gangway end="rear" width="1.2"/>
    </saloon>
    <collider><box><size x="2.4" y="3.2" z="8.6"/><position y="1.85" z="-0.1"/></box></collider>
    <cab><eye y="1.95" z="-3.1"/><model use="tram-cab"/><sound use="tram-cab"/></cab>
    <systems use="tram-desk"/>
  </vehicle>

  <consist name="tram">
    <car use="tram-end"/> <car use="tram-middle" count="2"/> <car use="tram-end" reversed="true"/>
  </consist>
</file>
