import { type Command, Option } from "commander";
import { WEATHERS } from "../../packs/names/mod.ts";
import { DAY_HELP, numberFrom, parseWindow, requireWith } from "./option_rules.ts";
import { LOAD } from "./load.ts";
import { JSON_HELP, PACK_HELP, runCommand } from "../terminal/run_command.ts";
import type { RunFlags } from "./run.ts";

export function addRunCommand(program: Command): void {
  program.command("run")
    .description("simulate a pack's services with no window, as fast as possible")
    .argument("<pack>", PACK_HELP)
    .option("--service <name>", "end with this service; the driver, trace and plot are its")
    .addOption(
      new Option("--scenario <name>", "run its service, with its weather and its scripts")
        .conflicts(["service", "resume", "replay"]),
    )
    .addOption(new Option("--day <day>", DAY_HELP).conflicts(["scenario", "resume", "replay"]))
    .addOption(
      new Option("--between <from-to>", "only the services that leave then, such as 7:00-9:30")
        .argParser(parseWindow).conflicts(["service", "scenario", "resume", "replay", "until"]),
    )
    .addOption(
      new Option("--driver <style>", "comfortable, or for the shortest running time")
        .choices(["auto", "flat-out"]).default("auto").conflicts("inputs"),
    )
    .option(
      "--braking <m/s²>",
      "how hard the flat-out driver slows (default: 90% of the service brake)",
      numberFrom(0.01, 100),
    )
    .option(
      "--inputs <file>",
      'drive it from a file: [{ "after": 0, "control": "master", "value": 1 }]',
    )
    .addOption(new Option("--weather <rails>", "the rails in the open").choices(WEATHERS))
    .option(
      "--load <share>",
      "of each car's payload, from 0 to 2, for the service or else for all",
      numberFrom(0, 2),
    )
    .option(
      "--until <seconds>",
      "stop this long after its departure, or after the first",
      numberFrom(0),
    )
    .option("--trace <file>", "write its motion to a .jsonl or .csv file")
    .option("--every <seconds>", "the time between rows of the trace", numberFrom(0), 0.1)
    .option(
      "--watch <names>",
      "add these variables to the trace, with commas between",
      (
        names: string,
        earlier: string[] = [],
      ) => [...earlier, ...names.split(/[\s,]+/).filter(Boolean)],
    )
    .option("--plot <file>", "draw its speed, limit and gradient over distance, as SVG")
    .option("--save <file>", "write the state at the end")
    .addOption(
      new Option("--resume <file>", "go on from a save").conflicts(["replay", "weather", "load"]),
    )
    .option("--record <file>", "write a replay")
    .option("--with-packs", "put the packs in the replay, for someone who lacks them")
    .addOption(
      new Option("--replay <file>", "give a replay's commands again")
        .conflicts(["inputs", "record", "driver", "weather", "load"]),
    )
    .option("--from <seconds>", "seek in the replay to this long after departure", numberFrom(0))
    .option("--json", JSON_HELP)
    .action(async (pack: string, flags: RunFlags, command: Command) => {
      const chooser = flags.scenario === undefined ? "service" : "scenario";
      requireWith(command, chooser, ["inputs", "trace", "plot"]);
      requireWith(command, "replay", ["from"]);
      requireWith(command, "record", ["withPacks"]);
      requireWith(command, "trace", ["every", "watch"]);
      if (flags.driver === "flat-out") requireWith(command, chooser, ["driver"]);
      else if (flags.braking !== undefined) {
        command.error("error: --braking needs --driver flat-out");
      }
      const { TICK_S } = await LOAD.sim();
      if (flags.every < TICK_S) command.error(`error: --every must be at least ${TICK_S}`);
      const { run } = await LOAD.run();
      await runCommand(() => run(pack, flags), flags.json);
    });
}
