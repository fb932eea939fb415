import type { Entry, FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { FileError, foldName, isClutter, LIMITS, megabytes, msg, quoted } from "../../packs/mod.ts";

export const STORED = 0;
export const DEFLATED = 8;
const METHOD_NAMES: Readonly<Record<number, string>> = {
  9: "Deflate64",
  12: "BZip2",
  14: "LZMA",
  93: "Zstandard",
  95: "XZ",
  98: "PPMd",
};

interface Placed {
  readonly entry: FileEntry;
  readonly names: readonly string[];
}

function place(entry: FileEntry): Placed {
  const names = entry.filename.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
  if (/^([\\/]|[a-z]:)/i.test(entry.filename) || names.includes("..")) {
    throw new FileError(
      msg("its entry {entry} leaves the pack", { entry: quoted(entry.filename) }),
    );
  }
  if (names.length > LIMITS.nesting) {
    throw new FileError(
      msg("its folders nest more than {limit} deep, which is the limit", { limit: LIMITS.nesting }),
    );
  }
  return { entry, names };
}

function checkReadable(
  { filename: name, symlink, encrypted, compressionMethod: method }: Entry,
): void {
  if (symlink) {
    throw new FileError(
      msg("its entry {entry} is a link, and a pack holds only files", { entry: quoted(name) }),
    );
  }
  if (encrypted) {
    throw new FileError(msg("its entry {entry} needs a password", { entry: quoted(name) }));
  }
  if (method === STORED || method === DEFLATED) return;
  throw new FileError(
    msg("its entry {entry} is compressed with {method}: zip it again with Deflate", {
      entry: quoted(name),
      method: METHOD_NAMES[method] ?? msg("method {method}", { method }),
    }),
  );
}

function sharedFolders(files: readonly Placed[]): readonly string[] {
  const folders = files[0]?.names.slice(0, -1) ?? [];
  const shared = folders.findIndex((folder, depth) =>
    files.some(({ names }) => depth >= names.length - 1 || names[depth] !== folder)
  );
  return shared < 0 ? folders : folders.slice(0, shared);
}

/** The folders that wrap the pack: those around all of its XML if the manifest is there, or else around every file. */
function wrapperOf(files: readonly Placed[]): readonly string[] {
  const xml = files.filter(({ names }) => /\.xml$/i.test(names.at(-1)!));
  const folders = sharedFolders(xml);
  const manifests = xml.filter(({ names }) => foldName(names.at(-1)!) === "pack.xml");
  if (manifests.some(({ names }) => names.length === folders.length + 1)) return folders;
  const [first, second] = manifests;
  if (first && second) {
    throw new FileError(
      msg("it holds several packs, such as {first} and {second}: zip each on its own", {
        first: quoted(first.entry.filename),
        second: quoted(second.entry.filename),
      }),
    );
  }
  return sharedFolders(files);
}

/** The pack's files in a zip, by their paths within the pack. It refuses a zip that is not safe to unpack. */
export function packEntries(entries: readonly Entry[], mostBytes: number): Map<string, FileEntry> {
  const files = entries.filter((entry) => !entry.directory).map(place).filter(({ entry, names }) =>
    names.length > 0 && !/[\\/]$/.test(entry.filename) && !names.some(isClutter)
  );
  const wrapper = wrapperOf(files);
  const byPath = new Map<string, FileEntry>();
  const byFoldedPath = new Map<string, FileEntry>();
  let totalBytes = 0;
  for (
    const { entry, names } of files.filter(({ names }) =>
      wrapper.every((folder, depth) => names[depth] === folder)
    )
  ) {
    checkReadable(entry);
    const path = names.slice(wrapper.length).join("/");
    const twin = byFoldedPath.get(foldName(path));
    if (twin) {
      throw new FileError(
        msg("its entries {first} and {second} are one file on most systems", {
          first: quoted(twin.filename),
          second: quoted(entry.filename),
        }),
      );
    }
    byFoldedPath.set(foldName(path), entry);
    byPath.set(path, entry);
    totalBytes += entry.uncompressedSize;
  }
  const inFile = byFoldedPath.keys().find((path) =>
    byFoldedPath.has(path.slice(0, Math.max(0, path.lastIndexOf("/"))))
  );
  if (inFile !== undefined) {
    throw new FileError(
      msg("its entry {entry} lies in a folder that is also a file", {
        entry: quoted(byFoldedPath.get(inFile)!.filename),
      }),
    );
  }
  if (totalBytes > mostBytes) {
    throw new FileError(
      msg("it unpacks to {size}, and the limit is {limit}", {
        size: megabytes(totalBytes),
        limit: megabytes(mostBytes),
      }),
    );
  }
  return byPath;
}
