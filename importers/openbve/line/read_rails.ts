import { msg } from "../../../packs/mod.ts";
import { refusalAt } from "../script/refusal_at.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";
import type { BlockGrid } from "./block_grid.ts";

/** To the right of the player's rail, and above it. */
export interface RailOffset {
  readonly xM: number;
  readonly yM: number;
}

/** One rail through one block. The player's is rail 0. */
export interface RailSpan {
  /** The index of the `Structure.Rail` that is drawn. */
  readonly type: number;
  readonly from: RailOffset;
  readonly to: RailOffset;
}

interface RailState {
  isStarted: boolean;
  /** The types that it goes through, one to a block, from `cycleBlock`. */
  cycle: readonly number[];
  cycleBlock: number;
  /** Where it leaves this block's start, and where the block before brought it. They may differ. */
  start: RailOffset;
  arrival: RailOffset;
  /** In this block. After either, a further command moves only `start`. */
  wasStarted: boolean;
  wasEnded: boolean;
}

const MOST_SPANS = 2_000_000;
const CENTRE: RailOffset = { xM: 0, yM: 0 };

function newRail(isStarted: boolean): RailState {
  const untouched = { wasStarted: false, wasEnded: false };
  return { isStarted, cycle: [0], cycleBlock: 0, start: CENTRE, arrival: CENTRE, ...untouched };
}

function offsetOf(command: RouteCommand, usual: RailOffset): RailOffset {
  return { xM: command.lengthM(1) ?? usual.xM, yM: command.lengthM(2) ?? usual.yM };
}

function move(rail: RailState, command: RouteCommand): void {
  if (command.name === "track.railend") {
    rail.arrival = offsetOf(command, rail.arrival);
    rail.isStarted = false;
    rail.wasEnded = true;
    return;
  }
  rail.start = offsetOf(command, rail.start);
  if (!rail.wasStarted && !rail.wasEnded) rail.arrival = rail.start;
  rail.isStarted = true;
  rail.wasStarted = true;
}

export function cycleOf(definition: RouteCommand | undefined, index: number): number[] {
  const members = definition?.args.map((_, argument) => definition.integer(argument) ?? 0) ?? [];
  return members.length > 0 ? members : [index];
}

/** For each block, the rails that run through it, by their indexes. */
export function readRails(script: RouteScript, grid: BlockGrid): Map<number, RailSpan>[] {
  const cycles = script.byIndex("cycle.rail");
  const commands = script.named("track.rail", "track.railstart", "track.railend", "track.railtype");
  const commandsIn = grid.group(commands);
  const known = new Map<number, RailState>([[0, {
    ...newRail(true),
    cycle: cycleOf(cycles.get(0), 0),
  }]]);
  const running = new Map(known);
  const blocks: Map<number, RailSpan>[] = [];
  let spans = 0;
  for (let block = 0; block < grid.count; block++) {
    for (const command of commandsIn(block)) {
      const index = command.integer(0) ?? 0;
      const isRetyped = command.name === "track.railtype";
      if (index < (isRetyped ? 0 : 1)) continue;
      if (!known.has(index)) known.set(index, newRail(false));
      const rail = known.get(index)!;
      running.set(index, rail);
      if (!isRetyped) move(rail, command);
      const type = isRetyped ? command.integer(1) ?? 0 : command.integer(3);
      if (type === undefined || type < 0 || command.name === "track.railend") continue;
      rail.cycle = cycleOf(cycles.get(type), type);
      rail.cycleBlock = block;
    }
    const through = new Map<number, RailSpan>();
    for (const [index, rail] of running) {
      const before = blocks.at(-1)?.get(index);
      if (before) blocks.at(-1)!.set(index, { ...before, to: rail.arrival });
      const type = rail.cycle[(block - rail.cycleBlock) % rail.cycle.length]!;
      if (rail.isStarted) through.set(index, { type, from: rail.start, to: rail.start });
      else running.delete(index);
      Object.assign(rail, { arrival: rail.start, wasStarted: false, wasEnded: false });
    }
    blocks.push(through);
    if ((spans += through.size) <= MOST_SPANS) continue;
    throw refusalAt(
      commands.findLast(({ positionM }) => grid.blockOf(positionM) <= block)!.place,
      msg("the rails pass the limit of {limit:,} blocks in all", { limit: MOST_SPANS }),
    );
  }
  return blocks;
}
