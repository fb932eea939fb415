import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { parseXml } from "../../packs/xml/parse_xml.ts";
import { cli, spawnCli } from "../support/cli.ts";
import { assertClose } from "../support/close.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { serviceThrough, shuttles, straight, train } from "../support/xml.ts";
import { scripted } from "../support/scripts.ts";

const LINE = {
  "line.xml": mapOf(straight(900) + train() + serviceThrough(["main", 100], ["main", 800])),
};

Deno.test("check prints the line and a caret, and with --json the same as data", async () => {
  using pack = folderOf({ "maps/a.xml": mapOf('  <entity><position x="1" y="high"/></entity>') });
  const [plain, json] = await Promise.all([
    cli("check", pack.path),
    cli("check", pack.path, "--json"),
  ]);
  const message = 'Bad y of <position>: expected a length, found "high"';
  deepStrictEqual(plain.out.split("\n").slice(0, 3), [
    `maps/a.xml:2:27: error: ${message}`,
    ' 2 |   <entity><position x="1" y="high"/></entity>',
    "   |                           ^^^^^^^^",
  ]);
  deepStrictEqual(json.json(), {
    ok: false,
    diagnostics: [{ severity: "error", file: "maps/a.xml", line: 2, column: 27, message }],
  });
  deepStrictEqual([plain.code, json.code], [1, 1]);
});

Deno.test("a warning fails only a strict check, and a lone file is read without its neighbours", async () => {
  using pack = folderOf({ "odd.xml": mapOf("<entty/>"), "broken.xml": "<file" });
  const results = await Promise.all(
    [[], ["--strict"]].map((flags) => cli("check", join(pack.path, "odd.xml"), ...flags)),
  );
  deepStrictEqual(results.map(({ code }) => code), [0, 1]);
});

Deno.test("inspect samples a rail, and takes a distance past the end as the end", async () => {
  using pack = folderOf(LINE);
  const { samples, rails, stations } =
    (await cli("inspect", pack.path, "--rail", "main", "--at", "10,5000", "--json")).json();
  assertClose(samples.flatMap(({ position }) => position), [0, 0, -10, 0, 0, -900], 1e-9);
  deepStrictEqual([rails, stations.length], [[{ name: "main", length: 900 }], 2]);
  const [{ at, position }] = stations[0].stops;
  assertClose(position, [0, 0, -at], 1e-6);
});

Deno.test("run follows a file of inputs, and traces the result", async () => {
  using pack = folderOf({
    ...LINE,
    "inputs.json": '\ufeff[{"after": 1, "control": "master", "value": 0.5}]',
  });
  const flags = [
    "run",
    pack.path,
    "--service",
    1,
    "--inputs",
    join(pack.path, "inputs.json"),
    "--until",
    5,
    "--every",
    1,
    "--json",
    "--trace",
  ];
  const [{ json }] = await Promise.all(
    ["t.jsonl", "t.csv"].map((name) => cli(...flags, join(pack.path, name))),
  );
  const rows = Deno.readTextFileSync(join(pack.path, "t.jsonl")).trim().split("\n").map((row) =>
    JSON.parse(row)
  );
  assertClose(rows.map(({ speed }) => speed), [0, 0, 0.5, 1, 1.5, 2], 1e-9);
  assertClose([json().services[0].distance, ...rows[5].bogies[0]], [4, 0, 0, -101], 1e-9);
  match(
    Deno.readTextFileSync(join(pack.path, "t.csv")),
    /^t,distance,speed,acceleration,limit,gradient,effort,brake,.*\n0,0,0,0,20,0,0,90000,/,
  );
});

Deno.test("bad input exits 1 and a wrong call 2, each with its reason and no stack trace", async () => {
  using pack = folderOf({
    ...LINE,
    "inputs.json": '[{"after": 0, "control": "master", "value": 3}]',
  });
  const calls = [
    [1, /Did you mean "lantern-line"/, "check", "lantern-lime"],
    [1, /No service is named "7"/, "run", pack.path, "--service", 7],
    [
      1,
      /entry 1 .* from -1 to 1 for master, found 3/,
      "run",
      pack.path,
      "--service",
      1,
      "--inputs",
      join(pack.path, "inputs.json"),
    ],
    [
      1,
      /Cannot write the trace/,
      "run",
      pack.path,
      "--service",
      1,
      "--trace",
      join(pack.path, "no", "t.csv"),
    ],
    [2, /--trace needs --service/, "run", pack.path, "--trace", "t.csv"],
    [2, /Expected a number/, "run", pack.path, "--until", "soon"],
    [2, /unknown option '--loud'/, "check", pack.path, "--loud"],
  ];
  for (const [status, pattern, ...args] of calls) {
    const { code, err } = await spawnCli(...args);
    match(err, pattern);
    equal(code, status);
    ok(!/\n\s+at /.test(err));
  }
});

