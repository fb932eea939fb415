/** Makes a smooth line of each strand by itself, and then moves it clear of its neighbours. */
import { clamp, countAtOrBelow, lerp } from "../../../geometry/mod.ts";
import { type FairLine, fairLine } from "../../network/fit/fair_line.ts";
import { leastRadiusM } from "../../network/layout/speed_limits.ts";
import { apartM, bearingRad, type Polyline, turnRad } from "../../network/maths/polyline.ts";
import type { ImportChoices } from "../../network/survey/choices.ts";
import type { TrackPoint } from "../../network/survey/survey.ts";
import { easeApart } from "./ease_apart.ts";
import type { MapStrand, StrandShapes } from "./strand.ts";

export interface FairedStrands {
  readonly faired: ReadonlyMap<MapStrand, Polyline<TrackPoint>>;
  readonly eased: StrandShapes;
}

/** It leaves the rest of the 2 m for easing tracks apart and for switches. */
const TOLERANCE_M = { tram: 0.6, train: 1 };
/** Real trains take a curve that is drawn with care, down to this share of their mode's least radius. */
const TIGHTEST_SHARE = 0.6;
/** It is drawn with care if no node turns more than this, and is followed if the fair line would be further off than the second. */
const CORNER_RAD = 0.55;
const ASTRAY_M = 2;

function isCorner({ points }: Polyline, index: number): boolean {
  const [before, here, after] = points.slice(index - 1, index + 2);
  return after !== undefined &&
    Math.abs(turnRad(bearingRad(before!, here!), bearingRad(here!, after))) > CORNER_RAD;
}

/** Whether it strays from a curve with no corner in it. */
function straysFromCurve(
  rough: Polyline,
  { line, fairM }: FairLine<TrackPoint>,
  reachM: number,
): boolean {
  const cornersM = rough.startsM.filter((_, index) => index > 0 && isCorner(rough, index));
  return rough.startsM.some((roughM, index) => {
    const point = rough.points[index]!;
    const atM = fairM(roughM);
    return apartM(line.at(atM), point) > ASTRAY_M &&
      line.nearest(point, atM - reachM, atM + reachM).awayM > ASTRAY_M &&
      cornersM.every((cornerM) => Math.abs(cornerM - roughM) > reachM);
  });
}

function fairStrand({ rough, mode }: MapStrand, choices: ImportChoices): FairLine<TrackPoint> {
  const radiusM = leastRadiusM(mode, choices);
  const toleranceM = mode === "tram" ? TOLERANCE_M.tram : TOLERANCE_M.train;
  const fair = fairLine(rough, { leastRadiusM: radiusM, toleranceM });
  return choices.minRadius === undefined && mode !== "tram" && straysFromCurve(rough, fair, radiusM)
    ? fairLine(rough, { leastRadiusM: TIGHTEST_SHARE * radiusM, toleranceM })
    : fair;
}

export function fairStrands(strands: readonly MapStrand[], choices: ImportChoices): FairedStrands {
  const fair = new Map(
    strands.filter(({ steps }) => steps.length > 0).map((
      strand,
    ) => [strand, fairStrand(strand, choices)]),
  );
  const faired = new Map(fair.entries().map(([strand, { line }]) => [strand, line]));
  const eased = new Map(
    easeApart(faired).entries().map(([strand, line]) => {
      const { line: { startsM }, fairM } = fair.get(strand)!;
      const placeM = (roughM: number): number => {
        const atM = fairM(roughM);
        const point = clamp(countAtOrBelow(startsM, atM) - 1, 0, line.points.length - 2);
        const share = (atM - startsM[point]!) / (startsM[point + 1]! - startsM[point]!);
        return lerp(line.startsM[point]!, line.startsM[point + 1]!, share);
      };
      return [strand, { line, placeM, meets: {}, tightestM: Infinity }];
    }),
  );
  return { faired, eased };
}
