/** Models and colliders are trees of recipes. A definition is one subtree, shared by all that use it. */
import {
  IDENTITY,
  isMirrored,
  multiply,
  scale,
  type Shape,
  type Transform,
  translation,
  type TreeRecipe,
  type Vector,
} from "../../geometry/mod.ts";
import type { SourceLocation } from "../diagnostics/problems.ts";
import type { Colour } from "../schema/declare.ts";
import type { PanelContent, PartAnimation } from "./part_animation.ts";
import type { Glass } from "./glass.ts";
import type { Material } from "./material.ts";

interface Part {
  readonly transform: Transform;
  /** If absent, that of the nearest model around it serves. */
  readonly material?: Material;
}

interface LeafPart extends Part {
  /** Present if it is dressing, which is only for show: how far off it is drawn. */
  readonly dressingM?: number;
}

export interface Tree extends TreeRecipe {
  readonly bark?: Material;
  readonly foliage?: Material;
}

export interface ShapePart extends LeafPart {
  readonly kind: "shape" | "billboard" | "sign";
  readonly shape: Shape;
  /** For a sign that gives its distance along the line: a material for each of `FIGURES`. */
  readonly figures?: readonly Material[];
  readonly face?: PanelContent;
  /** For a billboard: what it is drawn as from near by. */
  readonly tree?: Tree;
  /** Like a sign, it never reads mirrored. */
  readonly isReadable?: boolean;
}

export const FIGURES = "0123456789.";

export interface MeshPart extends LeafPart {
  readonly kind: "mesh";
  /** Absent when it could not be found. */
  readonly file?: string;
  /** Whether it plays an animation, if it has any: `clip`, or else its first. */
  readonly isAnimated: boolean;
  /** An expression for how far through that it is. */
  readonly progress?: string;
  readonly clip?: { readonly name: string; readonly place: SourceLocation };
}

export interface LampPart extends LeafPart {
  readonly kind: "lamp";
  readonly colour: Colour;
  readonly brightness: number;
  readonly rangeM: number;
  /** Along z; 0 for a point. */
  readonly lengthM: number;
  /** The whole width of a spot that shines along −y. */
  readonly coneRad?: number;
  /** The file of a picture that it projects. */
  readonly picture?: string;
}

export interface ParticlesPart extends LeafPart {
  readonly kind: "particles";
  readonly colour: Colour;
  readonly perSecond: number;
  readonly lifeS: number;
  readonly speedMps: number;
  /** The whole width of the spray, round +y. */
  readonly coneRad: number;
  readonly gravityMps2: number;
  readonly sizesM: readonly [first: number, last: number];
  readonly opacity: number;
  readonly glow: number;
  readonly when: "always" | "moving" | "power" | "braking" | "slip";
  readonly weather?: "dry" | "wet" | "icy";
}

export type Leaf = ShapePart | MeshPart | LampPart | ParticlesPart;

export interface Model extends Part {
  readonly kind: "model";
  readonly parts: readonly (Leaf | Model)[];
  readonly copies: number;
  /** From one copy to the next. */
  readonly step: Transform;
  /** With every use and copy spelled out; an empty model counts as one. */
  readonly leafCount: number;
  readonly depth: number;
  readonly live?: PartAnimation;
  readonly glass?: Glass;
}

export function modelOf(
  parts: readonly (Leaf | Model)[],
  { transform = IDENTITY, material, copies = 1, step = IDENTITY }: Partial<
    Pick<Model, "transform" | "material" | "copies" | "step">
  > = {},
): Model {
  let leaves = 0;
  let depth = 0;
  for (const part of parts) {
    leaves += part.kind === "model" ? part.leafCount : 1;
    if (part.kind === "model") depth = Math.max(depth, part.depth);
  }
  const leafCount = Math.max(1, Math.max(1, leaves) * copies);
  return { kind: "model", transform, material, parts, copies, step, leafCount, depth: depth + 1 };
}

/** For the few things that the engine draws when a pack gives no model. */
export function boxPart(
  sizeM: Vector,
  centre: Vector,
  material: Material,
  roundingM = 0,
): ShapePart {
  return {
    kind: "shape",
    shape: { kind: "box", sizeM, roundingM },
    transform: translation(centre),
    material,
  };
}

export type LeafVisitor = (
  leaf: Leaf,
  transform: Transform,
  material: Material | undefined,
) => void;

/** Visits every copy of every leaf, with its whole transform and the material in force. */
export function forEachLeaf(
  part: Leaf | Model,
  outer: Transform,
  visit: LeafVisitor,
  inherited?: Material,
): void {
  let transform = multiply(outer, part.transform);
  const material = part.material ?? inherited;
  if (part.kind !== "model") {
    const isReadable = part.kind === "sign" || (part.kind === "shape" && part.isReadable);
    const readsBackwards = isReadable && isMirrored(transform);
    visit(part, readsBackwards ? { ...transform, x: scale(transform.x, -1) } : transform, material);
    return;
  }
  for (let copy = 0; copy < part.copies; copy++) {
    for (const inner of part.parts) forEachLeaf(inner, transform, visit, material);
    transform = multiply(transform, part.step);
  }
}
