import { Color, SRGBColorSpace } from "three";
import { add, length, normalise, type Transform, type Vector } from "../../geometry/mod.ts";
import type { LampPart } from "../../packs/mod.ts";

/** A fixed light, ready to bake. */
export interface Lamp {
  readonly centre: Vector;
  /** A unit vector along a strip. */
  readonly axis: Vector;
  readonly halfLengthM: number;
  /** Linear red, green and blue, times its brightness. */
  readonly power: Vector;
  readonly rangeM: number;
}

/** Bounds how many bricks one strip can touch, whatever scale it is given. */
const LONGEST_STRIP_M = 200;

export function placeLamp(
  { colour, brightness, rangeM, lengthM }: LampPart,
  transform: Transform,
): Lamp {
  const { r, g, b } = new Color().setRGB(...colour, SRGBColorSpace).multiplyScalar(brightness);
  const halfLengthM = Math.min(LONGEST_STRIP_M, lengthM * length(transform.z)) / 2;
  return {
    centre: transform.origin,
    axis: normalise(transform.z),
    halfLengthM,
    power: [r, g, b],
    rangeM,
  };
}

export function movedLamp(lamp: Lamp, by: Vector): Lamp {
  return { ...lamp, centre: add(lamp.centre, by) };
}
