/** Finds the feeds in a folder or a zip, which may wrap them in more folders and zips. */
import { FileError, isClutter, messageOf, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SourceFile, SourceFolder } from "../../source/source_file.ts";

export interface FeedPart {
  /** What messages call it. */
  readonly name: string;
  /** Goes before its ids. It is empty for a feed that came alone. */
  readonly prefix: string;
  /** By their usual names. */
  readonly tables: ReadonlyMap<string, Omit<SourceFile, "name">>;
}

interface Found extends Pick<FeedPart, "tables"> {
  /** The folders and zips that it is in. */
  readonly trail: readonly string[];
}

/** Every feed has these, so a folder that holds either is a feed. */
const TELLING_FILES = ["stop_times.txt", "routes.txt"];
const DEEPEST_WRAPPING = 4;
const MOST_FEEDS = 200;

async function* feedsIn(
  tree: SourceFolder,
  folder: string,
  trail: readonly string[],
): AsyncGenerator<Found> {
  const pathOf = (name: string): string => folder === "" ? name : `${folder}/${name}`;
  const entries = tree.list(folder).filter(({ name }) => !isClutter(name))
    .sort((a, b) => a.name < b.name ? -1 : 1);
  // A spreadsheet saves a table as `.csv`.
  const files = new Map(
    entries.filter(({ kind }) => kind === "file")
      .map(({ name }) => [name.toLowerCase().replace(/(\.txt)?\.csv$/, ".txt"), pathOf(name)]),
  );
  if (TELLING_FILES.some((name) => files.has(name))) {
    const tables = files.entries().filter(([name]) => name.endsWith(".txt"));
    yield { trail, tables: new Map(tables.map(([name, path]) => [name, tree.open(path)])) };
    return;
  }
  if (trail.length === DEEPEST_WRAPPING) return;
  for (const { name, kind } of entries) {
    if (kind === "folder") yield* feedsIn(tree, pathOf(name), [...trail, name]);
    else if (tree.openZip && /\.zip$/i.test(name)) {
      const inner = await tree.openZip(pathOf(name)).catch((error) => {
        if (!(error instanceof FileError)) throw error;
        throw new FileError(msg("{name}: {reason}", { name, reason: messageOf(error) }));
      });
      yield* feedsIn({ ...inner, name }, "", [...trail, name]);
    }
  }
}

/** The steps of its trail that tell it from the others. */
function prefixOf({ trail }: Found, all: readonly Found[]): string {
  if (all.length === 1) return "";
  const own = trail.filter((step, depth) => all.some((other) => other.trail[depth] !== step));
  return `${own.join("/").replace(/\.zip$/i, "").replaceAll(",", "")}/`;
}

export async function findFeeds(folder: SourceFolder): Promise<FeedPart[]> {
  const { name } = folder;
  const found: Found[] = [];
  try {
    for await (const feed of feedsIn(folder, "", [])) {
      if (found.push(feed) <= MOST_FEEDS) continue;
      throw new FileError(
        msg("it holds more than {limit} feeds, which is the limit", { limit: MOST_FEEDS }),
      );
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new ImportError(
      msg("Cannot read the feed {name}: {reason}", { name, reason: messageOf(error) }),
    );
  }
  if (found.length === 0) return [{ name, prefix: "", tables: new Map() }];
  return found.map((feed) => ({
    name: found.length === 1 ? name : [name, ...feed.trail].join("/"),
    prefix: prefixOf(feed, found),
    tables: feed.tables,
  }));
}
