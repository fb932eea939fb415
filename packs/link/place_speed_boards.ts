import {
  boundsAround,
  type Curve,
  curveFrame,
  multiply,
  scale,
  type Transform,
  translation,
  turnedAbout,
  type Vector,
  wrapRingM,
} from "../../geometry/mod.ts";
import { locationOf } from "../diagnostics/problems.ts";
import type { Element } from "../schema/schema.ts";
import { modelTriangles } from "../space/kinematic_envelope.ts";
import { standsClearOfTrack } from "../space/stands_clear.ts";
import { TrackIndex } from "../space/track_index.ts";
import type { Model } from "../world/model.ts";
import type { Direction, Track } from "../world/track.ts";
import type { Entity, LineSpeed, World } from "../world/world.ts";
import type { SignWriter } from "./sign_writer.ts";

const MPS_PER_UNIT = { "km/h": 1 / 3.6, mph: 0.44704 };
/** A board that has to keep clear may stand this much further out. */
const STEP_OUT_M = 0.3;

/** Where the lowest of one rail's limits changes, for a train that runs one way along it. */
function changesOf(
  limits: readonly LineSpeed[],
  direction: Direction,
  curve: Curve,
): [atM: number, speedMps: number][] {
  const holding = limits.filter((limit) => (limit.direction ?? direction) === direction);
  const limitAt = (atM: number): number =>
    holding.reduce(
      (lowest, { fromM, toM, speedMps }) =>
        wrapRingM(curve, atM) > fromM && wrapRingM(curve, atM) < toM
          ? Math.min(lowest, speedMps)
          : lowest,
      Infinity,
    );
  const stepM = direction === "forward" ? 0.001 : -0.001;
  const { isRing, lengthM } = curve;
  const endsM = holding.flatMap(({ fromM, toM }) => [fromM, isRing && toM === lengthM ? 0 : toM]);
  return [...new Set(endsM)]
    .filter((atM) =>
      (atM > 0 || isRing) && atM < lengthM && limitAt(atM + stepM) !== limitAt(atM - stepM)
    )
    .map((atM): [number, number] => [atM, limitAt(atM + stepM)])
    .filter(([, speedMps]) => speedMps < Infinity);
}

/** From a place on the rail, it gives where the board there stands, if it has room. */
function placer(
  { clear }: Element<"speedBoards">,
  model: Model,
  track: Track,
): (frame: Transform) => Transform | undefined {
  if (clear === undefined) return (frame) => frame;
  const index = new TrackIndex(track);
  const { min, max } = boundsAround(
    modelTriangles(model, () => undefined).flatMap(({ points }) => points),
  );
  const corners: Vector[] = [min, max, [min[0], max[1], 0], [max[0], min[1], 0]];
  return (frame) =>
    [frame, { ...frame, x: scale(frame.x, -1) }].flatMap((sided) =>
      [0, STEP_OUT_M].map((outM) => multiply(sided, translation([Math.sign(min[0]) * outM, 0, 0])))
    ).find((tried) => standsClearOfTrack(corners, tried, clear, index));
}

export function placeSpeedBoards(
  written: Element<"speedBoards">,
  model: Model,
  { track, limits }: Pick<World, "track" | "limits">,
  signs: SignWriter,
): Entity[] {
  const stand = placer(written, model, track);
  return [...Map.groupBy(limits, ({ rail }) => rail)].flatMap(([rail, onRail]) => {
    const { curve, oneWay } = track.rails[rail]!;
    return (oneWay ? [oneWay] : ["forward", "backward"] as const).flatMap((direction) =>
      changesOf(onRail, direction, curve).flatMap(([atM, speedMps]): Entity[] => {
        const frame = curveFrame(curve, atM);
        const transform = stand(direction === "forward" ? frame : turnedAbout(frame));
        if (!transform) return [];
        const speed = String(Math.round(speedMps / MPS_PER_UNIT[written.unit]));
        const signed = signs.write(model, { words: { speed } });
        return [{ type: "static", model: signed, transform, place: locationOf(written) }];
      })
    );
  });
}
