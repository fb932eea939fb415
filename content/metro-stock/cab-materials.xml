<!-- What a cab is made of. -->
<file type="lib">
  <material name="cab-wall">
    <diffuse hex="#c2c1b8"/> <roughness value="0.55"/>
    <wear blend="shade" amount="0.3" projected="true"><texture src="textures/scuffs.svg" tile="1.1"/></wear>
  </material>
  <material name="desk">
    <diffuse hex="#5d7d8e"/> <roughness value="0.42"/>
    <wear blend="shade" amount="0.7" roughness="0.8"><texture src="textures/scuffs.svg" tile="0.55"/></wear>
  </material>
  <!-- For a face by itself: its paint is worn through at the edges. -->
  <material name="cab-panel">
    <diffuse hex="#484d55"/> <roughness value="0.6"/>
    <wear roughness="0.3"><texture src="textures/worn-edges.svg"/></wear>
  </material>
  <material name="switch-plate" use="cab-panel"><diffuse hex="#9aa3a6"/> <roughness value="0.45"/></material>
  <material name="wall-panel" use="cab-wall"><wear amount="0.55" roughness="0.8"><texture src="textures/worn-edges.svg"/></wear></material>
  <material name="cab-trim"><diffuse hex="#24262b"/> <roughness value="0.3"/></material>
  <material name="rubber">
    <diffuse hex="#262628"/> <roughness value="0.8"/>
    <wear blend="shade"><texture src="textures/scuffs.svg" tile="0.3"/></wear>
  </material>
  <material name="cab-metal"><diffuse hex="#c4c9cf"/> <roughness value="0.28"/> <metalness value="0.45"/></material>
  <material name="brushed-steel">
    <diffuse hex="#b6babd"/> <roughness value="0.36"/> <metalness value="0.35"/>
    <wear blend="shade"><texture src="textures/brushed.svg" tile="0.3"/></wear>
  </material>
  <material name="perforated"><diffuse hex="#70777e"><texture src="textures/perforated.svg" tile="0.064"/></diffuse> <roughness value="0.5"/></material>
  <material name="slotted"><diffuse hex="#a9adb0"><texture src="textures/slots.svg" tile="0.16"/></diffuse> <roughness value="0.5"/></material>
  <material name="studded-floor"><diffuse hex="#4c4f53"><texture src="textures/studs.svg" tile="0.2"/></diffuse> <roughness value="0.6"/></material>
  <material name="blind-cloth">
    <diffuse hex="#3a3d42"/> <roughness value="0.9"/>
    <wear blend="shade"><texture src="textures/brushed.svg" tile="0.5"/></wear>
  </material>
  <material name="seat-cloth"><diffuse hex="#3c4654"><texture src="textures/lino.svg" tile="0.15"/></diffuse> <roughness value="1"/></material>
  <material name="handset-plastic" use="cab-wall"><diffuse hex="#cfc6ac"/> <roughness value="0.3"/></material>
  <material name="signal-red"><diffuse hex="#b81d16"/> <roughness value="0.3"/></material>
  <material name="signal-yellow" use="cab-panel"><diffuse hex="#e8b81c"/> <roughness value="0.4"/></material>

  <material name="needle"><diffuse hex="#fff"/> <emissive hex="#fff" strength="0.8"/></material>
  <material name="warning-red"><diffuse hex="#d0231a"/> <roughness value="0.3"/> <emissive hex="#ff2a18" strength="0.9"/></material>

  <!-- For a button: its lamp is brightest in the middle. -->
  <material name="amber-lens">
    <diffuse hex="#a86c10"/> <roughness value="0.18"/> <emissive hex="#ffa010" strength="2.4"><texture src="textures/lens.svg"/></emissive>
  </material>
  <material name="green-lens" use="amber-lens">
    <diffuse hex="#17703a"/> <emissive hex="#20e060" strength="1.8"><texture src="textures/lens.svg"/></emissive>
  </material>
  <material name="blue-lens" use="amber-lens"><diffuse hex="#17508f"/> <emissive hex="#3a98ff" strength="2"><texture src="textures/lens.svg"/></emissive></material>
  <material name="red-lens" use="amber-lens"><diffuse hex="#8c1a14"/> <emissive hex="#ff2814" strength="2.4"><texture src="textures/lens.svg"/></emissive></material>
  <material name="white-lens" use="amber-lens"><diffuse hex="#b9b8b0"/> <emissive hex="#fff" strength="1.8"><texture src="textures/lens.svg"/></emissive></material>
</file>
