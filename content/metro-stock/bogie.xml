<file type="lib">
  <!-- Its spokes are there to be seen turning. -->
  <model name="wheelset">
    <part pitch="-ROLLED * 134.8">
      <lathe>
        <rotation roll="90"/>
        <profile closed="false">
          <point y="0.8"/><point x="0.37" y="0.79"/><point x="0.425" y="0.83"/><point x="0.425" y="0.715"/><point x="0.455" y="0.7"/><point x="0.08" y="0.68"/>
          <point x="0.08" y="-0.68"/><point x="0.455" y="-0.7"/><point x="0.425" y="-0.715"/><point x="0.425" y="-0.83"/><point x="0.37" y="-0.79"/><point y="-0.8"/>
        </profile>
        <material><diffuse hex="#5a524b"/> <roughness value="0.5"/> <metalness value="0.5"/></material>
      </lathe>
      <repeat count="3">
        <step pitch="60"/><material><diffuse hex="#8d857b"/></material>
        <repeat count="2"><step x="1.6"/><box><size x="0.03" y="0.72" z="0.05"/><position x="-0.8"/></box></repeat>
      </repeat>
    </part>
    <box><size x="2.15" y="0.2" z="0.26"/></box>
  </model>

  <model name="bogie">
    <material use="underframe"/>
    <repeat count="2"><step z="2.1"/><model use="wheelset"><position y="0.425" z="-1.05"/></model></repeat>
    <repeat count="2">
      <step x="1.94"/><position x="-0.97"/>
      <box><size x="0.16" y="0.16" z="2.6"/><position y="0.64"/></box>
      <box><size x="0.16" y="0.2" z="1"/><position y="0.47"/></box>
      <cylinder><radius value="0.24"/><height value="0.16"/><position y="0.8"/></cylinder>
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
