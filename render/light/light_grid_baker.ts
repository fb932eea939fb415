/** Decides which bricks of the light grid are wanted near the camera, gives them room, and bakes them. */
import {
  addScaled,
  type Bounds,
  boundsAround,
  boundsOverlap,
  curveFrame,
  distance,
  pointInFrame,
  scale,
  type Vector,
} from "../../geometry/mod.ts";
import type { Tunnels } from "../../packs/mod.ts";
import { bakeBrick, type RoofedBox } from "./bake_brick.ts";
import { ATLAS_SIZE, BRICK_M, INDEX_SIZE, PORTAL_REACH_M } from "./brick.ts";
import { type Lamp, litCorners } from "./lamp.ts";
import type { BakedBrick, LightGridUpdate } from "./light_grid_update.ts";

export interface WantedBrick {
  readonly cell: Vector;
  readonly lamps: Lamp[];
}

/** By the brick's cell. */
export type Bricks = Map<string, WantedBrick>;

const SLOT_COUNT = ATLAS_SIZE[0] * ATLAS_SIZE[1] * ATLAS_SIZE[2];

/** No more than this many light one brick, or come from one chunk, so that baking always ends soon. */
const MOST_LAMPS = 256;
const MOST_CHUNK_LAMPS = 2000;

function middleOf(cell: Vector): Vector {
  return addScaled([BRICK_M / 2, BRICK_M / 2, BRICK_M / 2], cell, BRICK_M);
}

function* cellsOver({ min, max }: Bounds): Generator<Vector> {
  const [first, last] = [min, max].map((corner) =>
    corner.map((atM) => Math.floor(atM / BRICK_M))
  ) as [number[], number[]];
  for (let x = first[0]!; x <= last[0]!; x++) {
    for (let y = first[1]!; y <= last[1]!; y++) {
      for (let z = first[2]!; z <= last[2]!; z++) yield [x, y, z];
    }
  }
}

function want(bricks: Bricks, cell: Vector, lamps: readonly Lamp[]): void {
  const key = cell.join();
  if (!bricks.has(key)) bricks.set(key, { cell, lamps: [] });
  const known = bricks.get(key)!.lamps;
  for (let at = 0; at < lamps.length && known.length < MOST_LAMPS; at++) known.push(lamps[at]!);
}

export class LightGridBaker {
  readonly #tunnels: Tunnels;
  readonly #reachM: number;
  readonly #baked = new Map<string, { cell: Vector; slot: Vector; lamps: number }>();
  #freeSlots: Vector[] = [];
  /** The furthest first. */
  #toBake: WantedBrick[] = [];

  constructor(tunnels: Tunnels, reachM: number) {
    this.#tunnels = tunnels;
    this.#reachM = reachM;
    this.reset();
  }

  reset(): void {
    const [across, high] = ATLAS_SIZE;
    this.#baked.clear();
    this.#freeSlots = Array.from(
      { length: SLOT_COUNT },
      (
        _,
        slot,
      ) => [slot % across, Math.floor(slot / across) % high, Math.floor(slot / (across * high))],
    );
  }

  /** The bricks that some lamps light, and those that some tunnel cells take up. */
  bricksOf(lamps: readonly Lamp[], cells: readonly number[]): Bricks {
    const { tree, cells: allCells } = this.#tunnels;
    const bricks: Bricks = new Map();
    for (const id of cells) {
      for (const cell of cellsOver(allCells[id]!.bounds)) want(bricks, cell, []);
    }
    for (const free of lamps.slice(0, MOST_CHUNK_LAMPS)) {
      const lit = boundsAround(litCorners(free));
      // Under cover it need light only the tunnel, and what is close by, such as a stair.
      const rooms = free.isCovered
        ? [boundsAround([free.centre], 3), ...tree.overlapping(lit).map(({ bounds }) => bounds)]
        : [];
      const lamp = free.isCovered
        ? { ...free, ceilingM: Math.max(...rooms.map(({ max }) => max[1])) }
        : free;
      for (const cell of cellsOver(lit)) {
        if (bricks.get(cell.join())?.lamps.length === MOST_LAMPS) continue;
        const box = boundsAround([middleOf(cell)], BRICK_M / 2);
        if (!free.isCovered || rooms.some((room) => boundsOverlap(room, box))) {
          want(bricks, cell, [lamp]);
        }
      }
    }
    return bricks;
  }

  bakeAgain(bricks: Bricks): void {
    for (const key of bricks.keys()) {
      if (this.#baked.has(key)) this.#baked.get(key)!.lamps = -1;
    }
  }

  /** Gives the atlases' room to the nearest bricks. */
  select(eye: Vector, sources: Iterable<Bricks>, update: LightGridUpdate): void {
    const near: Bricks = new Map();
    const mostRiseM = (INDEX_SIZE[1] / 2 - 1) * BRICK_M;
    for (const bricks of sources) {
      for (const { cell, lamps } of bricks.values()) {
        const middle = middleOf(cell);
        if (distance(middle, eye) < this.#reachM && Math.abs(middle[1] - eye[1]) < mostRiseM) {
          want(near, cell, lamps);
        }
      }
    }
    const awayM = ({ cell }: WantedBrick): number => distance(middleOf(cell), eye);
    const wanted = new Map([...near].sort((a, b) => awayM(b[1]) - awayM(a[1])).slice(-SLOT_COUNT));
    update.litM = near.size > SLOT_COUNT ? awayM(wanted.values().next().value!) : this.#reachM;
    for (const [key, { cell, slot }] of this.#baked) {
      if (wanted.has(key)) continue;
      this.#baked.delete(key);
      this.#freeSlots.push(slot);
      update.droppedBricks.push(cell);
    }
    this.#toBake = [...wanted].filter(([key, { lamps }]) =>
      this.#baked.get(key)?.lamps !== lamps.length
    )
      .map(([, brick]) => brick);
  }

  /** Nothing when all are done. */
  bakeNext(): BakedBrick | undefined {
    const brick = this.#toBake.pop();
    if (!brick) return undefined;
    const { cell, lamps } = brick;
    const slot = this.#baked.get(cell.join())?.slot ?? this.#freeSlots.pop()!;
    this.#baked.set(cell.join(), { cell, slot, lamps: lamps.length });

    const { tree, portals } = this.#tunnels;
    const box = boundsAround([middleOf(cell)], BRICK_M / 2 + 2);
    const roofs = tree.overlapping(box).map(({ bore, fromM, toM, corners }): RoofedBox => {
      const frame = curveFrame(bore.curve, (fromM + toM) / 2, true);
      return {
        frame,
        bounds: boundsAround(corners.map((corner) => pointInFrame(frame, corner)), 1.2),
      };
    });
    const openings = portals.near(middleOf(cell), PORTAL_REACH_M + BRICK_M).map(({ centre }) =>
      centre
    );
    return { cell, slot, ...bakeBrick(scale(cell, BRICK_M), lamps, roofs, openings) };
  }
}
