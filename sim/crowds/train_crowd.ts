/** The figures of one train, and how they pass through its doors. They keep as near as they can to its counts. */
import {
  add,
  atan2,
  distance,
  pointInFrame,
  subtract,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { RidersView } from "../views/view_people.ts";
import { CarCrowd } from "./car_crowd.ts";
import type { Door, Figure } from "./figure.ts";
import { doorsOn, lostDoorways, type PlacedCar } from "./placed_cars.ts";
import type { PlatformCrowd } from "./platform_crowd.ts";

/** Nobody starts through doors less open than the first, and those in them get clear at the second. */
const PASSABLE = 0.8;
const SHUTTING = 0.55;
/** How many start through each metre of doorway in a second. */
const FLOW_PER_M_S = 1.3;
/** Just outside a doorway and just inside it, from the saloon's wall. */
const OUTSIDE_M = 0.6;
const INSIDE_M = -0.45;
/** Those who would board wait this far to one side of a doorway, and up to this much further. */
const ASIDE_M = 0.3;
const QUEUE_M = 1.1;
/** Figures are added or taken away only this far from the eye. */
const UNNOTICED_M = 16;

interface Member {
  readonly crowd: CarCrowd;
  car: PlacedCar;
  /** For each doorway, how long until someone else may start through it. */
  readonly busyS: number[];
}

function headingOf({ body: { z } }: PlacedCar): number {
  return atan2(z[0], z[2]);
}

export class TrainCrowd {
  readonly members = new Map<string, Member>();
  readonly #chance: () => number;
  /** At this stop: how many figures have got up to leave, and how many have boarded. */
  #roused = 0;
  #boarded = 0;
  #platform: PlatformCrowd | undefined;

  /** A car that was in one of the `earlier` trains keeps the figures that it had. */
  constructor(
    cars: readonly PlacedCar[],
    riders: RidersView,
    chance: () => number,
    earlier: readonly TrainCrowd[],
  ) {
    this.#chance = chance;
    const kept = new Map(earlier.flatMap(({ members }) => [...members]));
    const fresh: CarCrowd[] = [];
    for (const car of cars) {
      const { saloon } = car.vehicle;
      if (!saloon) continue;
      const busyS = saloon.doorways.map(() => 0);
      const member = kept.get(car.key) ??
        { car, crowd: new CarCrowd(car.vehicle, saloon, chance), busyS };
      this.members.set(car.key, member);
      if (!kept.has(car.key)) fresh.push(member.crowd);
    }
    const figures = [...this.members.values()].flatMap(({ crowd }) => [...crowd.figures]);
    // Cars that had no figures beside others that had were seen to be empty.
    const missing = figures.length > 0 ? 0 : this.#pictured(riders.aboard);
    for (let count = 0; fresh.length > 0 && count < missing; count++) {
      fresh[count % fresh.length]!.addRider();
    }
    this.#roused = riders.alighted + figures.filter(({ state }) => state.kind === "rising").length;
    this.#boarded = riders.boarded;
  }

  /** `platform` is the one that it stands at. */
  step(
    cars: readonly PlacedCar[],
    riders: RidersView,
    platform: PlatformCrowd | undefined,
    eye: Vector,
    elapsedS: number,
  ): void {
    for (const car of cars) if (this.members.has(car.key)) this.members.get(car.key)!.car = car;
    if (this.members.size === 0) return;
    if (this.#platform && platform !== this.#platform) this.#leave(this.#platform);
    this.#platform = platform;
    if (riders.boarded === 0) this.#boarded = 0;
    if (riders.leaving === 0) this.#roused = 0;
    this.#rouse(riders);
    const isOpen = cars.some(({ doors }) => doors[0] + doors[1] > 0);
    if (platform && isOpen) this.#queue(platform, riders);
    else if (platform) this.#leave(platform);
    for (const member of this.members.values()) {
      member.crowd.step(elapsedS);
      if (platform) this.#passDoors(member, platform, riders, elapsedS);
      if (riders.leaving === 0 && !isOpen) this.#sitAgain(member.crowd);
    }
    if (!isOpen && riders.leaving === 0) this.#keepCount(riders, eye);
  }

  /** How many figures stand for a number of people. Not all have a place to be drawn in. */
  #pictured(aboard: number): number {
    return Math.min(
      aboard,
      this.members.values().reduce((sum, { crowd }) => sum + crowd.capacity, 0),
    );
  }

  #rouse({ leaving, aboard, alighted, boarded }: RidersView): void {
    const came = aboard + alighted - boarded;
    const wanted = Math.floor((leaving * this.#pictured(came)) / (came || 1)) - this.#roused;
    if (wanted <= 0) return;
    const seated = [...this.members.values()].filter(({ busyS }) => busyS.length > 0).flatMap((
      { crowd, car },
    ) =>
      [...crowd.figures].filter(({ state }) => state.kind === "riding").map((figure) => ({
        crowd,
        car,
        figure,
        draw: this.#chance(),
      }))
    );
    for (const { crowd, car, figure } of seated.sort((a, b) => a.draw - b.draw).slice(0, wanted)) {
      crowd.rouse(figure, lostDoorways(car));
    }
    this.#roused += wanted;
  }

  #sitAgain(crowd: CarCrowd): void {
    for (const figure of crowd.figures) if (figure.state.kind === "rising") crowd.settle(figure);
  }

  #keepCount({ aboard }: RidersView, eye: Vector): void {
    const crowds = [...this.members.values()];
    const missing = this.#pictured(aboard) -
      crowds.reduce((sum, { crowd }) => sum + crowd.figures.size, 0);
    const [chosen] = crowds.filter(({ car }) => distance(car.body.origin, eye) > UNNOTICED_M)
      .sort((a, b) => missing * (a.crowd.figures.size - b.crowd.figures.size));
    if (missing > 0) chosen?.crowd.addRider();
    const [spare] = missing < 0 ? chosen?.crowd.figures ?? [] : [];
    if (spare) chosen!.crowd.remove(spare);
  }

  /** The side of a car that faces a platform. */
  #sideOf(
    { body }: PlacedCar,
    { origin, survey: { graph: { grid: { columns } } } }: PlatformCrowd,
  ): number {
    const inCar = pointInFrame(body, origin);
    const { across } = columns[columns.length >> 1]!;
    return Math.sign(pointInFrame(body, add(origin, across))[0] - inCar[0]);
  }

  #doorPoint(
    { crowd: { saloon } }: Member,
    { doorway, side }: Door,
    outM: number,
    asideM: number,
  ): Vector {
    return [
      side * (saloon.halfWidthM + outM),
      saloon.floorM,
      saloon.doorways[doorway]!.zM + asideM,
    ];
  }

  /** Sends those who wait to the nearest doors that are opening to them. */
  #queue(platform: PlatformCrowd, { boarding, boarded }: RidersView): void {
    const figures = [...platform.figures];
    const queuing = figures.filter(({ state }) => state.kind === "queuing").length;
    const wanted = boarding + boarded - this.#boarded - queuing;
    const ready = figures.filter(({ state, y, way }) =>
      state.kind === "waiting" ||
      (state.kind === "arriving" && Math.abs(y - (way[0]?.[1] ?? y)) < 0.1)
    );
    const doors = wanted <= 0 || ready.length === 0
      ? []
      : [...this.members.values()].flatMap((member) => {
        const side = this.#sideOf(member.car, platform);
        return member.busyS.flatMap((_, doorway) => {
          if (doorsOn(member.car, side, doorway) === 0) return [];
          const point = transformPoint(
            member.car.body,
            this.#doorPoint(member, { doorway, side }, OUTSIDE_M, 0),
          );
          return { member, door: { doorway, side }, point: subtract(point, platform.origin) };
        });
      });
    ready.sort((a, b) => a.way.length - b.way.length);
    for (const figure of doors.length > 0 ? ready.slice(0, wanted) : []) {
      const aways = doors.map(({ point }) => distance(point, figure.point));
      const { member, door } = doors[aways.indexOf(Math.min(...aways))]!;
      const { body, key } = member.car;
      const { zM, widthM } = member.crowd.saloon.doorways[door.doorway]!;
      const way = Math.sign(pointInFrame(body, add(figure.point, platform.origin))[2] - zM) || 1;
      const asideM = way * (widthM / 2 + ASIDE_M + QUEUE_M * this.#chance());
      const point = transformPoint(
        body,
        this.#doorPoint(member, door, OUTSIDE_M + QUEUE_M * this.#chance(), asideM),
      );
      const wasStill = figure.hasArrived;
      if (
        !platform.send(figure, subtract(point, platform.origin), {
          kind: "queuing",
          car: key,
          door,
        })
      ) continue;
      figure.pauseS = wasStill ? this.#chance() : 0;
      figure.restYawRad = headingOf(member.car) + door.side * (Math.PI / 2 - way * 0.7);
    }
  }

  #passDoors(member: Member, platform: PlatformCrowd, riders: RidersView, elapsedS: number): void {
    const { crowd, car, busyS } = member;
    const side = this.#sideOf(member.car, platform);
    const leavers = busyS.map((): Figure[] => []);
    for (const figure of crowd.figures) {
      const { state } = figure;
      if (state.kind === "rising") leavers[state.doorway]!.push(figure);
      if (
        "door" in state && (figure.hasArrived || doorsOn(car, side, state.door.doorway) < SHUTTING)
      ) {
        this.#endPassing(member, platform, figure);
      }
    }
    busyS.forEach((leftS, doorway) => {
      busyS[doorway] = leftS - elapsedS;
      if (doorsOn(car, side, doorway) < PASSABLE || leftS > 0) return;
      const door = { doorway, side };
      const isQueuing = ({ state, way }: Figure): boolean =>
        state.kind === "queuing" && state.car === car.key && state.door.doorway === doorway &&
        way.length < 3;
      const mayBoard = leavers[doorway]!.length === 0 && this.#boarded < riders.boarded;
      const figure = mayBoard
        ? platform.figures.values().find(isQueuing)
        : leavers[doorway]!.find(({ way }) => way.length < 2);
      if (!figure) return;
      const { widthM } = crowd.saloon.doorways[doorway]!;
      const asideM = (this.#chance() - 0.5) * (widthM - 0.7);
      const through = [INSIDE_M, OUTSIDE_M].map((outM) =>
        this.#doorPoint(member, door, outM, asideM)
      );
      if (mayBoard) {
        platform.remove(figure);
        crowd.figures.add(figure);
        figure.point = pointInFrame(car.body, add(figure.point, platform.origin));
        figure.yawRad -= headingOf(car);
        this.#boarded++;
      }
      Object.assign(figure, {
        state: { kind: mayBoard ? "boarding" : "alighting", door },
        way: mayBoard ? through : through.reverse(),
        pauseS: 0,
        restYawRad: undefined,
      });
      busyS[doorway] = 1 / (FLOW_PER_M_S * widthM);
    });
  }

  /** Whichever side of the doors a figure is on, that is where it stays. */
  #endPassing({ crowd, car }: Member, platform: PlatformCrowd, figure: Figure): void {
    if (Math.abs(figure.x) < crowd.saloon.halfWidthM) return crowd.settle(figure);
    const wasBoarding = figure.state.kind === "boarding";
    crowd.remove(figure);
    figure.point = subtract(transformPoint(car.body, figure.point), platform.origin);
    figure.yawRad += headingOf(car);
    if (wasBoarding) platform.haveWait(figure);
    else platform.seeOut(figure);
  }

  /** The doors have shut, or the train has moved. */
  #leave(platform: PlatformCrowd): void {
    for (const member of this.members.values()) {
      for (const figure of member.crowd.figures) {
        if ("door" in figure.state) this.#endPassing(member, platform, figure);
      }
    }
    for (const figure of platform.figures) {
      if (figure.state.kind === "queuing" && this.members.has(figure.state.car)) {
        platform.haveWait(figure);
      }
    }
  }
}
