/** The streets between a district's blocks, as rows like those of a `<streets>`. */
import { boxAround, lerp, type Point, randomAt } from "../../geometry/mod.ts";
import type { StreetSheet } from "../../packs/mod.ts";
import type { FoundRow } from "../town/sheet_index.ts";
import { SET_BACK, type TownPlan } from "./town_plan.ts";

type Street = FoundRow<"streetPlan">;

/** From the middle of a street to its kerb, as a share of a block. */
const KERB_SHARE = 0.08;
const MOST_HALF_WIDTH_M = 8.2;
/** Pavements go on under the walls, some of which stand back. */
const OVERLAP_M = 0.6;
const PROBE_M = 4;
/** A street that is cut shorter than this is left out. */
const LEAST_STUB_M = 16;
const ZEBRA_M = 2.8;
const ZEBRA_CHANCE = 0.7;

function rowOf(sheet: StreetSheet, line: Point[], values: Partial<Street["values"]>): Street {
  return {
    sheet,
    rings: [line],
    heightsM: [],
    box: boxAround(line),
    values: {
      width: ZEBRA_M,
      pavement: 0,
      lanes: 1,
      oneWay: false,
      zebra: false,
      bridge: false,
      ...values,
    },
  };
}

/** From one junction to the next, in blocks. Where its way is barred, each end has a dead end. */
function* streetBetween(
  plan: TownPlan,
  from: Point,
  to: Point,
  isOpen: (point: Point, halfM: number) => boolean,
): Generator<Street> {
  const { blockM, seed, roads } = plan.district;
  const halfM = Math.min(KERB_SHARE * blockM, MOST_HALF_WIDTH_M);
  const at = (alongM: number, asideM = 0): Point =>
    plan.mapOf([
      lerp(from[0], to[0], alongM / blockM) + ((to[1] - from[1]) * asideM) / blockM,
      lerp(from[1], to[1], alongM / blockM) + ((to[0] - from[0]) * asideM) / blockM,
    ]);
  const values = {
    width: 2 * halfM,
    pavement: SET_BACK * blockM - halfM + OVERLAP_M,
    lanes: halfM < 3 ? 1 : halfM < 8 ? 2 : 4,
  };
  const steps = Math.ceil(blockM / PROBE_M);
  const barredM = Array.from({ length: steps + 1 }, (_, step) => (step * blockM) / steps)
    .filter((alongM) => !isOpen(at(alongM), halfM));
  if (barredM.length > 0) {
    const stubs = [[0, barredM[0]! - PROBE_M], [barredM.at(-1)! + PROBE_M, blockM]] as const;
    for (const [fromM, toM] of stubs) {
      if (toM - fromM > LEAST_STUB_M) yield rowOf(roads!, [at(fromM), at(toM)], values);
    }
    return;
  }
  yield rowOf(roads!, [plan.mapOf(from), plan.mapOf(to)], values);
  const setBackM = halfM + ZEBRA_M / 2 + 0.5;
  for (const [node, alongM] of [[from, setBackM], [to, blockM - setBackM]] as const) {
    if (randomAt(seed + 5, ...node) > ZEBRA_CHANCE) continue;
    yield rowOf(roads!, [at(alongM, -halfM - 0.6), at(alongM, halfM + 0.6)], { zebra: true });
  }
}

/** Those round the blocks whose middles are in a square. `isOpen` says where one may run. */
export function* districtStreets(
  plan: TownPlan,
  middle: Point,
  halfM: number,
  isOpen: (point: Point, halfM: number) => boolean,
): Generator<Street> {
  if (!plan.district.roads) return;
  const done = new Set<string>();
  for (const [column, row] of plan.blocksIn(middle, halfM)) {
    const sides: [Point, Point][] = [0, 1].flatMap((far): [Point, Point][] => [
      [[column, row + far], [column + 1, row + far]],
      [[column + far, row], [column + far, row + 1]],
    ]);
    for (const side of sides) {
      if (!done.has(side.join())) yield* streetBetween(plan, ...side, isOpen);
      done.add(side.join());
    }
  }
}
