/** Cuts each `<passage>` into its straight legs. */
import {
  add,
  distance,
  dot,
  joinKnots,
  length,
  normalise,
  scale,
  subtract,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { LegEnd, PassageLeg, SceneryTemplate } from "../world/scenery.ts";
import type { RailId } from "../world/track.ts";
import type { Resolver } from "./definitions.ts";

const NO_RAIL = -1 as RailId;
const SHORTEST_LEG_M = 0.1;
const LONGEST_LEG_M = 2000;
/** The cosine of the sharpest bend, of 120°. */
const SHARPEST_BEND = -0.5;
/** A leg that is steeper than this is stairs. */
const STEEPEST_RAMP = 1 / 8;

function levelWay(from: Vector, to: Vector): Vector {
  return [to[0] - from[0], 0, to[2] - from[2]];
}

/** Plumb, and across the bend from one level way to the next. */
function frameBetween(origin: Vector, before: Vector, after: Vector): Transform {
  const way = normalise(add(before, after));
  const x = scale([-way[2], 0, way[0]], 1 / dot(way, after));
  return { x, y: [0, 1, 0], z: scale(way, -1), origin };
}

function isLaidWell({ points }: Element<"passage">, runs: Vector[], problems: Problems): boolean {
  const odd = runs.findIndex((run) => length(run) < SHORTEST_LEG_M || length(run) > LONGEST_LEG_M);
  if (odd >= 0) {
    const message = msg(
      "On the map, each <point> of a <passage> must be {least} to {most:,} m from the one before",
      { least: SHORTEST_LEG_M, most: LONGEST_LEG_M },
    );
    return problems.error(points[odd + 1]!, message) ?? false;
  }
  const sharp = runs.findIndex((run, index) =>
    dot(normalise(run), normalise(runs[index - 1] ?? run)) < SHARPEST_BEND
  );
  if (sharp < 0) return true;
  const message = msg("The <passage> turns by over 120° here: make two bends of it");
  return problems.error(points[sharp]!, message) ?? false;
}

function legsOf(
  written: Element<"passage">,
  template: SceneryTemplate,
  passage: number,
  problems: Problems,
): PassageLeg[] {
  const points = written.points.map(({ x, y, z }): Vector => [x, y, z]);
  const runs = points.slice(1).map((to, index) => levelWay(points[index]!, to));
  if (!isLaidWell(written, runs, problems)) return [];
  const ways = runs.map(normalise);
  const frames = points.map((point, index) =>
    frameBetween(point, ways[index - 1] ?? ways[0]!, ways[index] ?? ways.at(-1)!)
  );
  const endOf = (end: "start" | "end"): LegEnd =>
    written.shut === end || written.shut === "both" ? "shut" : "open";

  return runs.map((run, index) => {
    const from = points[index]!;
    const to = points[index + 1]!;
    const lengthM = distance(from, to);
    const along = { tangent: normalise(subtract(to, from)), cantRad: 0 };
    const kind = Math.abs(to[1] - from[1]) > STEEPEST_RAMP * length(run) ? "stairs" : "level";
    return {
      ...template,
      rows: template.rows.filter(({ only = kind }) => only === kind),
      rail: NO_RAIL,
      fromM: 0,
      toM: lengthM,
      place: locationOf(written),
      curve: joinKnots([
        { ...along, atM: 0, position: from },
        { ...along, atM: lengthM, position: to },
      ]),
      frames: [frames[index]!, frames[index + 1]!],
      ends: [index > 0 ? "bend" : endOf("start"), index < runs.length - 1 ? "bend" : endOf("end")],
      passage,
    };
  });
}

export function linkPassages(
  all: readonly Element<"passage">[],
  templates: Resolver<"scenery", SceneryTemplate>,
  problems: Problems,
): PassageLeg[] {
  return all.filter(({ broken }) => !broken).flatMap((written, passage) => {
    const template = templates.build(written.scenery);
    return template ? legsOf(written, template, passage, problems) : [];
  });
}
