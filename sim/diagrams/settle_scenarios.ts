import {
  msg,
  type Problems,
  quoted,
  type Scenario,
  type Service,
  withSuggestion,
} from "../../packs/mod.ts";

/** Finds the service of each scenario that names an empty run, now that there are some. */
export function settleScenarios(
  scenarios: readonly Scenario[],
  services: readonly Service[],
  problems: Problems,
): Scenario[] {
  return scenarios.flatMap(({ awaited, ...scenario }) => {
    if (!awaited) return scenario;
    const run = services.find(({ name }) => name === scenario.service);
    if (run) return { ...scenario, shiftS: (awaited.timeS ?? run.departS) - run.departS };
    const message = withSuggestion(
      msg("No service is named {name}", { name: quoted(scenario.service) }),
      scenario.service,
      () => services.filter(({ isEmpty }) => isEmpty).map(({ name }) => name),
    );
    return problems.error(awaited.place, message, "service") ?? [];
  });
}
