import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getMimeType } from "hono/utils/mime";
import { FileError } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { readSettings, writeSettings } from "../store/settings_file.ts";
import type { PageFiles } from "./bundle_page.ts";
import type { WorldSource } from "./world_source.ts";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const MOST_SETTINGS_BYTES = 256 * 1024;

/** The page may load from nowhere but its own server. */
const PAGE_POLICY = "default-src 'self' blob: data:; script-src 'self' blob: 'wasm-unsafe-eval'; " +
  "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
/** A pack's file, if opened as a page, can run nothing. */
const ASSET_POLICY = "sandbox; default-src 'none'";

/**
 * Keeps other sites out. One whose name was made to resolve to this machine shows in `Host`; one that
 * sends a request from its own page shows in `Origin`, which a change of state must also carry.
 */
const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const host = context.req.header("Host") ?? "";
  const origin = context.req.header("Origin");
  const onlyReads = context.req.method === "GET" || context.req.method === "HEAD";
  const isOwn = origin === undefined ? onlyReads : origin === `http://${host}`;
  if (!LOOPBACK_HOST.test(host) || !isOwn) {
    return context.text("This server answers only its own page.", 403);
  }
  context.header("Cache-Control", "no-cache");
  context.header("X-Content-Type-Options", "nosniff");
  context.header("Cross-Origin-Resource-Policy", "same-origin");
  await next();
};

function sendFile(
  context: Context,
  name: string,
  bytes: Uint8Array | undefined,
  policy: string,
): Response {
  if (!bytes) return context.text(`There is no ${name}.`, 404);
  return context.body(bytes as Uint8Array<ArrayBuffer>, 200, {
    "Content-Type": getMimeType(name.toLowerCase()) ?? "application/octet-stream",
    "Content-Security-Policy": policy,
  });
}

/** Every route is a plain file but for the settings, so that a static host could stand in. */
export function createApp(page: Promise<PageFiles>, worlds: WorldSource): Hono {
  const app = new Hono();
  app.use(ownPageOnly);
  app.get("/catalogue.json", (context) => context.json(worlds.catalogue()));
  app.get("/worlds/:id/world.json", async (context) => {
    const id = context.req.param("id");
    const world = await worlds.world(id);
    return world ? context.json(world) : context.text(`There is no pack named "${id}".`, 404);
  });
  app.get("/worlds/:id/files/:file{.+}", (context) => {
    const { id, file } = context.req.param();
    return sendFile(context, file, worlds.asset(id, file), ASSET_POLICY);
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
