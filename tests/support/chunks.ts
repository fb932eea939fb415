import { add, vectorAt } from "../../geometry/mod.ts";
import { visibleParts } from "../../packs/mod.ts";
import { ChunkBuilder } from "../../render/chunks/mod.ts";
import { QUALITIES } from "../../render/inputs/quality.ts";
import { staticScenery } from "../../render/track/static_scenery.ts";
import { turnoutsOf } from "../../render/track/turnouts.ts";
import { buildLayout } from "../../sim/mod.ts";

const BINDING = { materialIndex: 0, row: 0, isTiled: false, scale: [1, 1], pictures: [] };

/** The worker's side of a world. A material's row is its red, from 0 to 255; the track's own is 0, and the placeholder's 255. */
export function chunkBuilderOf(
  world,
  { heights, quality = "medium", chunkBytes = Infinity, meshBinding } = {},
) {
  const bindings = new Map(
    Array.from(
      visibleParts(world).materials,
      (material) => [material, { ...BINDING, row: Math.round(material.diffuse.value[0] * 255) }],
    ),
  );
  const meshes = new Map(
    Array.from(
      world.meshes,
      ([file, mesh]) => [file, { ...mesh, isMerged: true, bindings: new Map() }],
    ),
  );
  const plain = { ...BINDING, ...meshBinding };
  const assetIndex = { bindings, plain, placeholder: { ...BINDING, row: 255 }, meshes };
  const fixed = staticScenery(world, turnoutsOf(buildLayout(world)));
  const builder = new ChunkBuilder({
    ...world,
    ...fixed,
    assetIndex,
    heights,
    pack: "test",
    profile: { ...QUALITIES[quality], chunkBytes },
  });
  const chunks = new Map();
  const bricks = new Map();
  return {
    chunks,
    bricks,
    async moveTo(eye) {
      for (let isLast = false; !isLast;) {
        const update = await builder.next(eye, 8);
        isLast = update.isLast;
        this.isUnderground = update.isUnderground;
        for (const key of update.droppedChunks) chunks.delete(key);
        for (const chunk of update.chunks) chunks.set(chunk.key, chunk);
        for (const cell of update.droppedBricks) bricks.delete(cell.join());
        for (const brick of update.bricks) bricks.set(brick.cell.join(), brick);
      }
      return this;
    },
    /** In the world, three corners each. */
    triangles(row) {
      return [...chunks.values()].flatMap(({ origin, submeshes }) =>
        submeshes.flatMap(({ positions, indices, vertexInfo }) =>
          Array.from(
            { length: indices.length / 3 },
            (_, face) => [...indices.subarray(face * 3, face * 3 + 3)],
          )
            .filter(([first]) => vertexInfo[first * 4] === row)
            .map((corners) => corners.map((corner) => add(vectorAt(positions, corner), origin)))
        )
      );
    },
  };
}

/** A material that `triangles(row)` finds. */
export const marked = (row) =>
  `<material><diffuse hex="#${row.toString(16).padStart(2, "0")}0000"/></material>`;

/** How far a ray goes before it meets a triangle, from either side. */
export function rayHitM(triangles, from, direction) {
  const minus = (a, b) => a.map((part, axis) => part - b[axis]);
  const volume = (a, b, c) =>
    a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) +
    a[2] * (b[0] * c[1] - b[1] * c[0]);
  return triangles.reduce((nearestM, [a, b, c]) => {
    const first = minus(b, a);
    const second = minus(c, a);
    const offset = minus(from, a);
    const whole = volume(first, second, direction);
    const [u, v, awayM] = [
      volume(offset, second, direction),
      volume(first, offset, direction),
      -volume(first, second, offset),
    ]
      .map((part) => part / whole);
    return u >= -1e-6 && v >= -1e-6 && u + v <= 1 + 1e-6 && awayM > 0
      ? Math.min(nearestM, awayM)
      : nearestM;
  }, Infinity);
}
