/** What stands out from a building's walls: plinths, doors, sills, balconies and cornices. */
import { type Point, randomsAt } from "../../geometry/mod.ts";
import type { Colour, Windows } from "../../packs/mod.ts";
import { type BuildingPlan, type BuildingSetting, pick, shaded } from "./building_plan.ts";
import type { FaceMesh, FaceMeshes } from "./face_mesh.ts";
import {
  about,
  addBand,
  addBlock,
  addLedge,
  addMoulding,
  beside,
  type Wall,
  type WallSpan,
} from "./wall.ts";

/** How large each thing counts as, which decides how far off it is drawn. */
const SIZES_M = { sill: 0.19, bars: 0.19, door: 0.44, plinth: 0.44, balcony: 0.99, cornice: 0.99 };
/** From the street, sills higher than this cannot be told from their picture. */
const MOST_TRIMMED_FLOORS = 7;
const MOST_BALCONY_FLOORS = 20;
const PLINTH_M = 0.6;
const BALCONY_OUT_M = 1.05;
const RAILING_M = 1;
const BAR_PITCH_M = 0.3;
const PARAPET_M = 0.55;
const STONES: readonly Colour[] = [[0.88, 0.86, 0.81], [0.82, 0.78, 0.69], [0.76, 0.75, 0.72]];
const DOORS: readonly Colour[] = [[0.16, 0.3, 0.24], [0.42, 0.13, 0.12], [0.14, 0.2, 0.34], [
  0.33,
  0.22,
  0.14,
]];
const PANELS: readonly Colour[] = [[0.9, 0.9, 0.87], [0.42, 0.55, 0.6], [0.72, 0.42, 0.28], [
  0.3,
  0.32,
  0.35,
]];
const IRON: Colour = [0.16, 0.17, 0.18];

export class FacadeTrim {
  readonly #meshes: FaceMeshes;
  readonly #plan: BuildingPlan;
  readonly #windows: Windows;
  readonly #around: BuildingSetting;
  readonly #chance: () => number;
  readonly #stone: Colour;
  readonly #panel: Colour;
  /** There is a balcony to every so many bays; 0 for none. */
  readonly #balconyBays: number;
  readonly #storeyM: number;

  constructor(meshes: FaceMeshes, plan: BuildingPlan, windows: Windows, around: BuildingSetting) {
    const chance = this.#chance = randomsAt(plan.seed, 1, 0);
    this.#meshes = meshes;
    this.#plan = plan;
    this.#windows = windows;
    this.#around = around;
    this.#stone = pick(STONES, chance);
    this.#panel = pick(PANELS, chance);
    this.#balconyBays = chance() < windows.balconies ? pick([2, 3, 3], chance) : 0;
    this.#storeyM = plan.heightM / plan.floors;
  }

