/** How the railway shapes the ground over one square of the map. */
import {
  type Bounds,
  clamp,
  curveFrame,
  curvePoint,
  lerp,
  type Point,
  type Vector,
} from "../../geometry/mod.ts";
import {
  piecesOf,
  type Portal,
  type RailPlace,
  type RailStretch,
  type TrackFormation,
  type Tunnels,
} from "../../packs/mod.ts";
import type { TerrainSource } from "./terrain_source.ts";

/** A short straight that stands for some track. */
interface Span extends TrackFormation {
  readonly from: Vector;
  readonly riseM: number;
  readonly lengthM: number;
  /** A unit vector on the map. */
  readonly way: Point;
  /** Under cover, `heightM` is that of the earth over the roof. */
  readonly isCovered: boolean;
  /** It shapes nothing beyond these. */
  readonly portals: readonly (readonly [point: Point, inwards: Point])[];
}

const PLAIN: TrackFormation = { leftM: 3.4, rightM: 3.4, heightM: -0.65, isBridge: false };
const SPAN_M = 12.5;
/** Rise over run of a cutting or an embankment, and how far to the side one can reach. */
const SLOPE = 0.62;
const REACH_M = 90;
/** From the rails to a road that passes over them or under them. */
const ROAD_CLEARANCE_M = 4.8;
const EARTH_OVER_ROOF_M = 0.5;

const spansByPiece = new WeakMap<RailStretch, Span[]>();
const formationsBySource = new WeakMap<TerrainSource, Map<number, TerrainSource["scenery"]>>();

/** A very deep cutting grows steeper towards its rim, so as to end within reach. */
function riseM(outM: number): number {
  return SLOPE * Math.max(0, outM) + 0.05 * Math.max(0, outM - REACH_M / 2) ** 2;
}

function ownFormation(source: TerrainSource, { rail, atM }: RailPlace): TrackFormation | undefined {
  if (!formationsBySource.has(source)) {
    formationsBySource.set(
      source,
      Map.groupBy(source.scenery.filter(({ formation }) => formation), ({ rail }) => rail),
    );
  }
  const all = formationsBySource.get(source)!.get(rail)?.filter(({ fromM, toM }) =>
    fromM <= atM && atM <= toM
  );
  return all?.map(({ formation }) => formation!).reduce<TrackFormation | undefined>(
    (widest, other) =>
      widest && widest.leftM + widest.rightM >= other.leftM + other.rightM ? widest : other,
    undefined,
  );
}

function portalOnMap(
  { track }: Tunnels,
  { rail, atM, way, centre }: Portal,
): Span["portals"][number] {
  const { z } = curveFrame(track.rails[rail]!.curve, atM);
  return [[centre[0], centre[2]], [z[0] * way, z[2] * way]];
}

function spanOf(
  { rail, fromM, toM }: RailStretch,
  source: TerrainSource,
  tunnels: Tunnels,
): Span | undefined {
  const place = { rail, atM: (fromM + toM) / 2 };
  const { curve } = source.track.rails[rail]!;
  const from = curvePoint(curve, fromM);
  const to = curvePoint(curve, toM);
  const middle = curvePoint(curve, place.atM);
  const lengthM = Math.hypot(to[0] - from[0], to[2] - from[2]) || 1;
  const way: Point = [(to[0] - from[0]) / lengthM, (to[2] - from[2]) / lengthM];
  const line = { from, riseM: to[1] - from[1], lengthM, way };

  const hull = tunnels.cellsAt(tunnels.middleAt(place)).filter((cell) => cell.rail === rail)
    .flatMap(({ bore }) => bore.hull);
  if (hull.length > 0) {
    const xs = hull.map(([x]) => x);
    const ys = hull.map(([, y]) => y);
    const heightM = Math.max(...ys) + EARTH_OVER_ROOF_M;
    return {
      ...line,
      leftM: 1 - Math.min(...xs),
      rightM: 1 + Math.max(...xs),
      heightM,
      isBridge: false,
      isCovered: true,
      portals: [],
    };
  }
  const own = ownFormation(source, place);
  const isCarried = !own && tunnels.index.abreastOf(middle, 30).some((other) => {
    const formation = Math.abs(other.upM) < 1.5 && ownFormation(source, other);
    return formation && other.rightM > -formation.leftM && other.rightM < formation.rightM;
  });
  const portals = tunnels.portals.near(middle, REACH_M).map((portal) =>
    portalOnMap(tunnels, portal)
  )
    .filter(([[x, z], inwards]) => (middle[0] - x) * inwards[0] + (middle[2] - z) * inwards[1] < 0);
  return isCarried ? undefined : { ...line, ...own ?? PLAIN, isCovered: false, portals };
}

/** Written over by each measurement. */
const measured = { railM: 0, asideM: 0, beyondM: 0 };

