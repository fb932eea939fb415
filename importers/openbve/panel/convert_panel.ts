import { MessageError, messageOf, msg } from "../../../packs/mod.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { findFile } from "../conversion/find_file.ts";
import type { Media } from "../media/media.ts";
import type { ObjectLibrary } from "../objects/object_library.ts";
import { convertSolidCab } from "./convert_solid_cab.ts";
import { convertBve2Panel } from "./flat/convert_bve2_panel.ts";
import { convertPanel2 } from "./flat/convert_panel2.ts";
import type { DrivenTrain } from "./source/driven_train.ts";
import { firstScreen } from "./source/first_screen.ts";
import type { PanelContext } from "./source/panel_context.ts";
import { readPanelCfg } from "./source/read_panel_cfg.ts";
import { readPanelXml } from "./source/read_panel_xml.ts";

/** Gives our `<panel>` or `<model>`, or throws a `MessageError`. */
type CabConverter = (file: string, context: PanelContext, objects: ObjectLibrary) => string;

function convertXml(file: string, context: PanelContext, objects: ObjectLibrary): string {
  const { conversion: { download, report }, folder } = context;
  const panel = readPanelXml(download.lines(file), file);
  const sections = firstScreen(panel, report);
  if (panel.name === "panel") return convertPanel2(sections, context);
  const paths = sections.filter(({ name }) => name === "include").flatMap((include) =>
    findFile(context.conversion, include.text("filename") ?? "", folder, include.place) ?? []
  );
  return convertSolidCab(paths, sections.filter(({ name }) => name === "touch"), objects, context);
}

/** In OpenBVE's order of preference. */
const CONVERTERS: Readonly<Record<string, CabConverter>> = {
  "panel.xml": convertXml,
  "panel.animated.xml": convertXml,
  "panel.animated": (file, context, objects) => convertSolidCab([file], [], objects, context),
  "panel2.cfg": (file, context) =>
    convertPanel2(readPanelCfg(context.conversion.download, file), context),
  "panel.cfg": (file, context) =>
    convertBve2Panel(readPanelCfg(context.conversion.download, file), file, context),
};

/**
 * What the `<cab>` of the train in `folder` holds, beside its eye: the best of its panels that can be
 * read. With none, the driver has a clear view.
 */
export function convertPanel(
  conversion: Conversion,
  media: Media,
  objects: ObjectLibrary,
  folder: string,
  driver: DrivenTrain,
): string[] {
  const { download, report } = conversion;
  for (const [name, convert] of Object.entries(CONVERTERS)) {
    const file = download.find(name, folder);
    if (file === undefined) continue;
    try {
      const cab = convert(file, { conversion, media, folder, driver }, objects);
      report.converted(msg("Cabs"));
      return [cab];
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      report.leftOut(msg("A cab, since {reason}", { reason: messageOf(error) }), { file });
    }
  }
  report.approximated(msg("A train with no cab, which is driven with a clear view and the HUD"));
  return [];
}
