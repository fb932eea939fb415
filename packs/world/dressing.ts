/** *Dressing* is detail that is only for show. It is not solid, and the lowest quality leaves it out. */
import { type Leaf, type Model, modelOf } from "./model.ts";

type Part = Leaf | Model;

/** At medium quality, a thing is left out where it looks smaller than this. */
const MEDIUM_DETAIL_RAD = 0.006;

/** The size that a thing would have, to be drawn from so far off. */
export function dressingSizeM(dressingM: number): number {
  return dressingM * MEDIUM_DETAIL_RAD;
}

/** The same as dressing, but for its lamps. What is dressing already is drawn no further off than it was. */
export function asDressing(model: Model, dressingM: number): Model {
  const known = new Map<Part, Part>();
  function dressed(part: Part): Part {
    if (part.kind === "lamp") return part;
    if (part.kind !== "model") {
      return { ...part, dressingM: Math.min(dressingM, part.dressingM ?? Infinity) };
    }
    if (!known.has(part)) known.set(part, { ...part, parts: part.parts.map(dressed) });
    return known.get(part)!;
  }
  return dressed(model) as Model;
}

const bare = new WeakMap<Model, Model>();

export function withoutDressing(model: Model): Model {
  if (!bare.has(model)) {
    const parts = model.parts.filter((part) => part.kind === "model" || !part.dressingM)
      .map((part) => part.kind === "model" ? withoutDressing(part) : part);
    const isSame = model.parts.every((part, index) => part === parts[index]);
    const kept = parts.filter((part) => part.kind !== "model" || part.parts.length > 0);
    bare.set(model, isSame ? model : { ...modelOf(kept, model), live: model.live });
  }
  return bare.get(model)!;
}
