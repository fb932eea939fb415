import { deepStrictEqual, equal, match } from "node:assert";
import { join } from "node:path";
import { BUILT_IN_FOLDER } from "../../host/product.ts";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { filesOf, riverFeed } from "../support/city.ts";
import { cli } from "../support/cli.ts";
import { homeOf } from "../support/home.ts";
import { scratchWith } from "./imported.ts";

Deno.test("import lists routes, writes a pack that passes check, and overwrites nothing unasked", async () => {
  await using feed = await scratchWith(filesOf(riverFeed()));
  await using output = await scratchWith({ "track.xml": "mine", "notes.txt": "mine too" });
  const run = (...more) => cli("import", "gtfs", feed.path, ...more);
  const read = (name) => Deno.readTextFile(join(output.path, name));
  deepStrictEqual((await run("--json")).json().routes, [
    { id: "R", ref: "7", name: "River, and beyond", mode: "metro", colour: "#0a84c1" },
  ]);
  equal((await run("--all")).code, 2);
  equal((await run("--all", "--route", "7", "-o", output.path)).code, 2);
  equal((await run("--route", "7", "-o", output.path, "--date", "2030-02-30")).code, 2);

  const refused = await run("--route", "7", "-o", output.path);
  match(refused.err, /is not empty.*--force/);
  deepStrictEqual([refused.code, await read("track.xml")], [1, "mine"]);

  const forced = await run(
    "--route",
    "7",
    "-o",
    output.path,
    "--force",
    "--license",
    "CC-BY-4.0",
    "--json",
  );
  deepStrictEqual([forced.json().id, forced.json().warnings], ["line-7-mill-heath", []]);
  equal(await read("notes.txt"), "mine too");
  equal(await read("track.xml.edited"), "mine");
  match(await read("import.txt"), /Taken from the data.*Guessed/s);
  match(await read("credits.txt"), /Licence: CC-BY-4.0/);
  equal((await cli("check", output.path, "--strict", "--drive")).code, 0);

  const write = (name, text) => Deno.writeTextFile(join(output.path, name), text);
  await write("pack.xml", (await read("pack.xml")).replace(/<title>.*</, "<title>Mine<"));
  await write("own.xml", '<file type="map"><signal rail="gone" at="5"/></file>');
  const { edits } = (await run("--all", "-o", output.path, "--license", "CC0-1.0", "--json"))
    .json();
  match(await read("pack.xml"), /<title>Mine<.*<license>CC0-1.0</s);
  match(edits.join("\n"), /edits to pack.xml are carried over\n.*needs mending/);
});

Deno.test("a line is built of the kit that is asked for, to that kit's sizes", async () => {
  const shipped = (name) => Deno.readTextFileSync(join(BUILT_IN_FOLDER, "metro-import", name));
  await using kit = await scratchWith({
    "pack.xml": shipped("pack.xml").replace("metro-import", "short-kit"),
    "kit.xml": shipped("kit.xml").replace('platform="102"', 'platform="64"')
      .replace('middle-cars="3" max-speed="80"', 'middle-cars="1" max-speed="60"'),
  });
  await using feed = await scratchWith(filesOf(riverFeed()));
  const line = join(feed.path, "line");
  using _home = homeOf();
  const run = () =>
    cli("import", "gtfs", feed.path, "--route", "7", "-o", line, "--kit", "short-kit");
  match((await run()).err, /No pack "short-kit" with a <kit> is installed/);
  equal((await cli("pack", "install", kit.path)).code, 0);
  equal((await run()).code, 0);

  const { stations, limits, services } = (await loadWorld(await findPack(line))).railway.world;
  const lengthsM = stations.flatMap(({ stops }) => stops.map(({ lengthM }) => lengthM));
  deepStrictEqual([...new Set(lengthsM)], [64]);
  equal(services[0].consist.cars.length, 3);
  equal(Math.round(3.6 * Math.max(...limits.map(({ speedMps }) => speedMps))), 60);
});
