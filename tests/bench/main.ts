/** `deno task bench [NAME…]`: prints each figure beside its target. */
import { benchReading } from "./reading.ts";
import { benchSimulation } from "./simulation.ts";
import { benchStart } from "./start.ts";

const BENCHMARKS = { simulation: benchSimulation, start: benchStart, reading: benchReading };

for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (Deno.args.length === 0 || Deno.args.includes(name)) await bench();
}
