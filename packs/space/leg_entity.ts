import { IDENTITY } from "../../geometry/mod.ts";
import { modelOf } from "../world/model.ts";
import type { PassageLeg } from "../world/scenery.ts";
import type { Entity } from "../world/world.ts";
import { hullOf } from "./hollows.ts";

/** A leg's outline, as a thing that a train may strike. */
export function entityOfLeg(leg: PassageLeg): Entity {
  const profile = { points: hullOf(leg), closed: true };
  const sections = leg.frames.map((transform) => ({ profile, transform }));
  const parts = profile.points.length > 2
    ? [{ kind: "shape", shape: { kind: "loft", sections }, transform: IDENTITY } as const]
    : [];
  return { type: "static", model: modelOf(parts), transform: IDENTITY, place: leg.place };
}
