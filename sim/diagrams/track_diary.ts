import { countAtOrBelow } from "../../geometry/mod.ts";
import type { Hop } from "./time_course.ts";

/** The times at which one cell is needed, in order of their starts once it `isSorted`. */
interface Page {
  fromsS: number[];
  tosS: number[];
  owners: number[];
  longestS: number;
  isSorted: boolean;
}

export type EntryVisitor = (fromS: number, toS: number, owner: number) => void;

function sortPage(page: Page): void {
  const { fromsS, tosS, owners } = page;
  const order = [...fromsS.keys()].sort((a, b) => fromsS[a]! - fromsS[b]!);
  page.fromsS = order.map((entry) => fromsS[entry]!);
  page.tosS = order.map((entry) => tosS[entry]!);
  page.owners = order.map((entry) => owners[entry]!);
  page.isSorted = true;
}

/** When each cell of track is needed, and by which duty. */
export class TrackDiary {
  readonly #pages = new Map<number, Page>();
  readonly #under: TrackDiary | undefined;
  #lastOwner: number;

  /** It holds all that `under` does, and leaves that as it is. */
  constructor(under?: TrackDiary) {
    this.#under = under;
    this.#lastOwner = under ? under.#lastOwner : 0;
  }

  /** For entries that are no duty's, whose owner is its index. */
  newOwner(): number {
    return --this.#lastOwner;
  }

  /** `pace` is how many times its running time the hop takes. */
  enterHop({ needs }: Hop, departS: number, pace: number, owner: number): void {
    for (const { cell, fromS, toS } of needs) {
      this.#enter(cell, departS + fromS * pace, departS + toS * pace, owner);
    }
  }

  enterStand(cells: readonly number[], fromS: number, toS: number, owner: number): void {
    if (toS > fromS) { for (const cell of cells) this.#enter(cell, fromS, toS, owner); }
  }

  /** Visits each entry of a cell that overlaps a time. */
  forEach(cell: number, fromS: number, toS: number, visit: EntryVisitor): void {
    this.#under?.forEach(cell, fromS, toS, visit);
    const page = this.#pages.get(cell);
    if (!page) return;
    if (!page.isSorted) sortPage(page);
    const { fromsS, tosS, owners, longestS } = page;
    for (let entry = countAtOrBelow(fromsS, fromS - longestS); fromsS[entry]! < toS; entry++) {
      if (tosS[entry]! > fromS) visit(fromsS[entry]!, tosS[entry]!, owners[entry]!);
    }
  }

  #enter(cell: number, fromS: number, toS: number, owner: number): void {
    let page = this.#pages.get(cell);
    if (!page) {
      page = { fromsS: [], tosS: [], owners: [], longestS: 0, isSorted: false };
      this.#pages.set(cell, page);
    }
    page.longestS = Math.max(page.longestS, toS - fromS);
    if (page.isSorted) {
      const entry = countAtOrBelow(page.fromsS, fromS);
      page.fromsS.splice(entry, 0, fromS);
      page.tosS.splice(entry, 0, toS);
      page.owners.splice(entry, 0, owner);
    } else {
      page.fromsS.push(fromS);
      page.tosS.push(toS);
      page.owners.push(owner);
    }
  }
}
