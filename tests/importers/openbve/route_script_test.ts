import { deepStrictEqual, equal, notDeepStrictEqual, ok, throws } from "node:assert/strict";
import { scriptOf } from "../../support/openbve_route.ts";

const told = (text, options) =>
  scriptOf(text, options).commands.map(({ name, indices, args, positionM }) =>
    `${positionM} ${name}(${indices}) ${args.join("|")}`
  );

Deno.test("a command reads alike however it is spelled", () => {
  for (
    const text of [
      "With Track\n50, .Curve 400;90",
      "with track,,50,.curve(400; 90),;.Curve 1",
      "50,Track.Curve (400;90;) a remark",
      "With Track\n50 .CURVE 400 ; 90;",
      "With Track\n50\n.Curve(400;90",
      "With Track\n50, ;a bend, 25 metres long\n.Curve(400;90)",
    ]
  ) equal(told(text).at(-1), "50 track.curve(0) 400|90", text);
  for (
    const text of [
      "Structure.Pole(1;2).Load a b(3)\\c.x",
      "With Structure\n.pole (1; 2) a b(3)\\c.x;",
      "With Structure.Pole(1;2)\n.Load (a b(3)\\c.x)",
      "Structure. Pole(1;2).Load(a b(3)\\c.x)",
    ]
  ) deepStrictEqual(told(text), ["0 structure.pole(1,2) a b(3)\\c.x"], text);
  deepStrictEqual(told("Texture.Background(2).X 4\nSignal(3).Load a;b\n0,Track.Sta (貨)港;8"), [
    "0 texture.background.x(2) 4",
    "0 signal(3) a|b",
    "0 track.sta(0) (貨)港|8",
  ]);
});

Deno.test("an RW route gives the commands of its CSV twin", () => {
  const rw = `A line; to the sea\n[Route]\nComment = mail me@home\n[Object]\nBack(1) = sky.bmp
    [Cycle]\n2 = 0; 1\n[Signal]\n3 = a; b\n[Railway]\n25 @Curve(400, 9) @Signal(3) ; @Pitch(1)`;
  const csv = `Route.Comment mail me@home, Texture.Background(1) sky.bmp, Cycle.Ground(2) 0;1
    Signal(3) a;b, 25, Track.Curve 400;9, Track.Sig 3`;
  deepStrictEqual(told(rw, { name: "r.RW" }), told(csv));
  equal(scriptOf(rw, { name: "r.rw" }).preamble, "A line; to the sea");
});

Deno.test("positions and arguments are in the route's units", () => {
  const [limit] = scriptOf(
    "Options.UnitOfLength 1609.344; 20.1168\nOptions.UnitOfSpeed 1.609344\n1:40, Track.Limit 50mph;2",
  ).named("track.limit");
  equal(limit.positionM, 1.5 * 1609.344);
  equal(limit.speedKmh(0), 50 * 1.609344);
  equal(limit.lengthM(1), 2 * 20.1168);
});

Deno.test("times are hours, then minutes and seconds of up to two digits each", () => {
  const [sta] = scriptOf("Track.Sta 8;8.5;08.0530;24.021;8:05:30;x").commands;
  deepStrictEqual(sta.args.map((_, at) => sta.timeS(at)), [
    28800,
    29100,
    29130,
    86521,
    29130,
    undefined,
  ]);
});

Deno.test("directives nest, and only the branch that holds is read", () => {
  const text = `$Sub(1) = 0, $Sub(2) = 1$Chr(53)$Sub(1)\nWith Track
    $If($Sub(1)), $If(1), .Pitch 1, $Else(), .Pitch 2, $EndIf(), $Sub(2) = 9
    $ElseIf($Sub(2)), $Sub(2), .Pitch 3, $ElseIf(1), .Pitch 4, $Else(), .Pitch 5, $EndIf()
    $Chr(59) .Pitch 6, .Sta A$Chr(44) $5`;
  deepStrictEqual(told(text), ["150 track.pitch(0) 3", "150 track.sta(0) A, $5"]);
});

