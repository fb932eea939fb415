<!--
  Pieces of station for any track. The platform is on the right, and 1.1 m up: lift="…" suits them to
  another floor. Their <material> is the station's colour.
-->
<file type="lib">
  <!--
    A shell is the room round one track and its platform, from x = −2.8 to 7.5. Shells that overlap
    open into each other, so two make an island hall, or a hall with two tracks in the middle.
  -->
  <scenery name="shell-walls" enclosed="true">
    <bulkhead><material use="bevelled-tiles"/></bulkhead>
    <sweep><profile closed="false"><point x="-2.8" y="-0.43"/><point x="7.5" y="-0.43"/></profile><material use="dirty-concrete"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="7.5" y="-0.43"/><point x="7.5" y="3.6"/></profile><grime from="1.9" to="1.1" amount="0.35"/></sweep>
    <sweep><profile closed="false"><point x="7.5" y="3.5"/><point x="7.38" y="3.5"/><point x="7.38" y="3.66"/><point x="7.45" y="3.66"/></profile><material use="dark-steel"/></sweep>
    <sweep lengthwise="true"><profile closed="false"><point x="-2.8" y="3.6"/><point x="-2.8" y="1.1"/></profile><grime from="2.2" to="1.1" amount="0.55"/></sweep>
    <sweep><profile closed="false"><point x="-2.8" y="1.1"/><point x="-2.8" y="-0.43"/></profile><material use="dirty-concrete"/></sweep>
    <sweep><profile closed="false"><point x="-2.75" y="3.66"/><point x="-2.68" y="3.66"/><point x="-2.68" y="3.5"/><point x="-2.8" y="3.5"/></profile><material use="dark-steel"/></sweep>
    <every distance="12" first="12"><model use="name-sign"><position x="-2.76" y="2.6"/><rotation yaw="90"/></model></every>
    <every distance="48" first="18"><model use="line-map"><position x="-2.76" y="2.5"/><rotation yaw="90"/></model></every>
    <every distance="12" first="6"><model use="name-sign"><position x="7.46" y="2.85"/><rotation yaw="-90"/></model></every>
    <every distance="48" first="12"><model use="line-map"><position x="7.46" y="2.5"/><rotation yaw="-90"/></model></every>
    <scenery use="back-wall-fittings"/>
    <scenery use="track-wall-fittings"/>
  </scenery>

  <scenery name="vault-shell" use="shell-walls"><scenery use="vault-roof"/></scenery>
  <scenery name="ring-shell" use="shell-walls"><scenery use="ring-roof"/></scenery>

  <profile name="flat-roof" closed="false"><point x="7.5" y="3.6"/><point x="7.5" y="5.4"/><point x="-2.8" y="5.4"/><point x="-2.8" y="3.6"/></profile>

  <!-- A white ceiling on concrete beams. -->
  <scenery name="beam-shell" use="shell-walls">
    <sweep><profile use="flat-roof"/><material use="plaster"/></sweep>
    <every distance="3" first="1.5">
      <repeat count="5"><step x="2.06"/><box><size x="2.06" y="0.4" z="0.3"/><position x="-1.77" y="5.2"/><material use="concrete"/></box></repeat>
    </every>
    <every distance="6">
      <model use="light-strip"><position x="1.9" y="4.75"/><scale y="0.4"/></model>
      <model use="light-strip"><position x="4.6" y="4.75"/><scale y="0.4"/></model>
    </every>
    <scenery use="wall-panels"><material use="marble"/></scenery>
    <scenery use="cable-tray" offset="-1.9"/>
  </scenery>

  <!-- White brick under iron girders, hung with globes. -->
  <scenery name="girder-shell" use="shell-walls">
    <sweep lengthwise="true">
      <profile use="flat-roof"/>
      <material use="bevelled-tiles"/>
    </sweep>
    <every distance="4">
      <repeat count="5">
        <step x="2.06"/><position x="-1.77"/><material use="dark-steel"/>
        <box><size x="2.06" y="0.45" z="0.08"/><position y="5.17"/></box>
        <box><size x="2.06" y="0.05" z="0.34"/><position y="4.95"/></box>
      </repeat>
    </every>
    <every distance="8" first="2">
      <position x="3.8" y="4.85"/>
      <sphere><radius value="0.2"/><material use="lamp-glass"/></sphere>
      <box><size x="0.03" y="0.4" z="0.03"/><position y="0.35"/><material use="dark-steel"/></box>
      <lamp hex="#ffe9cc" brightness="17" range="13"><position y="-0.5"/></lamp>
    </every>
    <every distance="6"><model use="light-strip"><position x="1.7" y="4.8"/><scale y="0.36"/></model></every>
    <scenery use="wall-panels"><material use="bevelled-tiles"/></scenery>
    <scenery use="cable-tray" offset="-1.9"/>
  </scenery>

  <!-- A concrete vault on close ribs, in warm light. -->
  <scenery name="rib-shell" use="shell-walls">
    <sweep><profile use="vault"/><material use="concrete"/></sweep>
    <every distance="2">
      <extrusion length="0.45">
        <profile><arc x="2.35" y="1.2" radius="5.72" from="25" to="155" steps="24"/><arc x="2.35" y="1.2" radius="5.36" from="153" to="27" steps="23"/></profile>
        <material use="concrete" tint="#d6d0c4"/>
      </extrusion>
    </every>
    <every distance="6">
      <model use="light-strip"><position x="1.8" y="5.2"/></model>
      <box><size x="0.16" y="0.05" z="5.9"/><position x="4.4" y="6.05"/><material><diffuse hex="#fff"/> <emissive hex="#ffb066" strength="4"/></material></box>
      <lamp hex="#ffb877" brightness="2.4" range="12" length="6"><position x="4.4" y="4.8"/></lamp>
    </every>
    <scenery use="wall-panels"><material use="marble" tint="#d9c2a0"/></scenery>
  </scenery>

  <!-- Spans: the body of a platform, from x = 0 to 1. -->
  <profile name="platform-body"><point y="-0.9"/><point y="1.1"/><point x="1" y="1.1"/><point x="1" y="-0.9"/></profile>
  <scenery name="hall-floor"><sweep><profile use="platform-body"/><material use="stone-floor"/></sweep></scenery>
  <scenery name="open-floor"><sweep><profile use="platform-body"/><material use="paving"/></sweep></scenery>

  <!-- These stand with their backs at x = 0. -->
  <scenery name="benches">
    <every distance="12" first="9"><model use="bench"><position x="-0.4" y="1.1"/></model></every>
    <every distance="24" first="11.2"><model use="bin"><position x="-0.3" y="1.1"/></model></every>
  </scenery>

  <scenery name="platform-railing">
    <sweep lengthwise="true"><profile closed="false"><point x="-0.05" y="1.1"/><point x="-0.05" y="2.3"/></profile><material use="railings"/></sweep>
    <sweep><profile use="cable"><position x="-0.05" y="2.3"/><scale x="1.4" y="1.4"/></profile></sweep>
    <every distance="3"><box><size x="0.06" y="1.2" z="0.06"/><position x="-0.05" y="1.7"/></box></every>
  </scenery>

  <scenery name="name-boards">
    <every distance="24" first="9">
      <repeat count="2"><step yaw="180"/><position x="-0.1" y="2.85"/><model use="name-sign"><position x="-0.03"/><rotation yaw="-90"/></model></repeat>
      <repeat count="2"><step z="2.78"/><box><size x="0.08" y="2.05" z="0.08"/><position x="-0.1" y="2.1" z="-1.39"/></box></repeat>
    </every>
    <every distance="48" first="27">
      <model use="line-map"><position x="-0.14" y="2.4"/><rotation yaw="-90"/></model>
      <model use="two-posters"><position x="-0.05" y="2.3"/><rotation yaw="90"/></model>
      <repeat count="2"><step z="3.58"/><box><size x="0.08" y="2" z="0.08"/><position x="-0.1" y="2.1" z="-1.79"/></box></repeat>
    </every>
    <every distance="48" first="14">
      <model dressing="70">
        <box><size x="0.1" y="2.7" z="0.12"/><position x="-0.08" y="2.45"/></box>
        <model use="help-point"><position x="-0.13" y="2.4"/><rotation yaw="-90"/></model>
        <model use="camera"><position x="-0.13" y="3.6"/><rotation yaw="-90"/></model>
      </model>
    </every>
  </scenery>

  <!-- These stand at x = 0. -->
  <scenery name="hall-signs">
    <scenery use="hanging-signs"/>
    <every distance="48" first="12"><repeat count="2"><step x="1.8"/><box><size x="0.03" y="1.2" z="0.03"/><position x="-0.9" y="6.3"/><material use="dark-steel"/></box></repeat></every>
    <every distance="48" first="36"><box><size x="0.03" y="1.2" z="0.03"/><position y="6.3"/><material use="dark-steel"/></box></every>
    <scenery use="way-out-signs"/>
  </scenery>

  <scenery name="island-columns">
    <every distance="6" first="6"><model use="column"><position y="1.1"/><scale y="1.3"/></model></every>
  </scenery>

  <scenery name="hall-columns">
    <every distance="4" upright="true">
      <material use="dark-steel"/>
      <box><size x="0.26" y="5.8" z="0.05"/><position y="2.5"/></box>
      <repeat count="2"><step x="0.26"/><box><size x="0.03" y="5.8" z="0.28"/><position x="-0.13" y="2.5"/></box></repeat>
    </every>
  </scenery>

  <!-- A canopy runs from the platform's edge at x = 0 to its back, or an island's middle, at x = 4. -->
  <scenery name="timber-canopy">
    <sweep lengthwise="true">
      <profile closed="false"><point x="4" y="5.02"/><point x="3.2" y="4.9"/><point y="5.45"/></profile>
      <material use="boarding"/>
    </sweep>
    <sweep><profile closed="false"><point y="5.45"/><point y="5.7"/><point x="3.2" y="5.2"/><point x="4" y="5.28"/><point x="4" y="5.02"/></profile></sweep>
    <every distance="6" first="1.5">
      <box><size x="0.2" y="3.8" z="0.18"/><position x="3.2" y="3"/></box>
      <box><size x="3.1" y="0.18" z="0.12"/><position x="1.65" y="5.08"/><rotation roll="-9.7"/></box>
      <box><size x="1.9" y="0.1" z="0.1"/><position x="2.45" y="4.45"/><rotation roll="-38"/></box>
    </every>
    <every distance="6" first="4.5">
      <box><size x="0.14" y="0.05" z="3"/><position x="1.2" y="5.2"/><material use="lamp-glass"/></box>
      <lamp hex="#fff0d8" brightness="2.6" range="10" length="6"><position x="1.4" y="4.6"/></lamp>
    </every>
  </scenery>

  <scenery name="glass-canopy">
    <sweep><profile closed="false"><arc x="4" y="-4" radius="9.8" from="114" to="90" steps="6"/></profile><material use="glass"/></sweep>
    <sweep><profile><point y="4.82"/><point y="5.02"/><point x="0.16" y="5.02"/><point x="0.16" y="4.82"/></profile></sweep>
    <sweep><profile><point x="3.1" y="5.5"/><point x="3.1" y="5.74"/><point x="3.3" y="5.74"/><point x="3.3" y="5.5"/></profile></sweep>
    <sweep><profile><point x="1.35" y="5.32"/><point x="1.35" y="5.42"/><point x="1.55" y="5.46"/><point x="1.55" y="5.32"/></profile><material use="white-paint"/></sweep>
    <every distance="3" first="1.5">
      <extrusion length="0.1">
        <profile><arc x="4" y="-4" radius="9.82" from="114" to="90" steps="6"/><arc x="4" y="-4" radius="9.64" from="90" to="114" steps="6"/></profile>
        <material use="white-paint"/>
      </extrusion>
    </every>
    <every distance="6" first="1.5"><cylinder><radius value="0.1"/><height value="4.5"/><position x="3.2" y="3.33"/></cylinder></every>
    <every distance="6" first="4.5">
      <box><size x="0.12" y="0.04" z="3"/><position x="1.45" y="5.3"/><material use="lamp-glass"/></box>
      <lamp hex="#f4fff0" brightness="2.6" range="10" length="6"><position x="1.5" y="4.6"/></lamp>
    </every>
  </scenery>

  <!-- For a low platform, with its back at x = 0. It is 1.5 m deep. -->
  <scenery name="shelters">
    <every distance="30" first="10">
      <position y="1.1"/>
      <box rounding="0.04"><size x="1.5" y="0.12" z="6.4"/><position x="-0.75" y="2.62"/><rotation roll="-4"/></box>
      <box><size x="0.02" y="2.2" z="6"/><position x="-0.2" y="1.3"/><material use="glass"/></box>
      <repeat count="4"><step z="2"/><box><size x="0.08" y="2.58" z="0.08"/><position x="-0.2" y="1.29" z="-3"/><material use="dark-steel"/></box></repeat>
      <model use="bench"><position x="-0.55" z="1"/></model>
      <model use="poster"><position x="-0.28" y="1.3" z="-2"/><rotation yaw="-90"/><material use="poster-jazz"/></model>
      <model use="name-sign"><position x="-1.4" y="2.95"/><rotation yaw="-90"/><scale x="0.9" y="0.8"/></model>
      <box><size x="0.1" y="0.03" z="5"/><position x="-0.8" y="2.54"/><material use="night-lamp-glass"/></box>
      <lamp hex="#fff0d8" brightness="1.1" range="7" length="5"><position x="-0.9" y="2.3"/></lamp>
      <model use="bin"><position x="-0.4" z="3.8"/></model>
    </every>
  </scenery>

  <!-- A post with the stop's name and its next trains, 1.3 m deep. -->
  <scenery name="stop-posts">
    <every distance="30" first="2.5">
      <position x="-0.12" y="1.1"/>
      <cylinder><radius value="0.06"/><height value="3.7"/><position y="1.85"/></cylinder>
      <box><size x="1.2" y="0.75" z="0.1"/><position x="-0.6" y="3.1"/></box>
      <repeat count="2">
        <step yaw="180"/><position x="-0.62"/>
        <sign text="{station}" glow="0.8"><size x="1.08" y="0.26"/><position y="3.3" z="0.055"/><board hex="#151a22"/></sign>
        <display shows="departures"><size x="1.08" y="0.32"/><position y="2.95" z="0.055"/></display>
      </repeat>
    </every>
  </scenery>
</file>
