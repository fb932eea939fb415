import {
  type Bounds,
  boundsOfBox,
  BoundsTree,
  boxAround,
  boxesMeet,
  type PlanBox,
} from "../../geometry/mod.ts";
import { type Landscape, rowsOf, type Sheet, type SheetRow } from "../../packs/mod.ts";

type SheetKind = Sheet["kind"];

export interface FoundRow<Kind extends SheetKind> extends SheetRow<Kind> {
  readonly sheet: Sheet & { readonly kind: Kind };
  readonly box: PlanBox;
}

/** Rows take some twenty times the room of their text. This is more than one view of a city needs. */
const MOST_READ_CHARACTERS = 8_000_000;

const indexes = new WeakMap<Landscape, SheetIndex>();

/** Finds the rows in a part of the map, and reads no sheet until then. */
export class SheetIndex {
  readonly #tree: BoundsTree<{ sheet: Sheet; order: number; bounds: Bounds }>;
  /** The first has gone longest unused. */
  readonly #read = new Map<Sheet, FoundRow<SheetKind>[]>();
  #readCharacters = 0;

  static of(landscape: Landscape): SheetIndex {
    if (!indexes.has(landscape)) indexes.set(landscape, new SheetIndex(landscape.sheets));
    return indexes.get(landscape)!;
  }

  constructor(sheets: readonly Sheet[]) {
    this.#tree = new BoundsTree(sheets.map((sheet, order) => {
      const { origin: [x, z], rows: { min, max } } = sheet;
      const box = { west: x + min[0], north: z + min[1], east: x + max[0], south: z + max[1] };
      return { sheet, order, bounds: boundsOfBox(box) };
    }));
  }

  /** In the order that they are written. */
  sheetsIn(box: PlanBox): Sheet[] {
    return this.#tree.overlapping(boundsOfBox(box)).sort((a, b) => a.order - b.order)
      .map(({ sheet }) => sheet);
  }

  rowsIn<Kind extends SheetKind>(kind: Kind, box: PlanBox): FoundRow<Kind>[] {
    const rows = this.sheetsIn(box).filter((sheet) => sheet.kind === kind)
      .flatMap((sheet) => this.#rowsOf(sheet).filter((row) => boxesMeet(row.box, box)));
    return rows as unknown as FoundRow<Kind>[];
  }

  #rowsOf(sheet: Sheet): FoundRow<SheetKind>[] {
    const rows = this.#read.get(sheet) ??
      rowsOf(sheet).map((row) => ({ ...row, sheet, box: boxAround(row.rings[0]!) }));
    if (!this.#read.delete(sheet)) this.#readCharacters += sheet.rows.text.length;
    for (const old of this.#read.keys()) {
      if (this.#readCharacters <= MOST_READ_CHARACTERS) break;
      this.#read.delete(old);
      this.#readCharacters -= old.rows.text.length;
    }
    this.#read.set(sheet, rows);
    return rows;
  }
}
