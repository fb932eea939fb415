import { isFreeDrive } from "../packs/mod.ts";
import type { Railway } from "./railway.ts";
import { type Scene, type State, timeS } from "./state.ts";
import { ticksIn } from "./tick.ts";
import { Occupancy } from "./track/occupancy.ts";
import { Sweep } from "./track/sweep.ts";
import { changeEnds } from "./traffic/change_ends.ts";
import { hasFinished } from "./traffic/follow_calls.ts";
import { formationOf, type Journey, type SimEvent } from "./traffic/journey.ts";
import { beginJourney, endJourney, stepJourney } from "./traffic/step_journey.ts";
import { applyCabCommand, type CabCommand, notchOf, setNotch } from "./train/apply_command.ts";
import { hasCabAtRear } from "./train/formation.ts";

/** How a simulation starts. */
export interface Setup {
  /** The service that commands go to. */
  readonly service?: string;
  /** Who drives that service. Every other is driven automatically. */
  readonly driver: Journey["driver"];
  /** Its automatic driver goes flat out, braking at this rate, or else at 90% of the service brake. */
  readonly flatOut?: { readonly brakingMps2?: number };
  /**
   * For play: start at that service's departure, without the services that appear before then, and
   * keep its train in the world at the end.
   */
  readonly fromDeparture?: boolean;
}

/** All that the outside can do to a simulation. */
export type Command = CabCommand | { readonly control: "auto"; readonly value: 0 | 1 } | {
  readonly control: "change-ends";
  readonly value: 1;
};

const FLAT_OUT_BRAKE_SHARE = 0.9;

export interface Simulation extends Scene {
  readonly setup: Setup;
  /** The index of the setup's service among the plans, or −1. */
  readonly chosenPlan: number;
  /** For a plan whose train comes from another, that one's index. */
  readonly formedBy: ReadonlyMap<number, number>;
}

export function chosenJourney({ state, chosenPlan }: Simulation): Journey | undefined {
  const isChosen = (journey: Journey): boolean => journey.plan === chosenPlan;
  return state.running.find(isChosen) ?? state.gone.find(isChosen);
}

function appearTick({ railway }: Pick<Simulation, "railway">, plan: number): number {
  return ticksIn(railway.plans[plan]!.service.appearS);
}

/** Puts a plan's train in the world, unless it has to wait. */
function admitPlan(simulation: Simulation, plan: number): boolean {
  const { railway, state, setup, formedBy, occupancy } = simulation;
  const earlier = formedBy.get(plan);
  if (earlier !== undefined && !state.gone.some((journey) => journey.plan === earlier)) {
    return false;
  }
  const isChosen = plan === simulation.chosenPlan;
  const journey = beginJourney(railway, plan, isChosen ? setup.driver : "auto", timeS(simulation));
  const { train } = journey;
  const place = Object.assign(new Sweep(), { fromM: train.rearM, toM: train.frontM });
  if (occupancy.firstTrain(train, place)) return false;
  if (isChosen && setup.flatOut) {
    const { serviceBrakeN, inertiaKg } = railway.plans[plan]!.formations[0];
    journey.flatOutMps2 = setup.flatOut.brakingMps2 ??
      ((FLAT_OUT_BRAKE_SHARE * serviceBrakeN) / inertiaKg || 1);
  }
  state.running.push(journey);
  occupancy.update(train);
  return true;
}

function admitHeld(simulation: Simulation): void {
  simulation.state.held = simulation.state.held.filter((plan) => !admitPlan(simulation, plan));
}

/** Brings in the trains whose time has come. */
function admit(simulation: Simulation): void {
  const { state } = simulation;
  while (state.due.length > 0 && appearTick(simulation, state.due.at(-1)!) <= state.tick) {
    state.held.push(state.due.pop()!);
  }
  if (state.held.length > 0) admitHeld(simulation);
}

/** The same simulation, in a state that it or one like it has been in. */
export function withState(simulation: Simulation, state: State): Simulation {
  const occupancy = new Occupancy(simulation.railway.track);
  for (const { train } of state.running) occupancy.update(train);
  return { ...simulation, state, occupancy };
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
    occupancy: new Occupancy(railway.track),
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
  const plan = simulation.railway.plans[journey.plan]!;
  const formation = formationOf(plan, journey);
  if (command.control === "change-ends") {
    const mayChange = isFreeDrive(plan.service) && journey.train.speedMps === 0;
    if (mayChange && hasCabAtRear(formation)) changeEnds(simulation, journey);
    return;
  }
  if (command.control === "sand") return applyCabCommand(formation, controls, command);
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
  const { state } = simulation;
  state.tick++;
  const goneBefore = state.gone.length;
  for (let index = 0; index < state.running.length; index++) {
    const journey = state.running[index]!;
    if (journey.endedS !== undefined) continue;
    stepJourney(simulation, journey, events);
    if (!isDueToLeave(simulation, journey)) continue;
    journey.stops.at(-1)!.departureS = timeS(simulation);
    endJourney(simulation, journey, { kind: "gone" });
    simulation.occupancy.remove(journey.train);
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
