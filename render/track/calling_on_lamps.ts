import { isStopSignal, readsCallingOn, type SignalLamp, type SignalType } from "../../packs/mod.ts";

const WHITE = [1, 0.97, 0.9] as const;
const RADIUS_M = 0.045;
/** Each is this far from their middle, across and up, so that they slant as a position light does. */
const APART_M = 0.075;
/** From their middle to the edge of the nearest other lamp, above them or beside them. */
const CLEAR_M = 0.34;
const BESIDE_M = 0.23;
/** They go beside the other lamps if there is no room for them above this height. */
const LOWEST_M = 0.9;

const added = new WeakMap<SignalType, readonly SignalLamp[]>();

function makeLamps(type: SignalType): SignalLamp[] {
  const { aspects, look: { lamps } } = type;
  const hasItsOwn = [...aspects, ...lamps].some(({ when }) => readsCallingOn(when));
  if (hasItsOwn || lamps.length === 0 || !isStopSignal({ type })) return [];
  const belowM = Math.min(...lamps.map(({ position, radiusM }) => position[1] - radiusM)) - CLEAR_M;
  const besideM = Math.max(...lamps.map(({ position, radiusM }) => position[0] + radiusM)) +
    BESIDE_M;
  const middleM = belowM < LOWEST_M ? besideM : 0;
  const heightM = belowM < LOWEST_M ? belowM + CLEAR_M + APART_M + RADIUS_M : belowM;
  return [-APART_M, APART_M].map((offM) => ({
    colour: WHITE,
    position: [middleM + offM, heightM + offM, lamps[0]!.position[2]],
    radiusM: RADIUS_M,
    when: "CALLING_ON",
  }));
}

/** The two white lights that the engine gives a stop signal whose type has no way of its own to call a train on. */
export function callingOnLamps(type: SignalType): readonly SignalLamp[] {
  if (!added.has(type)) added.set(type, makeLamps(type));
  return added.get(type)!;
}
