import { type Bounds, boundsAround, BoundsTree } from "../../geometry/mod.ts";
import type { World } from "../../packs/mod.ts";
import type { Shot } from "../shot.ts";
import type { Movers } from "./movers.ts";

const SEEN_M = 300;

/** Puts the dynamic entities, and the player's own model, among the movers. */
export class Loose {
  readonly #world: World;
  readonly #resting: BoundsTree<{ index: number; bounds: Bounds }>;

  constructor(world: World) {
    this.#world = world;
    this.#resting = new BoundsTree(
      world.entities.flatMap(({ type, model, transform }, index) =>
        type === "dynamic" && model ? { index, bounds: boundsAround([transform.origin]) } : []
      ),
    );
  }

  put(movers: Movers, { things, player, camera }: Shot): void {
    const { entities, player: own } = this.#world;
    const resting = this.#resting.near(camera.origin, SEEN_M).map(({ index }) =>
      [index, entities[index]!.transform] as const
    );
    for (const [index, frame] of new Map([...resting, ...things])) {
      if (entities[index]!.model) movers.put(entities[index]!.model, { frame });
    }
    // From its own eyes, it is seen only as a shadow and a reflection.
    const passes = player?.isLookedFrom ? ["sun", "mirror", "monitor"] as const : undefined;
    if (player && own?.model) movers.put(own.model, { frame: player.frame, passes });
  }
}
