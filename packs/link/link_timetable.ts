import { withSuggestion } from "../diagnostics/nearest_name.ts";
import { hasError, locationOf, type Problems, quoted } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { Regulation } from "../world/regulation.ts";
import type { Call, Service, StandingTrain, Station, Stop } from "../world/world.ts";
import type { ListedService } from "./follow_cars.ts";
import { allotTrains } from "./allot_trains.ts";
import { checkWrittenService } from "./check_written_service.ts";
import { linkNextServices } from "./link_next_services.ts";
import { linkRegulation } from "./link_regulation.ts";
import { NameTable } from "../diagnostics/name_table.ts";
import type { TimetableDay } from "../world/timetable_day.ts";
import type { TransitLine } from "../world/transit_line.ts";
import type { Calendar } from "./calendar.ts";
import { linkLines } from "./link_lines.ts";
import { listRuns } from "./list_runs.ts";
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
  readonly calendar: Calendar;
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
  const sidings = written.sidings.flatMap((siding): Stop[] => {
    const { name, direction } = siding;
    names.add(name, siding, true);
    const place = places.place(siding);
    return place ? [{ ...place, name, direction, side: "none" }] : [];
  });
  return {
    name: written.name,
    isPublic: written.public,
    stops,
    ...sidings.length > 0 && { sidings },
    demand: demandOf(written, problems),
    sounds: sounds.list(written.sounds),
    announcements: sounds.announcements(written.announcements),
    isWhole: !written.broken && stops.length === written.stops.length &&
      sidings.length === written.sidings.length,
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
  const all = [...station.stops, ...station.sidings ?? []];
  const chosen = all.filter(({ name }) => name === call.stop);
  if (chosen.length > 0) return chosen;
  return problems.error(
    call,
    withSuggestion(
      msg("The station {station} has no stop named {stop}", {
        station: quoted(station.name),
        stop: quoted(call.stop),
      }),
      call.stop,
      () => all.flatMap(({ name }) => name ?? []),
    ),
    "stop",
  );
}

function callsOf(
  written: Element<"service">,
  stations: NameTable<LinkedStation>,
  problems: Problems,
): Call[] {
  let latestS = written.depart ?? 0;
  const inOrder = (timeS: number | undefined): number | undefined => {
    if (timeS === undefined) return undefined;
    return latestS = timeS + DAY_S * Math.max(0, Math.ceil((latestS - timeS - DAY_S / 2) / DAY_S));
  };
  return written.calls.flatMap((call): Call[] => {
    const stops = stopsFor(call, stations, problems);
    const arriveS = inOrder(call.arrive);
    const departS = inOrder(call.depart);
    const { station, dwell: dwellS, pass, reverse } = call;
    return stops
      ? [{ place: locationOf(call), station, stops, dwellS, arriveS, departS, pass, reverse }]
      : [];
  });
}

function appearanceS(written: Element<"service">, problems: Problems): number {
  const { appear, depart = 0 } = written;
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

function standingTrainOf(
  written: Element<"train">,
  { places, trains }: TimetableContext,
): StandingTrain | undefined {
  const { name, load, direction } = written;
  const consist = trains.consist.follow(written.consist, written, "consist");
  const front = places.place(written);
  return consist && front &&
    { place: locationOf(written), name, consist, load, ...front, direction };
}

/** A service as it is written, if nothing is wrong with it. */
function patternOf(
  written: Element<"service">,
  stations: NameTable<LinkedStation>,
  standing: NameTable<StandingTrain | undefined>,
  lines: NameTable<TransitLine>,
  { trains, problems }: TimetableContext,
): ListedService | undefined {
  const { name, train, load, depart: departS = 0, destination } = written;
  const line = lines.find(written.line ?? "", written, "line");
  const consist = written.consist === undefined
    ? undefined
    : trains.consist.follow(written.consist, written, "consist");
  const isTrainFound = train === undefined || standing.find(train, written, "train");
  const calls = callsOf(written, stations, problems);
  const appearS = appearanceS(written, problems);
  const isSound = checkWrittenService(written, problems) && !written.broken && isTrainFound &&
    (consist || written.consist === undefined) && calls.length === written.calls.length;
  return !isSound ? undefined : {
    place: locationOf(written),
    name,
    consist,
    load,
    appearS,
    departS,
    calls,
    ...train !== undefined && { train },
    ...written.stable && { isStabled: true },
    ...written.empty && { isEmpty: true },
    ...line && { line },
    ...destination !== undefined && { destination },
  };
}

/** The map, scripts and saves know a train by its own name or its service's, so the two should differ. */
function checkNamesApart(
  trains: readonly StandingTrain[],
  services: Iterable<ListedService>,
  problems: Problems,
): void {
  const byName = new Map(trains.map((train) => [train.name, train]));
  for (const { name, train } of services) {
    const namesake = train !== name && byName.get(name);
    if (!namesake) continue;
    const message = msg(
      "A service that does not take this train is named {name} too, so the two cannot be told apart",
      { name: quoted(name) },
    );
    problems.warn(namesake.place, message, "name");
  }
}

export function linkTimetable(
  maps: readonly Element<"map">[],
  context: TimetableContext,
): {
  stations: Station[];
  /** Links the timetable of a day, and reports what is wrong with it. */
  servicesOn: (day: TimetableDay | undefined) => Service[];
  standing: StandingTrain[];
  regulation?: Regulation;
} {
  const { unread, problems } = context;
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

  const trainNames = new NameTable<StandingTrain | undefined>("train", unread, problems);
  const standing = maps.flatMap((map) => map.trains).flatMap((written, index) => {
    if (index === LIMITS.trains) {
      const message = msg("With this the world passes the limit of {limit:,} standing trains", {
        limit: LIMITS.trains,
      });
      problems.error(written, message);
    }
    const train = index < LIMITS.trains ? standingTrainOf(written, context) : undefined;
    trainNames.add(written.name, written, train);
    return train ?? [];
  });

  const lines = linkLines(maps, unread, problems);
  const patterns = new Map(
    maps.flatMap((map) => map.services).map((
      written,
    ) => [written, patternOf(written, stationNames, trainNames, lines, context)]),
  );
  const servicesOn = (day: TimetableDay | undefined): Service[] => {
    const timetable = listRuns(day, { ...context, patterns, standing: trainNames });
    checkNamesApart(standing, timetable.runsOf.values().flatMap((runs) => runs), problems);
    const problemCount = problems.list().length;
    const listed = linkNextServices(timetable);
    const areWhole = unread.size === 0 && timetable.isWhole &&
      !hasError(problems.list().slice(problemCount));
    const hasDepots = context.yards.length > 0;
    return allotTrains(listed, standing, { areWhole, hasDepots }, problems);
  };
  const regulation = linkRegulation(maps.flatMap((map) => map.regulations), stationNames, problems);
  return { stations, servicesOn, standing, regulation };
}
