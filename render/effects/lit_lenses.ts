import {
  add,
  addScaled,
  type Bounds,
  boundsAround,
  BoundsTree,
  distance,
  dot,
  IDENTITY,
  multiply,
  normalise,
  ORIGIN,
  scale,
  subtract,
  type Transform,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import {
  asNumber,
  type Colour,
  compileExpression,
  type Expression,
  isLampLit,
  type Meaning,
  type Signal,
  type SignalDisplay,
  signalFrame,
  type SignalLamp,
  signalTypeOf,
  signalVariable,
  type World,
} from "../../packs/mod.ts";
import { callingOnLamps } from "../track/calling_on_lamps.ts";

/** A lamp that is lit. Each frame takes a shape of width 1, facing +z, to the world. */
export interface LitLens {
  readonly colour: Colour;
  readonly lens: Transform;
  readonly glow: Transform;
}

interface PlacedSignal {
  readonly index: number;
  readonly signal: Signal;
  readonly frame: Transform;
  readonly bounds: Bounds;
}

/**
 * The one lamp of a signal with no type stands as a semaphore's arm would: level, slanting or upright.
 * So its aspect can be read without its colour.
 */
const SHAPES: Readonly<Record<Meaning, Transform>> = {
  danger: { ...IDENTITY, x: [1.45, 0, 0], y: [0, 0.6, 0] },
  caution: { ...IDENTITY, x: [1.03, 1.03, 0], y: [-0.42, 0.42, 0] },
  clear: { ...IDENTITY, x: [0.6, 0, 0], y: [0, 1.45, 0] },
};
/** A glow is as wide as this many of its lens's radii. */
const GLOW_RADII = 10;
/** Where several lamps are lit, each glows less, so that they stay apart. */
const CROWDED_GLOW_RADII = 8;
/** From further off than this, a signal's lights look no smaller and no closer together, so that they still read. */
const SHRINKS_TO_M = 68;
/** A glow is drawn this far from its lens towards the eye, clear of the hood. */
const GLOW_AHEAD_M = 0.3;

const rules = new WeakMap<SignalLamp, Expression>();

/** Its type's, and then the engine's for calling on while those are lit. */
function lampsOf(signal: Signal, { isCallingOn }: SignalDisplay): readonly SignalLamp[] {
  const type = signalTypeOf(signal);
  return isCallingOn ? [...type.look.lamps, ...callingOnLamps(type)] : type.look.lamps;
}

/** The indexes of those that its aspect lights, or their own rules do. */
function litLamps(signal: Signal, display: SignalDisplay, timeS: number): number[] {
  const { aspects } = signalTypeOf(signal);
  const read = (name: string): number =>
    asNumber(signalVariable(signal, display, timeS, name) ?? 0);
  return lampsOf(signal, display).flatMap((lamp, index) => {
    if (isLampLit(aspects[display.aspect]!, index, timeS)) return index;
    if (lamp.when === undefined) return [];
    if (!rules.has(lamp)) rules.set(lamp, compileExpression(lamp.when));
    return rules.get(lamp)!.evaluate(read) === 0 ? [] : index;
  });
}

function sized(centre: Vector, widthM: number): Transform {
  return { ...translation(centre), x: [widthM, 0, 0], y: [0, widthM, 0] };
}

/** Finds the lit lamps of the signals near the camera. */
export class LitLenses {
  readonly #signals: BoundsTree<PlacedSignal>;
  readonly #reachM: number;

  constructor({ track, signals }: Pick<World, "track" | "signals">, reachM: number) {
    this.#reachM = reachM;
    this.#signals = new BoundsTree(signals.map((signal, index) => {
      const frame = signalFrame(track, signal);
      return { index, signal, frame, bounds: boundsAround([frame.origin]) };
    }));
  }

  /** The nearest first. */
  near(eye: Vector, displays: readonly SignalDisplay[], timeS: number): LitLens[] {
    return this.#signals.near(eye, this.#reachM)
      .filter(({ index, frame }) =>
        displays[index] && dot(frame.z, subtract(eye, frame.origin)) > 0
      )
      .map((placed) => ({ ...placed, awayM: distance(placed.frame.origin, eye) }))
      .sort((a, b) => a.awayM - b.awayM)
      .flatMap(({ index, signal, frame, awayM }) => {
        const display = displays[index]!;
        const { aspects } = signalTypeOf(signal);
        const lamps = lampsOf(signal, display);
        const { means, look } = aspects[display.aspect]!;
        const lit = litLamps(signal, display, timeS);
        // One that flashes keeps its place while it is dark, so that the others stand still.
        const shown = [...new Set([...lit, ...look.flashing])].map((lamp) => lamps[lamp]!.position);
        const middle = scale(shown.reduce(add, ORIGIN), 1 / shown.length);
        const growth = Math.max(1, awayM / SHRINKS_TO_M);
        const shape = signal.type || display.isCallingOn ? IDENTITY : SHAPES[means];
        const radii = shown.length > 1 ? CROWDED_GLOW_RADII : GLOW_RADII;
        const placed = (centre: Vector, widthM: number): Transform =>
          multiply(frame, multiply(sized(centre, widthM), shape));
        return lit.map((lamp) => {
          const { colour, position, radiusM } = lamps[lamp]!;
          const [x, y] = addScaled(middle, subtract(position, middle), growth);
          const glow = placed([x, y, position[2]], radii * radiusM * growth);
          const toEye = normalise(subtract(eye, glow.origin));
          return {
            colour,
            lens: placed(position, 2 * radiusM),
            glow: { ...glow, origin: addScaled(glow.origin, toEye, GLOW_AHEAD_M) },
          };
        });
      });
  }
}
