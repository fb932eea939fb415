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

/** Where each part of a corner starts. */
const PLACE = 0;
const NORMAL = 3;
const COLOUR = 6;
const METRES = 9;
const UV = 11;
const SHADE = 13;
const CORNER_FLOATS = 14;

/** Convex faces of one material, given in the world and kept from an origin on the map. */
export class FaceMesh {
  /** Of the corners that are added next. */
  tint: Colour | undefined;
  readonly #origin: Point;
  /** It is too small to be seen, so nothing need be made for it. */
  readonly isUnseen: boolean;
  readonly #indices: number[] = [];
  #corners = new Float32Array(16 * CORNER_FLOATS);
  #count = 0;
  #faceStart = 0;
  #isTinted = false;

  constructor(origin: Point, isUnseen = false) {
    this.#origin = origin;
    this.isUnseen = isUnseen;
  }

  /** `acrossM` and `upM` are its place in a tiled texture, and `uv` in one that is stretched. */
  corner(place: Vector, normal: Vector, acrossM: number, upM: number, shade = 0, uv?: Point): void {
    const { tint } = this;
    const at = CORNER_FLOATS * this.#count++;
    if (at === this.#corners.length) {
      const larger = new Float32Array(4 * at);
      larger.set(this.#corners);
      this.#corners = larger;
    }
    const corners = this.#corners;
    corners[at + PLACE] = place[0] - this.#origin[0];
    corners[at + PLACE + 1] = place[1];
    corners[at + PLACE + 2] = place[2] - this.#origin[1];
    for (let part = 0; part < 3; part++) {
      corners[at + NORMAL + part] = normal[part]!;
      corners[at + COLOUR + part] = tint ? tint[part]! : 1;
    }
    corners[at + METRES] = acrossM;
    corners[at + METRES + 1] = upM;
    corners[at + UV] = uv ? uv[0] : acrossM / PICTURE_M;
    corners[at + UV + 1] = uv ? uv[1] : upM / PICTURE_M;
    corners[at + SHADE] = shade;
    this.#isTinted ||= tint !== undefined;
  }

  /** Makes a face of the corners since the last, which run anticlockwise. */
  close(): void {
    const count = this.#count;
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
      positions: this.#taken(PLACE, 3),
      normals: this.#taken(NORMAL, 3),
      uvs: this.#taken(UV, 2),
      metres: this.#taken(METRES, 2),
      shades: this.#taken(SHADE, 1),
      colours: this.#isTinted ? this.#taken(COLOUR, 3) : undefined,
      indices: new Uint32Array(this.#indices),
      layer,
    };
  }

  #taken(first: number, size: number): Float32Array {
    const values = new Float32Array(this.#count * size);
    for (let to = 0, from = first; to < values.length; to += size, from += CORNER_FLOATS) {
      for (let part = 0; part < size; part++) values[to + part] = this.#corners[from + part]!;
    }
    return values;
  }
}

export type FaceSink = Pick<FaceMesh, "face">;

function glowsByDay({ emissive }: Material): boolean {
  return emissive !== undefined && !emissive.isNightly && !emissive.isForDark;
}

/** A tile's faces, in one mesh for each material, size and layer, however many things they are of. */
export class FaceMeshes {
  readonly #origin: Point;
  readonly #leastSizeM: number;
  readonly #meshes = new Map<Material, Map<number, [FaceMesh, sizeM: number, layer: number]>>();

  /** What looks smaller than `leastSizeM` is left out. */
  constructor(origin: Point, leastSizeM = 0) {
    this.#origin = origin;
    this.#leastSizeM = leastSizeM;
  }

  shows(sizeM: number): boolean {
    return sizeM >= this.#leastSizeM;
  }

  standing(material: Material, sizeM: number): FaceMesh {
    const step = Math.max(LEAST_STEP, Math.ceil(Math.log(sizeM) / Math.log(SIZE_STEP)));
    // Glowing walls must not stay in sight when their roofs have gone.
    const countedM = SIZE_STEP ** step / (glowsByDay(material) ? GLOW_SIZE : 1);
    return this.#meshOf(material, LEAST_STEP - 1 - step, countedM, 0);
  }

  lying(material: Material, layer: number): FaceMesh {
    return this.#meshOf(material, layer, Infinity, layer);
  }

  handTo(sink: TriangleSink): void {
    for (const [material, meshes] of this.#meshes) {
      for (const [mesh, sizeM, layer] of meshes.values()) {
        if (!mesh.isUnseen) sink.addTriangles(mesh.build(layer), material, sizeM);
      }
    }
  }

  #meshOf(material: Material, key: number, sizeM: number, layer: number): FaceMesh {
    if (!this.#meshes.has(material)) this.#meshes.set(material, new Map());
    const meshes = this.#meshes.get(material)!;
    if (!meshes.has(key)) {
      meshes.set(key, [
        new FaceMesh(this.#origin, !this.shows(sizeM * (glowsByDay(material) ? GLOW_SIZE : 1))),
        sizeM,
        layer,
      ]);
    }
    return meshes.get(key)![0];
  }
}
