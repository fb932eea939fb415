import { meanPoint, type Point } from "../../../geometry/mod.ts";
import type { Kit } from "../../../packs/mod.ts";
import { mapFile, tag } from "../../writing/xml.ts";
import type { WrittenFiles } from "../survey/brief.ts";
import type { Rings, TownKind } from "./town.ts";

type RowValues = Readonly<Record<string, string | number | boolean | undefined>>;

type SheetTag = "buildings" | "streets" | "areas" | "trees" | "waters";

/** The engine reads a sheet whole, so each is one square of this size, and a file is a few of them. */
export const SHEET_M = 1024;
const FILE_M = 4096;
/** Each sheet of water is a draw call. */
const WATER_SHEET_M = 2048;

interface SheetDraft {
  readonly element: SheetTag;
  readonly use: string;
  readonly origin: Point;
  readonly rows: string[];
}

function decimetres(lengthM: number): number {
  return Math.round(lengthM * 10) / 10 || 0;
}

/** As `east-2-north-1`, counted from the world's origin. */
function fileOf([x, z]: Point): string {
  const step = (atM: number, ahead: string, behind: string): string => {
    const count = Math.floor(atM / FILE_M);
    return count >= 0 ? `${ahead}-${count + 1}` : `${behind}-${-count}`;
  };
  return `town/${step(x, "east", "west")}-${step(z, "south", "north")}.xml`;
}

/** Sorts rows into sheets and files by where they are. What the kit has no style for is not written. */
export class SheetWriter {
  readonly #styles: ReadonlyMap<TownKind, string>;
  readonly #sheets = new Map<string, SheetDraft>();

  constructor({ town }: Kit) {
    this.#styles = new Map(town.styles.map((style) => [style.for, style.use]));
  }

  add(
    element: SheetTag,
    kind: TownKind,
    rings: Rings,
    values: RowValues = {},
    heightsM?: readonly number[],
  ): void {
    const use = this.#styles.get(kind);
    if (use === undefined || rings.length === 0) return;
    const sideM = element === "waters" ? WATER_SHEET_M : SHEET_M;
    const origin = meanPoint(rings[0]!).map((atM) => Math.floor(atM / sideM) * sideM) as [
      number,
      number,
    ];
    const key = `${origin} ${element} ${use}`;
    if (!this.#sheets.has(key)) this.#sheets.set(key, { element, use, origin, rows: [] });

    let row = "";
    for (const [field, value] of Object.entries(values)) {
      if (value === undefined) continue;
      row += `${field}=${typeof value === "number" ? decimetres(value) : value} `;
    }
    const pointText = ([x, z]: Point, index: number): string => {
      const height = heightsM ? `${Math.round(heightsM[index]! * 100) / 100},` : "";
      return `${decimetres(x - origin[0])},${height}${decimetres(z - origin[1])}`;
    };
    this.#sheets.get(key)!.rows.push(
      row + rings.map((ring) => ring.map(pointText).join(" ")).join(" | "),
    );
  }

  files(): WrittenFiles {
    const byFile = Map.groupBy(this.#sheets.values(), ({ origin }) => fileOf(origin));
    return new Map(
      byFile.entries().map(([path, sheets]) => [
        path,
        mapFile(
          sheets.map(({ element, use, origin: [x, z], rows }) => tag(element, { use, x, z }, rows)),
        ),
      ]),
    );
  }
}
