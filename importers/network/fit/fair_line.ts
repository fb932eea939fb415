import { clamp, countAtOrBelow, lerp } from "../../../geometry/mod.ts";
import { type PlanPoint, type PlanPose, Polyline } from "../maths/polyline.ts";
import { blankChain, type Chain, spaceEvenly } from "./chain.ts";
import { type Fairing, FairRounds } from "./fair_round.ts";
import { firstChain } from "./first_chain.ts";

export interface FairLine<Vertex extends PlanPoint> {
  /** Its points are at most about 5 m apart, and each carries what the rough line does beside it. */
  readonly line: Polyline<Vertex>;
  /** The place on it that a place on the rough line became. */
  fairM(roughM: number): number;
}

const POINTS_APART_M = 5;
/** The fairing itself takes steps of an eighth of the least radius, within these bounds. */
const STEP_M = { least: 2.5, most: 10 };
/** It stops once it has settled, and takes more rounds only while a curve is too tight. */
const ROUNDS = { least: 6, usual: 20, most: 60 };
const LEAST_TOLERANCE_M = 0.05;
/** How much of a ring, each side of its seam, decides where the seam lies. */
const SEAM_REACH_M = 400;

/**
 * Makes a line that a train can run on out of a noisy or cornered one, in time that grows with its
 * length. It keeps within the tolerance wherever the least radius allows. End poses are met exactly,
 * even where that takes a tighter curve.
 */
export function fairLine<Vertex extends PlanPoint>(
  rough: Polyline<Vertex>,
  asked: Fairing,
): FairLine<Vertex> {
  const seam = asked.isRing ? asked.start ?? asked.end ?? seamOf(rough, asked) : undefined;
  const fairing = {
    leastRadiusM: asked.leastRadiusM,
    toleranceM: Math.max(LEAST_TOLERANCE_M, asked.toleranceM),
    start: seam ?? asked.start,
    end: seam ?? asked.end,
  };
  const chain = fairChain(rough, fairing);
  const nodes = new Polyline(
    Array.from(chain.roughM, (roughM, node) => ({ x: chain.x[node]!, z: chain.z[node]!, roughM })),
  ).points;
  const roughsM = nodes.map(({ roughM }) => roughM);
  const line = new Polyline(nodes.map(({ roughM, x, z }) => ({ ...rough.at(roughM), x, z })));
  const fairM = (roughM: number): number => {
    if (roughM <= 0) return 0;
    if (roughM >= rough.lengthM) return line.lengthM;
    const node = clamp(countAtOrBelow(roughsM, roughM) - 1, 0, roughsM.length - 2);
    const share = (roughM - roughsM[node]!) / (roughsM[node + 1]! - roughsM[node]! || 1);
    return lerp(line.startsM[node]!, line.startsM[node + 1]!, clamp(share, 0, 1));
  };
  return { line, fairM };
}

function fairChain(rough: Polyline, fairing: Fairing): Chain {
  const aimM = clamp(fairing.leastRadiusM / 8, STEP_M.least, STEP_M.most);
  let chain = firstChain(rough, aimM, fairing);
  let spare = blankChain(chain.x.length);
  const rounds = new FairRounds(rough, fairing, chain.x.length);
  let stepM = aimM;
  for (let round = 1; round <= ROUNDS.most; round++) {
    stepM = spaceEvenly(chain, spare, fairing) || aimM;
    [chain, spare] = [spare, chain];
    const { isTooTight, isSettled } = rounds.improve(chain, stepM, round > ROUNDS.usual);
    if (!isTooTight && round >= (isSettled ? ROUNDS.least : ROUNDS.usual)) break;
  }
  const parts = Math.max(1, Math.ceil(stepM / POINTS_APART_M - 0.2));
  const fine = blankChain((chain.x.length - 1) * parts + 1);
  spaceEvenly(chain, fine, fairing);
  return fine;
}

function seamOf(ring: Polyline, { leastRadiusM, toleranceM }: Fairing): PlanPose {
  const reachM = Math.min(SEAM_REACH_M, ring.lengthM / 2);
  const across = new Polyline([
    ...ring.between(ring.lengthM - reachM, ring.lengthM),
    ...ring.between(0, reachM),
  ]);
  const { line, fairM } = fairLine(across, { leastRadiusM, toleranceM });
  const { x, z } = line.at(fairM(reachM));
  return { x, z, headingRad: line.headingAt(fairM(reachM), POINTS_APART_M) };
}
