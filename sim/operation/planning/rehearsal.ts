/**
 * Plays a timetable through on paper, with every train on its marks, to find where its trains meet
 * and part, and which way round they then are.
 */
import {
  type Allotment,
  type Bearings,
  type CarFollower,
  detachesAfterTurning,
  type ListedService,
  msg,
  type Problems,
  quoted,
  type Service,
  type Stop,
} from "../../../packs/mod.ts";
import { type PathSpan, railPlaceAt } from "../../track/path.ts";
import type { CourseBook } from "./course_book.ts";
import { startFromAnywhere, startInPlace, type Succession, type Wayfinding } from "./find_start.ts";
import { shutStop, turnedStop } from "./other_stops.ts";
import {
  beginsEmpty,
  type Course,
  courseLengthM,
  type RoutedCall,
  type RoutedService,
} from "./plan.ts";
import { spanAtCall, turnedSpan } from "./spans.ts";

/** A train with its front this near a stop is at it. */
const ON_MARK_M = 1;

/** Where a service is joined, and the mark that each of those that join it makes for. */
interface Meeting {
  /** Absent if the train stands there already. */
  readonly own?: Stop;
  readonly front: Stop;
}

export function lengthOf({ consist }: Pick<Allotment, "consist">): number {
  return consist.cars.reduce((sum, { vehicle }) => sum + vehicle.lengthM, 0);
}

function withStop(service: RoutedService, call: number, stop: Stop): RoutedService {
  return {
    ...service,
    calls: service.calls.with(call, { ...service.calls[call]!, stops: [stop] }),
  };
}

function remember<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find());
  return known.get(key)!;
}

export class Rehearsal {
  readonly #ground: Wayfinding;
  readonly #book: CourseBook;
  readonly #cars: CarFollower;
  readonly #services: ReadonlyMap<string, Service>;
  readonly #standing: ReadonlyMap<string, PathSpan>;
  readonly #problems: Problems;
  readonly #formedPlaces: ReadonlySet<unknown>;
  readonly #routed = new Map<string, RoutedService>();
  /** By the name of a service that joins another. */
  readonly #targets = new Map<string, { readonly stop: Stop; readonly isHeadOn: boolean }>();
  /** What the runs of a repeated service share, by keys made of the numbers of things. */
  readonly #numbers = new Map<unknown, number>();
  readonly #keys = new Map<RoutedService["calls"], string>();
  readonly #ends = new Map<string, PathSpan>();
  readonly #starts = new Map<string, Succession | undefined>();
  readonly #lengthsM = new Map<string, number>();
  readonly #marks = new Map<string, Stop>();

