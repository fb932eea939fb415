<file type="lib">
  <material name="wheel-steel"><diffuse hex="#5a524b"/> <roughness value="0.5"/> <metalness value="0.5"/></material>
  <material name="coil-spring"><diffuse hex="#77706a"><texture src="textures/slots.svg" tile="6" tile-height="0.36"/></diffuse></material>

  <!-- The right-hand one. Its face has holes, to be seen turning. -->
  <model name="wheel">
    <lathe sides="20">
      <rotation roll="-90"/><material use="wheel-steel"/>
      <profile closed="false"><point x="0.425" y="0.83"/><point x="0.425" y="0.715"/><point x="0.455" y="0.7"/><point y="0.68"/></profile>
    </lathe>
    <plate thickness="0.004">
      <position x="0.828"/><rotation yaw="90"/>
      <material><diffuse><texture src="textures/wheel.svg"/></diffuse> <roughness value="0.6"/></material>
      <profile><arc radius="0.425" steps="20"/></profile>
    </plate>
  </model>

  <model name="wheelset">
    <part pitch="-ROLLED * 134.8">
      <repeat count="2"><step yaw="180"/><model use="wheel"/></repeat>
    </part>
    <box><size x="2.15" y="0.2" z="0.24"/></box>
  </model>

  <model name="bogie">
    <material use="underframe"/>
    <repeat count="2"><step z="2.1"/><model use="wheelset"><position y="0.425" z="-1.05"/></model></repeat>
    <repeat count="2">
      <step yaw="180"/>
      <!-- A side frame, which dips between its axles for the air spring. -->
      <plate thickness="0.16">
        <position x="0.98"/><rotation yaw="90"/>
        <profile mirror="true">
          <point x="0.36" y="0.58"/><point x="0.72" y="0.82"/><point x="1.28" y="0.82"/><point x="1.3" y="0.7"/><point x="0.76" y="0.68"/><point x="0.44" y="0.36"/>
        </profile>
      </plate>
      <repeat count="2">
        <step z="2.1"/><cylinder sides="8"><radius value="0.1"/><height value="0.18"/><position x="0.98" y="0.61" z="-1.05"/><material use="coil-spring"/></cylinder>
      </repeat>
      <lathe sides="10">
        <position x="0.98" y="0.58"/><material use="rubber"/>
        <profile closed="false"><point x="0.2" y="0.3"/><point x="0.27" y="0.22"/><point x="0.27" y="0.12"/><point x="0.18"/></profile>
      </lathe>
      <tube radius="0.03" sides="5"><material use="signal-yellow"/><point x="1.12" y="0.45" z="0.3"/><point x="1.2" y="0.86" z="0.42"/></tube>
    </repeat>
    <box><size x="1.3" y="0.45" z="1.3"/><position y="0.45"/></box>
    <!-- The collector shoes, and what they and the wheels throw up. -->
    <box><size x="2.6" y="0.04" z="0.3"/><position y="0.1"/></box>
    <repeat count="2">
      <step yaw="180"/><position y="0.05"/>
      <particles hex="#ffb45e" when="slip" rate="90" life="0.4" speed="5 m/s" cone="70" gravity="9.8" size="0.02" opacity="1" glow="5"><position x="0.75" z="1.05"/></particles>
      <particles hex="#9fc4ff" when="power" weather="snow" rate="14" life="0.25" speed="3 m/s" cone="160" gravity="9.8" size="0.03" opacity="1" glow="8"><position x="1.35" y="0.1"/></particles>
      <particles when="moving" weather="rain" rate="14" life="0.8" speed="1.2 m/s" cone="120" size="0.4" grow="4" opacity="0.12"><position x="0.9"/></particles>
    </repeat>
  </model>
</file>
