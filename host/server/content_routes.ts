import { Hono } from "hono";
import { msg } from "../../packs/mod.ts";
import type { HeldDownloads } from "./held_downloads.ts";
import { limitBody } from "./limit_body.ts";
import { queried, reporting } from "./reporting.ts";
import { sendFile } from "./send_file.ts";

const MOST_CHOICE_BYTES = 1024 * 1024;

/** What the Packs screen does with a batch of OpenBVE downloads, once it has sent them. */
export function contentRoutes(held: HeldDownloads): Hono {
  const routes = new Hono();
  routes.post("/open", (context) => {
    const batch = held.batch(queried(context, "batch"));
    batch.downloads.readAs(context.req.query("encoding") || undefined);
    return reporting(context, (job) => batch.open(job));
  });
  // The body has the path of a chosen route or train on each line.
  routes.post("/install", limitBody(MOST_CHOICE_BYTES, msg("The choice")), async (context) => {
    const batch = held.batch(queried(context, "batch"));
    const paths = (await context.req.text()).split("\n");
    return reporting(context, (job) => batch.install(paths, job));
  });
  routes.get("/picture", (context) => {
    const path = queried(context, "path");
    return sendFile(context, path, held.batch(queried(context, "batch")).picture(path));
  });
  routes.post("/forget", (context) => {
    held.forget(queried(context, "batch"));
    return context.body(null, 204);
  });
  return routes;
}
