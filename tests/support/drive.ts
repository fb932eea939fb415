import { runToEnd } from "../../sim/mod.ts";
import { railwayOf } from "./packs.ts";

/** Runs service 1. Each of `inputs` is [after, control, value]; without them the automatic driver drives. */
export async function drive(files, { inputs, untilS } = {}) {
  const rows = [];
  const result = runToEnd(await railwayOf(files), {
    service: "1",
    untilS,
    inputs: inputs?.map(([afterS, control, value]) => ({ afterS, command: { control, value } })),
    trace: { everyS: 0.1, write: (t, train) => rows.push({ t, ...train }) },
  });
  return {
    ...result,
    it: result.services.find(({ name }) => name === "1"),
    rows,
    at: (t) => rows[Math.round(t * 10)],
    last: rows.at(-1),
  };
}

export const FULL_POWER = [[0, "master", 1]];
