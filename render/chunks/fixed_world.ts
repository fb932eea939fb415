import { sampleCurve, sampleFrame, turnedAbout } from "../../geometry/mod.ts";
import type { Lining, ModelMeasurer, RailId, Scenery, World } from "../../packs/mod.ts";
import type { Chunk } from "./chunk.ts";
import { bufferStop, permanentWay } from "./permanent_way.ts";
import { placedChunks } from "./placed_chunks.ts";
import { railChunks } from "./rail_chunks.ts";
import { SIGNAL_POST, signalFrame } from "./signal_post.ts";

/** The pack's scenery, and the track itself as scenery along each rail. */
export function allScenery({ track, scenery }: World): Scenery[] {
  const ways = new Map<string, Lining>();
  const laid = track.rails.map((rail, index) => {
    const key = `${rail.bed} ${rail.gaugeM}`;
    const way = ways.get(key) ?? permanentWay(rail);
    ways.set(key, way);
    return { ...way, rail: index as RailId, fromM: 0, toM: rail.curve.lengthM };
  });
  return [...laid, ...scenery];
}

/** Everything that does not move, in chunks. */
export function fixedChunks(
  { track, entities, buffers, signals }: World,
  scenery: readonly Scenery[],
  measurer: ModelMeasurer,
): Chunk[] {
  const stops = buffers.map(({ rail, atM }) => {
    const { curve, gaugeM } = track.rails[rail]!;
    const frame = sampleFrame(sampleCurve(curve, atM));
    return {
      model: bufferStop(gaugeM),
      transform: atM > curve.lengthM / 2 ? frame : turnedAbout(frame),
    };
  });
  const posts = signals.map((signal) => ({
    model: SIGNAL_POST,
    transform: signalFrame(track, signal),
  }));
  const things = entities.flatMap(({ model, transform }) => model ? [{ model, transform }] : []);
  return [
    ...railChunks(track, scenery, measurer),
    ...placedChunks([...things, ...stops, ...posts], measurer),
  ];
}
