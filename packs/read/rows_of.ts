import { ROW_RULES } from "../schema/town_elements.ts";
import type { Sheet, SheetRow } from "../world/sheets.ts";
import { BadValue } from "./read_number.ts";
import { readRows } from "./read_rows.ts";
import { readValue } from "./read_value.ts";

/** The rows of a sheet, in their places on the map. */
export function rowsOf<Kind extends Sheet["kind"]>(
  { kind, rows, origin }: Sheet & { readonly kind: Kind },
): SheetRow<Kind>[] {
  const read = readRows(rows.text, ROW_RULES[kind], readValue, origin);
  // They were checked when the pack was read, by the rule that gives this type.
  return read.filter((row) => !(row instanceof BadValue)).toArray() as unknown as SheetRow<Kind>[];
}
