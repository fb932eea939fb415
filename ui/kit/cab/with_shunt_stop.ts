import type { World } from "../../../packs/mod.ts";
import type { CabView } from "../../../sim/mod.ts";
import { endText } from "../text/route_text.ts";
import { t } from "../text/t.ts";

/** Gives a name to the next stop of a shunt, which is the end of its present move. */
export function withShuntStop(world: World, cab: CabView): CabView {
  const { shunt, nextStop } = cab;
  if (!shunt || !nextStop) return cab;
  const station = shunt.moveEnds.length > 1 ? t("Reversing point") : endText(world, shunt.end);
  return { ...cab, nextStop: { ...nextStop, station } };
}
