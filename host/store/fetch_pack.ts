import { createHash } from "node:crypto";
import {
  FileError,
  LIMITS,
  megabytes,
  type Message,
  messageOf,
  type MessageValue,
  msg,
} from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { download, type ExpectedDownload, fromAny } from "./download.ts";
import type { Job } from "./job.ts";
import { type FoundPack, openToCopy } from "./library.ts";
import type { Offer } from "./offers.ts";

/** Saves a zip as it arrives, and gives its size and digest. */
async function save(
  { chunks, sizeBytes }: Omit<ExpectedDownload, "addresses">,
  path: string,
  doing: Message,
  job: Job,
): Promise<{ bytes: number; sha256: string }> {
  const hash = createHash("sha256");
  let bytes = 0;
  async function* watched(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      job.signal.throwIfAborted();
      if ((bytes += chunk.length) > LIMITS.unpackedBytes) {
        throw new FileError(
          msg("it is larger than the limit of {limit}", { limit: megabytes(LIMITS.unpackedBytes) }),
        );
      }
      hash.update(chunk);
      job.report({ doing, share: sizeBytes && Math.min(1, bytes / sizeBytes) });
      yield chunk;
    }
  }
  job.report({ doing });
  await job.disk.write(path, watched());
  return { bytes, sha256: hash.digest("hex") };
}

async function explained<Result>(what: MessageValue, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof FileError
      ? new InputError(msg("Cannot download {what}: {reason}", { what, reason: messageOf(error) }))
      : error;
  }
}

/** A file that the page sends. `path` is where to keep it meanwhile. */
export async function receiveFile(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  path: string,
  job: Job,
): Promise<void> {
  await explained(name, () => save({ chunks }, path, msg("Receiving {name}", { name }), job));
}

export async function fetchAddress(address: string, path: string, job: Job): Promise<void> {
  await explained(address, async () => {
    if (!URL.canParse(address)) throw new FileError(msg("it is not a valid address"));
    await save(
      await download(new URL(address), LIMITS.unpackedBytes, job),
      path,
      msg("Downloading {address}", { address }),
      job,
    );
  });
}

/** The pack that an offer stands for. A download must be just what its index says. */
export async function fetchOffer(
  { id, version, sizeBytes, source }: Offer,
  path: string,
  job: Job,
): Promise<FoundPack> {
  if ("pack" in source) return source.pack;
  const { zips, sha256: expected } = source;
  async function fetchFrom(zip: URL): Promise<FoundPack> {
    job.disk.remove(path);
    const { chunks } = await download(zip, sizeBytes + 1024 * 1024, job);
    const { bytes, sha256 } = await save(
      { chunks, sizeBytes },
      path,
      msg("Downloading {id} {version}", { id, version }),
      job,
    );
    if (bytes !== sizeBytes) {
      throw new FileError(
        msg("the index says that it has {size} bytes, and {bytes} came", {
          size: sizeBytes,
          bytes,
        }),
      );
    }
    if (sha256 !== expected) {
      throw new FileError(
        msg("its SHA-256 is not the one in the index, so it was damaged or has been changed"),
      );
    }
    const pack = await openToCopy(path, zip.href);
    const { manifest } = pack;
    if (manifest.id === id && manifest.version === version) return pack;
    throw new FileError(
      manifest.version
        ? msg("it holds {id} {version}", { id: manifest.id, version: manifest.version })
        : msg("it holds no readable pack.xml"),
    );
  }
  return await explained(
    msg("{id} {version} from {address}", { id, version, address: String(zips.at(-1)) }),
    () => fromAny(zips, fetchFrom),
  );
}
