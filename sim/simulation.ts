import type { Railway } from "./railway.ts";
import { Bookings } from "./signalling/bookings.ts";
import { bookJourney } from "./signalling/hold_way.ts";
import { chosenJourney, isPlayed, type Scene, type State } from "./state.ts";
import { RIGID_TICKS, TICKS_PER_SECOND, ticksIn } from "./tick.ts";
import { Occupancy } from "./track/occupancy.ts";
import { beginJourney } from "./traffic/begin_journey.ts";
import { endDeadlock, isStuck } from "./traffic/find_deadlock.ts";
import { finishJourney } from "./traffic/finish_journey.ts";
import { hasFinished } from "./traffic/follow_calls.ts";
import { setTrailingSwitches } from "./traffic/free_drive.ts";
import type { Journey } from "./traffic/journey.ts";
import { stepJourney } from "./traffic/step_journey.ts";
import { startPeople } from "./people/riders.ts";
import { hasScripts } from "../packs/mod.ts";
import { changedRailway } from "./script/change_railway.ts";
import { beginStory, stepStory, STORY_TICKS } from "./script/step_story.ts";

/** How a simulation starts. */
export interface Setup {
  /** The service that commands go to. */
  readonly service?: string;
  /** Who drives that service. Every other is driven automatically. */
  readonly driver: Journey["driver"];
  /** Its automatic driver goes flat out, braking at this rate, or else at 90% of the service brake. */
  readonly flatOut?: { readonly brakingMps2?: number };
  /** Those that scripts set in the world that the player has come from. */
  readonly variables?: Readonly<Record<string, number | string>>;
}

export interface Simulation extends Scene {
  readonly setup: Setup;
}

const FLAT_OUT_BRAKE_SHARE = 0.9;

export function appearTick({ plans }: Railway, plan: number): number {
  return ticksIn(plans[plan]!.service.appearS);
}

function seatDriver({ setup, railway }: Simulation, journey: Journey): void {
  const { serviceBrakeN, inertiaKg } = railway.plans[journey.plan]!.formations[0];
  journey.driver = setup.driver;
  if (!setup.flatOut) return;
  journey.flatOutMps2 = setup.flatOut.brakingMps2 ??
    ((FLAT_OUT_BRAKE_SHARE * serviceBrakeN) / inertiaKg || 1);
}

function admitHeld(simulation: Simulation): void {
  const { state, railway } = simulation;
  state.held = state.held.filter((plan) => {
    const journey = appearTick(railway, plan) <= state.tick
      ? beginJourney(simulation, plan)
      : undefined;
    if (journey) state.stirredTick = state.tick;
    if (journey && plan === state.chosen) seatDriver(simulation, journey);
    return !journey;
  });
}

/** Brings in the trains whose time has come. One whose place is taken tries again each second. */
function admit(simulation: Simulation): void {
  const { state, railway } = simulation;
  const { appearances, plans } = railway;
  const heldBefore = state.held.length;
  while (
    state.due < appearances.length && appearTick(railway, appearances[state.due]!) <= state.tick
  ) {
    const plan = appearances[state.due++]!;
    const { formedBy } = plans[plan]!;
    const isFormed = formedBy >= 0 && appearTick(railway, formedBy) >= state.fromTick;
    const isLeftOut = appearTick(railway, plan) < state.fromTick || state.begunEarly.includes(plan);
    if (!isFormed && !isLeftOut) state.held.push(plan);
  }
  if (state.held.length > heldBefore || (heldBefore > 0 && state.tick % TICKS_PER_SECOND === 0)) {
    admitHeld(simulation);
  }
}

/** A simulation in a state that one of this railway has been in. The state becomes its own. */
export function resumeSimulation(railway: Railway, setup: Setup, state: State): Simulation {
  if (!railway.engine || !hasScripts(railway.world)) delete state.story;
  const simulation: Simulation = {
    railway: changedRailway(railway, state.story),
    setup,
    state,
    occupancy: new Occupancy(railway.track),
    bookings: new Bookings(railway),
    lieOf: (leg) =>
      railway.switchAtEnd[leg]! < 0 ? 0 : state.switches[railway.switchAtEnd[leg]!]!.lie,
    events: [],
    cues: [],
  };
  for (const journey of state.running) {
    simulation.occupancy.update(journey.train);
    bookJourney(simulation, journey, 1);
  }
  return simulation;
}

/** A railway with no train on it yet. */
export function emptyState(
  railway: Railway,
  tick: number,
  fromTick: number,
  chosen: number,
): State {
  return {
    tick,
    fromTick,
    due: 0,
    begunEarly: [],
    held: [],
    running: [],
    switches: railway.toes.map(() => ({ lie: 0, readyTick: 0, isByHand: false })),
    chosen,
    isPlayed: false,
    stirredTick: tick,
    ...railway.platforms && { people: startPeople(railway, tick / TICKS_PER_SECOND) },
    gone: [],
    goneHash: "",
  };
}

