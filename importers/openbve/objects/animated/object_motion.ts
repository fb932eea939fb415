/** How an `[Object]` moves: it is scaled, turned about its X, Y and Z directions in turn, and then shifted. */
import { addScaled, length, normalise, type Vector } from "../../../../geometry/mod.ts";
import { type Attributes, tag } from "../../../writing/xml.ts";
import { type Formula, infix, textOf } from "../functions/formula.ts";
import { DEGREES_PER_RADIAN } from "../functions/operations.ts";
import type { AnimatedSection } from "./animated_sections.ts";
import type { SectionFunctions } from "./section_functions.ts";
import { numbersTag, positionTag } from "./transform_tags.ts";

/** A `<part>`, or a `<model>` if it has no attributes. Each holds the next. */
export interface MotionLayer {
  readonly attributes: Attributes;
  readonly transform: readonly string[];
}

const AXES = ["x", "y", "z"] as const;
const USUAL_DIRECTIONS: readonly Vector[] = [[1, 0, 0], [0, 1, 0], [0, 0, -1]];
const TURNS = ["pitch", "yaw", "roll"] as const;
const LONGEST_SMOOTH_S = 60;
const LEAST_DAMPING = 0.01;
/** Less than this has no volume, and cannot be undone. */
const LEAST_SCALE = 0.001;

/** The sum of some formulas, each along its own direction, for each of `names`. */
export function alongDirections(
  names: readonly string[],
  moves: readonly { readonly formula: Formula; readonly direction: readonly number[] }[],
): Attributes {
  const sums = names.map((name, axis) => {
    const terms = moves.map(({ formula, direction }) => infix(formula, "*", direction[axis]!));
    return [name, terms.reduce((sum, term) => infix(sum, "+", term), 0)] as const;
  });
  return Object.fromEntries(
    sums.filter(([, sum]) => sum !== 0).map(([name, sum]) => [name, textOf(sum)]),
  );
}

function translation(section: AnimatedSection, functions: SectionFunctions): MotionLayer {
  let position = section.vector("position");
  const moves = AXES.flatMap((axis, index) => {
    const formula = functions.formula(`translate${axis}`) ?? 0;
    const direction = section.vector(`translate${axis}direction`, USUAL_DIRECTIONS[index]);
    if (typeof formula !== "number") return [{ formula, direction }];
    position = addScaled(position, direction, formula);
    return [];
  });
  return { attributes: alongDirections(AXES, moves), transform: positionTag(position) };
}

/** A spring's natural frequency and its damping ratio. */
function springOf(section: AnimatedSection, key: string): Attributes {
  const frequency = section.number(key, 0) ?? 0;
  if (frequency <= 0) return {};
  return {
    smooth: textOf(Number(Math.min(1 / frequency, LONGEST_SMOOTH_S).toFixed(4))),
    damping: Math.min(100, Math.max(LEAST_DAMPING, section.number(key, 1) ?? 1)),
  };
}

function turned(angles: Readonly<Record<string, number>>): MotionLayer {
  return { attributes: {}, transform: numbersTag("rotation", angles) };
}

function rotation(
  section: AnimatedSection,
  functions: SectionFunctions,
  index: number,
): MotionLayer[] {
  const kind = `rotate${AXES[index]}`;
  const radians = functions.formula(kind) ?? 0;
  const axis = normalise(section.vector(`${kind}direction`, USUAL_DIRECTIONS[index]));
  if (radians === 0 || length(axis) === 0) return [];
  // A mirror lies between OpenBVE's axes and ours, so a turn goes the other way.
  const turn = (name: string, sign: number): MotionLayer => {
    const degrees = infix(radians, "*", -sign * DEGREES_PER_RADIAN);
    return typeof degrees === "number" ? turned({ [name]: degrees % 360 }) : {
      attributes: { [name]: textOf(degrees), ...springOf(section, `${kind}damping`) },
      transform: [],
    };
  };
  const along = axis.findIndex((part) => Math.abs(part) === 1);
  if (along >= 0) return [turn(TURNS[along]!, axis[along]!)];
  const yaw = Math.atan2(axis[0], axis[2]) * DEGREES_PER_RADIAN;
  const pitch = -Math.asin(axis[1]) * DEGREES_PER_RADIAN;
  return [
    turned({ yaw, pitch }),
    turn("roll", 1),
    turned({ pitch: -pitch }),
    turned({ yaw: -yaw }),
  ];
}

function scaling(functions: SectionFunctions): MotionLayer {
  const attributes: Record<string, string> = {};
  const fixed: Record<string, number> = {};
  for (const axis of AXES) {
    const factor = functions.formula(`scale${axis}`) ?? 1;
    if (typeof factor === "number") {
      fixed[axis] = Math.abs(factor) < LEAST_SCALE ? LEAST_SCALE : factor;
    } else attributes[`scale-${axis}`] = textOf(factor);
  }
  return { attributes, transform: numbersTag("scale", fixed, 1) };
}

/** From the outermost, which is always there. */
export function motionLayers(section: AnimatedSection, functions: SectionFunctions): MotionLayer[] {
  const outermost = translation(section, functions);
  const turns = [0, 1, 2].map((index) => rotation(section, functions, index)).reverse().flat();
  const inner = [...turns, scaling(functions)].filter(({ attributes, transform }) =>
    Object.keys(attributes).length + transform.length > 0
  );
  // A part turns or stretches before it shifts, so one does both, unless its spring would slow the shift.
  const [next] = inner;
  const isShifting = Object.keys(outermost.attributes).length > 0;
  if (!next || next.transform.length > 0 || (isShifting && next.attributes.smooth)) {
    return [outermost, ...inner];
  }
  return [
    { ...outermost, attributes: { ...outermost.attributes, ...next.attributes } },
    ...inner.slice(1),
  ];
}

/** `states` go in the outermost layer, where all can read them. */
export function withinLayers(
  layers: readonly MotionLayer[],
  states: readonly string[],
  content: readonly string[],
): string[] {
  return layers.reduceRight<string[]>((inside, { attributes, transform }, depth) => {
    const own = depth === 0 ? states : [];
    const isPart = own.length > 0 || Object.values(attributes).some((value) => value !== undefined);
    if (!isPart && transform.length === 0) return inside;
    return [tag(isPart ? "part" : "model", attributes, [...transform, ...own, ...inside])];
  }, [...content]);
}
