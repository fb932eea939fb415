/** Rails, sleepers and their bed, as the same sweeps and rows that a pack's scenery is made of. */
import type { Point } from "../../geometry/mod.ts";
import {
  boxPart,
  EMPTY_TEMPLATE,
  grained,
  type Material,
  type Model,
  modelOf,
  paint,
  type Rail,
  type Scenery,
  type SceneryTemplate,
  stretchesOutside,
  type Sweep,
  type Track,
  wholeRails,
} from "../../packs/mod.ts";
import {
  leftOf,
  openSweep,
  RAIL_HEIGHT_M,
  railOffsetM,
  railSweeps,
  RUSTED_STEEL,
  SLEEPER,
  SLEEPER_SPACING_M,
  stained,
} from "./rail_section.ts";
import type { Turnout } from "./turnouts.ts";

const SLAB = stained(grained(paint([0.52, 0.48, 0.43], 0.85), "grain", 3));
const DRAIN = stained(grained(paint([0.27, 0.255, 0.24], 0.3), "grain", 3));
const CLIP = paint([0.14, 0.13, 0.12], 0.45, 0.4);
const BALLAST = stained(grained(paint([0.64, 0.57, 0.5], 0.95), "gravel", 1.6));
const BUFFER_RED = paint([0.72, 0.1, 0.08], 0.5);
const BUFFER_WHITE = paint([0.9, 0.9, 0.88], 0.5);
/** Beds that overlap, as at a switch, lie this far apart in height so that they do not flicker. */
const BED_STAGGER_M = 0.008;
const CLIPS_SEEN_M = 12;

function bedOf({ bed, gaugeM }: Rail, stagger: number): SceneryTemplate {
  const halfM = gaugeM / 2;
  const right: Point[] = bed === "ballast"
    ? [[halfM + 0.95, -0.19], [halfM + 2.2, -0.8]]
    : [[0.16, -0.3], [0.2, -0.21], [halfM + 0.95, -0.21], [halfM + 0.95, -0.5]];
  const sweepOf = (points: readonly Point[], material: Material): Sweep =>
    openSweep(points.map(([x, y]) => [x, y - stagger * BED_STAGGER_M]), material);
  const sweeps = bed === "ballast" ? [sweepOf([...leftOf(right), ...right], BALLAST)] : [
    sweepOf(leftOf(right), SLAB),
    sweepOf([leftOf(right).at(-1)!, right[0]!], DRAIN),
    sweepOf(right, SLAB),
  ];
  return { ...EMPTY_TEMPLATE, sweeps };
}

/** On ballast one sleeper carries both rails; in slab each rail has a block of its own. */
function sleepersOf({ bed, gaugeM }: Rail): SceneryTemplate {
  const railsM = [-1, 1].map((side) => railOffsetM(gaugeM, side));
  const middleM = -RAIL_HEIGHT_M - 0.06;
  const supports = bed === "ballast"
    ? [boxPart([2 * railsM[1]! + 1, 0.1, 0.25], [0, middleM, 0], SLEEPER)]
    : railsM.map((x) => boxPart([0.66, 0.1, 0.26], [x, middleM, 0], SLEEPER));
  const fastenings = railsM.map((x) =>
    boxPart([0.27, 0.04, 0.12], [x, -RAIL_HEIGHT_M + 0.008, 0], RUSTED_STEEL)
  );
  const clips = (bed === "ballast" ? [] : railsM).map((x) => ({
    ...boxPart([0.2, 0.04, 0.05], [x, -RAIL_HEIGHT_M + 0.045, 0], CLIP),
    dressingM: CLIPS_SEEN_M,
  }));
  const model = modelOf([...supports, ...fastenings, ...clips]);
  return {
    ...EMPTY_TEMPLATE,
    rows: [{ model, everyM: SLEEPER_SPACING_M, firstM: SLEEPER_SPACING_M / 2, upright: false }],
  };
}

/** The track itself, less what its turnouts supply, and what some `scenery` paves over. */
export function permanentWay(
  track: Track,
  turnouts: readonly Turnout[],
  scenery: readonly Scenery[] = [],
): Scenery[] {
  const paved = Map.groupBy(scenery.filter(({ isPaved }) => isPaved), ({ rail }) => rail);
  const templates = new Map<string, SceneryTemplate>();
  const shared = (key: string, make: () => SceneryTemplate): SceneryTemplate => {
    if (!templates.has(key)) templates.set(key, make());
    return templates.get(key)!;
  };
  const gaps = Map.groupBy(
    turnouts.flatMap((turnout) => turnout.gaps),
    ({ rail, part }) => `${rail} ${part}`,
  );
  return wholeRails(track).flatMap((whole) => {
    const rail = track.rails[whole.rail]!;
    if (rail.isHidden) return [];
    const { bed, gaugeM } = rail;
    const laid = (part: number | string, key: string, make: () => SceneryTemplate): Scenery[] =>
      stretchesOutside(
        { ...shared(`${part} ${gaugeM} ${key}`, make), ...whole },
        [
          ...gaps.get(`${whole.rail} ${part}`) ?? [],
          ...typeof part === "string" ? paved.get(whole.rail) ?? [] : [],
        ],
      );
    const rails = [-1, 1].flatMap((side) =>
      laid(side, "", () => ({ ...EMPTY_TEMPLATE, sweeps: railSweeps(railOffsetM(gaugeM, side)) }))
    );
    const stagger = whole.rail % 4;
    return bed === "none" ? rails : [
      ...rails,
      ...laid("bed", `${bed} ${stagger}`, () => bedOf(rail, stagger)),
      ...laid("sleepers", bed, () => sleepersOf(rail)),
    ];
  });
}

/** Its beam's face is at the origin, and its frame stands behind, towards −z. */
export function bufferStop(gaugeM: number): Model {
  const railsM = [-gaugeM / 2, gaugeM / 2];
  return modelOf([
    boxPart([gaugeM + 0.9, 0.36, 0.2], [0, 0.95, -0.11], BUFFER_RED, 0.02),
    ...[-0.6, 0, 0.6].map((x) => boxPart([0.28, 0.34, 0.02], [x, 0.95, -0.01], BUFFER_WHITE)),
    ...railsM.flatMap((x) => [
      boxPart([0.14, 1.1, 0.16], [x, 0.55, -0.3], RUSTED_STEEL),
      boxPart([0.14, 0.3, 1.5], [x, 0.1, -0.9], RUSTED_STEEL),
    ]),
  ]);
}
