import type { PlanPlatform, PlanTrack, TrackPlan } from "../layout/layout.ts";
import type { LineTrains } from "../layout/line_train.ts";
import { commonest, runsOf } from "../maths/runs.ts";
import type { NaturalGround } from "../railway/laid_railway.ts";
import type { ImportChoices } from "../survey/choices.ts";
import { GRADINGS, STREET_GRADING } from "./grading.ts";
import { inventLevels } from "./invent_levels.ts";
import { type Peg, pegAt, type PeggedTrack } from "./pegs.ts";

type Wish = Pick<Peg, "level" | "layer" | "source">;

/** A station has one level, out to this far past its platforms. */
const BEYOND_PLATFORM_M = 13;
/** A level is not guessed for less than this. */
const SHORTEST_GUESS_M = 700;
const FIRST_LAYERS = { tunnel: -1, surface: 0, elevated: 1 } as const;

function wishOf(level: Wish["level"], source: Wish["source"], layer?: number): Wish {
  return { level, source, layer: layer ?? FIRST_LAYERS[level] };
}

/** What is untagged takes after the nearest that is tagged, on its own track or at its junctions. */
function taggedWishes(
  { line, start, end }: PlanTrack,
  placesM: readonly number[],
  earlier: ReadonlyMap<string, PeggedTrack>,
): Wish[] | undefined {
  const wishes = placesM.map((atM) => {
    const { level, layer } = line.points[line.segmentAt(atM)]!;
    return level && wishOf(level, "data", layer);
  });
  if (!wishes.some(Boolean)) {
    [start, end].forEach((junction, index) => {
      const on = junction && earlier.get(junction.track);
      const peg = on && pegAt({ on, atM: junction.atM });
      if (peg?.source !== "data") return;
      wishes[index * (wishes.length - 1)] = wishOf(peg.level, "data", peg.layer);
    });
  }
  const gaps = runsOf(wishes.map((wish) => !wish)).filter(({ value }) => value);
  if (gaps[0]?.first === 0 && gaps[0].end === wishes.length) return undefined;
  for (const { first, end } of gaps) {
    const middle = Math.round((first + end) / 2);
    const before = wishes[first - 1] ?? wishes[end];
    wishes.fill(wishes[end] ?? before, middle, end).fill(before, first, middle);
  }
  return wishes as Wish[];
}

function steadyGuesses(levels: Wish["level"][], stepM: number): Wish[] {
  for (const { first, end } of runsOf(levels).slice(1, -1)) {
    if ((end - first) * stepM < SHORTEST_GUESS_M) levels.fill(levels[first - 1]!, first, end);
  }
  return levels.map((level) => wishOf(level, "guess"));
}

function wiredTracks({ courses }: TrackPlan, trains: LineTrains): Set<string> {
  const wired = courses.entries().filter(([{ line }]) => trains.get(line)?.collection === "wire");
  return new Set(wired.flatMap(([, { runs }]) => runs.flat()).map(({ track }) => track));
}

/** Sets out every track's pegs, each with the level that is wanted there. */
export function pegTracks(
  layout: TrackPlan,
  trains: LineTrains,
  choices: ImportChoices,
  ground: NaturalGround,
): Map<string, PeggedTrack> {
  const pegged = new Map<string, PeggedTrack>();
  const platformsByTrack = Map.groupBy(layout.platforms, ({ track }) => track);
  const guessAt = inventLevels(layout);
  const wired = wiredTracks(layout, trains);
  let first = 0;
  for (const track of layout.tracks.values()) {
    const { line, mode } = track;
    const placesM = line.stepsM(Math.min(GRADINGS[mode].pegsApartM, line.lengthM / 2));
    const stepM = placesM[1]!;
    const points = placesM.map((atM) => line.at(atM));
    const wishes = choices.level
      ? placesM.map(() => wishOf(choices.level!, "choice"))
      : taggedWishes(track, placesM, pegged) ??
        steadyGuesses(points.map((point) => guessAt(mode, point)), stepM);

    const platforms: (PlanPlatform | undefined)[] = placesM.map(() => undefined);
    for (const platform of platformsByTrack.get(track.name) ?? []) {
      const from = Math.max(0, Math.round((platform.fromM - BEYOND_PLATFORM_M) / stepM));
      const end = Math.round((platform.toM + BEYOND_PLATFORM_M) / stepM) + 1;
      const here = wishes.slice(from, end);
      const level = commonest(here.map((wish) => wish.level));
      wishes.fill(here.find((wish) => wish.level === level)!, from, end);
      platforms.fill(platform, from, end);
    }

    const pegs = points.map((point, index): Peg => {
      const { level, layer, source } = wishes[index]!;
      const isStreet = (point.isStreet ?? (mode === "tram" && source !== "data")) &&
        (level === "surface" ||
          (level === "elevated" && point.isStreet === true && source === "data"));
      return {
        atM: placesM[index]!,
        groundM: ground.heightAtM(point),
        level,
        source,
        layer,
        isStreet,
        hasWire: point.collection === "wire" || wired.has(track.name),
        grading: isStreet && mode !== "funicular" ? STREET_GRADING : GRADINGS[mode],
        platform: platforms[index],
      };
    });
    pegged.set(track.name, { track, stepM, pegs, first });
    first += pegs.length + 1;
  }
  return pegged;
}
