import type { GraphicsInfo, PassCost, Quality } from "../../../render/mod.ts";
import { gpuTotalMs, meanCosts, scriptTotalMs } from "../../kit/live/pass_costs.ts";
import { percentile } from "../../kit/live/percentile.ts";

/** One timed stretch of the course. */
export interface TimedLeg {
  /** From the start of the ride. */
  readonly atS: number;
  readonly camera: string;
  readonly framesMs: number[];
  readonly passes: (readonly PassCost[])[];
  /** The most in any frame. */
  calls: number;
  triangles: number;
}

export interface BenchmarkFacts {
  readonly version: string;
  readonly pack: string;
  readonly service: string | undefined;
  readonly graphics: GraphicsInfo;
  readonly browser: string;
  readonly cores: number;
  readonly quality: Quality;
  readonly sizePx: readonly [number, number];
}

const SHARES = [0.5, 0.9, 0.99, 1];
const NAME_WIDTH = 22;
const FIGURE_WIDTH = 10;

function row(name: string, figures: readonly (string | number | undefined)[]): string {
  const cells = figures.map((figure = "-") =>
    (typeof figure === "number" ? figure.toFixed(1) : figure).padStart(FIGURE_WIDTH)
  );
  return name.padEnd(NAME_WIDTH) + cells.join("");
}

function percentileRows(name: string, timesMs: readonly number[]): string[] {
  return timesMs.length > 0 ? [row(name, SHARES.map((share) => percentile(timesMs, share)))] : [];
}

function legRow({ atS, camera, framesMs, calls, triangles }: TimedLeg): string {
  const figures = [percentile(framesMs, 0.5), percentile(framesMs, 1)];
  return row(`${atS} s, ${camera}`, [...figures, String(calls), String(triangles)]);
}

/** As plain text, and in English, since it is for sending to others. */
export function describeBenchmark(facts: BenchmarkFacts, legs: readonly TimedLeg[]): string {
  const { version, pack, service, graphics, browser, cores, quality, sizePx } = facts;
  const framesMs = legs.flatMap((leg) => leg.framesMs);
  const frames = legs.flatMap((leg) => leg.passes);
  const gpuMs = frames.flatMap((passes) => gpuTotalMs(passes) ?? []);
  const rate = (1000 * framesMs.length) / framesMs.reduce((sum, timeMs) => sum + timeMs, 0);
  return [
    `Thirdrail ${version} benchmark`,
    `Course:   ${pack}, ${service === undefined ? "no service" : `service ${service}`}`,
    `Device:   ${graphics.card}${graphics.isSoftware ? " (no graphics card)" : ""}`,
    `Driver:   ${graphics.driver}; ${graphics.api}`,
    `Browser:  ${browser}; ${cores} cores`,
    `Picture:  ${quality} quality, ${sizePx[0]} x ${sizePx[1]}`,
    `Frames:   ${framesMs.length}, at ${rate.toFixed(1)} a second`,
    "",
    row("Frame time (ms)", ["median", "90%", "99%", "worst"]),
    ...percentileRows("frame to frame", framesMs),
    ...percentileRows("graphics card", gpuMs),
    ...percentileRows("script for drawing", frames.map(scriptTotalMs)),
    "",
    row("Pass (mean ms)", ["card", "script"]),
    ...meanCosts(frames).map(({ name, gpuMs, scriptMs }) =>
      row(name, [gpuMs?.toFixed(2), scriptMs.toFixed(2)])
    ),
    ...gpuMs.length > 0 ? [] : ["This browser does not time the graphics card."],
    "",
    row("Leg (ms)", ["median", "worst", "calls", "triangles"]),
    ...legs.map(legRow),
  ].join("\n");
}
