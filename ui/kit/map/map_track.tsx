/** The track on the line map, with its switches, its signals and the route that was asked for. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clamp, type Point } from "../../../geometry/mod.ts";
import { describeDisplay, isStopSignal, type World } from "../../../packs/mod.ts";
import type { RouteStretch, ShuntView, SignallingView, SwitchName } from "../../../sim/mod.ts";
import { aspectText } from "../text/aspect_text.ts";
import { phrase, t } from "../text/t.ts";
import type { Chart, ChartSection } from "./chart_layout.ts";
import type { MapWindow } from "./map_window.ts";
import { pressable } from "./pressable.ts";

interface Props {
  readonly chart: Chart;
  readonly window: MapWindow;
  readonly signalling: SignallingView;
}

const SWITCH_LABELS = {
  free: phrase("Switch at {metres} m on {rail}: free, way {way}"),
  locked: phrase("Switch at {metres} m on {rail}: locked, way {way}"),
  moving: phrase("Switch at {metres} m on {rail}: moving, way {way}"),
};

/** How far from upright a signal's bar leans, as on the signal itself. */
const LEAN_DEG = { clear: 0, caution: 45, danger: 90 };
/** Of more sections than this, only those in the window are drawn, or within `BULGE` of it. */
const MOST_SECTIONS = 1000;
const BULGE = 200;
/** Symbols of one kind are at least this far apart. The others are left until the map is zoomed. */
const SYMBOL_GAP = 11;

export function polyline(points: readonly Point[]): string {
  return points.map(([x, y]) => `${x.toFixed(3)},${y.toFixed(3)}`).join(" ");
}

/** The indexes of the points that are in the window and have room. */
function withRoom(window: MapWindow, points: readonly Point[]): number[] {
  const shown: number[] = [];
  for (const [index, point] of points.entries()) {
    const isNear = (other: number): boolean =>
      Math.hypot(points[other]![0] - point[0], points[other]![1] - point[1]) < SYMBOL_GAP;
    if (window.has(point) && !shown.some(isNear)) shown.push(index);
  }
  return shown;
}

export function Sections({ chart, window, signalling }: Props): JSX.Element {
  const states = signalling.sections;
  const lines = useMemo(() => chart.sections.map(({ points }) => polyline(points)), [chart]);
  const isInWindow = ({ points }: ChartSection): boolean => {
    const [first, last] = [points[0]!, points.at(-1)!].map(window.toWindow) as [Point, Point];
    return window.has(first, Math.hypot(last[0] - first[0], last[1] - first[1]) + BULGE);
  };
  const isLarge = lines.length > MOST_SECTIONS;
  const drawn = useMemo(
    () =>
      lines.flatMap((points, index) =>
        isLarge && !isInWindow(chart.sections[index]!)
          ? []
          : <polyline key={index} class={states[index]} points={points} />
      ),
    [lines, states, isLarge && window.transform],
  );
  return <g class="sections" transform={window.transform}>{drawn}</g>;
}

function pointsOf({ fromM, toM, points }: ChartSection, stretch: RouteStretch): Point[] {
  const steps = points.length - 1;
  const stepAt = (atM: number): number => clamp(((atM - fromM) * steps) / (toM - fromM), 0, steps);
  const pointAt = (step: number): Point => {
    const before = Math.min(steps - 1, Math.floor(step));
    const [x, y] = points[before]!;
    const [nextX, nextY] = points[before + 1]!;
    return [x + (nextX - x) * (step - before), y + (nextY - y) * (step - before)];
  };
  const first = stepAt(Math.min(stretch.fromM, stretch.toM));
  const last = stepAt(Math.max(stretch.fromM, stretch.toM));
  return [pointAt(first), ...points.slice(Math.ceil(first), Math.floor(last) + 1), pointAt(last)];
}

/** What is set is solid, and what is only asked for is dashed. Each reversal has its number. */
export function RouteLine(
  { chart, window, shunt }: Omit<Props, "signalling"> & { shunt: ShuntView },
): JSX.Element {
  return (
    <g class="route">
      <g transform={window.transform}>
        {shunt.stretches.toReversed().map((stretch, index) => (
          <polyline
            key={index}
            class={stretch.isSet ? "set" : "asked"}
            points={polyline(pointsOf(chart.sections[stretch.section]!, stretch))}
          />
        ))}
      </g>
      {shunt.moveEnds.map((place, index) => (
        <g key={index} transform={`translate(${window.toWindow(chart.pointAt(place))})`}>
          <circle r="6" />
          {index + 1 < shunt.moveEnds.length
            ? <path d="M-3 -1.2h6l-2 -2M3 1.2h-6l2 2" />
            : <circle class="end" r="2.5" />}
        </g>
      ))}
    </g>
  );
}

export function Switches(
  { chart, window, signalling, onThrow }: Props & {
    onThrow(name: SwitchName, isLocked: boolean): void;
  },
): JSX.Element {
  const points = chart.switches.map(({ at }) => window.toWindow(at));
  return (
    <>
      {withRoom(window, points).map((index) => {
        const { name, ways } = chart.switches[index]!;
        const { lie, state } = signalling.switches[index]!;
        const [x, y] = points[index]!;
        const label = t(SWITCH_LABELS[state], {
          metres: name.at.toFixed(0),
          rail: name.rail,
          way: lie + 1,
        });
        return (
          <g
            key={index}
            class={`switch ${state}`}
            {...pressable(label, () => onThrow(name, state === "locked"))}
          >
            <title>{label}</title>
            <polyline points={polyline(ways[lie]!.map(window.toWindow))} />
            <circle cx={x} cy={y} r="5.5" />
          </g>
        );
      })}
    </>
  );
}

/** Each stands on the right of its track, with a point the way that its trains go. A shunting signal is on its track, since roads lie close. */
export function Signals(
  { world, chart, window, signalling }: Props & { world: World },
): JSX.Element {
  const { aspects, displays } = signalling;
  const placed = (window.isDistant ? [] : chart.signals).map(({ at, beyond }, index) => {
    const aside = world.signals[index]!.type?.kind === "shunting" ? 0 : 10;
    const [x, y] = window.toWindow(at);
    const [nextX, nextY] = window.toWindow(beyond);
    const headingRad = Math.atan2(nextY - y, nextX - x);
    const point: Point = [x - aside * Math.sin(headingRad), y + aside * Math.cos(headingRad)];
    return { point, headingDeg: (headingRad * 180) / Math.PI };
  });
  return (
    <>
      {withRoom(window, placed.map(({ point }) => point)).map((index) => {
        const { point, headingDeg } = placed[index]!;
        const signal = world.signals[index]!;
        const display = displays[index]!;
        const aspect = display.isCallingOn ? "calling-on" : aspects[index];
        return (
          <g
            key={index}
            class={`signal ${aspect} ${isStopSignal(signal) ? "" : "distant"}`}
            transform={`translate(${point}) rotate(${headingDeg})`}
          >
            <title>{aspectText(world, describeDisplay(signal, display))}</title>
            <path d="M3.9 -4.6A6 6 0 1 0 3.9 4.6L9 0z" />
            <g transform={`rotate(${LEAN_DEG[aspects[index]!] - headingDeg})`}>
              {display.isCallingOn
                ? [-2.6, 2.6].map((y) => <circle key={y} cy={y} r="2" />)
                : <rect x="-1.4" y="-4.6" width="2.8" height="9.2" rx="1" />}
            </g>
          </g>
        );
      })}
    </>
  );
}
