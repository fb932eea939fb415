import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PRODUCT_FOLDER } from "../../host/product.ts";
import { StudioFolder } from "../../host/studio/studio_folder.ts";
import { attributeOf } from "../../packs/edit/mod.ts";
import { english } from "../../packs/mod.ts";
import { ADDITIONS } from "../../ui/tools/studio/adding/additions.ts";
import { Changes } from "../../ui/tools/studio/adding/changes.ts";
import { removalOf } from "../../ui/tools/studio/adding/removal_of.ts";
import { PackBuild } from "../../ui/tools/studio/project/pack_build.ts";
import { cli, startCli } from "../support/cli.ts";
import { folderOf, mapOf } from "../support/packs.ts";

const MANIFEST =
  `<file type="pack" id="mine" version="1.0.0"><requires id="metro-kit"/><requires id="metro-stock"/></file>`;

function saveOne(studio, path, text, version) {
  const { isSaved, files } = studio.save([{ path, text, version }]);
  return { isSaved, file: files[0] };
}

Deno.test("the studio saves only over what it read, and keeps a byte-order mark", async () => {
  using folder = folderOf({ "a.xml": `\uFEFF${mapOf("")}` });
  const studio = new StudioFolder(folder.path);
  const [{ version }] = (await studio.project(undefined, {})).files;
  const first = saveOne(studio, "a.xml", "one", version);
  deepStrictEqual([first.isSaved, [...Deno.readFileSync(join(folder.path, "a.xml"))].length], [
    true,
    6,
  ]);
  folder.write("a.xml", "theirs");
  for (const stale of [first.file.version, ""]) {
    const { isSaved, file } = saveOne(studio, "a.xml", "two", stale);
    deepStrictEqual([isSaved, file.text], [false, "theirs"]);
  }
  const made = saveOne(studio, "new/b.lua", "print(1)", "");
  ok(made.isSaved && saveOne(studio, "new/b.lua", undefined, made.file.version).isSaved);
  ok(!existsSync(join(folder.path, "new/b.lua")));
  Deno.chmodSync(join(folder.path, "a.xml"), 0o444);
  throws(
    () => saveOne(studio, "a.xml", "three", saveOne(studio, "a.xml", "", "").file.version),
    /read-only/,
  );
  deepStrictEqual(Array.from(Deno.readDirSync(folder.path), ({ name }) => name).sort(), [
    "a.xml",
    "new",
  ]);
});

Deno.test("an edit of several files is saved whole or not at all", async () => {
  using folder = folderOf({ "a.xml": "a", "b.xml": "b" });
  const studio = new StudioFolder(folder.path);
  const [a, b] = (await studio.project(undefined, {})).files;
  const changes = [{ ...a, text: "A" }, { ...b, text: "B" }];
  ok(!studio.save([...changes, { path: "new/c.xml", text: "C", version: "stale" }]).isSaved);
  Deno.chmodSync(join(folder.path, "b.xml"), 0o444);
  throws(() => studio.save(changes), /b\.xml.*read-only/);
  equal(Deno.readTextFileSync(join(folder.path, "a.xml")), "a");
  deepStrictEqual(readdirSync(folder.path).sort(), ["a.xml", "b.xml"]);
});

Deno.test("of two studios that save one file at the same moment, one is told, and nothing is left behind", async () => {
  using folder = folderOf({ "a.xml": mapOf("") });
  await using one = startCli("studio", folder.path, "--port", 0, "--no-open");
  await using other = startCli("studio", folder.path, "--port", 0, "--no-open");
  const origins = (await Promise.all([one.firstLine, other.firstLine])).map((line) =>
    /http:[/\d.:]+\d/.exec(line)[0]
  );
  let { version } = (await (await fetch(`${origins[0]}/project.json`)).json()).files[0];
  let lost = 0;
  for (let round = 0; round < 60; round++) {
    const answers = await Promise.all(origins.map(async (origin) => {
      const request = {
        method: "PUT",
        headers: { origin },
        body: mapOf(`<!-- ${origin} ${round} -->`),
      };
      return await (await fetch(`${origin}/files?path=a.xml&version=${version}`, request)).json();
    }));
    const text = Deno.readTextFileSync(join(folder.path, "a.xml"));
    const saved = answers.filter(({ isSaved }) => isSaved);
    if (saved.length !== 1 || saved[0].text !== text) lost++;
    version = answers.find((answer) => answer.text === text).version;
  }
  equal(lost, 0);
  deepStrictEqual(readdirSync(folder.path), ["a.xml"]);
});

