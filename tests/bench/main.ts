/** `deno task bench [NAME…]`: prints each figure beside its target. */
import { benchCity } from "./city.ts";
import { benchDeadlocks } from "./deadlocks.ts";
import { benchDiagrams } from "./diagrams.ts";
import { DRAWING_BENCHMARKS } from "./drawing.ts";
import { benchFlicker } from "./flicker.ts";
import { benchImport } from "./import.ts";
import { benchOpenBve } from "./openbve.ts";
import { benchReading } from "./reading.ts";
import { benchRecords } from "./records.ts";
import { benchSimulation } from "./simulation.ts";
import { SOAK_BENCHMARKS } from "./soak.ts";
import { benchSoftware } from "./software.ts";
import { benchSumo } from "./sumo.ts";
import { benchStart } from "./start.ts";
import { benchStore } from "./store.ts";
import { benchSystems } from "./systems.ts";
import { benchTown } from "./town.ts";
import { benchTraffic } from "./traffic.ts";
import { benchWaiting } from "./waiting.ts";
import { benchSound } from "./sound.ts";
import { benchPeople } from "./people.ts";
import { benchStreaming } from "./streaming.ts";
import { benchStudio } from "./studio.ts";

const BENCHMARKS = {
  simulation: benchSimulation,
  systems: benchSystems,
  traffic: benchTraffic,
  diagrams: benchDiagrams,
  waiting: benchWaiting,
  sumo: benchSumo,
  deadlocks: benchDeadlocks,
  start: benchStart,
  city: benchCity,
  streaming: benchStreaming,
  reading: benchReading,
  store: benchStore,
  records: benchRecords,
  import: benchImport,
  town: benchTown,
  openbve: benchOpenBve,
  sound: benchSound,
  people: benchPeople,
  studio: benchStudio,
  software: benchSoftware,
  flicker: benchFlicker,
  ...DRAWING_BENCHMARKS,
  ...SOAK_BENCHMARKS,
};

for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (Deno.args.length === 0 || Deno.args.includes(name)) await bench();
}
