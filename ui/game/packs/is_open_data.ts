import { dataKindOf } from "../../../packs/mod.ts";

/** A zip's list of files is at its end, and a feed's is short. */
const TAIL_BYTES = 64 * 1024;

const TABLES =
  /^(agency|attributions|calendar(_dates)?|feed_info|frequencies|levels|pathways|routes|shapes|stops|stop_times|transfers|trips|fare_\w+)\.(txt|csv)$/i;

/** Whether a file is one of a GTFS feed's tables, out of its folder. */
export function isTable({ name }: File): boolean {
  return TABLES.test(name);
}

/** Whether a file is a GTFS feed, an OpenStreetMap extract or heights, and no pack or OpenBVE download. */
export async function isOpenData(file: File): Promise<boolean> {
  const kind = dataKindOf(file.name);
  if (kind === "elevation") return true;
  if (kind === "map") {
    const start = await file.slice(0, 2000).text();
    return /\.(osm|pbf|(geo)?json(l|seq)?)(\.(gz|bz2))?$/i.test(file.name) ||
      /<osm[\s>]|"elements"/.test(start);
  }
  const tail = await file.slice(-TAIL_BYTES).text();
  // A zip of feeds shows only their names, which may say no more than `2.zip`.
  const isFeed = /(stop_times|routes)\.(txt|csv)|(google|gtfs)[\w-]*\.zip/i.test(tail) ||
    (/gtfs|transit|feed/i.test(file.name) && /\.zip/i.test(tail));
  return isFeed &&
    !/pack\.xml|train\.dat|railway.(route|object)./i.test(tail);
}
