/** What `inspect` says of depots, the fleet and each train's diagram. */
import { railLabel, type Service, timeOfDay, type World } from "../../packs/mod.ts";
import { listDiagrams, type RoadName } from "../../sim/mod.ts";
import { counted } from "../terminal/counted.ts";
import { listing } from "../terminal/listing.ts";

/** Times are in seconds since midnight. */
interface Duty {
  readonly name: string;
  readonly empty: boolean;
  readonly from: string;
  readonly to: string;
  readonly depart: number;
  readonly arrive: number | null;
  readonly join: string | null;
}

/** A world with no depot has none of these. */
export interface DepotInspection {
  readonly depots?: readonly {
    readonly name: string;
    /** `length` is that of the longest train that it holds. */
    readonly roads: readonly { name: string; rail: string; length: number }[];
  }[];
  readonly fleet?: readonly { consist: string; needed: number; at: number }[];
  readonly diagrams?: readonly {
    readonly train: string | null;
    readonly consist: string;
    readonly from: RoadName | null;
    readonly to: RoadName | null;
    readonly services: readonly Duty[];
  }[];
}

/** A longer spell of services is given by its first and its last. */
const MOST_NAMED = 3;

function dutyOf({ name, isEmpty, calls, departS, join }: Service): Duty {
  const last = calls.at(-1)!;
  return {
    name,
    empty: isEmpty ?? false,
    from: calls[0]!.station,
    to: last.station,
    depart: departS,
    arrive: last.arriveS ?? null,
    join: join ?? null,
  };
}

export function inspectDepots(world: World): DepotInspection {
  const { depots, fleetNeeds = [], track } = world;
  if (!depots) return {};
  return {
    depots: depots.map(({ name, roads }) => ({
      name,
      roads: roads.map(({ name, rail, fromM, toM }) => ({
        name,
        rail: railLabel(track.rails, rail),
        length: Number((toM - fromM).toFixed(2)),
      })),
    })),
    fleet: fleetNeeds.map(({ consist, count, atS }) => ({
      consist: consist.name,
      needed: count,
      at: atS,
    })),
    diagrams: listDiagrams(world).map(({ train, from, to, services }) => ({
      train: train?.name ?? null,
      consist: (train ?? services[0]!).consist.name,
      from: from ?? null,
      to: to ?? null,
      services: services.map(dutyOf),
    })),
  };
}

function roadLabel(road: RoadName | null): string {
  return road ? `${road.depot} ${road.road}` : "";
}

function describeSpell(spell: readonly Duty[]): string {
  const worked = spell.filter(({ empty }) => !empty).map(({ name }) => name);
  const names = worked.length > MOST_NAMED
    ? `${worked[0]} … ${worked.at(-1)} (${worked.length})`
    : worked.join(", ") || "empty";
  const { arrive, join } = spell.at(-1)!;
  const end = join !== null ? ` joins ${join}` : arrive === null ? "" : ` in ${timeOfDay(arrive)}`;
  return `out ${timeOfDay(spell[0]!.depart)} ${names}${end}`;
}

/** A train's day, as the spells between its stays in a depot. */
function describeDay(duties: readonly Duty[], depots: ReadonlySet<string>): string {
  const spells: Duty[][] = [];
  duties.forEach((duty, index) => {
    if (index === 0 || depots.has(duties[index - 1]!.to)) spells.push([]);
    spells.at(-1)!.push(duty);
  });
  return spells.map(describeSpell).join("; ") || "spare";
}

export function describeDepots({ depots, fleet = [], diagrams = [] }: DepotInspection): string[] {
  if (!depots) return [];
  const names = new Set(depots.map(({ name }) => name));
  const needed = fleet.reduce((sum, { needed }) => sum + needed, 0);
  return [
    listing(
      counted(depots.length, "depot"),
      ["Name", "Roads", "Longest train", "At the start", "At the end"],
      depots.map(({ name, roads }) => [
        name,
        String(roads.length),
        `${Math.floor(Math.max(...roads.map(({ length }) => length)))} m`,
        String(diagrams.filter(({ from }) => from?.depot === name).length),
        String(diagrams.filter(({ to }) => to?.depot === name).length),
      ]),
      [1, 2, 3, 4],
    ),
    listing(
      `${counted(needed, "train")} needed`,
      ["Consist", "Trains", "The last from"],
      fleet.map(({ consist, needed, at }) => [consist, String(needed), timeOfDay(at)]),
      [1, 2],
    ),
    listing(
      counted(diagrams.length, "diagram"),
      ["Train", "Ends in", "Works"],
      diagrams.map(({ train, to, services }) => [
        train ?? "detached",
        roadLabel(to),
        describeDay(services, names),
      ]),
    ),
  ];
}
