import { joined } from "../../../packs/mod.ts";
import type { Frame } from "../../../runtime/mod.ts";
import type { CabRefusal, SimEvent } from "../../../sim/mod.ts";
import { WALK_NOTICES } from "../cab/advice_on_foot.ts";
import { type CabDesk, controlNamed } from "../input/desk.ts";
import { phrase, t } from "../text/t.ts";

const REFUSALS: Readonly<Record<CabRefusal, string>> = {
  "cab-taken": phrase("Someone else has this cab"),
  "control-locked": phrase("“{control}” is locked"),
  "no-control": phrase("This train has no such control: {control}"),
  "start-up-moving": phrase("Stop the train first"),
  "key-off": phrase("The controls are locked: turn the key on"),
  "key-moving": phrase("The key is locked while the train moves"),
  "reverser-moving": phrase("The reverser is locked while the train moves"),
  "doors-moving": phrase("The doors are locked while the train moves"),
  "doors-jammed": phrase("The doors are jammed"),
  "doors-inhibited": phrase("The doors on that side are not enabled"),
  "doors-sound": phrase("No door is faulty"),
  "ends-moving": phrase("Stop before changing ends"),
  "ends-timetabled": phrase("A service changes ends where its timetable says"),
  "uncouple-moving": phrase("Stop the train first"),
  "no-coupling": phrase(
    "This train has no units to part: choose a coupling under Cars and couplings",
  ),
  "no-cab": phrase("There is no cab at the other end"),
  "no-doors": phrase("This train has no doors to work"),
  "no-handle": phrase("This train has one handle for power and brake"),
  "no-protection": phrase("This train has no protection to acknowledge"),
  "no-route": phrase("There is no route to cancel"),
  "route-blocked": phrase("No route: {other} stands in the way"),
  "route-here": phrase("The train is there already"),
  "route-moving": phrase("Stop the train before asking for a route"),
  "route-no-way": phrase("No route: no track leads there with room for this train"),
  "route-nowhere": phrase("No route: that place or train is not on the line"),
  "route-onto-moving": phrase("No route: {other} is moving"),
  "stable-foul": phrase("The train stands foul of a junction. Draw it clear first"),
  "stable-moving": phrase("Stop the train first"),
  "stable-timetabled": phrase("Finish the service before stabling the train"),
  "no-sand": phrase("This train has no sand"),
  "no-timetable": phrase("The automatic driver needs a timetable, or a route from the map"),
};

/** Nothing for an event that the HUD or the report shows by itself. */
function noticeOf(event: SimEvent, desk: CabDesk, cabCar?: number): string | undefined {
  switch (event.kind) {
    case "missed-stop":
      return t("Missed the stop at {station}", { station: event.station });
    case "signal-passed":
      return t("You have passed a signal at danger. Stop the train");
    case "coupled": {
      const { service, other, cars } = event;
      const values = { service, other, cars };
      // The other portion may be the very one that the player drove.
      if (event.planned) return t("Joined. The train goes on as {service}. Cars: {cars}", values);
      // Coupling may have moved the driver to the far end of the other train.
      return cabCar === 0
        ? t("Coupled to {other}. You are in the front cab. Cars: {cars}", values)
        : t("Coupled to {other}. Cars in the train: {cars}", values);
    }
    case "uncoupled":
      return t("Uncoupled. Cars detached: {cars}", { cars: event.cars });
    case "refused":
      return t(REFUSALS[event.reason], {
        control: controlNamed(desk, event.control)?.label ?? event.control,
        other: event.other ?? "",
      });
    default:
      return undefined;
  }
}

/** Tells the player what has happened in a frame that they might not see. */
export function notifyEvents(
  { after: { cab, trains }, events, notices, walkNotices }: Frame,
  desk: CabDesk,
  notify: (text: string) => void,
): void {
  for (const walkNotice of walkNotices) notify(t(WALK_NOTICES[walkNotice]));
  for (const event of events) {
    if (event.service !== cab?.service) continue;
    const train = trains.find(({ service }) => service === event.service);
    const notice = noticeOf(event, desk, train?.cabCar);
    if (notice) notify(notice);
  }
  if (notices.length > 0) notify(t(joined(notices.slice(0, 2), ". ")));
}
