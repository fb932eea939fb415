/** The track laid out for the line map, in a box `WIDTH` across. */
import {
  clamp,
  dot,
  nearestAlongM,
  type Point,
  sampleCurve,
  sampleFrame,
  samplePosition,
  subtract,
  type Vector,
} from "../../../geometry/mod.ts";
import type { Rail, Track } from "../../../packs/mod.ts";

export interface Diagram {
  readonly height: number;
  /** The line is straightened out, with its tracks spread apart. */
  readonly isCorridor: boolean;
  /** How much of the diagram a metre takes, across it and down it. */
  readonly perM: Point;
  pointOf(position: Vector): Point;
  /** A stretch of a rail, at even steps along it. */
  lineOf(rail: number, fromM: number, toM: number): Point[];
}

export const WIDTH = 1000;
const MARGIN = 30;
/** Above and below the tracks, for names. */
export const NAMES_HEIGHT = 3.6 * MARGIN;
/** A railway that keeps this near its longest rail is drawn straightened out, with its tracks spread apart. */
const CORRIDOR_M = 80;
const CORRIDOR_HEIGHT = 56;
const PLAN_HEIGHT = 380;
const SAMPLES_A_RAIL = 24;
/** Lines have a point this often, or less on a railway that would need more than these in all, or in one section. */
const STEP_M = 8;
const MOST_POINTS = 60_000;
const MOST_STEPS = 200;

function samplesOf({ curve }: Rail, fromM: number, toM: number, count: number): Vector[] {
  return Array.from(
    { length: count + 1 },
    (_, step) => samplePosition(sampleCurve(curve, fromM + ((toM - fromM) * step) / count)),
  );
}

function extent(values: readonly number[]): { least: number; size: number } {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  return {
    least,
    size: Math.max(1e-3, values.reduce((a, b) => Math.max(a, b), -Infinity) - least),
  };
}

/** A network is drawn with north up, as its passengers know it. One line is turned to lie across the page. */
export function drawDiagram({ rails }: Track, isNetwork: boolean): Diagram {
  const { curve: spine } = rails.reduce((longest, rail) =>
    rail.curve.lengthM > longest.curve.lengthM ? rail : longest
  );
  const alongSpine = (position: Vector): Point => {
    const atM = nearestAlongM(spine, position);
    const { origin, x } = sampleFrame({ ...sampleCurve(spine, atM), cantRad: 0 });
    return [atM, dot(subtract(position, origin), x)];
  };
  const countOf = ({ curve }: Rail): number =>
    rails.length > 200
      ? Math.ceil((SAMPLES_A_RAIL * curve.lengthM) / spine.lengthM)
      : SAMPLES_A_RAIL;
  const positions = rails.flatMap((rail) => samplesOf(rail, 0, rail.curve.lengthM, countOf(rail)));
  const isRing =
    alongSpine(samplePosition(sampleCurve(spine, spine.lengthM)))[0] < spine.lengthM / 2;
  const isCorridor = !isRing &&
    positions.every((position) => Math.abs(alongSpine(position)[1]) < CORRIDOR_M);
  const isTall = !isNetwork &&
    extent(positions.map(([, , z]) => z)).size > extent(positions.map(([x]) => x)).size;
  const flatten = isCorridor ? alongSpine : ([x, , z]: Vector): Point => isTall ? [-z, x] : [x, z];

  const flat = positions.map(flatten);
  const across = extent(flat.map(([x]) => x));
  const down = extent(flat.map(([, y]) => y));
  const scale = Math.min(
    (WIDTH - 2 * MARGIN) / across.size,
    isCorridor ? Infinity : PLAN_HEIGHT / down.size,
  );
  const downScale = isCorridor ? Math.min(8, CORRIDOR_HEIGHT / down.size) : scale;
  const left = (WIDTH - across.size * scale) / 2;
  const pointOf = (position: Vector): Point => {
    const [x, y] = flatten(position);
    return [left + (x - across.least) * scale, 2 * MARGIN + (y - down.least) * downScale];
  };
  const totalM = rails.reduce((sum, { curve }) => sum + curve.lengthM, 0);
  const stepM = Math.max(STEP_M, totalM / MOST_POINTS);
  return {
    height: down.size * downScale + NAMES_HEIGHT,
    isCorridor,
    perM: [scale, downScale],
    pointOf,
    lineOf(rail, fromM, toM): Point[] {
      const count = clamp(Math.ceil((toM - fromM) / stepM), 1, MOST_STEPS);
      return samplesOf(rails[rail]!, fromM, toM, count).map(pointOf);
    },
  };
}
