import { msg, variableName } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { MAIN_RAIL, type RouteLine } from "../line/route_line.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";

interface Beacon {
  readonly receiver: string;
  readonly atM: number;
  readonly value: string | number;
  readonly signal?: string;
}

/** What any of the commands that place a transponder says. */
interface Transponder {
  readonly type: number;
  /** Counted from the section that it is in. Below 0, it reads the next at danger. */
  readonly section: number;
  readonly data: number;
}

/** The train that the beacons are for. */
export interface Hearer {
  /** By their variables. */
  readonly receivers: readonly string[];
  readonly cars: number;
}

const AT_DANGER = "ASPECT = 3";
/** ATS-P is told of a limit this far ahead, which is enough from 160 km/h. */
const NOTICE_M = 1500;
const PASS_ALARM_M = 400;
const ATC_MARGIN_M = 20;
const ATC_BRAKING_MPS2 = 0.6;
/** ATC reaches this far beyond the last stop of the station at which it ends. */
const ATC_OVERLAP_M = 10;

function transponderOf(command: RouteCommand): Transponder {
  const argument = (index: number): number => command.integer(index) ?? 0;
  if (command.name === "track.atssn") return { type: 0, section: 1, data: 0 };
  if (command.name === "track.atsp") return { type: 3, section: 1, data: 0 };
  return command.name === "track.beacon"
    ? { type: argument(0), section: argument(2), data: argument(3) }
    : { type: argument(0), section: argument(1) + 1, data: argument(2) };
}

/** Nothing for a type that only a plug-in knows. */
function beaconsOf(command: RouteCommand, line: RouteLine, cars: number): Beacon[] | undefined {
  const { type, section, data } = transponderOf(command);
  if (type < 0 || type > 4) return undefined;
  const atM = line.grid.atM(command.positionM);
  const signal = section > 0 ? line.sections.ahead(command, section)?.name : undefined;
  const reading = (receiver: string, value: string): Beacon[] =>
    signal !== undefined || section < 0 ? [{ receiver, atM, value, signal }] : [];
  const isAtsP = type >= 3;
  const changes = type === 4 || (type === 3 ? data !== -1 : type < 2 && data === 0);
  const mode: Beacon[] = changes ? [{ receiver: "ats-mode", atM, value: isAtsP ? 2 : 1 }] : [];
  if (type === 0) return [...mode, ...reading("ats-warning", AT_DANGER)];
  if (type === 2 && data > 0 && data < cars) return [];
  if (!isAtsP) return [...mode, ...reading("ats-stop", AT_DANGER)];
  return [
    ...mode,
    ...reading("ats-p-signal", `max(1, SIGNAL_DISTANCE) * if(${AT_DANGER}, 1, -1)`),
    ...type === 4 ? reading("ats-p-stop", `${AT_DANGER} & SIGNAL_DISTANCE < 50`) : [],
  ];
}

/** ATS-P holds one limit ahead at a time, so it hears of each only once it has passed the one before. */
function patternBeacons(script: RouteScript, { grid }: RouteLine): Beacon[] {
  let passedM = 0;
  return script.named("track.pattern", "track.plimit").flatMap((command): Beacon[] => {
    const isPattern = command.name === "track.pattern";
    const speedKmh = Math.max(0, command.speedKmh(isPattern ? 1 : 0) ?? 0);
    const atM = grid.atM(command.positionM);
    if (!isPattern || command.integer(0) === 1) {
      return [{
        receiver: "ats-p-limit",
        atM,
        value: speedKmh >= 1 ? speedKmh : -1,
      }];
    }
    const noticeM = Math.max(passedM, atM - NOTICE_M);
    if (speedKmh < 1 || atM - noticeM < 1) return [];
    passedM = atM;
    return [
      { receiver: "ats-p-target", atM: noticeM, value: speedKmh },
      { receiver: "ats-p-target-distance", atM: noticeM, value: atM - noticeM },
    ];
  });
}

function passAlarms({ stations, grid }: RouteLine): Beacon[] {
  return stations.filter(({ playerStops, command }) =>
    playerStops && command.name === "track.sta" && command.integer(3) === 1
  ).map(({ command }) => ({
    receiver: "pass-alarm",
    atM: grid.atM(command.positionM - PASS_ALARM_M),
    value: 1,
  }));
}

/** Each runs from a station that has ATC to the next that has not. */
function atcStretches({ stations, grid }: RouteLine): string[] {
  return stations.flatMap(({ hasAtc, command }, index) => {
    if (!hasAtc || stations[index - 1]?.hasAtc) return [];
    const last = stations.slice(index).find((station) => !station.hasAtc);
    const endM = last ? (last.stops.at(-1) ?? last).command.positionM + ATC_OVERLAP_M : Infinity;
    const from = grid.atM(command.positionM);
    const to = grid.atM(endM);
    const rates = { margin: ATC_MARGIN_M, braking: ATC_BRAKING_MPS2 };
    return to - from < 1
      ? []
      : tag("moving-block", { rail: MAIN_RAIL, from, to, for: "atc", ...rates });
  });
}

/** Lays what the route says to a train's built-in ATS and ATC, as far as that train has them. */
export function convertBeacons(
  { report }: Conversion,
  script: RouteScript,
  line: RouteLine,
  { receivers, cars }: Hearer,
): string[] {
  const commands = script.named(
    "track.beacon",
    "track.transponder",
    "track.atssn",
    "track.atsp",
  );
  const transponders = commands.flatMap((command) => {
    const beacons = beaconsOf(command, line, cars);
    if (!beacons) report.leftOut(msg("Beacons that only a plug-in would hear"), command.place);
    return beacons ?? [];
  });
  const all = [...transponders, ...patternBeacons(script, line), ...passAlarms(line)];
  const heard = all.filter(({ receiver }) => receivers.includes(variableName(receiver)));
  const stretches = atcStretches(line);
  const hasAtc = receivers.includes("ATC");
  if (heard.length < all.length || (stretches.length > 0 && !hasAtc)) {
    report.leftOut(msg("The route's ATS, ATC or pass alarms, where the train lacks them"));
  }
  report.converted(msg("Beacons"), heard.length);
  report.converted(msg("Stretches with ATC"), hasAtc ? stretches.length : 0);
  return [
    ...heard.map(({ receiver, atM, value, signal }) =>
      tag("beacon", { for: receiver, rail: MAIN_RAIL, at: atM, value, signal })
    ),
    ...hasAtc ? stretches : [],
  ];
}
