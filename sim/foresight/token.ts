import { countAtOrBelow } from "../../geometry/mod.ts";
import { oppositeLeg } from "../../packs/mod.ts";
import { NOSE_M } from "../signalling/hold_authority.ts";
import type { Layout } from "../track/layout.ts";
import type { TrainTrip } from "./trip.ts";

export type Role =
  | "running"
  /** It has yet to appear, and holds nothing. */
  | "due"
  /** It has ended its day in the thought, on track that others want. */
  | "stabled"
  /** It stands in nobody's way. */
  | "aside"
  /** It was going nowhere when the thought began. No order of the others can help those that it shuts in. */
  | "obstacle";

/** A train at one moment of the thought. */
export interface Token {
  readonly trip: TrainTrip;
  readonly role: Role;
  readonly frontM: number;
  /** It holds the legs of its trip from one index up to the other. */
  readonly from: number;
  readonly to: number;
}

/** It has released all that its rear is clear of. */
export function tokenAt(
  { clearancesM }: Layout,
  trip: TrainTrip,
  frontM: number,
  to: number,
): Token {
  const { route, startsM, lengthM } = trip;
  const rearM = frontM - lengthM;
  let from = to - 1;
  while (from > 0 && rearM <= startsM[from]! + clearancesM[oppositeLeg(route[from]!)]!) from--;
  return { trip, role: "running", frontM, from, to };
}

/** It holds only the legs under it. */
export function startingToken(layout: Layout, trip: TrainTrip, frontM = trip.startM): Token {
  const to = countAtOrBelow(trip.startsM, frontM - NOSE_M, 1, trip.route.length);
  return tokenAt(layout, trip, frontM, to);
}

export function canMove(token: Token | undefined): token is Token {
  return token?.role === "running" || token?.role === "due";
}