  /** `standing` has where each standing train is, by name. */
  constructor(
    ground: Wayfinding,
    book: CourseBook,
    cars: CarFollower,
    services: readonly Service[],
    standing: ReadonlyMap<string, PathSpan>,
    problems: Problems,
  ) {
    this.#ground = ground;
    this.#book = book;
    this.#cars = cars;
    this.#services = new Map(services.map((service) => [service.name, service]));
    this.#standing = standing;
    this.#problems = problems;
    this.#formedPlaces = new Set(
      services.filter(({ name, train }) => train !== undefined || cars.formers.has(name))
        .map(({ place }) => place),
    );
  }

  /** Which way round its trains really go. */
  readonly bearings: Bearings = {
    turnsAtStart: ({ name }) => this.#turnsAtStart(name),
    meetsHeadOn: ({ name }) => this.routed(name) && (this.#targets.get(name)?.isHeadOn ?? false),
    areSure: true,
  };

  /** A service with its very cars, and just one stop wherever it meets another. */
  routed(name: string): RoutedService {
    const known = this.#routed.get(name);
    if (known) return known;
    let service = this.#withCars(this.#services.get(name)!);
    // Whatever leads back to it meanwhile finds it as it is written.
    this.#routed.set(name, service);
    if (service.join !== undefined && this.#services.has(service.join)) this.routed(service.join);
    const target = this.#targets.get(name);
    if (target) service = withStop(service, service.calls.length - 1, target.stop);
    for (const [call, joinings] of Map.groupBy(this.#joiningsOf(name), ({ call }) => call)) {
      service = this.#arrangeMeeting(service, call, joinings.map(({ joiner }) => joiner));
    }
    const isMetAtEnd = service.next !== undefined &&
      this.#joiningsOf(service.next).some(({ call }) => call === 0);
    const last = isMetAtEnd ? this.courseOf(service)?.calls.at(-1) : undefined;
    if (last) {
      service = withStop(
        service,
        service.calls.length - 1,
        service.calls.at(-1)!.stops[last.stop]!,
      );
    }
    this.#routed.set(name, service);
    return service;
  }

  courseOf(service: RoutedService): Course | undefined {
    const isFormed = this.#formedPlaces.has(service.place);
    return this.#book.courseOf(service, this.#keyOf(service), isFormed, this.#problems);
  }

  /** How the train that comes to a service sets about it. Nothing if none does, or it cannot. */
  startOf(service: RoutedService): Succession | undefined {
    const former = this.#cars.formers.get(service.name);
    const span = former
      ? this.#spanLeftBy(this.routed(former.name), service)
      : this.#standing.get(service.train ?? "");
    if (!span) return undefined;
    const isKept = this.#cars.starts.get(service.name)!.isKept;
    const isThere = former !== undefined && isLeftAtFirstCall(former, service);
    const { formation } = this.#book.stockOf(service);
    const setting = { calls: service.calls, formation, span };
    const place = railPlaceAt(this.#ground.track, span.path, span.frontM);
    const key = [
      this.#keyOf(service),
      this.#numberOf(formation),
      isKept,
      isThere,
      ...Object.values(place),
    ];
    const start = remember(
      this.#starts,
      key.join(),
      () =>
        isKept
          ? startFromAnywhere(this.#ground, setting, isThere)
          : isThere
          ? startInPlace(this.#ground, setting)
          : undefined,
    );
    if (start || !isKept || !this.courseOf(service)) return start;
    const message = msg(
      "No track leads from where the train of {service} stands to {station} and on from there",
      {
        service: quoted(service.pattern ?? service.name),
        station: quoted(service.calls[0]!.station),
      },
    );
    return this.#problems.error(service.calls[0]!.place, message, "station");
  }

  #numberOf(thing: unknown): number {
    return remember(this.#numbers, thing, () => this.#numbers.size);
  }

  #keyOf({ place, calls }: RoutedService): string {
    return remember(this.#keys, calls, () => {
      const each = calls.map(({ stops, growsM }) =>
        `${this.#numberOf(stops[0])} ${stops.length} ${growsM}`
      );
      return `${this.#numberOf(place)} ${this.#numberOf(each.join())}`;
    });
  }

  #joiningsOf(name: string): readonly { joiner: ListedService; call: number }[] {
    return this.#cars.joinings.get(name) ?? [];
  }

  #isDividedAfterTurning(service: Service, call: number): boolean {
    const becomes = this.#services.get(service.calls[call]!.detach?.becomes ?? "");
    return becomes !== undefined && detachesAfterTurning(service, call, becomes);
  }

  #withCars(service: Service): RoutedService {
    const start = this.#cars.starts.get(service.name)!;
    const leavings = this.#cars.leavings.get(service.name)!;
    const calls = service.calls.map((written, index): RoutedCall => {
      const call = service.isEmpty ? { ...written, stops: written.stops.map(shutStop) } : written;
      const coming = leavings[index - 1] ?? start;
      const leaving = leavings[index] ?? coming;
      if (leaving.consist === coming.consist) return call;
      const headOnM = this.#joiningsOf(service.name)
        .filter(({ joiner, call }) => call === index && this.#cars.bearings.meetsHeadOn(joiner))
        .reduce((sum, { joiner }) => sum + lengthOf(this.#cars.endOf(joiner)!), 0);
      const leftM = this.#isDividedAfterTurning(service, index)
        ? lengthOf(this.#cars.starts.get(call.detach!.becomes)!)
        : 0;
      const afterM = headOnM - leftM;
      return { ...call, growsM: [lengthOf(leaving) - lengthOf(coming) - afterM, afterM] };
    });
    return { ...service, consist: start.consist, calls };
  }

  /** Where the cars that a service gets from another are left. */
  #spanLeftBy(former: RoutedService, service: Service): PathSpan | undefined {
    const { track } = this.#ground;
    const course = this.courseOf(former);
    const leavings = this.#cars.leavings.get(former.name)!;
    const detaching = former.calls.findIndex(({ detach }) => detach?.becomes === service.name);
    const leaving = leavings.at(detaching);
    if (!course || !leaving) return undefined;
    if (detaching < 0) {
      const key = `${this.#numberOf(course)} ${lengthOf(leaving)}`;
      return remember(
        this.#ends,
        key,
        () => spanAtCall(track, course, former.calls.length - 1, lengthOf(leaving)),
      );
    }
    const lengthM = lengthOf(service);
    const whole = spanAtCall(track, course, detaching, lengthOf(leaving) + lengthM);
    const span = this.#isDividedAfterTurning(former, detaching) ? turnedSpan(whole) : whole;
    return { ...span, frontM: span.rearM + lengthM };
  }

  #turnsAtStart(name: string): boolean {
    const service = this.routed(name);
    const start = this.startOf(service);
    if (!start) return false;
    const turns = Number(start.isReversing) + start.course.calls[1]!.stage;
    return (turns % 2 === 1) !== service.calls[0]!.reverse;
  }

  /** How far a service runs, if its last call is at a stop; `Infinity` if it cannot get there. */
  #lengthTo(service: RoutedService): number {
    const { planner } = this.#ground;
    const { formation } = this.#book.stockOf(service);
    return remember(this.#lengthsM, `${this.#keyOf(service)} ${this.#numberOf(formation)}`, () => {
      const { calls } = service;
      const ways = [
        calls,
        ...this.#formedPlaces.has(service.place)
          ? [calls.with(0, { ...calls[0]!, reverse: true })]
          : [],
      ];
      const course = ways.values().map((way) => planner.plan(way, formation)).find((found) =>
        typeof found !== "number"
      );
      return course ? courseLengthM(course) : Infinity;
    });
  }

  /** The places where a service could be joined at a call, the one on its shortest way first. */
  #meetingsAt(service: RoutedService, call: number): Meeting[] {
    const { stops } = service.calls[call]!;
    const start = call === 0 ? this.startOf(service) : undefined;
    if (start) {
      const { path, frontM } = spanAtCall(this.#ground.track, start.course, 0, lengthOf(service));
      const place = railPlaceAt(this.#ground.track, path, frontM);
      const stop = stops.find(({ rail, atM, direction }) =>
        rail === place.rail && direction === place.direction &&
        Math.abs(atM - place.atM) < ON_MARK_M
      );
      const front = stop ??
        remember(
          this.#marks,
          Object.values(place).join(),
          (): Stop => ({ ...place, side: "none" }),
        );
      return [{ own: beginsEmpty(start.course) ? stop : undefined, front }];
    }
    const shortest = stops[this.courseOf(service)?.calls[call]?.stop ?? -1];
    if (!shortest) return [];
    const others = stops.filter((stop) =>
      stop !== shortest && this.#lengthTo(withStop(service, call, stop)) < Infinity
    );
    return [shortest, ...others].map((stop) => ({ own: stop, front: stop }));
  }

  /** The shorter of a joiner's two ways up to a train: from behind, or head to head. */
  #approach(joiner: ListedService, { front }: Meeting): Stop | undefined {
    const service = this.#withCars(this.#services.get(joiner.name)!);
    const lengthTo = (stop: Stop): number =>
      this.#lengthTo(withStop(service, service.calls.length - 1, stop));
    return [front, turnedStop(front)].filter((stop) => lengthTo(stop) < Infinity)
      .sort((a, b) => lengthTo(a) - lengthTo(b))[0];
  }

  #arrangeMeeting(
    service: RoutedService,
    call: number,
    joiners: readonly ListedService[],
  ): RoutedService {
    const meetings = this.#meetingsAt(service, call);
    const meeting =
      meetings.find((each) => joiners.every((joiner) => this.#approach(joiner, each))) ??
        meetings[0];
    if (!meeting) return service;
    for (const joiner of joiners) {
      const stop = this.#approach(joiner, meeting);
      if (stop) this.#targets.set(joiner.name, { stop, isHeadOn: stop !== meeting.front });
      else {
        const message = msg("No track leads this service to where {joined} stands at {station}", {
          joined: quoted(service.pattern ?? service.name),
          station: quoted(service.calls[call]!.station),
        });
        this.#problems.error(joiner.place, message, "join");
      }
    }
    return meeting.own ? withStop(service, call, meeting.own) : service;
  }
}

/** Whether the cars that a service gets from another come to it at its first call, with no stabling between. */
export function isLeftAtFirstCall(former: ListedService, { name, calls }: ListedService): boolean {
  const left = former.calls.find(({ detach }) => detach?.becomes === name) ??
    (former.isStabled ? undefined : former.calls.at(-1));
  return left?.station === calls[0]!.station;
}
