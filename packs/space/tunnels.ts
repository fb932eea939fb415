/**
 * The space under enclosed scenery. A *bore* is the convex outline round one scenery's sweeps, and a
 * *cell* is a short length of it. A *portal* is where a bore opens to daylight.
 */
import {
  type Bounds,
  boundsAround,
  BoundsTree,
  convexHull,
  CrossSection,
  type Curve,
  curveFrame,
  depthInHullM,
  type Point,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { PassageLeg, Scenery, SceneryEnd } from "../world/scenery.ts";
import type { RailPlace, RailStretch, Track } from "../world/track.ts";
import type { World } from "../world/world.ts";
import { type LegSpace, spaceOfLeg } from "./hollows.ts";
import { piecesOf, type TrackIndex, trackIndexOf } from "./track_index.ts";

export interface Bore {
  readonly scenery: Scenery;
  /** What it lies along. */
  readonly curve: Curve;
  /** The same as its scenery, if that is of a passage. Its cells are then on no rail. */
  readonly leg?: PassageLeg;
  /** Its place among the world's scenery. Where two walls coincide, the earlier stands. */
  readonly order: number;
  readonly hull: readonly Point[];
  /** False for cover that has no walls of its own. */
  readonly isWalled: boolean;
  readonly upright: boolean;
}

export interface Cell extends RailStretch {
  readonly id: number;
  readonly bore: Bore;
  /** Of the box round it: four at its start, and four at its end. */
  readonly corners: readonly Vector[];
  readonly bounds: Bounds;
}

export interface Portal extends RailPlace {
  readonly cell: Cell;
  /** 1 if daylight lies towards growing `at`, and −1 if the other way. */
  readonly way: number;
  readonly centre: Vector;
  readonly bounds: Bounds;
}

const CELL_M = 20;
/** A bore takes in at least the train, so that walls on one side only still make a space. */
const TRAIN_SPACE: readonly Point[] = [[-1, -0.3], [1, -0.3], [1.4, 3], [0, 3.6], [-1.4, 3]];
/** Of the way up a train. */
export const BORE_MIDDLE: Point = [0, 1.8];
/** A gap in the cover shorter than this is a seam, and lets no daylight in. */
const SEAM_M = 1.5;

const across = new CrossSection();
const hulls = new WeakMap<Scenery["sweeps"], readonly Point[]>();

function hullOf({ sweeps }: Scenery): readonly Point[] {
  const hull = hulls.get(sweeps) ??
    convexHull([...TRAIN_SPACE, ...sweeps.flatMap(({ profile }) => profile.points)]);
  hulls.set(sweeps, hull);
  return hull;
}

function cellsOf(bore: Bore, firstId: number): Cell[] {
  const { min, max } = boundsAround(bore.hull.map(([x, y]) => [x, y, 0]), 0.3);
  const cornersAt = (atM: number): Vector[] => {
    across.moveTo(bore.curve, atM, bore.upright);
    return [
      across.pointAt(min[0], min[1]),
      across.pointAt(min[0], max[1]),
      across.pointAt(max[0], min[1]),
      across.pointAt(max[0], max[1]),
    ];
  };
  const whole = stretchOfBore(bore);
  let last = cornersAt(whole.fromM);
  return piecesOf(whole, CELL_M).map(({ rail, fromM, toM }, index) => {
    const first = last;
    last = cornersAt(toM);
    const corners = first.concat(last);
    return {
      rail,
      fromM,
      toM,
      id: firstId + index,
      bore,
      corners,
      bounds: boundsAround(corners, 0.5),
    };
  });
}

/** At a bend, a leg's outer wall runs on past its middle. */
function stretchOfBore({ scenery, leg, hull }: Bore): RailStretch {
  if (!leg) return scenery;
  const halfM = hull.reduce((most, [x]) => Math.max(most, Math.abs(x)), 0);
  const pastM = (end: number): number => leg.ends[end] === "bend" ? halfM : 0;
  return { rail: leg.rail, fromM: leg.fromM - pastM(0), toM: leg.toM + pastM(1) };
}

export class Tunnels {
  readonly track: Track;
  readonly bores: readonly Bore[];
  readonly cells: readonly Cell[];
  readonly tree: BoundsTree<Cell>;
  /** Those of all passages, enclosed or not. */
  readonly legs: BoundsTree<LegSpace>;
  #doors: BoundsTree<Portal> | undefined;
  #index: TrackIndex | undefined;
  #portals: BoundsTree<Portal> | undefined;

  constructor(track: Track, scenery: readonly Scenery[], passages: readonly PassageLeg[] = []) {
    this.track = track;
    const spaces = passages.map(spaceOfLeg).filter(({ hull }) => hull.length > 2);
    this.legs = new BoundsTree(spaces);
    const onRails = scenery.filter(({ enclosed, fromM, toM }) => enclosed && toM > fromM).map((
      laid,
      order,
    ): Bore => ({
      scenery: laid,
      curve: track.rails[laid.rail]!.curve,
      order,
      hull: hullOf(laid),
      isWalled: laid.sweeps.length > 0,
      upright: laid.sweeps[0]?.upright ?? false,
    }));
    const onFoot = spaces.filter(({ leg }) => leg.enclosed).map(({ leg, hull }, index): Bore => ({
      scenery: leg,
      curve: leg.curve,
      leg,
      order: onRails.length + index,
      hull,
      isWalled: true,
      upright: true,
    }));
    this.bores = [...onRails, ...onFoot];
    const cells: Cell[] = [];
    for (const bore of this.bores) for (const cell of cellsOf(bore, cells.length)) cells.push(cell);
    this.cells = cells;
    this.tree = new BoundsTree(this.cells);
  }

  get index(): TrackIndex {
    return this.#index ??= trackIndexOf(this.track);
  }

  get portals(): BoundsTree<Portal> {
    return this.#portals ??= new BoundsTree(this.cells.flatMap((cell) => {
      const { rail, fromM, toM, bore: { scenery, leg } } = cell;
      if (leg) return [];
      return [{ atM: fromM, way: -1 }, { atM: toM, way: 1 }].flatMap(({ atM, way }) => {
        const isEnd = atM === (way < 0 ? scenery.fromM : scenery.toM);
        if (!isEnd || this.beyond({ rail, atM }, way) !== "portal") return [];
        const centre = this.middleAt({ rail, atM });
        return { rail, atM, way, cell, centre, bounds: boundsAround([centre]) };
      });
    }));
  }

  /** Where enclosed passages open to daylight. They are seen through, but let in little light. */
  get doors(): BoundsTree<Portal> {
    return this.#doors ??= new BoundsTree(this.cells.flatMap((cell) => {
      const { rail, fromM, toM, bore: { leg, curve } } = cell;
      return [{ atM: fromM, way: -1 }, { atM: toM, way: 1 }].flatMap(({ atM, way }, end) => {
        if (leg?.ends[end] !== "open" || atM !== (way < 0 ? leg.fromM : leg.toM)) return [];
        const centre = transformPoint(curveFrame(curve, atM + way * SEAM_M / 2), [0, 1, 0]);
        if (this.cellsAt(centre).length > 0) return [];
        return { rail, atM, way, cell, centre, bounds: boundsAround([centre]) };
      });
    }));
  }

  /** Halfway up a train at a place. */
  middleAt({ rail, atM }: RailPlace): Vector {
    return transformPoint(curveFrame(this.track.rails[rail]!.curve, atM), [...BORE_MIDDLE, 0]);
  }

  /** How far inside a cell's walls a point is. It is `-Infinity` more than `overhangM` beyond its ends. */
  depthM(cell: Cell, point: Vector, overhangM = 0): number {
    const { fromM, toM, bore } = cell;
    across.find(bore.curve, (fromM + toM) / 2, point, bore.upright);
    const { atM, rightM, upM } = across;
    if (!(atM >= fromM - overhangM - 1e-4 && atM < toM + overhangM + 1e-4)) return -Infinity;
    return depthInHullM(bore.hull, [rightM, upM]);
  }

  /** The cells that a point is in, or within `marginM` of. */
  cellsAt(point: Vector, marginM = 0): Cell[] {
    return this.tree.near(point, marginM).filter((cell) =>
      this.depthM(cell, point, marginM) >= -marginM
    );
  }

  /** What there is just past a place on a rail. */
  beyond({ rail, atM }: RailPlace, way: number): SceneryEnd {
    const probeM = atM + way * SEAM_M;
    const probe = this.middleAt({ rail, atM: probeM });
    if (this.cellsAt(probe).length > 0) return "inside";
    const isOnRail = probeM > 0 && probeM < this.track.rails[rail]!.curve.lengthM;
    const runsOn = isOnRail ||
      this.index.abreastOf(probe, 3).some(({ rightM }) => Math.abs(rightM) < 0.5);
    return runsOn ? "portal" : "dead-end";
  }
}

const known = new WeakMap<readonly Scenery[], Tunnels>();

/** Those of a world, made once for all who ask. */
export function tunnelsOf(
  { track, scenery, passages }: Pick<World, "track" | "scenery" | "passages">,
): Tunnels {
  if (known.get(scenery)?.track !== track) {
    known.set(scenery, new Tunnels(track, scenery, passages));
  }
  return known.get(scenery)!;
}
