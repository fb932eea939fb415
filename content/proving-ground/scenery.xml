<file type="map">
  <material name="mast" use="metro-kit:galvanised"/>

  <sky month="6" visibility="12 km"/>
  <terrain level="-1" relief="1.5" spread="700">
    <material use="metro-kit:grass"/>
    <landform level="44" width="60" bank="260"><point x="260" z="-950"/></landform>
    <landform level="120" width="300" bank="1100"><point x="2800" z="-600"/> <point x="3600" z="900"/></landform>
  </terrain>
  <scatter use="metro-kit:woods" spacing="20" cover="0.4">
    <point x="-13000" z="-9000"/> <point x="6000" z="-9000"/> <point x="6000" z="8000"/> <point x="-13000" z="8000"/>
  </scatter>

  <scenery name="halt">
    <formation right="6.5"/>
    <sweep><profile><point x="1.62" y="-0.7"/> <point x="1.62" y="1.05"/> <point x="6" y="1.05"/> <point x="6" y="-1"/></profile><material use="metro-kit:concrete"/></sweep>
    <sweep><profile closed="false"><point x="2" y="1.06"/> <point x="2.15" y="1.06"/></profile><material use="metro-kit:safety-yellow"/></sweep>
    <sweep><profile><arc x="5.9" y="2.1" radius="0.025"/></profile><material use="mast"/></sweep>
    <every distance="2.5" first="0.1" upright="true"><box><size x="0.05" y="1.05" z="0.05"/> <position x="5.9" y="1.57"/><material use="mast"/></box></every>
    <every distance="30" first="12" upright="true">
      <model use="metro-kit:bench"><position x="5.3" y="1.05"/></model>
      <cylinder><radius value="0.05"/> <height value="4.5"/> <position x="5.8" y="3.3" z="6"/><material use="mast"/></cylinder>
      <box rounding="0.04"><size x="0.9" y="0.1" z="0.3"/> <position x="5.45" y="5.55" z="6"/><material use="mast"/></box>
    </every>
  </scenery>

  <scenery use="metro-kit:overhead-wire" rail="ring"/>
  <scenery use="metro-kit:overhead-wire" rail="freight"/>
  <scenery use="metro-kit:conductor-rail" rail="hill"/>
  <scenery use="metro-kit:conductor-rail" rail="hairpin"/>

  <scenery use="halt" rail="ring" from="330" to="530"/>
  <scenery use="halt" rail="hill" from="45" to="160"/> <scenery use="halt" rail="hill" from="745" to="860"/>
  <scenery use="halt" rail="hill" from="1845" to="1960"/> <scenery use="halt" rail="hill" from="2395" to="2510"/>
  <scenery use="halt" rail="hairpin" from="45" to="160"/> <scenery use="halt" rail="hairpin" from="1680" to="1794"/>

  <model name="stop-board">
    <box><size x="0.07" y="4" z="0.07"/> <position x="2.6" y="1.3" z="-0.06"/><material use="mast"/></box>
    <box><size x="0.94" y="0.44" z="0.03"/> <position x="2.6" y="3.1"/><material use="mast"/></box>
    <sign text="STOP" weight="800"><size x="0.9" y="0.4"/> <position x="2.6" y="3.1" z="0.02"/> <ink hex="#111"/> <board hex="#ffc53d"/></sign>
  </model>
  <entity rail="ring" at="500"><model use="stop-board"/></entity>
  <entity rail="hill" at="150"><model use="stop-board"/></entity> <entity rail="hill" at="850"><model use="stop-board"/></entity>
  <entity rail="hill" at="1950"><model use="stop-board"/></entity> <entity rail="hill" at="2500"><model use="stop-board"/></entity>
  <entity rail="hairpin" at="150"><model use="stop-board"/></entity> <entity rail="hairpin" at="1787"><model use="stop-board"/></entity>
  <entity rail="freight" at="700"><model use="stop-board"/></entity> <entity rail="freight" at="4800"><model use="stop-board"/></entity>
  <entity rail="hairpin" at="898" offset="2.6">
    <model>
      <box><size x="0.07" y="3.6" z="0.07"/> <position x="0.5" y="1.1" z="-0.06"/><material use="mast"/></box>
      <model use="metro-kit:speed-board">
        <position y="2.7"/> <scale x="1.6" y="1.6" z="1.6"/>
        <sign text="35" weight="800"><size x="0.3" y="0.3"/> <position z="0.02"/> <ink hex="#111"/></sign>
      </model>
    </model>
  </entity>

  <entity name="test hall" rail="ring" at="640" offset="36">
    <model>
      <extrusion length="120">
        <profile mirror="true"><point y="12"/> <point x="15" y="8.5"/> <point x="15" y="-0.7"/></profile>
        <material><diffuse hex="#dfe4e8"><texture src="textures/cladding.svg" tile="4"/></diffuse></material>
      </extrusion>
      <box><size x="30.1" y="1.4" z="112"/> <position y="6"/><material><diffuse hex="#24384a"/> <roughness value="0.15"/></material></box>
      <repeat count="3"><step x="9"/><box><size x="5.5" y="6.5" z="120.2"/> <position x="-9" y="2.5"/><material><diffuse hex="#2e6fae"><texture src="textures/cladding.svg" tile="2"/></diffuse></material></box></repeat>
      <sign text="TEST CENTRE" weight="800"><size x="14" y="1.9"/> <position y="8" z="60.05"/> <ink hex="#24384a"/></sign>
    </model>
    <collider><box><size x="30" y="12" z="120"/> <position y="5"/></box></collider>
  </entity>
  <sound use="metro-kit:surroundings"/>
</file>
