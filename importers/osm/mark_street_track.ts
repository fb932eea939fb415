/** Finds which track of trams and light rail runs along a road, where its own tags do not say. */
import { Polyline } from "../network/maths/polyline.ts";
import { type LatLon, Projection } from "../network/maths/projection.ts";
import type { SourceFile } from "../source/source_file.ts";
import type { Task } from "../source/task.ts";
import { saidInStreet, trackModeOf, traitsOf } from "./graph/tags.ts";
import { MapGraph, nodeAt, railWayOf } from "./graph/map_graph.ts";
import { type Extract, keyOf, type OsmElement } from "./read/extract.ts";
import { KeptElements } from "./read/kept_elements.ts";
import { IdTable } from "./read/id_table.ts";
import { openScan } from "./read/open_scan.ts";
import type { ReadElement } from "./read/scan.ts";

const ROADS =
  /^((trunk|primary|secondary|tertiary)(_link)?|unclassified|residential|living_street|pedestrian|busway)$/;
/** From the middle of the road. Light rail that is further off has a fenced way beside it. */
const ALONG_M = { "tram": 11, "light-rail": 6 };
const PARALLEL_COSINE = 0.8;
const STREET_SHARE = 0.4;
/** A shorter way is a curve or a switch in a square, and may lie any way to the roads this near it. */
const SHORT_M = 80;
const SQUARE_M = 25;
const SAMPLE_M = 15;
/** Roads are looked for in the cells that track is in and those round them, of this many to a degree. */
const CELLS_PER_DEGREE = 500;

function isInDoubt({ type, tags, points }: OsmElement): boolean {
  const mode = trackModeOf(tags);
  return type === "way" && points.length > 1 && (mode === "tram" || mode === "light-rail") &&
    saidInStreet(tags) === undefined && traitsOf(tags, mode).level !== "tunnel";
}

function cellOf(lat: number, lon: number): number {
  return Math.round(lat * CELLS_PER_DEGREE) * 1000 * CELLS_PER_DEGREE +
    Math.round(lon * CELLS_PER_DEGREE);
}

async function roadsNear(
  places: readonly LatLon[],
  files: readonly SourceFile[],
  task: Task,
): Promise<ReadElement[]> {
  const offsets = [-1, 0, 1].map((cells) => cells / CELLS_PER_DEGREE);
  const cells = new Set<number>();
  for (const { lat, lon } of places) {
    for (const north of offsets) {
      for (const east of offsets) cells.add(cellOf(lat + north, lon + east));
    }
  }
  const scan = await openScan(files, task);
  const near = new IdTable();
  const hasNode = (id: number): boolean => near.slotOf(id) >= 0;
  await scan({
    types: ["node"],
    place(id, lat, lon): void {
      if (cells.has(cellOf(lat, lon))) near.add(id);
    },
  });
  const kept = new KeptElements(scan);
  await scan({
    types: ["way"],
    keys: new Set(["highway"]),
    hasNode,
    visit(way): void {
      const isNear = way.nodes.some(hasNode) ||
        way.points.some(({ lat, lon }) => cells.has(cellOf(lat, lon)));
      if (isNear && ROADS.test(way.tags.highway ?? "") && way.tags.tunnel !== "yes") {
        kept.keep({ ...way, tags: {} });
      }
    },
  });
  await kept.placeNodes();
  return kept.all("way").toArray();
}

/** The extract, with `embedded` on each such way. Files with no roads by the track leave it as it is. */
export async function markStreetTrack(
  extract: Extract,
  files: readonly SourceFile[],
  task: Task,
): Promise<Extract> {
  const ways = [...extract.values()].filter(isInDoubt);
  const places = ways.flatMap(({ points }) => points);
  const roads = ways.length > 0 ? await roadsNear(places, files, task) : [];
  if (roads.length === 0) return extract;
  const projection = new Projection(places);
  const graph = new MapGraph();
  const road = railWayOf({}, "tram");
  for (const { points } of roads) {
    graph.add(points.map((point) => nodeAt(projection.project(point))), road);
  }

  const marked = new Map(extract);
  for (const way of ways) {
    const line = new Polyline(way.points.map((point) => projection.project(point)));
    const isTram = trackModeOf(way.tags) === "tram";
    const isShort = isTram && line.lengthM < SHORT_M;
    const placesM = line.stepsM(SAMPLE_M);
    const along = placesM.filter((atM) =>
      graph.near(line.at(atM), isShort ? SQUARE_M : ALONG_M[isTram ? "tram" : "light-rail"]).some((
        { step },
      ) =>
        isShort ||
        Math.abs(Math.cos(step.headingRad - line.headingAt(atM, SAMPLE_M))) > PARALLEL_COSINE
      )
    );
    const embedded = along.length >= STREET_SHARE * placesM.length ? "yes" : "no";
    marked.set(keyOf(way.type, way.id), { ...way, tags: { ...way.tags, embedded } });
  }
  return marked;
}
