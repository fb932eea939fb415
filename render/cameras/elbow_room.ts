import {
  addScaled,
  distance,
  type Point,
  scale,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import type { Tunnels } from "../../packs/mod.ts";
import { Ground } from "../chunks/land/ground.ts";
import type { Stock } from "../chunks/stock.ts";

/** A camera keeps this far from a tunnel's wall, and above the ground. */
const MARGIN_M = 0.45;
const SHORTEST_STEP_M = 0.5;
const MOST_STEPS = 24;
/** One may pass between a tunnel and the open air this near the middle of a portal. */
const MOUTH_M = 5;

/** Keeps cameras out of walls and out of the ground. */
export class ElbowRoom {
  readonly #tunnels: Tunnels;
  readonly #ground: Ground | undefined;

  constructor(stock: Stock, tunnels: Tunnels) {
    this.#tunnels = tunnels;
    this.#ground = stock.landscape.terrain && new Ground(stock, tunnels);
  }

  /** How far a camera can go from one point towards another. From within a wall, it may go anywhere. */
  reach(from: Vector, to: Vector): Vector {
    const wholeM = distance(from, to);
    let was = this.#spaceAt(from);
    if (wholeM === 0 || was === "earth") return to;
    const way = scale(subtract(to, from), 1 / wholeM);
    const stepM = Math.max(SHORTEST_STEP_M, wholeM / MOST_STEPS);
    const isBarredAt = (atM: number): boolean => {
      const point = addScaled(from, way, atM);
      const space = this.#spaceAt(point);
      if (space === was) return false;
      if (space === "earth" || this.#tunnels.portals.near(point, MOUTH_M + stepM).length === 0) {
        return true;
      }
      was = space;
      return false;
    };
    for (let clearM = 0; clearM < wholeM + MARGIN_M; clearM += stepM) {
      let barredM = Math.min(clearM + stepM, wholeM + MARGIN_M);
      if (!isBarredAt(barredM)) continue;
      let freeM = clearM;
      while (barredM - freeM > 0.02) {
        const middleM = (freeM + barredM) / 2;
        if (isBarredAt(middleM)) barredM = middleM;
        else freeM = middleM;
      }
      return addScaled(from, way, Math.max(0, freeM - MARGIN_M));
    }
    return to;
  }

  #spaceAt(point: Vector): "tunnel" | "open" | "earth" {
    // Halls that stand side by side may be a hair apart.
    if (this.#tunnels.cellsAt(point, 0.03).length > 0) return "tunnel";
    if (!this.#ground) return "open";
    const onMap: Point = [point[0], point[2]];
    const patch = this.#ground.patchAround(onMap);
    return patch.earthworks.isBetweenWalls(onMap, 0.8) || patch.heightM(onMap) < point[1]
      ? "open"
      : "earth";
  }
}
