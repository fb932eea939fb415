import { isBuiltin } from "node:module";
import { basename } from "node:path";
import * as esbuild from "esbuild";
import { PRODUCT_FOLDER } from "../product.ts";
import type { BuiltFiles } from "./kept_build.ts";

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

/** It finds the product's folder from its own place, so a clone's bundle leaves it there. */
const LEAVE_PRODUCT: esbuild.Plugin = {
  name: "leave-product",
  setup: (build) =>
    build.onResolve(
      { filter: /^\.[./]+product\.ts$/ },
      () => ({ path: import.meta.resolve("../product.ts"), external: true }),
    ),
};

/** These are large, or load files of their own. A clone has them in `node_modules`. */
const LEFT_INSTALLED = [
  "@dimforge/*",
  "@gltf-transform/*",
  "7z-wasm",
  "chardetng-wasm",
  "draco3dgltf",
  "esbuild",
  "open",
  "wasmoon",
];

/** How the package and a clone both bundle the commands. */
export const BUNDLING = {
  absWorkingDir: PRODUCT_FOLDER,
  entryPoints: {
    main: "host/main.ts",
    seven_zip_worker: "host/archives/seven_zip_worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  banner: { js: COMMONJS },
  plugins: [PREFIX_BUILT_INS],
} satisfies esbuild.BuildOptions;

export async function bundleForClone(): Promise<BuiltFiles> {
  try {
    const { outputFiles } = await esbuild.build({
      ...BUNDLING,
      external: LEFT_INSTALLED,
      plugins: [...BUNDLING.plugins, LEAVE_PRODUCT],
      write: false,
      logLevel: "silent",
    });
    return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  } finally {
    await esbuild.stop();
  }
}
