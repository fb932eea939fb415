import { emptyBounds, growBounds, IDENTITY } from "../../geometry/mod.ts";
import { colliderOutlines } from "../../sim/physics/mod.ts";
import { assertClose } from "../support/close.ts";
import { mapOf, worldOf } from "../support/packs.ts";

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

Deno.test("a mesh serves as a collider, moved and scaled as the pack says", async () => {
  const { entities } = await worldOf({
    "map.xml": mapOf(
      '<entity><position x="10"/><collider><mesh src="ramp.obj"><scale y="2"/></mesh></collider></entity>',
    ),
    "ramp.obj": "v 0 0 0\nv 4 0 0\nv 0 1 -3\nf 1 2 3\n",
  });
  const ramp = {
    positions: Float32Array.of(0, 0, 0, 4, 0, 0, 0, 1, -3),
    normals: new Float32Array(9),
    uvs: new Float32Array(6),
    metres: new Float32Array(6),
    indices: Uint32Array.of(0, 1, 2),
  };
  const meshOf = (file) => file.endsWith("ramp.obj") ? ramp : undefined;
  const bounds = emptyBounds();
  growBounds(bounds, await colliderOutlines(entities, [0, 0, 0], meshOf), IDENTITY);
  assertClose([...bounds.min, ...bounds.max], [10, 0, -3, 14, 2, 0], 1e-4);
});
