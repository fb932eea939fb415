/** Chance that repeats at the edges of a picture, across which `u` and `v` run from 0 to 1. */

/** From 0 up to 1, and always the same for the same whole numbers. */
export function chanceAt(seed: number, column: number, row: number): number {
  let bits = Math.imul(seed, 0x27d4eb2d) ^ Math.imul(column + 77, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) ^ Math.imul(row + 31, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (Math.imul(bits ^ (bits >>> 16), 0x7feb352d) >>> 0) / 0x100000000;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at `from` and 1 at `to`, which may be either way round, and smooth between. */
export function ramp(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

export function wrapped(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}

/** How far it is to the nearest multiple of `period`. */
export function toJoint(value: number, period: number): number {
  return Math.abs(wrapped(value + period / 2, period) - period / 2);
}

export type Field = (u: number, v: number) => number;

/** Mostly from −½ to ½, with so many blots across and up, and finer ones in each further octave. */
export function clouds(seed: number, across: number, up: number, octaves: number): Field {
  return (u, v) => {
    let sum = 0;
    let weight = 0.6;
    for (let octave = 0; octave < octaves; octave++, weight *= 0.6) {
      const columns = across << octave;
      const rows = up << octave;
      const x = wrapped(u + 0.37 * octave, 1) * columns;
      const y = wrapped(v + 0.61 * octave, 1) * rows;
      const left = Math.floor(x);
      const low = Math.floor(y);
      const right = (left + 1) % columns;
      const high = (low + 1) % rows;
      const own = seed * 16 + octave;
      const share = ramp(0, 1, x - left);
      const below = mix(chanceAt(own, left, low), chanceAt(own, right, low), share);
      const above = mix(chanceAt(own, left, high), chanceAt(own, right, high), share);
      sum += weight * (2 * mix(below, above, ramp(0, 1, y - low)) - 1);
    }
    return sum;
  };
}

/** One of a mosaic of stones, whose distances are in stones' widths. */
export interface Pebble {
  readonly chance: number;
  readonly fromMiddle: number;
  readonly toEdge: number;
  readonly right: number;
  readonly up: number;
}

export function pebbleAt(seed: number, count: number, u: number, v: number): Pebble {
  let nearest = { chance: 0, fromMiddle: 9, right: 0, up: 0 };
  let next = 9;
  for (let neighbour = 0; neighbour < 9; neighbour++) {
    const column = Math.floor(u * count) + (neighbour % 3) - 1;
    const row = Math.floor(v * count) + Math.floor(neighbour / 3) - 1;
    const own = (order: number): number => chanceAt(seed + order, wrapped(column, count), wrapped(row, count));
    const right = u * count - column - own(0);
    const up = v * count - row - own(1);
    const fromMiddle = Math.sqrt(right * right + up * up);
    next = Math.min(next, Math.max(fromMiddle, nearest.fromMiddle));
    if (fromMiddle < nearest.fromMiddle) nearest = { chance: own(2), fromMiddle, right, up };
  }
  return { ...nearest, toEdge: next - nearest.fromMiddle };
}

/** One of some courses of bricks, tiles or slabs. */
export interface Slab {
  /** The same all over it, for one `order`. */
  chance(order: number): number;
  readonly column: number;
  readonly row: number;
  /** From its middle. */
  readonly rightM: number;
  readonly upM: number;
  readonly toEdgeM: number;
}

/** Every other course is moved on by `bond` of a slab. */
export function courses(sideM: number, across: number, up: number, bond = 0): (u: number, v: number) => Slab {
  return (u, v) => {
    const row = Math.floor(v * up);
    const along = wrapped(u * across + bond * (row % 2), across);
    const column = Math.floor(along);
    const rightM = ((along - column - 0.5) * sideM) / across;
    const upM = ((v * up - row - 0.5) * sideM) / up;
    const toEdgeM = Math.min(sideM / across / 2 - Math.abs(rightM), sideM / up / 2 - Math.abs(upM));
    return { chance: (order) => chanceAt(order + across, column, row), column, row, rightM, upM, toEdgeM };
  };
}
