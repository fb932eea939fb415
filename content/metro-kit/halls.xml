<!--
  Station halls, each with its platform on the right: 1.1 m above the rails, its edge 1.45 m from the
  middle of the track. Lay one with mirror="true" for a platform on the left. The <material> given
  where a hall is laid is the station's colour.
-->
<file type="lib">
  <scenery name="platform">
    <sweep>
      <profile>
        <point x="1.85" y="-0.3"/><point x="1.85" y="0.96"/><point x="1.46" y="0.96"/><point x="1.46" y="1.09"/>
        <point x="7.6" y="1.09"/><point x="7.6" y="-0.3"/>
      </profile>
      <material use="concrete"/>
    </sweep>
    <sweep>
      <profile closed="false"><point x="1.45" y="1.02"/><point x="1.45" y="1.1" rounding="0.015"/><point x="1.95" y="1.1"/></profile>
      <material use="stone-floor"><diffuse hex="#fff"><texture src="textures/panels.svg" tile="0.6" tile-height="1.2"/></diffuse></material>
    </sweep>
    <sweep><profile closed="false"><point x="1.95" y="1.1"/><point x="2.1" y="1.1"/></profile><material use="safety-yellow"/></sweep>
    <sweep>
      <profile closed="false"><point x="2.1" y="1.1"/><point x="2.5" y="1.1"/></profile>
      <material><diffuse><texture src="textures/tactile.svg" tile="0.4"/></diffuse></material>
    </sweep>
    <sweep><profile closed="false"><point x="2.5" y="1.1"/><point x="7.6" y="1.1"/></profile><material use="stone-floor"/></sweep>
    <sweep><profile closed="false"><point x="-2.9" y="-0.3"/><point x="-1.6" y="-0.3"/></profile><material use="concrete"/></sweep>
    <sweep><profile closed="false"><point x="1.6" y="-0.3"/><point x="1.9" y="-0.3"/></profile><material use="concrete"/></sweep>
    <every distance="12" first="6"><model use="bench"><position x="7.1" y="1.1"/></model></every>
    <every distance="24" first="8"><model use="bin"><position x="7.2" y="1.1"/></model></every>
  </scenery>

  <!-- The two side walls, up to 3.6 m. -->
  <scenery name="hall-walls" enclosed="true">
    <sweep><profile closed="false"><point x="7.5" y="1.1"/><point x="7.5" y="3.6"/></profile></sweep>
    <sweep><profile closed="false"><point x="-2.8" y="3.6"/><point x="-2.8" y="1.1"/></profile></sweep>
    <sweep>
      <profile closed="false"><point x="-2.8" y="1.1"/><point x="-2.74" y="1.1"/><point x="-2.74" y="-0.4"/></profile>
      <material use="concrete"><diffuse hex="#55534f"><texture src="textures/concrete.svg" tile="3"/></diffuse></material>
    </sweep>
    <scenery>
      <material use="dark-steel"/>
      <sweep><profile closed="false"><point x="7.48" y="1.1"/><point x="7.48" y="1.26"/><point x="7.5" y="1.26"/></profile></sweep>
      <sweep><profile closed="false"><point x="7.5" y="3.5"/><point x="7.38" y="3.5"/><point x="7.38" y="3.66"/><point x="7.5" y="3.66"/></profile></sweep>
      <sweep><profile closed="false"><point x="-2.8" y="3.66"/><point x="-2.68" y="3.66"/><point x="-2.68" y="3.5"/><point x="-2.8" y="3.5"/></profile></sweep>
    </scenery>
    <every distance="36" first="12"><model use="poster"><position x="7.46" y="2.4"/><rotation yaw="-90"/><material use="poster-sea"/></model></every>
    <every distance="36" first="24"><model use="poster"><position x="7.46" y="2.4"/><rotation yaw="-90"/><material use="poster-jazz"/></model></every>
    <every distance="36" first="36"><model use="poster"><position x="7.46" y="2.4"/><rotation yaw="-90"/><material use="poster-hills"/></model></every>
  </scenery>

  <!-- A continuous light, 6 m of it, hung on two rods. -->
  <model name="light-strip">
    <box><size x="0.24" y="0.08" z="6"/><position y="0.05"/><material use="dark-steel"/></box>
    <box><size x="0.18" y="0.05" z="5.9"/><material use="lamp-glass"/></box>
    <box><size x="0.025" y="2.3" z="0.025"/><position y="1.2"/><material use="dark-steel"/></box>
    <lamp hex="#fff4e4" brightness="1.9" range="13" length="6"><position y="-0.1"/></lamp>
  </model>

  <scenery name="hall-lights">
    <every distance="6">
      <model use="light-strip"><position x="1.5" y="4.7"/></model>
      <model use="light-strip"><position x="5.4" y="4.7"/></model>
    </every>
  </scenery>

  <profile name="vault" closed="false"><arc x="2.35" y="1.2" radius="5.68" from="25" to="155"/></profile>

  <!-- A white barrel vault on ribs of the station's colour. -->
  <scenery name="vault-hall">
    <scenery use="platform"/> <scenery use="hall-walls"/> <scenery use="hall-lights"/>
    <sweep><profile use="vault"/><material use="plaster"/></sweep>
    <every distance="6">
      <extrusion length="0.5">
        <profile><arc x="2.35" y="1.2" radius="5.72" from="25" to="155"/><arc x="2.35" y="1.2" radius="5.47" from="154" to="26"/></profile>
      </extrusion>
    </every>
  </scenery>

  <!-- A flat ceiling on beams, over a row of round columns. -->
  <scenery name="column-hall">
    <scenery use="platform"/> <scenery use="hall-walls"/> <scenery use="hall-lights"/>
    <sweep>
      <profile closed="false"><point x="7.5" y="3.6"/><point x="7.5" y="5.7"/><point x="-2.8" y="5.7"/><point x="-2.8" y="3.6"/></profile>
      <material use="plaster"/>
    </sweep>
    <sweep>
      <profile><point x="3.6" y="5"/><point x="3.6" y="5.7"/><point x="4.4" y="5.7"/><point x="4.4" y="5"/></profile>
      <material use="concrete"/>
    </sweep>
    <every distance="3" first="0"><box><size x="10.3" y="0.5" z="0.3"/><position x="2.35" y="5.45"/><material use="concrete"/></box></every>
    <every distance="6" first="6">
      <position x="4" y="1.1"/>
      <lathe><profile closed="false"><point x="0.3" y="0.15"/><point x="0.3" y="3.3" rounding="0.5"/><point x="0.42" y="3.9"/></profile></lathe>
      <cylinder><radius value="0.32"/><height value="0.16"/><position y="0.08"/><material use="steel"/></cylinder>
    </every>
  </scenery>

  <!-- A vault wholly of the station's colour, ringed with light. -->
  <scenery name="ring-hall">
    <scenery use="platform"/> <scenery use="hall-walls"/>
    <sweep><profile use="vault"/></sweep>
    <every distance="8">
      <extrusion length="0.5">
        <profile><arc x="2.35" y="1.2" radius="5.72" from="25" to="155"/><arc x="2.35" y="1.2" radius="5.55" from="154" to="26"/></profile>
        <material use="steel"/>
      </extrusion>
      <extrusion length="0.2">
        <profile><arc x="2.35" y="1.2" radius="5.57" from="28" to="152"/><arc x="2.35" y="1.2" radius="5.45" from="152" to="28"/></profile>
        <material use="lamp-glass"/>
      </extrusion>
      <lamp hex="#f3f5ff" brightness="4.2" range="13" length="7"><position x="2.35" y="4.8"/><rotation yaw="90"/></lamp>
    </every>
  </scenery>

  <!--
    Closes a hall, with a mouth for the tube and stairs that climb away towards −z. Scale it by −1 in z
    for the hall's other end. The material given where it is used is the station's colour.
  -->
  <model name="hall-end">
    <extrusion length="0.4">
      <profile>
        <point x="-3.2" y="-0.6"/><point x="-1.25" y="-0.6"/><arc y="1.85" radius="2.5" from="240" to="-60"/><point x="1.25" y="-0.6"/>
        <point x="4.2" y="-0.6"/><point x="4.2" y="3.7"/><point x="6.8" y="3.7"/><point x="6.8" y="-0.6"/>
        <point x="8" y="-0.6"/><point x="8" y="7.2"/><point x="-3.2" y="7.2"/>
      </profile>
      <material use="tiles"/>
    </extrusion>
    <extrusion length="0.56">
      <profile><arc y="1.85" radius="2.75" from="-20" to="240"/><arc y="1.85" radius="2.46" from="240" to="-20"/></profile>
    </extrusion>
    <box rounding="0.02"><size x="2.7" y="0.5" z="0.12"/><position x="5.5" y="3.95" z="0.24"/><material use="dark-steel"/></box>
    <sign text="↑ Way out" glow="1"><size x="2.4" y="0.36"/><position x="5.5" y="3.95" z="0.305"/><ink hex="#ffc53d"/></sign>
    <model>
      <position x="5.5" y="1.1" z="-0.2"/>
      <box><size x="2.7" y="0.2" z="1.2"/><position y="-0.102" z="-0.4"/><material use="stone-floor"/></box>
      <repeat count="34">
        <step y="0.16" z="-0.3"/>
        <box><size x="2.7" y="0.16" z="0.32"/><position y="0.08" z="-1"/><material use="concrete"/></box>
        <box><size x="2.7" y="0.03" z="0.05"/><position y="0.15" z="-0.85"/><material use="safety-yellow"/></box>
      </repeat>
      <loft>
        <profile use="stairwell"/>
        <profile use="stairwell"><position y="5.4" z="-11"/></profile>
      </loft>
      <repeat count="3">
        <step x="1.2"/>
        <cylinder><radius value="0.025"/><height value="11"/><position x="-1.2" y="3.6" z="-5.6"/><rotation pitch="-62"/><material use="steel"/></cylinder>
      </repeat>
      <lamp hex="#fff4e4" brightness="6" range="4.5"><position x="0.4" y="3" z="-2"/></lamp>
      <lamp hex="#fff4e4" brightness="6" range="4.5"><position x="0.4" y="5.2" z="-6.5"/></lamp>
    </model>
  </model>
  <profile name="stairwell" inside="true">
    <point x="-1.3" y="-0.6"/><point x="-1.3" y="2.6"/><point x="1.3" y="2.6"/><point x="1.3" y="-0.6"/>
  </profile>

  <!-- The platform and side walls of a hall 120 m long, centred on the origin. -->
  <collider name="hall">
    <box><size x="6.05" y="1.4" z="120"/><position x="4.475" y="0.4"/></box>
    <box><size x="0.4" y="6" z="120"/><position x="7.7" y="2.7"/></box>
    <box><size x="0.4" y="6" z="120"/><position x="-3" y="2.7"/></box>
    <repeat count="10"><step z="-12"/><collider use="bench"><position x="7.1" y="1.1" z="54"/></collider></repeat>
  </collider>
</file>
