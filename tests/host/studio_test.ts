import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { StudioFolder } from "../../host/studio/studio_folder.ts";
import { ADDITIONS } from "../../ui/studio/adding/additions.ts";
import { Changes } from "../../ui/studio/adding/changes.ts";
import { Build } from "../../ui/studio/project/build.ts";
import { cli } from "../support/cli.ts";
import { folderOf, mapOf } from "../support/packs.ts";

const MANIFEST =
  `<file type="pack" id="mine" version="1.0.0"><requires id="metro-kit"/><requires id="metro-stock"/></file>`;

Deno.test("the studio saves only over what it read, and keeps a byte-order mark", async () => {
  using folder = folderOf({ "a.xml": `\uFEFF${mapOf("")}` });
  const studio = new StudioFolder(folder.path);
  const [{ version }] = (await studio.project(undefined, {})).files;
  const first = studio.save("a.xml", "one", version);
  deepStrictEqual([first.isSaved, [...Deno.readFileSync(join(folder.path, "a.xml"))].length], [
    true,
    6,
  ]);
  folder.write("a.xml", "theirs");
  for (const stale of [first.file.version, ""]) {
    const { isSaved, file } = studio.save("a.xml", "two", stale);
    deepStrictEqual([isSaved, file.text], [false, "theirs"]);
  }
  const made = studio.save("new/b.lua", "print(1)", "");
  ok(made.isSaved && studio.save("new/b.lua", undefined, made.file.version).isSaved);
  ok(!existsSync(join(folder.path, "new/b.lua")));
  Deno.chmodSync(join(folder.path, "a.xml"), 0o444);
  throws(
    () => studio.save("a.xml", "three", studio.save("a.xml", "", "").file.version),
    /read-only/,
  );
  deepStrictEqual(Array.from(Deno.readDirSync(folder.path), ({ name }) => name).sort(), [
    "a.xml",
    "new",
  ]);
});

Deno.test("the studio writes nothing outside its folder", () => {
  using outer = folderOf({ "pack/a.xml": "", "other/b.xml": "safe" });
  Deno.symlinkSync(join(outer.path, "other"), join(outer.path, "pack/link"));
  Deno.symlinkSync(join(outer.path, "other/b.xml"), join(outer.path, "pack/b.xml"));
  const studio = new StudioFolder(join(outer.path, "pack"));
  for (
    const path of [
      "../c.xml",
      "/c.xml",
      "..\\c.xml",
      "link/c.xml",
      "link/deep/c.xml",
      "b.xml",
      ".git/c.xml",
      "run.sh",
    ]
  ) {
    throws(() => studio.save(path, "x", ""), /Cannot write/, path);
  }
  deepStrictEqual(Array.from(Deno.readDirSync(join(outer.path, "other")), ({ name }) => name), [
    "b.xml",
  ]);
  ok(!existsSync(join(outer.path, "c.xml")));
});

Deno.test("from nothing, every addition leaves a pack with no problem, and the line can be driven", async () => {
  using folder = folderOf({ "pack.xml": MANIFEST });
  const studio = new StudioFolder(folder.path);
  const read = async () => {
    const project = await studio.project(undefined, {});
    deepStrictEqual(project.diagnostics.map(({ message }) => message), []);
    return new Build(project, project.packs);
  };
  const steps = [["Straight", 0], ["Curve left", 0], ["Straight", 0], ["Station", 590], [
    "Station",
    0,
  ], ["Station", 350]];
  for (
    const [label, atM] of [
      ...steps,
      ...ADDITIONS.slice(3).filter(({ label }) => label !== "Station").map((
        { label },
      ) => [label, 250]),
    ]
  ) {
    const [build, addition] = [await read(), ADDITIONS.find((each) => each.label === label)];
    const beside = build.world.track.rails[0] && { rail: 0, atM, rightM: 5, upM: 0 };
    const changes = new Changes(build);
    addition.add({
      build,
      here: { point: [50, 0, 0], beside, direction: "forward" },
      name: "",
      use: addition.choices?.(build)[0],
    }, changes);
    const { texts, selects } = changes.edit("");
    for (const [path, text] of texts) folder.write(path, text);
    ok((await read()).at(selects.path, selects.from), `${label} selects nothing`);
  }
  const [{ finished, stops }] = (await cli("run", folder.path, "--json")).json().services;
  deepStrictEqual([finished, stops.map(({ station }) => station)], [true, [
    "Station 2",
    "Station 3",
    "Station 1",
  ]]);
});

Deno.test("studio and view say what is wrong with what they are given", async () => {
  using folder = folderOf({ "a.xml": "<file" });
  const answers = await Promise.all([
    cli("studio", join(folder.path, "a.xml")),
    cli("studio", "lantern-line"),
    cli("view", join(folder.path, "no.glb")),
    cli("view", join(folder.path, "a.xml")),
  ]);
  [/is a file/, /copy .*lantern-line/, /no folder, file or pack/, /a\.xml:1/].forEach(
    (pattern, index) => {
      equal(answers[index].code, 1);
      match(answers[index].err, pattern);
    },
  );
});
