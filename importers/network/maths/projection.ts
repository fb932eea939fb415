import { RADIANS_PER_DEGREE } from "../../../geometry/mod.ts";
import type { PlanPoint } from "./polyline.ts";
import { median } from "./statistics.ts";

export interface LatLon {
  readonly lat: number;
  readonly lon: number;
}

/** WGS 84. */
const EQUATOR_RADIUS_M = 6_378_137;
const ECCENTRICITY_SQUARED = 0.006_694_379_990_14;

const UNPROJECTING_ROUNDS = 6;

/** From the Earth's axis, and from the plane of its equator. */
function onMeridian(latRad: number): { outM: number; upM: number } {
  const radiusM = EQUATOR_RADIUS_M / Math.sqrt(1 - ECCENTRICITY_SQUARED * Math.sin(latRad) ** 2);
  return {
    outM: radiusM * Math.cos(latRad),
    upM: radiusM * (1 - ECCENTRICITY_SQUARED) * Math.sin(latRad),
  };
}

/** The plane that touches the Earth at one place. Lengths 50 km from there are true to 3 cm in a kilometre. */
export class Projection {
  readonly origin: LatLon;

  /** The origin is the median of the places, which one wild value cannot move. */
  constructor(places: readonly LatLon[]) {
    this.origin = {
      lat: median(places.map(({ lat }) => lat)),
      lon: median(places.map(({ lon }) => lon)),
    };
  }

  project({ lat, lon }: LatLon): PlanPoint {
    const originRad = this.origin.lat * RADIANS_PER_DEGREE;
    const eastRad = (lon - this.origin.lon) * RADIANS_PER_DEGREE;
    const origin = onMeridian(originRad);
    const place = onMeridian(lat * RADIANS_PER_DEGREE);
    const northM = (place.upM - origin.upM) * Math.cos(originRad) -
      (place.outM * Math.cos(eastRad) - origin.outM) * Math.sin(originRad);
    return { x: place.outM * Math.sin(eastRad), z: -northM };
  }

  /** By trying, and correcting by what the try is out. */
  unproject({ x, z }: PlanPoint): LatLon {
    const degreeM = EQUATOR_RADIUS_M * RADIANS_PER_DEGREE;
    let place = this.origin;
    for (let round = 0; round < UNPROJECTING_ROUNDS; round++) {
      const reached = this.project(place);
      place = {
        lat: place.lat - (z - reached.z) / degreeM,
        lon: place.lon + (x - reached.x) / (degreeM * Math.cos(place.lat * RADIANS_PER_DEGREE)),
      };
    }
    return place;
  }
}
