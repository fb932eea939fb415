<!-- What belongs to the track itself, in a tunnel or out of one. -->
<file type="lib">
  <profile name="cable"><point x="-0.024"/><point x="-0.017" y="0.017"/><point y="0.024"/><point x="0.017" y="0.017"/><point x="0.024"/><point y="-0.024"/></profile>

  <!-- A covered conductor rail on the left of the track. It breaks off at switches. -->
  <scenery name="conductor-rail" gaps="true" conductor="true">
    <sweep>
      <profile><point x="-1.38" y="0.12"/><point x="-1.38" y="0.2"/><point x="-1.31" y="0.2"/><point x="-1.31" y="0.12"/></profile>
      <material use="dark-steel"/>
    </sweep>
    <sweep>
      <profile closed="false"><point x="-1.43" y="0.14"/><point x="-1.43" y="0.24"/><point x="-1.4" y="0.26"/><point x="-1.3" y="0.26"/><point x="-1.27" y="0.24"/><point x="-1.27" y="0.18"/></profile>
      <material use="timber" tint="#94803f"><wear blend="multiply" projected="true"><texture src="textures/scuffs.jpg" tile="4"/></wear><roughness value="0.7"/></material>
    </sweep>
    <every distance="3.9" first="0.975">
      <cylinder sides="6">
        <radius value="0.045"/><height value="0.34"/><position x="-1.345" y="-0.05"/>
        <material><diffuse hex="#8f8272"/> <roughness value="0.3"/></material>
      </cylinder>
    </every>
  </scenery>

  <!-- A contact wire 5.3 m up, from masts on the left. -->
  <scenery name="overhead-wire">
    <material use="galvanised"/>
    <sweep><profile><point x="-0.012" y="5.3"/><point y="5.325"/><point x="0.012" y="5.3"/></profile><material use="dark-steel"/></sweep>
    <sweep><profile><point x="-0.01" y="6.2"/><point y="6.22"/><point x="0.01" y="6.2"/></profile><material use="dark-steel"/></sweep>
    <every distance="10" first="7"><box><size x="0.012" y="0.9" z="0.012"/><position y="5.76"/><material use="dark-steel"/></box></every>
    <scenery gaps="true">
      <every distance="50" first="12" upright="true">
        <box><size x="0.22" y="8" z="0.26"/><position x="-3.3" y="3.1"/></box>
        <box><size x="3.5" y="0.05" z="0.05"/><position x="-1.6" y="6.25"/></box>
        <box><size x="3.2" y="0.04" z="0.04"/><position x="-1.75" y="5.68"/><rotation roll="19"/></box>
        <box><size x="1.5" y="0.03" z="0.03"/><position x="-0.7" y="5.5"/><rotation roll="-12"/></box>
        <box><size x="0.6" y="0.5" z="0.6"/><position x="-3.3" y="-0.6"/><material use="concrete"/></box>
      </every>
    </scenery>
  </scenery>

  <!-- These face +z. A plate gives its own distance along the rail. -->
  <model name="distance-plate">
    <box><size x="0.46" y="0.26" z="0.02"/><material><diffuse hex="#e8e8e0"/> <emissive hex="#e8e8e0" strength="0.12"/></material></box>
    <sign text="{km}" weight="700"><size x="0.4" y="0.22"/><position z="0.012"/><ink hex="#111"/></sign>
  </model>

  <!-- Put a <sign> on it, at z="0.02". -->
  <model name="speed-board">
    <model>
      <rotation pitch="90"/>
      <cylinder><radius value="0.27"/><height value="0.02"/><material><diffuse hex="#c9231b"/> <emissive hex="#c9231b" strength="0.3"/></material></cylinder>
      <cylinder><radius value="0.21"/><height value="0.032"/><material><diffuse hex="#eee"/> <emissive hex="#eee" strength="0.3"/></material></cylinder>
    </model>
    <model>
      <position z="-0.016"/><rotation pitch="90"/>
      <cylinder><radius value="0.275"/><height value="0.016"/><material use="galvanised"/></cylinder>
    </model>
  </model>

  <!-- For <speed-boards>. -->
  <model name="limit-board">
    <box><size x="0.05" y="3" z="0.05"/><position x="1.95" y="1.1" z="-0.04"/><material use="galvanised"/></box>
    <model use="speed-board">
      <position x="1.95" y="2.5"/>
      <sign text="{speed}" weight="800"><size x="0.3" y="0.3"/><position z="0.02"/><ink hex="#111"/></sign>
    </model>
  </model>

  <!-- For a stop: a stripe across the track, and a board on a post to the left. -->
  <model name="stop-mark">
    <box><size x="1.2" y="0.02" z="0.16"/><position y="-0.13"/><material use="safety-yellow"/></box>
    <box><size x="0.05" y="3" z="0.05"/><position x="-1.8" y="1.2"/><material use="galvanised"/></box>
    <model>
      <position x="-1.8" y="2.9"/>
      <box><size x="0.48" y="0.48" z="0.06"/><material use="dark-steel"/></box>
      <sign text="STOP" weight="800" glow="0.5"><size x="0.44" y="0.44"/><position z="0.035"/><ink hex="#111"/><board hex="#ffc53d"/></sign>
    </model>
  </model>
</file>
