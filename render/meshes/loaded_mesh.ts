import type { AnimationClip, BufferGeometry, Material as GpuMaterial, Object3D } from "three";

export interface Primitive {
  readonly geometry: BufferGeometry;
  readonly material: GpuMaterial;
}

/** A glTF that needs three.js's own materials or animation, ready to draw. */
export interface LoadedMesh {
  /** At rest, in its own materials: one primitive for each. */
  readonly primitives: readonly Primitive[];
  /** Present if it can move. Each use gets a copy. */
  readonly animated?: { readonly scene: Object3D; readonly clips: readonly AnimationClip[] };
  dispose(): void;
}
