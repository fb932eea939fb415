<file type="pack" id="lantern-line" version="1.2.0" format="1">
  <title>Lantern line</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Eleven stations: from the deep tube at Saltmarket, over the river to Lantern Hill or along it to Ferry Quay, with a train every 90 seconds in the peak.</description>
  <requires id="metro-kit" version="^1.4.0"/>
  <requires id="metro-stock" version="^1.0.0"/>
</file>
