import type { TrainDynamics } from "./train.ts";

const FRACTIONS = [
  "speedMps",
  "accelerationMps2",
  "gravityN",
  "resistanceN",
  "effortN",
  "fullEffortN",
  "energyJ",
  "drawnJ",
  "regeneratedJ",
] as const satisfies (keyof TrainDynamics)[];

/**
 * Changes no value. V8 lays a field out as an integer until it first holds a fraction, and then throws
 * away all the code that it has compiled for such objects.
 */
export function expectFractionsIn(record: object, keys = Object.keys(record)): void {
  const fields = record as Record<string, unknown>;
  for (const key of keys) {
    const value = fields[key];
    if (typeof value !== "number") continue;
    fields[key] = 0.5;
    fields[key] = value;
  }
}

/** A train at rest is all zeros, so without this the whole tick is compiled again when the first moves off. */
export function expectFractions(train: TrainDynamics): void {
  expectFractionsIn(train, [...FRACTIONS]);
  expectFractionsIn(train.controls, ["master"]);
  expectFractionsIn(train.units[0]!);
  expectFractionsIn(train.bodies[0]!);
}
