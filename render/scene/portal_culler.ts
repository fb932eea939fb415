/**
 * What can be seen from where. Visibility is followed from cell to cell through the tunnels, and narrows to a
 * smaller rectangle on the screen at each. The outdoors is seen only through the portals that it reaches.
 */
import {
  addScaled,
  boundsAround,
  boundsCentre,
  distanceToBounds,
  scale,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import type { Cell, Portal, Tunnels } from "../../packs/mod.ts";
import { type Plane, planeThrough } from "../gpu/frustum.ts";
import { joinRects, rectOverlap, type ViewRect } from "../gpu/view_rect.ts";

export interface Visibility {
  readonly camera: Transform;
  readonly whole: ViewRect;
  /** Round the whole image. */
  readonly frustum: readonly Plane[];
  /** Round the part of it in which the open air shows, if any does. */
  readonly outdoors?: readonly Plane[];
  readonly outdoorsRect?: ViewRect;
  /** By id. All may be seen from within the earth. */
  readonly cells: ReadonlyMap<number, ViewRect> | "all";
  /** Cells that can be seen, but are too far off to draw. */
  readonly cappedCells: readonly Cell[];
}

/** Cells this close may open into each other, as by a passage. */
const NEIGHBOUR_M = 2;
const NEAREST_M = 0.05;

/** Nothing if all the points are behind the camera. */
function rectAround(
  points: readonly Vector[],
  { x, y, z, origin }: Transform,
): ViewRect | undefined {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  let behind = 0;
  for (const point of points) {
    const east = point[0] - origin[0], up = point[1] - origin[1], south = point[2] - origin[2];
    const aheadM = -(east * z[0] + up * z[1] + south * z[2]);
    if (aheadM < NEAREST_M) behind++;
    const across = (east * x[0] + up * x[1] + south * x[2]) / aheadM;
    const rise = (east * y[0] + up * y[1] + south * y[2]) / aheadM;
    left = Math.min(left, across);
    right = Math.max(right, across);
    bottom = Math.min(bottom, rise);
    top = Math.max(top, rise);
  }
  if (behind === points.length) return undefined;
  return behind > 0 ? [-Infinity, Infinity, -Infinity, Infinity] : [left, right, bottom, top];
}

export function frustumOf(
  [left, right, bottom, top]: ViewRect,
  { x, y, z, origin }: Transform,
): Plane[] {
  return [
    addScaled(x, z, left),
    addScaled(scale(x, -1), z, -right),
    addScaled(y, z, bottom),
    addScaled(scale(y, -1), z, -top),
    scale(z, -1),
  ].map((normal) => planeThrough(origin, normal));
}

function mouthOf({ cell, way }: Portal): Vector[] {
  return way < 0 ? cell.corners.slice(0, 4) : cell.corners.slice(4);
}

export class PortalCuller {
  readonly #tunnels: Tunnels;
  readonly #reachM: number;
  readonly #links = new Map<Cell, { neighbours: Cell[]; portals: Portal[] }>();

  constructor(tunnels: Tunnels, reachM: number) {
    this.#tunnels = tunnels;
    this.#reachM = reachM;
  }

  cull(camera: Transform, whole: ViewRect, isUnderground: boolean): Visibility {
    const eye = camera.origin;
    const frustum = frustumOf(whole, camera);
    const around = this.#tunnels.cellsAt(eye, 0.2);
    if (around.length === 0 && isUnderground) {
      return { camera, whole, frustum, cells: "all", cappedCells: [] };
    }

    const cells = new Map<number, ViewRect>();
    const cappedCells = new Set<Cell>();
    const open = [] as Cell[];
    const reach = (cell: Cell, rect: ViewRect | undefined): void => {
      const known = cells.get(cell.id);
      const wider = rect && joinRects(rect, known);
      if (!wider || known?.every((slope, side) => slope === wider[side])) return;
      cells.set(cell.id, wider);
      if (distanceToBounds(cell.bounds, eye) > this.#reachM) cappedCells.add(cell);
      else open.push(cell);
    };
    let outdoors = around.some(({ bore }) => bore.isWalled) ? undefined : whole;
    const spread = (): void => {
      for (const cell of open) {
        const rect = cells.get(cell.id)!;
        const { neighbours, portals } = this.#linksOf(cell);
        for (const other of neighbours) {
          reach(other, rectOverlap(rect, rectAround(other.corners, camera)));
        }
        for (const portal of portals) {
          const seen = rectOverlap(rect, rectAround(mouthOf(portal), camera));
          if (seen) outdoors = joinRects(seen, outdoors);
        }
      }
      open.length = 0;
    };

    for (const cell of around) reach(cell, whole);
    spread();
    if (outdoors) {
      for (const portal of this.#openings.flatMap((tree) => tree.near(eye, 3 * this.#reachM))) {
        const mouth = mouthOf(portal);
        const [outside, inside] = [mouth, portal.cell.corners].map((points) =>
          boundsCentre(boundsAround(points))
        );
        const faces = outside!.reduce(
          (sum, atM, axis) => sum + (atM - inside![axis]!) * (eye[axis]! - inside![axis]!),
          0,
        );
        if (faces > 0) reach(portal.cell, rectOverlap(outdoors, rectAround(mouth, camera)));
      }
      spread();
    }
    return {
      camera,
      whole,
      frustum,
      outdoorsRect: outdoors,
      outdoors: outdoors && frustumOf(outdoors, camera),
      cells,
      cappedCells: [...cappedCells],
    };
  }

  get #openings(): Tunnels["portals"][] {
    return [this.#tunnels.portals, this.#tunnels.doors];
  }

  #linksOf(cell: Cell): { neighbours: Cell[]; portals: Portal[] } {
    let links = this.#links.get(cell);
    if (links) return links;
    const box = boundsAround(cell.corners, NEIGHBOUR_M);
    links = {
      neighbours: this.#tunnels.tree.overlapping(box).filter((other) => other !== cell),
      portals: this.#openings.flatMap((tree) => tree.overlapping(box)).filter((portal) =>
        portal.cell === cell
      ),
    };
    this.#links.set(cell, links);
    return links;
  }
}
