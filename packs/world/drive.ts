/** The ways in which a player may change a world before driving in it. */
import { english, joined, type Message, msg, verbatim } from "../messages/mod.ts";
import { type Direction, type RailId, railLabel } from "./track.ts";
import type { Consist } from "./train.ts";
import type { Service, StandingTrain, Stop, Weather, World } from "./world.ts";
import { clamp } from "../../geometry/mod.ts";
import { dayOfTrain } from "./day_of_train.ts";
import { withScenario } from "./with_scenario.ts";

/** Where a free drive may begin. */
export type StartingPlace =
  | { readonly kind: "stop"; readonly station: number; readonly stop: number }
  | { readonly kind: "rail"; readonly rail: RailId; readonly direction: Direction }
  /** The train's front is at `atM`, or as near as leaves room behind it. */
  | {
    readonly kind: "point";
    readonly rail: RailId;
    readonly atM: number;
    readonly direction: Direction;
  };

/** A service's name cannot be empty, so this is no pack's. */
export const FREE_DRIVE = "";
const NOON_S = 12 * 3600;
/** Room behind a train put on a rail, for a buffer stop near its start. */
const CLEARANCE_M = 10;

export function isFreeDrive(service: Service): boolean {
  return service.name === FREE_DRIVE;
}

export function startingPlaces({ stations, track }: World): StartingPlace[] {
  return [
    ...stations.flatMap(({ stops }, station) =>
      stops.map((_, stop) => ({ kind: "stop", station, stop } as const))
    ),
    ...track.rails.flatMap((_, rail) =>
      (["forward", "backward"] as const).map((
        direction,
      ) => ({ kind: "rail", rail: rail as RailId, direction } as const))
    ),
  ];
}

export function describePlace({ stations, track }: World, place: StartingPlace): Message {
  if (place.kind !== "stop") {
    const rail = railLabel(track.rails, place.rail);
    if (place.kind === "point") return verbatim(`${rail}, ${Math.round(place.atM)} m`);
    return place.direction === "forward"
      ? msg("{rail}, from its start", { rail })
      : msg("{rail}, from its end", { rail });
  }
  const { name: station, stops } = stations[place.station]!;
  if (stops.length === 1) return verbatim(station);
  const { name } = stops[place.stop]!;
  return name === undefined
    ? msg("{station}, stop {number}", { station, number: place.stop + 1 })
    : joined([station, name], ", ");
}

function stopAt({ stations, track }: World, place: StartingPlace, { cars }: Consist): Stop {
  if (place.kind === "stop") return stations[place.station]!.stops[place.stop]!;
  const { rail, direction } = place;
  const { lengthM } = track.rails[rail]!.curve;
  const inM = Math.min(
    lengthM,
    cars.reduce((sum, { vehicle }) => sum + vehicle.lengthM, CLEARANCE_M),
  );
  const wantedM = place.kind === "point" ? place.atM : direction === "forward" ? 0 : lengthM;
  const atM = direction === "forward"
    ? clamp(wantedM, inM, lengthM)
    : clamp(wantedM, 0, lengthM - inM);
  return { rail, direction, atM, side: "none" };
}

/** The world with no timetable, and one train standing at `place`. */
export function withFreeDrive(world: World, place: StartingPlace, consist: Consist): World {
  const unwritten = { source: "", sourceOffset: 0 };
  const call = {
    place: unwritten,
    station: english(describePlace(world, place)),
    stops: [stopAt(world, place, consist)],
    dwellS: 0,
    pass: false,
    reverse: false,
  };
  return {
    ...world,
    services: [{
      place: unwritten,
      name: FREE_DRIVE,
      consist,
      load: 0,
      appearS: NOON_S,
      departS: NOON_S,
      calls: [call],
    }],
  };
}

/** Whatever is left out stays as the pack has it. */
export interface Conditions {
  readonly weather?: Weather;
  /** The share of their payload that a service's cars carry. */
  readonly load?: number;
}

/** What the player has chosen to drive. Whatever is left out is chosen for them. */
export interface DriveSetup extends Conditions {
  readonly pack: string;
  /** A service's name, or `FREE_DRIVE`. */
  readonly service?: string;
  /** The name of one of the pack's days, or a date of it. */
  readonly day?: string;
  /** As `pack-id:name`; the service's own if absent. */
  readonly consist?: string;
  /** For a free drive. */
  readonly place?: StartingPlace;
  /** By name. It has a service, weather and a load of its own. */
  readonly scenario?: string;
}

/** A drive with all that its scenario chooses filled in, and the world with that scenario. Nothing if there is none so named. */
export function inScenario(drive: DriveSetup, world: World): [DriveSetup, World] | undefined {
  if (drive.scenario === undefined) return [drive, world];
  const scenario = world.scenarios.find(({ name }) => name === drive.scenario!.normalize("NFC"));
  if (!scenario) return undefined;
  const { service = scenario.service, weather = scenario.weather, load = scenario.load } = drive;
  return [{ ...drive, service, weather, load }, withScenario(world, scenario)];
}

/** The world in other weather, with another load on one service's train, or on all if none is named. */
export function withConditions(
  world: World,
  { weather = world.weather, load }: Conditions,
  serviceName?: string,
): World {
  if (load === undefined) return { ...world, weather };
  const day = serviceName === undefined ? undefined : dayOfTrain(world, serviceName);
  const loaded = new Map<Consist, Consist>();
  const withLoad = <Train extends Service | StandingTrain>(train: Train): Train => {
    const { consist } = train;
    if (!loaded.has(consist)) {
      loaded.set(consist, { ...consist, cars: consist.cars.map((car) => ({ ...car, load })) });
    }
    return { ...train, load, consist: loaded.get(consist)! };
  };
  return {
    ...world,
    weather,
    services: world.services.map((each) =>
      day?.services.has(each.name) === false ? each : withLoad(each)
    ),
    trains: world.trains.map((each) => day && day.train !== each.name ? each : withLoad(each)),
  };
}

/** The world with another train on one of its services, and on all the others that those cars work. */
export function withTrain(world: World, serviceName: string, consist: Consist): World {
  const day = dayOfTrain(world, serviceName);
  return {
    ...world,
    services: world.services.map((each) =>
      day.services.has(each.name) ? { ...each, consist } : each
    ),
    trains: world.trains.map((each) => day.train === each.name ? { ...each, consist } : each),
  };
}
