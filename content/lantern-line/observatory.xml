<file type="map">
  <model name="observatory-sign">
    <box rounding="0.02"><size x="2.7" y="0.56" z="0.08"/><material use="metro-kit:steel"/></box>
    <sign text="Observatory" glow="0.7"><size x="2.62" y="0.48"/><position z="0.045"/><board hex="#151a22"/></sign>
  </model>

  <scenery name="observatory" use="metro-kit:ring-hall">
    <material use="metro-kit:indigo-tiles"/>
    <every distance="12" first="6">
      <model use="observatory-sign"><position x="7.46" y="2.85"/><rotation yaw="-90"/></model>
      <model use="observatory-sign"><position x="-2.76" y="2.6"/><rotation yaw="90"/></model>
    </every>
    <every distance="36" first="18">
      <repeat count="2"><step yaw="180"/><position x="3.65" y="4.05" z="1.5"/>
        <model use="observatory-sign"><position z="0.04"/></model>
        <box><size x="0.025" y="2.7" z="0.025"/><position x="1.1" y="1.6"/><material use="metro-kit:dark-steel"/></box>
      </repeat>
    </every>
  </scenery>

  <model name="observatory-ends">
    <material use="metro-kit:indigo-tiles"/>
    <model use="metro-kit:hall-end"><position z="-60"/></model>
    <model use="metro-kit:hall-end"><position z="60"/><scale z="-1"/></model>
  </model>

  <scenery use="observatory" rail="north" from="1980" to="2100"/>
  <entity name="Observatory northbound" rail="north" at="2040"><model use="observatory-ends"/><collider use="metro-kit:hall"/></entity>
  <entity rail="north" at="2082"><model use="metro-kit:stop-mark"/></entity>

  <scenery use="observatory" rail="south" from="1836.5" to="1956.5" mirror="true"/>
  <entity name="Observatory southbound" rail="south" at="1896.5"><scale x="-1"/><model use="observatory-ends"/><collider use="metro-kit:hall"/></entity>
  <entity rail="south" at="1854.5" direction="backward"><model use="metro-kit:stop-mark"/></entity>
</file>