/** The rail's height abreast of a point; how far the point is outside the formation; and how far past the span's ends. */
function measure(
  { from, way, lengthM, riseM, leftM, rightM }: Span,
  [x, z]: Point,
): typeof measured {
  const alongM = (x - from[0]) * way[0] + (z - from[2]) * way[1];
  const rightwardsM = (z - from[2]) * way[0] - (x - from[0]) * way[1];
  const withinM = clamp(alongM, 0, lengthM);
  measured.railM = lerp(from[1], from[1] + riseM, withinM / lengthM);
  measured.asideM = Math.max(rightwardsM - rightM, -rightwardsM - leftM);
  measured.beyondM = Math.abs(alongM - withinM);
  return measured;
}

function outsideM({ asideM, beyondM }: typeof measured): number {
  return Math.sqrt(Math.max(0, asideM) ** 2 + beyondM * beyondM);
}

export class Earthworks {
  readonly #spans: readonly Span[];
  readonly #stepM: number;

  constructor(source: TerrainSource, tunnels: Tunnels, over: Bounds, stepM: number) {
    const reach = {
      min: over.min.map((atM) => atM - REACH_M),
      max: over.max.map((atM) => atM + REACH_M),
    } as Bounds;
    this.#stepM = stepM;
    this.#spans = tunnels.index.pieces.overlapping(reach).flatMap((piece) => {
      if (!spansByPiece.has(piece)) {
        spansByPiece.set(
          piece,
          piecesOf(piece, SPAN_M).flatMap((stretch) => spanOf(stretch, source, tunnels) ?? []),
        );
      }
      return spansByPiece.get(piece)!;
    });
  }

  get isEmpty(): boolean {
    return this.#spans.every(({ isCovered }) => isCovered);
  }

  /** Where fill and cut disagree, the cut wins. It is made a step wider than needed, so that no slope between vertices buries the track. */
  shapedM(point: Point, naturalM: number): number {
    let filledM = naturalM;
    let cutM = Infinity;
    for (const span of this.#spans) {
      if (Math.abs(point[0] - span.from[0]) + Math.abs(point[1] - span.from[2]) > 2 * REACH_M) {
        continue;
      }
      const awayM = outsideM(measure(span, point));
      const isWalled = this.#isWalled(span);
      const levelM = measured.railM +
        (span.isCovered || isWalled || span.heightM <= 0 ? span.heightM : PLAIN.heightM);
      if (awayM > REACH_M || (span.isCovered && naturalM < measured.railM - 2)) continue;
      const shoulderM = span.isCovered || isWalled ? 0 : this.#stepM * 0.6;
      if (!span.isBridge) {
        filledM = Math.max(filledM, levelM - riseM(awayM - shoulderM));
      }
      const isPastPortal = span.portals.some(([[x, z], inwards]) =>
        (point[0] - x) * inwards[0] + (point[1] - z) * inwards[1] > this.#stepM * Math.SQRT2
      );
      if (span.isCovered || isPastPortal) continue;
      cutM = Math.min(
        cutM,
        levelM + riseM(awayM - this.#stepM * (isWalled ? 0.5 : 0.8)),
      );
    }
    return Math.min(filledM, cutM);
  }

  /** Between the walls of a cutting there is no terrain. */
  isBetweenWalls(point: Point, marginM = 0): boolean {
    return this.#spans.some((span) =>
      this.#isWalled(span) && measure(span, point).asideM < -marginM && measured.beyondM < 0.5
    );
  }

  /** How far a point is outside the formation of any track in the open. */
  distanceToTrackM(point: Point, countsBridges = true): number {
    let leastM = Infinity;
    for (const span of this.#spans) {
      if (!span.isCovered && (countsBridges || !span.isBridge)) {
        leastM = Math.min(leastM, outsideM(measure(span, point)));
      }
    }
    return leastM;
  }

  /** Whether the middle of any track in the open is within reach, but for those that a road at `heightM` clears. */
  isByRails([x, z]: Point, reachM: number, heightM?: number): boolean {
    return this.#spans.some(({ from, way, lengthM, isCovered }) => {
      if (isCovered || Math.abs(z - from[2]) > reachM + lengthM) return false;
      const alongM = clamp((x - from[0]) * way[0] + (z - from[2]) * way[1], 0, lengthM);
      const eastM = x - from[0] - alongM * way[0];
      const southM = z - from[2] - alongM * way[1];
      return eastM * eastM + southM * southM < reachM * reachM &&
        Math.abs(from[1] - (heightM ?? from[1])) < ROAD_CLEARANCE_M;
    });
  }

  /** From far off a walled cutting is too narrow to cut out, and is dug like any other. */
  #isWalled({ isCovered, isBridge, heightM, leftM, rightM }: Span): boolean {
    return !isCovered && !isBridge && heightM > 0 && leftM + rightM > this.#stepM * 1.5;
  }
}
