import type { Vector } from "../../geometry/mod.ts";
import type { Colour } from "../../packs/mod.ts";

export const EXPOSURE = 1.55;
/** White would need endless light. */
const PALEST = 0.96;

/** About the amount of light that the tone map shows as a colour. */
export function lightShownAs([red, green, blue]: Colour): Vector {
  const part = (shown: number): number => {
    const root = (1.14 - Math.sqrt(1.2996 - 0.56 * Math.min(shown, PALEST))) / 0.28;
    return -Math.log(1 - root * root) / EXPOSURE;
  };
  return [part(red), part(green), part(blue)];
}
