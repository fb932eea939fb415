import { Matrix4, Vector3 } from "three";
import { JOINT_FLOATS } from "../animation/pose.ts";
import type { Submesh } from "../batching/batch_data.ts";
import { FACET, FACET_FLOATS, FACET_KINDS, GRID_CELL_M } from "../batching/facets.ts";
import { edgeM } from "../batching/long_faces.ts";
import type { ViewRect } from "../gpu/view_rect.ts";
import type { Opening } from "./opening.ts";

/** How one instance of a submesh is seen. */
export interface Sight {
  /** From its own frame to the camera's. */
  readonly toView: Matrix4;
  /** What lies outside this is dropped. */
  rect: ViewRect;
  /** A thing that looks smaller than this is dropped. */
  leastRad: number;
  /** The floats of its joints, if it is posed. */
  joints?: Float32Array;
  isRoundEye?: boolean;
  /** If given, it is told what the kept triangles cover. */
  opening?: Opening;
}

/** A triangle is dropped if its area looks smaller than this share of the square of `leastRad`; and a speck sooner. */
const LEAST_SHARE = 0.0025;
const LEAST_SPECK_SHARE = 0.012;

/** A grid's cells may be longer by this much for each metre that they are off. */
const CELL_RAD = 0.1;

/** A strip that looks narrower than this shows little of the light on it, and may have longer cells yet. */
const NARROW_RAD = 0.007;
const NARROW_CELLS = 3;

/** What is indoors and seen from outside is mostly hidden, so it must look this much larger to be kept. */
const THROUGH_WINDOWS = 3.5;

/** Among a joint's floats. */
const OWN_LIGHT = 13;

const jointMatrix = new Matrix4();
const inverse = new Matrix4();

/**
 * Picks out the triangles that can be seen. With no graphics card, one that is drawn costs a hundred
 * times what it does to test it here, and one that faces away still costs fifty.
 */
export class TriangleSieve {
  /** Of all that it has kept since `count` was last set to 0. What there is no room for is dropped. */
  readonly indices: Uint32Array;
  count = 0;
  readonly #toView = new Matrix4();
  /** These two are in the frame of the vertices. Each side of the view is a unit normal, pointing in. */
  readonly #eye = new Vector3();
  readonly #sides = new Float64Array(12);
  #positions: Float32Array = new Float32Array();
  #opening: Opening | undefined;
  #leastRad = 0;

  constructor(mostTriangles: number) {
    this.indices = new Uint32Array(3 * mostTriangles);
  }

