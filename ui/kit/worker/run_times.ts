/** Carries a timetable to the worker as numbers. A city has 300,000 calls, which are slow to clone. */
import type { Call, Service, World } from "../../../packs/mod.ts";

function isRun({ runPlace, calls }: Service): boolean {
  return runPlace !== undefined && calls.every(({ detach }) => !detach);
}

/** The world with one list of calls for all the runs of each service, and the times that they had. */
export function takeRunTimes(world: World): { world: World; runTimes: Float64Array } {
  const shared = new Map<unknown, readonly Call[]>();
  const times: number[] = [];
  const services = world.services.map((service) => {
    if (!isRun(service)) return service;
    for (const { arriveS = NaN, departS = NaN } of service.calls) times.push(arriveS, departS);
    if (!shared.has(service.place)) shared.set(service.place, service.calls);
    return { ...service, calls: shared.get(service.place)! };
  });
  return { world: { ...world, services }, runTimes: Float64Array.from(times) };
}

/** The world as it was before `takeRunTimes`. */
export function withRunTimes(world: World, runTimes: Float64Array): World {
  let at = 0;
  const nextS = (): number | undefined =>
    Number.isNaN(runTimes[at++]) ? undefined : runTimes[at - 1];
  const services = world.services.map((service) =>
    !isRun(service) ? service : {
      ...service,
      calls: service.calls.map((call) => ({ ...call, arriveS: nextS(), departS: nextS() })),
    }
  );
  return { ...world, services };
}
