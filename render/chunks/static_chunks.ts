/** Shares out all that is laid along the track, or stands by itself, among chunks. Nothing is built yet. */
import {
  abreastM,
  type Bounds,
  boundsAround,
  boundsCentre,
  boundsCorners,
  distance,
  emptyBounds,
  growBounds,
  IDENTITY,
  joinBounds,
  length,
  relativeTo,
  type Vector,
} from "../../geometry/mod.ts";
import {
  boundsAlong,
  type Cell,
  instanceCount,
  type Instances,
  instanceTransform,
  layAlong,
  layLeg,
  ModelMeasurer,
  type RailStretch,
  type ScenerySink,
  type SceneryTemplate,
  sinkAmong,
  stretchesOutside,
  type Tunnels,
  wholeRails,
  withoutMovers,
} from "../../packs/mod.ts";
import { SKY_COVER, type SkyCover } from "../batching/batch_data.ts";
import type { Batcher } from "../batching/batcher.ts";
import type { PlacedModel } from "../batching/placed_model.ts";
import type { Chunk } from "./chunk.ts";
import { flattenSunken } from "./flatten_sunken.ts";
import type { StaticWorld } from "./static_world.ts";

/** Longer chunks mean fewer draw calls, but more that is drawn out of sight, or in needless detail. */
const CHUNK_M = 100;
const SQUARE_M = 160;
/** A chunk is drawn in the detail of its nearest corner. So one with this much track, as in a depot, has none of its small parts. */
const CROWDED_M = 700;
const LEAST_WHEN_CROWDED_M = 0.3;
/** A thing this close to a tunnel's wall belongs in the tunnel. */
const WALL_M = 1.5;

/** Whether the ground hides a tunnel cell from the open air. */
export type IsBuried = (cell: Cell) => boolean;

/** Where something stands. */
interface Site {
  readonly bounds: Bounds;
  readonly cover: SkyCover;
  readonly cells: readonly Cell[];
  /** The cell whose chunk it joins. */
  readonly home?: Cell;
}

interface Member extends Site, Pick<Chunk, "key" | "sizeM" | "models"> {
  /** How much track in the open it is. */
  readonly trackM?: number;
  fill(batcher: Batcher, origin: Vector, isCrowded: boolean): void;
}

function reachOf({ sweeps, rows }: SceneryTemplate, measurer: ModelMeasurer): number {
  const corners = rows.map(({ model }) => measurer.ownBox(model))
    .map(({ min, max }) =>
      length([Math.max(-min[0], max[0]), Math.max(-min[1], max[1]), Math.max(-min[2], max[2])])
    );
  return sweeps.flatMap(({ profile }) => profile.points).map(([x, y]) => length([x, y, 0]))
    .concat(corners).reduce((most, reachM) => Math.max(most, reachM), 0);
}

function* cutAtChunks({ rail, fromM, toM }: RailStretch): Generator<RailStretch> {
  for (let index = Math.floor(fromM / CHUNK_M); index * CHUNK_M < toM; index++) {
    yield {
      rail,
      fromM: Math.max(fromM, index * CHUNK_M),
      toM: Math.min(toM, (index + 1) * CHUNK_M),
    };
  }
}

/** What moves is drawn by the page. */
function stillSink(batcher: Batcher, isCrowded: boolean): ScenerySink {
  return {
    isBare: batcher.isBare,
    addTriangles: (...swept) => batcher.addTriangles(...swept),
    addModel: (model, frame, along) => {
      const still = withoutMovers(model);
      batcher.addModel(isCrowded ? flattenSunken(still) : still, frame, along);
    },
  };
}

