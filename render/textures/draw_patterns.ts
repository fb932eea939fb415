/** The few images that the engine makes for itself. */
import { MathUtils } from "three";
import { blankCanvas } from "./canvas.ts";

const SIDE_PX = 512;

/** Scatters grey ellipses so that the image tiles. It is the same image every time. */
function scatter(
  ground: string,
  count: number,
  radiusPx: number,
  paint: (chance: number) => string,
): HTMLCanvasElement {
  const context = blankCanvas(SIDE_PX, SIDE_PX);
  context.fillStyle = ground;
  context.fillRect(0, 0, SIDE_PX, SIDE_PX);
  MathUtils.seededRandom(count);
  const chance = (): number => MathUtils.seededRandom();
  const copies = (at: number): number[] =>
    at < 2 * radiusPx
      ? [at, at + SIDE_PX]
      : at > SIDE_PX - 2 * radiusPx
      ? [at, at - SIDE_PX]
      : [at];
  for (let index = 0; index < count; index++) {
    const xs = copies(chance() * SIDE_PX);
    const ys = copies(chance() * SIDE_PX);
    const wide = radiusPx * (0.6 + chance() * 0.8);
    const high = radiusPx * (0.4 + chance() * 0.5);
    const turn = chance() * Math.PI;
    context.fillStyle = paint(chance());
    for (const x of xs) {
      for (const y of ys) {
        context.beginPath();
        context.ellipse(x, y, wide, high, turn, 0, 2 * Math.PI);
        context.fill();
      }
    }
  }
  return context.canvas;
}

export function drawGravel(): HTMLCanvasElement {
  return scatter("#333", 7000, 7, (chance) => `hsl(30 5% ${45 + chance * 55}%)`);
}

export function drawGrain(): HTMLCanvasElement {
  return scatter("#ddd", 900, 34, (chance) => `hsl(30 6% ${20 + chance * 80}% / 7%)`);
}

export function drawFlat(cssColour: string): HTMLCanvasElement {
  const context = blankCanvas(1, 1);
  context.fillStyle = cssColour;
  context.fillRect(0, 0, 1, 1);
  return context.canvas;
}

export function drawOil(): HTMLCanvasElement {
  return scatter(
    "#fff",
    1100,
    16,
    (chance) => `hsl(24 45% ${5 + chance * 30}% / ${2 + 16 * chance ** 4}%)`,
  );
}

/** Stands in for an image that is missing or cannot be read, and is meant to be noticed. */
export function drawPlaceholder(): HTMLCanvasElement {
  const context = blankCanvas(64, 64);
  for (let square = 0; square < 16; square++) {
    const column = square % 4;
    const row = Math.floor(square / 4);
    context.fillStyle = (column + row) % 2 === 0 ? "#ff00ff" : "#202020";
    context.fillRect(column * 16, row * 16, 16, 16);
  }
  return context.canvas;
}
