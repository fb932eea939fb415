import { lerp } from "../../../geometry/mod.ts";
import { LeastSquares } from "../maths/least_squares.ts";
import { apartM, movedBy, type PlanPoint, type Polyline } from "../maths/polyline.ts";
import { blankChain, type Chain, type EndPoses } from "./chain.ts";

const FEWEST_STEPS = 6;
/** The rough line is blurred over about this many steps, so that it has no corner left. */
const BLUR_STEPS = 1.5;
const PINNED = 1e9;

/** Where fairing starts from: the rough line, blurred, and bent to meet the end poses. */
export function firstChain(rough: Polyline, stepM: number, { start, end }: EndPoses): Chain {
  const { lengthM } = rough;
  const reachM = (pose: PlanPoint, atM: number): number =>
    Math.min(lengthM / 2, 1.5 * apartM(pose, rough.at(atM)));
  const fromM = start ? Math.min(lengthM / 3, rough.nearest(start, 0, reachM(start, 0)).atM) : 0;
  const toM = end
    ? Math.max(lengthM / 1.5, rough.nearest(end, lengthM - reachM(end, lengthM)).atM)
    : lengthM;
  const last = Math.max(FEWEST_STEPS, Math.round((toM - fromM) / stepM));
  const chain = blankChain(last + 1);
  const points = Array.from(
    chain.roughM,
    (_, node) => rough.at(chain.roughM[node] = lerp(fromM, toM, node / last)),
  );
  const gapM = (toM - fromM) / last;
  const pins = new Map<number, PlanPoint>([[0, start ?? points[0]!], [last, end ?? points[last]!]]);
  if (start) pins.set(1, movedBy(start, start.headingRad, gapM));
  if (end) pins.set(last - 1, movedBy(end, end.headingRad, -gapM));

  const bend = [1, -2, 1];
  const alone = [1];
  for (const axis of ["x", "z"] as const) {
    const problem = new LeastSquares(last + 1, bend.length);
    points.forEach((point, node) => problem.add(node, alone, point[axis]));
    for (const [node, pin] of pins) problem.add(node, alone, pin[axis], PINNED);
    for (let node = 1; node < last; node++) problem.add(node - 1, bend, 0, BLUR_STEPS ** 4);
    chain[axis].set(problem.solve());
    for (const [node, pin] of pins) chain[axis][node] = pin[axis];
  }
  return chain;
}
