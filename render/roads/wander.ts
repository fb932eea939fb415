import type { RoadLink } from "./road_network.ts";

/** Links end to end: a loop, or a way from one gateway to another. */
export interface RoadCourse {
  readonly links: readonly RoadLink[];
  readonly isLoop: boolean;
}

/** Of the cosine of a turn. */
const STRAIGHT = 0.8;
const MOST_STEPS = 80;

/** Drives from a link by chance, backing out of dead ends, until it meets its own way or leaves by a gateway. */
export function wander(first: RoadLink, chance: () => number): RoadCourse | undefined {
  const straightness = 1 + 5 * chance();
  const links = [first];
  const failed = new Set<RoadLink>();
  for (let step = 0; step < MOST_STEPS && links.length > 0; step++) {
    const last = links.at(-1)!;
    const start = links.findIndex(({ from }) => from === last.to);
    if (start >= 0 && last.turns.has(links[start]!)) {
      return { links: links.slice(start), isLoop: true };
    }
    if (last.to.isGateway && first.from.isGateway) return { links, isLoop: false };
    const choices = start >= 0 ? [] : [...last.turns.keys()].filter((next) => !failed.has(next));
    const weights = choices.map((next) =>
      next.street.values.width * (last.turns.get(next)! > STRAIGHT ? straightness : 1)
    );
    let left = chance() * weights.reduce((sum, weight) => sum + weight, 0);
    const next = choices.find((_, order) => (left -= weights[order]!) < 0);
    if (next) links.push(next);
    else failed.add(links.pop()!);
  }
  return undefined;
}
