import { clamp, lerp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { AmbienceSource } from "./ambience_source.ts";

interface Level {
  readonly at: number;
  readonly value: number;
}

/** Darker than this is under a roof, and a tunnel if it is longer than a bridge is wide. */
const ROOFED = 0.4;
const SHORTEST_TUNNEL_M = 45;
const HOUR_S = 3600;

/** The stretches that are darker than `ROOFED`. */
function darkStretches(levels: readonly Level[], lengthM: number): { from: number; to: number }[] {
  const stretches = [];
  let from = (levels[0]?.value ?? 1) < ROOFED ? 0 : undefined;
  for (const [index, next] of levels.slice(1).entries()) {
    const { at, value } = levels[index]!;
    if (value < ROOFED === next.value < ROOFED) continue;
    const edgeM = lerp(at, next.at, (ROOFED - value) / (next.value - value));
    if (from !== undefined) stretches.push({ from, to: edgeM });
    from = from === undefined ? edgeM : undefined;
  }
  return from === undefined ? stretches : [...stretches, { from, to: lengthM }];
}

/** By night a route is dark in the open too. */
function isByNight({ line: { stations } }: AmbienceSource): boolean {
  const timeS = stations.map((each) => each.departureS ?? each.arrivalS).find((each) =>
    each !== undefined
  );
  const hour = (timeS ?? 12 * HOUR_S) / HOUR_S % 24;
  return hour < 5 || hour >= 21;
}

/** The light on the train, and the tunnels that it tells of, since a route has no other word for them. */
export function brightnessXml(source: AmbienceSource): string[] {
  const { script, line: { grid }, conversion: { report } } = source;
  const commands = script.named("track.brightness");
  const levels = commands.map((command) => ({
    at: source.atM(command),
    value: clamp((command.number(0) ?? 255) / 255, 0, 1),
  }));
  const dark = darkStretches(levels, grid.lengthM)
    .filter(({ from, to }) => to - from >= SHORTEST_TUNNEL_M);
  const tunnels = isByNight(source) ? [] : dark;
  report.converted(msg("Changes of brightness"), levels.length);
  report.converted(msg("Tunnels, known by their darkness"), tunnels.length);
  if (tunnels.length < dark.length) {
    report.approximated(
      msg("By night tunnels are no darker than the rest, so they do not echo"),
      commands[0]!.place,
    );
  }
  return [
    ...levels.map((level) => tag("brightness", { ...level })),
    ...tunnels.map((tunnel) => tag("cover", tunnel)),
  ];
}
