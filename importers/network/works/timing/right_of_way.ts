import type { Journey } from "../workings/journey.ts";
import { Confluences, type Rival } from "./confluences.ts";
import type { Leg } from "./leg.ts";
import type { PlaceId } from "./places.ts";
import { APPEARING, keptS, type RehearsedTrain } from "./rehearsed_train.ts";

/** A train is made no later than this by one that should go first, and waits for none that is as late as this. */
const MOST_GIVING_WAY_S = 150;
const HOPELESS_S = 120;

/** Whether a train must leave the places of its gate to another that is on its way. */
export class RightOfWay {
  /** For each journey that has begun, or is to appear. */
  readonly trains = new Map<Journey, RehearsedTrain>();
  readonly #confluences: Confluences;
  readonly #legsOf: (journey: Journey) => readonly Leg[];

  constructor(...given: ConstructorParameters<typeof Confluences>) {
    this.#confluences = new Confluences(...given);
    this.#legsOf = given[2];
  }

  mustWait(train: RehearsedTrain, places: readonly PlaceId[], nowS: number): boolean {
    const { journey, legs, stop, approach: { gate } } = train;
    const platform = gate === APPEARING ? legs[0]!.from : legs[stop]!.gates[gate]!.toward;
    if (platform === undefined || keptS(train, nowS) > MOST_GIVING_WAY_S) return false;
    return this.#confluences.rivalsOf(journey, gate === APPEARING ? -1 : stop, platform)
      .some((rival) => this.#isAwaited(rival, places, nowS));
  }

  #isAwaited({ journey, leg }: Rival, places: readonly PlaceId[], nowS: number): boolean {
    const legs = this.#legsOf(journey);
    const gate = leg < 0
      ? APPEARING
      : legs[leg]!.gates.findIndex(({ takes }) => takes.some((place) => places.includes(place)));
    if (leg < 0 ? !places.includes(legs[0]!.from) : gate < 0) return false;
    const train = this.trains.get(journey);
    if (!train) return nowS < journey.departuresS[0]! + HOPELESS_S;
    const stop = Math.max(0, leg);
    const isShort = train.journey === journey && !train.isGone &&
      (train.stop < stop || (train.stop === stop && train.approach.gate <= gate));
    return isShort && Math.max(nowS, train.readyS) < train.approach.latestS + HOPELESS_S;
  }
}
