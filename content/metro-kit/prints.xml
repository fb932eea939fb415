<!-- Posters and signs with pictures. All face +z, and show the material given where they are used. -->
<file type="lib">
  <!-- A metre square, to be scaled. -->
  <model name="print"><plane readable="true"><size x="1" z="1"/><rotation pitch="90"/></plane></model>

  <!-- A lit frame. -->
  <model name="poster"><box><size x="1.2" y="1.7" z="0.1"/><material use="steel"/></box><model use="print"><position z="0.056"/><scale x="1.08" y="1.58"/></model></model>

  <material name="poster-sea"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-sea.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="poster-jazz"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-jazz.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="poster-hills"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-hills.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="poster-planets"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-planets.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="poster-coffee"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-coffee.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="poster-forms"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-forms.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="poster-gap"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-gap.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="poster-fern"><diffuse hex="#111"/><emissive strength="0.85"><texture src="textures/poster-fern.jpg"/></emissive><roughness value="0.15"/></material>

  <!-- To be read across a track. -->
  <model name="hoarding">
    <box bevel="0.015"><size x="4" y="1.96" z="0.07"/><material use="dark-steel"/></box>
    <model use="print"><position z="0.042"/><scale x="3.86" y="1.82"/></model>
  </model>

  <material name="hoarding-fizz"><diffuse><texture src="textures/hoarding-fizz.jpg"/></diffuse><emissive strength="0.2"><texture src="textures/hoarding-fizz.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="hoarding-night"><diffuse><texture src="textures/hoarding-night.jpg"/></diffuse><emissive strength="0.2"><texture src="textures/hoarding-night.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="hoarding-lake"><diffuse><texture src="textures/hoarding-lake.jpg"/></diffuse><emissive strength="0.2"><texture src="textures/hoarding-lake.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="hoarding-tempest"><diffuse><texture src="textures/hoarding-tempest.jpg"/></diffuse><emissive strength="0.2"><texture src="textures/hoarding-tempest.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="hoarding-run"><diffuse><texture src="textures/hoarding-run.jpg"/></diffuse><emissive strength="0.2"><texture src="textures/hoarding-run.jpg"/></emissive><roughness value="0.4"/></material>

  <material name="way-out-sign"><diffuse><texture src="textures/sign-way-out.jpg"/></diffuse><emissive strength="1.1"><texture src="textures/sign-way-out.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="exit-sign"><diffuse hex="#111"/><emissive strength="1.3"><texture src="textures/sign-exit.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="vending-front"><diffuse hex="#111"/><emissive strength="0.9"><texture src="textures/vending.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="street-stairs"><diffuse hex="#111"/><emissive strength="0.4"><texture src="textures/street-stairs.jpg"/></emissive><roughness value="0.15"/></material>
  <material name="no-entry-sign"><diffuse><texture src="textures/sign-no-entry.jpg"/></diffuse><emissive strength="0.08"><texture src="textures/sign-no-entry.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="danger-sign"><diffuse><texture src="textures/sign-danger.jpg"/></diffuse><emissive strength="0.08"><texture src="textures/sign-danger.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="no-smoking-sign"><diffuse><texture src="textures/sign-no-smoking.jpg"/></diffuse><emissive strength="0.08"><texture src="textures/sign-no-smoking.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="help-point-front"><diffuse><texture src="textures/help-point.jpg"/></diffuse><emissive strength="0.25"><texture src="textures/help-point.jpg"/></emissive><roughness value="0.4"/></material>
  <material name="fire-cabinet-front"><diffuse><texture src="textures/fire-cabinet.jpg"/></diffuse><roughness value="0.4"/></material>
  <material name="cabinet-front"><diffuse><texture src="textures/cabinet.jpg"/></diffuse><roughness value="0.5"/></material>

  <!-- 2.1 m wide and 0.36 m high. -->
  <model name="way-out-face">
    <sign text="↑ Way out" glow="1.2"><size x="1.2" y="0.36"/><position x="-0.45"/><ink hex="#ffc53d"/><board hex="#151a22"/></sign>
    <model use="print"><position x="0.6"/><scale x="0.9" y="0.36"/><material use="way-out-sign"/></model>
  </model>
</file>
