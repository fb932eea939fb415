/** Writes a surface's colour, and its normals and roughness if it has them. */
import jpeg from "jpeg-js";
import { mix, wrapped } from "./noise.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Texel {
  readonly colour: Rgb;
  readonly heightM?: number;
  readonly roughness?: number;
}

export interface Surface {
  readonly px: readonly [width: number, height: number];
  /** How wide one copy of it is. Its height is in proportion, unless that is given. */
  readonly widthM: number;
  readonly heightM?: number;
  /** `v` runs up it. */
  at(u: number, v: number): Texel;
}

const QUALITY = 82;

export function grey(level: number): Rgb {
  return [level, level, level];
}

export function lit([red, green, blue]: Rgb, factor: number): Rgb {
  return [red * factor, green * factor, blue * factor];
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
}

export function pathOf(file: string): URL {
  return new URL(`../../textures/${file}`, import.meta.url);
}

function writeJpeg(name: string, [width, height]: Surface["px"], colourAt: (x: number, y: number) => Rgb): void {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    colourAt(at % width, Math.floor(at / width)).forEach((part, order) => data[4 * at + order] = 255 * part);
  }
  Deno.writeFileSync(pathOf(`${name}.jpg`), jpeg.encode({ data, width, height }, QUALITY).data);
}

export function writeSurface(name: string, { px, widthM, heightM, at }: Surface): void {
  const [width, height] = px;
  const texels = Array.from(
    { length: width * height },
    (_, index) => at((index % width + 0.5) / width, 1 - (Math.floor(index / width) + 0.5) / height),
  );
  const texelAt = (x: number, y: number): Texel => texels[wrapped(y, height) * width + wrapped(x, width)]!;
  const acrossM = widthM / width;
  const upM = heightM ? heightM / height : acrossM;

  writeJpeg(name, px, (x, y) => texelAt(x, y).colour);
  if (texels[0]!.roughness !== undefined) {
    writeJpeg(`${name}-roughness`, [width / 2, height / 2], (x, y) => grey(texelAt(2 * x, 2 * y).roughness!));
  }
  if (texels[0]!.heightM === undefined) return;
  writeJpeg(`${name}-normal`, px, (x, y) => {
    const right = (texelAt(x - 1, y).heightM! - texelAt(x + 1, y).heightM!) / (2 * acrossM);
    const up = (texelAt(x, y + 1).heightM! - texelAt(x, y - 1).heightM!) / (2 * upM);
    const half = 0.5 / Math.hypot(right, up, 1);
    return [0.5 + right * half, 0.5 + up * half, 0.5 + half];
  });
}
