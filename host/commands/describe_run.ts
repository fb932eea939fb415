/** The result of `run`, for people and as JSON. */
import { english, timeOfDay } from "../../packs/mod.ts";
import type { RunResult } from "../../runtime/mod.ts";
import { describeEvent, type ServiceResult, type StopRecord } from "../../sim/mod.ts";
import { printable, table } from "../terminal/terminal.ts";
import { describeRegulation, regulatedJson } from "./describe_regulation.ts";

const JOULES_PER_KWH = 3.6e6;

/** The run from one call to the next, in SI. */
interface Section {
  readonly from: string;
  readonly to: string;
  readonly distance: number;
  readonly time: number;
  readonly topSpeed: number;
  readonly drawn: number;
  readonly regenerated: number;
}

function sectionsOf(stops: readonly StopRecord[]): Section[] {
  return stops.slice(1).map((to, index) => {
    const from = stops[index]!;
    return {
      from: from.station,
      to: to.station,
      distance: to.distanceM - from.distanceM,
      time: to.arrivalS - (from.departureS ?? from.arrivalS),
      topSpeed: to.topSpeedMps,
      drawn: to.drawnJ - from.drawnJ,
      regenerated: to.regeneratedJ - from.regeneratedJ,
    };
  });
}

export function runJson({ services, trains, events, hash }: RunResult): unknown {
  return {
    services: services.map((service) => ({
      name: service.name,
      finished: service.finished,
      time: service.timeS,
      distance: service.distanceM,
      energy: service.energyJ,
      drawn: service.drawnJ,
      regenerated: service.regeneratedJ,
      stops: service.stops.map(({ station, arrivalS, departureS, errorM }) => ({
        station,
        arrival: arrivalS,
        departure: departureS,
        error: errorM,
      })),
      sections: sectionsOf(service.stops),
      regulation: service.regulated?.map(regulatedJson),
    })),
    trains: trains.map(({ service, headcode, cars, rail, atM }) => ({
      service,
      name: headcode,
      cars,
      rail,
      at: atM,
    })),
    events,
    hash,
  };
}

function kwh(energyJ: number): string {
  return (energyJ / JOULES_PER_KWH).toFixed(1);
}

function kmh(speedMps: number): string {
  return (speedMps * 3.6).toFixed(0);
}

function sectionsTable(stops: readonly StopRecord[]): string {
  const rows = sectionsOf(stops).map((
    { from, to, distance, time, topSpeed, drawn, regenerated },
  ) => [
    `${from} – ${to}`,
    distance.toFixed(0),
    time.toFixed(1),
    kmh(time > 0 ? distance / time : 0),
    kmh(topSpeed),
    kwh(drawn),
    kwh(regenerated),
  ]);
  const head = ["Section", "Metres", "Seconds", "Mean km/h", "Top km/h", "kWh drawn", "kWh back"];
  return table([head, ...rows], [1, 2, 3, 4, 5, 6]);
}

function headline(service: ServiceResult): string {
  const { name, finished, timeS, distanceM, drawnJ, regeneratedJ, stops } = service;
  if (stops.length === 0) return `Service ${printable(name)} did not start`;
  const isShort = service.regulated?.some(({ kind }) => kind === "turned-short");
  const end = isShort ? `was turned short at ${printable(stops.at(-1)!.station)}` : "finished";
  return `Service ${printable(name)} ${finished ? end : "did not finish"}: ` +
    `${distanceM.toFixed(1)} m in ${timeS.toFixed(1)} s, ${kwh(drawnJ)} kWh drawn` +
    (regeneratedJ > 0 ? `, ${kwh(regeneratedJ)} given back` : "");
}

function describeService(service: ServiceResult): string {
  const { stops } = service;
  if (stops.length === 0) return headline(service);
  const rows = stops.map(({ station, arrivalS, departureS, errorM }) => [
    station,
    timeOfDay(arrivalS),
    departureS === null ? "" : timeOfDay(departureS),
    `${(Math.round(errorM * 100) / 100 + 0).toFixed(2)} m`,
  ]);
  const calls = table([["Station", "Arrived", "Left", "Past the mark"], ...rows], [1, 2, 3]);
  return `${headline(service)}\n${calls}${stops.length > 1 ? `\n\n${sectionsTable(stops)}` : ""}`;
}

function standingTable(trains: RunResult["trains"]): string {
  const rows = trains.filter(({ service }) => service === null)
    .map(({ headcode, cars, rail, atM }) => [headcode, String(cars), rail, `${atM.toFixed(1)} m`]);
  return rows.length > 0
    ? table([["Left standing", "Cars", "Rail", "Front at"], ...rows], [1, 3])
    : "";
}

/** With more services than this, each gets one line. */
const MOST_IN_FULL = 8;

export function describeRun(
  { services, trains, events, hash }: RunResult,
  chosen?: string,
): string {
  const shown = services.filter(({ name }) => name === (chosen ?? name));
  const lines = events.map((event) =>
    printable(`${timeOfDay(event.t)}  Service ${event.service} ${english(describeEvent(event))}`)
  );
  return [
    services.length === 0 ? "The world has no services" : "",
    ...shown.length > MOST_IN_FULL ? [shown.map(headline).join("\n")] : shown.map(describeService),
    lines.join("\n"),
    describeRegulation(shown),
    standingTable(trains),
    `Hash ${hash}`,
  ].filter(Boolean).join("\n\n");
}
