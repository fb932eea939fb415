import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import type { TransitLine } from "../../../packs/mod.ts";
import type { Command, SwitchName, TrainView } from "../../../sim/mod.ts";
import { useSize } from "../dom/use_size.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Shell } from "../shell/shell.ts";
import { t } from "../text/t.ts";
import { type Chart, chartLayout, type ChartStation } from "./chart_layout.ts";
import { type Diagram, NAMES_HEIGHT, WIDTH } from "./diagram.ts";
import { type LineSections, MapNetwork } from "./map_network.tsx";
import { lineText } from "../widgets/line_badge.tsx";
import { MapNames } from "./map_names.tsx";
import { RouteLine, Sections, Signals, Switches } from "./map_track.tsx";
import { type MapAim, MapWindow, ROOMY_PER_M } from "./map_window.ts";
import { type PickedEnd, pickEnd } from "./pick_end.ts";
import { hasWorkLeft, RouteBar } from "./route_bar.tsx";
import { useMapGestures } from "./use_map_gestures.ts";

type Props =
  & Pick<Shell, "input" | "notices" | "overlay">
  & Pick<LiveWorld, "world" | "layout" | "simulation">;

/** With no `centre` it follows the player's train, and with no `zoom` it shows what is near that. */
type Aim = Partial<MapAim>;

/** How much of the line is in sight when the map zooms in on a train or a yard. */
const NEAR_M = 380;
/** The map is drawn for text of this size, and scaled with the rest of the page. */
const REM = 14;
const TALLEST = 520;

/** The whole line takes no more of the picture than it needs. Zoomed in, there is room for its tracks to be spread out. */
function heightOf({ height, isCorridor, perM }: Diagram, width: number, isWhole: boolean): number {
  const tracks = height - NAMES_HEIGHT;
  const whole = NAMES_HEIGHT + (isCorridor ? tracks : (tracks * width) / WIDTH);
  return Math.min(
    TALLEST,
    isWhole ? whole : Math.max(whole, NAMES_HEIGHT + (tracks * ROOMY_PER_M) / perM[1]),
  );
}

