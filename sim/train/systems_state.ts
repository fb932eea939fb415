/** What changes in a train's own systems, and how a value is put into them from outside. */
import { isSprung, type Systems, type SystemVariable } from "../../packs/mod.ts";
import { type OutputValues, RESTING_OUTPUTS } from "./outputs.ts";

export interface SystemsState {
  /** By slot. */
  readonly values: number[];
  readonly outputs: OutputValues;
  /** The slots of the controls that cannot be moved just now. */
  readonly locked: number[];
  /** The slots that have been pulsed since the states were last worked out, and the pulses that wait behind those. */
  readonly pulsed: number[];
  waiting: (readonly [slot: number, value: number])[];
  /** The state or output that last came out as no number. The train is braked until it stands and that has ended. */
  fault: string | null;
  /** While the start-up key is at work: when it next moves a control, and when it gives up. */
  startUp: { nextTick: number; readonly lastTick: number } | null;
  /** In the order of the train's scripts. */
  readonly scripts: readonly SystemScriptState[];
}

export interface SystemScriptState {
  readonly file: string;
  /** Its `state` table, and when it last ran. Both are absent until it has. */
  kept?: unknown;
  tick?: number;
  /** It has failed, and the train is braked for good. */
  isStopped: boolean;
}

export function startSystems({ variables, scripts }: Systems): SystemsState {
  return {
    values: variables.map((each) => each.role === "receiver" ? 0 : each.start),
    outputs: { ...RESTING_OUTPUTS },
    locked: [],
    pulsed: [],
    waiting: [],
    fault: null,
    startUp: null,
    scripts: scripts.map(({ file }) => ({ file, isStopped: false })),
  };
}

/** Gives a slot a value that the states see for at least one tick, however soon the next one comes. */
export function pulse(state: SystemsState, slot: number, value: number): void {
  if (state.pulsed.includes(slot)) state.waiting.push([slot, value]);
  else {
    state.pulsed.push(slot);
    state.values[slot] = value;
  }
}

/** The longest queue at any one receiver. */
export function mostBeaconsWaiting({ variables }: Systems, { waiting }: SystemsState): number {
  if (waiting.length === 0) return 0;
  const beacons = waiting.filter(([slot]) => variables[slot]!.role === "receiver");
  const queues = Map.groupBy(beacons, ([slot]) => slot).values();
  return queues.reduce((most, { length }) => Math.max(most, length), 0);
}

/** Where a control is, or is about to be. */
export function positionOf({ values, waiting }: SystemsState, slot: number): number {
  return waiting.findLast(([other]) => other === slot)?.[1] ?? values[slot]!;
}

/** A press that ends within the tick in which it began still counts. */
export function moveControl(
  { variables }: Systems,
  state: SystemsState,
  slot: number,
  value: number,
): void {
  const control = variables[slot]!;
  if (value === positionOf(state, slot)) return;
  if (control.role === "control" && isSprung(control)) {
    state.waiting = state.waiting.filter(([other]) => other !== slot);
    pulse(state, slot, value);
  } else state.values[slot] = value;
}

/** For when the cab changes hands. */
export function releaseSprungControls(systems: Systems, state: SystemsState): void {
  systems.variables.forEach((control, slot) => {
    if (control.role !== "control" || !isSprung(control)) return;
    moveControl(systems, state, slot, control.start);
  });
}

export function makeCold({ variables }: Systems, { values }: SystemsState): void {
  variables.forEach((each, slot) => {
    if (each.role !== "receiver") values[slot] = each.cold ?? values[slot]!;
  });
}

/** Whether it has controls that a cold cab has otherwise, and every one is still so. */
export function isCold({ variables }: Systems, { values }: SystemsState): boolean {
  const areCold = variables.flatMap((each, slot) =>
    each.role === "control" && each.cold !== each.start ? values[slot] === each.cold : []
  );
  return areCold.length > 0 && !areCold.includes(false);
}

/** A state by its variables' names, so that it outlives an edit to them. */
export interface NamedSystems extends Pick<SystemsState, "scripts"> {
  readonly values: Readonly<Record<string, number>>;
  /** The beacons and presses that the states have yet to see, in order. */
  readonly pulses: readonly (readonly [variable: string, value: number])[];
  /** As `outputs.emergency`, so that one application is not counted twice. */
  readonly emergency: number;
}

export function nameSystems(
  { variables }: Systems,
  { values, pulsed, waiting, outputs: { emergency }, scripts }: SystemsState,
): NamedSystems {
  const kept = variables.flatMap(({ role, variable }, slot) =>
    role === "receiver" ? [] : [[variable, values[slot]!]]
  );
  const pulses = [...pulsed.map((slot) => [slot, values[slot]!] as const), ...waiting]
    .map(([slot, value]) => [variables[slot]!.variable, value] as const);
  return { values: Object.fromEntries(kept), pulses, emergency, scripts };
}

function isInRange(variable: SystemVariable, value: number): boolean {
  return variable.role === "receiver" ||
    (value >= (variable.min ?? -Infinity) && value <= (variable.max ?? Infinity));
}

/** What is new, or no longer fits its control, starts afresh. A script that was stopped tries again. */
export function restoreSystems(systems: Systems, named: NamedSystems | undefined): SystemsState {
  const state = startSystems(systems);
  if (!named) return state;
  const pulses = Map.groupBy(named.pulses, ([variable]) => variable);
  systems.variables.forEach((each, slot) => {
    const kept = each.role === "receiver" ? undefined : named.values[each.variable];
    if (kept !== undefined && isInRange(each, kept)) state.values[slot] = kept;
    for (const [, value] of pulses.get(each.variable) ?? []) {
      if (isInRange(each, value)) pulse(state, slot, value);
    }
  });
  state.outputs.emergency = named.emergency;
  for (const script of state.scripts) {
    const before = named.scripts.find(({ file }) => file === script.file);
    if (before?.kept) {
      Object.assign(script, { kept: structuredClone(before.kept), tick: before.tick });
    }
  }
  return state;
}
