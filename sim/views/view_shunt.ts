/** A route that was asked for: where it goes, how much of it is set, and what it waits for. */
import { isBackward, type LegId, type RailPlace, sectionOf, type Track } from "../../packs/mod.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import { type Operation, trainNamed } from "../operation/operation.ts";
import type { ShuntMove } from "../operation/planning/find_moves.ts";
import { isDrawingUp, type RouteEnd, type Shunt } from "../operation/shunt.ts";
import { itineraryOf } from "../signalling/hold_authority.ts";
import { isHeldAt } from "../signalling/interlocking.ts";
import { leadingM } from "../signalling/setting_back.ts";

export type RouteProgress =
  /** As far as the train needs it yet. */
  | { readonly kind: "set" }
  /** It waits for switches to move, for a signal that is held, or for the timetable's trains to go first. */
  | { readonly kind: "switches" | "signal-held" | "traffic" }
  /** It waits for a train that is on it or has a route over it, or for the one at its end to stop. */
  | { readonly kind: "train" | "target-moving"; readonly other: string }
  /** It is locked until the train has stopped. */
  | { readonly kind: "cancelled" };

/** A part of one section, by distances along its rail. */
export interface RouteStretch {
  readonly section: number;
  readonly fromM: number;
  readonly toM: number;
  readonly isSet: boolean;
}

export interface ShuntView {
  readonly end: RouteEnd;
  readonly progress: RouteProgress;
  /** All that the train has yet to run over, and where each move ends. */
  readonly stretches: readonly RouteStretch[];
  readonly moveEnds: readonly RailPlace[];
  /** From the leading end to the end of the present move. */
  readonly toGoM: number;
  readonly isSettingBack: boolean;
  /** The present move ends by coupling. */
  readonly isDrawingUp: boolean;
}

function railM(track: Track, leg: LegId, alongM: number): number {
  const { fromM, toM } = sectionOf(track, leg);
  return isBackward(leg) ? toM - alongM : fromM + alongM;
}

function stretchesOf(track: Track, move: ShuntMove, fromM: number, setTo: number): RouteStretch[] {
  const { route, startsM, endM } = move;
  return route.flatMap((leg, index) => {
    const startM = startsM[index]!;
    const firstM = Math.max(fromM, startM);
    const lastM = Math.min(endM, startsM[index + 1]!);
    return firstM >= lastM ? [] : {
      section: leg >> 1,
      fromM: railM(track, leg, firstM - startM),
      toM: railM(track, leg, lastM - startM),
      isSet: index < setTo,
    };
  });
}

function endOf(track: Track, { route, startsM, endM }: ShuntMove): RailPlace {
  const leg = route.at(-1)!;
  return { rail: sectionOf(track, leg).rail, atM: railM(track, leg, endM - startsM.at(-2)!) };
}

/** The first train that stands on, or has claimed, the rest of the move or track that meets it at a junction. */
function findRival(scene: Operation, train: OperatedTrain, shunt: Shunt): string | undefined {
  const { railway: { junctionAtEnd, fouls }, occupancy, state } = scene;
  const others = state.trains.filter((other) => other !== train && other.id !== shunt.onto);
  const heldBy = (other: OperatedTrain): readonly LegId[] =>
    other.authority.isLost ? [] : itineraryOf(scene, other).route.slice(
      other.authority.releasedTo,
      other.authority.claimedTo,
    );
  const holds = others.map(heldBy);
  const { route } = shunt.moves[0]!;
  for (let index = train.authority.lockedTo; index < route.length; index++) {
    const sections = [route[index]! >> 1, ...fouls.get(route[index]! >> 1) ?? []];
    const junction = junctionAtEnd[route[index - 1]!]!;
    const rival = others.find((other, order) =>
      sections.some((section) => occupancy.trainsOn(section).includes(other)) ||
      holds[order]!.some((leg, place, held) =>
        sections.includes(leg >> 1) ||
        (junction >= 0 && place + 1 < held.length && junctionAtEnd[leg] === junction)
      )
    );
    if (rival) return rival.headcode;
  }
  return undefined;
}

function progressOf(scene: Operation, train: OperatedTrain, shunt: Shunt): RouteProgress {
  const { clearedTo, lockedTo, waitTick, isLost } = train.authority;
  const { route } = shunt.moves[0]!;
  const target = "train" in shunt.end ? trainNamed(scene, shunt.end.train) : undefined;
  if (shunt.isCancelled) return { kind: "cancelled" };
  if (target && target.speedMps !== 0) return { kind: "target-moving", other: target.headcode };
  if (isLost || clearedTo < lockedTo) return { kind: "switches" };
  if (lockedTo === route.length || waitTick <= scene.state.tick) return { kind: "set" };
  if (isHeldAt(scene, route[lockedTo - 1]!)) return { kind: "signal-held" };
  const other = findRival(scene, train, shunt);
  return other === undefined ? { kind: "traffic" } : { kind: "train", other };
}

export function viewShunt(scene: Operation, train: OperatedTrain): ShuntView | undefined {
  const { track } = scene.railway;
  const { shunt, authority } = train;
  if (!shunt) return undefined;
  const { end, moves, isCancelled } = shunt;
  // Its distances mean nothing for the moment between changing ends and finding the route again.
  const atM = authority.isLost ? moves[0]!.fromM : leadingM(train);
  const stretches = moves.flatMap((move, index) =>
    index === 0
      ? stretchesOf(track, move, atM, authority.clearedTo)
      : stretchesOf(track, move, move.fromM, 0)
  );
  return {
    end,
    progress: progressOf(scene, train, shunt),
    stretches: isCancelled ? stretches.filter(({ isSet }) => isSet) : stretches,
    moveEnds: isCancelled ? [] : moves.map((move) => endOf(track, move)),
    toGoM: moves[0]!.endM - atM,
    isSettingBack: authority.isSettingBack ?? false,
    isDrawingUp: isDrawingUp(shunt),
  };
}
