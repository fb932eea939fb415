/** The places where an empty train may be sent to stand: to change ends, to wait, or to take up a service. */
import { type LegId, oppositeLeg, railLabel, type Stop } from "../../packs/mod.ts";
import { berthOf } from "../operation/planning/berth_of.ts";
import { standAt } from "../operation/planning/choose_stops.ts";
import { markAt } from "../operation/planning/find_start.ts";
import { legLengthM, legPlaceOf } from "../track/path.ts";
import { arrivalPlaces } from "../track/shortest_way.ts";
import type { Network } from "./network.ts";
import { spanOfBerth } from "./stand.ts";
import type { TrainKind } from "./train_kinds.ts";

/**
 * A `platform` and a `siding` are written stops. A `mirror` is the other end of a train that stands
 * at one, a `junction` is plain line just clear of a switch, and a `road` is a depot's.
 */
type HaltKind = "platform" | "siding" | "mirror" | "junction" | "road";

export interface HaltPlace {
  readonly kind: HaltKind;
  readonly station: string;
  readonly stop: Stop;
  /** How much further a train would rather run than change ends here. */
  readonly turningM: number;
}

export interface Halts {
  /** With where on the leg each is, nearest its start first. */
  readonly byLeg: ReadonlyMap<LegId, readonly { halt: HaltPlace; alongM: number }[]>;
  readonly byStation: ReadonlyMap<string, readonly HaltPlace[]>;
}

const TURNING_M = { siding: 200, platform: 1500, junction: 3000, road: Infinity } as const;
/** A mirror loses a tie with a stop that is written for that way. */
const MIRROR_M = 100;
/** Between a junction's clearance and a train that has drawn clear of it: room for a signal. */
const BEYOND_JUNCTION_M = 25;
const MOST_LEGS_BEYOND = 100;

function haltsOfStations(network: Network, { formation }: TrainKind): HaltPlace[] {
  const { world, layout: { track }, buffers } = network;
  const depots = new Set(world.depots?.map(({ name }) => name));
  return world.stations.flatMap(({ name: station, isPublic, stops }) =>
    stops.flatMap((stop): HaltPlace[] => {
      const kind = depots.has(station) ? "road" : isPublic ? "platform" : "siding";
      const halt = { kind, station, stop, turningM: TURNING_M[kind] } as const;
      const place = legPlaceOf(track, stop, stop.direction);
      const berth = kind !== "road" && standAt(track, buffers, place, formation);
      if (!berth) return [halt];
      const other = berthOf(spanOfBerth(network, berth, formation.lengthM), true);
      const turningM = halt.turningM + MIRROR_M;
      return [halt, { kind: "mirror", station, stop: markAt(track, other.place), turningM }];
    })
  );
}

/** For each switch, where a train that has trailed through it can set back the other way. */
function haltsOfJunctions({ layout }: Network, { formation }: TrainKind): HaltPlace[] {
  const { track, toes, clearancesM } = layout;
  return toes.flatMap((toe): HaltPlace[] => {
    let leg: LegId | undefined = oppositeLeg(toe);
    let alongM = clearancesM[toe]! + BEYOND_JUNCTION_M + formation.lengthM;
    for (let count = 0; leg !== undefined && count < MOST_LEGS_BEYOND; count++) {
      if (alongM < legLengthM(track, leg)) {
        const stop = markAt(track, { leg, alongM });
        const station = railLabel(track.rails, stop.rail);
        return [{ kind: "junction", station, stop, turningM: TURNING_M.junction }];
      }
      alongM -= legLengthM(track, leg);
      leg = track.onward[leg]![0];
    }
    return [];
  });
}

export function listHalts(network: Network, kind: TrainKind): Halts {
  const { world, layout: { track } } = network;
  const roads = new Set(world.depots?.flatMap(({ roads }) => roads.map(({ rail }) => rail)));
  const atStations = haltsOfStations(network, kind);
  const atJunctions = haltsOfJunctions(network, kind).filter(({ stop }) => !roads.has(stop.rail));
  const placed = [...atStations, ...atJunctions].flatMap((halt) =>
    arrivalPlaces(track, legPlaceOf(track, halt.stop, halt.stop.direction))
      .map((place) => ({ halt, ...place }))
  );
  return {
    byLeg: Map.groupBy(placed.sort((a, b) => a.alongM - b.alongM), ({ leg }) => leg),
    byStation: Map.groupBy(atStations, ({ station }) => station),
  };
}
