/** Figures step aside for the player on foot, and go back afterwards. They keep to their own ways meanwhile. */
import {
  add,
  addScaled,
  clamp,
  dot,
  length,
  normalise,
  pointInFrame,
  scale,
  subtract,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { Figure } from "./figure.ts";

export const FIGURE_RADIUS_M = 0.2;

/** In the world's frame. */
export interface Passer {
  readonly feet: Vector;
  /** The velocity that they are trying for. */
  readonly wish: Vector;
  readonly radiusM: number;
}

/** The figures of a platform or a car. */
export interface Gathering {
  readonly figures: ReadonlySet<Figure>;
  /** Whether there is floor at a point of its own frame, and room. */
  hasRoomAt(point: Vector): boolean;
}

/** They clear the way as far as the player would go in this long, and by this much more than touching. */
const AHEAD_S = 0.7;
const COURTESY_M = 0.08;
const DODGE_MPS = 2;
const RETURN_MPS = 0.6;
/** One who walks catches up with their way at this speed, which is faster than any goes. */
const CATCH_UP_MPS = 2;
const NOTICED_M = 4;
const SAME_FLOOR_M = 1;

function level([x, , z]: Vector): Vector {
  return [x, 0, z];
}

function towards(from: Vector, to: Vector, mostM: number): Vector {
  const way = subtract(to, from);
  return length(way) <= mostM ? to : addScaled(from, way, mostM / length(way));
}

/** The nearest place out of the passer's way that there is room at; with none, as far out as there is. */
function placeClearOf(passer: Passer, point: Vector, gathering: Gathering): Vector {
  const clearM = passer.radiusM + FIGURE_RADIUS_M + COURTESY_M;
  const reach = scale(level(passer.wish), AHEAD_S);
  const offset = level(subtract(point, passer.feet));
  const share = clamp(dot(offset, reach) / (dot(reach, reach) || 1), 0, 1);
  const out = addScaled(offset, reach, -share);
  if (length(out) >= clearM) return point;

  const core = subtract(point, out);
  const across: Vector = length(reach) > 0 ? normalise([-reach[2], 0, reach[0]]) : [1, 0, 0];
  const nearer = scale(across, dot(out, across) < 0 ? -1 : 1);
  // Backing away in front of someone who walks would never end.
  const first = length(reach) > 0 && share > 0 || length(out) < 1e-6 ? nearer : normalise(out);
  const sideways: Vector = [-first[2], 0, first[0]];
  const ways = length(reach) > 0
    ? [first, scale(first, -1)]
    : [first, sideways, scale(sideways, -1)];
  const places = [clearM, clearM - COURTESY_M].flatMap((awayM) =>
    ways.map((way) => addScaled(core, way, awayM))
  );
  return places.find((place) => gathering.hasRoomAt(place)) ?? point;
}

/** Gives where in the world those near the passer now stand. `frame` is the gathering's. */
export function makeWay(
  gathering: Gathering,
  frame: Transform,
  inWorld: Passer | undefined,
  elapsedS: number,
): Vector[] {
  const passer = inWorld && {
    ...inWorld,
    feet: pointInFrame(frame, inWorld.feet),
    wish: pointInFrame(frame, add(frame.origin, inWorld.wish)),
  };
  const near: Vector[] = [];
  for (const figure of gathering.figures) {
    const isNear = passer !== undefined && !figure.isSeated &&
      Math.abs(figure.x - passer.feet[0]) < NOTICED_M &&
      Math.abs(figure.z - passer.feet[2]) < NOTICED_M &&
      Math.abs(figure.y - passer.feet[1]) < SAME_FLOOR_M;
    if (!isNear && !figure.aside) continue;
    const { point } = figure;
    const was = figure.aside ? add(point, figure.aside) : point;
    const backMps = figure.hasArrived ? RETURN_MPS : CATCH_UP_MPS;
    const back = towards(was, point, backMps * elapsedS);
    const clear = isNear ? placeClearOf(passer, back, gathering) : back;
    const now = towards(was, clear, (backMps + DODGE_MPS) * elapsedS);
    figure.stepAside(subtract(now, point));
    if (isNear) near.push(transformPoint(frame, now));
  }
  return near;
}
