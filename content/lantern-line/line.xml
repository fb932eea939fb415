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
      <straight length="530"/>
      <clothoid length="50"/>
      <curve radius="500" turn="right" length="200" cant="80 mm"/>
      <clothoid length="50"/>
      <straight length="450"/>
      <clothoid length="50"/>
      <curve radius="450" turn="left" length="180" cant="-80 mm"/>
      <clothoid length="50"/>
      <straight length="170"/>
      <clothoid length="50"/>
      <curve radius="700" turn="right" length="130" cant="60 mm"/>
      <clothoid length="50"/>
      <straight length="250"/>
      <clothoid length="60"/>
      <curve radius="400" turn="left" length="240" cant="-90 mm"/>
      <clothoid length="60"/>
      <straight length="80"/>
      <clothoid length="50"/>
      <curve radius="450" turn="right" length="180" cant="80 mm"/>
      <clothoid length="50"/>
      <straight length="190"/>
      <clothoid length="45"/>
      <curve radius="350" turn="right" length="140" cant="80 mm"/>
      <clothoid length="45"/>
      <straight length="500"/>
      <clothoid length="50"/>
      <curve radius="500" turn="left" length="300" cant="-80 mm"/>
      <clothoid length="50"/>
      <straight length="330"/>
      <clothoid length="50"/>
      <curve radius="400" turn="right" length="200" cant="90 mm"/>
      <clothoid length="50"/>
      <straight length="300"/>
      <clothoid length="50"/>
      <curve radius="600" turn="left" length="300" cant="-70 mm"/>
      <clothoid length="50"/>
      <straight length="680"/>

      <!-- The line dips between stations, so that gravity helps a train both to start and to stop. -->
      <grade at="400" permille="-30" length="60"/>
      <grade at="660" permille="24" length="140"/>
      <grade at="1000" permille="0" length="60"/>
      <grade at="1225" permille="-12" length="40"/>
      <grade at="1510" permille="35" length="120"/>
      <grade at="1890" permille="0" length="70"/>
      <grade at="2160" permille="-12" length="50"/>
      <grade at="2500" permille="12" length="100"/>
      <grade at="2840" permille="0" length="60"/>
      <!-- Out into daylight, up onto the viaduct, over the river, and down again. -->
      <grade at="3120" permille="9" length="60"/>
      <grade at="3820" permille="0" length="50"/>
      <grade at="4060" permille="28" length="60"/>
      <grade at="4510" permille="0" length="100"/>
      <grade at="5760" permille="-32" length="100"/>
      <grade at="6400" permille="0" length="100"/>
      <grade at="7020" permille="-15" length="60"/>
      <grade at="7350" permille="15" length="100"/>
      <grade at="7680" permille="0" length="60"/>
    </alignment>

    <parallel name="south" rail="north" from="143" to="7975" offset="0" one-way="backward">
      <shift at="143" offset="-12" length="110"/>
      <shift at="2130" offset="-4.2" length="190"/>
      <shift at="7885" offset="0" length="90"/>
    </parallel>
  </track>

  <buffer rail="north" at="8"/>
  <buffer rail="north" at="8122"/>

  <limit rail="north" speed="80"/>
  <limit rail="south" speed="80"/>
  <limit rail="north" to="143" speed="40"/>
  <limit rail="south" to="111" speed="40"/>
  <limit rail="north" from="1270" to="1480" speed="60"/>
  <limit rail="south" from="1131" to="1332" speed="60"/>
  <limit rail="north" from="4990" to="5220" speed="70"/>
  <limit rail="south" from="4847" to="5079" speed="70"/>
  <limit rail="north" from="7975" speed="40"/>
  <limit rail="south" from="7741" speed="40"/>

  <signals rail="north" every="260"/>
  <signals rail="south" every="260" direction="backward"/>
  <signal rail="north" at="7985" direction="backward"/>

  <station name="Saltmarket siding" public="false"><stop rail="north" at="16" direction="backward"/></station>
  <station name="Saltmarket">
    <stop rail="north" at="371" side="right" length="102"/>
    <stop rail="south" at="126.93" direction="backward" side="right" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Glassworks">
    <stop rail="north" at="1201" side="left" length="102"/>
    <stop rail="south" at="960.40" direction="backward" side="left" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Observatory">
    <stop rail="north" at="2091" side="right" length="102"/>
    <stop rail="south" at="1845.53" direction="backward" side="right" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Corn Exchange">
    <stop rail="north" at="3051" side="right" length="102"/>
    <stop rail="south" at="2807.86" direction="backward" side="right" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Orchard Park">
    <stop rail="north" at="4001" side="right" length="102"/>
    <stop rail="south" at="3756.79" direction="backward" side="right" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Ropewalk">
    <stop rail="north" at="4951" side="right" length="102"/>
    <stop rail="south" at="4705.79" direction="backward" side="right" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Foundry">
    <stop rail="north" at="6951" side="right" length="102"/>
    <stop rail="south" at="6707.70" direction="backward" side="right" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Lantern Hill">
    <stop rail="north" at="7851" side="right" length="102"/>
    <stop rail="south" at="7605.25" direction="backward" side="right" length="102"/>
    <sound use="metro-kit:crowd"/>
  </station>
  <station name="Lantern Hill siding" public="false"><stop rail="north" at="8114"/></station>

  <player rail="north" at="377" offset="3.3" direction="forward">
    <position y="1.1"/>
    <rotation yaw="156"/>
    <collider><capsule><radius value="0.3"/><height value="1.8"/><position y="0.9"/></capsule></collider>
  </player>
</file>
