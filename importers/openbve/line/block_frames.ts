import {
  add,
  addScaled,
  composeTransform,
  frameFacing,
  IDENTITY,
  length,
  lerp,
  multiply,
  normalise,
  RADIANS_PER_DEGREE,
  subtract,
  type Transform,
  translation,
  type Vector,
} from "../../../geometry/mod.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";
import type { BlockGrid } from "./block_grid.ts";
import type { RailOffset, RailSpan } from "./read_rails.ts";

/** An RW route's ground is this much further below the rails than it says. */
const RW_HEIGHT_M = 0.3;

/** The rail's height above the ground in each block: linear between those that give it. */
function readHeights(script: RouteScript, grid: BlockGrid): number[] {
  const given = new Map([[0, 0]]);
  for (const command of script.named("track.height")) {
    given.set(grid.blockOf(command.positionM), command.lengthM(0) ?? 0);
  }
  return [...given].flatMap(([block, heightM], index, all) => {
    const [nextBlock, nextM] = all[index + 1] ?? [grid.count, heightM];
    const count = nextBlock - block;
    return Array.from({ length: count }, (_, step) => lerp(heightM, nextM, step / count));
  }).map((heightM) => heightM + (script.isRw ? RW_HEIGHT_M : 0));
}

function facing(from: Vector, way: Vector): Transform {
  return length(way) > 1e-9 ? frameFacing(from, normalise(way), 0) : translation(from);
}

/** The x, y, yaw, pitch and roll that a command gives from its argument `first` on, in our axes. */
export function poseOf(command: RouteCommand, first: number): Transform {
  const angleRad = (index: number): number =>
    (command.number(first + index) ?? 0) * RADIANS_PER_DEGREE;
  return composeTransform(
    [command.lengthM(first) ?? 0, command.lengthM(first + 1) ?? 0, 0],
    { yawRad: -angleRad(2), pitchRad: angleRad(3), rollRad: -angleRad(4) },
    [1, 1, 1],
  );
}

/** Where things stand. Each block is straight, from its corner to the next, and is never canted. */
export class BlockFrames {
  readonly heightsM: readonly number[];
  readonly #grid: BlockGrid;
  readonly #rails: readonly ReadonlyMap<number, RailSpan>[];
  readonly #corners: readonly Vector[];
  readonly #levels: readonly Transform[];

  constructor(
    script: RouteScript,
    grid: BlockGrid,
    rails: readonly ReadonlyMap<number, RailSpan>[],
    corners: readonly Vector[],
  ) {
    this.heightsM = readHeights(script, grid);
    this.#grid = grid;
    this.#rails = rails;
    this.#corners = corners;
    this.#levels = rails.map((_, block) => {
      const [east, , south] = subtract(corners[block + 1]!, corners[block]!);
      return facing(corners[block]!, [east, 0, south]);
    });
  }

  /** At the start of a block, level, on the ground. */
  ground(block: number): Transform {
    const level = this.#levels[block]!;
    return { ...level, origin: add(level.origin, [0, -this.heightsM[block]!, 0]) };
  }

  /** At the start of a block, along a rail; or nothing, if that rail does not run there. */
  rail(block: number, rail: number): Transform | undefined {
    const span = this.#rails[block]!.get(rail);
    if (!span) return undefined;
    const from = this.#beside(block, span.from);
    return facing(from, subtract(this.#beside(block + 1, span.to), from));
  }

  /** At a track position on a rail, or for rail -1 on the ground, and then moved by `pose`. */
  at(positionM: number, rail = 0, pose: Transform = IDENTITY): Transform | undefined {
    const block = this.#grid.blockOf(positionM);
    const frame = rail === -1 ? this.ground(block) : this.rail(block, rail);
    const intoM = this.#grid.atM(positionM) - block * this.#grid.blockM;
    return frame && multiply({ ...frame, origin: addScaled(frame.origin, frame.z, -intoM) }, pose);
  }

  #beside(block: number, { xM, yM }: RailOffset): Vector {
    const { x: right } = this.#levels[block] ?? this.#levels.at(-1)!;
    return add(addScaled(this.#corners[block]!, right, xM), [0, yM, 0]);
  }
}
