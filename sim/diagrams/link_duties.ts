/** Gives duties to the trains of duties before them, wherever a train need not go home between. */
import { countAtOrBelow } from "../../geometry/mod.ts";
import { msg, type Problems, quoted } from "../../packs/mod.ts";
import { countLastStops, type Duty, type DutyPattern } from "./list_duties.ts";
import type { Network } from "./network.ts";
import { checkInTime, enterRun, isInTime, NEGLIGIBLE_S, timeRun } from "./time_run.ts";
import type { TimetableDraft } from "./timetable_draft.ts";
import type { TrackDiary } from "./track_diary.ts";
import type { EmptyWay, WayFinder } from "./way_finder.ts";

export interface LinkContext {
  readonly network: Network;
  readonly ways: WayFinder;
  readonly diary: TrackDiary;
  readonly draft: TimetableDraft;
  readonly problems: Problems;
}

/** The duties that still need a train, and those whose train still needs somewhere to go. */
export interface LooseEnds {
  readonly starts: readonly Duty[];
  readonly ends: readonly Duty[];
  /** The duty that each one's train works next, if it has one. */
  readonly successors: ReadonlyMap<Duty, Duty>;
}

/**
 * A train that would stand longer than this, beyond the time to its depot and back, goes there. On a
 * through track it may be in the way of empty runs, which are not yet in the diary.
 */
const LONGEST_LAYOVER_S = { atBuffers: 3600, onThroughTrack: 300 } as const;
/** A train may stand so as to check another for this long: the diary errs about so much on the safe side. */
const TOLERATED_S = 30;
const REST_OF_DAY_S = 48 * 3600;
/** How many trains are looked at for one duty, and how many of them are timed. */
const MOST_SEEN = 200;
const MOST_TIMED = 6;

function lastStation({ pattern }: Duty): string {
  return pattern.end.station;
}

function firstStation({ pattern }: Duty): string {
  return pattern.calls[0]!.station;
}

class DutyLinker {
  readonly successors = new Map<Duty, Duty>();
  readonly #duties: readonly Duty[];
  readonly #context: LinkContext;
  readonly #turnRoundS: number;
  readonly #lastStops = new Map<DutyPattern, number>();
  readonly #layoversS = new Map<DutyPattern, number>();

  constructor(duties: readonly Duty[], context: LinkContext) {
    this.#duties = duties;
    this.#context = context;
    this.#turnRoundS = Math.max(...context.network.world.depots!.map((each) => each.turnRoundS));
  }

  /** The train stays where it is if it can go on from there, and otherwise runs empty. */
  honour(before: Duty, after: Duty): void {
    const { ways, draft, problems } = this.#context;
    const { service, pattern } = before;
    const isInPlace = lastStation(before) === firstStation(after) &&
      ways.readiness(pattern.end, after.pattern);
    if (pattern.end.kind !== after.pattern.kind) {
      const message = msg(
        "A train cannot change its cars, so {next} gets another: it is of {other}, and {service} ends with {consist}",
        {
          next: quoted(after.service.pattern ?? after.service.name),
          other: quoted(after.service.consist.name),
          service: quoted(service.pattern ?? service.name),
          consist: quoted(pattern.end.kind.consist.name),
        },
      );
      problems.warn(service.place, message, "next");
      draft.change(service.name, { next: undefined });
    } else if (isInPlace || service.isStabled) {
      // A stabled train finds its own way when it is due.
      this.#stay(before, after);
    } else {
      const way = ways.toDuty(pattern.end, after.pattern);
      if (way) this.#runOn(before, after, way);
      else {
        this.successors.set(before, after);
        const message = msg(
          "No track leads from {ends}, where this service ends, to where its next starts at {starts}, even by reversing",
          { ends: quoted(lastStation(before)), starts: quoted(firstStation(after)) },
        );
        problems.error(service.place, message, "next");
      }
    }
  }