async function openForRemovals(path) {
  const studio = new StudioFolder(path);
  const project = await studio.project(undefined, {});
  deepStrictEqual(project.diagnostics, []);
  const build = new PackBuild(project, project.packs);
  return async (key, name) => {
    const located = build.all(key).find(({ element }) => attributeOf(element, "name") === name);
    const { texts, report } = removalOf(build, located);
    const errors = await studio.errorsFrom(Array.from(texts, ([path, text]) => ({ path, text })));
    return { texts, report, errors: errors.map(({ message }) => english(message)) };
  };
}

const BRANCH = `<file type="map">
  <material name="paint"><diffuse r="1"/></material>
  <entity><model><sphere><radius value="1"/><material use="mine:paint"/></sphere></model></entity>
  <track>
    <alignment name="main">
      <straight length="100"/>
      <straight length="1900"/>
    </alignment>
    <alignment name="spur"><start rail="main" at="300"/><curve radius="300" turn="left" length="400"/></alignment>
  </track>
  <buffer rail="main" at="1995"/>
  <buffer rail="spur" at="395"/>
  <station name="A"><stop rail="main" at="200"/></station>
  <station name="B"><stop name="1" rail="main" at="700"/> <stop rail="main" at="900"/></station>
  <station name="C"><stop rail="main" at="1500"/></station>
  <station name="D"><stop rail="spur" at="300"/></station>
  <service name="down" consist="metro-stock:five-car" depart="8:00">
    <call station="A"/>
    <call station="B" stop="1"/>
    <call station="C"/>
  </service>
  <service name="off" consist="metro-stock:five-car" depart="9:00"><call station="A"/> <call station="D"/></service>
  <scenario name="first" service="off"/>
</file>
`;

Deno.test("what is removed takes with it whatever names it, and nothing else", async () => {
  using folder = folderOf({ "pack.xml": MANIFEST, "a.xml": BRANCH });
  const remove = await openForRemovals(folder.path);
  const without = (pattern) => BRANCH.split(/^/m).filter((line) => !pattern.test(line)).join("");
  const CASES = [
    ["station", "B", without(/"B"/)],
    ["station", "D", without(/"D"|"off"/)],
    ["service", "off", without(/"off"/)],
    ["alignment", "spur", without(/"spur"|"off"/)],
    ["stop", "1", BRANCH.replace(/<stop name.*?> /, "").replace(' stop="1"', "")],
    ["material", "paint", without(/name="paint"/).replace('<material use="mine:paint"/>', "")],
    ["straight", undefined, without(/"100"/).replace("1995", "1895")],
  ];
  for (const [key, name, expected] of CASES) {
    const { texts, errors } = await remove(key, name);
    deepStrictEqual([texts.get("a.xml"), errors], [expected, []]);
  }
  match(
    (await remove("stop", undefined)).report,
    /^Removed station A.*service off.*scenario first/,
  );
});

Deno.test("any station of the line that ships can be removed", async () => {
  const remove = await openForRemovals(join(PRODUCT_FOLDER, "content/lantern-line"));
  for (const name of ["Saltmarket", "Foundry", "Lantern Hill", "Lantern Hill siding"]) {
    const { texts, errors } = await remove("station", name);
    // Without a place to turn, the timetable needs more trains, which is for the author to settle.
    deepStrictEqual(errors.filter((error) => !error.startsWith("Too few roads")), [], name);
    ok(!texts.get("timetable.xml").includes(`"${name}"`));
  }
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
    throws(() => saveOne(studio, path, "x", ""), /Cannot write/, path);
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
    return new PackBuild(project, project.packs);
  };
  const steps = [["Straight", 0], ["Curve left", 0], ["Straight", 0], ["Station", 590], [
    "Station",
    0,
  ], ["Station", 350]];
  for (
    const [label, atM] of [
      ...steps,
      ...ADDITIONS.slice(3).filter(({ label }) => label.key !== "Station").map((
        { label },
      ) => [label.key, 250]),
    ]
  ) {
    const build = await read();
    const addition = ADDITIONS.find((each) => each.label.key === label);
    const beside = build.world.track.rails[0] && { rail: 0, atM, rightM: 5, upM: 0 };
    const changes = new Changes(build);
    addition.add({
      build,
      cursor: { point: [50, 0, 0], beside, direction: "forward" },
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
