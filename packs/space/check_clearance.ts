/** Finds scenery and entities that a train would run into. */
import {
  boundsAround,
  boundsCorners,
  boundsOverlap,
  clipToHull,
  curvatureVector,
  curveFrame,
  curvePoint,
  depthInHullM,
  distanceToBounds,
  dot,
  edgesOf,
  emptyBounds,
  growBounds,
  type Point,
  pointInFrame,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import { metres } from "../diagnostics/metres.ts";
import { type Problem, Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";
import { ModelSlicer } from "./model_slicer.ts";
import type { Model } from "../world/model.ts";
import { vehiclesOf } from "../world/parts_of.ts";
import type { Scenery } from "../world/scenery.ts";
import { railLabel, type RailPlace } from "../world/track.ts";
import type { Vehicle } from "../world/train.ts";
import { lineVehiclesByRail } from "../world/vehicles_by_rail.ts";
import type { Entity, World } from "../world/world.ts";
import { entityOfLeg } from "./leg_entity.ts";
import { piecesOf, type TrackIndex, trackIndexOf } from "./track_index.ts";
import { KinematicEnvelope, type MeshLookup } from "./kinematic_envelope.ts";

/** A touch is not worth a warning. */
const GRAZE_M = 0.01;
const STEP_M = 4;
/** Scenery longer than this many steps is looked at less often. */
const MOST_STEPS = 500;
/** No train reaches further than this from its rail. */
const TRAIN_REACH_M = 6;

/** Lines and triangles as seen along the track. */
type Silhouette = readonly (readonly Point[])[];

interface Foul extends RailPlace {
  readonly depthM: number;
}

interface ClearanceContext {
  readonly index: TrackIndex;
  /** By rail. */
  readonly outlines: readonly KinematicEnvelope[];
}

/** How far into a hull the deepest of some outlines goes. */
function depthOfM(silhouette: Silhouette, hull: readonly Point[]): number {
  const reachM = hull.reduce((most, [x]) => Math.max(most, Math.abs(x)), 0);
  const lowM = hull.reduce((least, [, y]) => Math.min(least, y), Infinity);
  const highM = hull.reduce((most, [, y]) => Math.max(most, y), -Infinity);
  let deepestM = 0;
  for (const outline of silhouette) {
    const isClear = outline.every((point) => point[0] > reachM) ||
      outline.every((point) => point[0] < -reachM) || outline.every((point) => point[1] < lowM) ||
      outline.every((point) => point[1] > highM);
    if (isClear) continue;
    const inside = clipToHull(outline, hull);
    if (inside.length === 0) continue;
    const middle = [0, 1].map((axis) =>
      inside.reduce((sum, point) => sum + point[axis]!, 0) / inside.length
    );
    for (const point of [...inside, middle as unknown as Point]) {
      deepestM = Math.max(deepestM, depthInHullM(hull, point));
    }
  }
  return deepestM;
}

function trainAt(
  { index, outlines }: ClearanceContext,
  { rail, atM }: RailPlace,
): { frame: Transform; hull: readonly Point[] } {
  const { curve } = index.track.rails[rail]!;
  const frame = curveFrame(curve, atM);
  return { frame, hull: outlines[rail]!.inCurve(dot(curvatureVector(curve, atM), frame.x)) };
}

function foulOfEntity(
  { model, transform }: Entity,
  context: ClearanceContext,
  slicer: ModelSlicer,
): Foul | undefined {
  const solid = slicer.place(model!, transform);
  if (solid.lumps.length === 0) return undefined;
  const reach = boundsAround([solid.bounds.min, solid.bounds.max], TRAIN_REACH_M);
  const corners = boundsCorners(solid.bounds);
  const pieces = context.index.pieces.overlapping(reach);
  for (const { rail, fromM, toM } of pieces.flatMap((piece) => piecesOf(piece, STEP_M))) {
    const place = { rail, atM: (fromM + toM) / 2 };
    const middle = curvePoint(context.index.track.rails[rail]!.curve, place.atM);
    if (distanceToBounds(reach, middle) > STEP_M) continue;
    const { frame, hull } = trainAt(context, place);
    const halfM = (toM - fromM) / 2;
    const box = boundsAround(hull.flatMap(([x, y]): Vector[] => [[x, y, -halfM], [x, y, halfM]]));
    const seen = emptyBounds();
    growBounds(seen, corners, inverseOf(frame));
    if (!boundsOverlap(seen, box)) continue;
    const depthM = depthOfM(slicer.slice(solid, frame, box), hull);
    if (depthM > GRAZE_M && !isPastEnd(context, place, STEP_M)) return { ...place, depthM };
  }
  return undefined;
}

function inverseOf(frame: Transform): Transform {
  const { x, y, z } = frame;
  return {
    x: [x[0], y[0], z[0]],
    y: [x[1], y[1], z[1]],
    z: [x[2], y[2], z[2]],
    origin: pointInFrame(frame, [0, 0, 0]),
  };
}

/** A wall may close a track at its very end. */
function isPastEnd(
  { index }: ClearanceContext,
  { rail, atM }: RailPlace,
  marginM: number,
): boolean {
  const { curve } = index.track.rails[rail]!;
  const way = atM < marginM ? -1 : atM > curve.lengthM - marginM ? 1 : 0;
  const beyond = curveFrame(curve, way < 0 ? -1 : curve.lengthM + 1).origin;
  return way !== 0 && index.abreastOf(beyond, 0.5).length === 0;
}

/** Enclosed scenery opens for other tunnels, and some parts break off for other tracks, so those are tried only against their own rail. */
function foulOfScenery(
  scenery: Scenery,
  context: ClearanceContext,
  silhouetteOf: (model: Model) => Silhouette,
): Foul | undefined {
  const { index } = context;
  const { rail, fromM, toM, enclosed } = scenery;
  const parts = [
    ...scenery.sweeps.map((sweep) => ({
      ...sweep,
      silhouette: edgesOf(sweep.profile.points, sweep.profile.closed) as Silhouette,
    })),
    ...scenery.rows.filter(({ firstM }) => fromM + firstM < toM).map((row) => ({
      ...row,
      silhouette: silhouetteOf(row.model),
    })),
  ];
  const tried = new Set<string>();
  for (const piece of piecesOf(scenery, Math.max(2 * STEP_M, (toM - fromM) / MOST_STEPS))) {
    const own = { rail, atM: (piece.fromM + piece.toM) / 2 };
    const frames = [false, true].map((upright) =>
      curveFrame(index.track.rails[rail]!.curve, own.atM, upright)
    );
    const others = index.abreastOf(frames[0]!.origin, 5 * TRAIN_REACH_M).filter((other) =>
      other.rail !== rail
    );
    for (const place of [own, ...others]) {
      const { frame, hull } = trainAt(context, place);
      if (Math.abs(dot(frame.z, frames[0]!.z)) < 0.9) continue;
      const seenIn = (seenFrom: Transform, [x, y]: Point): Point => {
        const [right, up] = pointInFrame(seenFrom, transformPoint(frame, [x, y, 0]));
        return [right, up];
      };
      const inOrder = dot(frame.z, frames[0]!.z) < 0 ? hull.toReversed() : hull;
      const key = frames.map((seenFrom) =>
        inOrder[0] && seenIn(seenFrom, inOrder[0]).map((atM) => Math.round(atM * 30))
      ).join();
      if (tried.has(key)) continue;
      tried.add(key);
      const hulls = frames.map((seenFrom) => inOrder.map((point) => seenIn(seenFrom, point)));
      const depthM = parts.filter(({ hasGaps }) => place === own || !(hasGaps || enclosed))
        .reduce(
          (most, { silhouette, upright }) =>
            Math.max(most, depthOfM(silhouette, hulls[Number(upright)]!)),
          0,
        );
      if (depthM > GRAZE_M) return { rail: place.rail, atM: place.atM, depthM };
    }
  }
  return undefined;
}

function envelopesOf(world: World, piecesOf: MeshLookup): KinematicEnvelope[] {
  const all = vehiclesOf(world);
  const byRail = lineVehiclesByRail(world);
  const known = new Map<readonly Vehicle[], KinematicEnvelope>();
  return world.track.rails.map((_, rail) => {
    const vehicles = byRail[rail] ?? all;
    if (!known.has(vehicles)) known.set(vehicles, new KinematicEnvelope(vehicles, piecesOf));
    return known.get(vehicles)!;
  });
}

/** The space needed is that of the vehicles in the world's services, with their swing in curves. */
export function checkClearance(world: World, piecesOf: MeshLookup): Problem[] {
  const vehicles = vehiclesOf(world);
  const problems = new Problems();
  const things = [...world.entities, ...world.fixtures, ...world.passages?.map(entityOfLeg) ?? []]
    .filter(({ model, type }) => model && type === "static");
  if (vehicles.length === 0 || things.length + world.scenery.length === 0) return [];
  // There the pack's own models are the track, and the wheels are meant to touch them.
  if (world.track.rails.every(({ isHidden }) => isHidden)) return [];
  const context = { index: trackIndexOf(world.track), outlines: envelopesOf(world, piecesOf) };
  const reported = new Set<string>();
  function check(
    place: SourceLocation | undefined,
    subject: Message,
    find: () => Foul | undefined,
  ): void {
    const key = `${place?.source} ${place?.sourceOffset}`;
    const foul = place && !reported.has(key) ? find() : undefined;
    if (!place || !foul) return;
    reported.add(key);
    problems.warn(
      place,
      msg("{subject} reaches {depth} into the space that trains need, on the rail {rail} at {at}", {
        subject,
        depth: metres(Math.round(foul.depthM * 100) / 100),
        rail: quoted(railLabel(world.track.rails, foul.rail)),
        at: metres(Math.round(foul.atM)),
      }),
    );
  }

  const slicer = new ModelSlicer(piecesOf);
  const silhouettes = new Map<Model, Silhouette>();
  const silhouetteOf = (model: Model): Silhouette => {
    const silhouette = silhouettes.get(model) ?? slicer.silhouette(model);
    silhouettes.set(model, silhouette);
    return silhouette;
  };
  for (const scenery of world.scenery) {
    check(scenery.place, msg("This scenery"), () => foulOfScenery(scenery, context, silhouetteOf));
  }
  for (const thing of things) {
    check(thing.place, msg("A shape here"), () => foulOfEntity(thing, context, slicer));
  }
  return [...problems.list()];
}
