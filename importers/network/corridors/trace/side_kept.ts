import type { Side } from "../../survey/choices.ts";
import { pathAsideM } from "./find_fork.ts";
import type { Walk } from "./halts.ts";
import { isFine } from "./legs.ts";
import { isWithSpine } from "./spines.ts";

const EVERY_POSTS = 20;
/** The shapes of the two directions show two tracks where they are this far apart. */
const TELLING_M = 2;
/** The share of the way over which they must agree, and how rare the other side must be. */
const LEAST_SHARE = 0.3;
const MOST_DISSENT = 0.2;

/** The side that trains keep to, if the shapes draw each direction's track. */
export function sideKept(walks: readonly Walk[]): Side | undefined {
  const asidesM = walks.filter(({ leg }) => isFine(leg)).flatMap(({ leg, footsteps }) =>
    footsteps.filter(({ step }, index) =>
      index % EVERY_POSTS === EVERY_POSTS - 1 && !isWithSpine(step) &&
      isFine(step.post.spine.founder) && step.post.spine.founder.line.mode === leg.line.mode
    ).map((footstep) => pathAsideM(leg.path, footstep))
  );
  const left = asidesM.filter((asideM) => asideM < -TELLING_M).length;
  const right = asidesM.filter((asideM) => asideM > TELLING_M).length;
  const most = Math.max(left, right);
  const isShown = most > LEAST_SHARE * asidesM.length &&
    Math.min(left, right) < MOST_DISSENT * most;
  if (!isShown) return undefined;
  return left > right ? "left" : "right";
}
