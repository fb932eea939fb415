import type { Call, LegId } from "../../../packs/mod.ts";
import type { BufferStops } from "../../track/buffer_stops.ts";
import { legLengthM, type LegPlace, type Path } from "../../track/path.ts";
import type { Ground } from "../../train/feel_track.ts";
import type { Formation } from "../../train/formation.ts";
import { planBraking, type PlannedBraking } from "../../train/planned_braking.ts";
import { type Arrival, type CourseOptions, StopChooser } from "./choose_stops.ts";
import type { Course, PlannedCall, RoutedCall, Stage } from "./plan.ts";

/** Finds courses, before the day begins and whenever a train needs another. */
export class CoursePlanner {
  readonly #ground: Ground;
  readonly #chooser: StopChooser;
  #lastBraking: PlannedBraking | undefined;

  constructor(ground: Ground, buffers: BufferStops) {
    this.#ground = ground;
    this.#chooser = new StopChooser(ground.track, buffers);
  }

  /** The index of the first call that cannot be reached, if there is no course. */
  plan(
    calls: readonly RoutedCall[],
    formation: Formation,
    options: CourseOptions = {},
  ): Course | number {
    const arrivals = this.#chooser.choose(calls, formation, options);
    return typeof arrivals === "number" ? arrivals : this.#assemble(calls, arrivals, formation);
  }

  /** Adds legs to a route, and gives the distance along it of a place on the last. */
  #extend(route: Path, legs: readonly LegId[], { alongM }: LegPlace): number {
    for (const leg of legs) {
      route.legs.push(leg);
      route.startsM.push(route.startsM.at(-1)! + legLengthM(this.#ground.track, leg));
    }
    return route.startsM.at(-2)! + alongM;
  }

  /** Calls in a row that brake alike have one object, since every step of every train reads its own. */
  #share(braking: PlannedBraking): PlannedBraking {
    const last = this.#lastBraking;
    const isAlike = last?.forLimitsMps2 === braking.forLimitsMps2 &&
      last.forStopMps2 === braking.forStopMps2 && last.comfortableMps2 === braking.comfortableMps2;
    return this.#lastBraking = isAlike ? last : braking;
  }

  #assemble(calls: readonly Call[], arrivals: readonly Arrival[], formation: Formation): Course {
    const stages: Stage[] = [];
    let route: Path = { firstIndex: 0, legs: [], startsM: [0] };
    let frontM = 0;
    const beginStage = (legs: readonly LegId[], front: LegPlace): void => {
      route = { firstIndex: 0, legs: [], startsM: [0] };
      frontM = this.#extend(route, legs, front);
      stages.push({ route: route.legs, startsM: route.startsM, startM: frontM });
    };
    const planned = arrivals.map(({ stop, place, legs, turned, before }, index): PlannedCall => {
      if (!before) beginStage(legs, place);
      else if (turned) beginStage(turned.legs, turned.front);
      const atM = this.#extend(route, before ? legs : [], place);
      const braking = this.#share(planBraking(this.#ground, route, formation, frontM, atM));
      // A call that is run through is on the way to the next, whose braking must allow for it.
      if (!calls[index]!.pass) frontM = atM;
      return { stop: calls[index]!.stops.indexOf(stop), stage: stages.length - 1, atM, braking };
    });
    return { stages, calls: planned };
  }
}
