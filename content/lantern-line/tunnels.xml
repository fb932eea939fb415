<file type="map">
  <scenery use="metro-kit:tube" rail="north" to="48"/>
  <scenery use="metro-kit:tube" rail="north" from="168" to="870"/>
  <scenery use="metro-kit:tube" rail="north" from="990" to="1760"/>
  <scenery use="metro-kit:tube" rail="north" from="1880"/>
  <entity rail="north" at="0.2" direction="backward"><model use="metro-kit:tube-end"/></entity>
  <entity rail="north" at="1959.8"><model use="metro-kit:tube-end"/></entity>

  <!-- The conductor rail keeps away from the platforms. -->
  <scenery use="metro-kit:conductor-rail" rail="north" from="10" to="866"/>
  <scenery use="metro-kit:conductor-rail" rail="north" from="871" to="989" mirror="true"/>
  <scenery use="metro-kit:conductor-rail" rail="north" from="994" to="1945"/>

  <entity name="60 board" rail="north" at="1050" offset="1.85" upright="false">
    <position y="2.75"/>
    <model use="metro-kit:speed-board"><sign text="60" weight="800"><size x="0.3" y="0.3"/><position z="0.02"/><ink hex="#111"/></sign></model>
  </entity>
  <entity name="80 board" rail="north" at="1260" offset="1.85" upright="false">
    <position y="2.75"/>
    <model use="metro-kit:speed-board"><sign text="80" weight="800"><size x="0.3" y="0.3"/><position z="0.02"/><ink hex="#111"/></sign></model>
  </entity>
  <entity name="20 board" rail="north" at="1882" offset="1.85" upright="false">
    <position y="2.75"/>
    <model use="metro-kit:speed-board"><sign text="20" weight="800"><size x="0.3" y="0.3"/><position z="0.02"/><ink hex="#111"/></sign></model>
  </entity>
</file>
