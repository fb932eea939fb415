import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { MOST_VOICES } from "../../audio/mod.ts";
import { assertClose } from "../support/close.ts";
import { pattern, scenesOf } from "../support/music.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import {
  between,
  largestStep,
  onsetsS,
  peakOf,
  RATE_HZ,
  rmsOf,
  sine,
  sizeAt,
  strongestHz,
  wav,
} from "../support/sound.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";
import { openOffline } from "./offline.ts";
import { openGame } from "./session.ts";

const STOPS = serviceThrough(["main", 100], ["main", 4900]);
const FLAT_OUT = { driver: "manual", commands: [[0, { control: "master", value: 1 }]] };
const packOf = (body, files) =>
  folderOf({ "line.xml": mapOf(straight(5000) + STOPS + body), ...files });

Deno.test("the shipped train: its motor's pitch follows its speed, its horn sounds, and nothing clips", async () => {
  await using page = await openOffline({ pack: "lantern-line" });
  const { mono, left, right, speedsKmh, voices, captions, warnings } = await page.ride({
    seconds: 16,
    volumes: { music: 1 },
    commands: [[14, { control: "horn", value: 1 }]],
  });
  for (const atS of [9, 10.5, 12]) {
    const wantedHz = 18.6 * speedsKmh[atS * 20];
    const foundHz = strongestHz(
      between(mono, atS - 0.05, atS + 0.2),
      Math.round(0.92 * wantedHz),
      Math.round(0.92 * wantedHz) + 120,
    );
    assertClose(foundHz / wantedHz, 1, 0.02, `the pitch at ${atS} s`);
  }
  ok(sizeAt(between(mono, 14.5, 15), 466) > 5 * sizeAt(between(mono, 13, 13.5), 466));
  ok(Math.max(peakOf(left), peakOf(right)) < 0.98 && rmsOf(mono) > 0.02);
  ok(voices.every(([sounding]) => sounding <= MOST_VOICES));
  deepStrictEqual([captions.map(([, text]) => text), warnings], [
    ["Next station: Glassworks."],
    [],
  ]);
});

Deno.test("each axle clicks as it meets each joint", async () => {
  const click =
    '<sound on="joint" range="100" inside="true"><voice wave="sine" pitch="2000" volume="0.3" release="0.01"/></sound>';
  const car = train({ cars: 1 }).replace(
    /<bogie offset="(-?7)"\/>/g,
    `<bogie offset="$1" wheelbase="2.5">${click}</bogie>`,
  );
  using pack = packOf(car);
  await using page = await openOffline({ pack: pack.path });
  const { mono, speedsKmh } = await page.ride({ ...FLAT_OUT, skipS: 25, seconds: 5 });
  assertClose(speedsKmh[50], 72, 0.1);
  const clicksS = onsetsS(mono, 0.4 * peakOf(mono), 0.05);
  const gapsS = clicksS.slice(1).map((atS, index) => atS - clicksS[index]);
  // At 20 m/s: a bogie's two axles, on to the next bogie, its axles, and the rest of the 25 m rail.
  const rhythmS = [2.5, 11.5, 2.5, 8.5].map((metres) => metres / 20);
  const first = gapsS.findIndex((gapS) => gapS > 0.5) + 3;
  assertClose(gapsS.slice(first, first + 8), [...rhythmS, ...rhythmS], 0.001, "the gaps");
});

Deno.test("a train that nobody has is quiet until it is coupled to, and its coupler is heard once", async () => {
  using pack = packOf(`${train({ cars: 1 })}
    <vehicle name="spare" use="car">
      <sound range="50"><voice wave="sine" pitch="500" volume="0.1"/></sound>
      <sound range="50" fire="CAR_COUPLED_FRONT"><voice wave="sine" pitch="2000" volume="0.4" hold="0.1" release="0.02"/></sound>
    </vehicle>
    <consist name="spare"><car use="spare"/></consist>
    <train name="spare" consist="spare" rail="main" at="100.5" direction="backward"/>`);
  await using page = await openOffline({ pack: pack.path });
  // At 1 m/s² the half metre takes a second.
  const { mono } = await page.ride({ ...FLAT_OUT, seconds: 2.5, camera: [5, 1, -105] });
  equal(peakOf(between(mono, 0, 0.9)), 0);
  const later = between(mono, 1.6, 2.4);
  ok(sizeAt(between(mono, 1, 1.3), 2000) > 10 * sizeAt(later, 2000));
  assertClose(strongestHz(later, 400, 2100), 500, 3);
});

