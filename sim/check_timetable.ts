import { type Problem, Problems, quoted, timeOfDay } from "../packs/mod.ts";
import { describeEvent } from "./describe_event.ts";
import type { Railway } from "./railway.ts";
import { runToEnd } from "./run_to_end.ts";

/** A service keeps its times if it is never later than this. */
const TOLERATED_S = 15;

/** Drives every service. One that cannot finish is an error; the latest call of one that runs late is a warning. */
export function checkTimetable(railway: Railway): Problem[] {
  const { services, events } = runToEnd(railway, {});
  const lastEvents = new Map(events.map((event) => [event.service, event]));
  const problems = new Problems();
  // The runs of a repeated service are written in one place, and get one message.
  for (
    const runs of Map.groupBy(railway.plans.entries(), ([, { service }]) => service.place).values()
  ) {
    const ofAll = (count: number): string =>
      runs.length > 1 ? ` (${count} of its ${runs.length} runs)` : "";
    const unfinished = runs.filter(([index]) => !services[index]!.finished);
    if (unfinished.length > 0) {
      const { name, place } = unfinished[0]![1].service;
      const event = lastEvents.get(name);
      const why = event
        ? `at ${timeOfDay(event.t)} it ${describeEvent(event)}`
        : "its train never comes, or its starting place is never free";
      problems.error(
        place,
        `The service ${quoted(name)} cannot finish${ofAll(unfinished.length)}: ${why}`,
      );
      continue;
    }
    const delays = runs.flatMap(([index, { service }]) =>
      services[index]!.stops.flatMap(({ call, arrivalS, departureS }) => {
        const {
          arriveS = Infinity,
          departS = call === 0 ? service.departS : Infinity,
          place,
          station,
        } = service.calls[call]!;
        const isLast = call === service.calls.length - 1;
        const [arrivingS, leavingS] = [
          arrivalS - arriveS,
          isLast ? -Infinity : (departureS ?? 0) - departS,
        ];
        const lateS = Math.max(arrivingS, leavingS);
        const doing = arrivingS >= leavingS ? "arrives at" : "leaves";
        return lateS > TOLERATED_S ? [{ name: service.name, place, station, lateS, doing }] : [];
      })
    );
    if (delays.length === 0) continue;
    const { name, place, station, lateS, doing } = delays.reduce((worst, delay) =>
      delay.lateS > worst.lateS ? delay : worst
    );
    const count = new Set(delays.map((delay) => delay.name)).size;
    problems.warn(
      place,
      `The service ${quoted(name)} cannot keep its times${ofAll(count)}: it ${doing} ${
        quoted(station)
      } ${lateS.toFixed(0)} s late`,
    );
  }
  return problems.list();
}
