import { Euler, Matrix4, Vector3 } from "three";
import { IDENTITY, RADIANS_PER_DEGREE, type Transform, vectorAt } from "../../geometry/mod.ts";
import { ANIMATION_CHANNELS, type VariableReader } from "../../packs/mod.ts";
import { PartStates } from "./part_states.ts";
import type { Joint } from "./rig.ts";
import { swingSpring } from "./swing_spring.ts";

/** Three rows of its matrix; then its glow, its own light or −1 if it is outdoors, and its textures' shift. */
export const JOINT_FLOATS = 16;

const CHANNELS = ANIMATION_CHANNELS.length;
const SHOW = ANIMATION_CHANNELS.indexOf("show");
const GLOW = ANIMATION_CHANNELS.indexOf("glow");
const INSIDE = ANIMATION_CHANNELS.indexOf("inside");
/** The first of three, and of two. */
const SCALE = ANIMATION_CHANNELS.indexOf("scaleX");
const SHIFT = ANIMATION_CHANNELS.indexOf("u");
const AT_REST = ANIMATION_CHANNELS.map((name) => Number(/^(show|glow|scale)/.test(name)));
/** The share of their own light that is left indoors when the lamps are out. */
const UNLIT_SHARE = 0.15;
const SETTLED = 1e-4;
const size = new Vector3();
const motion = new Matrix4();
const rested = new Vector3();
const moved = new Vector3();
const turn = new Euler(0, 0, 0, "YXZ");

/** Where each joint of one instance of a model has got to. A joint is worked out again only when it, or one that holds it, changes. */
export class Pose {
  readonly floats: Float32Array;
  readonly #joints: readonly Joint[];
  readonly #values: Float64Array;
  /** How far each value of a spring moves in its `smooth`. */
  readonly #speeds: Float64Array;
  readonly #states: readonly (PartStates | undefined)[];
  /** What each joint read in this frame, which those within it read too. */
  readonly #readers: VariableReader[] = [];
  /** From where each joint's shapes are at rest to where they are now. */
  readonly #matrices: readonly Matrix4[];
  readonly #hasChanged: Uint8Array;
  #strayM: number | undefined;

  constructor(joints: readonly Joint[]) {
    this.#joints = joints;
    this.floats = new Float32Array(joints.length * JOINT_FLOATS);
    this.#values = new Float64Array(joints.length * CHANNELS).fill(NaN);
    this.#speeds = new Float64Array(joints.length * CHANNELS);
    this.#states = joints.map(({ states }) =>
      states.length > 0 ? new PartStates(states) : undefined
    );
    this.#matrices = joints.map(() => new Matrix4());
    this.#hasChanged = new Uint8Array(joints.length);
  }

  /** No shape is further than this from where it rests. */
  get strayM(): number {
    return this.#strayM ??= this.#joints.reduce((most, { corners }, index) => {
      const matrix = this.#matrices[index]!;
      const isHidden = matrix.getMaxScaleOnAxis() === 0;
      for (let at = 0; !isHidden && at < corners.length; at += 3) {
        rested.fromArray(corners, at);
        most = Math.max(most, moved.copy(rested).applyMatrix4(matrix).distanceTo(rested));
      }
      return most;
    }, 0);
  }

  /** Each branch may have variables of its own. After `Infinity` all have settled. While it `isDark`, no part glows. */
  update(readerOf: (branch: number) => VariableReader, elapsedS: number, isDark = false): void {
    this.#joints.forEach(({ channels, live, parent, branch }, index) => {
      const outer = this.#readers[parent - 1] ?? readerOf(branch);
      const states = this.#states[index];
      states?.advance(outer, elapsedS);
      const read = this.#readers[index] = states?.read ?? outer;
      const isSpring = live.damping !== undefined && live.smoothS > 0;
      const kept = live.smoothS > 0 ? Math.exp(-elapsedS / live.smoothS) : 0;
      let hasChanged = parent > 0 && this.#hasChanged[parent - 1] === 1;
      for (let channel = 0, at = index * CHANNELS; channel < CHANNELS; channel++, at++) {
        const was = this.#values[at]!;
        let wanted = channels[channel]?.(read) ?? AT_REST[channel]!;
        if (isDark && channel === GLOW) wanted = 0;
        else if (isDark && channel === INSIDE) wanted *= UNLIT_SHARE;
        if (wanted === was && this.#speeds[at] === 0) continue;
        const left = channel === SHOW || channel >= SHIFT
          ? 0
          : isSpring
          ? this.#swing(at, was - wanted, elapsedS / live.smoothS, live.damping!)
          : (was - wanted) * kept;
        const isMoving = Math.abs(left) + Math.abs(this.#speeds[at]!) > SETTLED;
        this.#values[at] = isMoving ? wanted + left : wanted;
        if (!isMoving) this.#speeds[at] = 0;
        hasChanged = true;
      }
      this.#hasChanged[index] = Number(hasChanged);
      if (hasChanged) this.#place(index);
    });
  }

  /** Nothing while it is hidden. */
  transformOf(joint: number): Transform | undefined {
    if (joint === 0) return IDENTITY;
    const { elements } = this.#matrices[joint - 1]!;
    const [x, y, z, origin] = [0, 4, 8, 12].map((start) => vectorAt(elements.slice(start), 0));
    return x!.every((part) => part === 0) ? undefined : { x: x!, y: y!, z: z!, origin: origin! };
  }

  /** How far a spring is from where it pulls to, after `time` in units of its `smooth`. */
  #swing(at: number, offset: number, time: number, damping: number): number {
    const swung = swingSpring({ offset, speed: this.#speeds[at]! }, time, damping);
    this.#speeds[at] = swung.speed;
    return swung.offset;
  }

  #place(index: number): void {
    const { parent, rest, fromRest, channels } = this.#joints[index]!;
    const value = (channel: number): number => this.#values[index * CHANNELS + channel]!;
    const matrix = this.#matrices[index]!;
    this.#strayM = undefined;
    turn.set(
      value(4) * RADIANS_PER_DEGREE,
      value(3) * RADIANS_PER_DEGREE,
      value(5) * RADIANS_PER_DEGREE,
    );
    size.set(value(SCALE), value(SCALE + 1), value(SCALE + 2));
    if (value(SHOW) === 0) motion.makeScale(0, 0, 0);
    else motion.makeRotationFromEuler(turn).scale(size).setPosition(value(0), value(1), value(2));
    matrix.multiplyMatrices(rest, motion).multiply(fromRest);
    if (parent > 0) matrix.premultiply(this.#matrices[parent - 1]!);

    const floats = this.floats;
    const at = index * JOINT_FLOATS;
    const parentAt = (parent - 1) * JOINT_FLOATS;
    motion.copy(matrix).transpose().toArray(floats, at);
    floats[at + 12] = Math.max(0, value(GLOW)) * (floats[parentAt + 12] ?? 1);
    floats[at + 13] = channels[INSIDE] ? Math.max(0, value(INSIDE)) : floats[parentAt + 13] ?? -1;
    floats[at + 14] = value(SHIFT) + (floats[parentAt + 14] ?? 0);
    floats[at + 15] = value(SHIFT + 1) + (floats[parentAt + 15] ?? 0);
  }
}