function railMembers(
  { track, scenery }: StaticWorld,
  tunnels: Tunnels,
  measurer: ModelMeasurer,
): Member[] {
  const reaches = new Map<SceneryTemplate["rows"], number>();
  for (const laid of scenery) {
    if (!reaches.has(laid.rows)) reaches.set(laid.rows, reachOf(laid, measurer));
  }
  const byRail = Map.groupBy(scenery, ({ rail }) => rail);
  return wholeRails(track).flatMap((whole) => {
    const onRail = byRail.get(whole.rail) ?? [];
    const open = stretchesOutside(whole, onRail.filter(({ enclosed }) => enclosed));
    const memberOf = (piece: RailStretch, cover: SkyCover): Member => {
      const laid = onRail.filter(({ fromM, toM }) => fromM < piece.toM && piece.fromM < toM);
      const sizeM = laid.reduce((most, { rows }) => Math.max(most, reaches.get(rows)!), 1);
      const isCovered = cover === SKY_COVER.covered;
      const around = isCovered
        ? tunnels.cellsAt(tunnels.middleAt({ ...piece, atM: (piece.fromM + piece.toM) / 2 }))
        : [];
      const site = {
        bounds: boundsAlong(track, piece, sizeM),
        cover,
        cells: (isCovered ? tunnels.tree.overlapping(boundsAlong(track, piece, 0)) : [])
          .filter(({ rail, fromM, toM }) =>
            rail === piece.rail && fromM < piece.toM && piece.fromM < toM
          ),
        home: around.sort((a, b) => a.bore.order - b.bore.order)[0],
      };
      return {
        ...site,
        key: chunkKeyOf(site),
        trackM: isCovered ? 0 : piece.toM - piece.fromM,
        sizeM,
        models: laid.flatMap(({ rows }) => rows.map(({ model }) => model)),
        fill: (batcher, origin, isCrowded) =>
          laid.forEach((each) =>
            layAlong(stillSink(batcher, isCrowded), each, piece, tunnels, origin)
          ),
      };
    };
    return [
      ...open.flatMap((stretch) => [...cutAtChunks(stretch)]).map((piece) =>
        memberOf(piece, SKY_COVER.open)
      ),
      ...stretchesOutside(whole, open).flatMap((stretch) => [...cutAtChunks(stretch)])
        .map((piece) => memberOf(piece, SKY_COVER.covered)),
    ];
  });
}

function passageMembers(tunnels: Tunnels): Member[] {
  const cellsOf = Map.groupBy(tunnels.cells, ({ bore }) => bore.leg);
  return tunnels.legs.search(() => true).map((space) => {
    const { leg, bounds } = space;
    const cells = cellsOf.get(leg) ?? [];
    const cover = leg.enclosed ? SKY_COVER.covered : SKY_COVER.open;
    const site = { bounds, cover, cells, home: cells[0] };
    return {
      ...site,
      key: chunkKeyOf(site),
      sizeM: distance(bounds.min, bounds.max) / 2,
      models: leg.rows.map(({ model }) => model),
      fill: (batcher, origin) => layLeg(stillSink(batcher, false), space, tunnels, origin),
    };
  });
}

function siteOf(bounds: Bounds, origin: Vector, tunnels: Tunnels): Site {
  const { min, max } = bounds;
  const cells = tunnels.tree.overlapping(boundsAround([min, max], WALL_M));
  const isPortal = cells.length > 0 && tunnels.portals.near(origin, 2 * WALL_M).length > 0;
  const home = isPortal || cells.length === 0
    ? undefined
    : tunnels.cellsAt(origin, WALL_M)[0] ?? tunnels.cellsAt(boundsCentre(bounds))[0];
  return {
    bounds,
    cover: home
      ? SKY_COVER.covered
      : isPortal || cells.length === 0
      ? SKY_COVER.open
      : SKY_COVER.unknown,
    cells: isPortal ? [] : cells,
    home,
  };
}

function chunkKeyOf({ home, bounds, cover }: Site): string {
  const middle = boundsCentre(bounds);
  if (!home) {
    return `open ${cover} ${Math.round(middle[0] / SQUARE_M)} ${Math.round(middle[2] / SQUARE_M)}`;
  }
  if (home.bore.leg) return `passage ${home.bore.leg.passage}`;
  const atM = abreastM(home.bore.curve, home.fromM, middle);
  return `covered ${home.rail} ${Math.floor(atM / CHUNK_M)}`;
}

