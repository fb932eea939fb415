/** The streets of one square of the map, as ways that a vehicle may take from junction to junction. */
import {
  addScaled,
  boxHolds,
  dot,
  normalise,
  type PlanBox,
  type Point,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import { sectionOf } from "../town/street_section.ts";
import { WHEEL_LIFT_M } from "../town/line_street.ts";
import type { FoundRow } from "../town/sheet_index.ts";
import { StreetLine } from "../town/street_line.ts";

type Street = FoundRow<"streetPlan">;

export interface RoadJunction {
  readonly leaving: RoadLink[];
  /** Those of its streets. */
  readonly widthsM: number[];
  /** Traffic may come into sight here, and go out of it: a written street ends, or leaves the square. */
  isGateway: boolean;
}

/** One direction of a street. */
export interface RoadLink {
  readonly street: Street;
  readonly from: RoadJunction;
  readonly to: RoadJunction;
  /** From the kerb outwards. Each stops short of the junctions. */
  readonly lanes: readonly (readonly Vector[])[];
  /** Those that it may turn into, and the cosine of each turn. */
  readonly turns: Map<RoadLink, number>;
  readonly laneM: number;
  readonly lengthM: number;
}

export interface RoadSite {
  readonly box: PlanBox;
  /** 1 where traffic keeps to the right, and −1 to the left. */
  readonly side: number;
  groundM(point: Point): number;
  isInTheWay(point: Point, heightM: number, halfM: number): boolean;
}

interface Stretch {
  readonly street: Street;
  readonly line: StreetLine;
  readonly fromM: number;
  readonly toM: number;
  readonly ends: readonly [RoadJunction, RoadJunction];
}

const STEP_M = 4;
const VEHICLE_HALF_M = 1.3;
/** A street with no pavement that is narrower than this is a drive, and has no traffic. */
const LEAST_WIDTH_M = 4.4;
/** A turn begins this far before the kerb of the street that crosses. */
const TURN_M = 1.5;
/** Of the cosine of a turn. */
const SHARPEST = -0.45;

function hasTraffic({ sheet, values }: Street): boolean {
  return sheet.vehicles.length > 0 && !values.zebra &&
    (values.width >= LEAST_WIDTH_M || values.pavement > 0);
}

function stepsBetween(fromM: number, toM: number): number[] {
  const count = Math.max(1, Math.ceil(Math.abs(toM - fromM) / STEP_M));
  return Array.from({ length: count + 1 }, (_, step) => fromM + ((toM - fromM) * step) / count);
}

function* spansIn(box: PlanBox, line: StreetLine): Generator<[fromM: number, toM: number]> {
  let span: [number, number] | undefined;
  for (const atM of stepsBetween(0, line.lengthM)) {
    if (boxHolds(box, line.pointAt(atM))) span = [span?.[0] ?? atM, atM];
    else if (span) {
      yield span;
      span = undefined;
    }
  }
  if (span) yield span;
}

/** `way` is 1 along the street's line, and −1 against it. Nothing, if a train or a pier is in the way of every lane. */
function linkOf(
  { street, line, fromM, toM, ends }: Stretch,
  way: number,
  site: RoadSite,
): RoadLink | undefined {
  const { heightsM, values: { lanes: marked, oneWay } } = street;
  const { middleM, widthM } = sectionOf(street);
  const across = oneWay ? marked : Math.max(2, marked);
  const laneM = widthM / across;
  const placeAt = (alongM: number, rightM: number): Vector => {
    const point = line.pointAt(alongM, rightM);
    const heightM = heightsM.length > 0
      ? line.valueAt(heightsM, alongM)
      : site.groundM(point) + WHEEL_LIFT_M;
    return [point[0], heightM, point[1]];
  };
  const isOpen = ([x, y, z]: Vector): boolean => !site.isInTheWay([x, z], y, VEHICLE_HALF_M);
  const [startM, endM] = ends.map(({ widthsM }) =>
    Math.min(0.45 * (toM - fromM), Math.max(...widthsM) / 2 + TURN_M)
  ) as [number, number];
  const lanes = Array.from(
    { length: oneWay ? across : Math.floor(across / 2) },
    (_, lane) => middleM + way * site.side * (widthM / 2 - (lane + 0.5) * laneM),
  )
    .map((rightM) => stepsBetween(fromM + startM, toM - endM).map((atM) => placeAt(atM, rightM)))
    .filter((places) => places.every(isOpen))
    .map((places) => way > 0 ? places : places.reverse());
  const [from, to] = way > 0 ? ends : [ends[1], ends[0]] as const;
  return lanes.length > 0
    ? { street, from, to, lanes, turns: new Map(), laneM, lengthM: toM - fromM }
    : undefined;
}

function addTurns({ street, to, lanes: [lane], turns }: RoadLink, site: RoadSite): void {
  const end = lane!.at(-1)!;
  const way = normalise(subtract(end, lane!.at(-2)!));
  for (const next of to.leaving) {
    const [start, second] = next.lanes[0] as [Vector, Vector];
    const cosine = dot(way, normalise(subtract(second, start)));
    const isOpen = [0.25, 0.5, 0.75].every((share) => {
      const [x, y, z] = addScaled(end, subtract(start, end), share);
      return !site.isInTheWay([x, z], y, VEHICLE_HALF_M);
    });
    if (isOpen && next.street !== street && cosine > SHARPEST) turns.set(next, cosine);
  }
}

/** `written` streets are cut at the edge of the box. Those that are `planned` are taken only whole. */
export function roadNetwork(
  written: readonly Street[],
  planned: readonly Street[],
  site: RoadSite,
): RoadLink[] {
  const junctions = new Map<string, RoadJunction>();
  const junctionAt = ([x, z]: Point, widthM: number, isGateway: boolean): RoadJunction => {
    const key = `${Math.round(x * 10)} ${Math.round(z * 10)}`;
    const junction = junctions.get(key) ?? { leaving: [], widthsM: [], isGateway };
    junctions.set(key, junction);
    junction.widthsM.push(widthM);
    junction.isGateway &&= junction.widthsM.length === 1;
    return junction;
  };
  const stretches = [...written, ...planned].flatMap((street, order) => {
    if (!hasTraffic(street)) return [];
    const isWritten = order < written.length;
    const line = new StreetLine(street.rings[0]!);
    return [...spansIn(site.box, line)]
      .filter(([fromM, toM]) => toM - fromM > (isWritten ? 0 : line.lengthM - 1))
      .map(([fromM, toM]): Stretch => {
        const endAt = (atM: number): RoadJunction =>
          junctionAt(line.pointAt(atM), street.values.width, isWritten);
        return { street, line, fromM, toM, ends: [endAt(fromM), endAt(toM)] };
      });
  });
  const links = stretches.flatMap((stretch) =>
    (stretch.street.values.oneWay ? [1] : [1, -1]).flatMap((way) =>
      linkOf(stretch, way, site) ?? []
    )
  );
  for (const link of links) link.from.leaving.push(link);
  for (const link of links) addTurns(link, site);
  return links;
}
