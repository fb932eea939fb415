<file type="map">
  <material name="grass"><diffuse><texture src="textures/grass.svg" tile="40"/></diffuse> <roughness value="1"/></material>
  <material name="leaves"><diffuse hex="#a9c49a"><texture src="textures/grass.svg" tile="5"/></diffuse> <roughness value="1"/></material>
  <material name="mast"><diffuse hex="#7c868d"/> <roughness value="0.6"/></material>

  <repeat count="9"><step x="1600"/>
    <repeat count="10"><step z="1600"/>
      <entity>
        <position x="-10800" y="-0.7" z="-7600"/>
        <model><plane><size x="1600" z="1600"/><material use="grass"/></plane></model>
      </entity>
    </repeat>
  </repeat>

  <model name="fir">
    <cylinder><radius value="0.22"/> <height value="5"/><material><diffuse hex="#4d3c2c"/></material></cylinder>
    <lathe>
      <profile closed="false">
        <point y="1.8"/> <point x="2.9" y="1.6"/> <point x="1.2" y="4.6"/> <point x="2.2" y="4.4"/> <point x="0.7" y="7.4"/>
        <point x="1.4" y="7.2"/> <point y="11"/>
      </profile>
      <material use="leaves"><diffuse hex="#7d9c86"><texture src="textures/grass.svg" tile="5"/></diffuse></material>
    </lathe>
  </model>
  <model name="poplar">
    <cylinder><radius value="0.25"/> <height value="6"/><material><diffuse hex="#5c4d3b"/></material></cylinder>
    <lathe>
      <profile closed="false"><point y="2"/> <point x="1.9" y="3.2"/> <point x="2.4" y="6"/> <point x="1.7" y="10"/> <point x="0.7" y="12.6"/> <point y="13.2"/></profile>
      <material use="leaves"/>
    </lathe>
  </model>

  <!-- Rows at spacings that share no factor, so that the trees seem scattered. -->
  <scenery name="trees">
    <every distance="83" first="20" upright="true"><model use="fir"><position x="21" y="-1.2"/></model></every>
    <every distance="131" first="55" upright="true"><model use="poplar"><position x="33" y="-1.2"/></model></every>
    <every distance="71" first="8" upright="true"><model use="fir"><position x="58" y="-1.2"/><scale x="1.3" y="1.4" z="1.3"/></model></every>
    <every distance="97" first="41" upright="true"><model use="poplar"><position x="-24" y="-1.2"/><scale y="0.8"/></model></every>
    <every distance="59" first="30" upright="true"><model use="fir"><position x="-47" y="-1.2"/><scale x="1.2" y="1.2" z="1.2"/></model></every>
  </scenery>

  <scenery name="wires">
    <material use="mast"/>
    <sweep><profile><point x="-0.012" y="5.3"/> <point y="5.325"/> <point x="0.012" y="5.3"/></profile></sweep>
    <every distance="55" first="12" upright="true">
      <box><size x="0.22" y="8" z="0.26"/> <position x="-3.3" y="3.1"/></box>
      <box><size x="3.5" y="0.05" z="0.05"/> <position x="-1.6" y="5.45"/></box>
      <box><size x="3.1" y="0.04" z="0.04"/> <position x="-1.8" y="6.1"/> <rotation roll="-24"/></box>
      <box><size x="0.6" y="0.5" z="0.6"/> <position x="-3.3" y="-0.6"/><material use="metro-kit:concrete"/></box>
    </every>
  </scenery>

  <!-- A bank that reaches the plain from any height that the track has. -->
  <scenery name="bank">
    <sweep upright="true">
      <profile closed="false"><point x="-190" y="-48"/> <point x="-62" y="-2"/> <point x="-5" y="-0.62"/> <point x="5" y="-0.62"/> <point x="62" y="-2"/> <point x="190" y="-48"/></profile>
      <material use="grass"/>
    </sweep>
  </scenery>

  <scenery name="halt">
    <sweep><profile><point x="1.62" y="-0.7"/> <point x="1.62" y="1.05"/> <point x="6" y="1.05"/> <point x="6" y="-1"/></profile><material use="metro-kit:concrete"/></sweep>
    <sweep><profile closed="false"><point x="2" y="1.06"/> <point x="2.15" y="1.06"/></profile><material use="metro-kit:safety-yellow"/></sweep>
    <sweep><profile><arc x="5.9" y="2.1" radius="0.025"/></profile><material use="mast"/></sweep>
    <every distance="2.5" first="0.1" upright="true"><box><size x="0.05" y="1.05" z="0.05"/> <position x="5.9" y="1.57"/><material use="mast"/></box></every>
    <every distance="30" first="12" upright="true">
      <model use="metro-kit:bench"><position x="5.3" y="1.05"/></model>
      <cylinder><radius value="0.05"/> <height value="4.5"/> <position x="5.8" y="3.3" z="6"/><material use="mast"/></cylinder>
      <box rounding="0.04"><size x="0.9" y="0.1" z="0.3"/> <position x="5.45" y="5.55" z="6"/><material use="mast"/></box>
    </every>
  </scenery>

  <scenery rail="ring"><scenery use="wires"/> <scenery use="trees"/></scenery>
  <scenery rail="hill"><scenery use="bank"/> <scenery use="trees"/> <scenery use="metro-kit:conductor-rail"/></scenery>
  <scenery rail="hairpin"><scenery use="trees"/> <scenery use="metro-kit:conductor-rail"/></scenery>
  <scenery rail="freight"><scenery use="wires"/> <scenery use="trees"/></scenery>
  <scenery rail="freight" from="2500" to="3500" use="bank"/>

  <scenery use="halt" rail="ring" from="330" to="530"/>
  <scenery use="halt" rail="hill" from="45" to="160"/> <scenery use="halt" rail="hill" from="745" to="860"/>
  <scenery use="halt" rail="hill" from="1845" to="1960"/> <scenery use="halt" rail="hill" from="2395" to="2510"/>
  <scenery use="halt" rail="hairpin" from="45" to="160"/> <scenery use="halt" rail="hairpin" from="1680" to="1794"/>

  <model name="stop-board">
    <box><size x="0.07" y="4" z="0.07"/> <position x="2.6" y="1.3" z="-0.06"/><material use="mast"/></box>
    <box><size x="0.94" y="0.44" z="0.03"/> <position x="2.6" y="3.1"/><material use="mast"/></box>
    <sign text="STOP" weight="800"><size x="0.9" y="0.4"/> <position x="2.6" y="3.1" z="0.02"/> <ink hex="#111"/> <board hex="#ffc53d"/></sign>
  </model>
  <entity rail="ring" at="500"><model use="stop-board"/></entity>
  <entity rail="hill" at="150"><model use="stop-board"/></entity> <entity rail="hill" at="850"><model use="stop-board"/></entity>
  <entity rail="hill" at="1950"><model use="stop-board"/></entity> <entity rail="hill" at="2500"><model use="stop-board"/></entity>
  <entity rail="hairpin" at="150"><model use="stop-board"/></entity> <entity rail="hairpin" at="1787"><model use="stop-board"/></entity>
  <entity rail="freight" at="700"><model use="stop-board"/></entity> <entity rail="freight" at="4800"><model use="stop-board"/></entity>
  <entity rail="hairpin" at="898" offset="2.6">
    <model>
      <box><size x="0.07" y="3.6" z="0.07"/> <position x="0.5" y="1.1" z="-0.06"/><material use="mast"/></box>
      <model use="metro-kit:speed-board">
        <position y="2.7"/> <scale x="1.6" y="1.6" z="1.6"/>
        <sign text="35" weight="800"><size x="0.3" y="0.3"/> <position z="0.02"/> <ink hex="#111"/></sign>
      </model>
    </model>
  </entity>

  <entity name="test hall" rail="ring" at="640" offset="36">
    <model>
      <extrusion length="120">
        <profile mirror="true"><point y="12"/> <point x="15" y="8.5"/> <point x="15" y="-0.7"/></profile>
        <material><diffuse hex="#dfe4e8"><texture src="textures/cladding.svg" tile="4"/></diffuse></material>
      </extrusion>
      <box><size x="30.1" y="1.4" z="112"/> <position y="6"/><material><diffuse hex="#24384a"/> <roughness value="0.15"/></material></box>
      <repeat count="3"><step x="9"/><box><size x="5.5" y="6.5" z="120.2"/> <position x="-9" y="2.5"/><material><diffuse hex="#2e6fae"><texture src="textures/cladding.svg" tile="2"/></diffuse></material></box></repeat>
      <sign text="TEST CENTRE" weight="800"><size x="14" y="1.9"/> <position y="8" z="60.05"/> <ink hex="#24384a"/></sign>
    </model>
    <collider><box><size x="30" y="12" z="120"/> <position y="5"/></box></collider>
  </entity>
</file>
