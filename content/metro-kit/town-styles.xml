<!-- Styles for a town that is drawn from a map. Their materials are pale, to take any tint. -->
<file type="lib">
  <material name="pale-sheeting"><diffuse><texture src="textures/cladding.svg" tile="2.4"/></diffuse> <roughness value="0.6"/></material>
  <material name="pale-tiles"><diffuse><texture src="textures/roof-tiles.svg" tile="4"/></diffuse> <roughness value="0.75"/></material>
  <material name="pale-deck"><diffuse><texture src="textures/asphalt.svg" tile="16"/></diffuse> <roughness value="0.9"/></material>

  <buildings name="houses">
    <walls><material use="pale-stucco"/> <tint hex="#fff8ea"/> <tint hex="#f2e6cc"/> <tint hex="#e8d2a8"/> <tint hex="#dcdcd4"/> <tint hex="#d9b8a4"/></walls>
    <roof><material use="pale-tiles"/> <tint hex="#b5644a"/> <tint hex="#a85a44"/> <tint hex="#8a5040"/> <tint hex="#6a707a"/> <tint hex="#565a62"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#75746f"/> <tint hex="#a3a19b"/> <tint hex="#66686b"/></flat-roof>
  </buildings>
  <buildings name="flats">
    <walls><material use="pale-stucco"/> <tint hex="#f2e6cc"/> <tint hex="#e6c48a"/> <tint hex="#e0b8a4"/> <tint hex="#c6d0c0"/> <tint hex="#f4f0e6"/> <tint hex="#d2cabb"/></walls>
    <ground-floor><material use="shop-fronts"/></ground-floor>
    <roof><material use="pale-tiles"/> <tint hex="#b5644a"/> <tint hex="#a85a44"/> <tint hex="#8a5040"/> <tint hex="#6a707a"/> <tint hex="#565a62"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#75746f"/> <tint hex="#a3a19b"/> <tint hex="#66686b"/></flat-roof>
  </buildings>
  <buildings name="brick-houses">
    <walls><material use="pale-brickwork"/> <tint hex="#b06a50"/> <tint hex="#9a5a44"/> <tint hex="#85523f"/> <tint hex="#c08a66"/></walls>
    <ground-floor><material use="shop-fronts"/></ground-floor>
    <roof><material use="pale-tiles"/> <tint hex="#b5644a"/> <tint hex="#a85a44"/> <tint hex="#8a5040"/> <tint hex="#6a707a"/> <tint hex="#565a62"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#75746f"/> <tint hex="#a3a19b"/> <tint hex="#66686b"/></flat-roof>
  </buildings>
  <buildings name="offices">
    <walls><material use="ribbon"/> <tint hex="#ffffff"/> <tint hex="#d2b898"/> <tint hex="#c4c8cc"/> <tint hex="#e8e0d0"/></walls>
    <ground-floor><material use="shop-fronts"/></ground-floor>
    <roof><material use="pale-sheeting"/> <tint hex="#8b949a"/> <tint hex="#6d747a"/> <tint hex="#a9adb0"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#75746f"/> <tint hex="#a3a19b"/> <tint hex="#66686b"/></flat-roof>
  </buildings>
  <buildings name="glass-towers">
    <walls><material use="curtain-wall"/> <tint hex="#ffffff"/> <tint hex="#a5cfbd"/> <tint hex="#8e8a90"/></walls>
    <roof><material use="pale-sheeting"/> <tint hex="#8b949a"/> <tint hex="#6d747a"/> <tint hex="#a9adb0"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#75746f"/> <tint hex="#a3a19b"/> <tint hex="#66686b"/></flat-roof>
  </buildings>
  <buildings name="halls">
    <walls><material use="pale-sheeting"/> <tint hex="#b9c0c4"/> <tint hex="#d6d2c6"/> <tint hex="#9aa4a8"/> <tint hex="#b8a890"/></walls>
    <roof><material use="pale-sheeting"/> <tint hex="#8b949a"/> <tint hex="#6d747a"/> <tint hex="#a9adb0"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#75746f"/> <tint hex="#a3a19b"/> <tint hex="#66686b"/></flat-roof>
  </buildings>
  <buildings name="monuments" storey="8">
    <walls bay="5"><material use="ashlar"/> <tint hex="#e6dcc4"/> <tint hex="#cfc4b0"/> <tint hex="#f0ece2"/></walls>
    <roof><material use="pale-sheeting"/> <tint hex="#6fa08c"/> <tint hex="#565a62"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#75746f"/> <tint hex="#a3a19b"/> <tint hex="#66686b"/></flat-roof>
  </buildings>

  <material name="asphalt">
    <diffuse hex="#5c5e62"><texture src="textures/asphalt.svg" tile="16"/></diffuse>
    <emissive hex="#ffc98a" strength="0.006" night="true"/> <roughness value="0.85"/>
  </material>
  <material name="flagstones">
    <diffuse hex="#b4b0a6"><texture src="textures/flagstones.svg" tile="4"/></diffuse>
    <emissive hex="#ffc98a" strength="0.01" night="true"/> <roughness value="0.85"/>
  </material>
  <material name="kerbstone"><diffuse hex="#c4c1b8"><texture src="textures/asphalt.svg" tile="4"/></diffuse> <roughness value="0.8"/></material>
  <material name="road-paint"><diffuse hex="#d8d8d0"/> <roughness value="0.7"/></material>

  <streets name="roads">
    <material use="asphalt"/>
    <pavement><material use="flagstones"/></pavement>
    <markings><material use="road-paint"/></markings>
    <structure><material use="formwork"/></structure>
    <kerb><material use="kerbstone"/></kerb>
    <kerbside spacing="32" staggered="true" inset="0.45"><model use="street-lamp"/></kerbside>
    <kerbside spacing="37" inset="0.8" cover="0.6"><model use="litter-bin"/> <model use="litter-bin"/> <model use="post-box"/> <model use="parking-sign"/></kerbside>
    <road-vehicle share="8" length="4.5"><model use="saloon-car"/> <tint hex="#e8e8e6"/> <tint hex="#a9adb2"/> <tint hex="#17181b"/> <tint hex="#4a4e55"/> <tint hex="#1d3560"/> <tint hex="#6e1a1c"/> <tint hex="#c9c0a8"/> <tint hex="#e6b422"/></road-vehicle>
    <road-vehicle share="9" length="4"><model use="hatchback"/> <tint hex="#f0f0ee"/> <tint hex="#b3201e"/> <tint hex="#2a62a8"/> <tint hex="#8f959c"/> <tint hex="#202226"/> <tint hex="#3d6b50"/> <tint hex="#d9782a"/> <tint hex="#7fb0c4"/></road-vehicle>
    <road-vehicle share="3" length="5.2"><model use="van"/> <tint hex="#f2f2f0"/> <tint hex="#f2f2f0"/> <tint hex="#e0b020"/> <tint hex="#2c4a78"/> <tint hex="#9a2a24"/></road-vehicle>
    <road-vehicle share="7" length="11" parks="false"><model use="bus"/> <tint hex="#c4281f"/> <tint hex="#c4281f"/> <tint hex="#1f6fa8"/></road-vehicle>
  </streets>
  <streets name="avenues" use="roads">
    <kerbside spacing="32" staggered="true" inset="0.45"><model use="street-lamp"/></kerbside>
    <kerbside spacing="16" inset="0.9" cover="0.3"><model><model use="maple"><scale x="0.85" z="0.85"/></model></model></kerbside>
    <kerbside spacing="37" inset="0.8" cover="0.6"><model use="litter-bin"/> <model use="litter-bin"/> <model use="post-box"/> <model use="parking-sign"/></kerbside>
  </streets>
  <streets name="paths" layer="4"><material use="flagstones"/> <structure><material use="formwork"/></structure></streets>
  <streets name="streams" layer="3"><material><diffuse hex="#2c4a4a"/> <roughness value="0.25"/></material></streets>
  <waters name="rivers" hex="#1f3d42" clarity="0.8"/>
  <trees name="street-trees"><model use="lime"/> <model use="lime"/> <model use="oak"/></trees>

  <areas name="yards" layer="1"><material><diffuse hex="#96938b"><texture src="textures/asphalt.svg" tile="16"/></diffuse> <roughness value="0.9"/></material></areas>
  <areas name="fields" layer="1"><material><diffuse hex="#a8a064"><texture src="textures/asphalt.svg" tile="32"/></diffuse> <roughness value="1"/></material></areas>
  <areas name="lawns" layer="2"><material use="grass"/></areas>
  <areas name="parks" use="lawns" spacing="20"><model use="oak"/> <model use="lime"/> <model use="bush"/></areas>
  <areas name="forests" use="lawns" spacing="9"><model use="spruce"/> <model use="oak"/> <model use="lime"/></areas>
  <areas name="car-parks" layer="3"><material use="asphalt"/></areas>
  <areas name="sands" layer="3"><material><diffuse hex="#d8c8a0"><texture src="textures/asphalt.svg" tile="16"/></diffuse> <roughness value="1"/></material></areas>
  <areas name="squares" layer="4"><material use="flagstones"/></areas>
</file>
