import {
  PLAIN_SIGNAL,
  signalVariable,
  signalVariableNames,
  type Spot,
  type ValueReader,
  type World,
} from "../../packs/mod.ts";
import type { LinesidePlace } from "./place.ts";
import { type PlacedRailway, PlaceFinder } from "./place_finder.ts";
import { type Moment, PLACE_READERS, PlaceNow } from "./place_variables.ts";

/** Gives the variables that hold at a spot. */
export type SpotReader = (spot: Spot) => ValueReader;

type Railway = PlacedRailway & { readonly world: Pick<World, "story"> };

const READERS = new Map(Object.entries(PLACE_READERS));

/** The variables of every place on a railway. A spot's place is found when it first reads one. */
export class Places {
  readonly #railway: Railway;
  readonly #found = new WeakMap<Spot, LinesidePlace>();
  readonly #ofSignals: ReadonlySet<string>;
  #finder: PlaceFinder | undefined;

  constructor(railway: Railway) {
    const types = new Set(railway.world.signals.map(({ type }) => type ?? PLAIN_SIGNAL));
    this.#railway = railway;
    this.#ofSignals = new Set([PLAIN_SIGNAL, ...types].flatMap(signalVariableNames));
  }

  /** `readWorld` has all that a place does not, and any variable that a pack declares under the name of one of a place's. */
  at(whole: Moment, readWorld: ValueReader): SpotReader {
    const { signals, story: { variables: declared } } = this.#railway.world;
    const moment = { ...whole, trains: whole.trains.filter(({ passage }) => passage) };
    return (spot) => {
      let here: PlaceNow | undefined;
      return (name) => {
        const read = READERS.get(name);
        if (!(read || this.#ofSignals.has(name)) || declared.has(name)) return readWorld(name);
        here ??= new PlaceNow(this.#placeOf(spot), moment);
        if (read) return read(here);
        const { signal = -1 } = here.place;
        const display = moment.signalling.displays[signal];
        return (display && signalVariable(signals[signal]!, display, moment.timeS, name)) ?? 0;
      };
    };
  }

  #placeOf(spot: Spot): LinesidePlace {
    this.#finder ??= new PlaceFinder(this.#railway);
    const place = this.#found.get(spot) ?? this.#finder.find(spot);
    this.#found.set(spot, place);
    return place;
  }
}
