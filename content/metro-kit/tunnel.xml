<file type="lib">
  <profile name="cable"><arc radius="0.024"/></profile>

  <model name="tunnel-lamp">
    <model>
      <rotation roll="-20"/>
      <box><size x="0.1" y="0.16" z="0.9"/><material use="dark-steel"/></box>
      <box rounding="0.04"><size x="0.12" y="0.11" z="0.8"/><position x="0.06"/><material use="lamp-glass"/></box>
    </model>
    <billboard>
      <size x="1.1" y="1.1"/><position x="0.28" y="-0.08"/>
      <material>
        <diffuse hex="#000"/> <emissive hex="#ffe9c4" strength="1.2"/>
        <transparency><texture src="textures/halo.svg"/></transparency>
      </material>
    </billboard>
    <lamp hex="#fff0da" brightness="6.5" range="11"><position x="0.7" y="-0.25"/></lamp>
  </model>

  <model name="cable-bracket">
    <material use="dark-steel"/>
    <box><size x="0.04" y="0.95" z="0.05"/></box>
    <repeat count="4"><step y="0.2"/><box><size x="0.16" y="0.02" z="0.05"/><position x="-0.06" y="-0.335"/></box></repeat>
  </model>

  <scenery name="cable-run">
    <material><diffuse hex="#26272a"/> <roughness value="0.45"/></material>
    <sweep><profile use="cable"><position x="2.38" y="2.3"/></profile></sweep>
    <sweep>
      <profile use="cable"><position x="2.38" y="2.1"/></profile>
      <material><diffuse hex="#a8452b"/> <roughness value="0.5"/></material>
    </sweep>
    <sweep><profile use="cable"><position x="2.38" y="1.91"/><scale x="1.4" y="1.4"/></profile></sweep>
    <sweep><profile use="cable"><position x="2.38" y="1.7"/></profile></sweep>
    <every distance="2" first="0.5"><model use="cable-bracket"><position x="2.47" y="2"/></model></every>
  </scenery>

  <!-- A bored tunnel 5.1 m across, with a walkway on the right and lamps on the left. -->
  <scenery name="tube" enclosed="true">
    <sweep>
      <profile closed="false"><arc y="1.85" radius="2.55" from="-60" to="240"/></profile>
      <material>
        <diffuse><texture src="textures/rings.svg" tile="13.34" tile-height="4"/></diffuse>
        <roughness value="0.85"/>
      </material>
    </sweep>
    <every distance="4" first="0">
      <extrusion length="0.12">
        <profile><arc y="1.85" radius="2.57" from="-40" to="220"/><arc y="1.85" radius="2.5" from="220" to="-40"/></profile>
        <material use="concrete"><diffuse hex="#77736c"><texture src="textures/concrete.svg" tile="3"/></diffuse></material>
      </extrusion>
    </every>

    <sweep>
      <profile><point x="1.58" y="-0.25"/><point x="1.58" y="0.55"/><point x="2.3" y="0.55"/></profile>
      <material use="concrete"/>
    </sweep>
    <sweep>
      <profile closed="false"><point x="1.575" y="0.5"/><point x="1.575" y="0.556"/><point x="1.66" y="0.556"/></profile>
      <material use="safety-yellow"/>
    </sweep>
    <sweep><profile use="cable"><position x="2.3" y="1.35"/></profile><material use="steel"/></sweep>
    <every distance="2" first="0.5">
      <box><size x="0.2" y="0.025" z="0.025"/><position x="2.4" y="1.33"/><material use="dark-steel"/></box>
    </every>
    <sweep>
      <profile><arc x="-2.2" y="0.95" radius="0.07"/></profile>
      <material><diffuse hex="#35608a"/> <roughness value="0.5"/></material>
    </sweep>
    <scenery use="cable-run"/>
    <scenery use="cable-run" mirror="true"/>

    <every distance="16" first="6"><model use="tunnel-lamp"><position x="-2.2" y="3.02"/></model></every>
    <every distance="96" first="38">
      <box rounding="0.02"><size x="0.22" y="0.55" z="0.4"/><position x="2.14" y="2.85"/><material use="dark-steel"/></box>
      <sign text="EXIT ↑" glow="1"><size x="0.5" y="0.2"/><position x="2" y="2.95" z="0.22"/><board hex="#128a4a"/></sign>
      <lamp hex="#4dff9a" brightness="0.7" range="4"><position x="1.7" y="2.9" z="0.7"/></lamp>
    </every>
  </scenery>

  <!-- A covered conductor rail on the left of the track. -->
  <scenery name="conductor-rail">
    <sweep>
      <profile><point x="-1.38" y="0.12"/><point x="-1.38" y="0.2"/><point x="-1.31" y="0.2"/><point x="-1.31" y="0.12"/></profile>
      <material use="dark-steel"/>
    </sweep>
    <sweep>
      <profile closed="false">
        <point x="-1.43" y="0.14"/><point x="-1.43" y="0.26" rounding="0.03"/><point x="-1.27" y="0.26" rounding="0.03"/><point x="-1.27" y="0.18"/>
      </profile>
      <material><diffuse hex="#b39540"><texture src="textures/concrete.svg" tile="2"/></diffuse></material>
    </sweep>
    <every distance="3.9" first="0.975">
      <cylinder>
        <radius value="0.045"/><height value="0.34"/><position x="-1.345" y="-0.05"/>
        <material><diffuse hex="#d8d2c4"/> <roughness value="0.3"/></material>
      </cylinder>
    </every>
  </scenery>

  <!-- Closes a tube. -->
  <model name="tube-end">
    <box><size x="5.4" y="5.4" z="0.3"/><position y="1.85"/><material use="concrete"/></box>
    <sphere>
      <radius value="0.11"/><position y="1.6" z="0.2"/>
      <material><diffuse hex="#400"/> <emissive hex="#ff2414" strength="3"/></material>
    </sphere>
    <lamp hex="#ff3020" brightness="0.8" range="4"><position y="1.6" z="1"/></lamp>
  </model>

  <!-- Put a <sign> on it, at z="0.02". -->
  <model name="speed-board">
    <model>
      <rotation pitch="90"/>
      <cylinder>
        <radius value="0.27"/><height value="0.02"/>
        <material><diffuse hex="#c9231b"/> <emissive hex="#c9231b" strength="0.35"/></material>
      </cylinder>
      <cylinder>
        <radius value="0.21"/><height value="0.032"/>
        <material><diffuse hex="#eee"/> <emissive hex="#eee" strength="0.35"/></material>
      </cylinder>
    </model>
    <box><size x="0.5" y="0.04" z="0.03"/><position x="0.3" z="-0.03"/><material use="dark-steel"/></box>
  </model>
</file>
