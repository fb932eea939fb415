/** Finds how trains can turn round wherever the timetable has them do so, and lays track where they cannot. */
import { clamp } from "../../../../geometry/mod.ts";
import type { PlanBerth, PlanPlatform, Stretch } from "../../layout/layout.ts";
import type { LineTrain, LineTrains } from "../../layout/line_train.ts";
import { directionOf, reversedRun, runLengthM } from "../../layout/stretches.ts";
import { rightOfM } from "../../maths/polyline.ts";
import { sum } from "../../maths/statistics.ts";
import type { TripPattern } from "../../survey/survey.ts";
import {
  clearsPlatform,
  headingAlong,
  headingOf,
  isSameBerth,
  reversedBerth,
} from "../track/berths.ts";
import { drawSiding } from "../track/draw_siding.ts";
import { drawCrossover, placeCrossover } from "../track/place_crossover.ts";
import { shiftLengthM } from "../track/switch_curves.ts";
import { Traffic } from "../track/traffic.ts";
import { STAIRS_M, type Worksite } from "../track/worksite.ts";
import { TURN_S, USUAL_DWELL_S } from "../trips/time_course.ts";
import { CourseEnds } from "./course_ends.ts";
import { costsOf, type EmptyMove, ShuntFinder, SIDING_MARGIN_M } from "./find_shunts.ts";
import type { TurnWanted } from "./turns_wanted.ts";

/** A way to another platform may be this much longer than the course's own. */
const DETOUR_M = 150;
/** How far beyond a station a siding's crossover may lie, and the siding beyond that. */
const BEYOND_STATION_M = 500;
const SIDING_TRIES_M = [STAIRS_M, 60, 120, 200, 300];
const SHUNT_SLACK = 1.1;
/** Fewer trains than this a day are worth no siding. */
const FEWEST_FOR_SIDING = 8;

export class Turnbacks {
  readonly #site: Worksite;
  readonly #trains: LineTrains;
  readonly traffic: Traffic;
  readonly #finder: ShuntFinder;
  readonly #ends = new Map<TripPattern, CourseEnds>();
  readonly #shunts = new Map<TripPattern, Map<TripPattern, EmptyMove[]>>();
  /** Those that trains run through. */
  readonly #passed: ReadonlySet<PlanPlatform>;
  readonly #throatsM = new Map<PlanPlatform, number>();
  readonly #tried = new Set<string>();

