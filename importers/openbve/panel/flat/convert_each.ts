import { compileExpression, MessageError, messageOf, msg } from "../../../../packs/mod.ts";
import type { PanelContext } from "../source/panel_context.ts";
import type { PanelSection } from "../source/panel_section.ts";
import type { FlatLayer } from "./flat_layer.ts";

export type ElementConverter<Context = PanelContext> = (
  section: PanelSection,
  context: Context,
) => FlatLayer[];

const EXPRESSIONS = ["show", "turn", "frame", "shift-x", "shift-y", "from", "to"];
/** Of pixels: what a `<panel>` takes, with room for moving its corner. */
const FURTHEST_PX = 40_000;
const SMALLEST_PX = 0.01;

/** Throws a `MessageError` for what would not pass `check`. */
function checkLayer({ at, attributes }: FlatLayer): void {
  for (const name of EXPRESSIONS) compileExpression(String(attributes[name] ?? 0));
  const numbers = [...at, ...Object.values(attributes)].filter((value) =>
    typeof value === "number"
  );
  const sizes = [attributes.width, attributes.height, attributes.radius];
  if (
    numbers.some((value) => !(Math.abs(value) <= FURTHEST_PX)) ||
    sizes.some((size) => Number(size) < SMALLEST_PX)
  ) throw new MessageError(msg("its size or its place is out of range"));
}

/** Converts each section by its name. One that cannot be is reported, and the rest go on. */
export function convertEach<Context extends PanelContext>(
  sections: readonly PanelSection[],
  converters: Readonly<Record<string, ElementConverter<Context>>>,
  context: Context,
): FlatLayer[] {
  const { report } = context.conversion;
  return sections.flatMap((section) => {
    const { name, place } = section;
    try {
      if (!Object.hasOwn(converters, name)) {
        throw new MessageError(msg("OpenBVE has no [{name}]", { name: name.slice(0, 40) }));
      }
      const layers = converters[name]!(section, context);
      layers.forEach(checkLayer);
      if (layers.some(({ element }) => element !== "area")) report.converted(msg("Panel elements"));
      return layers;
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      const reason = messageOf(error);
      report.leftOut(msg("An element of the panel, since {reason}", { reason }), place);
      return [];
    }
  });
}
