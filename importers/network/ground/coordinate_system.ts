import proj4 from "proj4";
import { msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { LatLon } from "../maths/projection.ts";

export interface CoordinateSystem {
  inSystem(place: LatLon): readonly [x: number, y: number];
  /** Its datum is neither a modern one nor one whose shift from those is known. */
  readonly isRough: boolean;
}

/** Every modern datum has it, and they agree to about a metre. */
const EQUATOR_RADIUS_M = 6_378_137;

export function unknownSystem(file: string, system: string): ImportError {
  return new ImportError(
    msg(
      "{file} is in a coordinate system that is not known ({system}): convert it to WGS 84, as gdalwarp -t_srs EPSG:4326 does",
      { file, system },
    ),
  );
}

/** `definition` is a PROJ string, or the text of a `.prj` file. */
export function coordinateSystem(
  definition: string,
  file: string,
  system: string,
): CoordinateSystem {
  try {
    const { datum } = new proj4.Proj(definition);
    const { forward } = proj4("WGS84", definition);
    return {
      inSystem: ({ lat, lon }) => forward([lon, lat]) as [number, number],
      isRough: Math.abs(datum.a - EQUATOR_RADIUS_M) > 1 && !("datum_params" in datum),
    };
  } catch {
    throw unknownSystem(file, system);
  }
}
