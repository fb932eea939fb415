import proj4 from "proj4";
import { msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { LatLon } from "../maths/projection.ts";

export type ToSystem = (place: LatLon) => readonly [x: number, y: number];

export function unknownSystem(file: string, system: string): ImportError {
  return new ImportError(
    msg(
      "{file} is in a coordinate system that is not known ({system}): convert it to WGS 84, as gdalwarp -t_srs EPSG:4326 does",
      { file, system },
    ),
  );
}

/** `definition` is a PROJ string, or the text of a `.prj` file. */
export function toSystem(definition: string, file: string, system: string): ToSystem {
  try {
    const { forward } = proj4("WGS84", definition);
    return ({ lat, lon }) => forward([lon, lat]) as [number, number];
  } catch {
    throw unknownSystem(file, system);
  }
}
