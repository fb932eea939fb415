import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { FileError } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { RECORD_FOLDER } from "../store/record_folder.ts";
import { readSettings, writeSettings } from "../store/settings_file.ts";
import type { PageFiles } from "./bundle_page.ts";
import { PAGE_POLICY, sendFile } from "./send_file.ts";
import { storeRoutes } from "./store_routes.ts";
import type { WorldSource } from "./world_source.ts";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const MOST_RECORD_BYTES = 256 * 1024 * 1024;
const MOST_SETTINGS_BYTES = 256 * 1024;

/**
 * Keeps other sites out. One whose name was made to resolve to this machine shows in `Host`; one that
 * sends a request from its own page shows in `Origin`, which a change of state must also carry.
 */
const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const host = context.req.header("Host") ?? "";
  const origin = context.req.header("Origin");
  const onlyReads = context.req.method === "GET" || context.req.method === "HEAD";
  const isOwn = origin === undefined ? onlyReads : origin === `http://${host}`;
  // A picture or a script on another site's page has no `Origin`, but the browser says whose page it is.
  const isForeign = /-site$/.test(context.req.header("Sec-Fetch-Site") ?? "") &&
    context.req.path !== "/";
  if (!LOOPBACK_HOST.test(host) || !isOwn || isForeign) {
    return context.text("This server answers only its own page.", 403);
  }
  context.header("Cache-Control", "no-cache");
  context.header("X-Content-Type-Options", "nosniff");
  context.header("Cross-Origin-Resource-Policy", "same-origin");
  await next();
};

/** Every route is a plain file but for the settings, the records and the store, so that a static host could stand in. */
export function createApp(page: Promise<PageFiles>, worlds: WorldSource): Hono {
  const app = new Hono();
  app.use(ownPageOnly);
  app.get("/catalogue.json", (context) => context.json(worlds.catalogue()));
  app.get("/library.json", (context) => context.json(worlds.library()));
  app.get("/pictures/:name", (context) => {
    const name = context.req.param("name");
    return sendFile(context, name, worlds.picture(name.split(".")[0]!));
  });
  app.route("/store", storeRoutes());
  app.get("/worlds/:id/world.json", async (context) => {
    const id = context.req.param("id");
    const world = await worlds.world(id, context.req.query("consist"));
    return world ? context.json(world) : context.text(`There is no pack named "${id}".`, 404);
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
  app.put("/settings.json", bodyLimit({ maxSize: MOST_SETTINGS_BYTES }), async (context) => {
    await writeSettings(`${JSON.stringify(await context.req.json(), null, 2)}\n`);
    return context.body(null, 204);
  });
  app.get("/records.json", (context) => context.json(RECORD_FOLDER.list()));
  app.get(
    "/records/:name",
    async (context) => context.text(await RECORD_FOLDER.read(context.req.param("name"))),
  );
  app.put("/records/:name", bodyLimit({ maxSize: MOST_RECORD_BYTES }), async (context) => {
    RECORD_FOLDER.write(context.req.param("name"), await context.req.text());
    return context.body(null, 204);
  });
  app.delete("/records/:name", (context) => {
    RECORD_FOLDER.remove(context.req.param("name"));
    return context.body(null, 204);
  });
  app.get("*", async (context) => {
    const name = context.req.path.slice(1) || "index.html";
    return sendFile(context, name, (await page).get(name), PAGE_POLICY);
  });
  app.onError((error, context) => {
    const isExpected = error instanceof InputError || error instanceof FileError ||
      error instanceof SyntaxError;
    if (!isExpected) console.error(`Cannot answer ${context.req.path}: ${reasonOf(error)}`);
    return context.text(reasonOf(error), isExpected ? 422 : 500);
  });
  return app;
}
