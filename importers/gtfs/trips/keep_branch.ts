import { msg, plural, quoted } from "../../../packs/mod.ts";
import { nameKey } from "../../network/survey/names.ts";
import type { Notes } from "../../network/survey/survey.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SitedStop } from "../stations/placed_stop.ts";
import type { FeedTrip } from "../tables/read_trips.ts";

const MOST_NAMED = 60;

/** Only the trips that call at all of these stations. */
export function keepBranch(
  trips: readonly FeedTrip[],
  stops: ReadonlyMap<string, SitedStop>,
  branch: readonly string[],
  notes: Notes,
): readonly FeedTrip[] {
  if (branch.length === 0) return trips;
  const wanted = branch.map((name) => {
    const called = stops.values().filter((stop) =>
      [stop.site.name, stop.name, stop.plainName].map(nameKey).includes(nameKey(name))
    );
    const sites = new Set(called.map(({ site }) => site));
    if (sites.size > 0) return sites;
    const names = [...new Set(stops.values().map(({ site }) => site.name))].sort();
    throw new ImportError(msg("There is no station named {name}. The stations are {stations}", {
      name: quoted(name),
      stations: names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : ""),
    }));
  });
  const kept = trips.filter(({ times }) =>
    wanted.every((sites) => times.some(({ stop }) => sites.has(stops.get(stop)!.site)))
  );
  const stations = branch.map((name) => quoted(name)).join(", ");
  if (kept.length === 0) {
    throw new ImportError(msg("No trip calls at all of {stations}", { stations }));
  }
  if (kept.length < trips.length) {
    notes.changes.push(msg("Left out for not calling at {stations}: {trips}", {
      stations,
      trips: plural(trips.length - kept.length, "{count:,} trip", "{count:,} trips"),
    }));
  }
  return kept;
}
