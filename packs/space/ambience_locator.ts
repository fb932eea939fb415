import { abreastM, clamp, curvePoint, distance, type Vector } from "../../geometry/mod.ts";
import type { Ambience } from "../world/ambience.ts";
import type { RailPlace } from "../world/track.ts";
import type { World } from "../world/world.ts";

export interface AmbientPlace extends RailPlace {
  readonly ambience: Ambience;
  /** From the point that was asked about to the rail. */
  readonly awayM: number;
}

const STEP_M = 50;
/** Where a line crosses or rejoins itself, a point this near the player's train is on their part of it. */
const TRAIN_REACH_M = 250;

/** Finds whose ambience holds at a point: that of the nearest rail that has one. */
export class AmbienceLocator {
  readonly #world: Pick<World, "track" | "ambiences">;
  readonly #posts: readonly (RailPlace & { readonly point: Vector })[];

  constructor(world: Pick<World, "track" | "ambiences">) {
    this.#world = world;
    this.#posts = [...world.ambiences.keys()].flatMap((rail) => {
      const { curve } = world.track.rails[rail]!;
      return Array.from({ length: Math.floor(curve.lengthM / STEP_M) + 1 }, (_, step) => ({
        rail,
        atM: step * STEP_M,
        point: curvePoint(curve, step * STEP_M),
      }));
    });
  }

  /** `front` is that of the player's train. */
  locate(point: Vector, front?: RailPlace): AmbientPlace | undefined {
    const { track, ambiences } = this.#world;
    const isByTrain = front && ambiences.has(front.rail) &&
      distance(curvePoint(track.rails[front.rail]!.curve, front.atM), point) < TRAIN_REACH_M;
    const near = isByTrain ? front : this.#nearestPost(point);
    if (!near) return undefined;
    const { curve } = track.rails[near.rail]!;
    const abreast = abreastM(curve, near.atM, point);
    const isSound = Math.abs(abreast - near.atM) < TRAIN_REACH_M;
    const atM = clamp(isSound ? abreast : near.atM, 0, curve.lengthM);
    return {
      rail: near.rail,
      atM,
      ambience: ambiences.get(near.rail)!,
      awayM: distance(curvePoint(curve, atM), point),
    };
  }

  #nearestPost(point: Vector): RailPlace | undefined {
    let nearest: RailPlace | undefined;
    let leastM = Infinity;
    for (const post of this.#posts) {
      const awayM = distance(post.point, point);
      if (awayM >= leastM) continue;
      nearest = post;
      leastM = awayM;
    }
    return nearest;
  }
}
