import { type Context, Hono } from "hono";
import { msg } from "../../packs/messages/mod.ts";
import { InputError } from "../input_error.ts";
import { isWebAddress } from "../store/download.ts";
import { indexAddress } from "../store/index_address.ts";
import {
  describeChanges,
  type Divert,
  installPack,
  type InstallRequest,
  removePack,
} from "../store/install.ts";
import { readIndex } from "../store/offers.ts";
import { addIndex, removeIndex } from "../store/remembered_indexes.ts";
import { contentRoutes } from "./content_routes.ts";
import { HeldDownloads } from "./held_downloads.ts";
import { importRoutes } from "./import_routes.ts";
import { offerRoutes } from "./offer_routes.ts";
import { queried, reporting } from "./reporting.ts";

/** With `held`, what is handed over may be an OpenBVE download, which joins the request's batch. */
function installing(context: Context, wanted: InstallRequest, held?: HeldDownloads): Response {
  return reporting(context, async (job) => {
    let isHeld = false;
    const divert: Divert | undefined = held &&
      (async (path, label) =>
        isHeld = await held.take(context.req.query("batch") ?? "", path, label, job));
    const done = describeChanges(await installPack(wanted, undefined, job, divert));
    if (isHeld) return { done, isHeld };
    const unchanged = wanted.kind === "update"
      ? msg("No index offers a newer version that fits")
      : msg("It is already installed");
    return { done: done.length > 0 ? done : [unchanged] };
  });
}

/** The page names only web addresses, and never a path on this machine. */
function webAddress(context: Context): string {
  const address = queried(context, "address");
  if (!isWebAddress(address)) {
    throw new InputError(
      msg('Expected an address that starts with http:// or https://, found "{address}"', {
        address,
      }),
    );
  }
  return address;
}

/** What the Packs screen does. Parameters are in the query, and only an upload has a body. */
export function storeRoutes(): Hono {
  const routes = new Hono();
  const held = new HeldDownloads();
  routes.route("/", offerRoutes());
  routes.post(
    "/install",
    (context) =>
      installing(context, {
        kind: "offer",
        need: { id: queried(context, "id"), range: context.req.query("range") ?? "*" },
      }),
  );
  routes.post(
    "/update",
    (context) => installing(context, { kind: "update", id: queried(context, "id") }),
  );
  routes.post(
    "/install-address",
    (context) => installing(context, { kind: "address", address: webAddress(context) }, held),
  );
  routes.post(
    "/install-zip",
    (context) =>
      installing(context, {
        kind: "upload",
        name: queried(context, "name"),
        chunks: context.req.raw.body ?? new Blob().stream(),
      }, held),
  );
  routes.route("/content", contentRoutes(held));
  routes.route("/import", importRoutes());
  routes.post("/remove", (context) => {
    const id = queried(context, "id");
    return reporting(context, async (job) => ({ done: [await removePack(id, job)] }));
  });
  routes.post("/add-index", (context) => {
    const address = webAddress(context);
    return reporting(context, async (job) => {
      const offers = await readIndex(address, job);
      addIndex(indexAddress(address).href);
      const packs = [...new Set(offers.map(({ id }) => id))].slice(0, 10).join(", ");
      return {
        done: [
          msg("Added the index, which offers {packs}", { packs: packs || msg("nothing yet") }),
        ],
      };
    });
  });
  routes.post("/remove-index", (context) => {
    removeIndex(queried(context, "address"));
    return reporting(context, () => Promise.resolve({ done: [msg("Removed the index")] }));
  });
  return routes;
}