Deno.test("a passing train falls in pitch and crosses from one ear to the other, with no click", async () => {
  using pack = packOf(
    train({
      cars: 1,
      inside: '<sound range="20"><voice wave="sine" pitch="1000" volume="0.2"/></sound>',
    }),
  );
  await using page = await openOffline({ pack: pack.path });
  const { mono, left, right } = await page.ride({
    ...FLAT_OUT,
    skipS: 25,
    seconds: 10,
    camera: [3, 1, -490],
  });
  const pitches = [[0.5, 1], [9, 9.5]].map((times) =>
    strongestHz(between(mono, ...times), 900, 1100)
  );
  assertClose(pitches, [1000 * 343 / 323, 1000 * 343 / 363], 3);
  ok(rmsOf(between(left, 4.8, 5.2)) > 1.1 * rmsOf(between(right, 4.8, 5.2)));
  ok(largestStep(left) < 1.05 * peakOf(left) * ((2 * Math.PI * 1062) / RATE_HZ));
});

Deno.test("a tube echoes and the open air does not, and the cab muffles what is outside it", async () => {
  const burst =
    '<sound fire="SPEED > 1" range="30"><voice wave="white" volume="0.3" hold="0.2" release="0.01"/></sound>';
  const tube = '<scenery rail="main" enclosed="true"/>';
  const hear = async (scenery, camera) => {
    using pack = packOf(train({ cars: 1, inside: burst }) + scenery);
    await using page = await openOffline({ pack: pack.path });
    const { mono } = await page.ride({ ...FLAT_OUT, seconds: 1.5, camera });
    const [startS] = onsetsS(mono, 0.01, 1);
    const body = between(mono, startS, startS + 0.2);
    return {
      echo: rmsOf(between(mono, startS + 0.3, startS + 0.5)) / rmsOf(body),
      treble: largestStep(body),
    };
  };
  const open = await hear("", "headOut");
  const tunnel = await hear(tube, "headOut");
  const cab = await hear("", "cab");
  ok(open.echo < 0.001 && tunnel.echo > 0.02, `${open.echo} and ${tunnel.echo}`);
  ok(cab.treble < 0.3 * open.treble, `${cab.treble} and ${open.treble}`);
});

Deno.test("of too many voices the quietest go", async () => {
  const tones = Array.from(
    { length: MOST_VOICES + 8 },
    (_, at) => `<voice wave="sine" pitch="${300 + 100 * at}" volume="${0.004 + at / 10_000}"/>`,
  );
  using pack = packOf(`${train()}<sound inside="true">${tones.join("")}</sound>`);
  await using page = await openOffline({ pack: pack.path });
  const { mono } = await page.ride({ seconds: 1, camera: [0, 9, 0] });
  const heard = tones.map((_, at) => sizeAt(between(mono, 0.5, 1), 300 + 100 * at) > 0.001);
  deepStrictEqual(heard, tones.map((_, at) => at >= 8));
});

