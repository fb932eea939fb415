import { tidyName } from "../../network/survey/names.ts";
import type { Credit } from "../../network/survey/survey.ts";
import type { Feed } from "./feed.ts";
import type { FeedRoute } from "./read_routes.ts";
import type { Row } from "./read_table.ts";

export interface FeedMakers {
  /** One for each feed that has any of the routes. */
  readonly credits: readonly Credit[];
  /** The names of those who run the routes, with that of the most routes first. */
  readonly agencies: readonly string[];
}

async function rowsOf(feed: Feed, table: string, routes: readonly FeedRoute[]): Promise<Row[]> {
  const rows: Row[] = [];
  await feed.readAny(table, { required: [] }, (row) => {
    const applies = routes.some(({ id, agency, prefix }) =>
      row.heading.prefix === prefix && ["", id].includes(row.id("route_id")) &&
      (agency === "" || ["", agency].includes(row.text("agency_id")))
    );
    if (applies) rows.push(row);
  });
  return rows;
}

/** GTFS has no field for a licence, though some feeds add one. */
function creditOf(rows: readonly Row[]): Credit {
  const makers = new Map<string, string>();
  const firstOf = (row: Row, ...columns: string[]): string =>
    tidyName(columns.map((column) => row.text(column)).find(Boolean) ?? "");
  for (const row of rows) {
    const name = firstOf(row, "feed_publisher_name", "agency_name", "organization_name");
    const address = firstOf(row, "feed_publisher_url", "agency_url", "attribution_url");
    if (name && !makers.has(name)) makers.set(name, address);
  }
  const named = Array.from(makers, ([name, address]) => address ? `${name} (${address})` : name);
  return {
    author: [...makers.keys()].join(", ") || "The feed's publisher",
    license: rows.map((row) => firstOf(row, "feed_license", "feed_license_url")).find(Boolean) ??
      "",
    attribution: `Made from a GTFS feed${named.length > 0 ? ` by ${named.join(", ")}` : ""}.`,
  };
}

export async function readCredits(feed: Feed, routes: readonly FeedRoute[]): Promise<FeedMakers> {
  const publishers = await rowsOf(feed, "feed_info.txt", routes);
  const agencies = await rowsOf(feed, "agency.txt", routes);
  const rows = [...publishers, ...agencies, ...await rowsOf(feed, "attributions.txt", routes)];
  const countOf = (row: Row): number =>
    routes.filter(({ agency, prefix }) =>
      agency === row.text("agency_id") && prefix === row.heading.prefix
    ).length;
  agencies.sort((a, b) => countOf(b) - countOf(a));
  return {
    credits: Array.from(
      new Set(routes.map(({ prefix }) => prefix)),
      (prefix) => creditOf(rows.filter(({ heading }) => heading.prefix === prefix)),
    ),
    agencies: [...new Set(agencies.flatMap((row) => tidyName(row.text("agency_name")) || []))],
  };
}
