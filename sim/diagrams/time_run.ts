/**
 * Gives an empty run its times. Of all the ways to spread its waiting over the places where it can
 * stand, it takes the one that least delays other trains, and then the one that is least time out.
 */
import { msg, type Problems, quoted } from "../../packs/mod.ts";
import { findClashesS, STEP_S, type TimeGrid } from "./find_clashes.ts";
import type { Duty } from "./list_duties.ts";
import type { Hop } from "./time_course.ts";
import type { TrackDiary } from "./track_diary.ts";
import type { EmptyCourse, EmptyWay } from "./way_finder.ts";

export interface RunRequest {
  readonly way: EmptyWay;
  /** When its train is free. */
  readonly earliestS: number;
  /** The duties that its train comes from and goes on to. Where one is absent, it stands in a road. */
  readonly before?: Duty;
  readonly after?: Duty;
}

export interface TimedRun {
  readonly route: EmptyCourse;
  /** For each hop. */
  readonly departuresS: readonly number[];
  readonly arrivalsS: readonly number[];
  /** About how long it and other trains keep each other waiting, and how late it makes its duty. */
  readonly delayS: number;
  readonly cost: number;
}

/** What a second costs, where one of running costs 1. */
const COST = { delay: 30, platform: 1.5, siding: 0.5, road: 0, hurry: 10, lateness: 60 } as const;
/** A train is wanted this long before it leaves, for its doors and for a slow run. */
const READY_S = 25;
/** How far from its best time a run is first looked for, and then if that finds no clear way. */
const SEARCHES_S = [600, 3600];
/** What it counts as to stand where another train must pass. */
const SHUT_OUT_S = 600;
const LONGEST_GRID_S = 6 * 3600;
/** Less than this is within what the running times can tell. */
export const NEGLIGIBLE_S = 10;
/** A check of less than this is made up on the way. */
const SLIGHT_S = 30;

/** When a duty's train should stand at its first call. */
export function wantedS({ service, departS }: Duty): number {
  return Math.min(service.appearS - STEP_S, departS - READY_S);
}

/** What standing for one step does to other trains. One that it stands right through the need of can never get past. */
function holdingUpS(taken: Uint8Array, step: number): number {
  return !taken[step] ? 0 : taken[step + 1] === 0 ? SHUT_OUT_S : STEP_S;
}

class RunTimer {
  readonly #diary: TrackDiary;
  readonly #request: RunRequest;
  readonly #grid: TimeGrid;

  constructor(diary: TrackDiary, request: RunRequest, grid: TimeGrid) {
    this.#diary = diary;
    this.#request = request;
    this.#grid = grid;
  }

  time(route: EmptyCourse): TimedRun {
    const { before, after } = this.#request;
    const { firstS, size } = this.#grid;
    const { hops, calls, halts } = route;
    // For each step of the grid: the least cost of standing ready then, and the delay within it.
    let costs = new Float64Array(size).fill(Infinity);
    let delaysS = new Float64Array(size);
    costs[0] = 0;
    const cameAt: Int32Array[] = [];
    const runSteps = hops.map(({ runS }) => Math.ceil(runS / STEP_S));
    const dwellSteps = calls.map(({ dwellS }) => Math.ceil(dwellS / STEP_S));

    hops.forEach((hop, index) => {
      const place = index > 0 ? halts[index - 1]!.kind : before ? "platform" : "road";
      const price = place === "road" || place === "siding" ? COST[place] : COST.platform;
      const taken = place === "road" ? new Uint8Array(size) : this.#taken(hop.startCells);
      const came = new Int32Array(size);
      for (let step = 1; step < size; step++) {
        came[step] = step;
        const heldS = holdingUpS(taken, step - 1);
        const cost = costs[step - 1]! + STEP_S * price + heldS * COST.delay;
        if (cost >= costs[step]!) continue;
        costs[step] = cost;
        delaysS[step] = delaysS[step - 1]! + heldS;
        came[step] = came[step - 1]!;
      }
      cameAt.push(came);

      const clashesS = findClashesS(this.#diary, hop, this.#grid, (owner) => this.#isOther(owner));
      const nextCosts = new Float64Array(size).fill(Infinity);
      const nextDelaysS = new Float64Array(size);
      for (let step = 0; step + dwellSteps[index]! + runSteps[index]! < size; step++) {
        const leaving = step + dwellSteps[index]!;
        const coming = leaving + runSteps[index]!;
        const clashS = clashesS[leaving]!;
        nextCosts[coming] = costs[step]! + STEP_S * (coming - step) + COST.delay * clashS;
        nextDelaysS[coming] = Math.max(delaysS[step]!, clashS);
      }
      costs = nextCosts;
      delaysS = nextDelaysS;
    });

    if (after) this.#addWaitFor(after, hops.at(-1)!, costs, delaysS);
    const last = costs.indexOf(costs.reduce((least, cost) => Math.min(least, cost)));
    const departuresS: number[] = [];
    const arrivalsS: number[] = [];
    for (let index = hops.length - 1, step = last; index >= 0; index--) {
      const leaving = step - runSteps[index]!;
      arrivalsS[index] = firstS + step * STEP_S;
      departuresS[index] = firstS + leaving * STEP_S;
      step = cameAt[index]![leaving - dwellSteps[index]!]!;
    }
    return { route, departuresS, arrivalsS, delayS: delaysS[last]!, cost: costs[last]! };
  }

  /** Adds what it costs to come early for a duty, or late. */
  #addWaitFor(after: Duty, hop: Hop, costs: Float64Array, delaysS: Float64Array): void {
    const { firstS, size } = this.#grid;
    const taken = this.#taken(hop.endCells);
    let takenS = 0;
    for (let step = size - 1; step >= 0; step--) {
      const earlyS = wantedS(after) - (firstS + step * STEP_S);
      const lateS = Math.max(0, firstS + step * STEP_S - after.departS);
      if (earlyS > 0) takenS += holdingUpS(taken, step);
      costs[step]! += COST.delay * takenS + COST.lateness * lateS +
        (earlyS > 0 ? COST.platform * earlyS : -COST.hurry * earlyS);
      delaysS[step]! += takenS + lateS;
    }
  }

