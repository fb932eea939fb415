import { GRAVITY_MPS2 } from "../../../../geometry/mod.ts";
import type { CarLayout } from "../cars/lay_out_cars.ts";
import type { TrainDat } from "../dat/train_dat.ts";

const AIR_KG_PER_M3 = 1.2;

/** The terms of a car's `<resistance>`. Only the first of a train meets the air with its whole front. */
export function resistanceOf(
  { rollingResistance, drag, cars }: TrainDat,
  { massKg }: CarLayout,
  place: number,
): { a: number; c: number } {
  const areaM2 = place === 0 ? cars.frontAreaM2 : cars.shelteredAreaM2;
  return {
    a: rollingResistance * massKg * GRAVITY_MPS2,
    c: (AIR_KG_PER_M3 * drag * areaM2) / 2,
  };
}
