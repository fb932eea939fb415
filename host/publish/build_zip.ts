import { dirname, join, resolve } from "node:path";
import { Zip, ZipDeflate } from "fflate";
import { FileError } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { chunksOf, portablePaths } from "../store/copy_pack.ts";
import { REAL_DISK } from "../store/disk.ts";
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

/** The same files give the same bytes. Zips beside the manifest are earlier builds, and are left out. */
export async function buildZip(pack: FoundPack, output: string): Promise<void> {
  const draft = join(dirname(resolve(output)), `.${crypto.randomUUID()}.zip`);
  try {
    REAL_DISK.makeFolder(dirname(draft));
    const target = join(
      Deno.realPathSync(dirname(draft)),
      resolve(output).slice(dirname(draft).length),
    );
    const paths = portablePaths(pack.files).filter((path) =>
      !/^[^/]*\.zip$/i.test(path) && join(pack.path, path) !== target
    );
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
