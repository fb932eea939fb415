import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import { join } from "node:path";
import { DeskFiles } from "../../host/music/desk_files.ts";
import { parseOrder } from "../../host/music/parse_order.ts";
import { cli, startCli } from "../support/cli.ts";
import { pattern, scenesOf } from "../support/music.ts";
import { folderOf } from "../support/packs.ts";

const SCORE = scenesOf(
  pattern("a", { ways: { b: "SPEED > 40" }, fade: 1, volume: "80 - SPEED" }),
  pattern("b"),
);

Deno.test("music --dry-run runs its flags in order and then its input, and prints a line for each event", async () => {
  using folder = folderOf({ "m.xml": SCORE });
  const { code, out, err } = await startCli(
    "music",
    "--dry-run",
    "-l",
    join(folder.path, "m.xml"),
    "-s",
    "speed=10,5",
    "-p",
    "ride",
  )
    .finish("\ufeffwait 1\r\n\r\n# faster\r\nSET speed 50\r\nwait 2\r\nexit\r\nnonsense\r\n");
  const [a, b] = ["a", "b"].map((name) => ({ scene: "ride", pattern: name }));
  deepStrictEqual([code, out.trim().split("\n").map((line) => JSON.parse(line))], [0, [
    { t: 0, ...a, event: "pattern" },
    { t: 0, ...a, event: "start", track: "a", volume: 69.5 },
    { t: 1, ...a, event: "volume", track: "a", volume: 30 },
    { t: 2, ...a, event: "fade", track: "a", seconds: 2 },
    { t: 2, ...b, event: "pattern" },
    { t: 2, ...b, event: "start", track: "b", volume: 100 },
  ]]);
  match(err, /"a.wav" is not in the pack, so it is silent/);
});

Deno.test("music names the line of a wrong command, the place of a wrong file, and a wrong flag", async () => {
  using folder = folderOf({ "m.xml": SCORE, "bad.xml": SCORE.replace("> 40", "> > 40") });
  const dry = (file, input) =>
    startCli("music", "--dry-run", "-l", join(folder.path, file)).finish(input);
  const results = await Promise.all([
    dry("m.xml", "wait 1\nplay rid\n"),
    dry("bad.xml", ""),
    dry("none.xml", ""),
    cli("music", "-s", "SPEED"),
  ]);
  deepStrictEqual(results.map(({ code }) => code), [1, 1, 1, 2]);
  match(results[0].err, /Line 2 of the input: There is no scene named "rid". Did you mean "ride"/);
  match(results[1].err, /bad\.xml:3:[^]*fails at 8/);
  match(results[2].err, /Cannot read .*none\.xml: there is no such file/);
});

Deno.test("an order is refused unless it is whole", () => {
  deepStrictEqual(["set A=-1,5", 'load "a b.xml"', "play night ride"].map(parseOrder), [
    { kind: "set", name: "A", value: -1.5 },
    { kind: "load", file: "a b.xml" },
    { kind: "play", scene: "night ride" },
  ]);
  for (
    const line of [
      "wait",
      "wait -1",
      "wait 1e99",
      "wait 0x10",
      "set A",
      "set A NaN",
      "set 1 1",
      "exit now",
      "play",
    ]
  ) {
    throws(() => parseOrder(line), /Expected .*, found/, line);
  }
  throws(() => parseOrder("wiat 1"), /Did you mean "wait"/);
});

Deno.test("the desk writes only music files in its folder, as UTF-8, and never over a change made elsewhere", () => {
  const latin = new Uint8Array([
    ...new TextEncoder().encode('<?xml version="1.0" encoding="ISO-8859-1"?><scenes><!-- '),
    0xe9,
    ...new TextEncoder().encode(" --></scenes>"),
  ]);
  using folder = folderOf({ "in/m.xml": latin, "in/line.xml": '<file type="map"/>' });
  const files = new DeskFiles();
  const { id, text, version } = files.read(files.open(join(folder.path, "in/m.xml")));
  match(files.save(id, text, version).text, /encoding="UTF-8".*é/);
  equal(files.save(id, "stale", version), undefined);
  match(files.read(id).text, /é/);
  for (const name of ["../up", "a\\b", ".hidden", "", "line"]) {
    throws(() => files.openByName(name), /plain file name|not a music file/);
  }
  const made = files.get(files.openByName("R&B")).read();
  deepStrictEqual([made.diagnostics, made.scenes[0].name, files.list()], [[], "R&B", [
    "R&B.xml",
    "m.xml",
  ]]);
  ok(files.get(id).recording("0/line.xml") === undefined);
});
