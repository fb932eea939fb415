import { openGame } from "../browser/session.ts";
import { launchUnwatched } from "./launch_unwatched.ts";
import { longRoute, ROUTE_M } from "./long_route.ts";
import { median, report } from "./measure.ts";
import { pageMemory } from "./page_memory.ts";
import { timeScript } from "./time_script.ts";
import { watchFrames } from "./watch_frames.ts";

const STEP_M = 250;
const SAMPLE_M = 5000;
const TIMED_M = 2500;
const SPEED_UP = 4;

function openCab(pack, before) {
  return openGame({
    launch: launchUnwatched,
    width: 320,
    height: 200,
    pack,
    query: "?view=cab&driver=auto&quality=medium",
    isBlind: true,
    before,
  });
}

/** From asking a new server for the page, so it includes reading and checking the pack. */
async function toCabS(pack) {
  let startMs;
  await using game = await openCab(pack, () => startMs = performance.now());
  await game.hold();
  return (performance.now() - startMs) / 1000;
}

async function ride(pack) {
  await using game = await openCab(pack);
  const { page } = game;
  const session = await page.context().newCDPSession(page);
  const samples = [];
  await game.hold();
  const { shaders } = await page.evaluate(() => thirdrail.stats());
  for (let atM = STEP_M; atM < ROUTE_M - SAMPLE_M / 4; atM += STEP_M) {
    await page.evaluate((atM) => thirdrail.runTo(atM), atM);
    if (atM % SAMPLE_M !== SAMPLE_M / 2) continue;
    await session.send("HeapProfiler.collectGarbage");
    samples.push({ ...await pageMemory(page), ...await page.evaluate(() => thirdrail.stats()) });
  }
  const row = (key, unit = 1) => samples.map((sample) => Math.round(sample[key] / unit)).join(", ");
  report("The page's process each 5 km, in MB", row("pageBytes", 1e6), "flat");
  report("The graphics process", row("graphicsBytes", 1e6), "flat");
  report("Triangles on the card, in MB", row("batchBytes", 2 ** 20), "192");
  report("Pictures on the card, in MB", row("pictureBytes", 2 ** 20), "256");
  report("Draw calls", row("drawCalls"), "150");
  report("Shaders compiled after loading", String(samples.at(-1).shaders - shaders), "0");
}

/** At four times the speed of life, so that each frame has that much more to stream. */
async function timeFrames(pack) {
  await using game = await openCab(pack, (page) => page.addInitScript(watchFrames, SPEED_UP));
  await game.hold();
  await game.page.evaluate(() => thirdrail.runTo(300));
  const endTrace = await timeScript(game.page);
  await game.page.evaluate(async (toM) => {
    watch.isRiding = true;
    thirdrail.hold(false);
    while (thirdrail.state().train.distance < toM) {
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
    thirdrail.hold();
    watch.isRiding = false;
  }, TIMED_M);
  const timesMs = (await endTrace()).sort((a, b) => a - b);
  report(
    `Script in a frame, of ${timesMs.length}: median, 99th, worst`,
    [0.5, 0.99, 1].map((share) => timesMs[Math.floor((timesMs.length - 1) * share)].toFixed(1))
      .join(", "),
    "no hitch, in ms",
  );
}

export async function benchStreaming() {
  using route = longRoute();
  const flagship = [];
  const long = [];
  for (let run = 0; run < 3; run++) {
    flagship.push(await toCabS("lantern-line"));
    long.push(await toCabS(route.path));
  }
  report(
    `To the cab (${median(long).toFixed(1)} s), against the Lantern line (${
      median(flagship).toFixed(1)
    } s)`,
    `${(median(long) / median(flagship)).toFixed(2)} times`,
    "2",
  );
  await ride(route.path);
  await timeFrames(route.path);
}
