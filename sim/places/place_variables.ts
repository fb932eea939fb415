import { type PLACE_VARIABLES, timeOfDay } from "../../packs/mod.ts";
import type { Departure, DepartureBoard } from "../views/view_departures.ts";
import type { PlatformView } from "../views/view_people.ts";
import type { SignallingView, SwitchView } from "../views/view_signalling.ts";
import type { TrainView } from "../views/view_train.ts";
import { type Approach, approachesTo, type Berthing, berthingAt } from "./meet_trains.ts";
import type { LinesidePlace } from "./place.ts";

/** What a place can know of the railway at one time. */
export interface Moment {
  readonly timeS: number;
  readonly trains: readonly TrainView[];
  readonly signalling: SignallingView;
  readonly platforms: readonly PlatformView[];
  readonly departures: readonly DepartureBoard[];
}

/** Stands for a distance or a time where no train is coming. */
const NEVER = 9999;
const ON_THE_MARK_M = 1;

/** One place at one moment. It looks only for what is asked of it, and only once. */
export class PlaceNow {
  readonly place: LinesidePlace;
  readonly moment: Moment;
  #berthing: Berthing | null | undefined;
  #approaches: readonly Approach[] | undefined;

  constructor(place: LinesidePlace, moment: Moment) {
    this.place = place;
    this.moment = moment;
  }

  get berthing(): Berthing | null {
    if (this.#berthing !== undefined) return this.#berthing;
    return this.#berthing = berthingAt(this.place, this.moment.trains) ?? null;
  }

  get approaches(): readonly Approach[] {
    return this.#approaches ??= approachesTo(this.place, this.moment.trains);
  }

  get departure(): Departure | undefined {
    return this.moment.departures
      .filter(({ stop: [station, order] }) =>
        this.place.platform.some(({ indexes }) => indexes[0] === station && indexes[1] === order)
      )
      .flatMap(({ trains }) => trains).sort((a, b) => a.dueS - b.dueS)[0];
  }

  get switch(): SwitchView | undefined {
    return this.moment.signalling.switches[this.place.switch ?? -1];
  }
}

function waitingAt({ place, moment }: PlaceNow): number {
  return moment.platforms
    .filter(({ mark }) =>
      place.platform.some(({ stop }) => stop.rail === mark.rail && stop.atM === mark.atM)
    )
    .reduce((sum, { waiting }) => sum + waiting, 0);
}

function secondsToCome({ train, awayM }: Approach): number {
  if (awayM === 0) return 0;
  return train.speedMps > 0 ? awayM / train.speedMps : NEVER;
}

/** Those of its signal, `ASPECT` among them, are the signal's own. */
export const PLACE_READERS: Readonly<
  Record<Exclude<keyof typeof PLACE_VARIABLES, "ASPECT">, (here: PlaceNow) => number | string>
> = {
  BERTHED: ({ berthing }) =>
    Number(berthing !== null && Math.abs(berthing.errorM) <= ON_THE_MARK_M),
  BERTH_ERROR: ({ berthing }) => berthing?.errorM ?? NEVER,
  ALONGSIDE: ({ berthing }) => Number(berthing?.isAlongside ?? false),
  PLATFORM_DOORS: ({ berthing }) => berthing?.doorsOpen ?? 0,
  PLATFORM_WARNING: ({ berthing }) => Number(berthing?.train.isClosingDoors ?? false),
  WAITING: waitingAt,
  NEXT_TRAIN_DESTINATION: ({ departure }) => departure?.destination ?? "",
  NEXT_TRAIN_LINE: ({ departure }) => departure?.line?.name ?? "",
  NEXT_TRAIN_TIME: ({ departure }) => departure ? timeOfDay(departure.dueS).slice(0, -3) : "",
  NEXT_TRAIN_DUE: ({ departure, moment }) =>
    departure ? departure.isHere ? 0 : Math.max(0, departure.dueS - moment.timeS) : NEVER,
  SWITCH_LIE: (here) => here.switch?.lie ?? 0,
  SWITCH_MOVING: (here) => Number(here.switch?.state === "moving"),
  TRAIN_DISTANCE: ({ approaches }) => approaches[0]?.awayM ?? NEVER,
  TRAIN_SECONDS: ({ approaches }) => Math.min(NEVER, ...approaches.map(secondsToCome)),
  TRAIN_PASSING: ({ approaches }) => Number(approaches[0]?.awayM === 0),
  TRAIN_SPEED: ({ approaches }) => Math.abs(approaches[0]?.train.speedMps ?? 0) * 3.6,
};
