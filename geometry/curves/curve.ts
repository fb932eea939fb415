/**
 * A rail's centre line, however it was drawn: a run of cubic spans whose parameter is the distance
 * along the line, so that a look-up is one table read and one polynomial.
 */
import { countAtOrBelow } from "../count_at_or_below.ts";
import { frameFacing, type Transform } from "../transform.ts";
import type { Vector } from "../vector.ts";

/** A span holds four coefficients for each of x, y and z, then its first cant and the cant's rate. */
export const SPAN_STRIDE = 14;

export interface Curve {
  readonly lengthM: number;
  readonly spanStartsM: Float64Array;
  readonly spans: Float64Array;
  /** The span under the start of each equal stretch of `bucketM`, and one more for the end. */
  readonly buckets: Uint32Array;
  readonly bucketM: number;
  /** Its end runs on into its start. */
  readonly isRing: boolean;
}

/** A place on a curve, written over by each look-up so that a tick allocates nothing. */
export interface CurveSample {
  /** How far along the curve. */
  atM: number;
  x: number;
  y: number;
  z: number;
  tangentX: number;
  tangentY: number;
  tangentZ: number;
  cantRad: number;
}

export function blankSample(): CurveSample {
  return {
    atM: NaN,
    x: NaN,
    y: NaN,
    z: NaN,
    tangentX: NaN,
    tangentY: NaN,
    tangentZ: NaN,
    cantRad: NaN,
  };
}

function spanAt({ spanStartsM, buckets, bucketM }: Curve, withinM: number): number {
  const bucket = Math.min(buckets.length - 2, Math.floor(withinM / bucketM));
  return countAtOrBelow(spanStartsM, withinM, buckets[bucket]! + 1, buckets[bucket + 1]! + 1) - 1;
}

/** The same place on a ring, from 0 to its length. On any other curve, the same distance. */
export function wrapRingM({ isRing, lengthM }: Curve, atM: number): number {
  return isRing && (atM < 0 || atM > lengthM) ? atM - Math.floor(atM / lengthM) * lengthM : atM;
}

/** Beyond either end a ring goes round again, and any other curve runs straight on. */
export function sampleCurve(curve: Curve, atM: number, out = blankSample()): CurveSample {
  out.atM = atM;
  return resampleCurve(curve, out);
}

/**
 * The same, at `out.atM`. A number passed as an argument may be boxed, and a tick avoids that.
 * Wheels feel only the tangent and the cant, so they ask for no position.
 */
export function resampleCurve(curve: Curve, out: CurveSample, wantsPosition = true): CurveSample {
  const { spans, spanStartsM } = curve;
  const atM = curve.isRing ? wrapRingM(curve, out.atM) : out.atM;
  const withinM = Math.min(curve.lengthM, Math.max(0, atM));
  const span = spanAt(curve, withinM);
  const s = withinM - spanStartsM[span]!;
  const at = span * SPAN_STRIDE;

  const slopeX = spans[at + 1]! + s * (2 * spans[at + 2]! + 3 * s * spans[at + 3]!);
  const slopeY = spans[at + 5]! + s * (2 * spans[at + 6]! + 3 * s * spans[at + 7]!);
  const slopeZ = spans[at + 9]! + s * (2 * spans[at + 10]! + 3 * s * spans[at + 11]!);
  const slope = Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ) || 1;
  out.tangentX = slopeX / slope;
  out.tangentY = slopeY / slope;
  out.tangentZ = slopeZ / slope;
  out.cantRad = spans[at + 12]! + s * spans[at + 13]!;
  if (!wantsPosition) return out;

  const beyondM = atM - withinM;
  out.x = cubic(spans, at, s) + out.tangentX * beyondM;
  out.y = cubic(spans, at + 4, s) + out.tangentY * beyondM;
  out.z = cubic(spans, at + 8, s) + out.tangentZ * beyondM;
  return out;
}

function cubic(spans: Float64Array, at: number, s: number): number {
  return spans[at]! + s * (spans[at + 1]! + s * (spans[at + 2]! + s * spans[at + 3]!));
}

/** Turns a sample to face the other way, which also changes the sign of its cant. */
export function reverseSample(sample: CurveSample): CurveSample {
  sample.tangentX = -sample.tangentX;
  sample.tangentY = -sample.tangentY;
  sample.tangentZ = -sample.tangentZ;
  sample.cantRad = -sample.cantRad;
  return sample;
}

export function samplePosition(sample: CurveSample): Vector {
  return [sample.x, sample.y, sample.z];
}

export function sampleTangent(sample: CurveSample): Vector {
  return [sample.tangentX, sample.tangentY, sample.tangentZ];
}

/** x to the right, y up from the rail tops, −z along the tangent. */
export function sampleFrame(sample: CurveSample): Transform {
  return frameFacing(samplePosition(sample), sampleTangent(sample), sample.cantRad);
}

/** The frame at a place. An `upright` one ignores the cant. */
export function curveFrame(curve: Curve, atM: number, upright = false): Transform {
  const sample = sampleCurve(curve, atM);
  if (upright) sample.cantRad = 0;
  return sampleFrame(sample);
}

export function curvePoint(curve: Curve, atM: number): Vector {
  return samplePosition(sampleCurve(curve, atM));
}

/** How fast the tangent turns, per metre: it points at the centre of the curve. */
export function curvatureVector(curve: Curve, atM: number): Vector {
  const withinM = wrapRingM(curve, atM);
  const span = spanAt(curve, withinM);
  const s = withinM - curve.spanStartsM[span]!;
  const bend = (axis: number): number => {
    const at = span * SPAN_STRIDE + axis * 4;
    return 2 * curve.spans[at + 2]! + 6 * s * curve.spans[at + 3]!;
  };
  return [bend(0), bend(1), bend(2)];
}