  constructor(site: Worksite, trains: LineTrains) {
    this.#trains = trains;
    this.#site = site;
    this.traffic = Traffic.of(site.courses.values());
    this.#finder = new ShuntFinder(site, this.traffic);
    for (const [pattern, course] of site.courses) this.#ends.set(pattern, new CourseEnds(course));
    this.#passed = new Set(
      site.courses.values().flatMap(({ berths }) => berths.slice(1, -1)).map((it) => it.platform),
    );
  }

  get sidings(): readonly PlanPlatform[] {
    return this.#finder.sidings;
  }

  endsOf(pattern: TripPattern): CourseEnds {
    return this.#ends.get(pattern)!;
  }

  /** How far from a platform the trains that turn there are in each other's way. */
  throatM(platform: PlanPlatform): number {
    return this.#throatsM.get(platform) ?? 0;
  }

  /** Whether trains run through a platform. */
  isPassed(platform: PlanPlatform): boolean {
    return this.#passed.has(platform);
  }

  shuntsBetween(from: TripPattern, to: TripPattern): readonly EmptyMove[] {
    return this.#shunts.get(from)?.get(to) ?? [];
  }

  /** For trips that are yet to be timed: makes sure of a way, and says how long a train should be given for it. */
  layoverS(from: TripPattern, to: TripPattern): number {
    this.provide({ from, to, count: Infinity });
    const { berth } = this.endsOf(from).endings[0]!;
    if (isSameBerth(berth, this.endsOf(to).beginnings[0]!.berth)) return USUAL_DWELL_S;
    const [shunt] = this.shuntsBetween(from, to);
    const isInPlatform = !this.#passed.has(berth.platform) && this.#findCrossings(from, to);
    if (!shunt || isInPlatform) return TURN_S;
    return SHUNT_SLACK * sum(shunt.runsS) + USUAL_DWELL_S * (shunt.courses.length + 1);
  }

  provide({ from, to, count }: TurnWanted): void {
    const train = this.#trains.get(from.line)!;
    const arrival = this.endsOf(from).endings[0]!;
    const departure = this.endsOf(to).beginnings[0]!;
    if (arrival.berth.platform === departure.berth.platform) return;
    const findShunts = (): EmptyMove[] =>
      this.#finder.between(arrival.berth, departure.berth, train);
    let shunts = findShunts();
    const isOneStation = arrival.berth.platform.site === departure.berth.platform.site;
    if (isOneStation && !this.#findCrossings(from, to) && shunts.length === 0) {
      this.#layScissors(arrival.berth, reversedRun(arrival.way), departure.way);
      this.#findCrossings(from, to);
    }
    const isInWay = this.#passed.has(arrival.berth.platform) && count >= FEWEST_FOR_SIDING;
    if (isOneStation && isInWay && shunts.length === 0) {
      this.#laySiding(arrival.berth, departure.berth, train);
      shunts = findShunts();
    }
    this.#shunts.set(from, (this.#shunts.get(from) ?? new Map()).set(to, shunts));
  }

  /** Lets each pattern use the other's platform, if track leads there. Says whether either can. */
  #findCrossings(from: TripPattern, to: TripPattern): boolean {
    const { endings } = this.endsOf(from);
    const { beginnings } = this.endsOf(to);
    const { graph } = this.#site;
    const train = this.#trains.get(from.line)!;
    const costOf = costsOf(this.#site, this.traffic, true);
    const leaving = reversedBerth(endings[0]!.berth);
    const coming = reversedBerth(beginnings[0]!.berth);
    const has = (ends: typeof endings, berth: PlanBerth): boolean =>
      ends.some((end) => isSameBerth(end.berth, berth));
    if (!has(beginnings, leaving)) {
      const usual = beginnings[0]!.way;
      const mostM = runLengthM(usual) + DETOUR_M;
      const way = graph.findWay(headingOf(leaving), headingAlong(usual, Infinity), mostM, costOf);
      if (way && clearsPlatform(way[0], leaving, train)) {
        beginnings.push({ berth: leaving, way });
        this.#widenThroat(leaving, runLengthM(way.slice(0, -1)));
      }
    }
    if (!has(endings, coming)) {
      const usual = endings[0]!.way;
      const mostM = runLengthM(usual) + DETOUR_M;
      const way = graph.findWay(headingAlong(usual, 0), headingOf(coming), mostM, costOf);
      if (way && clearsPlatform(way.at(-1), coming, train)) {
        endings.push({ berth: coming, way });
        this.#widenThroat(coming, runLengthM(way.slice(1)));
      }
    }
    return has(beginnings, leaving) || has(endings, coming);
  }

  #widenThroat({ platform }: PlanBerth, lengthM: number): void {
    this.#throatsM.set(platform, Math.max(lengthM, this.throatM(platform)));
  }

  #isUntried(...what: unknown[]): boolean {
    const key = JSON.stringify(what);
    return !this.#tried.has(key) && Boolean(this.#tried.add(key));
  }

  /** Whichever half of it no train takes is taken up again. */
  #layScissors({ platform }: PlanBerth, one: readonly Stretch[], other: readonly Stretch[]): void {
    const site = this.#site;
    const place = this.#isUntried(one, other) && placeCrossover(site, one, other);
    if (!place) return;
    const name = `${platform.site.name} crossover`;
    site.add(drawCrossover(site, place, name));
    site.add(drawCrossover(site, { from: place.to, to: place.from }, name));
  }

  #beyond(berth: PlanBerth): Stretch[] {
    const { track, atM, direction } = headingOf(berth);
    const { lengthM } = this.#site.track(track).line;
    return [{ track, fromM: atM, toM: clamp(atM + direction * BEYOND_STATION_M, 0, lengthM) }];
  }

  /** Beyond the station and outside the track that trains come by, with a crossover back to the other. */
  #laySiding(arrival: PlanBerth, departure: PlanBerth, train: LineTrain): void {
    const site = this.#site;
    const one = this.#beyond(reversedBerth(departure));
    const other = this.#beyond(arrival);
    const place = this.#isUntried("siding", one, other) && placeCrossover(site, one, other);
    if (!place) return;
    const { track, toM: switchM } = place.to;
    const direction = directionOf(place.to);
    const { mode, line } = site.track(track);
    const across = site.track(place.from.track).line.at(place.from.toM);
    const isOtherRight =
      direction * rightOfM(line.at(switchM), line.headingAt(switchM, 3), across) > 0;
    const rightM = isOtherRight ? -site.spacingM : site.spacingM;
    const lengthM = shiftLengthM(mode, site.spacingM) + train.lengthM + 3 * SIDING_MARGIN_M;
    const { name } = arrival.platform.site;
    for (const awayM of SIDING_TRIES_M) {
      const fromM = switchM + direction * awayM;
      const along = { track, fromM, toM: fromM + direction * lengthM };
      if (site.hasPlatformOn(along, STAIRS_M) || site.hasJunctionOn(along, 0)) continue;
      const siding = drawSiding(site, { name: `${name} siding`, along, rightM, isLoop: false });
      if (!siding) continue;
      site.add(drawCrossover(site, place, `${name} crossover`));
      site.add(siding);
      return;
    }
  }
}
