import { msg } from "../../../packs/mod.ts";
import { refusalAt } from "../script/refusal_at.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";

const USUAL_BLOCK_M = 25;
/** What stands in the last block is carried on this far, so that the line's end is out of sight. */
const RUN_OUT_M = 600;
const MOST_BLOCKS = 200_000;

/** The equal blocks that a route is built of. They are counted from its first track position. */
export class BlockGrid {
  readonly blockM: number;
  readonly count: number;
  /** How many blocks lie before the first, from position 0. */
  readonly skipped: number;

  constructor(script: RouteScript) {
    const givenM = script.last("options.blocklength")?.lengthM(0) ?? 0;
    this.blockM = givenM >= 0.01 && givenM <= 10_000 ? Number(givenM.toFixed(6)) : USUAL_BLOCK_M;
    const commands = script.commands.filter(({ name }) => name.startsWith("track."));
    const last = commands.at(-1);
    this.skipped = this.#fromZero(commands[0]?.positionM ?? 0);
    this.count = this.#fromZero((last?.positionM ?? 0) + RUN_OUT_M) + 1 - this.skipped;
    if (this.count <= MOST_BLOCKS) return;
    throw refusalAt(
      last!.place,
      msg("this position is {count:,} blocks from the first, and the limit is {limit:,}", {
        count: this.count,
        limit: MOST_BLOCKS,
      }),
    );
  }

  get lengthM(): number {
    return this.count * this.blockM;
  }

  /** How far along the player's rail a track position is. */
  atM(positionM: number): number {
    return Math.min(this.lengthM, Math.max(0, positionM - this.skipped * this.blockM));
  }

  blockOf(positionM: number): number {
    return Math.min(this.count - 1, Math.max(0, this.#fromZero(positionM) - this.skipped));
  }

  /** For each block, those of `commands` that are in it. */
  group(commands: readonly RouteCommand[]): (block: number) => readonly RouteCommand[] {
    const groups = Map.groupBy(commands, ({ positionM }) => this.blockOf(positionM));
    return (block) => groups.get(block) ?? [];
  }

  /** A position just short of a block's start counts as in it. */
  #fromZero(positionM: number): number {
    return Math.floor(positionM / this.blockM + 0.001);
  }
}
