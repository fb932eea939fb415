import {
  clamp,
  edgesOfRings,
  isWithinEdges,
  type Point,
  RADIANS_PER_DEGREE,
} from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { Polyline } from "../../network/maths/polyline.ts";
import type { LatLon, Projection } from "../../network/maths/projection.ts";
import type { LaidRailway } from "../../network/railway/laid_railway.ts";
import type { Notes } from "../../network/survey/survey.ts";
import { areaM2, bandAlong } from "../../network/town/polygons.ts";
import { reachOf, type TownReach } from "../../network/town/reach.ts";
import type { MappedTown, Rings, TownArea, TownStreet, TownTree } from "../../network/town/town.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SourceFile } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import type { Tags } from "../read/extract.ts";
import type { KeptElements } from "../read/kept_elements.ts";
import { isMadeUp } from "../read/made_up_id.ts";
import { openScan } from "../read/open_scan.ts";
import { areasOf, isClosed, joinLines, type RingedArea } from "../read/rings.ts";
import { ELEMENT_TYPES, type ReadElement, type Scan } from "../read/scan.ts";
import { factsOf, isBuilding, isPart } from "./building_tags.ts";
import { describeTown } from "./describe_town.ts";
import { gatherTown, planPointOf } from "./gather_town.ts";
import { areaKindOf, drivenLine, isWater, riverWidthM, streetOf } from "./ground_tags.ts";
import { joinParts } from "./join_parts.ts";
import { lengthOf } from "./measures.ts";
import { type MappedFootprint, NeighbouringBuildings } from "./neighbouring_buildings.ts";
import { seaOf } from "./sea.ts";
import { shapeBuilding } from "./shape_building.ts";
import { splitStreets } from "./split_streets.ts";

/** From one node of a way to the next. */
const LONGEST_WALL_M = 2000;
const LONGEST_STRAIGHT_M = 30_000;
const DEGREE_M = 111_200;
const USUAL_TREE_M = 11;
const TREE_ROW_STEP_M = 9;
const LEAST_FOOTPRINT_M2 = 1;
/** A sea with more than this share of the town in it comes of a broken coast. */
const MOST_DROWNED_SHARE = 0.1;
const SEA_PROBES = 200;
/** A town is thickest by its railway, so its reach is narrowed by more than it is too large. */
const NARROWING = 0.8;
const LEAST_REACH_SHARE = 0.02;

function nameOf({ type, id, tags, points: [first] }: ReadElement): string {
  const place = first ? `${first.lat.toFixed(5)}, ${first.lon.toFixed(5)}` : type;
  const origin = isMadeUp(id) ? place : `${type} ${id}`;
  return tags.name ? `${tags.name.replace(/\s+/g, " ")} (${origin})` : origin;
}

function areasOfElement({ type, points, members }: ReadElement, kept: KeptElements): RingedArea[] {
  if (type !== "relation") return isClosed(points) ? [{ outer: points, holes: [] }] : [];
  return areasOf(members.map(({ type, ref, role }) => ({
    role,
    points: kept.get(type, ref)?.points ?? [],
  })));
}

function hasStrayNode(points: readonly LatLon[], longestM: number): boolean {
  return points.some(({ lat, lon }, index) => {
    const before = points[index - 1] ?? { lat, lon };
    const eastwards = (lon - before.lon) * Math.cos(lat * RADIANS_PER_DEGREE);
    return Math.hypot(lat - before.lat, eastwards) * DEGREE_M > longestM;
  });
}

function treesOf(tags: Tags, line: readonly Point[]): TownTree[] {
  const scale = clamp((lengthOf(tags.height, 80) ?? USUAL_TREE_M) / USUAL_TREE_M, 0.4, 2.5);
  if (line.length === 1) return [{ point: line[0]!, scale }];
  const row = new Polyline(line.map(([x, z]) => ({ x, z })));
  return row.stepsM(TREE_ROW_STEP_M).map((atM) => row.at(atM))
    .map(({ x, z }) => ({ point: [x, z], scale }));
}

