/** The nodes of a line that is being faired, evenly spaced, in arrays that every round writes over. */
import { clamp, lerp } from "../../../geometry/mod.ts";
import type { PlanPose } from "../maths/polyline.ts";

export interface EndPoses {
  /** Both face the way that the line is drawn. */
  readonly start?: PlanPose;
  readonly end?: PlanPose;
}

export interface Chain {
  readonly x: Float64Array;
  readonly z: Float64Array;
  /** The place on the rough line that each node stands for. */
  readonly roughM: Float64Array;
  /** Grows while the curve is too tight. */
  readonly stiffness: Float64Array;
  /** Grows while the node is too far from the rough line. */
  readonly hold: Float64Array;
}

export function blankChain(count: number): Chain {
  const each = (): Float64Array => new Float64Array(count).fill(1);
  return { x: each(), z: each(), roughM: each(), stiffness: each(), hold: each() };
}

/** Catmull and Rom's cubic, from one value to the next. The end slopes are per step, where known. */
function cubicAt(values: Float64Array, at: number, share: number, slopes: Slopes): number {
  const from = values[at]!;
  const rise = values[at + 1]! - from;
  const isFirst = at === 0;
  const isLast = at === values.length - 2;
  const before = isFirst ? rise : (values[at + 1]! - values[at - 1]!) / 2;
  const after = isLast ? rise : (values[at + 2]! - from) / 2;
  const leaving = isFirst ? slopes.first ?? 2 * rise - after : before;
  const arriving = isLast ? slopes.last ?? 2 * rise - before : after;
  const third = leaving + arriving - 2 * rise;
  return from + share * (leaving + share * (rise - leaving - third + share * third));
}

interface Slopes {
  readonly first: number | undefined;
  readonly last: number | undefined;
}

/** Fills `spaced`, which may have any number of nodes, along `chain`. Returns their spacing. */
export function spaceEvenly(chain: Chain, spaced: Chain, { start, end }: EndPoses): number {
  const { x, z } = chain;
  const last = x.length - 1;
  const gapM = (at: number): number =>
    Math.sqrt((x[at + 1]! - x[at]!) ** 2 + (z[at + 1]! - z[at]!) ** 2);
  let lengthM = 0;
  for (let at = 0; at < last; at++) lengthM += gapM(at);
  const slopesBy = (along: (headingRad: number) => number): Slopes => ({
    first: start && along(start.headingRad) * gapM(0),
    last: end && along(end.headingRad) * gapM(last - 1),
  });
  const slopesX = slopesBy(Math.sin);
  const slopesZ = slopesBy((headingRad) => -Math.cos(headingRad));

  const stepM = lengthM / (spaced.x.length - 1);
  let at = 0;
  let fromM = 0;
  let spanM = gapM(0);
  for (let node = 0; node < spaced.x.length; node++) {
    while (at < last - 1 && fromM + spanM < node * stepM) {
      fromM += spanM;
      spanM = gapM(++at);
    }
    const share = clamp((node * stepM - fromM) / (spanM || 1), 0, 1);
    spaced.x[node] = cubicAt(x, at, share, slopesX);
    spaced.z[node] = cubicAt(z, at, share, slopesZ);
    spaced.roughM[node] = lerp(chain.roughM[at]!, chain.roughM[at + 1]!, share);
    spaced.stiffness[node] = lerp(chain.stiffness[at]!, chain.stiffness[at + 1]!, share);
    spaced.hold[node] = lerp(chain.hold[at]!, chain.hold[at + 1]!, share);
  }
  return stepM;
}
