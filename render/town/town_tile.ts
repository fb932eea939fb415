/** What the sheets of a world put on one square of the map. */
import {
  boxesMeet,
  boxHolds,
  composeTransform,
  edgesOfRings,
  isWithinEdges,
  meanPoint,
  type PlanBox,
  type Point,
  randomsAt,
  signedArea,
  squareAbout,
  type Transform,
  triangulateRings,
} from "../../geometry/mod.ts";
import type { Landscape, Material, Model, TownFittings } from "../../packs/mod.ts";
import { FaceMeshes, type TriangleSink } from "./face_mesh.ts";
import type { GroundSurface } from "./ground_surface.ts";
import { GroundUse } from "./ground_use.ts";
import { layPlannedStreet } from "./lay_planned_street.ts";
import { markingsOf } from "./markings.ts";
import { Neighbourhood } from "./neighbourhood.ts";
import { planOfRow } from "./plan_of_row.ts";
import { raiseBuilding } from "./raise_building.ts";
import { LONGEST_SPAN_M, raiseStreet } from "./raise_street.ts";
import { ribbonPieces } from "./ribbons.ts";
import { type FoundRow, SheetIndex } from "./sheet_index.ts";

export interface TownSite {
  readonly middle: Point;
  readonly sideM: number;
  /** How far beyond the square `useNear` may be asked. */
  readonly marginM: number;
  surface(): GroundSurface;
  landM(point: Point): number;
  naturalM(point: Point): number;
  distanceToTrackM(point: Point): number;
  /** Within `reachM` of where a train passes, or of a bridge's piers. */
  isByTrack(point: Point, reachM: number): boolean;
}

/** What districts add to a tile near the eye. */
export interface PlannedTown {
  readonly streets: readonly FoundRow<"streetPlan">[];
  readonly footprints: readonly (readonly (readonly Point[])[])[];
}

export interface ModelSink {
  addModel(model: Model, local: Transform): void;
}

/** Each layer lies this share of the tile's side above the last: 4 mm on the smallest. */
const LIFT_SHARE = 1 / 32_000;
/** Half of the widest street, with its pavements. */
const STREET_REACH_M = 70;
/** Above every layer. */
const BUILT_ON = 255;
/** From where things smaller than these are left out, so are markings and pavements. */
const MARKING_SIZE_M = 1.5;
const PAVEMENT_SIZE_M = 3;
/** A street is left out where it is narrower than this many of the least size. */
const LEAST_WIDTHS = 1.5;
const LEAST_AREA_SIDES = 6;
/** One that is narrower than this needs no round ends. */
const PATH_M = 3;
const TREE_CLEAR_M = 2;
/** From the track's formation. */
const TREE_TRACK_M = 5;
const PIER_TRACK_M = 2;

export class TownTile {
  readonly #index: SheetIndex;
  readonly #site: TownSite;
  readonly #square: PlanBox;
  #use: GroundUse | undefined;

  constructor(landscape: Landscape, site: TownSite) {
    this.#index = SheetIndex.of(landscape);
    this.#site = site;
    this.#square = squareAbout(site.middle, site.sideM / 2);
  }

  /** All that trim, kerbs and parked cars must make way for. */
  neighbourhood(planned: PlannedTown, fittings: TownFittings): Neighbourhood {
    const { middle, sideM, marginM, isByTrack } = this.#site;
    const box = squareAbout(middle, sideM / 2 + marginM);
    const written = this.#index.rowsIn("buildings", box).filter(({ values }) => !values.base);
    return new Neighbourhood({
      fittings,
      groundM: (point) => this.groundM(point),
      isByTrack,
      box,
      streets: [...this.streets(marginM), ...planned.streets].filter(({ heightsM }) =>
        heightsM.length === 0
      ),
      footprints: [...written.map(({ rings }) => rings), ...planned.footprints],
    });
  }

