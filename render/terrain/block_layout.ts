/** The lots of one block of a district, and what stands on each. It follows from the block's place alone. */
import { clamp, lerp, type Point, randomsAt } from "../../geometry/mod.ts";
import type { District, Footprint, TintedMaterial, Walls } from "../../packs/mod.ts";
import { type BuildingPlan, pick } from "../town/building_plan.ts";
import { SET_BACK, type TownPlan } from "./town_plan.ts";

export interface Tier extends Pick<BuildingPlan, "floors" | "roof" | "ridgeM" | "heading"> {
  readonly outline: Footprint;
}

export interface Lot {
  /** Each stands on the last. */
  readonly tiers: readonly Tier[];
  readonly walls: Walls;
  readonly roofing: TintedMaterial;
  readonly storeyM: number;
  /** Above its top tier. */
  readonly mastM: number;
  readonly seed: number;
}

/** In metres from the corner of the ground that may be built on. */
type Rectangle = readonly [left: number, top: number, right: number, bottom: number];

/** Buildings of more floors than this stand as towers, and those of twice as many take a whole block. */
const TOWER_FLOORS = 9;
const LOT_WIDTH_M = 14;
const ROW_DEPTHS_M = [10, 13.5] as const;
/** Neighbours do not quite touch, so that their walls never lie in one plane. */
const GAP_M = 0.03;
const WING_CHANCE = 0.7;
const SET_BACK_CHANCE = 0.4;
const MAST_FLOORS = 24;
const PITCHED_SHAPES = ["gabled", "gabled", "gabled", "hipped", "mansard"] as const;

function inset([left, top, right, bottom]: Rectangle, acrossM: number, downM = acrossM): Rectangle {
  const wideM = Math.min(acrossM, (right - left) / 4);
  const deepM = Math.min(downM, (bottom - top) / 4);
  return [left + wideM, top + deepM, right - wideM, bottom - deepM];
}

class BlockLayout {
  readonly lots: Lot[] = [];
  readonly #plan: TownPlan;
  readonly #district: District;
  readonly #block: Point;
  readonly #chance: () => number;
  readonly #sideM: number;
  readonly #isTurned: boolean;
  /** Its houses are about so high. */
  readonly #usualFloors: number;

  constructor(plan: TownPlan, block: Point) {
    const { seed, blockM, floors: [fewest, most] } = this.#district = plan.district;
    const chance = this.#chance = randomsAt(seed, ...block);
    const tallest = Math.round(lerp(fewest, most, chance() ** 1.8));
    const sideM = this.#sideM = blockM * (1 - 2 * SET_BACK);
    this.#plan = plan;
    this.#block = block;
    this.#isTurned = chance() < 0.5;
    this.#usualFloors = lerp(fewest, Math.min(most, TOWER_FLOORS - 1), chance());
    if (tallest > 2 * TOWER_FLOORS) {
      this.#addTower([0, chance() * 0.2 * sideM, (1 - chance() * 0.2) * sideM, sideM], tallest);
      return;
    }
    const [northM, southM] = [0, 1].map(() =>
      Math.min(lerp(...ROW_DEPTHS_M, chance()), 0.45 * sideM)
    ) as [number, number];
    this.#addRow(sideM - southM, sideM);
    if (tallest > TOWER_FLOORS) {
      this.#addTower([0, 0, lerp(0.55, 1, chance()) * sideM, 0.5 * sideM], tallest);
      return;
    }
    this.#addRow(0, northM);
    for (const leftM of [0, sideM - northM]) {
      const hasWing = chance() < WING_CHANCE && sideM - southM - northM > LOT_WIDTH_M / 2;
      if (hasWing) this.#addHouse([leftM, northM, leftM + northM, sideM - southM], true);
    }
  }

