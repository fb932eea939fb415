import { msg, type Problems, quoted, timeOfDay } from "../../../packs/mod.ts";
import type { Plan } from "./plan.ts";

/** No train gathers or loses speed faster than this. */
const BRISKEST_MPS2 = 1.5;

/** The earliest that a service could come to its last call. */
function earliestEndS({ service, course: { stages, calls }, stock }: Plan): number {
  let timeS = service.departS;
  let from = calls[0]!;
  service.calls.forEach(({ pass, dwellS, arriveS = 0, departS = 0 }, index) => {
    const to = calls[index]!;
    if (index === 0 || pass) return;
    const runM = to.atM - (to.stage === from.stage ? from.atM : stages[to.stage]!.startM);
    const topMps = Math.min(stock.formation.maxSpeedMps, Math.sqrt(runM * BRISKEST_MPS2));
    timeS = Math.max(arriveS, timeS + (topMps > 0 ? runM / topMps + topMps / BRISKEST_MPS2 : 0));
    if (index < calls.length - 1) timeS = Math.max(departS, timeS + dwellS);
    from = to;
  });
  return timeS;
}

/** Reports a service that is to take a stabled train before that can have been stabled. */
export function checkTurnRounds(plans: readonly Plan[], problems: Problems): void {
  const reported = new Set<unknown>();
  for (const plan of plans) {
    const taker = plan.service.isStabled && !plan.service.isEmpty
      ? plans[plan.next]?.service
      : undefined;
    if (!taker || reported.has(taker.place) || taker.departS >= earliestEndS(plan)) continue;
    reported.add(taker.place);
    const message = msg(
      "One train is used by two services at once: {other} cannot end before {end}, and {service} leaves at {time}",
      {
        other: quoted(plan.service.name),
        end: timeOfDay(Math.ceil(earliestEndS(plan))),
        service: quoted(taker.name),
        time: timeOfDay(taker.departS),
      },
    );
    problems.error(taker.place, message, "depart");
  }
}
