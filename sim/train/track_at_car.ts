import { brightnessAt, type RailSurface, surfaceAt } from "../../packs/mod.ts";
import { railPlaceAt } from "../track/path.ts";
import type { Ground } from "./feel_track.ts";
import type { FormedCar } from "./form_cars.ts";
import type { Train } from "./train.ts";

export interface CarTrack extends Pick<RailSurface, "runSound" | "flangeSound"> {
  readonly brightness: number;
}

/** What the line is like at a car's leading end. */
export function trackAtCar(
  { track, ambiences }: Ground,
  { path, frontM }: Train,
  { middleBackM, vehicle }: FormedCar,
): CarTrack {
  const { rail, atM } = railPlaceAt(track, path, frontM - middleBackM + vehicle.lengthM / 2);
  const ambience = ambiences?.get(rail);
  const { runSound, flangeSound } = surfaceAt(ambience, atM);
  return { brightness: brightnessAt(ambience, atM), runSound, flangeSound };
}
