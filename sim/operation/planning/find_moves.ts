/** Finds the way for a shunt: from where a train stands to a goal, in either direction, and reversing beyond switches. */
import TinyQueue from "tinyqueue";
import { isBackward, type LegId, oppositeLeg, sectionOf } from "../../../packs/mod.ts";
import type { BufferStops } from "../../track/buffer_stops.ts";
import type { Layout } from "../../track/layout.ts";
import { legIndexAt, legLengthM, type Path, type PathSpan, type Route } from "../../track/path.ts";
import { mirroredPath } from "../../train/place_train.ts";

/** A part of a shunt that is run in one direction. */
export interface ShuntMove {
  /** From the leg under the trailing end. The first move's distances are those of the train's path, negated if it goes back. */
  readonly route: Route;
  readonly startsM: readonly number[];
  /** Where the leading end is when it begins, and where it is to stop. */
  readonly fromM: number;
  readonly endM: number;
}

export interface FoundMoves {
  readonly moves: readonly ShuntMove[];
  /** The first is led by the train's rear. */
  readonly goesBack: boolean;
}

export interface MoveGround extends Layout {
  readonly buffers: BufferStops;
}

export interface MoveSearch {
  /** How far along a leg the leading end would stop at the goal, which may be beyond that leg; or nothing. */
  goalOn(leg: LegId, fromAlongM: number): number | undefined;
  /** How far along a leg a train is in the way, beyond `fromAlongM`; or `Infinity`. */
  obstacleOn(leg: LegId, fromAlongM: number): number;
  /** Whether the goal is as good as reached behind an obstacle on this leg. */
  isSharedOn(leg: LegId): boolean;
}

/** A move stops this far short of a buffer, the end of the track, or a train that it does not couple to. */
const STOPPING_SHORT_M = 2;
/** Before it reverses, a train draws this far beyond where it would be clear. */
export const REVERSING_MARGIN_M = 10;
/** It also draws beyond a signal for the way back, if that is this near the switch. */
const SIGNAL_REACH_M = 200;
/** What counts against a way, in metres: a reversal, starting backwards, and each metre against `one-way`. */
const REVERSAL_M = 150;
const GOING_BACK_M = 30;
const WRONG_WAY_WEIGHT = 10;
/** A front that is no further than this beyond a join still has every way on from it. */
const OVER_JOIN_M = 0.4;
/** Bounds the search for room to draw forward, in a thicket of switches. */
const MOST_TRIES = 200;

interface Start {
  readonly fromM: number;
  readonly goesBack: boolean;
  readonly before?: Ending;
}

/** One leg of a move. `cost` is that of all the way to where the leading end is first on it. */
interface Step {
  readonly start: Start;
  readonly leg: LegId;
  readonly startM: number;
  readonly cost: number;
  readonly before?: Step;
}

interface Ending {
  readonly last: Step;
  readonly endM: number;
  readonly cost: number;
}

class MoveFinder {
  readonly #ground: MoveGround;
  readonly #search: MoveSearch;
  readonly #lengthM: number;
  readonly #queue = new TinyQueue<Step | Ending>([], (a, b) => a.cost - b.cost);

  constructor(ground: MoveGround, search: MoveSearch, lengthM: number) {
    this.#ground = ground;
    this.#search = search;
    this.#lengthM = lengthM;
  }

  begin({ path, frontM, rearM }: PathSpan, goesBack: boolean, cost: number, before?: Ending): void {
    const start = { fromM: frontM, goesBack, before };
    const first = legIndexAt(path, rearM);
    const last = Math.max(first, legIndexAt(path, frontM - OVER_JOIN_M));
    const steps: Step[] = [];
    for (let index = first; index <= last; index++) {
      const startM = path.startsM[index]!;
      steps.push({ start, leg: path.legs[index]!, startM, cost, before: steps.at(-1) });
    }
    this.#visit(steps.at(-1)!);
    for (const step of before ? [] : steps.slice(1)) this.#reverseBeyond(step, steps.at(-1)!);
  }

  finish(): Ending | undefined {
    const settled = new Set<LegId>();
    for (let next = this.#queue.pop(); next; next = this.#queue.pop()) {
      if ("last" in next) return next;
      if (settled.has(next.leg)) continue;
      settled.add(next.leg);
      this.#visit(next);
      this.#reverseBeyond(next, next);
    }
    return undefined;
  }

