import { emptyBounds, growBounds, IDENTITY } from "../../geometry/mod.ts";
import { colliderOutlines } from "../../sim/physics/mod.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";

const COLLIDERS = {
  "a turned box": ['<box><size x="2" y="4" z="6"/><rotation yaw="90"/></box>', [3, 2, 1]],
  "a mirrored cylinder on its side": [
    '<cylinder><radius>1</radius><height>6</height><rotation roll="90"/><scale x="-1"/></cylinder>',
    [3, 1, 1],
  ],
  "a capsule": ["<capsule><radius>1</radius><height>6</height></capsule>", [1, 3, 1]],
  "a squashed sphere": ['<sphere><radius>2</radius><scale y="0.25"/></sphere>', [2, 0.5, 2]],
};

for (const [name, [shape, half]] of Object.entries(COLLIDERS)) {
  Deno.test(`Rapier outlines ${name} where the pack put it, 900 km out`, async () => {
    const { entities } = await worldOf(
      `<entity><position x="900000.25"/><collider>${shape}</collider></entity>`,
    );
    const bounds = emptyBounds();
    growBounds(
      bounds,
      await colliderOutlines(entities, [900_000.25, 0, 0], () => undefined),
      IDENTITY,
    );
    assertClose([...bounds.min, ...bounds.max], [...half.map((reach) => -reach), ...half], 1e-4);
  });
}
