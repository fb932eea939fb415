import {
  boxAround,
  curvePoint,
  distanceToEdgeM,
  type Edge,
  type PlanBox,
  type Point,
  pointsApartM,
  squareAbout,
} from "../../../geometry/mod.ts";
import type { Level } from "../../../packs/mod.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import { PlanGrid, widened } from "./plan_grid.ts";
import { stepsAlong } from "./reach.ts";
import type { Rings } from "./town.ts";

/** The room that a short piece of track needs. */
export interface TrackRoom {
  readonly edge: Edge;
  readonly halfM: number;
  readonly railM: number;
  readonly topM: number;
  readonly level: Level;
  /** As the map has it. */
  readonly layer: number;
  readonly isStreet: boolean;
}

const STEP_M = 6;
const CELL_M = 48;
/** To each side: a car with its overhang in a curve, and what stands beside the track. */
const HALF_M = { street: 2.4, surface: 3.6, elevated: 3.6, tunnel: 3.6 };
/** Above the rails: the wire and what holds it, or a tunnel's roof. */
const HEIGHT_M = { open: 6.6, tunnel: 5.8 };
/** Footings and the beds of rivers reach no deeper. */
const UNTOUCHED_DEPTH_M = 3;
/** This near a portal they may, since they go down to the cutting. */
const PORTAL_M = 150;

export function roomShape({ edge: [from, to], halfM }: TrackRoom): Rings {
  const lengthM = pointsApartM(from, to) || 1;
  const x = (to[0] - from[0]) / lengthM;
  const z = (to[1] - from[1]) / lengthM;
  // It runs on past each end, so that a curve leaves no wedge between two.
  const corner = (end: Point, aheadM: number, rightM: number): Point => [
    end[0] + x * aheadM - z * rightM,
    end[1] + z * aheadM + x * rightM,
  ];
  return [[
    corner(from, -1, -halfM),
    corner(to, 1, -halfM),
    corner(to, 1, halfM),
    corner(from, -1, halfM),
  ]];
}

/** Where trains run in the open, or so near it that the town could reach them. */
export class TrainSpace {
  readonly rooms: TrackRoom[] = [];
  readonly #grid = new PlanGrid<TrackRoom>(CELL_M);

  constructor({ rails, ground }: LaidRailway) {
    for (const { curve, levels, track, planM } of rails.values()) {
      for (const span of levels) {
        const { level } = span;
        const placesM = stepsAlong(span, STEP_M);
        const points = placesM.map((atM) => curvePoint(curve, atM));
        for (const [index, [x, y, z]] of points.slice(1).entries()) {
          const [fromX, fromY, fromZ] = points[index]!;
          const topM = Math.max(y, fromY) + (level === "tunnel" ? HEIGHT_M.tunnel : HEIGHT_M.open);
          const fromEndM = Math.min(placesM[index]! - span.fromM, span.toM - placesM[index]!);
          const isDeep = level === "tunnel" &&
            topM < ground.heightAtM({ x, z }) - UNTOUCHED_DEPTH_M;
          if (isDeep && fromEndM > PORTAL_M) continue;
          const tags = track.line.at(planM(placesM[index]! + STEP_M / 2));
          const isStreet = level === "surface" && (tags.isStreet ?? track.mode === "tram");
          const room: TrackRoom = {
            edge: [[fromX, fromZ], [x, z]],
            halfM: HALF_M[isStreet ? "street" : level],
            railM: Math.min(y, fromY),
            topM,
            level,
            layer: tags.layer ?? 0,
            isStreet,
          };
          this.rooms.push(room);
          this.#grid.add(room, widened(boxAround(room.edge), room.halfM + 1));
        }
      }
    }
  }

  meeting(box: PlanBox): TrackRoom[] {
    return this.#grid.meeting(box);
  }

  /** Those whose sides are within reach of a point. */
  near(point: Point, reachM: number): TrackRoom[] {
    return this.meeting(squareAbout(point, reachM))
      .filter(({ edge, halfM }) => distanceToEdgeM(edge, point) < halfM + reachM);
  }
}
