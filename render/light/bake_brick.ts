import {
  type Bounds,
  clamp,
  dot,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import { BRICK_M, BRICK_SAMPLES, BRIGHTEST, daylightIn } from "./brick.ts";
import { type Lamp, litCorners } from "./lamp.ts";

/** A box, in a frame of its own, that has no sky over it. */
export interface RoofedBox {
  readonly frame: Transform;
  readonly bounds: Bounds;
}

/** Added to the square of every distance: a sample that falls on a lamp must not blow up. */
const SOFTNESS_M2 = 0.8;
/** A bare lamp under a roof is taken to have a reflector, so that it throws a pool of light and walls darken upwards. */
const SIDEWAYS_SHARE = 0.62;
const DOWNWARD_GAIN = 0.95;
const SAMPLE_COUNT = BRICK_SAMPLES * BRICK_SAMPLES * BRICK_SAMPLES;
/** Red, green and blue light; then the direction that it comes from, weighted by brightness. */
const STRIDE = 6;
const sums = new Float32Array(SAMPLE_COUNT * STRIDE);

function addLamp(lamp: Lamp, corner: Vector): void {
  const { centre, axis, halfLengthM, power, rangeM, spot, ceilingM = Infinity } = lamp;
  const [low, high] = litCorners(lamp).map((point) => subtract(point, corner)) as [Vector, Vector];
  const first = low.map((atM) => Math.max(0, Math.ceil(atM)));
  const last = [high[0], Math.min(high[1], ceilingM - corner[1]), high[2]].map((atM) =>
    Math.min(BRICK_M, atM)
  );
  const [centreX, centreY, centreZ] = subtract(centre, corner);
  const [axisX, axisY, axisZ] = axis;
  const [red, green, blue] = power;
  const mean = (red + green + blue) / 3;
  for (let z = first[2]!; z <= last[2]!; z++) {
    for (let y = first[1]!; y <= last[1]!; y++) {
      for (let x = first[0]!; x <= last[0]!; x++) {
        const at = (x + BRICK_SAMPLES * (y + BRICK_SAMPLES * z)) * STRIDE;
        // The lamp's centre lies `along` its axis from the sample, and `across` that.
        const along = (centreX - x) * axisX + (centreY - y) * axisY + (centreZ - z) * axisZ;
        const acrossX = centreX - x - along * axisX;
        const acrossY = centreY - y - along * axisY;
        const acrossZ = centreZ - z - along * axisZ;
        const across2 = acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ;
        const nearest = along - clamp(along, -halfLengthM, halfLengthM);
        const fade = 1 - (across2 + nearest * nearest) / (rangeM * rangeM);
        if (fade <= 0) continue;

        const soft2 = across2 + SOFTNESS_M2;
        let light: number, sideways: number, lengthways: number;
        if (halfLengthM === 0) {
          light = 1 / (soft2 + along * along);
          sideways = light * Math.sqrt(light);
          lengthways = sideways * along;
        } else {
          // The inverse square law, and its direction, integrated from one end of the strip to the other.
          const start = along - halfLengthM;
          const end = along + halfLengthM;
          const soft = Math.sqrt(soft2);
          const toStart = 1 / Math.sqrt(soft2 + start * start);
          const toEnd = 1 / Math.sqrt(soft2 + end * end);
          light = Math.atan2(soft * (end - start), soft2 + start * end) / soft;
          sideways = (end * toEnd - start * toStart) / soft2;
          lengthways = toStart - toEnd;
        }
        let share = fade * fade;
        if (lamp.isCovered && !spot) {
          const down = (acrossY + nearest * axisY) / Math.sqrt(soft2 + nearest * nearest);
          share *= SIDEWAYS_SHARE + (down > 0 ? DOWNWARD_GAIN * down * down * down : 0);
        } else if (spot) {
          const ahead = spot.direction[0] * (acrossX + nearest * axisX) +
            spot.direction[1] * (acrossY + nearest * axisY) +
            spot.direction[2] * (acrossZ + nearest * axisZ);
          const cosine = -ahead / Math.sqrt(across2 + nearest * nearest + 0.01);
          share *= clamp((cosine - spot.edge) / (0.6 * (1 - spot.edge)), 0, 1);
        }
        sums[at]! += red * light * share;
        sums[at + 1]! += green * light * share;
        sums[at + 2]! += blue * light * share;
        sums[at + 3]! += (acrossX * sideways + axisX * lengthways) * mean * share;
        sums[at + 4]! += (acrossY * sideways + axisY * lengthways) * mean * share;
        sums[at + 5]! += (acrossZ * sideways + axisZ * lengthways) * mean * share;
      }
    }
  }
}

function storeSums(colours: Uint8Array, directions: Uint8Array): void {
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    const at = sample * STRIDE;
    const mean = (sums[at]! + sums[at + 1]! + sums[at + 2]!) / 3 || 1;
    for (let part = 0; part < 3; part++) {
      const brightness = Math.sqrt(sums[at + part]! / BRIGHTEST);
      colours[sample * 4 + part] = Math.min(255, 255 * brightness + 0.5);
      directions[sample * 4 + part] = 128 + (127 * sums[at + 3 + part]!) / mean;
    }
  }
}

