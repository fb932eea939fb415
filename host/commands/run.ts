import {
  type DriveSetup,
  english,
  FREE_DRIVE,
  inScenario,
  type Message,
  needsLua,
  quoted,
  startingPlaces,
  type Weather,
  withConditions,
  withFreeDrive,
  withSuggestion,
  withTrain,
  type World,
} from "../../packs/mod.ts";
import {
  type DayWindow,
  departureS,
  LiveRuntime,
  Playback,
  runHeadless,
  type RunOptions,
  saveOf,
  setupOf,
} from "../../runtime/mod.ts";
import { type Provenance, type Save, serviceOf } from "../../runtime/records/mod.ts";
import {
  buildRailway,
  type Cue,
  leaveUnattended,
  openScripts,
  type Railway,
  RecordError,
  type Simulation,
  startPlay,
  startSimulation,
} from "../../sim/mod.ts";
import { InputError } from "../input_error.ts";
import { Outputs } from "../output/outputs.ts";
import { worldInputs } from "../output/world_inputs.ts";
import { VERSION } from "../product.ts";
import { carryPacks } from "../store/carried_packs.ts";
import type { LoadedWorld } from "../store/load_world.ts";
import { packNeedsOf } from "../store/pack_needs.ts";
import { printable, printJson } from "../terminal/terminal.ts";
import { requireWorld } from "./check.ts";
import { describeRun, runJson } from "./describe_run.ts";
import { readInputs } from "./read_inputs.ts";
import { loadRecord, usingRecord } from "./record_files.ts";
import { requireWorldFor } from "./record_packs.ts";
import { type OutputFlags, RunOutputs } from "./run_outputs.ts";
import { requireWatchable } from "./trace_file.ts";

export interface RunFlags extends OutputFlags {
  readonly service?: string;
  readonly scenario?: string;
  readonly day?: string;
  readonly between?: DayWindow;
  readonly driver: "auto" | "flat-out";
  readonly braking?: number;
  readonly inputs?: string;
  readonly weather?: Weather;
  readonly load?: number;
  readonly until?: number;
  readonly resume?: string;
  readonly replay?: string;
  readonly withPacks?: boolean;
  readonly from?: number;
  readonly json?: boolean;
}

function requireService(
  { plans, world }: Railway,
  written: string | undefined,
): string | undefined {
  const service = written?.normalize("NFC");
  const names = plans.map((plan) => plan.service.name);
  if (service === undefined || names.includes(service)) return service;
  const { day = "", days = [] } = world;
  const when = days.length > 1 ? ` on ${quoted(day)} (--day chooses another)` : "";
  throw new InputError(
    withSuggestion(`No service is named ${quoted(service)}${when}`, service, () => names),
  );
}

function requireScenario(drive: DriveSetup, world: World): [DriveSetup, World] {
  const name = drive.scenario ?? "";
  const played = inScenario(drive, world);
  if (played) return played;
  throw new InputError(
    withSuggestion(
      `No scenario is named ${quoted(name)}`,
      name,
      () => world.scenarios.map((scenario) => scenario.name),
    ),
  );
}

/** The world as a drive has it, which may have come from the game in a save or a replay. */
function arrange(world: World, drive: DriveSetup): World {
  const { service, consist: name, place = startingPlaces(world)[0] } = drive;
  const consist = name === undefined ? undefined : world.consists.get(name);
  const anyConsist = consist ?? (world.services[0] ?? world.trains[0])?.consist;
  const changed = service === FREE_DRIVE && place && anyConsist
    ? withFreeDrive(world, place, anyConsist)
    : consist && service !== undefined
    ? withTrain(world, service, consist)
    : world;
  return withConditions(changed, drive, service);
}

function tell(notices: Iterable<Message>): void {
  for (const notice of notices) console.error(printable(`${english(notice)}.`));
}

function tellCue(cue: Cue): void {
  if ("message" in cue) console.error(printable(english(cue.message)));
}

/** A scenario begins where the game begins it, with the other trains already under way. */
function start(railway: Railway, { scenario }: DriveSetup, options: RunOptions): Simulation {
  const played = railway.world.scenarios.find(({ name }) => name === scenario?.normalize("NFC"));
  if (!played) return startSimulation(railway, setupOf(options), options.between?.fromS);
  const simulation = startPlay(railway, { ...setupOf(options), fromCall: played.fromCall });
  leaveUnattended(simulation);
  return simulation;
}