  /** `facets` are some of the submesh's. */
  sift({ positions, indices }: Submesh, facets: Float32Array, sight: Sight): void {
    const eye = this.#eye;
    let joint = -1;
    let isHidden = false;
    this.#positions = positions;
    for (let at = 0; at < facets.length; at += FACET_FLOATS) {
      if (facets[at + FACET.joint] !== joint) {
        joint = facets[at + FACET.joint]!;
        isHidden = !this.#lookFrom(sight, joint);
      }
      if (isHidden) continue;
      const x = facets[at]! - eye.x;
      const y = facets[at + 1]! - eye.y;
      const z = facets[at + 2]! - eye.z;
      const radiusM = facets[at + FACET.radiusM]!;
      const awayM = Math.max(0, Math.sqrt(x * x + y * y + z * z) - radiusM);
      if (facets[at + FACET.sizeM]! < awayM * this.#leastRad || !this.#isInView(x, y, z, radiusM)) {
        continue;
      }
      const kind = facets[at + FACET.kind];
      const first = facets[at + FACET.first]!;
      const count = facets[at + FACET.count]!;
      this.#opening = kind === FACET_KINDS.billboards ? undefined : sight.opening;
      if (kind === FACET_KINDS.grid) {
        this.#siftGrid(first, count + 1, count, facets[at + FACET.rows]!);
        continue;
      }
      const share = kind === FACET_KINDS.specks ? LEAST_SPECK_SHARE : LEAST_SHARE;
      const leastVolume = kind === FACET_KINDS.billboards ? -1 : this.#volumeOf(share, awayM);
      for (let corner = first; corner < first + count; corner += 3) {
        this.#keepIfFacing(
          indices[corner]!,
          indices[corner + 1]!,
          indices[corner + 2]!,
          leastVolume,
        );
      }
    }
  }

  /** Gives false if the joint is hidden. */
  #lookFrom({ toView, joints, rect, leastRad, isRoundEye }: Sight, joint: number): boolean {
    this.#leastRad = leastRad;
    this.#toView.copy(toView);
    if (joints && joint > 0) {
      const { elements } = jointMatrix.fromArray(joints, (joint - 1) * JOINT_FLOATS);
      if (!isRoundEye && elements[OWN_LIGHT]! >= 0) this.#leastRad *= THROUGH_WINDOWS;
      elements.fill(0, 12)[15] = 1;
      this.#toView.multiply(jointMatrix.transpose());
    }
    if (this.#toView.determinant() === 0) return false;
    this.#eye.setFromMatrixPosition(inverse.copy(this.#toView).invert());
    const { elements } = this.#toView;
    for (let side = 0; side < 4; side++) {
      const row = side >> 1;
      const x = elements[row]! + rect[side]! * elements[2]!;
      const y = elements[4 + row]! + rect[side]! * elements[6]!;
      const z = elements[8 + row]! + rect[side]! * elements[10]!;
      const factor = (side % 2 === 0 ? 1 : -1) / Math.sqrt(x * x + y * y + z * z);
      this.#sides[3 * side] = x * factor;
      this.#sides[3 * side + 1] = y * factor;
      this.#sides[3 * side + 2] = z * factor;
    }
    return true;
  }

  /** Of a ball, measured from the eye. */
  #isInView(x: number, y: number, z: number, radiusM: number): boolean {
    const sides = this.#sides;
    for (let at = 0; at < 12; at += 3) {
      if (sides[at]! * x + sides[at + 1]! * y + sides[at + 2]! * z < -radiusM) return false;
    }
    return true;
  }

  /** Halves a part of a grid until it is short enough for its distance. `stride` is from one row to the next. */
  #siftGrid(first: number, stride: number, columns: number, rows: number): void {
    const positions = this.#positions;
    const across = first + columns;
    const up = first + rows * stride;
    const last = up + columns;
    const wideM = edgeM(positions, first, across);
    const highM = edgeM(positions, first, up);
    const x = (positions[3 * across]! + positions[3 * up]!) / 2 - this.#eye.x;
    const y = (positions[3 * across + 1]! + positions[3 * up + 1]!) / 2 - this.#eye.y;
    const z = (positions[3 * across + 2]! + positions[3 * up + 2]!) / 2 - this.#eye.z;
    if (!this.#isInView(x, y, z, (wideM + highM) / 2)) return;
    const awayM = Math.sqrt(x * x + y * y + z * z);
    const isNarrow = Math.min(wideM, highM) < awayM * NARROW_RAD;
    const longestM = (GRID_CELL_M + awayM * CELL_RAD) * (isNarrow ? NARROW_CELLS : 1);
    if (columns > 1 && wideM > longestM && (wideM >= highM || rows === 1)) {
      const half = columns >> 1;
      this.#siftGrid(first, stride, half, rows);
      this.#siftGrid(first + half, stride, columns - half, rows);
    } else if (rows > 1 && highM > longestM) {
      const half = rows >> 1;
      this.#siftGrid(first, stride, columns, half);
      this.#siftGrid(first + half * stride, stride, columns, rows - half);
    } else {
      const leastVolume = this.#volumeOf(LEAST_SHARE, Math.max(0, awayM - (wideM + highM) / 2));
      this.#keepIfFacing(first, across, up, leastVolume);
      this.#keepIfFacing(across, last, up, leastVolume);
    }
  }

  /** Six times the volume between a triangle and the eye is twice the area that it seems to have, times its distance cubed. */
  #volumeOf(share: number, awayM: number): number {
    return 2 * share * this.#leastRad * this.#leastRad * awayM * awayM * awayM;
  }

  #keepIfFacing(a: number, b: number, c: number, leastVolume: number): void {
    const positions = this.#positions;
    const x = positions[3 * a]!;
    const y = positions[3 * a + 1]!;
    const z = positions[3 * a + 2]!;
    const sideX = positions[3 * b]! - x;
    const sideY = positions[3 * b + 1]! - y;
    const sideZ = positions[3 * b + 2]! - z;
    const otherX = positions[3 * c]! - x;
    const otherY = positions[3 * c + 1]! - y;
    const otherZ = positions[3 * c + 2]! - z;
    const volume = (this.#eye.x - x) * (sideY * otherZ - sideZ * otherY) +
      (this.#eye.y - y) * (sideZ * otherX - sideX * otherZ) +
      (this.#eye.z - z) * (sideX * otherY - sideY * otherX);
    if (volume <= leastVolume || this.count === this.indices.length) return;
    this.indices[this.count++] = a;
    this.indices[this.count++] = b;
    this.indices[this.count++] = c;
    this.#opening?.cover(positions, a, b, c, this.#toView.elements);
  }
}
