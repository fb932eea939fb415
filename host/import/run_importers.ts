/** Runs the importers on what is on the disk, with the packs that are here. */
import {
  type BuiltPack,
  type Dataset,
  type ImportChoices,
  ImportError,
  importNetwork,
  listRoutes,
  mapDataset,
  type PackLibrary,
} from "../../importers/mod.ts";
import type { ImportRoute, MappedRoute } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import type { Job } from "../store/job.ts";
import { findPackById, packIds } from "../store/library.ts";
import { loadWorld } from "../store/load_world.ts";
import { type DatasetPaths, openDataset } from "./open_dataset.ts";

const LIBRARY: PackLibrary = {
  packs: () => packIds().map(findPackById).filter((pack) => pack !== undefined),
  async check(pack) {
    const { id } = pack.manifest;
    const found = { ...pack, origin: "path", path: id, label: id } as const;
    return (await loadWorld(found, { clearance: true, checksEveryDay: true })).diagnostics;
  },
};

async function withDataset<Result>(
  source: DatasetPaths,
  work: (data: Dataset) => Promise<Result>,
): Promise<Result> {
  try {
    using data = await openDataset(source);
    return await work(data);
  } catch (error) {
    throw error instanceof ImportError ? new InputError(error.reason, { cause: error }) : error;
  }
}

export function listRoutesOf(source: DatasetPaths, job: Job): Promise<ImportRoute[]> {
  return withDataset(source, (data) => listRoutes(data, job));
}

export function mapRoutesOf(source: DatasetPaths, job: Job): Promise<MappedRoute[]> {
  return withDataset(source, (data) => mapDataset(data, job));
}

export function importNetworkOf(
  source: DatasetPaths,
  choices: ImportChoices,
  job: Job,
): Promise<BuiltPack> {
  return withDataset(source, (data) => importNetwork(data, choices, LIBRARY, job));
}
