/** Times a train's wait for others to go first, so that none is for long, or for a train that is not coming. */
import { TICKS_PER_SECOND, ticksIn } from "../../core/tick.ts";
import { type GivingWay, noteRegulated } from "../regulated.ts";
import type { Working } from "../working.ts";

/** No train stands aside for longer than this at one place. After that, all others stand aside for it. */
export const MOST_GIVING_WAY_TICKS = ticksIn(180);
/** Time enough for any train to ask for its route, or to try to appear. */
const OFFER_TICKS = ticksIn(1.5);
/** A shorter wait is not reported. */
const NOTED_TICKS = ticksIn(3);

/** For a train that could go now. It stands aside for a rival that is not seen to be coming only long enough to find that out. */
export function renewTurn(
  turn: GivingWay | undefined,
  tick: number,
  rival: string,
  isComing: boolean,
): GivingWay {
  const isFresh = !turn || isComing || tick - turn.askedTick > OFFER_TICKS;
  const hopeTick = isFresh ? tick : turn.hopeTick;
  const sinceTick = turn?.sinceTick ?? tick;
  const isOver = tick - hopeTick > OFFER_TICKS || tick - sinceTick >= MOST_GIVING_WAY_TICKS;
  return { rival, sinceTick, askedTick: tick, hopeTick, isOver };
}

/** Reports a wait that ended at a tick. */
export function noteTurn(working: Working, { rival, sinceTick }: GivingWay, endTick: number): void {
  if (endTick - sinceTick < NOTED_TICKS) return;
  noteRegulated(working, {
    kind: "gave-way",
    atS: sinceTick / TICKS_PER_SECOND,
    forS: (endTick - sinceTick) / TICKS_PER_SECOND,
    to: rival,
  });
}
