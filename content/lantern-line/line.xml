<file type="map">
  <track bed="slab">
    <alignment name="north">
      <start x="0" y="-20" z="0" heading="0"/>
      <straight length="230"/>
      <clothoid length="50"/> <curve radius="350" turn="right" length="160" cant="120 mm"/> <clothoid length="50"/>
      <straight length="70"/>
      <clothoid length="45"/> <curve radius="500" turn="left" length="110" cant="-80 mm"/> <clothoid length="45"/>
      <straight length="290"/>
      <clothoid length="40"/> <curve radius="220" turn="left" length="130" cant="-120 mm"/> <clothoid length="40"/>
      <straight length="120"/>
      <clothoid length="50"/> <curve radius="600" turn="right" length="170" cant="70 mm"/> <clothoid length="50"/>
      <straight length="310"/>

      <!-- The line dips between stations, so that gravity helps a train both to start and to stop. -->
      <grade at="180" permille="-30" length="60"/>
      <grade at="440" permille="24" length="140"/>
      <grade at="780" permille="0" length="60"/>
      <grade at="1005" permille="-12" length="40"/>
      <grade at="1290" permille="35" length="120"/>
      <grade at="1670" permille="0" length="70"/>
    </alignment>
  </track>
  <buffer rail="north" at="6"/>
  <buffer rail="north" at="1952"/>

  <limit rail="north" speed="80"/>
  <limit rail="north" from="1050" to="1260" speed="60"/>
  <limit rail="north" from="1880" speed="20"/>

  <station name="Saltmarket"><stop rail="north" at="150" side="right"/></station>
  <station name="Glassworks"><stop rail="north" at="972" side="left"/></station>
  <station name="Observatory"><stop rail="north" at="1862" side="right"/></station>

  <service name="101" consist="metro-stock:five-car" depart="8:00">
    <call station="Saltmarket"/>
    <call station="Glassworks" arrive="8:01:15" dwell="15"/>
    <call station="Observatory" arrive="8:02:45"/>
  </service>

  <player rail="north" at="159.5" offset="3.4" direction="forward">
    <position y="1.1"/> <rotation yaw="158"/>
    <collider><capsule><radius value="0.3"/><height value="1.8"/><position y="0.9"/></capsule></collider>
  </player>
</file>
