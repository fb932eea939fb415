/**
 * Carries a series of values between threads as what changed in each. The browser is slow to clone many
 * small objects, and from one frame to the next little changes but numbers.
 */

export interface Difference {
  /** A step for each part of the last value, depth first. */
  readonly steps: Float64Array<ArrayBuffer>;
  /** The parts that are sent whole, in the order of their steps. */
  readonly wholes: readonly unknown[];
}

/** `NUMBER` is followed by the number, and `WITHIN` by a step for each item or field. */
const SAME = 0;
const NUMBER = 1;
const WHOLE = 2;
const WITHIN = 3;

type Fields = Record<string, unknown>;

/** The writer's own copy of an array, or of an object with these keys. The original may be changed in place. */
class Mirror {
  readonly keys: readonly string[] | undefined;
  readonly parts: unknown[];
  /** The original, if that is frozen, which promises that nothing in it will change. */
  frozen: unknown;

  constructor(value: unknown[] | Fields) {
    this.keys = Array.isArray(value) ? undefined : Object.keys(value);
    this.parts = Array.from(Array.isArray(value) ? value : Object.values(value), mirrorOf);
  }

  /** The parts of `value`, if it has this shape. */
  partsOf(value: unknown): readonly unknown[] | undefined {
    const { keys, parts } = this;
    if (!keys) return Array.isArray(value) && value.length === parts.length ? value : undefined;
    if (!isPlainObject(value)) return undefined;
    let count = 0;
    for (const key in value) if (key !== keys[count++]) return undefined;
    return count === keys.length ? Object.values(value) : undefined;
  }
}

/** Stands for a map, a typed array or the like, which is sent whole every time. An array must have no holes. */
const OPAQUE = Symbol();

function isPlainObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null &&
    Object.getPrototypeOf(value) === Object.prototype;
}

function mirrorOf(value: unknown): unknown {
  if (Array.isArray(value) || isPlainObject(value)) return new Mirror(value);
  return typeof value === "object" && value !== null ? OPAQUE : value;
}

export class DifferenceWriter<Value> {
  readonly #last: unknown[] = [OPAQUE];
  #steps = new Float64Array(1024);
  #count = 0;
  #wholes: unknown[] = [];

  /** It must be posted before `value` is changed. */
  write(value: Value): Difference {
    this.#count = 0;
    this.#wholes = [];
    this.#writeParts(this.#last, [value]);
    return { steps: this.#steps.slice(0, this.#count), wholes: this.#wholes };
  }

  /** Brings `known` up to date, and says whether any had changed. */
  #writeParts(known: unknown[], parts: readonly unknown[]): boolean {
    let hasChanged = false;
    for (let index = 0; index < known.length; index++) {
      const was = known[index], part = parts[index], start = this.#count;
      if (was instanceof Mirror && was.frozen === part && part !== undefined) {
        this.#add(SAME);
        continue;
      }
      const inner = was instanceof Mirror ? was.partsOf(part) : undefined;
      if (inner) {
        (was as Mirror).frozen = Object.isFrozen(part) ? part : undefined;
        this.#add(WITHIN);
        if (!this.#writeParts((was as Mirror).parts, inner)) this.#count = start;
      } else if (!Object.is(was, part)) {
        known[index] = mirrorOf(part);
        this.#add(typeof part === "number" ? NUMBER : WHOLE);
        if (typeof part === "number") this.#add(part);
        else this.#wholes.push(part);
      }
      if (this.#count === start) this.#add(SAME);
      else hasChanged = true;
    }
    return hasChanged;
  }

  #add(step: number): void {
    if (this.#count === this.#steps.length) {
      const longer = new Float64Array(2 * this.#count);
      longer.set(this.#steps);
      this.#steps = longer;
    }
    this.#steps[this.#count++] = step;
  }
}

/** It must be given every difference of one writer, in order. A value shares what is unchanged with the one before. */
export class DifferenceReader<Value> {
  #last: unknown;

  read({ steps, wholes }: Difference): Value {
    let at = 0, whole = 0;
    const next = (was: unknown): unknown => {
      const step = steps[at++];
      if (step === SAME) return was;
      if (step === NUMBER) return steps[at++];
      if (step === WHOLE) return wholes[whole++];
      if (Array.isArray(was)) return was.map(next);
      const fields = { ...was as Fields };
      for (const key in fields) {
        if (steps[at] === SAME) at++;
        else fields[key] = next(fields[key]);
      }
      return fields;
    };
    return (this.#last = next(this.#last)) as Value;
  }
}
