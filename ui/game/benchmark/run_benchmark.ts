import type { PlaySetup } from "../../../sim/mod.ts";
import type { LiveWorld } from "../../kit/live/live_world.ts";
import { describeBenchmark } from "./describe_benchmark.ts";
import { rideCourse } from "./ride_course.ts";

/** Gives its report. */
export async function runBenchmark(
  live: LiveWorld,
  setup: PlaySetup,
  version: string,
  onLeg: (share: number) => void,
): Promise<string> {
  const legs = await rideCourse(live, setup, onLeg);
  const { graphics, assets: { pack }, versions, simulation: { service } } = live;
  const { quality, canvas } = live.viewport.view;
  return describeBenchmark({
    version,
    pack: [pack, versions[pack]].join(" ").trim(),
    service,
    graphics,
    browser: navigator.userAgent,
    cores: navigator.hardwareConcurrency,
    quality,
    sizePx: [canvas.width, canvas.height],
  }, legs);
}
