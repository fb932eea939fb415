<!-- A box in which a tube 12 m to the left can join the rail that it is laid along. -->
<file type="lib">
  <scenery name="cavern" enclosed="true">
    <sweep>
      <profile inside="true">
        <point x="-15" y="-0.42"/><point x="-15" y="4.6"/><point x="-13.8" y="5.6"/><point x="1.8" y="5.6"/><point x="3" y="4.6"/><point x="3" y="-0.42"/>
      </profile>
      <material use="concrete"><diffuse hex="#8d8a84"><texture src="textures/concrete.svg" tile="5"/></diffuse></material>
    </sweep>
    <every distance="6" first="3">
      <material use="concrete"/>
      <box><size x="18" y="0.7" z="0.5"/><position x="-6" y="5.2"/></box>
      <repeat count="2"><step x="17.7"/><box><size x="0.3" y="5.4" z="0.5"/><position x="-14.85" y="2.2"/></box></repeat>
    </every>
    <every distance="12" first="6">
      <model use="tunnel-lamp"><position x="-14.9" y="3.4"/></model>
      <model use="tunnel-lamp"><position x="2.9" y="3.4"/><rotation yaw="180"/></model>
      <model use="light-strip"><position x="-6" y="4.6"/><scale z="0.3"/></model>
    </every>
    <sweep><profile><arc x="2.6" y="2.2" radius="0.05"/></profile><material use="dark-steel"/></sweep>
    <sweep><profile><arc x="-14.6" y="2.2" radius="0.05"/></profile><material use="dark-steel"/></sweep>
  </scenery>

  <!-- Its end walls. Each half is 9 m wide, and has a mouth for a tube or is blank. -->
  <model name="cavern-mouth">
    <extrusion length="0.4">
      <profile>
        <point x="-6" y="-0.6"/><point x="-1.25" y="-0.6"/><arc y="1.85" radius="2.5" from="240" to="-60"/><point x="1.25" y="-0.6"/>
        <point x="3.1" y="-0.6"/><point x="3.1" y="5.7"/><point x="-6" y="5.7"/>
      </profile>
      <material use="concrete"/>
    </extrusion>
    <extrusion length="0.56">
      <profile><arc y="1.85" radius="2.7" from="-20" to="200"/><arc y="1.85" radius="2.46" from="200" to="-20"/></profile>
      <material use="safety-yellow"/>
    </extrusion>
  </model>
  <model name="cavern-two-tubes">
    <model use="cavern-mouth"/> <model use="cavern-mouth"><position x="-12"/><scale x="-1"/></model>
  </model>
  <model name="cavern-one-tube">
    <model use="cavern-mouth"/> <box><size x="9.1" y="6.3" z="0.4"/><position x="-10.55" y="2.55"/><material use="concrete"/></box>
  </model>
</file>
