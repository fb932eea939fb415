<!-- Trees. Each stands on its origin, with its foot a little in the ground for slopes. -->
<file type="lib">
  <material name="bark"><diffuse hex="#6b5c4b"><texture src="textures/bark.jpg" tile="1"/></diffuse> <roughness value="1"/></material>
  <material name="leaves"><diffuse hex="#7fa04a"><texture src="textures/leaves.png"/></diffuse> <roughness value="1"/></material>
  <material name="small-leaves" use="leaves"><diffuse hex="#a3b95a"><texture src="textures/small-leaves.png"/></diffuse></material>
  <material name="needles" use="leaves"><diffuse hex="#557d52"><texture src="textures/needles.png"/></diffuse></material>
  <!-- Whole trees, as they are seen from afar. -->
  <material name="broadleaf" use="leaves"><diffuse hex="#7fa04a"><texture src="textures/broadleaf.png"/></diffuse></material>
  <material name="conifer" use="leaves"><diffuse hex="#557d52"><texture src="textures/conifer.png"/></diffuse></material>

  <model name="oak">
    <tree seed="3" bare="0.26">
      <size x="12" y="11"/><position y="5"/><material use="broadleaf"/>
      <foliage><material use="leaves"/></foliage><bark><material use="bark"/></bark>
    </tree>
  </model>
  <model name="lime">
    <tree form="oval" seed="5" bare="0.27">
      <size x="8" y="12"/><position y="5.5"/><material use="broadleaf" tint="#97b34f"/>
      <foliage><material use="leaves" tint="#97b34f"/></foliage><bark><material use="bark"/></bark>
    </tree>
  </model>
  <model name="spruce">
    <tree form="cone" seed="2" bare="0.14">
      <size x="7" y="14"/><position y="6.4"/><material use="conifer"/>
      <foliage><material use="needles"/></foliage><bark><material use="bark"/></bark>
    </tree>
  </model>
  <model name="birch">
    <tree form="oval" seed="8" bare="0.3">
      <size x="6" y="11"/><position y="5.1"/><material use="broadleaf" tint="#a3b95a"/>
      <foliage><material use="small-leaves"/></foliage><bark><material use="bark" tint="#f0ece0"/></bark>
    </tree>
  </model>
  <model name="poplar">
    <tree form="oval" seed="4" bare="0.12">
      <size x="5.5" y="17"/><position y="8"/><material use="broadleaf" tint="#7c9f56"/>
      <foliage><material use="leaves" tint="#7c9f56"/></foliage><bark><material use="bark"/></bark>
    </tree>
  </model>
  <model name="copper-beech">
    <tree seed="9" bare="0.24">
      <size x="10" y="11"/><position y="5"/><material use="broadleaf" tint="#8a5a48"/>
      <foliage><material use="leaves" tint="#8a5a48"/></foliage><bark><material use="bark" tint="#85817a"/></bark>
    </tree>
  </model>
  <!-- Small, for a pavement. -->
  <model name="maple">
    <tree seed="6" bare="0.4">
      <size x="5.5" y="7.5"/><position y="3.45"/><material use="broadleaf" tint="#8fae45"/>
      <foliage><material use="leaves" tint="#8fae45"/></foliage><bark><material use="bark"/></bark>
    </tree>
  </model>
  <model name="bush">
    <tree form="bush">
      <size x="4.32" y="3.3"/><position y="0.6"/><material use="broadleaf" tint="#6f944a"/>
      <foliage><material use="leaves" tint="#6f944a"/></foliage>
    </tree>
  </model>
</file>
