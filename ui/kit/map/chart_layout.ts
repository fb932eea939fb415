import { type Point, sampleCurve, samplePosition } from "../../../geometry/mod.ts";
import {
  isBackward,
  type LegId,
  railLabel,
  type RailPlace,
  type RailStretch,
  sectionOf,
  type TransitLine,
  type World,
} from "../../../packs/mod.ts";
import { type Layout, pointBeforeEnd, type SwitchName } from "../../../sim/mod.ts";
import { type Diagram, drawDiagram } from "./diagram.ts";
import { type NamedEnd, namedEndsOf } from "./named_ends.ts";

/** All of the line map that does not change, in the order of the layout's sections, signals and toes. */
export interface Chart {
  readonly diagram: Diagram;
  readonly lines: readonly TransitLine[];
  /** By the names of services. */
  readonly lineOf: ReadonlyMap<string, TransitLine>;
  readonly sections: readonly ChartSection[];
  /** `beyond` is a little further on, the way that its trains go. */
  readonly signals: readonly { readonly at: Point; readonly beyond: Point }[];
  /** `ways` has the start of each way on. */
  readonly switches: readonly {
    readonly at: Point;
    readonly name: SwitchName;
    readonly ways: readonly (readonly Point[])[];
  }[];
  readonly stations: readonly ChartStation[];
  readonly ends: readonly ChartEnd[];
  pointAt(place: RailPlace): Point;
}

export interface ChartSection extends RailStretch {
  /** At even steps along it. */
  readonly points: readonly Point[];
}

export interface ChartStation {
  readonly name: string;
  readonly isPublic: boolean;
  /** Those that call there. */
  readonly lines: ReadonlySet<TransitLine>;
  /** Its track runs down the diagram more than across it. */
  readonly isUpright?: boolean;
  readonly at: Point;
  readonly marks: readonly Point[];
}

export interface ChartEnd extends NamedEnd {
  readonly at: Point;
  /** The last two points of a road, for its name to go beyond. */
  readonly tip?: readonly [Point, Point];
}

/** A station that is not public is named as a yard if it has more stops than this. */
const LONE_SIDING_STOPS = 2;
/** A switch shows which way it lies by this much of that way. */
const BLADE_M = 30;

function linesByStation({ services }: World): Map<string, Set<TransitLine>> {
  const linesAt = new Map<string, Set<TransitLine>>();
  for (const { line, calls } of new Map(services.map((run) => [run.place, run])).values()) {
    for (const { station, pass } of calls) {
      if (line && !pass) {
        linesAt.set(station, (linesAt.get(station) ?? new Set<TransitLine>()).add(line));
      }
    }
  }
  return linesAt;
}

export function chartLayout(world: World, layout: Layout): Chart {
  const { signals, stations } = world;
  const { track, toes } = layout;
  const lineOf = new Map(
    world.services.flatMap(({ name, line }) => line ? [[name, line] as const] : []),
  );
  const lines = [...new Set(lineOf.values())];
  const diagram = drawDiagram(track, lines.length > 1);
  const linesAt = linesByStation(world);
  const pointAt = ({ rail, atM }: RailPlace): Point =>
    diagram.pointOf(samplePosition(sampleCurve(track.rails[rail]!.curve, atM)));
  const startOf = (leg: LegId): Point[] => {
    const { rail, fromM, toM } = sectionOf(track, leg);
    return isBackward(leg)
      ? diagram.lineOf(rail, Math.max(fromM, toM - BLADE_M), toM)
      : diagram.lineOf(rail, fromM, Math.min(toM, fromM + BLADE_M));
  };
  const sections = track.sections.map(({ rail, fromM, toM }) => (
    { rail, fromM, toM, points: diagram.lineOf(rail, fromM, toM) }
  ));
  const tipOf = (leg: LegId): [Point, Point] => {
    const { points } = sections[leg >> 1]!;
    return isBackward(leg) ? [points[1]!, points[0]!] : [points.at(-2)!, points.at(-1)!];
  };
  return {
    diagram,
    lines,
    lineOf,
    sections,
    pointAt,
    ends: namedEndsOf(world, layout).map((end) => ({
      ...end,
      at: pointAt(end.place),
      tip: end.last === undefined ? undefined : tipOf(end.last),
    })),
    signals: signals.map((signal) => {
      const at = pointAt(signal);
      const beyond = pointAt({
        ...signal,
        atM: signal.atM + (signal.direction === "forward" ? 2 : -2),
      });
      return { at, beyond };
    }),
    switches: toes.map((toe) => {
      const { rail, fromM, toM } = sectionOf(track, toe);
      const [at, direction] = isBackward(toe)
        ? [fromM, "backward"] as const
        : [toM, "forward"] as const;
      const name = { rail: railLabel(track.rails, rail), at, direction };
      return {
        at: diagram.pointOf(pointBeforeEnd(track, toe, 0)),
        name,
        ways: track.onward[toe]!.map(startOf),
      };
    }),
    stations: stations.filter(({ isPublic, stops }) =>
      stops.length > (isPublic ? 0 : LONE_SIDING_STOPS)
    ).map(
      ({ name, isPublic, stops }) => {
        const marks = stops.map(pointAt);
        const x = marks.reduce((sum, [markX]) => sum + markX, 0) / marks.length;
        const [nearX, nearY] = pointAt({ ...stops[0]!, atM: Math.abs(stops[0]!.atM - 2) });
        const isUpright = !diagram.isCorridor &&
          Math.abs(nearY - marks[0]![1]) > Math.abs(nearX - marks[0]![0]);
        const lines = linesAt.get(name) ?? new Set<TransitLine>();
        return {
          name,
          isPublic,
          lines,
          isUpright,
          marks,
          at: [x, Math.min(...marks.map(([, y]) => y))],
        };
      },
    ),
  };
}
