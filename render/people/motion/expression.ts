import { clamp, lerp, randomAt } from "../../../geometry/mod.ts";
import { ramp } from "../body/sculpting.ts";
import type { FigureMoment } from "./figure_moment.ts";

/** There is one blink, and one glance, at some time in each of these. */
const BLINK_EVERY_S = 3.6;
const GLANCE_EVERY_S = 3.1;
const BLINK_S = 0.22;
/** The eyes get there first, and the head follows. */
const EYES_TURN_S = 0.08;
const HEAD_TURN_S = 0.7;
const WIDEST_GLANCE_RAD = 0.75;
const WIDEST_TURN_RAD = 1.15;
/** The share of a turn that the head makes. The eyes make the rest. */
const HEAD_SHARE = 0.75;
/** Two who talk have each had their say in this long. */
const EXCHANGE_S = 9;

/** What a face is doing, which follows from the time alone. */
export class FaceExpression {
  /** The weights of its morph targets. */
  blink = 0;
  speak = 0;
  smile = 0;
  /** Whether it is their turn to talk, from 0 to 1. */
  talking = 0;
  /** Positive is to the left. The eyes' is from where the head faces. */
  headRad = 0;
  eyesRad = 0;

  /** `roaming` is how freely they look about, from 0 to 1. */
  update(moment: FigureMoment, roaming: number, isOnCall: boolean): this {
    const { timeS, seed, chatting, chat, companionRad } = moment;
    const own = Math.floor(seed * 1e6);
    const blinks = timeS / BLINK_EVERY_S + 7 * seed;
    const sinceBlinkS = (blinks % 1 - 0.9 * randomAt(own, Math.floor(blinks), 0)) * BLINK_EVERY_S;
    this.blink = ramp(0, 0.3 * BLINK_S, sinceBlinkS) * ramp(BLINK_S, 0.45 * BLINK_S, sinceBlinkS);

    const glances = timeS / GLANCE_EVERY_S + 13 * seed;
    const sinceGlanceS = (glances % 1) * GLANCE_EVERY_S;
    const restRad = ramp(0, 1, chatting) * clamp(companionRad, -WIDEST_TURN_RAD, WIDEST_TURN_RAD);
    const reachRad = WIDEST_GLANCE_RAD * lerp(roaming, 0.2, chatting);
    const fromRad = restRad + reachRad * glanceOf(own, Math.floor(glances) - 1);
    const toRad = restRad + reachRad * glanceOf(own, Math.floor(glances));
    this.headRad = HEAD_SHARE * lerp(fromRad, toRad, ramp(0, HEAD_TURN_S, sinceGlanceS));
    this.eyesRad = lerp(fromRad, toRad, ramp(0, EYES_TURN_S, sinceGlanceS)) - this.headRad;

    const engaged = isOnCall ? 1 : chatting;
    const say = Math.sin(2 * Math.PI * (timeS / EXCHANGE_S + 5 * Math.abs(chat || seed)));
    this.talking = engaged * ramp(0.05, 0.25, chat < 0 ? -say : say);
    const syllable = 0.5 + 0.5 * Math.sin(25 * timeS + 2.5 * Math.sin(6.1 * timeS + own));
    this.speak = this.talking * syllable * (0.65 + 0.35 * Math.sin(4.3 * timeS + own));
    this.smile = 0.35 * randomAt(own, 0, 2) + engaged * (0.35 + 0.3 * Math.sin(0.5 * timeS + own));
    return this;
  }
}

/** From −1 to 1, and mostly near 0. */
function glanceOf(seed: number, count: number): number {
  const aside = 2 * randomAt(seed, count, 1) - 1;
  return aside * Math.abs(aside);
}
