<!--
  The Ferry Quay branch. It leaves the main line by a flat double junction just north of Orchard Park,
  where a bay takes the shuttle, and follows the river to the depot.
-->
<file type="map">
  <track>
    <alignment name="east" one-way="forward">
      <start rail="north" at="4024"/>
      <curve radius="190" turn="right" length="160"/> <clothoid length="40"/>
      <straight length="560"/>
      <clothoid length="50"/> <curve radius="450" turn="right" length="345" cant="80 mm"/> <clothoid length="50"/>
      <straight length="580"/>
      <clothoid length="40"/> <curve radius="600" turn="left" length="91" cant="-50 mm"/> <clothoid length="40"/>
      <straight length="318"/>

      <grade at="320" permille="-9" length="40"/>
      <grade at="480" permille="0" length="40"/>
      <grade at="700" permille="16" length="50"/>
      <grade at="1056" permille="0" length="50"/>
    </alignment>

    <parallel name="west" rail="east" from="90" offset="-4.2" one-way="backward">
      <shift at="2194" offset="0"/>
    </parallel>

    <!-- It crosses the northbound rail on the flat. -->
    <alignment name="west curve" one-way="backward">
      <start rail="south" at="3881.79"/>
      <curve radius="194.2" turn="right" length="70"/>
      <end rail="west" at="0"/>
    </alignment>

    <alignment name="bay">
      <start rail="north" at="3882" offset="9.6"/>
      <straight length="146"/> <curve radius="190" turn="right" length="70"/>
      <end rail="east" at="205"/>
    </alignment>
    <alignment name="bay crossover" one-way="backward">
      <start rail="bay" at="240"/>
      <end rail="west" at="135"/>
    </alignment>

    <!-- Beyond Ferry Quay the two run together. Trains turn back straight ahead, or turn right for the depot. -->
    <alignment name="quay siding"><start rail="east" at="2274"/> <straight length="186"/></alignment>
    <alignment name="depot line">
      <start rail="quay siding" at="10"/>
      <curve radius="150" turn="right" length="90"/> <straight length="30"/>
    </alignment>
  </track>

  <buffer rail="bay" at="4"/>
  <buffer rail="quay siding" at="178"/>

  <limit rail="east" speed="70"/>
  <limit rail="west" speed="70"/>
  <limit rail="east" to="200" speed="40"/>
  <limit rail="west" to="112" speed="40"/>
  <limit rail="west curve" speed="40"/>
  <limit rail="bay" speed="40"/>
  <limit rail="bay crossover" speed="40"/>
  <limit rail="east" from="2194" speed="40"/>
  <limit rail="west" from="2108" speed="40"/>
  <limit rail="quay siding" speed="40"/>
  <limit rail="depot line" speed="20"/>

  <!-- The feather is lit for the branch. -->
  <signal name="Orchard Junction" rail="north" at="4009" type="metro-kit:junction-signal"><route to="east" label="Branch"/></signal>
  <signal rail="bay" at="127"/>
  <signal rail="east" at="240"/>
  <signals rail="east" from="240" to="2140" every="260"/>
  <signal rail="east" at="2168"><route to="depot line" label="D"/></signal>

  <signal rail="quay siding" at="62" direction="backward"/>
  <signal rail="depot line" at="55" direction="backward"/>
  <signals rail="west" from="200" to="2100" every="260" direction="backward"/>
  <signal rail="west" at="160" direction="backward"><route to="bay" label="3"/> <route to="west curve" label="2"/></signal>
  <signal rail="west curve" at="85" direction="backward"/>

  <station name="Maltings">
    <stop rail="east" at="662" side="right" length="102"/>
    <stop rail="west" at="471.99" direction="backward" side="right" length="102"/>
    <passengers rate="1600"/> <sound use="metro-kit:crowd"/>
  </station>
  <station name="Palm House">
    <stop rail="east" at="1440" side="right" length="102"/>
    <stop rail="west" at="1253.67" direction="backward" side="right" length="102"/>
    <passengers rate="1000"/> <sound use="metro-kit:crowd"/> <sound use="birds"/>
    <announcement on="next" text="Next station: {STATION}, for the botanic garden."><sound use="metro-stock:chime"/></announcement>
  </station>
  <station name="Ferry Quay">
    <stop rail="east" at="2160" side="right" length="102"/>
    <stop rail="west" at="1972.75" direction="backward" side="right" length="102"/>
    <passengers rate="1800"/> <sound use="metro-kit:crowd"/> <sound use="river"/>
    <announcement on="terminus" text="{STATION}. This is the last station. Change here for the ferry."><sound use="metro-stock:chime"/></announcement>
  </station>
  <station name="Ferry Quay siding" public="false"><stop rail="quay siding" at="169"/></station>
</file>
