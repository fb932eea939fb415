import { deepStrictEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { WorldSource } from "../../../host/server/world_source.ts";
import { rarOf, sevenZipOf } from "../../support/archives.ts";
import { cli } from "../../support/cli.ts";
import { homeOf } from "../../support/home.ts";
import {
  FERRY_DOWNLOAD,
  RAILCAR,
  renamed,
  SHED,
  shortRoute,
} from "../../support/openbve_download.ts";
import { serveFolder } from "../../support/store.ts";
import { zipOf } from "../../support/zip.ts";

const DAY = "Railway/Route/Ferry/Day.csv";
const NIGHT = "Railway/Route/Ferry/Night.csv";
const under = (folder, files) => renamed(files, (path) => `${folder}/${path}`);
const only = (pattern) => renamed(FERRY_DOWNLOAD, (path) => pattern.test(path) && path);

/** A working folder of these files, with a home of its own. */
function workWith(files) {
  const work = homeOf(files, "home");
  const run = (...args) => cli({ cwd: work.path }, ...args);
  async function succeed(...args) {
    const result = await run(...args);
    equal(result.code, 0, result.err);
    return result;
  }
  return {
    ...work,
    run,
    succeed,
    json: async (...args) => (await succeed(...args, "--json")).json(),
    text: (path) => readFileSync(join(work.path, path), "utf8"),
    has: (path) => existsSync(join(work.path, path)),
    tree: (folder) =>
      globSync("**", { cwd: join(work.path, folder) }).sort()
        .map((path) => [path, join(work.path, folder, path)])
        .map(([path, file]) => [path, statSync(file).isFile() && readFileSync(file, "base64")]),
    installed: async () =>
      (await run("pack", "list", "--json")).json().packs.filter(({ builtIn }) => !builtIn)
        .map(({ id }) => id),
  };
}

Deno.test("a download becomes a pack that drives, the same from a folder as from an archive, and is left alone", async () => {
  using work = workWith({ ...under("Ferry", FERRY_DOWNLOAD), "Ferry.rar": rarOf(FERRY_DOWNLOAD) });
  const before = work.tree("Ferry");
  const report = await work.json("import", "openbve", "Ferry", "-o", "a");
  deepStrictEqual([report.id, report.title, report.size, report.notes], [
    "bve-ferry-day",
    "Ferry: Day",
    "2 stations, 0.5 km",
    [],
  ]);
  equal(report.converted.find(({ what }) => what === "Stations").count, 2);
  await work.succeed("check", "a", "--drive");
  await work.succeed("import", "openbve", "Ferry.rar", "-o", "b");
  deepStrictEqual(work.tree("b"), work.tree("a"));
  deepStrictEqual(work.tree("Ferry"), before);
  ok(work.has("a/picture.png"));
});

Deno.test("the authors' words travel with the pack, and build and export show them", async () => {
  using work = workWith({
    ...under("Ferry", FERRY_DOWNLOAD),
    "Ferry/Railway/Object/Shore/Licence.pdf": "%PDF",
    "Ferry/Railway/Object/Unused/Readme.txt": "Of other objects",
  });
  await work.succeed("import", "openbve", "Ferry", "-o", "pack");
  doesNotMatch(work.text("pack/credits.txt"), /other objects/);
  for (const command of [["pack", "build", "pack"], ["export", "pack", "-o", "site"]]) {
    match((await work.succeed(...command)).out, /by Ada Quill\nLicence: Its authors'[^]*not sell/);
  }
  match(work.text("site/credits/bve-ferry-day.txt"), /Do not sell/);
  equal(work.text("site/credits/bve-ferry-day/licence.pdf"), "%PDF");
});

Deno.test("several routes are listed until one is chosen, by its file or the end of its path", async () => {
  using work = workWith(under("in", { ...FERRY_DOWNLOAD, [NIGHT]: shortRoute({ first: "Owl" }) }));
  const { routes, trains } = await work.json("import", "openbve", "in");
  deepStrictEqual([...routes, ...trains].map(({ path }) => path), [DAY, NIGHT, "Train/Railcar"]);
  const undecided = await work.run("import", "openbve", "in", "-o", "out");
  match(undecided.err, /Ferry\/Day.csv[^]*Ferry\/Night.csv[^]*--route/);
  deepStrictEqual([undecided.code, work.has("out")], [1, false]);
  match((await work.run("import", "openbve", "in", "--route", "Nigt.csv")).err, /Night.csv/);
  for (const args of [["in", "--route", "ferry\\NIGHT"], [`in/${NIGHT}`]]) {
    const { id, notes } = await work.json("import", "openbve", ...args, "-o", "out", "--force");
    deepStrictEqual([id, notes], ["bve-ferry-night", []]);
  }
});

Deno.test("a missing object pack and a missing train are named, and mended by giving them too", async () => {
  using work = workWith({
    "route.zip": zipOf(only(/Route/)),
    "Shore.zip": zipOf({ "Shed.b3d": SHED }),
    "Unit/train.dat": RAILCAR,
  });
  const { out } = await work.succeed("import", "openbve", "route.zip", "-o", "out");
  match(out, /asks for the train Railcar[^]*object pack Shore is missing \(1 file: Shed.b3d\)/);
  match(work.text("out/import.txt"), /Shed.b3d, named in Railway\/Route\/Ferry\/Day.csv:6/);
  match(work.text("out/pack.xml"), /No licence file came with it/);
  await work.succeed("check", "out", "--drive");
  const whole = ["route.zip", "Shore.zip", "--train", "Unit", "-o", "out", "--force"];
  deepStrictEqual((await work.json("import", "openbve", ...whole)).notes, []);
  match((await work.run("import", "openbve", "Shore.zip", "-o", "no")).err, /holds no OpenBVE/);
});

Deno.test("an object pack that was installed alone, or with a route, serves later routes", async () => {
  const files = {
    ...under("route", only(/Route|Train/)),
    "Shore.zip": zipOf({ "Shed.b3d": SHED }),
  };
  for (const first of [["Shore.zip"], ["route", "Shore.zip"]]) {
    using work = workWith(files);
    const notes = async () => (await work.json("pack", "install", "route")).reports[0].notes;
    match((await notes()).join(), /object pack Shore is missing/);
    await work.succeed("pack", "install", ...first);
    deepStrictEqual(await notes(), []);
    match((await work.json("import", "openbve", "route", "-o", "out")).notes.join(), /Shore/);
  }
});

Deno.test("a narrow-gauge route with no train drives with a built-in one", async () => {
  using work = workWith({ "Day.csv": shortRoute({ head: "Route.Gauge 1067" }) });
  const { approximated } = await work.json("import", "openbve", "Day.csv", "-o", "out");
  ok(approximated.some(({ what }) => /gauge of 1067 mm/.test(what)));
  await work.succeed("check", "out", "--drive");
});

Deno.test("--force takes away what the last import wrote, and keeps the user's files", async () => {
  using work = workWith(under("in", FERRY_DOWNLOAD));
  await work.succeed("import", "openbve", "in", "-o", "out");
  work.write("out/notes.txt", "mine");
  const train = ["import", "openbve", "in/Train/Railcar", "-o"];
  match((await work.run(...train, "out")).err, /not empty/);
  await work.succeed(...train, "out", "--force");
  deepStrictEqual(["out/route", "out/train", "out/notes.txt"].map(work.has), [false, true, true]);
  match((await work.run(...train, "in", "--force")).err, /is in it/);
});

Deno.test({
  name: "nothing is read from outside the download, by a path or by a link",
  ignore: Deno.build.os === "windows",
  async fn() {
    const head = "Structure.FreeObj(1) ..\\..\\Beside.b3d\n200, Track.FreeObj 0;1";
    using work = workWith({
      [`in/${DAY}`]: shortRoute({ head }),
      "in/Railway/Object/Shore/Other.txt": "",
      "in/Beside.b3d": SHED,
      "in/Readme.txt": "Not of this route",
    });
    const link = join(work.path, "in/Railway/Object/Shore/Shed.b3d");
    Deno.symlinkSync(join(work.path, "in/Beside.b3d"), link);
    const { missing } = await work.json("import", "openbve", `in/${DAY}`, "-o", "out");
    deepStrictEqual(missing.flatMap(({ files }) => files.map(({ path }) => path)).sort(), [
      "Beside.b3d",
      "Railway/Object/Shore/Shed.b3d",
    ]);
    doesNotMatch(work.text("out/credits.txt"), /Not of this route/);
    work.write(`in/${DAY}`, shortRoute({ head: "$Include(..\\..\\..\\..\\far.txt)" }));
    const { notes } = await work.json("import", "openbve", "in", "-o", "far");
    ok(notes.includes("The download lacks 1 file: far.txt"), notes.join());
  },
});

Deno.test("pack install takes every route and train that it can, and installing again replaces them", async () => {
  const files = {
    ...FERRY_DOWNLOAD,
    [NIGHT]: shortRoute({ first: "Owl" }),
    "Railway/Route/Ferry/Loop.csv": `${shortRoute()}$Include(Loop.csv)`,
  };
  using work = workWith({ "Ferry.zip": zipOf(files) });
  const all = ["bve-ferry-day", "bve-ferry-night", "bve-train-railcar"];
  match((await work.json("pack", "install", "Ferry.zip")).refused.join(), /^Loop.csv/);
  deepStrictEqual(await work.installed(), all);

  work.write("Ferry.zip", zipOf({ ...files, [DAY]: shortRoute({ first: "Pier" }) }));
  await work.succeed("pack", "install", "Ferry.zip", "--route", "Day");
  equal((await work.json("inspect", "bve-ferry-day")).stations[0].name, "Pier");
  deepStrictEqual([await work.installed(), work.has("home/kept")], [all, false]);
});

Deno.test("a download whose one route is refused installs nothing, not even its train", async () => {
  const looped = { ...FERRY_DOWNLOAD, [DAY]: `${shortRoute()}$Include(Day.csv)` };
  using work = workWith({ "Ferry.zip": zipOf(looped) });
  const { code, err } = await work.run("pack", "install", "Ferry.zip");
  match(err, /Day.csv/);
  deepStrictEqual([code, await work.installed()], [1, []]);
});

Deno.test("a route has the train of an OpenBVE package that was installed before it, from an address", async () => {
  const facts = "<Name>Railcar</Name><Author>Bo Lind</Author><PackageType>Train</PackageType>";
  const train = {
    "Package.xml": `<openBVE><Package>${facts}</Package></openBVE>`,
    "Railcar/train.dat": RAILCAR,
  };
  const parts = { "route.zip": zipOf(only(/Route/)), "objects.zip": zipOf(only(/Object/)) };
  using work = workWith({
    "site/train.zip": await sevenZipOf(train, "-tzip", "-mm=LZMA"),
    "Ferry.zip": zipOf({ ...parts, "Readme.txt": "Ask first." }),
  });
  await using site = serveFolder(join(work.path, "site"));
  await work.succeed("pack", "install", `${site.address}train.zip`);
  const { reports: [{ notes }] } = await work.json("pack", "install", "Ferry.zip");
  const { author, requiredBy } = await work.json("pack", "info", "bve-train-railcar");
  deepStrictEqual([notes, author, requiredBy], [[], "Bo Lind", ["bve-ferry-day"]]);
  match(work.text("home/packs/bve-ferry-day/credits.txt"), /Ask first/);
});

Deno.test("an installed train is served whole on another line, with the HUD of its systems", async () => {
  using work = workWith({ "Railcar/train.dat": `${RAILCAR}#DEVICE\n0` });
  await work.succeed("pack", "install", "Railcar");
  await work.succeed("pack", "new", "mine");
  const worlds = new WorldSource(join(work.path, "mine"), () => {});
  const consist = "bve-train-railcar:train";
  await worlds.world("mine", consist);
  const { huds } = (await worlds.load("mine", consist)).railway.world.consists.get(consist);
  ok(huds.length > 0 && huds.every((file) => worlds.asset("mine", file)));
});

Deno.test("--force never writes among the download's own files", async () => {
  using work = workWith(under("in", { ...FERRY_DOWNLOAD, "Train/Railcar/credits.txt": "Bo" }));
  const before = work.tree("in");
  const { err } = await work.run("import", "openbve", "in", "-o", "in/Train/Railcar", "--force");
  match(err, /Train\/Railcar is in it/);
  deepStrictEqual(work.tree("in"), before);
});

Deno.test("a file that cannot be written fails the import, and is not reported as left out", async () => {
  using work = workWith({
    "Unit/train.dat": RAILCAR,
    "Unit/panel2.cfg": "[This]\n[Windscreen]\n[Windscreen]",
    "blocked/train/pictures/rain/drop.svg/mine.txt": "",
  });
  const { code, err } = await work.run("import", "openbve", "Unit", "-o", "blocked", "--force");
  match(err, /Cannot write .*drop.svg/);
  deepStrictEqual([code, work.has("blocked/pack.xml")], [1, false]);
  deepStrictEqual((await work.json("import", "openbve", "Unit", "-o", "out")).leftOut, []);
});

Deno.test("the user's own papers beside a lone route file stay out of its pack", async () => {
  using work = workWith({
    "Day.csv": shortRoute(),
    "Readme.txt": "Ask first.",
    "driving licence.pdf": "private",
    "給料.txt": "private",
  });
  await work.succeed("import", "openbve", "Day.csv", "-o", "out");
  match(work.text("out/credits.txt"), /Ask first/);
  doesNotMatch(work.text("out/credits.txt"), /private|driving/);
  equal(work.has("out/credits"), false);
});

Deno.test("a route whose train is broken has another, and one of a like name is told of", async () => {
  const broken = { ...FERRY_DOWNLOAD, "Train/Railcar/train.dat": "junk" };
  const similar = renamed(FERRY_DOWNLOAD, (path) => path.replace("Railcar", "Railcar 2"));
  using work = workWith({ ...under("a", broken), ...under("b", similar) });
  const noteOf = async (name) =>
    (await work.json("import", "openbve", name, "-o", `${name}2`)).notes[0];
  match(await noteOf("a"), /train.dat gives the train no power.*So the route has /);
  match(await noteOf("b"), /asks for the train Railcar, .* so it has Railcar 2/);
});

Deno.test("a folder of tables is not kept as a pack of objects, and one of CSV objects is", async () => {
  using work = workWith({ "tax/2020.csv": "1,2", "huts/hut.csv": "CreateMeshBuilder\nCube,1" });
  match((await work.run("pack", "install", "tax")).err, /holds no OpenBVE/);
  await work.succeed("pack", "install", "huts");
  work.write("other/huts/shed/shed.csv", "CreateMeshBuilder\nCube,1");
  await work.succeed("pack", "install", "other/huts");
  await work.succeed("pack", "install", "huts");
  const kept = [...Deno.readDirSync(join(work.path, "home/openbve-objects"))];
  deepStrictEqual(kept.map(({ name }) => name.split(" ")[0]), ["huts", "huts"]);
});
