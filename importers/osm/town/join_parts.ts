import {
  boxAround,
  edgesOfRings,
  isWithinEdges,
  meanPoint,
  squareAbout,
  triangulateRings,
} from "../../../geometry/mod.ts";
import { PlanGrid } from "../../network/town/plan_grid.ts";
import { areaM2, difference, grown } from "../../network/town/polygons.ts";
import { STOREY_M } from "./building_tags.ts";
import type { MappedFootprint } from "./neighbouring_buildings.ts";

const CELL_M = 128;
/** What its parts leave of a building is kept where it is wider than twice this. */
const SLIVER_M = 1;
/** A taller part stands this much inside a lower one that it overlaps, so that their walls do not flicker. */
const INSET_M = 0.15;
const MOST_INSETS = 3;

function topM({ facts }: MappedFootprint): number {
  return facts.totalM ?? (facts.floors ?? 0) * STOREY_M;
}

function holds({ rings }: MappedFootprint, other: MappedFootprint): boolean {
  const inner = triangulateRings(other.rings)[0] ?? other.rings[0]!;
  return isWithinEdges(edgesOfRings(rings), meanPoint(inner));
}

function assembled(
  building: MappedFootprint,
  given: readonly MappedFootprint[],
): MappedFootprint[] {
  const floorAt = meanPoint(building.rings[0]!);
  const { use, kind, year, colour, roofColour, totalM, floors } = building.facts;
  const parts = given.map((part) => ({
    ...part,
    name: building.name,
    floorAt,
    facts: {
      ...part.facts,
      ...topM(part) === 0 && { totalM, floors },
      use: part.facts.use ?? use,
      kind: part.facts.kind ?? kind,
      year: part.facts.year ?? year,
      colour: part.facts.colour ?? colour,
      roofColour: part.facts.roofColour ?? roofColour,
    },
  })).sort((a, b) => topM(a) - topM(b));
  const stepped = parts.flatMap((part, index) => {
    const below = parts.slice(0, index)
      .filter((other) => topM(other) > (part.facts.baseM ?? 0) && holds(other, part));
    if (below.length === 0) return part;
    return grown([part.rings], -INSET_M * Math.min(below.length, MOST_INSETS))
      .map((rings) => ({ ...part, rings }));
  });
  const left = difference([building.rings], parts.map(({ rings }) => rings))
    .filter((rings) => grown([rings], -SLIVER_M).length > 0);
  // A building's own height is that of its highest part, so the rest of it is taken to be low.
  const isOfPart = topM(building) > 0 && topM(building) <= topM(parts.at(-1)!) &&
    topM(parts[0]!) < topM(building);
  const facts = isOfPart
    ? { use, kind, year, colour, roofColour, totalM: topM(parts[0]!) || undefined }
    : building.facts;
  return [...stepped, ...left.map((rings) => ({ ...building, rings, facts, floorAt }))];
}

/** Puts its parts in the place of each building that has any. They take its look and its floor. */
export function joinParts(
  buildings: readonly MappedFootprint[],
  parts: readonly MappedFootprint[],
): MappedFootprint[] {
  if (parts.length === 0) return [...buildings];
  const grid = new PlanGrid<MappedFootprint>(CELL_M);
  for (const building of buildings) grid.add(building, boxAround(building.rings[0]!));
  const byOwner = Map.groupBy(
    parts,
    (part) =>
      grid.meeting(squareAbout(meanPoint(part.rings[0]!), 0))
        .filter((building) => holds(building, part))
        .sort((a, b) => areaM2(a.rings) - areaM2(b.rings))[0],
  );
  return [
    ...buildings.flatMap((building) => {
      const own = byOwner.get(building);
      return own ? assembled(building, own) : building;
    }),
    ...byOwner.get(undefined) ?? [],
  ];
}
