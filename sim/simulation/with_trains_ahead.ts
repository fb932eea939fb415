import type { Stop } from "../../packs/mod.ts";
import type { Plan } from "../operation/planning/plan.ts";
import { bookedCallsOf } from "../operation/regulation/booked_times.ts";
import type { Railway } from "./simulation.ts";

/** A train that is further ahead than this leaves no mark on the one behind. */
const AHEAD_S = 600;

function stopOf({ service, course }: Plan, call: number): Stop | undefined {
  return service.calls[call]!.stops[course.calls[call]!.stop];
}

/** The railway with no trains but a plan's own, and those that are due at one of its platforms shortly before it. */
export function withTrainsAhead(railway: Railway, own: Plan): Railway {
  const booked = bookedCallsOf(railway, own);
  const duesS = new Map(booked.map(({ departS }, call) => [stopOf(own, call), departS]));
  const isAhead = (plan: Plan): boolean =>
    plan.service.appearS <= booked.at(-1)!.departS &&
    plan.service.calls.some((_, call) => {
      const dueS = duesS.get(stopOf(plan, call));
      if (dueS === undefined) return false;
      const { departS } = bookedCallsOf(railway, plan)[call]!;
      return departS <= dueS && departS > dueS - AHEAD_S;
    });
  return {
    ...railway,
    appearances: railway.appearances.filter((plan) => isAhead(railway.plans[plan]!)),
    written: undefined,
  };
}
