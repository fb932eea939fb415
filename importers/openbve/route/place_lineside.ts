/** What is repeated in every block until the route says otherwise: ground, rails, walls, dikes and poles. */
import { multiply, type Transform, translation } from "../../../geometry/mod.ts";
import { cycleOf } from "../line/read_rails.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { BlockPlacer, Site } from "./site.ts";
import { POLE_SPACING_M } from "./standard_models.ts";

interface PoleRow {
  /** How many tracks it spans besides its own. */
  readonly more: number;
  readonly location: number;
  readonly intervalM: number;
  readonly type: number;
}

const MOST_STANDARD_SPAN = 3;

export function groundPlacer({ script, line, structures, placements }: Site): BlockPlacer {
  const { grid, frames } = line;
  const cycles = script.byIndex("cycle.ground");
  const commandsIn = grid.group(script.named("track.ground"));
  let cycle = cycleOf(cycles.get(0), 0);
  return (block) => {
    const command = commandsIn(block).at(-1);
    if (command) {
      const index = command.integer(0) ?? 0;
      cycle = cycleOf(cycles.get(index), index);
    }
    const index = cycle[(block + grid.skipped) % cycle.length]!;
    placements.add(structures.model("ground", index, command?.place), frames.ground(block));
  };
}

/** Plain track stands in for a missing object, but on the player's rail not if the engine draws that. */
export function railPlacer(site: Site, isDrawn: boolean): BlockPlacer {
  const { line, structures, standard, placements } = site;
  return (block) => {
    for (const [rail, { type }] of line.rails[block]!) {
      const model = structures.isMissing("rail", type) && (rail > 0 || !isDrawn)
        ? standard.track(line.gaugeM, line.grid.blockM)
        : structures.model("rail", type);
      placements.add(model, line.frames.rail(block, rail));
    }
  };
}

/** Negative for the left, positive for the right, and 0 for both. */
function sideOf(command: RouteCommand): number {
  const word = command.text(1) ?? "";
  return /^l/i.test(word) ? -1 : /^r/i.test(word) ? 1 : command.integer(1) ?? 0;
}

/** A wall outlasts its rail, and stands again if that is started anew. */
export function wallPlacer(site: Site, kind: "wall" | "dike"): BlockPlacer {
  const { script, line, structures, placements } = site;
  const commandsIn = line.grid.group(script.named(`track.${kind}`, `track.${kind}end`));
  const standing = new Map<number, RouteCommand>();
  return (block) => {
    const given = commandsIn(block);
    for (const command of given) {
      if (command.name.endsWith("end")) standing.delete(command.integer(0) ?? 0);
      else standing.set(command.integer(0) ?? 0, command);
    }
    for (const rail of line.rails[block]!.keys()) {
      const command = standing.get(rail);
      if (!command) continue;
      const frame = line.frames.rail(block, rail);
      const type = command.integer(2) ?? 0;
      const isNew = line.grid.blockOf(command.positionM) === block;
      const place = isNew ? command.place : undefined;
      if (sideOf(command) <= 0) placements.add(structures.model(`${kind}l`, type, place), frame);
      if (sideOf(command) >= 0) placements.add(structures.model(`${kind}r`, type, place), frame);
    }
  };
}

function placePole(site: Site, { more, location, type }: PoleRow, frame: Transform): void {
  const { structures, standard, placements } = site;
  const index = `${more};${type}`;
  const isMirrored = more === 0 && location > 0;
  const isStandard = !structures.isDefined("pole", index) && type === 0 && more >= 0 &&
    more <= MOST_STANDARD_SPAN;
  placements.add(
    isStandard
      ? standard.pole(more, isMirrored)
      : structures.model("pole", index, undefined, isMirrored ? { mirrored: true } : undefined),
    multiply(frame, translation([more === 0 ? 0 : -location * POLE_SPACING_M, 0, 0])),
  );
}

/** What a command leaves out stays as the last for that rail had it. */
export function polePlacer(site: Site): BlockPlacer {
  const { grid, rails, frames } = site.line;
  const commandsIn = grid.group(site.script.named("track.pole", "track.poleend"));
  const rows = new Map<number, PoleRow>();
  const standing = new Set<number>();
  return (block) => {
    for (const command of commandsIn(block)) {
      const rail = command.integer(0) ?? 0;
      if (command.name === "track.poleend") {
        standing.delete(rail);
        continue;
      }
      const before = rows.get(rail) ??
        { more: 0, location: 0, intervalM: 2 * grid.blockM, type: 0 };
      rows.set(rail, {
        more: command.integer(1) ?? before.more,
        location: command.number(2) ?? before.location,
        intervalM: command.lengthM(3) || before.intervalM,
        type: command.integer(4) ?? before.type,
      });
      standing.add(rail);
    }
    for (const rail of rails[block]!.keys()) {
      if (!standing.has(rail)) continue;
      const row = rows.get(rail)!;
      const intervals = (block + grid.skipped) * grid.blockM / row.intervalM;
      if (Math.abs(intervals - Math.round(intervals)) > 0.01) continue;
      placePole(site, row, frames.rail(block, rail)!);
    }
  };
}
