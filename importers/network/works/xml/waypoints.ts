/** A service takes the shortest way. Where its course does not, it is given a stop to run through. */
import type { PatternCourse, Stretch } from "../../layout/layout.ts";
import { directionOf, lengthOfM, partOfRun, runLengthM } from "../../layout/stretches.ts";
import { apartM } from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { LaidRailway } from "../../railway/laid_railway.ts";
import type { StationSite } from "../../survey/survey.ts";
import { headingAlong, middleOfM } from "../track/berths.ts";
import { type Heading, TrackGraph } from "../track/track_graph.ts";
import { Traffic } from "../track/traffic.ts";
import type { StopBook, StopMark } from "./stop_book.ts";

export interface PassingCall {
  readonly site: StationSite;
  readonly mark: StopMark;
}

/** Another way that is within this share of being as short may be the shorter once it has its heights. */
const DOUBTFUL_SHARE = 0.001;
const SAMPLE_M = 10;
const MOST_DEPTH = 4;

export class Waypoints {
  readonly #laid: LaidRailway;
  readonly #stops: StopBook;
  readonly #graph: TrackGraph;
  readonly #ofRuns = new Map<string, PassingCall[]>();
  readonly #ofCourses = new Map<PatternCourse, PassingCall[][]>();
  readonly #made: (Heading & PassingCall)[] = [];

  constructor(laid: LaidRailway, stops: StopBook, courses: readonly PatternCourse[]) {
    this.#laid = laid;
    this.#stops = stops;
    this.#graph = new TrackGraph(laid.layout.tracks.values());
    for (const course of courses) {
      this.#ofCourses.set(
        course,
        course.runs.map((whole, stop) => {
          const run = partOfRun(whole, stops.reachM(course.berths[stop]!.platform));
          const key = JSON.stringify(run);
          if (!this.#ofRuns.has(key)) this.#ofRuns.set(key, this.#neededOn(run, 0));
          return this.#ofRuns.get(key)!;
        }),
      );
    }
  }

  /** Those between a stop and the next. */
  after(course: PatternCourse, stop: number): readonly PassingCall[] {
    return this.#ofCourses.get(course)![stop] ?? [];
  }

  #neededOn(run: readonly Stretch[], depth: number): PassingCall[] {
    const lengthM = runLengthM(run);
    if (lengthM === 0 || depth === MOST_DEPTH) return [];
    const own = new Traffic(run);
    const costOf = (stretch: Stretch): number => {
      const direction = directionOf(stretch);
      const isBarred = this.#graph.tracks.get(stretch.track)!.oneWay === -direction;
      return isBarred
        ? Infinity
        : lengthOfM(stretch) + DOUBTFUL_SHARE * own.usedM(stretch, direction);
    };
    const mostM = lengthM * (1 + DOUBTFUL_SHARE) + 1;
    const way = this.#graph.findWay(
      headingAlong(run, 0),
      headingAlong(run, Infinity),
      mostM,
      costOf,
    );
    const avoidedM = way ? placesOff(run, new Traffic(way)) : [];
    if (avoidedM.length === 0) return [];
    const alongM = avoidedM[avoidedM.length >> 1]!;
    const [waypoint, atM] = this.#waypointOn(run, avoidedM, alongM);
    return [
      ...this.#neededOn(partOfRun(run, 0, atM), depth + 1),
      waypoint,
      ...this.#neededOn(partOfRun(run, atM), depth + 1),
    ];
  }

  /** One that is there already, or a platform that the run passes, or else a new one. */
  #waypointOn(
    run: readonly Stretch[],
    avoidedM: readonly number[],
    alongM: number,
  ): [PassingCall, number] {
    const { platforms } = this.#laid.layout;
    for (const placeM of avoidedM.toSorted((a, b) => Math.abs(a - alongM) - Math.abs(b - alongM))) {
      const { track, atM, direction } = headingAlong(run, placeM);
      const known = this.#made.find((each) =>
        each.track === track && each.direction === direction && Math.abs(each.atM - atM) < SAMPLE_M
      );
      if (known) return [known, placeM + direction * (known.atM - atM)];
    }
    const heading = headingAlong(run, alongM);
    const rail = this.#laid.rails.get(heading.track)!;
    const point = rail.track.line.at(heading.atM);
    const { site } = minBy(
      platforms.filter(({ site }) => this.#stops.stations.has(site)),
      (platform) =>
        apartM(this.#graph.tracks.get(platform.track)!.line.at(middleOfM(platform)), point),
    )!;
    const mark: StopMark = {
      name: this.#stops.nameAt(site, "via "),
      rail: heading.track,
      atM: rail.railM(heading.atM),
      direction: heading.direction,
      side: "none",
      lengthM: undefined,
    };
    this.#stops.add(site, mark);
    this.#made.push({ ...heading, site, mark });
    return [this.#made.at(-1)!, alongM];
  }
}

/** The distances along a run at which it is not on some other. */
function placesOff(run: readonly Stretch[], other: Traffic): number[] {
  const placesM: number[] = [];
  if (run.every((stretch) => other.usedM(stretch, directionOf(stretch)) > lengthOfM(stretch) - 1)) {
    return placesM;
  }
  for (let alongM = SAMPLE_M; alongM < runLengthM(run) - SAMPLE_M; alongM += SAMPLE_M) {
    const { track, atM, direction } = headingAlong(run, alongM);
    if (other.usedM({ track, fromM: atM - 1, toM: atM + 1 }, direction) === 0) placesM.push(alongM);
  }
  return placesM;
}
