import { askForRoute } from "../operation/ask_for_route.ts";
import { join, leave, ride, takeOver } from "../operation/change_driver.ts";
import { playerOf, trainOf } from "../operation/crew.ts";
import { trainNamed } from "../operation/operation.ts";
import type { Player } from "../operation/player.ts";
import { throwSwitch } from "../operation/throw_switch.ts";
import { workCab } from "../operation/work_cab.ts";
import { hasRecord } from "../scoring/conduct.ts";
import { act } from "../script/act.ts";
import { deliverEvents } from "./deliver_events.ts";
import type { Command, Input } from "./input.ts";
import type { Simulation } from "./simulation.ts";

function board(
  simulation: Simulation,
  player: Player,
  { control, value }: Extract<Command, { control: "take-over" | "ride" }>,
): void {
  const train = trainNamed(simulation, value);
  if (!train || train.failure) return;
  if (control === "take-over") return takeOver(simulation, player, train);
  // What a player has done with a train stays on their record while they ride it.
  const conduct = trainOf(simulation, player.id) === train && simulation.state.conducts[player.id];
  ride(simulation, player, train, Boolean(conduct && hasRecord(conduct)));
}

function carryOut(simulation: Simulation, player: Player, command: Command): void {
  const { scripting } = simulation.state;
  switch (command.control) {
    case "take-over":
    case "ride":
      return board(simulation, player, command);
    case "leave":
      delete scripting?.onFoot[player.id];
      return leave(simulation, player);
    case "switch":
      return throwSwitch(simulation, command.value);
    case "route": {
      const train = trainOf(simulation, player.id);
      return train && askForRoute(simulation, train, player.id, command.value);
    }
    case "action":
      return scripting && act(simulation, scripting, player.id);
    case "on-foot":
      if (scripting && command.value) scripting.onFoot[player.id] = command.value;
      else delete scripting?.onFoot[player.id];
      return;
    default: {
      const train = trainOf(simulation, player.id);
      return train && workCab(simulation, train, player.id, command);
    }
  }
}

/** A command for a train that is not there, or has failed, does nothing. One that is refused makes an event. */
export function applyInput(simulation: Simulation, { tick, player, command }: Input): void {
  if (tick > simulation.state.tick) {
    throw new RangeError(`An input for tick ${tick} was given at tick ${simulation.state.tick}`);
  }
  carryOut(simulation, playerOf(simulation, player) ?? join(simulation, player), command);
  deliverEvents(simulation);
}
