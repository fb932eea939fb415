import { clamp, type Vector } from "../../../geometry/mod.ts";

/** From three parts of 0 to 255, any of which may be absent. */
export function byteColour(parts: readonly (number | undefined)[], usual: number): Vector {
  const part = (index: number): number => clamp(parts[index] ?? usual, 0, 255);
  return [part(0), part(1), part(2)];
}

export function hexOf(colour: Vector): string {
  const digits = colour.map((part) =>
    Math.round(clamp(part, 0, 255)).toString(16).padStart(2, "0")
  );
  return `#${digits.join("")}`;
}
