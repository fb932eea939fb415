import { join } from "node:path";
import { buildFolder, keepBuild } from "../builds/kept_build.ts";
import { IS_PACKAGED, PRODUCT_FOLDER } from "../product.ts";
import { type Page, type PageFiles, STANDARD_HUD } from "./page.ts";

export const PACKAGED_PAGES: string = join(PRODUCT_FOLDER, "dist", "pages");
/** All that a page is made from. */
const SOURCES = [
  "geometry",
  "packs",
  "sim",
  "runtime",
  "render",
  "audio",
  "ui",
  "host/pages",
  "deno.lock",
  "package.json",
  STANDARD_HUD,
];

/** Only when needed. The cast keeps Deno from reading it before it starts, as in `commands/load.ts`. */
const loadBundler = (): Promise<typeof import("./bundle_page.ts")> =>
  import("./bundle_page.ts" as string);

function readPage(folder: string): PageFiles {
  return new Map(
    Array.from(
      Deno.readDirSync(folder),
      ({ name }) => [name, Deno.readFileSync(join(folder, name))],
    ),
  );
}

/** A package ships its pages built. A checkout builds each when its sources have changed, and keeps it. */
export async function pageFiles(page: Page): Promise<PageFiles> {
  if (IS_PACKAGED) return readPage(join(PACKAGED_PAGES, page));
  const folder = buildFolder(page, SOURCES);
  const kept = await Promise.try(readPage, folder).catch(() => undefined);
  if (kept) return kept;
  const files = await (await loadBundler()).bundlePage(page);
  // A checkout that cannot be written to only starts more slowly.
  await Promise.try(keepBuild, folder, files).catch(() => {});
  return files;
}
