/** Where the conductors are as they are drawn, and where each breaks off. */
import {
  type Bounds,
  BoundsTree,
  curveFrame,
  distance,
  type Point,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import {
  boundsAlong,
  type Conductor,
  piecesOf,
  type RailStretch,
  type Track,
  trackClipTest,
  trackIndexOf,
  type World,
} from "../../packs/mod.ts";

/** A place along a conductor. */
export interface ConductorPoint {
  readonly kind: Conductor["kind"];
  /** Of the track there. */
  readonly frame: Transform;
  /** Where a shoe touches it. A wire's height is that of each train's pantograph. */
  readonly contact: Vector;
  /** 1 if there is no more of it further along its rail, −1 if there is none before, and else 0. */
  readonly end: number;
}

interface Run extends RailStretch {
  readonly kind: Conductor["kind"];
  /** To the right of the track's middle, and above its rails. */
  readonly offsetM: Point;
  /** It gives way to any other track. */
  readonly hasGaps: boolean;
}

interface Block {
  readonly run: Run;
  readonly stretch: RailStretch;
  readonly bounds: Bounds;
  points?: readonly ConductorPoint[];
}

const BLOCK_M = 40;
const STEP_M = 1;
/** For a conductor rail that is live, but that no scenery pictures. */
const USUAL_OFFSET_M: Point = [-1.35, 0.2];
/** Two ends this near each other are a joint. */
const JOINT_M = 0.75;

function runsOf({ scenery, conductors = [] }: Pick<World, "scenery" | "conductors">): Run[] {
  const pictured = scenery.flatMap(({ sweeps, rail, fromM, toM }): Run | [] => {
    const sweep = sweeps.find(({ isConductor }) => isConductor);
    if (!sweep) return [];
    const { points } = sweep.profile;
    const rightM = points.reduce((sum, [x]) => sum + x, 0) / points.length;
    const upM = Math.max(...points.map(([, y]) => y));
    return { kind: "rail", rail, fromM, toM, offsetM: [rightM, upM], hasGaps: !!sweep.hasGaps };
  });
  const bare = conductors.filter(({ kind }) => kind === "wire" || pictured.length === 0);
  return [
    ...pictured,
    ...bare.map((live): Run => ({
      ...live,
      offsetM: live.kind === "rail" ? USUAL_OFFSET_M : [0, 0],
      hasGaps: false,
    })),
  ];
}

function pointsOf(track: Track, { run, stretch }: Block): ConductorPoint[] {
  const { curve } = track.rails[run.rail]!;
  const isKept = run.hasGaps ? trackClipTest(stretch, trackIndexOf(track)) : undefined;
  const contactOf = (frame: Transform): Vector => transformPoint(frame, [...run.offsetM, 0]);
  const isLaid = (atM: number): boolean =>
    atM > run.fromM - 1e-6 && atM < run.toM + 1e-6 &&
    (isKept?.(contactOf(curveFrame(curve, atM))) ?? true);
  const steps = Math.ceil((stretch.toM - stretch.fromM) / STEP_M);
  const stepM = (stretch.toM - stretch.fromM) / steps;
  const count = stretch.toM > run.toM - 1e-6 ? steps + 1 : steps;
  const laid = Array.from(
    { length: count + 2 },
    (_, step) => isLaid(stretch.fromM + (step - 1) * stepM),
  );
  return laid.slice(1, -1).flatMap((isThere, step) => {
    if (!isThere) return [];
    const frame = curveFrame(curve, stretch.fromM + step * stepM);
    const end = Number(!laid[step + 2]) - Number(!laid[step]);
    return { kind: run.kind, frame, contact: contactOf(frame), end };
  });
}

/** It looks at each block of the line only when a train first comes to it. */
export class ConductorMap {
  readonly #track: Track;
  readonly #blocks: BoundsTree<Block>;

  constructor(world: Pick<World, "track" | "scenery" | "conductors">) {
    const { track } = world;
    this.#track = track;
    this.#blocks = new BoundsTree(
      runsOf(world).flatMap((run) =>
        piecesOf(run, BLOCK_M).map((stretch) => ({
          run,
          stretch,
          bounds: boundsAlong(track, stretch, 2),
        }))
      ),
    );
  }

  pointsNear(place: Vector, reachM: number): ConductorPoint[] {
    return this.#blocks.near(place, reachM)
      .flatMap((block) => block.points ??= pointsOf(this.#track, block));
  }

  /** The ends that no other conductor carries on from. */
  endsNear(place: Vector, reachM: number): ConductorPoint[] {
    const ends = this.pointsNear(place, reachM + BLOCK_M).filter(({ end }) => end !== 0);
    return ends.filter((own) =>
      distance(own.contact, place) < reachM &&
      !ends.some((other) =>
        other !== own && other.kind === own.kind && distance(other.contact, own.contact) < JOINT_M
      )
    );
  }
}
