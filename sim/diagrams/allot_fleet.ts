/** Goes through the day, sending a train out for each duty that needs one, and home from each that leaves one. */
import {
  type Depot,
  type DepotFleet,
  type FleetNeed,
  hasError,
  msg,
  plural,
  Problems,
  type StandingTrain,
} from "../../packs/mod.ts";
import { markAt } from "../operation/planning/find_start.ts";
import {
  fleetOf,
  type FleetTrain,
  isAtCall,
  isInRoad,
  isOpenTo,
  listRoads,
  type RoadUse,
} from "./depot_roads.ts";
import type { LooseEnds } from "./link_duties.ts";
import type { Duty } from "./list_duties.ts";
import type { Network } from "./network.ts";
import { checkRoadLength, reportNoWay, reportShortage, type Shortage } from "./report_shortage.ts";
import { reportHomeless, takeRoadHome } from "./take_road_home.ts";
import { checkInTime, enterRun, timeRun, wantedS } from "./time_run.ts";
import { PREPARING_S, TimetableDraft } from "./timetable_draft.ts";
import { TrackDiary } from "./track_diary.ts";
import type { TrainKind, TrainKinds } from "./train_kinds.ts";
import type { WayFinder } from "./way_finder.ts";

export interface FleetContext {
  readonly network: Network;
  readonly ways: WayFinder;
  readonly kinds: TrainKinds;
  /** These two are left as they are. */
  readonly diary: TrackDiary;
  readonly draft: TimetableDraft;
}

export interface FleetAllotment {
  readonly draft: TimetableDraft;
  readonly needs: readonly FleetNeed[];
  readonly problems: Problems;
  /** Some train has gone home to another road than its own. */
  readonly hasMoved: boolean;
}

/** A road from which a duty can be reached. */
interface Source {
  readonly use: RoadUse;
  readonly costM: number;
  readonly runS: number;
}

/** The least that a train stands in its road before it is made ready again. */
const LEAST_STAY_S = 30;
/** A road is given to another train only this long after one has left it, in case that is late. */
const HANDOVER_S = 600;

class FleetAllotter {
  readonly draft: TimetableDraft;
  readonly problems = new Problems();
  hasMoved = false;
  readonly #context: FleetContext;
  readonly #diary: TrackDiary;
  readonly #depots: readonly Depot[];
  readonly #roads: readonly RoadUse[];
  readonly #successors: LooseEnds["successors"];
  readonly #ends: ReadonlySet<Duty>;
  readonly #mayMove: boolean;
  readonly #trains: FleetTrain[] = [];
  /** Those that are out, by the duty that they come home from. */
  readonly #comingHome = new Map<Duty, FleetTrain>();
  readonly #taken = new Map<DepotFleet, number>();
  readonly #tallies = new Map<TrainKind, Omit<Shortage, "limit"> & Partial<Shortage>>();

