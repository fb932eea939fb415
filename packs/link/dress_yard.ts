/** Lays a yard's scenery: its ground, its edges, its sheds and its wash. */
import { curveFrame, scale } from "../../geometry/mod.ts";
import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import {
  EMPTY_TEMPLATE,
  type Scenery,
  type SceneryTemplate,
  withModels,
} from "../world/scenery.ts";
import type { RailStretch } from "../world/track.ts";
import type { Entity } from "../world/world.ts";
import { mirroredTemplate, offsetTemplate, widenedTemplate } from "./scenery_resolver.ts";
import type { SignWriter } from "./sign_writer.ts";
import type { RailPlaces } from "./track/rail_places.ts";
import { type PlacedYard, stretchesOfYard } from "./depot/place_yard.ts";
import { BAY_M, type DepotLooks } from "./depot/plain_looks.ts";

export interface DressingContext {
  readonly places: RailPlaces;
  readonly signs: SignWriter;
  /** What is laid along the line. */
  readonly scenery: readonly Scenery[];
  readonly problems: Problems;
}

/** A road's signal stands this far outside the shed's door. */
const BEFORE_DOOR_M = 3;

function conductorOf({ sweeps, rows }: SceneryTemplate): SceneryTemplate | undefined {
  const parts = {
    sweeps: sweeps.filter(({ isConductor }) => isConductor),
    rows: rows.filter(({ isConductor }) => isConductor),
  };
  return parts.sweeps.length + parts.rows.length > 0 ? { ...EMPTY_TEMPLATE, ...parts } : undefined;
}

/** The pictures of the line's conductor rail, where the yard leaves it. */
function lineConductors({ junction }: PlacedYard, scenery: readonly Scenery[]): SceneryTemplate[] {
  const atJunction = scenery.filter(({ rail, fromM, toM }) =>
    rail === junction.rail && fromM <= junction.atM && junction.atM <= toM
  );
  return atJunction.flatMap((laid) => conductorOf(laid) ?? []).slice(0, 1);
}

/** The sheds that can be built, each as the indexes of its first and last roads. */
function shedsOf({ written, roads }: PlacedYard, problems: Problems): [number, number][] {
  let freeFrom = 1;
  return written.sheds.toSorted((a, b) => a.first - b.first).flatMap(
    (shed: Element<"depotShed">): [number, number][] => {
      const { first, last = roads.length } = shed;
      if (first < freeFrom || first > last || last > roads.length) {
        const message = msg(
          "This <shed> has no roads of its own to cover: expected some from {least} to {most}, found {first} to {last}",
          { least: freeFrom, most: roads.length, first, last },
        );
        return problems.error(shed, message) ?? [];
      }
      freeFrom = last + 1;
      return [[first - 1, last - 1]];
    },
  );
}

/** In a yard, the end that trains come in by is a portal, and the other a dead end. */
function fixturesOf(scenery: Scenery, places: RailPlaces): Entity[] {
  const { rail, fromM, toM, place } = scenery;
  const ends = [{ kind: "portal", atM: fromM, way: -1 }, { kind: "dead-end", atM: toM, way: 1 }];
  return scenery.fixtures.flatMap(({ model, at }) =>
    ends.filter(({ kind }) => at === kind || at === "end").map(({ atM, way }): Entity => {
      const frame = curveFrame(places.curve(rail), atM, true);
      const transform = { ...frame, z: scale(frame.z, way) };
      return { type: "static", model, transform, place, beside: { rails: [rail] } };
    })
  );
}

/** `own` is what its `<scenery>` children lay along every rail. */
export function dressYard(
  yard: PlacedYard,
  looks: DepotLooks,
  own: readonly SceneryTemplate[],
  { places, signs, scenery: onLine, problems }: DressingContext,
): { scenery: Scenery[]; fixtures: Entity[] } {
  const { written, approaches, roads, wash } = yard;
  const scenery: Scenery[] = [];
  const lay = (template: SceneryTemplate, stretch: RailStretch, road?: number): void => {
    const words = { station: written.name, road: road === undefined ? "" : String(road + 1) };
    const signed = withModels(template, (model) => signs.write(model, { words }));
    scenery.push({ ...signed, ...stretch, place: locationOf(written) });
  };

  const everywhere = [looks["depot-track"], ...own];
  if (!everywhere.some(conductorOf)) everywhere.push(...lineConductors(yard, onLine));
  for (const stretch of stretchesOfYard(yard)) {
    for (const template of everywhere) lay(template, stretch);
  }

  for (const outermost of [approaches, roads]) {
    lay(mirroredTemplate(looks["depot-edge"]), outermost[0]!);
    lay(looks["depot-edge"], outermost.at(-1)!);
  }

  const bay = widenedTemplate(looks["depot-shed"], written.spacing / BAY_M);
  const wall = offsetTemplate(looks["depot-shed-wall"], (written.spacing - BAY_M) / 2);
  const covered = (road: number): RailStretch => ({ ...roads[road]!, fromM: BEFORE_DOOR_M });
  for (const [first, last] of shedsOf(yard, problems)) {
    for (let road = first; road <= last; road++) lay(bay, covered(road), road);
    lay(mirroredTemplate(wall), covered(first), first);
    lay(wall, covered(last), last);
  }

  if (wash) lay(looks["depot-wash"], wash);
  return { scenery, fixtures: scenery.flatMap((laid) => fixturesOf(laid, places)) };
}
