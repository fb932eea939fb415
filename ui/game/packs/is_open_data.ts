/** A zip's list of files is at its end, and a feed's is short. */
const TAIL_BYTES = 64 * 1024;

/** Whether a file is a GTFS feed or an OpenStreetMap extract, and no pack or OpenBVE download. */
export async function isOpenData(file: File): Promise<boolean> {
  if (!/\.zip$/i.test(file.name)) {
    const start = await file.slice(0, 2000).text();
    return /\.(osm|json|pbf|geojson)$/i.test(file.name) || /<osm[\s>]|"elements"/.test(start);
  }
  const tail = await file.slice(-TAIL_BYTES).text();
  return /(stop_times|routes)\.(txt|csv)/i.test(tail) &&
    !/pack\.xml|train\.dat|railway.(route|object)./i.test(tail);
}
