import { type Context, Hono } from "hono";
import type { Offers } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { bestOffers, possibleUpdates } from "../store/describe_packs.ts";
import { downloadWhole, isWebAddress } from "../store/download.ts";
import { indexAddress } from "../store/index_address.ts";
import { describeChanges, installPack, removePack, type Wanted } from "../store/install.ts";
import { jobOf } from "../store/job.ts";
import { listPacks } from "../store/library.ts";
import { gatherOffers, readIndex } from "../store/offers.ts";
import { addIndex, removeIndex } from "../store/remembered_indexes.ts";
import { importRoutes } from "./import_routes.ts";
import { queried, reporting } from "./reporting.ts";
import { sendFile } from "./send_file.ts";

const LARGEST_PICTURE_BYTES = 8 * 1024 * 1024;

function installing(context: Context, wanted: Wanted): Response {
  return reporting(
    context,
    async (job) =>
      describeChanges(await installPack(wanted, undefined, job)).join(". ") ||
      "It is already up to date",
  );
}

/** The page names only web addresses, and never a path on this machine. */
function webAddress(context: Context): string {
  const address = queried(context, "address");
  if (!isWebAddress(address)) {
    throw new InputError(
      `Expected an address that starts with http:// or https://, found "${address}"`,
    );
  }
  return address;
}

/** What the Packs screen does. Parameters are in the query, and only an upload has a body. */
export function storeRoutes(): Hono {
  const routes = new Hono();
  /** The server fetches only the pictures that an index has listed. */
  const pictures = new Map<string, URL>();

  routes.get("/offers.json", async (context) => {
    const { offers, indexes } = await gatherOffers(undefined, jobOf());
    const updates = await possibleUpdates(offers, listPacks());
    const packs = bestOffers(offers).map((offer) => {
      const { id, version, picture, requires } = offer;
      const name = picture &&
        `${id}-${version}${/\.(png|jpe?g|webp|svg)$/i.exec(picture.pathname)?.[0] ?? ".png"}`;
      if (name && picture) pictures.set(name, picture);
      const { title, author, license, description, sizeBytes } = offer;
      const card = {
        id,
        version,
        title,
        author,
        license,
        description,
        sizeBytes,
        picture: name && `store/pictures/${encodeURIComponent(name)}`,
      };
      return { ...card, requires: requires.map((need) => need.id), updateTo: updates.get(id) };
    });
    return context.json({ packs, indexes } satisfies Offers);
  });
  routes.get("/pictures/:name", async (context) => {
    const name = context.req.param("name");
    const address = pictures.get(name);
    return sendFile(
      context,
      name,
      address && (await downloadWhole(address, LARGEST_PICTURE_BYTES, jobOf())).bytes,
    );
  });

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
    (context) => installing(context, { kind: "address", address: webAddress(context) }),
  );
  routes.post(
    "/install-zip",
    (context) =>
      installing(context, {
        kind: "upload",
        name: queried(context, "name"),
        chunks: context.req.raw.body ?? new Blob().stream(),
      }),
  );
  routes.route("/import", importRoutes());
  routes.post("/remove", (context) => {
    const id = queried(context, "id");
    return reporting(context, (job) => removePack(id, job).then(() => `Removed ${id}`));
  });
  routes.post("/add-index", (context) => {
    const address = webAddress(context);
    return reporting(context, async (job) => {
      const offers = await readIndex(address, job);
      addIndex(indexAddress(address).href);
      return `Added the index, which offers ${
        [...new Set(offers.map(({ id }) => id))].slice(0, 10).join(", ") || "nothing yet"
      }`;
    });
  });
  routes.post("/remove-index", (context) => {
    removeIndex(queried(context, "address"));
    return reporting(context, () => Promise.resolve("Removed the index"));
  });
  return routes;
}
