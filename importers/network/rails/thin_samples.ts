import {
  addScaled,
  clamp,
  dot,
  length,
  lerp,
  normalise,
  splineBeziers,
  subtract,
  type Vector,
} from "../../../geometry/mod.ts";
import type { TrackSample } from "./track_samples.ts";

const LONGEST_SPAN_M = 400;
/**
 * How far the spline may stray. Over a short span it is less, in step with the square of the span,
 * since it is the error in curvature that a train feels.
 */
const STRAY_M = { least: 0.004, most: 0.025, perM2: 2e-5 };
const CANT_STRAY_RAD = 0.006;
const MOST_ROUNDS = 12;
/** The spline rings unless each span is within this factor of its neighbours. */
const MOST_SPAN_RATIO = 4.5;

/** How far a point lies from a Bézier, which passes it at about `share`. */
function strayM(controls: readonly Vector[], share: number, point: Vector): number {
  const between = (from: Vector, to: Vector): Vector => addScaled(from, subtract(to, from), share);
  const middle = between(controls[1]!, controls[2]!);
  const before = between(between(controls[0]!, controls[1]!), middle);
  const after = between(middle, between(controls[2]!, controls[3]!));
  const away = subtract(point, between(before, after));
  const ahead = normalise(subtract(after, before));
  return length(addScaled(away, ahead, -dot(away, ahead)));
}

function strays(span: readonly TrackSample[], controls: readonly Vector[]): boolean {
  const from = span[0]!;
  const to = span.at(-1)!;
  const spanM = to.planM - from.planM;
  if (spanM > LONGEST_SPAN_M) return true;
  const allowedM = clamp(STRAY_M.perM2 * spanM ** 2, STRAY_M.least, STRAY_M.most);
  const stride = Math.ceil(span.length / 12);
  for (let index = stride; index < span.length - 1; index += stride) {
    const { planM, position, cantRad } = span[index]!;
    const share = (planM - from.planM) / spanM;
    if (Math.abs(lerp(from.cantRad, to.cantRad, share) - cantRad) > CANT_STRAY_RAD) return true;
    if (strayM(controls, share, position) > allowedM) return true;
  }
  return false;
}

/** The few samples whose spline passes all the rest: the ends, and at least two between them. */
export function thinSamples(
  samples: readonly TrackSample[],
  leaving: Vector | undefined,
  arriving: Vector | undefined,
): TrackSample[] {
  const last = samples.length - 1;
  const thirds = [0, Math.round(last / 3), Math.round((2 * last) / 3), last];
  const isLevel = (index: number): boolean => !samples[index]?.cantRad;
  let kept = [...samples.keys()].filter((index) =>
    thirds.includes(index) || (isLevel(index) && !(isLevel(index - 1) && isLevel(index + 1)))
  );
  const spanM = (span: number): number =>
    (samples[kept[span + 1]!]?.planM ?? Infinity) - (samples[kept[span]!]?.planM ?? -Infinity);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const beziers = splineBeziers(kept.map((index) => ({
      ...samples[index]!,
      tangent: index === 0 ? leaving : index === last ? arriving : undefined,
    })));
    const finer = kept.flatMap((from, span) => {
      const to = kept[span + 1] ?? from;
      if (to - from < 2) return [from];
      const isLong = spanM(span) > MOST_SPAN_RATIO * Math.min(spanM(span - 1), spanM(span + 1));
      const needsMore = isLong || strays(samples.slice(from, to + 1), beziers[span]!);
      return needsMore ? [from, (from + to) >> 1] : [from];
    });
    if (finer.length === kept.length) break;
    kept = finer;
  }
  return kept.map((index) => samples[index]!);
}
