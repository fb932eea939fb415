import { clamp } from "../../../geometry/mod.ts";
import type { RouteScript } from "../script/route_script.ts";
import type { BlockGrid } from "./block_grid.ts";

/** How the player's rail runs through one block. */
export interface BlockShape {
  /** Positive turns right. */
  readonly curvature: number;
  /** Positive lowers the right side. */
  readonly cantM: number;
  readonly gradient: number;
  /** A sudden turn at its start. */
  readonly turnRad: number;
}

/** No wheel takes less, and a radius of 1 is how some authors write a straight. */
const LEAST_RADIUS_M = 5;
const STEEPEST = 0.99;

export function readShapes(script: RouteScript, grid: BlockGrid): BlockShape[] {
  const isCantSigned = script.last("options.cantbehavior")?.integer(0) === 1;
  const commandsIn = grid.group(script.named("track.curve", "track.pitch", "track.turn"));
  let shape: BlockShape = { curvature: 0, cantM: 0, gradient: 0, turnRad: 0 };
  return Array.from({ length: grid.count }, (_, block) => {
    if (shape.turnRad !== 0) shape = { ...shape, turnRad: 0 };
    for (const command of commandsIn(block)) {
      if (command.name === "track.pitch") {
        const permille = Number((command.number(0) ?? 0).toFixed(4));
        shape = { ...shape, gradient: clamp(permille / 1000, -STEEPEST, STEEPEST) };
      } else if (command.name === "track.turn") {
        shape = { ...shape, turnRad: Math.atan(command.number(0) ?? 0) };
      } else {
        const radiusM = command.lengthM(0) ?? 0;
        const side = Math.sign(radiusM);
        const cantM = (command.number(1) ?? 0) / 1000;
        shape = {
          ...shape,
          curvature: side && side / Math.max(Math.abs(radiusM), LEAST_RADIUS_M),
          cantM: isCantSigned ? cantM * (side || 1) : Math.abs(cantM) * side,
        };
      }
    }
    return shape;
  });
}
