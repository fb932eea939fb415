import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { EffortCurve, Traction } from "../world/equipment.ts";

function checkRows(rows: readonly Element<"effort">[], problems: Problems): void {
  const hasCurrents = rows.some(({ current }) => current !== undefined);
  rows.forEach((row, index) => {
    if (index > 0 && row.speed < rows[index - 1]!.speed) {
      problems.error(
        row,
        msg(
          "This <effort> is for a lower speed than the one before it: expected rows from slow to fast",
        ),
        "speed",
      );
    } else if (hasCurrents && row.current === undefined) {
      problems.error(row, msg('This <effort> needs current="…", as other rows of its curve have'));
    }
  });
}

function curveOf(rows: readonly Element<"effort">[], share = 1): EffortCurve {
  return {
    speedsMps: rows.map(({ speed }) => speed),
    forcesN: rows.map(({ force }) => force * share),
    currentsA: rows[0]?.current === undefined
      ? undefined
      : rows.map(({ current = 0 }) => current * share),
  };
}

export function linkTraction(written: Element<"traction">, problems: Problems): Traction {
  const { efforts, steps, broken } = written;
  for (const owner of broken ? [] : [written, ...steps]) checkRows(owner.efforts, problems);
  const bare = steps.length === 0 ? written : steps.find((step) => step.efforts.length === 0);
  if (bare && efforts.length === 0 && !broken) {
    problems.error(
      bare,
      msg("This <{element}> needs at least one <effort>", {
        element: bare === written ? "traction" : "notch",
      }),
    );
  }
  const curves = steps.some((step) => step.efforts.length > 0)
    ? steps.map((step, index) =>
      step.efforts.length > 0 ? curveOf(step.efforts) : curveOf(efforts, (index + 1) / steps.length)
    )
    : undefined;
  return {
    jerkMps3: written.jerk ?? Infinity,
    releaseJerkMps3: written.releaseJerk,
    delayS: written.delay,
    mostMps2: written.acceleration ?? Infinity,
    efficiency: written.efficiency,
    notches: steps.length || written.notches,
    ...curves?.at(-1) ?? curveOf(efforts),
    curves,
    notchNames: steps.length > 0 ? steps.map(({ name }) => name) : undefined,
  };
}
