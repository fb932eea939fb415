<file type="pack" id="metro-kit" version="1.4.0" format="1">
  <title>Metro kit</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Tunnels, cuttings, viaducts, stations, depots, towns and trees, for any line to use.</description>
</file>
