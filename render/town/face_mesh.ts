import type { Point, Vector } from "../../geometry/mod.ts";
import type { Colour, Material } from "../../packs/mod.ts";
import type { PaintedTriangles } from "../batching/build_submesh.ts";
import { GLOW_SIZE } from "../batching/batcher.ts";

export interface TriangleSink {
  addTriangles(triangles: PaintedTriangles, material: Material | undefined, sizeM: number): void;
}

/** Things are drawn together if their sizes are within this factor. */
const SIZE_STEP = 1.5;
const LEAST_STEP = -4;
/** A picture that does not tile is stretched over this much. */
const PICTURE_M = 10;

/** Convex faces of one material, given in the world and kept from an origin on the map. */
export class FaceMesh {
  /** Of the corners that are added next. */
  tint: Colour | undefined;
  readonly #origin: Point;
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #metres: number[] = [];
  readonly #uvs: number[] = [];
  readonly #shades: number[] = [];
  readonly #colours: number[] = [];
  readonly #indices: number[] = [];
  #faceStart = 0;
  #isTinted = false;

  constructor(origin: Point) {
    this.#origin = origin;
  }

  /** `acrossM` and `upM` are its place in a tiled texture, and `uv` in one that is stretched. */
  corner(
    [x, y, z]: Vector,
    normal: Vector,
    acrossM: number,
    upM: number,
    shade = 0,
    uv?: Point,
  ): void {
    const { tint } = this;
    this.#positions.push(x - this.#origin[0], y, z - this.#origin[1]);
    this.#normals.push(normal[0], normal[1], normal[2]);
    this.#metres.push(acrossM, upM);
    this.#uvs.push(uv?.[0] ?? acrossM / PICTURE_M, uv?.[1] ?? upM / PICTURE_M);
    this.#shades.push(shade);
    this.#colours.push(tint?.[0] ?? 1, tint?.[1] ?? 1, tint?.[2] ?? 1);
    this.#isTinted ||= tint !== undefined;
  }

  /** Makes a face of the corners since the last, which run anticlockwise. */
  close(): void {
    const count = this.#shades.length;
    for (let at = this.#faceStart + 2; at < count; at++) {
      this.#indices.push(this.#faceStart, at - 1, at);
    }
    this.#faceStart = count;
  }

  /** A flat face whose texture runs along it and up its slope. `isUpward` turns it to face the sky. */
  face(corners: readonly Vector[], isUpward = false): void {
    const [startX, startY, startZ] = corners[0]!;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let index = 2; index < corners.length; index++) {
      const [ax, ay, az] = corners[index - 1]!;
      const [bx, by, bz] = corners[index]!;
      x += (ay - startY) * (bz - startZ) - (az - startZ) * (by - startY);
      y += (az - startZ) * (bx - startX) - (ax - startX) * (bz - startZ);
      z += (ax - startX) * (by - startY) - (ay - startY) * (bx - startX);
    }
    const isTurned = isUpward && y < 0;
    const size = Math.hypot(x, y, z) * (isTurned ? -1 : 1);
    if (Math.abs(size) < 1e-4) return;
    const normal: Vector = [x / size, y / size, z / size];
    const slope = Math.hypot(normal[0], normal[2]);
    const alongX = slope < 0.01 ? 1 : normal[2] / slope;
    const alongZ = slope < 0.01 ? 0 : -normal[0] / slope;
    for (const corner of isTurned ? corners.toReversed() : corners) {
      const east = corner[0] - this.#origin[0];
      const south = corner[2] - this.#origin[1];
      const upM = normal[1] * (east * alongZ - south * alongX) + slope * corner[1];
      this.corner(corner, normal, east * alongX + south * alongZ, upM);
    }
    this.close();
  }

  build(layer: number): PaintedTriangles {
    return {
      positions: new Float32Array(this.#positions),
      normals: new Float32Array(this.#normals),
      uvs: new Float32Array(this.#uvs),
      metres: new Float32Array(this.#metres),
      shades: new Float32Array(this.#shades),
      colours: this.#isTinted ? new Float32Array(this.#colours) : undefined,
      indices: new Uint32Array(this.#indices),
      layer,
    };
  }
}

export type FaceSink = Pick<FaceMesh, "face">;

/** A tile's faces, in one mesh for each material, size and layer, however many things they are of. */
export class FaceMeshes {
  readonly #origin: Point;
  readonly #meshes = new Map<Material, Map<number, [FaceMesh, sizeM: number, layer: number]>>();

  constructor(origin: Point) {
    this.#origin = origin;
  }

  standing(material: Material, sizeM: number): FaceMesh {
    const step = Math.max(LEAST_STEP, Math.ceil(Math.log(sizeM) / Math.log(SIZE_STEP)));
    // Glowing walls must not stay in sight when their roofs have gone.
    const { emissive } = material;
    const glows = emissive && !emissive.isNightly && !emissive.isForDark;
    const countedM = SIZE_STEP ** step / (glows ? GLOW_SIZE : 1);
    return this.#meshOf(material, LEAST_STEP - 1 - step, countedM, 0);
  }

  lying(material: Material, layer: number): FaceMesh {
    return this.#meshOf(material, layer, Infinity, layer);
  }

  handTo(sink: TriangleSink): void {
    for (const [material, meshes] of this.#meshes) {
      for (const [mesh, sizeM, layer] of meshes.values()) {
        sink.addTriangles(mesh.build(layer), material, sizeM);
      }
    }
  }

  #meshOf(material: Material, key: number, sizeM: number, layer: number): FaceMesh {
    if (!this.#meshes.has(material)) this.#meshes.set(material, new Map());
    const meshes = this.#meshes.get(material)!;
    if (!meshes.has(key)) meshes.set(key, [new FaceMesh(this.#origin), sizeM, layer]);
    return meshes.get(key)![0];
  }
}
