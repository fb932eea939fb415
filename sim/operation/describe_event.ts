import { type Message, msg } from "../../packs/mod.ts";
import type { Danger } from "../signalling/protection_state.ts";
import type { CabRefusal } from "./cab_refusal.ts";
import type { Incident } from "./events.ts";

const DERAILMENTS = {
  "end-of-track": msg("ran off the end of the track"),
  "overturn": msg("overturned in a curve"),
  "switch": msg("derailed at a switch that was not set for it"),
} as const;

const DANGERS: Readonly<Record<Danger, Message>> = {
  "limit": msg("it was too fast for a limit"),
  "code": msg("it was over its speed code"),
  "signal": msg("it was too fast for a signal at danger"),
  "signal-passed": msg("it passed a signal at danger"),
  "vigilance": msg("its driver did not answer"),
};

const REFUSALS: Readonly<Record<CabRefusal, Message>> = {
  "cab-taken": msg("another driver has the cab"),
  "control-locked": msg("it is locked"),
  "no-control": msg("the train has no such control"),
  "start-up-moving": msg("the train is moving"),
  "key-off": msg("the key is off"),
  "key-moving": msg("the key is locked while the train moves"),
  "reverser-moving": msg("the reverser is locked while the train moves"),
  "doors-moving": msg("the doors are locked while the train moves"),
  "doors-jammed": msg("the doors are jammed"),
  "doors-inhibited": msg("the doors on that side are not enabled"),
  "doors-sound": msg("no door is faulty"),
  "ends-moving": msg("the train is moving"),
  "ends-timetabled": msg("a service changes ends where its timetable says"),
  "uncouple-moving": msg("the train is moving"),
  "no-coupling": msg("the train has no such coupling that can be parted"),
  "no-cab": msg("there is no cab at the other end"),
  "no-doors": msg("the train has no doors"),
  "no-handle": msg("the train has one handle for power and brake"),
  "no-protection": msg("the train has no protection"),
  "no-route": msg("it has no route to cancel"),
  "route-blocked": msg("another train stands in the way"),
  "route-here": msg("the train is there already"),
  "route-moving": msg("the train is moving"),
  "route-no-way": msg("no track leads there"),
  "route-nowhere": msg("there is no such place or train"),
  "route-onto-moving": msg("the other train is moving"),
  "stable-foul": msg("the train stands foul of a junction"),
  "stable-moving": msg("the train is moving"),
  "stable-timetabled": msg("its service is not over"),
  "no-sand": msg("the train has no sand"),
  "no-timetable": msg("the train has neither a timetable nor a route"),
};

/** What a train did, as the end of a sentence that begins with its name. */
export function describeEvent(event: Incident): Message {
  switch (event.kind) {
    case "derailment":
      return DERAILMENTS[event.reason];
    case "collision":
      return event.with === "train"
        ? msg("collided with service {other} at {speed:0} km/h", {
          other: String(event.other),
          speed: event.speed * 3.6,
        })
        : msg("hit a buffer stop at {speed:0} km/h", { speed: event.speed * 3.6 });
    case "coupled":
      return msg("coupled to {other} at {speed:1} km/h", {
        other: event.other,
        speed: event.speed * 3.6,
      });
    case "uncoupled":
      return msg("uncoupled from {other}", { other: event.other });
    case "missed-stop":
      return msg("did not stop at {station}", { station: event.station });
    case "signal-passed":
      return msg("passed the signal at {at:0} m on {rail} at danger", {
        at: event.at,
        rail: event.rail,
      });
    case "protection":
      return msg("was braked by its protection: {reason}", {
        reason: event.reason === "systems" ? event.because : DANGERS[event.reason],
      });
    case "system-fault":
      return event.because === undefined
        ? msg("was braked, since {name} was no longer a number", { name: event.name })
        : msg("was braked, since its script was stopped: {name}: {reason}", {
          name: event.name,
          reason: event.because,
        });
    case "stalled":
      if (event.behind) {
        return msg("could go no further, since {train} stands for good at {at:0} m on {rail}", {
          ...event.behind,
        });
      }
      return event.because === undefined
        ? msg("could go no further")
        : msg("could go no further, held by its systems: {reason}", { reason: event.because });
    case "rolled-back":
      return msg("rolled back {distance:0} m", { distance: event.distance });
    case "refused":
      return msg("refused the command {control}: {reason}", {
        control: event.control,
        reason: REFUSALS[event.reason],
      });
    case "deadlock": {
      const deadlock = msg("was deadlocked at {at:0} m on {rail}", {
        at: event.at,
        rail: event.rail,
      });
      return event.with.length > 0
        ? msg("{deadlock}, with {others}", { deadlock, others: event.with.join(", ") })
        : deadlock;
    }
  }
}
