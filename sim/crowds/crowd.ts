import {
  add,
  distance,
  randomsAt,
  subtract,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import type { Stop } from "../../packs/mod.ts";
import type { PassengerRailway } from "../passengers/riders.ts";
import type { PlatformView } from "../views/view_people.ts";
import type { CarCrowd } from "./car_crowd.ts";
import { makeWay, type Passer } from "./make_way.ts";
import { nameOf, type PlacedCar, type Posed } from "./placed_cars.ts";
import { PlatformCrowd } from "./platform_crowd.ts";
import { platformOrigin, type PlatformSurvey } from "./survey_platform.ts";
import { TrainCrowd } from "./train_crowd.ts";
import { writeFigures, type WrittenFigures } from "./write_figures.ts";
import { CELL_M } from "./walk_graph.ts";

/** The figures of one platform or one car, measured from its frame. */
export interface PosedFigures extends Posed, WrittenFigures {
  /** A car's own light. */
  readonly light?: number;
}

/** Starts the survey of a platform. It is given up by `return`. */
export type Surveyor = (stop: Stop) => Generator<void, PlatformSurvey>;

/** Figures are kept for trains this near the eye, and handed over for cars and platforms this near. */
const TRAIN_KEPT_M = 200;
const CAR_SHOWN_M = 110;
const PLATFORM_SHOWN_M = 230;
/** A survey gets this many turns a step, unless its platform is already this near. */
const SURVEY_TURNS = 2;
const URGENT_M = 200;
const MOST_URGENT = 2;
/** A platform on another level is seldom in sight, so each metre of height counts as this many more. */
const LEVEL_WEIGHT = 10;
const PLATFORM_KEPT_M = 290;
/** A survey takes about 100 kB to keep, and a third of a second to make again. */
const MOST_SURVEYS_KEPT = 48;
const SEED = 11;

/** The figures near the eye. They are only the picture of the simulation's counts. */
export class Crowd {
  readonly platforms = new Map<number, PlatformCrowd>();
  readonly #railway: PassengerRailway;
  readonly #surveyor: Surveyor;
  readonly #surveys = new Map<number, PlatformSurvey>();
  readonly #surveying = new Map<number, Generator<void, PlatformSurvey>>();
  #chance = randomsAt(SEED, 0, 0);
  #trains = new Map<string, TrainCrowd>();

  constructor(railway: PassengerRailway, surveyor: Surveyor) {
    this.#railway = railway;
    this.#surveyor = surveyor;
  }

  /** After a jump in time, all is placed afresh, and alike whatever came before. */
  clear(): void {
    this.#chance = randomsAt(SEED, 0, 0);
    this.platforms.clear();
    this.#trains.clear();
  }

  carCrowd(key: string): CarCrowd | undefined {
    return this.#trains.values().find(({ members }) => members.has(key))?.members.get(key)?.crowd;
  }

  /** Each of `trains` is its cars. */
  step(
    all: readonly PlatformView[],
    trains: readonly (readonly PlacedCar[])[],
    eye: Vector,
    elapsedS: number,
  ): void {
    const views = all.filter(({ index }) => distance(this.#originOf(index), eye) < PLATFORM_KEPT_M);
    const isNear = (index: number): boolean => views.some((view) => view.index === index);
    for (const index of this.platforms.keys()) if (!isNear(index)) this.platforms.delete(index);
    for (const [index, survey] of this.#surveying) {
      if (!isNear(index) && this.#surveying.delete(index)) survey.return(undefined as never);
    }
    for (const view of views) this.platforms.get(view.index)?.step(view, eye, elapsedS);
    if (views.length > this.platforms.size) this.#beginNearest(views, eye);

    const earlier = this.#trains;
    this.#trains = new Map();
    for (const cars of trains) {
      const riders = cars[0]?.train.riders;
      const platform = this.platforms.get(riders?.platform ?? -1);
      const isNear = cars.some(({ body }) => distance(body.origin, eye) <= TRAIN_KEPT_M);
      if (!riders || !(platform || isNear)) continue;
      const key = cars.map((car) => car.key).sort().join();
      const crowd = earlier.get(key) ??
        new TrainCrowd(cars, riders, this.#chance, [...earlier.values()]);
      this.#trains.set(key, crowd);
      crowd.step(cars, riders, platform, eye, elapsedS);
    }
  }

  /** Has the figures keep out of the way of the player, if on foot. Gives where those near them stand. */
  makeWay(passer: Passer | undefined, elapsedS: number): Vector[] {
    const members = this.#trains.values().flatMap(({ members }) => members.values());
    return [
      ...this.platforms.values().flatMap((platform) =>
        makeWay(platform, translation(platform.origin), passer, elapsedS)
      ),
      ...members.flatMap(({ crowd, car }) => makeWay(crowd, car.body, passer, elapsedS)),
    ];
  }

  batches(eye: Vector): PosedFigures[] {
    const platforms = [...this.platforms.values()].filter(({ origin }) =>
      distance(origin, eye) < PLATFORM_SHOWN_M
    );
    const members = [...this.#trains.values()].flatMap(({ members }) => [...members.values()])
      .filter(({ car }) => distance(car.body.origin, eye) < CAR_SHOWN_M);
    return [
      ...platforms.map(({ origin, figures }) => ({
        frame: translation(origin),
        ...writeFigures(figures),
      })),
      ...members.map(({ car, crowd: { figures, saloon } }) => ({
        car: nameOf(car),
        frame: translation([0, 0, 0]),
        ...writeFigures(figures),
        light: saloon.light,
      })),
    ];
  }

  /** The edges of the walk graphs, as pairs of packed points measured from `origin`. */
  graphLines(origin: Vector): Float32Array {
    const points: number[] = [];
    for (const { survey: { graph }, origin: own } of this.platforms.values()) {
      const pointOf = (node: number): Vector => add(graph.pointOf(node), subtract(own, origin));
      for (const node of graph.nodes) {
        graph.forEachWay(
          node,
          (next, lengthM) => lengthM === CELL_M && points.push(...pointOf(node), ...pointOf(next)),
        );
      }
    }
    return Float32Array.from(points);
  }

  #originOf(platform: number): Vector {
    return platformOrigin(this.#railway.track, this.#railway.platforms!.all[platform]!.stop);
  }

  /** A large interchange has a dozen platforms. The nearest are surveyed at once, and the rest one after another. */
  #beginNearest(views: readonly PlatformView[], eye: Vector): void {
    const awayM = ({ index }: PlatformView): number => {
      const origin = this.#originOf(index);
      return distance(origin, eye) + LEVEL_WEIGHT * Math.abs(origin[1] - eye[1]);
    };
    const urgent = views.toSorted((a, b) => awayM(a) - awayM(b)).slice(0, MOST_URGENT)
      .filter(({ index }) => distance(this.#originOf(index), eye) < URGENT_M);
    const wanted = views.filter(({ index }) => !this.platforms.has(index));
    const [next] = wanted.filter((view) => !urgent.includes(view) && !this.#surveys.has(view.index))
      .sort((a, b) => awayM(a) - awayM(b));
    for (const view of wanted) {
      this.#begin(view, urgent.includes(view) ? Infinity : view === next ? SURVEY_TURNS : 0);
    }
  }

  #begin(view: PlatformView, turns: number): void {
    const { index } = view;
    const { stop } = this.#railway.platforms!.all[index]!;
    const origin = this.#originOf(index);
    for (let turn = 0; turn < turns && !this.#surveys.has(index); turn++) {
      if (!this.#surveying.has(index)) this.#surveying.set(index, this.#surveyor(stop));
      const { done, value } = this.#surveying.get(index)!.next();
      if (!done) continue;
      this.#surveying.delete(index);
      this.#surveys.set(index, value);
      if (this.#surveys.size > MOST_SURVEYS_KEPT) {
        this.#surveys.delete(this.#surveys.keys().next().value!);
      }
    }
    const survey = this.#surveys.get(index);
    survey?.graph.standing.fill(0);
    if (survey) this.platforms.set(index, new PlatformCrowd(origin, survey, view, this.#chance));
  }
}