function resume(railway: Railway, save: Save, options: RunOptions): LiveRuntime {
  const setup = options.inputs ? { ...save.setup, driver: "manual" as const } : save.setup;
  const runtime = LiveRuntime.resume(railway, { ...save, setup });
  leaveUnattended(runtime.simulation);
  return runtime;
}

function provenanceOf(drive: DriveSetup, loaded: LoadedWorld): Provenance {
  const packs = loaded.packs.map(({ manifest }) => [`pack ${manifest.id}`, manifest.version ?? ""]);
  const versions = { thirdrail: VERSION, ...Object.fromEntries(packs) };
  return { drive, versions, needs: packNeedsOf(loaded) };
}

export async function run(pack: string, flags: RunFlags): Promise<number> {
  const path = flags.resume ?? flags.replay;
  const stored = path === undefined
    ? undefined
    : loadRecord(path, flags.resume === undefined ? "replay" : "save");
  const consist = stored?.drive.consist;
  const loaded = stored ? await requireWorldFor(pack, path!, stored) : await requireWorld(pack, {
    day: flags.day,
    between: flags.between,
    scenario: flags.scenario,
  });
  const { railway: written, packs } = loaded;
  // A resumed save is not among these, since `--save` may go on with it. No other kind can replace it.
  const given = [flags.inputs, flags.replay].filter((file) => file !== undefined);
  using outputs = new Outputs([...worldInputs(loaded), ...given]);
  const files = new RunOutputs(outputs, flags);
  const carried = flags.withPacks
    ? await carryPacks(loaded.found, consist).catch((error) => {
      throw error instanceof RecordError
        ? new InputError(`Cannot write the replay ${flags.record}: ${error.message}`)
        : error;
    })
    : undefined;
  const asked = stored ? flags.service?.normalize("NFC") : requireService(written, flags.service);
  const { weather, load, scenario } = flags;
  const [drive, world] = requireScenario(
    stored?.drive ??
      {
        pack: packs[0].manifest.id,
        service: asked,
        day: written.world.day,
        weather,
        load,
        scenario,
      },
    written.world,
  );
  const service = stored ? serviceOf(stored) : drive.service;
  if (asked !== undefined && asked !== service) {
    const its = service === undefined ? "no service" : `service ${quoted(service)}`;
    throw new InputError(`Cannot use ${path}: it was made with ${its}, and not ${quoted(asked)}`);
  }
  const isAsWritten = drive.service !== FREE_DRIVE &&
    [drive.weather, drive.load, drive.scenario, consist].every((change) => change === undefined);
  const built = isAsWritten ? written : buildRailway(arrange(world, drive)).railway;
  const railway = { ...built, engine: needsLua(built.world) ? await openScripts() : undefined };

  const chosen = railway.world.services.find(({ name }) => name === service);
  if (chosen && flags.watch) requireWatchable(flags.watch, railway.world, chosen);
  const inputs = flags.inputs === undefined
    ? undefined
    : readInputs(flags.inputs, chosen?.consist ?? { desk: [] });
  const flatOut = flags.driver === "flat-out" ? { brakingMps2: flags.braking } : undefined;
  const options: RunOptions = {
    service,
    inputs,
    flatOut,
    untilS: flags.until,
    between: flags.between,
    onCue: tellCue,
  };
  const runtime = usingRecord(path ?? "", () => {
    if (!stored) return new LiveRuntime(start(railway, drive, options));
    return stored.kind === "save"
      ? resume(railway, stored, options)
      : new Playback(railway, stored);
  });
  const live = runtime instanceof LiveRuntime ? runtime : undefined;
  if (flags.record !== undefined) live?.record();

  const result = usingRecord(path ?? "", () => {
    if (flags.from !== undefined && runtime instanceof Playback) {
      runtime.seek(departureS(railway, service) + flags.from);
    }
    return runHeadless(runtime, { ...options, traces: files.traces });
  });
  tell(runtime.notices);

  files.commit(
    result.services.find(({ name }) => name === service),
    () => saveOf(runtime.simulation, provenanceOf(drive, loaded)),
    () => ({ ...live!.replay(provenanceOf(drive, loaded)), carried }),
  );
  if (flags.json) printJson(runJson(result));
  else console.log(describeRun(result, service));
  return 0;
}
