import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { FarViews, FIRST_PLAYER, startPlay, stepSimulation, takeSnapshot } from "../../sim/mod.ts";
import { launchChromium } from "../browser/chromium.ts";
import { openGame } from "../browser/session.ts";
import { generatedCity } from "../support/generated_city.ts";
import { folderOf } from "../support/packs.ts";
import { median, report } from "./measure.ts";

const RUNS = Number(Deno.env.get("THIRDRAIL_RUNS") ?? 3);
const HOURS = [5, 8, 13, 18, 23];

/** Chooses the first run from an hour on, and drives it. */
function driveAt(page, hour) {
  return page.evaluate(async (hour) => {
    const times = document.querySelector('.play select[aria-label="Time"]');
    const first = [...times.options].findIndex(({ text }) => parseInt(text) >= hour);
    times.selectedIndex = first < 0 ? times.options.length - 1 : first;
    times.dispatchEvent(new Event("change", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve, 100));
    const startMs = performance.now();
    document.querySelector(".play .primary").click();
    await thirdrail.ready;
    thirdrail.hold();
    return (performance.now() - startMs) / 1000;
  }, hour);
}

/** With every draw call emptied: from asking for the page to the menu's view, and from Drive to the cab at each hour. */
async function timeStarts(pack) {
  let startMs;
  await using game = await openGame({
    launch: launchChromium,
    pack,
    query: "?quality=medium",
    width: 640,
    height: 600,
    isBlind: true,
    before: () => startMs = performance.now(),
  });
  const { page } = game;
  await page.locator("#viewport canvas").waitFor();
  const loadS = (performance.now() - startMs) / 1000;
  const drivesS = [];
  for (const hour of HOURS) {
    await game.click("Play");
    await page.getByLabel("Time", { exact: true }).waitFor();
    drivesS.push(await driveAt(page, hour));
    await game.press("Escape");
    await game.click("Main menu");
    await page.locator(".menu").waitFor();
    await page.waitForTimeout(4000);
  }
  return { loadS, driveS: median(drivesS), slowestS: Math.max(...drivesS) };
}

async function timeRunning(pack) {
  const { railway } = await loadWorld(await findPack(pack));
  const { name } = railway.world.services.find(({ departS, isEmpty }) =>
    !isEmpty && departS > 8.5 * 3600 && departS < 9 * 3600
  );
  const simulation = startPlay(railway, { service: name, driver: "auto" });
  const far = new FarViews();
  let tickMs = 0;
  let snapshotMs = 0;
  const frames = 6000;
  for (let frame = 0; frame < frames; frame++) {
    const startMs = performance.now();
    stepSimulation(simulation);
    stepSimulation(simulation);
    const steppedMs = performance.now();
    takeSnapshot(simulation, FIRST_PLAYER, undefined, undefined, far);
    tickMs += steppedMs - startMs;
    snapshotMs += performance.now() - steppedMs;
  }
  const what = `${simulation.state.trains.length} trains`;
  report(`The morning peak's ${what}`, `${Math.round(frames * 20 / tickMs)} times real time`);
  report("  a snapshot of them", `${(snapshotMs / frames).toFixed(2)} ms`);
}

/** `THIRDRAIL_CITY` names a pack to time in place of the generated one. */
export async function benchCity() {
  using folder = folderOf(generatedCity());
  const city = Deno.env.get("THIRDRAIL_CITY") ?? folder.path;
  const flagship = [];
  const own = [];
  for (let run = 0; run < RUNS; run++) {
    flagship.push(await timeStarts("lantern-line"));
    own.push(await timeStarts(city));
  }
  const labels = {
    driveS: "From Play to the cab",
    slowestS: "  at the slowest of five hours",
    loadS: "From the page to the menu's view",
  };
  for (const [key, label] of Object.entries(labels)) {
    const [ownS, flagshipS] = [own, flagship].map((runs) => median(runs.map((run) => run[key])));
    report(
      `${label} (${ownS.toFixed(1)} s; Lantern line ${flagshipS.toFixed(1)} s)`,
      `${(ownS / flagshipS).toFixed(1)} times`,
      "2",
    );
  }
  await timeRunning(city);
}
