<file type="pack" id="proving-ground" version="1.0.0" format="1">
  <title>Proving ground</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Find a train's limits: 350 km/h on the ring, a stop on a 1 in 20 hill, a hairpin, a buffer stop and 2,400 tonnes of freight.</description>
  <requires id="metro-kit" version="^1.0.0"/>
  <requires id="metro-stock" version="^1.0.0"/>
</file>
