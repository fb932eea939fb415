import { FIGURE_FLOATS } from "../../packs/mod.ts";
import type { PassKind, RenderPass } from "../gpu/render_pass.ts";
import type { QualityProfile } from "../inputs/quality.ts";
import type { Lighting } from "../shading/light_uniforms.ts";
import { CutAtlas } from "./body/cut_atlas.ts";
import { FIGURE_DETAILS, OUTLINE_DETAIL } from "./body/sculpting.ts";
import { castIndexOf, makeCast } from "./cast/characters.ts";
import { wardrobeFloats } from "./cast/wardrobe_floats.ts";
import { FigureBatch, type FigureInstance } from "./figure_batch.ts";
import { type FigureRoll, MOST_LISTED } from "./figure_roll.ts";
import { FigureMoment } from "./motion/figure_moment.ts";
import { FigurePoser, POSE_FLOATS } from "./motion/figure_poser.ts";
import { STOCK_POSES, stockPoseOf, writeStockPoses } from "./motion/stock_poses.ts";
import { figureMaterials } from "./paint/figure_materials.ts";
import { FloatTable } from "./paint/float_table.ts";
import { leanWhole, type Troupe } from "./troupe.ts";

/** One who seems further off than this has a stock pose. */
const POSED_M = 12;
/** Other passes than the main one draw outlines, but for the figures within this, which have the next detail. */
const ASIDE_REACHES_M: Readonly<Partial<Record<PassKind, number>>> = {
  closeShadow: Infinity,
  monitor: 20,
};
const UNRANKED = 0xffff;

/** The engine's own people. The nearest are posed one by one, and the rest share stock poses. */
export class OwnTroupe implements Troupe {
  /** From the finest detail that the quality has. */
  readonly batches: readonly FigureBatch[];
  readonly #counts: QualityProfile["figureCounts"];
  readonly #reachesM: QualityProfile["figureReachesM"];
  readonly #cast = makeCast();
  readonly #poser = new FigurePoser();
  readonly #moment = new FigureMoment();
  readonly #tables: readonly FloatTable[];
  readonly #poses: FloatTable;
  /** For each of the roll, how many in view are nearer. */
  readonly #ranks = new Uint16Array(MOST_LISTED);
  /** So many of the nearest have poses of their own. */
  #posed = 0;

  constructor(lighting: Lighting, { figureCounts, figureReachesM }: QualityProfile) {
    const atlas = new CutAtlas(
      FIGURE_DETAILS.filter((detail) => detail > 0 || figureCounts[0] > 0),
    );
    const cuts = FloatTable.of(atlas.runs);
    const wardrobe = FloatTable.of([wardrobeFloats(this.#cast, atlas)]);
    this.#counts = figureCounts;
    this.#reachesM = figureReachesM;
    this.#poses = new FloatTable(POSE_FLOATS * (STOCK_POSES + figureCounts[1]));
    this.#tables = [cuts, wardrobe, this.#poses];
    writeStockPoses(this.#poses.floats);
    const materials = figureMaterials(lighting, {
      cutTable: { value: cuts.texture },
      wardrobeTable: { value: wardrobe.texture },
      poseTable: { value: this.#poses.texture },
    });
    this.batches = atlas.geometries.map((geometry) =>
      new FigureBatch([{ geometry, ...materials }])
    );
  }

  prepare(roll: FigureRoll, timeS: number): void {
    const { nearest } = roll;
    this.#posed = 0;
    this.#ranks.fill(UNRANKED);
    for (let rank = 0; rank < nearest.length; rank++) {
      const index = nearest[rank]!;
      this.#ranks[index] = rank;
      if (rank >= this.#counts[1] || roll.seemsM[index]! > POSED_M) continue;
      this.#posed++;
      const { crowd, first } = roll.crowdOf(index);
      const moment = this.#moment.read(crowd, FIGURE_FLOATS * (index - first), timeS);
      const character = this.#cast[castIndexOf(moment.seed, moment.isDriving)]!;
      this.#poser.write(moment, character, this.#poses.floats, POSE_FLOATS * (STOCK_POSES + rank));
    }
    this.#poses.resend(POSE_FLOATS * STOCK_POSES, POSE_FLOATS * (STOCK_POSES + this.#posed));
  }

  add(
    pass: RenderPass,
    roll: FigureRoll,
    index: number,
    moment: FigureMoment,
    figure: FigureInstance,
  ): void {
    const castIndex = castIndexOf(moment.seed, moment.isDriving);
    const character = this.#cast[castIndex]!;
    const rank = this.#ranks[index]!;
    const isPosed = rank < this.#posed;
    if (isPosed) figure.leanRight = figure.leanBack = 0;
    else leanWhole(moment, figure);
    figure.size = character.size;
    figure.stance.set(
      castIndex,
      isPosed ? STOCK_POSES + rank : stockPoseOf(moment, character),
      0,
      0,
    );
    const isClose = roll.awaysM[index]! < (ASIDE_REACHES_M[pass.kind] ?? 0);
    const detail = pass.kind === "main"
      ? this.#detailOf(rank, roll.seemsM[index]!)
      : OUTLINE_DETAIL - Number(isClose);
    this.batches.at(detail - FIGURE_DETAILS.length)!.add(figure);
  }

  reset(): void {
    this.#poses.reset();
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
    for (const { texture } of this.#tables) texture.dispose();
  }

  #detailOf(rank: number, seemsM: number): number {
    let detail = 0;
    while (
      detail < this.#reachesM.length &&
      (rank >= this.#counts[detail]! || seemsM > this.#reachesM[detail]!)
    ) {
      detail++;
    }
    return detail;
  }
}
