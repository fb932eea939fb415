/** Stations, signals and limits. */
import type { DirectionSign } from "../design/crossovers.ts";
import { gapAt } from "../design/spacing.ts";
import type { Limit } from "../design/speeds.ts";
import {
  directionAttribute,
  DIRECTIONS,
  type LaidLayout,
  opposite,
  rightRailDirection,
  stopName,
} from "./layout.ts";
import { tag } from "../../writing/xml.ts";

const STARTING_SIGNAL_M = 8;
const BUFFER_M = 8;

/** Platforms lie outside double track, and between twin tubes. */
function isPlatformOnRight(
  layout: LaidLayout,
  station: number,
  platform: DirectionSign,
  facing: DirectionSign,
): boolean {
  const { gaps, platformsM, dimensions: { doubleTrackM } } = layout.design;
  const isOutside = gapAt(gaps, platformsM[station]!) === doubleTrackM;
  return (isOutside === (platform === rightRailDirection(layout))) === (facing > 0);
}

function markM(
  layout: LaidLayout,
  station: number,
  platform: DirectionSign,
  facing: DirectionSign,
): number {
  const { platformsM, dimensions: { platformM } } = layout.design;
  return layout.alongM(platform, platformsM[station]!) + (facing * platformM) / 2;
}

/** The platforms of a station at which trains stand facing the wrong way. */
function reversedAt({ turnbacks }: LaidLayout, station: number): DirectionSign[] {
  return turnbacks.filter((turnback) => turnback.station === station)
    .flatMap(({ direction, isScissors }) => isScissors ? [...DIRECTIONS] : [direction]);
}

export function stationsXml(layout: LaidLayout, rate: number): string[] {
  const stations = layout.stations.map((name, station) => {
    const stop = (platform: DirectionSign, facing: DirectionSign): string =>
      tag("stop", {
        name: stopName(platform, facing),
        rail: layout.bounds[platform],
        at: markM(layout, station, platform, facing),
        direction: directionAttribute(facing),
        side: isPlatformOnRight(layout, station, platform, facing) ? "right" : "left",
        length: layout.design.dimensions.platformM,
      });
    return tag("station", { name }, [
      ...DIRECTIONS.map((direction) => stop(direction, direction)),
      ...reversedAt(layout, station).map((platform) => stop(platform, opposite(platform))),
      `${tag("passengers", { rate })} ${tag("sound", { use: layout.kit.ambience.crowd })}`,
    ]);
  });
  const offset = isPlatformOnRight(layout, 0, 1, 1) ? 3.3 : -3.3;
  const player = tag("player", { rail: layout.bounds[1], at: markM(layout, 0, 1, 1) - 4, offset }, [
    `${tag("position", { y: 1.1 })} ${tag("rotation", { yaw: Math.sign(offset) * 156 })}`,
  ]);
  return [...stations, "", player];
}

export function signalsXml(layout: LaidLayout, blockM: number): string[] {
  const { bounds, curves, design, turnbacks, keeps } = layout;
  const buffers = DIRECTIONS.flatMap((direction) =>
    [BUFFER_M, Math.floor(curves.get(bounds[direction])!.lengthM) - BUFFER_M]
      .map((at) => tag("buffer", { rail: bounds[direction], at }))
  );
  return [
    ...design.isRing ? [] : [...buffers, ""],
    ...DIRECTIONS.map((direction) =>
      tag("signals", {
        rail: bounds[direction],
        direction: directionAttribute(direction),
        side: keeps,
        every: blockM,
      })
    ),
    ...turnbacks.map(({ station, direction }) =>
      tag("signal", {
        rail: bounds[direction],
        at: markM(layout, station, direction, opposite(direction)) - direction * STARTING_SIGNAL_M,
        direction: directionAttribute(opposite(direction)),
        side: keeps === "right" ? "left" : "right",
      })
    ),
  ];
}

export function limitsXml(limits: ReadonlyMap<string, readonly Limit[]>): string[] {
  return [...limits].flatMap(([rail, along]) => {
    const top = Math.max(...along.map(({ speedKmh }) => speedKmh));
    return [
      tag("limit", { rail, speed: top }),
      ...along.filter(({ speedKmh }) => speedKmh < top).map(({ fromM, toM, speedKmh }) =>
        tag("limit", {
          rail,
          from: fromM || undefined,
          to: toM === along.at(-1)!.toM ? undefined : toM,
          speed: speedKmh,
        })
      ),
    ];
  });
}
