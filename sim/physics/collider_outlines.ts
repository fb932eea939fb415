import RAPIER from "@dimforge/rapier3d-compat";
import { relativeTo, type Transform, type Vector } from "../../geometry/mod.ts";
import { forEachLeaf, type Model, PLAIN_MATERIAL } from "../../packs/mod.ts";
import { describeCollider, type MeshLookUp } from "./describe_collider.ts";

export interface PlacedCollider {
  readonly collider: Model;
  readonly transform: Transform;
}

/**
 * Builds colliders in Rapier and returns its outlines of them, as pairs of packed points. Rapier
 * works in single precision, so they are measured from `origin`, which should be near the viewer.
 */
export async function colliderOutlines(
  colliders: readonly PlacedCollider[],
  origin: Vector,
  meshOf: MeshLookUp,
): Promise<Float32Array> {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  try {
    for (const { collider, transform } of colliders) {
      forEachLeaf(
        collider,
        relativeTo(transform, origin),
        (leaf, placed, { friction, restitution } = PLAIN_MATERIAL) => {
          const description = describeCollider(leaf, placed, meshOf);
          if (description) {
            world.createCollider(description.setFriction(friction).setRestitution(restitution));
          }
        },
      );
    }
    // The lines are a view of Rapier's own memory, which is about to be freed.
    return world.debugRender().vertices.slice();
  } finally {
    world.free();
  }
}
