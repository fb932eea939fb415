<file type="map">
  <track>
    <!-- An oval of 38.8 km. With 160 mm of cant, 350 km/h leaves 0.7 m/s² to be felt. -->
    <alignment name="ring">
      <straight length="1500"/>
      <clothoid length="600"/> <curve radius="5500" turn="left" length="16678.7596" cant="-160 mm"/> <clothoid length="600"/>
      <straight length="1500"/>
      <clothoid length="600"/> <curve radius="5500" turn="left" length="16678.7596" cant="-160 mm"/> <clothoid length="600"/>
    </alignment>

    <!-- Up at 1 in 20 and down again, with a stop on each slope. -->
    <alignment name="hill">
      <start x="260" z="200"/>
      <straight length="2600"/>
      <grade at="250" permille="50" length="80"/>
      <grade at="1100" permille="-50" length="200"/>
      <grade at="2070" permille="0" length="80"/>
    </alignment>

    <alignment name="hairpin">
      <start x="520" z="200"/>
      <straight length="900"/>
      <clothoid length="25"/> <curve radius="80" turn="right" length="226.33" cant="60 mm"/> <clothoid length="25"/>
      <straight length="620"/>
    </alignment>

    <!-- A hump shorter than the train, so that its couplers run in and out. -->
    <alignment name="freight">
      <start x="900" z="900"/>
      <straight length="1500"/>
      <clothoid length="80"/> <curve radius="900" turn="right" length="700" cant="50 mm"/> <clothoid length="80"/>
      <straight length="2640"/>
      <grade at="2500" permille="10" length="100"/>
      <grade at="2900" permille="-10" length="200"/>
      <grade at="3400" permille="0" length="100"/>
    </alignment>
  </track>

  <buffer rail="hill" at="5"/> <buffer rail="hill" at="2595"/>
  <buffer rail="hairpin" at="5"/> <buffer rail="hairpin" at="1790"/>
  <buffer rail="freight" at="5"/> <buffer rail="freight" at="4995"/>

  <limit rail="ring" speed="350"/>
  <limit rail="hill" speed="70"/>
  <limit rail="hairpin" speed="80"/> <limit rail="hairpin" from="900" to="1177" speed="35"/>
  <limit rail="freight" speed="80"/>

  <station name="Test Centre"><stop rail="ring" at="500" side="right"/></station>
  <station name="Hill Foot"><stop rail="hill" at="150" side="right"/></station>
  <station name="Upper Slope"><stop rail="hill" at="850" side="right"/></station>
  <station name="Lower Slope"><stop rail="hill" at="1950" side="right"/></station>
  <station name="Hill End"><stop rail="hill" at="2500" side="right"/></station>
  <station name="Hairpin Start"><stop rail="hairpin" at="150" side="right"/></station>
  <station name="Buffer Stop"><stop rail="hairpin" at="1787" side="right"/></station>
  <station name="Quarry" public="false"><stop rail="freight" at="700" side="none"/></station>
  <station name="Wharf" public="false"><stop rail="freight" at="4800" side="none"/></station>

  <service name="ring" consist="arrow" load="1" depart="10:00">
    <call station="Test Centre"/> <call station="Test Centre" pass="true"/> <call station="Test Centre" arrive="10:16:22"/>
  </service>
  <service name="hill" consist="metro-stock:five-car-unprotected" load="1" depart="11:00">
    <call station="Hill Foot"/>
    <call station="Upper Slope" arrive="11:01:10" dwell="10"/>
    <call station="Lower Slope" arrive="11:03:05" dwell="10"/>
    <call station="Hill End" arrive="11:04:25"/>
  </service>
  <service name="hairpin" consist="metro-stock:five-car-unprotected" depart="12:00">
    <call station="Hairpin Start"/> <call station="Buffer Stop" arrive="12:02:30"/>
  </service>
  <service name="freight" consist="stone-train" load="1" depart="13:00">
    <call station="Quarry"/> <call station="Wharf" arrive="13:07"/>
  </service>

  <player rail="ring" at="516" offset="5"><position y="1.1"/> <rotation yaw="156"/></player>
</file>
