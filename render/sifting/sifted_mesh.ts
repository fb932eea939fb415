import { type BufferGeometry, Mesh, type ShaderMaterial, type WebGLRenderer } from "three";
import { type Clip, clipTo, unclip } from "../gpu/clip_to.ts";

/** One draw call of sifted triangles. Others share its geometry, so it says which are its own as it is drawn. */
export class SiftedMesh extends Mesh<BufferGeometry, ShaderMaterial> {
  override frustumCulled = false;
  firstIndex = 0;
  indexCount = 0;
  firstJoint = 0;
  clip: Clip | undefined;

  override onBeforeRender(renderer: WebGLRenderer): void {
    const firstJoint = this.material.uniforms.firstJoint!;
    this.geometry.setDrawRange(this.firstIndex, this.indexCount);
    if (firstJoint.value !== this.firstJoint) this.material.uniformsNeedUpdate = true;
    firstJoint.value = this.firstJoint;
    if (this.clip) clipTo(renderer, this.clip);
  }

  override onAfterRender(renderer: WebGLRenderer): void {
    if (this.clip) unclip(renderer);
  }
}
