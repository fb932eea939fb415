import { deepStrictEqual, equal } from "node:assert/strict";
import { cli } from "../support/cli.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { station, straight, train } from "../support/xml.ts";

const LINE = straight(4000) + train() + station("A", ["main", 100]) + station("B", ["main", 2000]) +
  station("C", ["main", 3000]) + station("D", ["main", 3900]);
const run = (name, from, to, attributes) =>
  `<service name="${name}" ${attributes}><call station="${from}"/><call station="${to}"/></service>`;

Deno.test("a save from before a pack gained its fleet has no train twice, and none works a service that is past", async () => {
  using folder = folderOf({
    "old/map.xml": mapOf(LINE + run("1", "A", "B", 'consist="train" depart="8:00"')),
    "new/map.xml": mapOf(
      `${LINE}<train name="t" consist="train" rail="main" at="100"/><train name="u" consist="train" rail="main" at="3000"/>` +
        run("1", "A", "B", 'train="t" depart="8:00" stable="true"') +
        run("2", "C", "D", 'train="u" depart="6:00" stable="true"'),
    ),
  });
  const cwd = { cwd: folder.path };
  const saved = await cli(
    cwd,
    "run",
    "old",
    "--service",
    "1",
    "--until",
    60,
    "--save",
    "save.json",
  );
  equal(saved.code, 0, saved.err);
  const { code, err, json } = await cli(cwd, "run", "new", "--resume", "save.json", "--json");
  equal(code, 0, err);
  const { trains, services } = json();
  deepStrictEqual(trains.map(({ at }) => Math.round(at)).sort(), [2000, 3900]);
  deepStrictEqual(services.map(({ finished }) => finished), [true, false]);
});
