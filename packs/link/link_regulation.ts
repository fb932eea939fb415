import { locationOf, type Problems } from "../diagnostics/problems.ts";
import type { NameTable } from "../diagnostics/name_table.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { Regulation } from "../world/regulation.ts";
import type { Station } from "../world/world.ts";

export function linkRegulation(
  written: readonly Element<"regulation">[],
  stations: Pick<NameTable<Station>, "find">,
  problems: Problems,
): Regulation | undefined {
  const [rules, ...others] = written;
  for (const other of others) {
    problems.error(other, msg("A pack has one <regulation> at most, and this is another"));
  }
  if (!rules || rules.broken) return undefined;
  return {
    leastDwellS: rules.leastDwell,
    leastLayoverS: rules.leastLayover,
    brakingMps2: rules.braking,
    mostHoldS: rules.mostHold,
    keepOrderS: rules.keepOrder,
    ...rules.slowest && { slowestMps: rules.slowest },
    turns: rules.turns.flatMap((turn) => {
      const station = turn.broken ? undefined : stations.find(turn.station, turn, "station");
      return station ? { place: locationOf(turn), station: station.name, lateS: turn.late } : [];
    }),
  };
}
