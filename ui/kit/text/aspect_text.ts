import type { DisplayWords, World } from "../../../packs/mod.ts";
import { phrase, t } from "./t.ts";
import { translated } from "./translate.ts";

const MEANINGS = { clear: phrase("clear"), caution: phrase("caution"), danger: phrase("danger") };

/** What a signal shows, in the player's language. */
export function aspectText(
  world: World,
  { aspect: means, label, route, isCallingOn }: DisplayWords,
): string {
  const plain = isCallingOn ? t("calling on") : t(MEANINGS[means]);
  const aspect = label ? translated(world, label) ?? label : plain;
  if (route === undefined) return aspect;
  return t("{aspect}, route {route}", { aspect, route: translated(world, route) ?? route });
}
