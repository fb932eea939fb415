/** The picture of one passenger. Nothing that a figure does goes back into the simulation. */
import {
  atan2,
  clamp,
  cos,
  distance,
  length,
  ORIGIN,
  sin,
  smoothStep,
  type Vector,
} from "../../geometry/mod.ts";
import { FIGURE_FIELDS, FIGURE_STATES, figurePaceMps, SEAT_STEP_M } from "../../packs/mod.ts";
import type { RidingPlace } from "./riding_places.ts";
import { type TrackMark, WalkedTrack } from "./walked_track.ts";

/** One side of a doorway: −1 is the car's left. */
export interface Door {
  readonly doorway: number;
  readonly side: number;
}

export type FigureState =
  | { readonly kind: "arriving" | "waiting"; readonly spot: number }
  | { readonly kind: "queuing"; readonly car: string; readonly door: Door }
  | { readonly kind: "boarding" | "alighting"; readonly door: Door }
  | { readonly kind: "settling" | "riding"; readonly place: number }
  | { readonly kind: "rising"; readonly doorway: number }
  | { readonly kind: "leaving" };

/** It turns towards the next point once it is this near one that is not the last. */
const CORNER_M = 0.4;
const TURN_PER_S = 6;
const GAIT_PER_S = 3;
/** Its gait is the length of its steps, as a share of a full one. It has the least of this to turn on the spot or to sidle. */
const SHUFFLE_GAIT = 0.3;
const SHUFFLE_M_PER_RAD = 0.6;
const SLOWING_M = 0.7;
const SIT_PER_S = 1.1;
/** How fast it takes hold or lets go, and begins or ends a chat. */
const HOLD_PER_S = 1.5;
/** It sits down once it faces this nearly the right way. */
const SQUARE_RAD = 0.15;

function towards(value: number, wanted: number, most: number): number {
  return value + clamp(wanted - value, -most, most);
}

function shortestRad(turnRad: number): number {
  return turnRad - 2 * Math.PI * Math.round(turnRad / (2 * Math.PI));
}

export class Figure {
  /** From 0 up to 1. It decides how the figure looks, and how fast it walks. */
  readonly seed: number;
  state: FigureState;
  x = 0;
  y = 0;
  z = 0;
  /** 0 faces −z. */
  yawRad = 0;
  /** The way to face once it has arrived; it stays as it is if absent. */
  restYawRad: number | undefined;
  /** The points still to be walked to, the next one last. */
  way: Vector[] = [];
  /** It does nothing for this long yet. */
  pauseS = 0;
  isSeated = false;
  /** Where it rides, or last rode. */
  place: RidingPlace | undefined;
  /** Whom it is talking to. */
  companion: Figure | undefined;
  /** How far it has stepped out of the player's way, if at all. */
  aside: Vector | undefined;
  /** Present while it walks. */
  track: WalkedTrack | undefined;
  #isSidling = false;
  #walkedM = 0;
  #gait = 0;
  #sat = 0;
  #held = 0;
  #chatting = 0;
  #chat = 0;
  #companionRad = 0;

  constructor(seed: number, state: FigureState, point: Vector) {
    this.seed = seed;
    this.state = state;
    this.#walkedM = 100 * seed;
    this.point = point;
  }

  get point(): Vector {
    return [this.x, this.y, this.z];
  }

