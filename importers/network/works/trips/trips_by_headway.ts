/** Makes up a day's trains for a network whose data has no times. */
import { msg, timeOfDay } from "../../../../packs/mod.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { minBy } from "../../maths/statistics.ts";
import type { Brief } from "../../survey/brief.ts";
import type { FeedTimetable, Line, ServiceDay, Trip, TripPattern } from "../../survey/survey.ts";
import { findSingleLines } from "../track/single_lines.ts";
import type { Worksite } from "../track/worksite.ts";
import { addLoopsForLoad } from "./add_loops.ts";
import { loadsOf, type Rota, rotasOf, type Stay } from "./rota.ts";
import { TIME_STEP_S } from "./time_course.ts";

const FIRST_TRAIN_S = 5 * 3600;
const LAST_TRAIN_S = 24 * 3600;
const USUAL_HEADWAY_S = 300;
const MAIN_LINE_HEADWAY_S = 1200;
/** Where nothing says how often trains run, they run as seldom as this before a loop is invented for them. */
const LONGEST_GUESS_S = 1200;
const HEADWAY_STEP_S = 30;
/** Trains that cross need time in hand, since each waits for the other. */
const MOST_SINGLE_LOAD = 0.85;
/** Nor is the track filled with trains that nobody has asked for, which leaves none for its junctions. */
const MOST_GUESSED_LOAD = 0.7;

/** The least time from a train's ending one pattern to its leaving on another. */
export type LayoverOf = (from: TripPattern, to: TripPattern) => number;

interface Phased {
  readonly rota: Rota;
  readonly layoverS: number;
  readonly periodS: number;
  /** When it first leaves, after the day's start. */
  readonly phaseS: number;
}

