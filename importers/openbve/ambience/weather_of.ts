import { msg } from "../../../packs/mod.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { AmbienceSource } from "./ambience_source.ts";

export type SkyWeather = "clear" | "rain" | "snow";

/** BVE 4's windscreen plug-ins take the rain's strength from beacons of this type. */
const RAIN_BEACON = 21;
/** A beacon's 1 to 9 only tell such a plug-in to stand by. */
const LEAST_BEACON_RAIN = 10;
/** It rains on the whole line if the route has it rain on this share. */
const WET_SHARE = 0.25;

/** One weather for the whole line. */
export function weatherOf(source: AmbienceSource): SkyWeather {
  const { script, line: { grid }, conversion: { report } } = source;
  const shareOf = (commands: RouteCommand[], falls: (command: RouteCommand) => boolean): number =>
    commands.reduce((sum, command, index) => {
      const toM = grid.atM(commands[index + 1]?.positionM ?? Infinity);
      return sum + (falls(command) ? toM - source.atM(command) : 0);
    }, 0) / grid.lengthM;
  const isOn = (command: RouteCommand): boolean => (command.number(0) ?? 0) > 0;
  const snows = script.named("track.snow");
  const rains = script.named("track.rain");
  const beacons = script.named("track.beacon").filter((each) => each.integer(0) === RAIN_BEACON);
  const snow = shareOf(snows, isOn);
  const rain = beacons.length > 0
    ? shareOf(beacons, (beacon) => (beacon.number(3) ?? 0) >= LEAST_BEACON_RAIN)
    : shareOf(rains, isOn);
  if (rain + snow > 0) {
    const { place } = [...snows, ...beacons, ...rains][0]!;
    report.approximated(msg("Rain or snow falls evenly on the whole line, or not at all"), place);
  }
  for (const { place } of script.named("structure.weather")) {
    report.approximated(msg("Weather objects give way to the game's own rain and snow"), place);
  }
  return Math.max(rain, snow) < WET_SHARE ? "clear" : snow > rain ? "snow" : "rain";
}
