<!-- What gives each station of the branch its name. -->
<file type="map">
  <entity rail="north" at="4075" offset="-13">
    <position y="-0.6"/><rotation yaw="180"/>
    <model use="metro-kit:signal-box">
      <sign text="ORCHARD JUNCTION" weight="700"><size x="3.6" y="0.45"/><position y="3.8" z="-4.61"/><rotation yaw="180"/><board hex="#2f7d4f"/></sign>
    </model>
  </entity>

  <model name="kiln">
    <box><size x="10" y="15" z="10"/><position y="6.5"/><material use="metro-kit:brick"/></box>
    <loft>
      <material use="metro-kit:slate-roof"/>
      <profile use="square"><position y="14"/><rotation pitch="90"/><scale x="10.8" y="10.8"/></profile>
      <profile use="square"><position y="22"/><rotation pitch="90"/><scale x="1.8" y="1.8"/></profile>
    </loft>
    <box><size x="1.7" y="1.6" z="1.7"/><position y="22.7"/><material use="metro-kit:white-paint"/></box>
    <cone><radius value="1.8"/><height value="1.3"/><position y="24.1"/><material use="metro-kit:dark-steel"/></cone>
    <repeat count="2"><step yaw="90"/><repeat count="2"><step y="4.5"/><box><size x="10.1" y="2" z="1.6"/><position y="6"/><material use="metro-kit:glazing"/></box></repeat></repeat>
  </model>
  <profile name="square"><point x="-0.5" y="-0.5"/><point x="-0.5" y="0.5"/><point x="0.5" y="0.5"/><point x="0.5" y="-0.5"/></profile>

  <!-- The malt floors, and a low range from which the three kilns rise. -->
  <building floors="4" ridge="4.5">
    <point x="783.7" z="-4013.6"/> <point x="836.6" z="-4042.1"/> <point x="830.9" z="-4052.6"/> <point x="778" z="-4024.2"/>
    <walls><material use="metro-kit:brickwork"/></walls> <roof><material use="metro-kit:slate-roof"/></roof>
  </building>
  <building floors="1">
    <point x="836.6" z="-4042.1"/> <point x="867.4" z="-4058.7"/> <point x="861.7" z="-4069.2"/> <point x="830.9" z="-4052.6"/>
    <walls><material use="metro-kit:brickwork"/></walls> <roof><material use="metro-kit:flat-roof"/></roof>
  </building>
  <entity rail="east" at="675.5" offset="-21">
    <position y="5"/>
    <model><repeat count="3"><step z="-11.5"/><model use="kiln"/></repeat></model>
  </entity>

  <profile name="glasshouse-wing" mirror="true">
    <point y="11"/><point x="1.6" y="10.3"/><point x="1.6" y="9.2"/><arc x="1.2" y="2.4" radius="6.8" from="86" to="0"/><point x="8"/>
  </profile>
  <!-- Its terrace keeps the trees off. -->
  <building floors="1" storey="1">
    <point x="1470" z="-4030"/> <point x="1640" z="-3961"/> <point x="1626" z="-3926"/> <point x="1456" z="-3995"/>
    <walls><material use="metro-kit:concrete"/></walls> <roof><material use="metro-kit:paving"/></roof>
  </building>
  <entity rail="east" at="1485" offset="33">
    <position y="0.3"/>
    <model>
      <material use="metro-kit:glazing"><emissive hex="#b8e6a0" strength="0.25" night="true"/></material>
      <extrusion length="64"><profile use="glasshouse-wing"/></extrusion>
      <lathe>
        <profile closed="false">
          <point x="14"/><arc x="7" y="4" radius="7" from="0" to="80"/><point x="8.2" y="13"/><arc y="13" radius="8.2" from="4" to="78"/><point x="1.7" y="23"/><point y="24.5"/>
        </profile>
      </lathe>
      <lathe><profile closed="false"><point x="8.3" y="12.6"/><point x="9" y="12.8"/><point x="9" y="13.2"/><point x="8.1" y="13.4"/></profile><material use="metro-kit:white-paint"/></lathe>
      <box><size x="16.6" y="3" z="64.6"/><position y="-0.5"/><material use="metro-kit:concrete"/></box>
      <cylinder><radius value="14.3"/><height value="3.1"/><position y="-0.5"/><material use="metro-kit:concrete"/></cylinder>
    </model>
  </entity>

  <!-- Its jib reaches out to −x. -->
  <model name="crane">
    <repeat count="4">
      <step yaw="90"/>
      <box><size x="0.6" y="9.2" z="0.6"/><position x="2.3" y="4.4" z="2.3"/><rotation pitch="-5" roll="5"/></box>
      <box><size x="4.4" y="0.6" z="0.5"/><position y="8.7" z="1.95"/></box>
      <box><size x="6" y="0.25" z="0.25"/><position y="6.4" z="2.15"/><rotation roll="42"/></box>
    </repeat>
    <box rounding="0.2"><size x="6.5" y="3.4" z="3.8"/><position x="0.8" y="10.7"/><material use="metro-kit:cladding"/></box>
    <box><size x="1.6" y="1.4" z="3.9"/><position x="-1.7" y="11.2"/><material use="metro-kit:glazing"/></box>
    <repeat count="2">
      <step z="1.2"/><position z="-0.6"/>
      <box><size x="24" y="0.4" z="0.3"/><position x="-8.9" y="22"/><rotation roll="-55"/></box>
      <box><size x="0.3" y="7" z="0.3"/><position x="1.5" y="15.7"/></box>
      <box><size x="21.3" y="0.1" z="0.1"/><position x="-7.1" y="25.5"/><rotation roll="-36"/><material use="metro-kit:dark-steel"/></box>
    </repeat>
    <repeat count="11"><step x="-1.2" y="1.714"/><box><size x="0.2" y="0.2" z="1.3"/><position x="-3" y="13.6"/></box></repeat>
    <box><size x="0.1" y="14" z="0.1"/><position x="-15.7" y="24.7"/><material use="metro-kit:dark-steel"/></box>
    <sphere><radius value="0.45"/><position x="-15.7" y="17.5"/></sphere>
  </model>

  <profile name="ferry-plan" mirror="true"><point y="19"/><point x="3" y="15" rounding="3"/><point x="4.5" y="7" rounding="8"/><point x="4.5" y="-13" rounding="3"/><point x="2.5" y="-17"/><point y="-17"/></profile>
  <model name="ferry">
    <extrusion length="3"><profile use="ferry-plan"/><position y="0.7"/><rotation pitch="-90"/><material><diffuse hex="#17365c"/> <roughness value="0.4"/></material></extrusion>
    <extrusion length="2.6"><profile use="ferry-plan"/><position y="3.5"/><rotation pitch="-90"/><scale x="0.85" y="0.72"/><material use="metro-kit:white-paint"/></extrusion>
    <extrusion length="0.9"><profile use="ferry-plan"/><position y="3.8"/><rotation pitch="-90"/><scale x="0.86" y="0.725"/><material use="metro-kit:glazing"><emissive hex="#ffd9a0" strength="0.8" night="true"/></material></extrusion>
    <box rounding="0.3"><size x="4.6" y="2.3" z="5"/><position y="5.9" z="-6"/><material use="metro-kit:white-paint"/></box>
    <box><size x="4.66" y="0.8" z="4.2"/><position y="6.3" z="-6.43"/><material use="metro-kit:dark-steel"/></box>
    <cylinder><radius value="1"/><height value="3.6"/><position y="6.5" z="2"/><material use="metro-kit:safety-yellow"/></cylinder>
    <box><size x="0.1" y="4" z="0.1"/><position y="9" z="-5"/><material use="metro-kit:white-paint"/></box>
  </model>

  <entity rail="east" at="2110" offset="-26">
    <position y="-0.7"/>
    <model>
      <box><size x="30" y="9" z="260"/><position y="-4.45"/><material use="metro-kit:formwork"/></box>
      <repeat count="22"><step z="12"/><cylinder><radius value="0.25"/><height value="0.7"/><position x="-14.3" y="0.35" z="-126"/><material use="metro-kit:dark-steel"/></cylinder></repeat>
      <repeat count="9"><step z="30"/><model use="metro-kit:lamp-post"><position x="10" z="-120"/></model></repeat>
      <model>
        <material><diffuse hex="#d2622a"/> <roughness value="0.5"/></material>
        <model use="crane"><position x="-9" z="105"/></model>
        <model use="crane"><position x="-9" z="-75"/><rotation yaw="-30"/></model>
        <model use="crane"><position x="-9" z="-112"/><rotation yaw="15"/></model>
      </model>
      <model use="ferry"><position x="-20.5" y="-3.5" z="40"/></model>
    </model>
  </entity>
</file>
