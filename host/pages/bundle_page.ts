import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { PRODUCT_FOLDER } from "../product.ts";
import { pathIn } from "../disk/paths.ts";
import { BASIS_FOLDER, LICENCES_FILE, licencesOf } from "./licences.ts";
import { type Page, type PageFiles, STANDARD_HUD, TRANSCODER_WORKER } from "./page.ts";

/** three.js fetches these by name and runs them in a worker, so they are served as they are. */
const THREE_FILES = [
  "draco/gltf/draco_wasm_wrapper.js",
  "draco/gltf/draco_decoder.wasm",
  "basis/basis_transcoder.js",
  "basis/basis_transcoder.wasm",
];

const PAGE_FOLDERS = { game: "ui/game", studio: "ui/tools/studio", viewer: "ui/tools/viewer" };

async function readThreeFile(path: string): Promise<readonly [string, Uint8Array]> {
  const folder = join(PRODUCT_FOLDER, "node_modules/three/examples/jsm/libs");
  return [basename(path), await Deno.readFile(join(folder, path))];
}

const OUTDIR = join(PRODUCT_FOLDER, "page");
const BUILDING = {
  absWorkingDir: PRODUCT_FOLDER,
  outdir: OUTDIR,
  write: false,
  bundle: true,
  metafile: true,
  minify: true,
  logLevel: "silent",
} as const;

/** Every page reaches these through `packs/mod.ts`, and none uses them: only the host decodes text. */
const DECODERS = /^(chardetng-wasm|iconv-lite|@exodus\/bytes\/encoding-lite)/;
export const DROP_DECODERS: esbuild.Plugin = {
  name: "drop-decoders",
  setup: (build) =>
    build.onResolve(
      { filter: DECODERS },
      () => ({ external: true, sideEffects: false }),
    ),
};

/** Such as `safari17.4`. Newer syntax is rewritten for them, and CSS gets the prefixes that they need. */
function oldestBrowsers(): string[] {
  const versions = JSON.parse(
    Deno.readTextFileSync(join(PRODUCT_FOLDER, "ui/kit/browsers/oldest.json")),
  );
  return Object.entries(versions).map(([browser, version]) => browser + version);
}

/** The script that turns away a browser that is too old comes before all that it might trip on. */
function guardedPage({ text }: esbuild.OutputFile): Uint8Array {
  return new TextEncoder().encode(
    text.replace("</title>", '$&\n    <script src="turn_away.js"></script>'),
  );
}

/** Each of `threads` is built apart, so that it carries none of the code that only another runs. */
async function bundle(
  threads: readonly Record<string, string>[],
  splitting: boolean,
  beside?: readonly string[],
): Promise<PageFiles> {
  try {
    const first = await esbuild.build({
      ...BUILDING,
      entryPoints: ["ui/kit/browsers/polyfills.ts", "ui/kit/browsers/turn_away.ts"],
      format: "iife",
      target: "es2015",
    });
    const [polyfills] = first.outputFiles;
    const builds = await Promise.all(threads.map((entryPoints) =>
      esbuild.build({
        ...BUILDING,
        entryPoints,
        loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
        // wasmoon, Draco and glTF Transform ask for these only under Node.
        external: ["module", "url", "node:fs", "node:path"],
        plugins: [DROP_DECODERS],
        splitting,
        banner: { js: splitting ? 'import "./polyfills.js";' : polyfills!.text },
        format: "esm",
        target: oldestBrowsers(),
        jsx: "automatic",
        jsxImportSource: "preact",
      })
    ));
    const imported = builds.flatMap(({ metafile }) => Object.values(metafile.outputs))
      .flatMap(({ imports }) => imports);
    if (imported.some(({ path }) => DECODERS.test(path))) {
      throw new Error("A page decodes text, which only the host may do");
    }
    const all = [first, ...builds];
    const inputs = Object.fromEntries(
      all.flatMap(({ metafile }) => Object.entries(metafile.inputs)),
    );
    const licences = licencesOf({ inputs }, beside);
    return new Map([
      ...all.flatMap(({ outputFiles }) => outputFiles).map((file) =>
        [
          pathIn(OUTDIR, file.path),
          file.path.endsWith(".html") ? guardedPage(file) : file.contents,
        ] as const
      ),
      [LICENCES_FILE, new TextEncoder().encode(licences)],
    ]);
  } finally {
    await esbuild.stop();
  }
}

/** The renderer and Rapier go in chunks of their own, loaded when needed. */
async function bundleWorldPage(page: keyof typeof PAGE_FOLDERS): Promise<PageFiles> {
  const folder = PAGE_FOLDERS[page];
  const built = await bundle(
    [
      {
        main: `${folder}/main.tsx`,
        style: page === "game" ? "ui/game/styles/style.css" : `${folder}/style.css`,
        index: `${folder}/index.html`,
        icon: "ui/kit/icon.svg",
      },
      { worker: "ui/kit/worker/main.ts" },
      { chunks: "ui/kit/worker/chunks_main.ts" },
    ],
    true,
    ["node_modules/draco3dgltf", BASIS_FOLDER],
  );
  const hud = await Deno.readFile(join(PRODUCT_FOLDER, STANDARD_HUD));
  return new Map([
    ...built,
    ["standard-hud.txt", hud],
    ["lua.wasm", await Deno.readFile(join(PRODUCT_FOLDER, "node_modules/wasmoon/dist/glue.wasm"))],
    [
      "draco_decoder_gltf.wasm",
      await Deno.readFile(join(PRODUCT_FOLDER, "node_modules/draco3dgltf/draco_decoder_gltf.wasm")),
    ],
    ...await Promise.all(THREE_FILES.map(readThreeFile)),
    [TRANSCODER_WORKER, new TextEncoder().encode("importScripts(self.name);\n")],
  ]);
}

/** Builds a page in memory. */
export function bundlePage(page: Page): Promise<PageFiles> {
  if (page === "music") return bundle([{ music: "audio/music/mod.ts" }], false);
  if (page !== "desk") return bundleWorldPage(page);
  return bundle([{
    main: "ui/tools/music/main.tsx",
    style: "ui/tools/music/style.css",
    index: "ui/tools/music/index.html",
    icon: "ui/kit/icon.svg",
  }], false);
}
