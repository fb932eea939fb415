import type { Vector } from "../../geometry/mod.ts";
import type { Colour } from "../../packs/mod.ts";

/**
 * The tone curve is `density / (1 + density)`, where density is `TOE * light + CONTRAST * light²`.
 * A smaller toe deepens the shadows, and more contrast steepens the middle tones.
 */
export const TONE_CURVE = { toe: 1.05, contrast: 3.8 } as const;
/** White would need endless light. */
export const PALEST = 0.985;

/** The amount of light that the tone map shows as a colour. */
export function lightShownAs([red, green, blue]: Colour): Vector {
  const { toe, contrast } = TONE_CURVE;
  const part = (shown: number): number => {
    const root = (1.14 - Math.sqrt(1.2996 - 0.56 * Math.min(shown, PALEST))) / 0.28;
    const density = (root * root) / (1 - root * root);
    return (Math.sqrt(toe * toe + 4 * contrast * density) - toe) / (2 * contrast);
  };
  return [part(red), part(green), part(blue)];
}
