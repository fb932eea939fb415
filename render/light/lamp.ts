import { add, length, normalise, scale, type Transform, type Vector } from "../../geometry/mod.ts";
import type { LampPart } from "../../packs/mod.ts";
import { linearColour } from "./linear_colour.ts";

/** A fixed light, ready to bake. */
export interface Lamp {
  readonly centre: Vector;
  /** A unit vector along a strip. */
  readonly axis: Vector;
  readonly halfLengthM: number;
  /** Linear red, green and blue, times its brightness. */
  readonly power: Vector;
  readonly rangeM: number;
  /** The direction in which a spot shines, and the cosine of the angle from that to its edge. */
  readonly spot?: { readonly direction: Vector; readonly edge: number };
  /** The file of a picture that a spot projects, with its top away from `axis`. */
  readonly picture?: string;
  readonly isCovered?: boolean;
  /** It lights nothing higher than this, so that the ground over a tunnel stays dark. */
  readonly ceilingM?: number;
}

/** Bounds how many bricks one strip can touch, whatever scale it is given. */
const LONGEST_STRIP_M = 200;

export function placeLamp(
  { colour, brightness, rangeM, lengthM, coneRad, picture }: LampPart,
  transform: Transform,
  isCovered: boolean,
): Lamp {
  return {
    centre: transform.origin,
    axis: normalise(transform.z),
    halfLengthM: Math.min(LONGEST_STRIP_M, lengthM * length(transform.z)) / 2,
    power: scale(linearColour(colour), brightness),
    rangeM,
    spot: coneRad === undefined
      ? undefined
      : { direction: scale(normalise(transform.y), -1), edge: Math.cos(coneRad / 2) },
    ...picture !== undefined && { picture },
    isCovered,
  };
}

/** The two far corners of the box that it lights. */
export function litCorners({ centre, axis, halfLengthM, rangeM }: Lamp): [Vector, Vector] {
  const reach = axis.map((part) => Math.abs(part) * halfLengthM + rangeM) as unknown as Vector;
  return [add(centre, scale(reach, -1)), add(centre, reach)];
}
