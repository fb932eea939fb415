/** What the simulation shows of itself. Drawing, the HUD and traces know nothing else of it. */
import type { Simulation } from "./simulation.ts";
import { timeS } from "./state.ts";
import { type CabView, viewCab } from "./views/view_cab.ts";
import { type TrainView, viewTrain } from "./views/view_train.ts";

export interface Snapshot {
  readonly timeS: number;
  readonly trains: readonly TrainView[];
  /** Absent while the chosen service has no train. */
  readonly cab?: CabView;
}

export function takeSnapshot(simulation: Simulation): Snapshot {
  const { railway, state, chosenPlan } = simulation;
  const chosen = state.running.find(({ plan }) => plan === chosenPlan);
  return {
    timeS: timeS(simulation),
    trains: state.running.map((journey) => viewTrain(railway, journey)),
    cab: chosen && viewCab(simulation, chosen),
  };
}
