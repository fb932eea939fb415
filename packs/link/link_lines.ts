import { NameTable } from "../diagnostics/name_table.ts";
import type { Problems } from "../diagnostics/problems.ts";
import type { Colour } from "../schema/declare.ts";
import type { Element } from "../schema/schema.ts";
import type { TransitLine } from "../world/transit_line.ts";

/** A colour brighter than this is lettered in black. */
const BRIGHT = 0.6;

function inkOn([red, green, blue]: Colour = [0, 0, 0]): Colour {
  return 0.299 * red + 0.587 * green + 0.114 * blue > BRIGHT ? [0, 0, 0] : [1, 1, 1];
}

export function linkLines(
  maps: readonly Element<"map">[],
  unread: ReadonlySet<string>,
  problems: Problems,
): NameTable<TransitLine> {
  const lines = new NameTable<TransitLine>("line", unread, problems);
  for (const written of maps.flatMap((map) => map.lines)) {
    const { name, title, colour, textColour = inkOn(colour) } = written;
    lines.add(name, written, { name, title, colour, textColour });
  }
  return lines;
}
