<file type="pack" id="quayside-tram" version="1.0.0" format="1">
  <title>Quayside tram</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>An articulated tram of three sections on four bogies: 26 m, 36 t and 60 km/h.</description>
</file>
