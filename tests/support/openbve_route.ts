import { deepStrictEqual } from "node:assert/strict";
import { Download } from "../../importers/openbve/conversion/download.ts";
import { ImportReport } from "../../importers/openbve/conversion/import_report.ts";
import { convertRoute } from "../../importers/openbve/route/convert_route.ts";
import { readRouteScript } from "../../importers/openbve/script/read_route_script.ts";
import { english, memoryFiles } from "../../packs/mod.ts";
import { load, mapOf } from "./packs.ts";
import { train } from "./xml.ts";

function downloadOf(files) {
  const held = Object.entries(files).map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return [`Railway/${path}`, { sizeBytes: bytes.length, read: () => bytes }];
  });
  return new Download(memoryFiles(new Map(held)));
}

/** `files` are others of the download, by their paths from `Railway`. */
export function scriptOf(text, { files = {}, name = "r.csv", seed = 1 } = {}) {
  const download = downloadOf({ ...files, [`Route/${name}`]: text });
  return readRouteScript(download, `Railway/Route/${name}`, seed, new ImportReport());
}

/** A route's pack, with a plain train of three cars. It must have no error. */
export async function routeOf(text, { files = {}, name = "r.csv" } = {}) {
  const pack = { "train.xml": mapOf(train()) };
  const report = new ImportReport();
  const conversion = {
    download: downloadOf({ ...files, [`Route/${name}`]: text }),
    output: { write: (path, content) => pack[path] = content },
    prefix: "route",
    report,
    task: { signal: new AbortController().signal, report() {} },
  };
  const choices = {
    seed: 1,
    consist: "train",
    trainLengthM: 60,
    cars: 3,
    gaugeM: 1.435,
    topSpeedKmh: 72,
    receivers: [],
  };
  const facts = await convertRoute(conversion, `Railway/Route/${name}`, choices);
  const { diagnostics, railway } = await load(pack);
  deepStrictEqual(diagnostics.filter(({ severity }) => severity === "error"), []);
  const said = report.entries.map(({ what, ...entry }) => ({ ...entry, what: english(what) }));
  return { facts, pack, railway, world: railway.world, report, said, diagnostics };
}
