import type { LegId, Track } from "../../packs/mod.ts";
import { type PathSweep, TOUCHING_M } from "../track/path_sweep.ts";
import type { Train } from "../train/train.ts";
import { SectionOrder } from "./section_order.ts";

/** Where a train was last recorded. That holds while each end stays between its two distances. */
interface Footprint {
  readonly sections: number[];
  frontFromM: number;
  frontToM: number;
  rearFromM: number;
  rearToM: number;
}

/** With more trains than this on a section, only those near a place are looked at. */
const CROWD = 12;

const NOBODY: readonly Train[] = [];

/** Which trains are on each section of track. It follows from the trains, and is no part of the state. */
export class Occupancy {
  readonly #bySection: (Train[] | undefined)[];
  /** The train on each section that has just one. A train that looks ahead mostly finds only itself. */
  readonly #lone: (Train | undefined)[];
  readonly #orders = new Map<number, SectionOrder>();
  readonly #footprints = new Map<Train, Footprint>();

  constructor({ sections }: Track) {
    this.#bySection = sections.map(() => undefined);
    this.#lone = sections.map(() => undefined);
  }

  trainsOn(section: number): readonly Train[] {
    return this.#bySection[section] ?? NOBODY;
  }

  /** Records where a train is now. */
  update(train: Train): void {
    const known = this.#footprints.get(train);
    const { frontM, rearM } = train;
    const isUnchanged = known !== undefined && frontM > known.frontFromM &&
      frontM <= known.frontToM && rearM >= known.rearFromM && rearM < known.rearToM;
    if (!isUnchanged) this.#record(train);
  }

  remove(train: Train): void {
    for (const section of this.#footprints.get(train)?.sections ?? []) {
      const trains = this.#bySection[section]!;
      trains.splice(trains.indexOf(train), 1);
      this.#list(section, trains);
    }
    this.#footprints.delete(train);
  }

  /** A train other than `own` that is within `withinM` of a leg's end, on its section. */
  trainNearEnd(leg: LegId, withinM: number, own?: Train): Train | undefined {
    for (const train of this.trainsOn(leg >> 1)) {
      const { path: { legs, startsM }, frontM, rearM } = train;
      for (let index = 0; train !== own && index < legs.length; index++) {
        if (
          legs[index]! >> 1 !== leg >> 1 || frontM <= startsM[index]! ||
          rearM >= startsM[index + 1]!
        ) continue;
        const gapM = legs[index] === leg ? startsM[index + 1]! - frontM : rearM - startsM[index]!;
        if (gapM < withinM) return train;
      }
    }
    return undefined;
  }

  /** Cuts a sweep along `own`'s path short at the first other train that it meets, and gives that one. */
  firstTrain(own: Pick<Train, "path">, sweep: PathSweep): Train | undefined {
    const { legs, startsM } = own.path;
    const { fromM, way } = sweep;
    let found: Train | undefined;
    for (let index = 0; index < legs.length; index++) {
      if (startsM[index]! > Math.max(fromM, sweep.toM)) break;
      if (startsM[index + 1]! < Math.min(fromM, sweep.toM)) continue;
      if (this.#lone[legs[index]! >> 1] === own) continue;
      let trains: readonly Train[] | undefined = this.#bySection[legs[index]! >> 1];
      if (trains && trains.length > CROWD) {
        const atM = legs[index]! % 2 === 0 ? fromM - startsM[index]! : startsM[index + 1]! - fromM;
        trains = this.#orderOn(legs[index]! >> 1).near(atM, own);
      }
      for (let place = 0; trains && place < trains.length; place++) {
        const other = trains[place]!;
        if (other === own) continue;
        for (let theirs = 0; theirs < other.path.legs.length; theirs++) {
          if (other.path.legs[theirs]! >> 1 !== legs[index]! >> 1) continue;
          const startM = other.path.startsM[theirs]!;
          const rearM = Math.max(other.rearM, startM) - startM;
          const frontM = Math.min(other.frontM, other.path.startsM[theirs + 1]!) - startM;
          if (frontM <= rearM) continue;
          const isSameWay = other.path.legs[theirs] === legs[index];
          const lowM = isSameWay ? startsM[index]! + rearM : startsM[index + 1]! - frontM;
          const highM = lowM + (frontM - rearM);
          if (way > 0 ? highM <= fromM + TOUCHING_M : lowM >= fromM - TOUCHING_M) continue;
          const aheadM = Math.max(0, way > 0 ? lowM - fromM : fromM - highM);
          if (aheadM >= (sweep.toM - fromM) * way) continue;
          sweep.toM = fromM + aheadM * way;
          sweep.otherMps = isSameWay ? other.speedMps : -other.speedMps;
          found = other;
        }
      }
    }
    return found;
  }

  #list(section: number, trains: Train[]): void {
    if (trains.length >= CROWD) this.#orders.delete(section);
    this.#bySection[section] = trains.length > 0 ? trains : undefined;
    this.#lone[section] = trains.length === 1 ? trains[0] : undefined;
  }

  #orderOn(section: number): SectionOrder {
    const order = this.#orders.get(section) ?? new SectionOrder(section, this.trainsOn(section));
    this.#orders.set(section, order);
    return order;
  }

  #record(train: Train): void {
    this.remove(train);
    const { path: { legs, startsM }, frontM, rearM } = train;
    let first = 0;
    let last = legs.length - 1;
    while (first < last && startsM[first + 1]! <= rearM) first++;
    while (last > first && startsM[last]! >= frontM) last--;
    const sections = [...new Set(legs.slice(first, last + 1).map((leg) => leg >> 1))];
    for (const section of sections) {
      const trains = this.#bySection[section] ?? [];
      trains.push(train);
      this.#list(section, trains);
    }
    this.#footprints.set(train, {
      sections,
      frontFromM: startsM[last]!,
      frontToM: Math.max(frontM, startsM[last + 1]!),
      rearFromM: Math.min(rearM, startsM[first]!),
      rearToM: startsM[first + 1]!,
    });
  }
}