/** Calls `visit` with each sample's number, and its place from the brick's corner. */
function forEachSample(visit: (sample: number, x: number, y: number, z: number) => void): void {
  for (let z = 0, sample = 0; z < BRICK_SAMPLES; z++) {
    for (let y = 0; y < BRICK_SAMPLES; y++) {
      for (let x = 0; x < BRICK_SAMPLES; x++) visit(sample++, x, y, z);
    }
  }
}

/** The stretch of a row of samples that lies within a roofed box is found whole, from each pair of its faces. */
function markCovered({ frame, bounds }: RoofedBox, corner: Vector, directions: Uint8Array): void {
  const slabs = [frame.x, frame.y, frame.z].map((axis, order) => {
    const startM = dot(subtract(corner, frame.origin), axis);
    return { axis, lowM: bounds.min[order]! - startM, highM: bounds.max[order]! - startM };
  });
  for (let z = 0; z < BRICK_SAMPLES; z++) {
    for (let y = 0; y < BRICK_SAMPLES; y++) {
      let first = 0;
      let last = BRICK_M;
      for (const { axis, lowM, highM } of slabs) {
        const rowM = y * axis[1] + z * axis[2];
        const slope = axis[0] || Number.EPSILON;
        const toLow = (lowM - rowM) / slope;
        const toHigh = (highM - rowM) / slope;
        first = Math.max(first, Math.min(toLow, toHigh));
        last = Math.min(last, Math.max(toLow, toHigh));
      }
      const row = BRICK_SAMPLES * (y + BRICK_SAMPLES * z);
      for (let x = Math.ceil(first); x <= last; x++) directions[(row + x) * 4 + 3] = 255;
    }
  }
}

/**
 * Four bytes a sample in each array. `colours` holds lamplight, and then the daylight from portals.
 * `directions` points to where the lamplight comes from, and is shorter the more evenly that it comes
 * from all round; its last byte is full under a roof.
 */
export function bakeBrick(
  corner: Vector,
  lamps: Iterable<Lamp>,
  roofs: readonly RoofedBox[] = [],
  portals: readonly Vector[] = [],
): { colours: Uint8Array; directions: Uint8Array } {
  const colours = new Uint8Array(SAMPLE_COUNT * 4);
  const directions = new Uint8Array(SAMPLE_COUNT * 4);
  sums.fill(0);
  for (const lamp of lamps) addLamp(lamp, corner);
  storeSums(colours, directions);
  for (const roof of roofs) markCovered(roof, corner, directions);
  for (const [portalX, portalY, portalZ] of portals.map((portal) => subtract(portal, corner))) {
    forEachSample((sample, x, y, z) => {
      const share = daylightIn(Math.hypot(x - portalX, y - portalY, z - portalZ));
      colours[sample * 4 + 3] = Math.max(colours[sample * 4 + 3]!, 255 * Math.sqrt(share));
    });
  }
  return { colours, directions };
}
