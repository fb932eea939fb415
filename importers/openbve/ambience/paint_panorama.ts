import { cross, dot, lerp, scale, type Vector } from "../../../geometry/mod.ts";
import { MessageError, msg } from "../../../packs/mod.ts";
import type { Raster } from "../media/pictures/raster.ts";
import type { Finish, ObjectVertex, StillObject } from "../objects/still/still_object.ts";

/** Of the picture's bottom and its top. */
export const PANORAMA_SLOPES = [-0.2, 0.8] as const;
const WIDTH = 3072;
const HEIGHT = 512;
/** Enough to paint all of it ten times over. */
const MOST_STEPS = 10 * WIDTH * HEIGHT;
const MOST_PICTURES = 100;

type Triangle = readonly [ObjectVertex, ObjectVertex, ObjectVertex];

const SLOPE_PER_ROW = (PANORAMA_SLOPES[0] - PANORAMA_SLOPES[1]) / HEIGHT;
const TOP_SLOPE = PANORAMA_SLOPES[1] + SLOPE_PER_ROW / 2;

/** Lays one texel over a pixel. */
function paintPixel(
  rgba: Raster["rgba"],
  at: number,
  finish: Finish,
  picture: Raster | undefined,
  u: number,
  v: number,
): void {
  const wrap = (share: number, size: number): number =>
    Math.floor((share - Math.floor(share)) * size) % size;
  const from = picture ? 4 * (wrap(v, picture.height) * picture.width + wrap(u, picture.width)) : 0;
  const over = ((picture?.rgba[from + 3] ?? 255) / 255) * (finish.alpha / 255);
  if (over === 0) return;
  const alpha = lerp(rgba[at + 3]! / 255, 1, over);
  for (let part = 0; part < 3; part++) {
    const value = ((picture?.rgba[from + part] ?? 255) * finish.colour[part]!) / 255;
    rgba[at + part] = Math.round(lerp(rgba[at + part]!, value, over / alpha));
  }
  rgba[at + 3] = Math.round(255 * alpha);
}

/** Gives how many steps it took. A ray's weight for each corner is linear in its slope, so a column is one run of rows. */
function paintTriangle(
  rgba: Raster["rgba"],
  corners: Triangle,
  finish: Finish,
  picture?: Raster,
): number {
  const [a, b, c] = corners;
  const volume = dot(a.position, cross(b.position, c.position));
  if (!(Math.abs(volume) > 1e-9)) return 1;
  const planes = [[b, c], [c, a], [a, b]].map(([from, to]) =>
    scale(cross(from!.position, to!.position), 1 / volume)
  );
  let steps = WIDTH / 8;
  for (let column = 0; column < WIDTH; column++) {
    const ray = RAYS[column]!;
    let first = 0;
    let last = HEIGHT - 1;
    for (const plane of planes) {
      const perRow = plane[1] * SLOPE_PER_ROW;
      const atTop = dot(plane, ray);
      if (perRow > 0) first = Math.max(first, Math.ceil(-atTop / perRow));
      else if (perRow < 0) last = Math.min(last, Math.floor(-atTop / perRow));
      else if (atTop < 0) last = -1;
    }
    for (let row = first; row <= last; row++, steps++) {
      let whole = 0;
      let u = 0;
      let v = 0;
      for (let corner = 0; corner < 3; corner++) {
        const weight = dot(planes[corner]!, ray) + planes[corner]![1] * SLOPE_PER_ROW * row;
        whole += weight;
        u += weight * corners[corner]!.uv[0];
        v += weight * corners[corner]!.uv[1];
      }
      paintPixel(rgba, 4 * (row * WIDTH + column), finish, picture, u / whole, v / whole);
    }
  }
  return steps;
}

/** Through the top pixel of each column, clockwise from straight ahead. */
const RAYS = Array.from({ length: WIDTH }, (_, column): Vector => {
  const turnRad = (2 * Math.PI * (column + 0.5)) / WIDTH;
  return [Math.sin(turnRad), TOP_SLOPE, Math.cos(turnRad)];
});

/** An object as it is seen from its origin, on a cylinder. Later faces lie over earlier ones, as in OpenBVE's backgrounds. */
export function paintPanorama(
  { faces }: StillObject,
  pictureOf: (finish: Finish) => Raster | undefined,
): Raster {
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT);
  const pictures = new Map<string, Raster | undefined>();
  let steps = 0;
  for (const { corners, finish } of faces) {
    const key = `${finish.colourKey} ${finish.dayPicture}`;
    if (!pictures.has(key)) pictures.set(key, pictureOf(finish));
    for (let index = 2; index < corners.length; index++) {
      const triangle: Triangle = [
        corners[0]!.vertex,
        corners[index - 1]!.vertex,
        corners[index]!.vertex,
      ];
      steps += paintTriangle(rgba, triangle, finish, pictures.get(key));
      if (steps > MOST_STEPS || pictures.size > MOST_PICTURES) {
        throw new MessageError(msg("it has too many faces or pictures"));
      }
    }
  }
  return { width: WIDTH, height: HEIGHT, rgba };
}
