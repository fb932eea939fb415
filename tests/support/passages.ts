/** The ways on foot that a world's passages make, as points to walk through. */
import { addScaled, distance, normalise, subtract } from "../../geometry/mod.ts";

/** A passage that starts where the last one ended carries it on. */
function linesOf({ passages = [] }) {
  const lines = [];
  for (const { frames: [from, to], ends } of passages) {
    const last = lines.at(-1);
    if (!last || distance(last.points.at(-1), from.origin) > 0.001) {
      lines.push({ points: [from.origin] });
    }
    Object.assign(lines.at(-1), { isShut: ends[1] === "shut" }).points.push(to.origin);
  }
  return lines;
}

/** From `outM` before the first door to as far beyond the second, for each passage that joins two. */
export function waysBetweenPlatforms(world, outM = 1) {
  const lines = linesOf(world);
  const isLanding = ({ points }, point) =>
    points.slice(1).some((to, leg) =>
      Math.abs(distance(points[leg], point) + distance(point, to) - distance(points[leg], to)) <
        0.01
    );
  const stairsTo = (link, point) => {
    const stairs = lines.find((line) =>
      line !== link && isLanding(line, point) && line.points.length > 3
    );
    const landing = stairs?.points.findIndex(([, y]) => y === point[1]);
    return stairs?.points.slice(0, landing + 1);
  };
  const before = ([door, next]) => addScaled(door, normalise(subtract(door, next)), outM);
  return lines.flatMap((link) => {
    const up = stairsTo(link, link.points[0]);
    const down = stairsTo(link, link.points.at(-1));
    if (!up || !down) return [];
    return [[before(up), ...up, ...link.points, ...down.toReversed(), before(down)]];
  });
}
