/** A driver whose service joins another goes straight on with that, so their own run is kept for its result. */
import { playersAboard, trainOf } from "../operation/crew.ts";
import type { TrainEvent } from "../operation/events.ts";
import { hasFinished } from "../operation/follow_calls.ts";
import { planOf } from "../operation/operation.ts";
import type { PlayerId } from "../operation/player.ts";
import type { ScoringScene, ScoringState } from "./conduct.ts";

function forget(state: ScoringState, player: PlayerId): void {
  if (!state.joinedRuns) return;
  delete state.joinedRuns[player];
  if (Object.keys(state.joinedRuns).length === 0) delete state.joinedRuns;
}

/** To be told before the player's conduct is dropped. */
export function tellJoinedRuns(scene: ScoringScene, { train, event }: TrainEvent): void {
  const { state } = scene;
  if (event.kind === "departed" && state.joinedRuns) {
    for (const { id } of playersAboard(scene, train)) forget(state, id);
  }
  if (event.kind !== "signed-off") return;

  const { player, ended: working } = event;
  const conduct = state.conducts[player];
  forget(state, player);
  if (!working || !conduct) return;
  const plan = planOf(scene, working);
  if (hasFinished(plan, working) && trainOf(scene, player)?.working?.plan === plan.joins) {
    state.joinedRuns = { ...state.joinedRuns, [player]: { working, conduct } };
  }
}
