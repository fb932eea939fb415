/**
 * A figure is one cut of each part, or none. All the cuts of a part have the same triangles, so one
 * geometry draws every figure, and its vertex shader fetches the vertices of the cuts that each wears.
 */
import { BAGS, buildBag, buildPhone } from "./belongings.ts";
import { buildHair, buildTail, HAIR_CUTS, TAILS } from "./hair.ts";
import { buildHands } from "./hands.ts";
import { buildHead, FACES } from "./head.ts";
import { buildGlasses, buildHat, GLASSES, HATS } from "./headwear.ts";
import { buildLegs, buildShoes, buildSkirt, LEGS, SHOES, SKIRTS } from "./legs.ts";
import { buildCollar, buildScarfEnds, COLLARS, SCARF_ENDS } from "./neckwear.ts";
import { PartMesh } from "./part_mesh.ts";
import { outlineHead, outlineLegs, outlineTop } from "./outlines.ts";
import { type FigureDetail, OUTLINE_DETAIL } from "./sculpting.ts";
import type { Physique } from "./skeleton.ts";
import { buildTop, TOPS } from "./top.ts";

export interface FigurePart<Name extends string = string> {
  readonly cuts: readonly Name[];
  /** Its shape follows the physique. */
  readonly isFitted: boolean;
  meshOf(cut: Name, physique: Physique, detail: number): PartMesh;
}

function part<Name extends string, Cut>(
  cuts: Readonly<Record<Name, Cut>>,
  build: (mesh: PartMesh, cut: NoInfer<Cut>, physique: Physique, detail: FigureDetail) => void,
  isFitted: boolean,
  outline?: (mesh: PartMesh, cut: NoInfer<Cut>, physique: Physique) => void,
): FigurePart<Name> {
  return {
    cuts: Object.keys(cuts) as Name[],
    isFitted,
    meshOf(cut, physique, detail): PartMesh {
      const mesh = new PartMesh();
      if (detail === OUTLINE_DETAIL) outline?.(mesh, cuts[cut], physique);
      else build(mesh, cuts[cut], physique, detail as FigureDetail);
      return mesh;
    },
  };
}

export const FIGURE_PARTS = {
  head: part(FACES, buildHead, true, outlineHead),
  hair: part(HAIR_CUTS, buildHair, false),
  tail: part(TAILS, buildTail, false),
  hat: part(HATS, buildHat, false),
  glasses: part(GLASSES, buildGlasses, false),
  top: part(TOPS, buildTop, true, outlineTop),
  collar: part(COLLARS, buildCollar, true),
  scarfEnds: part(SCARF_ENDS, buildScarfEnds, true),
  hands: part({ bare: {} }, buildHands, true),
  legs: part(LEGS, buildLegs, true, outlineLegs),
  skirt: part(SKIRTS, buildSkirt, true),
  shoes: part(SHOES, buildShoes, false),
  bag: part(BAGS, buildBag, true),
  phone: part({ plain: {} }, buildPhone, true),
} as const;

export type FigurePartName = keyof typeof FIGURE_PARTS;
export const PART_NAMES = Object.keys(FIGURE_PARTS) as FigurePartName[];
