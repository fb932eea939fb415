import { quoted, suggestion, timeOfDay } from "../../packs/mod.ts";
import { type RunResult, runToEnd, type ServiceResult, type SimEvent } from "../../sim/mod.ts";
import { InputError } from "../input_error.ts";
import { requireWorld } from "./check.ts";
import { readInputs } from "./read_inputs.ts";
import { printable, printJson, table } from "./terminal.ts";
import { TraceFile } from "./trace_file.ts";

export interface RunFlags {
  readonly service?: string;
  readonly inputs?: string;
  readonly until?: number;
  readonly trace?: string;
  readonly every: number;
  readonly json?: boolean;
}

const JOULES_PER_KWH = 3.6e6;

function resultJson({ services, events, hash }: RunResult): unknown {
  return {
    services: services.map(({ name, finished, timeS, distanceM, energyJ, stops }) => ({
      name,
      finished,
      time: timeS,
      distance: distanceM,
      energy: energyJ,
      stops: stops.map(({ station, arrivalS, departureS, errorM }) => ({
        station,
        arrival: arrivalS,
        departure: departureS ?? null,
        error: errorM,
      })),
    })),
    events,
    hash,
  };
}

function describeService(
  { name, finished, timeS, distanceM, energyJ, stops }: ServiceResult,
): string {
  if (stops.length === 0) return `Service ${printable(name)} did not start`;
  const figures = `${distanceM.toFixed(1)} m in ${timeS.toFixed(1)} s, ${
    (energyJ / JOULES_PER_KWH).toFixed(1)
  } kWh`;
  const rows = stops.map(({ station, arrivalS, departureS, errorM }) => [
    station,
    timeOfDay(arrivalS),
    departureS === undefined ? "" : timeOfDay(departureS),
    `${(Math.round(errorM * 100) / 100 + 0).toFixed(2)} m`,
  ]);
  return `Service ${printable(name)} ${finished ? "finished" : "did not finish"}: ${figures}\n` +
    table([["Station", "Arrived", "Left", "Past the mark"], ...rows], [1, 2, 3]);
}

function describeEvent(event: SimEvent): string {
  switch (event.kind) {
    case "derailment":
      return "ran off the end of the track";
    case "collision":
      return `hit a buffer stop at ${(event.speed * 3.6).toFixed(0)} km/h`;
    case "missed-stop":
      return `did not stop at ${event.station}`;
    case "stalled":
      return "could go no further";
  }
}

function describe({ services, events, hash }: RunResult, chosen: string | undefined): string {
  const shown = services.filter(({ name }) => name === (chosen ?? name)).map(describeService);
  const lines = events.map((event) =>
    printable(`${timeOfDay(event.t)}  Service ${event.service} ${describeEvent(event)}`)
  );
  return [
    ...services.length > 0 ? shown : ["The world has no services"],
    lines.join("\n"),
    `Hash ${hash}`,
  ].filter(Boolean).join("\n\n");
}

export async function run(pack: string, flags: RunFlags): Promise<number> {
  const { railway } = await requireWorld(pack);
  const service = flags.service?.normalize("NFC");
  const names = railway.plans.map((plan) => plan.service.name);
  if (service !== undefined && !names.includes(service)) {
    throw new InputError(
      `No service is named ${quoted(service)}${suggestion(service, () => names)}`,
    );
  }
  const inputs = flags.inputs === undefined ? undefined : readInputs(flags.inputs);
  using file = flags.trace === undefined ? undefined : new TraceFile(flags.trace);
  const trace = file && { everyS: flags.every, write: file.write.bind(file) };

  const result = runToEnd(railway, { service, inputs, untilS: flags.until, trace });
  if (flags.json) printJson(resultJson(result));
  else console.log(describe(result, service));
  return 0;
}
