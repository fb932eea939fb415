import { type ImportRoute, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { inListOrder } from "../../network/survey/find_route.ts";
import { tidyName } from "../../network/survey/names.ts";
import type { Feed } from "./feed.ts";

export interface FeedRoute extends ImportRoute {
  readonly agency: string;
  /** That of the feed that it is in. */
  readonly prefix: string;
}

/** The basic route types, and then the hundreds of the extended ones. */
const MODES: Readonly<Record<number, string>> = {
  0: "tram",
  1: "metro",
  2: "rail",
  3: "bus",
  4: "ferry",
  5: "tram",
  6: "lift",
  7: "funicular",
  11: "bus",
  12: "monorail",
  100: "rail",
  200: "bus",
  300: "rail",
  400: "metro",
  405: "monorail",
  500: "metro",
  600: "metro",
  700: "bus",
  800: "bus",
  900: "tram",
  1000: "ferry",
  1200: "ferry",
  1300: "lift",
  1400: "funicular",
};

/** A spreadsheet drops the zeros that lead a colour of digits alone. */
function colourOf(text: string): string | undefined {
  const hex = text.replace("#", "").toLowerCase();
  return /^([\da-f]{6}|\d{1,5})$/.test(hex) ? `#${hex.padStart(6, "0")}` : undefined;
}

export async function readRoutes(feed: Feed): Promise<FeedRoute[]> {
  const routes = new Map<string, FeedRoute>();
  await feed.read("routes.txt", { required: ["route_id"] }, (row) => {
    const type = Number(row.text("route_type") || 1);
    routes.set(row.id("route_id"), {
      id: row.id("route_id"),
      ref: tidyName(row.text("route_short_name")),
      name: tidyName(row.text("route_long_name")),
      mode: MODES[type] ?? (type > 100 ? MODES[type - type % 100] : undefined) ?? "other",
      colour: colourOf(row.text("route_color")),
      agency: row.text("agency_id"),
      prefix: row.heading.prefix,
    });
  });
  if (routes.size === 0) throw new ImportError(msg("routes.txt lists no routes"));
  return inListOrder(routes.values());
}
