import { signal } from "@preact/signals";
import type { ControlHotspot } from "../../../render/mod.ts";

/** What the player has asked to see over a drive. */
export class OverlayState {
  readonly showsHud = signal(true);
  readonly showsMap = signal(false);
  readonly showsDocuments = signal(false);
  readonly showsSwitches = signal(false);
  readonly showsCouplings = signal(false);
  /** How many cars are ahead of the coupling that the player has chosen; 0 for the usual one. */
  readonly coupling = signal(0);
  readonly showsDebug = signal(false);
  readonly debugPage = signal<"engine" | "train">("engine");
  /** The variables that the debug overlay plots. */
  readonly plotted = signal<readonly string[]>([]);
  /** The cab's control that is under the pointer. */
  readonly pointedAt = signal<ControlHotspot | undefined>(undefined);
  /** How many times the player has asked to be told how things stand. */
  readonly announcements = signal(0);
}
