import type { RouteScript } from "../script/route_script.ts";
import { gaugeOf } from "../line/route_line.ts";

/** What a train must be like to suit a route. */
export interface RouteDemands {
  readonly gaugeM: number;
  /** Of a usual platform. */
  readonly platformM: number;
  readonly topSpeedKmh: number;
}

/** A station begins at about the start of its platform, and its last stop is at about the end. */
function platformLengthsM(script: RouteScript): number[] {
  const lengthsM: number[] = [];
  let startM = 0;
  for (const { name, positionM } of script.named("track.sta", "track.station", "track.stop")) {
    if (name !== "track.stop") {
      startM = positionM;
      lengthsM.push(0);
    } else if (lengthsM.length > 0) lengthsM[lengthsM.length - 1] = positionM - startM;
  }
  return lengthsM.filter((lengthM) => lengthM > 0).sort((a, b) => a - b);
}

export function routeDemands(script: RouteScript): RouteDemands {
  const lengthsM = platformLengthsM(script);
  const limitsKmh = script.named("track.limit").map((command) => command.speedKmh(0) ?? 0);
  return {
    gaugeM: gaugeOf(script),
    platformM: lengthsM[Math.floor(lengthsM.length / 2)] ?? Infinity,
    topSpeedKmh: limitsKmh.reduce((most, limitKmh) => Math.max(most, limitKmh), 0),
  };
}
