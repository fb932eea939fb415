import { materialsOfDistrict, modelsOfDistrict } from "./landscape.ts";
import type { Material } from "./material.ts";
import { type Leaf, type Model, modelOf } from "./model.ts";
import type { Consist, Vehicle } from "./train.ts";
import type { SceneryTemplate } from "./scenery.ts";
import type { Entity, World } from "./world.ts";
import { materialsOfSheet, modelsOfSheet } from "./sheets.ts";

/** The services' trains, those that stand, and those that a player may bring. */
export function consistsOf({ services, trains, consists: brought }: World): Consist[] {
  const written = [...services, ...trains].map(({ consist }) => consist);
  return [...new Set([...written, ...brought.values()])];
}

export function vehiclesOf(world: World): Vehicle[] {
  return [...new Set(consistsOf(world).flatMap(({ cars }) => cars.map(({ vehicle }) => vehicle)))];
}

/** Each leaf and material of some models once, however often they are used or repeated. */
export function partsOf(
  models: readonly (Model | undefined)[],
): { leaves: Set<Leaf>; materials: Set<Material> } {
  const parts = new Set<Leaf | Model | undefined>(models);
  const leaves = new Set<Leaf>();
  const materials = new Set<Material>();
  for (const part of parts) {
    if (part?.material) materials.add(part.material);
    if (part?.kind === "sign") part.figures?.forEach((figure) => materials.add(figure));
    if (part?.kind === "billboard") {
      for (const own of [part.tree?.bark, part.tree?.foliage]) if (own) materials.add(own);
    }
    if (part?.kind === "model") part.parts.forEach((inner) => parts.add(inner));
    else if (part) leaves.add(part);
  }
  return { leaves, materials };
}

/** For each mesh file that some models show in a pack's materials, those materials. */
export function materialOverrides(
  models: readonly (Model | undefined)[],
): Map<string, Set<Material>> {
  const overrides = new Map<string, Set<Material>>();
  const visited = new Map<Leaf | Model, Set<Material | undefined>>();
  function visit(part: Leaf | Model, inherited?: Material): void {
    const material = part.material ?? inherited;
    const seenIn = visited.get(part) ?? new Set<Material | undefined>();
    if (seenIn.has(material)) return;
    visited.set(part, seenIn.add(material));
    if (part.kind === "model") part.parts.forEach((inner) => visit(inner, material));
    else if (part.kind === "mesh" && part.file && material) {
      overrides.set(part.file, (overrides.get(part.file) ?? new Set<Material>()).add(material));
    }
  }
  for (const model of models) if (model) visit(model);
  return overrides;
}

/** All that can be seen in a world, with some scenery `alongRails`, and any `extras`. */
export function visibleParts(
  world: World,
  alongRails: readonly SceneryTemplate[] = world.scenery,
  extras: readonly Model[] = [],
): ReturnType<typeof partsOf> & { models: (Model | undefined)[] } {
  const templates = [...alongRails, ...world.passages ?? []];
  const { terrain, buildings, districts, scatters, sheets, traffic, fittings } = world.landscape;
  const models = [
    ...extras,
    ...[...world.entities, ...world.instances, ...world.fixtures].map(({ model }) => model),
    world.player?.model,
    ...new Set(world.signals.map(({ type }) => type?.look.model)),
    // A person is listed once for each clip that it names, so that each is checked.
    modelOf(
      world.persons.flatMap(({ mesh, clips }) =>
        Object.values(clips).map((clip) => ({ ...mesh, clip }))
      ),
    ),
    ...scatters.flatMap(({ models }) => models),
    ...new Set([...sheets.flatMap(modelsOfSheet), ...districts.flatMap(modelsOfDistrict)]),
    ...traffic.vehicles.map(({ model }) => model),
    ...templates.flatMap(({ rows }) => rows.map(({ model }) => model)),
    ...vehiclesOf(world).flatMap((
      { model, cab, bogies },
    ) => [model, cab?.model, ...bogies.map((bogie) => bogie.model)]),
  ];
  const parts = { ...partsOf(models), models };
  const surfaces = [
    ...templates.flatMap(({ sweeps }) => sweeps.map(({ material }) => material)),
    ...templates.map(({ bulkhead }) => bulkhead?.material),
    terrain?.material,
    ...new Set(sheets.flatMap(materialsOfSheet)),
    ...buildings.flatMap(({ walls, roof }) => [walls.material, roof.material]),
    ...districts.flatMap(materialsOfDistrict),
    ...Object.values(fittings ?? {}),
  ];
  for (const material of surfaces) if (material) parts.materials.add(material);
  return parts;
}

/** The files of the vehicles' HUDs and screens. */
export function documentFilesOf(world: World): Set<string> {
  const cabs = vehiclesOf(world).map(({ cab }) => cab);
  const screens = Array.from(
    partsOf(cabs.map((cab) => cab?.model)).leaves,
    (leaf) => leaf.kind === "shape" && leaf.face?.kind === "screen" ? leaf.face.file : undefined,
  );
  const added = consistsOf(world).flatMap(({ huds }) => huds);
  return new Set(
    [...cabs.map((cab) => cab?.hud), ...added, ...screens].filter((file) => file !== undefined),
  );
}

/** The files of the flat cabs' pictures. */
export function panelFilesOf(world: World): Set<string> {
  const layers = vehiclesOf(world).flatMap(({ cab }) => cab?.panel?.layers ?? []);
  return new Set(
    layers.flatMap((layer) =>
      layer.kind === "picture" ? [layer.file, layer.nightFile ?? layer.file] : []
    ),
  );
}

/** The files of the pictures that headlights, and the lamps among some leaves, project. */
export function projectedFilesOf(world: World, leaves: Iterable<Leaf>): string[] {
  return [
    ...vehiclesOf(world).map(({ cab }) => cab?.headlight?.picture),
    ...Array.from(leaves, (leaf) => leaf.kind === "lamp" ? leaf.picture : undefined),
  ].filter((file) => file !== undefined);
}

/** What an entity is solid as. A dynamic one with no collider goes by its model. */
export function solidOf({ type, model, collider }: Entity): Model | undefined {
  return collider ?? (type === "dynamic" ? model : undefined);
}

/** Colliders, and the models of scenery, which is solid as it is seen. */
export function solidParts(world: World): ReturnType<typeof partsOf> {
  return partsOf([
    ...world.entities.map(solidOf),
    ...[world.player, ...vehiclesOf(world)].map((owner) => owner?.collider),
    ...[...world.fixtures, ...world.scenery.flatMap(({ rows }) => rows)].map(({ model }) => model),
    ...world.passages?.flatMap(({ rows }) => rows.map(({ model }) => model)) ?? [],
    ...world.landscape.scatters.flatMap(({ models }) => models),
    ...new Set(world.landscape.sheets.flatMap(modelsOfSheet)),
    ...new Set(world.landscape.districts.flatMap(modelsOfDistrict)),
  ]);
}

export function meshFilesOf(leaves: Iterable<Leaf>): Set<string> {
  return new Set(Array.from(leaves).flatMap((leaf) => leaf.kind === "mesh" ? leaf.file ?? [] : []));
}
