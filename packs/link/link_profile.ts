import {
  arcPoints,
  IDENTITY,
  multiply,
  type Point,
  pointsApartM,
  type Profile,
  roundedCorner,
  signedArea,
  type Transform,
  transformPoint,
} from "../../geometry/mod.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element, Written } from "../schema/schema.ts";
import { overlay } from "./definitions.ts";
import { transformOf } from "./transform_of.ts";

/** A profile in its own plane, and where that plane is put. */
export interface LinkedProfile {
  readonly written: Element<"profile">;
  readonly profile: Profile;
  readonly transform: Transform;
}

const SAME_POINT_M = 1e-6;
const RECTANGLE: readonly Point[] = [[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]];

function withoutRepeats<Item>(
  items: readonly Item[],
  pointOf: (item: Item) => Point,
  closed: boolean,
): Item[] {
  const differs = (a: Item, b: Item): boolean =>
    pointsApartM(pointOf(a), pointOf(b)) > SAME_POINT_M;
  const kept = items.filter((item, index) => index === 0 || differs(item, items[index - 1]!));
  if (closed && kept.length > 1 && !differs(kept[0]!, kept.at(-1)!)) kept.pop();
  return kept;
}

interface ProfileCorner {
  readonly point: Point;
  readonly roundingM: number;
}

function cornersOf(item: Element<"profile">["points"][number]): ProfileCorner[] {
  switch (item.element) {
    case "profilePoint":
      return [{ point: [item.x, item.y], roundingM: item.rounding }];
    case "arc": {
      const { x, y, radius, from, to, steps } = item;
      const stepRad = steps && from !== to ? Math.abs(to - from) / steps : undefined;
      return arcPoints([x, y], radius, from, to, stepRad).map((point) => ({ point, roundingM: 0 }));
    }
    case "rectangle":
      return RECTANGLE.map(([across, up]) => ({
        point: [item.x + across * item.width, item.y + up * item.height],
        roundingM: item.rounding,
      }));
  }
}

function outline({ points, closed, mirror }: Element<"profile">): Point[] {
  const drawn = points.flatMap(cornersOf);
  const mirrored = drawn.toReversed().map(({ point: [x, y], roundingM }) => ({
    point: [-x, y] as Point,
    roundingM,
  }));
  const corners = withoutRepeats(
    mirror ? [...drawn, ...mirrored] : drawn,
    ({ point }) => point,
    closed,
  );
  const rounded = corners.flatMap(({ point, roundingM }, index) => {
    if (!closed && (index === 0 || index === corners.length - 1)) return [point];
    return roundedCorner(
      corners.at(index - 1)!.point,
      point,
      corners[(index + 1) % corners.length]!.point,
      roundingM,
    );
  });
  return withoutRepeats(rounded, (point) => point, closed);
}

/** The same outline, facing the other way. A closed one keeps its first point, for lofts to pair up. */
function turnedOver({ points, closed }: Profile): Profile {
  return {
    points: closed ? [points[0]!, ...points.slice(1).reverse()] : points.toReversed(),
    closed,
  };
}

export function linkProfile(
  given: Written<"profile">,
  base: LinkedProfile | undefined,
  problems: Problems,
): LinkedProfile | undefined {
  const written = overlay<"profile">(given, base?.written);
  if (!written || written.broken) return undefined;
  const { closed, inside } = written;
  const points = outline(written);
  const fewest = closed ? 3 : 2;
  if (points.length < fewest || points.length > LIMITS.profilePoints) {
    const problem = msg("<profile> needs {fewest} to {limit:,} different points, found {count:,}", {
      fewest,
      limit: LIMITS.profilePoints,
      count: points.length,
    });
    const isLine = closed && points.length === 2;
    return problems.error(
      given,
      isLine ? msg('{problem}. A line needs closed="false"', { problem }) : problem,
    );
  }
  const facesInwards = closed && signedArea(points) > 0;
  return {
    written,
    profile: facesInwards === inside ? { points, closed } : turnedOver({ points, closed }),
    transform: multiply(transformOf(given), base?.transform ?? IDENTITY),
  };
}

/** The profile moved within its plane; what the transform does along z is dropped. */
export function flatProfile({ profile, transform }: Omit<LinkedProfile, "written">): Profile {
  if (transform === IDENTITY) return profile;
  const points = profile.points.map(([x, y]): Point => {
    const [movedX, movedY] = transformPoint(transform, [x, y, 0]);
    return [movedX, movedY];
  });
  const { x, y } = transform;
  const moved = { points, closed: profile.closed };
  return x[0] * y[1] - x[1] * y[0] < 0 ? turnedOver(moved) : moved;
}

/** A lathed profile faces away from the axis whichever way it was drawn, unless it is `inside`. */
export function lathedProfile(linked: LinkedProfile): Profile {
  const profile = flatProfile(linked);
  const { points, closed } = profile;
  const area = signedArea([[0, points[0]![1]], ...points, [0, points.at(-1)![1]]]);
  return closed || area === 0 || area > 0 === linked.written.inside ? profile : turnedOver(profile);
}