  /**
   * Each duty takes the train that has waited least, so that those which are not needed are left to
   * go home at once. Gives the duties that got none.
   */
  pair(starts: readonly Duty[], ends: readonly Duty[], isAtOneStation: boolean): Duty[] {
    const pools = new Map(
      Map.groupBy(ends, ({ pattern }) => pattern.end.kind).entries().map(([kind, ofKind]) => {
        const byStation = Map.groupBy(ofKind, (duty) => isAtOneStation ? lastStation(duty) : "");
        return [
          kind,
          new Map(
            byStation.entries().map(([station, duties]) => {
              duties.sort((a, b) => a.endS - b.endS);
              return [station, { duties, endsS: duties.map(({ endS }) => endS) }];
            }),
          ),
        ];
      }),
    );
    return starts.filter((after) => {
      const pool = pools.get(after.pattern.kind)?.get(isAtOneStation ? firstStation(after) : "");
      if (!pool) return true;
      const latest = countAtOrBelow(pool.endsS, after.departS) - 1;
      let timed = 0;
      for (let at = latest; at >= Math.max(0, latest - MOST_SEEN) && timed < MOST_TIMED; at--) {
        const before = pool.duties[at]!;
        if (this.successors.has(before) || !this.#mayWait(before, after)) continue;
        const outcome = isAtOneStation
          ? this.#turnRound(before, after)
          : this.#cutAcross(before, after);
        if (outcome === "linked") return false;
        if (outcome === "in the way") timed++;
      }
      return true;
    });
  }

  #mayWait(before: Duty, after: Duty): boolean {
    const longestS = this.#longestLayoverS(before.pattern);
    return before.departS < after.departS && after.departS - before.arriveS >= this.#turnRoundS &&
      after.departS - before.endS <= longestS;
  }

  #turnRound(before: Duty, after: Duty): "linked" | "in the way" | "no way" {
    const { ways } = this.#context;
    const readiness = ways.readiness(before.pattern.end, after.pattern);
    const way = ways.toDuty(before.pattern.end, after.pattern);
    const isInPlace = readiness === "at-stop" || (readiness === "near" && !way);
    if (isInPlace && !this.#blocksOthers(before, after)) {
      this.#stay(before, after);
      return "linked";
    }
    // It gets out of the way only into a siding, and does not wander off down the line.
    const isFit = way && (!isInPlace || way.direct.halts.some(({ kind }) => kind === "siding"));
    if (!isFit || before.endS + way.runS > after.departS) {
      return isInPlace ? "in the way" : "no way";
    }
    return this.#runOn(before, after, way, TOLERATED_S) ? "linked" : "in the way";
  }

  /** From one station to another, which is never further than by way of a depot. */
  #cutAcross(before: Duty, after: Duty): "linked" | "in the way" | "no way" {
    if (lastStation(before) === firstStation(after)) return "no way";
    const way = this.#context.ways.toDuty(before.pattern.end, after.pattern);
    if (!way || before.endS + way.runS + this.#turnRoundS > after.departS) return "no way";
    return this.#runOn(before, after, way, NEGLIGIBLE_S) ? "linked" : "in the way";
  }

  /** Whether a train that stood between two duties would keep another from its platform. */
  #blocksOthers(before: Duty, after: Duty): boolean {
    const { diary, network } = this.#context;
    const station = lastStation(before);
    const platformsFor = ({ pattern }: Duty): number => {
      if (!this.#lastStops.has(pattern)) {
        this.#lastStops.set(pattern, countLastStops(network, pattern));
      }
      return this.#lastStops.get(pattern)!;
    };
    const checked = new Set<number>();
    for (const cell of before.pattern.end.cells) {
      diary.forEach(cell, before.endS, after.departS, (fromS, toS, owner) => {
        const delayS = Math.min(after.departS - fromS, toS - before.endS);
        if (delayS > TOLERATED_S && owner !== before.index && owner !== after.index) {
          checked.add(owner);
        }
      });
    }
    // Trains that turn round here too take another platform, while there is one.
    let arrivals = 0;
    for (const other of checked.values().map((owner) => this.#duties[owner])) {
      if (!other) return true;
      const isArrival = lastStation(other) === station && other.arriveS > before.arriveS;
      if (isArrival && ++arrivals >= platformsFor(other)) return true;
      const turnsHere = lastStation(other) === station || firstStation(other) === station;
      if (!turnsHere || platformsFor(before) < 2) return true;
    }
    return false;
  }

  #stay(before: Duty, after: Duty): void {
    const { diary, draft } = this.#context;
    diary.enterStand(before.pattern.end.cells, before.endS, after.departS, before.index);
    draft.change(before.service.name, { next: after.service.name });
    this.successors.set(before, after);
  }

  /** With no `mostDelayS` it goes whatever that costs, as the pack has asked. */
  #runOn(before: Duty, after: Duty, way: EmptyWay, mostDelayS = Infinity): boolean {
    const { diary, draft } = this.#context;
    const request = { way, earliestS: before.endS, before, after };
    const run = timeRun(diary, request);
    if (mostDelayS < Infinity && (run.delayS > mostDelayS || !isInTime(after, run))) return false;
    enterRun(diary, request, run);
    checkInTime(after, run, this.#context.problems);
    const name = draft.addRun(before, "on", run);
    draft.change(before.service.name, { next: name });
    draft.change(name, { next: after.service.name });
    this.successors.set(before, after);
    return true;
  }

  #longestLayoverS(pattern: DutyPattern): number {
    if (this.#layoversS.has(pattern)) return this.#layoversS.get(pattern)!;
    const { ways, network } = this.#context;
    const { end } = pattern;
    const [nearest] = network.world.depots!.flatMap((depot) =>
      depot.roads.map((road) => ({ depot, road, costM: ways.costToRoadM(end, depot, road) }))
    ).filter(({ costM }) => costM < Infinity).sort((a, b) => a.costM - b.costM);
    const homeS = (nearest && ways.toRoad(end, nearest.depot, nearest.road)?.runS) ?? Infinity;
    const layoverS = 2 * homeS +
      LONGEST_LAYOVER_S[ways.leadsOn(end) ? "onThroughTrack" : "atBuffers"];
    this.#layoversS.set(pattern, layoverS);
    return layoverS;
  }
}

