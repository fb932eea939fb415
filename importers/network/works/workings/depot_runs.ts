/** The empty runs between a terminus and a depot that lies behind it, where they are in no trip's way. */
import type { PlanBerth, PlanPlatform, Stretch } from "../../layout/layout.ts";
import type { LineTrain } from "../../layout/line_train.ts";
import { runningTimeS } from "../../layout/running_time.ts";
import { lengthOfM, reversedRun } from "../../layout/stretches.ts";
import type { StationSite } from "../../survey/survey.ts";
import { clearsPlatform, headingOf, middleOfM, reversedBerth } from "../track/berths.ts";
import { wayTo } from "../track/track_graph.ts";
import type { Traffic } from "../track/traffic.ts";
import type { Worksite } from "../track/worksite.ts";
import type { EmptyMove } from "./find_shunts.ts";

export interface DepotRun extends EmptyMove {
  /** Stands for all the track between, which takes one train at a time. */
  readonly lead: PlanPlatform;
}

interface Road {
  readonly berth: PlanBerth;
  readonly way: readonly Stretch[];
}

const FURTHEST_DEPOT_M = 2500;
/** So that the driver has a little in hand. */
const SLACK_S = 5;

export class DepotRuns {
  /** The places in depots where trains enter and leave the world. */
  readonly roads: PlanPlatform[] = [];
  readonly #site: Worksite;
  readonly #traffic: Traffic;
  readonly #known = new Map<PlanPlatform, Map<string, DepotRun | undefined>>();
  readonly #leads = new Map<StationSite, PlanPlatform>();

  constructor(site: Worksite, traffic: Traffic) {
    this.#site = site;
    this.#traffic = traffic;
  }

  homeFrom(berth: PlanBerth, train: LineTrain): DepotRun | undefined {
    return this.#remembered(berth, `home ${train.consist}`, () => {
      const [road] = this.#roadsBeyond(berth, train);
      return road && this.#run([berth, road.berth], road.way, road, train);
    });
  }

  /** From another road than trains go home to, if there is one. */
  outTo(berth: PlanBerth, train: LineTrain): DepotRun | undefined {
    return this.#remembered(berth, `out ${train.consist}`, () => {
      const road = this.#roadsBeyond(reversedBerth(berth), train).at(-1);
      return road &&
        this.#run([reversedBerth(road.berth), berth], reversedRun(road.way), road, train);
    });
  }

  #remembered(
    berth: PlanBerth,
    what: string,
    find: () => DepotRun | undefined,
  ): DepotRun | undefined {
    const known = this.#known.get(berth.platform) ?? new Map<string, DepotRun | undefined>();
    const key = `${berth.direction} ${what}`;
    if (!known.has(key)) this.#known.set(berth.platform, known.set(key, find()));
    return known.get(key);
  }

  #run(berths: PlanBerth[], run: readonly Stretch[], { berth }: Road, train: LineTrain): DepotRun {
    const { site } = berth.platform;
    if (!this.#leads.has(site)) this.#leads.set(site, berth.platform);
    const runsS = [runningTimeS(this.#site.graph, run, train) + SLACK_S];
    return { courses: [{ berths, runs: [run] }], runsS, lead: this.#leads.get(site)! };
  }

  /** The nearest two. */
  #roadsBeyond(from: PlanBerth, train: LineTrain): Road[] {
    const site = this.#site;
    const start = headingOf(from);
    const costOf = (stretch: Stretch): number =>
      this.#traffic.isUsed(stretch) ? Infinity : lengthOfM(stretch);
    return site.graph.entriesFrom(start, FURTHEST_DEPOT_M, costOf).flatMap((entry): Road[] => {
      const { track, direction } = entry;
      const stand = site.roadStand(track, direction, train.lengthM);
      if (!stand || direction * (middleOfM(stand) - entry.atM) < train.lengthM / 2) return [];
      const way = wayTo(entry, middleOfM(stand));
      if (!clearsPlatform(way[0], from, train)) return [];
      const { site: station } = from.platform;
      const known = this.roads.find((road) =>
        road.site === station && road.track === track && lengthOfM(road) === lengthOfM(stand)
      );
      const platform = known ?? { ...stand, site: station, side: "both", isMapped: false };
      if (!known) this.roads.push(platform);
      return [{ berth: { platform, direction }, way }];
    }).take(2).toArray();
  }
}
