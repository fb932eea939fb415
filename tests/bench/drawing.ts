import { percentile } from "../../ui/kit/live/percentile.ts";
import { launchChromium } from "../browser/chromium.ts";
import { openGame } from "../browser/session.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { median, report } from "./measure.ts";
import { pageMemory } from "./page_memory.ts";
import { timeScript } from "./time_script.ts";
import { watchFrames } from "./watch_frames.ts";

/** With rasterising off only its shape matters, and the browser spends less on showing a small one. */
const SMALL = { width: 320, height: 180 };
const LINE_M = 7480;
const SAMPLE_M = 100;
/** The timed ride goes this many times as fast as life, so each frame has that much more to stream. */
const SPEED_UP = 4;

async function openRide(service) {
  const game = await openGame({
    launch: launchChromium,
    ...SMALL,
    query: `?service=${service}&driver=auto&quality=medium`,
    before: (page) => page.addInitScript(watchFrames, SPEED_UP),
  });
  await game.hold();
  return game;
}

/** Each sample is the most of a few frames that follow one another. What is renewed only on the move is left to `timeRide`. */
async function countBothWays() {
  const samples = [];
  let links = 0;
  for (const service of ["N-0800", "S-0800"]) {
    await using game = await openRide(service);
    const taken = await game.page.evaluate(async ([lineM, sampleM]) => {
      const samples = [];
      const linksBefore = watch.links;
      for (let atM = 0; atM < lineM; atM += sampleM) {
        await thirdrail.runTo(atM);
        const most = { atM, calls: 0, triangles: 0 };
        for (let frame = 0; frame < 3; frame++) {
          watch.calls = watch.triangles = 0;
          thirdrail.draw(0.1);
          for (const key of ["calls", "triangles"]) most[key] = Math.max(most[key], watch[key]);
        }
        samples.push(most);
      }
      return { samples, links: watch.links - linksBefore };
    }, [LINE_M, SAMPLE_M]);
    samples.push(...taken.samples.map((sample) => ({ ...sample, service })));
    links += taken.links;
  }
  for (
    const [key, what, target] of [["calls", "draw calls", "200"], [
      "triangles",
      "triangles",
      "700,000",
    ]]
  ) {
    const most = samples.reduce((most, sample) => sample[key] > most[key] ? sample : most);
    report(
      `The most ${what}, of ${samples.length} samples (${most.service}, ${most.atM} m)`,
      most[key].toLocaleString("en"),
      target,
    );
  }
  report("Shaders compiled after loading", String(links), "0");
}

async function timeRide() {
  await using game = await openRide("N-0800");
  const endTrace = await timeScript(game.page);
  let pageBytes;
  await game.page.exposeFunction("endOfRide", async () => {
    ({ pageBytes } = await pageMemory(game.page));
  });
  const { frames, before, after, cabMs } = await game.page.evaluate(async (lineM) => {
    const places = [thirdrail.state().player.position];
    const countsAt = async ([x, y, z]) => {
      await thirdrail.lookFrom([x, y, z], [x, y, z - 1]);
      await thirdrail.advance(0);
      const { geometries, textures } = thirdrail.stats();
      return `${geometries}, ${textures}`;
    };
    const before = await countsAt(places[0]);
    dispatchEvent(new KeyboardEvent("keydown", { code: "Digit1", key: "1" }));
    Object.assign(watch, { isRiding: true, scriptMs: 0, calls: 0, triangles: 0 });
    const cabBeforeMs = thirdrail.stats().cabMs;
    thirdrail.hold(false);
    while (thirdrail.state().train.distance < lineM - 1) {
      await new Promise((resolve) => setTimeout(resolve, 2000));
      places.unshift(thirdrail.state().player.position);
    }
    thirdrail.hold();
    watch.isRiding = false;
    await endOfRide();
    const cabMs = thirdrail.stats().cabMs - cabBeforeMs;
    let after;
    for (const place of places) after = await countsAt(place);
    return { frames: watch.frames, before, after, cabMs };
  }, LINE_M);
  const most = (key, share) => percentile(frames.map((frame) => frame[key]), share);
  for (
    const [clock, timesMs] of [["processor time", await endTrace()], [
      "wall clock",
      frames.map(({ scriptMs }) => scriptMs),
    ]]
  ) {
    const highMs = percentile(timesMs, 0.99);
    report(
      `Script in a frame, of ${timesMs.length}, by ${clock}: the median`,
      `${median(timesMs).toFixed(1)} ms`,
      "3 ms",
    );
    report("  the 99th percentile", `${highMs.toFixed(1)} ms`);
  }
  report(
    "The page's process at the end of the ride",
    `${Math.round(pageBytes / 1e6)} MB`,
    "500 MB",
  );
  for (const [what, share] of [["the 99th percentile", 0.99], ["the most", 1]]) {
    report(
      `Draw calls and triangles in them: ${what}`,
      `${most("calls", share)}, ${most("triangles", share)}`,
      "200, 700,000",
    );
  }
  report(
    "Of a frame's script, the HUD and the cab: the mean",
    `${(cabMs / frames.length).toFixed(2)} ms`,
    "0.5 ms",
  );
  report("Geometries and textures after a round trip", after, before);
}

