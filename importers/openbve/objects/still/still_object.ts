/** An object that does not move, in OpenBVE's own axes: z runs forwards, and faces are wound clockwise. */
import {
  isMirrored,
  normalTransform,
  type Transform,
  transformDirection,
  transformPoint,
  type Vector,
} from "../../../../geometry/mod.ts";
import { FileError, msg } from "../../../../packs/mod.ts";
import type { ByteColour } from "../../media/pictures/raster.ts";

/** How some faces look. Pictures are paths in the download. */
export interface Finish {
  colour: ByteColour;
  /** From 0 to 255. */
  alpha: number;
  emissive?: ByteColour;
  dayPicture?: string;
  nightPicture?: string;
  colourKey?: ByteColour;
  isSignalGlow?: boolean;
  isAdditive?: boolean;
  /** It fades as the eye nears, and is half gone at `halfM`. */
  fade?: { readonly halfM: number; readonly power: 2 | 4 };
  /** Across and down. Without it a picture repeats only if its coordinates leave it. */
  repeats?: readonly [boolean, boolean];
}

export interface ObjectVertex {
  position: Vector;
  /** v runs down the picture. */
  uv: readonly [u: number, v: number];
}

export interface Corner {
  readonly vertex: ObjectVertex;
  /** The face's own, if absent. */
  normal?: Vector;
}

export interface ObjectFace {
  readonly corners: Corner[];
  readonly finish: Finish;
  readonly isTwoSided: boolean;
}

export interface StillObject {
  readonly vertices: ObjectVertex[];
  readonly faces: ObjectFace[];
}

/** Vertices, or corners of faces, in one object. The largest real ones have a tenth of this. */
export const MOST_CORNERS = 2_000_000;

export function requireCornerRoom(count: number): void {
  if (count > MOST_CORNERS) {
    throw new FileError(msg("it has more than {limit:,} corners", { limit: MOST_CORNERS }));
  }
}

export function plainFinish(): Finish {
  return { colour: [255, 255, 255], alpha: 255 };
}

/** In place. What was seen from outside still is, after a mirroring. */
export function transformObject({ vertices, faces }: StillObject, transform: Transform): void {
  const forNormals = normalTransform(transform);
  const isFlipped = isMirrored(transform);
  for (const vertex of vertices) vertex.position = transformPoint(transform, vertex.position);
  for (const { corners } of faces) {
    for (const corner of corners) corner.normal &&= transformDirection(forNormals, corner.normal);
    // The first corner stays first, since the face is drawn as a fan from it.
    if (isFlipped) corners.splice(1, Infinity).reverse().forEach((corner) => corners.push(corner));
  }
}
