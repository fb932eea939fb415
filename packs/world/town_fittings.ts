/** What the engine's own parts of a town are made of: trim, awnings, plant, and far-off vehicles. */
import type { Colour } from "../schema/declare.ts";
import { type Material, paint } from "./material.ts";

const WHITE: Colour = [1, 1, 1];

function neon(colour: Colour): Material {
  return { ...paint(colour, 0.4), emissive: { value: colour, strength: 1.8, isNightly: true } };
}

/** The white ones take a tint. */
export const TOWN_FITTINGS = {
  stone: paint(WHITE, 0.85),
  paint: paint(WHITE, 0.4),
  glass: paint([0.1, 0.13, 0.17], 0.25),
  redSign: neon([1, 0.25, 0.2]),
  greenSign: neon([0.2, 0.85, 0.5]),
  blueSign: neon([0.3, 0.6, 1]),
  amberSign: neon([1, 0.72, 0.3]),
} satisfies Record<string, Material>;

export type TownFittings = Readonly<Record<keyof typeof TOWN_FITTINGS, Material>>;
