/** All that needs three.js. The page imports it only once the menu is up. */
export { beginRun } from "../../kit/live/begin_run.ts";
export { openLiveWorld } from "../../kit/live/open_live_world.ts";
export { enterDrive } from "../../kit/shell/enter_drive.ts";
export { arrangeDrive, loadWorld } from "../../kit/start/arrange_drive.ts";
export { planStart } from "../../kit/start/plan_start.ts";
export { attractSetup, runAttractMode } from "./attract_mode.ts";
export { runBenchmark } from "../benchmark/run_benchmark.ts";
