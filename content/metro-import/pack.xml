<file type="pack" id="metro-import" version="1.0.0" format="1">
  <title>Metro import kit</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>What a line that is imported from open data is built of.</description>
  <requires id="metro-kit" version="^1.4.0"/>
  <requires id="metro-stock" version="^1.2.0"/>
</file>