  /** The areas and the streets that lie on the terrain. */
  addGround(sink: TriangleSink, leastSizeM: number, planned: PlannedTown["streets"]): void {
    const { middle, sideM } = this.#site;
    const meshes = new FaceMeshes(middle);
    const lay = (pieces: Iterable<Point[]>, material: Material, layer: number): void => {
      const mesh = meshes.lying(material, layer);
      const liftM = (layer + 1) * sideM * LIFT_SHARE;
      for (const piece of pieces) this.#site.surface().drape(piece, mesh, liftM);
    };
    for (const { rings, sheet } of this.#index.rowsIn("areas", this.#square)) {
      if (Math.abs(signedArea(rings[0]!)) < (LEAST_AREA_SIDES * leastSizeM) ** 2) continue;
      if (sheet.material) lay(triangulateRings(rings), sheet.material, sheet.layer);
    }
    const isNear = leastSizeM < MARKING_SIZE_M;
    for (const street of planned) layPlannedStreet(meshes, street, this.#site.surface());
    for (const row of this.streets()) {
      const { rings: [line], heightsM, values, sheet } = row;
      const { width, pavement, zebra } = values;
      if (heightsM.length > 0 || width < LEAST_WIDTHS * leastSizeM) continue;
      if (sheet.markings && isNear) lay(markingsOf(row, line!), sheet.markings, sheet.layer + 1);
      if (zebra) continue;
      lay(ribbonPieces(line!, width / 2, isNear && width > PATH_M), sheet.material, sheet.layer);
      if (pavement === 0 || leastSizeM > PAVEMENT_SIZE_M) continue;
      lay(ribbonPieces(line!, width / 2 + pavement, isNear), sheet.pavement, sheet.layer - 1);
    }
    meshes.handTo(sink);
  }

  /** Buildings and raised streets. Each belongs to the tile that has its middle, unless `takesAll`. */
  addStanding(
    sink: TriangleSink,
    leastSizeM: number,
    takesAll: boolean,
    around?: Neighbourhood,
  ): void {
    const { middle, sideM, landM, distanceToTrackM } = this.#site;
    const meshes = new FaceMeshes(middle, leastSizeM);
    const groundM = (point: Point): number => this.groundM(point);
    for (const row of this.#index.rowsIn("buildings", this.#square)) {
      if (!takesAll && !boxHolds(this.#square, meanPoint(row.rings[0]!))) continue;
      const plan = planOfRow(row, { landM, groundM, leastSizeM });
      if (plan) raiseBuilding(meshes, plan, leastSizeM, around);
    }
    const reach = takesAll ? squareAbout(middle, sideM / 2 + LONGEST_SPAN_M) : this.#square;
    for (const row of this.streets().filter(({ heightsM }) => heightsM.length > 0)) {
      raiseStreet(meshes, row, {
        holds: (point) => boxHolds(reach, point),
        groundM,
        isOffTrack: (point) => distanceToTrackM(point) > PIER_TRACK_M,
      });
    }
    meshes.handTo(sink);
  }

  /** Single trees, and those of areas. */
  addModels(sink: ModelSink): void {
    for (const { rings: [points], values, sheet } of this.#index.rowsIn("trees", this.#square)) {
      for (const point of points!.filter((point) => boxHolds(this.#square, point))) {
        const chance = randomsAt(0, Math.round(point[0]), Math.round(point[1]));
        this.#plant(sink, sheet.models, point, values.scale * (0.85 + 0.3 * chance()), chance);
      }
    }
    for (const row of this.#index.rowsIn("areas", this.#square)) {
      if (row.sheet.models.length > 0) this.#strew(sink, row);
    }
  }

  /** The highest layer within reach of a point. It is 0 where the sheets leave the ground free. */
  useNear(point: Point, reachM: number): number {
    return (this.#use ??= this.#survey()).layerNear(point, reachM);
  }

  #strew(sink: ModelSink, { rings, box, sheet }: FoundRow<"areas">): void {
    const { spacingM, layer, models } = sheet;
    const square = this.#square;
    const edges = edgesOfRings(rings);
    const stepsOver = (fromM: number, toM: number): number[] => {
      const first = Math.floor(fromM / spacingM);
      return Array.from({ length: Math.floor(toM / spacingM) - first + 1 }, (_, at) => first + at);
    };
    const columns = stepsOver(Math.max(box.west, square.west), Math.min(box.east, square.east));
    for (
      const row of stepsOver(Math.max(box.north, square.north), Math.min(box.south, square.south))
    ) {
      for (const column of columns) {
        const chance = randomsAt(layer, column, row);
        const point: Point = [(column + chance()) * spacingM, (row + chance()) * spacingM];
        const isFree = boxHolds(square, point) && isWithinEdges(edges, point) &&
          this.useNear(point, TREE_CLEAR_M) <= layer &&
          this.#site.distanceToTrackM(point) > TREE_TRACK_M;
        if (isFree) this.#plant(sink, models, point, 0.75 + 0.55 * chance(), chance);
      }
    }
  }

  #plant(
    sink: ModelSink,
    models: readonly Model[],
    point: Point,
    size: number,
    chance: () => number,
  ): void {
    const { middle } = this.#site;
    const model = models[Math.floor(chance() * models.length)];
    const turn = { yawRad: chance() * 2 * Math.PI, pitchRad: 0, rollRad: 0 };
    const place = [point[0] - middle[0], this.groundM(point), point[1] - middle[1]] as const;
    if (model) sink.addModel(model, composeTransform(place, turn, [size, size, size]));
  }

  groundM(point: Point): number {
    const drawnM = boxHolds(this.#square, point) ? this.#site.surface().heightM(point) : undefined;
    return drawnM ?? this.#site.naturalM(point);
  }

  streets(marginM = 0): FoundRow<"streetPlan">[] {
    const { middle, sideM } = this.#site;
    const around = (reachM: number): PlanBox => squareAbout(middle, sideM / 2 + marginM + reachM);
    return this.#index.rowsIn("streetPlan", around(STREET_REACH_M))
      .filter(({ box, values }) => boxesMeet(box, around(values.width / 2 + values.pavement)));
  }

  #survey(): GroundUse {
    const { middle, sideM, marginM } = this.#site;
    const box = squareAbout(middle, sideM / 2 + marginM);
    const use = new GroundUse(box);
    for (const { rings, sheet } of this.#index.rowsIn("areas", box)) use.cover(rings, sheet.layer);
    for (const { rings } of this.#index.rowsIn("buildings", box)) use.cover(rings, BUILT_ON);
    for (const { rings } of this.#index.rowsIn("waters", box)) use.cover(rings, BUILT_ON);
    for (const { rings: [line], values } of this.streets(marginM)) {
      const halfM = values.width / 2 + values.pavement;
      for (const piece of ribbonPieces(line!, halfM, false)) use.cover([piece], BUILT_ON);
    }
    return use;
  }
}
