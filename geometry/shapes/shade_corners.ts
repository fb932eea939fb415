/** Soft darkening in the corners of a cross-section, worked out once in the flat. */
import { type Edge, edgesOf } from "../polygons.ts";
import { lerp } from "../portable_math.ts";
import { type Profile, type ProfileVertex, profileVertices } from "./profile.ts";

/** A surface further off than this darkens nothing. */
const REACH_M = 1.3;
const RAYS = 14;
const SAMPLE_M = 0.12;
const MOST_SAMPLES = 160;
/** A vertex is left out if its neighbours give its shade this nearly. */
const SHADE_TOLERANCE = 0.06;

function isOutOfReach(from: number, to: number, at: number): boolean {
  return Math.min(from, to) > at + REACH_M || Math.max(from, to) < at - REACH_M;
}

function shadeAt({ point, normal }: ProfileVertex, walls: readonly Edge[]): number {
  const x = point[0] + normal[0] * 0.01;
  const y = point[1] + normal[1] * 0.01;
  const near = walls.filter((wall) =>
    !isOutOfReach(wall[0][0], wall[1][0], x) && !isOutOfReach(wall[0][1], wall[1][1], y)
  );
  let shade = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    const sine = (2 * ray + 1) / RAYS - 1;
    const cosine = Math.sqrt(1 - sine * sine);
    const wayX = normal[0] * cosine - normal[1] * sine;
    const wayY = normal[1] * cosine + normal[0] * sine;
    let nearestM = REACH_M;
    for (const wall of near) {
      const from = wall[0];
      const to = wall[1];
      const alongX = to[0] - from[0];
      const alongY = to[1] - from[1];
      const facing = wayX * alongY - wayY * alongX;
      const awayM = ((from[0] - x) * alongY - (from[1] - y) * alongX) / facing;
      const share = ((from[0] - x) * wayY - (from[1] - y) * wayX) / facing;
      if (awayM > 0 && awayM < nearestM && share >= 0 && share <= 1) nearestM = awayM;
    }
    shade += (1 - nearestM / REACH_M) / RAYS;
  }
  return shade;
}

export function vertexBetween(
  from: ProfileVertex,
  to: ProfileVertex,
  share: number,
): ProfileVertex {
  const mixed = (key: "point" | "normal", axis: 0 | 1): number =>
    lerp(from[key][axis], to[key][axis], share);
  return {
    point: [mixed("point", 0), mixed("point", 1)],
    normal: [mixed("normal", 0), mixed("normal", 1)],
    alongM: lerp(from.alongM, to.alongM, share),
  };
}

/** Those between the first and the last that are needed to follow the shade, or to keep gaps short. */
function needed(row: readonly ProfileVertex[], longestM: number): ProfileVertex[] {
  const first = row[0]!;
  const last = row.at(-1)!;
  const errors = row.map(({ shade }, index) =>
    Math.abs(shade! - lerp(first.shade!, last.shade!, index / (row.length - 1)))
  );
  const worst = Math.max(...errors);
  if (row.length < 3 || (worst < SHADE_TOLERANCE && last.alongM - first.alongM <= longestM)) {
    return [];
  }
  const split = worst < SHADE_TOLERANCE ? row.length >> 1 : errors.indexOf(worst);
  return [
    ...needed(row.slice(0, split + 1), longestM),
    row[split]!,
    ...needed(row.slice(split), longestM),
  ];
}

/** A profile's vertices, each with its shade from `around`, and no more than `longestM` apart. */
export function shadeCorners(
  profile: Profile,
  around: readonly Profile[],
  longestM = Infinity,
): ProfileVertex[] {
  const walls = around.flatMap(({ points, closed }) => edgesOf(points, closed));
  return profileVertices(profile).flatMap((vertex, index, all) => {
    const before = all[index - 1] ?? vertex;
    const steps = Math.min(MOST_SAMPLES, Math.ceil((vertex.alongM - before.alongM) / SAMPLE_M));
    // A corner is sampled just short of itself, or it would see the back of the wall that it meets.
    const shaded = (from: ProfileVertex, to: ProfileVertex, share: number): ProfileVertex => {
      const inset = Math.min(0.5, 0.02 / (Math.abs(to.alongM - from.alongM) || 1));
      const probe = vertexBetween(from, to, Math.min(1 - inset, Math.max(inset, share)));
      return { ...vertexBetween(from, to, share), shade: shadeAt(probe, walls) };
    };
    if (steps === 0) return [shaded(vertex, all[index + 1] ?? vertex, 0)];
    const row = Array.from(
      { length: steps + 1 },
      (_, step) => shaded(before, vertex, step / steps),
    );
    return [...needed(row, longestM), { ...vertex, shade: row.at(-1)!.shade }];
  });
}
