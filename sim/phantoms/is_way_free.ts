/** Whether a phantom can be shown without meeting a real train. */
import { RIGID_TICKS, TICK_S } from "../core/tick.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import { type Operation, timeS } from "../operation/operation.ts";
import type { PathSpan } from "../track/path.ts";
import { type Phantom, type PhantomSpan, spanAt } from "./phantom.ts";
import { isClashing, type TrackTaken, trackTaken } from "./track_taken.ts";

/** It is gone this long before it could be touched, which is twice as long as fading takes. */
const WARNING_S = 3;
/** Less than trains appear apart. */
const CLEAR_M = 0.2;
/** No train stands on a driver's way within this, unless it is real. */
const SIGHTED_M = 600;
/** One that leaves looks for the ways of other trains between these distances ahead of its front. */
const LOOKED_FROM_M = 5;
const LOOKED_TO_M = 20;

/** From where it is drawn, which may be a step behind, to all that it could run over before a phantom has faded. */
function withWarning({ path, frontM, rearM, speedMps }: PhantomSpan): PathSpan {
  const marginM = speedMps * WARNING_S + Math.sign(speedMps) * WARNING_S;
  const lagM = -speedMps * RIGID_TICKS * TICK_S;
  return {
    path,
    frontM: frontM + CLEAR_M + Math.max(lagM, marginM),
    rearM: rearM - CLEAR_M + Math.min(lagM, marginM),
  };
}

/** With the track that it has been given, up to its next stop. */
function withWayAhead(train: OperatedTrain): PathSpan {
  const { working, authority, frontM, speedMps } = train;
  const near = withWarning(train);
  const call = working?.course.calls[working.call];
  const markM = call?.stage === working?.stage && call ? call.atM : Infinity;
  const isGoing = authority.isLost ? speedMps > 0 : working?.progress.kind !== "calling";
  const endM = isGoing ? Math.min(authority.endM, markM, frontM + SIGHTED_M) : frontM;
  return { ...near, frontM: Math.max(near.frontM, endM) };
}

/** One that comes wants all the way to its mark, so that it is never seen running at a train that stands there. */
export function trackWanted(scene: Operation, phantom: Phantom): TrackTaken {
  const span = spanAt(phantom, timeS(scene));
  const frontM = phantom.kind === "arriving"
    ? phantom.run.frontM
    : Math.max(span.frontM, spanAt(phantom, timeS(scene) + WARNING_S).frontM);
  return trackTaken(scene.railway, { ...span, frontM });
}

/** The track under one that leaves is given to the next train at once, which may follow it. */
export function isWayFree(
  scene: Operation,
  phantom: Phantom,
  wanted: TrackTaken,
  trains: readonly OperatedTrain[],
): boolean {
  const { railway } = scene;
  const span = spanAt(phantom, timeS(scene));
  const given = phantom.kind === "leaving"
    ? trackTaken(railway, {
      ...span,
      rearM: span.frontM + LOOKED_FROM_M,
      frontM: span.frontM + LOOKED_TO_M,
    })
    : wanted;
  return trains.every((train) =>
    !isClashing(railway, wanted, trackTaken(railway, withWarning(train))) &&
    !isClashing(railway, given, trackTaken(railway, withWayAhead(train)))
  );
}
