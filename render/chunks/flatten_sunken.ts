import { multiply, translation } from "../../geometry/mod.ts";
import type { Leaf, Model } from "../../packs/mod.ts";

/** A box below the rail tops that is no higher than this, as a sleeper is, shows little but its top. */
const LOW_M = 0.11;

const flattened = new WeakMap<Model, Model>();

function topOf(part: Leaf | Model): Leaf | Model {
  if (part.kind !== "shape" || part.shape.kind !== "box") return part;
  const [widthM, highM, longM] = part.shape.sizeM;
  const { origin, y } = part.transform;
  if (highM > LOW_M || origin[1] >= 0 || y[1] !== 1) return part;
  return {
    ...part,
    shape: { kind: "plane", widthM, heightM: longM },
    transform: multiply(part.transform, translation([0, highM / 2, 0])),
  };
}

/** A model that is laid along a rail, with only the tops of the low boxes that it holds itself. */
export function flattenSunken(model: Model): Model {
  if (!flattened.has(model)) flattened.set(model, { ...model, parts: model.parts.map(topOf) });
  return flattened.get(model)!;
}
