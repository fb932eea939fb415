/** Houses along streets that a map gives without any, or that are themselves invented. */
import {
  boxAround,
  distanceToEdgeM,
  type Edge,
  edgesOf,
  edgesOfRings,
  isWithinEdges,
  lerp,
  meanPoint,
  type Point,
  randomsAt,
} from "../../../geometry/mod.ts";
import { movedBy, Polyline } from "../maths/polyline.ts";
import { PlanGrid, widened } from "./plan_grid.ts";
import type { Rings, TownBuilding, TownStreet } from "./town.ts";
import type { TrainSpace } from "./train_space.ts";

/** All within some distance of an edge. */
interface Strip {
  readonly edge: Edge;
  readonly halfM: number;
}

const FRONT_M = [11, 22] as const;
const DEPTH_M = 12;
/** After a plot that is not free, the next is tried this much further on. */
const SHIFT_M = 4;
/** Probes lie this far inside a plot, so that it may touch its street and its neighbours. */
const INSET_M = 0.8;
/** A street that is narrower than this has lower houses. */
const MAIN_STREET_M = 8;
const STOREY_M = 3.2;
const CELL_M = 48;

class Plots {
  readonly #strips = new PlanGrid<Strip>(CELL_M);
  readonly #shapes = new PlanGrid<readonly Edge[]>(4 * CELL_M);
  readonly #space: TrainSpace;

  constructor(space: TrainSpace) {
    this.#space = space;
  }

  takeStrip(edge: Edge, halfM: number): void {
    this.#strips.add({ edge, halfM }, widened(boxAround(edge), halfM));
  }

  takeShape(rings: Rings): void {
    this.#shapes.add(edgesOfRings(rings), boxAround(rings[0]!));
  }

  areFree(probes: readonly Point[]): boolean {
    const box = boxAround(probes);
    const rooms = this.#space.meeting(widened(box, 3))
      .map(({ edge, halfM }) => ({ edge, halfM: halfM + 3 }));
    const strips = [...this.#strips.meeting(box), ...rooms];
    const shapes = this.#shapes.meeting(box);
    return probes.every((probe) =>
      strips.every(({ edge, halfM }) => distanceToEdgeM(edge, probe) > halfM) &&
      shapes.every((edges) => !isWithinEdges(edges, probe))
    );
  }
}

function houseOn(outline: Point[], street: TownStreet, headingRad: number): TownBuilding {
  const [x, z] = meanPoint(outline);
  const chance = randomsAt(1, Math.round(x), Math.round(z));
  const isMain = street.widthM >= MAIN_STREET_M;
  const floors = isMain ? 3 + Math.floor(chance() * 4) : 2 + Math.floor(chance() * 2);
  const isPitched = floors < 6 && chance() < 0.6;
  return {
    name: "",
    kind: chance() < 0.3 ? "brick" : isMain ? "flats" : "house",
    rings: [outline],
    heightM: floors * STOREY_M,
    roof: isPitched ? "gabled" : "flat",
    ridgeM: isPitched ? 3 : 0,
    headingDeg: isPitched ? Math.round((headingRad * 180) / Math.PI) : undefined,
  };
}

/** `taken` is what else they keep off, beside the streets and the track. */
export function inventFronts(
  fronted: readonly TownStreet[],
  { streets, taken, space }: {
    streets: readonly TownStreet[];
    taken: readonly Rings[];
    space: TrainSpace;
  },
): TownBuilding[] {
  if (fronted.length === 0) return [];
  const plots = new Plots(space);
  for (const rings of taken) plots.takeShape(rings);
  for (const { line, widthM, pavementM } of streets) {
    for (const edge of edgesOf(line, false)) plots.takeStrip(edge, widthM / 2 + pavementM);
  }
  const houses: TownBuilding[] = [];
  for (const street of fronted) {
    const line = new Polyline(street.line.map(([x, z]) => ({ x, z })));
    const setBackM = street.widthM / 2 + street.pavementM;
    for (const side of [1, -1]) {
      const chance = randomsAt(side, Math.round(line.points[0]!.x), Math.round(line.points[0]!.z));
      for (let atM = 0; atM + FRONT_M[0] <= line.lengthM;) {
        const frontM = Math.min(lerp(...FRONT_M, chance()), line.lengthM - atM);
        const middle = line.at(atM + frontM / 2);
        const headingRad = line.headingAt(atM + frontM / 2, frontM / 2);
        const at = (along: number, deep: number, insetM = 0): Point => {
          const backM = setBackM + lerp(insetM, DEPTH_M - insetM, deep);
          const { x, z } = movedBy(middle, headingRad, along * (frontM / 2 - insetM), side * backM);
          return [x, z];
        };
        const probes = [0, 0.5, 1].flatMap((deep) =>
          [-1, -0.5, 0, 0.5, 1].map((along) => at(along, deep, INSET_M))
        );
        const isFree = plots.areFree(probes);
        atM += isFree ? frontM : SHIFT_M;
        if (!isFree) continue;
        const outline = [at(-1, 0), at(1, 0), at(1, 1), at(-1, 1)];
        plots.takeShape([outline]);
        houses.push(houseOn(outline, street, headingRad));
      }
    }
  }
  return houses;
}
