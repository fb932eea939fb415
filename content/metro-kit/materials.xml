<file type="lib">
  <material name="concrete">
    <diffuse hex="#a7a39b"><texture src="textures/concrete.svg" tile="3"/></diffuse> <roughness value="0.9"/>
  </material>
  <material name="plaster">
    <diffuse hex="#fbf7ee"><texture src="textures/panels.svg" tile="1.2" tile-height="2"/></diffuse> <roughness value="0.8"/>
  </material>
  <material name="stone-floor">
    <diffuse><texture src="textures/floor.svg" tile="2.4"/></diffuse> <roughness value="0.3"/>
  </material>
  <material name="steel"><diffuse hex="#c3c7cc"/> <roughness value="0.35"/> <metalness value="0.8"/></material>
  <material name="dark-steel"><diffuse hex="#2b2e33"/> <roughness value="0.55"/></material>
  <material name="safety-yellow"><diffuse hex="#e9b824"/> <roughness value="0.6"/></material>
  <material name="timber"><diffuse hex="#9c6234"/> <roughness value="0.45"/></material>
  <material name="lamp-glass"><diffuse hex="#fff"/> <emissive hex="#fff4df" strength="3"/></material>

  <!-- Glazed wall tiles. Give them a colour with <material use="metro-kit:tiles"><diffuse …/></material>. -->
  <material name="tiles">
    <diffuse hex="#e8e4da"><texture src="textures/tiles.svg" tile="1.2"/></diffuse> <roughness value="0.3"/>
  </material>
  <material name="teal-tiles" use="tiles"><diffuse hex="#1a9c94"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
  <material name="amber-tiles" use="tiles"><diffuse hex="#e07a24"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
  <material name="indigo-tiles" use="tiles"><diffuse hex="#3f58b8"><texture src="textures/tiles.svg" tile="1.2"/></diffuse></material>
</file>
