import type { World } from "../../../packs/mod.ts";
import type { CabView } from "../../../sim/mod.ts";
import { endText } from "../text/route_text.ts";
import { t } from "../text/t.ts";

/** The end of a shunt's present move is shown, and braked for, as a next stop is. */
export function withShuntStop(world: World, cab: CabView): CabView {
  const { shunt } = cab;
  if (!shunt || shunt.progress.kind === "cancelled") return cab;
  const station = shunt.moveEnds.length > 1 ? t("Reversing point") : endText(world, shunt.end);
  return { ...cab, nextStop: { station, distanceM: shunt.toGoM, dragMps2: 0 } };
}
