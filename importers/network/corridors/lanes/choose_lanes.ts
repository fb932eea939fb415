/**
 * Gives each leg its lanes, the busiest first. It takes those that are there, unless they are another
 * railway's or its trains would be due on them together with others. Costs are in metres of new track.
 */
import { clamp } from "../../../../geometry/mod.ts";
import type { FeedTimetable, Line, Trip } from "../../survey/survey.ts";
import { pathAsideM } from "../trace/find_fork.ts";
import type { SpineHalt, Walk } from "../trace/halts.ts";
import { isFine } from "../trace/legs.ts";
import { type Post, POST_M, postsIn, type Step } from "../trace/spines.ts";
import { connect, type Kinship, type LaneMaker, type Run, type TrackLane } from "./lane.ts";
import { countClashes, merged, Overtakings, PassingClock } from "./passings.ts";

/** A switch where corridors part, and one between two lanes of a corridor. */
const JUNCTION_M = 50;
const SWITCH_M = 600;
/** A switch by a platform has to be moved, with track of its own. */
const SWITCH_AT_HALT_M = 1000;
const PLATFORM_M = 300;
/** An express would rather not run past a platform. */
const PASSING_M = 20;
const CLASH_M = 2000;
/** Where so few of the trains at a platform are due together, one of each two can wait its turn. */
const RARE_SHARE = 0.005;
/** Between stations times are only estimated, and a train can make up what it loses. */
const CLASH_BETWEEN_M = 100;
/** A train that overtakes another has its own track until it is this many least gaps from it. */
const OVERTAKING_GAPS = 2.5;
/** Times are compared at halts, and at every so many posts. */
const CHECK_POSTS = 40;

interface Traffic {
  readonly lines: Line[];
  hasCalls: boolean;
  passingsS: Float64Array;
}

/** The cheapest way to a lane, or to a new one. */
interface Choice {
  readonly lane: TrackLane | undefined;
  readonly step: Step;
  readonly costM: number;
  readonly before: Choice | undefined;
}

export class LaneChooser {
  /** Those that were laid only because trains would have met on another. */
  readonly reliefLanes: TrackLane[] = [];
  readonly #maker: LaneMaker;
  readonly #isKin: Kinship;
  readonly #clock: PassingClock;
  readonly #lanes = new Map<Step, TrackLane[]>();
  readonly #traffic: Traffic[] = [];
  readonly #haltPosts = new Set<Post>();
  /** Where a switch would be in the way of a platform. */
  readonly #nearHalts = new Set<Post>();

  constructor(walks: readonly Walk[], maker: LaneMaker, isKin: Kinship, timetable?: FeedTimetable) {
    this.#maker = maker;
    this.#isKin = isKin;
    this.#clock = new PassingClock(timetable);
    const seen = new Set<SpineHalt>();
    for (const { leg, footsteps, calls } of walks) {
      for (const { halt, index } of calls.filter(({ halt }) => !seen.has(halt))) {
        seen.add(halt);
        this.#haltPosts.add(halt.post);
        const reach = postsIn(halt.lengthM / 2 + 1.5 * leg.standard.turnoutM);
        for (const { step } of footsteps.slice(Math.max(0, index - reach), index + reach + 1)) {
          this.#nearHalts.add(step.post);
        }
      }
    }
  }

