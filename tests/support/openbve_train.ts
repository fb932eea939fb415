import { deepStrictEqual } from "node:assert/strict";
import { posix } from "node:path";
import { Download } from "../../importers/openbve/conversion/download.ts";
import { ImportReport } from "../../importers/openbve/conversion/import_report.ts";
import { convertRoute } from "../../importers/openbve/route/convert_route.ts";
import { convertTrain } from "../../importers/openbve/train/convert_train.ts";
import { english, memoryFiles } from "../../packs/mod.ts";
import { load, mapOf } from "./packs.ts";
import { serviceThrough, straight } from "./xml.ts";

/** Two motor cars and a trailer with no resistance, which gain 1 m/s² up to 36 km/h and brake at 1 m/s². */
const SECTIONS = {
  ACCELERATION: "1.8,1.8,30,30,1 3.6,3.6,36,72,2",
  PERFORMANCE: "3.6 0.35 0 0 0",
  HANDLE: "1 2 4 0",
  CAR: "30 2 30 1 18 1 2.7 3.6",
};

/** Each section's rows are given with spaces between them. */
export function trainDat(sections = {}, version = "OPENBVE") {
  const written = Object.entries({ ...SECTIONS, ...sections })
    .flatMap(([name, rows]) => [`#${name}`, ...rows.split(" ")]);
  return [version, ...written].join("\r\n");
}

/** The pack for a train's folder of `files`: with `route` as its line, or else 9 km of level track. */
export async function trainPack(files, route) {
  const named = Object.entries({ "train.dat": trainDat(), ...files })
    .map(([path, content]) => [posix.join("Train/Unit", path), content]);
  const held = [...named, ["Railway/Route/r.csv", route ?? ""]].map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return [path, { sizeBytes: bytes.length, read: () => bytes }];
  });
  const pack = {};
  const report = new ImportReport();
  const conversion = {
    download: new Download(memoryFiles(new Map(held))),
    output: { write: (path, content) => pack[path] = content },
    report,
    task: { signal: new AbortController().signal, report() {} },
  };
  const gaugeM = 1.435;
  const facts = await convertTrain({ ...conversion, prefix: "train" }, "Train/Unit", { gaugeM });
  if (route) {
    const choices = { ...facts, seed: 1, consist: "train", trainLengthM: facts.lengthM, gaugeM };
    await convertRoute({ ...conversion, prefix: "route" }, "Railway/Route/r.csv", choices);
  } else {
    const startM = Math.ceil(facts.lengthM) + 50;
    const line = serviceThrough(["main", startM], ["main", startM + 9000]);
    pack["map.xml"] = mapOf(straight(startM + 9100) + line);
  }
  const requires = facts.requires.map((id) => `<requires id="${id}"/>`).join("");
  pack["pack.xml"] = `<file type="pack" id="test" version="1.0.0">${requires}</file>`;
  return { pack, facts, report, said: report.entries.map(({ what }) => english(what)) };
}

/** The same, loaded. It must have no problem at all. */
export async function trainOf(files, route) {
  const made = await trainPack(files, route);
  const { diagnostics, railway } = await load(made.pack);
  deepStrictEqual(diagnostics.map(({ message }) => message), []);
  const [{ consist }] = railway.world.services;
  return { ...made, railway, consist, vehicles: consist.cars.map(({ vehicle }) => vehicle) };
}

/** A WAV file. `format` is [coding, channels, hertz, bytes in a block, bits]. */
export function wavFile(data, [coding, channels, rateHz, blockBytes, bits] = [1, 1, 8000, 1, 8]) {
  const bytes = new Uint8Array(44 + data.length);
  new TextEncoder().encodeInto("RIFF....WAVEfmt ....................data", bytes);
  const view = new DataView(bytes.buffer);
  const wide = {
    4: bytes.length - 8,
    16: 16,
    24: rateHz,
    28: rateHz * blockBytes,
    40: data.length,
  };
  for (const [at, value] of Object.entries(wide)) view.setUint32(at, value, true);
  for (
    const [at, value] of Object.entries({ 20: coding, 22: channels, 32: blockBytes, 34: bits })
  ) {
    view.setUint16(at, value, true);
  }
  bytes.set(data, 44);
  return bytes;
}
