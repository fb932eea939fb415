import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { clamp, lerp, type Point } from "../../../../geometry/mod.ts";
import { type RailId, railLabel } from "../../../../packs/mod.ts";
import { followDrag, pixelIn } from "../../../kit/editor/follow_drag.ts";
import { notchesOf } from "../../../kit/input/wheel.ts";
import { t } from "../../../kit/text/t.ts";
import { goToRail } from "../state/camera_moves.ts";
import type { Studio } from "../state/studio.ts";
import { type Lane, profileLanes } from "./profile_lanes.ts";
import { roundDown } from "./round_down.ts";
import { useSize } from "../../../kit/dom/use_size.ts";

type Parts = Pick<Studio, "workspace" | "cursor" | "camera">;

const LEFT_PX = 136;
const RIGHT_PX = 10;
const TOP_PX = 18;
const BOTTOM_PX = 17;
const GAP_PX = 4;
const LETTER_PX = 6.2;

interface Graph {
  readonly lane: Lane;
  readonly middlePx: number;
  readonly line: string;
  readonly area: string;
}

function graphsOf(lanes: readonly Lane[], [fromM, toM]: Point, [width, height]: Point): Graph[] {
  const count = Math.max(2, Math.round(width - LEFT_PX - RIGHT_PX));
  const unitPx = (height - TOP_PX - BOTTOM_PX) / lanes.reduce((sum, { weight }) => sum + weight, 0);
  let topPx = TOP_PX;
  return lanes.map((lane) => {
    const values = Array.from(
      { length: count + 1 },
      (_, step) => lane.valueAt(lerp(fromM, toM, step / count)),
    );
    const least = Math.min(...values);
    const most = Math.max(...values);
    const low = lane.leastRange ? Math.min(0, least) : least - 1;
    const high = lane.leastRange ? Math.max(0, most, low + lane.leastRange) : most + 1;
    const upperPx = topPx + GAP_PX;
    const lowerPx = topPx += lane.weight * unitPx;
    const pixelOf = (value: number): string =>
      lerp(lowerPx, upperPx, (value - low) / (high - low)).toFixed(1);
    const line = `M${values.map((value, step) => `${LEFT_PX + step} ${pixelOf(value)}`).join("L")}`;
    const area = `${line}V${pixelOf(lane.leastRange ? 0 : low)}H${LEFT_PX}z`;
    return { lane, line, area, middlePx: (upperPx + lowerPx) / 2 + 4 };
  });
}

