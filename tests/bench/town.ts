import { loadWorld } from "../../host/store/load_world.ts";
import { packOf } from "../../importers/writing/pack_of.ts";
import { box, DrawnMap, railway, townFiles } from "../importers/town/towns.ts";
import { chunkBuilderOf } from "../support/chunks.ts";
import { medianMs, report } from "./measure.ts";

const LENGTH_M = 40_000;
const BLOCK_M = 80;

/** 100,000 houses with pitched roofs, on a grid of streets along 40 km of track. */
function drawCity() {
  const map = new DrawnMap();
  for (let x = 0; x < LENGTH_M; x += BLOCK_M) {
    for (let z = -400; z < 400; z += BLOCK_M) {
      map.way([[x, z + BLOCK_M], [x, z], [x + BLOCK_M, z]], { highway: "residential" });
      for (let house = 0; house < 20; house++) {
        const west = x + 10 + 12 * (house % 5);
        const north = z + 10 + 16 * Math.floor(house / 5);
        const tags = {
          building: "yes",
          "building:levels": `${2 + house % 4}`,
          "roof:shape": "gabled",
        };
        map.way(box(west, north, west + 12, north + 11), tags);
      }
    }
  }
  return map.pbf;
}

export async function benchTown() {
  const pbf = drawCity();
  const laid = railway({ lengthM: LENGTH_M });
  const seconds = async (work) => `${(await medianMs(work, 1) / 1000).toFixed(1)} s`;
  let files;
  let world;
  let built;
  report(
    "A town of 100,000 buildings, from a PBF to its files",
    await seconds(async () => files = await townFiles(pbf, laid)),
  );
  report(
    "  reading its pack",
    await seconds(async () => {
      ({ world } = (await loadWorld({ ...packOf(files, "town"), origin: "path" })).railway);
    }),
  );
  report(
    "  building all that is seen from one place",
    await seconds(async () => built = await chunkBuilderOf(world).moveTo([LENGTH_M / 2, 3, 0])),
  );
  const tiles = [...built.chunks.values()].filter(({ isTile }) => isTile);
  const indices = tiles.flatMap(({ submeshes }) => submeshes).map(({ indices }) => indices.length);
  const triangles = indices.reduce((sum, count) => sum + count / 3, 0);
  report(
    "  its tiles all round; their triangles",
    `${tiles.length}; ${triangles.toLocaleString("en")}`,
  );
}
