/** Everyone whom a figure may be. Its seed picks one. */
import { lerp } from "../../../geometry/mod.ts";
import type { Character, Demeanour, Habit } from "./character.ts";
import { Dice } from "./dice.ts";
import { dress, dressInUniform } from "./dress.ts";
import { groom } from "./groom.ts";

const PASSENGERS = 496;
const DRIVERS = 16;
/** One that is listed twice is twice as common. */
const OLD_HABITS: readonly Habit[] = [
  "none",
  "none",
  "pockets",
  "clasp",
  "clasp",
  "fold",
  "doze",
  "read",
];
// deno-fmt-ignore
const YOUNG_HABITS: readonly Habit[] = [
  "none", "none", "none", "pockets", "pockets", "pockets", "clasp", "fold", "fold", "doze",
  "read", "read", "read", "type", "type", "call",
];

export function castIndexOf(seed: number, isDriver: boolean): number {
  // A seed just under 1 becomes 1 as a 32-bit float.
  return isDriver
    ? PASSENGERS + Math.floor(seed * DRIVERS) % DRIVERS
    : Math.floor(seed * PASSENGERS) % PASSENGERS;
}

function characterOf(index: number): Character {
  const dice = new Dice(index);
  const isDriver = index >= PASSENGERS;
  const isWoman = dice.has(0.5);
  const age = dice.roll() ** 1.4;
  const spread = isDriver ? 0.5 : (dice.roll() + dice.roll()) / 2;
  const demeanour: Demeanour = {
    seed: index,
    isWoman,
    age,
    size: (isWoman ? lerp(0.89, 1.02, spread) : lerp(0.94, 1.09, spread)) - 0.02 * age,
    stoutness: Math.min(1, dice.roll() ** 2.2 + 0.25 * age),
    habit: isDriver ? "none" : dice.pick(age > 0.7 ? OLD_HABITS : YOUNG_HABITS),
  };
  const head = groom(dice, demeanour, !isDriver);
  const clothes = isDriver ? dressInUniform() : dress(dice, demeanour, head.head!.colours[0]!);
  return { ...demeanour, outfit: { ...head, ...clothes } };
}

export function makeCast(): Character[] {
  return Array.from({ length: PASSENGERS + DRIVERS }, (_, index) => characterOf(index));
}
