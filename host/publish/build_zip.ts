import { dirname, join, resolve } from "node:path";
import { Zip, ZipDeflate } from "fflate";
import { FileError } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { chunksOf, portablePaths } from "../store/copy_pack.ts";
import { exists, REAL_DISK } from "../store/disk.ts";
import { EXPORT_RECORD } from "./output_folder.ts";
import type { FoundPack } from "../store/library.ts";

/** A zip holds local times, so this is written the same in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1);
const MOST_ENTRIES = 65_535;

async function* zipChunks(
  { files }: FoundPack,
  paths: readonly string[],
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const path of paths) {
    const entry = Object.assign(new ZipDeflate(path.normalize("NFC"), { level: 6 }), {
      mtime: FIXED_TIME,
    });
    zip.add(entry);
    for await (const chunk of chunksOf(files, path)) {
      entry.push(chunk);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** Leaves out zips, and the folders of exported sites. */
function withoutEarlierOutput(paths: readonly string[]): string[] {
  const sites = paths.filter((path) => path.endsWith(`/${EXPORT_RECORD}`)).map((path) =>
    path.slice(0, -EXPORT_RECORD.length)
  );
  return paths.filter((path) =>
    !/\.zip$/i.test(path) && !sites.some((site) => path.startsWith(site))
  );
}

/** The same files give the same bytes. */
export async function buildZip(pack: FoundPack, output: string): Promise<void> {
  const draft = join(dirname(resolve(output)), `.${crypto.randomUUID()}.zip`);
  try {
    REAL_DISK.makeFolder(dirname(draft));
    if (exists(output) && !/\.zip$/i.test(output)) {
      throw new Error("that file exists, and is not a zip");
    }
    const paths = withoutEarlierOutput(portablePaths(pack.files));
    if (paths.length > MOST_ENTRIES) {
      throw new FileError(
        `it has ${paths.length} files, and a built zip holds at most ${MOST_ENTRIES}`,
      );
    }
    await REAL_DISK.write(draft, zipChunks(pack, paths));
    REAL_DISK.rename(draft, output);
  } catch (error) {
    throw new InputError(`Cannot build ${output} from ${pack.label}: ${reasonOf(error)}`);
  } finally {
    REAL_DISK.remove(draft);
  }
}
