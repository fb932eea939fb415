import type { Point } from "../polygons.ts";
import { translation } from "../transform.ts";
import { addScaled, cross, scale, type Vector } from "../vector.ts";
import { bevelledBox } from "./bevelled_box.ts";
import { boxTriangles } from "./box_triangles.ts";
import { latheProfile } from "./lathe_profile.ts";
import { loftProfiles, type LoftSection } from "./loft_profiles.ts";
import { type Plate, plateTriangles } from "./plate_triangles.ts";
import { type Tube, tubeTriangles } from "./tube_triangles.ts";
import { arcPoints, type Profile } from "./profile.ts";
import { sweepProfile } from "./sweep_profile.ts";
import { TriangleBuilder } from "./triangle_builder.ts";
import type { Triangles } from "./triangles.ts";

/** The recipe for a solid or a sheet, centred on its origin. */
export type Shape =
  | {
    readonly kind: "box";
    readonly sizeM: Vector;
    readonly roundingM: number;
    readonly bevelM?: number;
  }
  | { readonly kind: "sphere"; readonly radiusM: number }
  | {
    readonly kind: "cylinder" | "cone" | "capsule";
    readonly radiusM: number;
    readonly heightM: number;
    readonly sides?: number;
  }
  /** A plane lies level and faces up; a panel stands upright and faces +z. */
  | { readonly kind: "plane" | "panel"; readonly widthM: number; readonly heightM: number }
  | { readonly kind: "extrusion"; readonly profile: Profile; readonly lengthM: number }
  | { readonly kind: "lathe"; readonly profile: Profile; readonly sides?: number }
  | Plate & { readonly kind: "plate" }
  | Tube & { readonly kind: "tube" }
  | { readonly kind: "loft"; readonly sections: readonly LoftSection[] };

const QUARTER_TURN_RAD = Math.PI / 2;

/** A handrail needs fewer sides than a column. Always a multiple of four, so that bounds are exact. */
function sidesFor(radiusM: number): number {
  return radiusM < 0.05 ? 12 : radiusM < 0.5 ? 24 : 32;
}

function turned(points: readonly Point[], sides: number): Triangles {
  return latheProfile({ points, closed: false }, sides);
}

function capsule(radiusM: number, heightM: number, sides = sidesFor(radiusM)): Triangles {
  const centreM = Math.max(0, heightM / 2 - radiusM);
  const stepRad = (2 * Math.PI) / sides;
  const top = arcPoints([0, centreM], radiusM, QUARTER_TURN_RAD, 0, stepRad);
  const bottom = arcPoints([0, -centreM], radiusM, 0, -QUARTER_TURN_RAD, stepRad);
  return turned([...top, ...bottom.slice(centreM === 0 ? 1 : 0)], sides);
}

function sheet(widthM: number, heightM: number, up: Vector): Triangles {
  const builder = new TriangleBuilder();
  const right: Vector = [1, 0, 0];
  for (const v of [0, 1]) {
    for (const u of [0, 1]) {
      const position = addScaled(scale(right, (u - 0.5) * widthM), up, (v - 0.5) * heightM);
      builder.vertex(position, cross(right, up), [u, v], [u * widthM, v * heightM]);
    }
  }
  builder.grid(2, 2);
  return builder.build();
}

export function shapeTriangles(shape: Shape): Triangles {
  switch (shape.kind) {
    case "box":
      return shape.bevelM && !shape.roundingM
        ? bevelledBox(shape.sizeM, shape.bevelM)
        : boxTriangles(shape.sizeM, shape.roundingM);
    case "sphere":
      return capsule(shape.radiusM, 2 * shape.radiusM);
    case "capsule":
      return capsule(shape.radiusM, shape.heightM, shape.sides);
    case "cylinder":
    case "cone": {
      const radiusM = shape.radiusM;
      const topM = shape.heightM / 2;
      const shoulder: Point[] = shape.kind === "cylinder" ? [[radiusM, topM]] : [];
      return turned(
        [[0, topM], ...shoulder, [radiusM, -topM], [0, -topM]],
        shape.sides ?? sidesFor(radiusM),
      );
    }
    case "plane":
      return sheet(shape.widthM, shape.heightM, [0, 0, -1]);
    case "panel":
      return sheet(shape.widthM, shape.heightM, [0, 1, 0]);
    case "extrusion":
      return sweepProfile(
        shape.profile,
        [0, 1].map((share) => ({
          frame: translation([0, 0, shape.lengthM * (0.5 - share)]),
          alongM: shape.lengthM * share,
          share,
        })),
      );
    case "lathe": {
      const widestM = shape.profile.points.reduce((widest, [x]) => Math.max(widest, x), 0);
      return latheProfile(shape.profile, shape.sides ?? sidesFor(widestM));
    }
    case "plate":
      return plateTriangles(shape);
    case "tube":
      return tubeTriangles(shape);
    case "loft":
      return loftProfiles(shape.sections);
  }
}
