import type { CabView } from "../../../sim/mod.ts";
import { t } from "../text/t.ts";

type Told = Pick<CabView, "heldFor" | "turnsShort">;

/** Tells the player, once each, what the regulator has ordered and why. */
export class OrderNotices {
  #told: Told = {};

  /** What is new in this view of the cab. */
  update(cab: Told | undefined): string | undefined {
    const told = this.#told;
    const { heldFor, turnsShort } = this.#told = cab ?? {};
    if (turnsShort && !told.turnsShort) {
      return t("Control: you are {minutes} min late. End at {station}, and turn back there", {
        minutes: Math.max(1, Math.round(turnsShort.lateS / 60)),
        station: turnsShort.station,
      });
    }
    return heldFor !== undefined && heldFor !== told.heldFor
      ? t("Control: wait here. {service}, behind you, is running late", { service: heldFor })
      : undefined;
  }
}
