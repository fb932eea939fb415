import { clamp, distance, type Vector } from "../../geometry/mod.ts";
import { hasMovers, instanceTransforms, MoverIndex, type Tunnels } from "../../packs/mod.ts";
import type { StaticWorld } from "../chunks/static_world.ts";
import { SEEN_FROM_SIZES } from "../inputs/quality.ts";
import type { MovableModel } from "./movable_entities.ts";

/** However small a part is, it is posed from this far off: it may be a lamp. */
const SEEN_M = 250;
/** Of more outermost parts than this, only the nearest are drawn. */
const MOST_MOVERS = 1500;

/** The moving parts of what is otherwise built into chunks. */
export class SceneryMovers {
  readonly #index: MoverIndex;

  constructor({ placed, instances, scenery, meshes, profile }: StaticWorld, tunnels: Tunnels) {
    const moving = instances.filter(({ model }) => hasMovers(model)).flatMap((each) =>
      instanceTransforms(each).map((transform) => ({ model: each.model, transform }))
    );
    this.#index = new MoverIndex({
      standing: [...placed, ...moving],
      scenery,
      meshes,
      tunnels,
      reachOf: (sizeM) => clamp(sizeM * SEEN_FROM_SIZES, SEEN_M, profile.farM),
    });
  }

  near(eye: Vector): MovableModel[] {
    let room = MOST_MOVERS;
    return this.#index.near(eye, 0)
      .map(({ kit: { model }, frame, key, spots }) => ({ model, frame, key, spots }))
      .sort((a, b) => distance(a.frame.origin, eye) - distance(b.frame.origin, eye))
      .filter(({ spots }) => (room -= spots.length) >= 0);
  }
}
