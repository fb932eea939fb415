import type { CabCommand } from "../operation/cab_command.ts";
import type { PlayerId } from "../operation/player.ts";
import type { RouteEnd } from "../operation/shunt.ts";
import type { SwitchName } from "../operation/throw_switch.ts";

/** All that a player can do to a simulation. */
export type Command =
  /** For the train that they are with. */
  | CabCommand
  /** Takes charge of the train with this headcode. */
  | { readonly control: "take-over"; readonly value: string }
  /** Becomes a passenger on it. It is driven automatically, unless someone else has its cab. */
  | { readonly control: "ride"; readonly value: string }
  /** Leaves the world. Their train goes on without them. */
  | { readonly control: "leave"; readonly value: 1 }
  | { readonly control: "switch"; readonly value: SwitchName }
  /** Asks for a route for their train, in place of any timetable; or with null cancels it. */
  | { readonly control: "route"; readonly value: RouteEnd | null }
  /** The action key, for scripts. */
  | { readonly control: "action"; readonly value: 1 }
  /** The triggers that they are now in on foot, or null once they are in a cab. */
  | { readonly control: "on-foot"; readonly value: readonly string[] | null };

/** A command, with who gave it and when. A run follows from its start and its inputs alone. */
export interface Input {
  readonly tick: number;
  readonly player: PlayerId;
  readonly command: Command;
}
