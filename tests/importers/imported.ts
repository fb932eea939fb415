import { deepStrictEqual, ok } from "node:assert";
import { join } from "node:path";
import { sampleCurve } from "../../geometry/mod.ts";
import { openDataset } from "../../host/import/open_dataset.ts";
import { importNetworkOf } from "../../host/import/run_importers.ts";
import { jobOf } from "../../host/store/job.ts";
import { findPackById, packIds } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { importNetwork, summaryInEnglish } from "../../importers/mod.ts";
import { packOf } from "../../importers/writing/pack_of.ts";
import { english } from "../../packs/mod.ts";
import { runToEnd } from "../../runtime/mod.ts";
import { filesOf } from "../support/city.ts";

export async function scratchWith(files) {
  const path = await Deno.makeTempDir();
  for (const [name, content] of Object.entries(files)) {
    await Deno.writeFile(
      join(path, name),
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  }
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

function pathsOf(format, scratch, name) {
  const data = { path: join(scratch.path, name), label: name || "feed" };
  return format === "gtfs"
    ? { feed: data, maps: [], elevation: [] }
    : { maps: [data], elevation: [] };
}

/** The pack, and its world. It must load with no warning of any kind. */
async function imported(format, files, name, choices) {
  await using scratch = await scratchWith(files);
  const built = await importNetworkOf(pathsOf(format, scratch, name), choices, jobOf());
  deepStrictEqual(
    built.summary.warnings.map(english).filter((warning) => /\.xml:/.test(warning)),
    [],
  );
  const { railway } = await loadWorld({ ...packOf(built.files, "city"), origin: "path" });
  return { ...built, ...summaryInEnglish(built.summary), railway, world: railway.world };
}

const UNCHECKED = { packs: () => packIds().map(findPackById), check: () => [] };

/** Only the pack's files, to compare with those of one that has been checked. */
export async function uncheckedFiles(format, files, name, choices) {
  await using scratch = await scratchWith(files);
  const data = await openDataset(pathsOf(format, scratch, name));
  return (await importNetwork(data, choices, UNCHECKED, jobOf())).files;
}

export const fromFiles = (files, choices, name = "") =>
  imported("gtfs", files, name, { routes: ["R"], ...choices });
export const fromFeed = (tables, choices) => fromFiles(filesOf(tables), choices);
export const fromOsm = (text, choices) =>
  imported("osm", { "city.osm": text }, "city.osm", choices);

/** Runs the whole timetable, which must end safely. It gives the latest that any train arrived or left. */
export function latestS({ railway }) {
  const { services, events } = runToEnd(railway, {});
  ok(services.length > 0 && services.every(({ stops }) => stops.length > 1), "Nothing ran");
  deepStrictEqual(events.filter(({ kind }) => /collision|derail|passed|deadlock/.test(kind)), []);
  deepStrictEqual(services.filter(({ finished }) => !finished).map(({ name }) => name), []);
  return Math.max(
    ...services.flatMap(({ stops }, index) =>
      stops.map(({ call, arrivalS, departureS }) => {
        const { arriveS, departS } = railway.plans[index].service.calls[call];
        return arriveS !== undefined
          ? arrivalS - arriveS
          : departS !== undefined
          ? departureS - departS
          : 0;
      })
    ),
  );
}

export function samplesOf({ world }, rail) {
  const { curve } = world.track.rails.find(({ name }) => name === rail);
  return Array.from(
    { length: Math.floor(curve.lengthM / 5) },
    (_, step) => sampleCurve(curve, step * 5),
  );
}

/** How near the two running rails come in plan, and how far apart they get. */
export function gapsOf(pack) {
  const [one, other] = pack.world.track.rails.slice(0, 2).map(({ name }) => samplesOf(pack, name));
  const gapsM = one.map((a) => {
    const b = other.reduce((best, b) =>
      Math.hypot(a.x - b.x, a.z - b.z) < Math.hypot(a.x - best.x, a.z - best.z) ? b : best
    );
    return Math.abs((a.x - b.x) * b.tangentZ - (a.z - b.z) * b.tangentX);
  });
  return [Math.min(...gapsM), Math.max(...gapsM)];
}
