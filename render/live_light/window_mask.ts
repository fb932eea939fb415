import type { Saloon } from "../../packs/mod.ts";
import { WINDOW_SHELF } from "../shading/light_atlas_glsl.ts";

interface Faces {
  readonly positions: ArrayLike<number>;
  readonly indices: ArrayLike<number>;
}

const { widthPx: WIDTH, heightPx: HEIGHT } = WINDOW_SHELF;
/** What is this near the saloon's side, or beyond it, is of the wall. */
const WALL_M = 0.3;
/** A side that is more open than this has no wall that we can see, as when it is a mesh with a shader of its own. */
const MOST_OPEN_SHARE = 0.6;
const BLUR_PX = 5;

/** Clears the texels whose middles are within a triangle, given as x and y in turn. */
function cover(open: Uint8Array, [ax, ay, bx, by, cx, cy]: Float64Array): void {
  const area = (bx! - ax!) * (cy! - ay!) - (cx! - ax!) * (by! - ay!);
  if (area === 0) return;
  const right = Math.min(WIDTH - 1, Math.max(ax!, bx!, cx!));
  const top = Math.min(HEIGHT - 1, Math.max(ay!, by!, cy!));
  for (let y = Math.max(0, Math.ceil(Math.min(ay!, by!, cy!))); y <= top; y++) {
    for (let x = Math.max(0, Math.ceil(Math.min(ax!, bx!, cx!))); x <= right; x++) {
      const toB = ((x - ax!) * (cy! - ay!) - (cx! - ax!) * (y - ay!)) / area;
      const toC = ((bx! - ax!) * (y - ay!) - (x - ax!) * (by! - ay!)) / area;
      if (toB >= -1e-6 && toC >= -1e-6 && toB + toC <= 1 + 1e-6) open[y * WIDTH + x] = 0;
    }
  }
}

function meanRound(open: Uint8Array, x: number, y: number, reachPx: number): number {
  let sum = 0;
  for (let up = Math.max(0, y - 1); up <= Math.min(HEIGHT - 1, y + 1); up++) {
    for (let at = Math.max(0, x - reachPx); at <= Math.min(WIDTH - 1, x + reachPx); at++) {
      sum += open[up * WIDTH + at]!;
    }
  }
  return sum / (3 * (2 * reachPx + 1));
}

/**
 * The openings in the right side of a saloon, front to rear and floor to ceiling, found from the
 * opaque faces of its car. Of a texel's four bytes the first is sharp and the second blurred.
 */
export function windowMask(
  solids: readonly Faces[],
  { halfWidthM, floorM, heightM, frontM, rearM }: Pick<
    Saloon,
    "halfWidthM" | "floorM" | "heightM" | "frontM" | "rearM"
  >,
): Uint8Array | undefined {
  const open = new Uint8Array(WIDTH * HEIGHT).fill(255);
  const corners = new Float64Array(6);
  for (const { positions, indices } of solids) {
    for (let face = 0; face < indices.length; face += 3) {
      let isOfWall = false;
      for (let corner = 0; corner < 3; corner++) {
        const at = 3 * indices[face + corner]!;
        isOfWall ||= positions[at]! > halfWidthM - WALL_M;
        corners[2 * corner] = ((positions[at + 2]! - frontM) / (rearM - frontM)) * WIDTH - 0.5;
        corners[2 * corner + 1] = ((positions[at + 1]! - floorM) / heightM) * HEIGHT - 0.5;
      }
      if (isOfWall) cover(open, corners);
    }
  }
  const openShare = open.reduce((sum, texel) => sum + texel, 0) / (255 * open.length);
  if (openShare === 0 || openShare > MOST_OPEN_SHARE) return undefined;
  const texels = new Uint8Array(4 * open.length);
  // The rows at its top and bottom stay dark, for they stand for all beyond them.
  for (let at = WIDTH; at < open.length - WIDTH; at++) {
    const y = Math.floor(at / WIDTH);
    texels[4 * at] = meanRound(open, at % WIDTH, y, 1);
    texels[4 * at + 1] = meanRound(open, at % WIDTH, y, BLUR_PX);
    texels[4 * at + 3] = 255;
  }
  return texels;
}
