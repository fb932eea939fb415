/** A map that is drawn in metres, beside a railway that runs east along z = 0. */
import { writeTown } from "../../../importers/network/town/write_town.ts";
import { Projection } from "../../../importers/network/maths/projection.ts";
import { readTown } from "../../../importers/osm/town/read_town.ts";
import { packOf } from "../../../importers/writing/pack_of.ts";
import { findPackById } from "../../../host/store/library.ts";
import { loadWorld } from "../../../host/store/load_world.ts";
import { compilePack, english, rowsOf } from "../../../packs/mod.ts";
import { asPbf, fileOf, TASK } from "../../support/extracts.ts";
import { laidOf, layoutOf, noNotes, trackAlong } from "../../support/layouts.ts";

const projection = new Projection([{ lat: 50, lon: 10 }]);
const [kit] = compilePack(findPackById("metro-import")).pack.kits;
const MANIFEST =
  '<file type="pack" id="town" version="1.0.0"><requires id="metro-kit" version="^1.0.0"/></file>';

export function box(west, north, east, south) {
  return [[west, north], [east, north], [east, south], [west, south], [west, north]];
}

export class DrawnMap {
  #nodes = new Map();
  #others = [];

  node([x, z], tags) {
    const node = {
      type: "node",
      id: this.#nodes.size + 1,
      ...projection.unproject({ x, z }),
      tags,
    };
    if (!this.#nodes.has(`${x} ${z}`)) this.#nodes.set(`${x} ${z}`, node);
    return this.#nodes.get(`${x} ${z}`).id;
  }

  way(points, tags) {
    const nodes = points.map((point) => this.node(point));
    return this.#others.push({ type: "way", id: this.#others.length + 1, nodes, tags });
  }

  /** Each member is a role and its points. */
  multipolygon(ways, tags) {
    const members = ways.map(([role, points]) => ({ type: "way", ref: this.way(points), role }));
    const id = this.#others.length + 1;
    this.#others.push({ type: "relation", id, members, tags: { type: "multipolygon", ...tags } });
  }

  get pbf() {
    return asPbf([...this.#nodes.values(), ...this.#others]);
  }
}

export function railway(
  { lengthM = 1000, tags = { level: "surface" }, mode = "metro", zs = [0] } = {},
) {
  const tracks = zs.map((z) => {
    const points = Array.from({ length: lengthM + 1 }, (_, x) => ({ x, z }));
    return trackAlong(`track ${z}`, points, { tags: () => tags, mode });
  });
  return laidOf(layoutOf(tracks));
}

/** The pack's files, with its rails. */
export async function townFiles(pbf, laid, notes = noNotes(), keepClear = []) {
  const town = pbf && await readTown([fileOf(pbf)], projection, laid, notes, TASK);
  const files = writeTown({ kit, notes, survey: { projection } }, laid, town, keepClear);
  return new Map([["pack.xml", MANIFEST], ...files, ...laid.files]);
}

/** The town as the engine reads it. */
export async function townOf(map, laid = railway(), keepClear = []) {
  const notes = noNotes();
  const files = await townFiles(map?.pbf, laid, notes, keepClear);
  const { railway: { world } } = await loadWorld({ ...packOf(files, "town"), origin: "path" });
  const rows = (kind) =>
    world.landscape.sheets.filter((sheet) => sheet.kind === kind).flatMap(rowsOf)
      .map(({ values, ...row }) => ({ ...values, ...row }));
  return { world, rows, said: Object.values(notes).flat().map(english).join("\n") };
}
