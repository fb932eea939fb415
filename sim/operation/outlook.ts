import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { Foresight } from "../foresight/foresight.ts";
import { Neighbourhoods } from "../foresight/neighbourhoods.ts";
import { findStretches, type Stretches } from "../foresight/stretches.ts";
import { isFoul } from "../signalling/foul_track.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { OperatedRailway, Operation } from "./operation.ts";
import { TrainDays } from "./train_days.ts";
import { TripPlanner } from "./trip_planner.ts";

/** What is known of one railway. The costly parts are made when they are first needed, which on plain line is never. */
export class Outlook {
  readonly stretches: Stretches;
  /** By leg: some service is planned over it. */
  readonly isPlanned: Uint8Array;
  readonly neighbourhoods: Neighbourhoods;
  /** It matters somewhere in which order trains come, even on plain line. */
  readonly hasOrder: boolean;
  /** Districts that are one open line, run one way. */
  readonly #plainDistricts: Set<number>;
  readonly #railway: OperatedRailway;
  #days: TrainDays | undefined;
  #trips: TripPlanner | undefined;
  #foresight: Foresight | undefined;

  constructor(railway: OperatedRailway) {
    const { track: { onward }, plans } = railway;
    this.#railway = railway;
    this.stretches = findStretches(railway);
    this.isPlanned = new Uint8Array(onward.length);
    for (const { stages } of new Set(plans.map(({ course }) => course))) {
      for (const { route } of stages) for (const leg of route) this.isPlanned[leg] = 1;
    }
    this.neighbourhoods = new Neighbourhoods(railway, this.stretches, this.isPlanned);
    this.hasOrder = plans.some(({ joins, stabling }) => joins >= 0 || stabling) &&
      this.days.hasOrder;
    const { districtOf } = this.stretches;
    const legs = [...onward.keys()] as LegId[];
    this.#plainDistricts = new Set(
      legs.filter((leg) => onward[leg]!.length === 0).map((leg) => districtOf[leg >> 1]!),
    );
    for (const leg of legs) {
      const isPlain = railway.junctionAtEnd[leg]! < 0 && !isFoul(railway, leg) &&
        !(this.isPlanned[leg] && this.isPlanned[oppositeLeg(leg)]);
      if (!isPlain) this.#plainDistricts.delete(districtOf[leg >> 1]!);
    }
  }

  get days(): TrainDays {
    return this.#days ??= new TrainDays(this.#railway);
  }

  get trips(): TripPlanner {
    return this.#trips ??= new TripPlanner(this.#railway, this.days);
  }

  get foresight(): Foresight {
    return this.#foresight ??= new Foresight(
      this.#railway,
      this.stretches,
      this.trips.firstTrips(),
    );
  }

  districtOf({ path }: OperatedTrain): number {
    return this.stretches.districtOf[path.legs[0]! >> 1]!;
  }

  /** Whether nothing in a district could ever deadlock. */
  isPlain(district: number): boolean {
    return !this.hasOrder && this.#plainDistricts.has(district);
  }
}

/** Railways with the same plans have the same outlook, whichever of them they dispatch. */
const outlooks = new WeakMap<OperatedRailway["plans"], Outlook>();

export function outlookOf({ railway }: Pick<Operation, "railway">): Outlook {
  let outlook = outlooks.get(railway.plans);
  if (!outlook) outlooks.set(railway.plans, outlook = new Outlook(railway.written ?? railway));
  return outlook;
}
