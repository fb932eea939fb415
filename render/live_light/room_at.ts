import {
  boundsAround,
  CrossSection,
  curveFrame,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { Bore, Tunnels } from "../../packs/mod.ts";

/** A tunnel, hall or passage, as an endless box along its rail. */
export interface Room {
  /** On the rail or the floor, abreast of the point that it was found for. */
  readonly frame: Transform;
  /** Across and up. Their z is 0. */
  readonly low: Vector;
  readonly high: Vector;
  readonly isPassage: boolean;
  /** How much light a metre of its air scatters. */
  readonly hazePerM: number;
}

/** The usual air is thicker the narrower that a tunnel is: this, over its width squared. A hall's is nearly clear. */
const HAZE_TIMES_AREA = 0.16;
const NARROWEST_M = 4.5;

const across = new CrossSection();
const outlines = new WeakMap<Bore, { min: Vector; max: Vector }>();

function outlineOf(bore: Bore): { min: Vector; max: Vector } {
  if (!outlines.has(bore)) outlines.set(bore, boundsAround(bore.hull.map(([x, y]) => [x, y, 0])));
  return outlines.get(bore)!;
}

function widthOf(bore: Bore): number {
  const { min, max } = outlineOf(bore);
  return max[0] - min[0];
}

/** The widest that a point is in, if any. */
export function roomAt(tunnels: Tunnels, point: Vector): Room | undefined {
  const [cell] = tunnels.cellsAt(point, 0.3).sort((a, b) => widthOf(b.bore) - widthOf(a.bore));
  if (!cell) return undefined;
  const { bore, fromM, toM } = cell;
  const { min, max } = outlineOf(bore);
  across.find(bore.curve, (fromM + toM) / 2, point, true);
  return {
    frame: curveFrame(bore.curve, across.atM, true),
    low: min,
    high: max,
    isPassage: bore.leg !== undefined,
    hazePerM: ((bore.scenery.haze ?? 1) * HAZE_TIMES_AREA) /
      Math.max(NARROWEST_M, widthOf(bore)) ** 2,
  };
}
