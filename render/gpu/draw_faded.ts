import {
  ConstantAlphaFactor,
  CustomBlending,
  type Material,
  type Mesh,
  OneMinusConstantAlphaFactor,
} from "three";

type Blend = Pick<Material, "blending" | "blendSrc" | "blendDst" | "blendAlpha">;

/**
 * Has a mesh mixed with what is behind it. Its material is shared, and is changed only while the mesh
 * is drawn, in a way that needs no other shader. With no `opacity` it is drawn as usual.
 */
export function drawFaded(mesh: Mesh, opacity: number | undefined): void {
  let own: Blend | undefined;
  mesh.onBeforeRender = (_renderer, _scene, _camera, _geometry, material) => {
    if (opacity === undefined) return;
    const { blending, blendSrc, blendDst, blendAlpha } = material;
    own = { blending, blendSrc, blendDst, blendAlpha };
    material.blending = CustomBlending;
    material.blendSrc = ConstantAlphaFactor;
    material.blendDst = OneMinusConstantAlphaFactor;
    material.blendAlpha = opacity;
  };
  mesh.onAfterRender = (_renderer, _scene, _camera, _geometry, material) => {
    Object.assign(material, own);
  };
}
