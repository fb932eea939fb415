import { InstancedMesh, type Material as GpuMaterial, Matrix4 } from "three";
import type { Vector } from "../../geometry/mod.ts";
import type { Assets } from "../assets/assets.ts";
import type { BatchData } from "../batching/batch_data.ts";
import { instanceAttribute, sendInstances } from "../gpu/instance_attribute.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import { writeTransform } from "../gpu/set_transform.ts";
import { submeshGeometry } from "../meshes/submesh_geometry.ts";

/** Of more vehicles of one shape than this in a pass, the rest are not drawn. */
const MOST_VEHICLES = 2048;

/** All the road vehicles of one shape, in a draw call for each of its materials. */
export class VehicleBatch {
  readonly #matrices = instanceAttribute(16, MOST_VEHICLES);
  readonly #liveries = instanceAttribute(3, MOST_VEHICLES);
  readonly #draws: readonly { readonly mesh: InstancedMesh; readonly material: GpuMaterial }[];
  readonly #depth: GpuMaterial;
  #count = 0;

  constructor({ submeshes, meshes }: BatchData, assets: Assets) {
    const ofShapes = submeshes.map((submesh) => ({
      geometry: submeshGeometry(submesh).setAttribute("livery", this.#liveries),
      material: assets.batchMaterials[submesh.materialIndex]!,
    }));
    const ofFiles = meshes.flatMap(({ file, transform }) => {
      const matrix = new Matrix4();
      writeTransform(transform, matrix.elements);
      return assets.meshes.get(file)!.primitives.map(({ geometry, material }) => (
        { geometry: geometry.clone().applyMatrix4(matrix), material }
      ));
    });
    this.#depth = assets.uber.opaqueDepth;
    this.#draws = [...ofShapes, ...ofFiles].map(({ geometry, material }) => ({
      material,
      mesh: Object.assign(new InstancedMesh(geometry, material, 1), {
        instanceMatrix: this.#matrices,
        frustumCulled: false,
      }),
    }));
  }

  /** `pose` is its place from the eye and its way ahead. It is drawn at `size` times `stretch`. */
  add(pose: Float32Array, at: number, size: number, stretch: Vector, livery: Vector): void {
    if (this.#count === MOST_VEHICLES) return;
    const matrix = this.#matrices.array;
    const first = 16 * this.#count;
    const aheadX = pose[at + 3]!;
    const rise = pose[at + 4]!;
    const aheadZ = pose[at + 5]!;
    const wide = size * stretch[0];
    const high = size * stretch[1];
    const long = size * stretch[2];
    matrix[first] = -aheadZ * wide;
    matrix[first + 2] = aheadX * wide;
    matrix[first + 4] = -aheadX * rise * high;
    matrix[first + 5] = (1 - rise * rise) * high;
    matrix[first + 6] = -aheadZ * rise * high;
    for (let axis = 0; axis < 3; axis++) {
      matrix[first + 8 + axis] = -pose[at + 3 + axis]! * long;
      matrix[first + 12 + axis] = pose[at + axis]!;
      this.#liveries.array[3 * this.#count + axis] = livery[axis]!;
    }
    matrix[first + 15] = 1;
    this.#count++;
  }

  /** Puts those that have been added into a pass. */
  collect(pass: RenderPass): void {
    const count = this.#count;
    this.#count = 0;
    if (count === 0) return;
    sendInstances([this.#matrices, this.#liveries], count);
    for (const { mesh, material } of this.#draws) {
      mesh.count = count;
      mesh.material = pass.isDepthOnly ? this.#depth : material;
      (mesh.material.transparent ? pass.transparent : pass.opaque).push(mesh);
    }
  }

  dispose(): void {
    for (const { mesh } of this.#draws) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
  }
}
