/** The pack's signalling, laid on the track and with its rules compiled. */
import {
  type CabStretch,
  type CodedStretch,
  compileExpression,
  type Expression,
  isStopSignal,
  type LegId,
  legOf,
  MOST_BLOCKS_SEEN,
  type MovingBlock,
  type Signal,
  signalTypeOf,
  type Track,
  type World,
} from "../../packs/mod.ts";
import { AT_END_M } from "../track/cut_sections.ts";
import type { Layout } from "../track/layout.ts";
import { legLengthM, type LegPlace, legPlaceOf } from "../track/path.ts";

/** A signal that guards no block, and so may stand anywhere along a leg. */
export interface Distant {
  readonly signal: number;
  readonly alongM: number;
}

export interface IndexedSignals {
  /** No signal has a type or a timer, and there is no cab signalling: only the interlocking has a say. */
  readonly isPlain: boolean;
  /** How many signals must be looked at to know the aspect of the first. */
  readonly signalsSeen: number;
  /** By their text. */
  readonly rules: ReadonlyMap<string, Expression>;
  /** In the order that they are met. */
  readonly distantsOn: ReadonlyMap<LegId, readonly Distant[]>;
  /** The leg that each is on, by its index among the world's signals. */
  readonly distantLegs: ReadonlyMap<number, LegId>;
  readonly codedOn: ReadonlyMap<LegId, readonly CodedStretch[]>;
  readonly movingBlocksOn: ReadonlyMap<LegId, readonly MovingBlock[]>;
  /** The furthest before its signal that a timing section starts. */
  readonly timedReachM: number;
  /** When the last signal that is held until a time of day is let go, or 0. */
  readonly lastHoldS: number;
}

/** The track has been cut at their ends, so each section is in a stretch or out of it. */
function stretchesByLeg<Stretch extends CabStretch>(
  { sections, firstSections }: Track,
  stretches: readonly Stretch[],
): Map<LegId, Stretch[]> {
  const byLeg = new Map<LegId, Stretch[]>();
  for (const stretch of stretches) {
    const { rail, fromM, toM, direction } = stretch;
    for (let section = firstSections[rail]!; section < firstSections[rail + 1]!; section++) {
      const middleM = (sections[section]!.fromM + sections[section]!.toM) / 2;
      if (middleM < fromM || middleM > toM) continue;
      for (const way of direction ? [direction] : ["forward", "backward"] as const) {
        const leg = legOf(section, way);
        byLeg.set(leg, [...byLeg.get(leg) ?? [], stretch]);
      }
    }
  }
  return byLeg;
}

function compileRules({ signals, codedStretches }: World): Map<string, Expression> {
  const texts = [
    ...[...new Set(signals.map(signalTypeOf))].flatMap(({ aspects }) => aspects),
    ...codedStretches.flatMap(({ codes }) => codes),
  ].flatMap(({ when }) => when ?? []);
  return new Map(texts.map((text) => [text, compileExpression(text)]));
}

/** One that shares a stop signal's post is met just after that, and so tells of the one beyond. */
function placeDistant({ track, signalAtEnd }: Layout, signal: Signal): LegPlace[] {
  const place = legPlaceOf(track, signal, signal.direction);
  const isOnPost = signalAtEnd[place.leg]! >= 0 &&
    place.alongM > legLengthM(track, place.leg) - AT_END_M;
  return isOnPost ? track.onward[place.leg]!.map((leg) => ({ leg, alongM: 0 })) : [place];
}

export function indexSignals(layout: Layout, world: World): IndexedSignals {
  const { signals, codedStretches, movingBlocks } = world;
  const { track } = layout;
  const isPlain = codedStretches.length + movingBlocks.length === 0 &&
    signals.every(({ type, timers }) => !type && !timers);
  const distants = signals.flatMap((each, signal) =>
    isStopSignal(each) ? [] : placeDistant(layout, each).map((place) => ({ signal, ...place }))
  ).sort((a, b) => a.alongM - b.alongM);
  return {
    isPlain,
    signalsSeen: isPlain ? 2 : MOST_BLOCKS_SEEN,
    rules: compileRules(world),
    distantsOn: Map.groupBy(distants, ({ leg }) => leg),
    distantLegs: new Map(distants.map(({ signal, leg }) => [signal, leg])),
    codedOn: stretchesByLeg(track, codedStretches),
    movingBlocksOn: stretchesByLeg(track, movingBlocks),
    lastHoldS: signals.reduce((lastS, { heldUntilS = 0 }) => Math.max(lastS, heldUntilS), 0),
    timedReachM: signals.reduce((mostM, { timers }) => Math.max(mostM, timers?.[0]?.fromM ?? 0), 0),
  };
}
