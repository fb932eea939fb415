import type { AnnouncementTrigger } from "../../packs/mod.ts";
import type { CabView, TrainView } from "../../sim/mod.ts";

export interface AnnouncementEvent {
  readonly on: AnnouncementTrigger;
  readonly station: string;
}

/** A train faster than this has set off. */
const UNDER_WAY_MPS = 3;
const NEAR_M = 200;

/** Watches a train keep its timetable, and says when there is something to announce. */
export class AnnouncementDetector {
  /** Of the present service. */
  readonly #passed = new Set<string>();
  #service: string | undefined;
  #destination: string | undefined;
  #wasClosing = false;

  /** After a jump in time it `isCut`, and what is already so is not announced. */
  update(cab: CabView, train: TrainView, isCut: boolean): AnnouncementEvent | undefined {
    if (isCut || cab.service !== this.#service) this.#passed.clear();
    const isNew = isCut || cab.service !== this.#service;
    const startsClosing = train.isClosingDoors && !this.#wasClosing;
    this.#service = cab.service;
    this.#wasClosing = train.isClosingDoors;
    const last = cab.calls.findLast(({ isPast }) => isPast);
    const next = cab.calls.find(({ isPast }) => !isPast);
    const isUnderWay = train.speedMps > UNDER_WAY_MPS;
    if (isUnderWay) this.#destination = train.destination;
    if (cab.isFreeDrive || train.wreck) return undefined;
    if (startsClosing && last?.hasPlatform && !isNew) {
      return { on: "closing", station: last.station };
    }

    const isStanding = cab.progress.kind === "calling" && train.speedMps === 0;
    const call = isUnderWay && next?.station === cab.nextStop?.station
      ? next
      : isStanding
      ? last
      : undefined;
    if (!call?.hasPlatform || call.index === 0) return undefined;
    const on: AnnouncementTrigger = isStanding
      ? call.station === (cab.turnsShort?.station ?? this.#destination) ? "terminus" : "arrival"
      : cab.nextStop!.distanceM < NEAR_M && this.#passed.has(`${call.index} next`)
      ? "approach"
      : "next";
    const wasPassed = this.#passed.has(`${call.index} ${on}`);
    this.#passed.add(`${call.index} ${on}`);
    return wasPassed || isNew ? undefined : { on, station: call.station };
  }
}
