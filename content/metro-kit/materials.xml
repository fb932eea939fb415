<file type="lib">
  <material name="concrete"><diffuse hex="#aaa69e"><texture src="textures/concrete.svg" tile="3"/></diffuse> <roughness value="0.9"/></material>
  <material name="dirty-concrete" use="concrete"><diffuse hex="#605c56"><texture src="textures/concrete.svg" tile="3"/></diffuse></material>
  <material name="formwork" use="concrete"><diffuse hex="#b4b0a8"><texture src="textures/formwork.svg" tile="5"/></diffuse></material>
  <material name="plaster"><diffuse hex="#fbf7ee"><texture src="textures/panels.svg" tile="1.2" tile-height="2"/></diffuse> <roughness value="0.8"/></material>
  <material name="stone-floor"><diffuse hex="#d4d0cc"><texture src="textures/floor.svg" tile="2.4"/></diffuse> <roughness value="0.15"/></material>
  <material name="paving"><diffuse><texture src="textures/floor.svg" tile="2"/></diffuse> <roughness value="0.8"/></material>
  <material name="brick"><diffuse hex="#b4765c"><texture src="textures/brick.svg" tile="1.8"/></diffuse> <roughness value="0.9"/></material>
  <material name="ballast"><diffuse><texture src="textures/ballast.svg" tile="1.8"/></diffuse> <roughness value="0.95"/></material>
  <material name="grass"><diffuse><texture src="textures/grass.svg" tile="12"/></diffuse> <roughness value="1"/></material>

  <material name="steel"><diffuse hex="#c3c7cc"/> <roughness value="0.35"/> <metalness value="0.8"/></material>
  <material name="galvanised"><diffuse hex="#8b949a"/> <roughness value="0.55"/></material>
  <material name="dark-steel"><diffuse hex="#2b2e33"/> <roughness value="0.55"/></material>
  <material name="safety-yellow"><diffuse hex="#e9b824"/> <roughness value="0.6"/></material>
  <material name="timber"><diffuse hex="#9c6234"/> <roughness value="0.45"/></material>
  <material name="glass" two-sided="true"><diffuse hex="#b9d6dc"/> <roughness value="0.1"/> <transparency value="0.72"/></material>
  <material name="railings" two-sided="true"><diffuse hex="#3d4c45"><texture src="textures/railings.svg" tile="1.2"/></diffuse></material>
  <material name="cladding"><diffuse hex="#b9c0c4"><texture src="textures/cladding.svg" tile="2.4"/></diffuse> <roughness value="0.5"/></material>
  <material name="glazing"><diffuse><texture src="textures/glazing.svg" tile="3.2" tile-height="4.8"/></diffuse> <roughness value="0.25"/></material>
  <material name="hazard"><diffuse><texture src="textures/hazard.svg" tile="0.4"/></diffuse> <roughness value="0.6"/></material>
  <material name="white-paint"><diffuse hex="#ecebe4"/> <roughness value="0.5"/></material>
  <material name="lamp-glass"><diffuse hex="#fff"/> <emissive hex="#fff4df" strength="4"/></material>
  <material name="night-lamp-glass"><diffuse hex="#eee"/> <emissive hex="#ffe9c4" strength="5" night="true"/></material>

  <!-- Station colours. For another: <material use="metro-kit:tiles"><diffuse …/></material>. -->
  <material name="tiles">
    <diffuse hex="#e8e4da"><texture src="textures/tiles.svg" tile="1.2"/></diffuse>
    <height value="0.004"><texture src="textures/tiles-height.svg" tile="1.2"/></height>
    <roughness value="0.25"/>
  </material>
  <material name="teal-tiles" use="tiles"><diffuse hex="#1a9c94"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
  <material name="amber-tiles" use="tiles"><diffuse hex="#e07a24"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
  <material name="indigo-tiles" use="tiles"><diffuse hex="#3f58b8"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
  <material name="crimson-tiles" use="tiles"><diffuse hex="#b32a34"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
  <material name="plum-tiles" use="tiles"><diffuse hex="#6d3a78"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
  <!-- For a line to <repaint> in its own colour. -->
  <material name="line-tiles" use="teal-tiles"/>
  <material name="line-paint"><diffuse hex="#1a9c94"/> <roughness value="0.45"/></material>
  <material name="girders"><diffuse hex="#7d1c22"/> <roughness value="0.4"/></material>
  <material name="gold-panels">
    <diffuse hex="#f0b552"><texture src="textures/dimpled.svg" tile="0.625"/></diffuse>
    <height value="0.05"><texture src="textures/dimples.svg" tile="0.625"/></height>
    <roughness value="0.35"/> <metalness value="0.45"/>
  </material>
</file>