  #costAt({ start, leg, startM, cost }: Step, atM: number): number {
    const { track } = this.#ground;
    const { oneWay } = track.rails[sectionOf(track, leg).rail]!;
    const weight = oneWay === (isBackward(leg) ? "forward" : "backward") ? WRONG_WAY_WEIGHT : 1;
    return cost + weight * Math.max(0, atM - Math.max(startM, start.fromM));
  }

  /** Where a buffer or the end of the track stops the leading end on a leg. */
  #deadEndM({ start, leg, startM }: Step): number {
    const { track, buffers } = this.#ground;
    const ahead = buffers.get(leg)?.filter((alongM) => startM + alongM > start.fromM - OVER_JOIN_M);
    const endM = track.onward[leg]!.length === 0 ? legLengthM(track, leg) : Infinity;
    return startM + Math.min(endM, ...ahead ?? []);
  }

  #obstacleM({ start, leg, startM }: Step): number {
    return startM + this.#search.obstacleOn(leg, start.fromM - startM);
  }

  #stepsOn(step: Step): Step[] {
    const { track } = this.#ground;
    if (Math.min(this.#deadEndM(step), this.#obstacleM(step)) < Infinity) return [];
    const startM = step.startM + legLengthM(track, step.leg);
    const cost = this.#costAt(step, startM);
    return track.onward[step.leg]!
      .map((leg) => ({ start: step.start, leg, startM, cost, before: step }));
  }

  /** The straightest way on that has room for the leading end to reach `endM`. */
  #drawTo(from: Step, endM: number): Ending | undefined {
    const open = [from];
    for (let tries = 0, last = open.pop(); last && tries < MOST_TRIES; tries++, last = open.pop()) {
      if (endM > last.startM + legLengthM(this.#ground.track, last.leg)) {
        open.push(...this.#stepsOn(last).reverse());
      } else if (endM <= Math.min(this.#deadEndM(last), this.#obstacleM(last) - STOPPING_SHORT_M)) {
        return { last, endM, cost: this.#costAt(last, endM) };
      }
    }
    return undefined;
  }

  /** Whether a train that stops at `endM` is clear of the junctions behind it. */
  #isClearAt(last: Step, endM: number): boolean {
    const { junctionAtEnd, clearancesM } = this.#ground;
    for (let step: Step | undefined = last; step; step = step.before) {
      const behind = oppositeLeg(step.leg);
      if (junctionAtEnd[behind]! >= 0) {
        return endM - this.#lengthM >= step.startM + clearancesM[behind]!;
      }
    }
    return true;
  }

  #visit(step: Step): void {
    const { start: { fromM }, leg, startM } = step;
    const alongM = this.#search.goalOn(leg, fromM - startM);
    const shortM = this.#deadEndM(step) - STOPPING_SHORT_M;
    const goalM = alongM === undefined ? undefined : startM + alongM;
    const isAtDeadEnd = goalM !== undefined && Math.abs(goalM - shortM - 1) <= 1;
    const ending = goalM !== undefined && this.#drawTo(step, isAtDeadEnd ? shortM : goalM);
    const behindM = this.#obstacleM(step) - STOPPING_SHORT_M;
    if (ending) this.#queue.push(ending);
    else if (
      behindM < shortM && behindM > fromM + 1 && this.#search.isSharedOn(leg) &&
      this.#isClearAt(step, behindM)
    ) this.#queue.push({ last: step, endM: behindM, cost: this.#costAt(step, behindM) });
    for (const next of this.#stepsOn(step)) this.#queue.push(next);
  }

  /** How far beyond the start of a leg a signal stands for the way back, on plain line; or nothing. */
  #signalBackM(first: LegId): number | undefined {
    const { track, signalAtEnd, junctionAtEnd } = this.#ground;
    let leg: LegId | undefined = first;
    for (let awayM = 0; leg !== undefined && awayM < SIGNAL_REACH_M;) {
      if (signalAtEnd[oppositeLeg(leg)]! >= 0) return awayM;
      awayM += legLengthM(track, leg);
      leg = junctionAtEnd[leg]! < 0 ? track.onward[leg]![0] : undefined;
    }
    return undefined;
  }

  /** If `toe` begins at a switch that the train has trailed through: draws on from `leading`, and starts back. */
  #reverseBeyond(toe: Step, leading: Step): void {
    const { track, clearancesM } = this.#ground;
    const behind = oppositeLeg(toe.leg);
    if (track.onward[behind]!.length < 2) return;
    const clearM = clearancesM[behind]!;
    const beyondM = toe.startM + this.#lengthM + REVERSING_MARGIN_M;
    const ending =
      this.#drawTo(leading, beyondM + Math.max(clearM, this.#signalBackM(toe.leg) ?? 0)) ??
        this.#drawTo(leading, beyondM + clearM) ??
        this.#drawTo(leading, beyondM - REVERSING_MARGIN_M + STOPPING_SHORT_M);
    if (!ending) return;
    const { last, endM, cost } = ending;
    const path = mirroredPath(pathTo(this.#ground, last, endM - this.#lengthM));
    const span = { path, frontM: this.#lengthM - endM, rearM: 0 - endM };
    this.begin(span, last.start.goesBack, cost + REVERSAL_M, ending);
  }
}

/** The legs of a move up to `last`, from the one that `fromM` is on. */
function pathTo({ track }: MoveGround, last: Step, fromM = -Infinity): Path {
  const steps = [last];
  while (steps.at(-1)!.before && steps.at(-1)!.startM > fromM) steps.push(steps.at(-1)!.before!);
  steps.reverse();
  return {
    firstIndex: 0,
    legs: steps.map(({ leg }) => leg),
    startsM: [...steps.map(({ startM }) => startM), last.startM + legLengthM(track, last.leg)],
  };
}

export function findMoves(
  ground: MoveGround,
  train: PathSpan,
  search: MoveSearch,
): FoundMoves | undefined {
  const { path, frontM, rearM } = train;
  const finder = new MoveFinder(ground, search, frontM - rearM);
  const turned = { path: mirroredPath(path), frontM: 0 - rearM, rearM: 0 - frontM };
  finder.begin(train, false, 0);
  finder.begin(turned, true, GOING_BACK_M);
  const found = finder.finish();
  const moves: ShuntMove[] = [];
  for (let ending = found; ending; ending = ending.last.start.before) {
    const { legs: route, startsM } = pathTo(ground, ending.last);
    moves.unshift({ route, startsM, fromM: ending.last.start.fromM, endM: ending.endM });
  }
  return found && { moves, goesBack: found.last.start.goesBack };
}
