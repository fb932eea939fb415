/** Where in a car its passengers may sit or stand, and what those who stand hold. */
import { atan2, clamp, randomsAt, type Vector } from "../../geometry/mod.ts";
import { type Handhold, handholdsOf, type Saloon, type Vehicle } from "../../packs/mod.ts";

export interface Grip {
  readonly point: Vector;
  /** It is on a rail, and not a pole. */
  readonly isLevel: boolean;
}

export interface RidingPlace {
  readonly xM: number;
  readonly zM: number;
  readonly yawRad: number;
  /** Present for a seat. */
  readonly heightM?: number;
  readonly grip?: Grip;
  /** It is left empty, for the saloon's camera. */
  readonly isKeptClear?: boolean;
}

/** Standing places are this far apart along the car and across it, and this clear of a seat's middle. */
const ALONG_M = 0.55;
const ACROSS_M = 0.58;
const LEGS_M = 0.66;
/** One steps towards a handhold from this far off, and ends between these from it. */
const TEMPTING_M = 0.68;
const POLE_AWAY_M = [0.36, 0.5] as const;
const RAIL_AWAY_M = [0.15, 0.44] as const;
/** A pole is easier to hold than a rail that is this much nearer. */
const POLE_WORTH_M = 0.12;
/** Nobody rides this near the camera, nor stands this near it straight ahead. */
const CAMERA_CLEAR_M = 0.75;
const CAMERA_VIEW_M = 2.1;

const placesByVehicle = new WeakMap<Vehicle, RidingPlace[]>();

function nearestZOf(handhold: Handhold, zM: number): number {
  return handhold.kind === "pole"
    ? handhold.zM
    : clamp(zM, handhold.frontM + 0.1, handhold.rearM - 0.1);
}

function levelM(xM: number, zM: number): number {
  return Math.sqrt(xM * xM + zM * zM);
}

/** Moves a standing place within reach of the nearest handhold, and turns it so that one hand falls on that. */
function holding(
  place: RidingPlace,
  handholds: readonly Handhold[],
  { floorM }: Saloon,
  chance: () => number,
): RidingPlace {
  const awayOf = (each: Handhold): number =>
    levelM(each.xM - place.xM, nearestZOf(each, place.zM) - place.zM);
  const costOf = (each: Handhold): number =>
    awayOf(each) - (each.kind === "pole" ? POLE_WORTH_M : 0);
  const [handhold] = handholds.filter((each) => awayOf(each) < TEMPTING_M && awayOf(each) > 0)
    .sort((a, b) => costOf(a) - costOf(b));
  if (!handhold) return place;
  const isLevel = handhold.kind === "rail";
  const zM = nearestZOf(handhold, place.zM);
  const [leastM, mostM] = isLevel ? RAIL_AWAY_M : POLE_AWAY_M;
  const share = clamp(awayOf(handhold), leastM, mostM) / awayOf(handhold);
  const asideRad = (isLevel ? 1 : 0.4) + 0.45 * chance();
  const heightM = isLevel ? handhold.heightM : 1.12 + 0.36 * chance();
  return {
    xM: handhold.xM + (place.xM - handhold.xM) * share,
    zM: zM + (place.zM - zM) * share,
    yawRad: atan2(place.xM - handhold.xM, place.zM - zM) + (chance() < 0.5 ? asideRad : -asideRad),
    grip: { point: [handhold.xM, floorM + heightM, zM], isLevel },
  };
}

function isInCamerasWay({ xM, zM, heightM }: RidingPlace, { seat }: Vehicle): boolean {
  if (!seat) return false;
  const awayM = levelM(xM - seat.eye[0], zM - seat.eye[2]);
  const offRad = atan2(seat.eye[0] - xM, seat.eye[2] - zM) - seat.yawRad;
  const isAhead = Math.abs(offRad - 2 * Math.PI * Math.round(offRad / (2 * Math.PI))) < 1;
  return awayM < CAMERA_CLEAR_M ||
    (isAhead && awayM < (heightM ? 1.6 * CAMERA_CLEAR_M : CAMERA_VIEW_M));
}

/** The seats, and then where there is room to stand. */
export function ridingPlacesOf(vehicle: Vehicle, saloon: Saloon): readonly RidingPlace[] {
  const known = placesByVehicle.get(vehicle);
  if (known) return known;
  const { seats, frontM, rearM, halfWidthM } = saloon;
  const handholds = handholdsOf(saloon, vehicle.model);
  const chance = randomsAt(5, 0, 0);
  const places: RidingPlace[] = [...seats];
  const files = Math.floor((2 * halfWidthM - 0.2) / ACROSS_M);
  for (let alongM = frontM + ALONG_M; alongM < rearM - ALONG_M; alongM += ALONG_M) {
    for (let file = 0; file < files; file++) {
      const xM = (file - (files - 1) / 2) * ACROSS_M;
      const zM = alongM + (chance() - 0.5) * 0.2;
      if (seats.some((seat) => Math.abs(seat.xM - xM) < LEGS_M && Math.abs(seat.zM - zM) < 0.45)) {
        continue;
      }
      const free = { xM, zM, yawRad: 2 * Math.PI * chance() };
      const held = holding(free, handholds, saloon, chance);
      places.push(Math.abs(held.xM) < halfWidthM - 0.25 ? held : free);
    }
  }
  const marked = places.map((place) => ({ ...place, isKeptClear: isInCamerasWay(place, vehicle) }));
  placesByVehicle.set(vehicle, marked);
  return marked;
}
