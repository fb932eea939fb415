/** A network seen from afar: its lines in their colours, its stations' names, and a dot for each train. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import type { TransitLine } from "../../../packs/mod.ts";
import type { TrainView } from "../../../sim/mod.ts";
import { colourText } from "../widgets/line_badge.tsx";
import type { Chart, ChartStation } from "./chart_layout.ts";
import { polyline } from "./map_track.tsx";
import type { MapWindow } from "./map_window.ts";
import { type LabelBox, placesBeside, takePlace } from "./place_names.ts";
import { pressable } from "./pressable.ts";

/** By the name of each line, the sections that it runs over. */
export type LineSections = ReadonlyMap<string, ReadonlySet<number>>;

interface Props {
  readonly chart: Chart;
  readonly window: MapWindow;
  readonly lineSections: LineSections;
  /** The one line that is picked out, if any. */
  readonly line?: TransitLine;
  readonly trains: readonly TrainView[];
  /** The headcode of the player's. */
  readonly own?: string;
  trainLabel(train: TrainView): string;
  onTrain(train: TrainView): void;
}

const FONT_SIZE = 11;
/** Names keep this much room round each other, so that the lines show between them. */
const SPARE = 10;

function pathOf({ sections }: Chart, indexes: Iterable<number>): string {
  return Array.from(indexes, (index) => `M${polyline(sections[index]!.points)}`).join("");
}

/** The names that there is room for. Stations that more lines call at come first. */
function placeStations(
  { chart, window, line }: Props,
): { station: ChartStation; mark: Point; at?: Point }[] {
  const taken: LabelBox[] = [];
  return chart.stations.filter(({ isPublic, lines }) => isPublic && (!line || lines.has(line)))
    .toSorted((a, b) => b.lines.size - a.lines.size)
    .map((station) => ({ station, mark: window.toWindow(station.marks[0]!) }))
    .filter(({ mark }) => window.has(mark))
    .map(({ station, mark }) => {
      const places = placesBeside(station.name, [mark], FONT_SIZE);
      const at = takePlace(taken, station.name, places, FONT_SIZE, window.size[0]);
      if (at && !line) {
        const { middle, half } = taken.pop()!;
        taken.push({ middle, half: [half[0] + SPARE, half[1] + SPARE] });
      }
      return { station, mark, at };
    });
}

export function MapNetwork(props: Props): JSX.Element {
  const { chart, window, lineSections, line: picked, trains, own } = props;
  const tracks = useMemo(() => (
    <>
      <path d={pathOf(chart, chart.sections.keys())} />
      {chart.lines.filter((line) => !picked || line === picked).map((line) => (
        <path
          key={line.name}
          class="line"
          style={{ color: colourText(line.colour) }}
          d={pathOf(chart, lineSections.get(line.name) ?? [])}
        />
      ))}
    </>
  ), [chart, lineSections, picked]);
  const stations = useMemo(
    () =>
      placeStations(props).map(({ station: { name }, mark, at }) => (
        <g key={name} class="station">
          <title>{name}</title>
          {(at || picked) && <circle cx={mark[0]} cy={mark[1]} r={at ? 2.6 : 1.2} />}
          {at && <text x={at[0]} y={at[1]} font-size={FONT_SIZE}>{name}</text>}
        </g>
      )),
    [chart, picked, window.transform],
  );

  const dotOf = (train: TrainView): JSX.Element | [] => {
    const line = chart.lineOf.get(train.service);
    const at = window.toWindow(chart.diagram.pointOf(train.position));
    const isOwn = train.service === own;
    if (!window.has(at) || !(isOwn || !picked || line === picked)) return [];
    return (
      <g
        key={train.id}
        {...isOwn ? {} : pressable(props.trainLabel(train), () => props.onTrain(train))}
      >
        <title>{train.service}</title>
        <circle
          class={isOwn ? "dot own" : "dot"}
          cx={at[0].toFixed(1)}
          cy={at[1].toFixed(1)}
          r={isOwn ? 6 : picked ? 4 : 2.4}
          fill={colourText(line?.colour)}
        />
      </g>
    );
  };
  const isLast = ({ service }: TrainView): number => Number(service === own);
  return (
    <g class={picked ? "network picked" : "network"}>
      <g transform={window.transform}>{tracks}</g>
      {trains.toSorted((a, b) => isLast(a) - isLast(b)).flatMap(dotOf)}
      {stations}
    </g>
  );
}
