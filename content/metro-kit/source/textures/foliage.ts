/** Sprays of leaves, and whole trees to be seen from afar. They are grey, to be tinted. */
import { encode } from "fast-png";
import { chanceAt, mix } from "./noise.ts";
import { pathOf } from "./surface.ts";

const TURN = 2 * Math.PI;

/** A square from −1 to 1 each way, with y up. */
class Sheet {
  readonly #px: number;
  readonly #data: Uint8Array;
  #drawn = 0;

  constructor(px: number) {
    this.#px = px;
    this.#data = new Uint8Array(2 * px * px);
  }

  chance(): number {
    return chanceAt(this.#px, this.#drawn++, 0);
  }

  /** A pointed oval from its stalk, whose two halves take the light differently. */
  leaf(x: number, y: number, turnRad: number, long: number, wide: number, tone: number): void {
    const half = this.#px / 2;
    for (let along = 0; along < long; along += 0.5 / half) {
      const edge = 0.5 * wide * Math.sin(Math.PI * (along / long) ** 0.8);
      for (let across = -edge; across <= edge; across += 0.5 / half) {
        const column = Math.floor(half * (1 + x + along * Math.cos(turnRad) - across * Math.sin(turnRad)));
        const row = Math.floor(half * (1 - y - along * Math.sin(turnRad) - across * Math.cos(turnRad)));
        if (Math.min(column, row) < 1 || Math.max(column, row) > this.#px - 2) continue;
        const level = tone * (across > 0 ? 1 : 0.88) * mix(0.85, 1, along / long);
        this.#data.set([255 * Math.min(1, level), 255], 2 * (row * this.#px + column));
      }
    }
  }

  /** A ball of leaves, lit from above. The first to be drawn are the deepest in it. */
  tuft(x: number, y: number, radius: number, leafLong: number, tone: number): void {
    const count = 7.5 * (radius / leafLong) ** 2;
    for (let order = 0; order < count; order++) {
      const roundRad = TURN * this.chance();
      const out = Math.sqrt(this.chance());
      const up = out * Math.sin(roundRad);
      const light = tone * (0.62 + 0.16 * up + 0.2 * (order / count) + 0.16 * this.chance());
      const turnRad = roundRad + 2 * (this.chance() - 0.5);
      const long = leafLong * mix(0.75, 1.2, this.chance());
      this.leaf(x + radius * out * Math.cos(roundRad), y + 0.8 * radius * up, turnRad, long, 0.58 * long, light);
    }
  }

  /** A bough of a conifer, which sags and bears shoots on both sides. */
  frond(x: number, y: number, reach: number, drop: number, tone: number): void {
    for (let share = -0.1; share < 1; share += 0.025) {
      for (const turnRad of [-1.2, -0.55, 0.25]) {
        const outRad = turnRad + 0.6 * (this.chance() - 0.5);
        const long = Math.abs(reach) * mix(0.3, 0.12, share) * mix(0.6, 1.1, this.chance());
        const light = tone * (0.62 + 0.3 * share + 0.12 * turnRad + 0.2 * this.chance());
        const sag = drop * Math.sin(1.9 * Math.abs(share));
        this.leaf(x + reach * share, y - sag, reach > 0 ? outRad : Math.PI - outRad, long, 0.13 * long, light);
      }
    }
  }

  write(name: string): void {
    Deno.writeFileSync(pathOf(`${name}.png`), encode({ width: this.#px, height: this.#px, channels: 2, data: this.#data }));
  }
}

function spray(leafLong: number, tufts: number, radius: number): Sheet {
  const sheet = new Sheet(512);
  for (let order = tufts; order > 0; order--) {
    const out = (0.98 - radius - leafLong) * Math.sqrt(order / tufts) * (0.86 + 0.2 * Math.sin(7.2 * order));
    const roundRad = 2.4 * order;
    const y = out * Math.sin(roundRad);
    sheet.tuft(out * Math.cos(roundRad), y, radius * mix(0.7, 1.15, sheet.chance()), leafLong, 0.9 + 0.15 * y + 0.1 * sheet.chance());
  }
  return sheet;
}

function needles(): Sheet {
  const sheet = new Sheet(512);
  for (let order = 0; order < 30; order++) {
    const up = order / 29;
    const reach = mix(0.86, 0.22, up) * (order % 4 < 2 ? 1 : 0.55) * mix(0.85, 1, sheet.chance());
    const y = mix(-0.35, 0.88, up) + 0.1 * (sheet.chance() - 0.5);
    sheet.frond(0, y, order % 2 ? reach : -reach, mix(0.36, 0.16, up) * mix(0.6, 1.2, sheet.chance()), 0.8 + 0.3 * sheet.chance());
  }
  return sheet;
}

function broadleaf(): Sheet {
  const sheet = new Sheet(256);
  sheet.leaf(0, -1.5, TURN / 4, 1.8, 0.07, 0.3);
  for (let order = 60; order > 0; order--) {
    const out = Math.sqrt(order / 60) * mix(0.8, 1.05, sheet.chance());
    const up = out * Math.sin(2.4 * order);
    sheet.tuft(0.76 * out * Math.cos(2.4 * order) * (1 - 0.15 * up), 0.17 + 0.64 * up, 0.16, 0.04, 0.74 + 0.18 * up + 0.14 * sheet.chance());
  }
  return sheet;
}

function conifer(): Sheet {
  const sheet = new Sheet(256);
  sheet.leaf(0, -1.5, TURN / 4, 2.4, 0.07, 0.3);
  for (let order = 0; order < 72; order++) {
    const up = order / 71;
    const reach = mix(0.88, 0.08, up) * (order % 4 < 2 ? 1 : 0.55) * mix(0.8, 1, sheet.chance());
    sheet.frond(0, mix(-0.55, 0.98, up), order % 2 ? reach : -reach, mix(0.18, 0.07, up), 0.8 + 0.15 * up);
  }
  return sheet;
}

export const FOLIAGE: Readonly<Record<string, () => Pick<Sheet, "write">>> = {
  leaves: () => spray(0.056, 34, 0.17),
  "small-leaves": () => spray(0.042, 46, 0.125),
  needles,
  broadleaf,
  conifer,
};
