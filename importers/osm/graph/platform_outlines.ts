/** The platforms that are mapped as lines or areas. */
import { apartM, type PlanPoint, Polyline } from "../../network/maths/polyline.ts";
import type { Projection } from "../../network/maths/projection.ts";
import type { Mode } from "../../network/survey/survey.ts";
import type { Extract, OsmElement } from "../read/extract.ts";
import { outlinesOf } from "./outlines.ts";
import { areKin, isOpen, isPlatform, modesServed } from "./tags.ts";

export interface PlatformOutline {
  readonly element: OsmElement;
  readonly lines: readonly Polyline[];
  /** An area has the platform's edge; a line may run along its middle. */
  readonly isArea: boolean;
}

export const LONGEST_PLATFORM_M = 700;
const CELL_M = 2 * LONGEST_PLATFORM_M;
const CLOSED_M = 0.1;

function serves({ tags }: OsmElement, mode: Mode): boolean {
  const modes = modesServed(tags);
  if (modes.length > 0) return modes.some((served) => areKin(served, mode));
  const isRoadside = tags.highway !== undefined && !areKin(mode, "tram");
  return tags.railway !== undefined || (tags.bus === undefined && !isRoadside);
}

function cellOf({ x, z }: PlanPoint, east = 0, south = 0): string {
  return `${Math.floor(x / CELL_M) + east} ${Math.floor(z / CELL_M) + south}`;
}

export class PlatformOutlines {
  readonly #cells: ReadonlyMap<
    string,
    readonly (PlatformOutline & { first: PlanPoint; reachM: number })[]
  >;

  /** `listed` are the stops of routes, of which a way with no tags is a platform too. */
  constructor(extract: Extract, projection: Projection, listed: ReadonlySet<OsmElement>) {
    const isBare = (element: OsmElement): boolean =>
      listed.has(element) && Object.keys(element.tags).length === 0;
    const outlines = extract.values()
      .filter((element) =>
        element.type !== "node" && (isPlatform(element.tags) || isBare(element)) &&
        isOpen(element.tags)
      )
      .flatMap((element) => {
        const lines = outlinesOf(element, extract).filter((points) => points.length > 1)
          .map((points) => new Polyline(points.map((point) => projection.project(point))));
        const points = lines.flatMap((line) => line.points);
        const [first] = points;
        if (!first) return [];
        const reachM = points.reduce((most, point) => Math.max(most, apartM(first, point)), 0);
        const isArea = element.type === "relation" || element.tags.railway === "platform_edge" ||
          (points.length > 3 && apartM(first, points.at(-1)!) < CLOSED_M);
        return reachM < LONGEST_PLATFORM_M ? [{ element, lines, isArea, first, reachM }] : [];
      });
    this.#cells = Map.groupBy(outlines, ({ first }) => cellOf(first));
  }

  /** Those that may serve the mode, each with its distance. */
  near(place: PlanPoint, mode: Mode, withinM: number): (PlatformOutline & { awayM: number })[] {
    return [-1, 0, 1].flatMap((east) =>
      [-1, 0, 1].flatMap((south) => this.#cells.get(cellOf(place, east, south)) ?? [])
    )
      .filter(({ first, reachM, element }) =>
        apartM(first, place) < reachM + withinM && serves(element, mode)
      )
      .map((outline) => ({
        ...outline,
        awayM: Math.min(...outline.lines.map((line) => line.nearest(place).awayM)),
      }))
      .filter(({ awayM }) => awayM < withinM);
  }
}