  #isOther(owner: number): boolean {
    return owner !== this.#request.before?.index && owner !== this.#request.after?.index;
  }

  /** 1 for each step in which another train needs one of some cells. */
  #taken(cells: readonly number[]): Uint8Array {
    const { firstS, size } = this.#grid;
    const taken = new Uint8Array(size);
    const stepOf = (timeS: number): number => Math.max(0, Math.round((timeS - firstS) / STEP_S));
    for (const cell of cells) {
      this.#diary.forEach(cell, firstS, firstS + size * STEP_S, (fromS, toS, owner) => {
        if (this.#isOther(owner)) taken.fill(1, stepOf(fromS), stepOf(toS));
      });
    }
    return taken;
  }
}

/** What a route takes on the grid, with no waiting. */
function leastS({ hops, calls }: EmptyCourse): number {
  const stepsOf = (timeS: number): number => Math.ceil(timeS / STEP_S);
  return STEP_S *
    hops.reduce((sum, { runS }, index) => sum + stepsOf(runS) + stepsOf(calls[index]!.dwellS), 0);
}

function gridFor(
  { earliestS, before, after }: RunRequest,
  route: EmptyCourse,
  searchS: number,
): TimeGrid {
  const runS = leastS(route);
  const backS = before ? LONGEST_GRID_S : searchS;
  const fromS = Math.max(earliestS, after ? wantedS(after) - runS - backS : -Infinity);
  const firstS = Math.ceil(fromS / STEP_S) * STEP_S;
  const lastS = Math.max(firstS + runS, after?.departS ?? -Infinity) +
    (after ? SEARCHES_S[0]! : searchS);
  return { firstS, size: Math.ceil((lastS - firstS) / STEP_S) + 1 };
}

export function timeRun(diary: TrackDiary, request: RunRequest): TimedRun {
  const { way, before, after } = request;
  const timed = (route: EmptyCourse, searchS: number): TimedRun =>
    new RunTimer(diary, request, gridFor(request, route, searchS)).time(route);
  let best = timed(way.direct, SEARCHES_S[0]!);
  // Between two duties the grid covers all the time that there is.
  for (const searchS of before && after ? SEARCHES_S.slice(0, 1) : SEARCHES_S) {
    const isPrompt = best.cost < leastS(way.direct) + COST.delay * NEGLIGIBLE_S;
    if (isPrompt || (searchS > SEARCHES_S[0]! && best.delayS < SLIGHT_S)) break;
    for (const route of [way.stopping(), searchS > SEARCHES_S[0]! && way.direct]) {
      const other = route && timed(route, searchS);
      // With more than a slight clash at its stops, it would be planned to pass or be passed there.
      const isSound = other && (route === way.direct || other.delayS < SLIGHT_S);
      if (isSound && other.cost < best.cost) best = other;
    }
  }
  return best;
}

export function isInTime({ departS }: Duty, { arrivalsS }: TimedRun): boolean {
  return arrivalsS.at(-1)! <= departS + NEGLIGIBLE_S;
}

/** Warns if a run cannot bring its train in time. One warning serves all the runs of a repeated service. */
export function checkInTime(duty: Duty, run: TimedRun, problems: Problems): void {
  if (isInTime(duty, run)) return;
  const { service } = duty;
  const message = msg(
    "No empty run from {origin} can bring a train to {station} in time for {service}: it takes {time:0} s, and the line must be clear",
    {
      origin: quoted(run.route.calls[0]!.station),
      station: quoted(service.calls[0]!.station),
      service: quoted(service.pattern ?? service.name),
      time: leastS(run.route),
    },
  );
  problems.warn(service.place, message, "depart");
}

/** Enters a run in the diary, with all its waiting outside a road. */
export function enterRun(diary: TrackDiary, { before, after }: RunRequest, run: TimedRun): void {
  const { route: { hops }, departuresS, arrivalsS } = run;
  const owner = diary.newOwner();
  hops.forEach((hop, index) => {
    const cameS = arrivalsS[index - 1] ?? before?.endS ?? Infinity;
    diary.enterStand(hop.startCells, cameS, departuresS[index]!, owner);
    diary.enterHop(hop, departuresS[index]!, 1, owner);
  });
  if (after) diary.enterStand(hops.at(-1)!.endCells, arrivalsS.at(-1)!, after.departS, owner);
}
