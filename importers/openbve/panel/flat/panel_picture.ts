import type { ConvertedPicture } from "../../media/pictures/picture_library.ts";
import type { ByteColour } from "../../media/pictures/raster.ts";
import type { PanelContext } from "../source/panel_context.ts";
import type { PanelSection } from "../source/panel_section.ts";

const BLUE: ByteColour = [0, 0, 255];
/** OpenBVE tries these for a name that has none. */
const EXTENSIONS = ["", ".bmp", ".png"];

/** The picture that a key names, with its colour key cleared. It is reported if it is missing. */
export function panelPicture(
  section: PanelSection,
  key: string,
  { conversion: { download, report }, media, folder }: PanelContext,
): ConvertedPicture | undefined {
  const written = section.text(key);
  if (written === undefined) return undefined;
  const path = EXTENSIONS.values().map((extension) => download.find(written + extension, folder))
    .find((found) => found !== undefined);
  if (path === undefined) return void report.missingFile(written, folder, section.place);
  return media.picture(path, { colourKey: section.colour("transparentcolor") ?? BLUE });
}
