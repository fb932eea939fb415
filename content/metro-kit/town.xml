<!-- Woods and buildings. Lay a district or a scatter with rail, from, to and reach, or with an outline. -->
<file type="lib">
  <scatter name="parkland" spacing="10" cover="0.8">
    <model use="oak"/><model use="oak"/><model use="maple"/><model use="lime"/><model use="birch"/><model use="poplar"/>
    <model use="oak"/><model use="lime"/><model use="copper-beech"/>
    <model use="bush"/><model use="bush"/><model use="bush"/><model use="bush"/><model use="bush"/><model use="bush"/>
  </scatter>
  <scatter name="woods" spacing="12" cover="0.5">
    <model use="spruce"/><model use="spruce"/><model use="spruce"/><model use="spruce"/>
    <model use="oak"/><model use="oak"/><model use="lime"/><model use="birch"/>
  </scatter>

  <!-- Walls, whose windows light at dusk. Each has bays of 3 m and floors of 3.2 m. -->
  <material name="stucco">
    <diffuse hex="#f2e6cc"><texture src="textures/stucco.svg" tile="15" tile-height="16"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/stucco-night.svg" tile="15" tile-height="16"/></emissive>
    <roughness value="0.85"/>
  </material>
  <material name="ochre-stucco" use="stucco"><diffuse hex="#e6bd78"><texture src="textures/stucco.svg" tile="15" tile-height="16"/></diffuse></material>
  <material name="rose-stucco" use="stucco"><diffuse hex="#e0b0a0"><texture src="textures/stucco.svg" tile="15" tile-height="16"/></diffuse></material>
  <material name="sage-stucco" use="stucco"><diffuse hex="#bfcdbd"><texture src="textures/stucco.svg" tile="15" tile-height="16"/></diffuse></material>
  <material name="brickwork">
    <diffuse><texture src="textures/brickwork.svg" tile="15" tile-height="16"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/brickwork-night.svg" tile="15" tile-height="16"/></emissive>
    <roughness value="0.9"/>
  </material>
  <material name="ribbon">
    <diffuse><texture src="textures/ribbon.svg" tile="24" tile-height="25.6"/></diffuse>
    <emissive strength="0.9" night="true"><texture src="textures/ribbon-night.svg" tile="24" tile-height="25.6"/></emissive>
    <roughness value="0.6"/>
  </material>
  <material name="sand-ribbon" use="ribbon"><diffuse hex="#d2b898"><texture src="textures/ribbon.svg" tile="24" tile-height="25.6"/></diffuse></material>
  <material name="curtain-wall">
    <diffuse><texture src="textures/curtain-wall.svg" tile="30" tile-height="32"/></diffuse>
    <emissive strength="0.9" night="true"><texture src="textures/curtain-wall-night.svg" tile="30" tile-height="32"/></emissive>
    <roughness value="0.22"/> <metalness value="0.6"/>
  </material>
  <material name="green-curtain-wall" use="curtain-wall"><diffuse hex="#a5cfbd"><texture src="textures/curtain-wall.svg" tile="30" tile-height="32"/></diffuse></material>
  <material name="dark-curtain-wall" use="curtain-wall"><diffuse hex="#8e8a90"><texture src="textures/curtain-wall.svg" tile="30" tile-height="32"/></diffuse></material>

  <material name="clay-roof"><diffuse hex="#b5644a"><texture src="textures/roof-tiles.svg" tile="4"/></diffuse> <roughness value="0.8"/></material>
  <material name="slate-roof"><diffuse hex="#626a76"><texture src="textures/roof-tiles.svg" tile="4"/></diffuse> <roughness value="0.6"/></material>
  <material name="flat-roof"><diffuse hex="#8d8b88"><texture src="textures/formwork.svg" tile="12"/></diffuse> <roughness value="0.9"/></material>
  <material name="streets">
    <diffuse><texture src="textures/streets.svg"/></diffuse>
    <emissive hex="#ffc98a" strength="0.3" night="true"><texture src="textures/streets-night.svg"/></emissive>
    <roughness value="0.85"/>
  </material>

  <district name="old-town" block="52" lowest="2" highest="5" ridge="4">
    <walls><material use="stucco"/></walls>
    <walls><material use="ochre-stucco"/></walls>
    <walls><material use="rose-stucco"/></walls>
    <walls><material use="sage-stucco"/></walls>
    <walls><material use="brickwork"/></walls>
    <roof><material use="clay-roof"/></roof>
    <roof><material use="clay-roof"/></roof>
    <roof><material use="slate-roof"/></roof>
    <streets><material use="streets"/></streets>
  </district>

  <district name="midtown" block="64" lowest="3" highest="11">
    <walls><material use="brickwork"/></walls>
    <walls><material use="stucco"/></walls>
    <walls><material use="ribbon"/></walls>
    <walls><material use="sand-ribbon"/></walls>
    <roof><material use="flat-roof"/></roof>
    <streets><material use="streets"/></streets>
  </district>

  <district name="downtown" block="72" lowest="6" highest="46">
    <walls><material use="curtain-wall"/></walls>
    <walls><material use="green-curtain-wall"/></walls>
    <walls><material use="dark-curtain-wall"/></walls>
    <walls><material use="ribbon"/></walls>
    <walls><material use="sand-ribbon"/></walls>
    <roof><material use="flat-roof"/></roof>
    <streets><material use="streets"/></streets>
  </district>
</file>