Deno.test("no NaN, huge value or broken file reaches the speakers", async () => {
  const voices = [
    '<voice src="wild.wav"/><voice src="broken.wav"/>',
    '<voice wave="square" pitch="1e300 * TIME + 50" volume="1e12"/><voice wave="square" pitch="200" volume="1e12"/>',
    '<voice wave="white" pitch="-1" filter="lowpass" cutoff="1e9 * sin(TIME * 9000)" resonance="100" volume="9" smooth="0"/>',
  ];
  using pack = packOf(`${train()}<sound>${voices.join("")}</sound>`, {
    "wild.wav": wav(0.1, (timeS) => [NaN, 1e30, -Infinity][Math.round(timeS * 1000) % 3]),
    "broken.wav": wav(0.1, sine(440)).subarray(0, 20),
  });
  await using page = await openOffline({ pack: pack.path });
  const { left, right, warnings } = await page.ride({ seconds: 2, camera: [0, 9, 0] });
  ok([...left, ...right].every((sample) => Math.abs(sample) < 0.98));
  ok(rmsOf(between(left, 1.5, 2)) > 0.05);
  match(warnings.join(), /broken.wav cannot be decoded, so it is silent/);
});

Deno.test("music on its own: tails ring over the loop, and changes land on the bar line", async (test) => {
  const files = {
    // Four seconds of the pattern, and then one of tail at another pitch.
    "a.wav": wav(5, (timeS) => sine(timeS < 4 ? 400 : 1000)(timeS)),
    "b.wav": wav(1, () => 0.25),
    "ring.xml": scenesOf(pattern("a", { ways: { b: "X" }, volume: "100 - V" }), pattern("b")),
    "fade.xml": scenesOf(
      pattern("a", { ways: { b: "X" }, fade: 0.5 }),
      pattern("b", { tracks: '<track name="b" file="none.wav"/>' }),
    ),
  };
  await using page = await openOffline({}, files);
  const perform = (file, seconds, calls, updateS) =>
    page.perform({
      address: `own/${file}`,
      seconds,
      calls: [[0, "play", "ride"], ...calls],
      updateS,
    });
  const sizes = ({ left }, atS) =>
    [400, 1000].map((hz) => sizeAt(between(left, atS, atS + 0.1), hz));

  await test.step("a tail overlaps the next start, even if the page stalls", async () => {
    const played = await perform("ring.xml", 5.5, [], 1.9);
    assertClose(
      [3.5, 4.5, 5.3].flatMap((atS) => sizes(played, atS)),
      [0.2, 0, 0.2, 0.2, 0.2, 0],
      0.005,
    );
  });
  await test.step("a change is within a millisecond of the bar line, and the old track plays out", async () => {
    const changed = await perform("ring.xml", 3, [[0.77, "set", "X", 1]]);
    const plain = await perform("ring.xml", 3, []);
    const [[firstS], [secondS]] = [
      plain.left,
      changed.left.map((sample, at) => sample - plain.left[at]),
    ].map((samples) => onsetsS(samples, 0.001, 9));
    assertClose(secondS - firstS, 2, 0.0001);
    assertClose(sizes(changed, 2.5), [0.2, 0], 0.005);
  });
  await test.step("a change that is taken back is not heard", async () => {
    const played = await perform("fade.xml", 4.6, [[0.5, "set", "X", 1], [1.5, "set", "X", 0]]);
    assertClose([3.5, 4.4].flatMap((atS) => sizes(played, atS)), [0.2, 0, 0.2, 0.2], 0.005);
  });
  await test.step("a fade takes its bars, and a missing file is a warning and silence", async () => {
    const played = await perform("fade.xml", 4, [[0.5, "set", "X", 1]]);
    assertClose([1.5, 2.48, 3.2].map((atS) => sizes(played, atS)[0]), [0.2, 0.1, 0], 0.005);
    match(played.warnings.join(), /none.wav cannot be fetched/);
  });
  await test.step("a volume follows at once and a stop cuts at once, with no click", async () => {
    const played = await perform("ring.xml", 2, [[0.5006, "set", "V", 50], [1.2006, "stopAll"]]);
    assertClose([0.6, 1.25].map((atS) => sizes(played, atS)[0]), [0.1, 0], 0.002);
    ok(largestStep(played.left) < 1.1 * 0.2 * ((2 * Math.PI * 400) / RATE_HZ));
  });
});

const HEARD_LINE = train({
  inside:
    '<sound><voice wave="sine" pitch="200" volume="0.1"/></sound><announcement on="next" text="&lt;b>Next&lt;/b> {STATION}"/>',
}) +
  '<music scene="ride"/>';
