import type { Vector } from "../../geometry/mod.ts";
import type { Material } from "./material.ts";

/** What was learnt of a mesh file that could be read. Files are named `pack-id/path`. */
export interface MeshFile {
  readonly file: string;
  readonly format: "gltf" | "obj" | "ogre";
  readonly triangles: number;
  readonly min: Vector;
  readonly max: Vector;
  /** The file that each address in a glTF leads to. One that leads nowhere is left out. */
  readonly links: readonly (readonly [address: string, file: string])[];
  /** It has no animation, and `materials` say all of how it looks, so it is drawn as shapes are. */
  readonly isPlain: boolean;
  /** An OBJ's, from its MTL files; or a plain glTF's, by number. */
  readonly materials: readonly (readonly [name: string, material: Material])[];
  /** The names of a glTF's animations. */
  readonly clips: readonly string[];
  /** And of its morph targets. */
  readonly morphTargets: readonly string[];
}