  #addRow(topM: number, bottomM: number): void {
    const count = Math.max(1, Math.round(this.#sideM / LOT_WIDTH_M + this.#chance() - 0.5));
    let leftM = 0;
    for (let lot = 1; lot <= count; lot++) {
      const rightM = (this.#sideM * (lot + (lot < count ? 0.5 * (this.#chance() - 0.5) : 0))) /
        count;
      this.#addHouse([leftM, topM, rightM, bottomM], false);
      leftM = rightM;
    }
  }

  /** A wing's ridge runs the other way from the rows'. */
  #addHouse(lot: Rectangle, isWing: boolean): void {
    const { floors: [fewest, most], ridgeM, pitched, headingRad } = this.#district;
    const chance = this.#chance;
    const wanted = Math.round(this.#usualFloors + 3.4 * (chance() - 0.5) - Number(isWing));
    const floors = clamp(wanted, fewest, Math.max(fewest, Math.min(most, TOWER_FLOORS)));
    const frontM = GAP_M + 0.5 * chance() ** 2;
    const whole = isWing ? inset(lot, frontM, GAP_M) : inset(lot, GAP_M, frontM);
    const style = pick(this.#district.walls, chance);
    const isModern = pitched < 1 && style.material.windows?.trim === "none";
    if (ridgeM > 0 && !isModern && chance() < pitched) {
      return this.#add(style, [{
        outline: this.#outline(whole),
        floors,
        roof: pick(PITCHED_SHAPES, chance),
        ridgeM: ridgeM * lerp(0.8, 1.15, chance()),
        heading: headingRad + (isWing === this.#isTurned ? Math.PI / 2 : 0),
      }]);
    }
    if (floors < 4 || chance() > SET_BACK_CHANCE) {
      return this.#add(style, [this.#flat(whole, floors)]);
    }
    this.#add(style, [this.#flat(whole, floors - 1), this.#flat(inset(whole, 1 + chance(), 2), 1)]);
  }

  /** A podium, and a shaft that may be chamfered and may step in. */
  #addTower(lot: Rectangle, floors: number): void {
    const chance = this.#chance;
    const podium = 3 + Math.floor(chance() * 2);
    const chamferM = chance() < 0.3 ? lerp(2.5, 6, chance()) : 0;
    const steps = floors > 2 * TOWER_FLOORS ? Math.floor(chance() * 3) : 0;
    const tiers = [this.#flat(inset(lot, GAP_M), podium)];
    let shaft = inset(
      lot,
      lerp(0.04, 0.22, chance()) * (lot[2] - lot[0]),
      lerp(0.04, 0.22, chance()) * (lot[3] - lot[1]),
    );
    let left = floors - podium - 1;
    for (let step = 0; step <= steps; step++) {
      const taken = step < steps ? Math.ceil(left * lerp(0.55, 0.8, chance())) : left;
      if (taken > 0) tiers.push(this.#flat(shaft, taken, chamferM));
      left -= taken;
      shaft = inset(shaft, lerp(2, 4.5, chance()), lerp(2, 4.5, chance()));
    }
    const crown = this.#flat(shaft, 1, chamferM);
    const hasSpire = floors > MAST_FLOORS && chance() < 0.2;
    tiers.push(hasSpire ? { ...crown, roof: "pyramidal", ridgeM: lerp(8, 18, chance()) } : crown);
    this.#add(
      pick(this.#district.walls, chance),
      tiers,
      floors > MAST_FLOORS && chance() < 0.5 ? lerp(10, 26, chance()) : 0,
    );
  }

  #add(style: Walls, tiers: readonly Tier[], mastM = 0): void {
    const { roofs, flatRoof, storeyM } = this.#district;
    const chance = this.#chance;
    const roof = pick(roofs, chance);
    this.lots.push({
      tiers,
      walls: style,
      roofing: tiers[0]!.ridgeM === 0 ? flatRoof ?? roof : roof,
      // Windows are stretched to fit their floors, so those can differ from house to house.
      storeyM: storeyM * (style.material.windows ? lerp(0.97, 1.1, chance()) : 1),
      mastM,
      seed: Math.floor(chance() * 1e6),
    });
  }

  #flat(rectangle: Rectangle, floors: number, chamferM = 0): Tier {
    return {
      outline: this.#outline(rectangle, chamferM),
      floors,
      roof: "flat",
      ridgeM: 0,
      heading: undefined,
    };
  }

  #outline([left, top, right, bottom]: Rectangle, chamferM = 0): Footprint {
    const cutM = Math.min(chamferM, (right - left) / 4, (bottom - top) / 4);
    const corners: Point[] = cutM === 0
      ? [[left, top], [right, top], [right, bottom], [left, bottom]]
      : [
        [left + cutM, top],
        [right - cutM, top],
        [right, top + cutM],
        [right, bottom - cutM],
        [right - cutM, bottom],
        [left + cutM, bottom],
        [left, bottom - cutM],
        [left, top + cutM],
      ];
    const [column, row] = this.#block;
    const { blockM } = this.#district;
    return corners.map(([acrossM, downM]) =>
      this.#plan.mapOf([
        column + SET_BACK + (this.#isTurned ? downM : acrossM) / blockM,
        row + SET_BACK + (this.#isTurned ? acrossM : downM) / blockM,
      ])
    );
  }
}

export function lotsOf(plan: TownPlan, block: Point): Lot[] {
  return new BlockLayout(plan, block).lots;
}
