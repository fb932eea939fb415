import { type Problem, Problems, type Service } from "../../packs/mod.ts";
import { CourseBook } from "../operation/planning/course_book.ts";
import type { Railway } from "./simulation.ts";

/** Reports those of some services, which are not among a railway's own, that have no way through their calls. */
export function checkWays(railway: Railway, services: readonly Service[]): Problem[] {
  const problems = new Problems();
  const book = new CourseBook(railway, false);
  for (const service of services) book.courseOf(service, service.place, true, problems);
  return problems.list();
}
