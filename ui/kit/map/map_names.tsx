/** What has a name on the line map: stations, roads and trains. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import type { TrainView } from "../../../sim/mod.ts";
import { t } from "../text/t.ts";
import type { Chart, ChartEnd, ChartStation } from "./chart_layout.ts";
import type { MapWindow } from "./map_window.ts";
import {
  type LabelBox,
  labelBoxOf,
  nameWidth,
  type PlacedNames,
  placeNames,
  takePlace,
} from "./place_names.ts";
import { pressable } from "./pressable.ts";

interface Props {
  readonly chart: Chart;
  readonly window: MapWindow;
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
const THINNEST = 4;
const WIDEST = 14;
const NAMED_WIDTH = 11;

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

/** The stations and the names of roads that are in the window, and all that their names cover. */
function placeFixedNames(chart: Chart, window: MapWindow): FixedNames {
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
  const roads = chart.ends.flatMap((road) => {
    const [before, tip] = road.tip?.map(window.toWindow) ?? [];
    if (!before || !tip || !window.has(tip)) return [];
    const length = Math.hypot(tip[0] - before[0], tip[1] - before[1]) || 1;
    const across = (tip[0] - before[0]) / length;
    const down = (tip[1] - before[1]) / length;
    const place: Point = [
      tip[0] + across * (9 + nameWidth(road.shortName, FONT_SIZE) / 2),
      tip[1] + down * 13 + 0.36 * FONT_SIZE,
    ];
    const at = takePlace(taken, road.shortName, [place], FONT_SIZE, window.size[0]);
    return at ? { road, at } : [];
  });
  return { stations, names, roads, taken };
}

function NameOnBar({ train, front, rear, middle }: Bar): JSX.Element {
  const slopeDeg = (Math.atan((front[1] - rear[1]) / (front[0] - rear[0])) * 180) / Math.PI;
  return (
    <text
      class="on-bar"
      y="3.6"
      font-size={FONT_SIZE}
      transform={`translate(${middle}) rotate(${slopeDeg})`}
    >
      {train.service}
    </text>
  );
}

/** A name that has no room is left to its tooltip, until the map is zoomed. */
export function MapNames(props: Props): JSX.Element {
  const { chart, window, trains, own } = props;
  const fixed = useMemo(() => placeFixedNames(chart, window), [chart, window.transform]);
  const { stations, names, roads } = fixed;
  const width = Math.max(THINNEST, Math.min(WIDEST, 0.85 * SPACING_M * window.perM[1]));
  const bars = trains.map((train) => barOf(props, train, width))
    .filter(({ middle, half }) => window.has(middle, Math.max(...half)));
  const fitsOn = ({ train, front, rear }: Bar): boolean =>
    width >= NAMED_WIDTH &&
    Math.hypot(front[0] - rear[0], front[1] - rear[1]) > nameWidth(train.service, FONT_SIZE) + 6;
  const taken = [...bars, ...fixed.taken];
  const places = new Map(
    bars.filter((bar) => !fitsOn(bar))
      .sort((a, b) => Number(b.train.service === own) - Number(a.train.service === own))
      .map(({ train, middle: [x, y] }) => {
        const rows = isOnUpperTrack(stations, [x, y]) ? [-19, 27] : [27, -19];
        const tries = rows.flatMap((down) =>
          [0, -16, 16].map((across): Point => [x + across, y + down])
        );
        return [train, takePlace(taken, train.service, tries, FONT_SIZE, window.size[0])];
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
            <line x1={rear[0]} y1={rear[1]} x2={x} y2={y} stroke-width={width} />
            <circle cx={x} cy={y} r={width / 5} />
            {fitsOn(bar) && <NameOnBar {...bar} />}
            {at && <text x={at[0]} y={at[1]} font-size={FONT_SIZE}>{train.service}</text>}
          </g>
        );
      })}
    </>
  );
}
