import { distance, multiply, type Transform } from "../../geometry/mod.ts";
import type { Model, ParticlesPart } from "../../packs/mod.ts";
import type { Source } from "../effects/particles.ts";
import type { Shot } from "../shot.ts";
import type { ShownTrain } from "../shown_train.ts";
import type { Movers } from "./movers.ts";
import type { PassKind } from "./pass.ts";

/** A bogie this near the one ahead is the same one, and the car ahead draws it. */
const SHARED_M = 0.1;
const MOVING_MPS = 1;
const SLIPPING_MPS = 0.3;

function isDoing({ view: { speedMps, gauges } }: ShownTrain, when: ParticlesPart["when"]): boolean {
  const isMoving = Math.abs(speedMps) > MOVING_MPS;
  return {
    always: true,
    moving: isMoving,
    power: isMoving && Math.abs(gauges.effortN) > 0,
    braking: isMoving && gauges.brakeN > 0,
    slip: Math.abs(gauges.slipMps) > SLIPPING_MPS,
  }[when];
}

/** From its cab, a leading car shows its cab in place of its outside, which still casts its shadow. Gives what is throwing particles. */
export function putTrains(
  movers: Movers,
  { trains, followed, isInCab, camera }: Shot,
  reachM: number,
): Source[] {
  const sources: Source[] = [];
  for (const train of trains) {
    const put = (
      model: Model | undefined,
      frame: Transform,
      passes?: readonly PassKind[],
    ): void => {
      for (const { part, transform } of model ? movers.put(model, frame, passes).emitters : []) {
        if (isDoing(train, part.when)) sources.push({ part, frame: multiply(frame, transform) });
      }
    };
    train.cars.forEach(({ vehicle, body, heading, bogies, reversed }, index) => {
      if (distance(body.origin, camera.origin) > reachM) return;
      if (isInCab && train === followed && index === 0) {
        put(vehicle.cab?.model, heading, ["picture", "wireframe"]);
        return put(vehicle.model, body, ["sun"]);
      }
      put(vehicle.model, body);
      const ahead = train.cars[index - 1]?.bogies.at(-1);
      bogies.forEach((frame, order) => {
        const isShared = order === 0 && ahead && distance(ahead.origin, frame.origin) < SHARED_M;
        if (!isShared) {
          put(vehicle.bogies.at(reversed ? -1 - order : order)!.model, frame, [
            "picture",
            "wireframe",
          ]);
        }
      });
    });
  }
  return sources;
}
