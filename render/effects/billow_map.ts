import { Data3DTexture, LinearFilter, RedFormat, RepeatWrapping } from "three";
import { randomAt } from "../../geometry/mod.ts";

const SIDE = 32;
/** Each is how many puffs there are along a side, and how much they count. */
const OCTAVES = [[4, 0.68], [8, 0.32]] as const;

/** For each texel, how far the nearest puff's middle is, in cells. Each cell has one, and it tiles. */
function distancesToPuffs(cells: number): Float32Array {
  const squares = new Float32Array(SIDE ** 3).fill(1);
  const reach = SIDE / cells;
  for (let cell = 0; cell < cells ** 3; cell++) {
    const [x, y, z] = [0, 1, 2].map((axis) =>
      (Math.floor(cell / cells ** axis) % cells + randomAt(cells, cell, axis)) * reach
    ) as [number, number, number];
    for (let k = Math.ceil(z - reach); k < z + reach; k++) {
      for (let j = Math.ceil(y - reach); j < y + reach; j++) {
        for (let i = Math.ceil(x - reach); i < x + reach; i++) {
          const at = ((k & (SIDE - 1)) * SIDE + (j & (SIDE - 1))) * SIDE + (i & (SIDE - 1));
          const square = ((i - x) ** 2 + (j - y) ** 2 + (k - z) ** 2) / reach ** 2;
          squares[at] = Math.min(squares[at]!, square);
        }
      }
    }
  }
  return squares.map(Math.sqrt);
}

/** Cellular noise in a cube, for the puffs of a cloud: 0 in the middle of one, and near 1 between them. */
export function billowMap(): Data3DTexture {
  const data = new Uint8Array(SIDE ** 3);
  for (const [cells, weight] of OCTAVES) {
    distancesToPuffs(cells).forEach((distance, at) => data[at]! += 255 * weight * distance);
  }
  return Object.assign(new Data3DTexture(data, SIDE, SIDE, SIDE), {
    format: RedFormat,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    wrapR: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}
