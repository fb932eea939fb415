import { distance, randomAt, transformPoint } from "../../geometry/mod.ts";
import { FIGURE_FIELDS, FIGURE_FLOATS } from "../../packs/mod.ts";
import type { FrameData, ShownCrowd } from "../inputs/frame_data.ts";
import { rideOf, type ShownTrain } from "../inputs/shown_train.ts";

/** Where the feet and the seat of a seated figure are, from its eyes. */
const FLOOR_BELOW_M = 1.26;
const SEAT_M = 0.48;
const HIPS_BEHIND_M = 0.08;
/** With less room than this ahead of the eyes, the knees would come through the front of the car. */
const LEAST_ROOM_M = 0.75;
/** A camera this near a driver's eyes is the player's own head, as when it is put out of the window. */
const OWN_HEAD_M = 1.9;
const SEEN_M = 120;
const CAB_LIGHT = 0.3;

function driverOf(
  train: ShownTrain,
  { camera, followed, isInCab, player, variables }: FrameData,
): ShownCrowd | undefined {
  const { view } = train;
  const car = train.cars[view.cabCar];
  const cab = car?.vehicle.cab;
  if (!car || !cab?.eye || !cab.hasDriver || view.isShutDown) return undefined;
  const [rightM, upM, backM] = cab.eye;
  const awayM = distance(transformPoint(car.heading, cab.eye), camera.origin);
  if (awayM > SEEN_M || backM + car.vehicle.lengthM / 2 < LEAST_ROOM_M) return undefined;
  const isOwn = train === followed;
  const isPlayers = isOwn && !variables.AUTOMATIC;
  if ((isOwn && isInCab) || (isPlayers && (player || awayM < OWN_HEAD_M))) return undefined;
  const floats = new Float32Array(FIGURE_FLOATS);
  floats.set([rightM, upM - FLOOR_BELOW_M, backM + HIPS_BEHIND_M]);
  floats[FIGURE_FIELDS.sat] = 1;
  floats[FIGURE_FIELDS.seatM] = SEAT_M;
  floats[FIGURE_FIELDS.seed] = randomAt(Math.min(...view.carIds), 0, 0);
  return {
    frame: car.heading,
    floats,
    light: CAB_LIGHT,
    ride: rideOf(view, false),
    isDriver: true,
  };
}

/** A crowd of one for each cab near by that has someone at its desk. */
export function driversOf(frameData: FrameData): ShownCrowd[] {
  return frameData.trains.flatMap((train) => driverOf(train, frameData) ?? []);
}
