<file type="pack" id="lantern-line" version="1.0.0" format="1">
  <title>Lantern line</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Keep time among the other trains from Saltmarket to Observatory: three stations of deep tube, with a train every 90 seconds in the peak.</description>
  <requires id="metro-kit" version="^1.0.0"/>
  <requires id="metro-stock" version="^1.0.0"/>
</file>