Deno.test("with --json, a pack's errors are still one document", async () => {
  using pack = folderOf({ "a.xml": "<file" });
  const { code, json } = await cli("run", pack.path, "--json");
  deepStrictEqual([code, json().ok, json().diagnostics.length], [1, false, 1]);
});

Deno.test("each command has its own help", async () => {
  for (const command of ["play", "check", "inspect", "run"]) {
    match((await cli(command, "--help")).out, new RegExp(`^Usage: thirdrail ${command}`));
  }
});

Deno.test("play says so when its port is taken", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { code, err } = await spawnCli("play", "--no-open", "--port", listener.addr.port);
  match(err, new RegExp(`port ${listener.addr.port}: another program is using it`));
  equal(code, 1);
});

Deno.test("run goes flat out, tables its sections, and plots them with names kept as text", async () => {
  using pack = folderOf({ "line.xml": LINE["line.xml"].replaceAll("S1", "&lt;b&gt; &amp; Co") });
  const plot = join(pack.path, "run.svg");
  const flags = ["run", pack.path, "--service", 1, "--driver", "flat-out", "--braking", 1];
  const [plain, json, wrong] = await Promise.all([
    cli(...flags, "--plot", plot),
    cli(...flags, "--json"),
    cli("run", pack.path, "--service", 1, "--braking", 1),
  ]);
  const [{ distance, time, topSpeed, drawn }] = json.json().services[0].sections;
  assertClose([distance, time, topSpeed, drawn / 1e6], [700, 55, 20, 18], 0.15);
  match(plain.out, /S0 – <b> & Co +700 +55\.\d +46 +72 +5\.0/);
  const svg = Deno.readTextFileSync(plot);
  ok(
    parseXml(svg).faults.length === 0 && svg.includes("&#60;b&#62; &#38; Co") && !/NaN/.test(svg),
  );
  equal(wrong.code, 2);
});

Deno.test("run resumes and replays to the same result, also from its very end, and refuses a torn file by name", async () => {
  using pack = folderOf({ "line.xml": mapOf(shuttles()) });
  const [save, replay] = ["a.save", "a.replay"].map((name) => join(pack.path, name));
  const run = async (...flags) =>
    (await cli("run", pack.path, "--service", "up-0802", "--json", ...flags)).json();
  const whole = await run("--record", replay, "--save", save);
  const [ended, replayed, sought] = await Promise.all([
    run("--resume", save),
    run("--replay", replay),
    run("--replay", replay, "--from", 9999),
  ]);
  for (const result of [ended, replayed, sought]) deepStrictEqual(result, whole);

  const torn = pack.write("torn.save", Deno.readTextFileSync(save).slice(0, 99));
  const { code, err } = await cli("run", pack.path, "--resume", torn);
  deepStrictEqual([code, /torn\.save: it is torn/.test(err), Deno.statSync(torn).size], [
    1,
    true,
    99,
  ]);
});

Deno.test("a scripted run has the same hash whatever its folder is called, and its script's line ends", async () => {
  const lua = "state.a = math.random()\nfunction on_tick() state.b = math.random() end\n";
  using one = folderOf(scripted(lua));
  using other = folderOf(scripted(lua.replaceAll("\n", "\r\n")));
  const [a, b] = await Promise.all(
    [one, other].map(({ path }) => spawnCli("run", path, "--until", 5, "--json")),
  );
  match(a.json().hash, /^\w+$/);
  equal(a.json().hash, b.json().hash);
});

Deno.test("help, the version and a mistyped command load none of the engine", async () => {
  using folder = folderOf({});
  const calls = [["--help"], ["--version"], ["run", "--help"], ["chekc", "x"], ["pack", "instal"]];
  const unbundled = { entry: "host/main.ts", env: { DENO_COVERAGE_DIR: folder.path } };
  const results = await Promise.all(calls.map((call) => spawnCli(unbundled, ...call)));
  deepStrictEqual(results.map(({ code }) => code), [0, 0, 0, 2, 2]);
  match(results[3].err, /Did you mean "check"/);
  const loaded = Array.from(
    Deno.readDirSync(folder.path),
    ({ name }) => JSON.parse(Deno.readTextFileSync(join(folder.path, name))).url,
  );
  ok(loaded.some((url) => url.endsWith("/host/commands/main.ts")));
  deepStrictEqual(loaded.filter((url) => /\/(sim|geometry|packs\/(schema|xml))\//.test(url)), []);
});
