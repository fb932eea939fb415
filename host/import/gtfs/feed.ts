import { join } from "node:path";
import { FileError, isClutter } from "../../../packs/mod.ts";
import { InputError, reasonOf } from "../../input_error.ts";
import type { Job } from "../../store/job.ts";
import { fileSource, zipFiles } from "../../store/zip/zip_files.ts";
import { diskFile, type SourceFile } from "../source_file.ts";
import { type Columns, readTable, type Row } from "./read_table.ts";

/** Every feed has this file, so the folder that holds it is the feed. */
const TELLING_FILE = "stop_times.txt";
const DEEPEST_WRAPPING = 3;

interface Tree {
  list(folder: string): readonly { readonly name: string; readonly isFolder: boolean }[];
  open(path: string, name: string): SourceFile;
}

function folderTree(root: string): Tree {
  return {
    list: (folder) =>
      Array.from(
        Deno.readDirSync(join(root, folder)),
        ({ name, isDirectory }) => ({ name, isFolder: isDirectory }),
      ),
    open: (path, name) => diskFile(join(root, path), name),
  };
}

function zipTree(zip: string): Tree {
  const files = zipFiles(fileSource(zip));
  return {
    list: (folder) =>
      files.list(folder).map(({ name, kind }) => ({ name, isFolder: kind === "folder" })),
    open: (path, name) => ({
      name,
      sizeBytes: files.sizeOf(path),
      chunks: () => files.stream?.(path) ?? [files.read(path)],
    }),
  };
}

/** The paths of a folder's tables, by their usual names. A spreadsheet saves them as `.csv`. */
function findTables(tree: Tree, folder = "", depth = 0): Map<string, string> {
  const entries = tree.list(folder).filter(({ name }) => !isClutter(name));
  const pathOf = (name: string): string => folder === "" ? name : `${folder}/${name}`;
  const tables = new Map(
    entries.filter(({ isFolder }) => !isFolder).map(({ name }) => name).sort()
      .map((name) => [name.toLowerCase().replace(/(\.txt)?\.csv$/, ".txt"), pathOf(name)]),
  );
  if (tables.has(TELLING_FILE) || tables.has("routes.txt") || depth === DEEPEST_WRAPPING) {
    return tables;
  }
  return entries.values().filter(({ isFolder }) => isFolder)
    .map(({ name }) => findTables(tree, pathOf(name), depth + 1))
    .find((inner) => inner.has(TELLING_FILE) || inner.has("routes.txt")) ?? tables;
}

/** A GTFS feed in a folder or a zip. Its tables are streamed, and never held. */
export class Feed {
  readonly #label: string;
  readonly #job: Job;
  readonly #tree: Tree;
  readonly #tables: ReadonlyMap<string, string>;

  constructor(path: string, label: string, job: Job) {
    this.#label = label;
    this.#job = job;
    try {
      this.#tree = Deno.statSync(path).isDirectory ? folderTree(path) : zipTree(path);
      this.#tables = findTables(this.#tree);
    } catch (error) {
      throw new InputError(`Cannot read the feed ${label}: ${reasonOf(error)}`);
    }
  }

  has(table: string): boolean {
    return this.#tables.has(table);
  }

  async read(table: string, columns: Columns, onRow: (row: Row) => void): Promise<void> {
    const path = this.#tables.get(table);
    if (path === undefined) {
      throw new InputError(`The feed ${this.#label} has no ${table}, which GTFS requires`);
    }
    try {
      await readTable(this.#tree.open(path, table), columns, onRow, this.#job);
    } catch (error) {
      const isFileFault = error instanceof FileError || (error instanceof Error && "code" in error);
      throw isFileFault && !this.#job.signal.aborted
        ? new InputError(`Cannot read ${table} in ${this.#label}: ${reasonOf(error)}`)
        : error;
    }
  }

  /** The same, for a table that a feed may lack or leave empty. */
  async readAny(table: string, columns: Columns, onRow: (row: Row) => void): Promise<void> {
    if (this.has(table)) await this.read(table, { ...columns, mayBeEmpty: true }, onRow);
  }
}
