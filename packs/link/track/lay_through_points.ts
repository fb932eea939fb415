import {
  addScaled,
  type CantedPoint,
  circleKnots,
  type CurveSample,
  distance,
  frameFacing,
  type Knot,
  samplePosition,
  sampleTangent,
  type Vector,
} from "../../../geometry/mod.ts";
import type { Problems } from "../../diagnostics/problems.ts";
import { msg } from "../../messages/mod.ts";
import type { Element } from "../../schema/schema.ts";
import { cantAngleRad } from "./cant_angle.ts";

/** Closer points give a direction that is mostly rounding error. */
const CLOSEST_POINTS_M = 0.001;

/** A circular arc of a rail: where it starts, and its radius, positive to the right. */
export interface Arc {
  readonly atM: number;
  readonly radiusM: number;
}

/** A rail before its knots are joined into a curve. */
export interface RailDraft {
  readonly knots: Knot[];
  readonly points: readonly Vector[];
  readonly arcs: readonly Arc[];
}

/** The point `offsetM` to the right of a sample, level with it. */
export function beside(sample: CurveSample, offsetM: number): Vector {
  const { origin, x } = frameFacing(samplePosition(sample), sampleTangent(sample), 0);
  return addScaled(origin, x, offsetM);
}

export function cantedPoints(
  { points }: Element<"path" | "circle">,
  gaugeM: number,
  problems: Problems,
): CantedPoint[] | undefined {
  const canted = points.map(({ x, y, z, cant }): CantedPoint => ({
    position: [x, y, z],
    cantRad: cantAngleRad(cant, gaugeM),
  }));
  const repeats = points.filter((_, index) =>
    index > 0 && distance(canted[index]!.position, canted[index - 1]!.position) < CLOSEST_POINTS_M
  );
  for (const repeat of repeats) {
    problems.error(
      repeat,
      msg("This <point> is the same as the one before it: expected them at least 1 mm apart"),
    );
  }
  return repeats.length > 0 ? undefined : canted;
}

export function layCircle(
  written: Element<"circle">,
  gaugeM: number,
  problems: Problems,
): RailDraft | undefined {
  const canted = cantedPoints(written, gaugeM, problems);
  if (!canted) return undefined;
  const side = written.turn === "right" ? 1 : -1;
  return {
    knots: circleKnots(canted[0]!, canted[1]!, written.radius, side),
    points: canted.map(({ position }) => position),
    arcs: [{ atM: 0, radiusM: side * written.radius }],
  };
}
