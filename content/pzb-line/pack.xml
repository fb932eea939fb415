<file type="pack" id="pzb-line" version="1.0.0" format="1">
  <title>Erlbach valley line (PZB 90)</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Six kilometres of suburban railway at 100 km/h, with German Ks signals and PZB 90: acknowledge each warning, and stay under the braking curves that follow it.</description>
  <requires id="metro-kit" version="^1.2.0"/>
  <requires id="metro-stock" version="^1.2.0"/>
</file>
