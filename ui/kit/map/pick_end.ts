import { clamp, type Point } from "../../../geometry/mod.ts";
import { railLabel, type RailPlace, type World } from "../../../packs/mod.ts";
import type { RouteEnd } from "../../../sim/mod.ts";
import type { Chart } from "./chart_layout.ts";
import type { MapWindow } from "./map_window.ts";

/** The end of a route, and where it is on the diagram. */
export interface PickedEnd {
  readonly end: RouteEnd;
  readonly at: Point;
}

/** How near the pointer must be to track, and the place on the track to a stop's mark. */
const TRACK_REACH = 14;
const MARK_REACH = 9;

interface Nearest extends RailPlace {
  readonly section: number;
  readonly away: number;
}

function nearestTrack(chart: Chart, window: MapWindow, [x, y]: Point): Nearest | undefined {
  let nearest: Nearest | undefined;
  for (const [section, { rail, fromM, toM, points }] of chart.sections.entries()) {
    const shown = points.map(window.toWindow);
    for (let step = 1; step < shown.length; step++) {
      const [fromX, fromY] = shown[step - 1]!;
      const across = shown[step]![0] - fromX;
      const down = shown[step]![1] - fromY;
      const along = ((x - fromX) * across + (y - fromY) * down) /
        (across * across + down * down || 1);
      const share = clamp(along, 0, 1);
      const away = Math.hypot(fromX + share * across - x, fromY + share * down - y);
      if (away >= (nearest?.away ?? TRACK_REACH)) continue;
      const atM = fromM + ((toM - fromM) * (step - 1 + share)) / (shown.length - 1);
      nearest = { section, rail, atM, away };
    }
  }
  return nearest;
}

/** What a press at a point of the window asks for: the road there, a stop's mark close by, or else the very place. */
export function pickEnd(
  { track }: World,
  chart: Chart,
  window: MapWindow,
  point: Point,
): PickedEnd | undefined {
  const nearest = nearestTrack(chart, window, point);
  if (!nearest) return undefined;
  const { section, rail, atM } = nearest;
  const awayOf = ({ place }: { place: RailPlace }): number =>
    place.rail === rail ? Math.abs(place.atM - atM) * window.perM[0] : Infinity;
  const [mark] = chart.ends.filter((end) => awayOf(end) < MARK_REACH)
    .sort((a, b) => awayOf(a) - awayOf(b));
  return mark ?? chart.ends.find(({ sections }) => sections.includes(section)) ?? {
    end: { rail: railLabel(track.rails, rail), at: Math.floor(atM) },
    at: chart.pointAt(nearest),
  };
}
