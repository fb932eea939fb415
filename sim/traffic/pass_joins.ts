/** What happens as an end of a train passes from one leg to the next: signals, switches and junctions. */
import { type LegId, oppositeLeg, railLabel } from "../../packs/mod.ts";
import { changeWay, NOSE_M } from "../signalling/hold_way.ts";
import { aspectAt } from "../signalling/aspects.ts";
import { isAtDanger, isOnRoute } from "../signalling/look_for_signal.ts";
import { trip } from "../signalling/protect_train.ts";
import { isSetFor, legOnward } from "../signalling/switches.ts";
import { report, type Scene } from "../state.ts";
import { legLengthM } from "../track/path.ts";
import type { Train } from "../train/train.ts";
import { formationOf, type Journey } from "./journey.ts";
import type { Ends } from "./move_train.ts";
import { tellStory } from "../script/tell_story.ts";

/** What the train met at a join. It is `diverted` if a facing switch has sent it off its path. */
export type Meeting = "wrong-switch" | "diverted" | Train;

/** A train on another arm of a junction is hit if it is within this share of its clearance. */
const SIDESWIPE_SHARE = 0.7;

function meetAt(scene: Scene, train: Train, from: LegId, to: LegId): Meeting | undefined {
  const { railway, occupancy } = scene;
  for (const arm of railway.junctions[railway.junctionAtEnd[from]!] ?? []) {
    if (arm === from || arm === oppositeLeg(to)) continue;
    const other = occupancy.trainNearEnd(arm, railway.clearancesM[arm]! * SIDESWIPE_SHARE, train);
    if (other) return other;
  }
  return isSetFor(scene, from, to) ? undefined : "wrong-switch";
}

/** The train has passed the signal at the end of a leg. */
function passSignal(scene: Scene, journey: Journey, leg: LegId, danger: boolean): void {
  const { railway } = scene;
  const { conduct } = journey;
  const signal = railway.world.signals[railway.signalAtEnd[leg]!]!;
  if (!danger && !scene.state.story) return;
  const place = { rail: railLabel(railway.track.rails, signal.rail), at: signal.atM };
  tellStory(scene, journey, "signal", { ...place, signal: signal.name ?? null, danger });
  if (!danger) return;
  report(scene, journey, { kind: "signal-passed", ...place });
  if (conduct) conduct.signalsPassed++;
  const { protection } = formationOf(railway.plans[journey.plan]!, journey);
  if (protection && journey.driver === "manual") trip(scene, journey, "signal-passed");
}

function passForwards(scene: Scene, journey: Journey, index: number): Meeting | undefined {
  const { train, way } = journey;
  const { legs, startsM, firstIndex } = train.path;
  if (scene.railway.signalAtEnd[legs[index - 1]!]! >= 0) {
    passSignal(scene, journey, legs[index - 1]!, isAtDanger(scene, journey, index - 1));
  }
  const taken = legOnward(scene, legs[index - 1]!)!;
  const isDiverted = taken !== legs[index];
  if (isDiverted) {
    legs.splice(index, Infinity, taken);
    startsM.splice(index + 1, Infinity, startsM[index]! + legLengthM(scene.railway.track, taken));
  } else if (isOnRoute(journey, index) && way.clearedTo <= firstIndex + index) {
    // It has gone beyond its authority, and holds where it is whether it may or not.
    const clearedTo = firstIndex + index + 1;
    const lockedTo = Math.max(way.lockedTo, clearedTo);
    changeWay(scene, journey, {
      clearedTo,
      lockedTo,
      claimedTo: Math.max(way.claimedTo, lockedTo),
    });
  }
  return meetAt(scene, train, legs[index - 1]!, taken) ?? (isDiverted ? "diverted" : undefined);
}

function passBackwards(scene: Scene, journey: Journey, index: number): Meeting | undefined {
  const { train } = journey;
  const { path } = train;
  const from = oppositeLeg(path.legs[index]!);
  if (scene.railway.signalAtEnd[from]! >= 0) {
    passSignal(scene, journey, from, aspectAt(scene, from, train) === "danger");
  }
  const taken = legOnward(scene, from)!;
  const isDiverted = oppositeLeg(taken) !== path.legs[index - 1];
  if (isDiverted) {
    path.legs.splice(0, index, oppositeLeg(taken));
    path.startsM.splice(0, index, path.startsM[index]! - legLengthM(scene.railway.track, taken));
    path.firstIndex += index - 1;
  }
  return meetAt(scene, train, from, taken) ?? (isDiverted ? "diverted" : undefined);
}

export function passJoins(scene: Scene, journey: Journey, before: Ends): Meeting | undefined {
  const { path: { legs, startsM }, frontM, rearM } = journey.train;
  for (let index = 1; index < legs.length && startsM[index]! <= frontM; index++) {
    const joinM = startsM[index]!;
    const met = joinM > before.frontM - NOSE_M && joinM <= frontM - NOSE_M
      ? passForwards(scene, journey, index)
      : joinM < before.rearM + NOSE_M && joinM >= rearM + NOSE_M
      ? passBackwards(scene, journey, index)
      : undefined;
    if (met) return met;
  }
  return undefined;
}
