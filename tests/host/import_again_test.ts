import { deepStrictEqual, equal, ok, rejects, throws } from "node:assert";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { installImport } from "../../host/import/install_import.ts";
import { mergeEdits } from "../../host/import/merge_edits.ts";
import { writePack } from "../../host/import/write_pack.ts";
import { splitBody } from "../../host/server/split_body.ts";
import { installedFolder } from "../../host/store/home_folder.ts";
import { jobOf } from "../../host/store/job.ts";
import { english } from "../../packs/mod.ts";
import { homeOf } from "../support/home.ts";
import { folderOf } from "../support/packs.ts";

const textOf = (...lines) => `${lines.join("\n")}\n`;
const built = (files) => ({ files: new Map(Object.entries(files)), summary: { id: "town" } });
const mapOf = (...names) =>
  textOf('<file type="map">', ...names.map((name) => `<entity name="${name}"/>`), "</file>");

Deno.test("mergeEdits() makes edits to other lines than the data changed, wherever they have moved", () => {
  const change = fc.constantFrom("none", "none", "replace", "remove", "insert");
  const rows = fc.array(fc.tuple(change, fc.boolean()), { minLength: 1, maxLength: 12 });
  const changed = (line, kind, by) =>
    ({
      none: [line],
      replace: [`${line} ${by}`],
      remove: [],
      insert: [line, `after ${line} ${by}`],
    })[kind];
  fc.assert(
    fc.property(rows, (changes) => {
      const version = (...authors) =>
        textOf(...changes.flatMap(([kind, isUsers], index) => {
          const by = isUsers ? "user" : "data";
          return [
            ...changed(`row ${index}`, authors.includes(by) ? kind : "none", by),
            `end ${index}`,
          ];
        }));
      equal(mergeEdits(version(), version("user"), version("data")), version("user", "data"));
    }),
    { seed: 24 },
  );
});

Deno.test("mergeEdits() keeps Windows line ends, and gives up where both changed a line or its place is in doubt", () => {
  equal(mergeEdits("a\nb\nc\n", "A\r\nb\r\nc", "a\nb\nC\n"), "A\r\nb\r\nC\r\n");
  equal(mergeEdits("a\nb\nc\n", "a\nB\nc\n", "a\nbee\nc\n"), undefined);
  equal(mergeEdits("one\nx\ntwo\nx\n", "one\nx\ntwo\nX\n", "one\nx\n"), undefined);
});

Deno.test("importing again carries edits over, and removes only what nobody touched", () => {
  using pack = folderOf({});
  const read = (name) => Deno.readTextFileSync(join(pack.path, name));
  const first = {
    "a.xml": mapOf("p", "q"),
    "b.xml": mapOf("r"),
    "c.xml": mapOf("s"),
    "old.xml": "",
  };
  writePack(built(first), pack.path);
  pack.write("a.xml", mapOf("mine", "p", "q"));
  pack.write("b.xml", "all mine");
  pack.write("own.xml", "own");
  Deno.removeSync(join(pack.path, "c.xml"));

  const second = { "a.xml": mapOf("p", "new"), "b.xml": mapOf("r"), "c.xml": mapOf("t") };
  deepStrictEqual(writePack(built(second), pack.path).map(english), [
    "Your edits to a.xml are carried over",
    "b.xml stays as you left it",
    "c.xml stays deleted",
  ]);
  deepStrictEqual(["a.xml", "b.xml", "own.xml"].map(read), [
    mapOf("mine", "p", "new"),
    "all mine",
    "own",
  ]);
  ok(!existsSync(join(pack.path, "old.xml")) && !existsSync(join(pack.path, "c.xml")));

  writePack(built({ ...second, "a.xml": mapOf("p", "newer") }), pack.path);
  equal(read("a.xml"), mapOf("mine", "p", "newer"));
});

Deno.test("an edit that does not fit stops the import, or with force is set aside, each time", () => {
  using pack = folderOf({});
  const read = (name) => Deno.readTextFileSync(join(pack.path, name));
  writePack(built({ "a.xml": mapOf("p"), "b.xml": "one", "gone.xml": "x" }), pack.path);
  pack.write("a.xml", mapOf("mine"));
  pack.write("gone.xml", "edited");
  const second = built({ "a.xml": mapOf("q"), "b.xml": "two" });
  throws(() => writePack(second, pack.path), /Nothing was written: your edits to a.xml, gone.xml/);
  deepStrictEqual(["a.xml", "b.xml"].map(read), [mapOf("mine"), "one"]);

  writePack(second, pack.path, { force: true });
  pack.write("a.xml", mapOf("mine again"));
  writePack(built({ "a.xml": mapOf("r") }), pack.path, { force: true });
  deepStrictEqual(
    ["a.xml", "a.xml.edited", "a.xml.edited-2", "gone.xml.edited"].map(read),
    [mapOf("r"), mapOf("mine"), mapOf("mine again"), "edited"],
  );
});

Deno.test("an import that kept no originals is set aside whole, and what the user added stays", () => {
  using pack = folderOf({ "import.txt": "old", "city.xml": "old", "own.xml": "own" });
  const told = writePack(built({ "import.txt": "new" }), pack.path, { force: true });
  deepStrictEqual(told.map(english), [
    "import.txt was in the way, and is kept as import.txt.edited",
    "city.xml was in the way, and is kept as city.xml.edited",
  ]);
  deepStrictEqual(
    ["city.xml", "city.xml.edited", "own.xml"].map((name) => existsSync(join(pack.path, name))),
    [false, true, true],
  );
});

Deno.test("a city that is imported again in the game keeps the edits to its installed pack", async () => {
  using _home = homeOf();
  const install = async (...names) => {
    using scratch = folderOf({});
    const manifest = '<file type="pack" id="town" version="1.0.0" format="1"/>';
    await installImport(
      built({
        "pack.xml": manifest,
        "a.xml": mapOf(...names),
        "b.xml": mapOf("hut"),
        [`${names[1]}.xml`]: mapOf(),
      }),
      scratch.path,
      jobOf(),
    );
  };
  const path = (name) => join(installedFolder("town"), name);
  await install("p", "q");
  Deno.writeTextFileSync(path("a.xml"), mapOf("mine", "p", "q"));
  Deno.writeTextFileSync(path("own.xml"), mapOf("kiosk"));
  Deno.removeSync(path("b.xml"));
  await install("p", "new");
  await install("p", "q");
  ok(existsSync(path("q.xml")) && !existsSync(path("new.xml")) && !existsSync(path("b.xml")));
  await install("p", "newer");
  equal(Deno.readTextFileSync(path("a.xml")), mapOf("mine", "p", "newer"));
  equal(Deno.readTextFileSync(path("own.xml")), mapOf("kiosk"));
});

Deno.test("splitBody() parts files wherever the chunks end, and notices one that is cut short", async () => {
  const next = splitBody(
    ReadableStream.from([[1, 2, 3], [4], [5, 6]].map((bytes) => Uint8Array.from(bytes))),
  );
  const take = async (count) => (await Array.fromAsync(next(count))).flatMap((part) => [...part]);
  deepStrictEqual([await take(2), await take(0), await take(3)], [[1, 2], [], [3, 4, 5]]);
  await rejects(take(2), /cut short/);
});
