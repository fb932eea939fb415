import { deepStrictEqual, ok } from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { PRODUCT_FOLDER } from "../host/product.ts";
import { writeReference, writeXsd } from "../packs/mod.ts";
import { checkTimetable } from "../runtime/mod.ts";
import { SCRIPT_EVENTS, SCRIPT_FUNCTIONS, signatureOf } from "../sim/mod.ts";
import { RECTANGLE_OBJ, rectangleGlb, withClip } from "./support/meshes.ts";
import { mapOf, railwayOf } from "./support/packs.ts";
import { png } from "./support/pictures.ts";
import { sine, wav } from "./support/sound.ts";

const read = (path) => Deno.readTextFileSync(join(PRODUCT_FOLDER, path)).replaceAll("\r\n", "\n");
const PAGES = globSync(["README.md", "docs/*.md"], { cwd: PRODUCT_FOLDER });
const figure = await rectangleGlb({
  change: (parts) => ["Walk", "Idle", "Sit"].forEach((name) => withClip(parts, name, 0)),
});
const examplesOf = (page) =>
  Array.from(read(page).matchAll(/```xml\n([^]*?)```/g), ([, xml]) => xml);

Deno.test("the XSD and the element reference are up to date: if not, run `deno task schema`", () => {
  ok(read("docs/pack.xsd") === writeXsd() && read("docs/reference.md") === writeReference());
});

const WITH_EXAMPLES = PAGES.filter((page) => examplesOf(page).length > 0);
ok(WITH_EXAMPLES.length > 5, "The manual's examples were not found");

for (const page of WITH_EXAMPLES) {
  Deno.test(`the examples of ${page} make one pack with no problem, whose services keep their times`, async () => {
    const files = {};
    examplesOf(page).forEach((xml, index) => {
      const folder = xml.includes('type="language"') ? "languages/" : "";
      files[xml.includes('type="pack"') ? "pack.xml" : `${folder}${index}.xml`] =
        /^<(file|scenes)/.test(xml) ? xml : mapOf(xml);
      for (const [, name] of xml.matchAll(/(?:src|file|night)="([^"]+)"/g)) {
        files[name] = name.endsWith(".obj")
          ? RECTANGLE_OBJ
          : name.endsWith(".wav")
          ? wav(0.01, sine(440))
          : name.endsWith(".glb")
          ? figure
          : name.endsWith(".webm")
          ? Uint8Array.fromHex("1a45dfa3")
          : png();
        if (name.endsWith(".lua")) files[name] = /```lua\n([^]*?)```/.exec(read(page))[1];
        if (name.endsWith(".html")) files[name] = /```html\n([^]*?)```/.exec(read(page))[1];
      }
    });
    deepStrictEqual(checkTimetable(await railwayOf(files)), []);
  });
}

Deno.test("every link in the manual leads to a file, and to a heading in it", () => {
  const anchorsOf = (page) =>
    Array.from(
      read(page).matchAll(/^#+ (.*)/gm),
      ([, title]) => title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    Array.from(read(page).replace(/```.*?```/gs, "").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g))
      .filter(
        ([, file, anchor]) => {
          const target = file ? join(dirname(page), file) : page;
          return !existsSync(join(PRODUCT_FOLDER, target)) ||
            (anchor && !anchorsOf(target).includes(anchor));
        },
      ).map(([link]) => `${page}: ${link}`)
  );
  deepStrictEqual(broken, []);
});

Deno.test("the script reference has every function and event as the game declares it", () => {
  const page = read("docs/scripts.md").replace(/\s+/g, " ");
  const entries = [
    ...Object.entries(SCRIPT_FUNCTIONS).map(([name, { help }]) =>
      `\`${signatureOf(name)}\` ${help}`
    ),
    ...SCRIPT_EVENTS.map((name) => `\`on_${name}\``),
  ];
  deepStrictEqual(entries.filter((entry) => !page.includes(entry)), []);
});

Deno.test("every source file and folder that the pages for programmers name is there", () => {
  const present = globSync(
    "{geometry,packs,sim,runtime,importers,render,audio,ui,host,content,tests}/**",
    {
      cwd: PRODUCT_FOLDER,
    },
  ).map((path) => `/${path.replaceAll("\\", "/")}`);
  const named = ["architecture", "decisions"].flatMap((page) =>
    Array.from(
      read(`docs/${page}.md`).matchAll(/`([\w/]+(?:\.tsx?|(?=\/`)))\/?`/g),
      ([, path]) => path,
    )
  );
  ok(named.length > 80, "The names were not found");
  deepStrictEqual(named.filter((name) => !present.some((path) => path.endsWith(`/${name}`))), []);
});
