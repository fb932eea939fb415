/** Where a tree's trunk and boughs go. It is worked out in a cube of side 1 about the origin. */
import { randomsAt } from "../noise.ts";
import { cos, lerp, sin } from "../portable_math.ts";
import type { Vector } from "../vector.ts";

export type CrownForm = "round" | "oval" | "cone" | "bush";

/** A tree fills a box about its origin, as deep as it is wide. */
export interface TreeRecipe {
  readonly form: CrownForm;
  readonly seed: number;
  readonly widthM: number;
  readonly heightM: number;
  /** How much of its height is below the crown. */
  readonly bareShare: number;
}

/** A limb, and the ball of leaves at its end. */
export interface Bough {
  /** On the trunk. */
  readonly fork: Vector;
  readonly centre: Vector;
  readonly radius: number;
}

export interface TreeSkeleton {
  /** The middle of the trunk, from its foot at 0 to the top of the tree at 1. */
  trunkAt(share: number): Vector;
  readonly boughs: readonly Bough[];
}

interface Habit {
  readonly boughs: number;
  /** How wide the crown is, from 0 to 1, at some share of its height. */
  spreadAt(share: number): number;
  /** The share of that which one bough takes, and how steeply its limb climbs. */
  readonly fullness: number;
  readonly climb: number;
}

const dome = (share: number): number => Math.sqrt(Math.max(0, 1 - share * share));

const HABITS: Readonly<Record<CrownForm, Habit>> = {
  round: { boughs: 11, spreadAt: (share) => dome(1.6 * share - 0.6), fullness: 0.46, climb: 0.8 },
  oval: { boughs: 11, spreadAt: (share) => dome(1.45 * share - 0.47), fullness: 0.6, climb: 0.7 },
  cone: { boughs: 12, spreadAt: (share) => 1.08 - share, fullness: 0.8, climb: 0 },
  bush: { boughs: 4, spreadAt: (share) => dome(0.8 * share), fullness: 0.68, climb: 0 },
};

/** Each bough is this far round from the last, so that none is over another. */
const GOLDEN_ANGLE_RAD = 2.399963;
const MOST_LEAN = 0.035;

export function treeSkeleton(
  { form, seed, widthM, heightM, bareShare }: TreeRecipe,
): TreeSkeleton {
  const { boughs: count, spreadAt, fullness, climb } = HABITS[form];
  const chance = randomsAt(seed, 0, 0);
  const startRad = 2 * Math.PI * chance();
  const lean = form === "cone" ? 0 : MOST_LEAN;
  const trunkAt = (share: number): Vector => [
    lean * share * sin(5 * share + startRad),
    share - 0.5,
    lean * share * cos(4 * share + startRad),
  ];

  const boughs = Array.from({ length: count }, (_, index): Bough => {
    const up = index / (count - 1);
    const spread = spreadAt(up * 0.92) / 2;
    const radius = fullness * lerp(spread, 0.5, form === "cone" ? 0.05 : 0.55) *
      lerp(0.85, 1.1, chance());
    const tall = Math.min((radius * widthM) / heightM, (1 - bareShare) / 2);
    const share = lerp(bareShare + 0.6 * tall, 1 - tall, up);
    const out = index === count - 1 ? 0 : Math.max(0, spread - radius) * lerp(0.8, 1.1, chance());
    const roundRad = startRad + index * GOLDEN_ANGLE_RAD + 0.5 * chance();
    const [x, y, z] = trunkAt(share);
    return {
      fork: trunkAt(Math.max(0.85 * bareShare, share - climb * (out + 0.06))),
      centre: [x + out * cos(roundRad), y, z + out * sin(roundRad)],
      radius,
    };
  });
  return { trunkAt, boughs };
}
