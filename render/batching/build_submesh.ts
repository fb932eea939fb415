import {
  isMirrored,
  isScaled,
  length,
  type MeshPiece,
  normalTransform,
  stretchedMetres,
  type Transform,
  type Triangles,
  type Vector,
  vectorAt,
  writeTransformed,
} from "../../geometry/mod.ts";
import { linearColour } from "../light/linear_colour.ts";
import { BLENDED, type MaterialBinding } from "./asset_index.ts";
import type { FaceRun, SkyCover, Submesh } from "./batch_data.ts";

export interface PaintedTriangles extends Triangles, Pick<MeshPiece, "colours"> {
  /** For what lies flat on the ground: it hides the layers below it. */
  readonly layer?: number;
  /** It is ground that casts no shadow and is not mirrored, as what has a layer is. */
  readonly isFlat?: boolean;
  /** For sprays of leaves, each of which turns to the eye about its own middle. */
  readonly corners?: Float32Array;
}

export interface SubmeshPart {
  readonly triangles: PaintedTriangles;
  readonly transform: Transform;
  readonly binding: MaterialBinding;
  readonly cover: SkyCover;
  /** Roughly how large it looks: it is left out where that would be only a few pixels. */
  readonly sizeM: number;
  readonly isBillboard?: boolean;
  readonly joint?: number;
  /** Of its whole mesh file, if it is a blended surface of one. */
  readonly centre?: Vector;
}

const LARGEST_CORNER_CM = 32_000;
/** A short one, since a billboard is lit mostly as a ball. A spray's is of full length. */
const BILLBOARD_NORMAL = [0, 25, 0];

function writeNormals(
  { triangles: { normals }, transform }: SubmeshPart,
  sign: number,
  out: Int8Array,
  first: number,
): void {
  const { x, y, z } = normalTransform(transform);
  for (let at = 0, to = first * 4; at < normals.length; at += 3, to += 4) {
    const right = normals[at]!;
    const up = normals[at + 1]!;
    const back = normals[at + 2]!;
    const east = x[0] * right + y[0] * up + z[0] * back;
    const high = x[1] * right + y[1] * up + z[1] * back;
    const south = x[2] * right + y[2] * up + z[2] * back;
    const factor = (sign * 127) / (Math.sqrt(east * east + high * high + south * south) || 1);
    out[to] = Math.round(east * factor);
    out[to + 1] = Math.round(high * factor);
    out[to + 2] = Math.round(south * factor);
  }
}

function writeTints(colours: Float32Array, out: Uint8Array, first: number): void {
  for (let vertex = 0; vertex < colours.length / 3; vertex++) {
    const at = vertex * 3;
    const to = (first + vertex) * 4;
    const isRepeat = colours[at] === colours[at - 3] && colours[at + 1] === colours[at - 2] &&
      colours[at + 2] === colours[at - 1];
    if (isRepeat) {
      for (let part = to; part < to + 3; part++) out[part] = out[part - 4]!;
      continue;
    }
    const linear = linearColour(vectorAt(colours, vertex));
    out.set(linear.map((part) => Math.round(255 * (1 - Math.min(1, part)))), to);
  }
}

/** Each vertex is put at the middle of its card, and the shader moves it to its corner. */
function writeCorners(
  { triangles, transform }: SubmeshPart,
  submesh: Submesh,
  first: number,
): void {
  const { positions, corners } = triangles;
  const stretches = [length(transform.x), length(transform.y)];
  for (let vertex = 0, to = first; vertex < positions.length / 3; vertex++, to++) {
    if (!corners) {
      submesh.positions.set(transform.origin, to * 3);
      submesh.normals.set(BILLBOARD_NORMAL, to * 4);
    }
    for (let axis = 0; axis < 2; axis++) {
      const offsetM = (corners?.[vertex * 2 + axis] ?? positions[vertex * 3 + axis]!) *
        stretches[axis]!;
      submesh.vertexInfo[to * 4 + 2 + axis] = Math.sign(offsetM) *
        Math.min(LARGEST_CORNER_CM, Math.ceil(Math.abs(offsetM) * 100));
    }
  }
}

