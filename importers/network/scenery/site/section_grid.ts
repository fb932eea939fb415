import type { PlanPoint } from "../../maths/polyline.ts";
import type { SiteSection } from "./site_section.ts";

const CELL_M = 32;
/** Rows of cells are this far apart in a key, which is more than any railway is wide. */
const ROW = 2 ** 15;

function cellAt(placeM: number): number {
  return Math.floor(placeM / CELL_M);
}

/** Finds the sections near a place. */
export class SectionGrid {
  readonly #cells = new Map<number, SiteSection[]>();

  constructor(sections: Iterable<SiteSection>) {
    for (const section of sections) {
      const key = cellAt(section.x) + ROW * cellAt(section.z);
      if (!this.#cells.get(key)?.push(section)) this.#cells.set(key, [section]);
    }
  }

  /** Those whose middles are within reach. */
  near({ x, z }: PlanPoint, reachM: number): SiteSection[] {
    const found: SiteSection[] = [];
    for (let row = cellAt(z - reachM); row <= cellAt(z + reachM); row++) {
      for (let column = cellAt(x - reachM); column <= cellAt(x + reachM); column++) {
        for (const section of this.#cells.get(column + ROW * row) ?? []) {
          const eastM = section.x - x;
          const southM = section.z - z;
          if (eastM * eastM + southM * southM <= reachM * reachM) found.push(section);
        }
      }
    }
    return found;
  }
}
