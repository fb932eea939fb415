<!-- What a <depot> looks like. It finds the scenery and the signal type named "depot-…" by itself. Roads are 5 m apart. -->
<file type="lib">
  <material name="shed-floor"><diffuse hex="#9aa39f"><texture src="textures/concrete.svg" tile="5"/></diffuse> <roughness value="0.45"/></material>
  <material name="shed-lining"><diffuse hex="#e9ebe6"><texture src="textures/cladding.svg" tile="2.4"/></diffuse> <roughness value="0.7"/></material>

  <!-- Its crown lets two stretches that overlap cut through each other, and not flicker. -->
  <scenery name="depot-track">
    <formation left="7" right="7"/>
    <sweep upright="true">
      <profile closed="false"><point x="-6" y="-0.75"/><point x="-5.4" y="-0.5"/><point y="-0.3"/><point x="5.4" y="-0.5"/><point x="6" y="-0.75"/></profile>
      <material use="ballast"/>
    </sweep>
    <scenery gaps="true">
      <sweep upright="true" lengthwise="true">
        <profile closed="false"><point x="2.1" y="-0.45"/><point x="2.1" y="-0.16"/><point x="2.9" y="-0.16"/><point x="2.9" y="-0.45"/></profile>
        <material><diffuse hex="#b3afa6"><texture src="textures/panels.svg" tile="2" tile-height="2.4"/></diffuse></material>
      </sweep>
      <every distance="55" first="31" upright="true">
        <box><size x="0.14" y="1" z="0.14"/><position x="2.5" y="0.3"/><material use="dark-steel"/></box>
        <box><size x="0.2" y="0.18" z="0.2"/><position x="2.5" y="0.88"/><material use="night-lamp-glass"/></box>
        <lamp hex="#ffe2b8" brightness="7" range="9"><position x="2.5" y="1.6"/></lamp>
      </every>
    </scenery>
  </scenery>

  <!-- 18 m high, with four floodlights. -->
  <model name="lighting-mast">
    <material use="galvanised"/>
    <box><size x="1" y="0.9" z="1"/><position y="-0.3"/><material use="concrete"/></box>
    <lathe><profile closed="false"><point x="0.26"/><point x="0.1" y="18"/></profile></lathe>
    <repeat count="4">
      <step yaw="90"/><position y="18"/>
      <box><size x="1" y="0.08" z="0.08"/><position x="0.5"/></box>
      <model>
        <position x="1.05" y="-0.1"/><rotation roll="35"/>
        <box><size x="0.7" y="0.2" z="0.8"/><material use="dark-steel"/></box>
        <box><size x="0.6" y="0.12" z="0.7"/><position y="-0.1"/><material use="night-lamp-glass"/></box>
      </model>
    </repeat>
    <lamp hex="#ffe2b8" brightness="330" range="60" cone="165"><position y="17.5"/></lamp>
  </model>

  <scenery name="depot-edge" gaps="true">
    <sweep upright="true" lengthwise="true"><profile closed="false"><point x="6.6" y="-0.6"/><point x="6.6" y="1.8"/></profile><material use="railings"/></sweep>
    <every distance="3" upright="true"><model use="fence-post"><position x="6.6" y="-0.6"/><scale y="1.9"/></model></every>
    <every distance="60" first="15" upright="true"><model use="lighting-mast"><position x="5.2"/></model></every>
    <every distance="90" first="50" upright="true"><box><size x="0.6" y="1.5" z="1.4"/><position x="5.4" y="0.2"/><material use="galvanised"/></box></every>
  </scenery>

  <!-- A bay of the shed, under a saw-tooth roof whose steep side is glass. -->
  <scenery name="depot-shed">
    <scenery use="shed-floor-side"/>
    <scenery use="shed-floor-side" mirror="true"/>
    <sweep><profile closed="false"><point x="-0.62" y="-0.08"/><point x="0.62" y="-0.08"/></profile><material use="dark-steel"><diffuse hex="#3a3e44"><texture src="textures/cladding.svg" tile="1"/></diffuse></material></sweep>

    <sweep><profile closed="false"><point x="-1.7" y="8.2"/><point x="2.5" y="6.6"/></profile><material use="cladding"><diffuse hex="#7b858d"><texture src="textures/cladding.svg" tile="2.4"/></diffuse></material></sweep>
    <sweep><profile closed="false"><point x="2.5" y="6.55"/><point x="-1.7" y="8.15"/></profile><material use="shed-lining"/></sweep>
    <sweep><profile closed="false"><point x="-2.5" y="6.6"/><point x="-1.7" y="8.2"/></profile><material use="glass"/></sweep>
    <sweep><profile><point x="2.35" y="6.15"/><point x="2.35" y="6.6"/><point x="2.65" y="6.6"/><point x="2.65" y="6.15"/></profile><material use="line-paint"/></sweep>
    <every distance="6" first="3">
      <material use="line-paint"/>
      <box><size x="5" y="0.22" z="0.12"/><position y="6.3"/></box>
      <box><size x="4.4" y="0.16" z="0.12"/><position x="0.4" y="7.25"/><rotation roll="-21"/></box>
      <box><size x="0.12" y="1.9" z="0.12"/><position x="-2.05" y="7.3"/><rotation roll="-26"/></box>
    </every>
    <every distance="12" first="9">
      <box><size x="0.24" y="6.2" z="0.3"/><position x="2.5" y="3.1"/><material use="line-paint"/></box>
      <box><size x="0.3" y="1.2" z="0.36"/><position x="2.5" y="0.55"/><material use="hazard"/></box>
    </every>
    <every distance="12" first="6">
      <box><size x="0.24" y="0.08" z="5"/><position x="-1.9" y="5.65"/><material use="dark-steel"/></box>
      <box><size x="0.18" y="0.06" z="4.9"/><position x="-1.9" y="5.6"/><material use="lamp-glass"/></box>
      <box><size x="0.03" y="0.6" z="0.03"/><position x="-1.9" y="5.95" z="3"/><material use="dark-steel"/></box>
      <lamp hex="#f1f6ff" brightness="2.4" range="11" length="6"><position x="-1.9" y="5.3"/></lamp>
    </every>

    <ends only="dead-end">
      <model use="shed-gable"/>
      <box><size x="5" y="2.9" z="0.3"/><position y="0.75"/><material use="brick"/></box>
      <box><size x="5" y="2.8" z="0.2"/><position y="3.6"/><material use="cladding"/></box>
      <box><size x="3.2" y="1.6" z="0.26"/><position y="3.5"/><material use="glazing"/></box>
    </ends>
    <ends only="portal">
      <model use="shed-gable"/>
      <repeat count="2">
        <step x="4.5"/><position x="-2.25"/>
        <box><size x="0.5" y="5.7" z="0.6"/><position y="2.15"/><material use="brick"/></box>
        <box><size x="0.52" y="1.5" z="0.64"/><position y="0.5"/><material use="hazard"/></box>
      </repeat>
      <box><size x="5" y="0.6" z="0.7"/><position y="4.9"/><material use="line-paint"/></box>
      <box><size x="5" y="0.4" z="3.9"/><position y="-0.26" z="-1.95"/><material use="concrete"/></box>
      <repeat count="2">
        <step yaw="180"/>
        <sign text="{road}" weight="800" glow="0.6"><size x="1.1" y="0.85"/><position y="5.75" z="0.12"/><ink hex="#111"/><board hex="#ffc53d"/></sign>
      </repeat>
      <box><size x="0.7" y="0.08" z="0.3"/><position y="4.58" z="-0.45"/><material use="night-lamp-glass"/></box>
      <lamp hex="#ffe2b8" brightness="9" range="10"><position y="4.4" z="-1.4"/></lamp>
      <model use="shed-doors"/>
    </ends>
  </scenery>

  <scenery name="shed-floor-side">
    <sweep><profile closed="false"><point x="0.82" y="-0.04"/><point x="1.62" y="-0.04"/></profile><material use="shed-floor"/></sweep>
    <sweep><profile closed="false"><point x="1.62" y="-0.04"/><point x="1.74" y="-0.04"/></profile><material use="safety-yellow"/></sweep>
    <sweep><profile closed="false"><point x="1.74" y="-0.04"/><point x="2.5" y="-0.04"/></profile><material use="shed-floor"><diffuse hex="#4f8a6a"><texture src="textures/concrete.svg" tile="5"/></diffuse></material></sweep>
  </scenery>

  <model name="shed-gable">
    <extrusion length="0.2">
      <profile><point x="-2.5" y="5"/><point x="-2.5" y="6.7"/><point x="-1.7" y="8.3"/><point x="2.5" y="6.7"/><point x="2.5" y="5"/></profile>
      <material use="cladding"/>
    </extrusion>
    <box><size x="4.55" y="0.2" z="0.4"/><position x="0.4" y="7.52"/><rotation roll="-20.9"/><material use="line-paint"/></box>
    <box><size x="1.85" y="0.2" z="0.38"/><position x="-2.1" y="7.5"/><rotation roll="63.4"/><material use="line-paint"/></box>
  </model>

  <!-- They are written open, and swing shut while no train is on its way through them. -->
  <model name="shed-doors">
    <part yaw="90 * (TRAIN_DISTANCE > 300 &amp; !TRAIN_PASSING)" smooth="1.5"><position x="2.04" z="-0.32"/><model use="shed-door"/></part>
    <part yaw="-90 * (TRAIN_DISTANCE > 300 &amp; !TRAIN_PASSING)" smooth="1.5"><position x="-2.04" z="-0.32"/><model use="shed-door"/></part>
  </model>

  <model name="shed-door">
    <box><size x="0.07" y="4.5" z="2.02"/><position y="2.3" z="-1.01"/><material use="line-paint"/></box>
    <box><size x="0.09" y="1.2" z="1.6"/><position y="2.9" z="-1.01"/><material use="glazing"/></box>
    <box><size x="0.09" y="0.4" z="2"/><position y="0.3" z="-1.01"/><material use="hazard"/></box>
  </model>

  <scenery name="depot-shed-wall">
    <sweep lengthwise="true"><profile><point x="2.5" y="-0.7"/><point x="2.5" y="2.2"/><point x="2.8" y="2.2"/><point x="2.8" y="-0.7"/></profile><material use="brick"/></sweep>
    <sweep lengthwise="true"><profile><point x="2.55" y="2.2"/><point x="2.55" y="6.62"/><point x="2.75" y="6.62"/><point x="2.75" y="2.2"/></profile><material use="cladding"/></sweep>
    <every distance="6" first="6"><box><size x="0.26" y="1.6" z="4"/><position x="2.65" y="3.9"/><material use="glazing"/></box></every>
    <every distance="6" first="3"><box><size x="0.44" y="7.2" z="0.3"/><position x="2.66" y="3"/><material use="line-paint"/></box></every>
    <ends><box><size x="0.5" y="7.4" z="0.7"/><position x="2.7" y="3"/><material use="brick"/></box></ends>
  </scenery>

  <!-- A brush 3.2 m high, on the right. It spins while a train is near. -->
  <model name="wash-brush">
    <position x="2.05"/>
    <box><size x="0.14" y="4.9" z="0.14"/><position y="2.2"/><material use="galvanised"/></box>
    <part yaw="TIME * 400 * (TRAIN_SECONDS &lt; 20 | TRAIN_PASSING)">
      <repeat count="4">
        <step y="0.8"/><position y="1"/>
        <repeat count="4"><step yaw="45"/><box><size x="1.1" y="0.48" z="0.16"/><material><diffuse hex="#1f63c8"/> <roughness value="1"/></material></box></repeat>
        <repeat count="4"><step yaw="45"/><position y="0.4"/><rotation yaw="22"/><box><size x="1.1" y="0.3" z="0.16"/><material><diffuse hex="#e8eef2"/> <roughness value="1"/></material></box></repeat>
      </repeat>
    </part>
  </model>

  <scenery name="wash-side">
    <sweep><profile closed="false"><point x="0.82" y="-0.06"/><point x="3.2" y="-0.06"/></profile><material use="dirty-concrete"><roughness value="0.25"/></material></sweep>
    <sweep lengthwise="true"><profile><point x="3.2" y="-0.7"/><point x="3.2" y="1"/><point x="3.45" y="1"/><point x="3.45" y="-0.7"/></profile><material use="tiles"/></sweep>
    <sweep><profile closed="false"><point x="3.3" y="1"/><point x="3.3" y="4.7"/></profile><material use="glass"/></sweep>
    <sweep><profile><point y="5.5"/><point y="5.6"/><point x="3.6" y="4.85"/><point x="3.6" y="4.7"/></profile><material use="cladding"/></sweep>
    <sweep><profile use="cable"><position x="3.05" y="4.3"/><scale x="3" y="3"/></profile><material use="steel"/></sweep>
    <every distance="6">
      <box><size x="0.2" y="4" z="0.2"/><position x="3.3" y="2.8"/><material use="line-paint"/></box>
      <box><size x="3.3" y="0.22" z="0.2"/><position x="1.65" y="4.65"/><material use="line-paint"/></box>
      <model use="wash-brush"/>
      <box><size x="0.14" y="0.05" z="2.4"/><position x="1" y="5.2" z="3"/><material use="lamp-glass"/></box>
      <lamp hex="#eaf4ff" brightness="4" range="8"><position x="1" y="4.6" z="3"/></lamp>
    </every>
    <ends>
      <box><size x="0.9" y="5.4" z="0.4"/><position x="3.1" y="2"/><material use="line-paint"/></box>
      <extrusion length="0.44"><profile><point y="4.4"/><point y="5.75"/><point x="3.7" y="4.95"/><point x="3.7" y="4.4"/></profile><material use="line-paint"/></extrusion>
    </ends>
  </scenery>

  <scenery name="depot-wash">
    <scenery use="wash-side"/>
    <scenery use="wash-side" mirror="true"/>
    <sweep><profile closed="false"><point x="-0.62" y="-0.08"/><point x="0.62" y="-0.08"/></profile><material use="dark-steel"/></sweep>
    <ends><sign text="TRAIN WASH" weight="800" glow="0.5"><size x="3.2" y="0.55"/><position y="4.85" z="-0.23"/><rotation yaw="180"/><ink hex="#fff"/></sign></ends>
  </scenery>

  <!-- Two floors, 24 m along z and 9 m deep. Its door is to −x, and its origin on the ground. -->
  <model name="depot-office">
    <box><size x="9" y="6.4" z="24"/><position y="3.2"/><material use="brickwork"/></box>
    <box><size x="9.1" y="2" z="24.1"/><position y="-0.8"/><material use="concrete"/></box>
    <box><size x="9.8" y="0.4" z="24.8"/><position y="6.6"/><material use="line-paint"/></box>
    <box><size x="3" y="1.4" z="4"/><position y="7.5" z="5"/><material use="cladding"/></box>
    <box><size x="0.06" y="6" z="0.06"/><position x="2" y="9.8" z="-8"/><material use="galvanised"/></box>
    <box><size x="0.2" y="2.4" z="2.4"/><position x="-4.5" y="1.3"/><material use="glazing"/></box>
    <box><size x="2" y="0.18" z="4"/><position x="-5.4" y="2.8"/><material use="line-paint"/></box>
    <box><size x="0.3" y="0.06" z="1"/><position x="-5.4" y="2.68"/><material use="night-lamp-glass"/></box>
    <lamp hex="#ffe2b8" brightness="8" range="9"><position x="-5.6" y="2.4"/></lamp>
  </model>

  <!-- Its windows look to −x, and its origin is on the ground. -->
  <model name="signal-box">
    <box><size x="4" y="5.5" z="9"/><position y="0.75"/><material use="brick"/></box>
    <box><size x="4.2" y="0.7" z="9.2"/><position y="3.8"/><material use="white-paint"/></box>
    <box><size x="4" y="1.7" z="9"/><position y="5"/><material use="glazing"><emissive hex="#ffd9a0" strength="0.6" night="true"/></material></box>
    <extrusion length="10"><profile><point x="-2.6" y="5.85"/><point y="7.3"/><point x="2.6" y="5.85"/></profile><material use="slate-roof"/></extrusion>
    <box><size x="0.6" y="2" z="0.6"/><position x="1.3" y="7" z="2.5"/><material use="brick"/></box>
    <box><size x="0.9" y="0.08" z="9.2"/><position x="-2.5" y="3.45"/><material use="dark-steel"/></box>
    <repeat count="11"><step y="0.3" z="-0.3"/><box><size x="1" y="0.06" z="0.3"/><position x="1" y="0.3" z="7.7"/><material use="dark-steel"/></box></repeat>
  </model>
</file>
