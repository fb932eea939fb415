import { msg } from "../../../../packs/mod.ts";
import type { ImportReport } from "../../conversion/import_report.ts";
import type { PanelSection } from "./panel_section.ts";

/** An XML panel's elements, with those of the screen that it starts on. */
export function firstScreen(panel: PanelSection, report: ImportReport): PanelSection[] {
  return panel.children.flatMap((section) => {
    if (section.name !== "screen" && section.name !== "group") return section;
    if (section.number("number") !== 0) {
      report.leftOut(msg("A panel's screens after its first"), section.place);
      return [];
    }
    for (const child of section.children) {
      child.values.set("layer", String(section.number("layer") + child.number("layer")));
    }
    return section.children;
  });
}
