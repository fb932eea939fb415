<!-- Styles for a town that is drawn from a map. Their materials are pale, to take any tint. -->
<file type="lib">
  <material name="pale-stucco">
    <diffuse><texture src="textures/stucco.svg" tile="15" tile-height="16"/></diffuse>
    <emissive strength="1" night="true"><texture src="textures/stucco-night.svg" tile="15" tile-height="16"/></emissive>
    <roughness value="0.85"/>
  </material>
  <material name="pale-brickwork">
    <diffuse><texture src="textures/pale-brickwork.svg" tile="15" tile-height="16"/></diffuse>
    <emissive strength="1" night="true"><texture src="textures/brickwork-night.svg" tile="15" tile-height="16"/></emissive>
    <roughness value="0.9"/>
  </material>
  <material name="shop-fronts">
    <diffuse><texture src="textures/shop-fronts.svg" tile="15" tile-height="3.2"/></diffuse>
    <emissive strength="1" night="true"><texture src="textures/shop-fronts-night.svg" tile="15" tile-height="3.2"/></emissive>
    <roughness value="0.6"/>
  </material>
  <material name="ashlar">
    <diffuse><texture src="textures/ashlar.svg" tile="5" tile-height="8"/></diffuse>
    <roughness value="0.9"/>
  </material>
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
    <emissive hex="#ffc98a" strength="0.02" night="true"/> <roughness value="0.85"/>
  </material>
  <material name="flagstones">
    <diffuse hex="#b4b0a6"><texture src="textures/flagstones.svg" tile="4"/></diffuse>
    <emissive hex="#ffc98a" strength="0.03" night="true"/> <roughness value="0.85"/>
  </material>
  <material name="road-paint"><diffuse hex="#d8d8d0"/> <roughness value="0.7"/></material>

  <streets name="roads">
    <material use="asphalt"/>
    <pavement><material use="flagstones"/></pavement>
    <markings><material use="road-paint"/></markings>
    <structure><material use="formwork"/></structure>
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
