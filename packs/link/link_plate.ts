import { edgesOfRings, isWithinEdges, type Shape } from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { flatProfile, type LinkedProfile } from "./link_profile.ts";

/** `profiles` are those of `written`, in order; one that is absent has been reported. */
export function linkPlate(
  written: Element<"plate">,
  profiles: readonly (LinkedProfile | undefined)[],
  problems: Problems,
): Shape | undefined {
  const rings = profiles.flatMap((linked) => linked ? [flatProfile(linked).points] : []);
  if (written.broken || rings.length < profiles.length) return undefined;
  const outline = edgesOfRings(rings.slice(0, 1));
  const stray = rings.findIndex((ring, order) =>
    order > 0 && !ring.every((point) => isWithinEdges(outline, point))
  );
  if (stray < 0) {
    return { kind: "plate", rings, thicknessM: written.thickness, bevelM: written.bevel };
  }
  return problems.error(
    written.profiles[stray]!,
    msg("This hole is not within the first <profile> of its <plate>, which is the outline"),
  );
}
