import { TICKS_PER_SECOND } from "../core/tick.ts";
import type { ServiceTrain } from "../operation/operated_train.ts";
import { type Operation, timeS } from "../operation/operation.ts";
import type { Regulated } from "../operation/regulated.ts";

/** What the regulator has told a driver, and is still in force. */
export interface OrdersView {
  /** The late service behind, for which the train is kept at this call. */
  readonly heldFor?: string;
  /** The service that has the track ahead first. */
  readonly givesWayTo?: string;
  readonly turnsShort?: { readonly station: string; readonly lateS: number };
}

/** A wait that has gone on for less than this is over before it can be read. */
const TOLD_TICKS = 2 * TICKS_PER_SECOND;

export function viewOrders(scene: Operation, { working, auto }: ServiceTrain): OrdersView {
  const { regulated = [], progress, plan, stops } = working;
  const { tick, turns } = scene.state;
  const last = <Kind extends Regulated["kind"]>(kind: Kind) =>
    regulated.findLast((each): each is Regulated & { kind: Kind } => each.kind === kind);
  const held = last("held");
  const isHeld = held && progress.kind === "calling" && timeS(scene) < progress.readyS &&
    held.atS >= stops.at(-1)!.arrivalS;
  const turn = turns?.[plan] ?? auto.room;
  const short = last("turned-short");
  return {
    heldFor: isHeld ? held.follower : undefined,
    givesWayTo: turn && tick - turn.sinceTick >= TOLD_TICKS ? turn.rival : undefined,
    turnsShort: short && { station: short.station, lateS: short.lateS },
  };
}
