/** `deno task bench [NAME…]`: prints each figure beside its target. */
import { benchReading } from "./reading.ts";
import { benchSimulation } from "./simulation.ts";
import { benchStart } from "./start.ts";
import { benchStore } from "./store.ts";
import { benchTraffic } from "./traffic.ts";

const BENCHMARKS = {
  simulation: benchSimulation,
  traffic: benchTraffic,
  start: benchStart,
  reading: benchReading,
  store: benchStore,
};

for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (Deno.args.length === 0 || Deno.args.includes(name)) await bench();
}