/** The rail that the mark is on, from end to end or zoomed in by the wheel. A click goes there. */
export function Profile({ studio }: { studio: Parts }): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [width, height] = useSize(svg);
  const [zoom, setZoom] = useState<{ rail: RailId; rangeM: Point } | undefined>(undefined);
  const world = studio.workspace.build.value?.world;
  const { beside, direction } = studio.cursor.place.value;
  const rail = world?.track.rails[beside?.rail ?? -1] && beside!.rail;
  const lengthM = world?.track.rails[rail ?? -1]?.curve.lengthM ?? 1;
  const [fromM, toM] = zoom && zoom.rail === rail && zoom.rangeM[1] <= lengthM
    ? zoom.rangeM
    : [0, lengthM];
  const graphs = useMemo(
    () =>
      rail === undefined ? [] : graphsOf(profileLanes(world!, rail), [fromM, toM], [width, height]),
    [world, rail, fromM, toM, width, height],
  );
  const spanPx = Math.max(2, width - LEFT_PX - RIGHT_PX);
  const pixelOf = (atM: number): number => LEFT_PX + (spanPx * (atM - fromM)) / (toM - fromM);
  const placeAt = ([x]: Point): number => lerp(fromM, toM, clamp((x - LEFT_PX) / spanPx, 0, 1));
  const isShown = (place: { rail: RailId; atM: number }): boolean =>
    place.rail === rail && place.atM >= fromM && place.atM <= toM;
  const onPointerDown = (event: PointerEvent): void => {
    const go = (at: Point): void =>
      void (rail !== undefined && goToRail(studio, { rail, atM: placeAt(at) }));
    followDrag(event, svg.current!, { onMove: go, onEnd: (how, at) => how === "click" && go(at) });
  };
  const onWheel = (event: WheelEvent): void => {
    const atM = placeAt(pixelIn(svg.current!, event));
    const share = Math.exp(notchesOf(event) * 0.3);
    event.preventDefault();
    if (rail === undefined || (toM - fromM) * share < 20) return;
    setZoom({
      rail,
      rangeM: [Math.max(0, lerp(atM, fromM, share)), Math.min(lengthM, lerp(atM, toM, share))],
    });
  };
  const stepM = 2 * roundDown((60 * (toM - fromM)) / spanPx);
  const ticksM = Array.from(
    { length: Math.floor(toM / stepM) - Math.ceil(fromM / stepM) + 1 },
    (_, step) => (Math.ceil(fromM / stepM) + step) * stepM,
  );
  const stops =
    world?.stations.filter(({ isPublic }) => isPublic).flatMap(({ name, stops }) =>
      stops.filter(isShown).map(({ atM }) => ({ name, x: pixelOf(atM) }))
    )
      .sort((a, b) => a.x - b.x) ?? [];
  let writtenToPx = 0;
  return (
    <section class="pane profile" aria-label={t("Profile")}>
      <h2>
        {t("Profile")}
        {rail !== undefined && (
          <>
            <select
              aria-label={t("Rail")}
              value={rail}
              onChange={({ currentTarget }) =>
                goToRail(studio, { rail: currentTarget.selectedIndex as RailId, atM: 0 })}
            >
              {world!.track.rails.map((_, index) => (
                <option key={index} value={index}>{railLabel(world!.track.rails, index)}</option>
              ))}
            </select>
            <label>
              {t("at")}{" "}
              <input
                type="number"
                aria-label={t("Metres along the rail")}
                onKeyUp={({ key }) =>
                  key === "Enter" && document.querySelector<SVGElement>(".overlay")?.focus()}
                value={Math.round(beside!.atM)}
                onChange={({ currentTarget }) =>
                  goToRail(studio, {
                    rail,
                    atM: clamp(currentTarget.valueAsNumber || 0, 0, lengthM),
                  })}
              />{" "}
              {t("of {length:0} m", { length: lengthM })}
            </label>
            <button
              type="button"
              title={t("The way that trains run here")}
              onClick={() => studio.cursor.turnRound()}
            >
              {direction === "forward" ? t("Forward →") : t("← Backward")}
            </button>
          </>
        )}
      </h2>
      <svg ref={svg} {...{ onPointerDown, onWheel }}>
        {rail === undefined
          ? <text x="12" y="24">{world ? t("There is no track yet. Add a straight.") : ""}</text>
          : (
            <>
              {graphs.map(({ lane, line, area, middlePx }) => (
                <g key={lane.name.key} class={`lane ${lane.name.key.toLowerCase()}`}>
                  <path class="area" d={area} />
                  <path d={line} />
                  <text x="10" y={middlePx}>{t(lane.name)}</text>
                  <text class="value" x={LEFT_PX - 6} y={middlePx}>
                    {lane.describe(lane.valueAt(beside!.atM))}
                  </text>
                </g>
              ))}
              {ticksM.map((atM) => (
                <text key={atM} class="tick" x={pixelOf(atM)} y={height - 4}>{atM}</text>
              ))}
              <path
                class="signals"
                d={world!.signals.filter(isShown).map(({ atM }) => `M${pixelOf(atM)} ${TOP_PX}v5`)
                  .join("")}
              />
              <path
                class="stops"
                d={stops.map(({ x }) => `M${x} ${TOP_PX - 3}V${height - BOTTOM_PX}`).join("")}
              />
              {stops.map(({ name, x }, index) => {
                const startPx = Math.min(
                  x - (name.length * LETTER_PX) / 2,
                  width - name.length * LETTER_PX,
                );
                if (startPx < writtenToPx) return null;
                writtenToPx = startPx + name.length * LETTER_PX + 4;
                return <text key={index} class="name" x={startPx} y="11">{name}</text>;
              })}
              {isShown(beside!) && (
                <path class="here" d={`M${pixelOf(beside!.atM)} ${TOP_PX}V${height - BOTTOM_PX}`} />
              )}
            </>
          )}
      </svg>
    </section>
  );
}
