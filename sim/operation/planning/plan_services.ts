/** Turns a world's timetable into plans. */
import {
  type CarFollower,
  detachesAfterTurning,
  followCars,
  GUESSED_BEARINGS,
  hasWorkings,
  Problems,
  type Service,
  type World,
} from "../../../packs/mod.ts";
import type { Layout } from "../../track/layout.ts";
import type { PathSpan } from "../../track/path.ts";
import type { Ground } from "../../train/feel_track.ts";
import type { Stock } from "../../train/stock.ts";
import { begunTimes } from "./begun_times.ts";
import { berthOf } from "./berth_of.ts";
import { checkTurnRounds } from "./check_turn_rounds.ts";
import { CourseBook } from "./course_book.ts";
import type { Wayfinding } from "./find_start.ts";
import { placeStandingTrains } from "./place_standing_trains.ts";
import type { Course, FirstStand, Plan, RoutedService } from "./plan.ts";
import { lengthOf, Rehearsal } from "./rehearsal.ts";
import { spanAtCall, spanOn, standOf } from "./spans.ts";

export type PlanningGround = Layout & Ground & Wayfinding;

export interface PlannedTimetable {
  readonly plans: readonly Plan[];
  readonly planIndexes: ReadonlyMap<string, number>;
  /** Each plan's has the same index as it has. Then come the standing trains', and those of trains that are stabled made up. */
  readonly stock: readonly Stock[];
  readonly standing: readonly FirstStand[];
}

interface Coursed {
  readonly service: RoutedService;
  readonly course: Course;
}

/** A service that has a way, and where its cars go. `cars` is absent if each service has just its consist. */
interface Found {
  readonly coursed: readonly Coursed[];
  readonly cars?: CarFollower;
}

const NONE: readonly never[] = [];

function coursesOfPlain(book: CourseBook, services: readonly Service[], problems: Problems): Found {
  const nextNames = new Set(services.map(({ next }) => next));
  const formedPlaces = new Set(
    services.filter(({ name }) => nextNames.has(name)).map(({ place }) => place),
  );
  const coursed = services.flatMap((service) => {
    const course = book.courseOf(service, service.place, formedPlaces.has(service.place), problems);
    return course ? [{ service, course }] : [];
  });
  return { coursed };
}

/** Which cars a train has after it divides depends on which way round it came, so that is found first. */
function coursesOfWorkings(
  world: Pick<World, "services" | "trains">,
  ground: PlanningGround,
  book: CourseBook,
  standing: ReadonlyMap<string, PathSpan>,
  problems: Problems,
): Found {
  const guessed = followCars(world, GUESSED_BEARINGS, new Problems());
  const services = world.services.filter(({ name }) => guessed.starts.has(name));
  const first = new Rehearsal(ground, book, guessed, services, standing, new Problems());
  const cars = followCars(world, first.bearings, problems);
  // The first rehearsal has reported nothing of the courses that it found.
  book.forgetCourses();
  const rehearsal = new Rehearsal(ground, book, cars, services, standing, problems);
  const coursed = services.flatMap(({ name }) => {
    const service = rehearsal.routed(name);
    const course = rehearsal.courseOf(service);
    rehearsal.startOf(service);
    return course ? [{ service, course }] : [];
  });
  return { coursed, cars };
}

/** Finds each service's way, and each standing train's place. One that has none is reported, and left out. */
export function planServices(
  world: Pick<World, "services" | "stations" | "trains">,
  ground: PlanningGround,
  problems: Problems,
): PlannedTimetable {
  const { track } = ground;
  const { services, stations, trains } = world;
  const book = new CourseBook(ground, stations.some(({ demand }) => demand));
  const formations = trains.map((train) => book.stockOf(train).formation);
  const stands = placeStandingTrains(ground, trains, formations, problems)
    .map((berth) => berth && standOf(track, berth));
  const spans = new Map(trains.flatMap(({ name }, order) => {
    const stand = stands[order];
    return stand
      ? [[name, spanOn(track, stand.route, stand.frontM, formations[order]!.lengthM)]]
      : [];
  }));
  const { coursed, cars } = hasWorkings(world) || services.some(({ isEmpty }) => isEmpty)
    ? coursesOfWorkings(world, ground, book, spans, problems)
    : coursesOfPlain(book, services, problems);

  const planIndexes = new Map(coursed.map(({ service }, index) => [service.name, index]));
  const indexOf = (name: string | undefined): number =>
    name === undefined ? -1 : planIndexes.get(name) ?? -1;
  const formers = new Map(coursed.map(({ service }, index) => [service.next, index]));
  const stock = [...coursed.map(({ service }) => service), ...trains].map((each) =>
    book.stockOf(each)
  );

  const linksOf = (
    { service, course }: Coursed,
    index: number,
    cars: CarFollower,
  ): Partial<Plan> => {
    const { name, calls } = service;
    const start = cars.starts.get(name)!;
    const end = cars.endOf(service) ?? start;
    const span = service.isStabled && spanAtCall(track, course, calls.length - 1, lengthOf(end));
    return {
      formedBy: indexOf(cars.formers.get(name)?.name),
      joins: indexOf(service.join),
      joinedBy: (cars.joinings.get(name) ?? [])
        .map(({ joiner, call }) => ({ plan: indexOf(joiner.name), call }))
        .filter(({ plan }) => plan >= 0),
      detaches: calls.flatMap(({ detach }, call) => {
        const plan = indexOf(detach?.becomes);
        const becomes = coursed[plan]?.service;
        return !becomes ? [] : {
          call,
          plan,
          cars: detach!.cars,
          isAfterTurning: detachesAfterTurning(service, call, becomes),
        };
      }),
      takesTrain: start.isKept,
      isTurned: start.turned !== (course.calls[1]?.stage === 1 && !calls[0]!.reverse),
      stabling: span && {
        stock: end.consist === start.consist
          ? index
          : stock.push(book.stockOf({ ...service, consist: end.consist })) - 1,
        turned: end.turned,
        ...standOf(track, berthOf(span, false)),
      },
    };
  };
  const linked = coursed.map((each, index): Plan => ({
    ...each,
    stock: stock[index]!,
    next: indexOf(each.service.next),
    formedBy: formers.get(each.service.name) ?? -1,
    joins: -1,
    joinedBy: NONE,
    detaches: NONE,
    takesTrain: false,
    isTurned: false,
    begunS: each.service.appearS,
    hasPasses: each.service.calls.some(({ pass }) => pass),
    hasArrivalTimes: each.service.calls.some(({ arriveS }) => arriveS !== undefined),
    ...cars && linksOf(each, index, cars),
  }));
  const timesS = cars && begunTimes(linked);
  const plans = timesS
    ? linked.map((plan, index) => ({ ...plan, begunS: timesS[index]! }))
    : linked;
  checkTurnRounds(plans, problems);

  const takers = new Map(plans.map(({ service }, index) => [service.train, index]));
  const standing = trains.flatMap((train, order) =>
    !stands[order] ? [] : {
      train,
      stock: plans.length + order,
      turned: false,
      ...stands[order],
      plan: takers.get(train.name) ?? -1,
    }
  );
  return { plans, planIndexes, stock, standing };
}
