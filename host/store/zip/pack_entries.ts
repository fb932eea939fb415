import { FileError, foldName, isClutter, LIMITS, megabytes, quoted } from "../../../packs/mod.ts";
import type { ZipEntry } from "./zip_directory.ts";

export const STORED = 0;
const DEFLATED = 8;
const METHOD_NAMES: Readonly<Record<number, string>> = {
  9: "Deflate64",
  12: "BZip2",
  14: "LZMA",
  93: "Zstandard",
  95: "XZ",
  98: "PPMd",
};

interface Placed {
  readonly entry: ZipEntry;
  readonly names: readonly string[];
}

function place(entry: ZipEntry): Placed {
  const names = entry.name.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
  if (/^([\\/]|[a-z]:)/i.test(entry.name) || names.includes("..")) {
    throw new FileError(`its entry ${quoted(entry.name)} leaves the pack`);
  }
  if (names.length > LIMITS.nesting) {
    throw new FileError(`its folders nest more than ${LIMITS.nesting} deep, which is the limit`);
  }
  return { entry, names };
}

function checkReadable({ name, isLink, isEncrypted, method }: ZipEntry): void {
  if (isLink) {
    throw new FileError(`its entry ${quoted(name)} is a link, and a pack holds only files`);
  }
  if (isEncrypted) throw new FileError(`its entry ${quoted(name)} needs a password`);
  if (method === STORED || method === DEFLATED) return;
  throw new FileError(
    `its entry ${quoted(name)} is compressed with ${
      METHOD_NAMES[method] ?? `method ${method}`
    }: zip it again with Deflate`,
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
      `it holds several packs, such as ${quoted(first.entry.name)} and ${
        quoted(second.entry.name)
      }: zip each on its own`,
    );
  }
  return sharedFolders(files);
}

/** The pack's files in a zip, by their paths within the pack. It refuses a zip that is not safe to unpack. */
export function packEntries(entries: readonly ZipEntry[]): Map<string, ZipEntry> {
  const files = entries.map(place).filter(({ entry, names }) =>
    names.length > 0 && !/[\\/]$/.test(entry.name) && !names.some(isClutter)
  );
  const wrapper = wrapperOf(files);
  const byPath = new Map<string, ZipEntry>();
  const byFoldedPath = new Map<string, ZipEntry>();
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
        `its entries ${quoted(twin.name)} and ${quoted(entry.name)} are one file on most systems`,
      );
    }
    byFoldedPath.set(foldName(path), entry);
    byPath.set(path, entry);
    totalBytes += entry.sizeBytes;
  }
  const inFile = byFoldedPath.keys().find((path) =>
    byFoldedPath.has(path.slice(0, Math.max(0, path.lastIndexOf("/"))))
  );
  if (inFile !== undefined) {
    throw new FileError(
      `its entry ${quoted(byFoldedPath.get(inFile)!.name)} lies in a folder that is also a file`,
    );
  }
  if (totalBytes > LIMITS.unpackedBytes) {
    throw new FileError(
      `it unpacks to ${megabytes(totalBytes)}, and the limit is ${megabytes(LIMITS.unpackedBytes)}`,
    );
  }
  return byPath;
}
