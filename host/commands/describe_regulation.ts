/** What the regulator did in a run, for people and as JSON. */
import { timeOfDay } from "../../packs/mod.ts";
import type { Regulated, ServiceResult } from "../../sim/mod.ts";
import { printable } from "../terminal/terminal.ts";

/** With more than this to tell, only the trains that were turned short are listed. */
const MOST_LISTED = 40;

export function regulatedJson(regulated: Regulated): unknown {
  const { kind, atS: t } = regulated;
  switch (kind) {
    case "gave-way":
      return { t, kind, seconds: regulated.forS, to: regulated.to };
    case "held":
      return {
        t,
        kind,
        seconds: regulated.forS,
        station: regulated.station,
        for: regulated.follower,
      };
    case "cut-dwell":
      return { t, kind, seconds: regulated.byS, station: regulated.station };
    case "turned-short":
      return { t, kind, late: regulated.lateS, station: regulated.station };
    case "started-short":
      return { t, kind, station: regulated.station };
  }
}

function describe(regulated: Regulated): string {
  switch (regulated.kind) {
    case "gave-way":
      return `gave way to ${regulated.to} for ${regulated.forS.toFixed(0)} s`;
    case "held":
      return `was held at ${regulated.station} for ${
        regulated.forS.toFixed(0)
      } s, as ${regulated.follower} was late`;
    case "cut-dwell":
      return `had its dwell at ${regulated.station} cut by ${regulated.byS.toFixed(0)} s`;
    case "turned-short":
      return `was ${
        regulated.lateS.toFixed(0)
      } s late, and was turned short at ${regulated.station}`;
    case "started-short":
      return `started from ${regulated.station}`;
  }
}

const COUNTED = {
  "gave-way": "waits for another train",
  "held": "holds",
  "cut-dwell": "dwells cut",
  "turned-short": "trains turned short",
} as const;

export function describeRegulation(services: readonly ServiceResult[]): string {
  const all = services.flatMap(({ name, regulated = [] }) =>
    regulated.map((each) => ({ name, each }))
  ).sort((a, b) => a.each.atS - b.each.atS);
  if (all.length === 0) return "";
  const counts = Object.entries(COUNTED).flatMap(([kind, words]) => {
    const count = all.filter(({ each }) => each.kind === kind).length;
    return count > 0 ? `${words} ${count}` : [];
  });
  const listed = all.filter(({ each }) =>
    all.length <= MOST_LISTED || each.kind === "turned-short"
  );
  return [
    counts.length > 0 ? `Regulation: ${counts.join(", ")}` : "Regulation:",
    ...listed.map(({ name, each }) =>
      printable(`${timeOfDay(each.atS)}  Service ${name} ${describe(each)}`)
    ),
  ].join("\n");
}
