import { withSuggestion } from "../diagnostics/nearest_name.ts";
import { locationOf, type Problems, quoted } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { Call, Service, Station, Stop } from "../world/world.ts";
import { linkNextServices } from "./link_next_services.ts";
import { NameTable } from "../diagnostics/name_table.ts";
import { repeatService } from "./repeat_services.ts";
import type { RailPlaces } from "./track/rail_places.ts";
import type { TrainLinker } from "./train_linker.ts";
import type { SoundLinker } from "./sound_linker.ts";
import { demandOf } from "./link_people.ts";

const DAY_S = 24 * 3600;

export interface TimetableContext {
  readonly places: RailPlaces;
  readonly sounds: SoundLinker;
  readonly trains: TrainLinker;
  /** The stations of depots. One with no stop could not be laid. */
  readonly yards: readonly { readonly written: Element<"depot">; readonly station: Station }[];
  readonly unread: ReadonlySet<string>;
  readonly problems: Problems;
}

/** A station that lost a stop to an error is not whole, and calls at it are not looked into. */
interface LinkedStation extends Station {
  readonly isWhole: boolean;
}

function stationOf(
  written: Element<"station">,
  { places, sounds, unread, problems }: TimetableContext,
): LinkedStation {
  const names = new NameTable<true>("stop", unread, problems);
  const stops = written.stops.flatMap((stop): Stop[] => {
    names.add(stop.name, stop, true);
    const place = places.place(stop);
    const { name, direction, length: lengthM } = stop;
    const side = written.public ? stop.side : "none";
    return place ? [{ ...place, name, direction, side, lengthM }] : [];
  });
  return {
    name: written.name,
    isPublic: written.public,
    stops,
    demand: demandOf(written, problems),
    sounds: sounds.list(written.sounds),
    announcements: sounds.announcements(written.announcements),
    isWhole: !written.broken && stops.length === written.stops.length,
  };
}

function stopsFor(
  call: Element<"call">,
  stations: NameTable<LinkedStation>,
  problems: Problems,
): readonly Stop[] | undefined {
  const station = stations.find(call.station, call, "station");
  if (!station?.isWhole || call.broken) return undefined;
  if (call.stop === undefined) return station.stops;
  const chosen = station.stops.filter(({ name }) => name === call.stop);
  if (chosen.length > 0) return chosen;
  return problems.error(
    call,
    withSuggestion(
      msg("The station {station} has no stop named {stop}", {
        station: quoted(station.name),
        stop: quoted(call.stop),
      }),
      call.stop,
      () => station.stops.flatMap(({ name }) => name ?? []),
    ),
    "stop",
  );
}

function callsOf(
  written: Element<"service">,
  stations: NameTable<LinkedStation>,
  problems: Problems,
): Call[] {
  let latestS = written.depart;
  const inOrder = (timeS: number | undefined): number | undefined => {
    if (timeS === undefined) return undefined;
    return latestS = timeS + DAY_S * Math.max(0, Math.ceil((latestS - timeS - DAY_S / 2) / DAY_S));
  };
  return written.calls.flatMap((call, index): Call[] => {
    const stops = stopsFor(call, stations, problems);
    const arriveS = inOrder(call.arrive);
    const departS = inOrder(call.depart);
    const isBecoming = index === written.calls.length - 1 && written.next !== undefined;
    if (call.pass && (index === 0 || call.reverse || isBecoming)) {
      const message = call.reverse
        ? msg("A train cannot pass a call where it reverses")
        : index === 0
        ? msg("A train cannot pass a call where it starts")
        : msg("A train cannot pass a call where it becomes its next service");
      problems.error(call, message, "pass");
    }
    const { station, dwell: dwellS, pass, reverse } = call;
    return stops
      ? [{ place: locationOf(call), station, stops, dwellS, arriveS, departS, pass, reverse }]
      : [];
  });
}

function appearanceS(written: Element<"service">, problems: Problems): number {
  const { appear, depart } = written;
  if (appear === undefined || written.broken) return depart;
  const appearS = appear - depart > DAY_S / 2 ? appear - DAY_S : appear;
  if (appearS > depart) {
    problems.error(
      written,
      msg("The service appears after it departs: expected appear at or before depart"),
      "appear",
    );
  }
  return Math.min(appearS, depart);
}

export function linkTimetable(
  maps: readonly Element<"map">[],
  context: TimetableContext,
): { stations: Station[]; services: Service[] } {
  const { trains, unread, problems } = context;
  const stationNames = new NameTable<LinkedStation>("station", unread, problems);
  const stations = maps.flatMap((map) => map.stations).map((written) => {
    const station = stationOf(written, context);
    stationNames.add(written.name, written, station);
    const { isWhole: _isWhole, ...rest } = station;
    return rest;
  });
  for (const { written, station } of context.yards) {
    stationNames.add(station.name, written, { ...station, isWhole: station.stops.length > 0 });
    stations.push(station);
  }

  const writtenServices = maps.flatMap((map) => map.services);
  const serviceNames = new NameTable<Element<"service">>("service", unread, problems);
  let room: number = LIMITS.services;
  const runsOf = new Map(writtenServices.map((written) => {
    serviceNames.add(written.name, written, written);
    const consist = trains.consist.follow(written.consist, written, "consist");
    const calls = callsOf(written, stationNames, problems);
    const appearS = appearanceS(written, problems);
    if (!consist || written.broken || calls.length < written.calls.length) return [written, []];
    const { name, load, depart: departS, headways } = written;
    const pattern = { place: locationOf(written), name, consist, load, appearS, departS, calls };
    const runs = repeatService(pattern, headways, room, problems);
    room -= runs.length;
    if (headways.length > 0) {
      for (const run of runs) serviceNames.add(run.name, written, written);
    }
    return [written, runs];
  }));
  return { stations, services: linkNextServices(runsOf, serviceNames, problems) };
}
