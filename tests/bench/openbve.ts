import { Buffer } from "node:buffer";
import { join } from "node:path";
import { homeOf } from "../support/home.ts";
import { RAILCAR } from "../support/openbve_download.ts";
import { medianMs, peakOf, report } from "./measure.ts";

const LENGTH_M = 30_000;
const PLACEMENTS = 50_000;
const OBJECTS = 2000;
const TEXTURES = 1000;
const SIDE_PX = 256;
const STATION_EVERY_M = 2000;

const rows = (count, write) => Array.from({ length: count }, (_, index) => write(index));

/** A 24-bit BMP with grain, which compresses about as a photograph does. */
function grainyPicture(seed) {
  const bytes = Buffer.alloc(54 + SIDE_PX * SIDE_PX * 3);
  bytes.write("BM");
  for (const [at, value] of [[2, bytes.length], [10, 54], [14, 40], [18, SIDE_PX], [22, SIDE_PX]]) {
    bytes.writeUInt32LE(value, at);
  }
  bytes.writeUInt16LE(1, 26);
  bytes.writeUInt16LE(24, 28);
  let state = seed + 1;
  for (let at = 54; at < bytes.length; at++) {
    state = Math.imul(state, 1664525) + 1013904223;
    bytes[at] = (seed + (at >> 11) + (state >>> 28)) & 255;
  }
  return bytes;
}

/** Twelve textured walls, half of them with a colour key. */
function building(index) {
  return rows(12, (wall) =>
    [
      "[MeshBuilder]",
      ...[[0, 0], [0, 5], [4, 5], [4, 0]].map(([z, y]) =>
        `Vertex ${wall + index / 1000}, ${y}, ${z}`
      ),
      "Face2 0, 1, 2, 3",
      `Load ${index % TEXTURES}.bmp`,
      ...["0, 0, 1", "1, 0, 0", "2, 1, 0", "3, 1, 1"].map((corner) => `Coordinates ${corner}`),
      index % 2 === 0 ? "Transparent 0, 0, 255" : "",
    ].join("\n")).join("\n");
}

function longRoute() {
  const stations = rows(LENGTH_M / STATION_EVERY_M + 1, (index) => {
    const atM = index * STATION_EVERY_M;
    return `${atM}, .Sta S${index};;;;-1\n${atM + 150}, .Stop 0\n` +
      `${atM + 500}, .Curve ${index % 2 ? 900 : -900};40\n${atM + 1000}, .Curve 0`;
  });
  return [
    ...rows(OBJECTS, (index) => `Structure.FreeObj(${index}) Town\\${index}.b3d`),
    "With Track\n0, .Limit 80",
    ...stations,
    ...rows(PLACEMENTS, (index) => {
      const atM = (index * LENGTH_M / PLACEMENTS).toFixed(1);
      return `${atM}, .FreeObj 0;${index * 7 % OBJECTS};${index % 2 ? 8 + index % 40 : -60};0`;
    }),
  ].join("\n");
}

export async function benchOpenBve() {
  using work = homeOf({
    "in/Railway/Route/long.csv": longRoute(),
    "in/Train/Railcar/train.dat": RAILCAR,
  }, "home");
  const town = "in/Railway/Object/Town";
  for (let index = 0; index < OBJECTS; index++) work.write(`${town}/${index}.b3d`, building(index));
  for (let index = 0; index < TEXTURES; index++) {
    work.write(`${town}/${index}.bmp`, grainyPicture(index));
  }
  const source = join(work.path, "in");
  let runs = 0;
  const commands = {
    "import openbve": () => ["import", "openbve", source, "-o", join(work.path, `out-${runs++}`)],
    "pack install": () => ["pack", "install", source],
  };
  for (const [name, words] of Object.entries(commands)) {
    const peaks = [];
    const timeMs = await medianMs(async () => peaks.push(await peakOf(...words())), 3);
    report(
      `${name}: 30 km, 50,000 objects, 1,000 textures`,
      `${(timeMs / 1000).toFixed(1)} s`,
      "60 s",
    );
    report("  its peak memory", `${Math.round(Math.max(...peaks) / 1e6)} MB`);
  }
}
