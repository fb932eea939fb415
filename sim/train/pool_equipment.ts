/** What becomes of air, systems and doors when a train's cars change. */
import { type AirState, chargedAir } from "./air_system.ts";
import { removeUnfitted } from "./auxiliaries.ts";
import { deadSupply } from "./collectors.ts";
import { setDoors, SHUT } from "./doors.ts";
import type { Formation } from "./formation.ts";
import {
  type NamedSystems,
  nameSystems,
  restoreSystems,
  type SystemsState,
} from "./systems_state.ts";
import type { Train } from "./train.ts";
import { followMaster } from "./twin_handles.ts";

/** That of a train as it was, before its cars changed. */
export interface EquipmentState {
  readonly formation: Formation;
  readonly air?: AirState;
  readonly parkingShare?: number;
  readonly systems?: SystemsState;
}

export function equipmentOf(
  formation: Formation,
  { air, parkingShare, systems }: Train,
): EquipmentState {
  return { formation, air, parkingShare, systems };
}

/** Reservoirs that are joined come to one pressure. */
function pooledAir(sources: readonly EquipmentState[]): Partial<AirState> {
  let volumeM3 = 0;
  let storedJ = 0;
  for (const { formation, air } of sources) {
    volumeM3 += formation.air?.volumeM3 ?? 0;
    storedJ += (formation.air?.volumeM3 ?? 0) * (air?.mainPa ?? 0);
  }
  const isCalling = sources.some(({ air }) => air?.isCalling);
  return volumeM3 > 0 ? { mainPa: storedJ / volumeM3, isCalling } : {};
}

function pooledSystems(sources: readonly EquipmentState[]): NamedSystems | undefined {
  const named = sources.flatMap(({ formation, systems }) =>
    systems ? nameSystems(formation.systems!, systems) : []
  );
  return named[0] && {
    ...named[0],
    values: Object.assign({}, ...named.toReversed().map(({ values }) => values)),
    scripts: named.flatMap(({ scripts }) => scripts),
  };
}

function hasSameHandles(one: Formation, other: Formation): boolean {
  return one.handles?.kind === other.handles?.kind && one.powerNotches === other.powerNotches &&
    one.brakeNotches === other.brakeNotches;
}

/**
 * Equips a train for its new `formation`, from the trains that its live cars were in. Where several
 * have the same switch or state, the first one's holds. What none had starts as new.
 */
export function poolEquipment(
  formation: Formation,
  train: Train,
  sources: readonly EquipmentState[],
): void {
  const { air, collectors, parking, systems, doors, cars } = formation;
  removeUnfitted(formation, train);
  if (air) train.air = { ...chargedAir(air), ...pooledAir(sources) };
  if (collectors) train.supply = deadSupply(cars);
  if (parking) {
    train.parkingShare = sources.find((source) => source.formation.parking)?.parkingShare ?? 0;
  }
  if (systems) {
    const { outputs, startUp = null } = sources.find((source) => source.systems)?.systems ?? {};
    train.systems = { ...restoreSystems(systems, pooledSystems(sources)), startUp };
    Object.assign(train.systems.outputs, outputs);
  }
  if (doors) setDoors(train, doors, train.doors);
  else Object.assign(train, { doors: SHUT, isInterlocked: false });
  if (!sources[0] || !hasSameHandles(formation, sources[0].formation)) followMaster(train.controls);
}
