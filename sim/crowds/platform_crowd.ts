import { add, addScaled, atan2, distance, subtract, type Vector } from "../../geometry/mod.ts";
import type { PlatformView } from "../views/view_people.ts";
import { Figure, type FigureState } from "./figure.ts";
import { strikeUpChat } from "./strike_up_chat.ts";
import type { PlatformSurvey } from "./survey_platform.ts";

/** People are seen coming this long before they count as waiting. */
const WALK_IN_S = 30;
const MOST_FIGURES = 300;
/** When figures are missing, they come this much faster than people do. */
const CATCH_UP_PER_S = 2;
/** Nobody keeps to the middle of a cell. */
const STRAY_M = 0.26;
const STRAY_RAD = 1.7;
/** From the middle of a cell to its corner. */
const NODE_REACH_M = 0.36;
const SPOT_TRIES = 6;
/** Figures come by another entrance than one this near the eye, so as not to appear out of nothing. */
const UNSEEN_M = 10;

/** The figures on one platform. Their points are measured from its `origin`. */
export class PlatformCrowd {
  readonly origin: Vector;
  readonly survey: PlatformSurvey;
  readonly figures = new Set<Figure>();
  readonly #chance: () => number;
  #owed = 0;

  /** It begins with people already waiting, and others on their way. */
  constructor(
    origin: Vector,
    survey: PlatformSurvey,
    { waiting, perS }: PlatformView,
    chance: () => number,
  ) {
    this.origin = origin;
    this.survey = survey;
    this.#chance = chance;
    for (let count = 0; count < this.#wanted(waiting, perS); count++) {
      const figure = this.#admit();
      const left = count < waiting ? 0 : Math.floor(figure.way.length * chance());
      figure.point = figure.way[left] ?? figure.point;
      figure.way.length = left;
      figure.settle();
    }
  }

  step({ waiting, perS }: PlatformView, eye: Vector, elapsedS: number): void {
    let present = 0;
    for (const figure of this.figures) {
      figure.step(elapsedS);
      const { state } = figure;
      if (state.kind !== "leaving") present++;
      else if (figure.hasArrived) this.figures.delete(figure);
      if (state.kind === "arriving" && figure.hasArrived) {
        figure.state = { ...state, kind: "waiting" };
        strikeUpChat(figure, this.figures);
      }
    }
    const missing = this.#wanted(waiting, perS) - present;
    this.#owed = Math.min(Math.max(0, missing), this.#owed + (perS + CATCH_UP_PER_S) * elapsedS);
    for (; this.#owed >= 1; this.#owed--) this.#admit(subtract(eye, this.origin));
  }

  hasRoomAt(point: Vector): boolean {
    const { graph } = this.survey;
    const node = graph.nearest(point);
    return node !== undefined && distance(graph.pointOf(node), point) < NODE_REACH_M;
  }

  /** Sends a figure to near a point. It gives false, and changes nothing, if there is no way. */
  send(figure: Figure, point: Vector, state: FigureState): boolean {
    const node = this.survey.graph.nearest(point);
    return node !== undefined && this.#go(figure, node, state);
  }

  /** Takes a figure off the platform, as it boards. */
  remove(figure: Figure): void {
    this.#vacate(figure);
    this.figures.delete(figure);
  }

  /** For one that has alighted. With no way out it is simply gone. */
  seeOut(figure: Figure): void {
    const { graph, entrances } = this.survey;
    const lengthOf = (node: number): number =>
      distance(graph.pointOf(node), figure.point) * (1 + this.#chance());
    const [exit] = entrances.map((node) => [node, lengthOf(node)] as const).sort((a, b) =>
      a[1] - b[1]
    );
    figure.restYawRad = undefined;
    if (exit && this.#go(figure, exit[0], { kind: "leaving" })) this.figures.add(figure);
  }

  /** For one that has been left behind, or turned back. */
  haveWait(figure: Figure): void {
    const { graph, spots } = this.survey;
    if (spots.length === 0) return this.remove(figure);
    const lengthOf = (node: number): number => distance(graph.pointOf(node), figure.point);
    const near = Array.from({ length: 2 * SPOT_TRIES }, () => this.#freeSpot());
    this.figures.add(figure);
    this.#goToWait(figure, near.sort((a, b) => lengthOf(a) - lengthOf(b))[0]!);
  }

  #wanted(waiting: number, perS: number): number {
    return Math.min(
      MOST_FIGURES,
      Math.floor(this.survey.spots.length / 3),
      waiting + Math.round(perS * WALK_IN_S),
    );
  }

  #admit(eye?: Vector): Figure {
    const { graph, entrances: all } = this.survey;
    const spot = this.#freeSpot();
    const unseen = all.filter((node) => !eye || distance(graph.pointOf(node), eye) > UNSEEN_M);
    const entrances = unseen.length > 0 ? unseen : all;
    const entrance = entrances[Math.floor((spot / graph.standing.length) * entrances.length)] ??
      spot;
    const figure = new Figure(this.#chance(), { kind: "leaving" }, graph.pointOf(entrance));
    this.figures.add(figure);
    this.#goToWait(figure, spot);
    return figure;
  }

  /** One with nobody at it or beside it, if that is soon found. */
  #freeSpot(): number {
    const { spots, graph: { standing, grid: { rows } } } = this.survey;
    for (let tries = 1;; tries++) {
      const spot = spots[Math.floor(this.#chance() * spots.length)]!;
      if (tries === SPOT_TRIES || [0, 1, -1, rows, -rows].every((step) => !standing[spot + step])) {
        return spot;
      }
    }
  }

  #goToWait(figure: Figure, spot: number): void {
    const { graph } = this.survey;
    const { across } = graph.grid.columns[Math.floor(spot / graph.grid.rows)]!;
    const state = { kind: "arriving", spot } as const;
    if (!this.#go(figure, spot, state)) {
      Object.assign(figure, { state, way: [], point: graph.pointOf(spot) });
    }
    figure.restYawRad = atan2(across[0], across[2]) +
      STRAY_RAD * (this.#chance() + this.#chance() - 1);
    graph.standing[spot]!++;
  }

  #go(figure: Figure, node: number, state: FigureState): boolean {
    const { graph } = this.survey;
    const from = graph.nearest(figure.point);
    const way = from === undefined ? undefined : graph.findWay(from, node);
    if (!way) return false;
    const stray = addScaled([0, 0, 0], [this.#chance() - 0.5, 0, this.#chance() - 0.5], STRAY_M);
    this.#vacate(figure);
    figure.way = way.map((point) => add(point, stray));
    figure.state = state;
    return true;
  }

  #vacate({ state }: Figure): void {
    if ("spot" in state) this.survey.graph.standing[state.spot]!--;
  }
}
