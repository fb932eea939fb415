import { cos, sin, type Vector } from "../../geometry/mod.ts";
import { type Saloon, SEAT_STEP_M, type Vehicle } from "../../packs/mod.ts";
import { Figure } from "./figure.ts";
import { FIGURE_RADIUS_M } from "./make_way.ts";
import { type RidingPlace, ridingPlacesOf } from "./riding_places.ts";
import { strikeUpChat } from "./strike_up_chat.ts";

/** A seat is worth walking this much further for, and people differ by as much. */
const SEAT_WORTH_M = 7;
const HALF_SEAT_M = 0.22;

/** The figures in one car, in its own frame. */
export class CarCrowd {
  readonly saloon: Saloon;
  readonly figures = new Set<Figure>();
  /** The seats and standing places that are someone's. The player may hold one too. */
  readonly taken = new Set<number>();
  readonly #places: readonly RidingPlace[];
  readonly #chance: () => number;

  constructor(vehicle: Vehicle, saloon: Saloon, chance: () => number) {
    this.saloon = saloon;
    this.#places = ridingPlacesOf(vehicle, saloon);
    this.#chance = chance;
  }

  get capacity(): number {
    return this.#places.reduce((sum, { isKeptClear }) => sum + Number(!isKeptClear), 0);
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
    figure.companion?.settle();
  }

  /** Sends a figure to a seat, or else to stand. In a full car it is lost in the crowd. */
  settle(figure: Figure): void {
    let place = -1;
    let least = Infinity;
    this.#places.forEach(({ zM, isKeptClear }, index) => {
      const isSeat = index < this.saloon.seats.length;
      const cost = Math.abs(zM - figure.z) + SEAT_WORTH_M * (this.#chance() - Number(isSeat));
      if (cost < least && !isKeptClear && !this.taken.has(index)) {
        place = index;
        least = cost;
      }
    });
    if (place < 0) return void this.figures.delete(figure);
    const { xM, zM, yawRad, heightM } = figure.place = this.#places[place]!;
    const aheadM = heightM === undefined ? 0 : SEAT_STEP_M;
    this.taken.add(place);
    this.figures.add(figure);
    Object.assign(figure, {
      state: { kind: "settling", place },
      restYawRad: yawRad,
      way: this.#wayTo(figure, xM - aheadM * sin(yawRad), zM - aheadM * cos(yawRad)),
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
    strikeUpChat(figure, this.figures);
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
