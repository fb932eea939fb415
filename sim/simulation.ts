import type { Railway } from "./railway.ts";
import { TICKS_PER_SECOND, ticksIn } from "./tick.ts";
import { hasFinished } from "./traffic/follow_calls.ts";
import type { Journey, SimEvent } from "./traffic/journey.ts";
import { beginJourney, endJourney, stepJourney } from "./traffic/step_journey.ts";
import { applyCabCommand, type CabCommand, notchOf, setNotch } from "./train/apply_command.ts";

/** How a simulation starts. */
export interface Setup {
  /** The service that commands go to. */
  readonly service?: string;
  /** Who drives that service. Every other is driven automatically. */
  readonly driver: Journey["driver"];
  /**
   * For play: start at that service's departure, without the services that appear before then, and
   * keep its train in the world at the end.
   */
  readonly fromDeparture?: boolean;
}

/** All that the outside can do to a simulation. */
export type Command = CabCommand | { readonly control: "auto"; readonly value: 0 | 1 };

/** All that changes, as plain data. */
export interface State {
  /** Ticks since the midnight before the services' day. */
  tick: number;
  /** The plans that are still to begin, the soonest last. */
  readonly due: number[];
  /** Plans whose time has come, but whose train is still running its earlier service. */
  held: number[];
  /** The journeys whose trains are in the world. */
  running: Journey[];
  readonly gone: Journey[];
}

export interface Simulation {
  readonly railway: Railway;
  readonly setup: Setup;
  /** The index of the setup's service among the plans, or −1. */
  readonly chosenPlan: number;
  /** For a plan whose train comes from another, that one's index. */
  readonly formedBy: ReadonlyMap<number, number>;
  readonly state: State;
}

export function timeS({ state }: Simulation): number {
  return state.tick / TICKS_PER_SECOND;
}

export function chosenJourney({ state, chosenPlan }: Simulation): Journey | undefined {
  const isChosen = (journey: Journey): boolean => journey.plan === chosenPlan;
  return state.running.find(isChosen) ?? state.gone.find(isChosen);
}

function appearTick({ railway }: Pick<Simulation, "railway">, plan: number): number {
  return ticksIn(railway.plans[plan]!.service.appearS);
}

/** Brings in the trains whose time has come. */
function admit(simulation: Simulation): void {
  const { railway, state, setup, formedBy } = simulation;
  while (state.due.length > 0 && appearTick(simulation, state.due.at(-1)!) <= state.tick) {
    state.held.push(state.due.pop()!);
  }
  if (state.held.length === 0) return;
  state.held = state.held.filter((plan) => {
    const earlier = formedBy.get(plan);
    if (earlier !== undefined && !state.gone.some((journey) => journey.plan === earlier)) {
      return true;
    }
    state.running.push(
      beginJourney(
        railway,
        plan,
        plan === simulation.chosenPlan ? setup.driver : "auto",
        timeS(simulation),
      ),
    );
    return false;
  });
}

export function startSimulation(railway: Railway, setup: Setup): Simulation {
  const { plans } = railway;
  const indexByName = new Map(plans.map(({ service }, index) => [service.name, index]));
  const chosenPlan = setup.service === undefined ? -1 : indexByName.get(setup.service) ?? -1;
  const fromS = setup.fromDeparture ? plans[chosenPlan]?.service.departS : undefined;

  const included = [...plans.keys()].filter((plan) =>
    plan === chosenPlan || plans[plan]!.service.appearS >= (fromS ?? -Infinity)
  );
  const due = included.toSorted((a, b) =>
    appearTick({ railway }, b) - appearTick({ railway }, a) || b - a
  );
  const formedBy = new Map(included.flatMap((plan) => {
    const { next: nextName } = plans[plan]!.service;
    const next = nextName === undefined ? undefined : indexByName.get(nextName);
    return next === undefined || (next === chosenPlan && fromS !== undefined)
      ? []
      : [[next, plan] as const];
  }));
  const tick = ticksIn(fromS ?? plans[due.at(-1) ?? -1]?.service.appearS ?? 0);
  const simulation = {
    railway,
    setup,
    chosenPlan,
    formedBy,
    state: { tick, due, held: [], running: [], gone: [] },
  };
  admit(simulation);
  return simulation;
}

/** A command for a train that is not there, or is wrecked, does nothing. */
export function applyCommand(simulation: Simulation, command: Command): void {
  const journey = chosenJourney(simulation);
  if (!journey || journey.endedS !== undefined) return;
  const { controls } = journey.train;
  const { formation } = simulation.railway.plans[journey.plan]!.stages[journey.stage]!;
  if (command.control === "auto" && command.value === 1) {
    journey.driver = "auto";
    Object.assign(controls, { emergency: false, reverser: 1 });
    return;
  }
  if (journey.driver === "auto") setNotch(formation, controls, notchOf(formation, controls.master));
  journey.driver = "manual";
  if (command.control !== "auto") applyCabCommand(formation, controls, command);
}

function isDueToLeave(simulation: Simulation, journey: Journey): boolean {
  const { progress, driver, plan } = journey;
  const staysForPlayer = plan === simulation.chosenPlan && simulation.setup.fromDeparture;
  return progress.kind === "calling" && driver === "auto" && !staysForPlayer &&
    timeS(simulation) >= progress.readyS && hasFinished(simulation.railway.plans[plan]!, journey);
}

/** Runs one tick, and adds what happened in it to `events`. */
export function stepSimulation(simulation: Simulation, events: SimEvent[]): void {
  const { railway, state } = simulation;
  const fromS = timeS(simulation);
  state.tick++;
  const toS = timeS(simulation);
  const goneBefore = state.gone.length;
  for (const journey of state.running) {
    if (journey.endedS !== undefined) continue;
    const happening = stepJourney(railway, journey, fromS, toS);
    if (happening) {
      events.push({ t: toS, service: railway.plans[journey.plan]!.service.name, ...happening });
    }
    if (!isDueToLeave(simulation, journey)) continue;
    journey.stops.at(-1)!.departureS = toS;
    endJourney(journey, { kind: "gone" }, toS);
    state.gone.push(journey);
  }
  if (state.gone.length > goneBefore) {
    state.running = state.running.filter(({ progress }) => progress.kind !== "gone");
  }
  admit(simulation);
}

/** While no train can move, goes straight to the next one's time, but not past `limitTick`. */
export function skipIdleTime(simulation: Simulation, limitTick: number): void {
  const { state } = simulation;
  if (state.due.length === 0 || state.running.some(({ endedS }) => endedS === undefined)) return;
  state.tick = Math.min(limitTick, appearTick(simulation, state.due.at(-1)!));
  admit(simulation);
}

/** Whether anything more can happen. */
export function isOver({ state }: Simulation): boolean {
  return state.due.length === 0 && state.running.every(({ endedS }) => endedS !== undefined);
}
