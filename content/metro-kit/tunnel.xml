<!-- A "double-" tunnel is laid along the right-hand track, and takes in another 4.2 m to the left. -->
<file type="lib">
  <!-- Its back is to −x. -->
  <model name="tunnel-lamp">
    <model>
      <rotation roll="-20"/>
      <box><size x="0.1" y="0.16" z="0.9"/><material use="dark-steel"/></box>
      <box><size x="0.12" y="0.1" z="0.8"/><position x="0.06"/><material use="lamp-glass"/></box>
    </model>
    <lamp hex="#ffedd2" brightness="10" range="10"><position x="0.7" y="-0.25"/></lamp>
    <model dressing="45">
      <rotation roll="-20"/><material use="dark-steel"/>
      <repeat count="4"><step z="0.22"/><box><size x="0.15" y="0.13" z="0.015"/><position x="0.06" z="-0.33"/></box></repeat>
      <box><size x="0.012" y="0.012" z="0.84"/><position x="0.132"/></box>
      <box><size x="0.1" y="0.14" z="0.14"/><position z="0.54"/><material use="galvanised"/></box>
    </model>
  </model>

  <scenery name="cable-run">
    <material><diffuse hex="#26272a"/> <roughness value="0.45"/></material>
    <sweep><profile use="cable"><position x="2.38" y="2.3"/></profile></sweep>
    <sweep><profile use="cable"><position x="2.38" y="2.1"/></profile><material><diffuse hex="#7d3824"/> <roughness value="0.5"/></material></sweep>
    <sweep><profile use="cable"><position x="2.38" y="1.91"/><scale x="1.4" y="1.4"/></profile></sweep>
    <sweep><profile use="cable"><position x="2.38" y="1.7"/></profile></sweep>
    <every distance="2" first="0.5">
      <position x="2.47" y="2"/><material use="galvanised"/>
      <box><size x="0.04" y="0.95" z="0.05"/></box>
      <repeat count="4"><step y="0.2"/><box><size x="0.16" y="0.02" z="0.05"/><position x="-0.06" y="-0.335"/></box></repeat>
    </every>
    <every distance="4" first="2.5">
      <model dressing="50">
        <tube radius="0.018" sides="3"><point x="2.33" y="2.28" z="2"/><point x="2.33" y="2.182" z="1"/><point x="2.33" y="2.15"/><point x="2.33" y="2.182" z="-1"/><point x="2.33" y="2.28" z="-2"/><material use="rubber" tint="#55575a"/></tube>
        <tube radius="0.02" sides="3"><point x="2.33" y="1.89" z="2"/><point x="2.33" y="1.815" z="1"/><point x="2.33" y="1.79"/><point x="2.33" y="1.815" z="-1"/><point x="2.33" y="1.89" z="-2"/><material use="rubber"/></tube>
        <tube radius="0.016" sides="3"><point x="2.34" y="1.68" z="2"/><point x="2.34" y="1.515" z="1"/><point x="2.34" y="1.46"/><point x="2.34" y="1.515" z="-1"/><point x="2.34" y="1.68" z="-2"/><material use="rubber"/></tube>
      </model>
    </every>
  </scenery>

  <scenery name="walkway">
    <sweep><profile closed="false"><point x="1.62" y="-0.4"/><point x="1.62" y="0.55"/><point x="2.2" y="0.55"/></profile><material use="dirty-concrete"/></sweep>
    <sweep><profile closed="false"><point x="1.615" y="0.5"/><point x="1.615" y="0.556"/><point x="1.7" y="0.556"/></profile><material use="safety-yellow"/></sweep>
    <sweep><profile use="cable"><position x="2.3" y="1.35"/></profile><material use="steel"/></sweep>
    <every distance="2" first="0.5"><box><size x="0.22" y="0.025" z="0.025"/><position x="2.41" y="1.33"/><material use="dark-steel"/></box></every>
  </scenery>

  <!-- The door of a passage to the next tunnel, on the left, with its sign and its light. -->
  <model name="cross-passage">
    <position x="-2.2"/>
    <repeat count="2"><step z="1.8"/><box><size x="0.7" y="3.2" z="0.35"/><position x="-0.1" y="1.4" z="-0.9"/><material use="concrete"/></box></repeat>
    <box><size x="0.7" y="0.5" z="2.15"/><position x="-0.1" y="3.1"/><material use="concrete"/></box>
    <box><size x="0.8" y="0.9" z="1.5"/><position x="0.05" y="0.1"/><material use="dirty-concrete"/></box>
    <box><size x="0.1" y="2.4" z="1.5"/><position y="1.7"/><material use="girders" tint="#3d7a58"/></box>
    <repeat count="2">
      <step yaw="180"/><position x="0.25" y="3.05"/>
      <sign text="EXIT" glow="1.2" weight="700"><size x="0.44" y="0.2"/><position z="1.085"/><board hex="#128a4a"/></sign>
    </repeat>
    <lamp hex="#5dffa5" brightness="0.7" range="5"><position x="0.7" y="2.6"/></lamp>
    <model dressing="60">
      <box><size x="0.06" y="0.06" z="1.2"/><position x="0.1" y="1.55"/><material use="steel"/></box>
      <repeat count="2"><step y="1.5"/><box><size x="0.03" y="0.1" z="1.4"/><position x="0.06" y="0.9"/><material use="dark-steel"/></box></repeat>
      <model use="print"><position x="0.056" y="2.1"/><rotation yaw="90"/><scale x="0.7" y="0.35"/><material use="exit-sign"/></model>
      <repeat count="2"><step z="1.44"/><box><size x="0.72" y="2.3" z="0.03"/><position x="-0.1" y="1.7" z="-0.72"/><material use="hazard"/></box></repeat>
    </model>
  </model>

  <!-- Closes a tube. -->
  <model name="tube-end">
    <box><size x="5.4" y="5.4" z="0.3"/><position y="1.85"/><material use="formwork"/></box>
    <sphere><radius value="0.11"/><position y="1.6" z="0.2"/><material><diffuse hex="#400"/> <emissive hex="#ff2414" strength="3"/></material></sphere>
    <lamp hex="#ff3020" brightness="0.8" range="4"><position y="1.6" z="1"/></lamp>
  </model>

  <!-- A wall round the open end of a tunnel, on the right of its middle. -->
  <model name="portal-side">
    <box><size x="9" y="8.2" z="1.2"/><position x="7.1" y="2.5"/><material use="formwork"/></box>
    <box><size x="0.7" y="6.2" z="1.8"/><position x="2.94" y="2.1"/><material use="concrete"/></box>
  </model>

  <!-- A metre of the wall over it. -->
  <model name="portal-head">
    <box><size x="1" y="2" z="1.2"/><position y="5.6"/><material use="formwork"/></box>
    <box><size x="1" y="0.7" z="1.9"/><position y="4.94"/><material use="concrete"/></box>
  </model>

  <model name="tube-portal">
    <extrusion length="1.2">
      <profile>
        <point x="-9" y="-1.6"/><point x="-1.25" y="-1.6"/><arc y="1.85" radius="2.5" from="240" to="-60"/><point x="1.25" y="-1.6"/>
        <point x="9" y="-1.6"/><point x="9" y="3"/><point x="4" y="5.8"/><point x="-4" y="5.8"/><point x="-9" y="3"/>
      </profile>
      <material use="formwork"/>
    </extrusion>
    <extrusion length="1.6">
      <profile><arc y="1.85" radius="3" from="-60" to="240"/><arc y="1.85" radius="2.47" from="240" to="-60"/></profile>
      <material use="concrete"/>
    </extrusion>
  </model>

  <material name="lining">
    <diffuse><texture src="textures/lining.jpg" tile="13.35" tile-height="4"/></diffuse>
    <normal><texture src="textures/lining-normal.jpg" tile="13.35" tile-height="4"/></normal>
    <roughness value="0.8"/>
    <wear blend="multiply" amount="0.85" roughness="0.25"><texture src="textures/damp.jpg" tile="13.35" tile-height="60"/></wear>
  </material>

  <!-- These hang on a wall at the origin, and face +z. -->
  <model name="junction-box" dressing="60">
    <box bevel="0.015"><size x="0.5" y="0.6" z="0.2"/><position z="0.1"/><material use="galvanised"/></box>
    <model use="print"><position y="0.08" z="0.205"/><scale x="0.2" y="0.2"/><material use="danger-sign"/></model>
    <repeat count="3">
      <step x="0.14"/>
      <tube radius="0.016" sides="3"><point x="-0.14" y="-0.3" z="0.1"/><point x="-0.14" y="-0.62" z="0.1"/><point x="-0.14" y="-0.7" z="0.02"/><material use="rubber"/></tube>
    </repeat>
  </model>

  <model name="tunnel-telephone" dressing="200">
    <box bevel="0.02"><size x="0.3" y="0.42" z="0.2"/><position z="0.1"/><material use="safety-yellow"/></box>
    <box><size x="0.06" y="0.24" z="0.05"/><position x="-0.04" z="0.22"/><material use="rubber"/></box>
    <box><size x="0.12" y="0.1" z="0.14"/><position y="0.3" z="0.1"/><material><diffuse hex="#123"/> <emissive hex="#3d7bff" strength="8"/></material></box>
    <lamp hex="#3d7bff" brightness="0.9" range="4"><position y="0.3" z="0.6"/></lamp>
  </model>

  <!-- Over the drain between the rails. -->
  <scenery name="drain-covers" dressing="30">
    <every distance="13">
      <box><size x="0.4" y="0.02" z="0.5"/><position y="-0.215"/><material use="dark-steel"/></box>
      <repeat count="3"><step z="0.14"/><box><size x="0.32" y="0.01" z="0.05"/><position y="-0.2" z="-0.14"/><material use="rubber" tint="#050505"/></box></repeat>
    </every>
  </scenery>

  <scenery name="tube-fittings">
    <!-- The rims of its rings. -->
    <every distance="1">
      <model dressing="55">
        <lathe sides="24">
          <position y="1.85"/><rotation pitch="90"/><material use="ring-rims"/>
          <profile closed="false" inside="true"><point x="2.59" y="-0.1"/><point x="2.44"/><point x="2.59" y="0.1"/></profile>
        </lathe>
      </model>
    </every>
    <every distance="4" first="2.5">
      <model dressing="50">
        <tube radius="0.026" sides="3"><point x="-2.27" y="2.78" z="2"/><point x="-2.27" y="2.69" z="1"/><point x="-2.27" y="2.66"/><point x="-2.27" y="2.69" z="-1"/><point x="-2.27" y="2.78" z="-2"/><material use="rubber"/></tube>
        <tube radius="0.022" sides="3"><point x="-2.18" y="2.97" z="2"/><point x="-2.18" y="2.85" z="1"/><point x="-2.18" y="2.81"/><point x="-2.18" y="2.85" z="-1"/><point x="-2.18" y="2.97" z="-2"/><material use="rubber" tint="#55575a"/></tube>
        <tube radius="0.02" sides="3"><point x="-2.08" y="3.14" z="2"/><point x="-2.08" y="3.065" z="1"/><point x="-2.08" y="3.04"/><point x="-2.08" y="3.065" z="-1"/><point x="-2.08" y="3.14" z="-2"/><material use="rubber"/></tube>
        <tube radius="0.014" sides="3"><point x="1.98" y="3.32" z="2"/><point x="1.98" y="3.215" z="1"/><point x="1.98" y="3.18"/><point x="1.98" y="3.215" z="-1"/><point x="1.98" y="3.32" z="-2"/><material use="rubber"/></tube>
        <box><size x="0.05" y="0.6" z="0.04"/><position x="-2.2" y="2.95" z="2"/><rotation roll="-28"/><material use="galvanised"/></box>
      </model>
    </every>
    <every distance="6" first="1">
      <model dressing="50">
        <cylinder sides="8"><radius value="0.1"/><height value="0.06"/><position x="-2.2" y="0.95"/><rotation pitch="90"/><material use="galvanised"/></cylinder>
        <box><size x="0.24" y="0.04" z="0.05"/><position x="-2.28" y="0.86" z="0.4"/><material use="dark-steel"/></box>
      </model>
    </every>
    <every distance="45" first="12"><model use="junction-box"><position x="2.42" y="2.7"/><rotation yaw="-90"/></model></every>
    <every distance="60" first="33"><model use="junction-box"><position x="-2.46" y="1.45"/><rotation yaw="90"/></model></every>
    <every distance="120" first="58"><model use="tunnel-telephone"><position x="2.42" y="1.5"/><rotation yaw="-90"/></model></every>
    <every distance="50" first="25">
      <model dressing="70">
        <model use="print"><position x="2.1" y="2.65"/><scale x="0.4" y="0.2"/><material use="exit-sign"/></model>
        <model use="print"><position x="2.1" y="2.65" z="-0.01"/><rotation yaw="180"/><scale x="0.4" y="0.2"/><material use="exit-sign"/></model>
      </model>
    </every>
    <scenery use="drain-covers"/>
  </scenery>

  <material name="ring-rims" use="concrete" tint="#a39a8d"><wear blend="multiply" projected="true"><texture src="textures/rust.jpg" tile="4"/></wear></material>

  <!-- A bored tunnel 5.1 m across, with a walkway and lamps on the right. -->
  <scenery name="tube" enclosed="true">
    <sweep>
      <profile closed="false"><arc y="1.85" radius="2.55" from="-60" to="240"/></profile>
      <material use="lining"/>
    </sweep>
    <scenery use="tube-fittings"/>
    <scenery use="walkway"/>
    <scenery use="cable-run"/>
    <scenery use="cable-run" mirror="true"/>
    <sweep><profile><arc x="-2.2" y="0.95" radius="0.07"/></profile><material use="galvanised" tint="#3d5a75"/></sweep>
    <every distance="15" first="6"><model use="tunnel-lamp"><position x="2.15" y="3.15"/><rotation yaw="180"/></model></every>
    <every distance="100" first="40"><repeat count="2"><step yaw="180"/><position x="-2.05" y="2.7"/><model use="distance-plate"><position z="0.01"/></model></repeat></every>
    <every distance="210" first="103"><model use="cross-passage"/></every>
    <ends only="dead-end"><model use="tube-end"/></ends>
    <ends only="portal"><model use="tube-portal"/></ends>
    <!-- A collar, which closes the corners of a box that it leads into. -->
    <ends only="inside">
      <extrusion length="0.2">
        <position z="0.06"/>
        <profile>
          <point x="-2.61" y="-0.6"/><point x="-1.28" y="-0.6"/><arc y="1.85" radius="2.53" from="240" to="-60"/><point x="1.28" y="-0.6"/>
          <point x="2.61" y="-0.6"/><point x="2.61" y="4.8"/><point x="-2.61" y="4.8"/>
        </profile>
        <material use="formwork"/>
      </extrusion>
    </ends>
  </scenery>

  <scenery name="tube-grime">
    <sweep>
      <profile closed="false"><arc y="1.85" radius="2.52" from="-60" to="5"/></profile>
      <material><diffuse><texture src="textures/grime.svg"/></diffuse> <transparency value="0.3"/> <roughness value="1"/></material>
    </sweep>
  </scenery>

  <!-- The right wall of a box tunnel, with all that hangs on it. -->
  <scenery name="box-wall" enclosed="true">
    <sweep upright="true" lengthwise="true">
      <profile closed="false"><point x="2.6" y="0.9"/><point x="2.6" y="4.1"/><point x="2.1" y="4.6"/></profile>
      <material use="formwork"/><grime from="2.4" to="0.9" amount="0.35"/><grime from="3.4" to="4.6" amount="0.4"/>
    </sweep>
    <sweep upright="true">
      <profile closed="false"><point x="1.3" y="-0.42"/><point x="1.9" y="-0.42"/><point x="1.9" y="0.3"/><point x="2.6" y="0.3"/><point x="2.6" y="0.9"/></profile>
      <material use="dirty-concrete"/>
    </sweep>
    <scenery use="cable-run" offset="0.05"/>
    <every distance="18" first="5" upright="true"><model use="tunnel-lamp"><position x="2.52" y="3.3"/><rotation yaw="180"/></model></every>
    <every distance="100" first="60" upright="true"><repeat count="2"><step yaw="180"/><position x="2.3" y="2.75"/><model use="distance-plate"><position z="0.01"/></model></repeat></every>
    <scenery dressing="60">
      <sweep upright="true"><profile><arc x="2.46" y="1.15" radius="0.07" from="0" to="360" steps="6"/></profile><material use="galvanised" tint="#8a3326"/></sweep>
      <every distance="6" first="1" upright="true">
        <cylinder sides="8"><radius value="0.1"/><height value="0.06"/><position x="2.46" y="1.15"/><rotation pitch="90"/><material use="galvanised"/></cylinder>
      </every>
      <every distance="4" first="2.5" upright="true">
        <tube radius="0.024" sides="3"><point x="2.54" y="2.95" z="2"/><point x="2.54" y="2.815" z="1"/><point x="2.54" y="2.77"/><point x="2.54" y="2.815" z="-1"/><point x="2.54" y="2.95" z="-2"/><material use="rubber"/></tube>
        <tube radius="0.02" sides="3"><point x="2.54" y="2.8" z="2"/><point x="2.54" y="2.71" z="1"/><point x="2.54" y="2.68"/><point x="2.54" y="2.71" z="-1"/><point x="2.54" y="2.8" z="-2"/><material use="rubber" tint="#55575a"/></tube>
        <tube radius="0.014" sides="3"><point x="2.55" y="3.7" z="2"/><point x="2.55" y="3.55" z="1"/><point x="2.55" y="3.5"/><point x="2.55" y="3.55" z="-1"/><point x="2.55" y="3.7" z="-2"/><material use="rubber"/></tube>
        <box><size x="0.1" y="0.3" z="0.04"/><position x="2.55" y="2.88" z="2"/><material use="galvanised"/></box>
      </every>
    </scenery>
    <every distance="54" first="14" upright="true"><model use="junction-box"><position x="2.6" y="1.2"/><rotation yaw="-90"/></model></every>
    <every distance="126" first="68" upright="true"><model use="tunnel-telephone"><position x="2.5" y="2.5"/><rotation yaw="-90"/></model></every>
    <every distance="90" first="40" upright="true"><model use="cabinet" dressing="60"><position x="2.6" y="0.3"/><rotation yaw="-90"/></model></every>
    <scenery use="drain-covers"/>
  </scenery>

  <scenery name="box-side" use="box-wall">
    <ends only="portal" upright="true"><model use="portal-side"/></ends>
  </scenery>

  <scenery name="box">
    <scenery use="box-side"/>
    <scenery use="box-side" mirror="true"/>
    <sweep upright="true"><profile closed="false"><point x="2.1" y="4.6"/><point x="-2.1" y="4.6"/></profile><material use="formwork"/></sweep>
    <ends only="portal" upright="true"><model use="portal-head"><scale x="5.2"/></model></ends>
    <ends only="dead-end" upright="true"><model use="tube-end"/></ends>
  </scenery>

  <!-- Its columns are left out wherever a crossover passes between them. -->
  <scenery name="double-box">
    <scenery use="box-side"/>
    <scenery use="box-side" mirror="true" offset="-4.2"/>
    <sweep upright="true"><profile closed="false"><point x="2.1" y="4.6"/><point x="-6.3" y="4.6"/></profile><material use="formwork"/></sweep>
    <sweep upright="true"><profile closed="false"><point x="-5.5" y="-0.42"/><point x="1.3" y="-0.42"/></profile><material use="dirty-concrete"/></sweep>
    <sweep upright="true"><profile closed="false"><point x="-1.85" y="4.6"/><point x="-1.85" y="4.2"/><point x="-2.35" y="4.2"/><point x="-2.35" y="4.6"/></profile><material use="concrete"/></sweep>
    <every distance="4.5" upright="true"><box><size x="9" y="0.3" z="0.35"/><position x="-2.1" y="4.46"/><material use="concrete"/></box></every>
    <scenery gaps="true">
      <every distance="4.5" upright="true">
        <box><size x="0.3" y="4.7" z="0.5"/><position x="-2.1" y="1.9"/><material use="concrete"/></box>
        <box><size x="0.34" y="1.1" z="0.54"/><position x="-2.1" y="0.1"/><material use="dirty-concrete"/></box>
        <box><size x="0.31" y="0.12" z="0.51"/><position x="-2.1" y="1.5"/><material use="safety-yellow"/></box>
      </every>
    </scenery>
    <ends only="portal" upright="true"><model use="portal-head"><position x="-2.1"/><scale x="9.4"/></model></ends>
    <ends only="dead-end" upright="true"><model use="tube-end"/><model use="tube-end"><position x="-4.6" z="0.01"/></model></ends>
  </scenery>

  <!-- The wall where a double box meets two tubes that have run together. -->
  <model name="twin-tube-mouth">
    <extrusion length="0.5">
      <profile>
        <point x="-7.2" y="-0.6"/><point x="-5.45" y="-0.6"/><arc x="-4.2" y="1.85" radius="2.48" from="240" to="32.2"/><arc y="1.85" radius="2.48" from="147.8" to="-60"/>
        <point x="1.25" y="-0.6"/><point x="3" y="-0.6"/><point x="3" y="4.9"/><point x="-7.2" y="4.9"/>
      </profile>
      <material use="formwork"/>
    </extrusion>
    <box><size x="0.4" y="4.2" z="0.9"/><position x="-2.1" y="1.5"/><material use="concrete"/></box>
  </model>
</file>
