import {
  abreastM,
  type Bounds,
  boundsAround,
  BoundsTree,
  curveFrame,
  curvePoint,
  lerp,
  pointInFrame,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { RailId, RailPlace, RailStretch, Track } from "../world/track.ts";

export interface TrackPiece extends RailStretch {
  readonly bounds: Bounds;
}

/** A place on a rail that is abreast of some point. */
export interface RailProjection extends RailPlace {
  /** The rail's upright frame there, and the point in it. */
  readonly frame: Transform;
  readonly rightM: number;
  readonly upM: number;
}

const PIECE_M = 50;

/** Cuts a stretch into equal pieces no longer than `longestM`. */
export function piecesOf({ rail, fromM, toM }: RailStretch, longestM: number): RailStretch[] {
  const count = Math.ceil((toM - fromM) / longestM);
  return Array.from({ length: count }, (_, index) => ({
    rail,
    fromM: lerp(fromM, toM, index / count),
    toM: index + 1 === count ? toM : lerp(fromM, toM, (index + 1) / count),
  }));
}

export function wholeRails({ rails }: Track): RailStretch[] {
  return rails.map(({ curve }, rail) => ({ rail: rail as RailId, fromM: 0, toM: curve.lengthM }));
}

/** The box around a short stretch of rail, and `reachM` to every side of it. */
export function boundsAlong(
  { rails }: Track,
  { rail, fromM, toM }: RailStretch,
  reachM: number,
): Bounds {
  const points = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    curvePoint(rails[rail]!.curve, lerp(fromM, toM, share))
  );
  return boundsAround(points, reachM + (toM - fromM) / 30);
}

/** The place within a stretch that is abreast of a point, if there is one. */
export function projectOnStretch(
  { rails }: Track,
  { rail, fromM, toM }: RailStretch,
  point: Vector,
): RailProjection | undefined {
  const { curve } = rails[rail]!;
  const atM = abreastM(curve, (fromM + toM) / 2, point);
  if (!(atM >= fromM - 1e-4 && atM < toM + 1e-4)) return undefined;
  const frame = curveFrame(curve, atM, true);
  const [rightM, upM] = pointInFrame(frame, point);
  return { rail, atM, frame, rightM, upM };
}

/** Finds the track near any point. */
export class TrackIndex {
  readonly track: Track;
  readonly pieces: BoundsTree<TrackPiece>;

  constructor(track: Track) {
    this.track = track;
    this.pieces = new BoundsTree(
      wholeRails(track).flatMap((rail) => piecesOf(rail, PIECE_M))
        .map((piece) => ({ ...piece, bounds: boundsAlong(track, piece, 0) })),
    );
  }

  /** Each place that passes within `reachM` of a point, both sideways and in height. */
  abreastOf(point: Vector, reachM: number): RailProjection[] {
    return this.pieces.near(point, reachM * 1.5).flatMap((piece) => {
      const place = projectOnStretch(this.track, piece, point);
      return place && Math.abs(place.rightM) <= reachM && Math.abs(place.upM) <= reachM
        ? place
        : [];
    });
  }
}

const known = new WeakMap<Track, TrackIndex>();

/** It is made once for all who ask. */
export function trackIndexOf(track: Track): TrackIndex {
  if (!known.has(track)) known.set(track, new TrackIndex(track));
  return known.get(track)!;
}
