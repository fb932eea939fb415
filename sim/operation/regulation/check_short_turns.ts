import { msg, type Problems, quoted } from "../../../packs/mod.ts";
import type { OperatedRailway } from "../operation.ts";
import type { Plan } from "../planning/plan.ts";
import { returnCallOf } from "../planning/take_up_short.ts";
import { successionAfter } from "../succession.ts";

/** Warns of each `<turn-short>` at which no train could ever turn. */
export function checkShortTurns(railway: OperatedRailway, problems: Problems): void {
  const { plans, world } = railway;
  for (const { place, station } of world.regulation?.turns ?? []) {
    const callOf = ({ service: { calls } }: Plan): number =>
      calls.findIndex((call, index) =>
        index > 0 && index < calls.length - 1 && call.station === station && !call.pass
      );
    // The runs of a repeated service share a course, and one of them stands for all.
    const returning = new Map(plans.flatMap((plan, index) => {
      const call = callOf(plan);
      return call >= 0 && returnCallOf(plans, plan, call) >= 0 ? [[plan.course, index]] : [];
    }));
    const canTurn = returning.entries().some(([course, index]) => {
      const calls = course.calls.slice(0, callOf(plans[index]!) + 1);
      return successionAfter(railway, index, { ...course, calls }) !== undefined;
    });
    if (canTurn) continue;
    const values = { station: quoted(station) };
    problems.warn(
      place,
      returning.size === 0
        ? msg(
          "No train can turn short at {station}: none stops there on its way, and again as its next service",
          values,
        )
        : msg(
          "No train can turn short at {station}: no track leads back from its platform. It needs a crossover before the station",
          values,
        ),
      "station",
    );
  }
}
