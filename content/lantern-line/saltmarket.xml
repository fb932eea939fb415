<file type="map">
  <model name="saltmarket-sign">
    <box rounding="0.02"><size x="2.7" y="0.56" z="0.08"/><material use="metro-kit:steel"/></box>
    <sign text="Saltmarket" glow="0.7"><size x="2.62" y="0.48"/><position z="0.045"/><board hex="#151a22"/></sign>
  </model>

  <scenery name="saltmarket" use="metro-kit:vault-hall">
    <material use="metro-kit:teal-tiles"/>
    <every distance="12" first="6">
      <model use="saltmarket-sign"><position x="7.46" y="2.85"/><rotation yaw="-90"/></model>
      <model use="saltmarket-sign"><position x="-2.76" y="2.6"/><rotation yaw="90"/></model>
    </every>
    <every distance="36" first="18">
      <repeat count="2"><step yaw="180"/><position x="3.65" y="4.05" z="1.5"/>
        <model use="saltmarket-sign"><position z="0.04"/></model>
        <box><size x="0.025" y="2.7" z="0.025"/><position x="1.1" y="1.6"/><material use="metro-kit:dark-steel"/></box>
      </repeat>
    </every>
  </scenery>

  <model name="saltmarket-ends">
    <material use="metro-kit:teal-tiles"/>
    <model use="metro-kit:hall-end"><position z="-60"/></model>
    <model use="metro-kit:hall-end"><position z="60"/><scale z="-1"/></model>
  </model>

  <scenery use="saltmarket" rail="north" from="268" to="388"/>
  <entity name="Saltmarket northbound" rail="north" at="328"><model use="saltmarket-ends"/><collider use="metro-kit:hall"/></entity>
  <entity rail="north" at="370"><model use="metro-kit:stop-mark"/></entity>

  <scenery use="saltmarket" rail="south" from="126" to="246" mirror="true"/>
  <entity name="Saltmarket southbound" rail="south" at="186"><scale x="-1"/><model use="saltmarket-ends"/><collider use="metro-kit:hall"/></entity>
  <entity rail="south" at="144" direction="backward"><model use="metro-kit:stop-mark"/></entity>
</file>
