/** Works random railways to their ends, on every core. `THIRDRAIL_SEEDS=FROM-TO` chooses others than the first 100,000. */
import { crowdedLine, randomRailway } from "../support/random_railway.ts";
import { workToEnd } from "../support/work_to_end.ts";
import { report } from "./measure.ts";

const BATCH = 100;
/** A crowded line takes as long as fifty of the others. */
const CROWDED_EVERY = 1000;

/** Most are small, which is where each rule is met soonest for the time that it takes. */
function railwayFor(seed) {
  return seed % CROWDED_EVERY === 0 ? crowdedLine(seed) : randomRailway(seed, seed % 5 !== 0).xml;
}

async function workBatch(from, to) {
  const failures = [];
  let services = 0;
  for (let seed = from; seed < to; seed++) {
    try {
      services += await workToEnd(railwayFor(seed));
    } catch (error) {
      failures.push(`Seed ${seed}: ${error.message.replace(/\s+/g, " ").slice(0, 200)}`);
    }
  }
  return { services, failures };
}

export async function benchDeadlocks() {
  const [first, end] = (Deno.env.get("THIRDRAIL_SEEDS") ?? "0-100000").split("-").map(Number);
  let next = first;
  let services = 0;
  let failed = 0;
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, async () => {
    const worker = new Worker(import.meta.url, { type: "module", name: "deadlocks" });
    const answer = () => new Promise((resolve) => worker.onmessage = ({ data }) => resolve(data));
    await answer();
    while (next < end) {
      worker.postMessage([next, next = Math.min(end, next + BATCH)]);
      const batch = await answer();
      services += batch.services;
      failed += batch.failures.length;
      for (const failure of batch.failures) console.log(failure);
    }
    worker.terminate();
  }));
  const what = `${end - first} random railways, ${services} services`;
  report(`Failures in ${what}`, String(failed), "0");
}

if (self.name === "deadlocks") {
  self.onmessage = async ({ data }) => self.postMessage(await workBatch(...data));
  self.postMessage("ready");
}
