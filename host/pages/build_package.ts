/** Writes `dist/` for npm: Deno will not run TypeScript from under `node_modules`. */
import { isBuiltin } from "node:module";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { PRODUCT_FOLDER } from "../product.ts";
import { exists } from "../disk/disk.ts";
import { bundlePage } from "./bundle_page.ts";
import { LICENCES_FILE, licencesOf } from "./licences.ts";
import { PAGES } from "./page.ts";
import { PACKAGED_PAGES, writePage } from "./page_files.ts";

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
/** What the CommonJS libraries in the bundle expect to find. */
const COMMONJS = `import { createRequire as requireFrom } from "node:module";
var require = requireFrom(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;`;

/** Deno knows `fs` only as `node:fs`, outside a library's own folder. */
const PREFIX_BUILT_INS: esbuild.Plugin = {
  name: "prefix-built-ins",
  setup: (build) =>
    build.onResolve(
      { filter: /^[\w/]+$/ },
      ({ path }) => isBuiltin(path) ? { path: `node:${path}`, external: true } : undefined,
    ),
};

if (exists(DIST)) Deno.removeSync(DIST, { recursive: true });
for (const page of PAGES) writePage(join(PACKAGED_PAGES, page), await bundlePage(page));
const { metafile } = await esbuild.build({
  absWorkingDir: PRODUCT_FOLDER,
  entryPoints: { main: "main.ts", seven_zip_worker: "host/archives/seven_zip_worker.ts" },
  outdir: DIST,
  bundle: true,
  metafile: true,
  splitting: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  external: ["./bundle_page.ts", "*/chardetng_wasm_bg.wasm"],
  banner: { js: COMMONJS },
  plugins: [PREFIX_BUILT_INS],
  logLevel: "error",
});
await esbuild.stop();
for (const file of BESIDE) Deno.copyFileSync(join(MODULES, file), join(DIST, basename(file)));
Deno.writeTextFileSync(join(DIST, LICENCES_FILE), licencesOf(metafile));
