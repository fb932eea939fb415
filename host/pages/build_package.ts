/** Writes `dist/` for npm: Deno will not run TypeScript from under `node_modules`. */
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { PRODUCT_FOLDER } from "../product.ts";
import { BUNDLING } from "../builds/bundle_commands.ts";
import { writeBuild } from "../builds/kept_build.ts";
import { exists } from "../disk/disk.ts";
import { bundlePage } from "./bundle_page.ts";
import { LICENCES_FILE, licencesOf } from "./licences.ts";
import { PAGES } from "./page.ts";
import { PACKAGED_PAGES } from "./page_files.ts";

const DIST = join(PRODUCT_FOLDER, "dist");
const MODULES = join(PRODUCT_FOLDER, "node_modules");
/** These are looked for beside the script that loads them. */
const BESIDE = [
  "wasmoon/dist/glue.wasm",
  "draco3dgltf/draco_decoder_gltf.wasm",
  "7z-wasm/7zz.wasm",
  "chardetng-wasm/dist/chardetng_wasm_bg.wasm",
  "chardetng-wasm/dist/chardetng_wasm_bg.js",
  "open/xdg-open",
];

if (exists(DIST)) Deno.removeSync(DIST, { recursive: true });
for (const page of PAGES) writeBuild(join(PACKAGED_PAGES, page), await bundlePage(page));
const { metafile } = await esbuild.build({
  ...BUNDLING,
  metafile: true,
  external: ["./bundle_page.ts", "*/chardetng_wasm_bg.wasm"],
  logLevel: "error",
});
await esbuild.stop();
for (const file of BESIDE) Deno.copyFileSync(join(MODULES, file), join(DIST, basename(file)));
Deno.writeTextFileSync(join(DIST, LICENCES_FILE), licencesOf(metafile));
