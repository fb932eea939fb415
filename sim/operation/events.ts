import type { Beacon, Signal } from "../../packs/mod.ts";
import type { Danger } from "../signalling/protection_state.ts";
import type { SignalReading } from "../signalling/read_signal.ts";
import type { Accident } from "../train/failure.ts";
import type { CabRefusal } from "./cab_refusal.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { PlayerId } from "./player.ts";
import type { Working } from "./working.ts";

/** What goes wrong, and trains that couple or part. These reach whoever runs the simulation. */
export type Incident =
  | Accident
  | { readonly kind: "missed-stop"; readonly station: string }
  | { readonly kind: "signal-passed"; readonly rail: string; readonly at: number }
  | { readonly kind: "protection"; readonly reason: Danger }
  /** Its own systems applied the emergency brake. `because` is the pack's reason, or the chain of variables. */
  | { readonly kind: "protection"; readonly reason: "systems"; readonly because: string }
  /** A state or an output came out as no number, or a system's script was stopped. */
  | { readonly kind: "system-fault"; readonly name: string; readonly because?: string }
  /** `because` is given if its own systems held it, and `behind` if a train that will never move did. */
  | {
    readonly kind: "stalled";
    readonly because?: string;
    readonly behind?: { readonly train: string; readonly rail: string; readonly at: number };
  }
  /** The automatic driver could not hold it, and it ran this far backwards. */
  | { readonly kind: "rolled-back"; readonly distance: number }
  /** It took the cars of the train `other`, and has `cars` now. `planned` is true of a timetable's join. */
  | {
    readonly kind: "coupled";
    readonly other: string;
    readonly cars: number;
    readonly speed: number;
    readonly planned: boolean;
  }
  /** It left `cars` cars, which are now the train `other`. */
  | { readonly kind: "uncoupled"; readonly other: string; readonly cars: number }
  /** A command did nothing. `other` is the train that it could not get to, or past. */
  | {
    readonly kind: "refused";
    readonly control: string;
    readonly reason: CabRefusal;
    readonly other?: string;
  }
  /** It waits at this place for ever, and so do the services `with` it. */
  | {
    readonly kind: "deadlock";
    readonly rail: string;
    readonly at: number;
    readonly with: readonly string[];
  };

/** What happens in the ordinary way. Only passengers, systems, scoring and scripts hear of these. */
export type Routine =
  | { readonly kind: "began-service" | "cancelled" | "stabled" | "left-world" }
  /** A player has become the driver of a service. */
  | { readonly kind: "signed-on"; readonly player: PlayerId }
  /** A player has ceased to be with a service: they have left it, or else it has `ended`. */
  | { readonly kind: "signed-off"; readonly player: PlayerId; readonly ended?: Working }
  /** `lateS` is null where the timetable gives no time. */
  | {
    readonly kind: "arrived";
    readonly station: string;
    readonly errorM: number;
    readonly lateS: number | null;
  }
  | { readonly kind: "departed"; readonly station: string; readonly isEarly: boolean }
  | { readonly kind: "met-signal"; readonly signal: Signal; readonly isAtDanger: boolean }
  | { readonly kind: "passed-beacon"; readonly beacon: Beacon; readonly signal?: SignalReading }
  /** It has taken all the cars of a train that is no more, or has given some to a new one. */
  | { readonly kind: "took-cars" | "gave-cars"; readonly other: OperatedTrain }
  /** It has come to the end of a route that was asked for, without coupling. */
  | { readonly kind: "shunted" }
  /** By hand. */
  | { readonly kind: "opened-doors"; readonly isToPlatform: boolean }
  | { readonly kind: "closed-doors" };

export interface TrainEvent {
  readonly train: OperatedTrain;
  readonly event: Incident | Routine;
}

const IS_ROUTINE: Readonly<Record<Routine["kind"], true>> = {
  "began-service": true,
  "cancelled": true,
  "stabled": true,
  "left-world": true,
  "signed-on": true,
  "signed-off": true,
  "arrived": true,
  "departed": true,
  "met-signal": true,
  "passed-beacon": true,
  "took-cars": true,
  "gave-cars": true,
  "shunted": true,
  "opened-doors": true,
  "closed-doors": true,
};

export function isIncident(event: Incident | Routine): event is Incident {
  return !(event.kind in IS_ROUTINE);
}

/** Any incident is one, but for a division, and a coupling that the timetable asks for. */
export function isMishap(event: Incident): boolean {
  return event.kind === "coupled" ? !event.planned : event.kind !== "uncoupled";
}