/** Keeps a pointer from giving a button the focus, so that Space is still the emergency brake. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

function Ring({ at: [x, y], kind }: { at: Point; kind: string }): JSX.Element {
  return <circle class={`ring ${kind}`} cx={x} cy={y} r="8" />;
}

function ChartedMap(props: Props & { chart: Chart }): JSX.Element {
  const { input, notices, overlay, world, simulation, chart } = props;
  const { diagram } = chart;
  const { after: { signalling, trains, cab: ridden }, playback } = simulation.frame.value!;
  const cab = simulation.pedestrian ? undefined : ridden;
  const [aim, setAim] = useState<Aim>(cab && !hasWorkLeft(cab) ? {} : { zoom: 1 });
  const [chosen, setChosen] = useState<PickedEnd>();
  const [hovered, setHovered] = useState<PickedEnd>();
  const [line, setLine] = useState<TransitLine>();
  const [lineSections, setLineSections] = useState<LineSections>(new Map());
  const isNetwork = chart.lines.length > 1 && !diagram.isCorridor;
  useEffect(() => {
    if (isNetwork) {
      void simulation.host.then((host) => host.sectionsOfLines()).then(setLineSections);
    }
  }, [chart]);
  const panel = useRef<HTMLElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const [widthPx, heightPx] = useSize(holder);
  const unitPx = Math.max(1, parseFloat(getComputedStyle(document.documentElement).fontSize) / REM);
  // Tab then leads to its first button.
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);

  const size: Point = [widthPx / unitPx, heightPx / unitPx];
  const own = simulation.train;
  const centre = aim.centre ??
    (own ? diagram.pointOf(own.position) : [WIDTH / 2, diagram.height / 2]);
  const nearZoom = new MapWindow(diagram, size, { centre, zoom: 1 }).zoomFor(NEAR_M);
  const window = new MapWindow(diagram, size, { centre, zoom: aim.zoom ?? nearZoom });
  const zoomBy = (factor: number): void =>
    setAim({ centre: aim.centre, zoom: Math.max(1, window.zoom * factor) });

  const command = (given: Command): void => {
    setChosen(undefined);
    panel.current?.focus({ preventScroll: true });
    notices.clear();
    if (playback) notices.show(t("A replay drives itself"));
    else simulation.command(given);
  };
  // Leaving a timetable takes a second press.
  const pressEnd = (picked: PickedEnd | undefined): void => {
    if (!picked || (cab && hasWorkLeft(cab))) setChosen(picked);
    else if (cab) command({ control: "route", value: picked.end });
    else notices.show(t("Take the cab of a train before asking for a route"));
  };
  const isTakenAtOnce = ({ speedMps }: TrainView): boolean => !cab || speedMps !== 0;
  const pressTrain = (train: TrainView): void =>
    isTakenAtOnce(train)
      ? command({ control: "take-over", value: train.service })
      : setChosen({ end: { train: train.service }, at: diagram.pointOf(train.position) });
  const trainLabel = (train: TrainView): string =>
    isTakenAtOnce(train)
      ? t("Take over {service}", { service: train.service })
      : t("Choose {service}", { service: train.service });
  const throwSwitch = (name: SwitchName, isLocked: boolean): void =>
    isLocked
      ? notices.show(t("That switch is locked: a train is on it, or has its route over it"))
      : simulation.command({ control: "switch", value: name });
  const zoomToYard = ({ at, marks }: ChartStation): void =>
    setAim({ centre: [at[0], marks.reduce((sum, [, y]) => sum + y, 0) / marks.length] });
  const chooseLine = (name: string): void => {
    const points = [...lineSections.get(name) ?? []].map((index) =>
      chart.sections[index]!.points[0]!
    );
    setLine(chart.lines.find((each) => each.name === name));
    setAim(points.length > 0 ? window.fitting(points) : { zoom: 1 });
    panel.current?.focus({ preventScroll: true });
  };
  const choose = (picked: PickedEnd | undefined): void => {
    setChosen(picked);
    if (picked && !window.has(window.toWindow(picked.at))) setAim({ ...aim, centre: picked.at });
  };
  const gestures = useMapGestures(window, {
    onAim: setAim,
    onHover: (point) => setHovered(point && cab && pickEnd(world, chart, window, point)),
    onPress: (point) => pressEnd(pickEnd(world, chart, window, point)),
  });

  const drawing = { chart, window, signalling };
  return (
    <section
      ref={panel}
      class="line-map card"
      aria-label={t("Line map")}
      tabIndex={-1}
      onMouseDown={keepFocus}
    >
      <header>
        <h2>{t("Line map")}</h2>
        {isNetwork && (
          <select
            aria-label={t("Route")}
            value={line?.name ?? ""}
            // Its arrows and letters would otherwise go on to work the cab.
            onKeyDown={(event) => /^(Escape|F\d+)$/.test(event.key) || event.stopPropagation()}
            onChange={({ currentTarget }) => chooseLine(currentTarget.value)}
          >
            <option value="">{t("All routes")}</option>
            {chart.lines.map((each) => (
              <option key={each.name} value={each.name}>{lineText(each)}</option>
            ))}
          </select>
        )}
        <button type="button" onClick={() => chooseLine(line?.name ?? "")}>
          {t("Whole line")}
        </button>
        {own && <button type="button" onClick={() => setAim({})}>{t("My train")}</button>}
        <button type="button" aria-label={t("Zoom out")} onClick={() => zoomBy(1 / 2)}>−</button>
        <button type="button" aria-label={t("Zoom in")} onClick={() => zoomBy(2)}>+</button>
        <button type="button" onClick={() => overlay.showsMap.value = false}>
          {t("Close")} <kbd aria-hidden="true">{input.keyFor("map")}</kbd>
        </button>
      </header>
      <div
        class="chart"
        ref={holder}
        style={{ height: `${heightOf(diagram, size[0], aim.zoom === 1) * unitPx}px` }}
      >
        <svg viewBox={`0 0 ${size[0]} ${size[1]}`} class={hovered && "picking"} {...gestures}>
          {isNetwork && window.isDistant
            ? (
              <MapNetwork
                {...{ chart, window, lineSections, line, trains, trainLabel }}
                own={own?.service}
                onTrain={pressTrain}
              />
            )
            : (
              <>
                <Sections {...drawing} />
                {ridden?.shunt && <RouteLine {...drawing} shunt={ridden.shunt} />}
                <Signals {...drawing} world={world} />
                <MapNames
                  {...{ chart, window, signalling, trains, trainLabel }}
                  own={own?.service}
                  onTrain={pressTrain}
                  onRoad={pressEnd}
                  onYard={zoomToYard}
                />
                <Switches {...drawing} onThrow={throwSwitch} />
              </>
            )}
          {hovered && <Ring at={window.toWindow(hovered.at)} kind="hovered" />}
          {chosen && <Ring at={window.toWindow(chosen.at)} kind="chosen" />}
        </svg>
      </div>
      <RouteBar
        {...{ world, chart, trains, cab, chosen }}
        centre={window.centre}
        hovered={hovered?.end}
        notice={notices.current.value}
        cancelKey={input.keyFor("cancelRoute")}
        onChoose={choose}
        onCommand={command}
      />
    </section>
  );
}

/** The whole line, live. On it the player throws switches, takes trains over and asks for routes. */
export function LineMap(props: Props): JSX.Element | null {
  const { world, layout } = props;
  const chart = useMemo(
    () => world.track.rails.length > 0 ? chartLayout(world, layout) : undefined,
    [world, layout],
  );
  return chart ? <ChartedMap {...props} chart={chart} /> : null;
}
