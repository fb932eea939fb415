/** Where scenery must give way: to another tunnel that meets it, or to another track. Each test is absent where nothing is near. */
import {
  abreastM,
  clamp,
  curveFrame,
  distanceToBounds,
  edgesOf,
  hullExit,
  lerp,
  pointInFrame,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Scenery } from "../world/scenery.ts";
import type { RailStretch } from "../world/track.ts";
import { boundsAlong, piecesOf, projectOnStretch, type TrackIndex } from "./track_index.ts";
import { BORE_MIDDLE, type Tunnels } from "./tunnels.ts";

type Test = (point: Vector) => boolean;

/** Of two walls this close, only one is kept. */
const COINCIDENT_M = 0.01;
/** What a train needs beyond its gauge, and how far below and above the rails. */
const BEYOND_RAIL_M = 1.05;
const LOWEST_M = -0.6;
const HIGHEST_M = 4.2;

/** A rail that comes back to itself, round a loop, has run at least this far. */
const SHORTEST_LOOP_M = 80;

function isElsewhere(other: RailStretch, { rail, fromM, toM }: RailStretch): boolean {
  return other.rail !== rail || other.fromM > toM + SHORTEST_LOOP_M ||
    other.toM < fromM - SHORTEST_LOOP_M;
}

/** A point goes with the wall behind it, and that wall goes if it lies within another tunnel. */
export function tunnelClipTest(
  scenery: Scenery,
  stretch: RailStretch,
  tunnels: Tunnels,
): Test | undefined {
  if (!scenery.enclosed) return undefined;
  const { track, tree } = tunnels;
  const own = tree.overlapping(boundsAlong(track, stretch, 1)).find(({ bore }) =>
    bore.scenery === scenery
  )?.bore;
  if (!own?.isWalled) return undefined;
  const { curve } = track.rails[stretch.rail]!;
  const reachM = own.hull.reduce((most, [x, y]) => Math.max(most, Math.abs(x), y), 0);
  const others = tree.overlapping(boundsAlong(track, stretch, reachM))
    .filter((cell) => isElsewhere(cell, stretch) && cell.bore.isWalled && !cell.bore.leg);

  const isInOther = (wall: Vector): boolean =>
    others.some((cell) =>
      distanceToBounds(cell.bounds, wall) === 0 &&
      tunnels.depthM(cell, wall) > (cell.bore.order < own.order ? -COINCIDENT_M : COINCIDENT_M)
    );
  const meets = piecesOf(stretch, 4).some(({ fromM, toM }) => {
    const frame = curveFrame(curve, (fromM + toM) / 2, own.upright);
    return edgesOf(own.hull).flatMap((
      [from, to],
    ) => [from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]])
      .map(([x, y]) => transformPoint(frame, [x! * 0.95, lerp(BORE_MIDDLE[1], y!, 0.95), 0])).some(
        isInOther,
      );
  });
  if (!meets) return undefined;
  return (point) => {
    // Just short of its ends, so that it does not give way to the tunnel that carries on from them.
    const atM = abreastM(curve, (stretch.fromM + stretch.toM) / 2, point);
    const [x, y] = pointInFrame(curveFrame(curve, atM, own.upright), point);
    const frame = curveFrame(
      curve,
      clamp(atM, scenery.fromM + 0.1, scenery.toM - 0.1),
      own.upright,
    );
    return !isInOther(transformPoint(frame, [...hullExit(own.hull, BORE_MIDDLE, [x, y]), 0]));
  };
}

export function trackClipTest(
  stretch: RailStretch,
  { track, pieces }: TrackIndex,
): Test | undefined {
  const others = pieces.overlapping(boundsAlong(track, stretch, 15)).filter((piece) =>
    isElsewhere(piece, stretch)
  );
  if (others.length === 0) return undefined;
  return (point) =>
    !others.some((piece) => {
      const place = distanceToBounds(piece.bounds, point) < HIGHEST_M &&
        projectOnStretch(track, piece, point);
      return place && place.upM > LOWEST_M && place.upM < HIGHEST_M &&
        Math.abs(place.rightM) < track.rails[piece.rail]!.gaugeM / 2 + BEYOND_RAIL_M;
    });
}
