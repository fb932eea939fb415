<file type="pack" id="cbtc-line" version="1.0.0" format="1">
  <title>Harbour loop (CBTC)</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>A metro ring of four stations with no signals: moving block, automatic operation, platform screen doors, and a train every 72 seconds.</description>
  <requires id="metro-kit" version="^1.2.0"/>
  <requires id="metro-stock" version="^1.2.0"/>
  <requires id="metro-systems" version="^1.0.0"/>
</file>
