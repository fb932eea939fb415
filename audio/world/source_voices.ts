import { distance } from "../../geometry/mod.ts";
import { compileExpression, type Expression, type Sound } from "../../packs/mod.ts";
import { Emitter } from "../graph/emitter.ts";
import type { Mixer } from "../graph/mixer.ts";
import { FactorEvaluator } from "./factor_evaluator.ts";
import type { SoundSource } from "./sound_source.ts";
import { isWithinEarshot, type Listener, spatialise } from "./spatialise.ts";
import type { VoiceRequest } from "./voice_pool.ts";

/** The moment that is being heard. */
export interface SoundUpdate {
  readonly listener: Listener;
  /** On the simulation's clock, and on the audio clock. */
  readonly timeS: number;
  readonly nowS: number;
  /** What is due before this, on the audio clock, is to be timed now. */
  readonly horizonS: number;
  /** It does not follow from the last, so nothing has just happened. */
  readonly isCut: boolean;
}

interface Slot {
  readonly sound: Sound;
  readonly emitter: Emitter;
  readonly fire: Expression;
  /** Names each voice's loop to the pool. */
  readonly loops: readonly object[];
  wasTrue?: boolean;
  repeatS: number;
}

/** No voice is louder than this, whatever its expressions come to. */
const LOUDEST = 2;

/** Decides, moment by moment, which voices one source wants to sound. */
export class SourceVoices {
  readonly sounds: readonly Sound[];
  readonly #slots: readonly Slot[];
  readonly #evaluator = new FactorEvaluator();

  constructor({ sounds, bus, isInside, frame }: SoundSource, mixer: Mixer) {
    this.sounds = sounds;
    this.#slots = sounds.map((sound) => ({
      sound,
      emitter: new Emitter(
        mixer.input(sound.bus ?? bus, sound.isMuffled === false || (sound.isInside ?? isInside)),
        !!frame,
      ),
      fire: compileExpression(sound.fire ?? "1"),
      loops: sound.voices.map(() => ({})),
      repeatS: 0,
    }));
  }

  request(source: SoundSource, update: SoundUpdate, requests: VoiceRequest[]): void {
    const evaluator = this.#evaluator;
    evaluator.read = source.read;
    evaluator.timeS = update.timeS;
    if (update.isCut) evaluator.reset();
    const awayM = source.frame ? distance(source.frame.origin, update.listener.frame.origin) : 0;
    for (const slot of this.#slots) {
      const { sound, emitter, loops } = slot;
      const share = (sound.isInside ?? source.isInside) ? source.insideShare : source.outsideShare;
      const asked = requests.length;
      if (isWithinEarshot(sound, awayM, share)) {
        const firingsS = this.#firings(slot, source, update);
        const whole = firingsS?.length === 0 ? 0 : evaluator.product(sound.volume);
        for (let index = 0; whole > 0 && index < loops.length; index++) {
          const voice = sound.voices[index]!;
          const volume = Math.min(LOUDEST, whole * evaluator.product(voice.volume));
          const loop = firingsS ? undefined : loops[index];
          for (const atS of volume === 0 ? [] : firingsS ?? [update.nowS]) {
            requests.push({ voice, emitter, volume, evaluator, loop, atS });
          }
        }
      } else slot.wasTrue = undefined;
      if (requests.length > asked || emitter.isSounding) {
        emitter.place(spatialise(sound, source, share, update.listener), update.nowS);
      }
    }
  }

  /** When it is to be fired; nothing if it loops. */
  #firings(
    slot: Slot,
    source: SoundSource,
    { nowS, horizonS, isCut }: SoundUpdate,
  ): number[] | undefined {
    const { fire, everyS, on } = slot.sound;
    if (source.isFired) return [nowS];
    const isTrue = slot.fire.evaluate(source.read) !== 0;
    if (on) {
      return source.impacts?.flatMap(({ kind, atS }) => kind === on && isTrue ? atS : []) ?? [];
    }
    if (fire === undefined) return source.isQuiet ? [] : undefined;
    const hasTurned = isTrue && slot.wasTrue === false && !isCut;
    slot.wasTrue = isTrue;
    if (everyS === undefined || !isTrue || source.isQuiet) return hasTurned ? [nowS] : [];
    const timesS: number[] = [];
    for (
      slot.repeatS = Math.max(slot.repeatS, nowS);
      slot.repeatS < horizonS;
      slot.repeatS += everyS
    ) {
      timesS.push(slot.repeatS);
    }
    return timesS;
  }
}