export function linkDuties(duties: readonly Duty[], context: LinkContext): LooseEnds {
  const { draft, diary, network } = context;
  const linker = new DutyLinker(duties, context);
  const { successors } = linker;
  const byName = new Map(duties.map((duty) => [duty.service.name, duty]));
  const depots = new Set(network.world.depots!.map(({ name }) => name));
  const inOrder = duties.toSorted((a, b) => a.departS - b.departS);
  for (const before of inOrder) {
    const after = byName.get(before.service.next ?? "");
    if (after) linker.honour(before, after);
  }

  const formed = new Set([
    ...successors.values().map(({ service }) => service.name),
    ...duties.flatMap(({ service }) =>
      service.calls.flatMap(({ detach }) => detach?.becomes ?? [])
    ),
  ]);
  const starts = inOrder.filter(({ service }) =>
    service.train === undefined && !formed.has(service.name)
  );
  const ends = inOrder.filter((duty) => {
    const { join, isStabled } = draft.named(duty.service.name);
    if (join !== undefined || successors.has(duty)) return false;
    if (!isStabled || depots.has(lastStation(duty))) return true;
    diary.enterStand(
      duty.pattern.end.cells,
      duty.endS,
      duty.endS + REST_OF_DAY_S,
      diary.newOwner(),
    );
    return false;
  });

  // A duty that starts or ends in a depot is its train's own run out or home.
  const freeEnds = (): Duty[] =>
    ends.filter((duty) => !successors.has(duty) && !depots.has(lastStation(duty)));
  const onLine = starts.filter((duty) => !depots.has(firstStation(duty)));
  const unpaired = linker.pair(linker.pair(onLine, freeEnds(), true), freeEnds(), false);
  return {
    starts: [...unpaired, ...starts.filter((duty) => depots.has(firstStation(duty)))],
    ends: ends.filter((duty) => !successors.has(duty)),
    successors,
  };
}
