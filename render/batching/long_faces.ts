import type { Submesh } from "./batch_data.ts";
import { GRID_CELL_M } from "./facets.ts";

/** A triangle, or two that are nearly a parallelogram, to be divided so that pools of light can lie on it. */
export interface LongFace {
  /** Its first vertex, those at the ends of its first row and first column, and the last. */
  readonly corners: readonly [number, number, number, number];
  readonly columns: number;
  readonly rows: number;
  /** How many of the submesh's indices it stands for. */
  readonly indexCount: number;
}

export const LEAST_LONG_M = 2 * GRID_CELL_M;
const MOST_CELLS_ALONG = 48;
const MOST_CELLS = 400;

/** A quad's last corner may be off its parallelogram's by this share of its shorter side. */
const MOST_SKEW = 0.3;

export function edgeM(positions: Float32Array, from: number, to: number): number {
  const x = positions[3 * to]! - positions[3 * from]!;
  const y = positions[3 * to + 1]! - positions[3 * from + 1]!;
  const z = positions[3 * to + 2]! - positions[3 * from + 2]!;
  return Math.sqrt(x * x + y * y + z * z);
}

function turned(indices: Uint32Array, at: number, by: number): [number, number, number] {
  return [indices[at + by]!, indices[at + (by + 1) % 3]!, indices[at + (by + 2) % 3]!];
}

function quadAt({ positions, indices }: Submesh, at: number): LongFace["corners"] | undefined {
  for (let turn = 0; turn < 9; turn++) {
    const [first, across, up] = turned(indices, at, turn % 3);
    const [last, from, to] = turned(indices, at + 3, Math.floor(turn / 3));
    if (from !== up || to !== across) continue;
    const skewM = Math.hypot(
      ...[0, 1, 2].map((axis) =>
        positions[3 * first + axis]! + positions[3 * last + axis]! -
        positions[3 * across + axis]! - positions[3 * up + axis]!
      ),
    );
    const shorterM = Math.min(edgeM(positions, first, across), edgeM(positions, first, up));
    return skewM <= MOST_SKEW * shorterM ? [first, across, up, last] : undefined;
  }
  return undefined;
}

/** Its first row is its shortest side, and its last is a point. */
function triangleAt({ positions, indices }: Submesh, at: number): LongFace["corners"] {
  const [first, across, tip] = [0, 1, 2].map((by) => turned(indices, at, by))
    .reduce((best, other) =>
      edgeM(positions, other[0], other[1]) < edgeM(positions, best[0], best[1]) ? other : best
    );
  return [first, across, tip, tip];
}

/** The face that starts with the triangle at `at`, and ends no later than `end`. */
export function longFaceAt(submesh: Submesh, at: number, end: number): LongFace {
  const quad = at + 6 <= end ? quadAt(submesh, at) : undefined;
  const corners = quad ?? triangleAt(submesh, at);
  const [acrossM, upM] = [corners[1], corners[2]].map((corner) =>
    edgeM(submesh.positions, corners[0], corner)
  ) as [number, number];
  const cellM = Math.max(GRID_CELL_M, Math.sqrt((acrossM * upM) / MOST_CELLS));
  const cellsIn = (sideM: number): number =>
    Math.max(1, Math.min(MOST_CELLS_ALONG, Math.round(sideM / cellM)));
  return { corners, columns: cellsIn(acrossM), rows: cellsIn(upM), indexCount: quad ? 6 : 3 };
}

export function vertexCountOf({ columns, rows }: LongFace): number {
  return (columns + 1) * (rows + 1);
}

type Attribute = Float32Array | Int8Array | Int16Array | Uint8Array;

function withGrids(values: Attribute, size: number, faces: readonly LongFace[]): Attribute {
  const added = faces.reduce((sum, face) => sum + vertexCountOf(face), 0);
  const grown = new (values.constructor as new (length: number) => Attribute)(
    values.length + added * size,
  );
  const isWhole = !(values instanceof Float32Array);
  let to = values.length;
  grown.set(values);
  for (const { corners: [first, across, up, last], columns, rows } of faces) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        for (let part = 0; part < size; part++) {
          const start = values[first * size + part]!;
          const end = values[across * size + part]!;
          const left = start + (values[up * size + part]! - start) * (row / rows);
          const right = end + (values[last * size + part]! - end) * (row / rows);
          const value = left + (right - left) * (column / columns);
          grown[to++] = isWhole ? Math.round(value) : value;
        }
      }
    }
  }
  return grown;
}

/** The vertices of each face's grid follow the submesh's own, row by row. Its indices are as they were. */
export function addGrids(submesh: Submesh, faces: readonly LongFace[]): Submesh {
  if (faces.length === 0) return submesh;
  const count = submesh.positions.length / 3;
  const attributes = Object.entries(submesh)
    .filter(([name, values]) => name !== "indices" && ArrayBuffer.isView(values))
    .map(([name, values]) => [name, withGrids(values, values.length / count, faces)]);
  return { ...submesh, ...Object.fromEntries(attributes) };
}