function placedMember(
  { model, transform, isFixture }: PlacedModel,
  tunnels: Tunnels,
  measurer: ModelMeasurer,
): Member {
  const { min, max } = measurer.boxAround(model, transform);
  const site = siteOf(boundsAround([min, max]), transform.origin, tunnels);
  return {
    ...site,
    key: chunkKeyOf(site),
    sizeM: distance(min, max) / 2,
    models: [model],
    fill(batcher, origin): void {
      const whole = stillSink(batcher, false);
      const sink = isFixture ? sinkAmong(whole, tunnels.legs, site.bounds, origin) : whole;
      sink.addModel(model, relativeTo(transform, origin), { atM: 0 });
    },
  };
}

/** One for each chunk that any of them are in. There may be very many, so only their numbers are kept. */
function instanceMembers(
  instances: Instances,
  tunnels: Tunnels,
  measurer: ModelMeasurer,
): Member[] {
  const { model } = instances;
  const box = measurer.measure(model, IDENTITY);
  const corners = boundsCorners(box);
  const placed = Array.from({ length: instanceCount(instances) }, (_, index) => {
    const transform = instanceTransform(instances, index);
    const bounds = emptyBounds();
    growBounds(bounds, corners, transform);
    return { index, site: siteOf(bounds, transform.origin, tunnels) };
  });
  const grouped = Map.groupBy(placed, ({ site }) => chunkKeyOf(site));
  return Array.from(grouped, ([key, group]) => ({
    key,
    bounds: joinBounds(group.map(({ site }) => site.bounds)),
    cover: group[0]!.site.cover,
    cells: group.flatMap(({ site }) => site.cells),
    home: group[0]!.site.home,
    sizeM: distance(box.min, box.max) / 2,
    models: [model],
    fill: fillWithInstances(instances, group.map(({ index }) => index)),
  }));
}

function fillWithInstances(instances: Instances, indexes: readonly number[]): Member["fill"] {
  return (batcher, origin) => {
    const model = withoutMovers(instances.model);
    for (const index of indexes) {
      batcher.addModel(model, relativeTo(instanceTransform(instances, index), origin));
    }
  };
}

export function staticChunks(
  staticWorld: StaticWorld,
  tunnels: Tunnels,
  isBuried: IsBuried,
): Chunk[] {
  const measurer = new ModelMeasurer(staticWorld.meshes);
  const members = [
    ...railMembers(staticWorld, tunnels, measurer),
    ...passageMembers(tunnels),
    ...staticWorld.placed.map((placed) => placedMember(placed, tunnels, measurer)),
    ...staticWorld.instances.flatMap((instances) => instanceMembers(instances, tunnels, measurer)),
  ];
  const grouped = Map.groupBy(members, ({ key }) => key);
  return Array.from(grouped, ([key, group]): Chunk => {
    const bounds = joinBounds(group.map((member) => member.bounds));
    const cells = [...new Set(group.flatMap((member) => member.cells))];
    const origin = boundsCentre(bounds);
    return {
      key,
      origin,
      bounds,
      isOpen: group.some(({ home }) => !home) || !cells.every(isBuried),
      cells: cells.map(({ id }) => id),
      sizeM: group.reduce((most, { sizeM }) => Math.max(most, sizeM), 0),
      models: group.flatMap(({ models }) => models),
      fill(batcher): void {
        // Much more is in sight at once in the open, so there a draw call is worth more than a quicker shader.
        batcher.isOneMaterial = group.every(({ home }) => !home);
        const isCrowded = group.reduce((sum, { trackM = 0 }) => sum + trackM, 0) > CROWDED_M;
        for (const { cover, trackM, fill } of group) {
          batcher.leastSizeM = isCrowded && trackM ? LEAST_WHEN_CROWDED_M : 0;
          batcher.cover = cover;
          fill(batcher, origin, isCrowded);
        }
      },
    };
  });
}
