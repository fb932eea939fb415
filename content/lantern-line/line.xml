<file type="map">
  <track bed="slab">
    <!-- It runs on beyond each end of the southbound rail, as a siding where trains turn back. -->
    <alignment name="north">
      <start x="0" y="-20" z="220" heading="0"/>
      <straight length="450"/>
      <clothoid length="50"/> <curve radius="350" turn="right" length="160" cant="120 mm"/> <clothoid length="50"/>
      <straight length="70"/>
      <clothoid length="45"/> <curve radius="500" turn="left" length="110" cant="-80 mm"/> <clothoid length="45"/>
      <straight length="290"/>
      <clothoid length="40"/> <curve radius="220" turn="left" length="130" cant="-120 mm"/> <clothoid length="40"/>
      <straight length="120"/>
      <clothoid length="50"/> <curve radius="600" turn="right" length="170" cant="70 mm"/> <clothoid length="50"/>
      <straight length="496"/>

      <!-- The line dips between stations, so that gravity helps a train both to start and to stop. -->
      <grade at="400" permille="-30" length="60"/>
      <grade at="660" permille="24" length="140"/>
      <grade at="1000" permille="0" length="60"/>
      <grade at="1225" permille="-12" length="40"/>
      <grade at="1510" permille="35" length="120"/>
      <grade at="1890" permille="0" length="70"/>
    </alignment>

    <parallel name="south" rail="north" from="143" to="2225" offset="0" one-way="backward">
      <shift at="143" offset="-12" length="110"/>
      <shift at="2115" offset="0" length="110"/>
    </parallel>
  </track>
  <buffer rail="north" at="8"/>
  <buffer rail="north" at="2360"/>

  <limit rail="north" speed="80"/> <limit rail="south" speed="80"/>
  <limit rail="north" from="1270" to="1480" speed="60"/> <limit rail="south" from="1131" to="1332" speed="60"/>
  <limit rail="north" to="143" speed="40"/> <limit rail="south" to="111" speed="40"/>
  <limit rail="north" from="2225" speed="40"/> <limit rail="south" from="1971" speed="40"/>

  <signals rail="north" every="260"/>
  <signals rail="south" every="260" direction="backward"/>
  <signal rail="north" at="2235" direction="backward"/>

  <station name="Saltmarket siding" public="false"><stop rail="north" at="16" direction="backward"/></station>
  <station name="Saltmarket">
    <stop rail="north" at="370" side="right" length="102"/> <stop rail="south" at="144" direction="backward" side="right" length="102"/>
  </station>
  <station name="Glassworks">
    <stop rail="north" at="1192" side="left" length="102"/> <stop rail="south" at="969.4" direction="backward" side="right" length="102"/>
  </station>
  <station name="Observatory">
    <stop rail="north" at="2082" side="right" length="102"/> <stop rail="south" at="1854.5" direction="backward" side="right" length="102"/>
  </station>
  <station name="Observatory siding" public="false"><stop rail="north" at="2352"/></station>

  <player rail="north" at="377" offset="3.3" direction="forward">
    <position y="1.1"/> <rotation yaw="156"/>
    <collider><capsule><radius value="0.3"/><height value="1.8"/><position y="0.9"/></capsule></collider>
  </player>
</file>