  /** With `hasFront`, its ground floor is of another material. */
  addWall(wall: Wall, isOnStreet: boolean, hasFront: boolean): void {
    const hasSills = this.#meshes.shows(SIZES_M.sill);
    if (!this.#meshes.shows(this.#balconyBays > 0 ? SIZES_M.balcony : SIZES_M.plinth)) return;
    const { floors, floorM, footM, stands } = this.#plan;
    const bayM = wall.lengthM / wall.bays;
    const widthM = (this.#windows.widthM / this.#windows.bayM) * bayM;
    const doorBay = isOnStreet && !hasFront ? Math.floor(this.#chance() * wall.bays) : -1;
    if (stands === "on the ground" && !hasFront) this.#addPlinth(wall);
    for (let bay = 0; bay < wall.bays; bay++) {
      const middleM = (bay + 0.5) * bayM;
      // They are laid out from both ends, so that the wall is symmetrical.
      const hasBalconies = Math.min(bay, wall.bays - 1 - bay) % this.#balconyBays === 1;
      if (bay === doorBay) this.#addDoor(wall, middleM, widthM);
      const first = hasFront || bay === doorBay ? 1 : 0;
      for (let floor = first; floor < Math.min(floors, MOST_BALCONY_FLOORS); floor++) {
        const levelM = floorM + floor * this.#storeyM;
        if (levelM < footM) continue;
        if (hasBalconies && floor > 0) {
          this.#addBalcony(wall, about(middleM, Math.min(bayM, widthM + 0.9)), levelM);
        } else if (hasSills && floor < MOST_TRIMMED_FLOORS) {
          this.#addSill(wall, about(middleM, widthM + 0.3), levelM, isOnStreet && floor === 1);
        }
      }
    }
  }

  /** The cornice or the parapet, the eaves, and a string course. */
  addCrown(): void {
    const { rings, floorM, footM, heightM, atticM, floors, ridgeM, roofing, roofTint } = this.#plan;
    const { trim } = this.#windows;
    const topM = floorM + heightM + atticM;
    const outM = trim === "moulded" ? 0.45 : trim === "sills" ? 0.22 : 0.06;
    const lowM = floorM + heightM - (trim === "moulded" ? 0.35 : 0.2);
    const mesh = this.#stonework(
      SIZES_M.cornice,
      trim === "none" ? shaded(this.#stone, 0.8) : this.#stone,
    );
    if (ridgeM > 0) {
      const eaves: Point = [outM + 0.15, topM - 0.1];
      addBand(mesh, rings, [[0, lowM - 0.15], [0.12, topM - 0.22], [eaves[0], topM - 0.22], eaves]);
      const tiles = this.#meshes.standing(roofing, SIZES_M.cornice);
      tiles.tint = roofTint;
      addBand(tiles, rings, [eaves, [-0.1, topM + 0.2]]);
    } else {
      const copingM = topM + PARAPET_M;
      const ledge: Point[] = trim === "none" ? [] : [[outM, lowM + 0.3], [outM, lowM + 0.5]];
      const foot: Point = trim === "none" ? [0.06, lowM] : [0, lowM];
      const parapet: Point[] = [[0.06, copingM], [-0.3, copingM], [-0.3, topM]];
      addBand(mesh, rings, [
        foot,
        ...ledge,
        ...ledge.length > 0 ? [[0.06, lowM + 0.55] as const] : [],
        ...parapet,
      ]);
    }
    const courseM = floorM + this.#storeyM;
    if (trim !== "moulded" || floors < 3 || courseM < footM) return;
    const course: Point[] = [[0, courseM], [0.16, courseM + 0.14], [0.16, courseM + 0.24], [
      0,
      courseM + 0.28,
    ]];
    addBand(this.#stonework(SIZES_M.plinth, this.#stone), rings, course);
  }

  #addPlinth(wall: Wall): void {
    const { floorM, footM } = this.#plan;
    const groundM = Math.max(
      ...[0, wall.lengthM].map((atM) => this.#around.groundM(beside(wall, atM, 0))),
    );
    const topM = Math.min(floorM, groundM + PLINTH_M) + PLINTH_M;
    const mesh = this.#stonework(SIZES_M.plinth, shaded(this.#stone, 0.6));
    addMoulding(mesh, wall, [-0.07, wall.lengthM + 0.07], [[0.07, footM], [0.07, topM], [
      0,
      topM + 0.05,
    ]], false);
  }

  /** It hides the window of its bay. */
  #addDoor(wall: Wall, middleM: number, windowM: number): void {
    const { floorM, footM } = this.#plan;
    const { sillM, heightM, storeyM } = this.#windows;
    const headM = floorM + ((sillM + heightM) / storeyM) * this.#storeyM;
    const stone = this.#stonework(SIZES_M.door, this.#stone);
    addLedge(stone, wall, about(middleM, windowM + 0.5), [footM, headM + 0.15], 0.1);
    addLedge(stone, wall, about(middleM, windowM + 0.9), [headM + 0.15, headM + 0.3], 0.5);
    addLedge(stone, wall, about(middleM, windowM + 0.7), [footM, floorM + 0.12], 0.5);
    const glass = this.#meshes.standing(this.#around.fittings.glass, SIZES_M.door);
    addMoulding(glass, wall, about(middleM, windowM), [[0.12, floorM], [0.12, headM]], false);
    const leaves = this.#paintwork(SIZES_M.door, pick(DOORS, this.#chance));
    for (const side of [-1, 1]) {
      const leaf = about(middleM + (side * windowM) / 4, windowM / 2 - 0.03);
      addMoulding(leaves, wall, leaf, [[0.14, floorM], [0.14, headM - 0.45]], false);
    }
  }

  #addSill(wall: Wall, along: WallSpan, levelM: number, mayHaveHood: boolean): void {
    const { trim, sillM, heightM, storeyM } = this.#windows;
    if (trim === "none") return;
    const topM = levelM + (sillM / storeyM) * this.#storeyM;
    const mesh = this.#stonework(SIZES_M.sill, this.#stone);
    addMoulding(mesh, wall, along, [[0, topM - 0.16], [0.14, topM - 0.04], [0, topM]], false);
    if (trim !== "moulded" || !mayHaveHood) return;
    const hoodM = topM + (heightM / storeyM) * this.#storeyM + 0.22;
    addMoulding(mesh, wall, [along[0] - 0.1, along[1] + 0.1], [[0, hoodM], [0.25, hoodM + 0.16], [
      0,
      hoodM + 0.26,
    ]], true);
  }

  /** With panels on a plain building, and an iron railing on one with trim. */
  #addBalcony(wall: Wall, along: WallSpan, levelM: number): void {
    const deckM = levelM + 0.1;
    const railM = deckM + RAILING_M;
    if (this.#windows.trim === "none") {
      const front: Point[] = [[0, deckM - 0.2], [BALCONY_OUT_M, deckM - 0.2], [
        BALCONY_OUT_M,
        railM,
      ]];
      addMoulding(this.#paintwork(SIZES_M.balcony, this.#panel), wall, along, [...front, [
        0,
        railM,
      ]], true);
      const well = this.#paintwork(SIZES_M.door, shaded(this.#panel, 0.35));
      const inner: WallSpan = [along[0] + 0.07, along[1] - 0.07];
      return addMoulding(well, wall, inner, [[BALCONY_OUT_M - 0.07, railM + 0.02], [
        0,
        railM + 0.02,
      ]], false);
    }
    const outM = 0.8 * BALCONY_OUT_M;
    addLedge(
      this.#stonework(SIZES_M.plinth, this.#stone),
      wall,
      along,
      [deckM, deckM + 0.16],
      outM,
    );
    const rail = this.#paintwork(SIZES_M.plinth, IRON);
    addBlock(rail, wall, along, [railM, railM + 0.07], [outM - 0.06, outM]);
    const bars = this.#paintwork(SIZES_M.bars, IRON);
    if (bars.isUnseen) return;
    const count = Math.round((along[1] - along[0]) / BAR_PITCH_M);
    for (let bar = 0; bar <= count; bar++) {
      const atM = along[0] + ((along[1] - along[0]) * bar) / count;
      addMoulding(bars, wall, about(atM, 0.05), [[outM, deckM], [outM, railM]], false);
    }
    for (const endM of along) {
      addMoulding(bars, wall, about(endM, 0.05), [[0, railM], [outM, railM], [outM, railM + 0.07], [
        0,
        railM + 0.07,
      ]], true);
    }
  }

  #stonework(sizeM: number, tint: Colour): FaceMesh {
    return Object.assign(this.#meshes.standing(this.#around.fittings.stone, sizeM), { tint });
  }

  #paintwork(sizeM: number, tint: Colour): FaceMesh {
    return Object.assign(this.#meshes.standing(this.#around.fittings.paint, sizeM), { tint });
  }
}
