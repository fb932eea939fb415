<!-- The tram from outside. Parts of a side face +x, and lie on the section's right. -->
<file type="lib">
  <material name="tram-white"><diffuse hex="#e9ebee"/> <roughness value="0.3"/></material>
  <material name="tram-windscreen" use="cab-window"/>

  <!-- The wheels turn on stub axles, under the seats, so that the floor can lie between them. -->
  <model name="tram-bogie">
    <material use="underframe"/>
    <repeat count="2">
      <step yaw="180"/>
      <repeat count="2">
        <step z="1.7"/>
        <cylinder><radius value="0.26"/><height value="0.1"/><position x="0.76" y="0.26" z="-0.85"/><rotation roll="90"/><material><diffuse hex="#5a524b"/> <metalness value="0.5"/></material></cylinder>
      </repeat>
      <box><size x="0.1" y="0.14" z="2"/><position x="0.87" y="0.25"/></box>
      <box><size x="0.1" y="0.12" z="0.9"/><position x="0.75" y="0.09"/></box>
      <particles hex="#ffb45e" when="slip" rate="60" life="0.4" speed="4 m/s" cone="70" gravity="9.8" size="0.02" opacity="1" glow="5"><position x="0.75" y="0.05" z="0.85"/></particles>
    </repeat>
  </model>

  <!-- A metre of side with its window, to be stretched. -->
  <model name="tram-panel">
    <box><size x="0.04" y="0.8" z="1"/><position x="1.18" y="0.75"/><material use="cab-skin"/></box>
    <glass><size x="1" y="1.25"/><position x="1.19" y="1.775"/><rotation yaw="-90"/><material use="window"/></glass>
    <part inside="0.72">
      <box><size x="0.04" y="0.8" z="1"/><position x="1.14" y="0.75"/><material use="lining"/></box>
      <box><size x="0.07" y="0.025" z="1"/><position x="1.13" y="1.16"/><material use="lining-trim"/></box>
    </part>
  </model>
  <model name="tram-pillar">
    <box><size x="0.04" y="1.25" z="0.14"/><position x="1.18" y="1.775"/><material use="gloss-black"/></box>
    <part inside="0.72"><box><size x="0.04" y="1.25" z="0.14"/><position x="1.14" y="1.775"/><material use="lining"/></box></part>
  </model>

  <model name="tram-leaf">
    <position x="1.215" z="0.325"/><material use="gloss-black"/>
    <box><size x="0.025" y="0.3" z="0.65"/><position y="0.5"/><material use="silver"/></box>
    <box><size x="0.025" y="0.08" z="0.65"/><position y="2.36"/></box>
    <repeat count="2"><step z="0.59"/><box><size x="0.025" y="1.67" z="0.06"/><position y="1.485" z="-0.295"/></box></repeat>
    <box><size x="0.03" y="0.07" z="0.53"/><position y="1.2"/><material use="handrail"/></box>
    <glass><size x="0.53" y="1.67"/><position y="1.485"/><rotation yaw="-90"/><material use="window"/></glass>
  </model>

  <profile name="tram-roof" mirror="true">
    <point y="3.3"/><point x="1.1" y="3.28" rounding="0.25"/><point x="1.2" y="2.8"/><point x="1.2" y="2.62"/><point y="2.62"/>
  </profile>

  <!-- A metre of roof and skirt, to be stretched. -->
  <model name="tram-hull">
    <extrusion length="1"><profile use="tram-roof"/><material use="tram-white"/></extrusion>
    <box><size x="2.4" y="0.14" z="1"/><position y="0.265"/><material use="underframe"/></box>
    <repeat count="2">
      <step yaw="180"/>
      <box><size x="0.04" y="0.22" z="1"/><position x="1.18" y="2.51"/><material use="gloss-black"/></box>
      <box><size x="0.012" y="0.1" z="1"/><position x="1.2" y="2.7"/><material use="livery"/></box>
    </repeat>
    <model use="tram-floor-and-ceiling"/>
  </model>

  <profile name="tram-ring" mirror="true">
    <point y="3.2"/><point x="1.14" y="3.2" rounding="0.3"/><point x="1.14" y="0.25"/><point x="0.8" y="0.25"/><point x="0.8" y="2.5"/><point y="2.5"/>
  </profile>

  <!-- At the end of a section, which is at +z: the folds reach over the joint, to meet the next section's in any curve. -->
  <model name="tram-joint">
    <extrusion length="0.03"><profile use="tram-ring"/><position z="-0.3"/><scale x="1.045"/><material use="underframe"/></extrusion>
    <extrusion length="0.56"><profile use="tram-ring"/><position z="-0.02"/><scale x="0.97" y="0.99"/><material use="underframe"/></extrusion>
    <repeat count="3"><step z="0.1"/><extrusion length="0.04"><profile use="tram-ring"/><position z="-0.25"/><material use="lining-trim"/></extrusion></repeat>
    <part inside="0.72"><cylinder><radius value="0.85"/><height value="0.02"/><position y="0.335"/><material use="lining-trim"/></cylinder></part>
  </model>

  <model name="tram-middle-side">
    <model><position z="-1.925"/><model use="tram-panel"><scale z="2.55"/></model><repeat count="2"><step z="2.41"/><model use="tram-pillar"><position z="-1.205"/></model></repeat></model>
    <model><position z="1.925"/><model use="tram-panel"><scale z="2.55"/></model><repeat count="2"><step z="2.41"/><model use="tram-pillar"><position z="-1.205"/></model></repeat></model>
  </model>

  <model name="tram-middle-body">
    <model use="tram-hull"><scale z="6.4"/></model>
    <repeat count="2"><step yaw="180"/><model use="tram-middle-side"/><model use="tram-joint"><position z="3.5"/></model></repeat>
    <part z="0.63 * DOOR1_RIGHT" smooth="0.1"><model use="tram-leaf"><position z="0"/></model></part>
    <part z="-0.63 * DOOR1_RIGHT" smooth="0.1"><model use="tram-leaf"><position z="0"/><scale z="-1"/></model></part>
    <part z="0.63 * DOOR1_LEFT" smooth="0.1"><model use="tram-leaf"><position z="0"/><scale x="-1"/></model></part>
    <part z="-0.63 * DOOR1_LEFT" smooth="0.1"><model use="tram-leaf"><position z="0"/><scale x="-1" z="-1"/></model></part>
    <box rounding="0.06"><size x="1.6" y="0.2" z="3.4"/><position y="3.35"/><material use="lining-trim"/></box>
    <model use="tram-middle-saloon"/>
  </model>

  <model name="tram-end-side">
    <model><position z="-1.725"/><model use="tram-panel"><scale z="1.55"/></model><repeat count="2"><step z="1.41"/><model use="tram-pillar"><position z="-0.705"/></model></repeat></model>
    <model><position z="1.15"/><model use="tram-panel"><scale z="1.6"/></model><repeat count="2"><step z="1.46"/><model use="tram-pillar"><position z="-0.73"/></model></repeat></model>
    <model><position z="3.725"/><model use="tram-panel"><scale z="0.95"/></model><repeat count="2"><step z="0.81"/><model use="tram-pillar"><position z="-0.405"/></model></repeat></model>
  </model>

  <!-- The nose in plan, from the cab's back wall forwards. -->
  <profile name="tram-nose" mirror="true">
    <point y="2"/><point x="0.8" y="1.95" rounding="0.45"/><point x="1.17" y="0.7" rounding="2"/><point x="1.2"/>
  </profile>

  <profile name="tram-glazing" closed="false">
    <point x="-1.2"/><point x="-1.17" y="0.7" rounding="2"/><point x="-0.8" y="1.95" rounding="0.45"/><point y="2"/><point x="0.8" y="1.95" rounding="0.45"/>
    <point x="1.17" y="0.7" rounding="2"/><point x="1.2"/>
  </profile>

  <!-- What is seen of the cab through its glass, from the driver's eye. -->
  <model name="tram-cab-inside">
    <part inside="0.08 + 0.3 * KEY * LEADING">
      <plate thickness="0.02">
        <position y="-0.79" z="0.6"/><rotation pitch="-90"/><material use="rubber"/><profile use="tram-nose"><scale x="0.98" y="0.97"/></profile>
      </plate>
      <box bevel="0.06"><size x="1.6" y="0.32" z="0.5"/><position y="-0.66" z="-0.9"/><material use="desk"/></box>
      <box><size x="2.36" y="1.65" z="0.02"/><position y="0.03" z="0.59"/><material use="cab-wall"/></box>
      <model use="drivers-seat"/>
    </part>
    <repeat count="2">
      <step x="1.72"/><box><size x="0.08" y="1.68" z="0.08"/><position x="-0.86" y="0.03" z="-0.97"/><rotation pitch="11"/><material use="gloss-black"/></box>
    </repeat>
    <box><size x="1.4" y="0.34" z="0.03"/><position y="0.68" z="-1.03"/><rotation pitch="11"/><material use="gloss-black"/></box>
  </model>

  <model name="tram-lamps"><repeat count="2"><step x="1"/><box rounding="0.03"><size x="0.2" y="0.08" z="0.08"/><position x="-0.5"/></box></repeat></model>

  <model name="tram-front">
    <model>
      <position z="-2.5"/><rotation pitch="-90"/>
      <extrusion length="0.2"><profile use="tram-nose"><scale y="0.97"/></profile><position z="0.25"/><material use="underframe"/></extrusion>
      <loft>
        <material use="livery"/>
        <profile use="tram-nose"><position z="0.35"/><scale y="0.985"/></profile>
        <profile use="tram-nose"><position z="0.7"/></profile>
        <profile use="tram-nose"><position z="1.15"/><scale y="0.985"/></profile>
      </loft>
      <loft>
        <material use="tram-windscreen"/>
        <profile use="tram-glazing"><position z="1.15"/><scale y="0.985"/></profile>
        <profile use="tram-glazing"><position z="2.8"/><scale y="0.82"/></profile>
      </loft>
      <loft>
        <material use="tram-white"/>
        <profile use="tram-nose"><position z="2.8"/><scale y="0.82"/></profile>
        <profile use="tram-nose"><position z="3.12"/><scale x="0.945" y="0.74"/></profile>
        <profile use="tram-nose"><position z="3.29"/><scale x="0.8" y="0.5"/></profile>
      </loft>
    </model>

    <!-- The face, drawn looking at it from ahead, with its origin at the foot of the windscreen. -->
    <model>
      <position y="1.15" z="-4.475"/><rotation yaw="180" pitch="-11.3"/>
      <readout text="{DESTINATION}"><size x="1.3" y="0.24"/><position y="1.5" z="0.005"/></readout>
      <part show="LINE" inside="0"><readout text="{LINE}" paint="livery"><size x="0.56" y="0.28"/><position x="-0.37" y="1.2" z="0.005"/></readout></part>
      <box><size x="0.018" y="0.85" z="0.02"/><position x="0.2" y="0.38" z="0.01"/><rotation roll="-32"/><material use="underframe"/></box>
    </model>
    <model>
      <position y="0.85" z="-4.45"/>
      <box rounding="0.04"><size x="1.36" y="0.26" z="0.1"/><material use="gloss-black"/></box>
      <part glow="LEADING * LIGHTS"><position y="0.05" z="-0.02"/><material use="head-lamp"/><model use="tram-lamps"/></part>
      <part glow="!LEADING * !CAR_COUPLED_FRONT"><position y="-0.06" z="-0.02"/><material use="tail-lamp"/><model use="tram-lamps"/></part>
    </model>
  </model>

  <model name="tram-end-body">
    <model use="tram-front"/>
    <model use="tram-cab-inside"><position y="1.95" z="-3.1"/></model>
    <model use="tram-hull"><position z="0.85"/><scale z="6.7"/></model>
    <model use="tram-end-side"/>
    <model use="tram-end-side"><scale x="-1"/></model>
    <model use="tram-joint"><position z="4.5"/></model>
    <part z="0.63 * DOOR1_RIGHT" smooth="0.1"><model use="tram-leaf"><position z="-0.3"/></model></part>
    <part z="-0.63 * DOOR1_RIGHT" smooth="0.1"><model use="tram-leaf"><position z="-0.3"/><scale z="-1"/></model></part>
    <part z="0.63 * DOOR1_LEFT" smooth="0.1"><model use="tram-leaf"><position z="-0.3"/><scale x="-1"/></model></part>
    <part z="-0.63 * DOOR1_LEFT" smooth="0.1"><model use="tram-leaf"><position z="-0.3"/><scale x="-1" z="-1"/></model></part>
    <part z="0.63 * DOOR2_RIGHT" smooth="0.1"><model use="tram-leaf"><position z="2.6"/></model></part>
    <part z="-0.63 * DOOR2_RIGHT" smooth="0.1"><model use="tram-leaf"><position z="2.6"/><scale z="-1"/></model></part>
    <part z="0.63 * DOOR2_LEFT" smooth="0.1"><model use="tram-leaf"><position z="2.6"/><scale x="-1"/></model></part>
    <part z="-0.63 * DOOR2_LEFT" smooth="0.1"><model use="tram-leaf"><position z="2.6"/><scale x="-1" z="-1"/></model></part>
    <repeat count="2"><step yaw="180"/><position z="1.15"/><model use="side-sign"><position x="1.206" y="2.51"/></model></repeat>
    <box rounding="0.06"><size x="1.5" y="0.2" z="1.8"/><position y="3.35" z="-1.3"/><material use="lining-trim"/></box>
    <model use="tram-pantograph"><position y="3.3" z="1.2"/></model>
    <model use="tram-end-saloon"/>
  </model>
</file>
