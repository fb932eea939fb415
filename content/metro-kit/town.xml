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

  <material name="clay-roof"><diffuse hex="#b5644a"><texture src="textures/roof-tiles.svg" tile="4"/></diffuse> <roughness value="0.8"/></material>
  <material name="slate-roof"><diffuse hex="#626a76"><texture src="textures/roof-tiles.svg" tile="4"/></diffuse> <roughness value="0.6"/></material>
  <material name="flat-roof"><diffuse hex="#8d8b88"><texture src="textures/formwork.svg" tile="12"/></diffuse> <roughness value="0.9"/></material>
  <material name="streets">
    <diffuse><texture src="textures/streets.svg"/></diffuse>
    <emissive hex="#ffc98a" strength="0.3" night="true"><texture src="textures/streets-night.svg"/></emissive>
    <roughness value="0.85"/>
  </material>

  <district name="old-town" block="52" lowest="2" highest="5" ridge="4" pitched="0.94" roads="avenues">
    <walls><material use="pale-stucco"/> <tint hex="#fff6e0"/> <tint hex="#f4d9a0"/> <tint hex="#eebf7c"/> <tint hex="#eab8a2"/> <tint hex="#d99880"/> <tint hex="#c9d6bc"/> <tint hex="#c2d2dc"/> <tint hex="#ffffff"/> <tint hex="#e8dcc4"/></walls>
    <walls><material use="shuttered-stucco"/> <tint hex="#fff6e0"/> <tint hex="#f4d9a0"/> <tint hex="#eebf7c"/> <tint hex="#eab8a2"/> <tint hex="#d99880"/> <tint hex="#c9d6bc"/> <tint hex="#c2d2dc"/> <tint hex="#ffffff"/> <tint hex="#e8dcc4"/></walls>
    <walls><material use="pale-stucco"/> <tint hex="#fff6e0"/> <tint hex="#f4d9a0"/> <tint hex="#eebf7c"/> <tint hex="#eab8a2"/></walls>
    <walls><material use="brickwork"/></walls>
    <walls><material use="stock-brick"/></walls>
    <roof><material use="pale-tiles"/> <tint hex="#b5644a"/> <tint hex="#c07450"/> <tint hex="#9c5440"/> <tint hex="#80503f"/></roof>
    <roof><material use="pale-tiles"/> <tint hex="#a85a44"/> <tint hex="#626a76"/> <tint hex="#4c525c"/> <tint hex="#6f7f78"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#6a6966"/> <tint hex="#a8a59c"/> <tint hex="#55585c"/> <tint hex="#8a7868"/></flat-roof>
    <ground-floor><material use="shop-fronts"/></ground-floor>
    <streets><material use="streets"/></streets>
    <model use="lime"/> <model use="oak"/> <model use="bush"/>
  </district>

  <district name="midtown" block="64" lowest="3" highest="11" ridge="3.6" pitched="0.7" roads="avenues">
    <walls><material use="pale-stucco"/> <tint hex="#fff6e0"/> <tint hex="#f4d9a0"/> <tint hex="#eebf7c"/> <tint hex="#eab8a2"/> <tint hex="#d99880"/> <tint hex="#c9d6bc"/> <tint hex="#c2d2dc"/> <tint hex="#ffffff"/> <tint hex="#e8dcc4"/></walls>
    <walls><material use="shuttered-stucco"/> <tint hex="#fff6e0"/> <tint hex="#f4d9a0"/> <tint hex="#eebf7c"/> <tint hex="#eab8a2"/> <tint hex="#d99880"/></walls>
    <walls><material use="brickwork"/> <tint hex="#ffffff"/> <tint hex="#d8c8c4"/></walls>
    <walls><material use="stock-brick"/></walls>
    <walls><material use="warehouse-brick"/> <tint hex="#a8654c"/> <tint hex="#8a5442"/> <tint hex="#6e5048"/> <tint hex="#c08a66"/></walls>
    <walls><material use="panel-flats"/> <tint hex="#ffffff"/> <tint hex="#f0e4c8"/> <tint hex="#d0dce0"/> <tint hex="#e8d0c0"/></walls>
    <walls><material use="stone-piers"/> <tint hex="#f0e6d0"/> <tint hex="#d8d4cc"/> <tint hex="#d8b898"/></walls>
    <walls><material use="ribbon"/> <tint hex="#ffffff"/> <tint hex="#d2b898"/> <tint hex="#b8c4c8"/></walls>
    <roof><material use="pale-tiles"/> <tint hex="#b5644a"/> <tint hex="#c07450"/> <tint hex="#9c5440"/> <tint hex="#80503f"/></roof>
    <roof><material use="pale-tiles"/> <tint hex="#a85a44"/> <tint hex="#626a76"/> <tint hex="#4c525c"/> <tint hex="#6f7f78"/></roof>
    <flat-roof><material use="pale-deck"/> <tint hex="#8d8b88"/> <tint hex="#6a6966"/> <tint hex="#a8a59c"/> <tint hex="#55585c"/> <tint hex="#8a7868"/></flat-roof>
    <ground-floor><material use="shop-fronts"/></ground-floor>
    <streets><material use="streets"/></streets>
    <model use="lime"/> <model use="oak"/> <model use="bush"/>
  </district>

  <district name="downtown" block="72" lowest="6" highest="46" roads="avenues">
    <walls><material use="curtain-wall"/> <tint hex="#ffffff"/> <tint hex="#b8d0ff"/> <tint hex="#e8d4b0"/></walls>
    <walls><material use="green-curtain-wall"/></walls>
    <walls><material use="dark-curtain-wall"/></walls>
    <walls><material use="ribbon"/> <tint hex="#ffffff"/> <tint hex="#d2b898"/></walls>
    <walls><material use="stone-piers"/> <tint hex="#f4ead4"/> <tint hex="#d8d4cc"/> <tint hex="#c89c84"/> <tint hex="#ffffff"/></walls>
    <walls><material use="panel-flats"/> <tint hex="#ffffff"/> <tint hex="#f0e4c8"/></walls>
    <roof><material use="flat-roof"/></roof>
    <ground-floor><material use="shop-fronts"/></ground-floor>
    <streets><material use="streets"/></streets>
    <model use="lime"/> <model use="oak"/> <model use="bush"/>
  </district>
</file>
