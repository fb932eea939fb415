<!-- Walls, whose windows light at dusk. They have bays of 3 m and floors of 3.2 m, unless they say otherwise. -->
<file type="lib">
  <material name="stucco">
    <diffuse hex="#f2e6cc"><texture src="textures/stucco.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/stucco-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="1.16" height="1.8" sill="0.8" depth="0.22" transom="0.72" trim="moulded" balconies="0.3"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.85"/>
  </material>
  <material name="ochre-stucco" use="stucco" tint="#e6bd78"/>
  <material name="rose-stucco" use="stucco" tint="#e0b0a0"/>
  <material name="sage-stucco" use="stucco" tint="#bfcdbd"/>
  <material name="pale-stucco" use="stucco" tint="#ffffff"/>
  <material name="shuttered-stucco">
    <diffuse><texture src="textures/shuttered.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/stucco-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="1" height="1.7" sill="0.85" depth="0.22" balconies="0.25"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.85"/>
  </material>
  <material name="brickwork">
    <diffuse><texture src="textures/brickwork.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/stucco-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="1.26" height="1.75" sill="0.8" depth="0.16" transom="0.5" trim="moulded" balconies="0.15"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.9"/>
  </material>
  <material name="stock-brick">
    <diffuse><texture src="textures/stock-brick.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/stucco-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="1.26" height="1.75" sill="0.8" depth="0.16" transom="0.5" balconies="0.2"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.9"/>
  </material>
  <material name="pale-brickwork">
    <diffuse><texture src="textures/pale-brickwork.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/stucco-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="1.26" height="1.75" sill="0.8" depth="0.16" transom="0.5" balconies="0.2"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.9"/>
  </material>
  <material name="warehouse-brick">
    <diffuse><texture src="textures/warehouse.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/wide-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="2.04" height="2" sill="0.7" depth="0.28" panes="4" transom="0.66" frame="#2c3030" lit="0.4"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.9"/>
  </material>
  <material name="panel-flats">
    <diffuse><texture src="textures/panel-flats.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/wide-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="2.1" height="1.45" sill="0.9" depth="0.12" panes="3" trim="none" balconies="0.9" lit="0.55"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.85"/>
  </material>
  <material name="stone-piers">
    <diffuse><texture src="textures/stone-piers.svg" tile="12" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/wide-night.svg" tile="12" tile-height="12.8"/></emissive>
    <windows width="1.9" height="2" sill="0.8" depth="0.3" frame="#3c3a36" rooms="offices" trim="none" mirror="0.2"/>
    <wear blend="shade" amount="0.5" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.75"/>
  </material>
  <material name="ribbon">
    <diffuse><texture src="textures/ribbon.svg" tile="24" tile-height="25.6"/></diffuse>
    <emissive strength="0.9" night="true"><texture src="textures/ribbon-night.svg" tile="24" tile-height="25.6"/></emissive>
    <windows width="2.92" height="1.6" sill="0.9" depth="0.16" frame="#8c9094" rooms="offices" trim="none" mirror="0.22"/>
    <wear blend="shade" amount="0.35" projected="true"><texture src="textures/weathering.svg" tile="22"/></wear> <roughness value="0.6"/>
  </material>
  <material name="sand-ribbon" use="ribbon"><diffuse hex="#d2b898"><texture src="textures/ribbon.svg" tile="24" tile-height="25.6"/></diffuse></material>
  <material name="curtain-wall">
    <diffuse><texture src="textures/curtain-wall.svg" tile="30" tile-height="32"/></diffuse>
    <emissive strength="0.9" night="true"><texture src="textures/curtain-wall-night.svg" tile="30" tile-height="32"/></emissive>
    <windows width="2.88" height="2.24" sill="0.83" depth="0.06" frame="#5c6670" rooms="offices" trim="none" mirror="0.42" lit="0.4"/>
    <roughness value="0.22"/> <metalness value="0.6"/>
  </material>
  <material name="green-curtain-wall" use="curtain-wall"><diffuse hex="#a5cfbd"><texture src="textures/curtain-wall.svg" tile="30" tile-height="32"/></diffuse></material>
  <material name="dark-curtain-wall" use="curtain-wall"><diffuse hex="#8e8a90"><texture src="textures/curtain-wall.svg" tile="30" tile-height="32"/></diffuse></material>
  <material name="ashlar">
    <diffuse><texture src="textures/ashlar.svg" tile="5" tile-height="8"/></diffuse>
    <windows bay="5" storey="8" width="1.5" height="3.6" sill="2" depth="0.4" transom="0.66" frame="#9a968c" lit="0.3"/>
    <roughness value="0.9"/>
  </material>
  <material name="shop-fronts">
    <diffuse><texture src="textures/shop-fronts.svg" tile="24" tile-height="12.8"/></diffuse>
    <emissive strength="1.1" night="true"><texture src="textures/shop-fronts-night.svg" tile="24" tile-height="12.8"/></emissive>
    <windows bay="6" width="3.7" height="1.9" sill="0.42" depth="0.14" frame="#2a2a2a" rooms="shops" lit="0.85" mirror="0.07"/>
    <roughness value="0.55"/>
  </material>
</file>
