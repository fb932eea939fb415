import { legIndexAt, type PathSpan } from "../track/path.ts";
import type { Token } from "./token.ts";
import type { TrainTrip } from "./trip.ts";

/** A train that is going nowhere, at least for now. */
export function obstacleAt({ path, frontM, rearM }: PathSpan, role: "obstacle" | "aside"): Token {
  const from = legIndexAt(path, rearM);
  const to = legIndexAt(path, frontM) + 1;
  const route = path.legs.slice(from, to);
  const originM = path.startsM[from]!;
  const lengthM = frontM - rearM;
  const id = route.reduce(
    (hash, leg) => Math.imul(hash, 1_000_003) ^ leg,
    Math.round(lengthM * 1e6),
  );
  const trip: TrainTrip = {
    id,
    shape: id,
    route,
    startsM: path.startsM.slice(from, to + 1).map((startM) => startM - originM),
    lengthM,
    dueS: 0,
    startM: frontM - originM,
    marksM: [frontM - originM],
    isOrdered: false,
    sequel: () => ({ kind: "stays", isAside: false }),
    leadsTo: () => false,
    detour: () => undefined,
  };
  return { trip, role, frontM: trip.startM, from: 0, to: route.length };
}
