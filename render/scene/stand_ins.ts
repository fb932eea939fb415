/**
 * A *stand-in* is a cheap likeness of a car or a bogie whose train is shut down, so that a depot can show
 * a whole fleet. It has no saloon, no small shapes and no moving parts, and its windows and lamps are dark.
 */

import {
  type Bounds,
  boundsCentre,
  emptyBounds,
  growBounds,
  IDENTITY,
  multiply,
  scale,
  shapeTriangles,
  subtract,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import {
  forEachLeaf,
  type Leaf,
  type Material,
  type Model,
  modelOf,
  type ShapePart,
} from "../../packs/mod.ts";
import { apparentSizeM } from "../batching/batcher.ts";

/** A car that is nearer than this is drawn as it is. */
export const STAND_IN_FROM_M = 16;
/** From the nearest: how far off each level serves, the smallest shape that it keeps, and the largest that it squares off. */
const LEVELS = [
  { fromM: STAND_IN_FROM_M, leastM: 0.2, squaredM: 0 },
  { fromM: 36, leastM: 0.5, squaredM: 1.6 },
] as const;
/** A shape with more triangles than this is worth squaring off. */
const FEW_TRIANGLES = 40;
/** The edges of a box as thin as this are not missed. */
const THIN_M = 0.05;

type Level = (typeof LEVELS)[number];

const made = new WeakMap<Model, readonly Model[]>();

/** A mesh file cannot be taken apart, and what a part hides at rest is not known. */
function isMadeOfShapes(part: Leaf | Model): boolean {
  if (part.kind !== "model") return part.kind !== "mesh";
  return part.live?.inside !== undefined ||
    (part.live?.show === undefined && part.parts.every(isMadeOfShapes));
}

function outsideOf(model: Model): Model {
  const parts = model.parts.flatMap((part): Leaf | Model | [] =>
    part.kind !== "model" ? part : part.live?.inside === undefined ? outsideOf(part) : []
  );
  return { ...model, parts };
}

function isSeenThrough(material: Material | undefined): boolean {
  return (material?.transparency.value ?? 0) > 0;
}

/** Only a material that the model has already is sure to be on the graphics card. */
function darkestOf(shapes: readonly ShapePart[]): Material | undefined {
  const lightness = ({ diffuse }: Material): number => Math.max(...diffuse.value);
  return shapes.flatMap(({ material }) => material ?? [])
    .filter((material) => !material.emissive && !isSeenThrough(material))
    .sort((a, b) => lightness(a) - lightness(b))[0];
}

function boxAround(part: ShapePart, bounds: Bounds): ShapePart {
  return {
    ...part,
    shape: { kind: "box", sizeM: subtract(bounds.max, bounds.min), roundingM: 0 },
    transform: multiply(part.transform, translation(boundsCentre(bounds))),
  };
}

/** The two broad faces of a thin box. */
function facesOf(part: ShapePart, sizeM: Vector, thin: number): ShapePart[] {
  const axes = [IDENTITY.x, IDENTITY.y, IDENTITY.z];
  const across = (thin + 2) % 3;
  const along = (thin + 1) % 3;
  return [1, -1].map((side) => ({
    ...part,
    shape: { kind: "plane", widthM: sizeM[across]!, heightM: sizeM[along]! },
    transform: multiply(part.transform, {
      x: scale(axes[across]!, side),
      y: scale(axes[thin]!, side),
      z: axes[along]!,
      origin: scale(axes[thin]!, (side * sizeM[thin]!) / 2),
    }),
  }));
}

function coarsened(part: ShapePart, { leastM, squaredM }: Level): ShapePart | ShapePart[] {
  const { positions, indices } = shapeTriangles(part.shape);
  const bounds = emptyBounds();
  growBounds(bounds, positions, IDENTITY);
  const sizeM = apparentSizeM(subtract(bounds.max, bounds.min), part.transform);
  if (sizeM < leastM) return [];
  const { shape } = part;
  if (shape.kind === "box" && Math.min(...shape.sizeM) <= THIN_M) {
    return facesOf(part, shape.sizeM, shape.sizeM.indexOf(Math.min(...shape.sizeM)));
  }
  const isRoundedBox = shape.kind === "box" && squaredM > 0;
  const isDear = indices.length > 3 * FEW_TRIANGLES && (sizeM < squaredM || isRoundedBox);
  return isDear ? boxAround(part, bounds) : part;
}

function makeStandIns(model: Model): Model[] {
  const shapes: ShapePart[] = [];
  forEachLeaf(outsideOf(model), IDENTITY, (leaf, transform, material) => {
    if (leaf.kind === "shape" && !leaf.face) shapes.push({ ...leaf, transform, material });
  });
  const dark = darkestOf(shapes);
  const unlit = shapes.map((part) => {
    const { emissive } = part.material ?? {};
    const isLamp = emissive !== undefined && emissive.texture === undefined;
    return isLamp || isSeenThrough(part.material) ? { ...part, material: dark } : part;
  });
  return LEVELS.map((level) => modelOf(unlit.flatMap((part) => coarsened(part, level))));
}

/** From the nearest level; none if the model cannot have any. */
export function standInsOf(model: Model): readonly Model[] {
  if (!made.has(model)) made.set(model, isMadeOfShapes(model) ? makeStandIns(model) : []);
  return made.get(model)!;
}

/** Nothing, if the model itself is to be drawn from so near. */
export function standInAt(model: Model, awayM: number): Model | undefined {
  return standInsOf(model)[LEVELS.findLastIndex(({ fromM }) => awayM >= fromM)];
}
