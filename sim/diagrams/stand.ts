import type { Stop } from "../../packs/mod.ts";
import { berthOf } from "../operation/planning/berth_of.ts";
import type { Berth } from "../operation/planning/choose_stops.ts";
import type { Course } from "../operation/planning/plan.ts";
import { spanAtCall, spanOn, standOf } from "../operation/planning/spans.ts";
import type { PathSpan } from "../track/path.ts";
import { cellsAlong, type Network } from "./network.ts";
import type { TrainKind } from "./train_kinds.ts";

/** Where a train of some kind stands. */
export interface Standing {
  readonly kind: TrainKind;
  readonly span: PathSpan;
  /** As it came, and once it has changed ends. */
  readonly ahead: Berth;
  readonly turned: Berth;
  readonly cells: readonly number[];
}

/** A stand, as the first call of an empty run would name it. */
export interface Origin extends Standing {
  readonly station: string;
  readonly stops: readonly Stop[];
  /** It has a stop for each way, so a train leaves it either way without being told to reverse. */
  readonly isRoad: boolean;
}

export function spanOfBerth(
  { layout: { track } }: Network,
  berth: Berth,
  lengthM: number,
): PathSpan {
  const { route, frontM } = standOf(track, berth);
  return spanOn(track, route, frontM, lengthM);
}

export function standOn(network: Network, kind: TrainKind, span: PathSpan): Standing {
  return {
    kind,
    span,
    ahead: berthOf(span, false),
    turned: berthOf(span, true),
    cells: cellsAlong(network, span.path, span.rearM, span.frontM).map(({ cell }) => cell),
  };
}

/** At the last call of a course. */
export function standAfter(network: Network, kind: TrainKind, course: Course): Standing {
  const last = course.calls.length - 1;
  return standOn(
    network,
    kind,
    spanAtCall(network.layout.track, course, last, kind.formation.lengthM),
  );
}
