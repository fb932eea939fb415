import { join } from "node:path";
import type { SourceFile, SourceFolder } from "../../importers/mod.ts";
import { FileError, listerOf, megabytes, msg } from "../../packs/mod.ts";
import { reasonOf } from "../input_error.ts";
import { asFileError, diskFile } from "./disk_file.ts";

type Folder = Omit<SourceFolder, "name">;

/** Unpacked. A country's feed is a few gigabytes. */
const LARGEST_ZIP_BYTES = 32 * 1024 ** 3;
/** Of all the zips that lie in a zip, which are copied out to be read. */
const MOST_COPIED_BYTES = 4 * 1024 ** 3;

/** Opens feeds' folders and zips, and removes afterwards what it had to copy out of them. */
export class FeedFolders implements Disposable {
  #scratch?: string;
  #copies = 0;
  #copiedBytes = 0;

  open(path: string): Promise<Folder> {
    return Deno.statSync(path).isDirectory ? Promise.resolve(this.#disk(path)) : this.#zip(path);
  }

  [Symbol.dispose](): void {
    if (this.#scratch) Deno.removeSync(this.#scratch, { recursive: true });
  }

  #disk(root: string): Folder {
    return {
      list: (folder) =>
        asFileError(() => [...Deno.readDirSync(join(root, folder))])
          .map(({ name, isDirectory }) => ({ name, kind: isDirectory ? "folder" : "file" })),
      open: (path) => diskFile(join(root, path)),
      openZip: (path) => this.#zip(join(root, path)),
    };
  }

  async #zip(zip: string): Promise<Folder> {
    const { openZip } = await import("../zip/open_zip.ts");
    const files = await openZip(zip, LARGEST_ZIP_BYTES);
    return {
      list: listerOf(files.keys()),
      open: (path) => files.get(path)!,
      openZip: async (path) => this.#zip(await this.#copyOut(files.get(path)!)),
    };
  }

  async #copyOut(file: Omit<SourceFile, "name">): Promise<string> {
    this.#copiedBytes += file.sizeBytes;
    if (this.#copiedBytes > MOST_COPIED_BYTES) {
      throw new FileError(
        msg("the zips in it come to more than {limit}: unzip it first", {
          limit: megabytes(MOST_COPIED_BYTES),
        }),
      );
    }
    try {
      this.#scratch ??= await Deno.makeTempDir({ prefix: "thirdrail-feeds-" });
      const path = join(this.#scratch, `${++this.#copies}.zip`);
      await Deno.writeFile(path, ReadableStream.from(file.chunks()));
      return path;
    } catch (error) {
      throw error instanceof FileError ? error : new FileError(reasonOf(error));
    }
  }
}
