import type { OperatedRailway } from "../operation/operation.ts";

/** By the name of each line, the sections over which its services carry passengers. */
export function sectionsOfLines({ plans }: OperatedRailway): Map<string, Set<number>> {
  const byLine = new Map<string, Set<number>>();
  for (const { course, service } of new Map(plans.map((plan) => [plan.course, plan])).values()) {
    if (!service.line || service.isEmpty) continue;
    const sections = byLine.get(service.line.name) ?? new Set<number>();
    for (const leg of course.stages.flatMap(({ route }) => route)) sections.add(leg >> 1);
    byLine.set(service.line.name, sections);
  }
  return byLine;
}
