/** Gives each way its path, and reports what the shapes did not say. */
import { type Message, MessageSet, msg, plural } from "../../../packs/mod.ts";
import { apartM } from "../../network/maths/polyline.ts";
import type { Notes, TripPattern } from "../../network/survey/survey.ts";
import { distanceText } from "../stations/distance_text.ts";
import type { SitedStop } from "../stations/placed_stop.ts";
import type { Donor } from "./donors.ts";
import { guessLegs } from "./guess_legs.ts";
import { joinLegs } from "./join_legs.ts";
import { LegFinder, NEAR_M } from "./leg_finder.ts";
import { placeOnShape } from "./place_on_shape.ts";
import type { FeedLeg, FeedWay } from "./way.ts";

/** Patterns with the same stations are one if no stop lies further than this from its fellow. */
const ALIKE_M = 25;

function areAlike(a: TripPattern, b: TripPattern): boolean {
  return a.stops.every(({ atM }, index) => {
    const otherM = b.stops[index]!.atM;
    const longerM = atM - (a.stops[index - 1]?.atM ?? atM) - otherM +
      (b.stops[index - 1]?.atM ?? otherM);
    return Math.abs(longerM) < 2 * ALIKE_M && apartM(a.path.at(atM), b.path.at(otherM)) < ALIKE_M;
  });
}

function reportLegs(legs: readonly FeedLeg[], notes: Notes): void {
  const stretchesOf = (...sources: FeedLeg["source"][]): Map<string, Message> =>
    new Map(
      legs.filter(({ source }) => sources.includes(source)).map((leg) => {
        const [from = "", to = ""] = [leg.from.site.name, leg.to.site.name].sort();
        return [`${from}\n${to}`, msg("{from} – {to}", { from, to })];
      }),
    );
  const guessed = stretchesOf("guessed", "extended");
  const borrowed = stretchesOf("borrowed");
  if (legs.every(({ source }) => source === "guessed")) {
    notes.guessed.push(msg("The track, as a curve through the stations: there is no shape"));
    return;
  }
  if (borrowed.size > 0) {
    notes.guessed.push(plural(
      borrowed.size,
      "The way that some trips take over {count:,} stretch, from other trips' shapes",
      "The way that some trips take over {count:,} stretches, from other trips' shapes",
    ));
  }
  if (guessed.size > 0) {
    notes.guessed.push(plural(
      guessed.size,
      "The track of {count:,} stretch between stations, where there is no shape",
      "The track of {count:,} stretches between stations, where there is no shape",
    ));
  }
  for (const stretch of guessed.values()) {
    notes.changes.push(msg("{stretch}: no shape joins them, so the gap is bridged", { stretch }));
  }
}

function describeMove(stop: SitedStop, awayM: number): Message {
  const { label } = stop;
  return stop.isAstray
    ? msg("{label} is nowhere near its line, and is put on it", { label })
    : msg("{label} is {distance} from the track of its trips, and its platforms are put on that", {
      label,
      distance: distanceText(awayM),
    });
}

/** `ways` has the most used first. Those that come to the same thing share one pattern. */
export async function layWays(
  ways: readonly FeedWay[],
  readSpares: () => Promise<readonly Donor[]>,
  notes: Notes,
): Promise<Map<FeedWay, TripPattern>> {
  const placed = new Map(ways.map((way) => [way, way.shape && placeOnShape(way.shape, way.stops)]));
  const routesWith = (spares: readonly Donor[]): FeedLeg[][] => {
    const finder = new LegFinder(placed, spares);
    return ways.map((way) => finder.legsOf(way, placed.get(way)));
  };
  let routes = routesWith([]);
  const hasGaps = routes.flat().some(({ source }) => source === "guessed" || source === "extended");
  const spares = hasGaps ? await readSpares() : [];
  if (spares.length > 0) routes = routesWith(spares);
  guessLegs(routes);
  reportLegs(routes.flat(), notes);

  const known = new Map<string, TripPattern[]>();
  const moved = new Map<SitedStop, number>();
  const patterns = new Map(ways.map((way, index) => {
    const pattern = joinLegs(way.line, routes[index]!, placed.get(way));
    for (const [call, stop] of way.stops.entries()) {
      const awayM = apartM(stop, pattern.path.at(pattern.stops[call]!.atM));
      if (awayM > NEAR_M || stop.isAstray) moved.set(stop, Math.max(awayM, moved.get(stop) ?? 0));
    }
    const key = [way.line.id, ...way.stops.map(({ site }) => site.name)].join("\n");
    const others = known.get(key) ?? [];
    const same = others.find((other) => areAlike(other, pattern));
    if (!same) known.set(key, [...others, pattern]);
    return [way, same ?? pattern];
  }));
  const moves = new MessageSet();
  for (const [stop, awayM] of moved) moves.add(describeMove(stop, awayM));
  notes.warnings.push(...moves);
  notes.changes.push(...moves);
  return patterns;
}
