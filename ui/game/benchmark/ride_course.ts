import type { CameraMode, PassCost } from "../../../render/mod.ts";
import type { PlaySetup } from "../../../sim/mod.ts";
import { beginRun } from "../../kit/live/begin_run.ts";
import type { LiveWorld } from "../../kit/live/live_world.ts";
import type { TimedLeg } from "./describe_benchmark.ts";

/** One for each leg. A leg starts each minute of the ride, until that ends. */
const CAMERAS: readonly CameraMode[] = [
  "cab",
  "cab",
  "seat",
  "cab",
  "chase",
  "cab",
  "cab",
  "chase",
  "cab",
  "cab",
];
const LEG_EVERY_S = 60;

/** A leg is timed for this long, and for at least this many frames, after some that settle it. */
const LEG_MS = 3000;
const LEAST_FRAMES = 5;
const SETTLING_FRAMES = 2;

/** With no train to ride, the camera turns on the spot. */
const TURN_RAD_PER_MS = 2 * Math.PI / LEG_MS;

function timeLeg(
  { quality, loop, viewport, camera, simulation }: LiveWorld,
  atS: number,
): Promise<TimedLeg> {
  const { promise, resolve } = Promise.withResolvers<TimedLeg>();
  const leg: TimedLeg = {
    atS,
    camera: camera.rig.mode,
    framesMs: [],
    passes: [],
    calls: 0,
    triangles: 0,
  };
  let frames = 0;
  let timedMs = 0;
  const watcher = {
    onPasses(passes: readonly PassCost[]): void {
      if (frames > SETTLING_FRAMES) leg.passes.push(passes);
    },
    onFrame(elapsedMs: number): void {
      if (++frames <= SETTLING_FRAMES) return;
      const { drawCalls, triangles } = viewport.view.stats;
      leg.calls = Math.max(leg.calls, drawCalls);
      leg.triangles = Math.max(leg.triangles, triangles);
      leg.framesMs.push(elapsedMs);
      timedMs += elapsedMs;
      if (!simulation.train) camera.rig.turn(elapsedMs * TURN_RAD_PER_MS, 0);
      if (timedMs < LEG_MS || leg.framesMs.length < LEAST_FRAMES) return;
      quality.watchers.delete(watcher);
      loop.isHeld = true;
      resolve(leg);
    },
  };
  quality.watchers.add(watcher);
  loop.isHeld = false;
  return promise;
}

/**
 * Rides the service of `setup`, at the full step of its tier, and times the
 * same stretches of it on any machine. `onLeg` is told the share done as each is about to be timed.
 */
export async function rideCourse(
  live: LiveWorld,
  setup: PlaySetup,
  onLeg: (share: number) => void,
): Promise<TimedLeg[]> {
  const { simulation, camera, stepper, quality, viewport } = live;
  const nowS = (): number => simulation.frame.peek()!.after.timeS;
  const legs: TimedLeg[] = [];
  quality.isFixed = true;
  await beginRun(live, { from: setup, cameraMode: "cab" });
  const startS = nowS();
  for (const [index, mode] of CAMERAS.entries()) {
    const atS = index * LEG_EVERY_S;
    await stepper.simulate(Math.max(0, startS + atS - nowS()));
    if (index > 0 && (!simulation.train || simulation.frame.peek()!.after.cab?.finished)) break;
    if (simulation.train) camera.setMode(camera.has(mode) ? mode : "cab");
    await stepper.prepare();
    viewport.view.cut();
    onLeg(index / CAMERAS.length);
    legs.push(await timeLeg(live, atS));
  }
  return legs;
}