  set point([x, y, z]: Vector) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.track = undefined;
  }

  get hasArrived(): boolean {
    return this.way.length === 0 && this.pauseS <= 0;
  }

  /** As if it had long been there. */
  settle(): void {
    this.yawRad = this.restYawRad ?? this.yawRad;
    this.#sat = Number(this.isSeated);
    this.#attend(1);
  }

  step(elapsedS: number): void {
    this.pauseS -= elapsedS;
    this.#attend(HOLD_PER_S * elapsedS);
    if (this.pauseS > 0 && this.#gait === 0) return;
    const isSquare =
      Math.abs(shortestRad((this.restYawRad ?? this.yawRad) - this.yawRad)) < SQUARE_RAD;
    this.#sat = towards(this.#sat, Number(this.isSeated && isSquare), SIT_PER_S * elapsedS);
    const isWalking = this.way.length > 0 && this.pauseS <= 0 && this.#sat === 0;
    const restingRad = this.way.length === 0 ? this.restYawRad : undefined;
    const isShuffling = this.#isSidling || (!isSquare && restingRad !== undefined);
    const wantedGait = isWalking ? this.#walkingGait : isShuffling ? SHUFFLE_GAIT : 0;
    if (wantedGait > 0) this.track ??= new WalkedTrack(Math.fround(this.#walkedM), this.#mark);
    this.#gait = towards(this.#gait, wantedGait, GAIT_PER_S * elapsedS);
    const headingRad = isWalking ? this.#walk(elapsedS) : restingRad;
    const turnRad = shortestRad((headingRad ?? this.yawRad) - this.yawRad) *
      Math.min(1, TURN_PER_S * elapsedS);
    this.yawRad += turnRad;
    if (!isWalking && isShuffling) this.#walkedM += SHUFFLE_M_PER_RAD * Math.abs(turnRad);
    if (this.#gait === 0) this.track = undefined;
    this.track?.extend(Math.fround(this.#walkedM), this.#mark);
  }

  stepAside(aside: Vector): void {
    const movedM = distance(aside, this.aside ?? ORIGIN);
    this.aside = length(aside) > 0 ? aside : undefined;
    this.#isSidling = this.aside !== undefined && movedM > 1e-3;
    if (this.hasArrived) this.#walkedM += movedM / SHUFFLE_GAIT;
  }

  write(floats: Float32Array, at: number): void {
    const sat = smoothStep(this.#sat);
    const backM = sat * SEAT_STEP_M;
    floats[at] = this.x + (this.aside?.[0] ?? 0) + (sat > 0 ? backM * sin(this.yawRad) : 0);
    floats[at + 1] = this.y;
    floats[at + 2] = this.z + (this.aside?.[2] ?? 0) + (sat > 0 ? backM * cos(this.yawRad) : 0);
    floats[at + FIGURE_FIELDS.yawRad] = this.yawRad;
    floats[at + FIGURE_FIELDS.walkedM] = this.#walkedM;
    floats[at + FIGURE_FIELDS.gait] = this.#gait;
    floats[at + FIGURE_FIELDS.sat] = sat;
    floats[at + FIGURE_FIELDS.seed] = this.seed;
    floats[at + FIGURE_FIELDS.state] = FIGURE_STATES.indexOf(this.state.kind);
    floats[at + FIGURE_FIELDS.seatM] = this.place?.heightM ?? 0;
    floats[at + FIGURE_FIELDS.chatting] = this.#chatting;
    floats[at + FIGURE_FIELDS.chat] = this.#chat;
    floats[at + FIGURE_FIELDS.companionRad] = this.#companionRad;
    const grip = this.place?.grip;
    if (!grip) return;
    floats[at + FIGURE_FIELDS.held] = this.#held;
    floats.set(grip.point, at + FIGURE_FIELDS.grip);
    floats[at + FIGURE_FIELDS.isGripLevel] = Number(grip.isLevel);
  }

  /** It takes shorter steps as it comes to where it will stop. */
  get #walkingGait(): number {
    const isPassing = this.state.kind === "leaving" || this.state.kind === "boarding" ||
      this.state.kind === "alighting";
    return isPassing ? 1 : clamp(distance(this.point, this.way[0]!) / SLOWING_M, SHUFFLE_GAIT, 1);
  }

  get #mark(): TrackMark {
    return [
      this.x + (this.aside?.[0] ?? 0),
      this.z + (this.aside?.[2] ?? 0),
      this.yawRad,
      this.#gait,
    ];
  }

  get #isAtRest(): boolean {
    return this.state.kind === "riding" || this.state.kind === "waiting";
  }

  /** Eases its hold and its chat in or out, by no more than `most`. */
  #attend(most: number): void {
    this.#held = towards(this.#held, Number(this.state.kind === "riding" && !this.aside), most);
    const other = this.companion;
    if (other && !(this.#isAtRest && other.#isAtRest)) this.companion = other.companion = undefined;
    this.#chatting = towards(this.#chatting, Number(this.companion !== undefined), most);
    if (!other) return;
    this.#chat = Math.sign(this.seed - other.seed) * (this.seed + other.seed);
    this.#companionRad = shortestRad(atan2(this.x - other.x, this.z - other.z) - this.yawRad);
  }

  /** Gives the way that it is going. */
  #walk(elapsedS: number): number | undefined {
    let leftM = elapsedS * figurePaceMps(this.seed) * this.#gait;
    let headingRad: number | undefined;
    while (leftM > 0 && this.way.length > 0) {
      const [x, y, z] = this.way.at(-1)!;
      const awayM = Math.sqrt((x - this.x) * (x - this.x) + (z - this.z) * (z - this.z));
      const toGoM = Math.max(0, awayM - (this.way.length > 1 ? CORNER_M : 0));
      const movedM = Math.min(leftM, toGoM);
      if (movedM > 0) {
        headingRad = atan2(this.x - x, this.z - z);
        const share = movedM / awayM;
        this.x += (x - this.x) * share;
        this.y += (y - this.y) * share;
        this.z += (z - this.z) * share;
      }
      if (movedM === toGoM) this.way.pop();
      leftM = leftM - movedM;
      this.#walkedM = this.#walkedM + movedM / this.#gait;
    }
    return headingRad;
  }
}
