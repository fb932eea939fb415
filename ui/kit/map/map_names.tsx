/** What has a name on the line map: stations, roads and trains. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import { isBackward } from "../../../packs/mod.ts";
import type { SignallingView, TrainView } from "../../../sim/mod.ts";
import { t } from "../text/t.ts";
import type { Chart, ChartEnd, ChartStation } from "./chart_layout.ts";
import type { MapWindow } from "./map_window.ts";
import {
  boxesMeet,
  type LabelBox,
  labelBoxOf,
  nameWidth,
  type PlacedNames,
  placeNames,
  placesBeside,
  takePlace,
} from "./place_names.ts";
import { pressable } from "./pressable.ts";

interface Props {
  readonly chart: Chart;
  readonly window: MapWindow;
  readonly signalling: SignallingView;
  readonly trains: readonly TrainView[];
  /** The headcode of the player's. */
  readonly own?: string;
  trainLabel(train: TrainView): string;
  onTrain(train: TrainView): void;
  onRoad(road: ChartEnd): void;
  onYard(yard: ChartStation): void;
}

const FONT_SIZE = 10;
/** A train is drawn about as wide as the track's spacing, within these. Its name goes on it if it is the wider. */
const SPACING_M = 4.4;
const THINNEST = 6;
const WIDEST = 14;
const NAMED_WIDTH = 8;
/** Standing trains this close together are in a fan of roads, where a name beside one would seem another's. */
const FAN_REACH = 40;

interface Bar extends LabelBox {
  readonly train: TrainView;
  readonly front: Point;
  readonly rear: Point;
}

interface FixedNames {
  /** Each as it lies in the window, and as it is on the chart. */
  readonly stations: readonly (ChartStation & { readonly station: ChartStation })[];
  readonly names: PlacedNames;
  readonly roads: readonly { readonly road: ChartEnd; readonly at: Point }[];
  readonly taken: readonly LabelBox[];
}

/** Judged by the nearest station, so that a train's name goes outside the tracks and not between them. */
function isOnUpperTrack(stations: readonly ChartStation[], [x, y]: Point): boolean {
  const [nearest] = stations.toSorted((a, b) => Math.abs(a.at[0] - x) - Math.abs(b.at[0] - x));
  const marks = nearest?.marks ?? [];
  return marks.length > 1 && y < marks.reduce((sum, [, markY]) => sum + markY, 0) / marks.length;
}

function barOf({ chart, window }: Props, train: TrainView, width: number): Bar {
  const front = window.toWindow(chart.diagram.pointOf(train.position));
  const rear = window.toWindow(chart.diagram.pointOf(train.rearPosition));
  const middle: Point = [(front[0] + rear[0]) / 2, (front[1] + rear[1]) / 2];
  const halfOf = (axis: 0 | 1): number => Math.abs(front[axis] - middle[axis]) + width / 2;
  return { train, front, rear, middle, half: [halfOf(0), halfOf(1)] };
}

/** Beyond a road's end; or if that is out of the window, on the last of the road that is in it. */
function roadNamePlace(chart: Chart, window: MapWindow, road: ChartEnd): Point | undefined {
  const [before, tip] = road.tip?.map(window.toWindow) ?? [];
  if (!before || !tip || window.isDistant) return undefined;
  const half = nameWidth(road.shortName, FONT_SIZE) / 2;
  const length = Math.hypot(tip[0] - before[0], tip[1] - before[1]) || 1;
  const beyond: Point = [
    tip[0] + ((tip[0] - before[0]) * (9 + half)) / length,
    tip[1] + ((tip[1] - before[1]) * (9 + half)) / length,
  ];
  const { points } = chart.sections[road.last! >> 1]!;
  const inward = (isBackward(road.last!) ? points : points.toReversed()).map(window.toWindow);
  const place = [beyond, ...inward].find((point) => window.has(point, -Math.max(6, half)));
  return place && [place[0], place[1] + 0.36 * FONT_SIZE];
}

/** Where a fan has no room for every name, those of the roads that a train can go to come first. */
function emptyRoadsFirst({ ends }: Chart, { sections }: SignallingView): ChartEnd[] {
  const isEmpty = (end: ChartEnd): boolean =>
    end.sections.every((section) => sections[section] !== "occupied");
  return [...ends.filter(isEmpty), ...ends.filter((end) => !isEmpty(end))];
}

/** The stations and the names of roads that are in the window, and all that their names cover. */
function placeFixedNames({ chart, window, signalling }: Props): FixedNames {
  const stations = chart.stations
    .map((station) => ({
      ...station,
      station,
      at: window.toWindow(station.at),
      marks: station.marks.map(window.toWindow),
    }))
    .filter(({ marks }) => marks.some((mark) => window.has(mark)));
  const names = placeNames(stations, window.size[0]);
  const taken: LabelBox[] = stations.flatMap(({ name }, index) => {
    const at = names.places[index];
    return at ? labelBoxOf(name, at, names.fontSize) : [];
  });
  const roads = emptyRoadsFirst(chart, signalling).flatMap((road) => {
    const place = roadNamePlace(chart, window, road);
    const at = place && takePlace(taken, road.shortName, [place], FONT_SIZE, window.size[0]);
    return at ? { road, at } : [];
  });
  return { stations, names, roads, taken };
}

