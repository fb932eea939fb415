import { deepStrictEqual, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { join } from "node:path";
import {
  ogreFirstLayout,
  ogreSecondLayout,
  RECTANGLE_OBJ,
  rectangleGlb,
} from "../support/meshes.ts";
import { folderOf, inEnglish, load, mapOf, worldOf } from "../support/packs.ts";
import { png } from "../support/pictures.ts";
import { zipOf } from "../support/zip.ts";
import { FileError, openPack } from "../../packs/mod.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { zipFiles } from "../../host/zip/zip_files.ts";

const tag = (name, attributes = {}, ...children) => ({ name, attributes, children });
const keyword = (word) => ({ word });
/** Quarters, so that every spelling of one is exact. */
const quarters = (low, high) =>
  fc.integer({ min: low * 4, max: high * 4 }).map((count) => count / 4);

const names = fc.string({ unit: fc.constantFrom(..."aZ é<&'\"ž東😀"), minLength: 1, maxLength: 8 })
  .map((name) => `x${name}x`);
const shapes = fc.oneof(
  quarters(1, 9).map((value) => tag("sphere", {}, tag("radius", { value }))),
  fc.record({ x: quarters(1, 9), y: quarters(1, 9), z: quarters(1, 9) }).map((size) =>
    tag("box", {}, tag("size", { ...size }))
  ),
);
const entities = fc.record({
  name: names,
  x: quarters(-900, 900),
  yaw: quarters(-180, 180),
  parts: fc.array(shapes, { maxLength: 3 }),
})
  .map(({ name, x, yaw, parts }) =>
    tag(
      "entity",
      { name, type: keyword("dynamic") },
      tag("position", { x }),
      tag("rotation", { yaw }),
      tag("model", {}, ...parts),
    )
  );
const packs = fc.record({
  entity: entities,
  radius: quarters(100, 900),
  turn: fc.constantFrom("left", "right"),
  cant: quarters(0, 6),
})
  .map(({ entity, radius, turn, cant }) =>
    tag(
      "file",
      { type: keyword("map") },
      entity,
      tag(
        "track",
        {},
        tag(
          "alignment",
          {},
          tag("clothoid", { length: 50 }),
          tag("curve", {
            radius,
            turn: keyword(turn),
            length: 80,
            cant: turn === "left" ? 0 - cant : cant,
          }),
        ),
      ),
    )
  );

const SPELLINGS = [
  (value) => String(value),
  (value) => String(value).replace(".", ","),
  (value) => value < 0 ? `\u2212${-value}` : `+${value}`,
  (value) => `${value * 100}E-2`,
  (value) => String(value).replace(/^(-?)0\./, "$1."),
];
const PROLOGS = [
  "",
  '<?xml version="1.0"?>',
  '\n\n <?xml version="1.1" standalone="yes"?>\n',
  '<!-- <a> --><!DOCTYPE file SYSTEM "pack.dtd">\n<?editor fold?>',
];
const utf16 = (text, isLittleEndian) =>
  Uint8Array.from(
    `\ufeff${text}`.split("").flatMap((unit) => {
      const bytes = [unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 255];
      return isLittleEndian ? bytes.reverse() : bytes;
    }),
  );
const ENCODINGS = [
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => utf16(text, true),
  (text) => utf16(text, false),
  (text) => utf16(text, true).subarray(2),
  (text) => utf16(text, false).subarray(2),
];

/** `pick` chooses one of several forms each time; always choosing the first gives the clean file. */
function write({ name, attributes, children }, pick) {
  const cased = (word) => pick([word, word.toUpperCase(), word[0].toUpperCase() + word.slice(1)]);
  const spelt = (value) => {
    if (typeof value === "number") return pick(SPELLINGS)(value);
    if (value.word) return cased(value.word);
    return Array.from(value, (character) => {
      const references = [
        `&#${character.codePointAt(0)};`,
        `&#x${character.codePointAt(0).toString(16)};`,
      ];
      return pick(`"'`.includes(character) ? references : [...references, character]);
    }).join("");
  };
  const asText = "value" in attributes && pick([false, true]);
  const written = asText ? [] : Object.entries(attributes).map(([key, value]) => {
    const quote = pick(['"', "'"]);
    const pad = pick(["", " ", "\n"]);
    return `${pick([" ", "\t", "\n  "])}${cased(key)}${pad}=${pad}${quote}${pad}${
      spelt(value)
    }${pad}${quote}`;
  });
  const inner = asText
    ? pick([(text) => text, (text) => `\n<![CDATA[ ${text}]]> <!-- m -->`])(spelt(attributes.value))
    : children.map((child) => pick(["", "\n", "<!-- </file> -->"]) + write(child, pick)).join("");
  return `<${cased(name)}${written.join("")}${
    inner === "" && pick([true, false]) ? "/>" : `>${inner}</${cased(name)}${pick(["", " "])}>`
  }`;
}

/** Where a thing was written differs, as it should. */
async function placelessWorld(files) {
  const world = await worldOf(files);
  const placeless = (things) => things.map((thing) => ({ ...thing, place: undefined }));
  const track = { ...world.track, rails: placeless(world.track.rails) };
  return { ...world, track, entities: placeless(world.entities) };
}

Deno.test("a pack loads the same in any of the accepted forms", async () => {
  await fc.assert(
    fc.asyncProperty(
      packs,
      fc.array(fc.nat(59), { minLength: 50, maxLength: 50 }),
      async (pack, dice) => {
        let thrown = 0;
        const pick = (forms) => forms[dice[thrown++ % dice.length] % forms.length];
        const text = (pick(PROLOGS) + write(pack, pick)).replaceAll(
          "\n",
          pick(["\n", "\r\n", "\r"]),
        );
        deepStrictEqual(
          await placelessWorld({ [pick(["a.xml", "Deep/Er/A.XML"])]: pick(ENCODINGS)(text) }),
          await placelessWorld({ "a.xml": write(pack, (forms) => forms[0]) }),
        );
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});

const SPLINTERS = [
  "<",
  ">",
  '"',
  "/",
  "&",
  "-",
  "0",
  "1e9",
  "9999999",
  "<!--",
  "</file>",
  "\0",
  "\xff",
  " ",
  "\n",
  "NaN",
  ".",
].map((text) => Array.from(text, (character) => character.charCodeAt(0)));

function mutationsOf(original) {
  const bytes = typeof original === "string" ? new TextEncoder().encode(original) : original;
  const edit = fc.record({
    at: fc.noBias(fc.nat(bytes.length)),
    cut: fc.constantFrom(0, 1, 1, 1, 4, 30),
    put: fc.oneof(fc.constantFrom([], ...SPLINTERS), fc.array(fc.nat(255), { maxLength: 2 })),
  });
  const overwrite = fc.record({
    at: fc.noBias(fc.nat(bytes.length - 1)),
    cut: fc.constant(1),
    put: fc.tuple(fc.constantFrom(0, 1, 48, 53, 57, 127, 255)),
  });
  return fc.array(fc.oneof(edit, overwrite), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      Uint8Array.from(
        edits.reduce((list, { at, cut, put }) => list.toSpliced(at, cut, ...put), [...bytes]),
      )
    );
}

/** Some of the mutations must be noticed, or they are not reaching the reader. */
async function assertSurvives(original, loadWith, numRuns = 300) {
  let noticed = 0;
  await fc.assert(
    fc.asyncProperty(mutationsOf(original), async (bytes) => {
      const { diagnostics, railway } = await loadWith(bytes);
      ok(
        diagnostics.every(({ line, column, message }) =>
          line >= 1 && column >= 1 && !/undefined|\[object/.test(message)
        ),
      );
      ok(railway || diagnostics.some(({ severity }) => severity === "error"));
      noticed += Number(diagnostics.length > 0);
    }),
    { seed: 6, numRuns },
  );
  ok(noticed > numRuns / 10);
}

const EVERYTHING = mapOf(
  `<profile name="p"><point/><point x="1" rounding="0.2"/><arc y="1" radius="1" to="90"/></profile>
<entity rail="b" at="5"><model><loft><profile use="p"/><profile use="p"><position z="2"/></profile></loft><repeat count="2"><step x="1"/><lathe><profile use="p"/></lathe></repeat></model></entity>
<track><path name="a"><point/><point z="-150"/><point x="9" z="-400"/></path><circle radius="50" turn="left"><point x="70"/><point x="90"/></circle>
<alignment name="b"><start rail="a" at="90"/><clothoid length="30"/><curve radius="200" turn="right" length="20" cant="0.4"/><grade at="9" permille="5"/><end rail="a" at="300"/></alignment></track>
<scenery rail="a" to="50"><sweep><profile use="p"/></sweep></scenery><limit rail="a" to="99" speed="40"/><buffer rail="a" at="399"/>
<vehicle name="v" length="20" mass="9"><bogie offset="5"/><traction><effort speed="0" force="9"/></traction></vehicle><consist name="c"><car use="v" count="2"/></consist>
<station name="A"><stop rail="a" at="60"/><stop rail="a" at="9" direction="backward"/></station><station name="B"><stop rail="b" at="80"/></station>
<service name="1" consist="c" depart="8:00"><call station="A"/><call station="B" reverse="true"/><call station="A"/></service>`,
);

Deno.test("mutated XML gives diagnostics, and never an exception", async () => {
  await worldOf({ "a.xml": EVERYTHING });
  await assertSurvives(EVERYTHING, (bytes) => load({ "a.xml": bytes }), 600);
});

Deno.test("XML with wild numbers gives diagnostics, and never an exception", async () => {
  const numbers = [...EVERYTHING.matchAll(/(?<=")-?[\d.]+(?=")/g)];
  const change = fc.tuple(
    fc.noBias(fc.constantFrom(...numbers)),
    fc.constantFrom("0", "-1", "1e-9", "1e-300", "0.001", "1e4", "-1e7", "1e9"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(change, { minLength: 1, maxLength: 3, selector: ([{ index }]) => index }),
      async (changes) => {
        const text = changes.sort(([a], [b]) => b.index - a.index).reduce(
          (all, [found, put]) =>
            all.slice(0, found.index) + put + all.slice(found.index + found[0].length),
          EVERYTHING,
        );
        const { railway, diagnostics } = await load({ "a.xml": text });
        ok(
          railway
            ? railway.world.track.rails.every(({ curve }) => curve.spans.every(Number.isFinite))
            : diagnostics.length > 0,
        );
      },
    ),
    { seed: 7, numRuns: 250 },
  );
});

const FILES = {
  "a.obj": `${RECTANGLE_OBJ}vn 0 0 1\nv 1 1 0\nf -1//1 1//1 2//1 3//1 4//1\n`,
  "first.mesh": ogreFirstLayout({ isShared: true }),
  "second.mesh": ogreSecondLayout(),
  "a.glb": await rectangleGlb(),
  "draco.glb": await rectangleGlb({ compression: "draco" }),
  "a.png": png(),
};

for (const [name, original] of Object.entries(FILES)) {
  Deno.test(`a mutated ${name} gives diagnostics, and never an exception`, async () => {
    const map = mapOf(
      name.endsWith("png")
        ? `<material name="m"><normal><texture src="${name}"/></normal></material>`
        : `<mesh name="m" src="${name}"/>`,
    );
    await assertSurvives(original, (bytes) => load({ "a.xml": map, [name]: bytes }));
  });
}

Deno.test("a mutated zip is refused or read, and never gives an exception", async () => {
  await assertSurvives(
    zipOf({ "line/a.xml": mapOf('<mesh name="m" src="a.obj"/>'), "line/a.obj": RECTANGLE_OBJ }, {
      isZip64: true,
    }),
    async (bytes) => {
      try {
        using folder = folderOf({ "p.zip": bytes });
        const files = await zipFiles(join(folder.path, "p.zip"), () => true);
        const loaded = await loadWorld(openPack(files, "test"));
        return { ...loaded, diagnostics: inEnglish(loaded.diagnostics) };
      } catch (error) {
        if (!(error instanceof FileError)) {
          throw error;
        }
        return { diagnostics: [{ severity: "error", line: 1, column: 1, message: error.message }] };
      }
    },
  );
});