const SCORE = {
  "m.xml": scenesOf(pattern("a", { ways: { b: "SPEED > 1" }, fade: 0 }), pattern("b")),
  "a.wav": wav(1, sine(300)),
  "b.wav": wav(1, sine(500)),
};
const SMALL = { width: 320, height: 240, bypassCSP: true, query: "?view=cab&quality=low" };

Deno.test("in the game, sound starts at the first key, follows the train and the pause, and keeps its volumes", async () => {
  using pack = packOf(HEARD_LINE, SCORE);
  await using game = await openGame({ isUnseen: true, ...SMALL, pack: pack.path });
  const { page } = game;
  const until = (test) => page.waitForFunction(`(${test})(thirdrail.sound())`);
  await game.ready();
  await game.press("w", 4);
  await until(({ state, voices, music }) =>
    state === "running" && voices === 3 && Object.values(music)[0] === "b"
  );
  await page.locator("[data-field=caption]").getByText("<b>Next</b> S1").waitFor();
  await game.press("Escape");
  await until(({ state }) => state === "suspended");
  await game.click("Settings");
  await until(({ state }) => state === "running");
  await page.getByLabel("Music").fill("0");
  await until(({ music }) => Object.keys(music).length === 0);
  await page.reload();
  await game.ready();
  await game.press("Escape");
  await game.click("Settings");
  equal(await page.getByLabel("Music").inputValue(), "0");
  deepStrictEqual(game.errors, []);
});

Deno.test("with no audio the game runs, and still has its captions", async () => {
  using pack = packOf(HEARD_LINE, SCORE);
  await using game = await openGame({ isUnseen: true, ...SMALL, pack: pack.path, isDeaf: true });
  await game.ready();
  await game.press("w", 4);
  await game.page.locator("[data-field=caption]").getByText("S1").waitFor();
  equal(await game.page.evaluate(() => thirdrail.sound().state), "none");
  deepStrictEqual(game.errors, []);
});

Deno.test("Ogg Vorbis, Opus and FLAC come out whole, to the sample, in a browser that reads no Ogg", async () => {
  // A quarter of a second at 48 kHz, with 400 Hz on the left and 600 Hz on the right, from Xiph's own encoders.
  const files = Object.fromEntries(
    ["vorbis.ogg", "opus.ogg", "flac.ogg"].map((
      name,
    ) => [name, Deno.readFileSync(new URL(`../audio/recordings/${name}`, import.meta.url))]),
  );
  files["cut.ogg"] = files["vorbis.ogg"].slice(0, 300);
  await using game = await openOffline({}, files);
  const { sounds, warnings } = await game.page.evaluate(
    (names) => offline.decodeWithoutOgg(names),
    Object.keys(files).toReversed(),
  );
  deepStrictEqual(warnings, ["The sound cut.ogg cannot be decoded, so it is silent"]);
  deepStrictEqual(sounds.flat().map(({ length }) => length), Array(6).fill(RATE_HZ / 4));
  sounds.flat().forEach((samples, order) => {
    const wave = sine(order % 2 === 0 ? 400 : 600, 0.25);
    const stray = rmsOf(samples.map((sample, at) => sample - wave(at / RATE_HZ)));
    ok(stray < 0.01, `Channel ${order} is out by ${stray}`);
  });
});

Deno.test("a bell on an entity rings once a train is coming near", async () => {
  using pack = packOf(`${train()}<entity rail="main" at="200" offset="4">
    <sound volume="TRAIN_DISTANCE &lt; 92"><voice wave="sine" pitch="700" volume="0.3"/></sound></entity>`);
  await using page = await openOffline({ pack: pack.path });
  // It has run 8 m after 4 s.
  const { mono } = await page.ride({ ...FLAT_OUT, seconds: 6, camera: [5, 0, -200] });
  const [before, after] = [2, 5].map((atS) => sizeAt(between(mono, atS, atS + 0.8), 700));
  ok(before < 1e-4 && after > 0.01, `${before}, ${after}`);
});
