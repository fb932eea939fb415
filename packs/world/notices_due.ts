import {
  compileExpression,
  type Expression,
  type VariableReader,
} from "../expression/expression.ts";
import type { Ambiences, LineNotice } from "./ambience.ts";
import type { Direction, RailPlace } from "./track.ts";

const conditions = new WeakMap<LineNotice, Expression>();

function holds(notice: LineNotice, read: VariableReader): boolean {
  if (notice.when === undefined) return true;
  if (!conditions.has(notice)) conditions.set(notice, compileExpression(notice.when));
  return conditions.get(notice)!.evaluate(read) !== 0;
}

/** Those for a train whose front is at a place. `read` gives its cab's variables. */
export function noticesDue(
  ambiences: Ambiences,
  { rail, atM, direction }: RailPlace & { readonly direction: Direction },
  read: VariableReader,
): LineNotice[] {
  return ambiences.get(rail)?.notices.filter((notice) =>
    atM >= notice.fromM && atM < notice.toM && (notice.direction ?? direction) === direction &&
    holds(notice, read)
  ) ?? [];
}
