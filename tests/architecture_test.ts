import { deepStrictEqual, ok } from "node:assert/strict";
import { globSync } from "node:fs";
import { join, posix } from "node:path";
import config from "../deno.json" with { type: "json" };
import { PRODUCT_FOLDER } from "../host/product.ts";
import { LIBRARIES } from "../ui/game/screens/libraries.ts";

/** What each folder may import of ours, and of which folders it may take only types. */
const ARROWS = {
  geometry: { all: [] },
  packs: { all: ["geometry"] },
  sim: { all: ["geometry", "packs"] },
  runtime: { all: ["geometry", "packs", "sim"] },
  importers: { all: ["geometry", "packs"] },
  render: { all: ["geometry", "packs"], types: ["sim"] },
  audio: { all: ["geometry", "packs"], types: ["sim"] },
  ui: { all: ["geometry", "packs", "sim", "runtime", "render", "audio"] },
  host: { all: ["geometry", "packs", "sim", "runtime", "importers", "audio"] },
  "main.ts": { all: ["host"] },
};

const IMPORT = /^(?:import|export)\s+(type\s)?[^;"]*?from\s+"([^"]+)"|\bimport\s*\(?"([^"]+)"/gm;

const sources = new Map(
  globSync(
    ["main.ts", "{geometry,packs,sim,runtime,importers,render,audio,ui,host}/**/*.{ts,tsx}"],
    {
      cwd: PRODUCT_FOLDER,
    },
  )
    .map((path) => [path.replaceAll("\\", "/"), Deno.readTextFileSync(join(PRODUCT_FOLDER, path))]),
);

function importsOf(path) {
  return Array.from(sources.get(path).matchAll(IMPORT), ([, onlyTypes, named, bare]) => {
    const specifier = named ?? bare;
    const target = specifier.startsWith(".")
      ? posix.join(posix.dirname(path), specifier)
      : undefined;
    return { from: path, specifier, target, onlyTypes: Boolean(onlyTypes) };
  });
}

const imports = [...sources.keys()].flatMap(importsOf);
const folderOf = (path) => path.split("/")[0];
const crossings = imports.filter(({ from, target }) =>
  sources.has(target) && folderOf(from) !== folderOf(target)
);

function filesMatching(folders, pattern) {
  const withoutComments = (text) => text.replace(/\/\*[^]*?\*\/|\/\/ .*/g, "");
  return [...sources].filter(([path, text]) =>
    folders.includes(folderOf(path)) && pattern.test(withoutComments(text))
  ).map(([path]) => path);
}

Deno.test("folders import only along the arrows of the design", () => {
  ok(crossings.length > 50, "The imports were not found");
  const forbidden = crossings.filter(({ from, target, onlyTypes }) => {
    const { all, types = [] } = ARROWS[folderOf(from)];
    return !all.includes(folderOf(target)) && !(onlyTypes && types.includes(folderOf(target)));
  });
  deepStrictEqual(forbidden, []);
});

Deno.test("of the audio, the host takes only the music", () => {
  const taken = crossings.filter(({ from, target }) =>
    folderOf(from) === "host" && folderOf(target) === "audio"
  );
  deepStrictEqual([...new Set(taken.map(({ target }) => target))], ["audio/music/mod.ts"]);
});

Deno.test("a folder is entered only by a front door", () => {
  deepStrictEqual(crossings.filter(({ target }) => !target.endsWith("/mod.ts")), []);
});

/** Fails on the first cycle among some arrows, each a pair of names. */
function assertNoCycle(arrows) {
  const targets = Map.groupBy(arrows, ([from]) => from);
  const cleared = new Set();
  function visit(name, trail) {
    ok(!trail.includes(name), `A cycle: ${[...trail, name].join(" → ")}`);
    if (cleared.has(name)) return;
    for (const [, target] of targets.get(name) ?? []) visit(target, [...trail, name]);
    cleared.add(name);
  }
  for (const name of targets.keys()) visit(name, []);
}

const ownImports = imports.filter(({ target }) => sources.has(target));

/**
 * Where two paths part: the two subfolders of the folder that holds both. Its loose files count as one
 * more, but for its front door and its entry.
 */
function siblingsOf({ from, target }) {
  const paths = [from, target].map((path) => path.split("/"));
  const depth = paths[0].findIndex((part, index) => part !== paths[1][index]);
  return paths.map((parts) => {
    const isLoose = depth === parts.length - 1 && !/^(mod|main)\.tsx?$/.test(parts[depth]);
    return [...parts.slice(0, depth), isLoose ? "*" : parts[depth]].join("/");
  });
}

const siblingArrows = ownImports.map(siblingsOf).filter(([from, target]) => from !== target);

Deno.test("no file imports itself by any path", () => {
  assertNoCycle(ownImports.map(({ from, target }) => [from, target]));
});

Deno.test("arrows run one way between the subfolders of every folder, types included", () => {
  ok(siblingArrows.some(([from, target]) => from === "sim/operation" && target === "sim/train"));
  assertNoCycle(siblingArrows);
});

Deno.test("each layer of the simulation imports only those below it", () => {
  const layers = [
    ["core"],
    ["track"],
    ["train"],
    ["signalling"],
    ["foresight"],
    ["operation"],
    ["passengers", "diagrams"],
    ["systems"],
    ["views"],
    ["scoring", "script", "crowds", "places", "phantoms"],
    ["simulation"],
    ["keyframes", "physics"],
    ["mod.ts"],
  ];
  const heightOf = (name) => layers.findIndex((layer) => layer.includes(name.slice("sim/".length)));
  const inside = siblingArrows.filter(([from]) => /^sim\/[^/]+$/.test(from));
  ok(inside.length > 100, "The imports were not found");
  deepStrictEqual(
    inside.filter(([from, target]) => heightOf(target) < 0 || heightOf(from) <= heightOf(target)),
    [],
  );
});

Deno.test("the game and the tools share only the kit", () => {
  const programOf = (path) => /^ui\/(game|kit|tools\/\w+)\//.exec(path)?.[1];
  const arrows = ownImports.filter(({ from, target }) =>
    folderOf(target) === "ui" && programOf(from) !== programOf(target)
  );
  deepStrictEqual([...new Set(arrows.map(({ target }) => programOf(target)))], ["kit"]);
});

Deno.test("no two exported types have one name", () => {
  const names = [...sources.values()].flatMap((text) =>
    Array.from(text.matchAll(/^export (?:interface|type|class) (\w+)/gm), ([, name]) => name)
  );
  ok(names.length > 500, "The types were not found");
  deepStrictEqual(names.filter((name, index) => names.indexOf(name) !== index), []);
});

Deno.test("what feeds the simulation has no clock, no chance and no maths that engines round differently", () => {
  const banned =
    /Math\.(a?(sin|cos|tan)h?|atan2|exp\w*|log\w*|pow|hypot|cbrt|random)\b|\s\*\*\s|\bDate\b|\bperformance\./;
  deepStrictEqual(filesMatching(["geometry", "packs", "sim"], banned), []);
});

Deno.test("only the host touches Deno, and only the page touches the DOM, three.js and Preact", () => {
  deepStrictEqual(
    filesMatching(
      ["geometry", "packs", "sim", "runtime", "importers", "render", "audio", "ui"],
      /\bDeno\.\w|"node:/,
    ),
    [],
  );
  deepStrictEqual(
    filesMatching(
      ["geometry", "packs", "sim", "runtime", "importers", "host"],
      /\b(window|globalThis)\.|\bdocument\.(create|query|get)|from "(three|preact|@preact)/,
    ),
    [],
  );
});

Deno.test("About lists exactly the packages that the product imports", () => {
  const styles = Deno.readTextFileSync(join(PRODUCT_FOLDER, "ui/kit/styles/drive.css"));
  const isUsed = (name) =>
    styles.includes(`"${name}/`) ||
    imports.some(({ specifier }) => `${specifier}/`.startsWith(`${name}/`));
  deepStrictEqual(
    LIBRARIES.map(([name]) => name).sort(),
    Object.keys(config.imports).filter(isUsed).sort(),
  );
});
