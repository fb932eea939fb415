import RAPIER from "@dimforge/rapier3d-compat";
import { add } from "../../geometry/mod.ts";
import type { Stop } from "../../packs/mod.ts";
import {
  platformColumns,
  platformOrigin,
  type PlatformSurvey,
  surveyPlatform,
} from "../crowds/survey_platform.ts";
import { STEP_UP_M } from "../crowds/walk_graph.ts";
import { UNTURNED, xyz } from "./rapier_values.ts";
import type { Solids } from "./solids.ts";
import { PhysicsWorld, type SolidGroup } from "./physics_world.ts";

/** The room that someone needs, above what they can step over. */
const RADIUS_M = 0.24;
const HEAD_M = 1.75;
const COLUMNS_APART = 16;
const REACH_M = 9;

/** Surveys a platform among the solids there. */
export function* probePlatform(solids: Solids, stop: Stop): Generator<void, PlatformSurvey> {
  const { track } = solids.tunnels;
  const space = new PhysicsWorld(platformOrigin(track, stop));
  const pieces = new Map<string, SolidGroup>();
  const body = new RAPIER.Cylinder((HEAD_M - STEP_UP_M) / 2, RADIUS_M);
  try {
    for (const [index, { start }] of platformColumns(track, stop).entries()) {
      if (index % COLUMNS_APART !== 0) continue;
      solids.gather(add(start, space.origin), REACH_M, pieces, true);
      if (space.hold(pieces)) yield;
    }
    space.refresh();
    return yield* surveyPlatform(track, stop, {
      floorUnder(point, depthM) {
        const footing = space.footingUnder(point, depthM);
        if (!footing) return undefined;
        const middle = xyz(add(footing.point, [0, (HEAD_M + STEP_UP_M) / 2, 0]));
        const isBlocked = space.world.intersectionWithShape(middle, UNTURNED, body) !== null;
        return isBlocked ? undefined : { heightM: footing.point[1], carry: footing.carry };
      },
    });
  } finally {
    space.free();
  }
}