function isInFan(bar: Bar, bars: readonly Bar[]): boolean {
  const isBeside = ({ train, middle: [x, y] }: Bar): boolean =>
    train.isParked && Math.hypot(x - bar.middle[0], y - bar.middle[1]) < FAN_REACH;
  return bar.train.isParked && bars.filter(isBeside).length > 2;
}

function NameOnBar({ train, front, rear, middle, size }: Bar & { size: number }): JSX.Element {
  const slopeDeg = (Math.atan((front[1] - rear[1]) / (front[0] - rear[0])) * 180) / Math.PI;
  return (
    <text
      class="on-bar"
      y={0.36 * size}
      font-size={size}
      transform={`translate(${middle}) rotate(${slopeDeg})`}
    >
      {train.service}
    </text>
  );
}

/** A name that has no room is left to its tooltip, until the map is zoomed. */
export function MapNames(props: Props): JSX.Element {
  const { chart, window, trains, own } = props;
  const fixed = useMemo(() => placeFixedNames(props), [chart, window.transform]);
  const { stations, names } = fixed;
  const width = Math.max(THINNEST, Math.min(WIDEST, 0.85 * SPACING_M * window.perM[1]));
  const bars = trains.map((train) => barOf(props, train, width))
    .filter(({ middle, half }) => window.has(middle, Math.max(...half)));
  const fitsOn = ({ train, front, rear }: Bar): boolean =>
    width >= NAMED_WIDTH &&
    Math.hypot(front[0] - rear[0], front[1] - rear[1]) > nameWidth(train.service, FONT_SIZE) + 6;
  const roads = fixed.roads.filter(({ road, at }) =>
    !bars.some((bar) => boxesMeet(bar, labelBoxOf(road.shortName, at, FONT_SIZE)))
  );
  const taken = [...bars, ...fixed.taken];
  const places = new Map(
    bars.filter((bar) => !fitsOn(bar) && !isInFan(bar, bars))
      .sort((a, b) => Number(b.train.service === own) - Number(a.train.service === own))
      .map(({ train, front, rear, half, middle: [x, y] }) => {
        const rows = isOnUpperTrack(stations, [x, y]) ? [-19, 27] : [27, -19];
        const tries = rows.flatMap((down) =>
          [0, -16, 16].map((across): Point => [x + across, y + down])
        );
        const beside = half[1] > half[0] && !chart.diagram.isCorridor
          ? placesBeside(train.service, [front, rear], FONT_SIZE).reverse()
          : undefined;
        return [train, takePlace(taken, train.service, beside ?? tries, FONT_SIZE, window.size[0])];
      }),
  );
  return (
    <>
      {stations.map(({ name, isPublic, marks, station }, index) => {
        const at = names.places[index];
        const zoomTo = pressable(t("Zoom in on {name}", { name }), () => props.onYard(station));
        return (
          <g
            key={name}
            class={isPublic ? "station" : "station yard"}
            {...isPublic || !at ? {} : zoomTo}
          >
            <title>{name}</title>
            {isPublic && marks.map(([x, y], mark) => <circle key={mark} cx={x} cy={y} r="3.5" />)}
            {at && <text x={at[0]} y={at[1]} font-size={names.fontSize}>{name}</text>}
          </g>
        );
      })}
      {roads.map(({ road, at: [x, y] }) => (
        <g
          key={road.last}
          class="road"
          {...pressable(t("Route to {place}", { place: road.name }), () => props.onRoad(road))}
        >
          <title>{road.name}</title>
          <text x={x} y={y} font-size={FONT_SIZE}>{road.shortName}</text>
        </g>
      ))}
      {bars.map((bar) => {
        const { train, front: [x, y], rear } = bar;
        const at = places.get(train);
        const isOwn = train.service === own;
        return (
          <g
            key={train.id}
            class={`train ${isOwn ? "own" : train.isParked ? "parked" : ""}`}
            {...isOwn ? {} : pressable(props.trainLabel(train), () => props.onTrain(train))}
          >
            <title>{train.service}</title>
            {at && (
              <line class="reach" x1={bar.middle[0]} y1={bar.middle[1]} x2={at[0]} y2={at[1] - 6} />
            )}
            <line x1={rear[0]} y1={rear[1]} x2={x} y2={y} stroke-width={width} />
            <circle cx={x} cy={y} r={width / 5} />
            {fitsOn(bar) && <NameOnBar {...bar} size={Math.min(FONT_SIZE, width)} />}
            {at && <text x={at[0]} y={at[1]} font-size={FONT_SIZE}>{train.service}</text>}
          </g>
        );
      })}
    </>
  );
}
