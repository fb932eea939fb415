import { randomsAt, type Vector } from "../../geometry/mod.ts";
import type { Saloon, Seat } from "../../packs/mod.ts";
import { Figure } from "./figure.ts";
import { FIGURE_RADIUS_M } from "./make_way.ts";

/** Standing places are this far apart along the car and across it, and this clear of a seat's middle. */
const ALONG_M = 0.55;
const ACROSS_M = 0.58;
const LEGS_M = 0.66;
/** A seat is worth walking this much further for, and people differ by as much. */
const SEAT_WORTH_M = 7;
const HALF_SEAT_M = 0.22;

const placesBySaloon = new WeakMap<Saloon, Seat[]>();

/** The seats, and then where there is room to stand. */
function placesOf(saloon: Saloon): Seat[] {
  const known = placesBySaloon.get(saloon);
  if (known) return known;
  const { seats, frontM, rearM, halfWidthM } = saloon;
  const chance = randomsAt(5, 0, 0);
  const places = [...seats];
  const files = Math.floor((2 * halfWidthM - 0.2) / ACROSS_M);
  for (let alongM = frontM + ALONG_M; alongM < rearM - ALONG_M; alongM += ALONG_M) {
    for (let file = 0; file < files; file++) {
      const xM = (file - (files - 1) / 2) * ACROSS_M;
      const zM = alongM + (chance() - 0.5) * 0.2;
      if (seats.some((seat) => Math.abs(seat.xM - xM) < LEGS_M && Math.abs(seat.zM - zM) < 0.45)) {
        continue;
      }
      places.push({ xM, zM, yawRad: 2 * Math.PI * chance() });
    }
  }
  placesBySaloon.set(saloon, places);
  return places;
}

/** The figures in one car, in its own frame. */
export class CarCrowd {
  readonly saloon: Saloon;
  readonly figures = new Set<Figure>();
  /** The seats and standing places that are someone's. The player may hold one too. */
  readonly taken = new Set<number>();
  readonly #places: readonly Seat[];
  readonly #chance: () => number;

  constructor(saloon: Saloon, chance: () => number) {
    this.saloon = saloon;
    this.#places = placesOf(saloon);
    this.#chance = chance;
  }

  get capacity(): number {
    return this.#places.length;
  }

  hasRoomAt([x, , z]: Vector): boolean {
    const { halfWidthM, frontM, rearM, seats } = this.saloon;
    const seatM = FIGURE_RADIUS_M + HALF_SEAT_M;
    return Math.abs(x) < halfWidthM - FIGURE_RADIUS_M && z > frontM + FIGURE_RADIUS_M &&
      z < rearM - FIGURE_RADIUS_M &&
      seats.every(({ xM, zM }) => Math.abs(xM - x) > seatM || Math.abs(zM - z) > seatM);
  }

  /** One that has long been aboard, if there is room. */
  addRider(): void {
    const { frontM, rearM, floorM } = this.saloon;
    const zM = frontM + (rearM - frontM) * this.#chance();
    const figure = new Figure(this.#chance(), { kind: "leaving" }, [0, floorM, zM]);
    this.settle(figure);
    figure.point = figure.way[0] ?? figure.point;
    figure.way = [];
    this.#stepFigure(figure, 0);
    figure.settle();
  }

  /** Sends a figure to a seat, or else to stand. In a full car it is lost in the crowd. */
  settle(figure: Figure): void {
    let place = -1;
    let least = Infinity;
    this.#places.forEach(({ zM }, index) => {
      const isSeat = index < this.saloon.seats.length;
      const cost = Math.abs(zM - figure.z) + SEAT_WORTH_M * (this.#chance() - Number(isSeat));
      if (cost < least && !this.taken.has(index)) {
        place = index;
        least = cost;
      }
    });
    if (place < 0) return void this.figures.delete(figure);
    const { xM, zM, yawRad } = this.#places[place]!;
    this.taken.add(place);
    this.figures.add(figure);
    Object.assign(figure, {
      state: { kind: "settling", place },
      restYawRad: yawRad,
      way: this.#wayTo(figure, xM, zM),
    });
  }

  /** Sends a figure to wait by the nearest doorway that is not `lost`. */
  rouse(figure: Figure, lost: readonly number[]): void {
    const { doorways } = this.saloon;
    const aways = doorways.map(({ zM }, doorway) =>
      lost.includes(doorway) ? Infinity : Math.abs(zM - figure.z)
    );
    const doorway = aways.indexOf(Math.min(...aways));
    const [xM, zM] = [0, doorways[doorway]!.zM].map((atM) => atM + 1.1 * (this.#chance() - 0.5));
    this.#vacate(figure);
    Object.assign(figure, {
      state: { kind: "rising", doorway },
      isSeated: false,
      restYawRad: undefined,
      pauseS: 3 * this.#chance(),
      way: this.#wayTo(figure, xM!, zM!),
    });
  }

  remove(figure: Figure): void {
    this.#vacate(figure);
    this.figures.delete(figure);
  }

  step(elapsedS: number): void {
    for (const figure of this.figures) this.#stepFigure(figure, elapsedS);
  }

  #stepFigure(figure: Figure, elapsedS: number): void {
    figure.step(elapsedS);
    const { state } = figure;
    if (state.kind !== "settling" || !figure.hasArrived) return;
    figure.state = { ...state, kind: "riding" };
    figure.isSeated = state.place < this.saloon.seats.length;
  }

  /** By the middle of the car. */
  #wayTo({ z }: Figure, xM: number, zM: number): Vector[] {
    const { floorM } = this.saloon;
    const laneM = 0.3 * (this.#chance() - 0.5);
    return [[xM, floorM, zM], [laneM, floorM, zM], [laneM, floorM, z]];
  }

  #vacate({ state }: Figure): void {
    if ("place" in state) this.taken.delete(state.place);
  }
}
