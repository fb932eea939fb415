import { type Context, Hono } from "hono";
import type { ChangeReport, Offers } from "../../packs/mod.ts";
import { InputError, PackError, reasonOf } from "../input_error.ts";
import { bestOffers, possibleUpdates } from "../store/describe_packs.ts";
import { downloadWhole, isWebAddress } from "../store/download.ts";
import { indexAddress } from "../store/index_address.ts";
import { describeChanges, installPack, removePack, type Wanted } from "../store/install.ts";
import { type Job, jobOf } from "../store/job.ts";
import { listPacks } from "../store/library.ts";
import { gatherOffers, readIndex } from "../store/offers.ts";
import { addIndex, removeIndex } from "../store/remembered_indexes.ts";
import { sendFile } from "./send_file.ts";

const LARGEST_PICTURE_BYTES = 8 * 1024 * 1024;
const REPORT_EVERY_MS = 100;
const MOST_ERRORS_TOLD = 5;

function explain(error: unknown): string {
  if (!(error instanceof PackError)) return reasonOf(error);
  const errors = error.diagnostics.filter(({ severity }) => severity === "error").slice(
    0,
    MOST_ERRORS_TOLD,
  );
  return [error.message, ...errors.map(({ file, line, message }) => `${file}:${line}: ${message}`)]
    .join("\n");
}

/** Answers with a line of JSON for each step of the work. If the page hangs up, the work is cancelled. */
function reporting(context: Context, work: (job: Job) => Promise<string>): Response {
  const hungUp = new AbortController();
  const reports = new ReadableStream<Uint8Array>({
    start(stream): void {
      const send = (report: ChangeReport): void => {
        if (!hungUp.signal.aborted) {
          stream.enqueue(new TextEncoder().encode(`${JSON.stringify(report)}\n`));
        }
      };
      let last = { doing: "", atMs: 0 };
      const report: Job["report"] = (progress) => {
        if (progress.doing === last.doing && performance.now() - last.atMs < REPORT_EVERY_MS) {
          return;
        }
        last = { doing: progress.doing, atMs: performance.now() };
        send(progress);
      };
      work(jobOf({ signal: hungUp.signal, report }))
        .then((done) => send({ done }), (error) => send({ failed: explain(error) }))
        .then(() => hungUp.signal.aborted || stream.close());
    },
    cancel: () => hungUp.abort(),
  });
  return context.body(reports, 200, { "Content-Type": "application/x-ndjson" });
}

function installing(context: Context, wanted: Wanted): Response {
  return reporting(
    context,
    async (job) =>
      describeChanges(await installPack(wanted, undefined, job)).join(". ") ||
      "It is already up to date",
  );
}

function queried(context: Context, name: string): string {
  const value = context.req.query(name)?.trim();
  if (!value) throw new InputError(`The request has no ${name}`);
  return value;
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

/** What the Packs screen does. Parameters are in the query, and only a zip has a body. */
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
