import {
  addScaled,
  type CurveSample,
  frameFacing,
  IDENTITY,
  multiply,
  normalise,
  sampleFrame,
  samplePosition,
  type Transform,
} from "../../geometry/mod.ts";
import { type Place, placeOf, type Problems } from "../diagnostics/problems.ts";
import { grouped, LIMITS } from "../limits.ts";
import type { Element } from "../schema/schema.ts";
import type { Model } from "../world/model.ts";
import type { Entity } from "../world/world.ts";
import { describeTwice } from "./definitions.ts";
import type { ModelLinker } from "./model_linker.ts";
import type { RailPlaces } from "./track/rail_places.ts";
import { stepTransform, transformOf } from "./transform_of.ts";
import type { SoundLinker } from "./sound_linker.ts";
import { checkCollider } from "./check_collider.ts";

type WrittenEntity = Element<"entity" | "entityRepeat">;

export interface EntityContext {
  readonly models: ModelLinker;
  readonly sounds: SoundLinker;
  readonly places: RailPlaces;
  readonly problems: Problems;
}

function uprightFrame(sample: CurveSample): Transform {
  return frameFacing(samplePosition(sample), normalise([sample.tangentX, 0, sample.tangentZ]), 0);
}

/** What an entity's own transform is measured from: its rail if it names one, or else its parent. */
function frameOf(
  written: Element<"entity" | "player">,
  parent: Transform,
  { places, problems }: EntityContext,
): Transform {
  if (written.rail === undefined) {
    if (written.at !== undefined) {
      problems.error(written, 'A place on a rail needs rail="…" too', "at");
    }
    return parent;
  }
  const place = places.place(written);
  if (!place) return parent;
  const sample = places.sample(place, written.direction);
  const frame = written.upright ? uprightFrame(sample) : sampleFrame(sample);
  return { ...frame, origin: addScaled(frame.origin, frame.x, written.offset) };
}

type Body = Pick<Entity, "model" | "collider" | "sounds">;

function bodyOf(
  written: Element<"entity" | "player">,
  { models, sounds, problems }: EntityContext,
): Body {
  const { model, collider } = written;
  const isHeard = written.element === "entity" && written.sounds.length > 0;
  const solid = collider && models.collider.build(collider);
  const isItsOwn = collider?.use === undefined || solid?.parts.length;
  if (solid && isItsOwn && !written.broken) {
    checkCollider(solid, written.type === "dynamic", collider, problems);
  }
  return {
    sounds: isHeard ? sounds.list(written.sounds) : undefined,
    model: model && models.model.build(model),
    collider: solid,
  };
}

function entityOf(
  written: Element<"entity" | "player">,
  body: Body,
  parent: Transform,
  context: EntityContext,
): Entity {
  const transform = multiply(frameOf(written, parent, context), transformOf(written));
  return {
    name: written.name,
    type: written.type,
    transform,
    model: body.model,
    collider: body.collider,
    sounds: body.sounds,
    massKg: written.element === "entity" ? written.mass : undefined,
    place: placeOf(written),
  };
}

export function linkPlayer(
  players: readonly Element<"player">[],
  context: EntityContext,
): Entity | undefined {
  for (const extra of players.slice(1)) {
    context.problems.error(extra, "A world has one <player>, and this is a second");
  }
  return players.map((player) => entityOf(player, bodyOf(player, context), IDENTITY, context))[0];
}

/** With every repeat spelled out. An empty repeat counts its turns, since they take time too. */
function countEntities(written: WrittenEntity): number {
  const inside = written.entities.reduce((sum, child) => sum + countEntities(child), 0);
  return written.element === "entity" ? 1 + inside : Math.max(1, inside) * written.count;
}

function leavesOf(model: Model | undefined): number {
  return model?.leafCount ?? 0;
}

/** Every entity of the maps, each followed by those within it. */
export function linkEntities(roots: readonly WrittenEntity[], context: EntityContext): Entity[] {
  const { problems } = context;
  const entities: Entity[] = [];
  const repeatedBodies = new Map<Place, Body>();
  const named = new Map<string, Place>();
  let shapes = 0;

  function add(written: WrittenEntity, parent: Transform, isRepeated: boolean): void {
    if (written.element === "entityRepeat") {
      const step = stepTransform(written.step);
      let frame = multiply(parent, transformOf(written));
      for (let copy = 0; copy < written.count; copy++, frame = multiply(frame, step)) {
        for (const child of written.entities) add(child, frame, true);
      }
      return;
    }
    const body = repeatedBodies.get(written) ?? bodyOf(written, context);
    if (isRepeated) repeatedBodies.set(written, body);
    if (written.name) {
      const first = named.get(written.name) ?? written;
      named.set(written.name, first);
      if (first !== written) {
        problems.warn(written, describeTwice("entity", written.name, first), "name");
      }
    }
    const entity = entityOf(written, body, parent, context);
    entities.push(entity);
    shapes += leavesOf(body.model) + leavesOf(body.collider);
    for (const child of written.entities) add(child, entity.transform, isRepeated);
  }

  let count = 0;
  for (const root of roots) {
    count += countEntities(root);
    if (count <= LIMITS.entities) add(root, IDENTITY, false);
    if (count <= LIMITS.entities && shapes <= LIMITS.shapes) continue;
    const passed = count > LIMITS.entities
      ? `${grouped(LIMITS.entities)} entities`
      : `${grouped(LIMITS.shapes)} shapes`;
    problems.error(root, `With this the world passes the limit of ${passed}`);
    return [];
  }
  return entities;
}
