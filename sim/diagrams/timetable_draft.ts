import type { Service, SourceLocation, StandingTrain } from "../../packs/mod.ts";
import type { Duty } from "./list_duties.ts";
import type { TimedRun } from "./time_run.ts";
import type { EmptyCourse } from "./way_finder.ts";

/** A train in a road is made ready this long before it leaves. */
export const PREPARING_S = 30;

/** What diagrams add to a timetable, and change in it. */
export class TimetableDraft {
  readonly trains: StandingTrain[];
  readonly #services: Map<string, Service>;
  /** Runs that share a place share a course. */
  readonly #places: Map<EmptyCourse, SourceLocation>;

  constructor(services: Iterable<Service>, trains: readonly StandingTrain[]) {
    this.#services = new Map(Iterator.from(services).map((service) => [service.name, service]));
    this.#places = new Map();
    this.trains = [...trains];
  }

  get services(): Service[] {
    return [...this.#services.values()];
  }

  named(name: string): Service {
    return this.#services.get(name)!;
  }

  isNameTaken(name: string): boolean {
    return this.#services.has(name) || this.trains.some((train) => train.name === name);
  }

  change(name: string, changes: Partial<Service>): void {
    this.#services.set(name, { ...this.named(name), ...changes });
  }

  /** Adds an empty run, named for the duty that it serves, and gives its name. */
  addRun({ service, pattern }: Duty, errand: "out" | "home" | "on", run: TimedRun): string {
    const { route, departuresS, arrivalsS } = run;
    const place = this.#places.get(route) ?? { ...service.place };
    this.#places.set(route, place);
    let name = `${service.name}-${errand}`;
    for (let count = 2; this.isNameTaken(name); count++) {
      name = `${service.name}-${errand}${count}`;
    }
    const departS = departuresS[0]!;
    this.#services.set(name, {
      place,
      name,
      consist: errand === "out" ? service.consist : pattern.end.kind.consist,
      load: 0,
      appearS: departS - (errand === "out" ? PREPARING_S : 0),
      departS,
      isEmpty: true,
      calls: route.allCalls().map((call) => {
        const index = route.calls.indexOf(call);
        const times = index > 0 && { arriveS: arrivalsS[index - 1], departS: departuresS[index] };
        return { ...call, place, ...times };
      }),
    });
    return name;
  }
}
