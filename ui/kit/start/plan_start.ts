import { add, curvePoint, type Vector } from "../../../geometry/mod.ts";
import type { DriveSetup, World } from "../../../packs/mod.ts";
import type { FootStart } from "../../../runtime/mod.ts";
import type { Replay, Save } from "../../../runtime/records/mod.ts";
import type { PlaySetup } from "../../../sim/mod.ts";
import { serviceOf } from "./arrange_drive.ts";
import { type DriveStart, footStartOf, setupOf, withScenarioDefaults } from "./drive_start.ts";

export interface StartPlan {
  /** With its service settled. */
  readonly drive: DriveSetup;
  readonly from: PlaySetup | Save | Replay;
  readonly onFoot?: FootStart;
}

/** How a drive begins in its world. Throws a `Failure` if there is no such service. */
export function planStart(chosen: DriveStart, world: World): StartPlan {
  const start = withScenarioDefaults(chosen, world);
  const { place, weather, load, scenario, record } = start;
  const pack = record?.drive.pack ?? start.pack;
  // A train that was borrowed for a line with none is named, so that a record finds the same again.
  const [consist = start.consist] = world.consists.keys();
  const service = record ? start.service : serviceOf(start, world);
  const onFoot = footStartOf({ ...start, service }, world);
  return {
    drive: { pack, day: world.day, service, consist, place, weather, load, scenario },
    from: record ?? setupOf({ ...start, service }, onFoot !== undefined),
    onFoot,
  };
}

const EYE_HEIGHT_M = 2.5;

/** About where the driver will first look from, if that can be told from the timetable. */
export function startingPoint(
  { service, fromCall = 0 }: PlaySetup,
  world: World,
): Vector | undefined {
  const stop = world.services.find(({ name }) => name === service)?.calls[fromCall]?.stops[0];
  return stop &&
    add(curvePoint(world.track.rails[stop.rail]!.curve, stop.atM), [0, EYE_HEIGHT_M, 0]);
}
