import { clamp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { AmbienceSource } from "./ambience_source.ts";
import { byteColour, hexOf } from "../conversion/byte_colour.ts";

const FURTHEST_M = 100_000;

function bankOf(command: RouteCommand): Attributes {
  const [start, end] = [0, 1].map((index) =>
    Math.round(clamp(command.lengthM(index) ?? 0, -FURTHEST_M, FURTHEST_M))
  );
  const colour = byteColour([2, 3, 4].map((index) => command.integer(index)), 128);
  return start! < end! ? { start, end, hex: hexOf(colour) } : {};
}

/** A fog comes on over its block, or with `Options.FogBehavior` all the way from the one before. */
export function fogXml(source: AmbienceSource): string[] {
  const { script, line: { grid }, conversion: { report } } = source;
  const isGradual = script.last("options.fogbehavior")?.integer(0) === 1;
  const banks = new Map(
    script.named("track.fog").map((command) => [source.blockStartM(command), bankOf(command)]),
  );
  report.converted(msg("Changes of fog"), banks.size);
  const points = new Map<number, Attributes>(banks.size > 0 ? [[0, {}]] : []);
  let before: Attributes = {};
  for (const [atM, bank] of banks) {
    const isAtOnce = isGradual || atM === 0;
    points.set(atM, isAtOnce ? bank : before);
    if (!isAtOnce) points.set(atM + grid.blockM, bank);
    before = bank;
  }
  return Array.from(points, ([at, bank]) => tag("fog", { at, ...bank }));
}
