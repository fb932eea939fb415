<!--
  A steel car after New York's R1 of 1930: 84,000 lb, two motors of 190 hp on 600 V, 1.75 mph/s away and 3 mph/s
  in emergency, and an automatic air brake with a graduated release. It is as long as the metro's, whose saloon it has.
-->
<file type="lib">
  <!-- It cuts out the starting resistors a step at a time as the current falls: five steps in series, and four in parallel. -->
  <systems name="camshaft">
    <state name="CAM_LAST" value="(MASTER > 0) * (4 * max(1, POWER_HANDLE) - 3)" label="The last step that the handle allows"/>
    <state name="CAM_DUE" value="1 + SPEED / 3.4" label="The step that the current allows"/>
    <state name="CAM_TURNED" rate="7" max="9" reset="!CAM_LAST | !MOTOR_CURRENT" label="The step that it has had time to reach"/>
    <state name="CAM" value="floor(min(CAM_LAST, CAM_DUE, CAM_TURNED))" label="The camshaft's step"/>
    <output when="CAM &amp; CAM &lt; CAM_LAST" traction="1 - 0.2 * min(1, CAM_DUE - CAM)"/>
  </systems>

  <systems name="air-and-handles">
    <control name="brake-cock" label="Brake valve cock" help="Lets this cab's valve charge the brake pipe." start="1" cold="0"
             auto="AIR_READY | BRAKE_COCK">
      <position>Shut</position> <position>Open</position>
    </control>
    <control name="deadman" key="G" label="Dead man's handle" start="1" cold="0"
             help="Your hand on the controller. Take it off only with the brakes on, or the pipe is emptied.">
      <position>Let go</position> <position>Held down</position>
    </control>
    <control name="car-lights" label="Car lights" help="They are fed straight from each car's shoes." start="1" cold="0"/>
    <control name="hand-brake" label="Hand brake" help="Holds a train that has no air." cold="1" auto="HAND_BRAKE &amp; !BRAKE_COCK">
      <position>Off</position> <position>On</position>
    </control>

    <state name="DEADMAN_DUMPED" value="if(DEADMAN, DEADMAN_DUMPED &amp; SPEED > 0, DEADMAN_DUMPED | CYLINDER &lt; 2)"
           label="The dead man's handle has emptied the pipe"/>

    <output emergency="!BRAKE_COCK &amp; !AIR_READY" reason="The brake pipe must wait for the compressors to fill the main reservoir"/>
    <output emergency="!BRAKE_COCK &amp; AIR_READY" reason="The brake valve's cock is shut, so the pipe is empty"/>
    <output traction="DEADMAN" emergency="DEADMAN_DUMPED" reason="The dead man's handle has been let go"/>
    <output parking-brake="HAND_BRAKE" reason="The hand brake is on"/>

    <control for="key" label="Control key" help="Unlocks the handles."/>
    <control for="reverser" label="Reverser" help="Chooses the direction. It moves only at a stand."/>
    <control for="power" label="Master controller" help="Shunt creeps, series gives half speed, and parallel all of it."/>
    <control for="train-brake" label="Brake valve" help="The brake grows in service, stays as it is in lap, and eases in release."/>
    <control for="emergency" label="Emergency cord" help="Empties the brake pipe."/>
    <control for="horn" label="Whistle" help="It blows main reservoir air."/>
    <control for="sand" fitted="false"/>
    <control for="acknowledge" fitted="false"/>
  </systems>

  <vehicle name="car" length="19.332" mass="84000 lb" payload="16 t" rotating-mass="1.08" max-speed="55 mph" centre-of-mass="1.5" auxiliary="6 kW">
    <bogie offset="6.3"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie>
    <bogie offset="-6.3"><model use="metro-stock:bogie"/><sound use="metro-stock:wheels"/></bogie>
    <resistance a="650" b="12" c="1.4" curve="0.7" tunnel="2"/>
    <handles kind="lapping" coast="Off" apply-time="3" release-time="3"/>
    <traction jerk="2.5" efficiency="78%">
      <notch name="Shunt">
        <effort speed="0" force="20 kN" current="205"/> <effort speed="10" force="10 kN" current="130"/>
        <effort speed="25" force="2.5 kN" current="60"/> <effort speed="89" force="0.3 kN" current="20"/>
      </notch>
      <notch name="Series">
        <effort speed="13.6" force="36.5 kN" current="320"/> <effort speed="17.5" force="26 kN" current="250"/>
        <effort speed="22.5" force="16 kN" current="175"/> <effort speed="30" force="9 kN" current="120"/>
        <effort speed="45" force="4 kN" current="75"/> <effort speed="89" force="1 kN" current="35"/>
      </notch>
      <notch name="Parallel">
        <effort speed="27.2" force="36.5 kN" current="320"/> <effort speed="35" force="26 kN" current="250"/>
        <effort speed="45" force="16 kN" current="175"/> <effort speed="60" force="9 kN" current="120"/>
        <effort speed="89" force="4 kN" current="75"/>
      </notch>
    </traction>
    <brake service="2.5 mph/s" emergency="3 mph/s">
      <air delay="0.2" build-up="1.2" release="1.4" pressure="55 psi" volume="14 l"/>
      <pipe pressure="70 psi" speed="280 m/s" release-speed="160 m/s"/>
      <parking gradient="45" time="3" release="1 psi"/>
    </brake>
    <reservoir volume="280 l" leak="45 l/min" horn="500 l/min" cold="55 psi"/>
    <compressor delivery="35 cfm" cut-in="85 psi" cut-out="100 psi" power="6 kW"/>
    <pickups voltage="570"><shoe offset="6.3"/> <shoe offset="-6.3"/></pickups>
    <wheels slide-protection="false"/> <coupler slack="6 mm" stiffness="6 MN/m" damping="0.5"/> <suspension roll="1.6" sway="22 mm"/>
    <doors travel="2" warning="1" air="25 l"/>

    <systems use="metro-systems:battery"/> <systems use="metro-systems:compressor"/>
    <systems use="air-and-handles"/> <systems use="camshaft"/> <systems use="scat"/>

    <model use="body"/>
    <seat x="0.98" y="2.32" z="5.3" yaw="24"/>
    <saloon floor="1.125" width="2.54" front="-7.43" rear="9.3">
      <doorway z="-6.75" width="1.36" count="4"/>
      <seats x="1.02" z="-5.65" count="6"/> <seats x="1.02" z="-1.15" count="6"/> <seats x="1.02" z="3.35" count="6"/>
      <seats x="1.02" z="7.76" count="4"/>
      <gangway door="true"/>
    </saloon>
    <collider><box><size x="2.71" y="2.75" z="18.8"/><position y="2.295"/></box></collider>
    <sound use="car"/>
    <announcement on="next" text="{STATION} next."/>
    <announcement on="terminus" text="{STATION}, last stop. Everybody off."/>
    <announcement on="closing" text="Watch the doors."/>
  </vehicle>

  <vehicle name="cab-car" use="car">
    <cab><eye x="0.68" y="2.5" z="-8.55"/><model use="cab"/><sound use="cab"/> <sound use="tripcock"/></cab>
  </vehicle>

  <consist name="four-car"><car use="cab-car"/> <car use="car" count="2"/> <car use="cab-car" reversed="true"/></consist>
</file>
