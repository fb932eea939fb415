import { distance, normalise, type Transform } from "../../../geometry/mod.ts";
import type { World } from "../../../packs/mod.ts";

export interface NamedView {
  readonly title: string;
  readonly frame: Transform;
}

/** A camera this near a viewpoint is at it. */
const THERE_M = 2.5;

/** Of the world's titled cameras, the one after or before that which `eye` is at; or the nearest, if it is at none. */
export function stepViewpoint(
  { entities }: Pick<World, "entities">,
  eye: Transform,
  way: 1 | -1,
): NamedView | undefined {
  const views = entities.flatMap(({ role, transform }) =>
    role?.kind === "camera" && role.title !== undefined
      ? { title: role.title, frame: transform }
      : []
  );
  // Two in one place are told apart by the way that they face.
  const awaysM = views.map(({ frame }) =>
    distance(frame.origin, eye.origin) + distance(normalise(frame.z), eye.z)
  );
  const leastM = awaysM.reduce((least, awayM) => Math.min(least, awayM), Infinity);
  const nearest = awaysM.lastIndexOf(leastM);
  return views[leastM < THERE_M ? (nearest + way + views.length) % views.length : nearest];
}
