/** Platforms, roofs and cracks, which are stretched to fill the gap between two rails. */
import { msg } from "../../../packs/mod.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { BlockPlacer, Site } from "./site.ts";

/** To the right of the first rail, at the block's start and at its end. */
interface Gap {
  readonly nearM: number;
  readonly farM: number;
}

type Side = "l" | "r";

/** Rounded, so that gaps which are all but equal share a model. */
function gapOf({ line }: Site, block: number, first: number, second: number): Gap | undefined {
  const from = line.rails[block]!.get(first);
  const to = line.rails[block]!.get(second);
  return from && to && {
    nearM: Math.round((to.from.xM - from.from.xM) * 100) / 100,
    farM: Math.round((to.to.xM - from.to.xM) * 100) / 100,
  };
}

function reportNoRail({ conversion }: Site, { place }: RouteCommand): void {
  conversion.report.leftOut(msg("Objects on a rail that does not run there"), place);
}

/** Another rail, or the side of a platform that stands alone. */
function farSideOf(command: RouteCommand, isRw: boolean): number | Side {
  const word = command.text(1)?.toLowerCase() ?? "";
  if (word === "l" || word === "r") return word;
  const rail = command.integer(1) ?? 0;
  if (isRw && word !== "9x" && Math.abs(rail) === 9) return rail < 0 ? "l" : "r";
  return rail === -1 ? "l" : rail === -2 ? "r" : rail;
}

function placeForm(site: Site, block: number, command: RouteCommand): void {
  const { script, line, structures, placements } = site;
  const first = command.integer(0) ?? 0;
  const second = farSideOf(command, script.isRw);
  const roof = command.integer(2) ?? 0;
  const form = command.integer(3) ?? 0;
  const place = (rail: number, part: Side | `c${Side}`, slide?: Gap): void => {
    const frame = line.frames.rail(block, rail);
    const options = slide && { slide };
    placements.add(structures.model(`form${part}`, form, command.place, options), frame);
    if (roof > 0) {
      placements.add(structures.model(`roof${part}`, roof, command.place, options), frame);
    }
  };
  if (!line.rails[block]!.has(first)) return reportNoRail(site, command);
  if (second === 0) {
    place(first, "l");
    // Rail 0 gets an edge too, though nothing fills the gap.
    return place(0, (gapOf(site, block, 0, first)?.nearM ?? 0) < 0 ? "l" : "r");
  }
  if (typeof second === "string") {
    place(first, second);
    return place(first, `c${second}`);
  }
  const gap = gapOf(site, block, first, second);
  if (!gap) return reportNoRail(site, command);
  const side = gap.nearM < 0 ? "l" : "r";
  place(second, gap.nearM > 0 ? "l" : "r");
  if (gap.nearM === 0) return;
  place(first, side);
  place(first, `c${side}`, gap);
}

function placeCrack(site: Site, block: number, command: RouteCommand): void {
  const first = command.integer(0) ?? 0;
  const slide = gapOf(site, block, first, command.integer(1) ?? 0);
  if (!slide) return reportNoRail(site, command);
  if (slide.nearM === 0) return;
  const kind = slide.nearM < 0 ? "crackl" : "crackr";
  site.placements.add(
    site.structures.model(kind, command.integer(2) ?? 0, command.place, { slide }),
    site.line.frames.rail(block, first),
  );
}

export function betweenPlacer(site: Site): BlockPlacer {
  const commandsIn = site.line.grid.group(site.script.named("track.form", "track.crack"));
  return (block) => {
    for (const command of commandsIn(block)) {
      if (command.name === "track.form") placeForm(site, block, command);
      else placeCrack(site, block, command);
    }
  };
}
