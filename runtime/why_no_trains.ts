import { type Message, msg, type Service, timeOfDay } from "../packs/mod.ts";
import type { DayWindow } from "./run_headless.ts";

/** Why there would be nothing to drive in a part of the day, if so. */
export function whyNoTrains(
  services: readonly Service[],
  { fromS, toS }: DayWindow,
): Message | undefined {
  if (services.some(({ appearS, departS }) => appearS >= fromS && departS < toS)) return undefined;
  const window = { from: timeOfDay(fromS), to: timeOfDay(toS) };
  const timesS = services.map(({ departS }) => departS).sort((a, b) => a - b);
  return timesS.length === 0 ? msg("No service begins between {from} and {to}", window) : msg(
    "No service begins between {from} and {to}: the day's first leaves at {first}, and its last at {last}",
    {
      ...window,
      first: timeOfDay(timesS[0]!),
      last: timeOfDay(timesS.at(-1)!),
    },
  );
}