/** It starts when the first train appears, leaving out those that appear before `fromS`. Its scripts wait for `beginStory`. */
export function startTraffic(railway: Railway, setup: Setup, fromS = -Infinity): Simulation {
  const first = railway.appearances.find((plan) => railway.plans[plan]!.service.appearS >= fromS);
  const tick = first === undefined ? 0 : appearTick(railway, first);
  const chosen = setup.service === undefined ? -1 : railway.planIndexes.get(setup.service) ?? -1;
  const simulation = resumeSimulation(railway, setup, emptyState(railway, tick, tick, chosen));
  admit(simulation);
  return simulation;
}

export function startSimulation(railway: Railway, setup: Setup, fromS = -Infinity): Simulation {
  const simulation = startTraffic(railway, setup, fromS);
  beginStory(simulation, setup.variables);
  return simulation;
}

function step(simulation: Simulation, journey: Journey): void {
  if (journey.endedS !== null) return;
  stepJourney(simulation, journey);
  const { progress } = journey;
  if (progress.kind !== "calling" || simulation.state.tick < progress.readyTick) return;
  const plan = simulation.railway.plans[journey.plan]!;
  const isLeaving = journey.driver === "auto" && !isPlayed(simulation, journey) &&
    (plan.next >= 0 || journey.doors.kind === "shut");
  if (!isLeaving || !hasFinished(plan, journey)) return;
  finishJourney(simulation, journey);
  const next = plan.next === simulation.state.chosen ? chosenJourney(simulation) : undefined;
  if (next) seatDriver(simulation, next);
}

/** Runs one tick. What happens in it is added to the simulation's `events`. */
export function stepSimulation(simulation: Simulation): void {
  const { state } = simulation;
  state.tick++;
  const chosen = chosenJourney(simulation);
  if (chosen) step(simulation, chosen);
  if (state.tick % RIGID_TICKS === 0) {
    // A train that becomes its next service joins a new list, and waits for the next round.
    const { running } = state;
    for (let index = 0; index < running.length; index++) {
      if (running[index]!.isRigid) step(simulation, running[index]!);
    }
    if (chosen?.way.isLost) setTrailingSwitches(simulation, chosen);
    if (isStuck(simulation)) endDeadlock(simulation);
  }
  admit(simulation);
  if (state.story && state.tick % STORY_TICKS === 0) stepStory(simulation, state.story);
}

/** Whether no train in the world can move. */
function isStill({ running }: State): boolean {
  for (let index = 0; index < running.length; index++) {
    if (running[index]!.endedS === null) return false;
  }
  return true;
}

/** The next tick at which a train may come, or nothing if none will. */
function nextComingTick({ railway, state }: Simulation): number | undefined {
  const due = railway.appearances[state.due];
  const ticks = [...state.held, ...due === undefined ? [] : [due]].map((plan) =>
    appearTick(railway, plan)
  );
  // A train that is held gets one more try after the last one has stopped moving.
  const coming = ticks.flatMap((tick) =>
    tick > state.tick
      ? tick
      : state.tick - state.stirredTick <= TICKS_PER_SECOND
      ? state.tick + 1
      : []
  );
  return coming.length === 0 ? undefined : coming.reduce((a, b) => Math.min(a, b));
}

/**
 * Runs at least one tick, and skips those in which nothing can happen, but not past `limitTick`.
 * Returns false, with nothing run, if nothing ever can; but scripts are run up to any limit that is given.
 */
export function leap(simulation: Simulation, limitTick: number): boolean {
  const { state, railway } = simulation;
  let nextTick = state.tick + 1;
  if (isStill(state)) {
    const comingTick = nextComingTick(simulation);
    if (comingTick === undefined && !(state.story && limitTick < Infinity)) return false;
    nextTick = comingTick ?? limitTick;
  } else if (!chosenJourney(simulation)) {
    const due = railway.appearances[state.due];
    nextTick = Math.min(
      (Math.floor(state.tick / RIGID_TICKS) + 1) * RIGID_TICKS,
      due === undefined ? Infinity : appearTick(railway, due),
    );
  }
  if (state.story) {
    nextTick = Math.min(nextTick, (Math.floor(state.tick / STORY_TICKS) + 1) * STORY_TICKS);
  }
  state.tick = Math.max(state.tick, Math.min(limitTick, nextTick) - 1);
  stepSimulation(simulation);
  return true;
}
