import { ORIGIN } from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { PLAIN_MATERIAL } from "../world/material.ts";
import { boxPart, type Model, modelOf } from "../world/model.ts";
import type { EntityRole, TriggerVolume } from "../world/scripting.ts";
import type { RailPlaces } from "./track/rail_places.ts";

interface RoleContext {
  readonly places: RailPlaces;
  readonly problems: Problems;
}

export function isStretch({ from, to }: Element<"trigger">): boolean {
  return (from ?? to) !== undefined;
}

function volumeOf(written: Element<"trigger">, context: RoleContext): TriggerVolume | undefined {
  const { size, radius, rail, solid } = written;
  const count = [size, radius, isStretch(written)].filter(Boolean).length;
  if (written.broken) return undefined;
  if (count !== 1) {
    return context.problems.error(
      written,
      msg(
        "A <trigger> is one of a box, a sphere and a stretch: expected <size>, <radius>, or from and to; found {found}",
        { found: count === 0 ? msg("none") : msg("more than one") },
      ),
    );
  }
  if (size) return { kind: "box", sizeM: [size.x, size.y, size.z] };
  if (radius) return { kind: "sphere", radiusM: radius.value };
  if (rail === undefined) {
    return context.problems.error(written, msg('A stretch needs rail="…" too'));
  }
  if (solid) context.problems.warn(written, msg("A stretch of rail cannot be solid"), "solid");
  const stretch = context.places.stretch(written);
  return stretch && { kind: "stretch", ...stretch };
}

function colliderOf(volume: TriggerVolume): Model | undefined {
  if (volume.kind === "stretch") return undefined;
  const box = boxPart(volume.kind === "box" ? volume.sizeM : ORIGIN, ORIGIN, PLAIN_MATERIAL);
  return modelOf([volume.kind === "box" ? box : { ...box, shape: volume }]);
}

/** What a trigger, a marker or a camera has in place of a model. */
export function linkRole(
  written: Element<"trigger" | "marker" | "camera">,
  context: RoleContext,
): { role?: EntityRole; collider?: Model } {
  if (written.element === "camera") {
    const { fov: fieldOfViewRad, follow: follows, title } = written;
    return { role: { kind: "camera", fieldOfViewRad, follows, title } };
  }
  if (written.element === "marker") {
    const isOnRail = written.rail !== undefined && written.offset === 0 && !written.position;
    const place = isOnRail ? context.places.place(written) : undefined;
    const onRail = place && { ...place, direction: written.direction };
    return { role: { kind: "marker", onRail } };
  }
  const volume = volumeOf(written, context);
  return {
    role: volume && { kind: "trigger", volume, action: written.action },
    collider: volume && written.solid ? colliderOf(volume) : undefined,
  };
}