  choose(walk: Walk, trips: readonly Trip[]): Run {
    const { leg, footsteps } = walk;
    const calling = new Set(walk.calls.map(({ index }) => index));
    const passings = footsteps.map(({ step: { post } }, index) =>
      leg.standard.leastGapS > 0 && (this.#haltPosts.has(post) || post.index % CHECK_POSTS === 0)
        ? this.#clock.passingsS(walk, index, trips)
        : undefined
    );
    const made = new Map<Step, TrackLane>();
    const lanes = this.#cheapest(walk, calling, passings)
      .map((lane, index) => lane ?? this.#newLane(walk, index, made));
    for (const [index, lane] of lanes.entries()) {
      if (index > 0) connect(lanes[index - 1]!, lane);
      const traffic = this.#traffic[lane.id]!;
      if (!traffic.lines.includes(leg.line)) traffic.lines.push(leg.line);
      traffic.hasCalls ||= calling.has(index);
      if (passings[index]) traffic.passingsS = merged(traffic.passingsS, passings[index]);
    }
    return { ...walk, lanes };
  }

  #cheapest(
    { leg, footsteps }: Walk,
    calling: ReadonlySet<number>,
    passings: readonly (Float64Array | undefined)[],
  ): (TrackLane | undefined)[] {
    const overtakings = new Overtakings(passings.flatMap((ownS, index) => {
      const lanes = ownS && this.#lanes.get(footsteps[index]!.step);
      return lanes?.map(({ id }) => ({ ownS: ownS!, othersS: this.#traffic[id]!.passingsS })) ?? [];
    }));
    const clearS = OVERTAKING_GAPS * leg.standard.leastGapS;
    let choices: Choice[] = [];
    for (const [index, { step }] of footsteps.entries()) {
      const switchM = this.#nearHalts.has(step.post) ? SWITCH_AT_HALT_M : SWITCH_M;
      const isCall = calling.has(index);
      const next: Choice[] = [];
      for (const lane of this.#lanes.get(step) ?? []) {
        const traffic = this.#traffic[lane.id]!;
        if (!traffic.lines.some((line) => this.#isKin(line, leg.line))) continue;
        let costM = isCall === traffic.hasCalls ? 0 : isCall ? PLATFORM_M : PASSING_M;
        if (passings[index]) {
          const clashes = countClashes(passings[index], traffic.passingsS, leg.standard.leastGapS);
          costM += CLASH_M * overtakings.count(passings[index], traffic.passingsS, clearS);
          const trains = passings[index].length + traffic.passingsS.length;
          const spared = isCall && traffic.hasCalls ? Math.floor(RARE_SHARE * trains) : 0;
          costM += Math.max(0, clashes - spared) *
            (isCall || traffic.hasCalls ? CLASH_M : CLASH_BETWEEN_M);
        }
        next.push(cheapestWay({ lane, step, costM }, choices, switchM));
      }
      if (next.length === 0 || !leg.standard.isTramway) {
        const costM = POST_M + (isCall ? PLATFORM_M : 0);
        next.unshift(cheapestWay({ lane: undefined, step, costM }, choices, switchM));
      }
      choices = next;
    }
    const lanes: (TrackLane | undefined)[] = [];
    let choice: Choice | undefined = choices.reduce((a, b) => b.costM <= a.costM ? b : a);
    for (; choice; choice = choice.before) lanes.push(choice.lane);
    return lanes.reverse();
  }

  /** A leg that comes round to where it has been takes its own lane again. */
  #newLane({ leg, footsteps, calls }: Walk, index: number, made: Map<Step, TrackLane>): TrackLane {
    const { step } = footsteps[index]!;
    if (made.has(step)) return made.get(step)!;
    const shown = footsteps[clamp(index, calls[0]!.index, calls.at(-1)!.index)]!;
    const isShown = isFine(leg) && isFine(shown.step.post.spine.founder);
    const lane = this.#maker.make(step, leg, isShown ? pathAsideM(leg.path, shown) : 0, false);
    made.set(step, lane);
    if (this.#lanes.get(step)?.some((other) => this.#isKin(other.leg.line, leg.line))) {
      this.reliefLanes.push(lane);
    }
    this.#lanes.set(step, [...this.#lanes.get(step) ?? [], lane]);
    this.#traffic[lane.id] = { lines: [], hasCalls: false, passingsS: new Float64Array() };
    return lane;
  }
}

/** What it costs to go from a lane at one step to one at the next. Either may be new. */
function switchingM(from: Choice, to: TrackLane | undefined, step: Step, changeM: number): number {
  if (to && from.lane?.next.includes(to)) return 0;
  const costM = (others: readonly TrackLane[] | undefined, beside: Step): number => {
    if (!others?.length) return 0;
    return others.some((other) => other.step === beside) ? changeM : JUNCTION_M;
  };
  return costM(from.lane?.next, step) + costM(to?.previous, from.step);
}

function cheapestWay(
  { lane, step, costM: ownM }: Omit<Choice, "before">,
  choices: readonly Choice[],
  changeM: number,
): Choice {
  let before: Choice | undefined;
  let leastM = choices.length > 0 ? Infinity : 0;
  for (const choice of choices) {
    const costM = choice.costM + switchingM(choice, lane, step, changeM);
    if (costM > leastM) continue;
    leastM = costM;
    before = choice;
  }
  return { lane, step, costM: leastM + ownM, before };
}
