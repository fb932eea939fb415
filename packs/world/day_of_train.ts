import type { Service, World } from "./world.ts";

/** The services that one train works, and the standing train that it begins as, if it does. */
export interface TrainDay {
  readonly services: ReadonlySet<string>;
  readonly train?: string;
}

/** The earliest service from which a train keeps the cars that it brings to this one. */
function originOf(services: readonly Service[], service: Service): Service {
  const formers = new Map<string | undefined, Service>();
  for (const former of services) {
    formers.set(former.next, former);
    for (const { detach } of former.calls) if (detach) formers.set(detach.becomes, former);
  }
  const joined = new Set(services.map(({ join }) => join));
  const earlier = new Set([service]);
  for (const { name } of earlier) earlier.add(formers.get(name) ?? service);
  return [...earlier].findLast(({ name, train, isStabled, calls }) =>
    train !== undefined || isStabled || joined.has(name) || calls.some(({ detach }) => detach)
  ) ?? service;
}

/** From where a service's cars come into the world, to the last that its train becomes. */
export function dayOfTrain({ services }: Pick<World, "services">, serviceName: string): TrainDay {
  const service = services.find(({ name }) => name === serviceName);
  const origin = service && originOf(services, service);
  const nexts = new Map(services.map(({ name, next }) => [name, next]));
  const names = new Set([serviceName, origin?.name ?? serviceName]);
  for (const name of names) names.add(nexts.get(name) ?? name);
  return { services: names, train: origin?.train };
}
