/** What the command line's paths and flags ask for. */
import { type Collection, findNamed } from "../../importers/openbve/mod.ts";
import { msg, quoted } from "../../packs/mod.ts";
import { statOf } from "../disk/disk.ts";
import { InputError } from "../input_error.ts";
import type { Job } from "../store/job.ts";
import type { Downloads } from "./downloads.ts";
import { isRouteFile } from "./is_download.ts";

export interface DownloadFlags {
  readonly route?: string;
  readonly train?: string;
  readonly encoding?: string;
  readonly seed?: number;
}

export interface Wishes {
  readonly collection: Collection;
  /** Paths in the collection. */
  readonly route?: string;
  readonly train?: string;
  readonly isSingledOut: boolean;
  readonly seed: number;
}

export const USUAL_SEED = 1;

function routeAt(file: string, downloads: Downloads, { routes }: Collection): string {
  const [route] = downloads.under(Deno.realPathSync(file), routes);
  if (route) return route.at;
  throw new InputError(msg("{file} is not a route of the download", { file }));
}

/** A train on the disk that none of the downloads holds becomes one more of them. */
async function trainAt(path: string, downloads: Downloads, job: Job): Promise<string> {
  let trains = downloads.under(Deno.realPathSync(path), downloads.collection().trains);
  if (trains.length === 0) {
    const { bundles: earlier } = downloads.collection();
    await downloads.add(path, job);
    trains = downloads.collection().trains.filter(({ bundle }) => !earlier.includes(bundle));
  }
  if (trains.length === 1) return trains[0]!.at;
  throw new InputError(
    trains.length === 0
      ? msg("{path} holds no train: there is no train.dat in it", { path })
      : msg("{name} could be any of: {paths}", {
        name: quoted(path),
        paths: trains.slice(0, 10).map(({ at }) => at).join(", "),
      }),
  );
}

/** `paths` have been added to `downloads`. Throws an `InputError` or an `ImportError`. */
export async function readWishes(
  paths: readonly string[],
  { route, train, seed = USUAL_SEED }: DownloadFlags,
  downloads: Downloads,
  job: Job,
): Promise<Wishes> {
  const onDisk = train !== undefined && statOf(train) && await trainAt(train, downloads, job);
  const collection = downloads.collection();
  const singled = paths.find((path) => isRouteFile(path) && statOf(path)?.isFile);
  const file = route ?? singled;
  const isOnDisk = file !== undefined && statOf(file)?.isFile;
  return {
    collection,
    route: isOnDisk
      ? routeAt(file, downloads, collection)
      : file && findNamed(collection.routes, file),
    train: onDisk || (train && findNamed(collection.trains, train)),
    isSingledOut: singled !== undefined,
    seed,
  };
}
