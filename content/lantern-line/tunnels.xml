<file type="map">
  <scenery use="metro-kit:tube" rail="north" to="138"/>
  <scenery use="metro-kit:tube" rail="north" from="258" to="268"/>
  <scenery use="metro-kit:tube" rail="north" from="388" to="1090"/>
  <scenery use="metro-kit:tube" rail="north" from="1210" to="1980"/>
  <scenery use="metro-kit:tube" rail="north" from="2100" to="2110"/>
  <scenery use="metro-kit:tube" rail="north" from="2230"/>
  <entity rail="north" at="0.2" direction="backward"><model use="metro-kit:tube-end"/></entity>
  <entity rail="north" at="2365.8"><model use="metro-kit:tube-end"/></entity>

  <scenery use="metro-kit:tube" rail="south" from="115.9" to="126" mirror="true"/>
  <scenery use="metro-kit:tube" rail="south" from="246" to="951.4" mirror="true"/>
  <scenery use="metro-kit:tube" rail="south" from="1071.4" to="1836.5" mirror="true"/>
  <scenery use="metro-kit:tube" rail="south" from="1956.5" to="1966.6" mirror="true"/>

  <!-- The two rails meet in a cavern at each end. -->
  <scenery use="metro-kit:cavern" rail="north" from="138" to="258"/>
  <entity rail="north" at="138"><model use="metro-kit:cavern-one-tube"/></entity>
  <entity rail="north" at="258"><model use="metro-kit:cavern-two-tubes"/></entity>
  <scenery use="metro-kit:cavern" rail="north" from="2110" to="2230"/>
  <entity rail="north" at="2110"><model use="metro-kit:cavern-two-tubes"/></entity>
  <entity rail="north" at="2230"><model use="metro-kit:cavern-one-tube"/></entity>

  <!-- The conductor rail keeps away from the platforms and the switches. -->
  <scenery use="metro-kit:conductor-rail" rail="north" from="12" to="145"/>
  <scenery use="metro-kit:conductor-rail" rail="north" from="190" to="1086"/>
  <scenery use="metro-kit:conductor-rail" rail="north" from="1091" to="1209" mirror="true"/>
  <scenery use="metro-kit:conductor-rail" rail="north" from="1214" to="2178"/>
  <scenery use="metro-kit:conductor-rail" rail="north" from="2223" to="2354"/>
  <scenery use="metro-kit:conductor-rail" rail="south" from="48" to="2035" mirror="true"/>

  <model name="board-40" use="metro-kit:speed-board"><sign text="40" weight="800"><size x="0.3" y="0.3"/><position z="0.02"/><ink hex="#111"/></sign></model>
  <model name="board-60" use="metro-kit:speed-board"><sign text="60" weight="800"><size x="0.3" y="0.3"/><position z="0.02"/><ink hex="#111"/></sign></model>
  <model name="board-80" use="metro-kit:speed-board"><sign text="80" weight="800"><size x="0.3" y="0.3"/><position z="0.02"/><ink hex="#111"/></sign></model>
  <entity rail="north" at="1270" offset="1.85" upright="false"><position y="2.75"/><model use="board-60"/></entity>
  <entity rail="north" at="1480" offset="1.85" upright="false"><position y="2.75"/><model use="board-80"/></entity>
  <entity rail="north" at="2225" offset="2.4" upright="false"><position y="2.75"/><model use="board-40"/></entity>
  <entity rail="south" at="1332" direction="backward" offset="1.85" upright="false"><position y="2.75"/><model use="board-60"/></entity>
  <entity rail="south" at="1131" direction="backward" offset="1.85" upright="false"><position y="2.75"/><model use="board-80"/></entity>
  <entity rail="south" at="118" direction="backward" offset="1.85" upright="false"><position y="2.75"/><model use="board-40"/></entity>
</file>
