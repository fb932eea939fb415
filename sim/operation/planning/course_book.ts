import type { Consist, Problems, Service } from "../../../packs/mod.ts";
import type { Ground } from "../../train/feel_track.ts";
import { makeStock, type Stock } from "../../train/stock.ts";
import type { CoursePlanner } from "./course_planner.ts";
import { findCourse } from "./find_course.ts";
import type { Course } from "./plan.ts";

/** The stocks and courses that have been worked out. The runs of a repeated service share theirs. */
export class CourseBook {
  readonly #ground: Ground & { readonly planner: CoursePlanner };
  readonly #isDemand: boolean;
  readonly #stocks = new Map<Consist, Map<number, Stock>>();
  readonly #courses = new Map<Stock, Map<unknown, Course | undefined>>();

  constructor(ground: Ground & { readonly planner: CoursePlanner }, isDemand: boolean) {
    this.#ground = ground;
    this.#isDemand = isDemand;
  }

  stockOf({ consist, load }: Pick<Service, "consist" | "load">): Stock {
    const known = this.#stocks.get(consist) ?? new Map<number, Stock>();
    if (!known.has(load)) {
      this.#stocks.set(consist, known.set(load, makeStock(consist, load, this.#isDemand)));
    }
    return known.get(load)!;
  }

  /**
   * Services of the same stock and `key` have the same calls, but for their times. One that
   * `isFormed` by another may leave its first call either way.
   */
  courseOf(
    service: Service,
    key: unknown,
    isFormed: boolean,
    problems: Problems,
  ): Course | undefined {
    const stock = this.stockOf(service);
    const known = this.#courses.get(stock) ?? new Map<unknown, Course | undefined>();
    if (!known.has(key)) {
      const ground = this.#ground;
      const course = findCourse(
        service,
        stock.formation,
        ground,
        ground.planner,
        problems,
        isFormed,
      );
      this.#courses.set(stock, known.set(key, course));
    }
    return known.get(key);
  }

  /** Keeps the stocks. */
  forgetCourses(): void {
    this.#courses.clear();
  }
}
