import { atan2, distance } from "../../geometry/mod.ts";
import type { Figure } from "./figure.ts";

/** The share of figures that talk to a neighbour, if they have one. */
const SOCIABLE = 0.3;
const SEATED_NEAR_M = 0.55;
const STANDING_NEAR_M = 1.3;
/** Two who stand and talk do not face each other squarely. */
const OPEN_RAD = 0.5;

function isFree({ companion, state: { kind } }: Figure): boolean {
  return !companion && (kind === "waiting" || kind === "riding");
}

/** A figure that has just come to its place may begin to talk to one of the `others`. */
export function strikeUpChat(figure: Figure, others: ReadonlySet<Figure>): void {
  if ((figure.seed * 131) % 1 > SOCIABLE || !isFree(figure)) return;
  const nearM = figure.isSeated ? SEATED_NEAR_M : STANDING_NEAR_M;
  const other = others.values().find((each) =>
    each !== figure && isFree(each) && each.isSeated === figure.isSeated &&
    distance(each.point, figure.point) < nearM
  );
  if (!other) return;
  for (
    const [one, two, openRad] of [[figure, other, OPEN_RAD], [other, figure, -OPEN_RAD]] as const
  ) {
    one.companion = two;
    if (!one.isSeated && !one.place?.grip) {
      one.restYawRad = atan2(one.x - two.x, one.z - two.z) + openRad;
    }
  }
}
