import { curveFrame, turnedAbout } from "../../geometry/mod.ts";
import { type Scenery, signalFrame, type World } from "../../packs/mod.ts";
import type { PlacedModel } from "../batching/placed_model.ts";
import { bufferStop, permanentWay } from "./permanent_way.ts";
import { signalModels } from "./signal_models.ts";
import type { Turnout } from "./turnouts.ts";

/** The buffer stops and the signals. */
export function linesideEquipment({ track, buffers, signals }: World): PlacedModel[] {
  const stops = buffers.filter(({ rail }) => !track.rails[rail]!.isHidden).map(({ rail, atM }) => {
    const { curve, gaugeM } = track.rails[rail]!;
    const frame = curveFrame(curve, atM);
    return {
      model: bufferStop(gaugeM),
      transform: atM > curve.lengthM / 2 ? frame : turnedAbout(frame),
    };
  });
  return [
    ...stops,
    ...signalModels(signals).map((model, signal) => ({
      model,
      transform: signalFrame(track, signals[signal]!),
      beside: { signal, rails: [signals[signal]!.rail] },
    })),
  ];
}

/** All of a world that does not move: the pack's own, and the track with what the engine stands beside it. */
export function staticScenery(
  world: World,
  turnouts: readonly Turnout[],
): { scenery: Scenery[]; placed: PlacedModel[] } {
  const { track, scenery, entities, fixtures } = world;
  return {
    scenery: [...scenery, ...permanentWay(track, turnouts, scenery)],
    placed: [
      ...entities.flatMap(({ type, isActor, model, transform, beside }) =>
        model && type === "static" && !isActor ? [{ model, transform, beside }] : []
      ),
      ...fixtures.flatMap(({ model, transform, beside }) =>
        model ? [{ model, transform, beside, isFixture: true }] : []
      ),
      ...linesideEquipment(world),
      ...turnouts.map(({ fixed }) => fixed),
    ],
  };
}
