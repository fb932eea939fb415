<!-- What is seen along the line. Delete this file, and the line runs in the open air. -->
<file type="map">
  <scenery use="metro-kit:conductor-rail" rail="main"/>

  <scenery use="metro-kit:tube" rail="main" to="35"/>
  <scenery use="metro-kit:tube" rail="main" from="155" to="725"/>
  <scenery use="metro-kit:tube" rail="main" from="845"/>
  <entity rail="main" at="0" direction="backward"><model use="metro-kit:tube-end"/></entity>
  <entity rail="main" at="900"><model use="metro-kit:tube-end"/></entity>

  <!-- A definition: both ends of a hall 120 m long. Each station uses it in its own colour. -->
  <model name="hall-ends">
    <model use="metro-kit:hall-end"><position z="-60"/></model>
    <model use="metro-kit:hall-end"><position z="60"/> <scale z="-1"/></model>
  </model>

  <scenery use="metro-kit:vault-hall" rail="main" from="35" to="155">
    <material use="metro-kit:amber-tiles"/>
    <every distance="12">
      <sign text="Harbour" glow="0.7"><size x="2.6" y="0.5"/> <position x="7.5" y="2.8"/> <rotation yaw="-90"/> <board hex="#151a22"/></sign>
    </every>
  </scenery>
  <entity rail="main" at="95"><model use="hall-ends"><material use="metro-kit:amber-tiles"/></model></entity>
  <entity rail="main" at="140"><model use="metro-kit:stop-mark"/></entity>

  <scenery use="metro-kit:column-hall" rail="main" from="725" to="845">
    <material use="metro-kit:indigo-tiles"/>
    <every distance="12">
      <sign text="Hilltop" glow="0.7"><size x="2.6" y="0.5"/> <position x="7.5" y="2.8"/> <rotation yaw="-90"/> <board hex="#151a22"/></sign>
    </every>
  </scenery>
  <entity rail="main" at="785"><model use="hall-ends"><material use="metro-kit:indigo-tiles"/></model></entity>
  <entity rail="main" at="830"><model use="metro-kit:stop-mark"/></entity>
</file>