function writeVertices(part: SubmeshPart, sign: number, submesh: Submesh, first: number): void {
  const { triangles, transform, binding: { row, isTiled, scale }, cover, isBillboard } = part;
  const { positions, shades } = triangles;
  const needsStretch = (isTiled || submesh.otherUvs) && isScaled(transform);
  const metres = needsStretch ? stretchedMetres(triangles, transform) : triangles.metres;
  const uvs = isTiled ? metres : triangles.uvs;
  writeTransformed(positions, transform, submesh.positions, first * 3);
  writeNormals(part, sign, submesh.normals, first);
  if (triangles.colours) writeTints(triangles.colours, submesh.tints!, first);
  submesh.otherUvs?.set(isTiled ? triangles.uvs : metres, first * 2);
  submesh.joints?.fill(part.joint ?? 0, first, first + positions.length / 3);
  for (let vertex = 0, to = first; vertex < positions.length / 3; vertex++, to++) {
    submesh.uvs[to * 2] = uvs[vertex * 2]! * scale[0];
    submesh.uvs[to * 2 + 1] = uvs[vertex * 2 + 1]! * scale[1];
    submesh.vertexInfo[to * 4] = row;
    submesh.vertexInfo[to * 4 + 1] = cover * 256 + (shades ? Math.round(shades[vertex]! * 255) : 0);
    submesh.vertexInfo[to * 4 + 3] = triangles.layer ?? 0;
  }
  if (isBillboard) writeCorners(part, submesh, first);
}

/** One submesh from parts that share a material index, and all have a `centre` or none. A mirrored part still faces outwards. */
export function buildSubmesh(materialIndex: number, unsorted: readonly SubmeshPart[]): Submesh {
  const runs: FaceRun[] | undefined = unsorted[0]?.centre && [];
  const isLying = ({ triangles }: SubmeshPart): boolean =>
    Boolean(triangles.layer || triangles.isFlat);
  const lying = unsorted.filter(isLying);
  const others = unsorted.filter((part) => !isLying(part));
  const parts = runs ? unsorted : [...lying, ...others.sort((a, b) => b.sizeM - a.sizeM)];
  const sidesOf = ({ binding, isBillboard }: SubmeshPart): number =>
    binding.isTwoSided && !isBillboard ? 2 : 1;
  const total = (key: "positions" | "indices", among = parts): number =>
    among.reduce((sum, part) => sum + part.triangles[key].length * sidesOf(part), 0);
  const count = total("positions") / 3;
  const lods: [number, number][] = [];
  const submesh: Submesh = {
    materialIndex,
    positions: new Float32Array(count * 3),
    normals: new Int8Array(count * 4),
    uvs: new Float32Array(count * 2),
    otherUvs: materialIndex > BLENDED || parts.some(({ binding }) => binding.needsOtherUvs)
      ? new Float32Array(count * 2)
      : undefined,
    vertexInfo: new Int16Array(count * 4),
    joints: parts.some(({ joint }) => joint) ? new Float32Array(count) : undefined,
    tints: parts.some(({ triangles }) => triangles.colours) ? new Uint8Array(count * 4) : undefined,
    indices: new Uint32Array(total("indices")),
    lods,
    lyingCount: total("indices", lying),
    runs,
  };
  let vertex = 0;
  let corner = 0;
  for (const part of parts) {
    const { indices, positions } = part.triangles;
    const from = corner;
    for (let side = 0; side < sidesOf(part); side++, vertex += positions.length / 3) {
      writeVertices(part, side === 0 ? 1 : -1, submesh, vertex);
      const second = !part.isBillboard && isMirrored(part.transform) === (side === 0) ? 2 : 1;
      for (let at = 0; at < indices.length; at += 3) {
        submesh.indices[corner++] = vertex + indices[at]!;
        submesh.indices[corner++] = vertex + indices[at + second]!;
        submesh.indices[corner++] = vertex + indices[at + 3 - second]!;
      }
    }
    const last = lods.at(-1);
    if (runs) {
      const run = runs.at(-1);
      if (run && run.centre === part.centre) run.to = corner;
      else runs.push({ centre: part.centre!, from, to: corner });
      lods[0] = [Math.max(part.sizeM, last?.[0] ?? 0), corner];
    } else if (last && part.sizeM > last[0] * 0.8) last[1] = corner;
    else lods.push([part.sizeM, corner]);
  }
  return submesh;
}
