import { Hono } from "hono";
import type { BenchmarkOutcome } from "../../packs/mod.ts";
import { msg } from "../../packs/messages/mod.ts";
import { readSettings, writeSettings } from "../store/settings_file.ts";
import type { PageFiles } from "../pages/page.ts";
import { carriedRoutes } from "./carried_routes.ts";
import { languageRoutes } from "./language_routes.ts";
import { limitBody } from "./limit_body.ts";
import { recordRoutes } from "./record_routes.ts";
import { refuse } from "./refuse.ts";
import { sendFile } from "./send_file.ts";
import { storeRoutes } from "./store_routes.ts";
import type { WorldSource } from "./world_source.ts";
import { ownPageApp } from "./own_page_app.ts";

const MOST_REPORT_BYTES = 64 * 1024;
const MOST_SETTINGS_BYTES = 256 * 1024;

/** Every route is a plain file but for the settings, the records, the benchmark and the store, so that a static host could stand in. */
export function createApp(
  page: Promise<PageFiles>,
  worlds: WorldSource,
  onBenchmark: (outcome: BenchmarkOutcome) => void,
): Hono {
  const app = new Hono();
  app.get("/catalogue.json", async (context) => context.json(await worlds.catalogue()));
  app.get("/library.json", async (context) => context.json(await worlds.library()));
  app.get("/pictures/:name", async (context) => {
    const name = context.req.param("name");
    return sendFile(context, name, await worlds.picture(name.split(".")[0]!));
  });
  app.get("/credits/:name", async (context) => {
    const name = context.req.param("name");
    const text = await worlds.credits(name.split(".")[0]!);
    return sendFile(
      context,
      "credits.txt",
      text === undefined ? text : new TextEncoder().encode(text),
    );
  });
  app.route("/", languageRoutes(() => worlds.chosenPack()));
  app.route("/store", storeRoutes());
  app.get("/worlds/:id/world.json", async (context) => {
    const id = context.req.param("id");
    const world = await worlds.world(id, context.req.query("consist"));
    return world
      ? context.json(world)
      : refuse(context, msg('There is no pack named "{id}".', { id }), 404);
  });
  app.get("/worlds/:id/files/:file{.+}", (context) => {
    const { id, file } = context.req.param();
    return sendFile(context, file, worlds.asset(id, file));
  });
  app.get(
    "/settings.json",
    async (context) =>
      context.body(await readSettings() ?? "{}", 200, { "Content-Type": "application/json" }),
  );
  app.put(
    "/settings.json",
    limitBody(MOST_SETTINGS_BYTES, msg("The settings file")),
    async (context) => {
      await writeSettings(`${JSON.stringify(await context.req.json(), null, 2)}\n`);
      return context.body(null, 204);
    },
  );
  app.post("/benchmark", limitBody(MOST_REPORT_BYTES, msg("The report")), async (context) => {
    const outcome: Partial<BenchmarkOutcome> | null = await context.req.json();
    if (typeof outcome?.text !== "string") {
      return refuse(context, msg("The request has no {name}", { name: "text" }), 422);
    }
    onBenchmark({ text: outcome.text, isFailure: outcome.isFailure === true });
    return context.body(null, 204);
  });
  app.route("/", recordRoutes());
  app.route("/", carriedRoutes(worlds));
  return ownPageApp(app, page);
}
