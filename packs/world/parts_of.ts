import type { Material } from "./material.ts";
import type { Leaf, Model } from "./model.ts";
import type { Vehicle } from "./train.ts";
import type { Lining, World } from "./world.ts";

export function vehiclesOf({ services, consists: brought }: World): Vehicle[] {
  const consists = new Set([...services.map(({ consist }) => consist), ...brought.values()]);
  return [...new Set([...consists].flatMap(({ cars }) => cars.map(({ vehicle }) => vehicle)))];
}

/** Each leaf and material of some models once, however often they are used or repeated. */
export function partsOf(
  models: readonly (Model | undefined)[],
): { leaves: Set<Leaf>; materials: Set<Material> } {
  const parts = new Set<Leaf | Model | undefined>(models);
  const [leaves, materials] = [new Set<Leaf>(), new Set<Material>()];
  for (const part of parts) {
    if (part?.material) materials.add(part.material);
    if (part?.kind === "model") part.parts.forEach((inner) => parts.add(inner));
    else if (part) leaves.add(part);
  }
  return { leaves, materials };
}

/** All that can be seen in a world, with `linings` along its rails. */
export function shownParts(
  world: World,
  linings: readonly Lining[] = world.scenery,
): ReturnType<typeof partsOf> {
  const parts = partsOf([
    ...world.entities.map(({ model }) => model),
    ...linings.flatMap(({ rows }) => rows.map(({ model }) => model)),
    ...vehiclesOf(world).flatMap((
      { model, cab, bogies },
    ) => [model, cab?.model, ...bogies.map((bogie) => bogie.model)]),
  ]);
  for (const { material } of linings.flatMap(({ sweeps }) => sweeps)) {
    if (material) parts.materials.add(material);
  }
  return parts;
}

export function solidParts(world: World): ReturnType<typeof partsOf> {
  return partsOf(
    [...world.entities, world.player, ...vehiclesOf(world)].map((owner) => owner?.collider),
  );
}

export function meshFilesOf(leaves: Iterable<Leaf>): Set<string> {
  return new Set(Array.from(leaves).flatMap((leaf) => leaf.kind === "mesh" ? leaf.file ?? [] : []));
}
