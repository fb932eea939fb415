import { GeometryError } from "../geometry_error.ts";
import { lerp } from "../portable_math.ts";
import { distance, length, normalise, scale, subtract, type Vector } from "../vector.ts";
import { integrate } from "./integrate.ts";
import { type Knot, MAX_TURN_PER_SPAN_RAD, requireRoomForKnots } from "./join_knots.ts";

/** A stretch that still turns after this many halvings is a cusp. */
const MAX_HALVINGS = 24;
/** The quadrature holds its accuracy while the pace along the curve changes by less than this. */
const MAX_PACE_CHANGE = 0.2;
/** A span's turn times its length. It keeps long, gentle spans to a few hundredths of a millimetre. */
const MAX_SWING_M = 0.1;

/** Written over by each look-up. */
const blended: number[] = [];

function pointOn(controls: readonly Vector[], t: number): Vector {
  return [valueOn(controls, 0, t), valueOn(controls, 1, t), valueOn(controls, 2, t)];
}

function valueOn(controls: readonly Vector[], axis: 0 | 1 | 2, t: number): number {
  for (let index = 0; index < controls.length; index++) blended[index] = controls[index]![axis];
  for (let count = controls.length - 1; count > 0; count--) {
    for (let index = 0; index < count; index++) {
      blended[index]! += (blended[index + 1]! - blended[index]!) * t;
    }
  }
  return blended[0]!;
}

/**
 * Adds knots along a Bézier curve of any degree to `knots`, measuring on from the last of them.
 * Cant changes evenly with distance.
 */
export function traceBezier(
  knots: Knot[],
  controls: readonly Vector[],
  fromCantRad: number,
  toCantRad: number,
): void {
  const degree = controls.length - 1;
  const slopes = controls.slice(1).map((next, index) =>
    scale(subtract(next, controls[index]!), degree)
  );
  const paceAt = (t: number): number => length(pointOn(slopes, t));
  const places = [{ t: 0, alongM: 0 }];

  function split(from: number, to: number, halvings: number): void {
    const first = pointOn(slopes, from);
    const isGentle = [1 / 3, 2 / 3, 1].every((share) => {
      const slope = pointOn(slopes, lerp(from, to, share));
      const turnRad = distance(normalise(slope), normalise(first));
      return turnRad <= MAX_TURN_PER_SPAN_RAD / 2 &&
        turnRad * length(first) * (to - from) <= MAX_SWING_M &&
        distance(slope, first) <= length(first) * MAX_PACE_CHANGE;
    });
    if (isGentle) {
      places.push({ t: to, alongM: places.at(-1)!.alongM + integrate(paceAt, from, to) });
      return;
    }
    if (halvings === MAX_HALVINGS) throw new GeometryError("it doubles back on itself");
    split(from, (from + to) / 2, halvings + 1);
    split((from + to) / 2, to, halvings + 1);
  }
  split(0, 1, 0);
  requireRoomForKnots(knots.length + places.length);

  const startM = knots.at(-1)?.atM ?? 0;
  const lengthM = places.at(-1)!.alongM;
  for (const { t, alongM } of places) {
    knots.push({
      atM: startM + alongM,
      position: t === 1 ? controls[degree]! : pointOn(controls, t),
      tangent: normalise(pointOn(slopes, t)),
      cantRad: lerp(fromCantRad, toCantRad, alongM / lengthM),
    });
  }
}
