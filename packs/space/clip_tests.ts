/** Where scenery must give way: to another tunnel that meets it, or to another track. Each test is absent where nothing is near. */
import {
  clamp,
  CrossSection,
  curveFrame,
  distanceToBounds,
  edgesOf,
  hullExit,
  lerp,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Scenery } from "../world/scenery.ts";
import type { RailStretch } from "../world/track.ts";
import { boundsAlong, piecesOf, type TrackIndex } from "./track_index.ts";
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

const across = new CrossSection();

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
    across.find(curve, (stretch.fromM + stretch.toM) / 2, point, own.upright);
    const [x, y] = hullExit(own.hull, BORE_MIDDLE, [across.rightM, across.upM]);
    const atM = clamp(across.atM, scenery.fromM + 0.1, scenery.toM - 0.1);
    if (atM !== across.atM) across.moveTo(curve, atM, own.upright);
    return !isInOther(across.pointAt(x, y));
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
    !others.some(({ rail, fromM, toM, bounds }) => {
      if (distanceToBounds(bounds, point) >= HIGHEST_M) return false;
      const { curve, gaugeM } = track.rails[rail]!;
      across.find(curve, (fromM + toM) / 2, point, true);
      const { atM, rightM, upM } = across;
      return atM >= fromM - 1e-4 && atM < toM + 1e-4 && upM > LOWEST_M && upM < HIGHEST_M &&
        Math.abs(rightM) < gaugeM / 2 + BEYOND_RAIL_M;
    });
}
