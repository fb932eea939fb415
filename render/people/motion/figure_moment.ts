import { Vector3 } from "three";
import { FIGURE_FIELDS } from "../../../packs/mod.ts";
import type { ShownCrowd } from "../../inputs/frame_data.ts";
import { WalkedPast } from "./walked_past.ts";

/** More than this is a crash, which people are not shown bracing for. */
const MOST_FELT_MPS2 = 2;
/** The jolting of the track grows up to this speed. */
const JOLTING_MPS = 15;
const JOLT_MPS2 = 0.3;

/** What one figure is doing, in its own frame. One of these is read into again and again. */
export class FigureMoment {
  timeS = 0;
  seed = 0;
  walkedM = 0;
  readonly past: WalkedPast = new WalkedPast();
  /** Each from 0 to 1: how far it is walking, seated, and holding on. */
  gait = 0;
  sat = 0;
  held = 0;
  seatM = 0;
  readonly grip = new Vector3();
  /** The way that what it holds runs. */
  readonly gripAxis = new Vector3();
  chatting = 0;
  /** Two who talk have the same number, of opposite signs. */
  chat = 0;
  companionRad = 0;
  /** The push that the car's motion gives it. */
  feltRightMps2 = 0;
  feltBackMps2 = 0;
  isDriving = false;

  read(crowd: ShownCrowd, at: number, timeS: number): this {
    const { floats, ride, isDriver } = crowd;
    this.past.follow(crowd, at);
    this.timeS = timeS;
    this.seed = floats[at + FIGURE_FIELDS.seed]!;
    this.walkedM = floats[at + FIGURE_FIELDS.walkedM]!;
    this.gait = floats[at + FIGURE_FIELDS.gait]!;
    this.sat = floats[at + FIGURE_FIELDS.sat]!;
    this.held = floats[at + FIGURE_FIELDS.held]!;
    this.seatM = floats[at + FIGURE_FIELDS.seatM]!;
    this.chatting = floats[at + FIGURE_FIELDS.chatting]!;
    this.chat = floats[at + FIGURE_FIELDS.chat]!;
    this.companionRad = floats[at + FIGURE_FIELDS.companionRad]!;
    this.isDriving = isDriver === true;
    this.feltRightMps2 = this.feltBackMps2 = 0;
    if (!ride) return this;

    const sine = Math.sin(floats[at + FIGURE_FIELDS.yawRad]!);
    const cosine = Math.cos(floats[at + FIGURE_FIELDS.yawRad]!);
    const gripX = floats[at + FIGURE_FIELDS.grip]! - floats[at]!;
    const gripY = floats[at + FIGURE_FIELDS.grip + 1]! - floats[at + 1]!;
    const gripZ = floats[at + FIGURE_FIELDS.grip + 2]! - floats[at + 2]!;
    const level = floats[at + FIGURE_FIELDS.isGripLevel]!;
    this.grip.set(gripX * cosine - gripZ * sine, gripY, gripX * sine + gripZ * cosine);
    this.gripAxis.set(-level * sine, 1 - level, level * cosine);

    // Everyone in a car is jolted together, but each gives way a little sooner or later.
    const lateS = timeS - 0.3 * this.seed;
    const jolt = JOLT_MPS2 * Math.min(1, ride.speedMps / JOLTING_MPS);
    const feltX = limited(ride.feltRightMps2) +
      jolt * (Math.sin(2.3 * lateS) + 0.6 * Math.sin(5.1 * lateS));
    const feltZ = limited(ride.feltBackMps2) + 0.4 * jolt * Math.sin(1.7 * lateS);
    this.feltRightMps2 = feltX * cosine - feltZ * sine;
    this.feltBackMps2 = feltX * sine + feltZ * cosine;
    return this;
  }
}

function limited(feltMps2: number): number {
  return Math.max(-MOST_FELT_MPS2, Math.min(MOST_FELT_MPS2, feltMps2));
}
