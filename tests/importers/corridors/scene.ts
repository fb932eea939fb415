/** Small surveys, and the layouts that are made of their shapes. */
import { deepStrictEqual } from "node:assert";
import { layCorridors } from "../../../importers/network/corridors/lay_corridors.ts";
import { Polyline } from "../../../importers/network/maths/polyline.ts";
import { english } from "../../../packs/mod.ts";
import { randomFrom } from "../../support/city.ts";
import { layoutFaults } from "../../support/layout_faults.ts";
import { noNotes } from "../../support/layouts.ts";

const DAY = { name: "Weekdays", dates: [0] };
const KIT = { platform: 102, trackSpacing: 4.2, islandSpacing: 12 };

export class Scene {
  patterns = [];
  trips = [];
  #lines = new Map();
  #sites = new Map();

  /** A point is `[x, z]`, or `[x, z, station]`. `reverses` names a station. */
  add(label, way, { mode = "metro", isGuessed = false, reverses = "" } = {}) {
    if (!this.#lines.has(label)) this.#lines.set(label, { id: label, label, mode });
    const path = new Polyline(way.map(([x, z]) => ({ x, z })));
    let atM = 0;
    const stops = way.flatMap(([x, z, name], index) => {
      if (index > 0) atM += Math.hypot(x - way[index - 1][0], z - way[index - 1][1]);
      if (!name) return [];
      if (!this.#sites.has(name)) this.#sites.set(name, { name, x, z });
      return [{ site: this.#sites.get(name), atM, reverses: name === reverses }];
    });
    const pattern = { line: this.#lines.get(label), stops, path, isGuessed };
    this.patterns.push(pattern);
    return pattern;
  }

  both(label, way, options = {}) {
    return [this.add(label, way, options), this.add(label, way.toReversed(), options)];
  }

  /** Trips that start at these times, and take so long from each stop to the next. */
  run(pattern, startsS, hopS = 120) {
    for (const startS of startsS) {
      const timesS = pattern.stops.map((_, stop) => startS + stop * hopS);
      this.trips.push({ id: "", pattern, days: [DAY], arrivalsS: timesS, departuresS: timesS });
    }
  }

  unchecked(choices = {}, others = []) {
    const notes = noNotes();
    const survey = { patterns: this.patterns, timetable: { days: [DAY], trips: this.trips } };
    const layout = layCorridors({ survey, choices, kit: KIT, notes }, this.patterns, others);
    const platformOf = (pattern, name) =>
      layout.courses.get(pattern).berths.find(({ platform }) => platform.site.name === name)
        .platform;
    const middleOf = ({ track, fromM, toM }) => layout.tracks.get(track).line.at((fromM + toM) / 2);
    const tracks = [...layout.tracks.values()];
    return {
      layout,
      tracks,
      platformOf,
      placeOf: (pattern, name) => middleOf(platformOf(pattern, name)),
      junctions: tracks.flatMap(({ start, end }) => [start ?? [], end ?? []].flat()),
      /** Where tracks cut the line from north to south at `x`, in that order. */
      acrossM: (x) =>
        tracks.flatMap(({ line: { points } }) =>
          points.filter((point, at) => at > 0 && point.x < x !== points[at - 1].x < x)
        ).map(({ z }) => z).sort((a, b) => a - b),
      said: Object.values(notes).flat().map(english).join("\n"),
    };
  }

  lay(choices = {}, others = []) {
    const laid = this.unchecked(choices, others);
    deepStrictEqual(layoutFaults(laid.layout, choices.minRadius), []);
    return laid;
  }
}

/** Stations at each `gapM` eastwards, named by the letters. A dash is a station that is passed. */
export function eastwards(letters, gapM = 1000, z = 0) {
  return [...letters].map((name, index) => [index * gapM, z, name === "-" ? undefined : name]);
}

/** Lines that wander over a grid of streets, sharing some. Stops are halfway along the blocks. */
export function gridCity(seed, { mode, blockM, noiseM = 0, isGuessed = false, lines = 4 }) {
  const random = randomFrom(Math.imul(seed, 2654435761));
  const scene = new Scene();
  const turns = [[1, 0], [0, 1], [-1, 0], [0, -1]];
  for (let line = 0; line < lines; line++) {
    let at = [Math.floor(3 * random()), Math.floor(3 * random())];
    let heading = Math.floor(4 * random());
    const way = [];
    for (let block = 0; block < 6; block++) {
      const [east, south] = turns[heading];
      const middle = [at[0] + east / 2, at[1] + south / 2];
      if (way.some(([, , name]) => name === middle.join())) break;
      if (block > 0 && !isGuessed) way.push(at.map((place) => place * blockM));
      way.push([...middle.map((place) => place * blockM), middle.join()]);
      at = [at[0] + east, at[1] + south];
      heading = (heading + [0, 0, 1, 3][Math.floor(4 * random())]) % 4;
    }
    for (const points of [way, way.toReversed()]) {
      const astray = (place) => place + (2 * random() - 1) * noiseM;
      const noisy = points.map(([x, z, name]) => [astray(x), astray(z), name]);
      scene.run(scene.add(`L${line}`, noisy, { mode, isGuessed }), [
        Math.floor(3 * random()) * 120,
      ]);
    }
  }
  return scene;
}
