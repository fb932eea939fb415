import { clamp } from "../../geometry/mod.ts";
import { type VariableReader, type Wiper, WIPER_LAG_S } from "../../packs/mod.ts";
import { WiperTrace } from "./wiper_trace.ts";

/** At this speed, twice as much rain strikes a vehicle as at rest. */
const DOUBLING_MPS = 16;
/** Snow melts into fewer drops. */
const SNOW_RATE = 0.3;
const WETTING_S = 2;
/** At rest. The wind of the vehicle's own speed is quicker. */
const DRYING_S = 70;
/** Below the first, drops run down; above the second, the wind takes them all. */
const LIFTING_MPS = [5, 12] as const;
const FALLING_MPS = 0.085;
/** A drop that is blown runs at this share of the vehicle's speed. */
const BLOWN_SHARE = 0.016;
/** The shader's figures start again after this long, so that they stay exact. */
const WRAP_S = 2048;

/** What the weather has done to the glass of one vehicle. It is only for looks, and a cut works it out afresh. */
export class GlassWeather {
  /** How long it has rained on it, counting faster at speed. It stands still under cover. */
  rainedS = 0;
  /** 1 in the rain, and less as it dries. */
  wetness = 0;
  /** The share of the running drops that the wind takes. */
  blown = 0;
  /** How far a drop has run down, and with the wind. */
  fallenM = 0;
  blownM = 0;
  readonly #traces = new Map<Wiper, WiperTrace>();

  constructor(wipers: Iterable<Wiper>) {
    for (const wiper of wipers) this.#traces.set(wiper, new WiperTrace(wiper));
  }

  traceOf(wiper: Wiper): WiperTrace {
    return this.#traces.get(wiper)!;
  }

  /** After `Infinity`, it is as if all had long been as it is now. */
  advance(read: VariableReader, passedS: number): void {
    const timeS = read("TIME");
    const speedMps = read("SPEED") / 3.6;
    const falling = read("TUNNEL") ? 0 : read("RAIN") + SNOW_RATE * read("SNOW");
    const rate = falling * (1 + speedMps / DOUBLING_MPS);
    const dryingRate = (1 + (3 * speedMps) / DOUBLING_MPS) / DRYING_S;
    const isCut = passedS === Infinity;
    const stepS = isCut ? timeS : passedS;

    this.wetness = clamp(
      this.wetness + passedS * (falling > 0 ? 1 / WETTING_S : -dryingRate),
      0,
      1,
    );
    this.blown = clamp((speedMps - LIFTING_MPS[0]) / (LIFTING_MPS[1] - LIFTING_MPS[0]), 0, 1);
    this.rainedS = ((isCut ? 0 : this.rainedS) + rate * stepS) % WRAP_S;
    this.fallenM = ((isCut ? 0 : this.fallenM) + FALLING_MPS * stepS) % WRAP_S;
    this.blownM = ((isCut ? 0 : this.blownM) + BLOWN_SHARE * speedMps * stepS) % WRAP_S;
    if (this.wetness === 0) return;
    for (const trace of this.#traces.values()) {
      trace.advance(read, isCut ? timeS : timeS - WIPER_LAG_S, passedS, rate);
    }
  }
}
