<file type="pack" id="metro-stock" version="1.2.0" format="1">
  <title>Metro stock</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>A five-car metro train: 96.66 m, 133 t, 2.8 MW and 80 km/h; and a low-floor tram.</description>
</file>
