import { join } from "node:path";
import { type Context, Hono } from "hono";
import type { ImportChoices } from "../../importers/mod.ts";
import { dataKindOf, type LastReport, LEVELS, msg } from "../../packs/mod.ts";
import { installImport } from "../import/install_import.ts";
import type { DataPath, DatasetPaths } from "../import/open_dataset.ts";
import { InputError } from "../input_error.ts";
import { Draft } from "../output/draft.ts";
import { draftPath } from "../disk/drafts.ts";
import { receiveFile } from "../store/fetch_pack.ts";
import { homeFolder } from "../store/home_folder.ts";
import type { Job } from "../store/job.ts";
import { reporting } from "./reporting.ts";
import { splitBody } from "./split_body.ts";

/** Only when needed. The cast keeps Deno from reading it before it starts, as in `commands/load.ts`. */
const importer = (): Promise<typeof import("../import/run_importers.ts")> =>
  import("../import/run_importers.ts" as string);

/** The page shows no more than this, and the pack's report has them all. */
const MOST_CHANGES = 200;

/** The body is the files end to end, and the query has a `name` and a `size` for each. */
async function receiveData(context: Context, scratch: string, job: Job): Promise<DatasetPaths> {
  const sizes = context.req.queries("size") ?? [];
  const next = splitBody(context.req.raw.body ?? new Blob().stream());
  const files: DataPath[] = [];
  for (const [index, label] of (context.req.queries("name") ?? []).entries()) {
    const path = join(scratch, `upload-${index}`);
    await receiveFile(label, next(Number(sizes[index])), path, job);
    files.push({ path, label });
  }
  const { feed = [], map = [], elevation = [] } = Object.groupBy(
    files,
    ({ label }) => dataKindOf(label),
  );
  if (feed.length + map.length === 0) {
    throw new InputError(
      msg("Heights alone make no railway: add a GTFS feed or an OpenStreetMap extract"),
    );
  }
  return { feed: feed.at(-1), maps: map, elevation };
}

/** The upload is kept in a folder of its own for as long as the work takes. If that is cut short, the next upload clears it. */
function withUpload(
  context: Context,
  work: (source: DatasetPaths, scratch: string, job: Job) => Promise<LastReport>,
): Response {
  return reporting(context, async (job) => {
    const scratch = draftPath(homeFolder());
    job.disk.makeFolder(scratch);
    Draft.clearAbandoned(Deno.realPathSync(homeFolder()));
    try {
      return await work(await receiveData(context, scratch, job), scratch, job);
    } finally {
      await Deno.remove(scratch, { recursive: true });
    }
  });
}

function choicesIn({ req }: Context): ImportChoices {
  const { level, consist } = req.query();
  return {
    routes: req.queries("route") ?? "all",
    level: LEVELS.find((known) => known === level),
    consist: consist || undefined,
  };
}

/** What "Your city" asks of a GTFS feed's zip, OpenStreetMap extracts and elevation files. */
export function importRoutes(): Hono {
  const routes = new Hono();
  routes.post("/routes", (context) =>
    withUpload(context, async (source, _, job) => ({
      done: [],
      routes: await (await importer()).mapRoutesOf(source, job),
    })));
  routes.post("/install", (context) =>
    withUpload(context, async (source, scratch, job) => {
      const pack = await (await importer()).importNetworkOf(source, choicesIn(context), job);
      const { changes } = pack.summary;
      const count = changes.length - MOST_CHANGES;
      const more = count > 0
        ? [msg("And {count:,} more, in the pack's import.txt", { count })]
        : [];
      return {
        done: await installImport(pack, scratch, job),
        summary: { ...pack.summary, changes: [...changes.slice(0, MOST_CHANGES), ...more] },
      };
    }));
  return routes;
}
