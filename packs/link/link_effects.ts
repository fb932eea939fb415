/** Signs, displays, lamps and particles, from what is written to a model's leaves. */
import type { Shape } from "../../geometry/mod.ts";
import type { Element } from "../schema/schema.ts";
import { faceMaterial, type Lettering, type Material } from "../world/material.ts";
import { FIGURES, type Leaf, type ShapePart } from "../world/model.ts";
import { WEATHER_BY_SKY } from "../world/world.ts";
import { colourOf } from "./link_material.ts";
import { transformOf } from "./transform_of.ts";

const WHITE = [1, 1, 1] as const;
/** A flat picture cannot fill half of all directions. */
const WIDEST_PICTURE_RAD = (5 * Math.PI) / 6;
const DISPLAY_COLOURS = {
  departures: { ink: [1, 0.7, 0.15], board: [0.03, 0.03, 0.04] },
  clock: { ink: [0.07, 0.08, 0.1], board: [0.95, 0.95, 0.92] },
  line: { ink: [0.95, 0.69, 0.12], board: [0.08, 0.1, 0.13] },
} as const;

function panel(written: Element<"sign" | "display">, material: Material): ShapePart {
  const shape: Shape = { kind: "panel", widthM: written.size.x, heightM: written.size.y };
  return { kind: "sign", shape, transform: transformOf(written), material };
}

function signOf(written: Element<"sign">): ShapePart {
  const { text, align, weight, glow, size, ink, board } = written;
  const lettered = (changes: Partial<Lettering>): Material =>
    faceMaterial({
      kind: "lettering",
      lettering: {
        text: text.replace(/\s*\n\s*/g, "\n"),
        align,
        weight,
        ink: ink ? colourOf(ink) : WHITE,
        board: board && colourOf(board),
        widthM: size.x,
        heightM: size.y,
        ...changes,
      },
    }, glow);
  if (text !== "{km}") return panel(written, lettered({}));
  const figures = Array.from(
    FIGURES,
    (text) => lettered({ text, align: "centre", widthM: size.y * 0.6, board: undefined }),
  );
  return { ...panel(written, figures[0]!), figures };
}

function displayOf(written: Element<"display">): ShapePart {
  const { shows, size, ink, board } = written;
  const display = {
    shows,
    ink: ink ? colourOf(ink) : DISPLAY_COLOURS[shows].ink,
    board: board ? colourOf(board) : DISPLAY_COLOURS[shows].board,
    widthM: size.x,
    heightM: size.y,
  };
  const face = faceMaterial({ kind: "display", display }, shows === "departures" ? 1.5 : 0.8);
  return panel(written, { ...face, diffuse: { ...face.diffuse, value: [0.2, 0.2, 0.2] } });
}

export function effectOf(written: Element<"sign" | "display" | "lamp" | "particles">): Leaf {
  if (written.element === "sign") return signOf(written);
  if (written.element === "display") return displayOf(written);
  const shared = { transform: transformOf(written), colour: colourOf(written) };
  if (written.element === "lamp") {
    const { brightness, range: rangeM, length: lengthM, cone: coneRad } = written;
    const lamp = { kind: "lamp", ...shared, brightness, rangeM, lengthM, coneRad } as const;
    const picture = written.src?.file;
    if (picture === undefined) return lamp;
    return { ...lamp, picture, coneRad: Math.min(coneRad ?? Math.PI / 2, WIDEST_PICTURE_RAD) };
  }
  const { rate, life, speed, cone, gravity, size, grow, opacity, glow, when, weather } = written;
  return {
    kind: "particles",
    ...shared,
    perSecond: rate,
    lifeS: life,
    speedMps: speed,
    coneRad: cone,
    gravityMps2: gravity,
    sizesM: [size, size * grow],
    opacity,
    glow,
    when,
    weather: weather && WEATHER_BY_SKY[weather],
  };
}