function soundSea(coasts: readonly Point[][], dry: readonly Point[], notes: Notes): Rings[] {
  const sea = seaOf(coasts, dry);
  const edges = sea.flatMap(edgesOfRings);
  const probes = dry.filter((_, index) => index % Math.ceil(dry.length / SEA_PROBES) === 0);
  const drowned = probes.filter((point) => isWithinEdges(edges, point));
  if (drowned.length <= MOST_DROWNED_SHARE * probes.length) return sea;
  notes.changes.push(msg("The sea is left out: its coastline is broken, and would flood the town"));
  return [];
}

async function gatherWhatFits(
  scan: Scan,
  projection: Projection,
  laid: LaidRailway,
): Promise<{ kept: KeptElements; reach: TownReach }> {
  for (let share = 1; share > LEAST_REACH_SHARE;) {
    const reach = reachOf(laid, share);
    const kept = await gatherTown(scan, projection, reach);
    if (typeof kept !== "number") return { kept, reach };
    share *= NARROWING / kept;
  }
  throw new ImportError(msg("The town beside these routes is too large for a pack: choose fewer"));
}

/** What the files have round a railway. */
export async function readTown(
  files: readonly SourceFile[],
  projection: Projection,
  laid: LaidRailway,
  notes: Notes,
  task: Task,
): Promise<MappedTown> {
  const { kept, reach } = await gatherWhatFits(await openScan(files, task), projection, laid);
  const lineOf = (points: readonly LatLon[]): Point[] =>
    points.map((place) => planPointOf(projection, place));
  const wholes: MappedFootprint[] = [];
  const parts: MappedFootprint[] = [];
  const streets: TownStreet[] = [];
  const areas: TownArea[] = [];
  const waters: Rings[] = [];
  const trees: TownTree[] = [];
  const coasts: (readonly LatLon[])[] = [];

  // Relations need their ways, and after them each element can be let go as it is done.
  for (const type of ELEMENT_TYPES.toReversed()) {
    for (const id of Float64Array.from(kept.all(type).map(({ id }) => id)).sort()) {
      const element = kept.get(type, id)!;
      kept.drop(element);
      const { tags, points } = element;
      if (hasStrayNode(points, isBuilding(tags) ? LONGEST_WALL_M : LONGEST_STRAIGHT_M)) {
        const name = nameOf(element);
        notes.changes.push(
          msg("{name} is left out: one of its nodes is far from the rest", { name }),
        );
        continue;
      }
      const shapes = (): Rings[] =>
        areasOfElement(element, kept)
          .map(({ outer, holes }) => [outer, ...holes].map((ring) => lineOf(ring.slice(1))))
          .filter((rings) => areaM2(rings) >= LEAST_FOOTPRINT_M2);
      if (isBuilding(tags)) {
        const whole = { name: nameOf(element), facts: factsOf(tags) };
        (isPart(tags) ? parts : wholes).push(...shapes().map((rings) => ({ ...whole, rings })));
        continue;
      }
      const kind = areaKindOf(tags);
      if (isWater(tags)) waters.push(...shapes());
      else if (kind) areas.push(...shapes().map((rings) => ({ kind, rings })));
      if (points.length > 0 && /^tree(_row)?$/.test(tags.natural ?? "")) {
        trees.push(...treesOf(tags, lineOf(points)));
      }
      if (points.length < 2) continue;
      const street = streetOf(tags);
      const riverM = riverWidthM(tags);
      if (street) {
        streets.push({ ...street, name: nameOf(element), ...drivenLine(tags, lineOf(points)) });
      }
      if (riverM) waters.push(...bandAlong(lineOf(points), riverM / 2));
      if (tags.natural === "coastline") coasts.push(points);
    }
  }

  const footprints = joinParts(wholes, parts);
  const around = new NeighbouringBuildings(wholes);
  const dry = [...wholes.map(({ rings }) => rings[0]![0]!), ...streets.map(({ line }) => line[0]!)];
  const town = {
    buildings: footprints.map((footprint) => shapeBuilding(footprint, around)),
    streets: splitStreets(streets, (point) => reach.town.has(point)),
    areas,
    waters: [...waters, ...soundSea(joinLines(coasts, false).map(lineOf), dry, notes)],
    trees,
  };
  describeTown(town, reach, footprints, notes);
  return town;
}
