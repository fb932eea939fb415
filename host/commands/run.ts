import { quoted, suggestion, type Weather, withConditions } from "../../packs/mod.ts";
import { buildRailway, type Railway, type RunOptions, runToEnd } from "../../sim/mod.ts";
import { InputError } from "../input_error.ts";
import { requireWorld } from "./check.ts";
import { describeRun, runJson } from "./describe_run.ts";
import { PlotFile } from "./plot_file.ts";
import { readInputs } from "./read_inputs.ts";
import { printJson } from "./terminal.ts";
import { TraceFile } from "./trace_file.ts";

export interface RunFlags {
  readonly service?: string;
  readonly driver: "auto" | "flat-out";
  readonly braking?: number;
  readonly inputs?: string;
  readonly weather?: Weather;
  readonly load?: number;
  readonly until?: number;
  readonly trace?: string;
  readonly every: number;
  readonly plot?: string;
  readonly json?: boolean;
}

function requireService({ plans }: Railway, written: string | undefined): string | undefined {
  const service = written?.normalize("NFC");
  const names = plans.map((plan) => plan.service.name);
  if (service === undefined || names.includes(service)) return service;
  throw new InputError(`No service is named ${quoted(service)}${suggestion(service, () => names)}`);
}

export async function run(pack: string, flags: RunFlags): Promise<number> {
  const { railway: written } = await requireWorld(pack);
  const service = requireService(written, flags.service);
  const railway = flags.weather === undefined && flags.load === undefined
    ? written
    : buildRailway(withConditions(written.world, flags, service)).railway;
  const inputs = flags.inputs === undefined ? undefined : readInputs(flags.inputs);
  using trace = flags.trace === undefined ? undefined : new TraceFile(flags.trace, flags.every);
  const plot = flags.plot === undefined ? undefined : new PlotFile(flags.plot);

  const options: RunOptions = {
    service,
    inputs,
    flatOut: flags.driver === "flat-out" ? { brakingMps2: flags.braking } : undefined,
    untilS: flags.until,
    traces: [trace, plot].filter((each) => each !== undefined),
  };
  const result = runToEnd(railway, options);
  plot?.finish(result.services.find(({ name }) => name === service)!);
  if (flags.json) printJson(runJson(result));
  else console.log(describeRun(result, service));
  return 0;
}
