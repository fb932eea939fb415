/** Where the reflection probes should stand. */
import {
  addScaled,
  clamp,
  IDENTITY,
  multiply,
  pointInFrame,
  subtract,
  type Transform,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import type { Cabin } from "./cabin_at.ts";
import type { Room } from "./room_at.ts";

export interface ProbeSite {
  readonly frame: Transform;
  /** The box that stands for the walls, in its frame. */
  readonly low: Vector;
  readonly high: Vector;
  /** Nothing further off is drawn in it, or mirrors it. */
  readonly reachM: number;
}

const ROOM_REACH_M = 80;
const ROOM_ENDS_M = 70;
/** It keeps this far from the walls, which would else fill it. */
const CLEAR_M = 1.2;
const OPEN_REACH_M = 130;
/** In the open, what is mirrored is taken to be this far off. */
const OPEN_WALLS_M = 120;
const CABIN_REACH_M = 26;

export function roomSite({ frame, low, high }: Room, point: Vector): ProbeSite {
  const local = pointInFrame(frame, point);
  const [x, y] = [0, 1].map((axis) => {
    const clearM = Math.min(CLEAR_M, (high[axis]! - low[axis]!) / 2);
    return clamp(local[axis]!, low[axis]! + clearM, high[axis]! - clearM);
  });
  const middle: Vector = [x!, y!, 0];
  return {
    frame: multiply(frame, translation(middle)),
    low: addScaled(subtract(low, middle), [0, 0, 1], -ROOM_ENDS_M),
    high: addScaled(subtract(high, middle), [0, 0, 1], ROOM_ENDS_M),
    reachM: ROOM_REACH_M,
  };
}

export function openSite(point: Vector): ProbeSite {
  return {
    frame: { ...IDENTITY, origin: point },
    low: [-OPEN_WALLS_M, -OPEN_WALLS_M, -OPEN_WALLS_M],
    high: [OPEN_WALLS_M, OPEN_WALLS_M, OPEN_WALLS_M],
    reachM: OPEN_REACH_M,
  };
}

export function cabinSite({ frame, low, high }: Cabin): ProbeSite {
  return { frame, low, high, reachM: CABIN_REACH_M };
}
