<file type="pack" id="lantern-line" version="1.0.0" format="1">
  <title>Lantern line</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Drive the 8:00 from Saltmarket to Observatory: three stations and 1.7 km of deep tube.</description>
  <requires id="metro-kit" version="^1.0.0"/>
  <requires id="metro-stock" version="^1.0.0"/>
</file>
