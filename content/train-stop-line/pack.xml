<file type="pack" id="train-stop-line" version="1.0.0" format="1">
  <title>Ferry Street subway (train stops)</title>
  <author>The Thirdrail project</author>
  <license>CC0-1.0</license>
  <description>Two miles of elevated and subway in a 1930s car with a lapping air brake. Timed signals guard the hill and the terminus, and a train stop stands at every one.</description>
  <requires id="metro-kit" version="^1.2.0"/>
  <requires id="metro-stock" version="^1.2.0"/>
  <requires id="metro-systems" version="^1.0.0"/>
</file>
