<!-- The metro's cars, geared for 100 km/h. -->
<file type="lib">
  <vehicle name="middle-car" use="metro-stock:middle-car" max-speed="100">
    <traction jerk="1" notches="5" acceleration="1.05" efficiency="87%">
      <effort speed="0" force="48 kN"/> <effort speed="45" force="48 kN"/> <effort speed="60" force="36 kN"/>
      <effort speed="80" force="27 kN"/> <effort speed="100" force="21.6 kN"/>
    </traction>
  </vehicle>

  <vehicle name="cab-car" use="metro-stock:front-car" max-speed="100">
    <traction jerk="1" notches="5" acceleration="1.05" efficiency="87%">
      <effort speed="0" force="48 kN"/> <effort speed="45" force="48 kN"/> <effort speed="60" force="36 kN"/>
      <effort speed="80" force="27 kN"/> <effort speed="100" force="21.6 kN"/>
    </traction>
    <systems use="metro-stock:desk"/> <systems use="pzb-90"/>
    <cab>
      <eye x="0" y="2.45" z="-8.35"/>
      <model>
        <model use="metro-stock:cab"/>
        <part inside="0.12 + 0.26 * KEY" smooth="0.2">
          <position y="2.45" z="-8.35"/>
          <model use="lamps"><position x="-0.3" y="-0.2" z="-0.85"/> <rotation yaw="14" pitch="-16"/></model>
          <model use="switches"><position x="-0.545" y="-0.36" z="-0.705"/> <rotation yaw="24" pitch="-20"/></model>
          <!-- They are mounted on a plate, in place of two dials. -->
          <model><position x="-0.44" y="-0.364" z="-0.81"/> <rotation yaw="24" pitch="-20"/><box bevel="0.004"><size x="0.24" y="0.135" z="0.03"/> <position x="-0.162" y="-0.002"/><material use="metro-stock:cab-panel"/></box></model>
          <!-- A plate over the stock desk's acknowledge button, which this train has no use for. -->
          <model><position y="-0.49" z="-0.7035"/> <rotation pitch="-60"/><box bevel="0.003"><size x="0.069" y="0.088" z="0.032"/> <position y="0.005"/><material use="metro-stock:switch-plate"/></box></model>
        </part>
      </model>
      <sound use="metro-stock:cab"/> <sound use="pzb"/>
    </cab>
  </vehicle>

  <consist name="four-car"><car use="cab-car"/> <car use="middle-car" count="2"/> <car use="cab-car" reversed="true"/></consist>
</file>
