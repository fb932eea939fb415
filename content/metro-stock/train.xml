<file type="lib">
  <vehicle name="middle-car" length="19.332" mass="26.6 t" rotating-mass="1.08" max-speed="80">
    <bogie offset="6.3"><model use="bogie"/></bogie>
    <bogie offset="-6.3"><model use="bogie"/></bogie>
    <resistance a="420" b="9" c="2.2"/>
    <traction jerk="1.2" notches="4">
      <effort speed="0" force="35 kN"/> <effort speed="30" force="35 kN"/> <effort speed="80" force="25.2 kN"/>
    </traction>
    <brake service="1.0" emergency="1.3" notches="5"/>
    <model use="middle-body"/>
    <collider><box><size x="2.71" y="2.75" z="18.8"/><position y="2.295"/></box></collider>
  </vehicle>

  <vehicle name="front-car" use="middle-car">
    <model use="cab-body"><material use="head-lamp"/></model>
    <cab><eye x="0" y="2.45" z="-8.35"/><model use="cab"/></cab>
  </vehicle>

  <vehicle name="rear-car" use="front-car">
    <model use="cab-body"><material use="tail-lamp"/></model>
  </vehicle>

  <consist name="five-car">
    <car use="front-car"/> <car use="middle-car" count="3"/> <car use="rear-car" reversed="true"/>
  </consist>
</file>
