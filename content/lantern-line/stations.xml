<file type="map">
  <scenery use="metro-kit:vault-hall" station="Saltmarket"><material use="metro-kit:teal-tiles"/></scenery>
  <scenery use="metro-kit:island-hall" station="Glassworks"><material use="metro-kit:gold-panels"/></scenery>
  <scenery use="metro-kit:ring-hall" station="Observatory"><material use="metro-kit:indigo-tiles"/></scenery>
  <scenery use="metro-kit:girder-hall" station="Corn Exchange"><material use="metro-kit:crimson-tiles"/></scenery>
  <scenery use="metro-kit:canopy-halt" station="Orchard Park"><material><diffuse hex="#2f7d4f"/> <roughness value="0.45"/></material></scenery>
  <scenery use="metro-kit:glass-shed" station="Ropewalk"><material><diffuse hex="#2f74c0"/> <roughness value="0.4"/></material></scenery>
  <scenery use="metro-kit:coffer-hall" station="Foundry"><material use="metro-kit:amber-tiles"/></scenery>
  <scenery use="metro-kit:lantern-hall" station="Lantern Hill"><material use="metro-kit:plum-tiles"/></scenery>

  <entity name="Saltmarket northbound" rail="north" at="320"><collider use="metro-kit:hall"/></entity>
</file>