  constructor(duties: readonly Duty[], loose: LooseEnds, context: FleetContext, mayMove: boolean) {
    this.#context = context;
    this.#diary = new TrackDiary(context.diary);
    this.draft = new TimetableDraft(context.draft.services, context.draft.trains);
    this.#depots = context.network.world.depots!;
    this.#ends = new Set(loose.ends);
    this.#roads = listRoads(this.#depots, duties, {
      starts: new Set(loose.starts),
      ends: this.#ends,
    });
    this.#successors = loose.successors;
    this.#mayMove = mayMove;
    const takers = new Map(duties.map((duty) => [duty.service.train, duty]));
    for (const train of context.draft.trains) this.#keepRoadOf(train, takers.get(train.name));
  }

  get needs(): FleetNeed[] {
    return Array.from(this.#tallies.values(), ({ kind, needed, atS }) => (
      { consist: kind.consist, count: needed, atS }
    ));
  }

  sendOut(duty: Duty): void {
    const idle = this.#trains.filter(({ kind, state }) =>
      kind === duty.pattern.kind && state.kind === "in"
    );
    const byRoad = Map.groupBy(idle.sort((a, b) => readyS(a) - readyS(b)), ({ home }) => home!);
    const rested = this.#nearest(
      byRoad.keys(),
      duty,
      ({ use, runS }) => readyS(byRoad.get(use)![0]!) + runS <= wantedS(duty),
    );
    const train = rested ? byRoad.get(rested.use)![0]! : this.#addTrain(duty);
    if (!train || train.state.kind !== "in") return;

    const use = train.home!;
    const { service } = duty;
    let first = service.name;
    if (service.calls[0]!.station === use.depot.name) this.#pin(duty, 0, use);
    else {
      const origin = this.#context.ways.inRoad(use.depot, use.road, train.kind)!;
      const way = this.#context.ways.toDuty(origin, duty.pattern)!;
      const request = { way, earliestS: train.state.readyS, after: duty };
      const run = timeRun(this.#diary, request);
      enterRun(this.#diary, request, run);
      checkInTime(duty, run, this.problems);
      first = this.draft.addRun(duty, "out", run);
      this.draft.change(first, { next: service.name });
    }
    const { departS } = this.draft.named(first);
    if (train.state.service !== undefined) this.draft.change(train.state.service, { next: first });
    else {
      this.draft.change(first, { train: this.#stand(use, train.kind) });
      const tally = this.#tallies.get(train.kind)!;
      this.#tallies.set(train.kind, { ...tally, atS: Math.max(tally.atS, duty.departS) });
    }
    this.#leave(train, duty, departS);
  }

  sendHome(duty: Duty): void {
    const { end } = duty.pattern;
    let train = this.#comingHome.get(duty);
    // One mistake gives one message: a duty that has got no train has none to send home.
    if (!train && hasError(this.problems.list())) return;
    if (!train) this.#trains.push(train = { kind: end.kind, state: { kind: "out", until: duty } });
    train.kind = end.kind;
    const homing = { ways: this.#context.ways, depots: this.#depots, roads: this.#roads };
    const own = train.home;
    const use = takeRoadHome(homing, train, duty, this.#mayMove);
    if (!use) return reportHomeless(homing, duty, this.problems);
    this.hasMoved ||= own !== undefined && use !== own;

    let last = duty.service.name;
    let homeS = duty.endS;
    if (end.station === use.depot.name) this.#pin(duty, -1, use);
    else {
      const way = this.#context.ways.toRoad(end, use.depot, use.road);
      if (!way) return reportNoWay(duty, "home", [use.depot], this.problems);
      const request = { way, earliestS: duty.endS, before: duty };
      const run = timeRun(this.#diary, request);
      enterRun(this.#diary, request, run);
      last = this.draft.addRun(duty, "home", run);
      homeS = run.arrivalsS.at(-1)!;
      this.draft.change(duty.service.name, { next: last });
    }
    this.draft.change(last, { isStabled: true });
    train.state = { kind: "in", service: last, readyS: homeS + LEAST_STAY_S + PREPARING_S };
  }

  /** Stands the spares in the roads that are left, and reports what there was too little of. */
  finish(): void {
    const { kinds, ways } = this.#context;
    for (const { limit, ...rest } of this.#tallies.values()) {
      if (limit) reportShortage({ ...rest, limit }, this.problems);
    }
    if (hasError(this.problems.list())) return;
    for (const depot of this.#depots) {
      for (const fleet of depot.fleets) {
        const kind = kinds.of(fleet.consist);
        const spares = (fleet.count ?? 0) - (this.#taken.get(fleet) ?? 0);
        if (spares <= 0 || !checkRoadLength(kind, [depot], this.problems)) continue;
        const free = this.#roads.filter((use) =>
          use.depot === depot && use.isFresh && !use.isNamed && ways.inRoad(depot, use.road, kind)
        );
        for (const use of free.slice(0, spares)) this.#stand(use, kind);
        if (free.length >= spares) continue;
        const message = msg(
          "Too few roads: this fleet has {trains}, one to a road, and there is room for {room:,}",
          {
            trains: plural(fleet.count!, "{count:,} train", "{count:,} trains"),
            room: fleet.count! - spares + free.length,
          },
        );
        this.problems.error(fleet.place, message, "count");
      }
    }
  }

  /** A train of the pack's own keeps the road that it stands in. It joins the fleet once a service has taken it. */
  #keepRoadOf(standing: StandingTrain, taker: Duty | undefined): void {
    const kind = this.#context.kinds.of(standing.consist);
    const use = this.#roads.find(({ road }) => isInRoad(road, standing, kind.formation.lengthM));
    if (!use) return;
    const train: FleetTrain = { kind, home: use, state: { kind: "in", readyS: Infinity } };
    use.isFresh = false;
    // Of two that stand in one road, neither comes back to it.
    if (use.keeper) {
      use.keeper.home = undefined;
      use.keeper = { ...train };
      return;
    }
    use.keeper = train;
    if (!taker) return;
    this.#trains.push(train);
    this.#leave(train, taker, taker.departS);
  }

  #leave(train: FleetTrain, first: Duty, departS: number): void {
    let until = first;
    while (this.#successors.has(until)) until = this.#successors.get(until)!;
    const use = train.home!;
    train.state = { kind: "out", until };
    if (this.#ends.has(until)) this.#comingHome.set(until, train);
    if (use.keeper !== train) return;
    use.freeS = departS + HANDOVER_S;
    // One that joins another, or is stabled elsewhere, does not come back.
    if (!this.#ends.has(until)) use.keeper = undefined;
  }

  /** In the nearest depot, the first of `uses` from which a duty can be reached. */
  #nearest(
    uses: Iterable<RoadUse>,
    { pattern }: Duty,
    isFit: (source: Source) => boolean = () => true,
  ): Source | undefined {
    const { ways } = this.#context;
    const call = pattern.calls[0]!;
    const startsInDepot = this.#depots.some(({ name }) => name === call.station);
    const firsts = new Map<Depot, Source>();
    for (const use of uses) {
      if (firsts.has(use.depot) || (startsInDepot && !isAtCall(use, call))) continue;
      const origin = ways.inRoad(use.depot, use.road, pattern.kind);
      const way = origin &&
        (startsInDepot
          ? ways.readiness(origin, pattern) && { costM: 0, runS: 0 }
          : ways.toDuty(origin, pattern));
      const source = way && { use, costM: way.costM, runS: way.runS };
      if (source && isFit(source)) firsts.set(use.depot, source);
    }
    return [...firsts.values()].sort((a, b) => a.costM - b.costM)[0];
  }

  /** One more train. If there is no room for it, it is counted all the same, to tell how many are needed. */
  #addTrain(duty: Duty): FleetTrain | undefined {
    const { kinds } = this.#context;
    const { kind, calls } = duty.pattern;
    const keepers = this.#depots.filter((depot) =>
      depot.fleets.length === 0 || fleetOf(depot, kind, kinds)
    );
    const isSpent = (fleet?: DepotFleet): boolean =>
      fleet !== undefined && (this.#taken.get(fleet) ?? 0) >= (fleet.count ?? Infinity);
    const possible = this.#roads.filter(({ depot }) => keepers.includes(depot))
      .sort((a, b) => Math.round(holdsM(a) - holdsM(b)));
    const found = this.#nearest(
      possible.filter((use) =>
        use.isFresh && isOpenTo(use, calls[0]!) && !isSpent(fleetOf(use.depot, kind, kinds))
      ),
      duty,
    );
    const { use } = found ?? this.#nearest(possible, duty) ?? {};
    if (!use) return void reportNoWay(duty, "out", keepers, this.problems);

    // No route is set before the day has begun.
    const train: FleetTrain = { kind, home: use, state: { kind: "in", readyS: PREPARING_S } };
    const fleet = fleetOf(use.depot, kind, kinds);
    const tally = this.#tallies.get(kind) ?? { kind, needed: 0, found: 0, atS: -Infinity };
    this.#trains.push(train);
    this.#tallies.set(kind, {
      ...tally,
      needed: tally.needed + 1,
      ...found ? { found: tally.found + 1 } : { limit: isSpent(fleet) ? fleet : use.depot },
    });
    if (found) use.keeper = train;
    if (found && fleet) this.#taken.set(fleet, (this.#taken.get(fleet) ?? 0) + 1);
    return train;
  }

  /** Puts a train in a road for the start of the day, facing the way out, and gives its name. */
  #stand(use: RoadUse, kind: TrainKind): string {
    const { depot, road } = use;
    const { track } = this.#context.network.layout;
    const { ahead, turned } = this.#context.ways.inRoad(depot, road, kind)!;
    const isThrough = track.rails[road.rail]!.oneWay === road.direction;
    const { rail, atM, direction } = markAt(track, (isThrough ? ahead : turned).place);
    let name = `${depot.name} ${road.name}`;
    while (this.draft.isNameTaken(name)) name += "'";
    const { consist } = kind;
    this.draft.trains.push({ place: depot.place, name, consist, load: 0, rail, atM, direction });
    use.isFresh = false;
    return name;
  }

  /** Has a duty that starts or ends in a depot do so in one road. */
  #pin({ service: { name } }: Duty, index: number, { road }: RoadUse): void {
    const { calls, place } = this.draft.named(name);
    const call = calls.at(index)!;
    const stops = call.stops.filter((stop) => stop.name === road.name);
    this.draft.change(name, { place: { ...place }, calls: calls.with(index, { ...call, stops }) });
  }
}

function readyS({ state }: FleetTrain): number {
  return state.kind === "in" ? state.readyS : Infinity;
}

function holdsM({ road }: RoadUse): number {
  return road.toM - road.fromM;
}

/** Unless it `mayMove`, a train goes home to the road that it came from, if it can. */
export function allotFleet(
  duties: readonly Duty[],
  loose: LooseEnds,
  context: FleetContext,
  mayMove: boolean,
): FleetAllotment {
  const allotter = new FleetAllotter(duties, loose, context, mayMove);
  const errands = [
    ...loose.ends.map((duty) => ({ duty, atS: duty.endS, isOut: false })),
    ...loose.starts.map((duty) => ({ duty, atS: duty.departS, isOut: true })),
  ];
  for (const { duty, isOut } of errands.sort((a, b) => a.atS - b.atS)) {
    if (isOut) allotter.sendOut(duty);
    else allotter.sendHome(duty);
  }
  allotter.finish();
  return allotter;
}
