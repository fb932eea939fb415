/** The stations of a network, each once, however many stops and platforms stand for it. */
import { foldName, msg, quoted } from "../../../packs/mod.ts";
import { apartM } from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { Line, Notes, StationSite } from "../../network/survey/survey.ts";
import type { MappedStop } from "./mapped_stops.ts";

interface Entry {
  name: string;
  isNamed: boolean;
  x: number;
  z: number;
  readonly stops: Set<MappedStop>;
}

/** Two stops are one station within the first of these if either has no name, or within the second if they have the same. */
const SAME_PLACE_M = 120;
const SAME_NAME_M = 600;
/** Passengers walk this far between the stations of two lines. */
const WALK_M = 200;

export class StationBook {
  readonly #entries: Entry[] = [];
  readonly #ofStop = new Map<MappedStop, Entry>();

  /** Its place and its name are settled only by `close`. */
  siteOf(stop: MappedStop): StationSite {
    const entry = this.#ofStop.get(stop) ?? this.#find(stop) ?? this.#open(stop);
    if (entry.stops.has(stop)) return entry;
    this.#ofStop.set(stop, entry);
    entry.stops.add(stop);
    if (!entry.isNamed && stop.name) Object.assign(entry, { name: stop.name, isNamed: true });
    entry.x += (stop.x - entry.x) / entry.stops.size;
    entry.z += (stop.z - entry.z) / entry.stops.size;
    return entry;
  }

  known(stop: MappedStop): StationSite | undefined {
    return this.#ofStop.get(stop);
  }

  /** Names each of these apart from the rest, and gives the pairs between which passengers walk. */
  close(
    served: ReadonlyMap<StationSite, ReadonlySet<Line>>,
    { changes }: Notes,
  ): [StationSite, StationSite][] {
    const entries = this.#entries.filter((entry) => served.has(entry));
    const names = new Set<string>();
    for (const entry of entries) {
      const [line] = served.get(entry)!;
      const plain = entry.name;
      let name = names.has(plain) ? `${plain} (${line!.label})` : plain;
      for (let count = 2; names.has(name); count++) name = `${plain} ${count}`;
      names.add(entry.name = name);
      const values = { line: line!.label, name: quoted(name) };
      if (!entry.isNamed) {
        changes.push(msg("A stop of {line} has no name in the map, and is called {name}", values));
      } else if (name !== plain) {
        changes.push(
          msg("A stop of {line} has the name of another station, and is called {name}", values),
        );
      }
    }
    const areas = entries.map(({ stops }) => new Set([...stops].flatMap(({ areas }) => areas)));
    return entries.flatMap((one, first) =>
      entries.flatMap((other, second): [StationSite, StationSite][] => {
        const awayM = apartM(one, other);
        if (second <= first || awayM > SAME_NAME_M) return [];
        const isWalked = !areas[first]!.isDisjointFrom(areas[second]!) ||
          (awayM < WALK_M && served.get(one)!.isDisjointFrom(served.get(other)!));
        return isWalked ? [[one, other]] : [];
      })
    );
  }

  #find(stop: MappedStop): Entry | undefined {
    const isSame = (entry: Entry): boolean =>
      apartM(entry, stop) < SAME_NAME_M &&
      (entry.isNamed && stop.name
        ? foldName(entry.name) === foldName(stop.name)
        : apartM(entry, stop) < SAME_PLACE_M);
    return minBy(this.#entries.filter(isSame), (entry) => apartM(entry, stop));
  }

  #open({ x, z }: MappedStop): Entry {
    this.#entries.push({
      name: `Unnamed ${this.#entries.length + 1}`,
      isNamed: false,
      x,
      z,
      stops: new Set(),
    });
    return this.#entries.at(-1)!;
  }
}
