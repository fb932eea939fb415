import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  type Material as GpuMaterial,
  Vector4,
} from "three";
import type { Transform } from "../../geometry/mod.ts";
import type { RenderPass } from "../gpu/render_pass.ts";

export interface FigurePrimitive {
  readonly geometry: BufferGeometry;
  readonly material: GpuMaterial;
  /** Absent if it casts no shadow. */
  readonly depth?: GpuMaterial;
}

/** All that a batch is told of one figure. One of these is filled in again and again. */
export class FigureInstance {
  /** Its crowd's axes, and where it is from the pass's eye. */
  frame!: Transform;
  readonly point: [number, number, number] = [0, 0, 0];
  yawRad = 0;
  size = 1;
  /** How far its head is from over its feet, for each metre of height, in its own frame. */
  leanRight = 0;
  leanBack = 0;
  /** For its vertex shader. */
  readonly stance: Vector4 = new Vector4();
  readonly mien: Vector4 = new Vector4();
  /** Its car's, or −1. */
  light = -1;
}

/** Of more figures than this in one pass, the rest are not drawn. */
const MOST_FIGURES = 1024;

/** Where each attribute is among a figure's floats. They share a buffer, so that a pass sends one. */
const STANCE = 16;
const MIEN = 20;
const CABIN = 24;
const FLOATS = 25;

/** All the figures that share one shape: a draw call for each of its primitives. */
export class FigureBatch {
  readonly #buffer = new InstancedInterleavedBuffer(new Float32Array(FLOATS * MOST_FIGURES), FLOATS)
    .setUsage(DynamicDrawUsage);
  readonly #draws: readonly (FigurePrimitive & { readonly mesh: InstancedMesh })[];
  #count = 0;

  constructor(primitives: readonly FigurePrimitive[]) {
    this.#draws = primitives.map((primitive) => {
      primitive.geometry.setAttribute("stance", this.#attribute(4, STANCE)).setAttribute(
        "mien",
        this.#attribute(4, MIEN),
      ).setAttribute("cabin", this.#attribute(1, CABIN));
      return { ...primitive, mesh: this.#meshOf(primitive.geometry, primitive.material) };
    });
  }

  /** Drawing these compiles its shaders. */
  get samples(): InstancedMesh[] {
    return this.#draws.flatMap(({ geometry, material, depth }) =>
      [material, depth ?? []].flat().map((passMaterial) => this.#meshOf(geometry, passMaterial))
    );
  }

  add(figure: FigureInstance): void {
    if (this.#count === MOST_FIGURES) return;
    const { frame: { x, y, z }, point, yawRad, size, leanRight, leanBack } = figure;
    const floats = this.#buffer.array;
    const first = FLOATS * this.#count++;
    const sine = size * Math.sin(yawRad);
    const cosine = size * Math.cos(yawRad);
    for (let axis = 0; axis < 3; axis++) {
      const right = x[axis]! * cosine - z[axis]! * sine;
      const back = x[axis]! * sine + z[axis]! * cosine;
      floats[first + axis] = right;
      floats[first + 4 + axis] = size * y[axis]! + leanRight * right + leanBack * back;
      floats[first + 8 + axis] = back;
      floats[first + 12 + axis] = point[axis]!;
    }
    floats[first + 15] = 1;
    figure.stance.toArray(floats, first + STANCE);
    figure.mien.toArray(floats, first + MIEN);
    floats[first + CABIN] = figure.light;
  }

  /** Puts those that have been added into a pass, and gives how many they are. */
  collect(pass: RenderPass): number {
    const count = this.#count;
    this.#count = 0;
    if (count === 0) return 0;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, count * FLOATS);
    this.#buffer.needsUpdate = true;
    for (const { mesh, material, depth } of this.#draws) {
      const passMaterial = pass.isDepthOnly ? depth : material;
      if (passMaterial) pass.opaque.push(Object.assign(mesh, { material: passMaterial, count }));
    }
    return count;
  }

  dispose(): void {
    for (const { geometry, material, depth, mesh } of this.#draws) {
      for (const part of [geometry, material, depth]) part?.dispose();
      // Its own `dispose` takes its matrices for a plain attribute. Their buffer goes with the geometry.
      mesh.dispatchEvent({ type: "dispose" });
    }
  }

  #attribute(size: number, offset: number): InterleavedBufferAttribute {
    return new InterleavedBufferAttribute(this.#buffer, size, offset);
  }

  #meshOf(geometry: BufferGeometry, material: GpuMaterial): InstancedMesh {
    return Object.assign(new InstancedMesh(geometry, material, 1), {
      instanceMatrix: this.#attribute(16, 0),
      frustumCulled: false,
    });
  }
}
