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
import { duplicateName } from "../diagnostics/name_table.ts";
import { locationOf, type Problems, type SourceLocation } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { type Model, modelOf } from "../world/model.ts";
import type { Beside } from "../world/spot.ts";
import type { Entity } from "../world/world.ts";
import type { BesideLinker } from "./beside_linker.ts";
import type { ModelLinker } from "./model_linker.ts";
import type { RailPlaces } from "./track/rail_places.ts";
import { poseOf, stepTransform, transformOf } from "./transform_of.ts";
import type { SoundLinker } from "./sound_linker.ts";
import { checkCollider } from "./check_collider.ts";
import type { ENTITY_KEYS } from "../schema/place_elements.ts";
import { isStretch, linkRole } from "./link_role.ts";
import { scriptFileOf } from "../world/scripting.ts";

export type WrittenEntity = Element<(typeof ENTITY_KEYS)[number]>;
type Placed = Element<"entity" | "player" | "trigger" | "marker" | "camera">;

export interface EntityContext {
  readonly models: ModelLinker;
  readonly sounds: SoundLinker;
  readonly places: RailPlaces;
  readonly besides: BesideLinker;
  readonly problems: Problems;
}

function uprightFrame(sample: CurveSample): Transform {
  return frameFacing(samplePosition(sample), normalise([sample.tangentX, 0, sample.tangentZ]), 0);
}

/** What an entity's own transform is measured from, if it names a place on a rail. */
function railFrameOf(written: Placed, { places, problems }: EntityContext): Transform | undefined {
  if (written.rail === undefined) {
    return written.at === undefined
      ? undefined
      : problems.error(written, msg('A place on a rail needs rail="…" too'), "at");
  }
  const stretch = written.element === "trigger" && isStretch(written) && places.stretch(written);
  const place = stretch === false
    ? places.place(written)
    : stretch && { rail: stretch.rail, atM: (stretch.fromM + stretch.toM) / 2 };
  if (!place) return undefined;
  const sample = places.sample(place, written.direction);
  const frame = written.upright ? uprightFrame(sample) : sampleFrame(sample);
  return { ...frame, origin: addScaled(frame.origin, frame.x, written.offset) };
}

const NOTHING_SOLID = modelOf([]);

type Body = Pick<Entity, "model" | "collider" | "sounds" | "role" | "beside">;

/** What it says that it is beside, and otherwise the rail that it is placed by. */
function besideOf(written: Element<"entity">, context: EntityContext): Beside | undefined {
  const rail = written.rail === undefined ? undefined : context.places.rail(written);
  const named = context.besides.link(written.besides);
  return rail === undefined ? named : { rails: [rail], ...named };
}

function bodyOf(written: Placed, context: EntityContext): Body {
  if (written.element !== "entity" && written.element !== "player") {
    return linkRole(written, context);
  }
  const { model, collider } = written;
  const { models, sounds, problems } = context;
  const isHeard = written.element === "entity" && written.sounds.length > 0;
  const solid = collider && models.collider.build(collider);
  const isPassedThrough = written.element === "entity" && written.type === "static" &&
    !written.solid;
  const isItsOwn = collider?.use === undefined || solid?.parts.length;
  if (solid && isItsOwn && !written.broken) {
    checkCollider(solid, written.type === "dynamic", collider, problems);
  }
  return {
    sounds: isHeard ? sounds.list(written.sounds) : undefined,
    model: model && models.model.build(model),
    collider: solid ?? (isPassedThrough ? NOTHING_SOLID : undefined),
    beside: written.element === "entity" ? besideOf(written, context) : undefined,
  };
}

/** What holds an entity, and the frame of any repeats between them: in the world, and in the holder's own. */
interface Holder {
  readonly parent?: number;
  readonly inWorld: Transform;
  readonly inParent: Transform;
  readonly beside?: Beside;
}

const NO_HOLDER: Holder = { inWorld: IDENTITY, inParent: IDENTITY };

function moved(holder: Holder, by: Transform): Holder {
  return {
    ...holder,
    inWorld: multiply(holder.inWorld, by),
    inParent: multiply(holder.inParent, by),
  };
}

function entityOf(written: Placed, body: Body, holder: Holder, context: EntityContext): Entity {
  const onRail = railFrameOf(written, context);
  const script = "script" in written ? written.script : undefined;
  return {
    name: written.name,
    type: "type" in written ? written.type : "static",
    transform: multiply(onRail ?? holder.inWorld, transformOf(written)),
    ...body,
    beside: holder.beside && body.beside
      ? { ...holder.beside, ...body.beside }
      : body.beside ?? holder.beside,
    massKg: written.element === "entity" ? written.mass : undefined,
    mount: {
      parent: holder.parent,
      frame: onRail ?? holder.inParent,
      isOnRail: onRail !== undefined,
      ...poseOf(written),
    },
    place: locationOf(written),
    script: script?.start && script.src.file ? scriptFileOf(script.src.file) : undefined,
    isOff: "on" in written && !written.on,
  };
}

export function linkPlayer(
  players: readonly Element<"player">[],
  context: EntityContext,
): Entity | undefined {
  for (const extra of players.slice(1)) {
    context.problems.error(extra, msg("A world has one <player>, and this is a second"));
  }
  return players.map((player) => entityOf(player, bodyOf(player, context), NO_HOLDER, context))[0];
}

/** With every repeat spelled out. An empty repeat counts its turns, since they take time too. */
function countEntities(written: WrittenEntity): number {
  if (!("entities" in written)) return 1;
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
  const repeatedBodies = new Map<SourceLocation, Body>();
  const named = new Map<string, SourceLocation>();
  let shapes = 0;

  function add(written: WrittenEntity, holder: Holder, isRepeated: boolean): void {
    if (written.element === "entityRepeat") {
      const step = stepTransform(written.step);
      let at = moved(holder, transformOf(written));
      for (let copy = 0; copy < written.count; copy++, at = moved(at, step)) {
        for (const child of written.entities) add(child, at, true);
      }
      return;
    }
    const body = repeatedBodies.get(written) ?? bodyOf(written, context);
    if (isRepeated) repeatedBodies.set(written, body);
    if (written.name) {
      const first = named.get(written.name) ?? written;
      named.set(written.name, first);
      if (first !== written) {
        problems.warn(written, duplicateName("entity", written.name, first), "name");
      }
    }
    const entity = entityOf(written, body, holder, context);
    const inner = {
      ...NO_HOLDER,
      parent: entities.push(entity) - 1,
      inWorld: entity.transform,
      beside: entity.beside,
    };
    shapes += leavesOf(body.model) + leavesOf(body.collider);
    for (const child of "entities" in written ? written.entities : []) {
      add(child, inner, isRepeated);
    }
  }

  let count = 0;
  for (const root of roots) {
    count += countEntities(root);
    if (count <= LIMITS.entities) add(root, NO_HOLDER, false);
    if (count <= LIMITS.entities && shapes <= LIMITS.shapes) continue;
    problems.error(
      root,
      count > LIMITS.entities
        ? msg("With this the world passes the limit of {limit:,} entities", {
          limit: LIMITS.entities,
        })
        : msg("With this the world passes the limit of {limit:,} shapes", { limit: LIMITS.shapes }),
    );
    return [];
  }
  return entities;
}
