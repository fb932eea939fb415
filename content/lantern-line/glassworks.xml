<file type="map">
  <model name="glassworks-sign">
    <box rounding="0.02"><size x="2.7" y="0.56" z="0.08"/><material use="metro-kit:steel"/></box>
    <sign text="Glassworks" glow="0.7"><size x="2.62" y="0.48"/><position z="0.045"/><board hex="#151a22"/></sign>
  </model>

  <scenery name="glassworks" use="metro-kit:column-hall">
    <material use="metro-kit:amber-tiles"/>
    <every distance="12" first="6">
      <model use="glassworks-sign"><position x="7.46" y="2.85"/><rotation yaw="-90"/></model>
      <model use="glassworks-sign"><position x="-2.76" y="2.6"/><rotation yaw="90"/></model>
    </every>
    <every distance="36" first="18">
      <repeat count="2"><step yaw="180"/><position x="5.9" y="4.05" z="1.5"/>
        <model use="glassworks-sign"><position z="0.04"/></model>
        <box><size x="0.025" y="2.7" z="0.025"/><position x="1.1" y="1.6"/><material use="metro-kit:dark-steel"/></box>
      </repeat>
    </every>
  </scenery>

  <model name="glassworks-ends">
    <material use="metro-kit:amber-tiles"/>
    <model use="metro-kit:hall-end"><position z="-60"/></model>
    <model use="metro-kit:hall-end"><position z="60"/><scale z="-1"/></model>
  </model>

  <scenery use="glassworks" rail="north" from="1090" to="1210" mirror="true"/>
  <entity name="Glassworks northbound" rail="north" at="1150"><scale x="-1"/><model use="glassworks-ends"/><collider use="metro-kit:hall"/></entity>
  <entity rail="north" at="1192"><scale x="-1"/><model use="metro-kit:stop-mark"/></entity>

  <scenery use="glassworks" rail="south" from="951.4" to="1071.4" mirror="true"/>
  <entity name="Glassworks southbound" rail="south" at="1011.4"><scale x="-1"/><model use="glassworks-ends"/><collider use="metro-kit:hall"/></entity>
  <entity rail="south" at="969.4" direction="backward"><model use="metro-kit:stop-mark"/></entity>
</file>