function modulo(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The least time between two stays that repeat, which is negative if they overlap. */
function clearanceS(own: Stay, other: Stay, shiftS: number, beatS: number): number {
  const afterS = modulo(own.fromS + shiftS - other.fromS, beatS);
  return Math.min(afterS - (other.toS - other.fromS), beatS - afterS - (own.toS - own.fromS));
}

/** The time to spare on a round trip is shared between its two ends. */
function fairPhaseS(
  { rota, layoverS, periodS }: Omit<Phased, "phaseS">,
  placed: readonly Phased[],
): number {
  const feeder = placed.find(({ rota: { back } }) => back === rota.pattern);
  if (!feeder) return 0;
  const outS = feeder.rota.arrivalsS.at(-1)! + feeder.layoverS;
  const spareS = modulo(-outS - rota.arrivalsS.at(-1)! - layoverS, periodS);
  return feeder.phaseS + outS + spareS / 2;
}

/** As far from the trains that it shares track with as can be. */
function choosePhaseS(wanted: Omit<Phased, "phaseS">, placed: readonly Phased[]): number {
  const { rota, periodS } = wanted;
  const pairs = placed.flatMap((other) =>
    rota.stays.flatMap((own) =>
      other.rota.stays.filter(({ place }) => place === own.place)
        .map((stay) => ({ own, stay, other, beatS: commonDivisor(periodS, other.periodS) }))
    )
  );
  const fairS = fairPhaseS(wanted, placed);
  const phasesS = Array.from({ length: periodS / TIME_STEP_S }, (_, step) => step * TIME_STEP_S);
  return minBy(phasesS, (phaseS) => {
    const leastS = pairs.reduce(
      (least, { own, stay, other, beatS }) =>
        Math.min(least, clearanceS(own, stay, phaseS - other.phaseS, beatS)),
      periodS,
    );
    const unfairS = Math.abs(modulo(phaseS - fairS + periodS / 2, periodS) - periodS / 2);
    return unfairS / periodS - leastS;
  }) ?? 0;
}

/** Each train goes on to the first trip back that it can make. */
function tripsOf(phased: readonly Phased[], day: ServiceDay): Trip[] {
  const starts = phased.flatMap(({ rota, layoverS, periodS, phaseS }) =>
    Array.from(
      { length: Math.floor((LAST_TRAIN_S - FIRST_TRAIN_S - phaseS) / periodS) + 1 },
      (_, count) => ({ rota, layoverS, startS: FIRST_TRAIN_S + phaseS + count * periodS }),
    )
  ).sort((a, b) => a.startS - b.startS);
  const waiting = new Map(phased.map(({ rota }) => [rota.pattern, [] as [number, string][]]));
  return starts.map(
    ({ rota: { pattern, back, arrivalsS, departuresS }, layoverS, startS }, index) => {
      const queue = waiting.get(pattern)!;
      const block = queue[0] && queue[0][0] <= startS ? queue.shift()![1] : `${index}`;
      if (back) waiting.get(back)!.push([startS + arrivalsS.at(-1)! + layoverS, block]);
      return {
        id: `${index}`,
        pattern,
        days: [day],
        block,
        arrivalsS: arrivalsS.map((timeS) => startS + timeS),
        departuresS: departuresS.map((timeS) => startS + timeS),
      };
    },
  );
}

function describeHeadways(
  { notes, choices }: Brief,
  headwaysS: ReadonlyMap<Line, number>,
  wantedS: (line: Line) => number,
): void {
  const labelsOf = (lines: readonly Line[]): string => lines.map(({ label }) => label).join(", ");
  for (const [headway, lines] of Map.groupBy(headwaysS.keys(), (line) => headwaysS.get(line)!)) {
    const isStated = choices.headway !== undefined || lines.every(({ headwayS }) => headwayS);
    notes[isStated ? "taken" : "guessed"].push({
      ...msg("{lines}: a train every {headway} s, from {first} to {last}", {
        lines: labelsOf(lines),
        headway,
        first: timeOfDay(FIRST_TRAIN_S),
        last: timeOfDay(LAST_TRAIN_S),
      }),
      flag: "--headway",
    });
    const widened = lines.filter((line) =>
      (choices.headway ?? line.headwayS) && wantedS(line) < headway
    );
    if (widened.length === 0) continue;
    notes.warnings.push(
      msg("{lines}: the track cannot take a train more often than every {headway} s", {
        lines: labelsOf(widened),
        headway,
      }),
    );
  }
}

export function addLoopsForHeadways({ choices }: Brief, site: Worksite, trains: LineTrains): void {
  addLoopsForLoad(
    site,
    trains,
    ({ line }) => MOST_SINGLE_LOAD * (choices.headway ?? line.headwayS ?? LONGEST_GUESS_S),
  );
}

export function tripsByHeadway(
  brief: Brief,
  site: Worksite,
  trains: LineTrains,
  layoverOf: LayoverOf,
): FeedTimetable {
  const wantedS = ({ headwayS, mode }: Line): number => {
    const usualS = mode === "rail" ? MAIN_LINE_HEADWAY_S : USUAL_HEADWAY_S;
    return TIME_STEP_S * Math.ceil((brief.choices.headway ?? headwayS ?? usualS) / TIME_STEP_S);
  };
  const rotas = rotasOf(site, trains, findSingleLines([...site.courses.values()]));
  const loads = loadsOf(rotas, ({ line }) => wantedS(line));
  const headwaysS = new Map<Line, number>();
  for (const { pattern: { line }, stays } of rotas) {
    const mostLoad = brief.choices.headway ?? line.headwayS ? 1 : MOST_GUESSED_LOAD;
    const load = Math.max(
      0,
      ...stays.map(({ place }) =>
        loads.get(place)! / ("site" in place ? mostLoad : MOST_SINGLE_LOAD)
      ),
    );
    const leastS = HEADWAY_STEP_S * Math.ceil((load * wantedS(line)) / HEADWAY_STEP_S);
    headwaysS.set(line, Math.max(headwaysS.get(line) ?? 0, load > 1 ? leastS : wantedS(line)));
  }
  describeHeadways(brief, headwaysS, wantedS);
  const phased: Phased[] = [];
  for (const rota of rotas) {
    const periodS = rota.turns * headwaysS.get(rota.pattern.line)!;
    const wanted = { rota, periodS, layoverS: rota.back ? layoverOf(rota.pattern, rota.back) : 0 };
    phased.push({ ...wanted, phaseS: choosePhaseS(wanted, phased) });
  }
  const day = { name: "Every day", dates: [] };
  return { days: [day], trips: tripsOf(phased, day) };
}
