import type { Barrier, CabView, PedestrianView, WalkNotice } from "../../../sim/mod.ts";
import { phrase, t } from "../text/t.ts";
import type { Advice } from "./advice_type.ts";

const BARRIERS: Readonly<Record<Barrier, string>> = {
  "no-gangway": phrase("There is no way through to the next car. Go round by a side door"),
  "rear-cab": phrase("This cab is at the rear. A service changes ends where its timetable says"),
  "rear-cab-moving": phrase("This cab is at the rear. Wait for the train to stop"),
  "train-failed": phrase("This train has failed, and cannot be driven"),
};

const OFFERS: Readonly<Record<NonNullable<PedestrianView["offer"]>["kind"], string>> = {
  "sit": phrase("Sit down"),
  "stand": phrase("Stand up"),
  "pick-up": phrase("Pick up {name}"),
  "put-down": phrase("Put it down"),
  "next-car": phrase("Go to the next car"),
  "drive": phrase("Take the driver's seat"),
  "climb-out": phrase("Climb out by this door"),
  "climb-in": phrase("Climb aboard"),
  ...BARRIERS,
};

export const WALK_NOTICES: Readonly<Record<WalkNotice, string>> = {
  "fell": phrase("You fell out of the world, and are back on your feet"),
  "hit": phrase("A train hit you. You are back on the platform"),
  "stranded": phrase("The train has gone out of service, and left you on the platform"),
  "wrecked": phrase("The train is wrecked. You are back on the platform"),
  "emergency": phrase("Stay in your seat until the emergency stop is over"),
  "moved-clear": phrase("The pack puts the player inside something solid, so you were moved clear"),
  "no-floor": phrase("The pack has nothing solid under the player, so a floor stands in"),
  "no-saloon": phrase("This train has no saloon. Stop it to climb down"),
  "no-room": phrase("There is nowhere to stand on this side. Try another door"),
  ...BARRIERS,
};

/** What someone whose train waits for them might do next. */
function errandOf({ car }: PedestrianView, cab: CabView | undefined): string | undefined {
  if (!cab) return undefined;
  if (cab.isFreeDrive) {
    return car
      ? t("Walk to the cab at either end to drive, or climb out by a side door")
      : t("Walk up to the cab of any standing train to drive it");
  }
  const isTurning = cab.mustReverse || (cab.finished && cab.next !== undefined);
  return isTurning && cab.driver === "manual" ? t("Walk to the cab at the other end") : undefined;
}

export function adviceOnFoot(pedestrian: PedestrianView, cab?: CabView): Advice | undefined {
  const { offer } = pedestrian;
  if (!offer) {
    const text = errandOf(pedestrian, cab);
    return text === undefined ? undefined : { text };
  }
  return {
    text: t(OFFERS[offer.kind], { name: offer.name ?? "" }).trim(),
    action: offer.kind in BARRIERS ? undefined : "use",
    isRefusal: true,
  };
}
