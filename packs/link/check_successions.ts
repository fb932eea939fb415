import { type Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { ListedService } from "./follow_cars.ts";

/** One way in which a service gets the cars of another. */
interface Succession {
  readonly from: ListedService;
  readonly to: string;
  readonly place: SourceLocation;
  readonly attribute: "next" | "becomes";
}

function successionsOf(from: ListedService): Succession[] {
  const { place, runPlace = place, next, calls } = from;
  const all: Succession[] = [];
  if (next !== undefined) all.push({ from, to: next, place: runPlace, attribute: "next" });
  for (const { place, detach } of calls) {
    if (detach) all.push({ from, to: detach.becomes, place, attribute: "becomes" });
  }
  return all;
}

/** A service is formed by one other at most, and never by one that it has already been. */
export function checkSuccessions(services: readonly ListedService[], problems: Problems): void {
  const formings = services.flatMap(successionsOf);
  const formers = new Map<string, Succession>();
  for (const forming of formings) {
    const rival = formers.get(forming.to);
    if (rival) {
      const message = msg("The service {service} already becomes {next}", {
        service: quoted(rival.from.name),
        next: quoted(forming.to),
      });
      problems.error(forming.place, message, forming.attribute);
    } else formers.set(forming.to, forming);
  }
  const onward = Map.groupBy(formings, ({ from }) => from.name);
  const started = new Set(services.map(({ name }) => name).filter((name) => !formers.has(name)));
  for (const name of started) for (const { to } of onward.get(name) ?? []) started.add(to);
  const circular = formings.find(({ from, to }) => !started.has(from.name) && onward.has(to));
  if (!circular) return;
  const message = msg("The service {service} follows from itself, so it would never start", {
    service: quoted(circular.from.name),
  });
  problems.error(circular.place, message, circular.attribute);
}

/** Warns where a train that is made anew for its next service would be made somewhere else. */
export function checkPlacesOfNexts(
  services: readonly ListedService[],
  keepsItsCars: (name: string) => boolean,
  problems: Problems,
): void {
  const byName = new Map(services.map((service) => [service.name, service]));
  for (const { place, runPlace = place, calls, next } of services) {
    const ends = calls.at(-1)!.station;
    const starts = next === undefined ? ends : byName.get(next)!.calls[0]!.station;
    if (ends === starts || keepsItsCars(next!)) continue;
    const message = msg(
      "This service ends at {ends} and its next starts at {starts}, so the train vanishes from one and appears at the other",
      { ends: quoted(ends), starts: quoted(starts) },
    );
    problems.warn(runPlace, message, "next");
  }
}
