import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  boundsAround,
  boundsCentre,
  clamp,
  curvePoint,
  nearestAlongM,
  ORIGIN,
  type Point,
} from "../../../../geometry/mod.ts";
import { type RailId, wholeRails } from "../../../../packs/mod.ts";
import { followDrag, pixelIn } from "../../../kit/editor/follow_drag.ts";
import { notchesOf } from "../../../kit/input/wheel.ts";
import { t } from "../../../kit/text/t.ts";
import { overhead, pathThrough, type ViewProjection } from "../space/projection.ts";
import { railLine } from "../space/rail_line.ts";
import { goToRail } from "../state/camera_moves.ts";
import type { Studio } from "../state/studio.ts";
import { HandleLayer } from "../view/handle_layer.tsx";
import { Outlines } from "../view/outlines.tsx";
import { roundDown } from "./round_down.ts";
import { useSize } from "../../../kit/dom/use_size.ts";

type Parts = Pick<
  Studio,
  "workspace" | "selection" | "cursor" | "camera" | "editor" | "preview" | "mount"
>;

interface Window {
  readonly middle: Point;
  readonly metresPerPixel: number;
}

const MARGIN_PX = 26;
const ON_RAIL_PX = 10;
/** From further out, only stations and the selection are marked. */
const DETAIL_M_PER_PIXEL = 12;

function fitted({ workspace, selection: { handles } }: Parts, [width, height]: Point): Window {
  const track = workspace.build.value?.world.track;
  const rails = track ? wholeRails(track).flatMap((rail) => railLine(track, rail)) : [];
  const points = rails.length > 0 ? rails : handles.value.map(({ point }) => point);
  const bounds = boundsAround(points.length > 0 ? points : [ORIGIN], 10);
  const [x, , z] = boundsCentre(bounds);
  const { min, max } = bounds;
  const room = (sidePx: number): number => Math.max(20, sidePx - 2 * MARGIN_PX);
  return {
    middle: [x, z],
    metresPerPixel: Math.max((max[0] - min[0]) / room(width), (max[2] - min[2]) / room(height)),
  };
}

/** A click on a rail goes there. Elsewhere it only moves the mark. */
function clickAt(studio: Parts, projection: ViewProjection, pixel: Point): void {
  const [x, , z] = projection.rayAt(pixel).origin;
  const y = studio.cursor.place.value.point[1];
  const [nearest] = studio.workspace.build.value!.world.track.rails.map(({ curve }, rail) => {
    const atM = clamp(nearestAlongM(curve, [x, y, z]), 0, curve.lengthM);
    const point = curvePoint(curve, atM);
    return {
      rail: rail as RailId,
      atM,
      y: point[1],
      awayM: Math.hypot(point[0] - x, point[2] - z),
    };
  }).sort((a, b) => a.awayM - b.awayM);
  if (nearest && nearest.awayM < ON_RAIL_PX * projection.metresPerPixel(ORIGIN)) {
    goToRail(studio, nearest);
  } else studio.cursor.moveTo([x, nearest?.y ?? 0, z]);
}

/** These two move often, and the rest of the plan need not be drawn again for them. */
function Movers(
  { studio, projection }: { studio: Parts; projection: ViewProjection },
): JSX.Element {
  const live = studio.mount.live.value;
  const trains = live?.simulation.frame.value?.after.trains ?? [];
  const { origin, z } = studio.preview.isDriving.value
    ? live!.camera.rig.frame
    : studio.camera.frame.value;
  const headingDeg = (Math.atan2(-z[0], z[2]) * 180) / Math.PI;
  return (
    <>
      <path
        class="trains"
        d={trains.map((train) => pathThrough(projection, [train.position, train.rearPosition]))
          .join("")}
      />
      <path
        class="editor-camera"
        d="M0 0-13-24Q0-30 13-24z"
        transform={`translate(${projection.pixelOf(origin)}) rotate(${headingDeg})`}
      />
    </>
  );
}

export function Plan({ studio }: { studio: Parts }): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const sizePx = useSize(svg);
  const [chosen, setChosen] = useState<Window | undefined>(undefined);
  const { middle, metresPerPixel } = chosen ?? fitted(studio, sizePx);
  const projection = overhead(middle, metresPerPixel, sizePx);
  const onPointerDown = (event: PointerEvent): void => {
    const start = pixelIn(svg.current!, event);
    followDrag(event, svg.current!, {
      onMove: ([x, y]) =>
        setChosen({
          metresPerPixel,
          middle: [
            middle[0] - (x - start[0]) * metresPerPixel,
            middle[1] - (y - start[1]) * metresPerPixel,
          ],
        }),
      onEnd: (how, at) =>
        how === "click" && studio.workspace.build.value && clickAt(studio, projection, at),
    });
  };
  const onWheel = (event: WheelEvent): void => {
    const [x, , z] = projection.rayAt(pixelIn(svg.current!, event)).origin;
    const share = clamp(metresPerPixel * Math.exp(notchesOf(event) * 0.25), 0.02, 20_000) /
      metresPerPixel;
    event.preventDefault();
    setChosen({
      metresPerPixel: metresPerPixel * share,
      middle: [x + (middle[0] - x) * share, z + (middle[1] - z) * share],
    });
  };
  const barM = roundDown(70 * metresPerPixel);
  return (
    <section class="pane plan" aria-label={t("Plan")}>
      <h2>
        {t("Plan")}{" "}
        {chosen && (
          <button type="button" onClick={() => setChosen(undefined)}>{t("Show all")}</button>
        )}
      </h2>
      <svg ref={svg} tabindex={-1} {...{ onPointerDown, onWheel }}>
        <Outlines studio={studio} projection={projection} />
        <Movers studio={studio} projection={projection} />
        <HandleLayer
          studio={studio}
          projection={projection}
          near={[middle[0], 0, middle[1]]}
          isShown={({ kind }) => kind === "stop" || metresPerPixel < DETAIL_M_PER_PIXEL}
        />
        <g class="scale" transform={`translate(10 ${sizePx[1] - 9})`}>
          <path d={`M0-4v4h${barM / metresPerPixel}v-4`} />
          <text y="-8">
            {barM >= 1000 ? `${barM / 1000} km` : `${barM} m`} · {t("north is up")}
          </text>
        </g>
      </svg>
    </section>
  );
}