Deno.test("$Rnd and a weighted $Include follow the seed, and stay in their range", () => {
  const files = { "Route/a.txt": ".Turn 1", "Route/b.txt": ".Turn 2" };
  const text = "With Track\n" + ".Pitch $Rnd(3;5), $Include(a.txt;9;B.TXT;1)\n".repeat(300);
  const drawn = (seed, name) =>
    scriptOf(text, { files, seed }).named(name).map((command) => command.number(0));
  deepStrictEqual(drawn(1, "track.pitch"), drawn(1, "track.pitch"));
  notDeepStrictEqual(drawn(1, "track.pitch"), drawn(2, "track.pitch"));
  deepStrictEqual(new Set(drawn(1, "track.pitch")), new Set([3, 4, 5]));
  const seconds = drawn(1, "track.turn").filter((value) => value === 2).length;
  ok(seconds > 15 && seconds < 50, `${seconds} of 300`);
});

Deno.test("an $Include's offsets add up", () => {
  const files = {
    "Route/p/a.txt": "10, .Pitch 1, $Include(p\\b.txt:5)",
    "Route/p/b.txt": "1, .Pitch 2",
  };
  deepStrictEqual(told("With Track\n$Include(P\\a.txt:100)\n20, .Pitch 3", { files }), [
    "20 track.pitch(0) 3",
    "106 track.pitch(0) 2",
    "110 track.pitch(0) 1",
  ]);
});

Deno.test("a loop of includes and a huge expansion are refused at their line", () => {
  throws(() => scriptOf("\n$Include(r.csv)"), /r\.csv, line 2: the \$Include of .* is in a loop/);
  throws(
    () => scriptOf("$Sub(1) = xx\n" + "$Sub(1) = $Sub(1)$Sub(1)\n".repeat(40)),
    /line 1\d: a command passes the limit of 65,536 characters/,
  );
  const files = Object.fromEntries(
    [0, 1, 2, 3].map((
      level,
    ) => [
      `Route/${level}`,
      `$Include(${level + 1})\n`.repeat(level < 3 ? 1 : 0) + "1\n".repeat(3000),
    ]),
  );
  throws(() => scriptOf("$Include(0)\n".repeat(100), { files }), /limit of 1,000,000 commands/);
});

Deno.test("the words that follow a comma in a comment change nothing", () => {
  const script = scriptOf(`Signal(0) real.animated, Structure.Rail(0) real.b3d
    ;its first, signal 3 is home
    Structure.Rail(spare) other.b3d
    With Track
    0, .Curve 400, ;built in 2004, with thanks to Ada, [see readme] first
    25, .Pitch 3, ;end of the bridge, curve eases, stop here`);
  const written = (name) => script.named(name).map((command) => command.written);
  deepStrictEqual(
    ["signal", "structure.rail", "track.curve", "track.pitch", "track.stop"].map(written),
    [["real.animated"], ["real.b3d"], ["400"], ["3"], []],
  );
});

Deno.test("units hold for the commands before them, and a part may be left blank", () => {
  const [limit] = scriptOf(
    "3:100, Track.Limit 50\nOptions.UnitOfLength ;0.5\nOptions.UnitOfSpeed 2",
  ).named("track.limit");
  deepStrictEqual([limit.positionM, limit.speedKmh(0)], [50, 100]);
});

Deno.test("commas in an RW position, and spaces in a time, mean nothing", () => {
  const rw = "[Railway]\n25,@Pitch(1)\n1,050.5, @Sta(A, 8. 05)";
  const [pitch, sta] = scriptOf(rw, { name: "r.rw" }).commands;
  deepStrictEqual([pitch.positionM, sta.positionM, sta.timeS(1)], [25, 1050.5, 29100]);
});

Deno.test("a remark may follow a directive", () => {
  const text = "With Track\n$If(0) ;(old)\n.Pitch 1\n$EndIf ;old\n$Include(a(1).txt) ;trees (left)";
  deepStrictEqual(told(text, { files: { "Route/a(1).txt": ".Pitch 2" } }), ["0 track.pitch(0) 2"]);
});

Deno.test("directives that never close count towards the limit", () => {
  throws(() => scriptOf("$Chr(".repeat(13_000)), /limit of 200,000,000 characters/);
});
