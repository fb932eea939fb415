/** What the simulation shows of itself. Drawing, the HUD and traces know nothing else of it. */
import type { Vector } from "../../geometry/mod.ts";
import { trainOf } from "../operation/crew.ts";
import { planOf, timeS } from "../operation/operation.ts";
import type { PlayerId } from "../operation/player.ts";
import type { Phantoms, ShownTrains } from "../phantoms/phantoms.ts";
import { type ScriptingView, viewScripting } from "../script/view_scripting.ts";
import { type CabView, viewCab } from "../views/view_cab.ts";
import { type PlatformView, viewPlatforms } from "../views/view_people.ts";
import { type SignallingView, viewSignalling } from "../views/view_signalling.ts";
import type { FarViews } from "../views/far_views.ts";
import { isBusy } from "../operation/trains_around.ts";
import { viewTrain } from "../views/view_train.ts";
import type { Simulation } from "./simulation.ts";

/** The world as one player has it. */
export interface Snapshot extends ShownTrains {
  readonly timeS: number;
  readonly signalling: SignallingView;
  readonly platforms: readonly PlatformView[];
  /** Of the train that the player is with, if any. */
  readonly cab?: CabView;
  /** The service that the player has just ended by joining that train, until it leaves. */
  readonly joinedAs?: string;
  /** Absent if the world has no scripts. */
  readonly scripting?: ScriptingView;
}

/** Given an `eye`, the cars of trains that are out of sight of both it and the player's train are left out. Only with `phantoms` are trains seen to come and go.
 * A busy railway is seen from the player's train if there is no eye, and `far` saves looking at all of it each time. */
export function takeSnapshot(
  simulation: Simulation,
  player: PlayerId,
  eye?: Vector,
  phantoms?: Phantoms,
  far?: FarViews,
): Snapshot {
  const ridden = trainOf(simulation, player);
  const own = ridden && viewTrain(simulation, ridden);
  const from = eye ?? (isBusy(simulation) ? own?.position : undefined);
  const eyes = from && (own ? [from, own.position] : [from]);
  const kept = isBusy(simulation) ? far : undefined;
  const trains = simulation.state.trains.map((train) =>
    train === ridden
      ? own!
      : (eyes && kept?.train(simulation, train, eyes)) ?? viewTrain(simulation, train, eyes)
  );
  const joined = simulation.state.joinedRuns?.[player];
  return {
    timeS: timeS(simulation),
    ...phantoms?.show(simulation, trains, eyes) ?? { trains },
    signalling: kept?.signalling(simulation) ?? viewSignalling(simulation),
    platforms: viewPlatforms(simulation, from),
    cab: ridden && viewCab(simulation, ridden),
    ...joined && { joinedAs: planOf(simulation, joined.working).service.name },
    scripting: viewScripting(simulation, player),
  };
}
