import type { PatternCourse, PlanBerth, PlanPlatform, Stretch } from "../../layout/layout.ts";
import type { LineTrain } from "../../layout/line_train.ts";
import { runningTimeS } from "../../layout/running_time.ts";
import { directionOf, lengthOfM, runLengthM } from "../../layout/stretches.ts";
import { clearsPlatform, headingOf, middleOfM, reversedBerth } from "../track/berths.ts";
import { type CostOf, type Entry, turnedRound, wayTo } from "../track/track_graph.ts";
import { spanOf, type Traffic } from "../track/traffic.ts";
import type { Worksite } from "../track/worksite.ts";

/** One empty run from platform to platform; or two, into a siding and back out of it. */
export interface EmptyMove {
  readonly courses: readonly PatternCourse[];
  readonly runsS: readonly number[];
}

export function platformsOf({ courses }: EmptyMove): PlanPlatform[] {
  return [courses[0]!.berths[0]!.platform, ...courses.map(({ berths }) => berths[1]!.platform)];
}

/** To a siding, or back from it. */
const FURTHEST_SIDING_M = 900;
/** Round an end loop, or on to the next stop. */
const LONGEST_LOOP_M = 2000;
const MOST_SIDINGS = 2;
/** At each end of a train that stands in a siding, for a signal or a buffer stop. */
export const SIDING_MARGIN_M = 7;
const STEP_M = 4;
const WRONG_WAY_WEIGHT = 4;

/** Running against the traffic is dear, and with `mayOppose` false it is barred. */
export function costsOf(site: Worksite, traffic: Traffic, mayOppose: boolean): CostOf {
  return (stretch) => {
    const direction = directionOf(stretch);
    const againstM = site.track(stretch.track).oneWay === -direction
      ? lengthOfM(stretch)
      : Math.max(
        0,
        traffic.usedM(stretch, direction > 0 ? -1 : 1) - traffic.usedM(stretch, direction),
      );
    return againstM > 1 && !mayOppose ? Infinity : lengthOfM(stretch) + WRONG_WAY_WEIGHT * againstM;
  };
}

/** Finds the sidings in which trains can turn. Each is a platform, which nobody builds. */
export class ShuntFinder {
  readonly sidings: PlanPlatform[] = [];
  readonly #site: Worksite;
  readonly #traffic: Traffic;

  constructor(site: Worksite, traffic: Traffic) {
    this.#site = site;
    this.#traffic = traffic;
  }

  /** The quickest first. */
  between(from: PlanBerth, to: PlanBerth, train: LineTrain): EmptyMove[] {
    const { graph } = this.#site;
    const timed = ({ berths, runs }: PatternCourse): EmptyMove => ({
      courses: runs.map((run, index) => ({
        berths: [index > 0 ? reversedBerth(berths[index]!) : from, berths[index + 1]!],
        runs: [run],
      })),
      runsS: runs.map((run) => runningTimeS(graph, run, train)),
    });
    const withTraffic = costsOf(this.#site, this.#traffic, false);
    const onward = graph.findWay(headingOf(from), headingOf(to), LONGEST_LOOP_M, withTraffic);
    if (onward && clearsPlatform(onward[0], from, train)) {
      return [timed({ berths: [from, to], runs: [onward] })];
    }
    const costOf = costsOf(this.#site, this.#traffic, true);
    const courses: PatternCourse[] = [];
    for (const entry of graph.entriesFrom(headingOf(from), FURTHEST_SIDING_M, costOf)) {
      for (const stand of this.#standsAfter(entry, train)) {
        const heading = { track: entry.track, atM: middleOfM(stand), direction: entry.direction };
        const back = graph.findWay(turnedRound(heading), headingOf(to), FURTHEST_SIDING_M, costOf);
        const way = wayTo(entry, heading.atM);
        if (!back || !clearsPlatform(way[0], from, train)) continue;
        const platform = {
          ...stand,
          site: from.platform.site,
          side: "both",
          isMapped: false,
        } as const;
        const berths = [from, { platform, direction: entry.direction }, to];
        courses.push({ berths, runs: [way, back] });
        break;
      }
    }
    return courses.sort((a, b) => runLengthM(a.runs.flat()) - runLengthM(b.runs.flat()))
      .slice(0, MOST_SIDINGS).map((course) => timed(this.#sharing(course)));
  }

  /** Courses that turn in the same place have one object for it. */
  #sharing(course: PatternCourse): PatternCourse {
    const { platform, direction } = course.berths[1]!;
    const known = this.sidings.find(({ track, fromM, toM, site }) =>
      site === platform.site && track === platform.track && fromM === platform.fromM &&
      toM === platform.toM
    );
    if (!known) this.sidings.push(platform);
    return { ...course, berths: course.berths.with(1, { platform: known ?? platform, direction }) };
  }

  /** The first place where a train could stand on a track that it has entered, between each two switches. */
  *#standsAfter(entry: Entry, train: LineTrain): Generator<Stretch> {
    const { track, direction } = entry;
    const { line } = this.#site.track(track);
    const endM = direction > 0 ? line.lengthM : 0;
    const aheadM = [...this.#site.graph.junctionsOnM(track), endM]
      .map((atM) => direction * (atM - entry.atM))
      .filter((awayM) => awayM >= 0).sort((a, b) => a - b);
    for (let index = 0; index + 1 < aheadM.length; index++) {
      const lastM = Math.min(aheadM[index + 1]!, FURTHEST_SIDING_M - entry.distanceM) -
        SIDING_MARGIN_M - train.lengthM - 1;
      for (let nearM = aheadM[index]! + SIDING_MARGIN_M; nearM <= lastM; nearM += STEP_M) {
        const stand = {
          track,
          ...spanOf({
            fromM: entry.atM + direction * nearM,
            toM: entry.atM + direction * (nearM + train.lengthM + 1),
          }),
        };
        if (this.#traffic.isUsed(stand) || !this.#site.isStandClear(stand, SIDING_MARGIN_M)) {
          continue;
        }
        yield stand;
        break;
      }
    }
  }
}
