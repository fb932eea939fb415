import { changeAuthority, itineraryOf } from "./hold_authority.ts";
import { type Interlocking, isHeldAt } from "./interlocking.ts";

/** A train that could not stop at this rate keeps the route that it was given. */
const SURE_BRAKING_MPS2 = 0.8;

/** Takes back each route that runs past a held signal. */
export function withdrawRoutes(scene: Interlocking): void {
  for (const train of scene.state.trains.filter(({ authority }) => !authority.isLost)) {
    const { route, startsM } = itineraryOf(scene, train);
    const { authority, frontM, speedMps } = train;
    const stopM = frontM + (speedMps * speedMps) / (2 * SURE_BRAKING_MPS2);
    for (let to = authority.releasedTo + 1; to < authority.lockedTo; to++) {
      if (startsM[to]! < stopM || !isHeldAt(scene, route[to - 1]!)) continue;
      changeAuthority(scene, train, { lockedTo: to, clearedTo: Math.min(to, authority.clearedTo) });
    }
  }
}
