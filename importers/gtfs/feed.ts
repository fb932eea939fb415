/** GTFS: `tables/` streams a feed, and the rest makes a survey of the chosen routes. */
export { listFeed, mapFeed } from "./map_feed.ts";
export { type Feed, openFeed } from "./tables/feed.ts";
