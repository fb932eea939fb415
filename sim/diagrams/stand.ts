import type { Stop } from "../../packs/mod.ts";
import { berthOf } from "../operation/planning/berth_of.ts";
import type { Berth } from "../operation/planning/choose_stops.ts";
import type { Course } from "../operation/planning/plan.ts";
import { coverPath, legLengthM, type Path, type PathSpan } from "../track/path.ts";
import { cellsAlong, type Network } from "./network.ts";
import type { TrainKind } from "./train_kinds.ts";

/** Where a train of some kind stands. */
export interface Stand {
  readonly kind: TrainKind;
  /** As it came, and once it has changed ends. */
  readonly ahead: Berth;
  readonly turned: Berth;
  readonly cells: readonly number[];
}

/** A stand, as the first call of an empty run would name it. */
export interface Origin extends Stand {
  readonly station: string;
  readonly stops: readonly Stop[];
  /** It has a stop for each way, so a train leaves it either way without being told to reverse. */
  readonly isRoad: boolean;
}

export function spanOfBerth(
  { layout }: Network,
  { legs, place }: Berth,
  lengthM: number,
): PathSpan {
  const startsM = [0];
  for (const leg of legs) startsM.push(startsM.at(-1)! + legLengthM(layout.track, leg));
  const frontM = startsM.at(-2)! + place.alongM;
  return { path: { firstIndex: 0, legs: [...legs], startsM }, frontM, rearM: frontM - lengthM };
}

export function standOn(network: Network, kind: TrainKind, span: PathSpan): Stand {
  return {
    kind,
    ahead: berthOf(span, false),
    turned: berthOf(span, true),
    cells: cellsAlong(network, span.path, span.rearM, span.frontM).map(({ cell }) => cell),
  };
}

/** At the last call of a course. */
export function standAfter(network: Network, kind: TrainKind, { stages, calls }: Course): Stand {
  const { route, startsM } = stages.at(-1)!;
  const path: Path = { firstIndex: 0, legs: [...route], startsM: [...startsM] };
  const frontM = calls.at(-1)!.atM;
  const rearM = frontM - kind.formation.lengthM;
  coverPath(network.layout.track, route, path, rearM, frontM);
  return standOn(network, kind, { path, frontM, rearM });
}
