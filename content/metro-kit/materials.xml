<file type="lib">
  <material name="concrete">
    <diffuse hex="#aaa69e"><texture src="textures/concrete.jpg" tile="3"/></diffuse>
    <normal><texture src="textures/concrete-normal.jpg" tile="3"/></normal>
    <roughness value="0.9"/>
    <wear blend="multiply" projected="true" amount="0.8"><texture src="textures/streaks.jpg" tile="8"/></wear>
  </material>
  <material name="dirty-concrete" use="concrete" tint="#82786c"><wear blend="multiply" projected="true"><texture src="textures/scuffs.jpg" tile="6.4"/></wear></material>
  <material name="formwork">
    <diffuse hex="#b4b0a8"><texture src="textures/formwork.jpg" tile="5"/></diffuse>
    <normal><texture src="textures/formwork-normal.jpg" tile="5"/></normal>
    <roughness value="0.9"/>
    <wear blend="multiply" projected="true"><texture src="textures/streaks.jpg" tile="12.8" tile-height="8"/></wear>
  </material>
  <material name="plaster">
    <diffuse hex="#f6f1e6"><texture src="textures/ceiling.jpg" tile="2.4"/></diffuse>
    <normal><texture src="textures/ceiling-normal.jpg" tile="2.4"/></normal>
    <roughness value="0.55"/>
    <wear blend="multiply" amount="0.3"><texture src="textures/damp.jpg" tile="14" tile-height="45"/></wear>
  </material>
  <material name="stone-floor">
    <diffuse hex="#dcd8d4"><texture src="textures/terrazzo.jpg" tile="4.8"/></diffuse>
    <roughness value="0.2"><texture src="textures/terrazzo-roughness.jpg" tile="4.8"/></roughness>
    <wear blend="multiply" projected="true" amount="0.5"><texture src="textures/scuffs.jpg" tile="8"/></wear>
  </material>
  <material name="paving">
    <diffuse><texture src="textures/paving.jpg" tile="2"/></diffuse>
    <normal><texture src="textures/paving-normal.jpg" tile="2"/></normal>
    <roughness value="0.8"/>
    <wear blend="multiply" projected="true"><texture src="textures/scuffs.jpg" tile="8"/></wear>
  </material>
  <material name="coping">
    <diffuse hex="#d6d2c8"><texture src="textures/coping.jpg" tile="1.2"/></diffuse>
    <normal><texture src="textures/coping-normal.jpg" tile="1.2"/></normal>
    <roughness value="0.5"/>
    <wear blend="multiply" projected="true"><texture src="textures/scuffs.jpg" tile="4"/></wear>
  </material>
  <material name="tactile">
    <diffuse><texture src="textures/tactile.jpg" tile="0.4"/></diffuse>
    <normal><texture src="textures/tactile-normal.jpg" tile="0.4"/></normal>
    <roughness value="0.6"/>
    <wear blend="multiply" projected="true"><texture src="textures/scuffs.jpg" tile="4"/></wear>
  </material>
  <material name="brick">
    <diffuse hex="#b87c62"><texture src="textures/brick.jpg" tile="1.8"/></diffuse>
    <normal><texture src="textures/brick-normal.jpg" tile="1.8"/></normal>
    <roughness value="0.9"/>
    <wear blend="multiply" projected="true"><texture src="textures/streaks.jpg" tile="12.8" tile-height="8"/></wear>
  </material>
  <material name="ballast">
    <diffuse><texture src="textures/ballast.jpg" tile="1.8"/></diffuse>
    <normal><texture src="textures/ballast-normal.jpg" tile="1.8"/></normal>
    <roughness value="0.95"/>
    <wear blend="multiply" projected="true" amount="0.7"><texture src="textures/scuffs.jpg" tile="16"/></wear>
  </material>
  <material name="grass"><diffuse><texture src="textures/grass.svg" tile="12"/></diffuse> <roughness value="1"/></material>

  <material name="steel"><diffuse hex="#c3c7cc"/> <roughness value="0.35"/> <metalness value="0.8"/></material>
  <material name="galvanised"><diffuse hex="#8b949a"/> <roughness value="0.55"/> <wear blend="multiply" projected="true" amount="0.6"><texture src="textures/rust.jpg" tile="2"/></wear></material>
  <material name="dark-steel"><diffuse hex="#2b2e33"/> <roughness value="0.55"/></material>
  <material name="safety-yellow"><diffuse hex="#e9b824"/> <roughness value="0.6"/> <wear blend="multiply" projected="true" amount="0.9"><texture src="textures/scuffs.jpg" tile="2"/></wear></material>
  <material name="timber">
    <diffuse hex="#b0733e"><texture src="textures/boards.jpg" tile="2.4"/></diffuse>
    <roughness value="0.45"/>
  </material>
  <material name="boarding" use="timber" tint="#e8bc88"><roughness value="0.7"/></material>
  <material name="glass" two-sided="true"><diffuse hex="#b9d6dc"/> <roughness value="0.1"/> <transparency value="0.72"/></material>
  <material name="railings" two-sided="true"><diffuse hex="#3d4c45"><texture src="textures/railings.svg" tile="1.2"/></diffuse></material>
  <material name="cladding"><diffuse hex="#b9c0c4"><texture src="textures/cladding.svg" tile="2.4"/></diffuse> <roughness value="0.5"/></material>
  <material name="sheeting" use="cladding" tint="#7d858a"><wear blend="multiply" projected="true" amount="0.8"><texture src="textures/rust.jpg" tile="8"/></wear></material>
  <material name="glazing"><diffuse><texture src="textures/glazing.svg" tile="3.2" tile-height="4.8"/></diffuse> <roughness value="0.25"/></material>
  <material name="hazard"><diffuse><texture src="textures/hazard.svg" tile="0.4"/></diffuse> <roughness value="0.6"/></material>
  <material name="white-paint"><diffuse hex="#ecebe4"/> <roughness value="0.5"/> <wear blend="multiply" projected="true" amount="0.4"><texture src="textures/streaks.jpg" tile="4"/></wear></material>
  <material name="rubber"><diffuse hex="#2a2b2e"/> <roughness value="0.5"/></material>
  <material name="red-paint"><diffuse hex="#b3231a"/> <roughness value="0.35"/></material>
  <material name="brass"><diffuse hex="#c9a25a"/> <roughness value="0.35"/> <metalness value="0.8"/></material>
  <material name="marble">
    <diffuse><texture src="textures/marble.jpg" tile="2.4"/></diffuse>
    <roughness value="0.22"/>
    <wear blend="multiply" projected="true" amount="0.25"><texture src="textures/streaks.jpg" tile="8"/></wear>
  </material>
  <material name="bevelled-tiles">
    <diffuse hex="#f7f3e9"><texture src="textures/bevelled-tiles.jpg" tile="1.2"/></diffuse>
    <normal><texture src="textures/bevelled-tiles-normal.jpg" tile="1.2"/></normal>
    <roughness value="1"><texture src="textures/bevelled-tiles-roughness.jpg" tile="1.2"/></roughness>
    <wear blend="multiply" projected="true" amount="0.5" roughness="0.7"><texture src="textures/streaks.jpg" tile="8"/></wear>
  </material>
  <material name="lamp-glass"><diffuse hex="#fff"/> <emissive hex="#fff4df" strength="4.5"/></material>
  <material name="night-lamp-glass"><diffuse hex="#eee"/> <emissive hex="#ffe9c4" strength="5" night="true"/></material>

  <!-- Station colours. For another: <material use="metro-kit:tiles" tint="#…"/>. -->
  <material name="tiles">
    <diffuse hex="#e8e4da"><texture src="textures/tiles.jpg" tile="1.2"/></diffuse>
    <normal><texture src="textures/tiles-normal.jpg" tile="1.2"/></normal>
    <roughness value="1"><texture src="textures/tiles-roughness.jpg" tile="1.2"/></roughness>
    <wear blend="multiply" projected="true" amount="0.6" roughness="0.7"><texture src="textures/streaks.jpg" tile="8"/></wear>
  </material>
  <material name="teal-tiles" use="tiles" tint="#17867f"/>
  <material name="amber-tiles" use="tiles" tint="#cf7226"/>
  <material name="indigo-tiles" use="tiles" tint="#34499c"/>
  <material name="crimson-tiles" use="tiles" tint="#9e252e"/>
  <material name="plum-tiles" use="tiles" tint="#66386f"/>
  <!-- For a line to <repaint> in its own colour. -->
  <material name="line-tiles" use="teal-tiles"/>
  <material name="line-paint"><diffuse hex="#1a9c94"/> <roughness value="0.45"/> <wear blend="multiply" projected="true" amount="0.6" roughness="0.9"><texture src="textures/rust.jpg" tile="4"/></wear></material>
  <material name="girders">
    <diffuse hex="#861f25"><texture src="textures/rivets.jpg" tile="2.4"/></diffuse>
    <normal><texture src="textures/rivets-normal.jpg" tile="2.4"/></normal>
    <roughness value="0.45"/>
    <wear blend="multiply" projected="true" roughness="0.9"><texture src="textures/rust.jpg" tile="8"/></wear>
  </material>
  <material name="gold-panels">
    <diffuse hex="#f0b552"><texture src="textures/dimpled.svg" tile="0.625"/></diffuse>
    <height value="0.05"><texture src="textures/dimples.svg" tile="0.625"/></height>
    <roughness value="0.35"/> <metalness value="0.55"/>
    <wear blend="multiply" projected="true" amount="0.5" roughness="0.7"><texture src="textures/streaks.jpg" tile="8"/></wear>
  </material>
</file>
