import { msg } from "../../../packs/mod.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { findFile } from "../conversion/find_file.ts";
import { looseInteger } from "../conversion/loose_number.ts";
import { XmlNode } from "../conversion/xml_node.ts";
import { legacyTimeS } from "../script/legacy_time.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";

export interface RouteStop {
  readonly command: RouteCommand;
  /** The longest train that it is for, or 0 for any. */
  readonly cars: number;
  readonly toleranceM: number;
}

export interface RouteStation {
  readonly command: RouteCommand;
  /** As written, with a number after it if another has that name too. */
  readonly name: string;
  /** No train stops there, and no one is told of it: it is written only to hold a signal. */
  readonly isDummy: boolean;
  readonly arrivalS?: number;
  readonly departureS?: number;
  readonly playerStops: boolean;
  readonly othersStop: boolean;
  /** A run ends here: it is a terminus, or the train is taken on to another station. */
  readonly endsRun: boolean;
  readonly side: "left" | "right" | "both" | "none";
  /** The first signal beyond its stops is at danger until the train is due to leave. */
  readonly holdsSignal: boolean;
  /** From here to the next station. */
  readonly hasAtc: boolean;
  readonly dwellS: number;
  /** As written, from the sound folder. */
  readonly arrivalSound?: string;
  readonly departureSound?: string;
  readonly timetableIndex?: number;
  readonly stops: RouteStop[];
}

/** The arguments of `Track.Sta`, by the names that a station's XML file gives them. */
const STA = [
  "name",
  "arrivaltime",
  "departuretime",
  "passalarm",
  "doors",
  "forcedredsignal",
  "system",
  "arrivalsound",
  "stopduration",
  "passengerratio",
  "departuresound",
  "timetableindex",
] as const;
const STATION = [...STA.slice(0, 3), "forcedredsignal", "system", "departuresound"];
type Fields = Partial<Record<(typeof STA)[number] | "requeststop", string>>;

const USUAL_DWELL_S = 15;
const USUAL_TOLERANCE_M = 5;

function fieldsOf(command: RouteCommand, script: RouteScript, conversion: Conversion): Fields {
  const named = (names: readonly string[]): Fields =>
    Object.fromEntries(names.map((name, index) => [name, command.text(index)]));
  if (command.name === "track.sta") return named(STA);
  if (command.name === "track.station") return { ...named(STATION), doors: "B" };
  const path = findFile(conversion, command.written, script.folders.route, command.place);
  const station = path === undefined ? undefined : XmlNode.read(conversion, path)?.find("station");
  const fields: Fields = Object.fromEntries(
    station?.children.map(({ name, text }) => [name, text]) ?? [],
  );
  if ("requeststop" in fields) {
    conversion.report.approximated(msg("Request stops are always called at"), command.place);
  }
  return fields;
}

function sideOf(doors = ""): RouteStation["side"] {
  const side = /^l/i.test(doors) ? -1 : /^r/i.test(doors) ? 1 : looseInteger(doors) ?? 0;
  return /^b/i.test(doors) ? "both" : side < 0 ? "left" : side > 0 ? "right" : "none";
}

function stationOf(command: RouteCommand, name: string, fields: Fields): RouteStation {
  const { arrivaltime: arrival = "", departuretime: departure = "" } = fields;
  const dwellS = looseInteger(fields.stopduration) ?? 0;
  return {
    command,
    name,
    isDummy: /^d/i.test(arrival) || (!fields.name && /^[pl]/i.test(arrival)),
    arrivalS: legacyTimeS(arrival.replace(/^s:/i, "")),
    departureS: legacyTimeS(departure.replace(/^([tc]|j:\d+):/i, "")),
    playerStops: !/^[plbd]/i.test(arrival),
    othersStop: !/^[plsd]/i.test(arrival),
    endsRun: /^[tcj=]/i.test(departure),
    side: sideOf(fields.doors),
    holdsSignal: /^(1|true)/i.test(fields.forcedredsignal ?? ""),
    hasAtc: /^(1|atc)/i.test(fields.system ?? ""),
    dwellS: dwellS > 0 && dwellS < 86_400 ? dwellS : USUAL_DWELL_S,
    arrivalSound: fields.arrivalsound || undefined,
    departureSound: fields.departuresound || undefined,
    timetableIndex: looseInteger(fields.timetableindex),
    stops: [],
  };
}

function stopOf(command: RouteCommand): RouteStop {
  const tolerancesM = [1, 2].map((index) => Math.abs(command.lengthM(index) || USUAL_TOLERANCE_M));
  return { command, cars: command.integer(3) ?? 0, toleranceM: Math.max(...tolerancesM) };
}

/** A stop is the last station's. But an author who begins with a stop means the station beside each. */
function withStopsAfterStations(commands: readonly RouteCommand[]): readonly RouteCommand[] {
  const rankOf = ({ name }: RouteCommand): number => name === "track.stop" ? 1 : 0;
  return commands[0]?.name === "track.stop"
    ? commands.toSorted((a, b) => a.positionM - b.positionM || rankOf(a) - rankOf(b))
    : commands;
}

export function readStations(script: RouteScript, conversion: Conversion): RouteStation[] {
  const stations: RouteStation[] = [];
  const taken = new Set<string>();
  const uses = new Map<string, number>();
  const commands = script.named("track.sta", "track.station", "track.stationxml", "track.stop");
  for (const command of withStopsAfterStations(commands)) {
    if (command.name === "track.stop") {
      if (stations.length > 0) stations.at(-1)!.stops.push(stopOf(command));
      else conversion.report.leftOut(msg("Stops before the first station"), command.place);
      continue;
    }
    const fields = fieldsOf(command, script, conversion);
    const given = fields.name?.replace(/[\s\p{Cc}]+/gu, " ").trim() ||
      `Station ${stations.length + 1}`;
    let name = given;
    while (taken.has(name)) {
      uses.set(given, (uses.get(given) ?? 1) + 1);
      name = `${given} (${uses.get(given)})`;
    }
    taken.add(name);
    stations.push(stationOf(command, name, fields));
  }
  return stations;
}
