/** Our own likenesses of the few objects that OpenBVE supplies to any route. */
import { tag } from "../../writing/xml.ts";
import type { RouteModel } from "./placements.ts";

/** From one track to the next, as a pole that spans several takes them to be. */
export const POLE_SPACING_M = 3.8;
const POLE_ASIDE_M = 2.4;
const POLE_HEIGHT_M = 7;
const SLEEPER_SPACING_M = 1.25;
const LONGEST_SLEEPERED_M = 100;
const STEEL = "#8b9094";

type Triple = readonly [x: number, y: number, z: number];

export function box([wide, high, long]: Triple, [x, y, z]: Triple, hex: string): string {
  return tag("box", {}, [
    tag("size", { x: wide, y: high, z: long }),
    tag("position", { x, y, z }),
    tag("material", {}, [tag("diffuse", { hex })]),
  ]);
}

function board(text: string, ink: string): string[] {
  return [
    box([0.05, 2.4, 0.05], [0, 0.9, -0.04], STEEL),
    tag("sign", { text, weight: 700 }, [
      tag("size", { x: 0.6, y: 0.45 }),
      tag("position", { y: 2 }),
      tag("ink", { hex: ink }),
      tag("board", { hex: "#f2f2ee" }),
    ]),
  ];
}

export function signalPost(xM: number, heightM: number): string {
  return box([0.14, heightM + 0.6, 0.14], [xM, heightM / 2 - 0.3, -0.17], STEEL);
}

function mast(xM: number): string {
  return box([0.22, POLE_HEIGHT_M + 1, 0.22], [xM, (POLE_HEIGHT_M - 1) / 2, 0], STEEL);
}

/** Each is written once, and only if it is used. */
export class StandardModels {
  readonly #definitions = new Map<string, string>();

  /** For one track, on its left or its right; or a portal over it and `more` to its right. */
  pole(more: number, isRight: boolean): RouteModel {
    const side = isRight ? 1 : -1;
    const spanM = more * POLE_SPACING_M + 2 * POLE_ASIDE_M;
    if (more === 0) {
      const arm = box([POLE_ASIDE_M + 0.5, 0.07, 0.07], [side * 0.95, 6.1, 0], STEEL);
      return this.#model(`pole-${isRight ? "right" : "left"}`, [mast(side * POLE_ASIDE_M), arm]);
    }
    return this.#model(`portal-${more + 1}`, [
      mast(-POLE_ASIDE_M),
      mast(spanM - POLE_ASIDE_M),
      box([spanM, 0.3, 0.2], [spanM / 2 - POLE_ASIDE_M, 6.4, 0], STEEL),
    ]);
  }

  /** One straight block of it, for a rail whose object is missing. */
  track(gaugeM: number, lengthM: number): RouteModel {
    const sleepers = tag("repeat", { count: Math.ceil(lengthM / SLEEPER_SPACING_M) }, [
      tag("step", { z: -SLEEPER_SPACING_M }),
      box([gaugeM + 1, 0.1, 0.24], [0, -0.2, 0], "#5a5148"),
    ]);
    return this.#model("track", [
      ...[-1, 1].map((side) =>
        box([0.07, 0.15, lengthM], [side * (gaugeM + 0.07) / 2, -0.075, -lengthM / 2], STEEL)
      ),
      box([gaugeM + 2, 0.4, lengthM], [0, -0.4, -lengthM / 2], "#77716a"),
      ...lengthM <= LONGEST_SLEEPERED_M ? [sleepers] : [],
    ]);
  }

  transponder(): RouteModel {
    return this.#model("transponder", [box([0.3, 0.07, 0.55], [0, -0.06, 0], "#e6e4da")]);
  }

  signalPost(heightM: number): RouteModel {
    return this.#model("signal-post", [signalPost(0, heightM)]);
  }

  stopBoard(): RouteModel {
    return this.#model("stop-board", board("✚", "#e0581c"));
  }

  /** In the route's own unit. 0 is the end of a limit. */
  limitBoard(speed: number): RouteModel {
    return this.#model(`limit-${speed}`, board(speed > 0 ? `${speed}` : "⧖", "#111"));
  }

  xml(): string[] {
    return [...this.#definitions.values()];
  }

  #model(kind: string, shapes: readonly string[]): RouteModel {
    const name = `standard-${kind}`;
    if (!this.#definitions.has(name)) this.#definitions.set(name, tag("model", { name }, shapes));
    return { name, moves: false };
  }
}
