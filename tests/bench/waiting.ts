/** Ten times the trains should cost at most twelve times the time, also when most of them wait. */
import process from "node:process";
import { runToEnd } from "../../runtime/mod.ts";
import { spawnCli } from "../support/cli.ts";
import { folderOf, mapOf, railwayOf } from "../support/packs.ts";
import { clock, junction, range, service, singleLine, terminus } from "../support/regulation.ts";
import { station, straight, train } from "../support/xml.ts";
import { median, medianMs, report } from "./measure.ts";

const line = (lengthM) => `${straight(lengthM)}${train()}${station("A", ["main", 100])}`;
const many = (count, make) => range(count, make).join("");

/** Trains stand `everyM` apart behind a signal that is at danger for ten hours, each in a block of its own if there is room. */
function queue(count, { everyM = 200, beside = "" } = {}) {
  const endM = everyM * count + 400;
  const signal = (at) => `<signal rail="main" at="${everyM * (at + 1)}"/>`;
  return `${straight(endM)}${train()}${station("End", ["main", endM - 10])}${beside}
    ${everyM > 100 ? many(count - 1, signal) : ""}
    <signal rail="main" at="${everyM * count}" held-until="${clock(36_000)}"/>
    ${many(count, (at) => station(`S${at}`, ["main", everyM * (at + 1) - 10]))}
    ${many(count, (at) => service(at, 0, [`S${at}`, "End"]))}`;
}

/** Each is a railway for so many trains, and how long it is run if not to its end. */
export const WAITING = {
  "due at one place": [
    (count) =>
      `${line(2000)}<signals rail="main"/>${station("B", ["main", 1900])}${
        many(count, (run) => service(run, 0, ["A", "B"]))
      }`,
  ],
  "due at one place, with no signals": [
    (count) =>
      `${line(2000)}${station("B", ["main", 1900])}${
        many(count, (run) => service(run, 0, ["A", "B"]))
      }`,
  ],
  "due at both ends of a single line": [
    (count) =>
      singleLine() + many(count, (run) => service(run, 0, run % 2 ? ["A", "B"] : ["B", "A"])),
  ],
  "due on both arms of a junction": [
    (count) =>
      junction() + many(count, (run) => service(run, 0, [run % 2 ? "West" : "Side", "End"])),
  ],
  "due into and out of one platform": [
    (count) =>
      terminus() + many(count, (run) => service(run, 10 * run, run % 2 ? ["A", "B"] : ["B", "A"])),
  ],
  "behind one red signal, on one long block": [
    (count) => queue(count, { everyM: 70 }),
    3600,
  ],
  "at red signals for an hour": [queue, 3600],
  "at red signals, on a line with a switch": [
    (count) =>
      queue(count, {
        beside: '<track><turnout name="spur" rail="main" at="20" offset="5" length="100"/></track>',
      }),
    3600,
  ],
};

/** Time on the processor, which a busy machine disturbs less than the clock. */
function spentMs(action) {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function compared([manyMs, fewMs]) {
  return `${fewMs.toFixed(0)}, ${manyMs.toFixed(0)} ms: ${(manyMs / fewMs).toFixed(1)} times`;
}

export async function benchWaiting() {
  for (const [name, [make, untilS]] of Object.entries(WAITING)) {
    const wholeMs = [];
    const steppingMs = [];
    for (const count of [500, 50]) {
      using pack = folderOf({ "map.xml": mapOf(make(count)) });
      const flags = untilS ? ["--until", untilS] : [];
      wholeMs.push(await medianMs(() => spawnCli("run", pack.path, "--json", ...flags), 1));

      const railway = await railwayOf(make(count));
      const run = () => {
        const { services, events } = runToEnd(railway, { untilS });
        const isDone = services.every(({ finished, stops }) => untilS ? stops.length : finished);
        if (!isDone || events.length > 0) throw new Error(`Not every train ${name} ran`);
      };
      steppingMs.push(median(range(3, () => spentMs(run))));
    }
    report(`50 and 500 trains ${name}`, compared(wholeMs), "12 times");
    report("  without starting or reading", compared(steppingMs));
  }
}
