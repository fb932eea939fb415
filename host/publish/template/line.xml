<!-- The railway. Lengths are in metres, and speeds in km/h. The studio shows each change as you save it. -->
<file type="map">
  <track bed="slab">
    <!-- One rail, 900 m long, laid piece after piece. A clothoid eases into a curve and out of it. -->
    <alignment name="main">
      <straight length="260"/>
      <clothoid length="50"/>
      <curve radius="300" turn="right" length="180" cant="100 mm"/>
      <clothoid length="50"/>
      <straight length="360"/>

      <!-- Down at 25 in 1000 from 200 m, and level again before the second station. -->
      <grade at="200" permille="-25" length="60"/>
      <grade at="580" permille="0" length="60"/>
    </alignment>
  </track>
  <buffer rail="main" at="5"/>
  <buffer rail="main" at="895"/>
  <limit rail="main" from="260" to="540" speed="60"/>

  <!-- A stop is where the front of the train comes to rest. -->
  <station name="Harbour"><stop rail="main" at="140" side="right"/> <passengers rate="2000"/> <sound use="metro-kit:crowd"/></station>
  <station name="Hilltop"><stop rail="main" at="830" side="right"/> <sound use="metro-kit:crowd"/></station>

  <service name="1" consist="metro-stock:five-car" appear="7:59:40" depart="8:00">
    <call station="Harbour"/>
    <call station="Hilltop" arrive="8:01:15"/>
  </service>

  <!-- Where the player starts on foot, and the menu looks from: on the first platform, facing the train. -->
  <player rail="main" at="147" offset="3.4"><position y="1.1"/> <rotation yaw="158"/></player>
</file>
