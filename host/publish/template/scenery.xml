<!-- What is seen along the line. Delete this file, and the line runs in the open air. -->
<file type="map">
  <!-- A hall at each station, in its own colour. The signs take their words from the station. -->
  <scenery use="metro-kit:vault-hall" station="Harbour"><material use="metro-kit:amber-tiles"/></scenery>
  <scenery use="metro-kit:column-hall" station="Hilltop"><material use="metro-kit:indigo-tiles"/></scenery>

  <!-- A tube fills all that the halls leave. With from and to, try metro-kit:box, cutting or viaduct. -->
  <scenery use="metro-kit:tube" rail="main" fill="true"/>
  <scenery use="metro-kit:conductor-rail" rail="main"/>
  <speed-boards><model use="metro-kit:limit-board"/></speed-boards>

  <!-- The weather and the draught in the tunnels, and the kit's music. The train brings its own sounds. -->
  <sound use="metro-kit:surroundings"/>
  <music scene="metro-kit:ride"/>
  <music scene="metro-kit:menu" during="menu"/>
</file>