/** Every 8 km has eight stations, half in tube and half in a town. */
function lineOf(blocks) {
  const places = Array.from({ length: 8 * blocks }, (_, index) => 300 + index * 1000);
  const bend = (turn) =>
    `<straight length="500"/><curve radius="900" turn="${turn}" length="500"/>`;
  const scenery = Array.from({ length: blocks }, (_, block) => {
    const stretch = (fromM, toM) =>
      `rail="main" from="${block * 8000 + fromM}" to="${block * 8000 + toM}"`;
    return `<scenery use="metro-kit:tube" ${stretch(0, 4000)} fill="true"/>
      <scenery use="metro-kit:ground" ${stretch(4000, 8000)}/>
      <district use="metro-kit:midtown" ${stretch(4000, 8000)} reach="600"/>`;
  });
  return folderOf({
    "pack.xml":
      `<file type="pack" id="long" version="1.0.0"><requires id="metro-kit"/><requires id="metro-stock"/></file>`,
    "map.xml": mapOf(
      `<track><alignment name="main">${
        (bend("left") + bend("right")).repeat(4 * blocks)
      }</alignment></track>
      <terrain><material use="metro-kit:grass"/></terrain> <signals rail="main" every="260"/>
      <scenery use="metro-kit:conductor-rail" rail="main"/> ${scenery.join("\n")}
      ${
        places.map((atM, index) =>
          `<station name="Stop ${index}"><stop rail="main" at="${atM}" side="right"/></station>
        <scenery use="metro-kit:${
            index % 8 < 4 ? "vault-hall" : "canopy-halt"
          }" station="Stop ${index}"/>`
        ).join("\n")
      }
      <service name="1" consist="metro-stock:five-car" depart="8:00">
        ${places.map((_, index) => `<call station="Stop ${index}"/>`).join("")}
      </service>`,
    ),
  });
}

/** From asking for the page to its first picture; and what the browser's processes then hold, on Linux. */
async function firstFrame(blocks) {
  using pack = lineOf(blocks);
  let startMs;
  await using game = await openGame({
    launch: launchChromium,
    width: 320,
    height: 200,
    pack: pack.path,
    query: "?view=cab&quality=medium",
    before: () => startMs = performance.now(),
  });
  await game.hold();
  const timeMs = performance.now() - startMs;
  const { pageBytes, graphicsBytes } = await pageMemory(game.page);
  return { timeMs, bytes: pageBytes + graphicsBytes };
}

async function compareLengths() {
  const short = [];
  const long = [];
  for (let run = 0; run < 3; run++) {
    short.push(await firstFrame(1));
    long.push(await firstFrame(10));
  }
  for (
    const [key, what, unit, size] of [["timeMs", "time to the first frame", "s", 1000], [
      "bytes",
      "memory",
      "GB",
      1e9,
    ]]
  ) {
    const [few, many] = [short, long].map((runs) => median(runs.map((run) => run[key])) / size);
    report(
      `80 km against 8 km (${few.toFixed(2)} ${unit}): ${what}`,
      `${(many / few).toFixed(2)} times`,
      "2",
    );
  }
}

export const DRAWING_BENCHMARKS = {
  counts: countBothWays,
  ride: timeRide,
  length: compareLengths,
};
