import { Hono, type MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { english, FileError } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { type PageFiles, TRANSCODER_WORKER } from "../pages/page.ts";
import { limitStatedSize } from "./limit_body.ts";
import { refuse } from "./refuse.ts";
import { PAGE_POLICY, sendFile, TRANSCODER_POLICY } from "./send_file.ts";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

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

/** Serves a page, and `routes` to that page alone. */
export function ownPageApp(routes: Hono, page: Promise<PageFiles>): Hono {
  const app = new Hono();
  app.use(ownPageOnly, limitStatedSize);
  app.route("/", routes);
  app.get("*", async (context) => {
    const name = context.req.path.slice(1) || "index.html";
    const policy = name === TRANSCODER_WORKER ? TRANSCODER_POLICY : PAGE_POLICY;
    return sendFile(context, name, (await page).get(name), policy);
  });
  app.onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    const isExpected = error instanceof InputError || error instanceof FileError ||
      error instanceof SyntaxError;
    if (!isExpected) {
      console.error(`Cannot answer ${context.req.path}: ${english(reasonOf(error))}`);
    }
    return refuse(context, reasonOf(error), isExpected ? 422 : 500);
  });
  return app;
}
