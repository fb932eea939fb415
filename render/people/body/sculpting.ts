/** The curves that a figure's surfaces are drawn with. */

/** 0 is the finest. */
export const FIGURE_DETAILS = [0, 1, 2, 3] as const;
/** The coarsest is only an outline, which is not sculpted. */
export const OUTLINE_DETAIL = 3;
export type FigureDetail = 0 | 1 | 2;

/** A row of a table begins with the coarsest detail that keeps it. */
export function keptAt<Row extends readonly number[]>(
  rows: readonly Row[],
  detail: FigureDetail,
): Row[] {
  return rows.filter((row) => row[0]! >= detail);
}

/** Eases from 0 at `from` to 1 at `to`, whichever is the greater. */
export function ramp(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** 1 at `middle`, and about a third of that at `reach` from it. */
export function swell(value: number, middle: number, reach: number): number {
  const away = (value - middle) / reach;
  return Math.exp(-away * away);
}

/** Reads between the values of a table whose keys rise. */
export function lookUp(keys: readonly number[], values: readonly number[], key: number): number {
  let after = 1;
  while (after < keys.length - 1 && keys[after]! < key) after++;
  const share = (key - keys[after - 1]!) / (keys[after]! - keys[after - 1]!);
  const before = values[after - 1]!;
  return before + (values[after]! - before) * Math.min(1, Math.max(0, share));
}

/** A sine or a cosine, pushed out so that a circle drawn with it is squarer as `power` falls below 1. */
export function squared(value: number, power: number): number {
  return Math.sign(value) * Math.abs(value) ** power;
}

/** Angles right round, from the front by way of the right. */
export function evenAngles(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (2 * Math.PI * index) / count);
}

/** The same, from those of the right half in degrees. Those of the left are negative. */
export function mirroredAngles(halfDeg: readonly number[]): number[] {
  const left = halfDeg.filter((angle) => angle > 0 && angle < 180).map((angle) => -angle);
  return [...halfDeg, ...left.reverse()].map((angle) => (angle * Math.PI) / 180);
}
