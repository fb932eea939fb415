import { isIncident } from "../operation/events.ts";
import { timeS } from "../operation/operation.ts";
import { tellPassengers } from "../passengers/riders.ts";
import { noteLeaver } from "../phantoms/leavers.ts";
import { tellScoring } from "../scoring/watch_conduct.ts";
import { tellScripts } from "../script/queue_event.ts";
import { hearBeacon } from "../systems/hear_beacon.ts";
import { systemsHolding } from "../systems/holds_of_systems.ts";
import type { Simulation } from "./simulation.ts";

/** Has each layer above the operation hear what has happened in it. */
export function deliverEvents(simulation: Simulation): void {
  const { outbox, events } = simulation;
  if (outbox.length === 0) return;
  for (const happened of outbox.splice(0)) {
    const { train, event } = happened;
    tellPassengers(simulation, happened);
    hearBeacon(simulation, happened);
    tellScoring(simulation, happened);
    tellScripts(simulation, happened);
    noteLeaver(simulation, happened);
    if (!isIncident(event)) continue;
    const because = event.kind === "stalled" && systemsHolding(simulation, train);
    events.push({
      t: timeS(simulation),
      service: train.headcode,
      ...event,
      ...because && { because },
    });
  }
}
