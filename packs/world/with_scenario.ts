import type { Entity, Scenario, World } from "./world.ts";

export function hasScripts({ story, entities }: Pick<World, "story" | "entities">): boolean {
  return story.running.length > 0 || entities.some(({ script }) => script !== undefined);
}

export function hasSystemScripts(
  { services, trains }: Pick<World, "services" | "trains">,
): boolean {
  return [...services, ...trains].some(({ consist }) => consist.systems?.scripts.length);
}

/** Whether it cannot be simulated without Lua. */
export function needsLua(world: World): boolean {
  return hasScripts(world) || hasSystemScripts(world);
}

/** Or snow. */
export function mayRain(world: World): boolean {
  return world.weather !== "dry" || hasScripts(world);
}

/**
 * Marks the *actors*: the entities that scripts can change, or that start switched off. They are
 * drawn one by one, while all others are built into the scenery.
 */
export function withActors(world: World): World {
  const isScripted = hasScripts(world);
  if (!isScripted && !world.entities.some(({ isOff }) => isOff)) return world;
  const entities: Entity[] = [];
  for (const entity of world.entities) {
    const parent = entities[entity.mount?.parent ?? -1];
    const isActor = parent?.isActor || entity.isOff ||
      (isScripted && (entity.name ?? entity.script) !== undefined);
    const isHidden = entity.isOff || parent?.isHidden;
    entities.push(isActor ? { ...entity, isActor, isHidden } : entity);
  }
  return { ...world, entities };
}

function later(timeS: number | undefined, shiftS: number): number | undefined {
  return timeS === undefined ? undefined : timeS + shiftS;
}

/** The world as it is while a scenario is played, but for its weather and load. */
export function withScenario(world: World, { entities, running, shiftS, marks }: Scenario): World {
  const added = entities.map((entity) =>
    entity.mount?.parent === undefined ? entity : {
      ...entity,
      mount: { ...entity.mount, parent: entity.mount.parent + world.entities.length },
    }
  );
  return withActors({
    ...world,
    entities: [...world.entities, ...added],
    marks: marks ?? world.marks,
    story: { ...world.story, running: [...world.story.running, ...running] },
    signals: world.signals.map((signal) =>
      signal.heldUntilS === undefined
        ? signal
        : { ...signal, heldUntilS: signal.heldUntilS + shiftS }
    ),
    services: shiftS === 0 ? world.services : world.services.map((service) => ({
      ...service,
      appearS: service.appearS + shiftS,
      departS: service.departS + shiftS,
      calls: service.calls.map((call) => ({
        ...call,
        arriveS: later(call.arriveS, shiftS),
        departS: later(call.departS, shiftS),
      })),
    })),
  });
}
