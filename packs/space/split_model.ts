/** Parts a model that is not on a train into what is built once, and the *movers* that follow the variables of its place. */
import { compileExpression } from "../expression/expression.ts";
import { compileTemplate } from "../expression/template.ts";
import { isKnownInPlace } from "../expression/variables.ts";
import { type Leaf, type Model, modelOf } from "../world/model.ts";
import { ANIMATION_CHANNELS } from "../world/part_animation.ts";

type Part = Leaf | Model;

/** Has a function of a part work each out once, since one part may be in any number of models. */
function remembered<Value>(compute: (part: Part) => Value): (part: Part) => Value {
  const known = new WeakMap<Part, Value>();
  return (part) => {
    if (!known.has(part)) known.set(part, compute(part));
    return known.get(part) as Value;
  };
}

function ownVariables(part: Part): readonly { readonly name: string }[] {
  if (part.kind === "model") {
    return ANIMATION_CHANNELS.flatMap((channel) => part.live?.[channel] ?? [])
      .concat(part.live?.states?.map(({ value }) => value) ?? [])
      .flatMap((text) => compileExpression(text).variables);
  }
  if (part.kind === "mesh") return part.progress ? compileExpression(part.progress).variables : [];
  return isReadout(part) ? compileTemplate(part.face.text).variables : [];
}

function isReadout(part: Part): part is Leaf & { face: { kind: "readout"; text: string } } {
  return part.kind === "shape" && part.face?.kind === "readout";
}

/** Whose variables it reads, with all that it holds. One of a train's outweighs any number of a place's. */
const readsOf = remembered((part): "none" | "place" | "train" => {
  const reads = [
    ...ownVariables(part).map(({ name }) => isKnownInPlace(name) ? "place" : "train"),
    ...part.kind === "model" ? part.parts.map(readsOf) : [],
  ];
  if (reads.includes("train")) return "train";
  return reads.includes("place") || isReadout(part) ? "place" : "none";
});

/** Whether it goes as one: a shape, or a `<part>` with all that it holds. */
function isWhole(part: Part): boolean {
  return part.kind !== "model" || part.live !== undefined;
}

/** What reads a train's variables is a vehicle that stands about as scenery, and stays at rest. */
export function isMover(part: Part): boolean {
  return isWhole(part) && readsOf(part) === "place";
}

export const hasMovers: (part: Part) => boolean = remembered((part) =>
  part.kind === "model" && !part.live ? part.parts.some(hasMovers) : isMover(part)
);

function withParts(model: Model, parts: readonly (Part | undefined)[]): Model | undefined {
  const kept = parts.filter((part) => part !== undefined);
  return kept.length > 0 ? modelOf(kept, model) : undefined;
}

const lampsOf: (part: Part) => Part | undefined = remembered((part) => {
  if (part.kind === "model") return withParts(part, part.parts.map(lampsOf));
  return part.kind === "lamp" ? part : undefined;
});

const stillOf: (part: Part) => Part | undefined = remembered((part) => {
  if (!hasMovers(part)) return part;
  return part.kind === "model" && !part.live
    ? withParts(part, part.parts.map(stillOf))
    : lampsOf(part);
});

const NOTHING = modelOf([]);

/** It keeps their lamps, whose light is baked where they rest. */
export function withoutMovers(model: Model): Model {
  return stillOf(model) as Model | undefined ?? NOTHING;
}

/** How many `<part>`s it has, with every copy spelled out. */
export const countParts: (part: Part) => number = remembered((part) =>
  part.kind === "model"
    ? Number(part.live !== undefined) +
      part.copies * part.parts.reduce((sum, inner) => sum + countParts(inner), 0)
    : 0
);
