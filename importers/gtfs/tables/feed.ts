import { FileError, messageOf, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SourceFolder } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { type FeedPart, findFeeds } from "./find_feeds.ts";
import { type Columns, readTable, type Row } from "./read_table.ts";

/** Of one table, unpacked. The largest of a country's feed is a few gigabytes. */
const LARGEST_TABLE_GB = 16;

function isWanted({ prefix }: FeedPart, { only }: Columns): boolean {
  if (!only || prefix === "") return true;
  return Iterator.from(only[1].keys()).some((id) => id.startsWith(prefix));
}

/** A GTFS feed, or several that are read as one. Its tables are streamed, and never held. */
export class Feed {
  readonly name: string;
  readonly parts: readonly FeedPart[];
  readonly #task: Task;

  constructor(name: string, parts: readonly FeedPart[], task: Task) {
    this.name = name;
    this.parts = parts;
    this.#task = task;
  }

  has(table: string): boolean {
    return this.parts.some(({ tables }) => tables.has(table));
  }

  async read(table: string, columns: Columns, onRow: (row: Row) => void): Promise<void> {
    for (const part of this.parts) {
      if (!isWanted(part, columns)) continue;
      if (part.tables.has(table)) await this.#readPart(part, table, columns, onRow);
      else if (!columns.mayBeEmpty) {
        throw new ImportError(
          msg("The feed {name} has no {table}, which GTFS requires", { name: part.name, table }),
        );
      }
    }
  }

  /** The same, for a table that a feed may lack or leave empty. */
  readAny(table: string, columns: Columns, onRow: (row: Row) => void): Promise<void> {
    return this.read(table, { ...columns, mayBeEmpty: true }, onRow);
  }

  async #readPart(
    { name, prefix, tables }: FeedPart,
    table: string,
    columns: Columns,
    onRow: (row: Row) => void,
  ): Promise<void> {
    try {
      const file = { ...tables.get(table)!, name: prefix + table };
      await readTable(file, prefix, columns, onRow, this.#task);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new ImportError(
        msg("Cannot read {table} in {name}: {reason}", { table, name, reason: messageOf(error) }),
      );
    }
  }
}

export async function openFeed(folder: SourceFolder, task: Task): Promise<Feed> {
  const parts = await findFeeds(folder);
  for (const { name, tables } of parts) {
    for (const [table, { sizeBytes }] of tables) {
      if (sizeBytes <= LARGEST_TABLE_GB * 1e9) continue;
      throw new ImportError(
        msg("{table} in {name} is {size} GB, and the limit for a table is {limit} GB", {
          table,
          name,
          size: (sizeBytes / 1e9).toFixed(1),
          limit: LARGEST_TABLE_GB,
        }),
      );
    }
  }
  return new Feed(folder.name, parts, task);
}
