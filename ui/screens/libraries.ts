/** Every package that the product runs on, with its licence. A test holds this to `deno.json`. */
export const LIBRARIES: readonly (readonly [name: string, licence: string])[] = [
  ["three", "MIT"],
  ["@dimforge/rapier3d-compat", "Apache-2.0"],
  ["preact", "MIT"],
  ["@preact/signals", "MIT"],
  ["@fontsource-variable/inter", "OFL-1.1"],
  ["fast-xml-parser", "MIT"],
  ["comlink", "Apache-2.0"],
  ["earcut", "ISC"],
  ["tinyqueue", "ISC"],
  ["fastest-levenshtein", "MIT"],
  ["semver", "ISC"],
  ["esbuild", "MIT"],
  ["hono", "MIT"],
  ["commander", "MIT"],
  ["env-paths", "MIT"],
  ["open", "MIT"],
];
