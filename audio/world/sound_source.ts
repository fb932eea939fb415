import type { Transform, Vector } from "../../geometry/mod.ts";
import type { Sound, VariableReader } from "../../packs/mod.ts";
import type { Bus } from "../graph/mixer.ts";

/** An axle meets a bump, at a time on the audio clock. */
export interface WheelImpact {
  readonly kind: NonNullable<Sound["on"]>;
  readonly atS: number;
}

/** Something that has sounds, as it is at one moment: a car, a bogie, a cab, an entity, a platform. */
export interface SoundSource {
  /** Tells it from all others, from one moment to the next. */
  readonly key: string;
  readonly sounds: readonly Sound[];
  /** Without it, they come from all round. */
  readonly frame?: Transform;
  readonly velocity: Vector;
  readonly read: VariableReader;
  /** These two serve a sound that does not say. */
  readonly bus: Bus;
  readonly isInside: boolean;
  /** The share of its sounds that gets to the listener: those inside a car, and the others. */
  readonly insideShare: number;
  readonly outsideShare: number;
  readonly impacts?: readonly WheelImpact[];
  /** It is shut down: of its sounds, only those that are fired once are heard. */
  readonly isQuiet?: boolean;
  /** All its sounds are fired now, whatever they say. */
  readonly isFired?: boolean;
}
