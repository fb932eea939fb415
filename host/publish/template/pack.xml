<!-- The manifest. Raise the version each time that you publish. A picture.png or .jpg beside it is the pack's picture. -->
<file type="pack" id="{id}" version="0.1.0" format="1">
  <title>{title}</title>
  <description>A short line with two stations.</description>
  <!-- Add <author> and <license> before you share it. -->

  <!-- These two come with Thirdrail: tunnels and station halls, and a five-car train. -->
  <requires id="metro-kit" version="^1.0.0"/>
  <requires id="metro-stock" version="^1.0.0"/>
</file>
