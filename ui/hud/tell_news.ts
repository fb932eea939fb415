import { t } from "../text/t.ts";
import type { Frame } from "../worker/simulation_host.ts";
import { TIDINGS } from "./advice_on_foot.ts";

/** Tells the player what has happened in a frame that they might not see. */
export function tellNews(
  { after: { cab }, events, notices, tidings }: Frame,
  notify: (text: string) => void,
): void {
  for (const tiding of tidings) notify(t(TIDINGS[tiding]));
  for (const event of events) {
    if (event.kind === "missed-stop" && event.service === cab?.service) {
      notify(t("Missed the stop at {station}", { station: event.station }));
    }
  }
  if (notices.length > 0) notify(notices.slice(0, 2).join(". "));
}
